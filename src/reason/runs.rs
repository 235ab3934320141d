//! A solution as presses to make in order, for puzzles whose buttons add different amounts or whose cells have stops.
//!
//! Such a solution is found by search, so nothing here gives a reason for a press: only how long the way is.

use super::wording::{best_way, capitalised};
use super::{Advice, Figure, Hint, HintStage};
use crate::genre::Genre;
use crate::puzzle::text::counted;
use crate::puzzle::{Cell, Id, Part, Puzzle, Run, Value};

/// The hint for the press of `runs` that comes after so many are `made`, if there is one.
pub fn hint(puzzle: &Puzzle, runs: &[Run], made: u64, is_proven: bool) -> Option<Hint> {
    let total: u64 = runs.iter().map(|run| run.times).sum();
    let mut end = 0;
    for &run in runs {
        end += run.times;
        if made < end {
            return Some(first_press(puzzle, Run { times: end - made, ..run }, total - made, is_proven));
        }
    }
    None
}

/// The first press of `run`, which begins a way of `to_go` presses.
fn first_press(puzzle: &Puzzle, run: Run, to_go: u64, is_proven: bool) -> Hint {
    let switch = puzzle.forwards(run.button);
    let length = counted(to_go, Genre::of(puzzle, Part::Toggles).words.touch);
    let mut text = format!("From here {} takes {length}", best_way(is_proven));
    if run.times > 1 && run.times < to_go {
        text += &format!(". The first {} are all this one", run.times);
    } else if run.times > 1 {
        text += ", all of this one";
    }
    text += ".";
    let advice = if switch == run.button {
        Advice::Press(1)
    } else {
        text = format!("That is, {}. {text}", order(puzzle, Run { times: 1, ..run }));
        Advice::TakeBack(1)
    };
    Hint { button: switch, advice, pattern: None, stages: vec![HintStage { text, figure: Figure::default() }] }
}

/// Like `press B backwards, 3 times`.
fn order(puzzle: &Puzzle, run: Run) -> String {
    let switch = puzzle.forwards(run.button);
    let verb = Genre::of(puzzle, Part::Toggles).words.touch;
    let way = if switch == run.button { "" } else { " backwards" };
    let press = format!("{verb} {}{way}", puzzle.layout().name(switch));
    match run.times {
        1 => press,
        2 => format!("{press} twice"),
        times => format!("{press}, {times} times"),
    }
}

/// A run, and what it leaves.
pub struct PlayedRun {
    pub run: Run,
    /// Every dial or, on a board, the cells that the run changes.
    pub values: Vec<(Cell, Value)>,
}

/// Each of `runs` with what it leaves, from the start.
pub fn play(puzzle: &Puzzle, runs: Vec<Run>) -> impl Iterator<Item = PlayedRun> {
    let problem = puzzle.first_part();
    let mut values = problem.starts();
    runs.into_iter().map(move |run| {
        problem.press(&mut values, run.button, run.times.into());
        let cells: Vec<Cell> = if puzzle.layout().is_board() {
            puzzle.wiring().cells_of(run.button).to_vec()
        } else {
            puzzle.wiring().cells().collect()
        };
        PlayedRun { run, values: cells.into_iter().map(|cell| (cell, values[cell.index()])).collect() }
    })
}

impl PlayedRun {
    /// Like `Press B backwards twice. Now: A=3 B=1`.
    pub fn line(&self, puzzle: &Puzzle) -> String {
        let mut line = format!("{}. Now:", capitalised(&order(puzzle, self.run)));
        for &(cell, value) in &self.values {
            line += &format!(" {}={}", puzzle.layout().name(cell), puzzle.layout().value_name(cell, value));
        }
        line
    }
}
