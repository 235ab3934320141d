//! What passes between a front end and the session.

use std::time::Duration;

use super::Request;
use crate::game::{NoWayOn, Position, WalkTo, Waves};
use crate::genre::Shades;
use crate::levers::{Row, TooMany};
use crate::puzzle::{Button, MAX_COUNTER};
use crate::store::{Graphics, Listing, Settings, SettingsChange};

/// All that a front end can ask for. Help is charged for as it is given.
pub enum Command {
    MoveCursor(Button),
    /// So many times.
    Touch(Button, u64),
    /// Make the move that a hint has given for the button, and otherwise touch it once.
    TouchAsHinted(Button),
    Leave(Button),
    /// Up to so many presses. A switch that can be reversed is pressed backwards instead, which counts.
    TakeBack(Button, u64),
    /// Make every move that one cell forces, as one turn.
    Sweep,
    /// Undo a turn or, with none left, go back to the game that this one replaced.
    Undo,
    Redo,
    Restart,
    /// Count the time from one input to the next as played.
    Spend(Duration),

    /// Make a lever of the button.
    PutOff(Button),
    /// Have levers chosen for all that is undecided.
    ChooseLevers,
    Pull(Row),
    Combine {
        from: Row,
        into: Row,
    },
    /// Claim that the board is impossible, which is a win if the table proves it. A false claim costs nothing.
    Claim,
    /// Have up to so many columns of the table cleared and their rows pulled, as one turn. It stops at the last few.
    ClearColumns(usize),
    /// Have the next row operation of the elimination made, as a turn of its own.
    Operate,
    /// Have all the rest of them made, as one turn.
    FinishElimination,

    /// Ask for a hint, or for its next stage.
    Hint,
    /// Ask for a hint's last stage at once, or for that again.
    WholeHint,
    DismissHint,
    /// Drop all help that is given or on its way.
    DismissHelp,
    /// Start on a walk through a shortest solution. The player's own game is untouched until they take over.
    ShowSolution,
    Walk(WalkTo),
    CloseSolution,
    /// Make the moves that the walk has got to, each a turn of its own, and close it.
    TakeOver,

    Open(Box<Request>),
    CancelOpening,
    /// Open the other part of a machine.
    SwitchPart,
    /// Give a saved game up. If it is the one in play, that goes on and is saved again at its next move.
    Discard(Listing),

    /// Take in what other running copies have won.
    Recall,
    /// Save the game, if it has changed.
    Save,
    /// Save the cursor and the time too, which are not worth a save of their own.
    SaveAll,
    /// Go on to the next choice of counts that looks different.
    SwitchCounts,
    ChangeSettings(SettingsChange),
    /// For this run alone.
    OverrideGraphics(Graphics),
    /// Call the colours of eggs as the front end draws them. Help that is worded otherwise is dropped.
    UseShades(Shades),
}

impl Command {
    pub fn open(request: Request) -> Self {
        Self::Open(Box::new(request))
    }

    pub fn change_settings(change: impl Fn(&mut Settings) + Send + 'static) -> Self {
        Self::ChangeSettings(Box::new(change))
    }
}

/// Something that has happened to the game in play.
#[derive(Debug)]
pub enum Event {
    /// Another game is in play now.
    Opened,
    /// It is the game that was played last, with its moves.
    Resumed,
    /// It had moves, and has been restarted. Undo brings them back.
    BegunAgain,
    /// A stage of a hint has been given.
    Hinted,
    Refused(Refusal),
    /// The position has changed: by these waves of moves or, with none, by an undo or a restart.
    Moved {
        before: Box<Position>,
        waves: Waves,
    },
    /// The puzzle has just been solved for the first time in this game.
    Won,
}

/// Why something is not done.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("There is nothing left to do here.")]
    Solved,
    #[error("This puzzle cannot be won, so there is no move to suggest.")]
    Unsolvable,
    #[error("The solver has no answer to this puzzle.")]
    NoAnswer,
    #[error("This is a dead end: no presses lead from here to the goal. `u` undoes the last.")]
    DeadEnd,
    /// With the names of the dial, and of its position at that end.
    #[error("That would jam: {dial} cannot go past {end}.")]
    Jam { dial: String, end: String },
    /// With the reason why the puzzle has no such aid.
    #[error("{0}")]
    Misfit(&'static str),
    #[error("That one is a lever or a follower already.")]
    HasRole,
    #[error("Nothing is undecided, so there is no lever to choose.")]
    Collapsed,
    #[error(transparent)]
    TooManyLevers(#[from] TooMany),
    #[error("The last rows are yours.")]
    HandedBack,
    #[error("It is solved, and any shorter way is yours to find.")]
    YoursToShorten,
    #[error("That comes in a later lesson.")]
    NotYet,
    #[error("That one changes nothing that is ringed.")]
    OffRing,
    #[error("Nothing decides that one yet: it would be a guess.")]
    Guess,
    #[error("The wrong move comes first.")]
    WrongFirst,
    #[error("Find the one undecided egg that still flips the ringed one.")]
    NotTheFollower,
    #[error("There is no button to press.")]
    NoButton,
    #[error("A stone cannot be touched. Only an egg that points at it can flip it.")]
    Stone,
    #[error("That one follows: it is touched whenever it must be. Pull a lever instead.")]
    Follower,
    #[error("A button can be pressed at most {MAX_COUNTER} times.")]
    TooManyPresses,
    #[error("That one is touched.")]
    Touched,
    /// With the genre's word for a touch.
    #[error("There is no {0} to take back here.")]
    NotTouched(&'static str),
    #[error("Nothing is forced.")]
    NothingForced,
    #[error("This machine has no counters.")]
    NoCounters,
    /// With the genre's words.
    #[error("Not proven: that takes a {wrong} {cell} that no unfinished row flips.")]
    NotStuck { wrong: &'static str, cell: &'static str },
    #[error("Not proven: a decision of yours is in the way.")]
    DecisionInTheWay,
    #[error("Not proven: that rules out only one of the two colours.")]
    OneColour,
}

impl From<NoWayOn> for Refusal {
    fn from(no_way_on: NoWayOn) -> Self {
        match no_way_on {
            NoWayOn::DeadEnd => Self::DeadEnd,
            NoWayOn::NotFound => Self::NoAnswer,
        }
    }
}
