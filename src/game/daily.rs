//! The puzzle of the day, the streak, and the line to share.

use std::collections::HashSet;

use time::{Date, OffsetDateTime, Weekday};

use super::{Stars, Win, clock};
use crate::generate::{Kind, Level, Recipe};
use crate::puzzle::Size;
use crate::puzzle::text::counted;

/// Days are counted in UTC, so that everyone has the same puzzle at the same time.
pub fn today() -> Date {
    OffsetDateTime::now_utc().date()
}

/// A day's hunt. The week climbs from a small easy board to a large hard one.
pub fn recipe(date: Date) -> Recipe {
    let (level, side) = match date.weekday() {
        Weekday::Monday => (Level::Easy, 7),
        Weekday::Tuesday => (Level::Easy, 10),
        Weekday::Wednesday => (Level::Medium, 7),
        Weekday::Thursday => (Level::Medium, 8),
        Weekday::Friday => (Level::Medium, 10),
        Weekday::Saturday => (Level::Hard, 8),
        Weekday::Sunday => (Level::Hard, 10),
    };
    Recipe { kind: Kind::Hunt, size: Some(Size::fixed(side, side)), level, seed: seed(date), ..Recipe::default() }
}

/// The date in digits, as in 20261225.
pub fn seed(date: Date) -> u64 {
    u64::from(date.year().unsigned_abs()) * 10_000 + u64::from(date.month() as u8) * 100 + u64::from(date.day())
}

/// The first win of a day's puzzle. Only that one is shared, since a later one knew the answer.
pub fn first_win(wins: &[Win], date: Date) -> Option<&Win> {
    wins.iter().find(|win| win.daily == Some(date))
}

/// Runs of days whose puzzle was first won on the day, without the solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Streak {
    /// Up to today or, while today's is still open, yesterday.
    pub current: usize,
    pub best: usize,
}

impl Streak {
    pub fn of(wins: &[Win], today: Date) -> Self {
        let mut seen = HashSet::new();
        let firsts = wins.iter().filter(|win| win.daily.is_some_and(|date| seen.insert(date)));
        let counted = firsts.filter(|win| win.daily == Some(win.day) && !win.saw_solution);
        let days: HashSet<Date> = counted.map(|win| win.day).collect();
        let run_to = |last: Date| {
            let backwards = std::iter::successors(Some(last), |day| day.previous_day());
            backwards.take_while(|day| days.contains(day)).count()
        };
        let ends_a_run = |day: &&Date| day.next_day().is_none_or(|next| !days.contains(&next));
        Self {
            current: run_to(today).max(today.previous_day().map_or(0, run_to)),
            best: days.iter().filter(ends_a_run).map(|&day| run_to(day)).max().unwrap_or(0),
        }
    }
}

/// How a day's puzzle went, with nothing that gives its answer away.
pub fn share_line(wins: &[Win], date: Date, shows_time: bool) -> Option<String> {
    let win = first_win(wins, date)?;
    let help = match win.hints {
        _ if win.saw_solution => "with the solution".into(),
        0 => "no hints".into(),
        hints => counted(hints, "hint"),
    };
    let mut facts = vec![help];
    if !win.saw_solution {
        facts.push(if win.mistakes == 0 { "no misses".into() } else { counted(win.mistakes, "miss") });
    }
    if shows_time {
        facts.push(clock(win.time));
    }
    let streak = Streak::of(wins, date).current;
    if win.day == date && streak > 1 {
        facts.push(format!("{streak}-day streak"));
    }
    let stars = Stars::row(Some(win.stars));
    Some(format!("eggflip {date} {} {stars} {}", recipe(date).level, facts.join(", ")))
}
