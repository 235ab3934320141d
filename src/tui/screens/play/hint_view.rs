//! How a hint looks, and the keys that follow it.

use crate::levers::Step;
use crate::reason::{Advice, Suggestion};
use crate::session::GivenHint;
use crate::tui::scene::{Highlight, Scene};
use crate::tui::screens::status;
use crate::tui::widgets::{Panel, Tone};

pub fn describe(shown: GivenHint<'_>, scene: &mut Scene<'_>, panel: &mut Panel) {
    let GivenHint { hint, stage, is_last, is_being_checked } = shown;
    let cursor = scene.focus;
    let name = scene.puzzle.layout().name(hint.button);
    let is_at_move = is_last && hint.button == cursor;
    scene.show_reason(&stage.figure, is_at_move.then_some(cursor));
    if !scene.genre.widget.is_board() {
        scene.light = stage.figure.ringed.first().copied();
    } else if !is_last && !is_being_checked {
        scene.focus = stage.figure.ringed.first().map_or(cursor, |cell| cell.button());
    }
    if !is_last {
        return describe_first_stage(shown, panel);
    }
    panel.lead();
    if !is_at_move {
        scene.highlight_buttons(Highlight::Lit, [hint.button]);
    } else {
        panel.say(Tone::Advice, format!("Hint: {}", hint.advice.order(scene.genre, &name)));
        status::reach(panel, scene, cursor);
        panel.lead();
    }
    panel.say(Tone::Plain, format!("{}. {}", hint.pattern, stage.text));
    let keys = match hint.advice {
        _ if hint.button != cursor => format!("Move to {name}."),
        Advice::Press(1) => "Press Space.".into(),
        Advice::Leave => "Press `x`, which marks it as not needed.".into(),
        Advice::TakeBack(1) => "Press Backspace.".into(),
        Advice::Press(count) => format!("Type {count}, then Space."),
        Advice::TakeBack(count) => format!("Type {count}, then Backspace."),
    };
    panel.say(Tone::Faint, keys);
}

/// A stage that does not yet give the move away.
pub fn describe_first_stage(shown: GivenHint<'_>, panel: &mut Panel) {
    panel.lead().say(Tone::Plain, &shown.stage.text);
    let Some(suggestion) = shown.stage.figure.suggestion else {
        panel.say(Tone::Advice, "`i` again tells more.");
        return;
    };
    let keys = match suggestion {
        Suggestion::TopRow => "`v` makes levers of the top row, and tables what each does.",
        Suggestion::Lever(_) => "`b` makes it a lever.",
        Suggestion::Table(Step::Pull { .. }) => "Press Space.",
        Suggestion::Table(Step::Clear { .. } | Step::Stuck(_)) => "Enter takes it, and Enter again adds it.",
    };
    panel.say(Tone::Advice, keys).say(Tone::Faint, "`i` again gives a touch away.");
}
