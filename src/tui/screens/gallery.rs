//! The pictures that have been won, of stages and of whole chapters.

use std::cell::Cell;
use std::sync::Arc;

use ratatui::layout::Rect;

use crate::game::pack::{self, Pack, Picture};
use crate::puzzle::Direction;
use crate::puzzle::text::counted;
use crate::runner::Runner;
use crate::session::Session;
use crate::store::Progress;
use crate::tui::action::{Action, Spot, sign};
use crate::tui::canvas::{Canvas, Extent, centred, row_of, scrolled, within, wrap};
use crate::tui::screen::{Next, Screen};
use crate::tui::widgets::{Mosaic, Selection, frame};

/// The room of one picture with its frame.
const FRAME: Extent = Extent::new(19, 10);

struct Exhibit {
    title: String,
    picture: Picture,
}

pub struct Gallery {
    exhibits: Vec<Exhibit>,
    /// How many are still to win, archives aside.
    missing: usize,
    selected: usize,
    mode: Mode,
    /// How many stood side by side when they were last drawn.
    across: Cell<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mode {
    Wall,
    /// The selected picture fills the window.
    CloseUp,
}

impl Gallery {
    /// The journey's pictures, and those of another pack if one is in play.
    pub fn new(session: &Session) -> Self {
        let mut gallery =
            Self { exhibits: Vec::new(), missing: 0, selected: 0, mode: Mode::Wall, across: Cell::new(1) };
        let in_play = session.origin().stage().map(|stage| stage.pack()).filter(|pack| pack.folder.is_some());
        for pack in in_play.into_iter().chain([pack::journey()]) {
            gallery.hang(pack, &session.records.progress);
        }
        gallery
    }

    fn hang(&mut self, pack: &Arc<Pack>, progress: &Progress) {
        for chapter in &pack.chapters {
            let stages = pack.stages_in(&chapter.stages);
            let mut missing = 0;
            for stage in stages.clone() {
                let Some(picture) = &stage.picture else { continue };
                if progress.stars(&stage).is_some() {
                    self.exhibits.push(Exhibit { title: stage.title().into(), picture: picture.clone() });
                } else {
                    missing += 1;
                }
            }
            if let Some(picture) = &chapter.picture {
                if progress.tally(stages).is_complete() {
                    self.exhibits.push(Exhibit { title: chapter.name.clone(), picture: picture.clone() });
                } else {
                    missing += 1;
                }
            }
            if !chapter.is_archive {
                self.missing += missing;
            }
        }
    }

    fn draw_wall(&self, canvas: &mut Canvas<'_>, room: Rect) {
        let text = &canvas.theme.text;
        let across = (usize::from(room.width) / FRAME.columns).max(1);
        self.across.set(across);
        let all_rows = self.exhibits.len().div_ceil(across);
        let shown = (usize::from(room.height) / FRAME.rows).clamp(1, all_rows);
        let first = scrolled(canvas.view.list_scroll, self.selected / across, shown, all_rows, 0);
        canvas.view.list_scroll = first;
        let wall = centred(room, across.min(self.exhibits.len()) * FRAME.columns, shown * FRAME.rows);
        if first + shown < all_rows {
            canvas.write_centred(row_of(room, usize::from(wall.bottom() - room.y)), "▼", text.faint);
        }
        for (place, exhibit) in self.exhibits.iter().enumerate().skip(first * across).take(shown * across) {
            let (left, top) = (place % across * FRAME.columns, (place / across - first) * FRAME.rows);
            let spot = within(wall, left, top, FRAME.columns, FRAME.rows);
            let inside = frame(canvas, spot, Selection::of(place, self.selected));
            let last = usize::from(inside.height).saturating_sub(1);
            Mosaic::of_picture(&exhibit.picture).draw(canvas, within(inside, 0, 0, usize::MAX, last));
            let look = if place == self.selected { text.advice } else { text.faint };
            canvas.write_centred(row_of(inside, last), &exhibit.title, look);
            canvas.on_click(spot, Action::Point(Spot::Item(place)));
        }
    }
}

impl Screen for Gallery {
    fn name(&self) -> &'static str {
        "Gallery"
    }

    fn invitation(&self) -> &'static str {
        "Look through the pictures that you have won."
    }

    fn update(&mut self, action: Action, _: &mut Runner) -> Next {
        let stride = if self.mode == Mode::CloseUp { 1 } else { self.across.get() as isize };
        let by = |places: isize| self.selected.checked_add_signed(places).unwrap_or(self.selected);
        let selected = match action {
            Action::Move(direction @ (Direction::Left | Direction::Right)) => by(sign(direction)),
            Action::Move(direction) | Action::Leap(direction) => by(stride * sign(direction)),
            Action::First => 0,
            Action::Last => usize::MAX,
            Action::Point(Spot::Item(place)) => place,
            _ => self.selected,
        };
        self.selected = selected.min(self.exhibits.len().saturating_sub(1));
        match (action, self.mode) {
            (Action::Close, Mode::Wall) => return Next::Close,
            (Action::Close | Action::Select, Mode::CloseUp) => self.mode = Mode::Wall,
            (Action::Select, Mode::Wall) if !self.exhibits.is_empty() => self.mode = Mode::CloseUp,
            _ => {}
        }
        Next::Stay
    }

    fn draw(&self, _: &Session, canvas: &mut Canvas<'_>, area: Rect) {
        let text = &canvas.theme.text;
        let Some(exhibit) = self.exhibits.get(self.selected) else {
            let plea = format!("The walls are bare. The journey has {} pictures to win.", self.missing);
            let lines = wrap(&plea, area.width - 2);
            let area = centred(area, usize::MAX, lines.len());
            canvas.write_centred_lines(area, &lines, text.faint);
            return;
        };
        let last = usize::from(area.height) - 1;
        let room = within(area, 1, 0, usize::from(area.width) - 2, last);
        if self.mode == Mode::CloseUp {
            Mosaic::of_picture(&exhibit.picture).draw(canvas, within(room, 0, 1, usize::MAX, last - 2));
            canvas.write_centred(row_of(area, last), &exhibit.title, text.advice);
            return canvas.on_click(area, Action::Close);
        }
        self.draw_wall(canvas, room);
        let caption = format!("{} won, {} to find", counted(self.exhibits.len(), "picture"), self.missing);
        canvas.write_centred(row_of(area, last), &caption, text.faint);
    }
}
