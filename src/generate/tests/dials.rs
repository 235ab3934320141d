//! The levels of dials.

use strum::VariantArray;

use super::{generated, par, recipe};
use crate::formats;
use crate::generate::{GenerateError, Kind, Level};
use crate::puzzle::Part;
use crate::solver::{Budget, Solver};

#[test]
fn dials_have_the_par_of_their_level_and_every_dial_turns() {
    for (&level, pars) in Level::VARIANTS.iter().zip([3..=6, 6..=12, 15..=30, 12..=36]) {
        for seed in 0..6 {
            let puzzle = generated(Kind::Dials, level, "", seed);
            assert!(pars.contains(&par(&puzzle, Part::Toggles)), "{level} {seed}");
            assert!(puzzle.wiring().cells().all(|dial| !puzzle.wiring().buttons_of(dial).is_empty()));
            assert_eq!(crate::testing::puzzle(&formats::code(&puzzle)), puzzle);
        }
    }
}

#[test]
fn a_lock_jams_if_each_switch_is_pressed_all_at_once() {
    for seed in 0..4 {
        let lock = generated(Kind::Dials, Level::Hard, "", seed);
        let report = Solver::default().solve(&lock, Part::Toggles, Budget::unlimited()).unwrap();
        assert!(lock.first_part().first_jam(&report.outcome.solution().unwrap().presses.runs()).is_some());
    }
}

#[test]
fn the_size_is_dials_by_switches_up_to_a_limit() {
    for &level in Level::VARIANTS {
        let puzzle = generated(Kind::Dials, level, "4x3", 1);
        let dials = puzzle.layout().dials().unwrap();
        assert_eq!((dials.dials().len(), dials.switches().len()), (4, 3));
    }
    let too_large = recipe(Kind::Dials, Level::Hard, "8x8", 0).generate();
    assert_eq!(too_large, Err(GenerateError::TooManyDials { level: Level::Hard, most: 7 }));
}

#[test]
fn seeds_of_dials_are_pinned() {
    let text = |&level| formats::write(&generated(Kind::Dials, level, "", 7)).unwrap();
    insta::assert_snapshot!(Level::VARIANTS.iter().map(text).collect::<Vec<_>>().join("\n"));
}
