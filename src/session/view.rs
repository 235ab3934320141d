//! What a front end reads: the parts of the session, each under its own name, and the few facts that take several.

use std::time::Duration;

use jiff::civil::Date;

use super::guide::Guide;
use super::onward::Onward;
use super::signs::Signs;
use super::stakes::Stakes;
use super::{GivenHint, Saving, Session};
use crate::formats::answer::AnswerForm;
use crate::game::daily::{self, Streak};
use crate::game::{Advisor, Game, Origin, Par, Win};
use crate::generate::Level;
use crate::genre::{Shades, Words};
use crate::levers::Gains;
use crate::puzzle::Button;
use crate::puzzle::text::counted;

impl Session {
    pub fn game(&self) -> &Game {
        &self.current.game
    }

    pub fn origin(&self) -> &Origin {
        self.current.origin()
    }

    pub fn cursor(&self) -> Button {
        self.current.bookmark.cursor
    }

    pub fn advisor(&self) -> &Advisor {
        &self.current.advisor
    }

    pub fn guide(&self) -> Guide<'_> {
        self.current.guide()
    }

    pub fn signs(&self) -> Signs<'_> {
        Signs { open: &self.current, settings: &self.settings }
    }

    pub fn stakes(&self) -> Stakes<'_> {
        Stakes { open: &self.current, records: &self.records, signs: self.signs() }
    }

    pub fn onward(&self) -> Onward<'_> {
        Onward { open: &self.current, shelf: &self.shelf, records: &self.records }
    }

    pub fn hint(&self) -> Option<GivenHint<'_>> {
        self.coach.hinting.given(self.cursor())
    }

    /// What each undecided button would gain as a lever.
    pub fn gains(&self) -> &Gains {
        self.coach.gains(self.game())
    }

    /// The win of the game in play, while it stands won.
    pub fn win(&self) -> Option<&Win> {
        self.records.win_of(self.game())
    }

    pub fn has_events(&self) -> bool {
        !self.outbox.events.is_empty()
    }

    pub fn is_saved(&self) -> bool {
        !self.current.is_changed && self.saving == Saving::Done
    }

    /// Why something is not saved, for as long as it is not.
    pub fn save_failure(&self) -> Option<&str> {
        if let Saving::Failing(reason) = &self.saving { Some(reason) } else { None }
    }

    /// Whether this is the game that a newcomer was given unasked.
    pub fn is_welcome(&self) -> bool {
        self.shelf.welcome == Some(self.game().id()) && self.records.wins.is_empty() && self.origin().recipe().is_some()
    }

    pub fn has_won_this_genre(&self) -> bool {
        self.records.wins_in(self.game().genre().id).next().is_some()
    }

    pub fn has_had_a_lesson(&self) -> bool {
        self.records.wins_in(self.game().genre().id).any(|win| win.is_lesson)
    }

    pub fn shades(&self) -> Shades {
        self.current.shades
    }

    /// The words for the game in play.
    pub fn words(&self) -> Words {
        self.game().genre().words_for(self.game().puzzle(), self.shades())
    }

    /// What the player is trying to do.
    pub fn aim(&self) -> String {
        self.shades().fill(&(self.game().genre().aim)(self.game().puzzle()))
    }

    /// What a stage teaches or, until the player has won a game of this genre, its one rule.
    pub fn tip(&self) -> Option<String> {
        if let Some(stage) = self.guide().stage
            && (stage.tip.is_some() || stage.pack().folder.is_none())
        {
            return stage.tip.clone();
        }
        let genre = self.game().genre();
        let template = match genre.wild_tip {
            Some(tip) if self.origin().level() == Some(Level::Wild) => tip,
            _ if self.has_won_this_genre() => return None,
            _ => genre.first_tip,
        };
        Some(self.shades().fill(template))
    }

    /// Like `9 moves: 1 over par of 8`.
    pub fn moves_against_par(&self) -> String {
        let moves = self.game().position().moves();
        let made = counted(moves, "move");
        let Par::Known(best) = self.advisor().par() else { return made };
        let par = best.presses.total();
        let name = if best.is_proven() { "par" } else { "the best known" };
        match moves.checked_sub(par) {
            Some(0) => format!("{made}: exactly {name}"),
            Some(over) => format!("{made}: {over} over {name} of {par}"),
            None => format!("{made}: better than {name} of {par}"),
        }
    }

    /// The solution on show, as `solve` prints it for the text that its puzzle came in.
    pub fn written_answer(&self) -> Option<String> {
        let runs = self.coach.walkthrough()?.answer();
        let (form, place) = match self.shelf.place {
            Some(place) => (self.shelf.collection.answer_form, place),
            None => (AnswerForm::default(), 0),
        };
        Some(form.whole(place, self.game().puzzle(), self.game().part(), &runs))
    }

    /// The date of the daily puzzle, which changes at local midnight.
    pub fn today(&self) -> Date {
        self.now.date()
    }

    /// How long it is until [`today`](Self::today) changes.
    pub fn until_tomorrow(&self) -> Option<Duration> {
        let midnight = self.now.tomorrow().and_then(|tomorrow| tomorrow.start_of_day()).ok()?;
        self.now.duration_until(&midnight).try_into().ok()
    }

    pub fn streak(&self) -> Streak {
        Streak::of(&self.records.wins, &self.now)
    }

    /// How the puzzle of `date` went, if it has been won.
    pub fn share_line(&self, date: Date) -> Option<String> {
        let win = daily::first_win(&self.records.wins, date)?;
        Some(daily::share_line(date, win, self.streak().on(date), !self.settings.hide_time))
    }
}
