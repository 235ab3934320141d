//! Where a win leads.

use super::{Request, Session};
use crate::game::campaign::StageId;
use crate::generate::Recipe;

/// What follows a win.
pub enum Sequel {
    Stage(StageId),
    Campaign,
    Calendar,
    Sibling(Box<Request>),
    Harder(Recipe),
    Another,
}

impl Session {
    pub fn sequel(&self) -> Sequel {
        if let Some(stage) = self.origin().stage() {
            return stage.next().map_or(Sequel::Campaign, Sequel::Stage);
        }
        if self.origin().daily().is_some() {
            return Sequel::Calendar;
        }
        let sibling = self.sibling(1).map(|request| Sequel::Sibling(Box::new(request)));
        sibling.or(self.harder().map(Sequel::Harder)).unwrap_or(Sequel::Another)
    }
}
