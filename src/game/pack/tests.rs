//! The journey's content. How a pack is read is tested with real folders, in `store`, and that every stage can be
//! won by `eggflip check`.

use std::collections::HashSet;

use super::*;
use crate::game::tests::red_after_clues;
use crate::puzzle::Mode;

fn stages_of(track: &str) -> impl Iterator<Item = StageRef> {
    journey().stages().filter(move |stage| stage.track().name == track)
}

#[test]
fn every_stage_is_a_titled_puzzle_of_its_own() {
    let mut games = HashSet::new();
    for stage in journey().stages() {
        assert!(stage.title.is_some() && games.insert(stage.game), "{stage:?}");
    }
}

#[test]
fn each_track_brings_its_ideas_in_order() {
    let ideas = |track| stages_of(track).filter_map(|stage| stage.teaches.clone()).collect::<Vec<_>>().join(", ");
    assert_eq!(
        ideas("Hunts"),
        "arms, par, gaps, hidden touches, who flips it? (`w`), false fits, islands, chains of gaps, eggs with no arms, red stones, \
         white stones; pencil (`x`), chains of stones, eggs as clues, pairs; pins (`c`), \
         corners, proof and eye together, clues of three"
    );
    assert_eq!(
        ideas("Knots"),
        "wires, leaving an egg (`x`), counts, and the sweep (`a`), twins that differ, twins that match; pins (`c`), diagonals, ties"
    );
    assert_eq!(
        ideas("Lights"),
        "crosses, the chase, the sweep (`a`) and the table (`v`), a picture as the goal, another rule"
    );
    assert_eq!(ideas("Colours"), "three colours, the chase on colours, six neighbours, any colour will do");
    assert_eq!(
        ideas("Machines"),
        "buttons, pairs of lights, counters, finished buttons, differences, the shortest way"
    );
    assert_eq!(
        ideas(LEVERS_TRACK),
        "levers (`b`), the table (`v`), adding rows, quiet patterns, impossible boards, the hundred eggs"
    );
    assert!(journey().stage_named(WARM_UP).is_some_and(|stage| stage.credit.is_some()));
}

#[test]
fn no_track_but_that_of_levers_changes_its_game_more_than_once() {
    for track in ["Hunts", "Knots", "Lights", "Colours", "Machines"] {
        let mut genres: Vec<&str> = stages_of(track).map(|stage| stage.genre.genre().name).collect();
        genres.dedup();
        assert!((1..=2).contains(&genres.len()), "{genres:?}");
    }
}

/// What each lesson of knots teaches is needed there for the first time.
#[test]
fn knots_need_larger_clues_just_from_the_lessons_that_bring_them() {
    let largest_clue =
        |stage: &StageRef| (1..=3).find(|&largest| red_after_clues(&stage.puzzle().unwrap(), largest) == 0);
    let needed: Vec<_> = stages_of("Knots").map(|stage| largest_clue(&stage).unwrap()).collect();
    assert_eq!(needed, [1, 1, 1, 2, 2, 2, 2, 2, 2, 3, 3, 3]);
    for stage in journey().stages().filter(|stage| stage.puzzle().unwrap().mode() == Mode::Knots) {
        assert!(largest_clue(&stage).is_some(), "{stage:?}");
    }
}

#[test]
fn words_are_short_and_pictures_have_the_size_of_their_boards() {
    for stage in journey().stages() {
        let steps = stage.lesson.iter().flat_map(|lesson| &lesson.steps);
        for text in steps.flat_map(|step| [Some(&step.say), step.oops.as_ref()]).chain([stage.tip.as_ref()]).flatten() {
            assert!(text.chars().count() <= 150, "{text}");
        }
        let size = stage.puzzle().unwrap().geometry().size();
        let fits = |picture: &Picture| (picture.width(), picture.height()) == (size.width(), size.height());
        assert!(stage.picture.as_ref().is_none_or(fits), "{stage:?}");
    }
    for chapter in journey().chapters.iter().filter(|chapter| !chapter.is_archive) {
        assert!(chapter.picture.is_some() && !chapter.ending.is_empty(), "{}", chapter.name);
    }
}

/// Stars are filed under a stage's fingerprint, and saved games under its key.
#[test]
fn every_released_stage_is_still_there() {
    let released = include_str!("../../../tests/fixtures/released-stages.txt");
    for line in released.lines() {
        let (game, key) = line.split_once(' ').unwrap();
        assert_eq!(journey().stage_named(key).map(|stage| stage.game.to_string()).as_deref(), Some(game), "{key}");
    }
    assert_eq!(released.lines().count(), 102);
}
