use std::collections::HashSet;

use super::classics::CLASSICS;
use super::picture::DYES;
use super::*;
use crate::game::GameId;
use crate::game::tests::{Table, assert_graded, red_after_clues};
use crate::genre::Genre;
use crate::puzzle::{Layout, Mode};
use crate::solver::{Budget, Solver};

/// The stages before the classics.
fn main_line() -> impl Iterator<Item = &'static Stage> {
    std::iter::successors(StageId::all().next(), |id| id.next()).map(StageId::stage)
}

#[test]
fn every_stage_is_a_puzzle_of_its_own_with_a_proven_par() {
    let mut keys = HashSet::new();
    let mut games = HashSet::new();
    for stage in StageId::all().map(StageId::stage) {
        let puzzle = stage.puzzle().unwrap();
        assert!(puzzle.title().is_some() && stage.tip.len() <= 150, "{}", stage.key);
        assert!(keys.insert(stage.key) && games.insert(GameId::of(&puzzle, stage.part)), "{}", stage.key);
        let table = Table::new(puzzle, stage.part);
        assert!(table.advisor.best().is_some_and(|par| par.is_proven() && par.presses.total() > 0), "{}", stage.key);
    }
}

#[test]
fn sixty_stages_take_the_genres_in_turn() {
    let genres: Vec<&str> = main_line().map(|stage| Genre::of(&stage.puzzle().unwrap(), stage.part).name).collect();
    assert_eq!(genres.len(), 60);
    assert!(genres.chunk_by(|one, next| one == next).all(|run| run.len() <= 3), "{genres:?}");
    assert_eq!(genres.iter().collect::<HashSet<_>>().len(), 6);
}

#[test]
fn knots_need_no_guess_and_the_third_stage_has_no_shape_that_simply_fits() {
    for (place, puzzle) in main_line().map(|stage| stage.puzzle().unwrap()).enumerate() {
        if puzzle.mode() == Mode::Knots {
            assert_eq!(red_after_clues(&puzzle, 3), 0, "{:?}", puzzle.title());
        }
        let fits = |egg| puzzle.wiring().cells_of(egg).iter().all(|&cell| puzzle.wrong().contains(cell));
        assert!(place != 2 || !puzzle.wiring().buttons().any(fits));
    }
}

#[test]
fn a_picture_has_the_size_of_its_board() {
    for stage in main_line() {
        let Some(Picture(picture)) = stage.picture else { continue };
        let size = stage.puzzle().unwrap().geometry().size();
        assert_eq!(
            picture.lines().map(str::len).collect::<Vec<_>>(),
            vec![size.width(); size.height()],
            "{}",
            stage.key
        );
        assert!(
            picture.lines().flat_map(str::chars).all(|letter| letter == '.' || DYES.contains(letter)),
            "{}",
            stage.key
        );
    }
}

/// Stars are filed under these.
#[test]
fn the_classics_keep_their_fingerprints() {
    let line = |stage: &Stage| format!("{} {}\n", GameId::of(&stage.puzzle().unwrap(), stage.part), stage.key);
    insta::assert_snapshot!(CLASSICS.stages.iter().map(line).collect::<String>());
}

#[test]
fn every_classic_is_of_its_level() {
    for stage in CLASSICS.stages {
        let puzzle = stage.puzzle().unwrap();
        let par = Table::new(puzzle.clone(), stage.part).advisor.fewest().expect(stage.key) as usize;
        let (cells, buttons) = (puzzle.wiring().cell_count(), puzzle.wiring().button_count());
        let grade = stage.level as usize;
        match puzzle.layout() {
            Layout::Eggs(_) | Layout::Numbered => assert_graded(puzzle, grade + 1),
            Layout::Lights(_) => {
                let nullity =
                    Solver::default().solve(&puzzle, Part::Toggles, Budget::unlimited()).unwrap().nullity.unwrap();
                let bounds = [12, 24, 36, 46].map(|percent| ((cells - nullity) * percent).div_ceil(100));
                let top = bounds[grade + 1] - usize::from(stage.level != Level::Hard);
                assert!((bounds[grade]..=top).contains(&par), "{} has par {par} against {bounds:?}", stage.key);
            }
            Layout::Machine => {
                assert_eq!((cells, buttons), [(4, 4), (5, 6), (7, 9)][grade], "{}", stage.key);
                let counter_par = Table::new(puzzle, Part::Counters).advisor.fewest().unwrap();
                assert!(
                    [6..=12, 15..=30, 40..=80][grade].contains(&counter_par),
                    "{} has par {counter_par}",
                    stage.key
                );
            }
        }
    }
}
