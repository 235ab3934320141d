//! How a hint looks, and the keys that follow it.

use crate::levers::TableStep;
use crate::reason::{Advice, Suggestion};
use crate::session::{GivenHint, Session};
use crate::tui::parts::status;
use crate::tui::scene::{Highlight, Scene};
use crate::tui::widgets::{Panel, Tone};

pub fn describe(shown: GivenHint<'_>, session: &Session, scene: &mut Scene<'_>, panel: &mut Panel) {
    let GivenHint { hint, stage, is_last, is_being_checked } = shown;
    let cursor = scene.focus;
    let name = scene.puzzle.layout().name(hint.button);
    let is_at_move = is_last && hint.button == cursor;
    scene.show_reason(&stage.figure, is_at_move.then_some(cursor));
    if !scene.genre.widget.is_board() {
        scene.cell_in_view = stage.figure.ringed.first().copied();
    } else if !is_last && !is_being_checked {
        scene.focus = stage.figure.ringed.first().map_or(cursor, |cell| cell.button());
    }
    if !is_last {
        return describe_first_stage(shown, session, panel);
    }
    panel.lead();
    if is_at_move {
        panel.say(Tone::Advice, format!("Hint: {}", hint.advice.order(scene.genre, &name)));
        status::reach(panel, scene, hint.pressed(scene.puzzle));
        panel.lead();
    } else {
        scene.highlight_buttons(Highlight::Lit, [hint.button]);
    }
    let keys = match hint.advice {
        _ if hint.button != cursor => format!("Move to {name}."),
        Advice::Leave => "Press `x`, which marks it as not needed.".into(),
        Advice::Press(1) | Advice::TakeBack(1) => "Space plays it.".into(),
        Advice::Press(count) | Advice::TakeBack(count) => format!("Space plays it, {count} times."),
    };
    panel.say(Tone::Plain, hint.reason()).say(Tone::Advice, keys);
}

/// A stage that does not yet give the move away.
pub fn describe_first_stage(shown: GivenHint<'_>, session: &Session, panel: &mut Panel) {
    panel.lead().say(Tone::Plain, &shown.stage.text);
    if let Some(suggestion) = shown.stage.figure.suggestion {
        let keys = match suggestion {
            Suggestion::Lever(_) => "`b` makes it a lever.",
            Suggestion::Table(TableStep::Pull { .. }) => "Press Space.",
            Suggestion::Table(TableStep::Clear { .. } | TableStep::Stuck(_)) => {
                "Enter takes it, and Enter again adds it."
            }
        };
        panel.say(Tone::Advice, keys);
    }
    let is_move_next = shown.hint.stages.iter().rev().nth(1) == Some(shown.stage);
    let more = if !is_move_next {
        "`i` again tells more."
    } else if session.stakes().has_stars() {
        "`i` again gives the move, and leaves you one star."
    } else {
        "`i` again gives the move."
    };
    panel.say(if shown.stage.figure.suggestion.is_some() { Tone::Faint } else { Tone::Advice }, more);
}
