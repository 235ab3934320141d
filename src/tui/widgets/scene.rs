//! A position with everything that is highlighted in it.

use crate::game::Position;
use crate::puzzle::{Button, Cell, Id, Layout, Puzzle};
use crate::tui::theme::{Look, Theme};

/// A reason to highlight something, the most important first. Each has a shape as well as a colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub enum Mark {
    Cursor,
    Hint,
    Clue,
    Witness,
    Pinned,
    /// What a touch at the cursor toggles.
    Toggled,
    /// What toggles the cell at the cursor.
    Toggler,
    /// Still to be touched in the solution.
    Pending,
    /// Changed by the last move.
    Flipped,
}

impl Mark {
    /// What stands on the left and on the right.
    pub fn sides(self) -> [char; 2] {
        match self {
            Self::Cursor => ['[', ']'],
            Self::Hint => ['!', '!'],
            Self::Clue => ['?', '?'],
            Self::Witness => ['‡', '‡'],
            Self::Pinned => ['¦', '¦'],
            Self::Toggled => ['▸', '◂'],
            Self::Toggler => ['(', ')'],
            Self::Pending => ['◆', ' '],
            Self::Flipped => ['~', ' '],
        }
    }

    /// Short enough for one line of the panel.
    pub fn meaning(self) -> &'static str {
        match self {
            Self::Cursor => "the cursor",
            Self::Hint => "the move to make",
            Self::Clue => "the clue",
            Self::Witness => "the proof that there is no solution",
            Self::Pinned => "pinned for comparing",
            Self::Toggled => "flips with a touch here",
            Self::Toggler => "can still toggle this",
            Self::Pending => "still to be touched",
            Self::Flipped => "has just flipped",
        }
    }

    /// Whether it is a single sign that belongs in a corner.
    pub fn is_note(self) -> bool {
        self.sides()[1] == ' '
    }

    pub fn look(self, theme: &Theme) -> Look {
        let marks = &theme.marks;
        match self {
            Self::Cursor => marks.cursor,
            Self::Hint => marks.hint,
            Self::Clue => marks.clue,
            Self::Witness => marks.witness,
            Self::Pinned => marks.pinned,
            Self::Toggled => marks.toggled,
            Self::Toggler => marks.toggler,
            Self::Pending => marks.pending,
            Self::Flipped => marks.flipped,
        }
    }
}

/// The marks on one cell or button.
#[derive(Clone, Copy, Default)]
pub struct Marks(u16);

impl Marks {
    /// The most important first.
    pub fn iter(self) -> impl Iterator<Item = Mark> + Clone {
        <Mark as strum::VariantArray>::VARIANTS.iter().copied().filter(move |&mark| self.has(mark))
    }

    pub fn has(self, mark: Mark) -> bool {
        self.0 & 1 << mark as u8 != 0
    }
}

pub struct Scene<'a> {
    pub puzzle: &'a Puzzle,
    pub position: &'a Position,
    /// The button to keep in view.
    pub focus: Button,
    /// On a machine, the light to keep in view.
    pub light: Option<Cell>,
    /// Whether cells show how many undecided buttons toggle them.
    pub shows_counts: bool,
    cell_marks: Vec<Marks>,
    /// Only a machine has buttons apart from its cells.
    button_marks: Vec<Marks>,
}

impl<'a> Scene<'a> {
    pub fn new(puzzle: &'a Puzzle, position: &'a Position, focus: Button) -> Self {
        let wiring = puzzle.wiring();
        let buttons = if puzzle.layout() == Layout::Machine { wiring.button_count() } else { 0 };
        let (cell_marks, button_marks) = (vec![Marks::default(); wiring.cell_count()], vec![Marks::default(); buttons]);
        Self { puzzle, position, focus, light: None, shows_counts: false, cell_marks, button_marks }
    }

    pub fn mark_cells(&mut self, mark: Mark, cells: impl IntoIterator<Item = Cell>) {
        cells.into_iter().for_each(|cell| self.cell_marks[cell.index()].0 |= 1 << mark as u8);
    }

    pub fn mark_buttons(&mut self, mark: Mark, buttons: impl IntoIterator<Item = Button>) {
        let marks = if self.puzzle.layout() == Layout::Machine { &mut self.button_marks } else { &mut self.cell_marks };
        for button in buttons {
            // A machine may have no button at all for the cursor to be on.
            if let Some(marks) = marks.get_mut(button.index()) {
                marks.0 |= 1 << mark as u8;
            }
        }
    }

    pub fn marks_in_use(&self) -> Marks {
        Marks(self.cell_marks.iter().fold(0, |all, marks| all | marks.0))
    }

    pub fn on_cell(&self, cell: Cell) -> Marks {
        self.cell_marks[cell.index()]
    }

    pub fn on_button(&self, button: Button) -> Marks {
        self.button_marks.get(button.index()).copied().unwrap_or_default()
    }
}
