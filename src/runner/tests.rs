//! What the runner keeps for the next run.

use std::time::Duration;

use tempfile::{TempDir, tempdir};

use super::*;
use crate::game::{Assistance, Stars};
use crate::testing::{TODAY, clock};

/// Every job runs to its end as soon as it is started.
fn start(home: &TempDir, request: Request) -> Runner {
    let jobs = Jobs::new(Duration::MAX, || {});
    let mut runner = Runner::new(Store::new(home.path().into()), jobs, clock(), request).unwrap();
    runner.poll();
    runner
}

/// Has some help with today's puzzle, ends with no last save, and starts again.
fn after_a_crash(home: &TempDir, help: Command) -> Runner {
    let mut runner = start(home, Request::Daily(TODAY));
    runner.send(help);
    runner.poll();
    runner.tick(Instant::now());
    start(home, Request::Resume)
}

#[test]
fn a_solution_is_saved_as_soon_as_it_is_shown_and_outlasts_a_restart() {
    let home = tempdir().unwrap();
    let mut runner = after_a_crash(&home, Command::ShowSolution);
    assert!(runner.try_send(Command::Touch(runner.cursor(), 1)));
    runner.send(Command::Restart);
    assert_eq!(Assistance::of(runner.game()), Some(Assistance::Solution { hints: 0 }));
}

#[test]
fn being_shown_where_to_look_is_saved_too() {
    let home = tempdir().unwrap();
    let mut runner = after_a_crash(&home, Command::Hint);
    for button in runner.advisor().best().unwrap().presses.odd().iter() {
        runner.send(Command::Touch(button, 1));
    }
    assert_eq!(runner.win().map(|win| win.stars), Some(Stars::Unaided));
}
