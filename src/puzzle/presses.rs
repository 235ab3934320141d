//! An answer: how often each button is pressed. Order never matters.

use std::ops::{Index, IndexMut};

use super::{Button, ButtonSet, Id};

/// A count for each button of a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Presses(Vec<u64>);

impl Presses {
    /// No press of any of so many buttons.
    pub fn none(buttons: usize) -> Self {
        Self(vec![0; buttons])
    }

    /// The number of presses of all buttons together, saturating.
    pub fn total(&self) -> u64 {
        self.0.iter().fold(0, |total, &count| total.saturating_add(count))
    }

    /// The buttons that are pressed at all, in order, with their counts.
    pub fn iter(&self) -> impl Iterator<Item = (Button, u64)> + '_ {
        self.0.iter().enumerate().filter(|&(_, &count)| count > 0).map(|(button, &count)| (Button::new(button), count))
    }

    /// The buttons pressed an odd number of times, which is all that matters to a toggle.
    pub fn odd(&self) -> ButtonSet {
        ButtonSet::of(self.0.len(), self.iter().filter(|(_, count)| count % 2 == 1).map(|(button, _)| button))
    }
}

/// The counts of the buttons, in order.
impl From<Vec<u64>> for Presses {
    fn from(counts: Vec<u64>) -> Self {
        Self(counts)
    }
}

/// One press of each button in the set.
impl From<&ButtonSet> for Presses {
    fn from(buttons: &ButtonSet) -> Self {
        let mut presses = Self::none(buttons.capacity());
        buttons.iter().for_each(|button| presses[button] = 1);
        presses
    }
}

impl Index<Button> for Presses {
    type Output = u64;

    fn index(&self, button: Button) -> &u64 {
        &self.0[button.index()]
    }
}

impl IndexMut<Button> for Presses {
    fn index_mut(&mut self, button: Button) -> &mut u64 {
        &mut self.0[button.index()]
    }
}
