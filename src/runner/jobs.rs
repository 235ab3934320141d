//! Slow work on other threads, so that the screen never waits for it.

use std::cell::Cell;
use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering, fence};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use crate::solver::Budget;

/// How long starting an ordinary job waits for it, as a share of the patience.
const ORDINARY_SHARE: u32 = 5;

/// Starts jobs, and waits a moment for each. Most end well within that. Then nothing flickers, a move is saved before it
/// is shown, and keys typed ahead act on the result.
#[derive(Clone)]
pub struct Jobs {
    /// Called from a job's thread when it has news.
    wake: Arc<dyn Fn() + Send + Sync>,
    /// For how long after a key jobs may be waited for.
    patience: Duration,
    last_key: Rc<Cell<Instant>>,
    /// How long one job is waited for.
    grace: Duration,
}

/// Work in progress. Dropping it cancels the work, and its news is then never seen.
pub struct Job<T> {
    news: Receiver<T>,
    flags: Arc<Flags>,
}

#[derive(Default)]
struct Flags {
    is_cancelled: AtomicBool,
    /// Whether the job has been polled since the last wake. A flood of news then wakes the screen once a frame.
    is_awaited: AtomicBool,
}

/// What the work has of its [`Job`].
pub struct Reporter<T> {
    news: Sender<T>,
    flags: Arc<Flags>,
    wake: Arc<dyn Fn() + Send + Sync>,
}

impl Jobs {
    pub fn new(patience: Duration, wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self {
            wake: Arc::new(wake),
            patience,
            last_key: Rc::new(Cell::new(Instant::now())),
            grace: patience / ORDINARY_SHARE,
        }
    }

    /// The same, for work that is worth all the patience that is left.
    #[must_use]
    pub fn patient(&self) -> Self {
        Self { grace: self.patience, ..self.clone() }
    }

    /// Starts the patience afresh.
    pub fn renew(&self) {
        self.last_key.set(Instant::now());
    }

    /// Runs `work`, whose result is its only news. The budget that it is given is spent once the job is cancelled.
    pub fn start<T: Send + 'static>(&self, work: impl FnOnce(Budget<'_>) -> T + Send + 'static) -> Job<T> {
        self.stream(|reporter| reporter.report(work(reporter.budget())))
    }

    /// Runs `work`, which reports as it goes. Nobody is woken for news until the job has been polled in vain.
    pub fn stream<T: Send + 'static>(&self, work: impl FnOnce(&Reporter<T>) + Send + 'static) -> Job<T> {
        let (sender, news) = mpsc::channel();
        let (running, ended) = mpsc::channel::<()>();
        let flags = Arc::new(Flags::default());
        let reporter = Reporter { news: sender, flags: Arc::clone(&flags), wake: Arc::clone(&self.wake) };
        thread::spawn(move || {
            work(&reporter);
            drop(running);
        });
        let patience = self.patience.saturating_sub(self.last_key.get().elapsed());
        let _ = ended.recv_timeout(self.grace.min(patience));
        Job { news, flags }
    }
}

impl<T> Job<T> {
    /// The next news, if any has come.
    pub fn poll(&self) -> Option<T> {
        if let Ok(news) = self.news.try_recv() {
            return Some(news);
        }
        self.flags.is_awaited.store(true, Ordering::SeqCst);
        fence(Ordering::SeqCst);
        // News that came just before the flag was set has woken nobody.
        self.news.try_recv().ok()
    }

    /// The next news, however long it takes.
    pub fn wait(&self) -> Option<T> {
        self.news.recv().ok()
    }

    /// The result of a job that has no other news. Once that is given, the job is gone.
    pub fn result(job: &mut Option<Self>) -> Option<T> {
        let result = job.as_ref()?.poll()?;
        *job = None;
        Some(result)
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.flags.is_cancelled.store(true, Ordering::Relaxed);
    }
}

impl<T> Reporter<T> {
    pub fn report(&self, news: T) {
        let is_wanted = self.news.send(news).is_ok();
        fence(Ordering::SeqCst);
        if is_wanted && self.flags.is_awaited.swap(false, Ordering::SeqCst) {
            (self.wake)();
        }
    }

    /// A budget that is spent once the job is cancelled.
    pub fn budget(&self) -> Budget<'_> {
        Budget::unlimited().cancelled_by(&self.flags.is_cancelled)
    }
}
