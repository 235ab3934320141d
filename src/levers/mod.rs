//! Levers: Gaussian elimination in a form that a person can do on the board.
//!
//! A *lever* is a button whose decision is put off. The sweep goes on from it: a button that is the last undecided one
//! to flip some cell *follows*, and is touched whenever that cell would be wrong. A cell with nobody left to keep it
//! right is *left over*. What remains is a small [`Table`] of levers against leftovers. `docs/maths.md` works one.

mod cascade;
mod choice;
mod proof;
mod rows;
mod table;

use std::collections::HashMap;

pub use cascade::{Cascade, Gains};
pub use choice::{TooMany, choose, is_hopeless};
pub use proof::Blocked;
pub use rows::{MOST_LEVERS, Row, Rows};
pub use table::{Column, Table, TableStep};

use crate::puzzle::{Button, ButtonSet, Cell, CellSet, Id, Puzzle, Wiring};

/// What a button has become.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// With the row of the table that began as this lever alone.
    Lever(Row),
    /// With the cell that it keeps right.
    Follower(Cell),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Follower {
    pub button: Button,
    pub keeps: Cell,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Lever {
    button: Button,
    /// The rows that pull it.
    pulled_by: Rows,
    /// The rows that, all pulled, pull it and no other.
    sum_of: Rows,
}

/// The levers of a game, their followers, and how the rows have been combined.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Levers {
    levers: Vec<Lever>,
    /// None flips the cell of an earlier one, so one pass in this order keeps all their cells right.
    followers: Vec<Follower>,
    roles: HashMap<Button, Role>,
    /// The row that was added in each combination, oldest first. It keeps the staircase in the order of its making.
    added: Vec<Row>,
}

/// What comes of touching some buttons, once the followers have answered.
pub struct Ripple {
    /// Those buttons, and then the followers that each wave sets off.
    pub waves: Vec<Vec<Button>>,
    /// The cells that end up flipped.
    pub flipped: CellSet,
}

/// What levers need to know of a position: who has which role, what is decided, and what is wrong.
#[derive(Clone, Copy)]
pub struct LeverBoard<'a> {
    pub puzzle: &'a Puzzle,
    pub levers: &'a Levers,
    /// Levers and followers are among these.
    pub decided: &'a ButtonSet,
    pub wrong: &'a CellSet,
}

impl Levers {
    pub fn count(&self) -> usize {
        self.levers.len()
    }

    pub fn is_empty(&self) -> bool {
        self.levers.is_empty()
    }

    pub fn is_full(&self) -> bool {
        self.count() == MOST_LEVERS
    }

    /// What a touch on `button` changes, its followers included.
    pub fn reach_of(&self, wiring: &Wiring, button: Button) -> Vec<Cell> {
        let is_alone = self.followers().is_empty() || matches!(self.role(button), Some(Role::Follower(_)));
        if is_alone {
            wiring.cells_of(button).to_vec()
        } else {
            self.ripple(wiring, vec![button]).flipped.iter().collect()
        }
    }

    pub fn role(&self, button: Button) -> Option<Role> {
        self.roles.get(&button).copied()
    }

    pub fn followers(&self) -> &[Follower] {
        &self.followers
    }

    /// There is one for each lever.
    pub fn rows(&self) -> Rows {
        Rows::first(self.count())
    }

    /// The levers, in the order of their making.
    pub fn buttons(&self) -> impl Iterator<Item = Button> {
        self.levers.iter().map(|lever| lever.button)
    }

    /// A row's letter, with a prime if it is no longer just the lever that it began as.
    pub fn name_of(&self, row: Row) -> String {
        let is_combined =
            self.rows().iter().zip(&self.levers).any(|(own, lever)| lever.pulled_by.has(row) != (own == row));
        if is_combined { format!("{row}'") } else { row.to_string() }
    }

    /// The levers that a row pulls.
    pub fn levers_of(&self, row: Row) -> Vec<Button> {
        self.levers.iter().filter(|lever| lever.pulled_by.has(row)).map(|lever| lever.button).collect()
    }

    /// The rows that, all pulled, pull just the levers that are `wanted`.
    pub fn rows_for(&self, wanted: impl Fn(Button) -> bool) -> Rows {
        self.levers.iter().filter(|lever| wanted(lever.button)).fold(Rows::NONE, |rows, lever| rows ^ lever.sum_of)
    }

    /// Makes `button` a lever with a row of its own, unless the table [is full](Self::is_full).
    pub fn add_lever(&mut self, button: Button) {
        let Some(row) = Row::numbered(self.count()) else { return };
        self.levers.push(Lever { button, pulled_by: row.into(), sum_of: row.into() });
        self.roles.insert(button, Role::Lever(row));
    }

    pub fn add_follower(&mut self, follower: Follower) {
        self.followers.push(follower);
        self.roles.insert(follower.button, Role::Follower(follower.keeps));
    }

    /// Takes back the role of `button`, which must be the latest of its sort.
    pub fn dismiss(&mut self, button: Button) {
        match self.roles.remove(&button) {
            Some(Role::Lever(_)) => _ = self.levers.pop(),
            Some(Role::Follower(_)) => _ = self.followers.pop(),
            None => {}
        }
    }

    /// Adds one row to another.
    pub fn combine(&mut self, from: Row, into: Row) {
        self.add(from, into);
        self.added.push(from);
    }

    /// Takes back the latest combination. Adding the row again does that, which is why combining loses nothing.
    pub fn separate(&mut self, from: Row, into: Row) {
        self.add(from, into);
        self.added.pop();
    }

    fn add(&mut self, from: Row, into: Row) {
        for lever in &mut self.levers {
            if lever.pulled_by.has(from) {
                lever.pulled_by ^= into.into();
            }
            if lever.sum_of.has(into) {
                lever.sum_of ^= from.into();
            }
        }
    }

    /// What comes of touching `buttons`, none of which is a follower.
    pub fn ripple(&self, wiring: &Wiring, buttons: Vec<Button>) -> Ripple {
        let mut flipped = CellSet::empty(wiring.cell_count());
        for &button in &buttons {
            wiring.toggle(button, &mut flipped);
        }
        let mut waves = vec![buttons];
        let mut last_flipped_in = vec![0; wiring.cell_count()];
        for &Follower { button, keeps } in &self.followers {
            if !flipped.contains(keeps) {
                continue;
            }
            let wave = last_flipped_in[keeps.index()] + 1;
            if wave == waves.len() {
                waves.push(Vec::new());
            }
            waves[wave].push(button);
            for &cell in wiring.cells_of(button) {
                flipped.flip(cell);
                last_flipped_in[cell.index()] = wave.max(last_flipped_in[cell.index()]);
            }
        }
        Ripple { waves, flipped }
    }
}

impl LeverBoard<'_> {
    pub fn undecided(&self) -> impl Iterator<Item = Button> {
        let is_undecided = |button: &Button| !self.decided.contains(*button) && !self.puzzle.is_hole(button.cell());
        self.puzzle.wiring().buttons().filter(is_undecided)
    }

    /// Whether there are levers, and nothing is undecided. The table is then all that is left of the puzzle.
    pub fn is_collapsed(&self) -> bool {
        !self.levers.is_empty() && self.undecided().next().is_none()
    }

    /// A button that has no choice beside the levers, and does not follow yet.
    pub fn next_follower(&self) -> Option<Follower> {
        if self.levers.is_empty() {
            return None;
        }
        Cascade::new(self.puzzle, self.decided).run().into_iter().flatten().next()
    }

    /// Whether no undecided button flips `cell`.
    pub fn is_closed(&self, cell: Cell) -> bool {
        self.puzzle.wiring().buttons_of(cell).iter().all(|&button| self.decided.contains(button))
    }

    /// The buttons that the player has touched or left for good.
    pub fn fixed(&self) -> ButtonSet {
        let mut fixed = self.decided.clone();
        for &button in self.levers.roles.keys() {
            fixed.remove(button);
        }
        fixed
    }
}
