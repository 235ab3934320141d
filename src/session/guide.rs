//! What a stage changes in a game: the aids that are kept back, and the steps of a lesson. It all follows from the
//! position, so undo, restart and saving need nothing of it.

use std::time::Duration;

use super::effect::Inquiry;
use super::{OpenGame, Refusal};
use crate::game::pack::{LessonStep, StageRef};
use crate::game::{Advisor, Commitment, Game};
use crate::genre::{Aid, Mastery};
use crate::levers::Follower;
use crate::puzzle::{Button, Presses, Problem};
use crate::solver::{Budget, Outcome};

/// The aids that decide buttons for the player. A lesson has one only after some lesson has brought it.
const SHORT_CUTS: [Aid; 3] = [Aid::Sweep, Aid::Levers, Aid::Table];

/// How long it may take to show that a move is wrong. After that the player has the benefit of the doubt.
const BEARING_TIME: Duration = Duration::from_secs(2);

/// Whether a lesson's player is on the way to a shortest solution, of which there may be many.
#[derive(Clone, Default)]
pub(super) struct Course {
    /// The last one that had all their decisions, once they have left the solver's own.
    rival: Option<Presses>,
    /// Whether none has the decisions that now stand.
    pub is_lost: Inquiry<bool>,
}

/// What a search for such a solution finds.
pub enum Bearing {
    Towards(Presses),
    Lost,
    Unknown,
}

impl Bearing {
    pub(super) fn of(decisions: &Commitment, problem: &Problem, par: u64, cancel: Budget<'_>) -> Self {
        match decisions.complete(problem, cancel.ending_in(BEARING_TIME)) {
            Outcome::Solved(solution) if solution.presses.total() <= par => Self::Towards(solution.presses),
            Outcome::Solved(solution) if solution.lower_bound > par => Self::Lost,
            Outcome::Unsolvable(_) => Self::Lost,
            Outcome::Solved(_) | Outcome::Unknown => Self::Unknown,
        }
    }
}

impl Course {
    pub fn learn(&mut self, bearing: Bearing) {
        self.is_lost = Inquiry::Answered(matches!(bearing, Bearing::Lost));
        if let Bearing::Towards(rival) = bearing {
            self.rival = Some(rival);
        }
    }
}

#[derive(Clone, Copy)]
pub struct Guide<'a> {
    /// The stage in play. A game is none if it is a machine's other part, or if the stage's file has changed since.
    pub stage: Option<&'a StageRef>,
    game: &'a Game,
    advisor: &'a Advisor,
    course: &'a Course,
}

/// Where a lesson has got to.
#[derive(Clone, Copy)]
pub struct StepInHand<'a> {
    pub step: &'a LessonStep,
    /// Counted from 0.
    pub place: usize,
    pub count: usize,
}

impl<'a> Guide<'a> {
    pub(super) fn of(open: &'a OpenGame) -> Self {
        let stage = open.origin().stage().filter(|stage| stage.game == open.game.id());
        Self { stage, game: &open.game, advisor: &open.advisor, course: &open.course }
    }

    pub fn is_lesson(self) -> bool {
        self.stage.is_some_and(|stage| stage.lesson.is_some())
    }

    pub fn step_in_hand(self) -> Option<StepInHand<'a>> {
        let lesson = self.stage?.lesson.as_ref()?;
        let place = lesson.place(self.game);
        Some(StepInHand { step: &lesson.steps[place], place, count: lesson.steps.len() })
    }

    /// Whether the genre has `aid`, and the track in play has come to it.
    pub fn has(self, aid: Aid) -> bool {
        self.game.genre().has(aid) && aid.misfit(self.game.puzzle()).is_none() && !self.keeps_back(aid)
    }

    pub fn aids(self) -> Vec<Aid> {
        self.game.genre().aids.iter().copied().filter(|&aid| self.has(aid)).collect()
    }

    /// Whether this is the lesson in which `aid` is new.
    pub fn brings(self, aid: Aid) -> bool {
        self.stage.is_some_and(|stage| stage.brings(aid))
    }

    /// What to tell a player who asks for an aid that is not there.
    pub fn excuse(self, aid: Aid) -> String {
        let genre = self.game.genre();
        if !genre.has(aid) {
            return genre.excuse(aid);
        }
        aid.misfit(self.game.puzzle()).map_or_else(|| Refusal::NotYet.to_string(), String::from)
    }

    /// In the lesson that brings levers, the player finds each follower.
    pub fn finds_followers(self) -> bool {
        self.brings(Aid::Levers)
    }

    pub fn follower_to_find(self) -> Option<Follower> {
        if self.finds_followers() { self.game.lever_board().next_follower() } else { None }
    }

    fn keeps_back(self, aid: Aid) -> bool {
        let Some(stage) = self.stage else { return false };
        let Some(bringer) = stage.bringer_of(aid) else { return self.is_lesson() && SHORT_CUTS.contains(&aid) };
        match &stage.lesson {
            Some(lesson) if bringer == *stage => lesson.step_that_brings(aid) > Some(lesson.place(self.game)),
            _ => bringer.index() > stage.index(),
        }
    }

    /// A decision that no shortest solution makes, with what the step in hand has to say of it.
    pub fn slip(self) -> Option<(Button, &'a str)> {
        let is_lost = self.advisor.only_solution().is_some() || matches!(self.course.is_lost, Inquiry::Answered(true));
        if is_lost { self.suspect() } else { None }
    }

    /// The latest decision that the solution last followed does not make. Beside levers a touch is no decision.
    pub(super) fn suspect(self) -> Option<(Button, &'a str)> {
        let oops = self.step_in_hand()?.step.oops.as_ref()?;
        let best = self.course.rival.as_ref().unwrap_or(&self.advisor.best()?.presses);
        let position = self.game.position();
        if position.has_levers() {
            return None;
        }
        let is_wrong = |&button: &Button| {
            let made = position.presses()[button];
            made > best[button] || (made < best[button] && position.is_left(button))
        };
        let button = self.game.latest_buttons().into_iter().find(is_wrong)?;
        let is_left_too_soon = position.presses()[button] < best[button];
        Some((button, if is_left_too_soon { "The board cannot be won in par without it." } else { oops }))
    }

    /// Whether the step in hand lets the player decide `button` now.
    pub(super) fn check(self, button: Button, flagged: &[Button]) -> Result<(), Refusal> {
        let Some(StepInHand { step, .. }) = self.step_in_hand() else { return Ok(()) };
        if let Some(wrong) = flagged.first().copied().or_else(|| Some(self.slip()?.0)) {
            return if wrong == button { Ok(()) } else { Err(Refusal::WrongFirst) };
        }
        // A hint may well be about another part of the board.
        if self.game.effort.had_help() || step.ring.is_empty() {
            return Ok(());
        }
        let wiring = self.game.puzzle().wiring();
        if !step.ring.iter().any(|&cell| wiring.buttons_of(cell).contains(&button)) {
            return Err(Refusal::OffRing);
        }
        // Where there is never a need to guess, a lucky one would skip the question.
        let is_asked_about = step.aim.touched.contains(&button) || step.aim.left.contains(&button);
        if self.game.genre().mastery == Mastery::NoMistake && !is_asked_about {
            return Err(Refusal::Guess);
        }
        Ok(())
    }
}
