//! The puzzle of the day, the streak, and the line to share.

use std::collections::{BTreeMap, HashSet};

use jiff::ZonedDateTime;
use jiff::civil::{Date, Weekday};

use super::{Win, clock};
use crate::generate::{Kind, Level, Recipe};
use crate::puzzle::Size;
use crate::puzzle::text::counted;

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
    let [month, day] = [date.month(), date.day()].map(|number| u64::from(number.unsigned_abs()));
    u64::from(date.year().unsigned_abs()) * 10_000 + month * 100 + day
}

/// The first win of a day's puzzle. Only that one is shared, since a later one knew the answer.
pub fn first_win(wins: &[Win], date: Date) -> Option<&Win> {
    wins.iter().find(|win| win.daily == Some(date))
}

/// Runs of days whose puzzle was begun on its day and won without the solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Streak {
    /// Up to today or, while today's is still open, yesterday.
    pub current: usize,
    pub best: usize,
    /// How long the run was on each day that counts.
    lengths: BTreeMap<Date, usize>,
}

impl Streak {
    pub fn of(wins: &[Win], now: &ZonedDateTime) -> Self {
        let counted = counted_wins(wins);
        // Earlier releases dated the daily in UTC. East of Greenwich the change to local dates can skip one, and west
        // of it tomorrow's may be won already.
        let last_in_utc = counted.iter().rfind(|(_, win)| win.begun.is_none()).map(|(&day, _)| day);
        let reach = |day: Date| if Some(day) == last_in_utc && now.offset().is_positive() { 2 } else { 1 };
        let length_before = |lengths: &BTreeMap<Date, usize>, day: Date, latest: Date| {
            let last = lengths.range(..=latest).next_back();
            last.filter(|&(&last, _)| (day - last).get_days() <= reach(last)).map_or(0, |(_, &length)| length)
        };
        let mut lengths = BTreeMap::new();
        for &day in counted.keys() {
            lengths.insert(day, length_before(&lengths, day, day) + 1);
        }
        let today = now.date();
        Self {
            current: length_before(&lengths, today, today.tomorrow().unwrap_or(today)),
            best: lengths.values().copied().max().unwrap_or(0),
            lengths,
        }
    }

    /// The length that the run reached with `day`, or 0 if that day does not count.
    pub fn on(&self, day: Date) -> usize {
        self.lengths.get(&day).copied().unwrap_or(0)
    }
}

/// The first wins that count towards a streak, by the day whose puzzle they were.
fn counted_wins(wins: &[Win]) -> BTreeMap<Date, &Win> {
    let mut seen = HashSet::new();
    let mut counted = BTreeMap::new();
    for win in wins {
        let Some(date) = win.daily else { continue };
        let is_first = seen.insert(date);
        let is_on_time = win.begun.map_or(win.day == date, |begun| begun <= date);
        if is_first && is_on_time && !win.saw_solution {
            counted.insert(date, win);
        }
    }
    counted
}

/// How a day's puzzle went, with nothing that gives its answer away.
pub fn share_line(date: Date, win: &Win, streak: usize, shows_time: bool) -> String {
    let help = match win.hints {
        _ if win.saw_solution => "with the solution".into(),
        0 if win.nudges > 0 => counted(win.nudges, "nudge"),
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
    if streak > 1 {
        facts.push(format!("{streak}-day streak"));
    }
    let line = format!("eggflip {date} {} {} {} {}", recipe(date).level, win.marks(), facts.join(", "), win.story);
    line.trim_end().into()
}
