//! What version 0.1.0 promised: the puzzle of each seed, and the library as an outside program uses it.
//!
//! If a change breaks a test here, or keeps it from compiling, the change is wrong. Only ever add to this file.

use std::collections::BTreeSet;
use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::process::ExitCode;
use std::str::FromStr;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use eggflip::formats::{self, Document, Entry, Format, FormatError, MAX_BYTES, ReadOptions, TooLong};
use eggflip::generate::{GenerateError, Kind, Level, Recipe};
use eggflip::puzzle::{
    Button, ButtonSet, Cell, CellSet, Id, Layout, MAX_CELLS, MAX_COUNTER, Part, Point, Presses, Puzzle, PuzzleError,
    Rule, Set, Size, Wiring,
};
use eggflip::solver::{Budget, Elimination, Outcome, Report, Solution, SolveError, Solver};
use strum::VariantArray;

use crate::support::eggflip;

const RELEASED_RECIPES: &str = include_str!("../fixtures/released-recipes.txt");
const SEEDS: [u64; 5] = [0, 1, 7, 2025, u64::MAX];

/// The FNV-1a hash, which unlike std's will never change, of the text that each seed gives.
pub fn digest(generate: impl Fn(u64) -> Option<String>) -> String {
    let text: String = SEEDS.into_iter().map(|seed| generate(seed).unwrap_or("refused".into())).collect();
    let hash = text.bytes().fold(0x811c_9dc5_u32, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193));
    format!("{hash:08x}")
}

/// Each recipe of the fixture, with no seed yet, and its digest.
fn released_recipes() -> Vec<(Recipe, &'static str)> {
    let mut recipes = Vec::new();
    for line in RELEASED_RECIPES.lines().filter(|line| !line.starts_with('#')) {
        let words: Vec<&str> = line.split(' ').collect();
        let mut recipe = Recipe::default();
        recipe.kind = words[0].parse().unwrap();
        recipe.rule = (words[1] != "-").then(|| words[1].parse().unwrap());
        recipe.level = words[2].parse().unwrap();
        for (size, digest) in words[3..].iter().map(|word| word.split_once('=').unwrap()) {
            recipe.size = (size != "-").then(|| size.parse().unwrap());
            recipes.push((recipe, digest));
        }
    }
    recipes
}

#[test]
fn every_released_recipe_gives_its_released_puzzle() {
    let recipes = released_recipes();
    assert_eq!(recipes.len(), 448);
    for (recipe, expected) in recipes {
        let found = digest(|seed| {
            let mut seeded = recipe;
            seeded.seed = seed;
            seeded.generate().ok().map(|puzzle| formats::write(&puzzle).unwrap())
        });
        assert_eq!(found, expected, "{recipe:?}");
    }
}

#[test]
fn the_command_gives_the_same_puzzles_and_has_the_same_defaults() {
    let is_usual = |recipe: &Recipe| recipe.size.is_none() && recipe.level == Level::Easy;
    for (recipe, expected) in released_recipes().into_iter().filter(|(recipe, _)| is_usual(recipe)) {
        let flags = match (recipe.kind, recipe.rule) {
            (Kind::Eggs, None) => String::new(),
            (Kind::Lights, Some(rule)) => format!("--rule {rule}"),
            (kind, None) => format!("--kind {kind}"),
            (kind, Some(rule)) => format!("--kind {kind} --rule {rule}"),
        };
        let found = digest(|seed| {
            let run = eggflip(&format!("generate {flags} --seed {seed}"), "");
            (run.status != 2).then_some(run.out)
        });
        assert_eq!(found, expected, "{flags}");
    }
}

/// Compiles only if each of the types has all the traits.
macro_rules! have {
    ([$($bound:tt)+]: $($type:ty),+) => {{
        fn has<T: $($bound)+>() {}
        $(has::<$type>();)+
    }};
}
pub(crate) use have;

const _TRAITS: fn() = || {
    have!([Copy + Debug + Eq + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static]:
        Size, Point, Cell, Button, Layout, Part, Rule, Format, ReadOptions, Kind, Level, Recipe);
    have!([Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static]:
        Puzzle, Presses, CellSet, ButtonSet, Wiring, Entry, Document, Report, Solution, Outcome);
    have!([Eq]: Puzzle, Presses, Set<Cell>, Set<Button>, Wiring, Entry, Report, Solution, Outcome);
    have!([Error + Clone + Eq + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static]:
        PuzzleError, FormatError, TooLong, SolveError, GenerateError);
    have!([Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static]: Solver, Elimination);
    have!([Copy + Send + Sync + Unpin]: Budget<'_>);
    have!([Default]: Point, Cell, Button, Part, Rule, ReadOptions, Kind, Level, Recipe, Solver, Budget<'_>);
    have!([Hash]: Size, Cell, Button, Layout, Part);
    have!([Ord]: Cell, Button, Part, Level);
    have!([Id]: Cell, Button);
    have!([Display]: Size, Point, Recipe);
    have!([FromStr<Err = PuzzleError>]: Size);
    have!([Display + FromStr<Err = strum::ParseError> + for<'a> TryFrom<&'a str> + Into<&'static str> + VariantArray]:
        Rule, Format, Kind, Level);
    have!([From<PuzzleError> + From<SolveError>]: GenerateError);
};

const _RUN: fn() -> ExitCode = eggflip::run;

#[test]
fn variants_keep_their_numbers_names_and_order() {
    macro_rules! are_in_order {
        ($($variant:expr),+ => $names:expr) => {
            for (place, (number, name)) in [$(($variant as usize, <&str>::from($variant))),+].into_iter().enumerate() {
                assert_eq!((number, name), (place, $names[place]));
            }
            $(assert_eq!($variant.to_string().parse(), Ok($variant));)+
        };
    }
    are_in_order!(Kind::Eggs, Kind::Lights, Kind::Factory => ["eggs", "lights", "factory"]);
    are_in_order!(Level::Easy, Level::Medium, Level::Hard, Level::Wild => ["easy", "medium", "hard", "wild"]);
    are_in_order!(Rule::Cross, Rule::Torus, Rule::Diagonal, Rule::Knight, Rule::RowColumn, Rule::Merlin
        => ["cross", "torus", "diagonal", "knight", "row-column", "merlin"]);
    are_in_order!(Format::Eggs, Format::Numbered, Format::Poj, Format::Grid, Format::Flip, Format::Factory
        => ["eggs", "numbered", "poj", "grid", "flip", "factory"]);
    assert_eq!([Part::Toggles as u8, Part::Counters as u8], [0, 1]);
    let refusals = [SolveError::TooDense as u8, SolveError::MachineTooLarge as u8, SolveError::NoCounters as u8];
    assert_eq!(refusals, [0, 1, 2]);
    for part in [Part::default(), Part::Counters] {
        let number: u8 = match part {
            Part::Toggles => 1,
            Part::Counters => 2,
        };
        assert_eq!((part.number(), Part::numbered(number)), (number, Some(part)));
    }
    assert_eq!((MAX_CELLS, MAX_COUNTER, MAX_BYTES), (65_536_usize, 10_u64.pow(15), 64_usize << 20));
}

#[test]
fn sizes_points_and_names() -> Result<(), PuzzleError> {
    let size = Size::new(3, 2)?;
    assert_eq!((size.width(), size.height(), size.area()), (3_usize, 2_usize, 6_usize));
    assert_eq!(("3x2".parse(), size.to_string()), (Ok(size), "3x2".into()));
    assert!(size.cells().clone().map(Cell::index).eq(0..6));
    assert!(size.reading_order().clone().map(Cell::index).eq([3, 4, 5, 0, 1, 2]));

    let point = Point { column: 2, row: 1 };
    let Point { column, row } = size.point(Cell::new(5));
    assert_eq!((column, row), (2_usize, 1_usize));
    assert_eq!((size.cell(point), size.cell(Point { column: 3, row: 0 })), (Some(Cell::new(5)), None));
    assert_eq!((Point::named("C1"), point.to_string()), (Some(point), "C1".into()));
    assert_eq!((Cell::new(5).button(), Button::new(5).cell()), (Button::new(5), Cell::new(5)));

    let layouts = [Layout::Eggs(size), Layout::Numbered, Layout::Lights(size), Layout::Machine];
    assert_eq!(layouts.map(Layout::size), [Some(size), None, Some(size), None]);
    assert_eq!(layouts.map(Layout::has_eggs), [true, true, false, false]);
    assert_eq!(layouts.map(|layout| layout.name(Button::new(5))), ["C1", "5", "C1", "5"]);
    assert_eq!(layouts[0].names::<Cell>([0, 4].map(Cell::new)), "A0 B1");
    Ok(())
}

/// An outside program may keep its own kind of number in a [`Set`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Seat(usize);

impl Id for Seat {
    fn new(index: usize) -> Self {
        Self(index)
    }

    fn index(self) -> usize {
        self.0
    }
}

#[test]
fn sets_and_presses() {
    let mut seats = Set::of(5, [Seat(0), Seat(1)]);
    seats.insert(Seat(2));
    seats.remove(Seat(0));
    seats.flip(Seat(4));
    assert_eq!((seats.capacity(), seats.count(), seats.contains(Seat(4))), (5_usize, 3_usize, true));
    seats ^= &Set::full(5);
    seats |= &Set::of(5, [Seat(1)]);
    assert!(seats.iter().eq([Seat(0), Seat(1), Seat(3)]));
    assert!(seats.meets(&Set::full(5)) && Set::<Seat>::empty(5).is_empty());

    let mut presses = Presses::none(3);
    presses[Button::new(1)] += 3;
    presses[Button::new(2)] = 2;
    assert_eq!((&presses, presses.total()), (&Presses::from(vec![0_u64, 3, 2]), 5_u64));
    assert_eq!(presses.iter().last(), Some((Button::new(2), 2_u64)));
    assert_eq!(Presses::from(&presses.odd()), vec![0, 1, 0].into());
}

#[test]
fn a_machine_is_built_and_solved() -> Result<(), Box<dyn Error>> {
    let [left, right] = [0, 1].map(Cell::new);
    let wiring = Wiring::new::<Vec<Cell>>(2, [vec![left], vec![left, right], vec![right]])?;
    assert_eq!((wiring.cell_count(), wiring.button_count(), wiring.link_count()), (2_usize, 3_usize, 4_usize));
    assert_eq!((wiring.cells().clone().next_back(), wiring.buttons().clone().rev().len()), (Some(right), 3));
    let both = Button::new(1);
    assert_eq!((wiring.cells_of(both), wiring.buttons_of(left)), (&[left, right][..], &[Button::new(0), both][..]));
    let mut wrong = CellSet::empty(2);
    wiring.toggle(both, &mut wrong);
    assert!(wiring.links(both, left) && wrong == wiring.flipped_by(&ButtonSet::of(3, [both])));

    let lights = Puzzle::new(Layout::Machine, wiring.clone(), wrong.clone())?;
    assert_eq!(lights, Puzzle::new(Layout::Machine, Arc::clone(lights.wiring()), wrong.clone())?);
    let puzzle = lights.clone().with_counters(vec![3, 5])?.with_title("Mine");
    assert_eq!((puzzle.layout(), puzzle.wrong(), puzzle.rule()), (Layout::Machine, &wrong, None::<Rule>));
    assert_eq!((puzzle.counters(), puzzle.title()), (Some(&[3_u64, 5][..]), Some("Mine")));
    assert!(puzzle.has(Part::Counters) && puzzle.button_named("1") == Some(both));

    let is_cancelled = AtomicBool::new(false);
    let observer = |solution: &Solution| assert!(solution.lower_bound <= 5);
    let budget = Budget::within(Duration::MAX).cancelled_by(&is_cancelled).observed_by(&observer);
    let Report { outcome, nullity, .. } = Solver::default().solve(&puzzle, Part::Counters, budget)?;
    let solution: &Solution = outcome.solution().ok_or("no solution")?;
    let Solution { presses, lower_bound, .. } = solution;
    assert_eq!((presses, *lower_bound, nullity), (&Presses::from(vec![0, 3, 2]), 5_u64, None::<usize>));
    assert!(solution.is_proven() && puzzle.unmet(Part::Counters, presses).is_empty());
    assert_eq!(puzzle.reading(right, presses), 5_u64);
    assert_eq!(Solver::default().solve(&lights, Part::Counters, budget), Err(SolveError::NoCounters));
    Ok(())
}

#[test]
fn outcomes_are_matched_and_built() -> Result<(), Box<dyn Error>> {
    let wiring = Arc::new(Rule::Cross.wiring(Size::new(5, 5)?)?);
    let elimination: Elimination = Elimination::new(&wiring, Budget::unlimited())?.ok_or("no time")?;
    assert_eq!((elimination.rank(), elimination.nullity()), (23_usize, 2_usize));
    let in_words = |outcome: Outcome| match outcome {
        Outcome::Solved(solution) => format!("{} presses", solution.presses.total()),
        Outcome::Unsolvable { witness } => format!("witness: {}", Option::<CellSet>::is_some(&witness)),
        Outcome::Unknown => "unknown".into(),
    };
    assert_eq!(in_words(elimination.fewest(&CellSet::full(25), Budget::default())), "15 presses");
    assert_eq!(in_words(elimination.fewest(&CellSet::of(25, [Cell::new(0)]), Budget::default())), "witness: true");
    assert_eq!([Outcome::Unsolvable { witness: None }, Outcome::Unknown].map(in_words), ["witness: false", "unknown"]);
    Ok(())
}

#[test]
fn text_is_read_and_written() -> Result<(), Box<dyn Error>> {
    let mut options = ReadOptions::default();
    options.format = Some(Format::Grid);
    options.lit = Some('O');
    options.rule = Some(Rule::Torus);
    let text: std::borrow::Cow<'_, str> = formats::decode(b"\nO..\n...\n...\n")?;
    let Document { format, entries, notes, .. } = formats::read(&text, &options)?;
    assert_eq!((format, notes), (Format::Grid, Vec::<String>::new()));
    let Entry { puzzle, line, .. } = Vec::into_iter(entries).next().ok_or("no puzzle")?;
    assert_eq!((line, puzzle.layout()), (2_usize, Layout::Lights(Size::new(3, 3)?)));
    assert_eq!(puzzle.wrong().iter().collect::<BTreeSet<Cell>>(), [Cell::new(6)].into());
    assert_eq!(**puzzle.wiring(), Rule::Torus.wiring(Size::new(3, 3)?)?);

    let written: Result<String, TooLong> = formats::write(&puzzle);
    assert_eq!(formats::read(&written?, &ReadOptions::default())?.entries[0].puzzle, puzzle);
    let FormatError { line, cause, remedy, .. } = formats::read("", &options).unwrap_err();
    assert!(line == 1_usize && !String::is_empty(&cause) && !String::is_empty(&remedy));
    Ok(())
}

#[test]
fn errors_are_matched_and_built() -> Result<(), PuzzleError> {
    let size = Size::new(2, 1)?;
    let lone = || Wiring::new(2, [[Cell::new(0)], [Cell::new(0)]]).unwrap();
    let machine = Puzzle::new(Layout::Machine, lone(), CellSet::empty(2))?;
    assert_eq!(Size::new(0, 1), Err(PuzzleError::NoCells));
    assert_eq!(Size::new(257, 256), Err(PuzzleError::TooManyCells));
    assert_eq!("big".parse::<Size>(), Err(PuzzleError::NotASize));
    assert_eq!(Wiring::new(1, vec![[]; MAX_CELLS + 1]), Err(PuzzleError::TooManyButtons));
    assert_eq!(Wiring::new(1, [[Cell::new(4)]]), Err(PuzzleError::NoSuchCell { cell: 4, cells: 1 }));
    assert_eq!(Rule::Merlin.wiring(size), Err(PuzzleError::MerlinSize(size)));
    assert_eq!(machine.clone().with_counters(vec![0, MAX_COUNTER + 1]), Err(PuzzleError::CounterTooHigh));
    assert_eq!(machine.with_counters(vec![1]), Err(PuzzleError::CounterCount { lights: 2, counters: 1 }));
    assert_eq!(Puzzle::new(Layout::Machine, lone(), CellSet::empty(3)), Err(PuzzleError::Mismatch));
    let eggs = Puzzle::new(Layout::Eggs(size), lone(), CellSet::empty(2));
    assert_eq!(eggs, Err(PuzzleError::EggIgnoresItself("B0".into())));

    let mut recipe = Recipe::default();
    assert_eq!(recipe.to_string(), "easy 10x10 eggs, seed 0");
    recipe.size = Some(size);
    recipe.level = Level::Hard;
    let Recipe { kind, level, .. } = recipe.reseeded();
    assert_eq!(recipe.generate(), Err(GenerateError::TooSmall { kind, size, level }));
    recipe.rule = Some(Rule::Torus.into());
    assert_eq!(recipe.generate(), Err(GenerateError::RuleWithoutLights));
    recipe.kind = Kind::Lights;
    recipe.rule = Some(Rule::Merlin.into());
    assert_eq!(recipe.generate(), Err(GenerateError::Puzzle(PuzzleError::MerlinSize(size))));
    recipe.kind = Kind::Factory;
    recipe.rule = None;
    recipe.size = Some(Size::new(300, 5)?);
    assert_eq!(recipe.generate(), Err(GenerateError::Solve(SolveError::MachineTooLarge)));
    Ok(())
}
