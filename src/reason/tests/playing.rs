//! Hints, stepping and the sweep, followed as a player would.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use proptest::prelude::*;
use strum::VariantArray;

use super::{any_puzzle, generated, shortest};
use crate::generate::{Kind, Level, Recipe, level_of_eggs};
use crate::puzzle::{Arithmetic, Button, ButtonSet, Cell, Id, Mode, Part, Presses, Puzzle};
use crate::reason::{Advice, Hint, Manner, Premises, Target, hint, sweep, walk};
use crate::solver::Budget;
use crate::testing::{decided_by, puzzle, seeded};

/// What fits the panel beside a board.
const LONGEST_TEXT: usize = 210;

#[derive(Clone)]
struct Game {
    puzzle: Arc<Puzzle>,
    part: Part,
    solution: Presses,
    made: Presses,
    decided: ButtonSet,
    latest: Vec<Button>,
}

impl Game {
    fn new(puzzle: Arc<Puzzle>, part: Part) -> Self {
        let buttons = puzzle.wiring().button_count();
        let solution = shortest(&puzzle, part);
        Self {
            puzzle,
            part,
            solution,
            made: Presses::none(buttons),
            decided: ButtonSet::empty(buttons),
            latest: Vec::new(),
        }
    }

    /// A game after some touches and leaves, right or wrong.
    fn astray(puzzle: Arc<Puzzle>, part: Part, moves: &[(usize, bool)]) -> Self {
        let mut game = Self::new(puzzle, part);
        for &(number, is_touch) in moves {
            let button = Button::new(number % game.decided.capacity());
            let is_button = !game.puzzle.is_hole(button.cell()) && !game.puzzle.is_stone(button.cell());
            if is_button && (is_touch || game.puzzle.mode() != Mode::Hunt || game.puzzle.has_stones()) {
                game.play(button, if is_touch { Advice::Press(1) } else { Advice::Leave });
            }
        }
        game
    }

    fn premises(&self) -> Premises<'_> {
        let Self { puzzle, part, made, decided, latest, .. } = self;
        Premises {
            puzzle,
            part: *part,
            made,
            decided,
            levers: None,
            latest,
            cursor: latest.first().copied().unwrap_or_default(),
            shades: crate::genre::Shades::default(),
        }
    }

    fn target(&self) -> Target<'_> {
        Target { presses: &self.solution, is_proven: true }
    }

    fn has_two_colours(&self) -> bool {
        self.puzzle.problem(self.part).arithmetic() == Arithmetic::BINARY
    }

    fn is_solved(&self) -> bool {
        self.puzzle.unmet(self.part, &self.made).is_empty()
    }

    fn hint(&self) -> Option<Hint> {
        hint(&self.premises(), self.target(), Manner::EachDecision, Budget::unlimited())
    }

    fn play(&mut self, button: Button, advice: Advice) {
        match advice {
            Advice::Press(count) => self.made[button] += count,
            Advice::TakeBack(count) => self.made[button] -= count,
            Advice::Leave => self.decided.insert(button),
        }
        if self.part == Part::Toggles {
            self.made[button] %= u64::from(self.puzzle.colours().count());
        }
        if self.has_two_colours() && advice != Advice::Leave {
            if self.made[button] == 1 { self.decided.insert(button) } else { self.decided.remove(button) }
        }
        self.latest.insert(0, button);
    }

    fn sweep(&mut self) {
        for (button, advice) in sweep(&self.premises()).into_iter().flatten() {
            self.play(button, advice);
        }
    }

    /// Checks a hint against the board as it stands, and makes its move.
    fn follow(&mut self, hint: &Hint) {
        assert!(matches!(hint.stages.len(), 2 | 3) || hint.pattern.is_none(), "{hint:?}");
        for stage in &hint.stages {
            assert!(stage.text.is_ascii() && stage.text.len() <= LONGEST_TEXT, "{}", stage.text);
            assert!(["toggle", "mark", "solver"].iter().all(|word| !stage.text.contains(word)), "{}", stage.text);
        }
        let figure = &hint.stages[hint.stages.len() - 1].figure;
        let is_parity = ["Lone egg", "Lone light", "Twins", "Corner", "Chain", "Pair", "Triple", "Region"]
            .map(Some)
            .contains(&hint.pattern);
        if is_parity && !self.puzzle.layout().is_machine() {
            let mut decided = self.decided.clone();
            // With more colours, a hint strikes out the buttons that have had all their presses.
            if !self.has_two_colours() {
                for &finished in &figure.struck {
                    assert_eq!(self.made[finished], self.solution[finished], "{hint:?}");
                    decided.insert(finished);
                }
            }
            assert_eq!(decided_by(self.puzzle.wiring(), &decided, &figure.ringed), Some(hint.button), "{hint:?}");
        }
        if hint.pattern == Some("Mistake") && self.has_two_colours() && !self.puzzle.layout().is_machine() {
            let flips = |button| figure.ringed.iter().filter(|&&cell| self.puzzle.wiring().links(button, cell)).count();
            let mut undecided = self.puzzle.wiring().buttons().filter(|&button| !self.decided.contains(button));
            assert!(undecided.all(|button| flips(button) % 2 == 0), "{hint:?}");
        }
        self.play(hint.button, hint.advice);
        assert_eq!(self.made[hint.button], self.solution[hint.button], "{hint:?}");
    }
}

fn moves() -> impl Strategy<Value = Vec<(usize, bool)>> {
    prop::collection::vec((0..100usize, prop::bool::weighted(0.7)), 0..6)
}

proptest! {
    #![proptest_config(seeded(250))]

    #[test]
    fn hints_win_from_anywhere((puzzle, part) in any_puzzle(), moves in moves()) {
        let mut game = Game::astray(puzzle, part, &moves);
        for _ in 0..2 * game.decided.capacity() {
            let Some(hint) = game.hint() else { break };
            prop_assert!(hint.advice != Advice::Leave || !game.puzzle.layout().is_machine());
            game.follow(&hint);
        }
        prop_assert!(game.is_solved());
    }

    #[test]
    fn a_reasoned_hint_is_a_touch_whose_clue_holds_once_the_struck_are_ruled_out(
        (puzzle, part) in any_puzzle(),
        moves in moves(),
    ) {
        let mut game = Game::astray(puzzle, part, &moves);
        while let Some(hint) = hint(&game.premises(), game.target(), Manner::Reasoned, Budget::unlimited()) {
            prop_assert!(hint.advice != Advice::Leave && game.made[hint.button] != game.solution[hint.button]);
            let figure = &hint.stages.last().unwrap().figure;
            let is_clue = ["Lone egg", "Lone light", "Twins", "Pair", "Triple"].map(Some).contains(&hint.pattern);
            if is_clue && !game.puzzle.layout().is_machine() {
                let mut decided = game.decided.clone();
                for &button in &figure.struck {
                    decided.insert(button);
                }
                prop_assert_eq!(decided_by(game.puzzle.wiring(), &decided, &figure.ringed), Some(hint.button));
            }
            prop_assert!(hint.pattern != Some("Region") || !game.has_two_colours() || game.puzzle.layout().is_machine());
            game.play(hint.button, hint.advice);
        }
        prop_assert!(game.is_solved());
    }

    #[test]
    fn a_walk_wins_from_anywhere((puzzle, part) in any_puzzle(), moves in moves()) {
        let start = Game::astray(puzzle, part, &moves);
        let mut game = start.clone();
        walk(&start.premises(), start.target(), Budget::unlimited(), &mut |hint| {
            game.follow(&hint);
            if !game.has_two_colours() {
                game.decided.insert(hint.button);
            }
        });
        prop_assert!(game.is_solved());
    }

    #[test]
    fn a_sweep_makes_forced_moves_until_none_is_left((puzzle, _) in any_puzzle(), known in 0..8usize) {
        prop_assume!(puzzle.mode() != Mode::Hunt && puzzle.first_part().target(Cell::default()).is_some());
        let mut game = Game::new(puzzle, Part::Toggles);
        // From the top, so that a chase has its first row.
        for button in game.puzzle.wiring().buttons().rev().take(known + 5) {
            game.made[button] = game.solution[button];
            game.decided.insert(button);
        }
        for (button, advice) in sweep(&game.premises()).into_iter().flatten() {
            game.play(button, advice);
            game.decided.insert(button);
            prop_assert_eq!(game.made[button], game.solution[button]);
        }
        let wiring = game.puzzle.wiring();
        prop_assert!(game.is_solved() || wiring.cells().all(|cell| decided_by(wiring, &game.decided, &[cell]).is_none()));
    }
}

#[test]
fn the_chase_is_taught_with_a_true_forecast() {
    let mut game = Game::new(Arc::new(puzzle("#####\n#####\n#####\n#####\n#####\n")), Part::Toggles);
    let first = game.hint().unwrap();
    assert!(first.pattern == Some("Top row") && first.button.index() >= 20);
    game.sweep();
    assert!(game.puzzle.unmet(Part::Toggles, &game.made).iter().eq(first.stages[0].figure.forecast.iter().copied()));
    while let Some(hint) = game.hint().filter(|hint| hint.pattern == Some("Top row")) {
        game.follow(&hint);
    }
    game.sweep();
    assert!(game.is_solved());
}

#[test]
fn a_wrong_touch_is_pointed_out_first() {
    for &kind in Kind::VARIANTS.iter().filter(|&&kind| kind != Kind::Dials) {
        let mut game = Game::new(generated(kind, Level::Medium, "", 3), Part::Toggles);
        let wrong = game
            .puzzle
            .wiring()
            .buttons()
            .find(|&button| game.solution[button] == 0 && !game.puzzle.is_stone(button.cell()))
            .unwrap();
        game.play(wrong, Advice::Press(1));
        assert_eq!(game.hint().map(|hint| (hint.pattern, hint.button)), Some((Some("Mistake"), wrong)), "{kind}");
    }
}

#[test]
fn cancelled_work_gives_nothing() {
    let flag = AtomicBool::new(true);
    let cancelled = Budget::unlimited().cancelled_by(&flag);
    for &kind in Kind::VARIANTS {
        let recipe = Recipe { kind, ..Recipe::default() };
        let game = Game::new(Arc::new(recipe.generate_within(Budget::unlimited()).unwrap().unwrap()), Part::Toggles);
        assert_eq!(recipe.generate_within(cancelled), Ok(None));
        assert_eq!(hint(&game.premises(), game.target(), Manner::Reasoned, cancelled), None);
        assert_eq!(level_of_eggs(game.puzzle.wiring(), cancelled), None);
    }
}
