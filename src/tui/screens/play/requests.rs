//! The keys that only ask something of the session, and what the player is told when it will not be done.

use crate::game::Move;
use crate::puzzle::text::counted;
use crate::puzzle::{MAX_COUNTER, Part};
use crate::session::{Refusal, Request, Session};
use crate::store::Counts;

/// Passes a refusal on, with the key that is of use instead.
pub fn refuse(session: &mut Session, refusal: Refusal) {
    let instead = match refusal {
        Refusal::Solved | Refusal::Unsolvable => " n starts a new puzzle.",
        Refusal::Collapsed => " v opens the table.",
        Refusal::TooManyLevers(_) => " s steps through a solution.",
        Refusal::HandedBack => " If you give up, p solves them.",
        Refusal::WrongFirst => " u takes it back.",
        Refusal::NoAnswer
        | Refusal::HasRole
        | Refusal::YoursToShorten
        | Refusal::NotYet
        | Refusal::OffRing
        | Refusal::Guess => "",
    };
    session.tell(format!("{refusal}{instead}"));
}

pub fn touch(session: &mut Session, count: u64) {
    let cursor = session.cursor();
    if let Err(refusal) = session.check_lesson(cursor) {
        return refuse(session, refusal);
    }
    if session.touch(cursor, count) || session.game().puzzle().wiring().button_count() == 0 {
        return;
    }
    let position = session.game().position();
    session.tell(match position.levers().role(cursor) {
        _ if position.is_over() => Refusal::Solved.to_string(),
        _ if is_on_stone(session) => "A stone cannot be touched. Only an egg that points at it can flip it.".into(),
        Some(_) => "That one follows: it is touched whenever it must be. Pull a lever instead.".into(),
        None => format!("A button can be pressed at most {MAX_COUNTER} times."),
    });
}

pub fn leave(session: &mut Session) {
    if let Err(refusal) = session.check_lesson(session.cursor()) {
        return refuse(session, refusal);
    }
    if session.play(Move::Leave(session.cursor())) || session.game().puzzle().wiring().button_count() == 0 {
        return;
    }
    session.tell(match session.game().position().has_levers() {
        _ if is_on_stone(session) => "A stone is never touched. x is for an egg that you have ruled out.",
        true => "That one is no longer undecided. u undoes.",
        false => "That one is touched. Backspace takes the touch back.",
    });
}

fn is_on_stone(session: &Session) -> bool {
    session.game().puzzle().is_stone(session.cursor().cell())
}

pub fn make_lever(session: &mut Session) {
    let guesses = session.game().guesses().into_iter().filter(|&guess| guess != session.cursor()).count();
    match session.put_off(session.cursor()) {
        Err(refusal) => refuse(session, refusal),
        Ok(()) if guesses > 0 => {
            session.tell(format!("{} taken back, for the levers to decide.", counted(guesses, "touch")))
        }
        Ok(()) => {}
    }
}

pub fn take_back(session: &mut Session, count: u64) {
    let game = session.game();
    let cursor = session.cursor();
    let has_button = game.puzzle().geometry().has(cursor.cell());
    match if has_button { game.position().retractable(cursor) } else { 0 } {
        0 => session.tell(format!("There is no {} to take back here.", game.genre().words.touch)),
        _ if game.position().has_levers() => touch(session, 1),
        made => _ = session.play(Move::TakeBack(cursor, count.min(made))),
    }
}

pub fn tell_nothing_is_forced(session: &mut Session) {
    session.tell(format!("No single {} forces a move. i gives a hint.", session.game().genre().words.cell));
}

/// Goes on to the next choice that looks different. In knots, every count is of use.
pub fn switch_counts(session: &mut Session) {
    let are_all_useful = session.highest_useful_count() == usize::MAX;
    let (chosen, notice) = match session.settings().counts {
        Counts::Useful if !are_all_useful => (Counts::All, "A number is how many undecided eggs flip that one."),
        Counts::Useful | Counts::All => (Counts::Hidden, "Counts are hidden."),
        Counts::Hidden => (Counts::Useful, "Counts are shown where they are of use."),
    };
    session.change_settings(move |settings| settings.counts = chosen);
    session.tell(notice);
}

pub fn switch_part(session: &mut Session) {
    let game = session.game();
    let part = match game.part() {
        Part::Toggles => Part::Counters,
        Part::Counters => Part::Toggles,
    };
    if game.puzzle().has(part) {
        session.open(Request::Puzzle { puzzle: game.puzzle().clone(), part, origin: session.origin().clone() });
    } else {
        session.tell("This machine has no counters.");
    }
}
