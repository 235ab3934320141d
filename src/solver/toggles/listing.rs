//! The solutions of a position that has few, each known by a number and built only when it is asked for.

use super::Elimination;
use super::bits::{BitMatrix, BitRow, Word, ones_of, row_of};
use super::walk::gray_code;
use crate::puzzle::{Button, CellSet, Id, Presses};

/// One solution, and the quiet patterns that lead from it to the others. Every row has a bit for each button.
///
/// A solution's *choice* has a bit for each pattern that is added to the origin. Of two solutions, the one with the
/// greater choice presses the first button in which they differ, however the wiring was eliminated.
pub struct Listing {
    buttons: usize,
    origin: Vec<Word>,
    patterns: BitMatrix,
}

impl Listing {
    /// The solutions that flip exactly the `wrong` cells and press none of the `stones`, if there are any. They must
    /// be few.
    pub fn new(elimination: &Elimination, wrong: &CellSet, stones: &CellSet) -> Option<Self> {
        let buttons = elimination.wiring.button_count();
        let as_row = |pressed: Vec<Button>| row_of(buttons, pressed.into_iter().map(Button::index));
        let mut origin = row_of(buttons, []);
        let mut patterns = Vec::new();
        for (null, basic) in elimination.origins(wrong).ok()? {
            origin.add(&as_row(null.solution(&basic, [])));
            let no_basic = vec![0; basic.len()];
            // A stone has no links, so it is a quiet pattern by itself and a part of no other.
            let rows = (0..null.free.len()).filter(|&row| !stones.contains(null.free[row].cell()));
            patterns.extend(rows.map(|row| as_row(null.solution(&no_basic, [row]))));
        }
        let patterns = reduce(patterns, &mut origin, buttons);
        Some(Self { buttons, origin, patterns })
    }

    /// The length and the choice of every solution.
    pub fn lengths(&self) -> Vec<(usize, Word)> {
        let mut sum = self.origin.clone();
        let mut choice = 0;
        let mut lengths = vec![(sum.weight(), choice)];
        for pattern in gray_code(self.patterns.height()) {
            sum.add(&self.patterns[pattern]);
            choice ^= 1 << pattern;
            lengths.push((sum.weight(), choice));
        }
        lengths
    }

    /// The solution with this choice.
    pub fn presses(&self, choice: Word) -> Presses {
        let mut sum = self.origin.clone();
        for pattern in ones_of(choice) {
            sum.add(&self.patterns[pattern]);
        }
        let mut presses = Presses::none(self.buttons);
        for button in sum.ones() {
            presses[Button::new(button)] = 1;
        }
        presses
    }
}

/// Makes the first button of each pattern its own, pressed by no other and not by `origin`. The pattern with the
/// earliest button comes last, where its bit counts most in a choice.
fn reduce(mut patterns: Vec<Vec<Word>>, origin: &mut [Word], buttons: usize) -> BitMatrix {
    let first_button = |pattern: &[Word]| pattern.ones().next();
    for place in 0..patterns.len() {
        let pattern = patterns[place].clone();
        let Some(button) = first_button(&pattern) else { continue };
        for row in patterns.iter_mut().filter(|row| row.bit(button)) {
            row.add(&pattern);
        }
        if origin.bit(button) {
            origin.add(&pattern);
        }
        // The pattern has just been added to itself as well.
        patterns[place] = pattern;
    }
    patterns.sort_by_key(|pattern| first_button(pattern));
    let mut matrix = BitMatrix::zeros(patterns.len(), buttons);
    for (row, pattern) in patterns.iter().rev().enumerate() {
        matrix[row].copy_from_slice(pattern);
    }
    matrix
}
