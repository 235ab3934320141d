//! The elimination as a picture: a row for each cell and a column for each button, with the board beside it.

use std::time::{Duration, Instant};

use ratatui::layout::Rect;

use super::autoplay::Autoplay;
use super::{Next, Screen};
use crate::game::Game;
use crate::genre::Words;
use crate::puzzle::text::counted;
use crate::puzzle::{Button, Goal, Id};
use crate::session::{Job, Session};
use crate::solver::textbook::{Reduction, Step};
use crate::tui::action::Action;
use crate::tui::canvas::{Canvas, within};
use crate::tui::keymap::{Context, Keys};
use crate::tui::scene::{Highlight, Scene};
use crate::tui::widgets::{self, Panel, Tone, equations};

const PLAYING_TIME: Duration = Duration::from_secs(20);
/// A long jump is made in pieces of this length, so that keys are still heard.
const SLICE: Duration = Duration::from_millis(10);
/// A narrower window has no room for the board.
const WITH_BOARD: usize = 70;
/// The rows that the words under the board have.
const TEXT_ROWS: usize = 10;

pub struct EliminationView {
    /// Writing out the equations of a large board takes a moment.
    job: Option<Job<Option<Reduction>>>,
    reduction: Option<Reduction>,
    autoplay: Autoplay,
    /// When the last slice ran, if that fell short of the destination.
    unfinished: Option<Instant>,
}

impl EliminationView {
    /// Why there is no elimination of `game` to watch, if there is none.
    pub fn refusal(game: &Game) -> Option<&'static str> {
        (!game.position().is_binary()).then_some("The picture of the elimination is for two colours only.")
    }

    pub fn new(session: &Session) -> Self {
        let puzzle = session.game().puzzle().clone();
        let unmet = session.game().position().unmet().clone();
        let job = session.jobs().start(move |_| Reduction::new(&puzzle.wiring_for_solving(), &unmet));
        Self { job: Some(job), reduction: None, autoplay: Autoplay::lasting(PLAYING_TIME), unfinished: None }
    }
}

impl Screen for EliminationView {
    fn name(&self) -> &'static str {
        "Gaussian elimination, where 1 + 1 = 0"
    }

    fn keys(&self, _: &Session) -> Keys {
        Context::Eliminating.into()
    }

    fn update(&mut self, action: Action, _: &mut Session) -> Next {
        self.autoplay.update(action, self.reduction.as_ref().map_or(0, |reduction| reduction.steps().len()));
        if action == Action::Close { Next::Close } else { Next::Stay }
    }

    fn tick(&mut self, now: Instant, session: &mut Session) -> Next {
        match Job::result(&mut self.job) {
            Some(None) => {
                session.tell("This matrix is too large to picture: the limit is 16,384 cells.");
                return Next::Close;
            }
            Some(reduction) => self.reduction = reduction,
            None => {}
        }
        // One slice for each moment, however often the screen is asked.
        let Some(reduction) = self.reduction.as_mut().filter(|_| self.unfinished != Some(now)) else {
            return Next::Stay;
        };
        let destination = self.autoplay.tick(now, reduction.button_count());
        let start = Instant::now();
        while reduction.steps().len() != destination && start.elapsed() < SLICE {
            if reduction.steps().len() < destination { reduction.forward() } else { reduction.back() }
        }
        self.unfinished = (reduction.steps().len() != destination).then_some(now);
        if !session.game().position().is_solved() && matches!(reduction.conclusion(), Some(Ok(_))) {
            session.count_solution();
        }
        Next::Stay
    }

    fn next_tick(&self) -> Option<Instant> {
        self.unfinished.or(self.autoplay.next_tick())
    }

    fn draw(&self, session: &Session, canvas: &mut Canvas<'_>, area: Rect) {
        let Some(reduction) = &self.reduction else { return };
        let game = session.game();
        let layout = game.puzzle().layout();
        let column = Button::new(reduction.steps().len().saturating_sub(1));
        let mut scene = Scene::new(game.puzzle(), game.position(), column);
        let mut panel = Panel::default();
        panel.fact(Tone::Advice, format!("Column {}/{}", reduction.steps().len(), reduction.button_count()));
        panel.fact(Tone::Strong, format!("Rank: {}", reduction.rank()));
        let free = format!("Free {}s:", scene.genre.words.button);
        panel.list(Tone::Strong, &free, reduction.free().map(|button| layout.name(button)));
        if reduction.is_done() {
            describe_end(reduction, &mut scene, &mut panel);
        } else {
            describe_step(reduction, &mut scene, &mut panel);
        }

        let width = usize::from(area.width);
        let height = usize::from(area.height);
        if width < WITH_BOARD {
            let room = widgets::beside_panel(canvas, area, &panel, |_, room| room);
            return equations::draw(canvas, room, reduction, layout);
        }
        let side = (width * 2 / 5).max(34);
        let board_rows = height.saturating_sub(TEXT_ROWS);
        equations::draw(canvas, within(area, 0, 0, width - side - 1, height), reduction, layout);
        widgets::puzzle(canvas, within(area, width - side, 0, side, board_rows), &scene);
        panel.draw(canvas, within(area, width - side + 1, board_rows, side - 1, TEXT_ROWS), 0..TEXT_ROWS);
    }
}

fn describe_step(reduction: &Reduction, scene: &mut Scene<'_>, panel: &mut Panel) {
    let layout = scene.puzzle.layout();
    let Words { cell, button, wrong, .. } = scene.genre.words;
    let wrong = if *scene.puzzle.goal() == Goal::OFF { wrong } else { "wrong" };
    let name = layout.name(scene.focus);
    let sentence = match reduction.steps().last() {
        None => format!(
            "Each row is one {cell}: it shows which {button}s flip it and, on the right, whether it is {wrong}. \
             Adding one row to another keeps both true."
        ),
        Some(Step::Free) => {
            scene.highlight_buttons(Highlight::Ringed, [scene.focus]);
            format!("No row that is left has {name}, so {name} is free.")
        }
        Some(Step::Pivot { cleared, .. }) => {
            let pivot = reduction.rows()[reduction.rank() - 1].cell;
            scene.highlight_cells(Highlight::Ringed, [pivot]);
            scene.highlight_cells(Highlight::Lit, cleared.iter());
            let others = counted(cleared.count(), "starred row");
            format!(
                "The ringed row, {}, is the pivot for {name}. Adding it to {others} clears the column.",
                layout.name(pivot)
            )
        }
    };
    panel.group().say(Tone::Plain, sentence);
}

fn describe_end(reduction: &Reduction, scene: &mut Scene<'_>, panel: &mut Panel) {
    let layout = scene.puzzle.layout();
    let Words { button, touch, .. } = scene.genre.words;
    match reduction.conclusion() {
        None => {}
        Some(Ok(buttons)) => {
            scene.highlight_buttons(Highlight::Lit, buttons.iter());
            let label = format!("Solution, {}:", counted(buttons.count(), touch));
            panel.group().list(Tone::Good, &label, buttons.iter().map(|button| layout.name(button)));
            if reduction.free().next().is_some() {
                let remark = format!("Each free {button} doubles the solutions; s finds the shortest.");
                panel.optional().say(Tone::Faint, remark);
            }
        }
        Some(Err(row)) => {
            let cell = reduction.rows()[row].cell;
            scene.highlight_cells(Highlight::Wrong, [cell]);
            // With any one colour for a goal, this rules out only the commonest.
            if *scene.puzzle.goal() != Goal::Same {
                panel.group().say(Tone::Bad, "No solution");
            }
            let name = layout.name(cell);
            panel.say(Tone::Plain, format!("Row {name} has no {button} left, yet says 0 = 1: a contradiction."));
        }
    }
}
