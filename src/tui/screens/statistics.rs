//! The wins so far, by genre and level.

use std::collections::BTreeMap;
use std::time::Duration;

use crate::game::{FLAWLESS, Stars, Win, clock};
use crate::generate::Level;
use crate::puzzle::text::counted;
use crate::session::Session;
use crate::tui::parts::page::{Block, Page};

/// The width of the column of levels.
const LEVELS: usize = 12;

#[derive(Default)]
struct Tally {
    wins: usize,
    mastered: usize,
    flawless: usize,
    mistakes: u64,
    best_time: Option<Duration>,
}

pub fn page(session: &Session) -> Page {
    let wins = &session.records.wins;
    let tallies = tallies(wins);
    let total = counted(tallies.values().map(|tally| tally.wins).sum::<usize>(), "win");
    let flawless: usize = tallies.values().map(|tally| tally.flawless).sum();
    let marks = if flawless > 0 { format!(", {flawless} flawless {FLAWLESS}") } else { String::new() };
    let streak = session.streak();
    let summary = format!("{total}{marks}. Daily streak: {} (best {}).", streak.current, streak.best);
    let mut entries = vec![Block::Paragraph(summary)];
    let mut genre_above = None;
    for ((genre, level), tally) in tallies {
        if genre_above.replace(genre) != Some(genre) {
            entries.push(Block::Heading(genre.into()));
        }
        let mut facts = vec![counted(tally.wins, "win"), format!("{} with ★★★", tally.mastered)];
        if tally.flawless > 0 {
            facts.push(format!("{} with {FLAWLESS}", tally.flawless));
        }
        if let Some(time) = tally.best_time
            && !session.settings.hide_time
        {
            facts.push(format!("best time {}", clock(time)));
        }
        facts.push(counted(tally.mistakes, "mistake"));
        let level = level.map_or("your own".into(), |level| level.to_string());
        entries.push(Block::Term(format!("  {level}"), facts.join(", ")));
    }
    entries.push(Block::Paragraph(
        "A flawless solve is a first try that wins every star with nothing taken back. A best time is of a puzzle's \
         first win, without help. A mistake is a decision that the solution did not keep, even if you undid it. \
         Lessons are not counted."
            .into(),
    ));
    Page::new("Statistics", LEVELS, entries)
}

fn tallies(wins: &[Win]) -> BTreeMap<(&str, Option<Level>), Tally> {
    let mut tallies = BTreeMap::<_, Tally>::new();
    for win in wins.iter().filter(|win| !win.is_lesson) {
        let tally = tallies.entry((win.genre.genre().name, win.level)).or_default();
        tally.wins += 1;
        tally.mastered += usize::from(win.stars == Stars::Mastered);
        tally.flawless += usize::from(win.is_flawless);
        tally.mistakes = tally.mistakes.saturating_add(win.mistakes);
    }
    for win in Win::timed(wins) {
        let best = &mut tallies.entry((win.genre.genre().name, win.level)).or_default().best_time;
        *best = Some(best.map_or(win.time, |best| best.min(win.time)));
    }
    tallies
}
