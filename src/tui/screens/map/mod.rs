//! The map of a pack: one track at a time, as a winding trail of stages that hatch as they are won.

mod trail;
mod view;

use std::cell::Cell;

use ratatui::layout::Rect;

use crate::game::pack::StageRef;
use crate::puzzle::Direction;
use crate::runner::Runner;
use crate::session::{Command, Request, Session};
use crate::tui::action::{Action, Spot, sign};
use crate::tui::canvas::Canvas;
use crate::tui::keymap::{Context, Keys};
use crate::tui::screen::{Next, Screen};
use trail::Trail;

pub struct Map {
    selected: StageRef,
    /// How many stages a row had when it was last drawn, which decides where the arrows lead.
    across: Cell<usize>,
}

impl Map {
    pub fn at(selected: StageRef) -> Self {
        Self { selected, across: Cell::new(1) }
    }

    fn select(&mut self, index: usize) {
        if let Some(stage) = self.selected.pack().stage(index) {
            self.selected = stage;
        }
    }

    /// Goes to the first stage of a track that is still to win.
    fn show_track(&mut self, place: usize, session: &Session) {
        let pack = self.selected.pack();
        let stages = &pack.tracks[place % pack.tracks.len()].stages;
        self.select(
            session.records.progress.first_unwon(pack.stages_in(stages)).map_or(stages.start, |stage| stage.index()),
        );
    }

    fn go(&mut self, direction: Direction) {
        let trail = Trail::new(&self.selected, self.across.get());
        self.select(trail.beside(self.selected.index(), direction));
    }
}

impl Screen for Map {
    fn name(&self) -> &'static str {
        "Map"
    }

    fn title(&self, _: &Session) -> String {
        self.selected.pack().title.clone()
    }

    fn invitation(&self) -> &'static str {
        "Choose a stage to play."
    }

    fn keys(&self, _: &Session) -> Keys {
        let context = if self.selected.pack().tracks.len() > 1 { Context::Map } else { Context::List };
        context.into()
    }

    fn update(&mut self, action: Action, runner: &mut Runner) -> Next {
        const LEAP: usize = 4;
        let tracks = self.selected.pack().tracks.len();
        match action {
            Action::Move(direction) => self.go(direction),
            Action::Leap(direction) => {
                for _ in 0..LEAP {
                    self.go(direction);
                }
            }
            Action::First => self.select(self.selected.track().stages.start),
            Action::Last => self.select(self.selected.track().stages.end - 1),
            Action::Point(Spot::Item(index)) => self.select(index),
            Action::NextTrack(direction) => {
                self.show_track((self.selected.track_index() + tracks).saturating_add_signed(sign(direction)), runner);
            }
            Action::ShowTrack(place) => self.show_track(place, runner),
            Action::Select => runner.send(Command::open(Request::Stage(self.selected.clone()))),
            Action::Close => return Next::Close,
            _ => {}
        }
        Next::Stay
    }

    fn draw(&self, session: &Session, canvas: &mut Canvas<'_>, area: Rect) {
        view::draw(self, session, canvas, area);
    }
}
