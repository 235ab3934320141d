//! The story of a solve: what kind of thing the player did, in order, and never where.

use std::fmt;

use strum::VariantArray;

use super::{Move, Turn};

/// The most marks that are written. A longer story keeps its opening and its ending.
const LONGEST: usize = 24;
const ENDING: usize = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Beat {
    Touch,
    /// An undo, or a touch taken back.
    Back,
    /// A restart. It also opens the story of a puzzle that had been played before.
    Again,
    Hint,
    Solution,
}

impl Beat {
    /// What taking `turn` adds to the story. A note that a button is to be left adds nothing.
    pub fn of(turn: &Turn) -> Option<Self> {
        if turn.own == Some(Move::Restart) {
            Some(Self::Again)
        } else if turn.moves().any(|a_move| matches!(a_move, Move::TakeBack(..))) {
            Some(Self::Back)
        } else if turn.moves().all(|a_move| matches!(a_move, Move::Leave(_))) {
            None
        } else {
            Some(Self::Touch)
        }
    }

    pub fn mark(self) -> char {
        match self {
            Self::Touch => '●',
            Self::Back => '×',
            Self::Again => '«',
            Self::Hint => '?',
            Self::Solution => '!',
        }
    }

    pub fn meaning(self) -> &'static str {
        match self {
            Self::Touch => "a touch",
            Self::Back => "taken back",
            Self::Again => "begun again",
            Self::Hint => "a hint",
            Self::Solution => "the solution",
        }
    }
}

/// Unlike a game's turns, it only grows.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Story(Vec<Beat>);

impl Story {
    pub fn beats(&self) -> &[Beat] {
        &self.0
    }

    pub fn add(&mut self, beat: Beat) {
        self.0.push(beat);
    }

    /// Notes that there was play before this story began.
    pub fn add_past(&mut self) {
        if self.0.first() != Some(&Beat::Again) {
            self.0.insert(0, Beat::Again);
        }
    }

    pub fn has_gone_back(&self) -> bool {
        self.0.iter().any(|beat| matches!(beat, Beat::Back | Beat::Again))
    }
}

impl FromIterator<Beat> for Story {
    fn from_iter<I: IntoIterator<Item = Beat>>(beats: I) -> Self {
        Self(beats.into_iter().collect())
    }
}

impl fmt::Display for Story {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let marks = |beats: &[Beat]| beats.iter().map(|beat| beat.mark()).collect::<String>();
        if self.0.len() <= LONGEST {
            return formatter.write_str(&marks(&self.0));
        }
        let opening = &self.0[..LONGEST - ENDING - 1];
        let ending = &self.0[self.0.len() - ENDING..];
        write!(formatter, "{}…{}", marks(opening), marks(ending))
    }
}
