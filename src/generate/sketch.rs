//! A small painted board that is repainted egg by egg, and its clues.
//!
//! Knots and stones grade thousands of boards for each that they keep, which is too many for the general search in
//! [`reason`](crate::reason). This is the same search on two colours, with a set of eggs in one word.

use super::mask::Mask;
use super::{Dice, paint};
use crate::puzzle::{Cell, Id, PuzzleError, Size, Wiring};

#[derive(Clone)]
pub(super) struct Sketch<M> {
    size: Size,
    /// For each egg, the cells that it flips. A stone has none.
    shapes: Vec<M>,
    /// For each cell, the eggs that flip it.
    flippers: Vec<M>,
}

/// Cells that are weighed together. They are a clue if just one of the `odd` eggs is undecided.
#[derive(Clone, Copy)]
pub(super) struct Sum<M> {
    pub cells: M,
    /// The eggs that flip an odd number of the cells.
    pub odd: M,
}

impl<M: Mask> Sketch<M> {
    /// A board of stones alone.
    pub fn blank(size: Size) -> Self {
        let nothing = vec![M::from(0); size.area()];
        Self { size, shapes: nothing.clone(), flippers: nothing }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn shapes(&self) -> &[M] {
        &self.shapes
    }

    pub fn flippers(&self, cell: usize) -> M {
        self.flippers[cell]
    }

    /// The cells that are not stones.
    pub fn eggs(&self) -> M {
        self.flippers.iter().fold(M::from(0), |eggs, &flippers| eggs | flippers)
    }

    /// Gives `egg` a random shape.
    pub fn paint(&mut self, egg: usize, dice: &mut Dice) {
        let rule = paint::rule(self.size, Cell::new(egg), dice);
        self.reshape(egg, M::of(rule.into_iter().map(Cell::index)));
    }

    pub fn reshape(&mut self, egg: usize, shape: M) {
        for cell in (self.shapes[egg] ^ shape).members() {
            self.flippers[cell] = self.flippers[cell] ^ M::only(egg);
        }
        self.shapes[egg] = shape;
    }

    /// The cells that any of `eggs` flips.
    pub fn reach(&self, eggs: impl Iterator<Item = usize>) -> M {
        eggs.fold(M::from(0), |cells, egg| cells | self.shapes[egg])
    }

    /// Gives `found` each clue of `count` cells, up to three, that holds `cell`. There must be no smaller clue.
    pub fn find_clues(&self, cell: usize, count: usize, undecided: M, mut found: impl FnMut(Sum<M>)) {
        let mut weigh = |sum: Sum<M>| {
            if (sum.odd & undecided).is_single() {
                found(sum);
            }
        };
        let alone = Sum { cells: M::only(cell), odd: self.flippers[cell] };
        if count == 1 {
            return weigh(alone);
        }
        for pair in self.longer(alone, undecided) {
            if count == 2 {
                weigh(pair);
                continue;
            }
            for triple in self.longer(pair, undecided) {
                weigh(triple);
            }
        }
    }

    /// The sums of one more cell that may lead to a clue. Of any two undecided eggs of a sum one must cancel, so the
    /// next cell is flipped by one of the first two.
    fn longer(&self, sum: Sum<M>, undecided: M) -> impl Iterator<Item = Sum<M>> {
        let next = self.reach((sum.odd & undecided).members().take(2)) & !sum.cells;
        next.members().map(move |cell| Sum { cells: sum.cells | M::only(cell), odd: sum.odd ^ self.flippers[cell] })
    }

    pub fn wiring(&self) -> Result<Wiring, PuzzleError> {
        Wiring::new(self.size.area(), self.shapes.iter().map(|shape| shape.members().map(Cell::new)))
    }
}
