//! Signals and job control: all the code that only Unix has.

/// Something that happened to the process or its terminal.
#[cfg_attr(not(unix), expect(dead_code, reason = "only Unix has job control"))]
pub enum Signal {
    /// The game must end, because of the signal with this number or because the terminal is gone.
    End(Option<i32>),
    Stop,
    Continue,
}

pub use implementation::{listen, stop, suspend};

#[cfg(unix)]
mod implementation {
    use std::{io, thread};

    use rustix::event::{PollFd, PollFlags, poll};
    use rustix::process;
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGSTOP, SIGTERM, SIGTSTP};
    use signal_hook::iterator::Signals;

    use super::Signal;

    /// Passes each signal to `send`, from threads that sleep in between.
    pub fn listen(send: impl Fn(Signal) + Clone + Send + 'static) -> io::Result<()> {
        let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT])?;
        let send_signal = send.clone();
        thread::spawn(move || {
            for number in signals.forever() {
                send_signal(match number {
                    SIGTSTP => Signal::Stop,
                    SIGCONT => Signal::Continue,
                    _ => Signal::End(Some(number)),
                });
            }
        });
        // Not every process hears SIGHUP when its terminal closes, and crossterm's reader then spins for ever.
        thread::spawn(move || {
            let terminal = io::stdout();
            let mut watched = [PollFd::new(&terminal, PollFlags::empty())];
            while rustix::io::retry_on_intr(|| poll(&mut watched, None)) == Ok(0) {}
            if watched[0].revents().intersects(PollFlags::HUP | PollFlags::ERR) {
                send(Signal::End(None));
            }
        });
        Ok(())
    }

    /// Does what Ctrl-Z does outside raw mode: asks the whole job to stop, which comes back as [`Signal::Stop`].
    /// `leave` runs first, because the shell takes the terminal as soon as a script that started us stops.
    pub fn suspend(leave: impl FnOnce()) -> io::Result<()> {
        leave();
        Ok(process::kill_current_process_group(process::Signal::TSTP)?)
    }

    /// Stops this process, and returns once it is continued.
    pub fn stop() {
        // If that fails, the game simply goes on.
        let _ = signal_hook::low_level::raise(SIGSTOP);
    }
}

#[cfg(not(unix))]
mod implementation {
    use std::io;

    use super::Signal;

    pub fn listen(_send: impl Fn(Signal)) -> io::Result<()> {
        Ok(())
    }

    pub fn suspend(_leave: impl FnOnce()) -> io::Result<()> {
        Ok(())
    }

    pub fn stop() {}
}
