//! Standard output for a command whose status matters even if nobody reads its words.

use std::io::{self, Write};

/// Takes a closed pipe for a reader who has seen enough, and drops the rest.
#[derive(Default)]
pub struct Output {
    is_closed: bool,
}

impl Output {
    pub fn is_closed(&self) -> bool {
        self.is_closed
    }

    fn unless_closed<T>(&mut self, instead: T, act: impl FnOnce() -> io::Result<T>) -> io::Result<T> {
        if self.is_closed {
            return Ok(instead);
        }
        match act() {
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => {
                self.is_closed = true;
                Ok(instead)
            }
            result => result,
        }
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.unless_closed(bytes.len(), || io::stdout().write(bytes))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.unless_closed((), || io::stdout().flush())
    }
}
