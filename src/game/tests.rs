//! Hints held against brute force, undo, scoring and editing.

use std::sync::Arc;

use jiff::ToSpan;
use jiff::civil::date;
use proptest::prelude::*;

use super::edit::{Edit, Layer, Undo};
use super::*;
use crate::generate::{Level, Recipe};
use crate::puzzle::{
    Button, ButtonSet, Cell, CellSet, Direction, Id, Layout, Part, Presses, Puzzle, Rule, Size, Wiring,
};
use crate::reason::{Advice, Hint, Manner};
use crate::solver::{Budget, Solution};
use crate::testing::{puzzle, seeded};

/// A game with an advisor whose searches run to their end at once.
pub(super) struct Table {
    pub game: Game,
    pub advisor: Advisor,
    cursor: Button,
}

impl Table {
    pub fn new(puzzle: Puzzle, part: Part) -> Self {
        let game = Game::new(puzzle, part);
        let mut advisor = Advisor::default();
        let (sender, reports) = std::sync::mpsc::channel();
        advisor.par_search(game.puzzle(), part).run(Budget::unlimited(), &|news| sender.send(news).unwrap());
        advisor.learn(game.puzzle(), game.position(), reports.try_iter().last().unwrap());
        Self { game, advisor, cursor: Button::default() }
    }

    pub fn hint_search(&mut self) -> HintSearch {
        let mut hint_search = self.advisor.hint_search(&self.game, self.cursor).unwrap();
        hint_search.replan(Budget::unlimited()).unwrap();
        self.advisor.adopt(hint_search.plan().clone());
        hint_search
    }

    pub fn hint(&mut self) -> Option<Hint> {
        self.hint_in(Manner::EachDecision)
    }

    pub fn hint_in(&mut self, manner: Manner) -> Option<Hint> {
        self.hint_search().hint(manner, Budget::unlimited())
    }

    pub fn follow(&mut self, button: Button, advice: Advice) {
        let a_move = self.game.position().settling(button, advice).next().unwrap();
        assert!(self.game.play(a_move));
        self.cursor = button;
    }
}

/// Every way to press each button up to `most` times.
pub(super) fn all_presses(buttons: usize, most: u64) -> impl Iterator<Item = Presses> {
    let digits = move |number: u64| {
        (0..buttons as u32).map(|place| number / (most + 1).pow(place) % (most + 1)).collect::<Vec<_>>()
    };
    (0..(most + 1).pow(buttons as u32)).map(move |number| digits(number).into())
}

pub(super) fn shortest(solutions: impl Iterator<Item = Presses>) -> Vec<Presses> {
    let mut solutions: Vec<Presses> = solutions.collect();
    let fewest = solutions.iter().map(Presses::total).min();
    solutions.retain(|solution| Some(solution.total()) == fewest);
    solutions
}

/// The eggs still red when a player has followed every clue of up to `largest` eggs. It shares no code with the hints.
pub(super) fn red_after_clues(puzzle: &Puzzle, largest: usize) -> usize {
    let wiring = puzzle.wiring();
    let row = |cell| wiring.buttons_of(cell).iter().fold(0u128, |row, button| row | 1 << button.index());
    let mut rows: Vec<(u128, bool)> = wiring.cells().map(|cell| (row(cell), puzzle.wrong().contains(cell))).collect();
    fn find(rows: &[(u128, bool)], sum: (u128, bool), more: usize) -> Option<(u128, bool)> {
        let with =
            |(place, row): (usize, &(u128, bool))| find(&rows[place + 1..], (sum.0 ^ row.0, sum.1 ^ row.1), more - 1);
        if more == 0 { Some(sum).filter(|sum| sum.0.count_ones() == 1) } else { rows.iter().enumerate().find_map(with) }
    }
    while let Some((egg, is_touched)) = (1..=largest).find_map(|size| find(&rows, (0, false), size)) {
        for row in rows.iter_mut().filter(|row| row.0 & egg != 0) {
            *row = (row.0 ^ egg, row.1 ^ is_touched);
        }
    }
    rows.iter().filter(|row| row.1).count()
}

/// Wins by hints alone, in par, where clues of `largest` eggs are enough and smaller ones are not.
pub(super) fn assert_graded(puzzle: Puzzle, largest: usize) {
    assert!(red_after_clues(&puzzle, largest - 1) > 0, "smaller clues finish {puzzle:?}");
    assert_eq!(red_after_clues(&puzzle, largest), 0);
    let mut table = Table::new(puzzle, Part::Toggles);
    while let Some(hint) = table.hint() {
        let figure = &hint.stages.last().unwrap().figure;
        assert!(figure.ringed.len() <= largest);
        table.follow(hint.button, hint.advice);
    }
    assert!(table.game.position().is_solved());
    assert_eq!(Some(table.game.position().moves()), table.advisor.fewest());
}

#[test]
fn hints_alone_win_boards_of_each_level_in_par() {
    for (level, largest) in [(Level::Easy, 1), (Level::Medium, 2), (Level::Hard, 3)] {
        for seed in 0..20 {
            let puzzle = Recipe { level, seed, ..Recipe::default() }.generate().unwrap();
            assert!(puzzle.wiring().link_count() >= 450, "a rule averages 3.5 eggs besides its own");
            assert_graded(puzzle, largest);
        }
    }
}

#[test]
fn levels_hold_on_the_smallest_and_thinnest_boards() {
    for (level, largest, sizes) in [
        (Level::Easy, 1, ["1x1", "1x2", "2x2", "30x1"]),
        (Level::Medium, 2, ["1x3", "2x2", "4x1", "2x20"]),
        (Level::Hard, 3, ["1x4", "2x2", "3x2", "1x40"]),
    ] {
        for (size, seed) in sizes.into_iter().flat_map(|size| (0..10).map(move |seed| (size, seed))) {
            assert_graded(
                Recipe { level, seed, size: size.parse().ok(), ..Recipe::default() }.generate().unwrap(),
                largest,
            );
        }
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn on_toggles_each_hinted_touch_shortens_the_shortest_solution(
        rules in prop::collection::vec(prop::collection::vec((0..8usize).prop_map(Cell::new), 1..4), 8),
        scramble in prop::collection::vec((0..8usize).prop_map(Button::new), 1..6),
        blunders in prop::collection::vec(prop::option::weighted(0.4, (0..8usize, any::<bool>())), 12),
    ) {
        let wiring = Wiring::new(8, rules).unwrap();
        let lit = wiring.flipped_by(&ButtonSet::of(8, scramble));
        let puzzle = Puzzle::new(Layout::Lights(Size::fixed(4, 2)), wiring, lit).unwrap();
        let mut table = Table::new(puzzle.clone(), Part::Toggles);
        for blunder in blunders.into_iter().chain([None; 30]) {
            if let Some((button, is_mark)) = blunder.map(|(button, is_mark)| (Button::new(button), is_mark)) {
                table.game.play(if is_mark { Move::Leave(button) } else { Move::Press(button, 1) });
            }
            let Some(hint) = table.hint() else { break };
            let position = table.game.position();
            let best = shortest(all_presses(8, 1).filter(|presses| puzzle.wiring().flipped_by(&presses.odd()) == *position.unmet()));
            let sparing: Vec<_> = best.iter().filter(|presses| !presses.odd().meets(position.decided())).collect();
            prop_assert_eq!(hint.pattern == Some("Mistake"), sparing.is_empty());
            match hint.advice {
                Advice::Leave => prop_assert!(sparing.iter().all(|presses| presses[hint.button] == 0)),
                _ => prop_assert!(best.iter().any(|presses| presses[hint.button] == 1)),
            }
            table.follow(hint.button, hint.advice);
        }
        prop_assert!(table.game.position().is_solved());
    }

    #[test]
    fn on_two_colours_hints_win_in_the_fewest_from_any_position_whatever_the_goal(
        puzzle in super::lever_tests::puzzles(),
        made in prop::collection::vec((0..9usize).prop_map(Button::new), 0..5),
    ) {
        let mut table = Table::new(puzzle.clone(), Part::Toggles);
        for button in made {
table.game.play(Move::Press(button, 1));
}
        let start = table.game.position().clone();
        let distance = |end: &Presses| puzzle.wiring().buttons().filter(|&it| end[it] != start.presses()[it]).count();
        let solutions = all_presses(9, 1).filter(|presses| puzzle.unmet(Part::Toggles, presses).is_empty());
        let Some(fewest) = solutions.map(|end| distance(&end)).min() else { return Ok(()) };
        for _ in 0..30 {
            let Some(hint) = table.hint() else { break };
            table.follow(hint.button, hint.advice);
        }
        prop_assert!(table.game.position().is_solved());
        prop_assert_eq!(table.game.position().moves() - start.moves(), fewest as u64);
    }

    #[test]
    fn on_counters_a_hint_takes_back_exactly_when_no_shortest_solution_holds_the_presses(
        rules in prop::collection::vec(prop::collection::vec((0..3usize).prop_map(Cell::new), 1..4), 4),
        secret in prop::collection::vec(0..2u64, 4),
        made in prop::collection::vec((0..4usize, 1..3u64), 0..4),
    ) {
        let machine = Puzzle::new(Layout::Machine, Wiring::new(3, rules).unwrap(), CellSet::empty(3)).unwrap();
        let targets = machine.wiring().totals(&secret.clone().into());
        let machine = machine.with_counters(&targets).unwrap();
        let best = shortest(all_presses(4, 4).filter(|presses| machine.unmet(Part::Counters, presses).is_empty()));
        let holds = |made: &Presses| best.iter().any(|best| made.iter().all(|(button, count)| count <= best[button]));
        let mut table = Table::new(machine, Part::Counters);
        for (button, count) in made {
table.game.play(Move::Press(Button::new(button), count));
}
        for _ in 0..40 {
            let Some(hint) = table.hint() else { break };
            let is_on_course = holds(table.game.position().presses());
            prop_assert_eq!(matches!(hint.advice, Advice::TakeBack(_)), !is_on_course);
            // One press at a time, as a player who ignores the count would.
            table.follow(hint.button, match hint.advice {
                Advice::Press(_) => Advice::Press(1),
                Advice::TakeBack(_) => Advice::TakeBack(1),
                Advice::Leave => Advice::Leave,
            });
            prop_assert!(!is_on_course || holds(table.game.position().presses()));
        }
        prop_assert!(table.game.position().is_solved());
    }

    #[test]
    fn undo_restores_each_position_exactly(
        text in prop::sample::select(vec!["A0\nA0 B0\nB0 C0\nC0", "colours: 3\ngoal: same\n012", "[#.] (0) (0,1) (1) {3,2}"]),
        moves in prop::collection::vec((0..10u8, (0..3usize).prop_map(Button::new), 1..3u64), 0..30),
    ) {
        let mut game = Game::new(puzzle(text), Part::Counters);
        let mut positions = Vec::new();
        for (kind, button, count) in moves {
            let before = game.position().clone();
            let a_move = match kind {
                0 => Move::Restart,
                1 | 2 => Move::Leave(button),
                3 | 4 => Move::TakeBack(button, count),
                _ => Move::Press(button, count),
            };
            positions.extend(game.play(a_move).then_some(before));
        }
        let end = game.position().clone();
        for position in positions.iter().rev() {
            game.undo();
            prop_assert_eq!(game.position(), position);
        }
        while game.redo().is_some() {}
        prop_assert_eq!(game.position(), &end);
    }
}

#[test]
fn an_unproven_plan_is_followed_at_once_and_never_grows() {
    // On 4×4, this pattern of presses changes nothing, so adding it makes a longer solution of the same board.
    let size = Size::fixed(4, 4);
    let quiet = [1, 2, 4, 7, 8, 11, 13, 14].map(Button::new);
    let wiring = Rule::Cross.wiring(size).unwrap();
    let short = ButtonSet::of(16, [0, 5].map(Button::new));
    let mut long = ButtonSet::of(16, quiet);
    long ^= &short;
    let lit = wiring.flipped_by(&short);
    assert_eq!(wiring.flipped_by(&long), lit);
    let mut game = Game::new(Puzzle::new(Layout::Lights(size), wiring, lit).unwrap(), Part::Toggles);
    let progress = |buttons: &ButtonSet| ParNews::Progress(Solution::new(buttons.into(), 1));

    let mut advisor = Advisor::default();
    advisor.learn(game.puzzle(), game.position(), progress(&long));
    let hint_search = advisor.hint_search(&game, Button::default()).unwrap();
    assert!(!hint_search.is_proven() && hint_search.hint(Manner::Reasoned, Budget::unlimited()).is_some());

    // An answer that is asked for meanwhile is not the long way.
    let mut walk_search = advisor.walk_search(&game, Button::default()).unwrap();
    assert!(walk_search.replan(Budget::unlimited()).is_ok() && walk_search.is_proven());
    assert_eq!(walk_search.plan().presses().odd(), short);

    // Seven presses along the long way leave three, where the short way would now take nine.
    for &button in quiet[..7].iter() {
        assert!(game.play(Move::Press(button, 1)));
    }
    advisor.learn(game.puzzle(), game.position(), progress(&short));
    assert_eq!(advisor.fewest(), Some(2));
    assert_eq!(advisor.hint_search(&game, Button::default()).unwrap().plan().presses().odd(), long);
}

#[test]
fn a_walkthrough_runs_both_ways() {
    let mut table =
        Table::new(Recipe { level: Level::Hard, seed: 5, ..Recipe::default() }.generate().unwrap(), Part::Toggles);
    for egg in 40..44 {
        table.game.play(Move::Press(Button::new(egg), 1));
    }
    let hint_search = table.hint_search();
    let mut walk = Walkthrough::new(&table.game, hint_search.plan(), true);
    hint_search.walk(Budget::unlimited(), &mut |hint| walk.add(hint));
    for step in (1..=walk.steps()).chain((0..walk.steps()).rev()) {
        walk.seek(step);
        assert_eq!(walk.steps_taken(), step);
        assert_eq!(walk.position().is_solved(), step == walk.steps());
    }
    while walk.retract() {}
    assert_eq!(walk.position(), table.game.position());
}

#[test]
fn the_daily_hardens_through_the_week() {
    let monday = date(2027, 1, 4);
    let week = (0..7).map(|day| daily::recipe(monday + day.days()));
    let steps: Vec<_> = week.map(|recipe| (recipe.level, recipe.generate().unwrap().wiring().cell_count())).collect();
    assert!(steps.is_sorted_by(|earlier, later| earlier < later), "{steps:?}");
}

fn edited(text: &str, edits: &[Edit]) -> Option<Puzzle> {
    let start = Arc::new(puzzle(text));
    let end = edits.iter().try_fold(start, |old, edit| {
        let new = edit.apply(&old).ok()?;
        assert_eq!(new.inverse.apply(&new.puzzle).unwrap().puzzle, old, "{edit:?}");
        Some(new.puzzle)
    });
    end.map(Arc::unwrap_or_clone)
}

#[test]
fn going_round_to_two_colours_says_that_repeated_links_are_lost() {
    let edited = Edit::NextColours.apply(&Arc::new(puzzle("colours: 10\nlinks: A0 > A0 A0 A0 B0\n10"))).unwrap();
    assert_eq!(*edited.puzzle, puzzle("10"));
    assert_eq!(edited.notes, ["Dropped: 2 repeated links. `u` undoes it."]);
}

#[test]
fn edits_keep_what_still_fits_and_can_be_taken_back() {
    use Direction::{Left, Right, Up};
    let eggs = "A0 B1\nA0 B0 A1\nB0\nA1 B1\nB1";
    let twice = "colours: 3\nlinks: A0 > A0 A0 B0\n12";
    let relink = |cell| Edit::Relink(Button::new(0), Cell::new(cell));
    let cases = [
        (eggs, vec![Edit::Resize(Left)], Some("A0\nA0 A1\nA1")),
        (eggs, vec![Edit::Resize(Right)], Some("A0 B1\nA0 B0 A1\nB0\nC0\nA1 B1\nB1\nC1")),
        (eggs, vec![relink(1)], Some("A0 B1\nA0 A1\nB0\nA1 B1\nB1")),
        (eggs, vec![relink(0)], None),
        ("10\n01", vec![Edit::Resize(Up)], Some("00\n10\n01")),
        ("1", vec![Edit::Resize(Left)], None),
        ("[#.] (0,1) {1,2}", vec![Edit::Resize(Right), Edit::Resize(Up)], Some("[#..] (0,1) () {1,2,0}")),
        (
            "[#.] (0,1)",
            vec![Edit::AddCounters, Edit::Set(Layer::Counters, Cell::new(1), Some(7))],
            Some("[#.] (0,1) {0,7}"),
        ),
        (
            "10\n01",
            vec![Edit::NextColours, Edit::Set(Layer::Start, Cell::new(1), None), Edit::NextGoal],
            Some("colours: 3\ngoal: 1\n10\n02"),
        ),
        (twice, vec![Edit::Resize(Right)], Some("colours: 3\nlinks: A0 > A0 A0 B0\n120")),
        (twice, vec![relink(1), Edit::NextColours], Some("colours: 4\nlinks: A0 > A0 A0\n12")),
        (twice, vec![relink(0)], Some("colours: 3\nlinks: A0 > B0\n12")),
        ("colours: 3\n1 2\n0: 0 1 1\n1: 0", vec![Edit::Resize(Right)], Some("colours: 3\n1 2 0\n0: 0 1 1\n1: 0\n2: 2")),
        ("100\n011", vec![Edit::Hole(Cell::new(1)), Edit::Resize(Right)], Some("hole: _\n1000\n0_10")),
        ("100\n011", vec![Edit::Hole(Cell::new(1)), Edit::Hole(Cell::new(1))], Some("100\n001")),
    ];
    for (text, edits, expected) in cases {
        assert_eq!(edited(text, &edits), expected.map(puzzle), "{text} {edits:?}");
    }
    let rule_after = |count| edited("000\n000\n000", &vec![Edit::NextRule; count]).unwrap().chosen_pattern();
    let rules: Vec<String> =
        (0..9).map(|count| rule_after(count).map_or("eggs".into(), |rule| rule.to_string())).collect();
    assert_eq!(rules, ["cross", "torus", "diagonal", "knight", "row-column", "merlin", "king", "eggs", "cross"]);
}

#[test]
fn undo_keeps_every_rewiring_but_only_so_many_large_boards() {
    let large = Arc::new(puzzle(&format!("{}\n", "0".repeat(256)).repeat(256)));
    let kept = |inverse: Edit| {
        let mut undo = Undo::default();
        for _ in 0..500 {
            undo.push(inverse.clone());
        }
        std::iter::from_fn(|| undo.pop()).count()
    };
    assert_eq!(kept(Edit::Relink(Button::new(0), Cell::new(9)).apply(&large).unwrap().inverse), 500);
    assert!((10..20).contains(&kept(Edit::Replace(large))));
}

/// A promise, as everyone is to get the same puzzle whatever their version. The integration tests pin what these
/// sizes and levels give, but cannot choose the date.
#[test]
fn each_date_keeps_its_released_daily_recipe() {
    let monday = date(2026, 12, 28);
    let dates = monday.series(1.day());
    let week: Vec<String> = dates.take(7).map(|date| daily::recipe(date).to_string()).collect();
    let released = [
        "easy 7x7 hunt, seed 20261228",
        "easy 10x10 hunt, seed 20261229",
        "medium 7x7 hunt, seed 20261230",
        "medium 8x8 hunt, seed 20261231",
        "medium 10x10 hunt, seed 20270101",
        "hard 8x8 hunt, seed 20270102",
        "hard 10x10 hunt, seed 20270103",
    ];
    assert_eq!(week, released);
}

#[test]
fn where_either_colour_will_do_a_hint_heads_for_the_nearer() {
    let board = puzzle("goal: same\n000\n101\n101\n");
    let named = |name| board.button_named(name).unwrap();
    let mut table = Table::new(board.clone(), Part::Toggles);
    for name in ["B1", "A2"] {
        table.game.play(Move::Press(named(name), 1));
    }
    assert_eq!(table.hint().map(|hint| (hint.button, hint.advice)), Some((named("C2"), Advice::Press(1))));
}
