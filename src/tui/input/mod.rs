//! What comes from the terminal: the player's keys, clicks and pastes, the focus of its window, and its own answers to questions.

#[cfg(any(windows, test))]
mod console;
#[cfg(any(unix, test))]
mod sequence;
#[cfg(any(unix, test))]
mod stream;

use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use crossterm::event::Event;

use super::graphics::Reply;

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(not(any(unix, test)), expect(dead_code, reason = "the Windows console is asked nothing"))]
pub enum Input {
    Event(Event),
    Reply(Reply),
}

/// Until when the terminal is expected to answer a question. Till then, an Esc may be the start of that answer however
/// long it stands alone.
#[derive(Clone, Default)]
pub struct AnswerDue(Arc<Mutex<Option<Instant>>>);

impl AnswerDue {
    pub fn set(&self, due: Option<Instant>) {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner) = due;
    }

    #[cfg_attr(not(unix), expect(dead_code, reason = "the Windows console is asked nothing"))]
    fn time_left(&self) -> Duration {
        let due = *self.0.lock().unwrap_or_else(PoisonError::into_inner);
        due.map_or(Duration::ZERO, |due| due.saturating_duration_since(Instant::now()))
    }
}

/// Passes each input to `send`, until the terminal cannot be read.
#[cfg(unix)]
pub fn read(answer_due: &AnswerDue, send: impl FnMut(Input)) {
    let chunks = super::platform::read_terminal();
    stream::decode(|patience| chunks.recv_timeout(patience).ok(), &|| answer_due.time_left(), send);
}

#[cfg(windows)]
pub fn read(_: &AnswerDue, mut send: impl FnMut(Input)) {
    use crossterm::event;
    let source = |patience| match patience {
        Some(patience) if !event::poll(patience).ok()? => None,
        _ => event::read().ok(),
    };
    console::decode(source, |event| send(Input::Event(event)));
}
