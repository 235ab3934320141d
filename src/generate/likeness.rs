//! The recipe for more puzzles like one that was not generated.

use strum::VariantArray;

use super::{Kind, Level, Recipe, UniformGoal};
use crate::genre::Genre;
use crate::puzzle::{Colours, Layout, Part, Puzzle, Size};

impl Recipe {
    /// Of the same kind, size, rule and colours. Finding the rule takes as long as the wiring is large.
    pub(crate) fn like(puzzle: &Puzzle, level: Level) -> Self {
        Self { rule: puzzle.pattern(), ..Self::shaped_like(puzzle, level) }
    }

    /// Of the same kind, size and colours.
    pub(crate) fn shaped_like(puzzle: &Puzzle, level: Level) -> Self {
        let genre = Genre::of(puzzle, Part::Toggles).id;
        // More colours are an option of lights, and no kind of their own.
        let kind = Kind::VARIANTS.iter().copied().find(|kind| kind.genre().id == genre).unwrap_or(Kind::Lights);
        let size = match puzzle.layout() {
            Layout::Eggs(size) | Layout::Lights(size) => Some(*size),
            Layout::Numbered => Some(grid_for(puzzle)),
            Layout::Machine | Layout::Dials(_) => None,
        };
        let goal = match UniformGoal::of(puzzle.goal()) {
            Some(goal) if kind == Kind::Lights => goal,
            _ => UniformGoal::default(),
        };
        let colours = if kind == Kind::Lights { puzzle.colours() } else { Colours::TWO };
        Self { kind, size, level, colours, goal, ..Self::default() }
    }
}

/// The squarest grid with as many eggs as a numbered puzzle or, if that would be a thin strip, the one it is shown on.
fn grid_for(puzzle: &Puzzle) -> Size {
    const THINNEST: usize = 8;
    let eggs = puzzle.wiring().cell_count();
    let rows = (1..=eggs.isqrt()).rfind(|&rows| eggs.is_multiple_of(rows)).unwrap_or(1);
    let exact = Size::new(eggs / rows, rows).ok().filter(|size| size.width() <= THINNEST * rows);
    exact.unwrap_or(puzzle.geometry().size())
}
