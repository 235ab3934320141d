//! Watching the program work the table: one row operation at a time, on or back, each with its sentence.

use std::time::{Duration, Instant};

use super::TableCursor;
use crate::game::LeverMove;
use crate::genre::Words;
use crate::levers::{Row, Table, TableStep};
use crate::puzzle::{Cell, Direction};
use crate::runner::Runner;
use crate::session::{Command, Session};
use crate::tui::action::Action;
use crate::tui::parts::autoplay::{FASTEST, Pace};
use crate::tui::widgets::{Panel, Tone};

/// How long playing the whole elimination should take, and one operation at the most.
const PLAYING_TIME: Duration = Duration::from_secs(20);
const SLOWEST: Duration = Duration::from_millis(1500);

#[derive(Default)]
pub struct Elimination {
    /// The operations made while watching. Each is a turn of the game, so going back is an undo.
    made: usize,
    pace: Pace,
}

impl Elimination {
    pub fn update(&mut self, action: Action, runner: &mut Runner) {
        self.pace = match action {
            Action::Autoplay if self.pace == Pace::Paused => Pace::Starting,
            Action::Autoplay | Action::Move(_) => Pace::Paused,
            _ => self.pace,
        };
        if action == Action::Move(Direction::Right) {
            self.operate(runner);
        } else if action == Action::Move(Direction::Left) && self.made > 0 {
            runner.send(Command::Undo);
            self.made -= 1;
        }
    }

    /// Each operation is shown for a moment before it is made.
    pub fn tick(&mut self, now: Instant, runner: &mut Runner) {
        match self.pace {
            Pace::Paused => return,
            Pace::NextAt(due) if now < due => return,
            Pace::NextAt(_) => self.operate(runner),
            Pace::Starting => {}
        }
        // Half of a column's open rows have a square to cancel, and half of the rows are pulled.
        let rows = runner.game().position().levers().count() as u32;
        let interval = (PLAYING_TIME / (rows * (rows + 2) / 4).max(1)).clamp(FASTEST, SLOWEST);
        self.pace = if runner.current.next_operation().is_some() { Pace::NextAt(now + interval) } else { Pace::Paused };
    }

    pub fn next_tick(&self) -> Option<Instant> {
        self.pace.next_tick()
    }

    fn operate(&mut self, runner: &mut Runner) {
        if runner.current.next_operation().is_some() {
            runner.send(Command::Operate);
            self.made += 1;
        }
    }

    /// Says what the next operation does, and returns the cursor that shows it in the table.
    pub fn describe(&self, table: &Table, session: &Session, panel: &mut Panel) -> TableCursor {
        let Some(operation) = session.current.next_operation() else {
            let position = session.game().position();
            let end = if position.is_solved() {
                format!("Solved in {}.", position.moves())
            } else if position.proof().is_some() {
                "Proven impossible.".into()
            } else {
                "The table has no more to give.".into()
            };
            panel.lead().say(Tone::Good, end).say(Tone::Plain, "← goes back, and Esc goes on.");
            return TableCursor::default();
        };
        let (order, why, cursor) = tell(operation, table, session);
        panel.lead().say(Tone::Advice, format!("Operation {}: {order}", self.made + 1)).say(Tone::Plain, why);
        cursor
    }
}

/// An operation as an order, its reason, and the place in the table that it is about.
fn tell(operation: LeverMove, table: &Table, session: &Session) -> (String, String, TableCursor) {
    let game = session.game();
    let name = |cell: Cell| game.puzzle().layout().name(cell);
    let row_name = |row: Row| game.position().levers().name_of(row);
    let Words { cell: noun, wrong, .. } = session.words();
    let step = table.next_step();
    let cursor = step.map_or_else(TableCursor::default, TableCursor::at);
    match (operation, step) {
        (LeverMove::Combine { from, into }, Some(TableStep::Clear { cell, others, .. })) => {
            let (cell, source) = (name(cell), row_name(from));
            let outcome = match others.count() {
                1 => format!("Then no other unfinished row flips {cell}, so {source} is finished and moves up."),
                2 => format!("One more row is to lose its {cell}."),
                count => format!("{} more rows are to lose their {cell}.", count - 1),
            };
            let order = format!("add row {source} to row {}.", row_name(into));
            let why = format!("Both flip {cell}, and two flips cancel (×). {outcome}");
            (order, why, TableCursor { row: into, held: Some(from), ..cursor })
        }
        (LeverMove::Pull(row), Some(TableStep::Pull { cell, .. })) => {
            let cell = name(cell);
            (
                format!("pull row {}.", row_name(row)),
                format!("{cell} is {wrong}, and no row below can flip it."),
                cursor,
            )
        }
        (LeverMove::Pull(row), _) => {
            let why = format!("It is quiet: it changes no {noun}, and leads towards the shortest solution.");
            (format!("pull row {}.", row_name(row)), why, TableCursor { row, ..cursor })
        }
        (LeverMove::PutOff(button), _) => {
            let why = "Your decision on it is in the way, and as a lever it is free again.";
            (format!("make {} a lever.", name(button.cell())), why.into(), cursor)
        }
        _ => {
            let cell = table.stuck().map(name).unwrap_or_default();
            let why = format!("{cell} is {wrong}, and no unfinished row flips it.");
            ("claim that it is impossible.".into(), why, cursor)
        }
    }
}
