//! What all screens share: the game in play, the others that are open, and the store behind them.

use std::collections::VecDeque;

use super::shelf::Shelf;
use super::theme::Theme;
use crate::formats::{Document, ReadOptions};
use crate::game::campaign::StageId;
use crate::game::{Advisor, Finding, Game, GameId, Move, Origin, Stars};
use crate::generate::{GenerateError, Kind, Recipe};
use crate::puzzle::Part;
use crate::store::{Progress, Record, SavedGame, Settings, Source, SourceError, Store};

/// How many games besides the one in play stay in memory. Those with moves are in the store as well.
const PARKED: usize = 64;

/// A game, with what is known of its solutions.
type AdvisedGame = (Game, Advisor);

/// What to open with.
pub enum Start {
    /// The game played last, or else a new easy one.
    Resume,
    /// A puzzle that was just generated.
    Game(Game),
    File {
        source: Source,
        options: ReadOptions,
        document: Document,
        index: usize,
        part: Part,
    },
}

pub struct Session {
    pub game: Game,
    pub advisor: Advisor,
    pub shelf: Shelf,
    pub store: Store,
    pub progress: Progress,
    pub settings: Settings,
    pub theme: &'static Theme,
    /// Things to tell the player, shown until the next key.
    pub notices: Vec<String>,
    /// The games left, the most recent first.
    parked: VecDeque<AdvisedGame>,
    /// The new puzzles that were undone, each with the length of the history that it can be redone from.
    undone_games: Vec<(GameId, usize)>,
    is_unsaved: bool,
}

impl Session {
    /// `theme` is one named by a flag, which is remembered.
    pub fn new(mut store: Store, start: Start, theme: Option<&str>, no_color: bool) -> Result<Self, GenerateError> {
        let settings = store.settings();
        let mut progress = Progress::default();
        store.load_progress(&mut progress);
        let (mut notices, mut shelf) = (Vec::new(), Shelf::default());
        let wanted = match start {
            Start::Resume => None,
            Start::Game(game) => Some(game),
            Start::File { source, options, document, index, part } => {
                notices.clone_from(&document.notes);
                shelf = Shelf::of_file(&source, options, document);
                shelf.game(index, part)
            }
        };
        let saved = store.saved_games(wanted.as_ref().map(Game::id)).next();
        let game = match (saved.map(|saved| store.resume(saved)), wanted) {
            (Some(saved), Some(wanted)) => saved.reopened_as(&wanted),
            (Some(game), None) | (None, Some(game)) => game,
            (None, None) => Game::generated(Origin::Generated(Recipe::default().reseeded()), Part::Toggles)?,
        };
        if !game.history().is_empty() {
            notices.push("Your game is as you left it. r restarts it, n starts another.".into());
        }
        let mut session = Self {
            game,
            advisor: Advisor::default(),
            shelf,
            store,
            progress,
            theme: Theme::preferred(settings.theme.as_deref(), no_color),
            settings,
            notices,
            parked: VecDeque::new(),
            undone_games: Vec::new(),
            is_unsaved: true,
        };
        session.find_shelf();
        if let Some(theme) = theme.and_then(Theme::named) {
            session.choose_theme(theme);
        }
        Ok(session)
    }

    pub fn tell(&mut self, notice: impl ToString) {
        self.notices.push(notice.to_string());
    }

    /// Brings the store up to date with the game, and passes on any trouble with it.
    pub fn save(&mut self) {
        if std::mem::take(&mut self.is_unsaved) {
            if self.game.position().is_solved() && !self.game.is_worth_keeping() {
                self.store.forget(self.game.id())
            } else {
                self.store.save(&self.game)
            }
        }
        self.notices.splice(..0, self.store.take_warnings());
    }

    /// Also saves the cursor, unless the game's file has since been deleted or played on by another copy.
    pub fn save_on_quitting(&mut self) {
        self.is_unsaved |= self.store.holds(self.game.id());
        self.save();
    }

    /// Notes a change to the game that was not a move.
    pub fn changed(&mut self) {
        self.is_unsaved = true;
    }

    pub fn learn(&mut self, finding: Finding) {
        self.advisor.learn(&self.game, finding);
    }

    /// Makes a move if the position allows it, and says whether it did.
    pub fn play(&mut self, step: Move) -> bool {
        let is_made = self.game.play(step);
        if is_made {
            self.undone_games.clear();
            self.moved_on();
        }
        is_made
    }

    /// Undoes a move and returns it or, with none left, goes back to the game that this one replaced.
    pub fn undo(&mut self) -> Option<Move> {
        let step = self.game.undo(1);
        self.changed();
        if step.is_none() {
            let left = self.game.id();
            match self.game.replaced.and_then(|id| self.recall(id)) {
                Some(advised) => {
                    self.switch(advised);
                    self.undone_games.push((left, self.game.history().len()));
                }
                None => self.tell("There is nothing to undo."),
            }
        }
        step
    }

    /// Redoes a move and returns it, or goes on to the new puzzle that was undone.
    pub fn redo(&mut self) -> Option<Move> {
        let here = self.game.history().len();
        if let Some(advised) =
            self.undone_games.pop_if(|(_, length)| *length == here).and_then(|(id, _)| self.recall(id))
        {
            self.switch(advised);
            return None;
        }
        let step = self.game.redo();
        if step.is_some() {
            self.moved_on()
        } else {
            self.tell("There is nothing to redo.")
        }
        step
    }

    /// Goes to a puzzle as it was left, even if that was solved. `fresh` is used if it was never played.
    pub fn visit(&mut self, fresh: Game) {
        self.undone_games.clear();
        if fresh.id() == self.game.id() {
            self.game = self.game.clone().reopened_as(&fresh);
            return self.find_shelf();
        }
        let known = self.recall(fresh.id()).map(|(game, advisor)| (game.reopened_as(&fresh), advisor));
        self.switch(known.unwrap_or((fresh, Advisor::default())));
    }

    /// Goes to a puzzle to play it: an unfinished game of it goes on, and a solved one starts again.
    pub fn open(&mut self, fresh: Game) {
        self.visit(fresh.clone());
        if self.game.position().is_solved() {
            self.game = fresh;
            self.changed();
        }
    }

    /// Plays the editor's draft from the board that it shows, even if a game of that puzzle is under way.
    pub fn open_draft(&mut self, draft: Game) {
        self.visit(draft);
        if self.play(Move::Restart) {
            self.tell("You had begun this puzzle before. u brings those moves back.");
        }
    }

    /// Puts the editor's draft among the saved games, unless a game of that puzzle is there already.
    pub fn keep_draft(&mut self, draft: &Game) {
        if draft.id() == self.game.id() || !draft.is_worth_keeping() {
            return;
        }
        if self.store.saved_games(Some(draft.id())).next().is_none() {
            self.store.save(draft);
            // The game in play must stay the latest, to be the one that resumes.
            self.changed();
        }
        match self.store.failure() {
            Some(failure) => self.tell(format!("The edited puzzle could not be kept. {failure}")),
            None => self.tell("The edited puzzle is in the menu, under Saved games."),
        }
    }

    pub fn open_saved(&mut self, saved: SavedGame) {
        self.undone_games.clear();
        self.park();
        let game = self.store.resume(saved);
        self.take_up((game, Advisor::default()));
    }

    /// Gives a saved game up. If it is the one in play, that goes on and is saved again at its next move.
    pub fn discard(&mut self, saved: &SavedGame) {
        self.store.discard(saved);
        self.parked.retain(|(game, _)| game.id() != saved.game.id());
    }

    pub fn open_file(&mut self, source: &Source) -> Result<(), SourceError> {
        let options = ReadOptions::default();
        let document = source.puzzles(&options)?;
        self.notices.clone_from(&document.notes);
        self.shelf = Shelf::of_file(source, options, document);
        if let Some(game) = self.shelf.game(0, Part::Toggles) {
            self.open(game);
        }
        Ok(())
    }

    pub fn open_stage(&mut self, id: StageId) {
        match id.stage().puzzle() {
            Ok(puzzle) => self.open(Game::new(puzzle, id.stage().part, Origin::Campaign(id))),
            Err(error) => self.tell(error),
        }
    }

    /// Starts a new puzzle in a way that undo takes back.
    pub fn open_new(&mut self, recipe: Recipe) -> Result<(), GenerateError> {
        let (left, part) = (self.game.id(), self.game.part());
        self.open(Game::generated(Origin::Generated(recipe), part)?);
        if self.game.id() != left {
            self.game.replaced = Some(left);
        }
        Ok(())
    }

    /// The recipe for another puzzle like the one in play.
    pub fn similar_recipe(&self) -> Recipe {
        let puzzle = self.game.puzzle();
        let level = self.game.origin.stage().map(|id| id.stage().level).unwrap_or_default();
        let alike = || Recipe {
            kind: Kind::of(puzzle.layout()),
            size: puzzle.layout().size(),
            level,
            rule: puzzle.rule(),
            seed: 0,
            ..Recipe::default()
        };
        self.game.origin.recipe().unwrap_or_else(alike).reseeded()
    }

    /// Where the game stands on the shelf, if it has company there.
    pub fn place(&self) -> Option<usize> {
        self.shelf.place_of(&self.game).filter(|_| self.shelf.len() > 1)
    }

    pub fn choose_theme(&mut self, theme: &'static Theme) {
        self.theme = theme;
        self.change_settings(|settings| settings.theme = Some(theme.name.into()));
    }

    pub fn change_settings(&mut self, change: impl Fn(&mut Settings)) {
        change(&mut self.settings);
        self.store.change_settings(change);
    }

    fn moved_on(&mut self) {
        self.changed();
        let position = self.game.position();
        if position.is_solved() && position.moves() > 0 {
            let stars = self.game.stars(self.advisor.fewest());
            let fewest_moves = (stars > Stars::Helped).then_some(position.moves());
            self.progress.add(self.game.id(), Record { stars, fewest_moves });
            self.store.save_progress(&mut self.progress);
        }
    }

    /// A game that was left, from memory or else from the store.
    fn recall(&mut self, id: GameId) -> Option<AdvisedGame> {
        if let Some(place) = self.parked.iter().position(|(game, _)| game.id() == id) {
            return self.parked.remove(place);
        }
        let saved = self.store.saved_games(Some(id)).next()?;
        Some((self.store.resume(saved), Advisor::default()))
    }

    fn switch(&mut self, advised: AdvisedGame) {
        self.park();
        self.take_up(advised);
    }

    fn park(&mut self) {
        if self.game.is_worth_keeping() {
            self.save()
        } else {
            self.store.forget(self.game.id())
        }
        self.parked.push_front((self.game.clone(), std::mem::take(&mut self.advisor)));
        self.parked.truncate(PARKED);
    }

    fn take_up(&mut self, advised: AdvisedGame) {
        (self.game, self.advisor) = advised;
        self.parked.retain(|(game, _)| game.id() != self.game.id());
        self.changed();
        self.find_shelf();
    }

    fn find_shelf(&mut self) {
        if self.shelf.place_of(&self.game).is_none()
            && let Some(shelf) = Shelf::around(&self.game)
        {
            self.shelf = shelf;
        }
    }
}
