//! The keys that only ask something of the session, and what the player is told when it will not be done.

use crate::puzzle::text::counted;
use crate::puzzle::{Button, Part};
use crate::session::{Refusal, Request, Session};
use crate::store::Counts;

/// Passes a refusal on, with the key that is of use instead.
pub fn refuse(session: &mut Session, refusal: Refusal) {
    let instead = match refusal {
        Refusal::Solved | Refusal::Unsolvable => " `n` starts a new puzzle.",
        Refusal::Collapsed => " `v` opens the table.",
        Refusal::TooManyLevers(_) => " `s` steps through a solution.",
        Refusal::HandedBack => " If you give up, `p` solves them.",
        Refusal::WrongFirst => " `u` takes it back.",
        Refusal::NotTheFollower => " It has an arm that points there, or is the ringed egg itself.",
        Refusal::Touched => " Backspace takes the touch back.",
        _ => "",
    };
    session.tell(format!("{refusal}{instead}"));
}

/// Does something with the button under the cursor.
pub fn at_cursor(session: &mut Session, act: impl FnOnce(&mut Session, Button) -> Result<(), Refusal>) {
    if let Err(refusal) = act(session, session.cursor()) {
        refuse(session, refusal);
    }
}

pub fn make_lever(session: &mut Session) {
    let guesses = session.game().guesses().into_iter().filter(|&guess| guess != session.cursor()).count();
    match session.put_off(session.cursor()) {
        Err(refusal) => refuse(session, refusal),
        Ok(()) if guesses > 0 => {
            session.tell(format!("{} taken back, for the levers to decide.", counted(guesses, "touch")));
        }
        Ok(()) => {}
    }
}

pub fn tell_nothing_is_forced(session: &mut Session) {
    session.tell(format!("No single {} forces a move. `i` gives a hint.", session.game().genre().words.cell));
}

/// Goes on to the next choice that looks different. In knots, every count is of use.
pub fn switch_counts(session: &mut Session) {
    let are_all_useful = session.highest_useful_count() == usize::MAX;
    let (chosen, notice) = match session.settings().counts {
        Counts::Useful if !are_all_useful => (Counts::All, "A number is how many undecided eggs flip that one."),
        Counts::Useful | Counts::All => (Counts::Hidden, "Numbers are hidden."),
        Counts::Hidden => (Counts::Useful, "Numbers are shown where they are of use."),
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
