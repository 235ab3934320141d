//! The moves that come of making levers, and those that the program makes when it works the table.

use super::{Game, LeverMove, Move, Position};
use crate::genre::Touches;
use crate::levers::{Blocked, Cascade, Follower, LeverBoard, Row, Rows, Table, TableStep};
use crate::puzzle::{Button, ButtonSet, Goal, Presses, Puzzle};

/// So many unfinished rows are a puzzle rather than a chore, and clearing columns leaves them to the player.
pub const HANDED_BACK: usize = 5;
const FEWEST_HANDED_BACK: usize = 3;

/// Moves in waves, each set off by those before it.
pub type Waves = Vec<Vec<Move>>;

impl Game {
    /// The touches that the first lever takes back, since a wrong one would leave the table with no answer. Where
    /// touches are decisions, one that has closed a cell is taken to be reasoned, and stands.
    pub fn guesses(&self) -> Vec<Button> {
        let position = self.position();
        if position.has_levers() {
            return Vec::new();
        }
        let lever_board = position.lever_board(self.puzzle());
        let are_decisions = self.genre().touches == Touches::Decide;
        let is_reasoned =
            |button| self.puzzle().wiring().cells_of(button).iter().any(|&cell| lever_board.is_closed(cell));
        position.presses().odd().iter().filter(|&button| !(are_decisions && is_reasoned(button))).collect()
    }

    /// The buttons that another lever would find decided.
    pub fn decided_without_guesses(&self) -> ButtonSet {
        let mut settled = self.position().decided().clone();
        for button in self.guesses() {
            settled.remove(button);
        }
        settled
    }

    /// Makes levers of each group of buttons in turn, with all that follows. `best` is a solution to head for, which
    /// matters only where any one colour will do.
    pub fn lever_waves(&self, groups: &[Vec<Button>], best: Option<&Presses>) -> Waves {
        let mut cascade = Cascade::new(self.puzzle(), &self.decided_without_guesses());
        let mut waves = Waves::new();
        for group in groups {
            let mut wave: Vec<Move> = group.iter().map(|&button| LeverMove::PutOff(button).into()).collect();
            if waves.is_empty() && !self.position().has_levers() {
                let guesses = self.guesses().into_iter().filter(|button| !group.contains(button));
                wave.extend(guesses.map(|button| Move::TakeBack(button, 1)));
                wave.extend(self.aim(best).map(|colour| Move::from(LeverMove::Aim(colour))));
            }
            waves.push(wave);
            for &button in group.iter() {
                cascade.put_off(button);
            }
            waves.extend(following(&mut cascade));
        }
        waves
    }

    /// The touches that touching `buttons` sets off among the followers, beginning with those.
    pub fn ripple(&self, buttons: Vec<Button>) -> Waves {
        let ripple = self.position().levers().ripple(self.puzzle().wiring(), buttons);
        let touches = |wave: Vec<Button>| wave.into_iter().map(|button| Move::Press(button, 1)).collect();
        ripple.waves.into_iter().map(touches).collect()
    }

    /// Who follows from the decisions as they stand.
    pub fn follower_waves(&self) -> Waves {
        following(&mut Cascade::new(self.puzzle(), self.position().decided()))
    }

    fn aim(&self, best: Option<&Presses>) -> Option<u8> {
        let puzzle = self.puzzle();
        if *puzzle.goal() != Goal::Same {
            return None;
        }
        Some(puzzle.first_part().common_value_after(best.unwrap_or(self.position().presses())) as u8)
    }

    /// The next step of working the table, until it is the `best` solution or is proven to have none.
    pub fn table_moves(&self, best: Option<&Presses>) -> Vec<Move> {
        let puzzle = self.puzzle();
        let position = self.position();
        if position.is_final(best.map(Presses::total)) {
            return Vec::new();
        }
        let table = self.table();
        let moves = match table.next_step() {
            Some(TableStep::Pull { row, .. }) => vec![LeverMove::Pull(row)],
            Some(TableStep::Clear { row, others, .. }) => return combinations(row, others),
            Some(TableStep::Stuck(_)) => match table.proof(position.lever_board(puzzle)) {
                Ok(_) => vec![LeverMove::Claim],
                Err(Blocked::Decisions(blamed)) => self.likeliest(&blamed).map(LeverMove::PutOff).into_iter().collect(),
                Err(Blocked::NotStuck | Blocked::OneColour) => Vec::new(),
            },
            None => best.map_or_else(Vec::new, |best| towards(best, puzzle, position)),
        };
        moves.into_iter().map(Move::from).collect()
    }

    /// The combinations that clear the next column, unless the rows that are left are the player's.
    pub fn clearing_moves(&self) -> Vec<Move> {
        let lever_board = self.lever_board();
        let table = Table::of(lever_board);
        let Some(TableStep::Clear { row, others, .. }) = table.next_clearing() else { return Vec::new() };
        if table.open.count() <= HANDED_BACK {
            return Vec::new();
        }
        let mut levers = lever_board.levers.clone();
        for into in others.iter() {
            levers.combine(row, into);
        }
        // One finished row can set off many more.
        if Table::of(LeverBoard { levers: &levers, ..lever_board }).open.count() < FEWEST_HANDED_BACK {
            return Vec::new();
        }
        combinations(row, others)
    }

    /// Whether the player has finished a row of the table by adding it to others.
    pub fn has_cleared_by_hand(&self) -> bool {
        let open = self.table().open;
        let is_clearing = |a_move| matches!(a_move, Move::Lever(LeverMove::Combine { from, into }) if !open.has(from) || !open.has(into));
        self.latest_turns().filter_map(|turn| turn.own).any(is_clearing)
    }

    /// Of some decisions, the one most likely to be the player's mistake.
    pub fn likeliest(&self, blamed: &[Button]) -> Option<Button> {
        self.latest_buttons().into_iter().find(|button| blamed.contains(button))
    }
}

impl Position {
    /// Whether the table has nothing more to give: the board is proven impossible, or solved in the `fewest` known.
    pub fn is_final(&self, fewest: Option<u64>) -> bool {
        self.proof().is_some() || (self.is_solved() && fewest.is_none_or(|fewest| self.moves() <= fewest))
    }

    /// The rows that, all pulled, lead to the solution `best`, unless a decision of the player's is in the way.
    pub fn rows_to(&self, best: &Presses, puzzle: &Puzzle) -> Option<Rows> {
        let differs = |button| self.presses()[button] != best[button];
        let is_hindered = self.lever_board(puzzle).fixed().iter().any(differs);
        (!is_hindered).then(|| self.levers().rows_for(differs))
    }
}

/// From one solution to another, by a quiet row or by reopening a decision.
fn towards(best: &Presses, puzzle: &Puzzle, position: &Position) -> Vec<LeverMove> {
    let lever_move = match position.rows_to(best, puzzle) {
        Some(rows) => (rows & position.table(puzzle).quiet).lowest().map(LeverMove::Pull),
        None => {
            let fixed = position.lever_board(puzzle).fixed();
            fixed.iter().find(|&button| position.presses()[button] != best[button]).map(LeverMove::PutOff)
        }
    };
    lever_move.into_iter().collect()
}

fn combinations(from: Row, others: Rows) -> Vec<Move> {
    others.iter().map(|into| LeverMove::Combine { from, into }.into()).collect()
}

fn following(cascade: &mut Cascade<'_>) -> Waves {
    let to_moves = |wave: Vec<Follower>| {
        wave.into_iter().map(|follower| LeverMove::Follow(follower.button, follower.keeps).into()).collect()
    };
    cascade.run().into_iter().map(to_moves).collect()
}
