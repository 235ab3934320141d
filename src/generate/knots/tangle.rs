//! The clues of a painted board of up to 64 eggs, with a set of eggs in one word.
//!
//! Climbing grades thousands of boards for each one that it keeps, which is too many for the general deduction. Only
//! the wiring matters here: which eggs a clue decides does not depend on their colours.

use crate::puzzle::{Cell, Id, Size};

/// A set of eggs, one bit each.
pub(super) type Eggs = u64;

/// The shapes of clue, from the simplest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Trick {
    Twins,
    Corner,
    Chain,
    /// Any three eggs, of which a chain is the kind that holds a tie.
    Triple,
}

pub(super) fn members(mut eggs: Eggs) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let egg = (eggs != 0).then(|| eggs.trailing_zeros() as usize);
        eggs &= eggs.wrapping_sub(1);
        egg
    })
}

pub(super) struct Tangle {
    /// For each egg, those that it flips.
    rules: Vec<Eggs>,
    /// For each egg, those that flip it.
    flippers: Vec<Eggs>,
    /// Two eggs can share two flippers only if they lie side by side or corner to corner.
    sides: Vec<[usize; 2]>,
    diagonals: Vec<[usize; 2]>,
}

impl Tangle {
    /// A board with no wires yet.
    pub fn new(size: Size) -> Self {
        let pairs = |steps: [(isize, isize); 2]| {
            let from =
                |egg: Cell| steps.into_iter().filter_map(move |by| Some([egg.index(), size.offset(egg, by)?.index()]));
            size.cells().flat_map(from).collect()
        };
        Self {
            rules: vec![0; size.area()],
            flippers: vec![0; size.area()],
            sides: pairs([(1, 0), (0, 1)]),
            diagonals: pairs([(1, 1), (-1, 1)]),
        }
    }

    pub fn rules(&self) -> &[Eggs] {
        &self.rules
    }

    pub fn all(&self) -> Eggs {
        Eggs::MAX >> (Eggs::BITS as usize - self.rules.len())
    }

    /// Gives `egg` a new rule, and returns its old one.
    pub fn repaint(&mut self, egg: usize, rule: Eggs) -> Eggs {
        members(self.rules[egg] ^ rule).for_each(|flipped| self.flippers[flipped] ^= 1 << egg);
        std::mem::replace(&mut self.rules[egg], rule)
    }

    /// What is still undecided once the `open` eggs have lost `decided`, and lone eggs have been followed from there.
    pub fn swept(&self, open: Eggs, decided: Eggs) -> Eggs {
        let changed = members(decided).fold(0, |changed, egg| changed | self.rules[egg]);
        self.swept_from(open & !decided, changed)
    }

    /// What is undecided after the lone eggs of the untouched board.
    pub fn opening(&self) -> Eggs {
        self.swept_from(self.all(), self.all())
    }

    fn swept_from(&self, mut open: Eggs, mut changed: Eggs) -> Eggs {
        while let Some(egg) = members(changed).next() {
            changed &= changed - 1;
            let flippers = self.flippers[egg] & open;
            if flippers.is_power_of_two() {
                open ^= flippers;
                changed |= self.rules[flippers.trailing_zeros() as usize];
            }
        }
        open
    }

    /// The `open` eggs that a trick decides, on a board that has been swept.
    pub fn decided_by(&self, trick: Trick, open: Eggs) -> Eggs {
        let only = |sum: Eggs| if sum.is_power_of_two() { sum } else { 0 };
        let row = |egg: usize| self.flippers[egg] & open;
        let by_pairs =
            |pairs: &[[usize; 2]]| pairs.iter().fold(0, |found, &[one, other]| found | only(row(one) ^ row(other)));
        // One of any two eggs of a sum must cancel, so the next egg of the clue is flipped by one of them.
        let next = |sum: Eggs| members(members(sum).take(2).fold(0, |near, egg| near | self.rules[egg]));
        let by_triples = |may_start: fn(Eggs) -> bool| {
            let starts = (0..self.rules.len()).map(row).filter(|&first| may_start(first));
            let pairs = starts.flat_map(|first| next(first).map(move |second| first ^ row(second)));
            pairs.flat_map(|sum| next(sum).map(move |third| only(sum ^ row(third)))).fold(0, |found, egg| found | egg)
        };
        match trick {
            Trick::Twins => by_pairs(&self.sides),
            Trick::Corner => by_pairs(&self.diagonals),
            Trick::Chain => by_triples(|row| row.count_ones() == 2),
            Trick::Triple => by_triples(|row| row != 0),
        }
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
            open =
                members(eggs).map(|egg| self.swept(open, 1 << egg)).min_by_key(|left| left.count_ones()).unwrap_or(0);
        }
        open
    }

    /// The fewest uses of `paid` tricks with which any order of play finishes, counted up to `enough`. Lone eggs and the
    /// `free` tricks cost nothing, and three eggs are weighed only where two will not do.
    pub fn fewest_uses(&self, free: &[Trick], paid: &[Trick], enough: usize) -> usize {
        let settled = |mut open: Eggs| {
            while let Some((_, eggs)) = self.simplest(free, open) {
                open = self.swept(open, eggs);
            }
            open
        };
        let choices = |open: Eggs| {
            paid.iter().fold(0, |found, &trick| match trick {
                Trick::Chain | Trick::Triple if found != 0 => found,
                Trick::Twins | Trick::Corner | Trick::Chain | Trick::Triple => found | self.decided_by(trick, open),
            })
        };
        let mut positions = vec![settled(self.opening())];
        for uses in 0..enough {
            if positions.contains(&0) {
                return uses;
            }
            let next = positions.iter().flat_map(|&open| members(choices(open)).map(move |egg| (open, egg)));
            positions = next.map(|(open, egg)| settled(self.swept(open, 1 << egg))).collect();
            positions.sort_unstable();
            positions.dedup();
        }
        enough
    }
}
