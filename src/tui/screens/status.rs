//! The panel lines that the game, the solution and the editor share.

use crate::game::words::{self, Words};
use crate::game::{Advisor, Par, Position, Stars};
use crate::puzzle::{Button, Layout, Part, Puzzle};
use crate::tui::widgets::{Mark, Panel, Scene, Tone};

/// What the player is trying to do, in one short line.
pub fn aim(layout: Layout, part: Part) -> &'static str {
    match (layout, part) {
        (Layout::Machine, Part::Toggles) => "Match each light's goal.",
        (Layout::Machine, Part::Counters) => "Hit every goal exactly.",
        (Layout::Lights(_), _) => "Turn every light off.",
        _ => "Turn every egg white.",
    }
}

/// How many cells are wrong, like `Red: 43`.
pub fn unmet(layout: Layout, position: &Position) -> String {
    let label = match (layout, position.part()) {
        (Layout::Machine, Part::Toggles) => "Wrong",
        (Layout::Machine, Part::Counters) => "Off target",
        (Layout::Lights(_), _) => "Lit",
        _ => "Red",
    };
    format!("{label}: {}", position.unmet().count())
}

/// The wrong cells, the moves and par.
pub fn score(panel: &mut Panel, layout: Layout, position: &Position, advisor: &Advisor) {
    panel.group().say(Tone::Strong, unmet(layout, position)).say(Tone::Strong, format!("Moves: {}", position.moves()));
    par(panel, advisor);
}

pub fn par(panel: &mut Panel, advisor: &Advisor) {
    match advisor.par() {
        Par::Pending => panel.say(Tone::Faint, "Finding par…"),
        Par::Known(best) if best.is_proven() => panel.say(Tone::Strong, format!("Par: {}", best.presses.total())),
        Par::Known(best) => {
            let search = if advisor.is_searching() { ", searching…" } else { "" };
            panel.say(Tone::Strong, format!("Best known: {}", best.presses.total()));
            panel.say(Tone::Faint, format!("At least {}{search}", best.lower_bound))
        }
        Par::Unsolvable(_) => panel.say(Tone::Bad, "No solution"),
        Par::Unknown => panel.say(Tone::Faint, "The solver found no answer in time."),
        Par::Refused(error) => panel.say(Tone::Faint, format!("The solver cannot help: {error}.")),
    };
}

/// If there is no solution, marks the proof on the board and explains it.
pub fn witness(panel: &mut Panel, scene: &mut Scene<'_>, advisor: &Advisor) {
    match advisor.par() {
        Par::Unsolvable(Some(cells)) => {
            scene.mark_cells(Mark::Witness, cells.iter());
            let sign = Mark::Witness.sides()[0];
            panel.group().say(Tone::Plain, format!("{sign} {}", words::witness(scene.puzzle.layout(), cells)));
        }
        Par::Unsolvable(None) => _ = panel.group().say(Tone::Plain, words::IMPOSSIBLE_COUNTERS),
        _ => {}
    }
}

/// Lists what `button` changes, and highlights it.
pub fn reach(panel: &mut Panel, scene: &mut Scene<'_>, button: Button) {
    let puzzle: &Puzzle = scene.puzzle;
    let (layout, wiring) = (puzzle.layout(), puzzle.wiring());
    if wiring.button_count() == 0 {
        panel.say(Tone::Plain, format!("There is no {} to press.", Words::of(layout).button));
        return;
    }
    let mut cells = wiring.cells_of(button).to_vec();
    // A rule starts with its own egg, as in a file.
    cells.sort_by_key(|&cell| layout == Layout::Machine || cell != button.cell());
    let label = if scene.position.part() == Part::Counters { "Adds to:" } else { "Toggles:" };
    panel.list(Tone::Plain, label, cells.iter().map(|&cell| layout.name(cell)));
    scene.mark_cells(Mark::Toggled, cells);
}

/// Three stars, of which those earned are filled.
pub fn stars(earned: Option<Stars>) -> String {
    let filled = earned.map_or(0, |stars| stars as usize);
    "★".repeat(filled) + &"☆".repeat(Stars::UnaidedInPar as usize - filled)
}
