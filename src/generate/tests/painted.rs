//! The levels of hunts and knots.

use std::collections::BTreeSet;

use super::{GRADED_LEVELS, after, generated, greedy_play_can_finish, only_solution, par};
use crate::generate::{Kind, Level};
use crate::puzzle::{Button, Id, Mode, Part, Puzzle};

fn assert_painted(puzzle: &Puzzle) {
    let size = puzzle.layout().size().unwrap();
    let mut shapely = 0;
    for egg in size.cells() {
        let (at, rule) = (size.point(egg), puzzle.wiring().cells_of(egg.button()));
        let mut points = rule.iter().map(|&cell| size.point(cell));
        assert!(rule.len() > 1 && points.all(|to| at.column.abs_diff(to.column) + at.row.abs_diff(to.row) <= 1));
        shapely += usize::from(matches!(rule.len() - 1, 2 | 3));
    }
    assert!(2 * shapely > size.area());
}

#[test]
fn hunts_keep_the_promises_of_their_level() {
    for (level, pars) in GRADED_LEVELS.into_iter().zip([4..=6, 6..=9, 9..=13]) {
        for (seed, size) in (0..).zip(["", "", "", "", "", "", "5x5", "7x7", "5x12"]) {
            let puzzle = generated(Kind::Hunt, level, size, seed);
            let touches = only_solution(&puzzle);
            let red = puzzle.wrong();
            let shape = |touch| puzzle.wiring().cells_of(touch);
            let hidden = touches.iter().filter(|&&touch| after(&puzzle, red, touch).count() >= red.count()).count();
            let overlaps = |&one: &Button| {
                touches.iter().any(|&other| other != one && shape(one).iter().any(|cell| shape(other).contains(cell)))
            };
            assert_painted(&puzzle);
            assert!(puzzle.mode() == Mode::Hunt);
            assert!(!size.is_empty() || pars.contains(&touches.len()));
            assert_eq!(greedy_play_can_finish(&puzzle, touches.len()), level == Level::Easy, "{level} {seed}");
            if level == Level::Easy {
                assert!(hidden <= 1 && touches.iter().any(overlaps));
                continue;
            }
            let mut decoys = puzzle.wiring().buttons().filter(|egg| !touches.contains(egg));
            assert!(hidden >= if level == Level::Hard { 4 } else { 2 });
            assert!(touches.iter().all(overlaps) && touches.iter().any(|touch| !red.contains(touch.cell())));
            assert!(decoys.any(|egg| shape(egg).iter().all(|&cell| red.contains(cell))));
        }
    }
}

#[test]
fn the_par_of_a_hunt_grows_with_its_area() {
    for seed in 0..5 {
        assert!((6..=9).contains(&par(&generated(Kind::Hunt, Level::Wild, "", seed), Part::Toggles)));
    }
    for (level, pars) in [(Level::Easy, 24..=36), (Level::Hard, 54..=78), (Level::Wild, 36..=54)] {
        assert!(pars.contains(&par(&generated(Kind::Hunt, level, "30x20", 1), Part::Toggles)), "{level}");
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Pattern {
    Lone,
    Twins,
    Corner,
    Chain,
}

/// Every clue of a small board, found by trying all sets of up to three eggs.
fn clues(puzzle: &Puzzle, undecided: u64) -> BTreeSet<(Pattern, u64)> {
    let size = puzzle.layout().size().unwrap();
    let row = |egg| puzzle.wiring().buttons_of(egg).iter().map(|button| 1 << button.index()).sum::<u64>() & undecided;
    let eggs: Vec<_> = size.cells().map(|egg| (size.point(egg), row(egg))).filter(|&(_, row)| row != 0).collect();
    let mut sums = Vec::new();
    for (first, &(at, one)) in eggs.iter().enumerate() {
        sums.push((Pattern::Lone, one));
        for (second, &(to, other)) in eggs.iter().enumerate().skip(first + 1) {
            let in_line = at.row == to.row || at.column == to.column;
            sums.push((if in_line { Pattern::Twins } else { Pattern::Corner }, one ^ other));
            let has_tie = |third: &u64| [one, other, *third].iter().any(|row| row.count_ones() == 2);
            let thirds = eggs[second + 1..].iter().map(|&(_, row)| row).filter(has_tie);
            sums.extend(thirds.map(|third| (Pattern::Chain, one ^ other ^ third)));
        }
    }
    sums.into_iter().filter(|(_, sum)| sum.is_power_of_two()).collect()
}

/// The patterns of a game that always takes the simplest, and of those the first or the last.
fn patterns(puzzle: &Puzzle, backwards: bool) -> Vec<Pattern> {
    let mut undecided = (1 << puzzle.wiring().button_count()) - 1;
    let mut used = Vec::new();
    while undecided != 0 {
        let all = clues(puzzle, undecided);
        let &(simplest, first) = all.first().expect("knots need no guess");
        let last = all.iter().rfind(|clue| clue.0 == simplest).unwrap().1;
        undecided ^= if backwards { last } else { first };
        used.push(simplest);
    }
    used
}

#[test]
fn knots_keep_the_promises_of_their_level() {
    let levels = [(16, Pattern::Twins, 25), (25, Pattern::Corner, 30), (36, Pattern::Chain, 30)];
    for (level, (eggs, hardest, percent)) in GRADED_LEVELS.into_iter().zip(levels) {
        for seed in 0..4 {
            let puzzle = generated(Kind::Knots, level, "", seed);
            let touches = only_solution(&puzzle);
            assert_painted(&puzzle);
            assert!(puzzle.mode() == Mode::Knots && touches.len() == eggs / 2);
            for used in [patterns(&puzzle, false), patterns(&puzzle, true)] {
                let count = |pattern| used.iter().filter(|&&other| other == pattern).count();
                assert_eq!((used.len(), used.iter().max()), (eggs, Some(&hardest)));
                assert!(count(Pattern::Twins) > 0 && count(hardest) >= 2, "{level} {seed}: {used:?}");
                assert!((eggs - count(Pattern::Lone)) * 100 >= eggs * percent, "{level} {seed}: {used:?}");
            }
        }
    }
}

#[test]
fn knots_of_other_sizes_need_no_guess() {
    for (level, size) in GRADED_LEVELS.into_iter().zip(["9x5", "9x5", "4x4"]) {
        let puzzle = generated(Kind::Knots, level, size, 1);
        assert_eq!(patterns(&puzzle, false).len(), puzzle.wiring().button_count());
    }
}
