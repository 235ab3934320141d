//! What comes from the terminal: the player's keys, clicks and pastes, the focus of its window, and its own answers to questions.

#[cfg(any(windows, test))]
mod console;
#[cfg_attr(not(any(unix, test)), expect(dead_code, reason = "on Windows only answers come as sequences"))]
mod sequence;
#[cfg(any(unix, test))]
mod stream;

use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use crossterm::event::Event;

use super::graphics::Reply;

#[derive(Clone, Debug, PartialEq, Eq)]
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
pub fn read(answer_due: &AnswerDue, send: impl FnMut(Input)) {
    use crossterm::event;
    let source = |patience| match patience {
        Some(patience) if !event::poll(patience).ok()? => None,
        _ => event::read().ok(),
    };
    console::decode(source, &|| answer_due.time_left(), send);
}

/// The answers among bytes that come all at once.
#[cfg(test)]
pub fn replies_in(text: &str) -> Vec<Reply> {
    let mut bytes = Some(text.as_bytes().to_vec());
    let mut replies = Vec::new();
    let keep = |input| {
        if let Input::Reply(reply) = input {
            replies.push(reply);
        }
    };
    stream::decode(|_| bytes.take(), &|| Duration::ZERO, keep);
    replies
}
