//! The rules, as lists of commands. Tasks run as they are asked for, and there is no store.

use proptest::prelude::*;

use super::*;
use crate::game::lever_tests::{puzzles, shortest_by_brute_force};
use crate::game::{Assistance, Game, LeverMove, Origin, Stars, WalkTo, daily};
use crate::generate::{Kind, Level, Recipe};
use crate::levers::{TableStep, TooMany};
use crate::puzzle::{Button, ButtonSet, Cell, Id, Layout, Puzzle, Size, Wiring};
use crate::reason::Suggestion;
use crate::solver::Budget;
use crate::testing::{TODAY, noon, puzzle, seeded};

const EXAMPLE: &str = include_str!("../../tests/cases/eggs/example-5x5.txt");
const UNIQUE: &str = include_str!("../../tests/cases/eggs/wild-10x10-unique.txt");
const EIGHT: &str = include_str!("../../tests/cases/eggs/wild-10x10-eight-solutions.txt");
const UNSOLVABLE: &str = include_str!("../../tests/cases/eggs/wild-10x10-unsolvable.txt");

/// A session whose effects have yet to be run.
fn unsettled(puzzle: Puzzle, origin: Origin) -> Session {
    let mut session = Session::alone(Game::new(puzzle, Part::Toggles), origin);
    session.hear(News::Time(noon()));
    session
}

fn open(puzzle: Puzzle, origin: Origin) -> Session {
    let mut session = unsettled(puzzle, origin);
    session.settle();
    session
}

fn board(text: &str) -> Session {
    open(puzzle(text), Origin::Editor)
}

fn todays() -> Session {
    open(daily::recipe(TODAY).generate().unwrap(), Origin::Daily(TODAY))
}

impl Session {
    fn run(&mut self, command: Command) -> Result<(), Refusal> {
        self.perform(command, Budget::unlimited())
    }

    fn settle(&mut self) {
        self.run_effects(Budget::unlimited());
    }
}

fn ask(session: &mut Session, stages: usize) {
    for _ in 0..stages {
        session.run(Command::Hint).unwrap();
    }
}

fn assistance(session: &Session) -> Option<Assistance> {
    Assistance::of(session.game())
}

/// Makes levers of the undecided buttons that gain most.
fn collapse_by_hand(session: &mut Session) {
    let best = |session: &Session| {
        let lever_board = session.game().lever_board();
        lever_board.undecided().max_by_key(|&button| session.gains().of(button))
    };
    while let Some(button) = best(session) {
        session.run(Command::PutOff(button)).unwrap();
    }
}

fn follow(session: &mut Session, step: TableStep) {
    match step {
        TableStep::Pull { row, .. } => session.run(Command::Pull(row)).unwrap(),
        TableStep::Clear { row, others, .. } => {
            for into in others.iter() {
                session.run(Command::Combine { from: row, into }).unwrap();
            }
        }
        TableStep::Stuck(_) => session.run(Command::Claim).unwrap(),
    }
}

fn clear_by_hand(session: &mut Session) {
    while !session.game().position().is_over() {
        let step = session.game().table().next_step().unwrap();
        follow(session, step);
    }
}

#[test]
fn a_hint_costs_once_however_many_stages_are_given() {
    let mut session = board(EXAMPLE);
    session.obey(Command::Hint);
    session.run(Command::DismissHint).unwrap();
    assert_eq!(session.game().effort.hints, 0, "it was never given");
    ask(&mut session, 4);
    let given = session.hint().unwrap();
    assert!(given.is_last && given.hint.button == session.cursor());
    assert_eq!(session.game().effort.hints, 1);

    session.run(Command::Touch(session.cursor(), 1)).unwrap();
    assert!(session.hint().is_none());
    ask(&mut session, 1);
    assert_eq!(assistance(&session), Some(Assistance::Hints(2)));
}

#[test]
fn where_to_look_costs_one_star_and_the_move_two() {
    for (asked, stars) in [(0, Stars::Mastered), (1, Stars::Unaided), (2, Stars::Unaided), (3, Stars::Solved)] {
        let mut session = todays();
        ask(&mut session, asked);
        for button in session.advisor().best().unwrap().presses.odd().iter() {
            session.run(Command::Touch(button, 1)).unwrap();
        }
        let win = session.win().unwrap();
        assert_eq!((win.stars, win.is_flawless), (stars, asked == 0));
        assert_eq!(win.story.to_string().matches('?').count(), asked.min(1));
    }
}

#[test]
fn once_a_column_is_cleared_by_hand_the_next_are_free() {
    let mut session = board(UNIQUE);
    collapse_by_hand(&mut session);
    let Some(TableStep::Clear { row, others, .. }) = session.game().table().next_clearing() else {
        panic!("no column is open")
    };
    for other in others.iter() {
        assert!(!session.game().has_cleared_by_hand());
        session.run(Command::Combine { from: row, into: other }).unwrap();
    }
    session.run(Command::ClearColumns(1)).unwrap();
    session.run(Command::ClearColumns(usize::MAX)).unwrap();
    clear_by_hand(&mut session);
    assert_eq!(session.win().map(|win| win.stars), Some(Stars::Mastered));
}

#[test]
fn a_hinted_lever_has_the_highest_gain() {
    let mut session = board(UNIQUE);
    session.run(Command::PutOff(Button::new(0))).unwrap();
    while !session.game().lever_board().is_collapsed() {
        ask(&mut session, 1);
        let highest = session.game().lever_board().undecided().map(|button| session.gains().of(button)).max();
        assert_eq!(Some(session.gains().of(session.cursor())), highest);
        session.run(Command::PutOff(session.cursor())).unwrap();
    }
}

#[test]
fn taking_over_at_the_end_of_a_solution_wins_one_star() {
    let mut session = board(EXAMPLE);
    session.run(Command::PutOff(Button::new(3))).unwrap();
    session.run(Command::ShowSolution).unwrap();
    session.run(Command::Walk(WalkTo::Step(usize::MAX))).unwrap();
    session.run(Command::TakeOver).unwrap();
    assert_eq!(session.win().map(|win| (win.stars, win.moves)), Some((Stars::Solved, 8)));
    assert_eq!(session.run(Command::Hint), Err(Refusal::Solved));
}

#[test]
fn only_a_scored_game_warns_of_a_cost_and_only_until_it_is_paid() {
    let session = board(EXAMPLE);
    assert_eq!(session.stakes().warning(Help::Solution), None);
    let mut session = todays();
    assert!(session.stakes().warning(Help::Solution).unwrap().contains("streak"));
    session.run(Command::ShowSolution).unwrap();
    assert_eq!(session.stakes().warning(Help::Solution), None);
}

#[test]
fn levers_by_hand_win_every_star_in_par() {
    let mut session = board(UNIQUE);
    assert!(session.current.is_tangled());
    collapse_by_hand(&mut session);
    clear_by_hand(&mut session);
    assert_eq!(session.win().map(|win| (win.stars, win.moves)), Some((Stars::Mastered, 48)));
}

#[test]
fn choosing_and_clearing_are_hints_and_the_last_rows_are_handed_back() {
    let mut session = board(UNIQUE);
    session.run(Command::ChooseLevers).unwrap();
    assert_eq!(session.run(Command::ChooseLevers), Err(Refusal::Collapsed));
    session.run(Command::ClearColumns(usize::MAX)).unwrap();
    assert!((3..=7).contains(&session.game().table().open.count()));
    assert_eq!(session.run(Command::ClearColumns(1)), Err(Refusal::HandedBack));
    assert_eq!(assistance(&session), Some(Assistance::Hints(2)));
    session.run(Command::FinishElimination).unwrap();
    assert_eq!(assistance(&session), Some(Assistance::Solution { hints: 2 }));
    assert_eq!(session.win().map(|win| win.moves), Some(48));
}

#[test]
fn the_top_row_of_lights_out_is_free() {
    let mut session = board("#.#.#\n.....\n##.##\n.....\n#.#.#\n");
    session.run(Command::Sweep).unwrap();
    session.run(Command::ChooseLevers).unwrap();
    let layout = session.game().puzzle().layout();
    assert_eq!(layout.names(session.game().position().levers().buttons()), "A4 B4 C4 D4 E4");
    let table = session.game().table();
    assert_eq!(layout.names(table.columns.iter().map(|column| column.cell)), "A0 B0 C0 D0 E0");
    assert!(!session.game().effort.had_help());
}

#[test]
fn a_true_claim_is_a_win_and_a_false_one_costs_nothing() {
    let mut session = board(UNSOLVABLE);
    collapse_by_hand(&mut session);
    assert!(matches!(session.run(Command::Claim), Err(Refusal::NotStuck { .. })));
    clear_by_hand(&mut session);
    assert_eq!(session.win().map(|win| win.stars), Some(Stars::Mastered));
    session.run(Command::Undo).unwrap();
    assert!(session.win().is_none());
}

#[test]
fn hints_lead_through_levers_and_the_table_to_a_win() {
    for text in [EXAMPLE, UNIQUE] {
        let mut session = board(text);
        session.run(Command::PutOff(Button::new(7))).unwrap();
        // Most likely one of these is wrong, which the hints must mend.
        for button in 10..14 {
            _ = session.run(Command::Leave(Button::new(button)));
        }
        for _ in 0..200 {
            if session.run(Command::Hint).is_err() {
                break;
            }
            match session.hint().unwrap().stage.figure.suggestion.unwrap() {
                Suggestion::Lever(button) => session.run(Command::PutOff(button)).unwrap(),
                Suggestion::Table(step) => follow(&mut session, step),
            }
        }
        assert!(session.win().is_some());
    }
}

#[test]
fn the_last_stage_of_a_hint_is_a_touch_of_a_shortest_solution_with_levers_or_without() {
    for levers in [0, 3, 100] {
        let mut session = board(EIGHT);
        for button in 0..levers {
            _ = session.run(Command::PutOff(Button::new(button)));
        }
        while session.win().is_none() {
            ask(&mut session, 3);
            session.run(Command::TouchAsHinted(session.cursor())).unwrap();
        }
        assert_eq!(session.game().position().moves(), 46);
    }
}

#[test]
fn a_hint_passes_a_longer_solution_that_no_single_touch_avoids() {
    // Five eggs do the same, so any odd number of them solves the board.
    let rules: String = (0..5).map(|egg| format!("{egg}: 0 1 2 3 4\n")).collect();
    let mut session = board(&format!("1 1 1 1 1 1\n{rules}5: 5\n"));
    for egg in [0, 1, 2, 3, 5] {
        session.run(Command::Touch(Button::new(egg), 1)).unwrap();
    }
    session.run(Command::Leave(Button::new(4))).unwrap();
    session.run(Command::PutOff(Button::new(4))).unwrap();
    assert_eq!(session.game().position().moves(), 5);
    while session.run(Command::WholeHint).is_ok() {
        session.run(Command::TouchAsHinted(session.cursor())).unwrap();
    }
    assert_eq!(session.win().map(|win| win.moves), Some(2));
}

/// Few wirings among few eggs, so that there are many solutions of many lengths.
fn crowded_eggs() -> impl Strategy<Value = Puzzle> {
    let rules = prop::collection::vec(prop::collection::vec(0..6_usize, 0..5), 6);
    (rules, prop::collection::vec(0..6_usize, 1..4)).prop_map(|(rules, touches)| {
        let rule = |(egg, others): (usize, Vec<usize>)| others.into_iter().chain([egg]).map(Cell::new);
        let wiring = Wiring::new(6, rules.into_iter().enumerate().map(rule)).unwrap();
        let red = wiring.flipped_by(&ButtonSet::of(6, touches.into_iter().map(Button::new)));
        Puzzle::new(Layout::Numbered, wiring, red).unwrap()
    })
}

proptest! {
    #![proptest_config(seeded(1500))]

    /// `takes_advice` is whether the player does what a hint's first stage suggests, rather than ask for the touch.
    #[test]
    fn beside_levers_hints_win_in_par_and_waste_no_touch(
        puzzle in prop_oneof![puzzles(), crowded_eggs()],
        deeds in prop::collection::vec((0..4, 0..9_usize), 1..9),
        takes_advice: bool,
    ) {
        let Some(best) = shortest_by_brute_force(&puzzle) else { return Ok(()) };
        let buttons = puzzle.wiring().button_count();
        let mut session = open(puzzle, Origin::Editor);
        for (deed, button) in deeds {
            let button = Button::new(button % buttons);
            _ = session.run(match deed {
                0 => Command::Leave(button),
                1 => Command::Touch(button, 1),
                _ => Command::PutOff(button),
            });
        }
        if !session.game().position().has_levers() || session.game().position().is_over() {
            return Ok(());
        }
        let mut touched = Vec::new();
        for _ in 0..200 {
            if session.run(Command::Hint).is_err() {
                break;
            }
            match session.hint().unwrap().stage.figure.suggestion {
                Some(Suggestion::Lever(button)) if takes_advice => session.run(Command::PutOff(button)).unwrap(),
                Some(Suggestion::Table(step)) if takes_advice => follow(&mut session, step),
                _ => {
                    session.run(Command::WholeHint).unwrap();
                    prop_assert!(takes_advice || !touched.contains(&session.cursor()));
                    touched.push(session.cursor());
                    session.run(Command::TouchAsHinted(session.cursor())).unwrap();
                }
            }
        }
        prop_assert!(session.game().position().is_solved());
        prop_assert_eq!(session.game().position().moves(), best.total());
    }
}

#[test]
fn a_table_too_large_to_be_of_use_is_declined_for_nothing() {
    let recipe = Recipe { kind: Kind::Eggs, level: Level::Wild, size: Size::new(50, 50).ok(), ..Recipe::default() };
    let mut session = open(recipe.generate().unwrap(), Origin::Generated(recipe));
    assert_eq!(session.run(Command::ChooseLevers), Err(TooMany.into()));
    assert!(session.game().is_untouched());
    let mut session = board(&format!("rule: row-column\n{}\n", "1".repeat(140)));
    assert_eq!(session.run(Command::PutOff(Button::new(0))), Err(TooMany.into()));
}

#[test]
fn levers_that_a_damaged_save_has_left_with_no_aim_cannot_hang_the_help() {
    let mut session = board("goal: same\n1000\n0000\n0000\n0000\n");
    for button in 0..16 {
        assert!(session.current.game.play(LeverMove::PutOff(Button::new(button)).into()));
    }
    let before = session.game().position().clone();
    let _ = session.run(Command::ClearColumns(usize::MAX));
    _ = session.run(Command::FinishElimination);
    _ = session.run(Command::Operate);
    assert_eq!(*session.game().position(), before);
}

#[test]
fn a_hint_that_is_asked_for_before_par_is_known_comes_with_it() {
    let mut session = unsettled(puzzle(EXAMPLE), Origin::Editor);
    session.obey(Command::Hint);
    assert!(session.coach.is_finding_hint() && !session.game().effort.had_help());
    session.settle();
    assert!(session.hint().is_some() && session.game().effort.had_help());
}
