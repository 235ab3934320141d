//! The answer for dials: a list to follow with one hand, beside the dials as they should look by then.

use ratatui::layout::Rect;

use super::view::heading;
use crate::game::{Origin, Walkthrough};
use crate::puzzle::{Button, Puzzle, Run};
use crate::session::Session;
use crate::tui::canvas::{Canvas, ellipsed};
use crate::tui::parts::status;
use crate::tui::scene::{Decisions, Highlight, Scene};
use crate::tui::widgets::{self, Checklist, Panel, Tone};

/// A longer name is cut short in the list, so that its way and its count stay in sight.
const LONGEST_NAME: usize = 12;

pub fn draw(walk: &Walkthrough, session: &Session, canvas: &mut Canvas<'_>, area: Rect) {
    let puzzle = session.game().puzzle();
    let position = walk.position();
    let focus = walk.upcoming().or(walk.last_step()).map_or(session.cursor(), |hint| hint.button);
    let mut scene = Scene::new(puzzle, position, focus);
    scene.decisions = Decisions::Hidden;
    let runs = walk.answer();
    let taken = walk.steps_taken();
    let done = walk.run_ends().take_while(|&end| end <= taken).count();

    let mut panel = Panel::default();
    panel.lead().say(Tone::Strong, heading(walk, session));
    panel.fact(Tone::Plain, format!("Step {taken}/{}", walk.steps())).progress(taken, walk.steps());
    let entries = runs.iter().map(|&run| entry(puzzle, run)).collect();
    panel.lead().checklist(Checklist { entries, done });
    match (walk.upcoming(), walk.run_ends().nth(done)) {
        (Some(hint), Some(end)) => {
            let pressed = hint.pressed(puzzle);
            let name = puzzle.layout().name(hint.button);
            panel.lead().fact(Tone::Strong, format!("Next: press {name}{}", arrow(puzzle, pressed)));
            let times = runs[done].times;
            if times > 1 {
                panel.fact(Tone::Plain, format!("{} of {times}", times + 1 - (end - taken) as u64));
            }
            status::reach(&mut panel, &scene, pressed);
            scene.highlight_buttons(Highlight::Cursor, [hint.button]);
            scene.show_reach(pressed);
        }
        (_, None) => _ = panel.lead().say(Tone::Good, "Solved").say(Tone::Plain, "`c` copies the answer."),
        (None, Some(_)) => _ = panel.lead().say(Tone::Faint, "Thinking…"),
    }
    if puzzle.is_reversible() {
        panel.optional().say(Tone::Faint, "▶ forwards, ◀ backwards");
    }
    let order = if puzzle.has_stops() { "Keep to this order." } else { "Any order will do." };
    panel.optional().say(Tone::Faint, order);
    if *session.origin() == Origin::Editor {
        panel.optional().say(Tone::Faint, "If your game differs, press Esc and type what you see.");
    }
    if !session.current.is_brought() {
        status::moves(panel.foot(), position, session.advisor());
    }
    widgets::playfield(canvas, area, &scene, panel);
}

/// Like `B ◀ ×2`.
fn entry(puzzle: &Puzzle, run: Run) -> String {
    let switch = puzzle.forwards(run.button);
    let mut entry = ellipsed(&puzzle.layout().name(switch), LONGEST_NAME);
    entry += arrow(puzzle, run.button);
    if run.times > 1 {
        entry += &format!(" ×{}", run.times);
    }
    entry
}

/// A switch that goes only one way has none.
fn arrow(puzzle: &Puzzle, button: Button) -> &'static str {
    if !puzzle.is_reversible() {
        ""
    } else if puzzle.forwards(button) == button {
        " ▶"
    } else {
        " ◀"
    }
}
