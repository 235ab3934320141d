//! Playing by lines of text, for screen readers, dumb terminals and scripts.
//!
//! This is the session's second front end, and has no rule of its own: `command` reads a line, `board` and `report`
//! find the words, and this file passes each command on.

mod board;
mod command;
mod report;
#[cfg(test)]
mod tests;

use std::io::{self, BufRead, Write};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use crate::game::name_keys;
use crate::puzzle::Part;
use crate::puzzle::text::printable;
use crate::session::{AfterWin, Event, Help, Jobs, Refusal, Request, Session};
use command::Command;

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
        session: &mut Session,
        input: impl BufRead,
        mut output: impl Write,
        prompt: &str,
    ) -> io::Result<()> {
        let mut commands = lines(input);
        let mut last_command = Instant::now();
        loop {
            for line in self.news(session) {
                let line = name_keys(&line, |key| (key.len() == 1).then(|| key.into()));
                writeln!(output, "{}", printable(&line))?;
            }
            write!(output, "{prompt}")?;
            output.flush()?;
            let Some(line) = commands.next().transpose()? else { return Ok(()) };
            session.spend(last_command.elapsed());
            last_command = Instant::now();
            match command::parse(&line, session.game()) {
                Ok(Some(Command::Quit)) => return Ok(()),
                Ok(Some(command)) => obey(command, session).unwrap_or_else(|refusal| session.tell(refusal)),
                Ok(None) => {}
                Err(complaint) => session.tell(complaint),
            }
        }
    }

    /// Waits for all that the last command has set going, and tells what came of it.
    fn news(&self, session: &mut Session) -> Vec<String> {
        self.wait(session, Duration::MAX, |session| !session.is_opening());
        let has_begun = session.has_events() && session.game().is_untouched();
        let is_over = session.game().position().is_over();
        if has_begun || is_over {
            // The stars of a win depend on par.
            let patience = if is_over { Duration::MAX } else { PATIENCE };
            self.wait(session, patience, |session| session.advisor().is_settled());
        }
        self.wait(session, PATIENCE, |session| session.advisor().best().is_some() || session.advisor().is_settled());
        self.wait(session, Duration::MAX, |session| !session.is_finding_hint() && !session.is_finding_contradiction());
        self.wait(session, PATIENCE, |session| session.is_saved() || session.save_failure().is_some());

        let mut lines = session.notices().to_vec();
        session.clear_notices();
        for event in session.take_events() {
            lines.extend(match event {
                Event::Opened => introduction(session),
                Event::Resumed => vec!["Your game is as you left it.".into()],
                Event::BegunAgain | Event::Won => Vec::new(),
                Event::Refused(refusal) => vec![refusal.to_string()],
                Event::Hinted => report::hint(session),
                Event::Moved { before, waves } => report::movement(session, &before, &waves),
            });
        }
        lines
    }

    fn wait(&self, session: &mut Session, patience: Duration, is_ready: impl Fn(&Session) -> bool) {
        let start = Instant::now();
        loop {
            session.poll();
            session.tick(Instant::now());
            if is_ready(session) || self.news.recv_timeout(patience.saturating_sub(start.elapsed())).is_err() {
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
    let mut lines = vec![format!("eggflip: {title}{}", session.origin().label()), (game.genre().aim)(game.puzzle())];
    lines.extend(session.tip().map(String::from));
    lines.extend(session.stage().and_then(|stage| stage.credit.clone()));
    if game.puzzle().wiring().cell_count() <= MOST_CELLS_UNASKED {
        lines.extend(board::list(game));
    }
    lines.extend(report::standing(session));
    let cost = if session.has_stars_at_stake() { " A hint leaves a win one star of three." } else { "" };
    lines.push(format!("Type help for the commands.{cost}"));
    lines
}

fn obey(command: Command, session: &mut Session) -> Result<(), Refusal> {
    let mut said = Vec::new();
    if let Some(aid) = command.aid().filter(|&aid| !session.has(aid)) {
        session.tell(session.excuse(aid));
        return Ok(());
    }
    if let Some(button) = command.button() {
        session.move_cursor(button);
    }
    match command {
        Command::Look => said = [board::list(session.game()), report::standing(session)].concat(),
        Command::LookAt(button) => said = board::describe(session, button),
        Command::Draw => said = board::draw(session.game()),
        Command::Touch(button, count) => session.touch(button, count)?,
        Command::Leave(button) => session.leave(button)?,
        Command::TakeBack(button, count) => session.take_back(button, count)?,
        Command::Sweep { is_agreed: false } if session.costs_stars(Help::Sweep) => {
            session.tell("A win by the sweep alone leaves you one star. To go on, type: sweep anyway");
        }
        Command::Sweep { .. } if session.sweep() => {}
        Command::Sweep { .. } => session.tell("Nothing is forced."),
        Command::Undo => session.undo(),
        Command::Redo => session.redo(),
        Command::Restart => session.restart(),
        Command::Hint => session.ask_for_whole_hint()?,
        Command::Next => session.open(next(session)),
        Command::Help => said = report::help(session),
        Command::Quit => {}
    }
    said.into_iter().for_each(|line| session.tell(line));
    Ok(())
}

/// What a win leads to, passing over the screens between.
fn next(session: &Session) -> Request {
    match session.after_win() {
        AfterWin::Stage(stage) => Request::Stage(stage),
        AfterWin::Ending(stage) | AfterWin::Map(stage) => {
            session.progress().stage_after(&stage).map_or_else(|| session.another(), Request::Stage)
        }
        AfterWin::Sibling(request) => *request,
        AfterWin::Harder(recipe) if session.win().is_some() => Request::Random(recipe, Part::Toggles),
        AfterWin::Harder(_) | AfterWin::Calendar | AfterWin::Another => session.another(),
    }
}
