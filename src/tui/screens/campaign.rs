//! The stages of the campaign, with the stars won.

use ratatui::layout::Rect;

use super::{Next, Screen};
use crate::game::campaign::StageId;
use crate::game::{GameId, Stars};
use crate::genre::Genre;
use crate::session::{Request, Session};
use crate::tui::action::Action;
use crate::tui::canvas::Canvas;
use crate::tui::keymap::{Context, Keys};
use crate::tui::widgets::list::{self, Choice};

pub struct Campaign {
    stages: Vec<Listed>,
    selected: usize,
}

struct Listed {
    id: StageId,
    title: String,
    genre: &'static str,
    stars: Option<Stars>,
}

impl Campaign {
    /// Starts at the stage in play, or else at the next that is not won yet.
    pub fn new(session: &mut Session) -> Self {
        session.reload_wins();
        let listed = |id: StageId| {
            let part = id.stage().part;
            let puzzle = id.stage().puzzle().ok()?;
            let stars = session.progress().get(GameId::of(&puzzle, part)).map(|record| record.stars);
            Some(Listed { id, title: puzzle.title()?.into(), genre: Genre::of(&puzzle, part).name, stars })
        };
        let stages: Vec<Listed> = StageId::all().filter_map(listed).collect();
        let last_played = stages.iter().position(|stage| Some(stage.id) == session.origin().stage());
        let in_play = last_played.filter(|_| !session.game().position().is_over());
        let from = last_played.unwrap_or(0);
        let not_won = (from..stages.len()).chain(0..from).find(|&index| stages[index].stars.is_none());
        let selected = in_play.or(not_won).unwrap_or(0);
        Self { stages, selected }
    }
}

impl Screen for Campaign {
    fn name(&self) -> &'static str {
        "Campaign"
    }

    fn keys(&self, _: &Session) -> Keys {
        Context::List.into()
    }

    fn update(&mut self, action: Action, session: &mut Session) -> Next {
        self.selected = list::selection(self.selected, self.stages.len(), action);
        match (action, self.stages.get(self.selected)) {
            (Action::Close, _) => return Next::Close,
            (Action::Select, Some(stage)) => session.open(Request::Stage(stage.id)),
            _ => {}
        }
        Next::Stay
    }

    fn draw(&self, _: &Session, canvas: &mut Canvas<'_>, area: Rect) {
        let is_wide = area.width >= 64;
        let choice = |index: usize| {
            let Listed { id, title, genre, stars } = &self.stages[index];
            let chapter = if id.index() == 0 { id.chapter().name } else { "" };
            match is_wide {
                true => Choice::new(format!("{chapter:<14}{title}"), format!("{genre}  {}", Stars::row(*stars))),
                false => Choice::new(title, Stars::row(*stars)),
            }
        };
        let earned: usize = self.stages.iter().filter_map(|stage| stage.stars).map(|stars| stars as usize).sum();
        let caption = format!(
            "{earned} of {} stars. ★ a win, ★★ with no help, ★★★ in par too, with no egg wrongly decided.",
            Stars::ALL.len() * self.stages.len()
        );
        list::draw(canvas, area, self.stages.len(), self.selected, choice, &caption);
    }
}
