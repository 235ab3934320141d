//! The puzzle in the editor, with the edits that wait their turn and what is known of it.

use std::collections::VecDeque;
use std::sync::Arc;

use super::cursor::Cursor;
use super::{Edit, EditError, Edited, Layer, Offer, Undo};
use crate::game::{Advisor, ParNews, Position};
use crate::generate::{Level, level_of_eggs};
use crate::genre::{Aid, Genre};
use crate::puzzle::{Button, Colours, Part, Pattern, Puzzle, PuzzleError};
use crate::solver::{Budget, SolutionCount};

pub struct Draft {
    /// What the player has yet to be told.
    pub notices: Vec<String>,
    pub appraisal: Option<Appraisal>,
    /// Dials that were pasted. They are not for a draft, and are to be opened elsewhere.
    pub pasted_dials: Option<Arc<Puzzle>>,
    pub solutions: Option<SolutionCount>,
    puzzle: Arc<Puzzle>,
    layer: Layer,
    cursor: Cursor,
    /// The puzzle whose start is the layer being edited, and that start.
    shown: (Arc<Puzzle>, Position),
    /// The puzzle as it is somewhere else: as it came, or as it was last saved to a file.
    original: Arc<Puzzle>,
    undo: Undo,
    queue: VecDeque<Wish>,
    /// Where the edit that is being made has come from.
    underway: Option<Source>,
    /// The ways still to be offered of reading a paste, and what to say if none is taken.
    offers: VecDeque<Offer>,
    refusal: String,
    advisor: Advisor,
}

enum Wish {
    Edit(Edit),
    Undo,
}

#[derive(PartialEq, Eq)]
enum Source {
    Player,
    Undo,
}

/// What a wiring amounts to.
#[derive(Clone, Copy)]
pub struct Appraisal {
    /// For lights.
    pub pattern: Option<Pattern>,
    /// Whether any link is not as the pattern has it.
    pub is_rewired: bool,
    /// For eggs.
    pub level: Option<Level>,
}

impl Appraisal {
    pub fn of(puzzle: &Puzzle, cancel: Budget<'_>) -> Self {
        let is_graded = puzzle.layout().has_eggs() && puzzle.is_binary() && !puzzle.has_stones();
        let level = if is_graded { level_of_eggs(puzzle.wiring(), cancel) } else { None };
        let pattern = puzzle.chosen_pattern();
        let is_rewired =
            pattern.zip(puzzle.shape()).is_some_and(|(rule, shape)| !rule.describes(&shape, puzzle.wiring()));
        Self { pattern, is_rewired, level }
    }
}

impl Draft {
    pub fn new(puzzle: Arc<Puzzle>, layer: Layer) -> Self {
        Self {
            notices: Vec::new(),
            appraisal: None,
            pasted_dials: None,
            solutions: None,
            shown: shown(&puzzle, layer),
            original: Arc::clone(&puzzle),
            cursor: Cursor::at_first_cell(&puzzle),
            puzzle,
            layer,
            undo: Undo::default(),
            queue: VecDeque::new(),
            underway: None,
            offers: VecDeque::new(),
            refusal: String::new(),
            advisor: Advisor::default(),
        }
    }

    pub fn puzzle(&self) -> &Arc<Puzzle> {
        &self.puzzle
    }

    pub fn layer(&self) -> Layer {
        self.layer
    }

    pub fn part(&self) -> Part {
        self.shown.1.part()
    }

    pub fn genre(&self) -> &'static Genre {
        Genre::of(&self.puzzle, self.part())
    }

    /// It may be on a hole.
    pub fn cursor(&self) -> Button {
        self.cursor.place().button()
    }

    /// What to draw.
    pub fn shown(&self) -> (&Puzzle, &Position) {
        (&self.shown.0, &self.shown.1)
    }

    pub fn advisor(&self) -> &Advisor {
        &self.advisor
    }

    /// Whether every edit asked for has been made.
    pub fn is_settled(&self) -> bool {
        self.queue.is_empty() && self.underway.is_none()
    }

    /// Whether it has changes that exist nowhere else but among the saved games.
    pub fn is_changed(&self) -> bool {
        self.puzzle != self.original
    }

    pub fn edit(&mut self, edit: Edit) {
        self.queue.push_back(Wish::Edit(edit));
    }

    pub fn undo(&mut self) {
        self.queue.push_back(Wish::Undo);
    }

    pub fn move_cursor(&mut self, to: Button) {
        self.cursor.move_to(to.cell());
    }

    /// Paints the cell under the cursor, and moves on. As in a file, the number of colours means the same as 0, but a 2
    /// among two colours is more likely a third.
    pub fn type_colour(&mut self, colour: u32) {
        let colours = self.puzzle.colours();
        let highest = if colours == Colours::TWO { 1 } else { colours.count() };
        if colour > highest.into() {
            return self.notices.push(format!("This board has {colours} colours. `C` gives it more."));
        }
        match self.cursor.advance() {
            Some(cell) => self.edit(Edit::Set(self.layer, cell, Some(colour.into()))),
            None => self.notices.push("That is one digit more than the board has cells. Backspace goes back.".into()),
        }
    }

    /// Goes back to the cell before, in the order of typing.
    pub fn step_back(&mut self) {
        self.cursor.retreat();
    }

    /// Goes from the start to the goal or the counters, or back. A board is then typed from its first cell again.
    pub fn switch_layer(&mut self) {
        match self.layer {
            Layer::Goal | Layer::Counters => self.show(Layer::Start),
            Layer::Start if self.puzzle.has(Part::Counters) => self.show(Layer::Counters),
            Layer::Start if self.genre().has(Aid::OtherPart) => self.edit(Edit::AddCounters),
            Layer::Start if self.puzzle.goal().is_picture() => self.show(Layer::Goal),
            Layer::Start => return self.notices.push("The goal is not a picture. `G` changes it.".into()),
        }
        if self.genre().widget.is_board() {
            self.cursor = Cursor::at_first_cell(&self.puzzle);
        }
    }

    /// What must be answered before a paste can be read.
    pub fn question(&self) -> Option<&str> {
        self.offers.front().map(|offer| offer.question.as_str())
    }

    pub fn agree(&mut self) {
        if let Some(offer) = std::mem::take(&mut self.offers).pop_front() {
            self.edit(Edit::Paste(offer.paste));
        }
    }

    pub fn decline(&mut self) {
        self.offers.pop_front();
        if self.offers.is_empty() {
            self.notices.push(std::mem::take(&mut self.refusal));
        }
    }

    /// Shows another layer, or the start if the puzzle has no such layer.
    fn show(&mut self, layer: Layer) {
        let part = self.part();
        self.layer = match layer {
            Layer::Goal if self.puzzle.goal().is_picture() => layer,
            Layer::Counters if self.puzzle.has(Part::Counters) => layer,
            Layer::Start | Layer::Goal | Layer::Counters => Layer::Start,
        };
        self.shown = shown(&self.puzzle, self.layer);
        if self.part() != part {
            self.forget_solutions();
        }
    }

    /// Notes that `puzzle` is safe in a file.
    pub fn saved_as(&mut self, puzzle: Arc<Puzzle>) {
        self.original = puzzle;
    }

    pub fn learn_par(&mut self, news: ParNews) {
        self.advisor.learn(&self.puzzle, &self.shown.1, news);
    }

    /// The next edit to apply to the puzzle, unless one is being made. Its result goes to [`end_edit`](Self::end_edit).
    pub fn begin_edit(&mut self) -> Option<Edit> {
        while self.underway.is_none() {
            let (edit, source) = match self.queue.pop_front()? {
                Wish::Edit(edit) => (Some(edit), Source::Player),
                Wish::Undo => (self.undo.pop(), Source::Undo),
            };
            if edit.is_some() {
                self.underway = Some(source);
                return edit;
            }
            self.notices.push("There is nothing to undo.".into());
        }
        None
    }

    /// Says whether the puzzle has changed.
    pub fn end_edit(&mut self, result: Result<Edited, EditError>) -> bool {
        let source = self.underway.take();
        let Edited { puzzle, inverse, notes } = match result {
            Ok(edited) => edited,
            Err(error) => {
                self.refuse(error);
                return false;
            }
        };
        self.notices.extend(notes);
        if source == Some(Source::Player) {
            self.undo.push(inverse);
        }
        if !Arc::ptr_eq(puzzle.wiring(), self.puzzle.wiring()) {
            self.appraisal = None;
        }
        let gains_counters = puzzle.has(Part::Counters) && !self.puzzle.has(Part::Counters);
        self.cursor.refit(&puzzle);
        self.puzzle = puzzle;
        self.forget_solutions();
        self.show(if gains_counters { Layer::Counters } else { self.layer });
        true
    }

    fn forget_solutions(&mut self) {
        self.advisor = Advisor::default();
        self.solutions = None;
    }

    fn refuse(&mut self, error: EditError) {
        let refusal = format!("Not changed: {error}.");
        match error {
            EditError::Puzzle(PuzzleError::EggIgnoresItself(_)) => {
                self.notices.push("An egg always flips itself.".into());
            }
            EditError::Dials(puzzle) => self.pasted_dials = Some(puzzle),
            EditError::Paste { offers, .. } if !offers.is_empty() => {
                self.offers = offers.into();
                self.refusal = refusal;
            }
            _ => self.notices.push(refusal),
        }
    }
}

fn shown(puzzle: &Arc<Puzzle>, layer: Layer) -> (Arc<Puzzle>, Position) {
    let mut shown = Arc::clone(puzzle);
    if layer == Layer::Goal
        && let Ok(goal) = Puzzle::clone(puzzle).with_colours(puzzle.colours(), &puzzle.first_part().targets())
    {
        shown = Arc::new(goal);
    }
    let part = if layer == Layer::Counters { Part::Counters } else { Part::Toggles };
    let position = Position::start(&shown, part);
    (shown, position)
}
