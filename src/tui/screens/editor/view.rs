//! How the editor looks.

use ratatui::layout::Rect;

use super::Editor;
use crate::game::edit::{GoalKind, Layer};
use crate::genre::Words;
use crate::puzzle::{Goal, Layout, Mode};
use crate::tui::canvas::Canvas;
use crate::tui::parts::status;
use crate::tui::scene::{Highlight, Purpose, Scene};
use crate::tui::screen::Screen;
use crate::tui::widgets::{self, Panel, Tone};

pub fn title(editor: &Editor) -> String {
    let puzzle = editor.draft.puzzle();
    let mut facts = vec![editor.genre().describe(puzzle)];
    if let Some(appraisal) = editor.draft.appraisal {
        facts.extend(appraisal.pattern.map(|pattern| pattern.to_string()));
        if appraisal.is_rewired {
            facts.push("rewired".into());
        }
    }
    if !puzzle.is_binary() {
        facts.push(format!("{} colours", puzzle.colours()));
    }
    if *puzzle.goal() != Goal::OFF {
        facts.push(format!("goal: {}", GoalKind::of(puzzle.goal()).describe(puzzle.colours())));
    }
    let title = puzzle.title().map(|title| format!(" │ {title}")).unwrap_or_default();
    format!("Editor │ {}{title}", facts.join(", "))
}

pub fn draw(editor: &Editor, canvas: &mut Canvas<'_>, area: Rect) {
    let draft = &editor.draft;
    let (puzzle, position) = draft.shown();
    let mut scene = Scene::new(puzzle, position, draft.cursor());
    scene.purpose = Purpose::Editing;
    scene.show_cell_cursor(editor.light);
    scene.highlight_buttons(Highlight::Cursor, [draft.cursor()]);

    let mut panel = Panel::default();
    if draft.layer() == Layer::Goal {
        panel.fact(Tone::Advice, "This is the goal.");
    } else {
        status::unmet(&mut panel, &scene, position);
    }
    status::par(&mut panel, draft.advisor());
    if let Some(count) = draft.solutions {
        panel.fact(Tone::Plain, format!("Solutions: {count}"));
    }
    // The level of a hunt lies in its touches, and not in its wiring.
    if let Some(level) = draft.appraisal.and_then(|appraisal| appraisal.level)
        && puzzle.mode() != Mode::Hunt
    {
        panel.say(Tone::Plain, format!("Wiring: {level}"));
    }
    panel.foot().say(Tone::Plain, format!("Cursor: {}", puzzle.layout().name(draft.cursor())));
    let rewired = if scene.genre.widget.is_board() { editor.rewiring } else { None };
    let subject = rewired.unwrap_or(draft.cursor());
    if editor.geometry.has(subject.cell()) {
        status::reach(&mut panel, &scene, subject);
        scene.show_reach(subject);
    }
    scene.highlight_buttons(Highlight::Lit, rewired);
    if let Some(target) = editor.target {
        panel.say(Tone::Advice, format!("Goal: {target}"));
    }
    let is_waiting = editor.is_leaving() || !draft.is_settled();
    panel.lead().say(Tone::Plain, if is_waiting { "Working…".into() } else { instructions(editor) });
    // Most boards have no solution until their last cell is in, so the proof waits until one is asked for.
    if let super::Mode::Refused = editor.mode {
        status::proof(&mut panel, &mut scene, draft.advisor(), canvas.theme.shades());
    }
    if draft.layer() == Layer::Start {
        status::goal(panel.optional(), &scene, canvas.theme);
    }
    for group in other_keys(editor) {
        panel.optional();
        for &key in group {
            panel.fact(Tone::Faint, key);
        }
    }
    widgets::playfield(canvas, area, &scene, panel);
}

fn instructions(editor: &Editor) -> String {
    let puzzle = editor.draft.puzzle();
    let Words { cell, .. } = editor.genre().words;
    let is_board = editor.genre().widget.is_board();
    match (editor.rewiring, editor.draft.layer()) {
        (Some(_), _) if !is_board => {
            "Rewiring: Space links this button and light, or unlinks them. `w` ends it.".into()
        }
        (Some(button), _) => {
            let name = puzzle.layout().name(button);
            format!("Rewiring {name}: Space adds this {cell} to what it changes, or takes it out. `w` ends it.")
        }
        (None, Layer::Counters) => "Type a number and press Space to set this counter's goal.".into(),
        (None, Layer::Start) if !is_board => "Space switches this light's goal on or off.".into(),
        (None, Layer::Goal) => "Paint or type the goal. Tab goes back to the board.".into(),
        (None, Layer::Start) if puzzle.mode() == Mode::Hunt => {
            "Clear the board with `c`, then hide a few touches with `x`. `p` plays it.".into()
        }
        (None, Layer::Start) => {
            let highest = puzzle.colours().count() - 1;
            let picture = if puzzle.goal().is_picture() { " Tab paints the goal." } else { "" };
            format!("Paint with Space, type 0-{highest} row by row, or paste the board. Then `s` solves it.{picture}")
        }
    }
}

/// The keys of use on this sort of puzzle that the footer has no room for: to shape it, and to pass it on.
fn other_keys(editor: &Editor) -> [&'static [&'static str]; 3] {
    let shaping: &[&str] = match editor.draft.puzzle().layout() {
        Layout::Eggs(_) => {
            &["`w` rewire", "`o` stone", "`<``>` width", "`-``+` height", "`t` rule", "`M` mode", "`G` goal"]
        }
        Layout::Lights(_) => {
            &["`w` rewire", "`o` hole", "`<``>` width", "`-``+` height", "`t` rule", "`C` colours", "`G` goal"]
        }
        Layout::Numbered => &["`w` rewire", "`<``>` how many", "`C` colours", "`G` goal"],
        Layout::Machine => &["`w` rewire", "`<``>` lights", "`-``+` buttons", "Tab other part"],
        // They have a screen of their own.
        Layout::Dials(_) => &[],
    };
    [shaping, &["`c` clear", "`x` touch", "`X` scramble"], &["`T` title", "`P` pack", "`y` share"]]
}
