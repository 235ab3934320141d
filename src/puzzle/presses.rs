//! An answer: how often each button is pressed and, where cells have stops, in which order.

use std::ops::{Index, IndexMut};

use super::{Button, ButtonSet, Id};

/// Some presses of one button in a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Run {
    /// What is pressed.
    pub button: Button,
    /// How often.
    pub times: u64,
}

/// A count for each button of a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Presses(Vec<u64>);

impl Presses {
    /// No press of any of so many buttons.
    pub(crate) fn none(buttons: usize) -> Self {
        Self(vec![0; buttons])
    }

    /// The presses of all the `runs` together, among so many buttons.
    pub(crate) fn of_runs(buttons: usize, runs: &[Run]) -> Self {
        let mut presses = Self::none(buttons);
        for run in runs {
            presses[run.button] = presses[run.button].saturating_add(run.times);
        }
        presses
    }

    /// The number of presses of all buttons together, saturating.
    pub fn total(&self) -> u64 {
        self.0.iter().fold(0, |total, &count| total.saturating_add(count))
    }

    /// The buttons that are pressed at all, in order, with their counts.
    pub fn iter(&self) -> impl Iterator<Item = (Button, u64)> + '_ {
        self.0.iter().enumerate().filter(|&(_, &count)| count > 0).map(|(button, &count)| (Button::new(button), count))
    }

    /// A run for each button that is pressed, in the order of their numbers.
    pub(crate) fn runs(&self) -> Vec<Run> {
        self.iter().map(|(button, times)| Run { button, times }).collect()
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
        for button in buttons.iter() {
            presses[button] = 1;
        }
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
