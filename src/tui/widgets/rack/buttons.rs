//! A row for each button: its name, its presses, and what it changes.

use ratatui::layout::Rect;

use super::wires::Wired;
use super::{LONGEST_NAME, name_widths};
use crate::puzzle::{Button, Direction};
use crate::reason::Advice;
use crate::tui::action::{Action, Spot};
use crate::tui::canvas::{Canvas, Extent, ellipsed, row_of, scrolled, width_of, within};
use crate::tui::scene::{Highlight, Scene};

/// So many rows are kept for the buttons, however many cells there are.
const LEAST_ROWS: usize = 3;

pub struct ButtonRows {
    buttons: Vec<Button>,
    /// The columns of a name, of the arrow on each side of that, and of a count.
    name: usize,
    arrow: usize,
    count: usize,
    /// The most rows that they may have.
    most_rows: usize,
    /// The blank rows above them all, and from one button to the next.
    gap: usize,
    spacing: usize,
    shown: usize,
    width: usize,
}

impl ButtonRows {
    /// Follow it with one of the ways to fit them.
    pub fn of(scene: &Scene<'_>) -> Self {
        let puzzle = scene.puzzle;
        let buttons = if scene.has_own_switches() { Vec::new() } else { puzzle.listed_buttons() };
        let name = match puzzle.layout().dials() {
            Some(dials) => buttons.iter().map(|&button| width_of(dials.switch_name(button))).max().unwrap_or(0),
            None => buttons.len().to_string().len(),
        };
        Self {
            buttons,
            name: name.min(LONGEST_NAME),
            arrow: puzzle.is_reversible().into(),
            count: 2,
            most_rows: usize::MAX,
            gap: 0,
            spacing: 1,
            shown: 0,
            width: 0,
        }
    }

    pub fn count(&self) -> usize {
        self.buttons.len()
    }

    pub fn allow_counts_of(&mut self, digits: usize) {
        self.count = self.count.max(digits);
    }

    pub fn keep_within(&mut self, rows: usize) {
        self.most_rows = rows;
    }

    /// The width of a name and a count, with their signs.
    pub fn gutter(&self) -> usize {
        self.name + 2 * self.arrow + self.count + 7
    }

    /// The rows that show every button.
    pub fn full_height(&self) -> usize {
        self.count() + usize::from(self.count() > 0)
    }

    pub fn least_height(&self) -> usize {
        self.full_height().min(LEAST_ROWS)
    }

    pub fn fit_wired(&mut self, room: Extent) {
        let rows = room.rows.min(self.most_rows);
        self.spacing = if 2 * self.count() <= rows { 2 } else { 1 };
        self.shown = self.count().min(rows / self.spacing);
    }

    pub fn fit_worded(&mut self, scene: &Scene<'_>, room: Extent) {
        let wiring = scene.puzzle.wiring();
        let Some(links) = self.buttons.iter().map(|&button| wiring.cells_of(button).len()).max() else { return };
        self.gap = usize::from(room.rows >= self.full_height());
        self.shown = self.count().min(room.rows);
        self.width = (self.gutter() + links * (name_widths(scene).0 + "+1 ".len())).min(room.columns);
    }

    pub fn extent(&self) -> Extent {
        Extent::new(self.width, self.gap + self.shown * self.spacing)
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, scene: &Scene<'_>, wired: Option<&Wired>) {
        let area = within(area, 0, self.gap, usize::MAX, usize::MAX);
        let margin = usize::from(!canvas.view.follows_mouse);
        let focus = self.buttons.binary_search(&scene.focus).unwrap_or(0);
        let top = scrolled(canvas.view.scroll.1, focus, self.shown, self.count(), margin);
        canvas.view.scroll.1 = top;
        let edge = usize::from(area.width).saturating_sub(1);
        for (place, &button) in self.buttons.iter().skip(top).take(self.shown).enumerate() {
            let rows = within(area, 0, place * self.spacing, usize::MAX, self.spacing);
            let row = row_of(rows, self.spacing - 1);
            canvas.on_click(row, Action::Point(Spot::Button(button)));
            let words = within(row, self.gutter() - 1, 0, edge.saturating_sub(self.gutter() - 1), 1);
            match wired {
                Some(wired) => wired.draw(canvas, rows, scene, button),
                None => draw_words(canvas, words, scene, button),
            }
            self.draw_name(canvas, within(row, 0, 0, self.gutter() - 1, 1), scene, button);
        }
        if top > 0 {
            canvas.put(area, (edge, 0), '▲', canvas.theme.text.key);
        }
        if top + self.shown < self.count() {
            canvas.put(area, (edge, usize::from(area.height).saturating_sub(1)), '▼', canvas.theme.text.key);
        }
    }

    /// A button's name between the signs of its highlights, and then its presses, or those that the answer makes.
    fn draw_name(&self, canvas: &mut Canvas<'_>, row: Rect, scene: &Scene<'_>, button: Button) {
        let theme = canvas.theme;
        let highlights = scene.on_button(button);
        let has_cursor = highlights.has(Highlight::Cursor);
        let answer = scene.answer(button);
        if let Some(flag) = highlights.iter().find(|&highlight| highlight != Highlight::Cursor) {
            canvas.put(row, (0, 0), flag.signs()[0], flag.look(theme));
        } else if answer.is_some() {
            canvas.put(row, (0, 0), Highlight::Lit.signs()[0], theme.text.touch);
        }
        let [before, after] = if has_cursor { Highlight::Cursor.signs() } else { [' '; 2] };
        let look = match highlights.iter().next() {
            Some(highlight) => highlight.look(theme),
            None if answer.is_some() => theme.roles.reach,
            None if scene.is_faded(button) => theme.text.faint,
            None => theme.text.strong,
        };
        let name = ellipsed(&scene.puzzle.layout().name(button), self.name);
        let padding = " ".repeat(self.name.saturating_sub(width_of(&name)));
        let name = if scene.puzzle.layout().is_machine() { padding + &name } else { name + &padding };
        let spot = within(row, 1 + self.arrow, 0, usize::MAX, 1);
        let rest = canvas.write(spot, &format!("{before}{name}{after}"), look);
        draw_arrow(canvas, within(row, 1, 0, self.arrow, 1), scene, button, Direction::Left);
        draw_arrow(canvas, within(rest, 0, 0, self.arrow, 1), scene, button, Direction::Right);
        let rest = within(rest, self.arrow, 0, usize::MAX, 1);
        let count = ellipsed(&presses(scene, button), rest.width.into());
        canvas.write(rest, &count, if answer.is_some() { theme.text.strong } else { theme.text.base });
        if has_cursor {
            canvas.rest_caret(spot);
        }
    }
}

/// The presses that the answer on show makes, or else those that have been made. Backwards ones count against those.
fn presses(scene: &Scene<'_>, button: Button) -> String {
    let position = scene.position;
    let backwards = scene.puzzle.opposite(button).map_or(0, |opposite| position.presses()[opposite]);
    match (scene.answer(button), i128::from(position.presses()[button]) - i128::from(backwards)) {
        (Some(Advice::Press(count)), _) => format!(" ×{count}"),
        (Some(Advice::TakeBack(count)), _) => format!(" -{count}"),
        _ if !scene.shows_decisions() => String::new(),
        (_, 0) if position.is_left(button) => " ×".into(),
        (_, 0) => String::new(),
        _ if position.is_binary() && scene.puzzle.layout().is_machine() => " ◆".into(),
        (_, count) if position.is_left(button) => format!(" {count}✓"),
        (_, count) => format!(" {count}"),
    }
}

fn draw_words(canvas: &mut Canvas<'_>, area: Rect, scene: &Scene<'_>, button: Button) {
    let text = &canvas.theme.text;
    let look = if scene.on_button(button).has(Highlight::Cursor) { text.touch } else { text.faint };
    let words = scene.position.reach_names(scene.puzzle, scene.as_pressed(button)).join(" ");
    canvas.write(area, &ellipsed(&words, area.width.into()), look);
}

/// The arrow that presses a reversible `switch` backwards, to the left, or forwards. That of the press on show is lit.
pub fn draw_arrow(canvas: &mut Canvas<'_>, spot: Rect, scene: &Scene<'_>, switch: Button, side: Direction) {
    let Some(backwards) = scene.puzzle.opposite(switch) else { return };
    let (arrow, button) = if side == Direction::Left { ('◀', backwards) } else { ('▶', switch) };
    let theme = canvas.theme;
    canvas.put(spot, (0, 0), arrow, if scene.reaching == Some(button) { theme.roles.cursor } else { theme.text.rule });
    canvas.on_click(spot, Action::Point(Spot::Arrow(switch, side)));
}
