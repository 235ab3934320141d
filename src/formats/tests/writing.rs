//! Whatever is written is read back, as text or as a code, alone or joined to more.

use proptest::prelude::*;

use super::puzzles;
use crate::formats;
use crate::puzzle::{Cell, CellSet, Colours, Goal, Id, Layout, Mode, Pattern, Puzzle, Rule, Shape, Size, Wiring};
use crate::testing::seeded;

prop_compose! {
    fn wired_at_random()(kind in 0..5, width in 1..7usize, height in 1..7usize)(
        kind in Just(kind),
        size in Just(Size::new(width, height).unwrap()),
        wrong in prop::collection::vec(any::<bool>(), width * height),
        links in prop::collection::vec(prop::collection::btree_set(0..width * height, 0..4), width * height),
        counters in prop::collection::vec(0..1000u64, width * height),
    ) -> Puzzle {
        let area = size.area();
        let wrong = CellSet::of(area, (0..area).filter(|&cell| wrong[cell]).map(Cell::new));
        let layout = [Layout::Eggs(size), Layout::Numbered, Layout::Lights(size), Layout::Lights(size), Layout::Machine][kind as usize].clone();
        let rules = links.into_iter().enumerate().map(|(button, mut cells)| {
            cells.extend(layout.has_eggs().then_some(button));
            cells.into_iter().map(Cell::new)
        });
        let wiring = if kind == 2 { Rule::Cross.wiring(size) } else { Wiring::new(area, rules) };
        let puzzle = Puzzle::new(layout, wiring.unwrap(), wrong).unwrap();
        if puzzle.layout().is_machine() { puzzle.with_counters(&counters).unwrap() } else { puzzle }
    }
}

prop_compose! {
    fn with_colours_and_holes()(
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
            1 => Goal::picture(&in_range(&picture)),
            2 => Goal::All((picture[0] % colours).into()),
            _ => Goal::OFF,
        };
        blank.ok().map(|blank| {
            let is_cell = |place: usize| place < area && !blank.is_hole(Cell::new(place));
            let added = |button: usize| new_links.iter().filter(move |&&(from, to)| from == button && is_cell(from) && is_cell(to));
            let rules = blank.wiring().buttons().map(|button| {
                blank.wiring().cells_of(button).iter().copied().chain(added(button.index()).map(|&(_, to)| Cell::new(to)))
            });
            let rewired = blank.clone().with_wiring(Wiring::new(area, rules).unwrap()).unwrap();
            rewired.with_colours(Colours::new(colours).unwrap(), &in_range(&start)).unwrap().with_goal(goal).unwrap()
        })
    }
}

fn any_puzzle() -> impl Strategy<Value = Puzzle> {
    prop_oneof![wired_at_random(), with_colours_and_holes().prop_filter_map("no cells", |puzzle| puzzle)]
}

fn untitled(text: &str) -> Result<Vec<Puzzle>, formats::FormatError> {
    super::untitled(text, "")
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 200, ..seeded(3000) })]

    #[test]
    fn any_puzzle_survives_a_share_code(puzzle in any_puzzle(), title in "|A0 B0|\\PC{1,20}") {
        let puzzle = puzzle.with_title(&title);
        prop_assert_eq!(puzzles(&formats::code(&puzzle)), Ok(vec![puzzle]));
    }

    #[test]
    fn any_puzzle_survives_a_write_and_a_read(puzzle in any_puzzle(), odd_title in "A0 B0|[ -~]{0,12}") {
        let titled = puzzle.clone().with_title("Sunday puzzle");
        prop_assert_eq!(puzzles(&formats::write(&titled).unwrap()), Ok(vec![titled]));
        let text = formats::write(&puzzle.clone().with_title(&odd_title)).unwrap();
        prop_assert_eq!(untitled(&text), Ok(vec![puzzle]), "{}", text);
    }

    #[test]
    fn written_files_may_be_joined(
        files in prop::collection::vec((any_puzzle(), "|||Sunday puzzle", prop::bool::weighted(0.1)), 2..4),
    ) {
        let mut text = String::new();
        let mut expected = Vec::new();
        for (puzzle, title, is_code) in files {
            // One white egg is the single line `A0`, which is as likely a stray.
            prop_assume!(formats::write(&puzzle).unwrap().trim_start().lines().last() != Some("A0") || puzzle.first_part().starts() == [1]);
            let titled = puzzle.clone().with_title(&title);
            text += &if is_code { formats::code(&titled) + "\n" } else { formats::write(&titled).unwrap() };
            expected.push(puzzle);
        }
        prop_assert!(untitled(&text) == Ok(expected), "{}{:?}", text, untitled(&text).map(|all| all.len()));
    }
}
