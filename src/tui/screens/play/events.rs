//! How the screen follows what has happened to the game: what moves, and whether the table stays open.

use std::time::Instant;

use super::Play;
use super::requests::refuse;
use super::table::TableCursor;
use crate::game::{Position, Waves};
use crate::reason::Suggestion;
use crate::session::{Event, Session};
use crate::tui::animation::Animation;

impl Play {
    /// Takes what has happened to the game in play, whichever screen did it.
    pub fn hear(&mut self, event: Event, session: &mut Session, now: Instant) {
        match event {
            Event::Opened => *self = Self::default(),
            Event::Resumed => session.tell("Your game is as you left it. `r` restarts it, `n` starts another."),
            Event::BegunAgain => session.tell("You had begun this puzzle before. `u` brings those moves back."),
            Event::Refused(refusal) => refuse(session, refusal),
            Event::Hinted => self.follow_hint(session),
            Event::Moved { before, waves } => self.follow_move(*before, waves, session, now),
            Event::Won if self.table.is_some() => {}
            Event::Won => self.animation.iter_mut().for_each(|animation| animation.celebrate(session.cursor().cell())),
        }
    }

    /// The table is open just while a hint is about it.
    fn follow_hint(&mut self, session: &Session) {
        self.table = match session.hint().and_then(|given| given.stage.figure.suggestion) {
            Some(Suggestion::Table(step)) => Some(TableCursor::at(step)),
            _ => None,
        };
    }

    fn follow_move(&mut self, before: Position, waves: Waves, session: &Session, now: Instant) {
        let game = session.game();
        let position = game.position();
        let origin = session.cursor().cell();
        // A solution that is too long keeps the table open, where quiet rows lead to shorter ones.
        let fewest = session.advisor().fewest();
        let is_done = position.is_final(fewest) && !before.is_final(fewest);
        let elimination = self.elimination.take();
        let has_table = elimination.is_some() || (game.standing().is_collapsed() && !is_done);
        let mut table = self.table.take().or_else(|| self.wants_table.then(|| TableCursor::new(session)));
        if !has_table {
            table = None;
        }
        table.iter_mut().for_each(|table| table.mend(session));

        let animation = match () {
            () if !Animation::is_wanted(session) => None,
            () if position.has_levers() && position.is_solved() && table.is_none() && !session.finds_followers() => {
                Some(Animation::of_solution(game.puzzle(), position, origin, now))
            }
            () if waves.is_empty() || self.wants_table => {
                Some(Animation::of_change(game.puzzle(), &before, position, origin, now))
            }
            () => Some(Animation::of_moves(game.puzzle(), before, waves, now)),
        };
        let Self { shows_sources, light, .. } = *self;
        *self = Self { animation, table, elimination, shows_sources, light, ..Self::default() };
    }
}
