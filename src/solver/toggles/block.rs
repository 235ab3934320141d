//! Eliminates a wiring whole or, if that leaves too many dense unknowns, a few components at a time.

use std::sync::Arc;

use super::bits::Word;
use super::coset::NullSpace;
use super::peeling::{Peeling, Stop};
use super::system::System;
use crate::puzzle::{Cell, CellSet, Id, Wiring};
use crate::solver::Budget;
use crate::solver::components::Component;
use crate::solver::meter::Meter;

/// Small components share a block, up to about so many cells and buttons together.
const SHARED_BLOCK_SIZE: usize = 1024;

/// An eliminated wiring, or some components of one.
pub struct Block {
    system: System,
    /// Its buttons have the numbers that they have in the whole wiring.
    pub null: NullSpace,
    /// The cells that the system's numbers stand for, unless the block is the whole wiring.
    cells: Option<Vec<Cell>>,
}

impl Block {
    /// Blocks that make up `wiring` between them.
    pub fn all_of(wiring: &Arc<Wiring>, budget: Budget<'_>) -> Result<Vec<Self>, Stop> {
        let meter = Meter::new(budget);
        match Peeling::new(wiring, &Meter::new(budget)) {
            Ok(peeling) => Ok(vec![Self::new(Arc::clone(wiring), peeling, &meter)?]),
            Err(Stop::TooDense) => Self::by_components(wiring, SHARED_BLOCK_SIZE, &meter),
            Err(Stop::BudgetSpent) => Err(Stop::BudgetSpent),
        }
    }

    /// The blocks of a wiring that is too dense to be taken whole.
    pub fn by_components(whole: &Wiring, shared_size: usize, meter: &Meter<'_>) -> Result<Vec<Self>, Stop> {
        let components = Component::all_of(whole);
        if components.len() == 1 {
            return Err(Stop::TooDense);
        }
        // All are peeled first, so that a refusal does not wait for any elimination.
        let mut peeled = Vec::new();
        for group in grouped(components, shared_size) {
            let wiring = group.wiring(whole);
            let peeling = Peeling::new(&wiring, meter)?;
            peeled.push((group, wiring, peeling));
        }
        let mut blocks = Vec::new();
        for (group, wiring, peeling) in peeled {
            let mut block = Self::new(Arc::new(wiring), peeling, meter)?;
            for button in block.null.free.iter_mut().chain(&mut block.null.basic) {
                *button = group.buttons[button.index()];
            }
            block.cells = Some(group.cells);
            blocks.push(block);
        }
        Ok(blocks)
    }

    fn new(wiring: Arc<Wiring>, peeling: Peeling, meter: &Meter<'_>) -> Result<Self, Stop> {
        let system = System::new(wiring, peeling, meter)?;
        Ok(Self { null: system.null_space(meter)?, system, cells: None })
    }

    /// The basic buttons that flip exactly this block's `wrong` cells, as a row; or else a witness that none do.
    pub fn solve(&self, wrong: &CellSet) -> Result<Vec<Word>, CellSet> {
        let Some(cells) = &self.cells else { return self.system.solve(wrong) };
        let wrong_places = (0..cells.len()).filter(|&place| wrong.contains(cells[place]));
        let in_whole = |witness: CellSet| CellSet::of(wrong.capacity(), witness.iter().map(|cell| cells[cell.index()]));
        self.system.solve(&CellSet::of(cells.len(), wrong_places.map(Cell::new))).map_err(in_whole)
    }
}

/// Leaves each large component by itself, and joins the others into groups of at most `shared_size`.
fn grouped(components: Vec<Component>, shared_size: usize) -> Vec<Component> {
    let mut groups: Vec<Vec<Component>> = Vec::new();
    let mut last_size = 0;
    for component in components {
        let size = component.cells.len() + component.buttons.len();
        last_size += size;
        match groups.last_mut() {
            Some(last) if last_size <= shared_size => last.push(component),
            _ => {
                groups.push(vec![component]);
                last_size = size;
            }
        }
    }
    groups.iter().map(|group| Component::union(group)).collect()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use rand::RngExt;

    use super::super::Elimination;
    use super::super::tests::{at_random, random};
    use super::*;
    use crate::puzzle::{ButtonSet, MAX_CELLS};
    use crate::solver::Outcome;
    use crate::solver::Proof;
    use crate::testing::seeded;

    /// The fewest presses after replaying them, or `None` after checking the witness.
    fn verdict(elimination: &Elimination, wrong: &CellSet) -> Option<u64> {
        let wiring = &elimination.wiring;
        match elimination.fewest(wrong, Budget::unlimited()) {
            Outcome::Solved(solution) => {
                assert!(solution.is_proven() && wiring.flipped_by(&solution.presses.odd()) == *wrong);
                Some(solution.presses.total())
            }
            Outcome::Unsolvable(Proof::Parity(witness)) => {
                let is_even = |cells: &[Cell]| cells.iter().filter(|&&cell| witness.contains(cell)).count() % 2 == 0;
                assert!(wiring.buttons().all(|button| is_even(wiring.cells_of(button))));
                assert!(!is_even(&Vec::from_iter(wrong.iter())));
                None
            }
            other => panic!("{other:?}"),
        }
    }

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn blocks_agree_with_the_whole(groups in 2..5usize, buttons in 0..40usize, shared in 0..30usize, seed: u64) {
            // A cell's group is its number modulo `groups`.
            let random = &mut random(seed);
            let button = |_| {
                let group = random.random_range(0..groups);
                at_random(0..5, 2, random).into_iter().map(|place| Cell::new(place * groups + group)).collect::<Vec<_>>()
            };
            let wiring = Arc::new(Wiring::new(5 * groups, (0..buttons).map(button)).unwrap());
            let mut wrong = wiring.flipped_by(&ButtonSet::of(buttons, at_random(wiring.buttons(), 2, random)));
            if random.random() {
                wrong.flip(Cell::new(random.random_range(0..5 * groups)));
            }
            let whole = Elimination::new(&wiring, Budget::unlimited()).unwrap().unwrap();
            let blocks = Block::by_components(&wiring, shared, &Meter::new(Budget::unlimited())).unwrap();
            let split = Elimination { wiring, blocks };
            prop_assert_eq!((split.rank(), split.nullity()), (whole.rank(), whole.nullity()));
            prop_assert_eq!(verdict(&split, &wrong), verdict(&whole, &wrong));
        }
    }

    #[test]
    fn the_limit_on_dense_unknowns_is_for_each_component() {
        let pairs = (0..MAX_CELLS).map(|egg| [egg, egg ^ 1].map(Cell::new));
        let wiring = Arc::new(Wiring::new(MAX_CELLS, pairs).unwrap());
        let elimination = Elimination::new(&wiring, Budget::unlimited()).unwrap().unwrap();
        assert_eq!(elimination.nullity(), MAX_CELLS / 2);
        assert_eq!(verdict(&elimination, &CellSet::full(MAX_CELLS)), Some(MAX_CELLS as u64 / 2));
        assert_eq!(verdict(&elimination, &CellSet::of(MAX_CELLS, [Cell::new(50_000)])), None);
    }

    #[test]
    fn peeling_heeds_the_budget() {
        // Each button is a peel, so nothing but peeling could look at the budget.
        let staircase = (0..20_000).map(|button| (button..20_000.min(button + 100)).map(Cell::new));
        let wiring = Arc::new(Wiring::new(20_000, staircase).unwrap());
        assert!(matches!(Block::all_of(&wiring, Budget::within(std::time::Duration::ZERO)), Err(Stop::BudgetSpent)));
    }
}
