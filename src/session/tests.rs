//! The session with no front end: what help costs, and what it leads to.

use std::sync::Arc;
use std::time::{Duration, Instant};

use tempfile::{TempDir, tempdir};

use super::{Event, Help, Jobs, Refusal, Request, Session};
use crate::game::{Assistance, LeverMove, Move, Origin, Stars};
use crate::generate::{Kind, Level, Recipe};
use crate::levers::{Blocked, Step, TooMany};
use crate::puzzle::{Button, Id, Part, Size};
use crate::reason::Suggestion;
use crate::store::Store;
use crate::testing::{TODAY, clock, puzzle};

const EXAMPLE: &str = include_str!("../../tests/cases/eggs/example-5x5.txt");
const UNIQUE: &str = include_str!("../../tests/cases/eggs/wild-10x10-unique.txt");
const EIGHT: &str = include_str!("../../tests/cases/eggs/wild-10x10-eight-solutions.txt");
const UNSOLVABLE: &str = include_str!("../../tests/cases/eggs/wild-10x10-unsolvable.txt");

/// Every job runs to its end as soon as it is started.
fn open_in(home: &TempDir, request: Request) -> Session {
    let mut session =
        Session::new(Store::new(home.path().into()), Jobs::new(Duration::MAX, || {}), clock(), request).unwrap();
    session.poll();
    session
}

fn open(request: Request) -> (Session, TempDir) {
    let home = tempdir().unwrap();
    (open_in(&home, request), home)
}

fn text(text: &str) -> Request {
    Request::Puzzle { puzzle: Arc::new(puzzle(text)), part: Part::Toggles, origin: Origin::Editor }
}

fn ask(session: &mut Session) {
    session.ask_for_hint().unwrap();
    session.poll();
}

fn choose(session: &mut Session) {
    session.choose_levers().unwrap();
    session.poll();
}

fn assistance(session: &Session) -> Option<Assistance> {
    Assistance::of(session.game())
}

/// Makes levers of the undecided buttons that gain most.
fn collapse_by_hand(session: &mut Session) {
    let best = |session: &Session| {
        let standing = session.game().standing();
        standing.undecided().max_by_key(|&button| session.gains().of(button))
    };
    while let Some(button) = best(session) {
        session.put_off(button).unwrap();
    }
}

fn follow(session: &mut Session, step: Step) {
    match step {
        Step::Pull { row, .. } => session.pull(row),
        Step::Clear { row, others, .. } => others.iter().for_each(|other| session.combine(row, other)),
        Step::Stuck(_) => session.claim().unwrap(),
    }
}

fn clear_by_hand(session: &mut Session) {
    while !session.game().position().is_over() {
        let step = session.table().next_step().unwrap();
        follow(session, step);
    }
}

#[test]
fn a_hint_costs_once_however_many_stages_are_given() {
    let (mut session, _home) = open(text(EXAMPLE));
    session.ask_for_hint().unwrap();
    session.dismiss_hint();
    session.poll();
    assert_eq!(session.game().effort.hints, 0, "it was never given");
    (0..4).for_each(|_| ask(&mut session));
    let given = session.hint().unwrap();
    assert!(given.is_last && given.hint.button == session.cursor());
    assert_eq!(session.game().effort.hints, 1);

    session.play(Move::Press(session.cursor(), 1));
    assert!(session.hint().is_none());
    ask(&mut session);
    assert_eq!(assistance(&session), Some(Assistance::Hints(2)));
}

#[test]
fn where_to_look_costs_one_star_and_the_move_two() {
    for (asked, stars) in [(0, Stars::Mastered), (1, Stars::Unaided), (2, Stars::Unaided), (3, Stars::Solved)] {
        let (mut session, home) = open(Request::Daily(TODAY));
        for _ in 0..asked {
            ask(&mut session);
        }
        session.tick(Instant::now());
        let mut session = open_in(&home, Request::Daily(TODAY));
        for button in session.advisor().best().unwrap().presses.odd().iter() {
            session.touch(button, 1).unwrap();
        }
        let win = session.win().unwrap();
        assert_eq!((win.stars, win.is_flawless), (stars, asked == 0));
        assert_eq!(win.story.to_string().matches('?').count(), asked.min(1));
    }
}

#[test]
fn once_a_column_is_cleared_by_hand_the_next_are_free() {
    let (mut session, _home) = open(text(UNIQUE));
    collapse_by_hand(&mut session);
    let Some(Step::Clear { row, others, .. }) = session.table().next_clearing() else { panic!("no column is open") };
    for other in others.iter() {
        assert!(!session.game().has_cleared_by_hand());
        session.combine(row, other);
    }
    session.clear_columns(1).unwrap();
    session.clear_columns(usize::MAX).unwrap();
    clear_by_hand(&mut session);
    assert_eq!(session.win().map(|win| win.stars), Some(Stars::Mastered));
}

#[test]
fn a_hinted_lever_has_the_highest_gain() {
    let (mut session, _home) = open(text(UNIQUE));
    session.put_off(Button::new(0)).unwrap();
    while !session.game().standing().is_collapsed() {
        ask(&mut session);
        let highest = session.game().standing().undecided().map(|button| session.gains().of(button)).max();
        assert_eq!(Some(session.gains().of(session.cursor())), highest);
        session.put_off(session.cursor()).unwrap();
    }
}

#[test]
fn help_is_saved_as_soon_as_it_is_given_and_outlasts_a_restart() {
    let (mut session, home) = open(text(EXAMPLE));
    session.show_solution().unwrap();
    session.poll();
    assert_eq!(session.walkthrough().unwrap().steps(), 8);
    session.tick(Instant::now());

    let mut session = open_in(&home, Request::Resume);
    session.play(Move::Press(Button::new(0), 1));
    session.restart();
    assert_eq!(assistance(&session), Some(Assistance::Solution { hints: 0 }));
}

#[test]
fn taking_over_at_the_end_of_a_solution_wins_one_star() {
    let (mut session, _home) = open(text(EXAMPLE));
    session.put_off(Button::new(3)).unwrap();
    session.show_solution().unwrap();
    session.poll();
    session.walkthrough_mut().unwrap().seek(usize::MAX);
    session.take_over();
    assert_eq!(session.win().map(|win| (win.stars, win.moves)), Some((Stars::Solved, 8)));
    assert_eq!(session.ask_for_hint(), Err(Refusal::Solved));
}

#[test]
fn only_a_scored_game_warns_of_a_cost_and_only_until_it_is_paid() {
    let (session, _home) = open(text(EXAMPLE));
    assert_eq!(session.warning(Help::Solution), None);
    let (mut session, _home) = open(Request::Daily(TODAY));
    assert!(session.warning(Help::Solution).unwrap().contains("streak"));
    session.show_solution().unwrap();
    session.poll();
    assert_eq!(session.warning(Help::Solution), None);
}

#[test]
fn levers_by_hand_win_every_star_in_par() {
    let (mut session, _home) = open(text(UNIQUE));
    assert!(session.is_tangled());
    collapse_by_hand(&mut session);
    clear_by_hand(&mut session);
    assert_eq!(session.win().map(|win| (win.stars, win.moves)), Some((Stars::Mastered, 48)));
}

#[test]
fn choosing_and_clearing_are_hints_and_the_last_rows_are_handed_back() {
    let (mut session, _home) = open(text(UNIQUE));
    choose(&mut session);
    assert_eq!(session.choose_levers(), Err(Refusal::Collapsed));
    session.clear_columns(usize::MAX).unwrap();
    assert!((3..=7).contains(&session.table().open.count()));
    assert_eq!(session.clear_columns(1), Err(Refusal::HandedBack));
    assert_eq!(assistance(&session), Some(Assistance::Hints(2)));
    session.finish_elimination();
    assert_eq!(assistance(&session), Some(Assistance::Solution { hints: 2 }));
    assert_eq!(session.win().map(|win| win.moves), Some(48));
}

#[test]
fn the_top_row_of_lights_out_is_free() {
    let (mut session, _home) = open(text("#.#.#\n.....\n##.##\n.....\n#.#.#\n"));
    assert!(session.sweep());
    choose(&mut session);
    let layout = session.game().puzzle().layout();
    assert_eq!(layout.names(session.game().position().levers().buttons()), "A4 B4 C4 D4 E4");
    let table = session.table();
    assert_eq!(layout.names(table.columns.iter().map(|column| column.cell)), "A0 B0 C0 D0 E0");
    assert!(!session.game().effort.had_help());
}

#[test]
fn a_true_claim_is_a_win_and_a_false_one_costs_nothing() {
    let (mut session, _home) = open(text(UNSOLVABLE));
    collapse_by_hand(&mut session);
    assert_eq!(session.claim(), Err(Blocked::NotStuck));
    clear_by_hand(&mut session);
    assert_eq!(session.win().map(|win| win.stars), Some(Stars::Mastered));
    session.undo();
    assert!(session.win().is_none());
}

#[test]
fn hints_lead_through_levers_and_the_table_to_a_win() {
    for board in [EXAMPLE, UNIQUE] {
        let (mut session, _home) = open(text(board));
        session.put_off(Button::new(7)).unwrap();
        // Most likely one of these is wrong, which the hints must mend.
        (10..14).for_each(|button| _ = session.play(Move::Leave(Button::new(button))));
        for _ in 0..200 {
            if session.ask_for_hint().is_err() {
                break;
            }
            session.poll();
            match session.hint().unwrap().stage.figure.suggestion.unwrap() {
                Suggestion::Lever(button) => session.put_off(button).unwrap(),
                Suggestion::Table(step) => follow(&mut session, step),
            }
        }
        assert!(session.win().is_some());
    }
}

#[test]
fn the_last_stage_of_a_hint_is_a_touch_of_a_shortest_solution_with_levers_or_without() {
    for levers in [0, 3, 100] {
        let (mut session, _home) = open(text(EIGHT));
        (0..levers).for_each(|button| _ = session.put_off(Button::new(button)));
        while session.win().is_none() {
            (0..3).for_each(|_| ask(&mut session));
            let hint = session.hint().unwrap().hint.clone();
            let moves = session.game().position().settling(hint.button, hint.advice);
            for step in moves {
                assert!(if let Move::Press(button, 1) = step {
                    session.touch(button, 1).is_ok()
                } else {
                    session.play(step)
                });
            }
        }
        assert_eq!(session.game().position().moves(), 46);
    }
}

#[test]
fn a_table_too_large_to_be_of_use_is_declined_for_nothing() {
    let recipe = Recipe { kind: Kind::Eggs, level: Level::Wild, size: Size::new(50, 50).ok(), ..Recipe::default() };
    let (mut session, _home) = open(Request::Recipe(recipe, Part::Toggles));
    choose(&mut session);
    assert!(session.take_events().iter().any(|event| matches!(event, Event::Refused(Refusal::TooManyLevers(TooMany)))));
    assert!(session.game().is_untouched());
    let (mut session, _home) = open(text(&format!("rule: row-column\n{}\n", "1".repeat(140))));
    assert_eq!(session.put_off(Button::new(0)), Err(TooMany.into()));
}

#[test]
fn levers_that_a_damaged_save_has_left_with_no_aim_cannot_hang_the_help() {
    let (mut session, _home) = open(text("goal: same\n1000\n0000\n0000\n0000\n"));
    for button in 0..16 {
        assert!(session.current.game.play(LeverMove::PutOff(Button::new(button)).into()));
    }
    let before = session.game().position().clone();
    let _ = session.clear_columns(usize::MAX);
    session.finish_elimination();
    assert!(!session.operate() && *session.game().position() == before);
}
