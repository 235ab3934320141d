//! How far a draft is from its level. `docs/levels.md` has the levels as a table.

use std::collections::HashSet;

use super::proof::Proof;
use super::{Draft, Mask, count, mask_of, members, scaled};
use crate::generate::Level;
use crate::puzzle::{Cell, Id};

/// What a draft lacks, from the least serious. Each number is a sum of how far it misses some demands.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Shortfall {
    /// The proof is of the level, but the board is dull.
    Interest(usize),
    /// It has one solution, but not the proof that the level asks for.
    Proof(usize),
    Soundness(usize),
}

/// `None` if the draft keeps every promise of the level. The cheap questions come first.
pub(super) fn shortfall(draft: &Draft, level: Level) -> Option<Shortfall> {
    let flippers = draft.flippers();
    let unflipped = flippers.iter().filter(|&&eggs| eggs == 0).count();
    // One arm makes a poor shape to look for.
    let shapeless = members(draft.touches).filter(|&touch| count(draft.shapes[touch]) < 3).count();
    if let faults @ 1.. = unflipped + shapeless + nullity(draft) + empty_quarters(draft) {
        return Some(Shortfall::Soundness(faults));
    }
    let proof = Proof::of(&flippers, draft.touches, largest_clue(level));
    if let faults @ 1.. = faults_of_proof(draft, &proof, level) {
        return Some(Shortfall::Proof(faults));
    }
    let (red, stones) = (draft.red(), draft.stones());
    let opens_at_stone = members(stones & red).any(|stone| count(flippers[stone]) == 1);
    let demands = [
        opens_at_stone,
        count(stones & red) >= 2,
        2 * count(stones & proof.cells) >= count(stones),
        white_stone_matters(draft, &flippers, &proof),
        !greed_can_win(draft),
    ];
    let unmet = demands.into_iter().filter(|is_met| !is_met).count();
    (unmet > 0).then_some(Shortfall::Interest(unmet))
}

fn largest_clue(level: Level) -> usize {
    match level {
        Level::Easy => 1,
        Level::Medium => 2,
        Level::Hard | Level::Wild => 3,
    }
}

fn faults_of_proof(draft: &Draft, proof: &Proof, level: Level) -> usize {
    let par = count(draft.touches);
    let [by_one, by_two, by_three] = proof.found;
    let [_, pairs, triples] = proof.clues;
    let at_least = |value: usize, least: usize| least.saturating_sub(value);
    let at_most = |value: usize, most: usize| value.saturating_sub(most);
    let scaled = |amount| scaled(amount, draft.size);
    let of_level = match level {
        Level::Easy => at_least(proof.rounds, 4),
        Level::Medium => at_most(by_one, (par - 1) / 2) + at_least(pairs, 2) + at_most(pairs, scaled(4)),
        Level::Hard | Level::Wild => {
            let by_clues = at_most(by_one, (par - 1) / 2) + at_least(by_two, par / 2) + at_most(by_two, par - 3);
            by_clues + at_least(pairs, 2) + at_most(pairs, scaled(6)) + at_most(triples, scaled(2))
        }
    };
    // The chain must outlive the opening, and must not be mostly eggs to pencil out.
    let liveliness = at_most(count(proof.opening), scaled(2)) + at_least(by_one, 2) + at_least(proof.rounds, 3);
    let drudgery = at_most(proof.clues.iter().sum(), par + scaled(MOST_PENCILLED[largest_clue(level) - 1]));
    // A touch that is not proven counts for more than the clues that proving it may add.
    4 * at_least(by_three, par) + of_level + liveliness + drudgery
}

/// The most eggs that a proof rules out on the usual board, by level.
const MOST_PENCILLED: [usize; 3] = [8, 12, 14];

/// How many eggs do only what others do together. With none, a board has one solution.
fn nullity(draft: &Draft) -> usize {
    let mut with_lowest_cell: Vec<Mask> = vec![0; draft.shapes.len()];
    let mut nullity = 0;
    for egg in members(draft.eggs()) {
        let mut shape = draft.shapes[egg];
        while let Some(&earlier @ 1..) = with_lowest_cell.get(shape.trailing_zeros() as usize) {
            shape ^= earlier;
        }
        match with_lowest_cell.get_mut(shape.trailing_zeros() as usize) {
            Some(place) => *place = shape,
            None => nullity += 1,
        }
    }
    nullity
}

/// How many quarters of the board lack a red cell, and how many a stone.
fn empty_quarters(draft: &Draft) -> usize {
    let size = draft.size;
    let quarter = |cell: usize| {
        let at = size.point(Cell::new(cell));
        2 * (2 * at.column / size.width()) + 2 * at.row / size.height()
    };
    [draft.red(), draft.stones()].into_iter().map(|cells| 4 - count(mask_of(members(cells).map(quarter)))).sum()
}

/// Whether clues of one cell would find fewer touches if some white stone told nothing.
fn white_stone_matters(draft: &Draft, flippers: &[Mask], proof: &Proof) -> bool {
    members(draft.stones() & !draft.red() & proof.cells).any(|stone| {
        let mut others = flippers.to_vec();
        others[stone] = 0;
        Proof::of(&others, draft.touches, 1).found[0] < proof.found[0]
    })
}

/// Whether a player who always leaves the fewest reds can finish in par, which is to make only the draft's touches.
fn greed_can_win(draft: &Draft) -> bool {
    let eggs = draft.eggs();
    let mut seen = HashSet::new();
    let mut waiting = vec![(draft.touches, draft.red())];
    while let Some((left, red)) = waiting.pop() {
        if left == 0 {
            return true;
        }
        let reds_after = |egg: usize| count(red ^ draft.shapes[egg]);
        let fewest = members(eggs).map(reds_after).min();
        for touch in members(left).filter(|&touch| Some(reds_after(touch)) == fewest) {
            if seen.insert(left ^ 1 << touch) {
                waiting.push((left ^ 1 << touch, red ^ draft.shapes[touch]));
            }
        }
    }
    false
}
