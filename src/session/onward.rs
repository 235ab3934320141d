//! The games that the one in play leads on to.

use std::sync::Arc;

use super::{OpenGame, Records, Request, Shelf};
use crate::game::pack::{StageRef, journey};
use crate::generate::{Kind, Level, Recipe};
use crate::puzzle::Part;

#[derive(Clone, Copy)]
pub struct Onward<'a> {
    pub(super) open: &'a OpenGame,
    pub(super) shelf: &'a Shelf,
    pub(super) records: &'a Records,
}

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

impl Onward<'_> {
    pub fn after_win(self) -> AfterWin {
        let origin = self.open.origin();
        if let Some(stage) = origin.stage() {
            let chapter = stage.chapter();
            let has_ending = chapter.picture.is_some() || !chapter.ending.is_empty();
            if stage.ends_chapter() && has_ending {
                return AfterWin::Ending(stage.clone());
            }
            return stage.along(1).map_or_else(|| AfterWin::Map(stage.clone()), AfterWin::Stage);
        }
        if origin.daily().is_some() {
            AfterWin::Calendar
        } else if let Some(request) = self.sibling(1) {
            AfterWin::Sibling(Box::new(request))
        } else if let Some(recipe) = origin.recipe().and_then(harder) {
            AfterWin::Harder(recipe)
        } else {
            AfterWin::Another
        }
    }

    /// The next game, passing over whatever there is to see on the way. Only a win leads to a harder one.
    pub fn next_game(self) -> Request {
        match self.after_win() {
            AfterWin::Stage(stage) => Request::Stage(stage),
            AfterWin::Ending(stage) | AfterWin::Map(stage) => {
                self.records.progress.stage_after(&stage).map_or_else(|| self.another(), Request::Stage)
            }
            AfterWin::Sibling(request) => *request,
            AfterWin::Harder(recipe) if self.open.game.position().is_over() => Request::Random(recipe, Part::Toggles),
            AfterWin::Harder(_) | AfterWin::Calendar | AfterWin::Another => self.another(),
        }
    }

    /// Another puzzle like the one in play.
    pub fn another(self) -> Request {
        let game = &self.open.game;
        let level = self.open.origin().level().unwrap_or_default();
        match self.recipe_for_more() {
            Some(recipe) => Request::Random(recipe, game.part()),
            None => Request::Like(Arc::clone(game.puzzle()), level, game.part()),
        }
    }

    /// The recipe of the puzzle in play. A stage is sized for its lesson, often too small to generate, so more like it
    /// have the usual size.
    pub fn recipe_for_more(self) -> Option<Recipe> {
        let origin = self.open.origin();
        if origin.stage().is_none() {
            return origin.recipe();
        }
        Some(Recipe { size: None, ..Recipe::like(self.open.game.puzzle(), origin.level().unwrap_or_default()) })
    }

    /// The puzzle so many places on in the file or along the track.
    pub fn sibling(self, by: isize) -> Option<Request> {
        if let Some(stage) = self.open.origin().stage() {
            return stage.along(by).map(Request::Stage);
        }
        self.shelf.collection.request(self.shelf.place()?.checked_add_signed(by)?, self.open.game.part())
    }

    /// The stage of the journey from which to learn the game in play.
    pub fn lesson_to_take(self) -> StageRef {
        let genre = self.open.game.genre().id;
        let is_alike = |stage: &StageRef| stage.genre == genre;
        let mut alike = journey().stages().filter(|stage| !stage.chapter().is_archive).filter(is_alike);
        self.records.progress.first_unwon(alike.clone()).or_else(|| alike.next()).unwrap_or_else(|| journey().first())
    }
}

/// What someone who has never played is given.
pub fn first_game() -> Recipe {
    Recipe { kind: Kind::Hunt, ..Recipe::default() }
}

/// The recipe one level up, in the genres that lead on from level to level.
pub(super) fn harder(recipe: Recipe) -> Option<Recipe> {
    let level = match recipe.level {
        Level::Easy => Level::Medium,
        Level::Medium => Level::Hard,
        Level::Hard | Level::Wild => return None,
    };
    recipe.kind.genre().climbs_levels.then_some(Recipe { level, ..recipe })
}
