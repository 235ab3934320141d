//! How the map looks: the tracks along the top, the trail, and beside it the chapter's picture and the stage.

use ratatui::layout::Rect;

use super::Map;
use super::trail::{Row, Trail};
use crate::game::pack::StageRef;
use crate::game::{FLAWLESS, Stars};
use crate::genre::{GenreId, Widget};
use crate::session::Session;
use crate::tui::action::{Action, Spot};
use crate::tui::canvas::{Canvas, Extent, centred, row_of, scrolled, within};
use crate::tui::pixels::Outline;
use crate::tui::scene::{Coat, Face, Piece};
use crate::tui::widgets::{Mosaic, Panel, Strip, Tone, tile_of_egg};

const LARGEST: Extent = Extent::new(140, 42);
/// A narrower window has no picture, and its words in so many rows under the trail.
const WITH_SIDE: usize = 72;
const ROWS_UNDER: usize = 3;
const NARROWEST_SIDE: usize = 28;
/// The rows of the smallest and the largest eggs.
const EGG_ROWS: [usize; 2] = [2, 4];
/// The columns at each side where the trail turns.
const BEND: usize = 1;

pub fn draw(map: &Map, session: &Session, canvas: &mut Canvas<'_>, room: Rect) {
    let stage = &map.selected;
    let mut area = centred(room, LARGEST.columns.min(usize::from(room.width) - 2), LARGEST.rows);
    let names: Vec<&str> = stage.pack().tracks.iter().map(|track| track.name.as_str()).collect();
    if names.len() > 1 {
        Strip { names, selected: Some(stage.track_index()), action: Action::ShowTrack }.draw(canvas, row_of(area, 0));
        area = within(area, 0, 1, usize::MAX, usize::MAX);
    }
    let Extent { columns, rows } = Extent::of(area);
    if columns < WITH_SIDE {
        draw_trail(map, session, canvas, within(area, 0, 0, columns, rows - ROWS_UNDER));
        return describe(stage, session).draw_flowing(canvas, within(area, 0, rows - ROWS_UNDER, columns, ROWS_UNDER));
    }
    let width = (columns / 3).max(NARROWEST_SIDE);
    draw_trail(map, session, canvas, within(area, 0, 0, columns - width - 2, rows));
    let mut side = within(area, columns - width, 1, width, rows);
    if let Some(picture) = &stage.chapter().picture {
        let height = (width * picture.height()).div_ceil(2 * picture.width()).min(rows * 2 / 5);
        let tally = session.records.progress.tally(stage.chapter_stages());
        Mosaic::of_chapter(picture, tally).draw(canvas, within(side, 0, 0, width, height));
        side = within(side, 0, height + 1, width, rows);
    }
    describe(stage, session).draw(canvas, side, 0..0);
}

fn describe(stage: &StageRef, session: &Session) -> Panel {
    let mut panel = Panel::default();
    let progress = &session.records.progress;
    panel.lead().fact(Tone::Strong, stage.title()).fact(Tone::Advice, marks(stage, session));
    let kind = &stage.kind;
    let knows_flawless = session.records.wins.iter().any(|win| win.is_flawless);
    match (&stage.lesson, stage.level) {
        (Some(_), _) if knows_flawless => panel.say(Tone::Faint, format!("A lesson, so no {FLAWLESS}: {kind}")),
        (Some(_), _) => panel.say(Tone::Faint, format!("A lesson: {kind}")),
        (None, Some(level)) => panel.say(Tone::Faint, format!("{kind}, {level}")),
        (None, None) => panel.say(Tone::Faint, kind),
    };
    if let Some(idea) = &stage.teaches {
        panel.optional_lead().say(Tone::Plain, format!("New: {idea}"));
    }
    if !stage.chapter().about.is_empty() {
        panel.optional().say(Tone::Faint, &stage.chapter().about);
    }
    let tally = progress.tally(stage.pack().stages_in(&stage.track().stages));
    panel.optional().say(Tone::Faint, format!("{} of {} won, {} ★", tally.won, tally.stages, tally.stars));
    panel
}

fn marks(stage: &StageRef, session: &Session) -> String {
    let record = session.records.progress.get(stage.game);
    let stars = Stars::row(record.map(|record| record.stars));
    if record.is_some_and(|record| record.is_flawless) { format!("{stars}{FLAWLESS}") } else { stars }
}

/// The trail as it is fitted to its room.
struct Fit {
    trail: Trail,
    egg: Extent,
    /// From one egg to the next. A row has its heading above the eggs and their stars below.
    pitch: Extent,
}

impl Fit {
    /// The largest eggs with which the whole track is in view or, if none are, the smallest.
    fn new(stage: &StageRef, room: Extent) -> Self {
        let [smallest, largest] = EGG_ROWS;
        let width = room.columns.saturating_sub(2 * BEND);
        let with_eggs = |rows: usize| {
            let egg = tile_of_egg(rows);
            let least_gap = rows - 1;
            let trail = Trail::new(stage, (width + least_gap) / (egg.columns + least_gap));
            let gap = (width.saturating_sub(trail.across * egg.columns) / trail.across.max(2).saturating_sub(1))
                .min(egg.columns);
            let has_room_between = trail.rows.len() * (rows + 3) <= room.rows;
            Self { trail, egg, pitch: Extent::new(egg.columns + gap, rows + 2 + usize::from(has_room_between)) }
        };
        let is_whole = |fit: &Self| fit.trail.rows.len() * fit.pitch.rows <= room.rows;
        (smallest..=largest).rev().map(with_eggs).find(is_whole).unwrap_or_else(|| with_eggs(smallest))
    }

    fn width(&self) -> usize {
        2 * BEND + (self.trail.across - 1) * self.pitch.columns + self.egg.columns
    }

    fn left_of(&self, stage: usize) -> usize {
        BEND + self.trail.offset_of(stage, (self.trail.across - 1) * self.pitch.columns)
    }

    /// The row that the trail runs along, within a row of eggs.
    fn level(&self) -> usize {
        1 + self.egg.rows / 2
    }
}

fn draw_trail(map: &Map, session: &Session, canvas: &mut Canvas<'_>, room: Rect) {
    let fit = Fit::new(&map.selected, Extent::of(room));
    let rows = &fit.trail.rows;
    map.across.set(fit.trail.across);
    let shown = (usize::from(room.height) / fit.pitch.rows).clamp(1, rows.len());
    let margin = usize::from(!canvas.view.follows_mouse);
    let first = scrolled(canvas.view.list_scroll, fit.trail.row_of(map.selected.index()), shown, rows.len(), margin);
    canvas.view.list_scroll = first;
    // A spare row goes above, where the tracks are named.
    let spare = usize::from(room.height).saturating_sub(shown * fit.pitch.rows);
    let area = within(centred(room, fit.width(), usize::MAX), 0, spare.div_ceil(2), usize::MAX, usize::MAX);
    for (place, row) in rows.iter().enumerate().skip(first).take(shown) {
        let band = within(area, 0, (place - first) * fit.pitch.rows, usize::MAX, fit.pitch.rows);
        draw_path(canvas, band, &fit, place);
        draw_heading(canvas, band, map, row);
        for stage in map.selected.pack().stages_in(&row.stages) {
            let spot = within(band, fit.left_of(stage.index()), 1, fit.egg.columns, fit.egg.rows + 1);
            draw_stage(canvas, spot, &stage, map, session);
        }
    }
}

fn draw_heading(canvas: &mut Canvas<'_>, band: Rect, map: &Map, row: &Row) {
    let Some(chapter) = row.chapter.map(|place| &map.selected.pack().chapters[place]) else { return };
    let text = &canvas.theme.text;
    let look = if chapter.stages.contains(&map.selected.index()) { text.strong } else { text.faint };
    let line = within(band, BEND + 1, 0, usize::from(band.width).saturating_sub(2 * BEND + 2), 1);
    if row.runs_left {
        canvas.write_right(line, &format!("◂ {}", chapter.name), look);
    } else {
        canvas.write(line, &format!("{} ▸", chapter.name), look);
    }
}

/// The line along a row, with the bends from the row before and to the next.
fn draw_path(canvas: &mut Canvas<'_>, band: Rect, fit: &Fit, place: usize) {
    let look = canvas.theme.text.rule;
    let row = &fit.trail.rows[place];
    let level = fit.level();
    let right = fit.width() - 1;
    let (start_side, end_side) = if row.runs_left { (right, 0) } else { (0, right) };
    let [arrives, leaves] = if row.runs_left { ['╯', '╭'] } else { ['╰', '╮'] };
    let (is_first, is_last) = (place == 0, place + 1 == fit.trail.rows.len());
    let start = if is_first { fit.left_of(row.stages.start) } else { start_side };
    let end = if is_last { fit.left_of(row.stages.end - 1) } else { end_side };
    for column in start.min(end)..=start.max(end) {
        canvas.put(band, (column, level), '─', look);
    }
    if !is_first {
        for line in 0..level {
            canvas.put(band, (start_side, line), '│', look);
        }
        canvas.put(band, (start_side, level), arrives, look);
    }
    if !is_last {
        for line in level..fit.pitch.rows {
            canvas.put(band, (end_side, line), '│', look);
        }
        canvas.put(band, (end_side, level), leaves, look);
    }
}

/// A cell of the stage's game that is still to be put right.
fn emblem(stage: &StageRef) -> (Outline, Piece) {
    match stage.genre.genre().widget {
        Widget::Eggs if stage.genre == GenreId::Stones => (Outline::Egg, Piece::stone(Coat::Red)),
        Widget::Eggs => (Outline::Egg, Piece::plain(Coat::Red)),
        Widget::Lights | Widget::Lamps | Widget::Gauges => (Outline::Square, Piece::plain(Coat::Lit)),
        Widget::Colours | Widget::Dials => {
            (Outline::Disc, Piece { face: Face::Number(2), ..Piece::plain(Coat::Dye(2)) })
        }
    }
}

/// Its emblem or, once it is won, a chick with its stars under it.
fn draw_stage(canvas: &mut Canvas<'_>, spot: Rect, stage: &StageRef, map: &Map, session: &Session) {
    let is_won = session.records.progress.stars(stage).is_some();
    let (outline, piece) = if is_won { (Outline::Egg, Piece::chick()) } else { emblem(stage) };
    let piece = if *stage == map.selected { piece.selected() } else { piece };
    let egg_rows = usize::from(spot.height).saturating_sub(1);
    let egg = within(spot, 0, 0, usize::MAX, egg_rows);
    canvas.clear(egg, canvas.theme.text.base);
    Mosaic::new(outline, 1, vec![piece]).draw(canvas, egg);
    if is_won {
        // The stars are under the egg whether or not a mark follows them.
        let indent = usize::from(spot.width).saturating_sub(Stars::ALL.len()) / 2;
        canvas.write(within(spot, indent, egg_rows, usize::MAX, 1), &marks(stage, session), canvas.theme.text.advice);
    }
    canvas.on_click(spot, Action::Point(Spot::Item(stage.index())));
}
