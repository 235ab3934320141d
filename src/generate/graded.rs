//! Wirings that yield to clues of a given size, built in time linear in the board.
//!
//! The eggs are split into groups, the groups are put in an order, and links between groups only run from an earlier
//! one to a later one. Once the earlier groups are decided, the next is therefore a little puzzle of its own. Most
//! groups are one egg, which is its own clue. A few are *knots*: three to five neighbours wired among themselves so
//! that only a clue of two or three eggs gets in.
//!
//! The order spreads outwards from a few places, so that a player finds each clue next to the last.

use std::sync::Arc;

use super::Dice;
use crate::puzzle::{Cell, CellSet, Id, PuzzleError, Size, Wiring};
use crate::reason::undecidable;
use crate::solver::Budget;

/// A board has a knot for every so many eggs.
const EGGS_PER_KNOT: usize = 18;
/// The order starts from one place for every so many eggs.
const EGGS_PER_OPENING: usize = 40;
/// How many other eggs ten rules have between them, where the board has room.
const LINKS_PER_TEN_EGGS: usize = 36;
/// No egg toggles more others than this, so a rule can be taken in at a glance. Nor is one toggled by more, unless the
/// board would otherwise be short of links.
const MOST_LINKS: usize = 5;

/// The fewest eggs that can need a clue of `clue` eggs. Two eggs that toggle each other cannot be told apart. Three
/// need an odd row to be solvable, and if none is a clue alone, that row differs from any other in just one place.
pub(super) fn fewest_eggs(clue: usize) -> usize {
    if clue == 1 { 1 } else { clue + 1 }
}

/// Every step of up to `reach` columns and rows, other than none.
pub(super) fn offsets(reach: isize) -> impl Iterator<Item = (isize, isize)> {
    (-reach..=reach).flat_map(move |up| (-reach..=reach).map(move |right| (right, up))).filter(|&by| by != (0, 0))
}

/// A wiring that clues of up to `clue` eggs decide completely. The board must have [`fewest_eggs`].
pub(super) fn wiring(size: Size, clue: usize, dice: &mut Dice) -> Result<Wiring, PuzzleError> {
    let mut links = Links { size, rules: size.cells().map(|egg| vec![egg]).collect(), togglers: vec![0; size.area()] };
    let knots = if clue > 1 { links.tie_knots(clue, dice)? } else { Vec::new() };
    let turns = order(size, &knots, dice);
    links.link_forwards(&turns, dice);
    Wiring::new(size.area(), links.rules)
}

struct Links {
    size: Size,
    /// For each egg, what it toggles.
    rules: Vec<Vec<Cell>>,
    /// For each egg, how many others toggle it.
    togglers: Vec<usize>,
}

impl Links {
    fn link(&mut self, from: Cell, to: Cell) {
        self.rules[from.index()].push(to);
        self.togglers[to.index()] += 1;
    }

    /// Wires some knots and returns their eggs. A hard board alternates between clues of three and of two.
    fn tie_knots(&mut self, largest_clue: usize, dice: &mut Dice) -> Result<Vec<Vec<Cell>>, PuzzleError> {
        let size = self.size;
        let mut taken = CellSet::empty(size.area());
        let mut knots = Vec::new();
        let centres = dice.draw(size.cells(), size.area().div_ceil(EGGS_PER_KNOT));
        for (centre, clue) in centres.into_iter().zip([largest_clue, 2].into_iter().cycle()) {
            let near = offsets(3).filter_map(|by| size.offset(centre, by)).chain([centre]);
            let mut eggs = dice.draw(near.filter(|&egg| !taken.contains(egg)), usize::MAX);
            eggs.sort_by_key(|&egg| size.distance_squared(centre, egg));
            eggs.truncate(fewest_eggs(clue) + dice.below(2));
            if eggs.len() < fewest_eggs(clue) {
                continue;
            }
            let pattern = knot(eggs.len(), clue, dice)?;
            for (from, &egg) in pattern.buttons().zip(&eggs) {
                taken.insert(egg);
                for to in pattern.cells_of(from).iter().filter(|&&to| to != from.cell()) {
                    self.link(egg, eggs[to.index()]);
                }
            }
            knots.push(eggs);
        }
        Ok(knots)
    }

    /// Adds links from eggs to others that have a later turn, mostly their neighbours.
    fn link_forwards(&mut self, turns: &[usize], dice: &mut Dice) {
        let size = self.size;
        let pairs = size.cells().flat_map(|from| offsets(2).filter_map(move |by| Some((from, size.offset(from, by)?))));
        let mut candidates: Vec<(usize, Cell, Cell)> = pairs
            .filter(|(from, to)| turns[from.index()] < turns[to.index()])
            .map(|(from, to)| (size.distance_squared(from, to).pow(2) * dice.within(1..=1000), from, to))
            .collect();
        candidates.sort_unstable();
        let mut wanted = (size.area() * LINKS_PER_TEN_EGGS / 10).saturating_sub(self.togglers.iter().sum());
        // A small board that took every link it could would always be wired alike.
        wanted = wanted.min(candidates.len().div_ceil(2));
        for most_togglers in [MOST_LINKS, usize::MAX] {
            for &(_, from, to) in &candidates {
                let rule = &self.rules[from.index()];
                let has_room = rule.len() <= MOST_LINKS && self.togglers[to.index()] < most_togglers;
                if wanted > 0 && has_room && !rule.contains(&to) {
                    self.link(from, to);
                    wanted -= 1;
                }
            }
        }
    }
}

/// A wiring of a few eggs that clues of `clue` eggs decide and smaller ones do not.
fn knot(eggs: usize, clue: usize, dice: &mut Dice) -> Result<Arc<Wiring>, PuzzleError> {
    loop {
        let rule = |from| (0..eggs).filter(|&to| to == from || dice.percent(55)).map(Cell::new).collect::<Vec<_>>();
        let wiring = Arc::new(Wiring::new(eggs, (0..eggs).map(rule))?);
        let stuck = |largest| undecidable(&wiring, largest, Budget::unlimited()).count();
        if stuck(clue - 1) == eggs && stuck(clue) == 0 {
            return Ok(wiring);
        }
    }
}

/// For each egg, its turn to be decided. The eggs of a knot share one.
fn order(size: Size, knots: &[Vec<Cell>], dice: &mut Dice) -> Vec<usize> {
    const LATER: usize = usize::MAX;
    let mut knot_of: Vec<Option<&[Cell]>> = vec![None; size.area()];
    for knot in knots {
        for egg in knot {
            knot_of[egg.index()] = Some(knot);
        }
    }

    // A board opens with easy moves if it has any.
    let mut frontier = dice.draw(size.cells(), usize::MAX);
    frontier.sort_by_key(|egg| knot_of[egg.index()].is_some());
    frontier.truncate(size.area().div_ceil(EGGS_PER_OPENING));

    let mut turns = vec![LATER; size.area()];
    let mut turn = 0;
    while !frontier.is_empty() {
        let next = [frontier.swap_remove(dice.below(frontier.len()))];
        if turns[next[0].index()] == LATER {
            for &egg in knot_of[next[0].index()].unwrap_or(&next) {
                turns[egg.index()] = turn;
                frontier.extend(offsets(1).filter_map(|by| size.offset(egg, by)));
            }
            turn += 1;
        }
    }
    turns
}
