//! A month as rows of days, each with its stars. In a window with room, a day is a small card.

use jiff::ToSpan;
use jiff::civil::Date;
use ratatui::layout::Rect;

use crate::game::daily::Streak;
use crate::game::{FLAWLESS, Stars, Win};
use crate::puzzle::Direction;
use crate::tui::action::{Action, Spot};
use crate::tui::canvas::{Canvas, Extent, centred, row_of, within};
use crate::tui::theme::Look;

const WEEKDAYS: [&str; 7] = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];
/// There is always room for the longest month, so that paging moves nothing.
const WEEKS: usize = 6;
const CARD: Extent = Extent::new(7, 3);
const WIDEST_DAY: usize = 9;
/// The name of the month with its arrows.
const HEADING_WIDTH: usize = 24;

pub struct Month<'a> {
    pub wins: &'a [Win],
    pub streak: &'a Streak,
    pub today: Date,
    pub selected: Date,
}

/// What there is to show of one day.
struct Day {
    date: Date,
    best: Option<Stars>,
    is_flawless: bool,
    is_in_streak: bool,
}

/// The days of the month that `date` is in.
pub fn days(date: Date) -> impl Iterator<Item = Date> {
    date.first_of_month().series(1.day()).take_while(move |day| day.month() == date.month())
}

/// How much of `room` a month would use.
pub fn extent(room: Extent) -> Extent {
    let day = day_extent(room);
    Extent::new(WEEKDAYS.len() * day.columns, heading_rows(day) + WEEKS * day.rows)
}

fn day_extent(room: Extent) -> Extent {
    let columns = (room.columns / WEEKDAYS.len()).min(WIDEST_DAY);
    let most_rows = if columns >= CARD.columns { CARD.rows } else { 2 };
    let fits = |&rows: &usize| heading_rows(Extent::new(columns, rows)) + WEEKS * rows <= room.rows;
    Extent::new(columns, (1..=most_rows).rev().find(fits).unwrap_or(1))
}

/// The month and the weekdays, with a blank row between them above cards.
fn heading_rows(day: Extent) -> usize {
    if day.rows == CARD.rows { 3 } else { 2 }
}

impl Month<'_> {
    pub fn draw(&self, canvas: &mut Canvas<'_>, room: Rect) {
        let size = day_extent(Extent::of(room));
        let whole = extent(Extent::of(room));
        // Few months use their last week, so a spare row goes above.
        let below_margin = within(room, 0, usize::from(usize::from(room.height) > whole.rows), usize::MAX, usize::MAX);
        let area = centred(below_margin, whole.columns, whole.rows);
        let top = heading_rows(size);
        self.draw_heading(canvas, centred(row_of(area, 0), HEADING_WIDTH, 1));
        for (column, name) in WEEKDAYS.into_iter().enumerate() {
            let spot = within(area, column * size.columns, top - 1, size.columns, 1);
            canvas.write_centred(spot, name, canvas.theme.text.faint);
        }
        let blanks = self.selected.first_of_month().weekday().to_monday_zero_offset().unsigned_abs();
        for (index, date) in days(self.selected).enumerate() {
            let place = usize::from(blanks) + index;
            let spot = within(area, place % 7 * size.columns, top + place / 7 * size.rows, size.columns, size.rows);
            if size.rows == CARD.rows {
                self.draw_card(canvas, centred(spot, CARD.columns, CARD.rows), &self.day(date));
            } else {
                self.draw_small(canvas, spot, &self.day(date));
            }
            if date == self.selected {
                canvas.rest_caret(spot);
            }
            if date <= self.today {
                canvas.on_click(spot, Action::Point(Spot::Item(index)));
            }
        }
    }

    fn draw_heading(&self, canvas: &mut Canvas<'_>, row: Rect) {
        let text = &canvas.theme.text;
        canvas.write_centred(row, &self.selected.strftime("%B %Y").to_string(), text.strong);
        let earlier = within(row, 0, 0, 3, 1);
        canvas.write_centred(earlier, "◂", text.key);
        canvas.on_click(earlier, Action::Leap(Direction::Up));
        if self.selected.last_of_month() < self.today {
            let later = within(row, HEADING_WIDTH - 3, 0, 3, 1);
            canvas.write_centred(later, "▸", text.key);
            canvas.on_click(later, Action::Leap(Direction::Down));
        }
    }

    fn day(&self, date: Date) -> Day {
        let wins = self.wins.iter().filter(|win| win.daily == Some(date));
        Day {
            date,
            best: wins.clone().map(|win| win.stars).max(),
            is_flawless: wins.clone().any(|win| win.is_flawless),
            is_in_streak: self.streak.on(date) > 0,
        }
    }

    /// The number is in the top edge, and the marks are inside. A day to come has only its number.
    fn draw_card(&self, canvas: &mut Canvas<'_>, card: Rect, day: &Day) {
        let text = &canvas.theme.text;
        let is_selected = day.date == self.selected;
        if day.date <= self.today {
            let edge = if is_selected {
                text.key
            } else if day.is_in_streak {
                text.good
            } else {
                text.rule
            };
            for (row, line) in ["╭─────╮", "│     │", "╰─────╯"].into_iter().enumerate()
            {
                canvas.write(row_of(card, row), line, edge);
            }
        }
        canvas.write(within(card, 1, 0, 4, 1), &self.number(day), self.look_of_number(canvas, day));
        if day.best.is_some() {
            canvas.write_centred(row_of(card, 1), &Stars::row(day.best), text.advice);
        }
        if day.is_flawless {
            canvas.put(card, (5, 1), FLAWLESS, text.strong);
        }
        if day.is_in_streak {
            canvas.put(card, (1, 1), '✓', text.good);
        }
    }

    /// The number, with the stars under it or, on a single row, one sign after it.
    fn draw_small(&self, canvas: &mut Canvas<'_>, spot: Rect, day: &Day) {
        let spot = centred(spot, 5, spot.height.into());
        let rest = canvas.write(spot, &self.number(day), self.look_of_number(canvas, day));
        if day.best.is_none() {
            return;
        }
        let look = canvas.theme.text.advice;
        if spot.height == 1 {
            let place = usize::from(rest.x - spot.x).saturating_sub(usize::from(day.date != self.selected));
            return canvas.put(spot, (place, 0), if day.is_flawless { FLAWLESS } else { '★' }, look);
        }
        if day.is_in_streak {
            canvas.put(spot, (4, 0), '✓', canvas.theme.text.good);
        }
        canvas.write(within(spot, 1, 1, 3, 1), &Stars::row(day.best), look);
        if day.is_flawless {
            canvas.put(spot, (4, 1), FLAWLESS, canvas.theme.text.strong);
        }
    }

    fn number(&self, day: &Day) -> String {
        let number = day.date.day();
        if day.date == self.selected { format!("[{number:2}]") } else { format!(" {number:2} ") }
    }

    fn look_of_number(&self, canvas: &Canvas<'_>, day: &Day) -> Look {
        let text = &canvas.theme.text;
        match day.date {
            date if date == self.selected => text.selected,
            date if date == self.today => text.key,
            date if date > self.today => text.rule,
            _ if day.is_in_streak => text.good,
            _ => text.base,
        }
    }
}
