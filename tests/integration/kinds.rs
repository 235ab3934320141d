//! Colours, goals and shapes: as text, on the command line and from the generator.

use eggflip::formats::{self, ReadOptions, Reading};
use eggflip::generate::{Kind, Level, Recipe, UniformGoal};
use eggflip::puzzle::{Cell, CellSet, Colours, Goal, Id, Layout, Mode, Part, Pattern, Puzzle, Shape, Size, Wiring};
use eggflip::solver::{Budget, Solver};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::json;

use crate::support::{eggflip, puzzles};

prop_compose! {
    fn any_puzzle()(
        layout in 0..6,
        (width, height) in (1..8usize, 1..8usize),
        pattern in "cross|torus|knight|row-column|king|hex|hex|1[01]{2}|[01]{3}/[01]1[01]/[01]{3}",
        colours in prop_oneof![Just(2), 2..=10u8],
        start in prop::collection::vec(any::<u8>(), 49),
        picture in prop::collection::vec(any::<u8>(), 49),
        goal in 0..5,
        holes in prop::collection::vec(0..49usize, 0..4),
        new_links in prop::collection::vec((0..49usize, 0..49usize), 0..3),
    ) -> Option<Puzzle> {
        let pattern: Pattern = pattern.parse().unwrap();
        let size = Size::new(width, height).unwrap();
        let area = size.area();
        let holes = CellSet::of(area, holes.into_iter().filter(|&hole| hole < area).map(Cell::new));
        let eggs = |layout| Puzzle::new(layout, Pattern::default().wiring(&Shape::rectangle(size)).unwrap(), CellSet::empty(area));
        let (blank, colours) = match layout {
            0 => (eggs(Layout::Eggs(size)).map(|eggs| eggs.with_mode(Mode::Hunt)), 2),
            1 => (eggs(Layout::Numbered), colours),
            _ => (pattern.shape(size).and_then(|shape| Puzzle::lights(shape.with_holes(&holes)?, pattern)), colours),
        };
        let in_range = |numbers: &[u8]| numbers[..area].iter().map(|number| number % colours).collect::<Vec<_>>();
        let goal = match goal {
            0 => Goal::Same,
            1 => Goal::Picture(in_range(&picture).into()),
            2 => Goal::Colour(picture[0] % colours),
            _ => Goal::OFF,
        };
        blank.ok().map(|blank| {
            let is_cell = |place: usize| place < area && !blank.is_hole(Cell::new(place));
            let added = |button: usize| new_links.iter().filter(move |&&(from, to)| from == button && is_cell(from) && is_cell(to));
            let rules = blank.wiring().buttons().map(|button| {
                blank.wiring().cells_of(button).iter().copied().chain(added(button.index()).map(|&(_, to)| Cell::new(to)))
            });
            let rewired = blank.clone().with_wiring(Wiring::new(area, rules).unwrap()).unwrap();
            rewired.with_colours(Colours::new(colours).unwrap(), in_range(&start)).unwrap().with_goal(goal).unwrap()
        })
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 4000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_puzzle_survives_a_share_code(puzzle in any_puzzle().prop_filter_map("no cells", |puzzle| puzzle), title in "|A0 B0|\\PC{1,20}") {
        let puzzle = puzzle.with_title(&title);
        prop_assert_eq!(puzzles(&formats::code(&puzzle)), Ok(vec![puzzle]));
    }

    #[test]
    fn any_puzzle_survives_a_write_and_a_read(puzzle in any_puzzle().prop_filter_map("no cells", |puzzle| puzzle), title in "|Sunday puzzle") {
        let puzzle = puzzle.with_title(&title);
        let text = formats::write_any(&puzzle).unwrap();
        let read = formats::read_any(&text, &Reading::default()).map(|document| document.entries);
        prop_assert!(matches!(read.as_deref(), Ok([entry]) if entry.puzzle == puzzle), "{}{:?}", text, read);
        prop_assert_eq!(formats::read(&text, &ReadOptions::default()).is_ok(), puzzle.is_classic());
    }
}

#[test]
fn an_answer_has_the_shape_of_its_input() {
    assert_eq!(eggflip("solve --colours 3", "1 1 0\n1 0 0").out, "2 0 0\n0 0 0\n");
    assert_eq!(eggflip("solve --hole -", "-1-\n111\n-1-").out, "-0-\n010\n-0-\n");
    assert_eq!(eggflip("solve --hole space", " #\n###\n #.").out, " 0\n010\n 00\n");
    assert_eq!(eggflip("solve --rule hex --colours 6", "55\n555\n55").out, " 0 0\n0 1 0\n 0 0\n");
    assert_eq!(eggflip("solve --colours 4", "1 1 0\n0: 1\n1: 2\n2: 2").out, "3 0 0\n");
}

#[test]
fn json_has_counts_the_colour_chosen_and_weights() {
    let solved = json!({
        "puzzle": 1, "status": "solved", "presses": 1, "proven": true, "lower_bound": 1, "moves": {"A0": 1}, "goal": 2
    });
    assert_eq!(eggflip("solve --json --colours 3 --goal same", "112").records(), [solved]);
    let run = eggflip("solve --json --colours 4", "2 1");
    let record = &run.ends(1, "modulo 4").records()[0];
    assert_eq!((record["weights"]["A0"].as_u64().unwrap() + record["weights"]["B0"].as_u64().unwrap()) % 4, 0);
    assert!(record.get("witness").is_none() && record.get("nullity").is_none());
    assert_eq!(eggflip("solve --json --hole _", "1_1").records()[0]["nullity"], 0);
}

#[test]
fn check_reads_counts_or_names_and_refuses_a_press_on_a_hole() {
    let pillars = "--colours 4 --goal same kinds/pillars.txt";
    let moves = eggflip(&format!("solve --json {pillars}"), "").records()[0]["moves"].clone();
    let repeated =
        |(name, count): (&String, &serde_json::Value)| format!("{name} ").repeat(count.as_u64().unwrap() as usize);
    let names: String = moves.as_object().unwrap().iter().map(repeated).collect();
    eggflip(&format!("check {pillars}"), names).ends(0, "5 touches. That is the fewest");
    eggflip(&format!("check {pillars}"), "0 0 0 0 0").ends(1, "after 0 touches");
    eggflip("check --hole _ kinds/holes.txt", "A0").ends(2, "\"A0\" is nothing to press");
    eggflip("check --hole _ kinds/holes.txt", "10000\n00000\n00000\n00000").ends(2, "\"A3\" is nothing to press");
}

#[test]
fn generated_lights_of_any_kind_are_solvable_and_graded() {
    for (pattern, colours, goal) in [
        ("cross", 3, UniformGoal::Colour(0)),
        ("hex", 6, UniformGoal::Colour(1)),
        ("king", 4, UniformGoal::Same),
        ("hex", 2, UniformGoal::Same),
        ("010/101/010", 2, UniformGoal::Colour(1)),
    ] {
        let mut recipe = Recipe::default();
        recipe.rule = pattern.parse().ok();
        recipe.kind = Kind::Lights;
        recipe.size = Size::new(4, 5).ok();
        recipe.colours = Colours::new(colours).unwrap();
        recipe.goal = goal;
        let pars = [Level::Easy, Level::Medium, Level::Hard].map(|level| {
            recipe.level = level;
            assert_eq!(Recipe::from_pairs(recipe.to_pairs()), Some(recipe));
            let puzzle = recipe.generate().unwrap();
            assert_eq!((puzzle.pattern(), puzzle.goal()), (recipe.rule, &goal.into()));
            let outcome = Solver::default().solve(&puzzle, Part::Toggles, Budget::unlimited()).unwrap().outcome;
            outcome.solution().unwrap().presses.total()
        });
        assert!(0 < pars[0] && pars[0] < pars[1] && pars[1] < pars[2], "{recipe}: {pars:?}");
    }
}

#[test]
fn a_generated_board_says_how_it_is_read() {
    let text = eggflip("generate --colors 3 --rule king --goal same --size 4x4 --seed 1", "").out;
    assert!(text.starts_with("colours: 3\ngoal: same\nrule: king\n"), "{text}");
    eggflip("solve --json", text).ends(0, "\"goal\":");
    eggflip("generate --kind eggs --colours 3", "").ends(2, "for lights only");
    eggflip("generate --goal kinds/plus.txt", "").ends(2, "the goal of a new puzzle");
    eggflip("solve --goal of kinds/small.txt", "").ends(2, "a goal is off, on");
}
