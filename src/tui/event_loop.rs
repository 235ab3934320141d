//! The one loop: wait for something to happen, let the app deal with it, then save and draw.

use std::io;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use super::app::{App, Effect};
use super::platform::{self, Signal};
use super::terminal::Terminal;
use super::{Capabilities, Theme};
use crate::session::{Farewell, Jobs, Session};

/// How long a frame may be held back for the jobs that it starts.
const PATIENCE: Duration = Duration::from_millis(25);
/// In a burst of events, a frame is still drawn this often.
const BURST_FRAME: Duration = Duration::from_millis(30);

enum Message {
    Input(crossterm::event::Event),
    Signal(Signal),
    /// A job has news, or a time that was asked for has come.
    Wake,
}

/// The player before it has the terminal.
pub struct Player {
    sender: Sender<Message>,
    receiver: Receiver<Message>,
    jobs: Jobs,
}

/// How a game ended.
pub struct Ending {
    /// The signal that ended it, if one did.
    pub signal: Option<i32>,
    pub farewell: Farewell,
    pub theme: &'static Theme,
}

impl Player {
    pub fn new() -> Self {
        let (sender, receiver) = mpsc::channel();
        let wake = forward(&sender, |()| Message::Wake);
        Self { sender, receiver, jobs: Jobs::new(PATIENCE, move || wake(())) }
    }

    /// Jobs whose news this player hears.
    pub fn jobs(&self) -> Jobs {
        self.jobs.clone()
    }

    /// Plays until the player quits or the terminal goes away. `theme` is one named by a flag.
    pub fn play(self, session: Session, capabilities: Capabilities, theme: Option<&str>) -> io::Result<Ending> {
        platform::listen(forward(&self.sender, Message::Signal))?;
        let mut terminal = Terminal::open()?;
        let send_input = forward(&self.sender, Message::Input);
        let send_signal = forward(&self.sender, Message::Signal);
        thread::spawn(move || {
            super::input::read(send_input);
            send_signal(Signal::End(None));
        });

        self.jobs.renew();
        let mut app = App::new(session, capabilities, theme, Instant::now());
        let result = self.run(&mut app, &mut terminal);
        // Before the terminal is touched again, since it may be gone.
        let farewell = app.finish(Instant::now());
        Ok(Ending { signal: result?, farewell, theme: app.theme() })
    }

    fn run(&self, app: &mut App, terminal: &mut Terminal) -> io::Result<Option<i32>> {
        let mut is_stale = true;
        let mut drawn = Instant::now();
        loop {
            let queued = self.receiver.try_recv().ok();
            if is_stale && (queued.is_none() || drawn.elapsed() > BURST_FRAME) {
                // This saves, so that what is on the screen is not lost.
                app.tick(Instant::now());
                terminal.draw(|frame| app.draw(frame))?;
                is_stale = false;
                drawn = Instant::now();
            }
            let message = queued.unwrap_or_else(|| self.wait(app.next_tick()));
            self.jobs.renew();
            let effect = match message {
                Message::Input(event) => app.handle(event, Instant::now()),
                Message::Wake => Effect::Draw,
                Message::Signal(Signal::End(number)) => return Ok(number),
                Message::Signal(Signal::Stop) => {
                    app.finish(Instant::now());
                    terminal.leave();
                    platform::stop();
                    Effect::Repaint
                }
                Message::Signal(Signal::Continue) => Effect::Repaint,
            };
            match effect {
                Effect::Nothing => continue,
                Effect::Draw => {}
                Effect::Repaint => {
                    app.resume(Instant::now());
                    terminal.enter()?;
                }
                Effect::Suspend => platform::suspend(|| terminal.leave())?,
                Effect::Quit => return Ok(None),
            }
            is_stale = true;
        }
    }

    /// Sleeps until there is a message or `due` has come.
    fn wait(&self, due: Option<Instant>) -> Message {
        let patience = due.map_or(Duration::MAX, |due| due.saturating_duration_since(Instant::now()));
        self.receiver.recv_timeout(patience).unwrap_or(Message::Wake)
    }
}

fn forward<T>(sender: &Sender<Message>, wrap: fn(T) -> Message) -> impl Fn(T) + Clone + use<T> {
    let sender = sender.clone();
    // Sending only fails once the loop has ended.
    move |item| _ = sender.send(wrap(item))
}
