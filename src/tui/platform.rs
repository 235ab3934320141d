//! Signals, job control and the terminal's bytes: all the code that only Unix has.

/// Something that happened to the process or its terminal.
#[cfg_attr(not(unix), expect(dead_code, reason = "only Unix has job control"))]
pub enum Signal {
    /// The game must end, because of the signal with this number or because the terminal is gone.
    End(Option<i32>),
    Stop,
    Continue,
    Resize,
}

#[cfg(unix)]
pub use implementation::read_terminal;
pub use implementation::{has_job_control, is_in_background, listen, stop, suspend, wait_for_foreground};

#[cfg(unix)]
mod implementation {
    use std::fs::File;
    use std::io::{IsTerminal, Read};
    use std::os::fd::AsFd;
    use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
    use std::sync::mpsc::{self, Receiver};
    use std::sync::{Arc, LazyLock};
    use std::time::Duration;
    use std::{io, thread};

    use rustix::event::{PollFd, PollFlags, poll};
    use rustix::{process, termios};
    use signal_hook::consts::{
        SIGALRM, SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGSTOP, SIGTERM, SIGTSTP, SIGTTIN, SIGUSR1, SIGUSR2, SIGWINCH,
        SIGXCPU, SIGXFSZ,
    };
    use signal_hook::iterator::Signals;

    use super::Signal;

    const ENDINGS: [i32; 8] = [SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGALRM, SIGUSR1, SIGUSR2, SIGXCPU];
    /// How long a game that is continued in the background waits to hear whether that was in order to end it.
    const TIME_TO_END: Duration = Duration::from_millis(100);

    /// Whether one of the [`ENDINGS`] has come, though its [`Signal::End`] may still be on the way.
    static IS_ENDING: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);
    /// Which came last of SIGTSTP and SIGCONT. A quick `fg` can overtake a [`Signal::Stop`].
    static LAST_JOB_SIGNAL: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

    /// Passes each signal to `send`, from threads that sleep in between.
    pub fn listen(send: impl Fn(Signal) + Clone + Send + 'static) -> io::Result<()> {
        for number in ENDINGS {
            signal_hook::flag::register(number, Arc::clone(&IS_ENDING))?;
        }
        for number in [SIGTSTP, SIGCONT] {
            signal_hook::flag::register_usize(number, Arc::clone(&LAST_JOB_SIGNAL), number as usize)?;
        }
        // Uncaught, this would stop a game that is ending in the background as soon as anything is typed to the shell.
        signal_hook::flag::register(SIGTTIN, Arc::default())?;
        // Caught, this only makes the write fail that would pass the limit on the size of files.
        signal_hook::flag::register(SIGXFSZ, Arc::default())?;
        let mut signals = Signals::new(ENDINGS.into_iter().chain([SIGTSTP, SIGCONT, SIGWINCH]))?;
        let send_signal = send.clone();
        thread::spawn(move || {
            for number in signals.forever() {
                send_signal(match number {
                    SIGTSTP => Signal::Stop,
                    SIGCONT => Signal::Continue,
                    SIGWINCH => Signal::Resize,
                    _ => Signal::End(Some(number)),
                });
            }
        });
        // Not every process hears SIGHUP when its terminal closes.
        thread::spawn(move || {
            let terminal = io::stdout();
            // Linux reports a hang-up unasked, but macOS does not.
            let mut watched = [PollFd::new(&terminal, PollFlags::HUP)];
            while rustix::io::retry_on_intr(|| poll(&mut watched, None)) == Ok(0) {}
            if watched[0].revents().intersects(PollFlags::HUP | PollFlags::ERR) {
                send(Signal::End(None));
            }
        });
        Ok(())
    }

    /// The bytes that the terminal sends, until it cannot be read. Standard input may be a piped puzzle instead.
    pub fn read_terminal() -> Receiver<Vec<u8>> {
        let (sender, chunks) = mpsc::channel();
        thread::spawn(move || -> io::Result<()> {
            let input = io::stdin();
            let mut terminal = if input.is_terminal() {
                File::from(input.as_fd().try_clone_to_owned()?)
            } else {
                File::open("/dev/tty")?
            };
            let mut chunk = [0; 4096];
            loop {
                // To wait in `read` would raise SIGTTIN whenever the game is in the background.
                rustix::io::retry_on_intr(|| poll(&mut [PollFd::new(&terminal, PollFlags::IN)], None))?;
                match terminal.read(&mut chunk) {
                    Ok(0) => return Ok(()),
                    Ok(length) => sender.send(chunk[..length].to_vec()).map_err(io::Error::other)?,
                    Err(error) if matches!(error.kind(), io::ErrorKind::Interrupted | io::ErrorKind::WouldBlock) => {}
                    Err(error) => return Err(error),
                }
            }
        });
        chunks
    }

    /// Does what Ctrl-Z does outside raw mode: asks the whole job to stop, which comes back as [`Signal::Stop`].
    /// `leave` runs first, because the shell takes the terminal as soon as a script that started us stops.
    pub fn suspend(leave: impl FnOnce()) -> io::Result<()> {
        if has_job_control() {
            leave();
            process::kill_current_process_group(process::Signal::TSTP)?;
        }
        Ok(())
    }

    /// Obeys a [`Signal::Stop`], and returns once this process is continued.
    pub fn stop() {
        if LAST_JOB_SIGNAL.load(Ordering::SeqCst) == SIGTSTP as usize {
            stop_now();
        }
    }

    fn stop_now() {
        // If that fails, the game simply goes on.
        let _ = signal_hook::low_level::raise(SIGSTOP);
    }

    /// A shell with job control gives each job a process group of its own. Under `xterm -e` or `ssh -t` the game is in
    /// the group that began the session, which nothing would continue.
    pub fn has_job_control() -> bool {
        process::getsid(None).is_ok_and(|session| session != process::getpgrp())
    }

    /// Whether another job has the terminal. To set its modes then would stop this one.
    pub fn is_in_background() -> bool {
        has_job_control() && termios::tcgetpgrp(io::stdout()).is_ok_and(|group| group != process::getpgrp())
    }

    /// Stays stopped while another job has the terminal. Returns false if the game is told to end first, as by
    /// `kill %1`, which continues it in the background.
    pub fn wait_for_foreground() -> bool {
        while is_in_background() {
            // Not `sleep`, which starts again after each SIGTTIN and can then go on for ever.
            thread::park_timeout(TIME_TO_END);
            if IS_ENDING.load(Ordering::SeqCst) {
                return false;
            }
            if is_in_background() {
                stop_now();
            }
        }
        true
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

    pub fn has_job_control() -> bool {
        false
    }

    pub fn is_in_background() -> bool {
        false
    }

    pub fn wait_for_foreground() -> bool {
        true
    }
}
