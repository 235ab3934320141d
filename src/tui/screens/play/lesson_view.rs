//! What a lesson says and rings.

use super::lever_view;
use crate::game::Pins;
use crate::game::{LeverMove, Move};
use crate::genre::{Shades, Widget, Words};
use crate::levers::Follower;
use crate::session::{Session, StepInHand};
use crate::tui::scene::{Decisions, Highlight, Scene};
use crate::tui::widgets::{Panel, Tone};

/// The step in hand, or what it has to say of a wrong move. Its rings give way to those of pins.
pub fn describe(session: &Session, pins: &Pins, scene: &mut Scene<'_>, panel: &mut Panel) {
    let Some(StepInHand { step, place, count }) = session.guide().step_in_hand() else { return };
    if let Some((button, why)) = session.guide().slip() {
        scene.highlight_buttons(Highlight::Wrong, [button]);
        panel
            .lead()
            .say(Tone::Bad, session.signs().blame(button))
            .say(Tone::Plain, why)
            .say(Tone::Advice, "`u` takes it back.");
        gloss(panel, why, session);
    } else if let Some(follower) = session.guide().follower_to_find() {
        return ask_for_follower(follower, session, scene, panel);
    } else {
        panel.lead();
        if count > 1 {
            panel.say(Tone::Faint, format!("Lesson, {} of {count}", place + 1));
        }
        say(panel, &step.say, session);
    }
    if pins.is_empty() {
        scene.highlight_cells(Highlight::Ringed, step.ring.iter().copied());
    }
}

/// Says what became of the last follower, and rings the egg that has the next.
fn ask_for_follower(follower: Follower, session: &Session, scene: &mut Scene<'_>, panel: &mut Panel) {
    let game = session.game();
    let Words { cell, wrong, .. } = session.words();
    let name = scene.puzzle.layout().name(follower.keeps);
    let question = format!("Which undecided {cell} flips the ringed {name}? Move to that {cell}, and press Space.");
    panel.lead().say(Tone::Advice, question);
    let news = match game.turns().last().and_then(|turn| turn.own) {
        Some(Move::Lever(LeverMove::Follow(button, keeps))) => {
            lever_view::what_it_did(Follower { button, keeps }, session)
        }
        _ => format!(
            "With the lever set aside, just one {cell} can flip {name}. So that one has no choice: it must be touched \
             whenever {name} is {wrong}."
        ),
    };
    panel.lead().say(Tone::Plain, news);
    scene.highlight_cells(Highlight::Ringed, [follower.keeps]);
    scene.decisions = Decisions::OnButtons;
}

/// What leads up to the first question is plain, and the rest stands out.
pub fn say(panel: &mut Panel, text: &str, session: &Session) {
    let asked = text.find('?').unwrap_or(text.len());
    match text[..asked].rfind(". ") {
        Some(stop) => panel.say(Tone::Plain, &text[..=stop]).say(Tone::Advice, &text[stop + 2..]),
        None => panel.say(Tone::Advice, text),
    };
    gloss(panel, text, session);
}

/// A pack's words are shown as they were written. If they name a colour that is not drawn, this says what stands for it.
pub fn gloss(panel: &mut Panel, text: &str, session: &Session) {
    let is_colour = |word: &str| ["red", "reds", "white"].iter().any(|colour| word.eq_ignore_ascii_case(colour));
    if session.shades() == Shades::SolidAndHollow
        && session.game().genre().widget == Widget::Eggs
        && text.split(|mark: char| !mark.is_alphabetic()).any(is_colour)
    {
        panel.say(Tone::Faint, "Red is solid here, and white is hollow.");
    }
}
