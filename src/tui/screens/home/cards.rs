//! What the home shows of each way in.

use crate::game::daily;
use crate::game::pack::{self, StageRef};
use crate::puzzle::Direction::{Down, Left, Right, Up};
use crate::puzzle::text::counted;
use crate::session::Session;
use crate::tui::parts::pictures::{eggs, hundred_eggs, lights};
use crate::tui::scene::{Arms, Face, Piece};
use crate::tui::widgets::{Card, Mosaic};

pub fn logo() -> Mosaic {
    let mut logo = eggs("###....");
    for (piece, letter) in logo.pieces.iter_mut().zip("eggflip".chars()) {
        piece.face = Face::Letter(letter);
    }
    logo
}

/// The stage in play, or else the one that the player was going to, or else the first still to win.
pub fn journey_stage(session: &Session) -> StageRef {
    let journey = pack::journey();
    let in_play = if session.game().position().is_over() { None } else { session.origin().stage() };
    let known =
        in_play.into_iter().chain(session.records.stage_ahead()).find(|stage| stage.pack().folder == journey.folder);
    known.cloned().or_else(|| session.records.progress.next_in(journey)).unwrap_or_else(|| journey.first())
}

/// Its eggs hatch as the journey goes on. One is out from the start, to show that they do.
pub fn journey(session: &Session) -> Card {
    let tally = session.records.progress.tally(pack::journey().stages().filter(|stage| !stage.chapter().is_archive));
    let mut picture = eggs("### ### ###");
    let hatched = 1 + (picture.pieces.len() - 1) * tally.won / tally.stages;
    picture.pieces[..hatched].fill(Piece::chick());
    let lines = match tally.won {
        0 => vec!["Start here: one idea at a time".into()],
        _ if tally.is_complete() => vec!["Every stage is won".into(), format!("{} ★", tally.stars)],
        _ => vec![journey_stage(session).label(), format!("{} ★", tally.stars)],
    };
    Card { name: "Journey", lines, picture }
}

pub fn today(session: &Session) -> Card {
    let today = session.today();
    let is_won = daily::first_win(&session.records.wins, today).is_some();
    let mut picture = eggs(if is_won { "... ... ..." } else { ".#. ##. .#." });
    let arms: [&[_]; 9] =
        [&[Right], &[Left, Right], &[Down], &[Up, Down], &[Up, Left, Down], &[Left], &[Right], &[Up, Right], &[Up]];
    for (piece, arms) in picture.pieces.iter_mut().zip(arms) {
        piece.face = Face::Arms(Arms::towards(arms.iter().copied()));
    }
    if is_won {
        picture.pieces[4].face = Face::Chick(4);
    }
    let state = if is_won { "won".into() } else { daily::recipe(today).level.to_string() };
    let streak = match session.streak().current {
        0 => "A new hunt daily".into(),
        days => format!("Streak: {}", counted(days, "day")),
    };
    Card { name: "Today", lines: vec![format!("{}: {state}", today.strftime("%A")), streak], picture }
}

pub fn original(_: &Session) -> Card {
    Card { name: "The hundred eggs", lines: vec!["The original puzzle, by hand".into()], picture: hundred_eggs() }
}

pub fn solve(_: &Session) -> Card {
    let picture = lights("##. #.# .#.");
    Card { name: "Solve a board", lines: vec!["Stuck in another game? Copy it in".into()], picture }
}
