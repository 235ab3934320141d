//! The levels of stones.

use super::{GRADED_LEVELS, generated, greedy_play_can_finish, only_solution};
use crate::formats;
use crate::generate::{Kind, Level};
use crate::puzzle::{Cell, Id, Puzzle};

/// The touches that each round of clues finds, from the colours alone. Every set of up to `largest` cells is tried.
fn rounds(puzzle: &Puzzle, largest: usize, ignored: Option<Cell>) -> Vec<usize> {
    let wiring = puzzle.wiring();
    let flippers = |cell| wiring.buttons_of(cell).iter().map(|egg| 1u128 << egg.index()).sum::<u128>();
    // The eggs that flip an odd number of some cells, whether an odd number of those are red, and how many they are.
    let mut sums = vec![(0, false, 0)];
    for cell in wiring.cells().filter(|&cell| Some(cell) != ignored) {
        let row = flippers(cell);
        let is_red = puzzle.wrong().contains(cell);
        let shorter = sums.iter().filter(|&&(_, _, size)| size < largest);
        let longer: Vec<_> = shorter.map(|&(eggs, is_odd, size)| (eggs ^ row, is_odd != is_red, size + 1)).collect();
        sums.extend(longer);
    }
    let mut decided = 0;
    let mut touched = 0u128;
    let mut rounds = Vec::new();
    loop {
        let (decided_before, touched_before) = (decided, touched);
        for &(eggs, is_odd, _) in sums.iter().filter(|(eggs, ..)| (eggs & !decided_before).is_power_of_two()) {
            decided |= eggs;
            if is_odd != ((eggs & touched_before).count_ones() % 2 == 1) {
                touched |= eggs & !decided_before;
            }
        }
        if decided == decided_before {
            return rounds;
        }
        rounds.push((touched ^ touched_before).count_ones() as usize);
    }
}

fn found(puzzle: &Puzzle, largest: usize, ignored: Option<Cell>) -> usize {
    rounds(puzzle, largest, ignored).iter().sum()
}

#[test]
fn stones_keep_the_promises_of_their_level() {
    for (level, (stone_count, pars)) in GRADED_LEVELS.into_iter().zip([(14, 5..=7), (10, 8..=10), (7, 11..=13)]) {
        for (seed, size) in (0..).zip(["", "", "", "", "5x5", "6x8"]) {
            let puzzle = generated(Kind::Stones, level, size, seed);
            let stones = puzzle.stones();
            let flippers = |stone| puzzle.wiring().buttons_of(stone).len();
            let par = only_solution(&puzzle).len();
            let [by_one, by_two, by_three] = [1, 2, 3].map(|largest| found(&puzzle, largest, None));
            let case = format!("{level} {size} {seed}: {by_one}, {by_two} and {by_three} of {par}");
            assert!(!size.is_empty() || (stones.count() == stone_count && pars.contains(&par)), "{case}");
            assert!(stones.iter().all(|stone| flippers(stone) > 0), "{case}");
            assert!(!greedy_play_can_finish(&puzzle, par), "{case}");
            let fits = match level {
                Level::Easy => by_one == par,
                Level::Medium => 2 * by_one < par && by_two == par,
                _ => 2 * by_one < par && by_two < par && by_three == par,
            };
            assert!(fits && by_one >= 2, "{case}");

            let (red, white): (Vec<Cell>, Vec<Cell>) = stones.iter().partition(|&stone| puzzle.wrong().contains(stone));
            assert!(red.into_iter().any(|stone| flippers(stone) == 1), "{case}");
            assert!(white.into_iter().any(|stone| found(&puzzle, 1, Some(stone)) < by_one), "{case}");
            let rounds = rounds(&puzzle, 1, None);
            assert!(rounds[0] <= 2 && rounds[2..].iter().any(|&touches| touches > 0), "{case}");
        }
    }
}

/// Small and thin patches are the hardest to fit a level into, and the largest fills most of a word.
#[test]
fn the_extreme_sizes_have_stones_with_one_solution() {
    for level in GRADED_LEVELS {
        for size in ["5x6", "5x7", "6x6", "5x10", "10x10", "11x5"] {
            assert!(only_solution(&generated(Kind::Stones, level, size, 1)).len() >= 3, "{level} {size}");
        }
    }
}

/// People share seeds, so a seed must give the same puzzle in every release and on every platform.
#[test]
fn seeds_of_stones_are_pinned() {
    let digest = |text: String| text.bytes().fold(0u64, |hash, byte| hash.wrapping_mul(1_000_003) ^ u64::from(byte));
    let mut pinned = String::new();
    for level in GRADED_LEVELS {
        for (size, seed) in [("7x7", 0), ("7x7", 1), ("7x7", u64::MAX), ("5x6", 2), ("12x9", 3)] {
            let text = formats::write(&generated(Kind::Stones, level, size, seed)).unwrap();
            pinned += &format!("{level} {size} {seed}: {:016x}\n", digest(text));
        }
    }
    insta::assert_snapshot!(pinned);
}
