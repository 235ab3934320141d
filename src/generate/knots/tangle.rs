//! How a painted board of up to 64 eggs is played by tricks.
//!
//! Only the wiring matters here: which eggs a clue decides does not depend on their colours.

use crate::generate::mask::Mask;
use crate::generate::sketch::Sketch;
use crate::puzzle::{Id, Size};

type Eggs = u64;

/// The shapes of clue, from the simplest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Trick {
    Twins,
    Corner,
    Chain,
    /// Any three eggs, of which a chain is the kind that holds a tie.
    Triple,
}

pub(super) struct Tangle {
    pub sketch: Sketch<Eggs>,
    /// Two eggs can share two flippers only if they lie side by side or corner to corner.
    sides: Vec<[usize; 2]>,
    diagonals: Vec<[usize; 2]>,
}

impl Tangle {
    /// A board with no wires yet.
    pub fn new(size: Size) -> Self {
        let sides = pairs(size, [(1, 0), (0, 1)]);
        let diagonals = pairs(size, [(1, 1), (-1, 1)]);
        Self { sketch: Sketch::blank(size), sides, diagonals }
    }

    pub fn egg_count(&self) -> usize {
        self.sketch.shapes().len()
    }

    pub fn all(&self) -> Eggs {
        Eggs::MAX >> (Eggs::BITS as usize - self.egg_count())
    }

    /// What is still undecided once the `open` eggs have lost `decided`, and lone eggs have been followed from there.
    fn swept(&self, open: Eggs, decided: Eggs) -> Eggs {
        self.swept_from(open & !decided, self.sketch.reach(decided.members()))
    }

    /// What is undecided after the lone eggs of the untouched board.
    fn opening(&self) -> Eggs {
        self.swept_from(self.all(), self.all())
    }

    fn swept_from(&self, mut open: Eggs, mut changed: Eggs) -> Eggs {
        while !changed.is_empty() {
            let flippers = self.sketch.flippers(changed.first()) & open;
            changed = changed.without_first();
            if flippers.is_power_of_two() {
                open ^= flippers;
                changed |= self.sketch.shapes()[flippers.first()];
            }
        }
        open
    }

    /// The `open` eggs that a trick decides, on a board that has been swept.
    fn decided_by(&self, trick: Trick, open: Eggs) -> Eggs {
        let mut decided = 0;
        if let Trick::Twins | Trick::Corner = trick {
            let pairs = if trick == Trick::Twins { &self.sides } else { &self.diagonals };
            for &[one, other] in pairs {
                let odd = (self.sketch.flippers(one) ^ self.sketch.flippers(other)) & open;
                if odd.is_power_of_two() {
                    decided |= odd;
                }
            }
            return decided;
        }
        for egg in 0..self.egg_count() {
            if trick == Trick::Triple || (self.sketch.flippers(egg) & open).count() == 2 {
                self.sketch.find_clues(egg, 3, open, |clue| decided |= clue.odd & open);
            }
        }
        decided
    }

    /// The simplest of `tricks` that decides any `open` egg, and the eggs that it does.
    fn simplest(&self, tricks: &[Trick], open: Eggs) -> Option<(Trick, Eggs)> {
        tricks.iter().map(|&trick| (trick, self.decided_by(trick, open))).find(|&(_, eggs)| eggs != 0)
    }

    /// Plays as a sharp player would: the simplest trick, where it sweeps the most. Calls `each` with the trick and the
    /// eggs undecided before it, and returns those that stay so.
    pub fn play(&self, tricks: &[Trick], mut each: impl FnMut(Trick, Eggs)) -> Eggs {
        let mut open = self.opening();
        while let Some((trick, eggs)) = self.simplest(tricks, open) {
            each(trick, open);
            let outcomes = eggs.members().map(|egg| self.swept(open, Eggs::only(egg)));
            open = outcomes.min_by_key(|left| left.count()).unwrap_or(0);
        }
        open
    }

    /// The fewest uses of `paid` tricks with which any order of play finishes, counted up to `enough`. Lone eggs and the
    /// `free` tricks cost nothing, and three eggs are weighed only where two will not do.
    pub fn fewest_uses(&self, free: &[Trick], paid: &[Trick], enough: usize) -> usize {
        let mut positions = vec![self.settled(self.opening(), free)];
        for uses in 0..enough {
            if positions.contains(&0) {
                return uses;
            }
            for open in std::mem::take(&mut positions) {
                for egg in self.choices(open, paid).members() {
                    positions.push(self.settled(self.swept(open, Eggs::only(egg)), free));
                }
            }
            positions.sort_unstable();
            positions.dedup();
        }
        enough
    }

    /// What is undecided once `tricks` have decided all that they can.
    fn settled(&self, mut open: Eggs, tricks: &[Trick]) -> Eggs {
        while let Some((_, eggs)) = self.simplest(tricks, open) {
            open = self.swept(open, eggs);
        }
        open
    }

    fn choices(&self, open: Eggs, tricks: &[Trick]) -> Eggs {
        let mut eggs = 0;
        for &trick in tricks {
            if eggs == 0 || matches!(trick, Trick::Twins | Trick::Corner) {
                eggs |= self.decided_by(trick, open);
            }
        }
        eggs
    }
}

/// The eggs that lie one of these steps apart.
fn pairs(size: Size, steps: [(isize, isize); 2]) -> Vec<[usize; 2]> {
    let mut pairs = Vec::new();
    for egg in size.cells() {
        for other in steps.into_iter().filter_map(|step| size.offset(egg, step)) {
            pairs.push([egg.index(), other.index()]);
        }
    }
    pairs
}
