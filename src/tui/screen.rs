//! What a screen is, and where it can lead.

use std::sync::Arc;
use std::time::Instant;

use ratatui::layout::Rect;

use super::action::Action;
use super::canvas::Canvas;
use super::keymap::{Context, Keys};
use super::parts::field;
use crate::game::notebook::Controls;
use crate::game::pack::StageRef;
use crate::puzzle::text::printable;
use crate::puzzle::{Presses, Puzzle};
use crate::runner::Runner;
use crate::session::Session;

/// A screen that is wanted, with what it is to show.
pub enum Destination {
    Home,
    Help,
    NewGame,
    OpenFile,
    SavedGames,
    Gallery,
    Statistics,
    Settings,
    Calendar,
    HundredEggs,
    /// The puzzles of the file in play.
    Collection,
    Map(StageRef),
    /// The end of the chapter that has this last stage.
    Ending(StageRef),
    /// The question of what a puzzle from another game looks like.
    SolveBoard,
    /// The form for a board from another game.
    CopyBoard,
    /// The same for dials, and then the table of what is seen of them.
    CopyDials(Controls),
    /// The editor, on the puzzle in play.
    Editor,
    /// The table of entries, for dials that are known already.
    EditorOfDials(Arc<Puzzle>),
    /// The editor that suits whatever this text holds.
    PastedBoard(String),
    /// The editor, on a board from another game, with any text that is to be pasted into it.
    EditorOfCopy {
        board: Arc<Puzzle>,
        pasted: Option<String>,
    },
    /// The solution on show, at its first step.
    Steps,
    /// The same, whole.
    Answer,
    /// This solution of the counters in play, round by round.
    Halving(Presses),
    CopiedCode(Arc<Puzzle>),
    /// The line that tells of a daily win.
    CopiedResult(String),
    CopiedAnswer {
        lead: String,
        answer: String,
    },
}

/// Where to go after an update.
pub enum Next {
    Stay,
    Open(Destination),
    /// Close, and open this instead.
    Replace(Destination),
    Close,
    /// Close every screen, back to the game.
    CloseAll,
    /// Do this in the game that has just been asked for, once it is in play. A screen that this opens leads back here.
    OnceOpen(Action),
    /// Go so many places on in the list of themes.
    CycleTheme(isize),
}

pub trait Screen {
    /// What sort of screen this is. It is the title too, unless the screen has more to say.
    fn name(&self) -> &'static str;

    fn title(&self, _session: &Session) -> String {
        self.name().into()
    }

    /// What to do here, in one sentence beside the title. A screen with a panel leads that with its own.
    fn invitation(&self) -> &'static str {
        ""
    }

    /// Those of a list, unless the screen has keys of its own.
    fn keys(&self, _session: &Session) -> Keys {
        Context::List.into()
    }

    fn update(&mut self, action: Action, runner: &mut Runner) -> Next;

    fn draw(&self, session: &Session, canvas: &mut Canvas<'_>, area: Rect);

    /// Polls the screen's jobs and moves what moves by itself. It follows every update, and comes before every frame.
    fn tick(&mut self, _now: Instant, _runner: &mut Runner) -> Next {
        Next::Stay
    }

    /// When the screen wants a tick, even if nothing else happens.
    fn next_tick(&self) -> Option<Instant> {
        None
    }

    /// Whether what it shows depends on the date, so that it wants a tick at midnight.
    fn shows_date(&self) -> bool {
        false
    }

    /// Whether it is on its way out, so that keys are meant for what comes next.
    fn is_leaving(&self) -> bool {
        false
    }

    /// Waits for the work that would be lost if the program were now to end.
    fn finish(&mut self, _runner: &mut Runner) {}

    /// Pasted text is never taken for commands.
    fn paste(&mut self, text: &str, runner: &mut Runner) -> Next {
        type_in(self, text, runner);
        Next::Stay
    }
}

/// Types pasted text into the line that `screen` has open, if it has one.
pub fn type_in(screen: &mut (impl Screen + ?Sized), text: &str, runner: &mut Runner) {
    if screen.keys(runner).context != Context::Text {
        return runner.tell("Pasted text is ignored here. Paste a puzzle on a board or on the home to open it.");
    }
    for letter in printable(text.trim()).chars().take(field::LONGEST) {
        screen.update(Action::Type(letter), runner);
    }
}
