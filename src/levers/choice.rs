//! A short search for few levers: a greedy choice, tried again with a little noise.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::{Cascade, MOST_LEVERS};
use crate::puzzle::{Button, ButtonSet, Puzzle};
use crate::solver::Budget;

/// More tries find a lever or two fewer, but the result is a par that a person should be able to meet.
const MOST_TRIES: usize = 24;
/// A board with more links than this has one try, and a smaller one as many as come to this. So the result never depends
/// on the clock.
const LINKS_TRIED: usize = 40_000;
/// A follower or a pair scores this much, and noise adds up to so much.
const POINTS: usize = 4;
const NOISE: u32 = 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("This board needs more than {MOST_LEVERS} levers, and so large a table is of no use.")]
pub struct TooMany;

/// Whether even a full table of levers would leave every cell with several undecided buttons, and so gain no follower.
pub fn is_hopeless(puzzle: &Puzzle, decided: &ButtonSet) -> bool {
    let wiring = puzzle.wiring();
    let most_settled = MOST_LEVERS + decided.count();
    wiring.cells().filter(|&cell| !puzzle.is_hole(cell)).all(|cell| wiring.buttons_of(cell).len() > most_settled + 1)
}

/// Up to `most` levers, in order, that leave nothing undecided. It gives up if the budget is spent.
pub fn choose(puzzle: &Puzzle, decided: &ButtonSet, most: usize, budget: Budget<'_>) -> Result<Vec<Button>, TooMany> {
    if is_hopeless(puzzle, decided) {
        return Err(TooMany);
    }
    let mut start = Cascade::new(puzzle, decided);
    start.run();
    let tries = (LINKS_TRIED / puzzle.wiring().link_count().max(1)).clamp(1, MOST_TRIES);
    let mut noise = Xoshiro256PlusPlus::seed_from_u64(0);
    let found = (0..tries).filter_map(|_| greedily(start.clone(), most, &mut noise, budget));
    found.min_by_key(Vec::len).ok_or(TooMany)
}

fn greedily(mut cascade: Cascade<'_>, most: usize, noise: &mut impl Rng, budget: Budget<'_>) -> Option<Vec<Button>> {
    let mut levers = Vec::new();
    loop {
        let candidates = cascade.undecided().clone();
        let score = |&button: &Button| {
            let gain = cascade.try_out(button);
            POINTS * (gain.followers + gain.pairs) + (noise.next_u32() % NOISE) as usize
        };
        let Some(best) = candidates.iter().max_by_key(score) else { return Some(levers) };
        if levers.len() == most || budget.is_spent() {
            return None;
        }
        levers.push(best);
        cascade.put_off(best);
        cascade.run();
    }
}
