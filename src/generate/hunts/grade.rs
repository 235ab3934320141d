//! How a hunt plays, measured against its only solution.

use std::collections::HashSet;

use crate::generate::Level;
use crate::generate::graded::offsets;
use crate::generate::greed::greed_can_win;
use crate::puzzle::{Button, ButtonSet, Cell, CellSet, Id, Point, Size, Wiring};

/// The share of a board's width, and of its height, that the reds must span.
const SPAN_PERCENT: usize = 80;

/// Touches made on a white board: at most 64.
pub(super) struct Planting<'a> {
    size: Size,
    wiring: &'a Wiring,
    touches: &'a [Button],
    red: CellSet,
}

impl<'a> Planting<'a> {
    pub fn new(size: Size, wiring: &'a Wiring, touches: &'a [Button]) -> Self {
        let red = wiring.flipped_by(&ButtonSet::of(size.area(), touches.iter().copied()));
        Self { size, wiring, touches, red }
    }

    /// Whether the board keeps every promise of a painted level. The cheap questions come first.
    pub fn is_of(&self, level: Level) -> bool {
        let par = self.touches.len();
        let is_tricky = |hidden: usize, on_white: usize| {
            self.hidden() >= hidden
                && self.touches.iter().filter(|touch| !self.red.contains(touch.cell())).count() >= on_white
                && self.touches.iter().all(|&touch| self.overlaps(touch))
                && self.has_decoy()
        };
        let has_level = || match level {
            Level::Easy => {
                self.hidden() <= 1 && self.touches.iter().any(|&touch| self.overlaps(touch)) && self.greed_is_safe()
            }
            Level::Medium => is_tricky(2, 1) && (1..=par / 3).contains(&self.dead_ends()) && self.defeats_greed(),
            Level::Hard => is_tricky(4, 2) && self.dead_ends() > par / 2 && self.defeats_greed(),
            Level::Wild => true,
        };
        self.looks_used(if level == Level::Easy { 3 } else { 4 }) && has_level()
    }

    /// How many touches would not lower the number of reds if made first.
    pub fn hidden(&self) -> usize {
        self.touches.iter().filter(|&&touch| self.gain(&self.red, touch) <= 0).count()
    }

    /// By how many a touch lowers the number of reds.
    fn gain(&self, red: &CellSet, touch: Button) -> isize {
        self.wiring.cells_of(touch).iter().map(|&cell| if red.contains(cell) { 1 } else { -1 }).sum()
    }

    /// Whether every touch shows a red, and the reds reach across the board and into so many of its quarters.
    fn looks_used(&self, quarters: usize) -> bool {
        let shows = |&touch: &Button| self.wiring.cells_of(touch).iter().any(|&cell| self.red.contains(cell));
        let points = || self.red.iter().map(|cell| self.size.point(cell));
        let spans = |places: Vec<usize>, side: usize| {
            let ends = places.iter().min().zip(places.iter().max());
            ends.is_some_and(|(low, high)| (high - low + 1) * 100 >= side * SPAN_PERCENT)
        };
        let quarter = |at: Point| (2 * at.column < self.size.width(), 2 * at.row < self.size.height());
        2 * self.red.count() >= 3 * self.touches.len()
            && self.touches.iter().all(shows)
            && spans(points().map(|at| at.column).collect(), self.size.width())
            && spans(points().map(|at| at.row).collect(), self.size.height())
            && points().map(quarter).collect::<HashSet<_>>().len() >= quarters
    }

    fn overlaps(&self, touch: Button) -> bool {
        let mut rivals = self.wiring.cells_of(touch).iter().flat_map(|&cell| self.wiring.buttons_of(cell));
        rivals.any(|&other| other != touch && self.touches.contains(&other))
    }

    /// Whether an egg that must be left has two arms or more, and its whole shape red.
    fn has_decoy(&self) -> bool {
        self.red.iter().map(Cell::button).filter(|egg| !self.touches.contains(egg)).any(|egg| {
            let shape = self.wiring.cells_of(egg);
            shape.len() > 2 && shape.iter().all(|&cell| self.red.contains(cell))
        })
    }

    /// The touches that leave the fewest reds.
    fn greediest(&self, red: &CellSet) -> Vec<Button> {
        let gains: Vec<isize> = self.wiring.buttons().map(|egg| self.gain(red, egg)).collect();
        let most = gains.iter().max();
        self.wiring.buttons().zip(&gains).filter(|&(_, gain)| Some(gain) == most).map(|(egg, _)| egg).collect()
    }

    /// Whether a greedy player finishes in par, gaining with each touch, and is never offered a wrong one on the way.
    fn greed_is_safe(&self) -> bool {
        let mut red = self.red.clone();
        let mut left = self.touches.to_vec();
        while !left.is_empty() {
            let offered = self.greediest(&red);
            if !offered.iter().all(|touch| left.contains(touch) && self.gain(&red, *touch) > 0) {
                return false;
            }
            self.wiring.toggle(offered[0], &mut red);
            left.retain(|&touch| touch != offered[0]);
        }
        true
    }

    fn defeats_greed(&self) -> bool {
        let shape = |egg| CellSet::of(self.size.area(), self.wiring.cells_of(egg).iter().copied());
        let shapes: Vec<CellSet> = self.wiring.buttons().map(shape).collect();
        let touches: Vec<usize> = self.touches.iter().map(|touch| touch.index()).collect();
        !greed_can_win(&shapes, &touches, self.red.clone(), CellSet::count)
    }

    /// How far a player must look ahead: the wrong turns of one who always explains the outermost red next, and tries
    /// the eggs that flip it from the best fit down. A wrong egg that fits as well as the right one counts.
    fn dead_ends(&self) -> usize {
        let mut red = self.red.clone();
        let mut left = self.touches.to_vec();
        let mut dead_ends = 0;
        loop {
            let company = |&egg: &Cell| {
                offsets(1).filter_map(|by| self.size.offset(egg, by)).filter(|&near| red.contains(near)).count()
            };
            let Some(outermost) = red.iter().min_by_key(company) else { return dead_ends };
            let candidates = self.wiring.buttons_of(outermost).iter().copied();
            let (right, wrong): (Vec<Button>, Vec<Button>) = candidates.partition(|egg| left.contains(egg));
            let Some(touch) = right.into_iter().max_by_key(|&egg| self.gain(&red, egg)) else { return dead_ends };
            dead_ends += wrong.into_iter().filter(|&egg| self.gain(&red, egg) >= self.gain(&red, touch)).count();
            self.wiring.toggle(touch, &mut red);
            left.retain(|&planted| planted != touch);
        }
    }
}
