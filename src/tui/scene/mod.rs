//! What is to be shown of a puzzle, with no word of how.
//!
//! A screen says which question the board is answering: what a touch toggles, why, or what the whole answer is. The
//! scene then says what each cell is and means, as a [`Piece`], and what runs between the cells, as [`Wire`]s and
//! [`Tie`]s. The rules of calm are kept here, so that characters and pixels obey them alike:
//!
//! - While a reason or the answer is up, what is no part of it fades.
//! - No cell wears more than two signs.
//! - A number is shown only where it can be used.

mod highlight;
mod instruments;
mod junctions;
mod levers;
mod links;
mod piece;

use std::cell::OnceCell;

use crate::game::Position;
use crate::game::pack::Picture;
use crate::genre::{Genre, Widget};
use crate::levers::{Gains, Levers};
use crate::puzzle::{Button, Cell, CellSet, Dials, Direction, Id, Presses, Puzzle};
use crate::reason::{Advice, Figure};
use crate::tui::animation::Animation;
pub use highlight::{Highlight, Highlights};
pub use instruments::{Gauge, Pointer};
pub use junctions::{Ink, Junction, Plug};
pub use links::{Arms, Emphasis, Tie, Wire};
pub use piece::{Coat, Detail, Face, Piece, Sign, Touch};

/// The question that a board is answering.
#[derive(Clone, Copy)]
enum Question<'a> {
    /// What does this touch toggle?
    Touch,
    /// Why?
    Reason(ReasonFor),
    /// What is the whole answer? It ends with these presses made.
    Answer(&'a Presses),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum ReasonFor {
    /// The touch on show, whose reach so stays in sight.
    Touch,
    /// A pattern of touches, whose stars stand on the cells as an answer's do.
    Pattern,
    Other,
}

/// What a board is on the screen for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Play,
    /// Its holes are drawn, so that they can be filled.
    Editing,
    /// It stands beside something that matters more, so even tiny pictures of its cells will do.
    Aside,
}

/// How much a board shows of what has been decided.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Decisions {
    Hidden,
    /// Buttons show that they are touched, left, levers or followers.
    OnButtons,
    /// The cells that only levers can change are ringed too.
    WithLeftovers,
}

/// What a win leaves on the board.
#[derive(Clone, Copy)]
pub enum Prize<'a> {
    /// The touched eggs hatch.
    Chicks,
    Picture(&'a Picture),
}

pub struct Scene<'a> {
    pub puzzle: &'a Puzzle,
    pub genre: &'static Genre,
    /// As drawn, which an animation may hold back.
    pub position: &'a Position,
    pub animation: Option<&'a Animation>,
    /// The button to keep in view.
    pub focus: Button,
    /// Where the buttons are apart from the cells, the cell to keep in view.
    pub cell_in_view: Option<Cell>,
    /// The cursor among those cells, if they have one of their own.
    pub cell_cursor: Option<Cell>,
    /// The button whose reach is shown.
    pub reaching: Option<Button>,
    /// A cell shows how many undecided buttons flip it, if they are no more than this.
    pub highest_count: usize,
    /// Whether ties may be drawn at all.
    pub shows_ties: bool,
    /// Whether the values only stand in for some that are yet to be entered, so that none is at its goal.
    pub awaits_values: bool,
    /// What each button would gain as a lever, if that is shown.
    pub gains: Option<&'a Gains>,
    pub purpose: Purpose,
    pub decisions: Decisions,
    /// Once the game is won.
    pub prize: Option<Prize<'a>>,
    question: Question<'a>,
    /// As they are, whatever an animation has got to.
    levers: &'a Levers,
    /// From followers to the cells that they keep.
    links: Vec<[Cell; 2]>,
    leftovers: OnceCell<CellSet>,
    is_painted: OnceCell<bool>,
    cells: Vec<Highlights>,
    /// Where the buttons are apart from the cells.
    buttons: Option<Vec<Highlights>>,
    /// The switch of each dial, where every switch has the name of one.
    own_switches: Option<Vec<Option<Button>>>,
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
            cell_in_view: None,
            cell_cursor: None,
            reaching: None,
            highest_count: 0,
            shows_ties: true,
            awaits_values: false,
            gains: None,
            purpose: Purpose::Play,
            decisions: Decisions::WithLeftovers,
            prize: None,
            question: Question::Touch,
            levers: position.levers(),
            links: Vec::new(),
            leftovers: OnceCell::new(),
            is_painted: OnceCell::new(),
            cells: vec![Highlights::default(); wiring.cell_count()],
            buttons: (!genre.widget.is_board()).then(|| vec![Highlights::default(); wiring.button_count()]),
            own_switches: puzzle.layout().dials().and_then(Dials::own_switches),
        }
    }

    pub fn animate(&mut self, animation: Option<&'a Animation>) {
        let Some(animation) = animation else { return };
        self.animation = Some(animation);
        self.position = animation.position();
        if self.position.has_levers() {
            for &button in animation.followers() {
                self.show_link(button);
            }
            let links = self.links.clone();
            self.highlight_cells(Highlight::Lit, links.iter().map(|&[follower, _]| follower));
            self.highlight_cells(Highlight::Reach, links.iter().map(|&[_, kept]| kept));
        } else if animation.front() != [self.focus] {
            self.highlight_buttons(Highlight::Lit, animation.front().iter().copied());
        }
    }

    pub fn highlight_cells(&mut self, highlight: Highlight, cells: impl IntoIterator<Item = Cell>) {
        for cell in cells {
            self.cells[cell.index()].add(highlight);
        }
    }

    pub fn highlight_buttons(&mut self, highlight: Highlight, buttons: impl IntoIterator<Item = Button>) {
        for button in buttons {
            self.highlight_cells(highlight, self.own_dial(button));
            let all = self.buttons.as_mut().unwrap_or(&mut self.cells);
            // A machine may have no button at all for the cursor to be on.
            if let Some(highlights) = all.get_mut(button.index()) {
                highlights.add(highlight);
            }
        }
    }

    /// Shows what a press of `button` changes.
    pub fn show_reach(&mut self, button: Button) {
        // While followers are at work, the highlight is theirs.
        if !self.links.is_empty() {
            return;
        }
        self.reaching = Some(button);
        self.highlight_cells(Highlight::Reach, self.reach_of(button));
        self.show_link(button);
    }

    /// Shows who can still flip `cell`, and fades nothing, since the cursor may only be passing.
    pub fn show_flippers(&mut self, cell: Cell) {
        self.highlight_buttons(Highlight::Lit, self.position.sources(self.puzzle, cell));
    }

    /// Draws a reason. `framed` is its move, if that has the cursor, and so on a board needs no star.
    pub fn show_reason(&mut self, figure: &Figure, framed: Option<Button>) {
        let unstarred = if self.genre.widget.is_board() { framed } else { None };
        let lit = figure.lit.iter().copied().filter(|&button| Some(button) != unstarred);
        self.highlight_buttons(Highlight::Lit, lit);
        self.highlight_buttons(Highlight::Struck, figure.struck.iter().copied());
        self.highlight_cells(Highlight::Ringed, figure.ringed.iter().copied());
        self.highlight_cells(Highlight::Wrong, figure.forecast.iter().copied());
        if *figure != (Figure { suggestion: figure.suggestion, ..Figure::default() }) {
            self.question = Question::Reason(if framed.is_some() { ReasonFor::Touch } else { ReasonFor::Other });
        }
    }

    /// Shows nothing but these touches.
    pub fn show_pattern(&mut self, touches: Vec<Button>) {
        self.show_reason(&Figure { lit: touches, ..Figure::default() }, None);
        self.question = Question::Reason(ReasonFor::Pattern);
    }

    /// Shows nothing but what it takes to get from the position to these presses.
    pub fn show_answer(&mut self, presses: &'a Presses) {
        self.question = Question::Answer(presses);
        self.decisions = Decisions::Hidden;
    }

    /// Gives a machine's lights, or dials, a cursor, and keeps that in view.
    pub fn show_cell_cursor(&mut self, cell: Cell) {
        self.cell_in_view = Some(cell);
        self.cell_cursor = Some(cell);
        if self.genre.widget == Widget::Dials {
            self.highlight_cells(Highlight::Cursor, [cell]);
        }
    }

    pub fn shows_decisions(&self) -> bool {
        self.decisions != Decisions::Hidden
    }

    pub fn shows_holes(&self) -> bool {
        self.purpose == Purpose::Editing && self.puzzle.layout().size().is_some() && !self.puzzle.geometry().is_hex()
    }

    /// The picture that a win has revealed.
    pub fn picture(&self) -> Option<&'a Picture> {
        if let Some(Prize::Picture(picture)) = self.prize { Some(picture) } else { None }
    }

    pub fn is_answer(&self) -> bool {
        matches!(self.question, Question::Answer(_))
    }

    /// What the answer on show does with `button`, if anything.
    pub fn answer(&self, button: Button) -> Option<Advice> {
        let Question::Answer(presses) = self.question else { return None };
        Some(self.position.advice(button, presses)).filter(|&advice| advice != Advice::Leave)
    }

    /// Whether `button` is no part of the reason or the answer that is up.
    pub fn is_faded(&self, button: Button) -> bool {
        match self.question {
            Question::Touch => false,
            Question::Reason(_) if self.is_beside_clue(button.cell()) => false,
            Question::Reason(subject) => self.on_button(button).iter().all(|highlight| match highlight {
                Highlight::Reach => subject != ReasonFor::Touch,
                Highlight::Struck => true,
                Highlight::Cursor | Highlight::Wrong | Highlight::Lit | Highlight::Ringed => false,
            }),
            Question::Answer(_) => self.answer(button).is_none(),
        }
    }

    /// A proof among stones is checked by looking at the arms around its cells, so those must stay in sight.
    fn is_beside_clue(&self, cell: Cell) -> bool {
        let geometry = self.puzzle.geometry();
        let mut neighbours = Direction::ALL.into_iter().filter_map(|way| geometry.beside(cell, way));
        self.puzzle.has_stones() && neighbours.any(|near| self.on_cell(near).has(Highlight::Ringed))
    }

    pub fn on_cell(&self, cell: Cell) -> Highlights {
        self.cells[cell.index()]
    }

    pub fn on_button(&self, button: Button) -> Highlights {
        self.buttons.as_ref().unwrap_or(&self.cells).get(button.index()).copied().unwrap_or_default()
    }
}
