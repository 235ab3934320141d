//! Making moves: what the player can do with a button or a row, what follows by itself, and why a move is refused.

use super::effect::Outbox;
use super::signs::Signs;
use super::{Help, OpenGame, Refusal};
use crate::game::{LeverMove, Move, Position, Walkthrough, Waves};
use crate::genre::{Aid, Words};
use crate::levers::{self, Blocked, Follower, Row, TableStep, TooMany};
use crate::puzzle::Button;
use crate::puzzle::text::counted;
use crate::reason::Advice;
use crate::store::Settings;

/// The waves to show if the position has changed, or `None` if there was nothing to do.
pub(super) type Made = Result<Option<Waves>, Refusal>;

/// The game in play, while one command makes its moves.
pub(super) struct Hand<'a> {
    pub open: &'a mut OpenGame,
    pub settings: &'a Settings,
    /// The move that the hint on show has given.
    pub hinted: Option<(Button, Advice)>,
    pub outbox: &'a mut Outbox,
}

impl Hand<'_> {
    /// In a hunt, a second touch takes the first back. Beside levers an undecided button becomes a
    /// lever too, so that a guess can never spoil the table.
    pub fn touch(&mut self, button: Button, count: u64) -> Made {
        let mut made = self.touch_alone(button, count)?;
        if let Some(waves) = &mut made
            && self.advice_for(button).is_some()
        {
            waves.extend(self.pass_longer_solutions());
        }
        Ok(made)
    }

    /// A hint steers round a solution that is over par, unless every touch that is due leads to one. The next touch is then
    /// made with the hinted one, so that the game does not end there.
    fn pass_longer_solutions(&mut self) -> Waves {
        let mut waves = Waves::new();
        while let Some(button) = self.way_past_longer_solution() {
            let game = &mut self.open.game;
            waves.extend(game.ripple(vec![button]));
            game.extend_turn([Move::Press(button, 1)]);
            let name = game.puzzle().layout().name(button);
            self.outbox.tell(format!("That alone would have ended the game over par, so {name} is touched with it."));
        }
        waves
    }

    fn way_past_longer_solution(&self) -> Option<Button> {
        let (puzzle, position) = (self.open.game.puzzle(), self.position());
        let best = self.open.best_presses()?;
        if !position.has_levers() || !position.is_solved() || position.moves() <= best.total() {
            return None;
        }
        let mut due = position.decided().iter().filter(|&button| position.presses()[button] != best[button]);
        due.find(|&button| position.allows(puzzle, Move::Press(button, 1)))
    }

    fn touch_alone(&mut self, button: Button, count: u64) -> Made {
        self.check_button(button)?;
        self.check_lesson(button)?;
        if let Some(Follower { button, keeps }) = self.open.guide().follower_to_find() {
            return Ok(self.play(LeverMove::Follow(button, keeps).into()));
        }
        if self.open.game.genre().is_hunt()
            && let Some(waves) = self.play(Move::TakeBack(button, 1))
        {
            return Ok(Some(waves));
        }
        self.check_stops(button, count)?;
        let is_undecided = self.position().has_levers() && !self.position().decided().contains(button);
        if is_undecided && self.check_lever(button).is_ok() {
            return self.make_lever(button, Some(Move::Press(button, 1)));
        }
        match self.play(Move::Press(button, count)) {
            Some(waves) => Ok(Some(waves)),
            None if self.position().is_over() => Err(Refusal::Solved),
            None if self.position().levers().role(button).is_some() => Err(Refusal::Follower),
            None => Err(Refusal::TooManyPresses),
        }
    }

    pub fn touch_as_hinted(&mut self, button: Button) -> Made {
        match self.advice_for(button) {
            Some(Advice::Press(count)) => self.touch(button, count),
            Some(Advice::TakeBack(count)) => self.take_back(button, count),
            Some(Advice::Leave) | None => self.touch(button, 1),
        }
    }

    pub fn leave(&mut self, button: Button) -> Made {
        self.check_button(button)?;
        if self.open.guide().follower_to_find().is_some() {
            return Err(Refusal::NotTheFollower);
        }
        self.check_lesson(button)?;
        match self.play(Move::Leave(button)) {
            Some(waves) => Ok(Some(waves)),
            None if self.position().is_over() => Err(Refusal::Solved),
            None if self.position().has_levers() => Err(Refusal::HasRole),
            None => Err(Refusal::Touched),
        }
    }

    pub fn take_back(&mut self, button: Button, count: u64) -> Made {
        self.check_button(button)?;
        let puzzle = self.open.game.puzzle();
        if let Some(backwards) = puzzle.opposite(button) {
            return self.touch(backwards, count);
        }
        if let Some(misfit) = Aid::TakeBack.misfit(puzzle) {
            return Err(Refusal::Misfit(misfit));
        }
        let made = self.position().retractable(button);
        if made == 0 {
            Err(Refusal::NotTouched(self.open.game.genre().words.touch))
        } else if self.position().has_levers() {
            self.touch(button, 1)
        } else {
            Ok(self.play(Move::TakeBack(button, count.min(made))))
        }
    }

    pub fn sweep(&mut self) -> Made {
        let waves = self.signs().sweep_waves();
        if waves.is_empty() {
            return Err(Refusal::NothingForced);
        }
        self.open.game.sweep(waves.concat());
        Ok(Some(waves))
    }

    pub fn take_over(&mut self, walk: &Walkthrough) -> Made {
        for a_move in walk.moves() {
            self.open.game.play(a_move);
            if let Some(button) = a_move.button() {
                self.open.move_cursor(button);
            }
        }
        Ok(Some(Waves::new()))
    }

    pub fn put_off(&mut self, button: Button) -> Made {
        self.check_lever(button)?;
        let guesses = self.open.game.guesses().into_iter().filter(|&guess| guess != button).count();
        if guesses > 0 {
            self.outbox.tell(format!("{} taken back, for the levers to decide.", counted(guesses, "touch")));
        }
        self.make_lever(button, None)
    }

    pub fn take_offered_levers(&mut self, top_row: Vec<Button>) -> Made {
        let waves = self.open.game.lever_waves(&[top_row], self.open.best_presses());
        self.play_as_own(waves)
    }

    pub fn take_chosen_levers(&mut self, mut levers: Vec<Button>) -> Made {
        // A board that needs no lever gets one all the same, so that it has a table.
        if levers.is_empty() {
            levers.push(self.open.bookmark.cursor);
        }
        let groups: Vec<Vec<Button>> = levers.into_iter().map(|lever| vec![lever]).collect();
        let waves = self.open.game.lever_waves(&groups, self.open.best_presses());
        self.open.charge().add_hint();
        self.open.game.sweep(waves.concat());
        Ok(Some(waves))
    }

    pub fn pull(&mut self, row: Row) -> Made {
        Ok(self.play(LeverMove::Pull(row).into()))
    }

    pub fn combine(&mut self, from: Row, into: Row) -> Made {
        Ok(self.play(LeverMove::Combine { from, into }.into()))
    }

    pub fn claim(&mut self) -> Made {
        let game = &self.open.game;
        let Words { wrong, cell, .. } = game.genre().words_for(game.puzzle(), self.open.shades);
        match game.table().proof(game.lever_board()) {
            Ok(_) => Ok(self.play(LeverMove::Claim.into())),
            Err(Blocked::NotStuck) => Err(Refusal::NotStuck { wrong, cell }),
            Err(Blocked::Decisions(_)) => Err(Refusal::DecisionInTheWay),
            Err(Blocked::OneColour) => Err(Refusal::OneColour),
        }
    }

    pub fn clear_columns(&mut self, most: usize) -> Made {
        self.open.check(Help::Clearing)?;
        if !self.open.game.has_cleared_by_hand() {
            self.open.charge().add_hint();
        }
        let game = &mut self.open.game;
        game.sweep(game.clearing_moves());
        for _ in 1..most {
            if !game.extend_turn(game.clearing_moves()) {
                break;
            }
        }
        let mut pulled = game.clone();
        while let Some(TableStep::Pull { row, .. }) = pulled.table().next_step()
            && pulled.extend_turn([LeverMove::Pull(row).into()])
        {}
        // If the last rows happen to need nothing, the pulls are what is handed back.
        if !pulled.position().is_solved() {
            *game = pulled;
        }
        Ok(Some(Waves::new()))
    }

    pub fn operate(&mut self) -> Made {
        let Some(operation) = self.open.next_operation() else { return Ok(None) };
        self.open.game.sweep([operation.into()]);
        self.open.charge().add_solution();
        Ok(Some(Waves::new()))
    }

    pub fn finish_elimination(&mut self) -> Made {
        self.open.check(Help::Elimination)?;
        if !self.open.game.sweep(self.open.next_of_elimination()) {
            return Ok(None);
        }
        while self.open.game.extend_turn(self.open.next_of_elimination()) {}
        self.open.charge().add_solution();
        Ok(Some(Waves::new()))
    }

    /// Makes a move of the player's with all that follows by itself, if the lesson and the position allow it.
    pub fn play(&mut self, a_move: Move) -> Option<Waves> {
        let had_levers = self.position().has_levers();
        let is_held_up = a_move.button().is_some_and(|button| self.check_lesson(button).is_err());
        if is_held_up || !self.open.game.play(a_move) {
            return None;
        }
        if self.signs().counts_mistakes() {
            self.open.game.note(a_move);
        }
        Some(if had_levers { self.ripple_after(a_move) } else { self.sweep_after(a_move) })
    }

    /// The move that has been made, and the sweep that follows it by itself.
    fn sweep_after(&mut self, a_move: Move) -> Waves {
        let mut waves = vec![vec![a_move]];
        let signs = self.signs();
        let is_decision = a_move.button().is_some_and(|button| self.position().decided().contains(button));
        if is_decision && signs.sweeps_by_itself() && signs.flagged().is_empty() && self.open.game.has_forced_move() {
            let swept = signs.sweep_waves();
            self.open.game.extend_turn(swept.concat());
            waves.extend(swept);
        }
        waves
    }

    /// The move that has been made as it ripples through the followers, and then any new followers.
    fn ripple_after(&mut self, a_move: Move) -> Waves {
        let game = &mut self.open.game;
        let mut waves = match a_move {
            Move::Press(button, _) => game.ripple(vec![button]),
            Move::Lever(LeverMove::Pull(row)) => return game.ripple(game.position().levers().levers_of(row)),
            Move::Leave(_) => vec![vec![a_move]],
            Move::TakeBack(..) | Move::Restart | Move::Lever(_) => return Waves::new(),
        };
        let following = game.follower_waves();
        game.extend_turn(following.concat());
        waves.extend(following);
        waves
    }

    /// `then` is made before anyone follows.
    fn make_lever(&mut self, button: Button, then: Option<Move>) -> Made {
        let mut waves = self.open.game.lever_waves(&[vec![button]], self.open.best_presses());
        waves[0].extend(then);
        if self.open.guide().finds_followers() {
            waves.truncate(1);
        }
        self.play_as_own(waves)
    }

    /// Makes the waves as one turn, whose first move is the player's.
    fn play_as_own(&mut self, waves: Waves) -> Made {
        let mut moves = waves.iter().flatten().copied();
        if let Some(own) = moves.next() {
            self.open.game.play(own);
        }
        self.open.game.extend_turn(moves);
        Ok(Some(waves))
    }

    fn check_button(&self, button: Button) -> Result<(), Refusal> {
        let puzzle = self.open.game.puzzle();
        if puzzle.wiring().button_count() == 0 {
            Err(Refusal::NoButton)
        } else if puzzle.is_stone(button.cell()) {
            Err(Refusal::Stone)
        } else {
            Ok(())
        }
    }

    fn check_stops(&self, button: Button, count: u64) -> Result<(), Refusal> {
        let puzzle = self.open.game.puzzle();
        let Some(dial) = self.position().jam(puzzle, Move::Press(button, count)) else { return Ok(()) };
        let end = if puzzle.wiring().amount(button, dial) < 0 { 0 } else { puzzle.first_part().size(dial) - 1 };
        Err(Refusal::Jam { dial: puzzle.layout().name(dial), end: puzzle.layout().value_name(dial, end) })
    }

    fn check_lesson(&self, button: Button) -> Result<(), Refusal> {
        let guide = self.open.guide();
        if !guide.is_lesson() {
            Ok(())
        } else if guide.follower_to_find().is_some_and(|follower| follower.button != button) {
            Err(Refusal::NotTheFollower)
        } else if self.advice_for(button).is_some() {
            Ok(())
        } else {
            guide.check(button, &self.signs().flagged())
        }
    }

    fn check_lever(&self, button: Button) -> Result<(), Refusal> {
        let (puzzle, position) = (self.open.game.puzzle(), self.position());
        if position.is_over() {
            Err(Refusal::Solved)
        } else if !self.open.guide().has(Aid::Levers) {
            Err(Refusal::NotYet)
        } else if self.open.guide().follower_to_find().is_some() {
            Err(Refusal::NotTheFollower)
        } else if position.levers().is_full() || levers::is_hopeless(puzzle, position.decided()) {
            Err(TooMany.into())
        } else if !position.allows(puzzle, LeverMove::PutOff(button).into()) {
            Err(Refusal::HasRole)
        } else {
            Ok(())
        }
    }

    fn advice_for(&self, button: Button) -> Option<Advice> {
        let (hinted, advice) = self.hinted?;
        (hinted == button).then_some(advice)
    }

    fn position(&self) -> &Position {
        self.open.game.position()
    }

    fn signs(&self) -> Signs<'_> {
        Signs { open: self.open, settings: self.settings }
    }
}
