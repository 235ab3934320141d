//! Hints held against brute force, and the promises of the levels and the campaign.

use std::sync::atomic::AtomicBool;

use proptest::prelude::*;

use super::campaign::StageId;
use super::hint::Reason;
use super::*;
use crate::generate::{Level, Recipe};
use crate::puzzle::{Button, ButtonSet, Cell, CellSet, Id, Layout, Part, Presses, Puzzle, Rule, Size, Wiring};
use crate::solver::{Budget, Solution, Solver};
use crate::testing::{decided_by, puzzle, seeded};

/// A game with an advisor whose searches run to their end at once.
struct Table {
    game: Game,
    advisor: Advisor,
    solver: Solver,
}

impl Table {
    fn new(puzzle: Puzzle, part: Part) -> Self {
        let mut table = Self {
            game: Game::new(puzzle, part, Origin::Editor),
            advisor: Advisor::default(),
            solver: Solver::default(),
        };
        table.think();
        table
    }

    fn think(&mut self) {
        while let Some(question) = self.advisor.question(&self.game, true) {
            let finding = question.answer(&mut self.solver, &AtomicBool::new(false), &|_| {});
            self.advisor.learn(&self.game, finding);
        }
    }

    fn hint(&mut self) -> Option<Hint> {
        self.think();
        Hint::for_game(&self.game, self.advisor.goal(self.game.position())?)
    }

    fn follow(&mut self, hint: &Hint) {
        assert!(self.game.play(hint.to_move()));
        self.game.cursor = hint.button;
    }
}

/// Every way to press each button up to `most` times.
fn all_presses(buttons: usize, most: u64) -> impl Iterator<Item = Presses> {
    let digits = move |number: u64| {
        (0..buttons as u32).map(|place| number / (most + 1).pow(place) % (most + 1)).collect::<Vec<_>>()
    };
    (0..(most + 1).pow(buttons as u32)).map(move |number| digits(number).into())
}

fn shortest(solutions: impl Iterator<Item = Presses>) -> Vec<Presses> {
    let mut solutions: Vec<Presses> = solutions.collect();
    let fewest = solutions.iter().map(Presses::total).min();
    solutions.retain(|solution| Some(solution.total()) == fewest);
    solutions
}

/// The eggs still red when a player has followed every clue of up to `largest` eggs. It shares no code with the hints.
fn red_after_clues(puzzle: &Puzzle, largest: usize) -> usize {
    let wiring = puzzle.wiring();
    let row = |cell| wiring.buttons_of(cell).iter().fold(0u128, |row, button| row | 1 << button.index());
    let mut rows: Vec<(u128, bool)> = wiring.cells().map(|cell| (row(cell), puzzle.wrong().contains(cell))).collect();
    fn find(rows: &[(u128, bool)], sum: (u128, bool), more: usize) -> Option<(u128, bool)> {
        let with =
            |(place, row): (usize, &(u128, bool))| find(&rows[place + 1..], (sum.0 ^ row.0, sum.1 ^ row.1), more - 1);
        if more == 0 { Some(sum).filter(|sum| sum.0.count_ones() == 1) } else { rows.iter().enumerate().find_map(with) }
    }
    while let Some((egg, is_touched)) = (1..=largest).find_map(|size| find(&rows, (0, false), size)) {
        rows.iter_mut().filter(|row| row.0 & egg != 0).for_each(|row| *row = (row.0 ^ egg, row.1 ^ is_touched));
    }
    rows.iter().filter(|row| row.1).count()
}

/// Wins by hints alone, checking that each is a true clue of at most `largest` eggs and that smaller ones do not do.
fn assert_graded(puzzle: Puzzle, largest: usize) {
    assert!(red_after_clues(&puzzle, largest - 1) > 0, "smaller clues finish {puzzle:?}");
    let mut table = Table::new(puzzle.clone(), Part::Toggles);
    while let Some(hint) = table.hint() {
        let (clue, position) = (hint.clue().expect("every hint is a clue"), table.game.position());
        assert!(clue.cells.len() <= largest);
        assert_eq!(decided_by(puzzle.wiring(), position.decided(), &clue.cells), Some(hint.button));
        let reds = clue.cells.iter().filter(|&&egg| position.unmet().contains(egg)).count();
        assert_eq!(hint.advice, if reds % 2 == 1 { Advice::Press(1) } else { Advice::Leave });
        table.follow(&hint);
    }
    assert!(table.game.position().is_solved());
    assert_eq!(Some(table.game.position().moves()), table.advisor.fewest());
}

#[test]
fn hints_alone_win_a_hundred_boards_of_each_level_in_par() {
    for (level, largest) in [(Level::Easy, 1), (Level::Medium, 2), (Level::Hard, 3)] {
        for seed in 0..100 {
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

#[test]
fn every_campaign_stage_is_solvable_and_of_its_level() {
    assert!(StageId::all().count() >= 40);
    for stage in StageId::all().map(StageId::stage) {
        let puzzle = stage.puzzle().unwrap();
        assert!(puzzle.title().is_some(), "{}", stage.key);
        let par = Table::new(puzzle.clone(), stage.part).advisor.fewest().expect(stage.key) as usize;
        let (cells, buttons) = (puzzle.wiring().cell_count(), puzzle.wiring().button_count());
        let grade = stage.level as usize;
        assert!(par > 0, "{}", stage.key);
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
                table.game.play(if is_mark { Move::Mark(button) } else { Move::Press(button, 1) });
            }
            let Some(hint) = table.hint() else { break };
            let position = table.game.position();
            let best = shortest(all_presses(8, 1).filter(|presses| puzzle.wiring().flipped_by(&presses.odd()) == *position.unmet()));
            let sparing: Vec<_> = best.iter().filter(|presses| !presses.odd().meets(position.decided())).collect();
            prop_assert!(hint.is_proven);
            prop_assert_eq!(hint.reason == Reason::Mistake, sparing.is_empty());
            match hint.advice {
                Advice::Leave => prop_assert!(sparing.iter().all(|presses| presses[hint.button] == 0)),
                _ => prop_assert!(best.iter().any(|presses| presses[hint.button] == 1)),
            }
            table.follow(&hint);
        }
        prop_assert!(table.game.position().is_solved());
    }

    #[test]
    fn on_counters_a_hint_takes_back_exactly_when_no_shortest_solution_holds_the_presses(
        rules in prop::collection::vec(prop::collection::vec((0..3usize).prop_map(Cell::new), 1..4), 4),
        secret in prop::collection::vec(0..2u64, 4),
        made in prop::collection::vec((0..4usize, 1..3u64), 0..4),
    ) {
        let machine = Puzzle::new(Layout::Machine, Wiring::new(3, rules).unwrap(), CellSet::empty(3)).unwrap();
        let targets = machine.wiring().cells().map(|cell| machine.reading(cell, &secret.clone().into())).collect();
        let machine = machine.with_counters(targets).unwrap();
        let best = shortest(all_presses(4, 4).filter(|presses| machine.unmet(Part::Counters, presses).is_empty()));
        let holds = |made: &Presses| best.iter().any(|best| made.iter().all(|(button, count)| count <= best[button]));
        let mut table = Table::new(machine, Part::Counters);
        made.into_iter().for_each(|(button, count)| _ = table.game.play(Move::Press(Button::new(button), count)));
        for _ in 0..40 {
            let Some(hint) = table.hint() else { break };
            let is_on_course = holds(table.game.position().presses());
            prop_assert_eq!(matches!(hint.advice, Advice::Press(_)), is_on_course);
            // One press at a time, as a player who ignores the count would.
            table.follow(&Hint { advice: if is_on_course { Advice::Press(1) } else { Advice::TakeBack(1) }, ..hint });
            prop_assert!(!is_on_course || holds(table.game.position().presses()));
        }
        prop_assert!(table.game.position().is_solved());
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
    let mut game = Game::new(Puzzle::new(Layout::Lights(size), wiring, lit).unwrap(), Part::Toggles, Origin::Editor);
    let progress = |buttons: &ButtonSet| Finding::Progress(Solution { presses: buttons.into(), lower_bound: 1 });

    let mut advisor = Advisor::default();
    advisor.learn(&game, progress(&long));
    let hint = Hint::for_game(&game, advisor.goal(game.position()).unwrap()).unwrap();
    assert!(!hint.is_proven && hint.sentence(game.puzzle(), game.position()).contains("best known"));

    // Seven presses along the long way leave three, where the short way would now take nine.
    quiet[..7].iter().for_each(|&button| assert!(game.play(Move::Press(button, 1))));
    advisor.learn(&game, progress(&short));
    assert_eq!(advisor.fewest(), Some(2));
    assert_eq!(advisor.goal(game.position()).unwrap().presses.odd(), long);
}

#[test]
fn a_walkthrough_is_the_hints_in_order_and_runs_both_ways() {
    let mut table =
        Table::new(Recipe { level: Level::Hard, seed: 5, ..Recipe::default() }.generate().unwrap(), Part::Toggles);
    (40..44).for_each(|egg| _ = table.game.play(Move::Press(Button::new(egg), 1)));
    let start = table.game.position().clone();
    let mut walk = Walkthrough::new(&table.game, table.advisor.goal(&start).unwrap());
    let steps = walk.progress().1;
    for step in 1..=steps {
        walk.step_on();
        assert_eq!(walk.progress(), (step, steps));
    }
    assert!(walk.position().is_solved());
    for hint in walk.followed() {
        assert_eq!(table.hint().as_ref(), Some(hint));
        table.follow(hint);
    }
    for step in (0..steps).rev() {
        walk.step_back();
        assert_eq!(walk.progress(), (step, steps));
    }
    assert_eq!(*walk.position(), start);
}

#[test]
fn sentences_name_the_clue_as_it_stands() {
    let sentence = |text: &str| {
        let mut table = Table::new(puzzle(text), Part::Toggles);
        table.hint().unwrap().sentence(table.game.puzzle(), table.game.position())
    };
    assert_eq!(
        sentence("B0\nA0 B0\nB0"),
        "A0 is white, and A0 itself is the last undecided egg that toggles it: leave A0."
    );
    assert_eq!(
        sentence("A0\nA0 B0\nB0 A0 C0\nC0 B0"),
        "A0 and B0 differ in colour, and of the undecided eggs only C0 toggles one without the other: touch C0."
    );
    assert_eq!(
        sentence("11\n11"),
        "A0, B0 and A1 hold 3 lit lights, an odd number, and of the undecided lights only A0 toggles one or all three of \
         them: touch A0."
    );
    assert!(sentence("#####\n#####\n#####\n#####\n#####").starts_with("There is no small clue. Elimination found"));
}

#[test]
fn edits_keep_what_still_fits() {
    let eggs = puzzle("A0 B1\nA0 B0 A1\nB0\nA1 B1\nB1");
    assert_eq!(edit::resize(&eggs, (-1, 0)).unwrap(), puzzle("A0\nA0 A1\nA1"));
    assert_eq!(edit::resize(&eggs, (1, 0)).unwrap(), puzzle("A0 B1\nA0 B0 A1\nB0\nC0\nA1 B1\nB1\nC1"));
    assert_eq!(edit::resize(&puzzle("10\n01"), (0, 1)).unwrap(), puzzle("00\n10\n01"));
    assert_eq!(edit::resize(&puzzle("[#.] (0,1) {1,2}"), (1, 1)).unwrap(), puzzle("[#..] (0,1) () {1,2,0}"));
    assert_eq!(edit::relink(&eggs, Button::new(0), Cell::new(1)).unwrap(), puzzle("A0 B1\nA0 A1\nB0\nA1 B1\nB1"));
    assert!(edit::relink(&eggs, Button::new(0), Cell::new(0)).is_err());
    assert!(edit::resize(&puzzle("1"), (-1, 0)).is_err());

    let kinds = std::iter::successors(Some(puzzle("000\n000\n000")), |last| edit::next_kind(last).ok());
    let rules: Vec<String> =
        kinds.take(8).map(|kind| kind.rule().map_or("eggs".into(), |rule| rule.to_string())).collect();
    assert_eq!(rules, ["cross", "torus", "diagonal", "knight", "merlin", "eggs", "cross", "torus"]);
}
