//! The panel lines that the game, the stepper and the editor share.

use ratatui::style::Style;

use crate::game::{Advisor, Par, Position};
use crate::genre::{Shades, Widget};
use crate::puzzle::{Button, Cell, Goal, Point, Puzzle};
use crate::reason::{Figure, Refutation};
use crate::tui::Theme;
use crate::tui::scene::{Coat, Scene};
use crate::tui::widgets::{Line, Panel, Tone};

/// The most columns and rows of a goal picture that the panel shows.
const GOAL_VIEW: (usize, usize) = (13, 7);

/// How many cells are wrong, like `Red: 43`.
pub fn unmet(panel: &mut Panel, scene: &Scene<'_>, position: &Position) {
    panel.fact(Tone::Plain, format!("{}: {}", scene.genre.label_for(scene.puzzle), position.unmet().count()));
}

/// The wrong cells, the moves and par. `position` is the true one, which an animated scene may lag behind.
pub fn score(panel: &mut Panel, scene: &Scene<'_>, position: &Position, advisor: &Advisor) {
    unmet(panel, scene, position);
    moves(panel, position, advisor);
}

/// The moves, beside par.
pub fn moves(panel: &mut Panel, position: &Position, advisor: &Advisor) {
    panel.fact(Tone::Plain, format!("Moves: {}", position.moves()));
    par(panel, advisor);
}

pub fn par(panel: &mut Panel, advisor: &Advisor) {
    match advisor.par() {
        Par::Pending => panel.fact(Tone::Faint, "Finding par…"),
        Par::Known(best) if best.is_proven() => panel.fact(Tone::Plain, format!("Par: {}", best.presses.total())),
        Par::Known(best) => {
            let search = if advisor.is_settled() { "" } else { ", searching…" };
            panel.fact(Tone::Plain, format!("Best known: {}", best.presses.total()));
            panel.fact(Tone::Faint, format!("At least {}{search}", best.lower_bound))
        }
        Par::Unsolvable(_) => panel.fact(Tone::Bad, "No solution"),
        Par::Unknown => panel.say(Tone::Faint, "The solver found no answer in time."),
        Par::Refused(error) => panel.say(Tone::Faint, format!("The solver cannot help: {error}.")),
    };
}

/// If there is no solution, rings the proof on the board and explains it.
pub fn proof(panel: &mut Panel, scene: &mut Scene<'_>, advisor: &Advisor, shades: Shades) {
    let Par::Unsolvable(proof) = advisor.par() else { return };
    panel.lead().say(Tone::Bad, "It cannot be won.");
    refutation(panel, scene, Refutation::of(scene.puzzle, proof, shades));
}

/// Rings a proof that there is no solution, and explains it.
pub fn refutation(panel: &mut Panel, scene: &mut Scene<'_>, refutation: Refutation) {
    let ringed = refutation.cells.iter().map(|&(cell, _)| cell).collect();
    scene.show_reason(&Figure::ringing(ringed), None);
    if refutation.is_weighted() {
        panel.list(Tone::Advice, "The proof is ringed:", refutation.terms());
    } else if !refutation.cells.is_empty() {
        panel.say(Tone::Advice, "The proof is ringed.");
    }
    panel.say(Tone::Plain, refutation.reason);
}

/// Without colour, says which cells are the ones that the score counts.
pub fn legend(panel: &mut Panel, scene: &Scene<'_>, theme: &Theme) {
    let legend = match scene.genre.widget {
        Widget::Eggs if scene.puzzle.has_stones() => "Red counts the solid eggs and stones.",
        Widget::Eggs if *scene.puzzle.goal() == Goal::OFF => "Red counts the solid eggs.",
        Widget::Colours => "The solid lights are wrong.",
        Widget::Eggs | Widget::Lights | Widget::Lamps | Widget::Gauges | Widget::Dials => return,
    };
    if !theme.has_colours() {
        panel.say(Tone::Faint, legend);
    }
}

/// The buttons as the eye meets them: on a grid, row by row from the top.
pub fn in_reading_order(puzzle: &Puzzle) -> Vec<Button> {
    match puzzle.layout().size() {
        Some(size) => size.reading_order().map(Cell::button).collect(),
        None => puzzle.wiring().buttons().collect(),
    }
}

/// Lists what `button` changes or, for a stone, who can still change it.
pub fn reach(panel: &mut Panel, scene: &Scene<'_>, button: Button) {
    let layout = scene.puzzle.layout();
    if scene.puzzle.is_stone(button.cell()) {
        let flippers = scene.position.sources(scene.puzzle, button.cell());
        let mut names: Vec<String> = flippers.map(|egg| layout.name(egg)).collect();
        if names.is_empty() {
            names.push("none".into());
        }
        panel.list(Tone::Plain, "Flipped by:", names.into_iter());
        return;
    }
    let names = scene.position.reach_names(scene.puzzle, button);
    panel.list(Tone::Touch, &format!("{}:", scene.genre.reach_label), names.into_iter());
}

/// The goal in small, if it is a picture: as much of it as fits around the scene's focus.
pub fn goal(panel: &mut Panel, scene: &Scene<'_>, theme: &Theme) {
    if !scene.puzzle.goal().is_picture() || !scene.genre.widget.is_board() {
        return;
    }
    let geometry = scene.puzzle.geometry();
    let size = geometry.size();
    let focus = size.point(scene.focus.cell());
    let around = |middle: usize, shown: usize, all: usize| {
        let first = middle.saturating_sub(shown / 2).min(all.saturating_sub(shown));
        first..all.min(first + shown)
    };
    let swatch = |point: Point| -> (String, Style) {
        let cell = size.cell(point).filter(|&cell| geometry.has(cell));
        let Some(colour) = cell.and_then(|cell| scene.puzzle.first_part().target(cell)) else {
            return ("  ".into(), Style::new());
        };
        let paint = theme.paints.of(Coat::of(scene.genre.widget, colour));
        let pointer = if point == focus { '◂' } else { ' ' };
        match (scene.genre.widget, colour) {
            (Widget::Colours, _) if theme.has_colours() => (format!("{colour}{pointer}"), paint.ink()),
            (Widget::Colours, _) => (format!("{colour}{pointer}"), Style::new()),
            (_, 0) => (format!("○{pointer}"), theme.text.faint.into()),
            (_, _) => (format!("●{pointer}"), paint.body()),
        }
    };
    let line = |row: usize| -> Line {
        let indent = (" ".repeat(geometry.indent(row)), Style::new());
        let columns = around(focus.column, GOAL_VIEW.0, size.width());
        [indent].into_iter().chain(columns.map(|column| swatch(Point { column, row }))).collect()
    };
    panel.picture(around(focus.row, GOAL_VIEW.1, size.height()).rev().map(line).collect());
}
