//! The colours of a puzzle's cells: at the start, after presses, and in the goal.

use super::{Cell, CellSet, Colours, Goal, Id, Layout, Mode, Presses, Puzzle, PuzzleError};

impl Puzzle {
    /// Gives the cells so many colours, and each its colour at the start. Only lights and numbered eggs may have more
    /// than two. The goal stays, and must be among the colours.
    pub fn with_colours(mut self, colours: Colours, start: Vec<u8>) -> Result<Self, PuzzleError> {
        self.set_colours(colours, start).map(|()| self)
    }

    pub(crate) fn set_colours(&mut self, colours: Colours, start: Vec<u8>) -> Result<(), PuzzleError> {
        self.colour(colours, start, self.goal.clone())
    }

    /// Sets the goal, and leaves the cells as they start. A machine takes none, since its diagram is its goal.
    pub fn with_goal(mut self, goal: Goal) -> Result<Self, PuzzleError> {
        self.colour(self.colours, self.starts(), goal).map(|()| self)
    }

    /// How many colours the cells cycle through.
    pub fn colours(&self) -> Colours {
        self.colours
    }

    /// What the cells must show in the end.
    pub fn goal(&self) -> &Goal {
        &self.goal
    }

    /// The colour that a cell shows at the start. A hole has 0.
    pub fn start(&self, cell: Cell) -> u8 {
        match &self.start {
            Some(start) => start[cell.index()],
            None => self.wrong.contains(cell).into(),
        }
    }

    /// The colour of each cell at the start, in the order of their numbers.
    pub fn starts(&self) -> Vec<u8> {
        self.wiring.cells().map(|cell| self.start(cell)).collect()
    }

    /// The colour that a cell shows after `presses`.
    pub fn colour_after(&self, cell: Cell, presses: &Presses) -> u8 {
        let buttons = self.wiring.buttons_of(cell).iter();
        buttons.fold(self.start(cell), |colour, &button| self.colours.after(colour, presses[button]))
    }

    /// The colour of each cell after `presses`, in the order of their numbers.
    pub fn colours_after(&self, presses: &Presses) -> Vec<u8> {
        let mut shown = self.starts();
        for (button, count) in presses.iter() {
            for cell in self.wiring.cells_of(button) {
                shown[cell.index()] = self.colours.after(shown[cell.index()], count);
            }
        }
        shown
    }

    /// The colour that a cell must end with, unless the goal leaves that open. A hole has 0.
    pub fn goal_colour(&self, cell: Cell) -> Option<u8> {
        match &self.goal {
            Goal::Colour(colour) => Some(if self.is_hole(cell) { 0 } else { *colour }),
            Goal::Same => None,
            Goal::Picture(picture) => Some(picture[cell.index()]),
        }
    }

    /// How many steps each cell must go from its start. `common` is the colour to reach if the goal is [`Goal::Same`].
    pub fn steps_to_goal(&self, common: u8) -> Vec<u8> {
        let steps = |cell| self.colours.distance(self.start(cell), self.goal_colour(cell).unwrap_or(common));
        self.wiring.cells().map(|cell| if self.is_hole(cell) { 0 } else { steps(cell) }).collect()
    }

    /// The cells that are not at their goal if they show these colours.
    pub(super) fn wrong_in(&self, shown: &[u8]) -> CellSet {
        if let (&Goal::Colour(goal), None) = (&self.goal, &self.shape) {
            return CellSet::matching(shown, |&colour| colour != goal);
        }
        let cells = || self.wiring.cells().filter(|&cell| !self.is_hole(cell));
        let mut counts = vec![0usize; self.colours.count().into()];
        cells().for_each(|cell| counts[usize::from(shown[cell.index()])] += 1);
        let commonest = (0..self.colours.count()).rev().max_by_key(|&colour| counts[usize::from(colour)]).unwrap_or(0);
        let is_wrong = |&cell: &Cell| shown[cell.index()] != self.goal_colour(cell).unwrap_or(commonest);
        CellSet::of(shown.len(), cells().filter(is_wrong))
    }

    /// The one place where colours are set, so that equal puzzles are stored alike.
    pub(super) fn colour(&mut self, colours: Colours, start: Vec<u8>, goal: Goal) -> Result<(), PuzzleError> {
        let is_usual = colours == Colours::TWO && goal == Goal::OFF;
        match self.layout {
            Layout::Machine if !is_usual => return Err(PuzzleError::ColouredMachine),
            Layout::Eggs(_) if colours != Colours::TWO => return Err(PuzzleError::ColouredEggs),
            Layout::Eggs(_) if !is_usual && self.has_stones() => return Err(PuzzleError::StonesOutsideHunt),
            Layout::Machine | Layout::Eggs(_) | Layout::Numbered | Layout::Lights(_) => {}
        }
        let start = self.checked(colours, start)?;
        self.goal = match goal {
            Goal::Colour(colour) => colours.admit(colour).map(|()| goal)?,
            Goal::Same => goal,
            Goal::Picture(picture) => Goal::Picture(self.checked(colours, picture.to_vec())?.into()),
        };
        self.colours = colours;
        self.wrong = self.wrong_in(&start);
        self.start = (!is_usual).then(|| start.into());
        self.mode = if is_usual { self.mode } else { Mode::Plain };
        Ok(())
    }

    /// A colour for each cell, with 0 in the holes.
    fn checked(&self, colours: Colours, mut board: Vec<u8>) -> Result<Vec<u8>, PuzzleError> {
        if board.len() != self.wiring.cell_count() {
            return Err(PuzzleError::Mismatch);
        }
        self.shape.iter().flat_map(|shape| shape.holes().iter()).for_each(|hole| board[hole.index()] = 0);
        board.iter().try_for_each(|&colour| colours.admit(colour))?;
        Ok(board)
    }
}
