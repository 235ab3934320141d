//! Who follows from a lever: the sweep, with no regard to colours.

use std::cmp::Reverse;
use std::collections::VecDeque;

use super::Follower;
use crate::puzzle::{Button, ButtonSet, Cell, Id, Puzzle, Wiring};

/// A trial stops at so many followers. More would not fit on an egg, and counting them all would make trials slow.
const HIGHEST_GAIN: usize = 99;

/// The undecided part of a board.
#[derive(Clone)]
pub struct Cascade<'a> {
    wiring: &'a Wiring,
    undecided: ButtonSet,
    /// For each cell, how many undecided buttons flip it.
    sources: Vec<usize>,
    /// The cells that have come down to one source, each with the wave that its follower is in.
    lone: VecDeque<(Cell, usize)>,
}

/// What making a lever would bring.
#[derive(Clone, Copy)]
pub(super) struct Gain {
    pub followers: usize,
    /// The links into cells that come down to two sources, and so are one step from having a follower.
    pub pairs: usize,
}

/// For each button, how many would follow if it were the next lever.
pub struct Gains(Vec<u8>);

impl<'a> Cascade<'a> {
    pub fn new(puzzle: &'a Puzzle, decided: &ButtonSet) -> Self {
        let wiring = puzzle.wiring();
        let is_undecided = |button: &Button| !decided.contains(*button) && !puzzle.is_hole(button.cell());
        let undecided = ButtonSet::of(wiring.button_count(), wiring.buttons().filter(is_undecided));
        let mut sources = vec![0; wiring.cell_count()];
        for &cell in undecided.iter().flat_map(|button| wiring.cells_of(button)) {
            sources[cell.index()] += 1;
        }
        let lone = wiring.cells().filter(|cell| sources[cell.index()] == 1).map(|cell| (cell, 0)).collect();
        Self { wiring, undecided, sources, lone }
    }

    pub(super) fn undecided(&self) -> &ButtonSet {
        &self.undecided
    }

    /// Takes a lever out of the reckoning.
    pub fn put_off(&mut self, lever: Button) {
        self.decide(lever, 0);
    }

    /// Everyone who now follows, in waves of which each is set off by those before it.
    pub fn run(&mut self) -> Vec<Vec<Follower>> {
        let followers: Vec<(Follower, usize)> = std::iter::from_fn(|| self.next_follower()).collect();
        let waves = followers.chunk_by(|one, other| one.1 == other.1);
        waves.map(|wave| wave.iter().map(|&(follower, _)| follower).collect()).collect()
    }

    pub fn gains(mut self) -> Gains {
        // Before the first lever some may be forced already, and those follow with it.
        let forced: usize = self.run().iter().map(Vec::len).sum();
        let mut gains = vec![0; self.wiring.button_count()];
        for button in self.undecided.clone().iter() {
            let followers = self.try_out(button).followers;
            if followers > 0 {
                gains[button.index()] = HIGHEST_GAIN.min(forced + followers) as u8;
            }
        }
        Gains(gains)
    }

    /// What an undecided button would gain as a lever, once the cascade has [run](Self::run).
    pub(super) fn try_out(&mut self, lever: Button) -> Gain {
        self.put_off(lever);
        let next = || self.next_follower().map(|(follower, _)| follower.button);
        let followers: Vec<Button> = std::iter::from_fn(next).take(HIGHEST_GAIN).collect();
        self.lone.clear();
        let decided = followers.iter().chain([&lever]);
        let changed = decided.clone().flat_map(|&button| self.wiring.cells_of(button));
        let pairs = changed.filter(|cell| self.sources[cell.index()] == 2).count();
        for &button in decided {
            self.undecided.insert(button);
            for cell in self.wiring.cells_of(button) {
                self.sources[cell.index()] += 1;
            }
        }
        Gain { followers: followers.len(), pairs }
    }

    fn next_follower(&mut self) -> Option<(Follower, usize)> {
        loop {
            let (keeps, wave) = self.lone.pop_front()?;
            // Its last source may have gone to keep another cell.
            let mut sources = self.wiring.buttons_of(keeps).iter();
            if let Some(&button) = sources.find(|&&button| self.undecided.contains(button)) {
                self.decide(button, wave + 1);
                return Some((Follower { button, keeps }, wave));
            }
        }
    }

    fn decide(&mut self, button: Button, next_wave: usize) {
        if !self.undecided.contains(button) {
            return;
        }
        self.undecided.remove(button);
        for &cell in self.wiring.cells_of(button) {
            self.sources[cell.index()] -= 1;
            if self.sources[cell.index()] == 1 {
                self.lone.push_back((cell, next_wave));
            }
        }
    }
}

impl Gains {
    pub fn of(&self, button: Button) -> u8 {
        self.0[button.index()]
    }

    /// Sorts the best lever first.
    pub fn rank(&self, button: Button) -> impl Ord + use<> {
        (Reverse(self.of(button)), button)
    }
}
