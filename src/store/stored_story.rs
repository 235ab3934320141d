//! The stored form of a story: a letter for each beat.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::game::{Beat, Story};

#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct StoredStory(String);

impl StoredStory {
    pub fn of(story: &Story) -> Self {
        Self(story.beats().iter().copied().map(letter).collect())
    }

    pub fn restore(&self) -> Option<Story> {
        self.0.chars().map(|stored| Beat::VARIANTS.iter().copied().find(|&beat| letter(beat) == stored)).collect()
    }
}

fn letter(beat: Beat) -> char {
    match beat {
        Beat::Touch => 't',
        Beat::Back => 'b',
        Beat::Again => 'a',
        Beat::Hint => 'h',
        Beat::Solution => 's',
    }
}
