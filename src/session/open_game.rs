//! A game with all that goes with it: where it came from, and what has been worked out about its puzzle.

use std::cell::OnceCell;
use std::sync::Arc;
use std::time::Duration;

use super::effect::{Inquiry, Outbox};
use super::guide::{Course, Guide};
use super::{Help, Refusal, Task};
use crate::game::{Advisor, Beat, Bookmark, Commitment, Effort, Game, LeverMove, Move, Origin, Par, ParNews};
use crate::generate::Level;
use crate::genre::{Aid, Shades};
use crate::levers::MOST_LEVERS;
use crate::puzzle::{Button, Presses};
use crate::reason;

/// After so long without input the player is taken to have been away, and the rest is not counted as playing.
const LONGEST_THOUGHT: Duration = Duration::from_secs(180);
/// A larger board is never looked at for a tangle, since it would need too many levers.
const LARGEST_TANGLE: usize = 1024;

#[derive(Clone)]
pub struct OpenGame {
    pub(super) game: Game,
    pub(super) bookmark: Bookmark,
    pub(super) advisor: Advisor,
    pub(super) shades: Shades,
    pub(super) course: Course,
    /// Whether this run has made a move in it.
    pub(super) is_played: bool,
    /// Whether it has changed since it was last saved.
    pub(super) is_changed: bool,
    is_seeking_par: bool,
    tangle: Inquiry<bool>,
    /// Of a board that can be chased. Telling that takes a look at all the wiring.
    top_row: OnceCell<Option<Vec<Button>>>,
}

impl OpenGame {
    pub(super) fn new(game: Game, bookmark: Bookmark) -> Self {
        Self {
            game,
            bookmark,
            advisor: Advisor::default(),
            shades: Shades::default(),
            course: Course::default(),
            is_played: false,
            is_changed: false,
            is_seeking_par: false,
            tangle: Inquiry::NotBegun,
            top_row: OnceCell::new(),
        }
    }

    /// The new `game` from `origin`, going on from where this one was left, if its moves fit.
    pub(super) fn continued_as(self, game: &Game, origin: &Origin) -> Option<Self> {
        let bookmark = Bookmark { origin: origin.clone(), ..self.bookmark };
        let open = Self::new(game.continuing(&self.game)?, bookmark);
        Some(Self { advisor: self.advisor, is_played: self.is_played, ..open })
    }

    pub(super) fn origin(&self) -> &Origin {
        &self.bookmark.origin
    }

    pub(super) fn guide(&self) -> Guide<'_> {
        Guide::of(self)
    }

    /// Whether the board is someone's problem rather than a contest, so that it has no stars, costs or clock.
    pub fn is_brought(&self) -> bool {
        self.origin().is_brought(self.game.puzzle())
    }

    /// Whether small clues are known to leave much of the board undecided, so that it calls for levers. So does
    /// every board that is wild, or on a track that teaches those.
    pub fn is_tangled(&self) -> bool {
        let is_taught = self.guide().stage.is_some_and(|stage| stage.bringer_of(Aid::Levers).is_some());
        let is_wild = self.origin().level() == Some(Level::Wild);
        matches!(self.tangle, Inquiry::Answered(true)) || ((is_taught || is_wild) && self.game.genre().invites_levers)
    }

    pub(super) fn is_looking_for_tangle(&self) -> bool {
        matches!(self.tangle, Inquiry::Running)
    }

    /// Whether throwing this game away would lose something. An edited puzzle exists nowhere else, even once it is won.
    pub(super) fn is_worth_keeping(&self) -> bool {
        *self.origin() == Origin::Editor || !(self.game.position().is_over() || self.game.is_untouched())
    }

    /// Whether `help` is to be had now.
    pub fn check(&self, help: Help) -> Result<(), Refusal> {
        let game = &self.game;
        if game.position().is_over() {
            match help {
                // Whoever has brought a board may still want its answer, to hand in.
                Help::Solution if self.is_brought() && self.advisor.fewest() > Some(0) => {}
                // Quiet rows may yet lead to a shorter solution, and to the last star with it.
                Help::Elimination if game.effort.was_given_a_move() || self.is_brought() => {}
                Help::Elimination => return Err(Refusal::YoursToShorten),
                _ => return Err(Refusal::Solved),
            }
        }
        match (help, self.advisor.par()) {
            (Help::Hint | Help::Solution, Par::Unsolvable(_)) => Err(Refusal::Unsolvable),
            (Help::Hint | Help::Solution, Par::Unknown | Par::Refused(_)) => Err(Refusal::NoAnswer),
            (Help::Levers, _) if !self.guide().has(Aid::Table) => Err(Refusal::NotYet),
            (Help::Levers, _) if game.lever_board().is_collapsed() => Err(Refusal::Collapsed),
            (Help::Clearing, _) if game.clearing_moves().is_empty() => Err(Refusal::HandedBack),
            _ => Ok(()),
        }
    }

    /// The top row of Lights Out, while the levers that there are all lie in it. Nothing is chosen there, so it is free.
    pub fn offered_levers(&self) -> Option<Vec<Button>> {
        let levers = self.game.position().levers();
        let top_row = self.top_row.get_or_init(|| reason::top_row(self.game.puzzle()));
        let top_row = top_row.as_ref().filter(|row| row.len() <= MOST_LEVERS)?;
        let (made, rest): (Vec<Button>, Vec<Button>) =
            top_row.iter().partition(|&&button| levers.role(button).is_some());
        (made.len() == levers.count() && !rest.is_empty()).then_some(rest)
    }

    /// The row operation that the elimination makes next.
    pub fn next_operation(&self) -> Option<LeverMove> {
        match self.next_of_elimination().first() {
            Some(&Move::Lever(operation)) => Some(operation),
            _ => None,
        }
    }

    pub(super) fn next_of_elimination(&self) -> Vec<Move> {
        let mut moves = self.game.table_moves(self.best_presses());
        moves.retain(|&a_move| self.game.position().allows(self.game.puzzle(), a_move));
        moves
    }

    pub(super) fn best_presses(&self) -> Option<&Presses> {
        self.advisor.best().map(|best| &best.presses)
    }

    pub(super) fn start_searches(&mut self, outbox: &mut Outbox) {
        let puzzle = self.game.puzzle();
        if !self.is_seeking_par && !self.advisor.is_settled() {
            self.is_seeking_par = true;
            outbox.start(Task::Par(self.advisor.par_search(puzzle, self.game.part())));
        }
        if matches!(self.tangle, Inquiry::NotBegun)
            && self.game.genre().invites_levers
            && self.origin().level().is_none()
            && puzzle.wiring().cell_count() <= LARGEST_TANGLE
        {
            self.tangle = Inquiry::Running;
            outbox.start(Task::Tangle(Arc::clone(puzzle)));
        }
        if matches!(self.course.is_lost, Inquiry::NotBegun)
            && self.advisor.is_settled()
            && self.advisor.only_solution().is_none()
            && self.guide().suspect().is_some()
            && let Some(par) = self.advisor.fewest()
        {
            self.course.is_lost = Inquiry::Running;
            let decisions = Commitment::of(self.game.position());
            outbox.start(Task::Bearing { puzzle: Arc::clone(puzzle), part: self.game.part(), decisions, par });
        }
    }

    pub(super) fn learn_par(&mut self, news: ParNews) {
        self.advisor.learn(self.game.puzzle(), self.game.position(), news);
    }

    pub(super) fn learn_tangle(&mut self, is_tangled: bool) {
        self.tangle = Inquiry::Answered(is_tangled);
    }

    /// The cursor is on a switch, whichever way that is pressed.
    pub(super) fn move_cursor(&mut self, to: Button) {
        if self.game.puzzle().geometry().has(to.cell()) {
            self.bookmark.cursor = self.game.puzzle().forwards(to);
        }
    }

    pub(super) fn spend(&mut self, time: Duration) {
        let effort = &mut self.game.effort;
        if !effort.is_won {
            effort.time = effort.time.saturating_add(time.min(LONGEST_THOUGHT));
        }
    }

    /// The effort, for noting help in it. That is saved at once, so that quitting is no way round a cost.
    pub(super) fn charge(&mut self) -> &mut Effort {
        self.is_changed = true;
        &mut self.game.effort
    }

    /// Says whether there was a turn to undo.
    pub(super) fn undo(&mut self) -> bool {
        let Some(turn) = self.game.undo() else { return false };
        let button = turn.own.and_then(Move::button);
        if Beat::of(turn).is_some() {
            self.game.effort.story.add(Beat::Back);
        }
        self.move_cursor(button.unwrap_or(self.bookmark.cursor));
        true
    }

    /// Says whether there was a turn to redo.
    pub(super) fn redo(&mut self) -> bool {
        let Some(turn) = self.game.redo() else { return false };
        let button = turn.own.and_then(Move::button);
        self.add_turn_to_story();
        self.move_cursor(button.unwrap_or(self.bookmark.cursor));
        true
    }

    pub(super) fn add_turn_to_story(&mut self) {
        if let Some(beat) = self.game.turns().last().and_then(Beat::of) {
            self.game.effort.story.add(beat);
        }
    }
}
