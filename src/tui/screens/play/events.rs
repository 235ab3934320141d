//! How the screen follows what has happened to the game: what moves, and whether the table stays open.

use std::time::Instant;

use super::table::TableCursor;
use super::{Mode, Play};
use crate::game::{Position, Waves};
use crate::reason::Suggestion;
use crate::runner::Runner;
use crate::session::{Event, Refusal, Session};
use crate::tui::animation::Animation;

impl Play {
    /// Takes what has happened to the game in play, whichever screen did it.
    pub fn hear(&mut self, event: Event, runner: &mut Runner, now: Instant) {
        match event {
            Event::Opened => *self = Self::default(),
            Event::Resumed => runner.tell("Your game is as you left it. `r` restarts it, `n` starts another."),
            Event::BegunAgain => runner.tell("You had begun this puzzle before. `u` brings those moves back."),
            Event::Refused(refusal) => refuse(runner, refusal),
            Event::Hinted => self.follow_hint(runner),
            Event::Moved { before, waves } => self.follow_move(*before, waves, runner, now),
            Event::Won if self.shows_table() => {}
            Event::Won => {
                if let Some(animation) = &mut self.animation {
                    animation.celebrate(runner.cursor().cell());
                }
            }
        }
    }

    /// The table is open just while a hint is about it.
    fn follow_hint(&mut self, session: &Session) {
        match session.hint().and_then(|given| given.stage.figure.suggestion) {
            Some(Suggestion::Table(step)) => self.mode = Mode::Table(TableCursor::at(step)),
            _ if matches!(self.mode, Mode::Table(_)) => self.mode = Mode::Board,
            _ => {}
        }
    }

    fn follow_move(&mut self, before: Position, waves: Waves, session: &Session, now: Instant) {
        let game = session.game();
        let position = game.position();
        let origin = session.cursor().cell();
        // A solution that is too long keeps the table open, where quiet rows lead to shorter ones.
        let fewest = session.advisor().fewest();
        let is_done = position.is_final(fewest) && !before.is_final(fewest);
        let has_table = game.lever_board().is_collapsed() && !is_done;
        let was_awaiting_table = matches!(self.mode, Mode::AwaitingTable);
        let mode = match std::mem::take(&mut self.mode) {
            Mode::Eliminating(elimination) => Mode::Eliminating(elimination),
            Mode::AwaitingTable if has_table => Mode::Table(TableCursor::new(session)),
            Mode::Table(mut table) if has_table => {
                table.mend(session);
                Mode::Table(table)
            }
            _ => Mode::Board,
        };
        *self = Self { mode, lens: self.lens, light: self.light, ..Self::default() };

        if !Animation::is_wanted(session) {
            return;
        }
        let is_won_by_levers = position.has_levers() && position.is_solved() && !session.guide().finds_followers();
        let animation = if is_won_by_levers && !self.shows_table() {
            Animation::of_solution(game.puzzle(), position, origin, now)
        } else if waves.is_empty() || was_awaiting_table {
            Animation::of_change(game.puzzle(), &before, position, origin, now)
        } else {
            Animation::of_moves(game.puzzle(), before, waves, now)
        };
        self.animation = Some(animation);
    }
}

/// Passes a refusal on, with the key that is of use instead.
pub fn refuse(runner: &mut Runner, refusal: Refusal) {
    let instead = match refusal {
        Refusal::NothingForced => {
            let cell = runner.game().genre().words.cell;
            return runner.tell(format!("No single {cell} forces a move. `i` gives a hint."));
        }
        Refusal::Solved | Refusal::Unsolvable => " `n` starts a new puzzle.",
        Refusal::Collapsed => " `v` opens the table.",
        Refusal::TooManyLevers(_) => " `s` steps through a solution.",
        Refusal::HandedBack => " If you give up, `p` solves them.",
        Refusal::WrongFirst => " `u` takes it back.",
        Refusal::NotTheFollower => " It has an arm that points there, or is the ringed egg itself.",
        Refusal::Touched => " Backspace takes the touch back.",
        _ => "",
    };
    runner.tell(format!("{refusal}{instead}"));
}
