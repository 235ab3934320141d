//! What comes from the terminal: the player's keys, clicks and pastes, and its own answers to questions.

#[cfg(any(windows, test))]
mod console;
#[cfg(any(unix, test))]
mod sequence;
#[cfg(any(unix, test))]
mod stream;

use crossterm::event::Event;

use super::graphics::Reply;

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(not(any(unix, test)), expect(dead_code, reason = "the Windows console is asked nothing"))]
pub enum Input {
    Event(Event),
    Reply(Reply),
}

/// Passes each input to `send`, until the terminal cannot be read.
#[cfg(unix)]
pub fn read(send: impl FnMut(Input)) {
    let chunks = super::platform::read_terminal();
    stream::decode(|patience| chunks.recv_timeout(patience).ok(), send);
}

#[cfg(windows)]
pub fn read(mut send: impl FnMut(Input)) {
    use crossterm::event;
    let source = |patience| match patience {
        Some(patience) if !event::poll(patience).ok()? => None,
        _ => event::read().ok(),
    };
    console::decode(source, |event| send(Input::Event(event)));
}
