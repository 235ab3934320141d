//! The recipe for more puzzles like one that was not generated.

use super::{Kind, Level, Recipe, UniformGoal};
use crate::puzzle::{Colours, Layout, Mode, Pattern, Puzzle, Size};

impl Recipe {
    /// Of the same kind, size, rule and colours. Finding the rule takes as long as the wiring is large.
    pub(crate) fn like(puzzle: &Puzzle, level: Level) -> Self {
        let recipe = Self::shaped_like(puzzle, level);
        match puzzle.pattern() {
            Some(Pattern::Rule(rule)) => Self { rule: Some(rule), ..recipe },
            Some(Pattern::Stencil(stencil)) => Self { stencil: Some(stencil), ..recipe },
            None => recipe,
        }
    }

    /// Of the same kind, size and colours.
    pub(crate) fn shaped_like(puzzle: &Puzzle, level: Level) -> Self {
        let colours = puzzle.colours();
        let board = match puzzle.mode() {
            Mode::Plain if colours != Colours::TWO => Kind::Lights,
            Mode::Plain => Kind::Eggs,
            Mode::Hunt if puzzle.has_stones() => Kind::Stones,
            Mode::Hunt => Kind::Hunt,
            Mode::Knots => Kind::Knots,
        };
        let (kind, size) = match puzzle.layout() {
            Layout::Eggs(size) => (board, Some(size)),
            Layout::Numbered => (board, Some(grid_for(puzzle))),
            Layout::Lights(size) => (Kind::Lights, Some(size)),
            Layout::Machine => (Kind::Factory, None),
        };
        let goal = UniformGoal::of(puzzle.goal()).filter(|_| kind == Kind::Lights).unwrap_or_default();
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
