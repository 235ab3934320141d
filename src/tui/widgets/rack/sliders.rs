//! Dials that stop at their ends, as sliders one above the other.
//!
//! ```text
//!          1   2   3   4   5     now goal turn
//!   [A] ◀  ├──▐█▌━▶○───◆───┤  ▶   2    4   +1
//! ```

use ratatui::layout::Rect;

use super::buttons::{ButtonRows, draw_arrow};
use super::faces::GOAL;
use super::{dial_readings, draw_cell_name, name_widths, point_beyond, turn_label};
use crate::puzzle::{Cell, Direction, Id};
use crate::tui::action::{Action, Spot};
use crate::tui::canvas::{Canvas, Extent, centred, ellipsed, row_of, scrolled, width_of, within};
use crate::tui::pixels::Subject;
use crate::tui::scene::{Coat, Highlight, Piece, Pointer, Scene};

/// The most columns from one place to the next, and the most that a track of many places has.
const WIDEST_STEP: usize = 10;
const LONGEST_TRACK: usize = 72;
const SHORTEST_TRACK: usize = 5;
/// The columns beyond each end of a track, which its knob may reach into.
const OVERHANG: usize = 2;
/// The columns of an arrow to click on, and the least that a reading has.
const ARROW: usize = 1;
const READING: usize = 5;
/// The rows from one slider to the next, the best first. From three up, the slider itself has three.
const PITCHES: [usize; 4] = [4, 3, 2, 1];

pub struct Sliders {
    name: usize,
    /// The columns from the first place to the last.
    travel: usize,
    reading: usize,
    pitch: usize,
    shown: usize,
}

impl Sliders {
    pub fn fit(scene: &Scene<'_>, room: Extent, rows: &ButtonRows) -> Self {
        let count = scene.puzzle.wiring().cell_count();
        let (name, position) = name_widths(scene);
        let fits = |pitch: usize, button_rows: usize| 1 + count * pitch + button_rows <= room.rows;
        let pitch = PITCHES.into_iter().find(|&pitch| fits(pitch, rows.full_height())).unwrap_or(1);
        let shown = (room.rows.saturating_sub(1 + rows.least_height()) / pitch).clamp(1, count);
        let mut sliders = Self { name: name + 4, travel: 0, reading: READING.max(position + 1), pitch, shown };
        // Names give way before the track does.
        while sliders.extent().columns + SHORTEST_TRACK > room.columns && sliders.name.max(sliders.reading) > READING {
            sliders.name = (sliders.name - 1).max(READING);
            sliders.reading = (sliders.reading - 1).max(READING);
        }
        let spare = room.columns.saturating_sub(sliders.extent().columns).clamp(SHORTEST_TRACK, LONGEST_TRACK);
        let steps = scene.puzzle.first_part().widest() as usize - 1;
        sliders.travel = if steps <= spare { steps * (spare / steps).min(WIDEST_STEP) } else { spare };
        sliders
    }

    pub fn extent(&self) -> Extent {
        let columns = self.name + 2 * ARROW + self.track() + 2 * self.reading + READING;
        Extent::new(columns, 1 + self.shown * self.pitch)
    }

    fn track(&self) -> usize {
        self.travel + 1 + 2 * OVERHANG
    }

    /// The column of a place, within the track.
    fn column(&self, pointer: Pointer, place: i32) -> usize {
        OVERHANG + (pointer.share(place) * self.travel as f32).round() as usize
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, scene: &Scene<'_>) {
        let count = scene.puzzle.wiring().cell_count();
        let scroll = canvas.view.scroll.0;
        let first = scrolled(scroll, scene.cell_in_focus().map_or(scroll, Cell::index), self.shown, count, 0);
        canvas.view.scroll.0 = first;
        let track = self.name + ARROW;
        self.draw_scale(canvas, within(area, track, 0, self.track(), 1), scene);
        for (spot, label) in self.reading_spots(row_of(area, 0)).into_iter().zip(["now", "goal", turn_label(scene)]) {
            canvas.write_centred(spot, label, canvas.theme.text.faint);
        }
        let height = if self.pitch < 3 { 1 } else { 3 };
        for (place, dial) in (first..first + self.shown).map(Cell::new).enumerate() {
            let rows = within(area, 0, 1 + place * self.pitch + self.pitch - height, usize::MAX, height);
            let row = row_of(rows, height / 2);
            let own = scene.own_button(dial);
            canvas.on_click(rows, Action::Point(own.map_or(Spot::Cell(dial), Spot::Button)));
            draw_cell_name(canvas, within(row, 0, 0, self.name, 1), scene, dial);
            self.draw_slider(canvas, within(rows, track, 0, self.track(), height), scene, dial);
            if let Some(switch) = own {
                draw_arrow(canvas, within(row, self.name, 0, ARROW, 1), scene, switch, Direction::Left);
                draw_arrow(canvas, within(row, track + self.track(), 0, ARROW, 1), scene, switch, Direction::Right);
            }
            for (spot, (reading, style)) in self.reading_spots(row).into_iter().zip(dial_readings(canvas, scene, dial))
            {
                canvas.write_centred(spot, &ellipsed(&reading, spot.width.into()), style);
            }
        }
        point_beyond(canvas, within(area, 0, 0, 1, 1), scene, 0..first, '▲');
        point_beyond(canvas, within(area, 1, 0, 1, 1), scene, first + self.shown..count, '▼');
    }

    fn reading_spots(&self, row: Rect) -> [Rect; 3] {
        let left = self.name + 2 * ARROW + self.track();
        [0, 1, 2].map(|place| within(row, left + place * self.reading, 0, self.reading, 1))
    }

    /// The names of the positions, where all sliders have the same. If those are crowded, only the ends have theirs.
    fn draw_scale(&self, canvas: &mut Canvas<'_>, track: Rect, scene: &Scene<'_>) {
        let Some(dials) = scene.puzzle.layout().dials() else { return };
        let positions = &dials.dials()[0].positions;
        if dials.dials().iter().any(|dial| dial.positions != *positions) {
            return;
        }
        let pointer = scene.pointer(Cell::default());
        let last = pointer.places - 1;
        let (_, widest) = name_widths(scene);
        let is_roomy = self.travel / last as usize > widest;
        for place in (0..=last).filter(|&place| is_roomy || place == 0 || place == last) {
            let name = ellipsed(&positions.name(place as u64), widest.min(self.track() / 2));
            let width = width_of(&name);
            let left = self.column(pointer, place).saturating_sub(width / 2).min(self.track() - width);
            canvas.write(within(track, left, 0, width, 1), &name, canvas.theme.text.faint);
        }
    }

    fn draw_slider(&self, canvas: &mut Canvas<'_>, area: Rect, scene: &Scene<'_>, dial: Cell) {
        let (pointer, piece) = (scene.pointer(dial), scene.housing(dial));
        match canvas.pixels() {
            Some((_, character)) => {
                let travel = character.width * self.travel as u32;
                canvas.fill_with_pixels(area, &[Subject::Slider { pointer, piece, travel }]);
            }
            None => self.draw_in_characters(canvas, area, pointer, &piece),
        }
    }

    fn draw_in_characters(&self, canvas: &mut Canvas<'_>, area: Rect, pointer: Pointer, piece: &Piece) {
        let theme = canvas.theme;
        let text = &theme.text;
        let track = centred(area, self.track(), 1);
        if piece.touch.is_reached() {
            canvas.tint(track, theme.roles.reach.backdrop().unwrap_or_default());
        }
        let rail = if piece.touch.is_reached() { text.touch } else { text.rule };
        let last = pointer.places - 1;
        let column = |place| self.column(pointer, place);
        let step = self.travel / last as usize;
        for at in column(0)..column(last) {
            canvas.put(track, (at, 0), '─', rail);
        }
        let ticks = if step > 1 { 1..last } else { 0..0 };
        for place in ticks {
            canvas.put(track, (column(place), 0), '┼', rail);
        }
        canvas.put(track, (column(0), 0), '├', rail);
        canvas.put(track, (column(last), 0), '┤', rail);

        let (knob, destination) = (column(pointer.at), column(pointer.at + pointer.turn));
        let (arrow, tip, beyond) = if pointer.turn < 0 {
            ('◀', destination + 1, destination - 2)
        } else {
            ('▶', destination - 1, destination + 2)
        };
        for at in knob.min(destination)..knob.max(destination) {
            canvas.put(track, (at, 0), '━', theme.roles.reach.lettering());
        }
        if pointer.slid().is_none() {
            canvas.put(track, (beyond, 0), Highlight::Wrong.signs()[0], text.bad);
        } else if pointer.turn != 0 {
            canvas.put(track, (tip, 0), arrow, theme.roles.reach.lettering());
            canvas.put(track, (destination, 0), '○', theme.roles.reach.lettering());
        }
        if let Some(goal) = pointer.goal {
            canvas.put(track, (column(goal), 0), GOAL, theme.roles.notable);
        }

        let paint = theme.paints.of(piece.coat);
        // A white knob would be lost on a light ground.
        let body = if piece.coat == Coat::White { text.base.lettering() } else { paint.body() };
        let half = usize::from(step > 2);
        for at in knob - half..=knob + half {
            canvas.put(track, (at, 0), '█', body);
            if area.height > 1 && !theme.is_ascii() {
                canvas.put(area, (at, 0), '▄', body);
                canvas.put(area, (at, 2), '▀', body);
            }
        }
        if pointer.goal == Some(pointer.at) {
            canvas.put(track, (knob, 0), GOAL, paint.ink());
        }
    }
}
