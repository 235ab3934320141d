//! How a player would prove the touches of a draft, always by the smallest clues there are.

use super::{Cells, Draft};
use crate::generate::mask::Mask;
use crate::generate::sketch::{Sketch, Sum};
use crate::reason::LARGEST_CLUE;

#[derive(Default)]
pub(super) struct Proof {
    /// How many touches are found by clues of one cell, of up to two, and of up to three.
    pub found: [usize; LARGEST_CLUE],
    /// How many of the clues that the touches rest on have one cell, two and three.
    pub clues: [usize; LARGEST_CLUE],
    /// The cells of those clues.
    pub cells: Cells,
    /// The touches that one cell proves on the untouched board.
    pub opening: Cells,
    /// If every clue of one cell is taken at once, round after round: the last round that finds a touch.
    pub rounds: usize,
}

/// Cells of which just one undecided egg flips an odd number.
#[derive(Clone, Copy, Default)]
struct Clue {
    egg: usize,
    cells: Cells,
    /// That egg, and every other that had to be decided first.
    needs: Cells,
}

/// A draft that is partly decided.
struct Working<'a> {
    sketch: &'a Sketch<Cells>,
    /// The cells that tell nothing.
    ignored: Cells,
    undecided: Cells,
    /// For each egg that is decided, what decided it.
    reasons: Vec<Clue>,
}

impl Proof {
    /// By clues of up to `largest` cells, none of them `ignored`.
    pub fn of(draft: &Draft, largest: usize, ignored: Cells) -> Self {
        let touches = draft.touches;
        let reasons = vec![Clue::default(); draft.area()];
        let mut working = Working { sketch: &draft.sketch, ignored, undecided: draft.sketch.eggs(), reasons };
        let mut proof = Self::default();
        let mut largest_used = 1;
        let mut round = 0;
        while touches & working.undecided != 0
            && let Some((size, clues)) = working.smallest_clues(largest)
        {
            round += 1;
            let before = working.undecided;
            working.follow(clues, size, touches);
            let found = touches & before & !working.undecided;
            largest_used = largest_used.max(size);
            for total in &mut proof.found[largest_used - 1..] {
                *total += found.count();
            }
            if largest_used == 1 && found != 0 {
                proof.rounds = round;
                if round == 1 {
                    proof.opening = found;
                }
            }
        }
        let needed = touches.members().fold(0, |needed, touch| needed | working.reasons[touch].needs);
        for clue in needed.members().map(|egg| working.reasons[egg]) {
            proof.clues[clue.cells.count() - 1] += 1;
            proof.cells |= clue.cells;
        }
        proof
    }
}

impl Working<'_> {
    /// All the clues of the least size that has any.
    fn smallest_clues(&self, largest: usize) -> Option<(usize, Vec<Clue>)> {
        (1..=largest).map(|size| (size, self.clues(size))).find(|(_, clues)| !clues.is_empty())
    }

    fn clues(&self, size: usize) -> Vec<Clue> {
        let mut clues = Vec::new();
        for cell in 0..self.reasons.len() {
            self.sketch.find_clues(cell, size, self.undecided, |sum| {
                if sum.cells.first() == cell && sum.cells & self.ignored == 0 {
                    clues.push(self.clue(sum));
                }
            });
        }
        if size > 1 {
            clues.sort_by_key(|clue| self.reading_order(clue.cells));
        }
        clues
    }

    fn clue(&self, Sum { cells, odd }: Sum<Cells>) -> Clue {
        let needs = (odd & !self.undecided).members().fold(odd, |needs, other| needs | self.reasons[other].needs);
        Clue { egg: (odd & self.undecided).first(), cells, needs }
    }

    /// The lowest cell, the lowest that shares an undecided egg with it, and any other. This order breaks the ties
    /// between clues, so seeds depend on it.
    fn reading_order(&self, cells: Cells) -> (usize, Option<usize>, Option<usize>) {
        let first = cells.first();
        let eggs = self.sketch.flippers(first) & self.undecided;
        let second = cells.without_first().members().find(|&cell| self.sketch.flippers(cell) & eggs != 0);
        let third = cells.without_first().members().find(|&cell| Some(cell) != second);
        (first, second, third)
    }

    /// Larger clues are hard to see, so if one of them finds a touch, it alone is taken.
    fn follow(&mut self, mut clues: Vec<Clue>, size: usize, touches: Cells) {
        clues.sort_by_key(|clue| clue.needs.count());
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
