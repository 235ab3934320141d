//! The one loop: wait for something to happen, let the app deal with it, then save and draw.

use std::collections::VecDeque;
use std::io;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use super::app::{App, Effect};
use super::platform::{self, Signal};
use super::session::Session;
use super::terminal::Terminal;
use super::worker::{Reply, Worker};

/// How long a frame is held back for a new search. Most end well within it, and then nothing flickers.
const FRAME_GRACE: Duration = Duration::from_millis(8);
/// How long keys typed ahead of a hint are held back, so that they act on it.
const HINT_GRACE: Duration = Duration::from_millis(40);
/// In a burst of events, a frame is still drawn this often.
const BURST_FRAME: Duration = Duration::from_millis(50);

enum Message {
    Input(crossterm::event::Event),
    Signal(Signal),
    Reply(Reply),
    Tick,
}

/// How a game ended.
pub struct Ending {
    /// The signal that ended it, if one did.
    pub signal: Option<i32>,
    /// Why it is not saved, if it is not.
    pub save_failure: Option<String>,
}

/// Plays until the player quits or the terminal goes away.
pub fn play(session: Session) -> io::Result<Ending> {
    let (sender, receiver) = mpsc::channel();
    platform::listen(forward(&sender, Message::Signal))?;
    let worker = Worker::spawn(forward(&sender, Message::Reply));
    let mut terminal = Terminal::open()?;
    let (send_input, send_signal) = (forward(&sender, Message::Input), forward(&sender, Message::Signal));
    thread::spawn(move || {
        super::input::read(send_input);
        send_signal(Signal::End(None));
    });

    let mut events = EventLoop { app: App::new(session), worker, receiver, held: VecDeque::new(), next_tick: None };
    let result = events.run(&mut terminal);
    // Before the terminal is touched again, since it may be gone.
    events.app.finish();
    Ok(Ending { signal: result?, save_failure: events.app.session.store.failure().map(String::from) })
}

fn forward<T>(sender: &Sender<Message>, wrap: fn(T) -> Message) -> impl Fn(T) + Clone + use<T> {
    let sender = sender.clone();
    // Sending only fails once the loop has ended.
    move |item| _ = sender.send(wrap(item))
}

struct EventLoop {
    app: App,
    worker: Worker,
    receiver: Receiver<Message>,
    /// Messages that arrived while a search was given its grace.
    held: VecDeque<Message>,
    next_tick: Option<Instant>,
}

impl EventLoop {
    fn run(&mut self, terminal: &mut Terminal) -> io::Result<Option<i32>> {
        let (mut is_stale, mut drawn) = (true, Instant::now());
        loop {
            let queued = self.held.pop_front().or_else(|| self.receiver.try_recv().ok());
            if is_stale && (queued.is_none() || drawn.elapsed() > BURST_FRAME) {
                self.consult(FRAME_GRACE);
                // Saved first, so that what is on the screen is never lost.
                self.app.session.save();
                terminal.draw(|frame| self.app.draw(frame))?;
                (is_stale, drawn) = (false, Instant::now());
            }
            let effect = match queued.or_else(|| self.held.pop_front()).unwrap_or_else(|| self.wait()) {
                Message::Input(event) => self.app.handle(&event),
                Message::Reply(reply) => self.take(reply),
                Message::Tick => {
                    self.app.tick();
                    Effect::Draw
                }
                Message::Signal(Signal::End(number)) => return Ok(number),
                Message::Signal(Signal::Stop) => {
                    self.app.session.save();
                    terminal.leave();
                    platform::stop();
                    Effect::Repaint
                }
                Message::Signal(Signal::Continue) => Effect::Repaint,
            };
            match effect {
                Effect::Nothing => continue,
                Effect::Draw => {}
                Effect::Repaint => terminal.enter()?,
                Effect::Suspend => platform::suspend(|| terminal.leave())?,
                Effect::Quit => return Ok(None),
            }
            is_stale = true;
            if self.app.is_waiting() {
                self.consult(HINT_GRACE);
            }
        }
    }

    /// Sleeps until there is a message or a tick is due.
    fn wait(&mut self) -> Message {
        let now = Instant::now();
        self.next_tick = self.app.pace().map(|pace| self.next_tick.map_or(now + pace, |due| due.min(now + pace)));
        let message = match self.next_tick {
            Some(due) => self.receiver.recv_timeout(due.saturating_duration_since(now)).unwrap_or(Message::Tick),
            None => self.receiver.recv().unwrap_or(Message::Signal(Signal::End(None))),
        };
        if matches!(message, Message::Tick) {
            self.next_tick = None;
        }
        message
    }

    /// Starts the searches that the app needs, and gives them `grace` to end.
    fn consult(&mut self, grace: Duration) {
        let deadline = Instant::now() + grace;
        while self.worker.ask(self.app.question()) {
            while self.worker.is_busy() {
                match deadline.checked_duration_since(Instant::now()).map(|left| self.receiver.recv_timeout(left)) {
                    Some(Ok(Message::Reply(reply))) => _ = self.take(reply),
                    Some(Ok(other)) => self.held.push_back(other),
                    Some(Err(_)) | None => return,
                }
            }
        }
    }

    fn take(&mut self, reply: Reply) -> Effect {
        // In a burst of keys the app may have moved on from the question without the worker being told yet.
        let is_current = self.worker.is_working_on(self.app.question().as_ref());
        match self.worker.accept(reply).filter(|_| is_current) {
            Some(finding) => self.app.learn(finding),
            None => return Effect::Nothing,
        }
        Effect::Draw
    }
}
