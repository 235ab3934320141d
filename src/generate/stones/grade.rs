//! How far a draft is from its level. `docs/levels.md` has the levels as a table.

use super::proof::Proof;
use super::{Cells, Draft, scaled};
use crate::generate::Level;
use crate::generate::greed::greed_can_win;
use crate::generate::mask::Mask;
use crate::puzzle::{Cell, Id};
use crate::reason::LARGEST_CLUE;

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
    let flippers = |cell| draft.sketch.flippers(cell);
    let unflipped = (0..draft.area()).filter(|&cell| flippers(cell).is_empty()).count();
    // One arm makes a poor shape to look for.
    let shapeless = draft.touches.members().filter(|&touch| draft.shape(touch).count() < 3).count();
    let faults = unflipped + shapeless + nullity(draft) + empty_quarters(draft);
    if faults > 0 {
        return Some(Shortfall::Soundness(faults));
    }
    let proof = Proof::of(draft, level.largest_clue().unwrap_or(LARGEST_CLUE), 0);
    let faults = faults_of_proof(draft, &proof, level);
    if faults > 0 {
        return Some(Shortfall::Proof(faults));
    }
    let red = draft.red();
    let stones = draft.stones();
    let touches: Vec<usize> = draft.touches.members().collect();
    let opens_at_stone = (stones & red).members().any(|stone| flippers(stone).is_single());
    // Clues of one cell find fewer touches if this stone tells nothing.
    let matters = |stone| Proof::of(draft, 1, Cells::only(stone)).found[0] < proof.found[0];
    let demands = [
        opens_at_stone,
        (stones & red).count() >= 2,
        2 * (stones & proof.cells).count() >= stones.count(),
        (stones & !red & proof.cells).members().any(matters),
        !greed_can_win(draft.sketch.shapes(), &touches, red, |cells| cells.count()),
    ];
    let unmet = demands.into_iter().filter(|is_met| !is_met).count();
    (unmet > 0).then_some(Shortfall::Interest(unmet))
}

fn faults_of_proof(draft: &Draft, proof: &Proof, level: Level) -> usize {
    let par = draft.touches.count();
    let [by_one, by_two, by_three] = proof.found;
    let [_, pairs, triples] = proof.clues;
    let at_least = |value: usize, least: usize| least.saturating_sub(value);
    let at_most = |value: usize, most: usize| value.saturating_sub(most);
    let scaled = |amount| scaled(amount, draft.sketch.size());
    let of_level = match level {
        Level::Easy => at_least(proof.rounds, 4),
        Level::Medium => at_most(by_one, (par - 1) / 2) + at_least(pairs, 2) + at_most(pairs, scaled(4)),
        Level::Hard | Level::Wild => {
            let by_clues = at_most(by_one, (par - 1) / 2) + at_least(by_two, par / 2) + at_most(by_two, par - 3);
            by_clues + at_least(pairs, 2) + at_most(pairs, scaled(6)) + at_most(triples, scaled(2))
        }
    };
    // The chain must outlive the opening, and must not be mostly eggs to pencil out.
    let liveliness = at_most(proof.opening.count(), scaled(2)) + at_least(by_one, 2) + at_least(proof.rounds, 3);
    let most_pencilled = match level {
        Level::Easy => 8,
        Level::Medium => 12,
        Level::Hard | Level::Wild => 14,
    };
    let drudgery = at_most(proof.clues.iter().sum(), par + scaled(most_pencilled));
    // A touch that is not proven counts for more than the clues that proving it may add.
    4 * at_least(by_three, par) + of_level + liveliness + drudgery
}

/// How many eggs do only what others do together. With none, a board has one solution.
fn nullity(draft: &Draft) -> usize {
    let mut with_lowest_cell: Vec<Cells> = vec![0; draft.area()];
    let mut nullity = 0;
    for egg in draft.sketch.eggs().members() {
        let mut shape = draft.shape(egg);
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
    let size = draft.sketch.size();
    let quarter = |cell: usize| {
        let at = size.point(Cell::new(cell));
        2 * (2 * at.column / size.width()) + 2 * at.row / size.height()
    };
    [draft.red(), draft.stones()].into_iter().map(|cells| 4 - Cells::of(cells.members().map(quarter)).count()).sum()
}
