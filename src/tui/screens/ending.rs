//! The end of a chapter: its picture, which fills in before the player's eyes, and a last word.

use std::time::{Duration, Instant};

use ratatui::layout::Rect;

use crate::game::pack::StageRef;
use crate::puzzle::text::counted;
use crate::runner::Runner;
use crate::session::{Command, Request, Session};
use crate::store::Tally;
use crate::tui::action::Action;
use crate::tui::animation::Animation;
use crate::tui::canvas::{Canvas, Extent, centred, row_of, within, wrap};
use crate::tui::keymap::{Context, Keys};
use crate::tui::screen::{Destination, Next, Screen};
use crate::tui::widgets::{Mosaic, Tone};

/// The time that each stage's share of the picture takes to appear.
const BEAT: Duration = Duration::from_millis(140);
const LARGEST: Extent = Extent::new(110, 40);
const WIDEST_TEXT: u16 = 66;

pub struct Ending {
    /// The last stage of the chapter.
    stage: StageRef,
    tally: Tally,
    /// How many stages' shares are shown so far.
    shown: usize,
    next_beat: Option<Instant>,
}

impl Ending {
    pub fn new(stage: StageRef, session: &Session) -> Self {
        let tally = session.records.progress.tally(stage.chapter_stages());
        Self { stage, tally, shown: if Animation::is_wanted(session) { 0 } else { tally.won }, next_beat: None }
    }

    fn words(&self) -> Vec<(Tone, String)> {
        let chapter = self.stage.chapter();
        let Tally { won, stages, stars } = self.tally;
        let news = if self.tally.is_complete() {
            chapter.ending.clone()
        } else if chapter.picture.is_none() {
            format!("{} still to win.", counted(stages - won, "stage"))
        } else {
            format!("Win {} more to see all of the picture.", counted(stages - won, "stage"))
        };
        let onward = match self.stage.along(1) {
            Some(next) => format!("Enter: on to {}", next.chapter().name),
            None => "Enter: the map".into(),
        };
        vec![
            (Tone::Good, format!("{}: {stars} of {} ★", chapter.name, 3 * stages)),
            (Tone::Plain, news),
            (Tone::Advice, onward),
        ]
    }
}

impl Screen for Ending {
    fn name(&self) -> &'static str {
        "End of a chapter"
    }

    fn title(&self, _: &Session) -> String {
        self.stage.pack().title.clone()
    }

    fn keys(&self, _: &Session) -> Keys {
        Context::Ending.into()
    }

    fn update(&mut self, action: Action, runner: &mut Runner) -> Next {
        match (action, self.stage.along(1)) {
            (Action::Confirm, Some(next)) => runner.send(Command::open(Request::Stage(next))),
            (Action::Confirm | Action::Close, _) => {
                return Next::Replace(Destination::Map(self.stage.clone()));
            }
            _ => {}
        }
        Next::Stay
    }

    fn tick(&mut self, now: Instant, _: &mut Runner) -> Next {
        if self.next_beat.is_none_or(|due| due <= now) {
            self.shown = (self.shown + 1).min(self.tally.won);
            self.next_beat = (self.shown < self.tally.won).then_some(now + BEAT);
        }
        Next::Stay
    }

    fn next_tick(&self) -> Option<Instant> {
        self.next_beat
    }

    fn draw(&self, _: &Session, canvas: &mut Canvas<'_>, room: Rect) {
        let area = centred(room, LARGEST.columns.min(usize::from(room.width) - 2), LARGEST.rows);
        let mut lines = Vec::new();
        for (tone, text) in self.words() {
            for line in wrap(&canvas.remap.name_keys(&text), area.width.min(WIDEST_TEXT)) {
                lines.push((tone, line));
            }
        }
        let mut words = centred(area, usize::MAX, lines.len());
        if let Some(picture) = &self.stage.chapter().picture {
            let rows = usize::from(area.height).saturating_sub(lines.len() + 2);
            let mosaic = Mosaic::of_chapter(picture, Tally { won: self.shown, ..self.tally });
            mosaic.draw(canvas, within(area, 0, 0, usize::MAX, rows));
            words = within(area, 0, rows + 1, usize::MAX, usize::MAX);
        }
        for (row, (tone, line)) in lines.iter().enumerate() {
            canvas.write_centred(row_of(words, row), line, tone.look(canvas.theme));
        }
    }
}
