//! What passes between the session and whatever runs it.

use std::collections::VecDeque;
use std::sync::Arc;

use jiff::ZonedDateTime;

use super::guide::Bearing;
use super::{Event, Fetched, OpenError, Order, Recalled};
use crate::game::{Commitment, HintSearch, NoWayOn, ParNews, ParSearch, Plan};
use crate::levers::{self, TooMany};
use crate::puzzle::{Button, ButtonSet, Part, Puzzle};
use crate::reason::{Hint, HintStage, LARGEST_CLUE, Manner, undecidable};
use crate::solver::Budget;
use crate::store::{Change, SavedGame};

/// A board is tangled if small clues leave so many buttons undecided.
const TANGLED: usize = 8;

/// What the session needs of the world.
pub enum Effect {
    /// Start a task, in place of any on the same topic.
    Start(Box<Task>),
    /// Start to fetch a game, on the topic [`Topic::Opening`].
    Fetch(Box<Order>),
    /// Stop the work on a topic, so that its news is never heard.
    Cancel(Topic),
    /// Read the records at once, and answer with [`News::Recalled`].
    Recall,
    /// Send further saves of a game to the file that it came from.
    Claim(Box<SavedGame>),
    Store(Box<Change>),
    /// Say something to the player until their next key.
    Tell(String),
}

/// What work is about. There is at most one piece of work on each, and news is heard in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Topic {
    Opening,
    Par,
    Levers,
    Tangle,
    Bearing,
    Hint,
    Contradiction,
    Solution,
}

/// Thinking that may be slow. It has all that it needs with it, so it can run on any thread.
pub enum Task {
    Par(ParSearch),
    /// Choose at most so many levers for the buttons that are not decided.
    Levers {
        puzzle: Arc<Puzzle>,
        decided: ButtonSet,
        most: usize,
    },
    Tangle(Arc<Puzzle>),
    /// Look for a solution in `par` that has all the player's decisions.
    Bearing {
        puzzle: Arc<Puzzle>,
        part: Part,
        decisions: Commitment,
        par: u64,
    },
    Hint(HintSearch, Manner),
    Contradiction(HintSearch),
    Solution(HintSearch),
}

/// What the world has to tell the session.
pub enum News {
    /// The time where the player is.
    Time(ZonedDateTime),
    Saving(Saving),
    Fetched(Box<Result<Fetched, OpenError>>),
    Recalled(Recalled),
    Par(ParNews),
    Levers(Result<Vec<Button>, TooMany>),
    Tangle(bool),
    Bearing(Bearing),
    Hint(Box<(Plan, Option<Hint>)>),
    Contradiction(Box<Option<HintStage>>),
    /// The solution to walk through. Its steps follow one by one.
    Plan {
        plan: Box<Plan>,
        is_proven: bool,
    },
    Step(Box<Hint>),
    /// In place of a hint or a solution.
    NoWayOn(NoWayOn),
}

/// How far the changes have got that were to be stored.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Saving {
    Done,
    Underway,
    /// With the reason. They are being tried again.
    Failing(String),
}

impl Task {
    pub fn topic(&self) -> Topic {
        match self {
            Self::Par(_) => Topic::Par,
            Self::Levers { .. } => Topic::Levers,
            Self::Tangle(_) => Topic::Tangle,
            Self::Bearing { .. } => Topic::Bearing,
            Self::Hint(..) => Topic::Hint,
            Self::Contradiction(_) => Topic::Contradiction,
            Self::Solution(_) => Topic::Solution,
        }
    }

    /// Does the work, until `cancel` is spent.
    pub fn run(self, cancel: Budget<'_>, report: &(dyn Fn(News) + Sync)) {
        match self {
            Self::Par(search) => search.run(cancel, &|news| report(News::Par(news))),
            Self::Levers { puzzle, decided, most } => {
                report(News::Levers(levers::choose(&puzzle, &decided, most, cancel)));
            }
            Self::Tangle(puzzle) => {
                let undecided = undecidable(&puzzle.first_part().wiring_for_solving(), LARGEST_CLUE, cancel);
                report(News::Tangle(undecided.count() >= TANGLED));
            }
            Self::Bearing { puzzle, part, decisions, par } => {
                report(News::Bearing(Bearing::of(&decisions, puzzle.problem(part), par, cancel)));
            }
            Self::Hint(mut search, manner) => {
                if let Err(no_way_on) = search.replan(cancel) {
                    return report(News::NoWayOn(no_way_on));
                }
                report(News::Hint(Box::new((search.plan().clone(), search.hint(manner, cancel)))));
            }
            Self::Contradiction(search) => report(News::Contradiction(Box::new(search.contradiction(cancel)))),
            Self::Solution(mut search) => {
                if let Err(no_way_on) = search.replan(cancel) {
                    return report(News::NoWayOn(no_way_on));
                }
                report(News::Plan { plan: Box::new(search.plan().clone()), is_proven: search.is_proven() });
                search.walk(cancel, &mut |mut hint| {
                    hint.stages.drain(..hint.stages.len().saturating_sub(1));
                    report(News::Step(Box::new(hint)));
                });
            }
        }
    }
}

/// How far the task that answers one question has got.
#[derive(Clone, Default)]
pub(super) enum Inquiry<T> {
    #[default]
    NotBegun,
    Running,
    Answered(T),
}

/// Where the parts put what is to leave the session.
#[derive(Default)]
pub(super) struct Outbox {
    pub events: Vec<Event>,
    pub effects: VecDeque<Effect>,
}

impl Outbox {
    pub fn push(&mut self, effect: Effect) {
        self.effects.push_back(effect);
    }

    pub fn start(&mut self, task: Task) {
        self.push(Effect::Start(Box::new(task)));
    }

    pub fn cancel(&mut self, topic: Topic) {
        self.push(Effect::Cancel(topic));
    }

    pub fn store(&mut self, change: Change) {
        self.push(Effect::Store(Box::new(change)));
    }

    pub fn tell(&mut self, notice: impl Into<String>) {
        self.push(Effect::Tell(notice.into()));
    }
}
