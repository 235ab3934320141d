//! Playing by lines of text, for screen readers, dumb terminals and scripts.
//!
//! This is the session's second front end, and has no rule of its own: `line` reads a line, `board` and `report`
//! find the words, and this file passes each command on.

mod board;
mod line;
mod report;
#[cfg(test)]
mod tests;

use std::io::{self, BufRead, Write};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use crate::game::name_keys;
use crate::puzzle::text::printable;
use crate::runner::{Jobs, Runner};
use crate::session::{Command, Event, Help, Session};
use line::Line;

/// How long an answer waits for par, and for a save, before it goes on without.
const PATIENCE: Duration = Duration::from_secs(2);
/// The rest of a longer line is passed over.
const LONGEST_LINE: usize = 200;
/// A larger board is described only when that is asked for.
const MOST_CELLS_UNASKED: usize = 400;

/// The plain player before it has a game.
pub struct Plain {
    jobs: Jobs,
    news: Receiver<()>,
}

impl Plain {
    pub fn new() -> Self {
        let (wake, news) = mpsc::channel();
        Self { jobs: Jobs::new(Duration::ZERO, move || _ = wake.send(())), news }
    }

    pub fn jobs(&self) -> Jobs {
        self.jobs.clone()
    }

    /// Plays until `quit` or the end of `input`. `prompt` is written before each line is read.
    pub fn play(
        &self,
        runner: &mut Runner,
        input: impl BufRead,
        mut output: impl Write,
        prompt: &str,
    ) -> io::Result<()> {
        let mut commands = lines(input);
        let mut last_command = Instant::now();
        loop {
            for line in self.news(runner) {
                let line = name_keys(&line, |key| (key.len() == 1).then(|| key.into()));
                writeln!(output, "{}", printable(&line))?;
            }
            write!(output, "{prompt}")?;
            output.flush()?;
            let Some(line) = commands.next().transpose()? else { return Ok(()) };
            runner.send(Command::Spend(last_command.elapsed()));
            last_command = Instant::now();
            match line::parse(&line, runner.game()) {
                Ok(Some(Line::Quit)) => return Ok(()),
                Ok(Some(line)) => obey(line, runner),
                Ok(None) => {}
                Err(complaint) => runner.tell(complaint),
            }
        }
    }

    /// Waits for all that the last command has set going, and tells what came of it.
    fn news(&self, runner: &mut Runner) -> Vec<String> {
        self.wait(runner, Duration::MAX, |runner| !runner.shelf.is_opening);
        let mut events = runner.take_events();
        let has_begun = events.iter().any(|event| matches!(event, Event::Opened)) && runner.game().is_untouched();
        let is_over = runner.game().position().is_over();
        if has_begun || is_over {
            // The stars of a win depend on par.
            let patience = if is_over { Duration::MAX } else { PATIENCE };
            self.wait(runner, patience, |runner| runner.advisor().is_settled());
        }
        self.wait(runner, PATIENCE, |runner| runner.advisor().best().is_some() || runner.advisor().is_settled());
        self.wait(runner, Duration::MAX, |runner| {
            !runner.coach.is_finding_hint() && !runner.coach.is_finding_contradiction()
        });
        self.wait(runner, PATIENCE, |runner| runner.is_saved() || runner.save_failure().is_some());

        let mut lines = std::mem::take(&mut runner.notices);
        events.extend(runner.take_events());
        for event in events {
            lines.extend(match event {
                Event::Opened => introduction(runner),
                Event::Resumed => vec!["Your game is as you left it.".into()],
                Event::BegunAgain | Event::Won => Vec::new(),
                Event::Refused(refusal) => vec![refusal.to_string()],
                Event::Hinted => report::hint(runner),
                Event::Moved { before, waves } => report::movement(runner, &before, &waves),
            });
        }
        lines
    }

    fn wait(&self, runner: &mut Runner, patience: Duration, is_ready: impl Fn(&Session) -> bool) {
        let start = Instant::now();
        loop {
            runner.poll();
            runner.tick(Instant::now());
            if is_ready(runner) || self.news.recv_timeout(patience.saturating_sub(start.elapsed())).is_err() {
                return;
            }
        }
    }
}

/// The lines of `input`, which LF, CRLF or CR end. Each is given as soon as its end has come.
fn lines(input: impl BufRead) -> impl Iterator<Item = io::Result<String>> {
    let mut bytes = input.bytes();
    let mut previous = 0;
    std::iter::from_fn(move || {
        let mut line = Vec::new();
        loop {
            let byte = match bytes.next() {
                Some(Ok(byte)) => byte,
                Some(Err(error)) => return Some(Err(error)),
                None if line.is_empty() => return None,
                None => break,
            };
            match (std::mem::replace(&mut previous, byte), byte) {
                (b'\r', b'\n') => {}
                (_, b'\r' | b'\n') => break,
                _ if line.len() < LONGEST_LINE => line.push(byte),
                _ => {}
            }
        }
        Some(Ok(encoding_rs::UTF_8.decode(&line).0.into()))
    })
}

fn introduction(session: &Session) -> Vec<String> {
    let game = session.game();
    let title = game.puzzle().title().map(|title| format!("{title}, ")).unwrap_or_default();
    let mut lines = vec![format!("eggflip: {title}{}", session.origin().label()), session.aim()];
    lines.extend(session.tip());
    lines.extend(session.guide().stage.and_then(|stage| stage.credit.clone()));
    if game.puzzle().wiring().cell_count() <= MOST_CELLS_UNASKED {
        lines.extend(board::list(game));
    }
    lines.extend(report::score(session));
    let cost = if session.stakes().has_stars() { " A hint leaves a win one star of three." } else { "" };
    lines.push(format!("Type help for the commands.{cost}"));
    lines
}

fn obey(line: Line, runner: &mut Runner) {
    if let Some(aid) = line.aid()
        && !runner.guide().has(aid)
    {
        return runner.tell(runner.guide().excuse(aid));
    }
    if let Some(button) = line.button() {
        runner.send(Command::MoveCursor(button));
    }
    let command = match line {
        Line::Look => return say([board::list(runner.game()), report::score(runner)].concat(), runner),
        Line::LookAt(button) => return say(board::describe(runner, button), runner),
        Line::Draw => return say(board::draw(runner.game()), runner),
        Line::Help => return say(report::help(runner), runner),
        Line::Quit => return,
        Line::Touch(button, count) => Command::Touch(button, count),
        Line::Leave(button) => Command::Leave(button),
        Line::TakeBack(button, count) => Command::TakeBack(button, count),
        Line::Sweep => match runner.stakes().cost(Help::Sweep) {
            Some(cost) => return runner.tell(format!("{cost} To go on, type: sweep anyway")),
            None => Command::Sweep,
        },
        Line::SweepAnyway => Command::Sweep,
        Line::Undo => Command::Undo,
        Line::Redo => Command::Redo,
        Line::Restart => Command::Restart,
        Line::Hint => Command::WholeHint,
        Line::Next => Command::open(runner.onward().next_game()),
    };
    runner.send(command);
}

fn say(lines: Vec<String>, runner: &mut Runner) {
    runner.notices.extend(lines);
}
