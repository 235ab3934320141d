//! Stepping through a solution, or seeing it whole.

mod list_view;
mod view;

use std::time::{Duration, Instant};

use ratatui::layout::Rect;

use crate::game::{WalkTo, Walkthrough};
use crate::genre::Widget;
use crate::puzzle::{Button, Direction};
use crate::runner::Runner;
use crate::session::{Command, Session};
use crate::tui::action::Action;
use crate::tui::animation::Animation;
use crate::tui::canvas::Canvas;
use crate::tui::keymap::{Context, Keys};
use crate::tui::parts::autoplay::Autoplay;
use crate::tui::parts::cursor;
use crate::tui::screen::{Destination, Next, Screen};

const PLAYING_TIME: Duration = Duration::from_secs(12);

pub struct Stepper {
    autoplay: Autoplay,
    animation: Option<Animation>,
    mode: Mode,
    stride: Stride,
    shows_reason: bool,
    /// The part of the answer to keep in view, on a board that scrolls.
    answer_focus: Button,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mode {
    Steps,
    Answer,
    /// Both at once, for dials: the whole answer as a list, which is ticked off.
    List,
}

/// How the player last moved through the solution.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Stride {
    Step,
    /// By a single decision, which may end between two steps.
    Decision,
}

impl Stepper {
    pub fn at_first_step(session: &Session) -> Self {
        Self::new(Mode::Steps, session)
    }

    fn new(mode: Mode, session: &Session) -> Self {
        Self {
            autoplay: Autoplay::lasting(PLAYING_TIME),
            animation: None,
            mode: if session.game().genre().widget == Widget::Dials { Mode::List } else { mode },
            stride: Stride::Step,
            shows_reason: false,
            answer_focus: session.cursor(),
        }
    }

    pub fn at_answer(session: &Session) -> Self {
        Self::new(Mode::Answer, session)
    }

    /// Goes to the step that has been asked for. A single step, on or back, ripples as a touch does.
    fn seek(&mut self, now: Instant, runner: &mut Runner) {
        if self.stride == Stride::Decision {
            return;
        }
        let Some(walk) = runner.coach.walkthrough() else { return };
        let taken = walk.steps_taken();
        let wanted = self.autoplay.tick(now, walk.steps());
        let is_animated = Animation::is_wanted(runner) && taken.abs_diff(wanted) == 1;
        let before = if is_animated { Some(walk.position().clone()) } else { None };
        runner.send(Command::Walk(WalkTo::Step(wanted)));
        let Some(walk) = runner.coach.walkthrough() else { return };
        if walk.steps_taken() == taken {
            return;
        }
        let puzzle = runner.game().puzzle();
        let step = if wanted > taken { walk.last_step() } else { walk.upcoming() };
        self.animation = before
            .zip(step)
            .map(|(before, step)| Animation::of_change(puzzle, &before, walk.position(), step.button.cell(), now));
    }
}

/// The screen that shows the solution in another way, once there is a solution.
fn opened_by(action: Action, session: &Session) -> Option<Destination> {
    let walk = session.coach.walkthrough()?;
    match action {
        Action::Copy => {
            let advice = if walk.start().moves() > 0 {
                "It is for the board as it stands. For the board as it began, restart first: `r` in the game."
            } else {
                "Paste it where it is wanted."
            };
            let lead = format!("{}. {advice}", view::heading(walk, session));
            Some(Destination::CopiedAnswer { lead, answer: session.written_answer()? })
        }
        Action::ShowHalving => Some(Destination::Halving(walk.goal().clone())),
        _ => None,
    }
}

impl Screen for Stepper {
    fn name(&self) -> &'static str {
        "A shortest solution"
    }

    fn title(&self, session: &Session) -> String {
        match session.coach.walkthrough() {
            Some(walk) if !walk.is_proven() => "The best known solution, not proven shortest".into(),
            Some(walk) if self.mode == Mode::Answer => format!("{} │ {}", view::heading(walk, session), self.name()),
            _ => self.name().into(),
        }
    }

    fn keys(&self, session: &Session) -> Keys {
        let context = match self.mode {
            Mode::Steps => Context::Stepping,
            Mode::Answer => Context::Answer,
            Mode::List => Context::Following,
        };
        Keys { context, aids: session.guide().aids(), featured: session.guide().aids() }
    }

    fn update(&mut self, action: Action, runner: &mut Runner) -> Next {
        if let Some(destination) = opened_by(action, runner) {
            self.autoplay.update(action, runner.coach.walkthrough().map_or(0, Walkthrough::steps_taken));
            return Next::Open(destination);
        }
        match (action, runner.coach.walkthrough()) {
            // The leaves before the first step are shown, but the player has not asked for them.
            (Action::Confirm, Some(walk)) if walk.steps_taken() > 0 || self.stride == Stride::Decision => {
                runner.send(Command::TakeOver);
                return Next::CloseAll;
            }
            (Action::Close | Action::Confirm, _) => {
                runner.send(Command::CloseSolution);
                return if action == Action::Close { Next::Close } else { Next::CloseAll };
            }
            (Action::Point(_) | Action::Select | Action::Lacking(_), _) => return Next::Stay,
            (Action::ShowReason, _) => self.shows_reason = !self.shows_reason,
            (Action::ShowAnswer, _) if self.mode == Mode::Answer => self.mode = Mode::Steps,
            (Action::ShowAnswer, _) => self.mode = Mode::Answer,
            (Action::Move(direction) | Action::Leap(direction), _) if self.mode == Mode::Answer => {
                let game = runner.game();
                let leap = Action::Leap(direction);
                self.answer_focus = cursor::follow(leap, game.puzzle(), game.genre(), self.answer_focus, None);
                return Next::Stay;
            }
            (Action::Move(direction @ (Direction::Down | Direction::Up)), Some(_)) => {
                let to = if direction == Direction::Down { WalkTo::NextDecision } else { WalkTo::PreviousDecision };
                runner.send(Command::Walk(to));
                self.stride = Stride::Decision;
                self.animation = None;
            }
            _ => self.stride = Stride::Step,
        }
        self.autoplay.update(action, runner.coach.walkthrough().map_or(0, Walkthrough::steps_taken));
        Next::Stay
    }

    fn tick(&mut self, now: Instant, runner: &mut Runner) -> Next {
        if !runner.coach.is_showing_solution() {
            return Next::Close;
        }
        self.seek(now, runner);
        Animation::run(&mut self.animation, now);
        Next::Stay
    }

    fn next_tick(&self) -> Option<Instant> {
        let frame = self.animation.as_ref().and_then(Animation::next_frame);
        frame.into_iter().chain(self.autoplay.next_tick()).min()
    }

    fn draw(&self, session: &Session, canvas: &mut Canvas<'_>, area: Rect) {
        view::draw(self, session, canvas, area);
    }
}
