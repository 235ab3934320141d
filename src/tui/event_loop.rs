//! The one loop: wait for something to happen, let the app deal with it, then save and draw.

use std::collections::VecDeque;
use std::io;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use crossterm::event::Event;

use super::app::{App, Effect, Overrides};
use super::capabilities::Distance;
use super::graphics::Needs;
use super::input::{self, AnswerDue, Input};
use super::platform::{self, Signal};
use super::terminal::Terminal;
use super::{Capabilities, Theme};
use crate::runner::{Farewell, Jobs, Runner};

/// How long a frame may be held back for the jobs that it starts.
const PATIENCE: Duration = Duration::from_millis(25);
/// In a burst of events, a frame is still drawn this often.
const BURST_FRAME: Duration = Duration::from_millis(30);
/// How long a frame waits for the terminal's answers, on this computer and over SSH. Later ones still count, but then
/// the screen is seen to change.
const LOCAL_WAIT: Duration = Duration::from_millis(60);
const REMOTE_WAIT: Duration = Duration::from_millis(400);

enum Message {
    Input(Input),
    Signal(Signal),
    /// A job has news, or a time that was asked for has come.
    Wake,
}

/// The player before it has the terminal.
pub struct Player {
    sender: Sender<Message>,
    receiver: Receiver<Message>,
    /// What came while an answer from the terminal was being waited for.
    held: VecDeque<Message>,
    answer_due: AnswerDue,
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
        Self {
            sender,
            receiver,
            held: VecDeque::new(),
            answer_due: AnswerDue::default(),
            jobs: Jobs::new(PATIENCE, move || wake(())),
        }
    }

    /// Jobs whose news this player hears.
    pub fn jobs(&self) -> Jobs {
        self.jobs.clone()
    }

    /// Plays until the player quits or the terminal goes away.
    pub fn play(mut self, runner: Runner, capabilities: Capabilities, overrides: Overrides) -> io::Result<Ending> {
        platform::listen(forward(&self.sender, Message::Signal))?;
        let mut terminal = Terminal::open(capabilities)?;
        let send_input = forward(&self.sender, Message::Input);
        let send_signal = forward(&self.sender, Message::Signal);
        let answer_due = self.answer_due.clone();
        thread::spawn(move || {
            input::read(&answer_due, send_input);
            send_signal(Signal::End(None));
        });

        self.jobs.renew();
        let mut app = App::new(runner, capabilities, overrides, Instant::now());
        let wait = match capabilities.distance {
            Distance::Local => LOCAL_WAIT,
            Distance::Remote => REMOTE_WAIT,
        };
        let result = self.run(&mut app, &mut terminal, wait);
        // Before the terminal is touched again, since it may be gone.
        let farewell = app.finish(Instant::now());
        self.leave(&mut terminal);
        Ok(Ending { signal: result?, farewell, theme: app.theme() })
    }

    fn run(&mut self, app: &mut App, terminal: &mut Terminal, wait_for_answers: Duration) -> io::Result<Option<i32>> {
        let mut is_stale = true;
        let mut is_frame_urgent = false;
        let mut drawn = Instant::now();
        loop {
            if terminal.detect(Needs { graphics: app.graphics(), background: app.follows_background() })? {
                self.await_answers(terminal, wait_for_answers);
            }
            if let Some(background) = terminal.detection().background() {
                app.follow_background(background);
            }
            is_stale |= terminal.has_new_viewer();
            let queued = self.held.pop_front().or_else(|| self.receiver.try_recv().ok());
            // On a slow line the frames of an animation are dropped, rather than queued ahead of the next key's.
            let is_held_back = !is_frame_urgent && terminal.detection().owed_until(Instant::now()).is_some();
            if is_stale && !is_held_back && (queued.is_none() || drawn.elapsed() > BURST_FRAME) {
                // This saves, so that what is on the screen is not lost.
                app.tick(Instant::now());
                terminal.use_mouse(app.wants_mouse())?;
                terminal.draw(app.graphics(), app.motion(), |window| app.draw(window))?;
                is_stale = false;
                is_frame_urgent = false;
                drawn = Instant::now();
            }
            let answer_due = terminal.detection().owed_until(Instant::now());
            self.answer_due.set(answer_due);
            let due = if is_stale { answer_due.or(Some(drawn)) } else { app.next_tick() };
            let due = [due, terminal.detection().next_watch()].into_iter().flatten().min();
            let message = queued.unwrap_or_else(|| self.wait(due));
            self.jobs.renew();
            let effect = match message {
                Message::Input(Input::Event(Event::FocusGained)) => {
                    app.handle(Event::FocusGained, Instant::now());
                    terminal.uncovered();
                    Effect::Draw
                }
                Message::Input(Input::Event(Event::Resize(..))) | Message::Signal(Signal::Resize) => {
                    is_frame_urgent = true;
                    terminal.resized()?;
                    Effect::Draw
                }
                Message::Input(Input::Event(event)) => {
                    let effect = app.handle(event, Instant::now());
                    is_frame_urgent |= effect != Effect::Nothing;
                    effect
                }
                Message::Input(Input::Reply(reply)) => {
                    if terminal.hear(reply) {
                        Effect::Draw
                    } else {
                        Effect::Nothing
                    }
                }
                Message::Wake => Effect::Draw,
                Message::Signal(Signal::End(number)) => return Ok(number),
                Message::Signal(Signal::Stop) if !platform::has_job_control() => Effect::Nothing,
                Message::Signal(Signal::Stop) => {
                    app.finish(Instant::now());
                    self.leave(terminal);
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
                Effect::Suspend => platform::suspend(|| self.leave(terminal))?,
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

    /// Gives the terminal back. An answer that came after that would be typed at the shell, so it is waited for.
    /// Keys that come meanwhile were meant for the shell, and must not be played later.
    fn leave(&mut self, terminal: &mut Terminal) {
        self.await_answers(terminal, Duration::MAX);
        self.held.extend(self.receiver.try_iter());
        self.held.retain(|message| !matches!(message, Message::Input(_)));
        terminal.leave();
    }

    /// Waits for the answers that the terminal owes, for `longest` at the most.
    fn await_answers(&mut self, terminal: &mut Terminal, longest: Duration) {
        let start = Instant::now();
        while let Some(end) = terminal.detection().awaited_until(Instant::now()) {
            let patience = end.saturating_duration_since(start).min(longest).saturating_sub(start.elapsed());
            match self.receiver.recv_timeout(patience) {
                Ok(Message::Input(Input::Reply(reply))) => _ = terminal.hear(reply),
                Ok(message) => self.held.push_back(message),
                Err(_) => return,
            }
        }
    }
}

fn forward<T>(sender: &Sender<Message>, wrap: fn(T) -> Message) -> impl Fn(T) + Clone + use<T> {
    let sender = sender.clone();
    // Sending only fails once the loop has ended.
    move |item| _ = sender.send(wrap(item))
}
