//! What the second release added to the promises of the first: recipes, library items and flags.
//!
//! If a change breaks a test here, or keeps it from compiling, the change is wrong. Only ever add to this file.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::str::FromStr;

use eggflip::formats::{self, Format, FormatError, NotAGoal, ReadOptions, Reading, TooLong, WrittenGoal};
use eggflip::generate::{GenerateError, Kind, Level, Recipe, UniformGoal};
use eggflip::puzzle::{
    Button, ButtonSet, Cell, CellSet, Colours, Goal, Id, Layout, MAX_LINKS, Mode, Part, Pattern, Presses, Puzzle,
    PuzzleError, Rule, Shape, Size, Stencil, Wiring,
};
use eggflip::solver::{Budget, Outcome, Report, SolveError, Solver};
use serde_json::json;
use strum::VariantArray;

use crate::promises::{digest, have};
use crate::support::eggflip;

const RECIPES: &str = include_str!("../fixtures/second-release-recipes.txt");

/// The flags of each recipe of the fixture, with no seed yet, and its digest.
fn released_recipes() -> Vec<(String, &'static str)> {
    let mut recipes = Vec::new();
    for line in RECIPES.lines().filter(|line| !line.starts_with('#')) {
        let (flags, digests) = line.split_once(": ").unwrap();
        for (size, digest) in digests.split(' ').map(|word| word.split_once('=').unwrap()) {
            recipes.push((if size == "-" { flags.into() } else { format!("{flags} --size {size}") }, digest));
        }
    }
    recipes
}

/// What `eggflip generate` prints, but through the library, which is quicker.
fn generated(flags: &str) -> Option<String> {
    let pairs = flags.split("--").filter_map(|flag| flag.trim().split_once(' '));
    let recipe = Recipe::from_pairs(pairs).unwrap();
    let names_its_rule = matches!(recipe.rule, Some(Pattern::Stencil(_) | Pattern::Rule(Rule::King)));
    let write = if names_its_rule { formats::write_any } else { formats::write };
    recipe.generate().ok().map(|puzzle| write(&puzzle).unwrap())
}

#[test]
fn every_released_recipe_gives_its_released_puzzle() {
    let recipes = released_recipes();
    assert_eq!(recipes.len(), 232);
    for (flags, expected) in recipes {
        assert_eq!(digest(|seed| generated(&format!("{flags} --seed {seed}"))), expected, "{flags}");
    }
}

#[test]
fn the_command_gives_the_same_puzzles_and_has_the_same_defaults() {
    for (flags, expected) in released_recipes() {
        let Some(flags) = flags.strip_suffix(" --level easy") else { continue };
        let flags = flags.replace("--kind lights", "").replace("--goal 1", "--goal on");
        let found = digest(|seed| {
            let run = eggflip(&format!("generate {flags} --seed {seed}"), "");
            (run.status != 2).then_some(run.out)
        });
        assert_eq!(found, expected, "{flags}");
    }
    let plain = generated("--kind lights --colours 3 --seed 7").unwrap();
    for goal in ["off", "0", "3"] {
        assert_eq!(eggflip(&format!("generate --colors 3 --goal {goal} --seed 7"), "").out, plain);
    }
}

const _TRAITS: fn() = || {
    have!([Clone + Debug + Eq + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static]:
        Colours, Goal, Mode, Pattern, Stencil, Shape, Reading, WrittenGoal, NotAGoal, UniformGoal);
    have!([Copy + Display]: Colours, Mode, Pattern, Stencil, UniformGoal);
    have!([Default]: Colours, Goal, Mode, Pattern, Reading, UniformGoal);
    have!([Hash]: Colours, Goal, Mode, Stencil, Shape, CellSet, ButtonSet);
    have!([Ord]: Colours);
    have!([Error]: NotAGoal);
    have!([FromStr<Err = PuzzleError>]: Colours, Pattern, Stencil);
    have!([Display + FromStr<Err = NotAGoal>]: WrittenGoal);
    have!([FromStr<Err = strum::ParseError> + for<'a> TryFrom<&'a str> + Into<&'static str> + VariantArray]: Mode);
};

#[test]
fn variants_keep_their_numbers_names_and_order() {
    let kinds = [Kind::Hunt, Kind::Knots].map(|kind| (kind as u8, kind.into()));
    assert_eq!(kinds, [(3, "hunt"), (4, "knots")]);
    let rules = [Rule::King, Rule::Hex].map(|rule| (rule as u8, rule.into()));
    assert_eq!(rules, [(6, "king"), (7, "hex")]);
    let modes = [Mode::Plain, Mode::Hunt, Mode::Knots].map(|mode| (mode as u8, mode.into()));
    assert_eq!(modes, [(0, "plain"), (1, "hunt"), (2, "knots")]);
    assert_eq!((SolveError::TooDenseForColours as u8, MAX_LINKS), (3, 1_usize << 28));
    assert_eq!((Goal::OFF, Goal::ON), (Goal::Colour(0), Goal::Colour(1)));
    assert_eq!((Goal::default(), Mode::default(), Colours::default()), (Goal::OFF, Mode::Plain, Colours::TWO));
    assert_eq!((Pattern::default(), UniformGoal::default()), (Pattern::Rule(Rule::Cross), UniformGoal::Colour(0)));
}

#[test]
fn colours_patterns_and_shapes() -> Result<(), PuzzleError> {
    const MOST: u8 = Colours::MOST.count();
    let three = Colours::new(3)?;
    assert_eq!((MOST, three.after(2, 5_u64), three.distance(2, 1)), (10, 1_u8, 2_u8));
    assert_eq!(("3".parse(), three.to_string()), (Ok(three), "3".into()));

    let stencil: Stencil = "010/111/010".parse()?;
    let [drawn, hex] = [Pattern::from(stencil), Pattern::from(Rule::Hex)];
    assert_eq!((drawn, drawn.rule(), hex.rule()), (Pattern::Stencil(stencil), None, Some(Rule::Hex)));
    assert_eq!((drawn.to_string(), "hex".parse()), ("010/111/010".into(), Ok(hex)));

    let size = Size::new(3, 3)?;
    let square = Shape::rectangle(size);
    assert_eq!((drawn.shape(size)?, drawn.wiring(&square)?), (square.clone(), Rule::Cross.wiring(size)?));
    let hexagon = Shape::hexagon(size)?;
    assert_eq!([hex.shape(size)?, Shape::honeycomb(vec![2, 3, 2])?], [hexagon.clone(), hexagon.clone()]);
    assert_eq!((hexagon.size(), hexagon.row_length(0), hexagon.indent(0)), (size, 2_usize, 1_usize));
    assert_eq!(hexagon.holes(), &CellSet::of(9, [2, 8].map(Cell::new)));
    assert!(hexagon.is_hex() && square.is_plain() && !square.with_holes(hexagon.holes())?.is_plain());
    Ok(())
}

#[test]
fn a_board_of_colours_is_built_and_solved() -> Result<(), Box<dyn Error>> {
    let [first, hole] = [0, 3].map(Cell::new);
    let shape = Shape::rectangle(Size::new(4, 1)?).with_holes(&CellSet::of(4, [hole]))?;
    let blank = Puzzle::lights(shape.clone(), Rule::Cross)?;
    assert_eq!(Puzzle::wired_lights(shape.clone(), Pattern::default().wiring(&shape)?)?, blank);
    assert_eq!(blank.clone().with_wiring(blank.wiring().clone())?, blank);
    assert_eq!((blank.shape(), blank.pattern()), (Some(shape), Some(Pattern::default())));
    assert!(blank.is_hole(hole) && !blank.is_classic());

    let three = Colours::new(3)?;
    let puzzle = blank.with_colours(three, vec![1, 1, 2, 0])?.with_goal(Goal::Same)?;
    assert_eq!((puzzle.colours(), puzzle.goal(), puzzle.goal_colour(first)), (three, &Goal::Same, None::<u8>));
    assert_eq!((puzzle.start(first), puzzle.starts()), (1_u8, vec![1_u8, 1, 2, 0]));
    assert_eq!(puzzle.steps_to_goal(2), vec![1_u8, 1, 0, 0]);
    let Report { outcome, goal, weights, .. } = Solver::default().solve(&puzzle, Part::Toggles, Budget::unlimited())?;
    let presses: &Presses = &outcome.solution().ok_or("no solution")?.presses;
    assert_eq!((presses[Button::new(0)], goal, weights), (1, Some(2_u8), None::<Vec<(Cell, u8)>>));
    assert_eq!((puzzle.colour_after(first, presses), puzzle.colours_after(presses)), (2_u8, vec![2_u8, 2, 2, 0]));

    let pair = Puzzle::lights(Shape::rectangle(Size::new(2, 1)?), Pattern::default())?;
    let stuck = pair.with_colours(three, vec![0, 0])?.with_goal(Goal::Picture([1_u8, 0].into()))?;
    let report = Solver::default().solve(&stuck, Part::Toggles, Budget::unlimited())?;
    assert_eq!(report.outcome, Outcome::Unsolvable { witness: None });
    assert_eq!(report.weights.ok_or("no weights")?.iter().map(|&(_, weight)| weight).sum::<u8>(), 3);
    Ok(())
}

#[test]
fn any_text_is_read_and_written() -> Result<(), Box<dyn Error>> {
    let mut options = ReadOptions::default();
    options.rule = Some(Rule::King);
    let mut reading = Reading::from(options);
    assert_eq!(reading.rule, Some(Pattern::Rule(Rule::King)));
    reading.format = Some(Format::Grid);
    reading.colours = Some(Colours::new(3)?);
    reading.goal = Some(WrittenGoal::Same);
    reading.hole = Some('_');
    reading.size = Some(Size::new(2, 2)?);
    let puzzle = formats::read_any("12_0", &reading)?.entries.remove(0).puzzle;
    let written: Result<String, TooLong> = formats::write_any(&puzzle);
    assert_eq!(written.as_deref(), Ok("colours: 3\ngoal: same\nrule: king\nhole: _\n12\n_0\n"));
    assert!(matches!(formats::read(&written?, &ReadOptions::default()), Err(FormatError { .. })));

    reading.lit = Some('O');
    let pairs: Vec<(String, String)> = reading.to_pairs();
    assert_eq!(joined(&pairs), "format=grid lit=O rule=king colours=3 goal=same hole=_ size=2x2");
    assert_eq!(Reading::from_pairs(pairs), Some(reading));
    let goals = [Ok(WrittenGoal::Colour(1_u8)), Ok(WrittenGoal::Picture(String::from("01/10"))), Err(NotAGoal)];
    assert_eq!(["on", "01/10", "up"].map(str::parse), goals);

    let eggs = formats::read("mode: hunt\nA0\nA0\n", &ReadOptions::default())?.entries.remove(0).puzzle;
    assert_eq!((eggs.mode(), eggs.with_mode(Mode::Knots).mode()), (Mode::Hunt, Mode::Knots));
    Ok(())
}

fn joined(pairs: &[(String, String)]) -> String {
    pairs.iter().map(|(key, value)| format!("{key}={value}")).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_recipe_has_a_stencil_colours_and_a_goal() -> Result<(), PuzzleError> {
    let stencil: Stencil = "111".parse()?;
    let mut recipe = Recipe::default();
    recipe.rule = Some(stencil.into());
    recipe.kind = Kind::Lights;
    recipe.colours = Colours::new(4)?;
    recipe.goal = UniformGoal::Same;
    assert_eq!(recipe.to_string(), "easy 5x5 lights, 111, 4 colours, goal same, seed 0");
    assert_eq!(joined(&recipe.to_pairs()), "kind=lights level=easy rule=111 colours=4 goal=same seed=0");
    assert_eq!((Goal::from(recipe.goal), UniformGoal::of(&Goal::ON)), (Goal::Same, Some(UniformGoal::Colour(1))));

    recipe.kind = Kind::Knots;
    assert_eq!(recipe.generate(), Err(GenerateError::ColoursWithoutLights));
    recipe = Recipe::default();
    recipe.kind = Kind::Knots;
    recipe.level = Level::Wild;
    assert_eq!(recipe.generate(), Err(GenerateError::NoWildLevel(Kind::Knots)));
    Ok(())
}

#[test]
fn errors_are_matched_and_built() -> Result<(), PuzzleError> {
    let size = Size::new(1, 2)?;
    let both = || Rule::Cross.wiring(size);
    let board = |layout| Puzzle::new(layout, both()?, CellSet::empty(2));
    assert_eq!(Colours::new(11), Err(PuzzleError::ColourCount));
    let no_such_colour = PuzzleError::NoSuchColour { colour: 2, colours: Colours::TWO };
    assert_eq!(board(Layout::Numbered)?.with_goal(Goal::Colour(2)), Err(no_such_colour));
    assert_eq!(board(Layout::Eggs(size))?.with_colours(Colours::MOST, vec![0, 0]), Err(PuzzleError::ColouredEggs));
    assert_eq!(board(Layout::Machine)?.with_goal(Goal::ON), Err(PuzzleError::ColouredMachine));
    assert_eq!("queen".parse::<Pattern>(), Err(PuzzleError::NotARule));
    assert_eq!("11".parse::<Stencil>(), Err(PuzzleError::NotAStencil));
    assert_eq!(Shape::honeycomb(vec![2, 2]), Err(PuzzleError::HexRows));
    assert_eq!(Shape::hexagon(size), Err(PuzzleError::HexagonSize(size)));
    assert_eq!(Rule::RowColumn.wiring(Size::new(65_536, 1)?), Err::<Wiring, _>(PuzzleError::TooManyLinks));
    let holed = Shape::rectangle(size).with_holes(&CellSet::of(2, [Cell::new(0)]))?;
    assert_eq!(Puzzle::wired_lights(holed, both()?), Err(PuzzleError::LinkedHole("A0".into())));
    Ok(())
}

/// The other fields and statuses are pinned in `explain.rs`, `kinds.rs`, `cases.rs` and `pasted.rs`.
#[test]
fn the_commands_keep_their_flags_fields_and_statuses() {
    let choice = json!({"puzzle": 1, "button": "A0", "presses": 1, "reason": "choice"});
    assert_eq!(eggflip("explain --json", "11").records()[0], choice);
    let clue =
        json!({"puzzle": 1, "goal": 2, "button": "C0", "presses": 0, "reason": "clue", "cells": {"A0": 2, "B0": 1}});
    assert_eq!(eggflip("explain --json --colours 3 --goal same", "112").records()[0], clue);
    let unsolvable = json!({"puzzle": 1, "status": "unsolvable", "weights": {"A0": 3, "B0": 1}});
    assert_eq!(eggflip("solve --json --colors 4", "2 1").records(), [unsolvable]);
    let dense = ("1".repeat(60) + "\n").repeat(60);
    eggflip("explain --rule row-column --time-limit 0", dense).ends(3, "No answer in time");

    for command in ["play", "solve", "explain", "check"] {
        let help = eggflip(&format!("{command} --help"), "");
        for flag in ["--format <", "--lit <", "--hole <", "--size <", "--rule <", "--colours <", "--goal <", "--part <"]
        {
            help.ends(0, flag);
        }
    }
    eggflip("generate --kind knots --level wild", "").ends(2, "no wild level");
    eggflip("play --daily --colours 3", "").ends(2, "cannot be used with");
}
