//! The games besides the one in play: those that were left, those of its file, and the one that is on its way.

use std::collections::VecDeque;
use std::sync::Arc;

use super::effect::Outbox;
use super::{Arrival, Collection, Effect, Fetched, OpenGame, Order, Request, Saving, Topic};
use crate::game::{Game, GameId};
use crate::store::{Change, Listing};

/// How many games besides the one in play stay in memory. Those with moves are in the store as well.
const PARKED: usize = 32;

#[derive(Default)]
pub struct Shelf {
    pub is_opening: bool,
    pub collection: Arc<Collection>,
    /// Where the game in play stands in the collection.
    pub(super) place: Option<usize>,
    /// The game that a player with none to go on with was given unasked.
    pub(super) welcome: Option<GameId>,
    /// The games left, the most recent first.
    parked: VecDeque<OpenGame>,
    undone: Vec<UndoneOpening>,
}

/// A new puzzle that was undone. It can be redone from the game that it had replaced, at the same turn.
struct UndoneOpening {
    game: GameId,
    replaced: GameId,
    turns: usize,
}

impl Shelf {
    /// Where the game in play stands in its collection, if it has company there.
    pub fn place(&self) -> Option<usize> {
        if self.collection.puzzles().len() > 1 { self.place } else { None }
    }

    pub(super) fn order(&mut self, request: Request, current: &OpenGame, outbox: &mut Outbox) {
        let mut order = Order::of(request);
        order.collection = Arc::clone(&self.collection);
        for open in self.parked.iter().chain([current]) {
            let known = (Arc::clone(open.game.puzzle()), open.game.part(), open.origin().clone());
            order.open.insert(open.game.id(), known);
        }
        self.is_opening = true;
        outbox.push(Effect::Fetch(Box::new(order)));
    }

    pub(super) fn cancel_opening(&mut self, outbox: &mut Outbox) {
        self.is_opening = false;
        outbox.cancel(Topic::Opening);
    }

    pub(super) fn park(&mut self, open: OpenGame, saving: &Saving) {
        self.parked.push_front(open);
        // Until it is saved, a game in memory is the only one that can be gone back to.
        if !matches!(saving, Saving::Failing(_)) {
            self.parked.truncate(PARKED);
        }
    }

    /// The game that has been fetched, going on from the one in memory if there is one.
    pub(super) fn take_up(&mut self, fetched: Fetched, saving: &Saving, outbox: &mut Outbox) -> OpenGame {
        let Fetched { game, bookmark, saved, arrival, collection, place, notes, is_welcome } = fetched;
        self.collection = collection;
        self.place = place;
        if is_welcome {
            self.welcome = Some(game.id());
        }
        if arrival != Arrival::Retracing {
            self.forget_redo();
        }
        for note in notes {
            outbox.tell(note);
        }
        // A file is only behind the game in memory while a save is outstanding.
        let prefers_memory = arrival != Arrival::FromFile || matches!(saving, Saving::Failing(_));
        if let Some(index) = self.parked.iter().position(|open| open.game.id() == game.id())
            && let Some(parked) = self.parked.remove(index)
            && prefers_memory
            && let Some(continued) = parked.continued_as(&game, &bookmark.origin)
        {
            return continued;
        }
        if let Some(saved) = saved {
            outbox.push(Effect::Claim(Box::new(saved)));
        }
        OpenGame::new(game, bookmark)
    }

    pub(super) fn discard(&mut self, listing: Listing, outbox: &mut Outbox) {
        self.parked.retain(|open| Some(open.game.id()) != listing.id);
        outbox.store(Change::Discard(listing.path));
    }

    /// The game that undoing the opening of `current` leads back to.
    pub(super) fn undo_opening(&mut self, current: &OpenGame) -> Option<GameId> {
        let replaced = current.bookmark.replaced?;
        if let Some(parked) = self.parked.iter().find(|open| open.game.id() == replaced) {
            self.undone.push(UndoneOpening { game: current.game.id(), replaced, turns: parked.game.turns().len() });
        }
        Some(replaced)
    }

    /// The new puzzle that a redo leads on to from `game` as it stands.
    pub(super) fn redo_opening(&mut self, game: &Game) -> Option<GameId> {
        let undone = self.undone.pop_if(|undone| undone.replaced == game.id() && undone.turns == game.turns().len())?;
        Some(undone.game)
    }

    pub(super) fn forget_redo(&mut self) {
        self.undone.clear();
    }
}
