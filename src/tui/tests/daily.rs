//! The daily puzzle: its date, its streak, the calendar and the line to share.

use jiff::ToSpan;
use jiff::civil::{Date, DateTime, date};

use super::*;
use crate::testing::{TODAY, in_los_angeles};

impl Player {
    fn in_los_angeles_at(&mut self, time: DateTime) -> &mut Self {
        self.wall_clock.set(in_los_angeles(time));
        self.wait(2000)
    }

    /// From a game, by way of the calendar.
    fn open_todays(&mut self) -> &mut Self {
        let today = self.session().today();
        self.visit("Today").keys("end enter").shows(&format!("daily {today}"))
    }

    fn touch_part_of_the_solution(&mut self, place: usize) -> &mut Self {
        let name = self.name(self.solution()[place]);
        self.touch(&name)
    }
}

fn evening(day: Date) -> DateTime {
    day.at(23, 50, 0, 0)
}

#[test]
fn three_days_in_los_angeles_are_a_streak_of_three_at_any_hours() {
    // In UTC the second hours are of two days, with the first and second win on the same.
    for hours in [[20, 20, 20], [20, 9, 20]] {
        let mut player = Player::of(HUNT);
        for (day, hour) in TODAY.series(1.day()).zip(hours) {
            player.in_los_angeles_at(day.at(hour, 0, 0, 0)).open_todays().shows(&format!("daily {day}")).win();
        }
        player.keys("enter").shows("Streak: 3 days");
        assert!(player.app.finish(player.now).keepsakes[0].contains("3-day streak"));
    }
}

#[test]
fn a_game_begun_on_its_day_counts_for_it_even_in_a_later_run() {
    let mut player = Player::of(HUNT);
    player.in_los_angeles_at(evening(TODAY - 2.days())).open_todays();
    player.in_los_angeles_at((TODAY - 1.day()).at(0, 5, 0, 0)).win().keys("enter").shows("Streak: 1 day");
    player.keys("end enter").touch_part_of_the_solution(0);
    let mut player = player.crash_and_start(Request::Resume);
    assert_eq!(player.session().today(), TODAY);
    player.win().shows("Flawless").keys("enter").shows("Streak: 2 days");
}

#[test]
fn the_calendar_wakes_at_midnight_even_on_a_short_day() {
    let mut player = Player::of(HUNT);
    player.in_los_angeles_at(date(2027, 3, 14).at(1, 0, 0, 0)).visit("Today").shows("Today, 14 March");
    assert_eq!(player.app.next_tick(), Some(player.now + Duration::from_secs(22 * 3600)));
    player.in_los_angeles_at(date(2027, 3, 15).at(0, 0, 0, 0)).shows("Today, 15 March").keys("left");
    player.in_los_angeles_at(date(2027, 3, 16).at(0, 0, 0, 0)).shows("Sunday 14 March");
    player.keys("end enter").shows("daily 2027-03-16");
    assert_eq!(player.app.next_tick(), None);
}

#[test]
fn the_calendar_pages_by_months_and_never_past_today() {
    let mut player = Player::of(HUNT);
    player.in_los_angeles_at(evening(date(2027, 3, 31))).visit("Today").shows("[] month").hides("▸");
    player.keys("[").shows("February 2027").shows("Sunday 28 February");
    player.send(Event::Key(KeyCode::PageUp.into()));
    player.shows("28 January").keys("[").shows("December 2026").keys("] ] ] ]").shows("Today, 31 March");
    let screen = player.screen();
    let (row, line) = screen.lines().enumerate().find(|(_, line)| line.contains('◂')).unwrap();
    let column = line.chars().position(|sign| sign == '◂').unwrap();
    player.click(column as u16, row as u16).shows("February 2027");
}

#[test]
fn the_line_tells_the_story_of_the_first_solve_and_the_calendar_shows_the_month() {
    let mut player = Player::of(HUNT);
    player.visit("Settings").set("Time", "off").keys("esc esc");
    player.in_los_angeles_at(evening(TODAY - 1.day())).open_todays().win();
    player.in_los_angeles_at(evening(TODAY)).open_todays();
    player.touch_part_of_the_solution(0).touch_part_of_the_solution(1).keys("u i i").win().keys("r").win();
    let rest = "●".repeat(player.solution().len() - 1);
    let line = format!("eggflip 2026-12-28 easy ★★☆ 1 nudge, no misses, 2-day streak ●●×?{rest}");
    player.shows("Streak: 2 days").shows("c: copy your result").keys("c").shows(&line);
    assert_eq!(player.frame.offer.as_deref(), Some(line.as_str()));
    player.keys("esc");
    assert_eq!(player.app.finish(player.now).keepsakes, [line]);
    insta::assert_snapshot!("calendar", player.keys("enter").screen());
}

#[test]
fn the_solution_threatens_the_streak_only_while_that_is_at_stake() {
    let mut player = Player::start(Request::Daily(TODAY), tempdir().unwrap());
    player.keys("s").shows("one star, and no day of your streak").keys("n i i i s").shows("leaves you no day");
    let mut player = player.crash_and_start(Request::Daily(TODAY - 1.day()));
    player.keys("s").shows("leaves you one star.").hides("streak");
}
