//! Streaks, and the line to share.

use jiff::civil::Date;
use jiff::tz::{self, TimeZone};
use jiff::{ToSpan, ZonedDateTime};

use super::daily::{Streak, share_line};
use super::{Beat, Game, Origin, Story, Win};
use crate::puzzle::Part;
use crate::testing::{TODAY, puzzle};

fn day(number: i64) -> Date {
    TODAY + number.days()
}

/// Noon of a day, so many hours east of Greenwich.
fn noon(number: i64, hours: i8) -> ZonedDateTime {
    day(number).at(12, 0, 0, 0).to_zoned_datetime(TimeZone::fixed(tz::offset(hours))).unwrap()
}

/// The puzzle of one day, begun and won on another.
fn win(daily: i64, played: i64) -> Win {
    Win::of(&Game::new(puzzle("A0\nA0"), Part::Toggles), &Origin::Daily(day(daily)), None, day(played))
}

/// As the releases that counted in UTC stored it.
fn old_win(daily: i64, played: i64) -> Win {
    Win { begun: None, ..win(daily, played) }
}

#[test]
fn a_streak_counts_the_days_begun_on_the_day_and_won_without_the_solution() {
    let mut wins = vec![win(-2, -2), win(-1, -1), Win { day: day(5), ..win(0, 0) }, win(1, 2), win(2, 2), win(3, 3)];
    wins.extend([Win { saw_solution: true, ..win(4, 4) }, win(4, 4)]);
    let streaks = [3, 4, 5].map(|today| Streak::of(&wins, &noon(today, 0)));
    assert_eq!(streaks.map(|streak| (streak.current, streak.best)), [(2, 3), (2, 3), (0, 3)]);
}

#[test]
fn old_wins_count_as_they_did() {
    let wins = [old_win(0, 0), old_win(1, 2), old_win(2, 2), old_win(3, 3), win(4, 4)];
    let streak = Streak::of(&wins, &noon(4, 0));
    assert_eq!([0, 1, 2, 3, 4].map(|number| streak.on(day(number))), [1, 0, 1, 2, 3]);
    assert_eq!(Streak::of(&wins[..4], &noon(5, 0)).current, 0);
}

#[test]
fn an_old_streak_stands_on_either_side_of_greenwich() {
    let mut wins = vec![old_win(0, 0), old_win(1, 1), old_win(2, 2)];
    assert_eq!(Streak::of(&wins, &noon(1, -8)).current, 3, "the last was won on the evening before its date");
    assert_eq!(Streak::of(&wins, &noon(4, 13)).current, 3, "the last was won on the morning after its date");
    wins.extend([win(4, 4), win(6, 6)]);
    let streak = Streak::of(&wins, &noon(6, 13));
    assert_eq!((streak.current, streak.best), (1, 4), "only the day of the change is forgiven");
}

#[test]
fn a_long_story_keeps_its_opening_and_its_ending() {
    let middle = [Beat::Touch, Beat::Back].repeat(500);
    let story: Story = [Beat::Hint].into_iter().chain(middle).chain([Beat::Solution]).collect();
    let line = share_line(TODAY, &Win { story, saw_solution: true, ..win(0, 0) }, 0, false);
    assert_eq!(line, "eggflip 2026-12-28 easy ★☆☆ with the solution ?●×●×●×●×●×●×●…●×●×●×●×!");
}
