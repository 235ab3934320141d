//! How a player would prove the touches of a draft, always by the smallest clues there are.
//!
//! Thousands of drafts are graded for one board, so this has its own copy of the small clues, in single words.

use super::{Mask, count, members};
use crate::reason::LARGEST_CLUE;

pub(super) struct Proof {
    /// How many touches are found by clues of one cell, of up to two, and of up to three.
    pub found: [usize; LARGEST_CLUE],
    /// How many of the clues that the touches rest on have one cell, two and three.
    pub clues: [usize; LARGEST_CLUE],
    /// The cells of those clues.
    pub cells: Mask,
    /// The touches that one cell proves on the untouched board.
    pub opening: Mask,
    /// If every clue of one cell is taken at once, round after round: the last round that finds a touch.
    pub rounds: usize,
}

/// Cells of which just one undecided egg flips an odd number.
#[derive(Clone, Copy, Default)]
struct Clue {
    egg: usize,
    cells: Mask,
    /// That egg, and every other that had to be decided first.
    needs: Mask,
}

struct Prover<'a> {
    flippers: &'a [Mask],
    undecided: Mask,
    /// For each egg that is decided, what decided it.
    reasons: Vec<Clue>,
}

impl Proof {
    /// By clues of up to `largest` cells. `flippers` has the eggs that flip each cell.
    pub fn of(flippers: &[Mask], touches: Mask, largest: usize) -> Self {
        let eggs = flippers.iter().fold(0, |eggs, flippers| eggs | flippers);
        let mut prover = Prover { flippers, undecided: eggs, reasons: vec![Clue::default(); flippers.len()] };
        let mut proof = Self { found: [0; LARGEST_CLUE], clues: [0; LARGEST_CLUE], cells: 0, opening: 0, rounds: 0 };
        let mut largest_used = 1;
        for round in 1.. {
            let Some((size, clues)) = prover.smallest_clues(touches, largest) else { break };
            let before = prover.undecided;
            prover.follow(clues, size, touches);
            let found = touches & before & !prover.undecided;
            largest_used = largest_used.max(size);
            proof.found[largest_used - 1..].iter_mut().for_each(|total| *total += count(found));
            if largest_used == 1 && found != 0 {
                proof.rounds = round;
                proof.opening |= if round == 1 { found } else { 0 };
            }
        }
        let needed = members(touches).fold(0, |needed, touch| needed | prover.reasons[touch].needs);
        for clue in members(needed).map(|egg| prover.reasons[egg]) {
            proof.clues[count(clue.cells) - 1] += 1;
            proof.cells |= clue.cells;
        }
        proof
    }
}

impl Prover<'_> {
    /// All the clues of the least size that has any, while a touch is left to find.
    fn smallest_clues(&self, touches: Mask, largest: usize) -> Option<(usize, Vec<Clue>)> {
        if touches & self.undecided == 0 {
            return None;
        }
        (1..=largest).map(|size| (size, self.clues(size))).find(|(_, clues)| !clues.is_empty())
    }

    /// The clues of so many cells, given that there is no smaller one. Each cell then shares an egg with another.
    fn clues(&self, size: usize) -> Vec<Clue> {
        let cells = 0..self.flippers.len();
        let open: Vec<(Mask, Mask)> =
            cells.map(|cell| (1 << cell, self.flippers[cell])).filter(|(_, eggs)| eggs & self.undecided != 0).collect();
        let mut clues = Vec::new();
        let mut weigh = |cells: Mask, odd: Mask| {
            if (odd & self.undecided).is_power_of_two() {
                clues.push(self.clue(cells, odd));
            }
        };
        for (place, &(first, first_eggs)) in open.iter().enumerate() {
            if size == 1 {
                weigh(first, first_eggs);
                continue;
            }
            for &(second, second_eggs) in &open[place + 1..] {
                if first_eggs & second_eggs & self.undecided == 0 {
                    continue;
                }
                let (pair, odd) = (first | second, first_eggs ^ second_eggs);
                if size == 2 {
                    weigh(pair, odd);
                    continue;
                }
                for &(third, third_eggs) in open[place + 1..].iter().filter(|(third, _)| *third != second) {
                    weigh(pair | third, odd ^ third_eggs);
                }
            }
        }
        clues
    }

    /// `odd` has the eggs that flip an odd number of the cells.
    fn clue(&self, cells: Mask, odd: Mask) -> Clue {
        let egg = (odd & self.undecided).trailing_zeros() as usize;
        let needs = members(odd & !self.undecided).fold(odd, |needs, other| needs | self.reasons[other].needs);
        Clue { egg, cells, needs }
    }

    /// Larger clues are hard to see, so if one of them finds a touch, it alone is taken.
    fn follow(&mut self, mut clues: Vec<Clue>, size: usize, touches: Mask) {
        clues.sort_by_key(|clue| count(clue.needs));
        let to_touch = clues.iter().find(|clue| touches & 1 << clue.egg != 0);
        if let Some(&clue) = to_touch
            && size > 1
        {
            clues = vec![clue];
        }
        for clue in clues {
            if self.undecided & 1 << clue.egg != 0 {
                self.undecided ^= 1 << clue.egg;
                self.reasons[clue.egg] = clue;
            }
        }
    }
}
