//! Where a win leads, now and when the program is next started.

use super::request::first_game;
use super::{Request, Session};
use crate::game::Origin;
use crate::game::pack::{StageRef, journey};
use crate::generate::{Level, Recipe};
use crate::puzzle::Part;
use crate::store::Heading;

/// What follows a win.
pub enum AfterWin {
    Stage(StageRef),
    /// What there is to see at the end of this stage's chapter.
    Ending(StageRef),
    /// The map around this stage.
    Map(StageRef),
    Calendar,
    Sibling(Box<Request>),
    Harder(Recipe),
    Another,
}

impl Session {
    pub fn after_win(&self) -> AfterWin {
        if let Some(stage) = self.origin().stage() {
            let chapter = stage.chapter();
            let has_ending = chapter.picture.is_some() || !chapter.ending.is_empty();
            return match stage.along(1) {
                _ if stage.ends_chapter() && has_ending => AfterWin::Ending(stage.clone()),
                Some(next) => AfterWin::Stage(next),
                None => AfterWin::Map(stage.clone()),
            };
        }
        if self.origin().daily().is_some() {
            return AfterWin::Calendar;
        }
        let sibling = self.sibling(1).map(|request| AfterWin::Sibling(Box::new(request)));
        sibling.or(self.harder().map(AfterWin::Harder)).unwrap_or(AfterWin::Another)
    }

    /// The stage that the player has last been going to, in whichever pack.
    pub fn stage_ahead(&self) -> Option<&StageRef> {
        self.heading.as_ref()?.origin.stage()
    }

    /// A stage is come back to even before it has a move.
    pub(super) fn head_for_game(&mut self) {
        if let Some(stage) = self.stage().cloned() {
            self.head_for(stage.part, Origin::Stage(stage));
        }
    }

    pub(super) fn head_past_win(&mut self) {
        match self.origin() {
            Origin::Stage(stage) => match self.progress.stage_after(stage).or_else(|| self.progress.next_in(journey()))
            {
                Some(next) => self.head_for(next.part, Origin::Stage(next)),
                None => self.head_for(Part::Toggles, Origin::Generated(Recipe { level: Level::Hard, ..first_game() })),
            },
            &Origin::Generated(recipe) => {
                self.head_for(self.game().part(), Origin::Generated(self.harder().unwrap_or(recipe)));
            }
            // That was a detour, and the way from before it is the latest again.
            Origin::Daily(_) | Origin::File { .. } | Origin::Editor => {
                if let Some(Heading { origin, part, .. }) = self.heading.clone() {
                    self.head_for(part, origin);
                }
            }
        }
    }

    /// A game that has been saved since comes first.
    pub(super) fn put_heading_second(&mut self) {
        let is_for_this_game = self.stage_ahead().is_some() && self.stage_ahead() == self.stage();
        if let Some(heading) = &mut self.heading
            && heading.is_latest
            && !is_for_this_game
            && !self.current.game.position().is_over()
        {
            heading.is_latest = false;
            self.saver.changes.heading(heading.clone());
        }
    }

    fn head_for(&mut self, part: Part, origin: Origin) {
        let heading = Heading { origin, part, is_latest: true };
        if self.heading.as_ref() != Some(&heading) {
            self.saver.changes.heading(heading.clone());
            self.heading = Some(heading);
        }
    }
}
