//! What a stage changes in a game: the aids that are kept back, and the steps of a lesson.

use super::{Refusal, Session};
use crate::game::pack::{StageRef, Step, journey};
use crate::genre::{Aid, Genre, Mastery};
use crate::levers::Follower;
use crate::puzzle::Button;

/// The aids that decide buttons for the player. A lesson has one only after some lesson has brought it.
const SHORT_CUTS: [Aid; 3] = [Aid::Sweep, Aid::Levers, Aid::Table];

/// Where a lesson has got to.
#[derive(Clone, Copy)]
pub struct StepInHand<'a> {
    pub step: &'a Step,
    /// Counted from 0.
    pub place: usize,
    pub count: usize,
}

impl Session {
    /// The stage in play. A game is none if it is a machine's other part, or if the stage's file has changed since.
    pub fn stage(&self) -> Option<&StageRef> {
        self.origin().stage().filter(|stage| stage.game == self.game().id())
    }

    pub fn is_lesson(&self) -> bool {
        self.stage().is_some_and(|stage| stage.lesson.is_some())
    }

    pub fn step_in_hand(&self) -> Option<StepInHand<'_>> {
        let lesson = self.stage()?.lesson.as_ref()?;
        let place = lesson.place(self.game());
        Some(StepInHand { step: &lesson.steps[place], place, count: lesson.steps.len() })
    }

    /// Whether the genre has `aid`, and the track in play has come to it.
    pub fn has(&self, aid: Aid) -> bool {
        self.game().genre().has(aid) && !self.keeps_back(aid)
    }

    pub fn aids(&self) -> Vec<Aid> {
        self.game().genre().aids.iter().copied().filter(|&aid| self.has(aid)).collect()
    }

    /// What to tell a player who asks for an aid that is not there.
    pub fn excuse(&self, aid: Aid) -> String {
        let genre = self.game().genre();
        if genre.has(aid) { Refusal::NotYet.to_string() } else { genre.excuse(aid) }
    }

    /// The stage of the journey from which to learn the game in play.
    pub fn lesson_to_take(&self) -> StageRef {
        let genre = self.game().genre().name;
        let is_alike = |stage: &StageRef| Genre::of(&stage.puzzle, stage.part).name == genre;
        let mut alike = journey().stages().filter(|stage| !stage.chapter().is_archive).filter(is_alike);
        self.progress.first_unwon(alike.clone()).or_else(|| alike.next()).unwrap_or_else(|| journey().first())
    }

    /// Whether any lesson on the genre in play has been won.
    pub fn has_had_a_lesson(&self) -> bool {
        self.wins.iter().any(|win| win.is_lesson && win.genre == self.game().genre().name)
    }

    /// Whether the journey's lesson that brings `aid` has been won.
    pub fn has_learnt(&self, aid: Aid) -> bool {
        journey().stages().any(|stage| stage.brings(aid) && self.progress.stars(&stage).is_some())
    }

    /// In the lesson that brings levers, the player finds each follower. This is the one to find.
    pub fn follower_to_find(&self) -> Option<Follower> {
        if self.finds_followers() { self.game().standing().next_follower() } else { None }
    }

    pub fn finds_followers(&self) -> bool {
        self.stage().is_some_and(|stage| stage.brings(Aid::Levers))
    }

    fn keeps_back(&self, aid: Aid) -> bool {
        let Some(stage) = self.stage() else { return false };
        let Some(bringer) = stage.bringer_of(aid) else { return self.is_lesson() && SHORT_CUTS.contains(&aid) };
        match &stage.lesson {
            Some(lesson) if bringer == *stage => lesson.step_that_brings(aid) > Some(lesson.place(self.game())),
            _ => bringer.index() > stage.index(),
        }
    }

    /// A decision that the shortest solution does not make, with what the step in hand has to say of it.
    pub fn slip(&self) -> Option<(Button, &str)> {
        let oops = self.step_in_hand()?.step.oops.as_ref()?;
        let best = &self.advisor().best()?.presses;
        let position = self.game().position();
        let is_wrong = |&button: &Button| {
            let made = position.presses()[button];
            made > best[button] || (made < best[button] && position.is_left(button))
        };
        let button = self.game().puzzle().wiring().buttons().find(is_wrong)?;
        let is_left_too_soon = position.presses()[button] < best[button];
        Some((button, if is_left_too_soon { "The board cannot be won in par without it." } else { oops }))
    }

    /// Whether the lesson, if there is one, lets the player decide `button` now.
    pub fn check_lesson(&self, button: Button) -> Result<(), Refusal> {
        let Some(StepInHand { step, .. }) = self.step_in_hand() else { return Ok(()) };
        if self.follower_to_find().is_some_and(|follower| follower.button != button) {
            return Err(Refusal::NotTheFollower);
        }
        if self.hint().is_some_and(|given| given.is_last && given.hint.button == button) {
            return Ok(());
        }
        let wrong = self.flagged().first().copied().or_else(|| Some(self.slip()?.0));
        let wiring = self.game().puzzle().wiring();
        let changes_ring = step.ring.iter().any(|&cell| wiring.buttons_of(cell).contains(&button));
        // Where there is never a need to guess, a lucky one would skip the question.
        let is_asked_about = step.aim.touched.contains(&button) || step.aim.left.contains(&button);
        let is_guess = self.game().genre().mastery == Mastery::NoMistake && !is_asked_about;
        match wrong {
            Some(wrong) if wrong != button => Err(Refusal::WrongFirst),
            // A hint may well be about another part of the board.
            None if self.game().effort.had_help() => Ok(()),
            None if step.ring.is_empty() => Ok(()),
            None if !changes_ring => Err(Refusal::OffRing),
            None if is_guess => Err(Refusal::Guess),
            _ => Ok(()),
        }
    }
}
