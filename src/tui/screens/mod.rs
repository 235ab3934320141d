//! The screens, one file each. They stack up over the game, and only the top one is shown.

mod chooser;
mod cursor;
mod editor;
mod field;
mod help;
mod matrix;
mod menu;
mod new_game;
mod open_file;
mod play;
mod solution;
mod status;

use std::time::Duration;

use ratatui::layout::Rect;

use super::action::Action;
use super::canvas::Canvas;
use super::keymap::Context;
use super::session::Session;
use crate::game::{Finding, Question};
pub use help::Help;
pub use play::Play;

/// Where to go after an update.
pub enum Next {
    Stay,
    Open(Box<dyn Screen>),
    Close,
    /// Close every screen, look at the session's game afresh, and perhaps do something in it.
    Play(Option<Action>),
}

impl Next {
    /// Back to the game, which may be another one now.
    pub const GAME: Self = Self::Play(None);

    pub fn open(screen: impl Screen + 'static) -> Self {
        Self::Open(Box::new(screen))
    }
}

pub trait Screen {
    fn title(&self, session: &Session) -> String;

    /// Which keys are live.
    fn context(&self, session: &Session) -> Context;

    fn update(&mut self, action: Action, session: &mut Session) -> Next;

    fn draw(&self, session: &Session, canvas: &mut Canvas<'_>, area: Rect);

    /// The search to run while this screen is on top.
    fn question(&self, session: &Session) -> Option<Question> {
        session.advisor.question(&session.game, false)
    }

    /// Takes a finding for [`question`](Self::question).
    fn learn(&mut self, finding: Finding, session: &mut Session) -> Next {
        session.learn(finding);
        Next::Stay
    }

    /// How often the screen wants [`Action::Tick`], if it is moving by itself.
    fn pace(&self) -> Option<Duration> {
        None
    }

    /// The last chance to keep something, when the screen is closed or the player quits.
    fn leave(&mut self, _session: &mut Session) {}
}

/// Autoplay any faster could not be followed, and any slower would bore.
const FASTEST_PACE: Duration = Duration::from_millis(30);
const SLOWEST_PACE: Duration = Duration::from_millis(600);

/// The time between steps that comes nearest to playing them all in `whole`.
fn autoplay_pace(whole: Duration, steps: usize) -> Duration {
    (whole / u32::try_from(steps).unwrap_or(u32::MAX).max(1)).clamp(FASTEST_PACE, SLOWEST_PACE)
}
