//! The editor's changes. A puzzle is always valid, so each makes a new puzzle or says why it cannot.

mod blueprint;
mod cursor;
mod draft;
mod losses;
mod paste;
mod reshape;
mod scramble;

use std::collections::VecDeque;
use std::sync::Arc;

use crate::formats;
use crate::puzzle::{
    Button, Cell, Colours, Direction, Goal, Id, Layout, Mode, Puzzle, PuzzleError, Size, Value, Wiring,
};
pub use blueprint::{Blueprint, GoalKind};
pub use draft::{Appraisal, Draft};
use losses::Rewiring;
pub use paste::{Offer, Paste};

/// How many links and cells the earlier puzzles that undo holds may have in all, which is some 40 MB.
const MOST_HELD: usize = 8_000_000;

/// What rewiring can take for each link: a list from each side, and as much again while they are built.
const BYTES_PER_LINK: usize = 8;

/// Which of a cell's values is edited.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layer {
    Start,
    /// Its colour in a goal that is a picture.
    Goal,
    /// The goal of a machine's counter.
    Counters,
}

#[derive(Clone, Debug)]
pub enum Edit {
    /// Gives a cell this value or, with none, the next.
    Set(Layer, Cell, Option<u64>),
    /// Links a button and a cell, or unlinks them.
    Relink(Button, Cell),
    /// Makes a hole or, among eggs, a stone, or puts the cell back.
    Hole(Cell),
    /// Changes the cells that a button does, so that a solvable board stays so.
    Touch(Layer, Button),
    /// Makes a solvable board by the random touches of this seed.
    Scramble(Layer, u64),
    Title(String),
    NextMode,
    Clear,
    Resize(Direction),
    NextRule,
    NextColours,
    NextGoal,
    /// Gives a machine counters, all with the goal 0.
    AddCounters,
    Paste(Paste),
    Replace(Arc<Puzzle>),
}

#[derive(Debug, thiserror::Error)]
pub enum EditError {
    #[error(transparent)]
    Puzzle(#[from] PuzzleError),
    #[error("the pasted text, {fault}")]
    Paste { fault: String, offers: Vec<Offer> },
    #[error("dials are not edited as a board")]
    Dials(Arc<Puzzle>),
    #[error("the board is {board}, and the pasted goal is {goal}")]
    GoalSize { board: Size, goal: Size },
    #[error("there is not enough memory to rewire a board of {0} links")]
    NoMemory(usize),
    #[error("{0}")]
    Unsuitable(&'static str),
}

pub struct Edited {
    pub puzzle: Arc<Puzzle>,
    /// The edit that takes this one back.
    pub inverse: Edit,
    /// Choices made in reading pasted text, and what was lost on the way.
    pub notes: Vec<String>,
}

impl Edit {
    pub fn apply(&self, old: &Arc<Puzzle>) -> Result<Edited, EditError> {
        if matches!(self, Self::Relink(..) | Self::Hole(_) | Self::Resize(_) | Self::Paste(_)) {
            ensure_memory(old.wiring().link_count())?;
        }
        let mut inverse = Self::Replace(Arc::clone(old));
        let mut notes = Vec::new();
        let puzzle = match *self {
            Self::Set(layer, cell, value) => {
                let before = layer.value(old, cell)?;
                inverse = Self::Set(layer, cell, Some(before));
                layer.set(old, cell, value.unwrap_or(before + 1))?
            }
            Self::Relink(button, cell) => {
                // A second relink would bring a link back without its amount.
                if old.wiring().is_plain() {
                    inverse = self.clone();
                }
                relink(old, button, cell)?
            }
            Self::Touch(layer, button) => scramble::touch(old, layer, button)?,
            Self::Scramble(layer, seed) => scramble::scramble(old, layer, seed)?,
            Self::Title(ref title) => retitle(old, title)?,
            Self::NextMode => next_mode(old)?,
            Self::Hole(cell) if matches!(old.layout(), Layout::Eggs(_)) => reshape::switch_stone(old, cell)?,
            Self::Hole(cell) => reshape::switch_hole(old, cell)?,
            Self::Clear => clear(old)?,
            Self::Resize(direction) => reshape::resize(old, direction)?,
            Self::NextRule => reshape::next_rule(old)?,
            Self::NextColours => next_colours(old)?,
            Self::NextGoal => Puzzle::clone(old).with_goal(GoalKind::after(old).goal(old))?,
            Self::AddCounters => Puzzle::clone(old).with_counters(&vec![0; old.wiring().cell_count()])?,
            Self::Paste(ref paste) => paste.apply(old, &mut notes)?,
            Self::Replace(ref puzzle) => return Ok(Edited { puzzle: Arc::clone(puzzle), inverse, notes }),
        };
        let rewiring = match self {
            Self::NextRule => Some(Rewiring::Wholly),
            Self::Resize(_) | Self::Hole(_) => Some(Rewiring::Partly),
            Self::NextColours | Self::NextGoal => Some(Rewiring::None),
            _ => None,
        };
        notes.extend(rewiring.and_then(|rewiring| losses::between(old, &puzzle, rewiring)));
        if matches!(self, Self::Paste(_)) {
            notes.extend(losses::of_repeats(old, &puzzle));
        }
        Ok(Edited { puzzle: Arc::new(puzzle), inverse, notes })
    }

    fn weight(&self) -> usize {
        match self {
            Self::Replace(puzzle) => puzzle.wiring().link_count() + 4 * puzzle.wiring().cell_count(),
            _ => 1,
        }
    }
}

/// The edits that lead back. Painting and rewiring cost a few bytes each; of the rest, the oldest are let go.
#[derive(Default)]
pub struct Undo {
    inverses: VecDeque<Edit>,
    weight: usize,
}

impl Undo {
    pub fn push(&mut self, inverse: Edit) {
        self.weight += inverse.weight();
        self.inverses.push_back(inverse);
        while self.weight > MOST_HELD && self.inverses.len() > 1 {
            self.weight -= self.inverses.pop_front().map_or(0, |oldest| oldest.weight());
        }
    }

    pub fn pop(&mut self) -> Option<Edit> {
        self.inverses.pop_back().inspect(|inverse| self.weight -= inverse.weight())
    }
}

impl Layer {
    fn value(self, puzzle: &Puzzle, cell: Cell) -> Result<u64, EditError> {
        let value = match self {
            _ if cell.index() >= puzzle.wiring().cell_count() || puzzle.is_hole(cell) => None,
            Self::Start => Some(puzzle.first_part().start(cell)),
            Self::Goal => puzzle.first_part().target(cell),
            Self::Counters => puzzle.counters().map(|targets| targets[cell.index()]),
        };
        value.ok_or(EditError::Unsuitable("there is no cell here"))
    }

    fn set(self, puzzle: &Puzzle, cell: Cell, value: Value) -> Result<Puzzle, PuzzleError> {
        let mut values = self.values(puzzle);
        values[cell.index()] = if self == Self::Counters { value } else { puzzle.colours().after(value).into() };
        self.with_values(puzzle, &values)
    }

    fn values(self, puzzle: &Puzzle) -> Vec<Value> {
        match self {
            Self::Start => puzzle.first_part().starts(),
            Self::Goal => puzzle.first_part().targets(),
            Self::Counters => puzzle.counters().unwrap_or_default().to_vec(),
        }
    }

    fn with_values(self, puzzle: &Puzzle, values: &[Value]) -> Result<Puzzle, PuzzleError> {
        match self {
            Self::Start => puzzle.clone().with_colours(puzzle.colours(), values),
            Self::Goal => puzzle.clone().with_goal(Goal::picture(values)),
            Self::Counters => puzzle.clone().with_counters(values),
        }
    }
}

/// Undo keeps the old wiring beside the new. To run out of memory for that would abort, and leave the terminal raw.
fn ensure_memory(links: usize) -> Result<(), EditError> {
    let mut trial = Vec::<u8>::new();
    trial.try_reserve_exact(links.saturating_mul(BYTES_PER_LINK)).map_err(|_| EditError::NoMemory(links))?;
    // Unused, the allocation would be optimised away.
    std::hint::black_box(trial);
    Ok(())
}

fn clear(puzzle: &Puzzle) -> Result<Puzzle, PuzzleError> {
    let cells = puzzle.wiring().cell_count();
    let cleared = puzzle.clone().with_colours(puzzle.colours(), &vec![0u8; cells])?;
    if puzzle.counters().is_some() { cleared.with_counters(&vec![0; cells]) } else { Ok(cleared) }
}

fn relink(puzzle: &Puzzle, button: Button, cell: Cell) -> Result<Puzzle, PuzzleError> {
    let wiring = puzzle.wiring();
    if button.index() >= wiring.button_count() || cell.index() >= wiring.cell_count() {
        return Err(PuzzleError::Mismatch);
    }
    let mut changed: Vec<Cell> = wiring.list_of(button).filter(|&other| other != cell).collect();
    if !wiring.links(button, cell) {
        changed.push(cell);
    }
    let list = |each: Button| if each == button { changed.clone() } else { wiring.list_of(each).collect() };
    puzzle.clone().with_wiring(Wiring::listed(wiring.cell_count(), wiring.buttons().map(list), puzzle.colours())?)
}

/// One colour more, and after the most two again.
fn next_colours(puzzle: &Puzzle) -> Result<Puzzle, PuzzleError> {
    let colours = Colours::new(puzzle.colours().count() + 1).unwrap_or(Colours::TWO);
    let fit = |colour: Value| colour % Value::from(colours.count());
    let goal = match puzzle.goal() {
        &Goal::All(colour) => Goal::All(fit(colour)),
        Goal::Same => Goal::Same,
        Goal::Each(targets) => Goal::Each(targets.iter().map(|target| target.map(fit)).collect()),
    };
    let start: Vec<Value> = puzzle.first_part().starts().into_iter().map(fit).collect();
    puzzle.clone().with_goal(Goal::OFF)?.with_colours(colours, &start)?.with_goal(goal)
}

fn next_mode(puzzle: &Puzzle) -> Result<Puzzle, EditError> {
    if puzzle.has_stones() {
        return Err(EditError::Unsuitable("a board with stones is a hunt"));
    }
    let mode = match puzzle.mode() {
        Mode::Plain => Mode::Hunt,
        Mode::Hunt => Mode::Knots,
        Mode::Knots => Mode::Plain,
    };
    let changed = puzzle.clone().with_mode(mode);
    if changed.mode() != mode {
        return Err(EditError::Unsuitable("hunts and knots are grids of eggs that are to turn white"));
    }
    Ok(changed)
}

/// Refuses a title that the puzzle's file could not keep.
fn retitle(puzzle: &Puzzle, title: &str) -> Result<Puzzle, EditError> {
    let titled = puzzle.clone().with_title(title);
    if titled.title().is_some() && formats::write(&titled) == formats::write(&puzzle.clone().with_title("")) {
        return Err(EditError::Unsuitable("a title needs a word, and must not look like a line of the puzzle"));
    }
    Ok(titled)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wiring_that_memory_cannot_hold_is_refused() {
        assert!(ensure_memory(1000).is_ok());
        assert!(matches!(ensure_memory(usize::MAX / BYTES_PER_LINK), Err(EditError::NoMemory(_))));
    }
}
