//! What a lesson says and rings.

use crate::session::{Session, StepInHand};
use crate::tui::scene::{Highlight, Scene};
use crate::tui::widgets::{Panel, Tone};

/// The step in hand, or what it has to say of a wrong move. `may_ring` is whether no other reason is on the board.
pub fn describe(session: &Session, may_ring: bool, scene: &mut Scene<'_>, panel: &mut Panel) {
    let Some(StepInHand { step, place, count }) = session.step_in_hand() else { return };
    if let Some((button, why)) = session.slip() {
        scene.highlight_buttons(Highlight::Wrong, [button]);
        panel
            .lead()
            .say(Tone::Bad, session.blame(button))
            .say(Tone::Plain, why)
            .say(Tone::Advice, "`u` takes it back.");
    } else {
        panel.lead();
        if count > 1 {
            panel.say(Tone::Faint, format!("Lesson, {} of {count}", place + 1));
        }
        say(panel, &step.say);
    }
    if may_ring {
        scene.highlight_cells(Highlight::Ringed, step.ring.iter().copied());
    }
}

/// What leads up to the first question is plain, and the rest stands out.
pub fn say(panel: &mut Panel, text: &str) {
    let asked = text.find('?').unwrap_or(text.len());
    match text[..asked].rfind(". ") {
        Some(stop) => panel.say(Tone::Plain, &text[..=stop]).say(Tone::Advice, &text[stop + 2..]),
        None => panel.say(Tone::Advice, text),
    };
}
