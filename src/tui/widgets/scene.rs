//! A position with everything that is highlighted in it.

use strum::VariantArray;

use crate::game::Position;
use crate::game::campaign::Picture;
use crate::genre::{Aid, Genre};
use crate::puzzle::{Button, Cell, Id, Presses, Puzzle};
use crate::reason::Figure;
use crate::tui::animation::Animation;
use crate::tui::theme::{Look, Theme};

/// A reason to highlight something, the most important first. Each means the same in every genre, and has a sign as
/// well as a colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Highlight {
    Wrong,
    Lit,
    Cursor,
    Ringed,
    Struck,
    Reach,
}

impl Highlight {
    /// What stands on the left and on the right of a name.
    pub fn signs(self) -> [char; 2] {
        match self {
            Self::Wrong => ['!', ' '],
            Self::Lit => ['*', ' '],
            Self::Cursor => ['[', ']'],
            Self::Ringed => ['(', ')'],
            Self::Struck => ['╱', ' '],
            Self::Reach => [':', ':'],
        }
    }

    pub fn meaning(self) -> &'static str {
        match self {
            Self::Wrong => "wrong, or will be",
            Self::Lit => "the ones that matter: the move, or those that could be it",
            Self::Cursor => "the cursor",
            Self::Ringed => "look here: a clue, a pin or a proof",
            Self::Struck => "cancels, so it does not matter",
            Self::Reach => "changes with a touch at the cursor (in colour, a blue ground)",
        }
    }

    pub fn look(self, theme: &Theme) -> Look {
        let looks = &theme.highlights;
        match self {
            Self::Wrong => looks.wrong,
            Self::Lit => looks.lit,
            Self::Cursor => looks.cursor,
            Self::Ringed => looks.ringed,
            Self::Struck => looks.struck,
            Self::Reach => looks.reach,
        }
    }
}

/// The highlights on one cell or button.
#[derive(Clone, Copy, Default)]
pub struct Highlights(u8);

impl Highlights {
    /// The most important first.
    pub fn iter(self) -> impl Iterator<Item = Highlight> + Clone {
        Highlight::VARIANTS.iter().copied().filter(move |&highlight| self.has(highlight))
    }

    pub fn has(self, highlight: Highlight) -> bool {
        self.0 & 1 << highlight as u8 != 0
    }

    fn add(&mut self, highlight: Highlight) {
        self.0 |= 1 << highlight as u8;
    }
}

pub struct Scene<'a> {
    pub puzzle: &'a Puzzle,
    pub genre: &'static Genre,
    /// As drawn, which an animation may hold back.
    pub position: &'a Position,
    pub animation: Option<&'a Animation>,
    /// The button to keep in view.
    pub focus: Button,
    /// On a machine, the light to keep in view.
    pub light: Option<Cell>,
    /// Whether that light has a cursor of its own.
    pub has_light_cursor: bool,
    /// The button whose reach is shown.
    pub reaching: Option<Button>,
    /// Whether cells show how many undecided buttons flip them.
    pub shows_counts: bool,
    /// Whether holes are drawn, so that the editor can fill them.
    pub shows_holes: bool,
    /// A solution, if the presses that it still needs are to be shown.
    pub solution: Option<&'a Presses>,
    /// Whether the game is won, so that the touched eggs hatch.
    pub is_won: bool,
    /// What a win reveals instead.
    pub picture: Option<Picture>,
    cells: Vec<Highlights>,
    /// Only a machine has buttons apart from its cells.
    buttons: Option<Vec<Highlights>>,
}

impl<'a> Scene<'a> {
    pub fn new(puzzle: &'a Puzzle, position: &'a Position, focus: Button) -> Self {
        let wiring = puzzle.wiring();
        let genre = Genre::of(puzzle, position.part());
        Self {
            puzzle,
            genre,
            position,
            animation: None,
            focus,
            light: None,
            has_light_cursor: false,
            reaching: None,
            shows_counts: false,
            shows_holes: false,
            solution: None,
            is_won: false,
            picture: None,
            cells: vec![Highlights::default(); wiring.cell_count()],
            buttons: (!genre.widget.is_board()).then(|| vec![Highlights::default(); wiring.button_count()]),
        }
    }

    pub fn animate(&mut self, animation: Option<&'a Animation>) {
        let Some(animation) = animation else { return };
        self.animation = Some(animation);
        self.position = animation.position();
        if animation.front().len() > 1 || animation.front().first() != Some(&self.focus) {
            self.highlight_buttons(Highlight::Lit, animation.front().iter().copied());
        }
    }

    /// Whether the wires of undecided buttons are wanted, if there is room.
    pub fn wants_wires(&self) -> bool {
        self.genre.has(Aid::Wires)
    }

    pub fn highlight_cells(&mut self, highlight: Highlight, cells: impl IntoIterator<Item = Cell>) {
        cells.into_iter().for_each(|cell| self.cells[cell.index()].add(highlight));
    }

    pub fn highlight_buttons(&mut self, highlight: Highlight, buttons: impl IntoIterator<Item = Button>) {
        let all = self.buttons.as_mut().unwrap_or(&mut self.cells);
        for button in buttons {
            // A machine may have no button at all for the cursor to be on.
            if let Some(highlights) = all.get_mut(button.index()) {
                highlights.add(highlight);
            }
        }
    }

    /// Shows what a press of `button` changes.
    pub fn show_reach(&mut self, button: Button) {
        self.reaching = Some(button);
        self.highlight_cells(Highlight::Reach, self.puzzle.wiring().cells_of(button).iter().copied());
    }

    /// Draws the reason for a hint.
    pub fn show_figure(&mut self, figure: &Figure) {
        self.highlight_cells(Highlight::Ringed, figure.ringed.iter().copied());
        self.highlight_cells(Highlight::Wrong, figure.forecast.iter().copied());
        self.highlight_buttons(Highlight::Struck, figure.struck.iter().copied());
        self.highlight_buttons(Highlight::Lit, figure.lit.iter().copied());
    }

    pub fn on_cell(&self, cell: Cell) -> Highlights {
        self.cells[cell.index()]
    }

    pub fn on_button(&self, button: Button) -> Highlights {
        self.buttons.as_ref().unwrap_or(&self.cells).get(button.index()).copied().unwrap_or_default()
    }

    /// How many more presses the solution that is shown has for `button`.
    pub fn pending(&self, button: Button) -> Option<u64> {
        let made = self.position.presses()[button];
        let wanted = self.solution?[button];
        (made != wanted).then(|| made.abs_diff(wanted))
    }
}
