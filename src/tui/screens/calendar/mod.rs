//! The daily puzzles, a month at a time. This file is the keys and the panel, and `month` draws the days.

mod month;

use std::time::Instant;

use jiff::ToSpan;
use jiff::civil::Date;
use ratatui::layout::Rect;
use strum::VariantArray;

use crate::game::daily::{self, Streak};
use crate::game::{Beat, FLAWLESS, Win, clock};
use crate::puzzle::Direction;
use crate::puzzle::text::counted;
use crate::runner::Runner;
use crate::session::{Command, Request, Session};
use crate::tui::action::{Action, Spot, sign};
use crate::tui::canvas::Canvas;
use crate::tui::keymap::{Context, Keys};
use crate::tui::screen::{Destination, Next, Screen};
use crate::tui::widgets::{self, Panel, Tone};
use month::Month;

pub struct Calendar {
    today: Date,
    selected: Date,
}

impl Calendar {
    pub fn new(runner: &mut Runner) -> Self {
        runner.send(Command::Recall);
        let today = runner.today();
        let just_won = runner.win().and_then(|win| win.daily);
        Self { today, selected: just_won.unwrap_or(today).min(today) }
    }

    fn panel(&self, session: &Session, streak: &Streak) -> Panel {
        let recipe = daily::recipe(self.selected);
        let name = self.selected.strftime(if self.selected == self.today { "Today, %-d %B" } else { "%A %-d %B" });
        let mut panel = Panel::default();
        let win = daily::first_win(&session.records.wins, self.selected);
        let lead = if win.is_some() { "`c` copies your result." } else { "Enter plays this day." };
        panel.lead().say(Tone::Advice, lead);
        panel.lead().say(Tone::Strong, name.to_string());
        panel.say(Tone::Faint, format!("{} {} hunt", recipe.level, recipe.size_or_default()));
        if let Some(win) = win {
            describe_win(&mut panel, win, session);
        }
        panel.group().fact(Tone::Strong, format!("Streak: {}", counted(streak.current, "day")));
        panel.fact(Tone::Faint, format!("Best: {}", streak.best));
        panel.optional().say(Tone::Faint, "✓ A day of a streak: begun on its day, and won without the solution.");
        let about = "The same for everyone, and new at midnight. Easy on Monday, hard by the weekend.";
        panel.optional().say(Tone::Faint, session.share_line(self.selected).unwrap_or(about.into()));
        panel
    }
}

/// The day's first win, with its story and what the marks in that mean.
fn describe_win(panel: &mut Panel, win: &Win, session: &Session) {
    panel.lead().fact(Tone::Advice, win.marks());
    if !session.settings.hide_time {
        panel.fact(Tone::Plain, format!("in {}", clock(win.time)));
    }
    if session.records.wins.iter().any(|later| later.daily == win.daily && later.stars > win.stars) {
        panel.fact(Tone::Faint, "at first");
    }
    if !win.story.beats().is_empty() {
        panel.say(Tone::Touch, win.story.to_string());
    }
    panel.optional_lead();
    if win.is_flawless {
        panel.fact(Tone::Faint, format!("{FLAWLESS} flawless"));
    }
    for beat in Beat::VARIANTS.iter().filter(|beat| win.story.beats().contains(beat)) {
        panel.fact(Tone::Faint, format!("{} {}", beat.mark(), beat.meaning()));
    }
}

impl Screen for Calendar {
    fn name(&self) -> &'static str {
        "Today"
    }

    fn keys(&self, _: &Session) -> Keys {
        Context::Calendar.into()
    }

    fn update(&mut self, action: Action, runner: &mut Runner) -> Next {
        let moved = |span: jiff::Span, direction| self.selected.checked_add(span * sign(direction) as i64).ok();
        let wanted = match action {
            Action::Close => return Next::Close,
            Action::Copy => match runner.share_line(self.selected) {
                Some(line) => return Next::Open(Destination::CopiedResult(line)),
                None => {
                    runner.tell("There is no result to copy until that day's puzzle is won.");
                    None
                }
            },
            Action::Select => {
                runner.send(Command::open(Request::Daily(self.selected)));
                None
            }
            Action::Move(direction @ (Direction::Left | Direction::Right)) => moved(1.day(), direction),
            Action::Move(direction) => moved(1.week(), direction),
            Action::Leap(direction) => moved(1.month(), direction),
            Action::First => Some(self.selected.first_of_month()),
            Action::Last => Some(self.today),
            Action::Point(Spot::Item(index)) => month::days(self.selected).nth(index),
            _ => None,
        };
        self.selected = wanted.unwrap_or(self.selected).min(self.today);
        Next::Stay
    }

    /// At midnight a cursor that was on today stays on today.
    fn tick(&mut self, _: Instant, runner: &mut Runner) -> Next {
        let today = runner.today();
        if self.selected == self.today || self.selected > today {
            self.selected = today;
        }
        self.today = today;
        Next::Stay
    }

    fn shows_date(&self) -> bool {
        true
    }

    fn draw(&self, session: &Session, canvas: &mut Canvas<'_>, area: Rect) {
        let streak = session.streak();
        let room = widgets::beside_panel(canvas, area, &self.panel(session, &streak), |_, room| month::extent(room));
        Month { wins: &session.records.wins, streak: &streak, today: self.today, selected: self.selected }
            .draw(canvas, room);
    }
}
