//! The way to the original puzzle: a warm-up, the puzzle itself, and the lessons that it calls for.

use ratatui::layout::Rect;

use crate::game::Stars;
use crate::game::pack::{self, LEVERS_TRACK, StageRef, WARM_UP};
use crate::generate::{Kind, Level, Recipe};
use crate::genre::Aid;
use crate::puzzle::Part;
use crate::runner::Runner;
use crate::session::{Command, Request, Session};
use crate::tui::action::Action;
use crate::tui::canvas::{Canvas, centred, within, wrap};
use crate::tui::parts::pictures;
use crate::tui::screen::{Destination, Next, Screen};
use crate::tui::widgets::list::{self, Choice};

const STORY: &str = "A hundred eggs lie on a 10×10 grid, some of them {red}. Each flips itself and a few others, \
                     anywhere on the board. Turn them all {white}.";

#[derive(Clone, Copy)]
enum Way {
    Lessons,
    WarmUp,
    Hundred,
}

const WAYS: [Way; 3] = [Way::Lessons, Way::WarmUp, Way::Hundred];

pub struct HundredEggs {
    selected: usize,
}

fn warm_up() -> Option<StageRef> {
    pack::journey().stage_named(WARM_UP)
}

fn lever_stages() -> impl Iterator<Item = StageRef> {
    pack::journey().stages().filter(|stage| stage.track().name == LEVERS_TRACK)
}

impl HundredEggs {
    /// It starts at the lessons, and then at the warm-up, until those are won.
    pub fn new(session: &Session) -> Self {
        let is_warm = warm_up().is_some_and(|stage| session.records.progress.stars(&stage).is_some());
        let way = if is_warm {
            Way::Hundred
        } else if session.records.has_learnt(Aid::Table) {
            Way::WarmUp
        } else {
            Way::Lessons
        };
        Self { selected: way as usize }
    }
}

impl Screen for HundredEggs {
    fn name(&self) -> &'static str {
        "The hundred eggs"
    }

    fn invitation(&self) -> &'static str {
        "Learn to win it by hand, or go straight to a board."
    }

    fn update(&mut self, action: Action, runner: &mut Runner) -> Next {
        self.selected = list::selection(self.selected, WAYS.len(), action);
        match (action, WAYS[self.selected]) {
            (Action::Close, _) => return Next::Close,
            (Action::Select, Way::Lessons) => {
                let next = runner.records.progress.first_unwon(lever_stages()).or_else(|| lever_stages().next());
                if let Some(stage) = next {
                    return Next::Open(Destination::Map(stage));
                }
            }
            (Action::Select, Way::WarmUp) => {
                if let Some(stage) = warm_up() {
                    runner.send(Command::open(Request::Stage(stage)));
                }
            }
            (Action::Select, Way::Hundred) => {
                let recipe = Recipe { kind: Kind::Eggs, level: Level::Wild, ..Recipe::default() };
                runner.send(Command::open(Request::Random(recipe, Part::Toggles)));
            }
            _ => {}
        }
        Next::Stay
    }

    fn draw(&self, session: &Session, canvas: &mut Canvas<'_>, room: Rect) {
        const LIST_ROWS: usize = 10;
        const LEAST_PICTURE_ROWS: usize = 5;
        const MOST_PICTURE_ROWS: usize = 20;
        let progress = &session.records.progress;
        let story = wrap(&session.shades().fill(STORY), room.width.saturating_sub(4).min(72));
        let picture_rows = usize::from(room.height).saturating_sub(story.len() + LIST_ROWS + 1).min(MOST_PICTURE_ROWS);
        let area = centred(room, usize::MAX, picture_rows + 1 + story.len() + LIST_ROWS);
        if picture_rows >= LEAST_PICTURE_ROWS {
            pictures::hundred_eggs().draw(canvas, within(area, 0, 0, usize::MAX, picture_rows));
        }
        let area = within(area, 0, picture_rows + 1, usize::MAX, usize::MAX);
        canvas.write_centred_lines(area, &story, canvas.theme.text.base);
        let choice = |index: usize| match WAYS[index] {
            Way::Lessons => {
                let tally = progress.tally(lever_stages());
                Choice::new("Learn levers", format!("{} of {} won", tally.won, tally.stages))
            }
            Way::WarmUp => {
                Choice::new("Warm up on 5×5", Stars::row(warm_up().and_then(|stage| progress.stars(&stage))))
            }
            Way::Hundred => Choice::new("Play a hundred", "a new board"),
        };
        let caption = match WAYS[self.selected] {
            Way::Lessons => "Nobody sees through such a board. Levers are how a person wins it.".into(),
            Way::WarmUp => warm_up().and_then(|stage| stage.credit.clone()).unwrap_or_default(),
            Way::Hundred => "It can always be won. One that you have begun is among the saved games.".into(),
        };
        list::draw(
            canvas,
            within(area, 0, story.len(), usize::MAX, usize::MAX),
            WAYS.len(),
            self.selected,
            choice,
            &caption,
        );
    }
}
