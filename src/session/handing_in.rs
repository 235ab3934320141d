//! Text for the player to take away: the answer as `solve` prints it, and whatever else is copied.

use std::sync::Arc;

use super::Session;
use crate::formats::answer::AnswerForm;

impl Session {
    /// The solution on show, in the form of the text that its puzzle came in.
    pub fn written_answer(&self) -> Option<String> {
        let presses = self.walkthrough()?.answer();
        let form = if self.place.is_some() { self.collection.answer_form } else { AnswerForm::default() };
        Some(form.whole(self.place.unwrap_or(0), self.game().puzzle(), self.game().part(), &presses))
    }

    /// Many terminals refuse to copy, so what was copied last is also printed on quitting.
    pub fn note_copied(&mut self, text: Arc<str>) {
        self.copied = Some(text);
    }

    pub(super) fn keepsakes(&self) -> Vec<String> {
        let mut keepsakes: Vec<String> = self.daily_won.and_then(|date| self.share_line(date)).into_iter().collect();
        keepsakes.extend(self.copied.as_deref().map(|text| text.strip_suffix('\n').unwrap_or(text).into()));
        keepsakes.dedup();
        keepsakes
    }
}
