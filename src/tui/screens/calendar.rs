//! The daily puzzles, a month at a time.

use ratatui::layout::Rect;
use time::{Date, Duration};

use super::{Next, Screen};
use crate::game::Stars;
use crate::game::daily::{self, Streak};
use crate::puzzle::Direction;
use crate::puzzle::text::counted;
use crate::session::{Request, Session};
use crate::tui::action::{Action, Spot, sign};
use crate::tui::canvas::{Canvas, Extent, centred, row_of, within};
use crate::tui::keymap::{Context, Keys};
use crate::tui::widgets::{self, Panel, Tone};

const WEEKDAYS: [&str; 7] = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];
const WIDEST_DAY: usize = 9;

pub struct Calendar {
    today: Date,
    selected: Date,
}

impl Calendar {
    pub fn new(session: &mut Session) -> Self {
        session.reload_wins();
        let today = daily::today();
        Self { today, selected: session.origin().daily().filter(|_| session.win().is_some()).unwrap_or(today) }
    }

    fn draw_month(&self, session: &Session, canvas: &mut Canvas<'_>, room: Rect) {
        let text = &canvas.theme.text;
        let month = self.selected.month();
        let days = (1..=month.length(self.selected.year())).filter_map(|day| self.selected.replace_day(day).ok());
        let column_of = |date: Date| usize::from(date.weekday().number_days_from_monday());
        let offset = days.clone().next().map_or(0, column_of);
        let weeks = (offset + days.clone().count()).div_ceil(7);
        let width = (usize::from(room.width) / 7).min(WIDEST_DAY);
        let height = (usize::from(room.height).saturating_sub(3) / weeks).clamp(1, 3);
        let area = centred(room, 7 * width, 2 + weeks * height);

        canvas.write_centred(area, &format!("{month} {}", self.selected.year()), text.strong);
        for (column, name) in WEEKDAYS.into_iter().enumerate() {
            canvas.write_centred(within(area, column * width, 1, width, 1), name, text.faint);
        }
        for (place, date) in (offset..).zip(days) {
            let spot = within(area, place % 7 * width, 2 + place / 7 * height, width, height.min(2));
            let best = session.wins().iter().filter(|win| win.daily == Some(date)).map(|win| win.stars).max();
            let look = match date {
                _ if date == self.selected => text.selected,
                _ if date > self.today => text.rule,
                _ if date == self.today => text.key,
                _ => text.base,
            };
            let tick = if height == 1 && best.is_some() { "★" } else { "" };
            let label = format!("{}{tick}", date.day());
            canvas.tint(spot, look);
            canvas.write_centred(spot, &if date == self.selected { format!("[{label}]") } else { label }, look);
            if date <= self.today {
                let stars = if best.is_some() { text.good } else { text.rule };
                canvas.write_centred(
                    row_of(spot, 1),
                    &Stars::row(best),
                    if date == self.selected { look } else { stars },
                );
            }
            if date == self.selected {
                canvas.rest_caret(spot);
            }
            if date <= self.today {
                canvas.on_click(spot, Action::Point(Spot::Item(date.day().into())));
            }
        }
    }
}

impl Screen for Calendar {
    fn name(&self) -> &'static str {
        "Daily puzzle"
    }

    fn keys(&self, _: &Session) -> Keys {
        Context::List.into()
    }

    fn update(&mut self, action: Action, session: &mut Session) -> Next {
        let later = |days: isize| self.selected.checked_add(Duration::days(days as i64));
        let wanted = match action {
            Action::Close => return Next::Close,
            Action::Select => {
                session.open(Request::Daily(self.selected));
                None
            }
            Action::Move(direction @ (Direction::Left | Direction::Right)) => later(sign(direction)),
            Action::Move(direction) => later(7 * sign(direction)),
            Action::Leap(direction) => later(30 * sign(direction)),
            Action::First => self.selected.replace_day(1).ok(),
            Action::Last => Some(self.today),
            Action::Point(Spot::Item(day)) => {
                u8::try_from(day).ok().and_then(|day| self.selected.replace_day(day).ok())
            }
            _ => None,
        };
        self.selected = wanted.unwrap_or(self.selected).min(self.today);
        Next::Stay
    }

    fn draw(&self, session: &Session, canvas: &mut Canvas<'_>, area: Rect) {
        let recipe = daily::recipe(self.selected);
        let streak = Streak::of(session.wins(), self.today);
        let day = if self.selected == self.today { "Today".into() } else { self.selected.weekday().to_string() };
        let mut panel = Panel::default();
        panel.say(Tone::Strong, format!("{day}, {}", self.selected));
        panel.say(Tone::Plain, format!("Hunt, {}, {}", recipe.size_or_default(), recipe.level));
        panel.say(Tone::Advice, "Enter plays it.");
        panel.group().fact(Tone::Strong, format!("Streak: {}", counted(streak.current, "day")));
        panel.fact(Tone::Faint, format!("Best: {}", streak.best));
        if let Some(line) = daily::share_line(session.wins(), self.selected, !session.settings().hide_time) {
            panel.optional().say(Tone::Good, line);
        }
        panel.optional().say(
            Tone::Faint,
            "The same for everyone, and new at midnight UTC. Easy on Monday, hard by the weekend. The streak counts \
             those won on their day, without the solution.",
        );
        let room = widgets::beside_panel(canvas, area, &panel, |_, room| Extent::new(7 * WIDEST_DAY, room.rows));
        self.draw_month(session, canvas, room);
    }
}
