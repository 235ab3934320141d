//! A machine's counters as a person can do them: make every counter even, halve what is left, and do it again.
//!
//! The buttons that are pressed an odd number of times must leave every counter even. The other presses come in pairs,
//! and so solve the same machine with half of what is left. Round `r` is thus the binary digit `r` of each button's
//! presses, and needs no solver of its own.

use super::wording::listed;
use crate::puzzle::{Button, Cell, Id, Presses, Puzzle};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    /// From 0. A press in this round is worth 2 to that power.
    pub number: u32,
    /// What each counter lacks as the round begins.
    pub lacks: Vec<u64>,
    /// Each is pressed once.
    pub buttons: Vec<Button>,
    /// What each counter lacks after that, halved.
    pub left: Vec<u64>,
}

/// The rounds of `solution`, which must solve the counters of `machine`.
pub fn rounds(machine: &Puzzle, solution: &Presses) -> Vec<Round> {
    let wiring = machine.wiring();
    let most = solution.iter().map(|(_, count)| count).max().unwrap_or(0);
    let mut lacks = machine.counters().unwrap_or_default().to_vec();
    let mut rounds = Vec::new();
    for number in 0..u64::BITS - most.leading_zeros() {
        let buttons: Vec<Button> = wiring.buttons().filter(|&button| solution[button] >> number & 1 == 1).collect();
        let mut left = lacks.clone();
        for counter in buttons.iter().flat_map(|&button| wiring.cells_of(button)) {
            left[counter.index()] -= 1;
        }
        for lack in &mut left {
            *lack /= 2;
        }
        rounds.push(Round { number, lacks, buttons, left: left.clone() });
        lacks = left;
    }
    rounds
}

impl Round {
    /// How many presses one of this round stands for.
    pub fn worth(&self) -> u64 {
        1 << self.number
    }

    pub fn odd_counters(&self) -> impl Iterator<Item = Cell> {
        (0..self.lacks.len()).filter(|&counter| self.lacks[counter] % 2 == 1).map(Cell::new)
    }

    /// Why its buttons are pressed.
    pub fn evening(&self) -> String {
        let odd: Vec<usize> = self.odd_counters().map(Id::index).collect();
        let state = match odd.len() {
            0 => "Every counter lacks an even number.".into(),
            1 => format!("Counter {} lacks an odd number.", names(&odd)),
            _ => format!("Counters {} lack an odd number.", names(&odd)),
        };
        let buttons: Vec<usize> = self.buttons.iter().map(|button| button.index()).collect();
        let presses = match buttons.len() {
            0 => return format!("{state} Press nothing."),
            1 => format!("Press button {} once", names(&buttons)),
            _ => format!("Press buttons {} once each", names(&buttons)),
        };
        let aim = if odd.is_empty() { "keeps them so and saves presses later" } else { "makes all even" };
        format!("{state} {presses}, which {aim}.")
    }

    /// The whole round in one line.
    pub fn line(&self) -> String {
        let even: Vec<u64> = self.left.iter().map(|left| 2 * left).collect();
        let outcome = if self.left.iter().all(|&left| left == 0) {
            "Nothing is left.".into()
        } else {
            format!("Halve {} to {}.", braced(&even), braced(&self.left))
        };
        let (number, worth) = (self.number, self.worth());
        format!("Round {number}, each press worth {worth}: {}. {} {outcome}", braced(&self.lacks), self.evening())
    }
}

fn names(numbers: &[usize]) -> String {
    listed(numbers.iter().map(usize::to_string).collect())
}

/// As a machine's line has its counters.
fn braced(counters: &[u64]) -> String {
    let numbers: Vec<String> = counters.iter().map(u64::to_string).collect();
    format!("{{{}}}", numbers.join(","))
}
