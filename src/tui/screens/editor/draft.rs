//! The puzzle in the editor, with the jobs that change it and that appraise it.

use std::collections::VecDeque;
use std::sync::Arc;

use crate::game::edit::{self, Edit, EditError, Edited, Layer, Offer, Undo};
use crate::game::{Advisor, ParNews, Position};
use crate::generate::{Level, level_of_eggs};
use crate::puzzle::{Cell, Colours, Goal, Part, Pattern, Puzzle, PuzzleError};
use crate::session::{Job, Session, search_for_par};
use crate::store::DraftKey;

pub struct Draft {
    puzzle: Arc<Puzzle>,
    layer: Layer,
    /// The puzzle whose start is the layer being edited, and that start.
    shown: (Arc<Puzzle>, Position),
    /// The puzzle as it is somewhere else: as it came, or as it was last saved to a file.
    original: Arc<Puzzle>,
    key: DraftKey,
    undo: Undo,
    /// What waits its turn.
    queue: VecDeque<Command>,
    /// The ways still to be offered of reading a paste, and what to say if none is taken.
    offers: VecDeque<Offer>,
    refusal: String,
    /// With whether it is an undo.
    editing: Option<Job<(Result<Edited, EditError>, bool)>>,
    advisor: Advisor,
    par_search: Option<Job<ParNews>>,
    appraisal: Option<Appraisal>,
    appraising: Option<Job<Appraisal>>,
}

enum Command {
    Apply(Edit),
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

impl Draft {
    pub fn new(puzzle: Arc<Puzzle>, layer: Layer, session: &mut Session) -> Self {
        Self {
            shown: shown(&puzzle, layer),
            original: Arc::clone(&puzzle),
            key: session.start_draft(),
            puzzle,
            layer,
            undo: Undo::default(),
            queue: VecDeque::new(),
            offers: VecDeque::new(),
            refusal: String::new(),
            editing: None,
            advisor: Advisor::default(),
            par_search: None,
            appraisal: None,
            appraising: None,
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

    /// What to draw.
    pub fn shown(&self) -> (&Puzzle, &Position) {
        (&self.shown.0, &self.shown.1)
    }

    pub fn advisor(&self) -> &Advisor {
        &self.advisor
    }

    pub fn appraisal(&self) -> Option<Appraisal> {
        self.appraisal
    }

    /// Whether every edit asked for has been made.
    pub fn is_settled(&self) -> bool {
        self.queue.is_empty() && self.editing.is_none()
    }

    /// Whether it has changes that exist nowhere else but among the saved games.
    pub fn is_changed(&self) -> bool {
        self.puzzle != self.original
    }

    pub fn edit(&mut self, edit: Edit) {
        self.queue.push_back(Command::Apply(edit));
    }

    pub fn undo(&mut self) {
        self.queue.push_back(Command::Undo);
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

    pub fn decline(&mut self, session: &mut Session) {
        self.offers.pop_front();
        if self.offers.is_empty() {
            session.tell(std::mem::take(&mut self.refusal));
        }
    }

    /// Shows another layer, or the start if the puzzle has no such layer.
    pub fn show(&mut self, layer: Layer) {
        let part = self.part();
        self.layer = match layer {
            Layer::Goal if matches!(self.puzzle.goal(), Goal::Picture(_)) => layer,
            Layer::Counters if self.puzzle.has(Part::Counters) => layer,
            Layer::Start | Layer::Goal | Layer::Counters => Layer::Start,
        };
        self.shown = shown(&self.puzzle, self.layer);
        if self.part() != part {
            self.forget_par();
        }
    }

    /// Notes that `puzzle` is safe in a file, so that the saved games need no copy of it.
    pub fn saved_as(&mut self, puzzle: Arc<Puzzle>, session: &mut Session) {
        self.original = puzzle;
        self.keep(session);
    }

    pub fn tick(&mut self, session: &mut Session) {
        loop {
            if let Some((result, is_undo)) = Job::result(&mut self.editing) {
                self.take(result, is_undo, session);
            }
            if self.editing.is_some() || self.queue.is_empty() {
                break;
            }
            self.start_edit(session);
        }
        if self.is_settled() {
            self.appraise(session);
        }
    }

    /// Makes every edit that has been asked for, however long that takes.
    pub fn finish(&mut self, session: &mut Session) {
        while !self.is_settled() {
            if let Some((result, is_undo)) = self.editing.take().and_then(|job| job.wait()) {
                self.take(result, is_undo, session);
            }
            self.start_edit(session);
        }
    }

    fn start_edit(&mut self, session: &mut Session) {
        let (edit, is_undo) = match self.queue.pop_front() {
            Some(Command::Apply(edit)) => (Some(edit), false),
            Some(Command::Undo) => (self.undo.pop(), true),
            None => return,
        };
        let Some(edit) = edit else { return session.tell("There is nothing to undo.") };
        let puzzle = Arc::clone(&self.puzzle);
        self.editing = Some(session.jobs().start(move |_| {
            // The first look from the cells' side builds an index, which the next frame would otherwise wait for.
            let warm = |edited: &Edited| _ = edited.puzzle.wiring().buttons_of(Cell::default());
            (edit.apply(&puzzle).inspect(warm), is_undo)
        }));
    }

    fn take(&mut self, result: Result<Edited, EditError>, is_undo: bool, session: &mut Session) {
        let Edited { puzzle, inverse, notes } = match result {
            Ok(edited) => edited,
            Err(EditError::Puzzle(PuzzleError::EggIgnoresItself(_))) => {
                return session.tell("An egg always flips itself.");
            }
            Err(error) => return self.refuse(error, session),
        };
        notes.into_iter().for_each(|note| session.tell(note));
        if !Arc::ptr_eq(puzzle.wiring(), self.puzzle.wiring()) {
            self.appraisal = None;
            self.appraising = None;
        }
        let gains_counters = puzzle.has(Part::Counters) && !self.puzzle.has(Part::Counters);
        if !is_undo {
            self.undo.push(inverse);
        }
        self.puzzle = puzzle;
        self.forget_par();
        self.show(if gains_counters { Layer::Counters } else { self.layer });
        self.keep(session);
    }

    fn refuse(&mut self, error: EditError, session: &mut Session) {
        let refusal = format!("Not changed: {error}.");
        match error {
            EditError::Paste { offers, .. } if !offers.is_empty() => {
                self.offers = offers.into();
                self.refusal = refusal;
            }
            _ => session.tell(refusal),
        }
    }

    fn keep(&self, session: &mut Session) {
        session.keep_draft(self.key, self.is_changed().then(|| (Arc::clone(&self.puzzle), self.part())));
    }

    fn forget_par(&mut self) {
        self.advisor = Advisor::default();
        self.par_search = None;
    }

    fn appraise(&mut self, session: &Session) {
        if self.par_search.is_none() {
            self.par_search = Some(search_for_par(session.jobs(), &self.advisor, &self.puzzle, self.part()));
        }
        while let Some(news) = self.par_search.as_ref().and_then(Job::poll) {
            self.advisor.learn(&self.puzzle, &self.shown.1, news);
        }
        if self.appraisal.is_none() && self.appraising.is_none() {
            let puzzle = Arc::clone(&self.puzzle);
            self.appraising = Some(session.jobs().start(move |reporter| {
                let grade = || level_of_eggs(puzzle.wiring(), reporter.budget());
                let is_graded = puzzle.layout().has_eggs() && puzzle.colours() == Colours::TWO && !puzzle.has_stones();
                let pattern = edit::rule_of(&puzzle);
                let is_rewired =
                    pattern.zip(puzzle.shape()).is_some_and(|(rule, shape)| !rule.describes(&shape, puzzle.wiring()));
                Appraisal { pattern, is_rewired, level: is_graded.then(grade).flatten() }
            }));
        }
        self.appraisal = Job::result(&mut self.appraising).or(self.appraisal);
    }
}

fn shown(puzzle: &Arc<Puzzle>, layer: Layer) -> (Arc<Puzzle>, Position) {
    let as_goal =
        || Puzzle::clone(puzzle).with_colours(puzzle.colours(), edit::goal_colours(puzzle)).ok().map(Arc::new);
    let (puzzle, part) = match layer {
        Layer::Start => (Arc::clone(puzzle), Part::Toggles),
        Layer::Goal => (as_goal().unwrap_or_else(|| Arc::clone(puzzle)), Part::Toggles),
        Layer::Counters => (Arc::clone(puzzle), Part::Counters),
    };
    let position = Position::start(&puzzle, part);
    (puzzle, position)
}
