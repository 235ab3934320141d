//! How a step and the whole answer look.

use ratatui::layout::Rect;

use super::{Mode, Stepper, Stride, list_view};
use crate::game::Walkthrough;
use crate::genre::{Aid, Words};
use crate::puzzle::Button;
use crate::puzzle::text::counted;
use crate::reason::{Advice, Hint};
use crate::session::Session;
use crate::tui::canvas::Canvas;
use crate::tui::parts::status;
use crate::tui::scene::{Decisions, Highlight, Scene};
use crate::tui::widgets::{self, Panel, Tone};

pub fn draw(stepper: &Stepper, session: &Session, canvas: &mut Canvas<'_>, area: Rect) {
    match session.coach.walkthrough() {
        Some(walk) if stepper.mode == Mode::Answer => draw_answer(stepper, walk, session, canvas, area),
        Some(walk) if stepper.mode == Mode::List => list_view::draw(walk, session, canvas, area),
        Some(walk) => draw_step(stepper, walk, session, canvas, area),
        None => {
            let game = session.game();
            let scene = Scene::new(game.puzzle(), game.position(), session.cursor());
            let mut panel = Panel::default();
            panel.lead().say(Tone::Faint, "Thinking…");
            status::score(panel.group(), &scene, game.position(), session.advisor());
            widgets::playfield(canvas, area, &scene, panel);
        }
    }
}

fn draw_step(stepper: &Stepper, walk: &Walkthrough, session: &Session, canvas: &mut Canvas<'_>, area: Rect) {
    let position = walk.position();
    let focus = walk.upcoming().or(walk.last_step()).map_or(session.cursor(), |hint| hint.button);
    let mut scene = Scene::new(session.game().puzzle(), position, focus);
    scene.animate(stepper.animation.as_ref());
    let is_reasoning = stepper.shows_reason || stepper.stride == Stride::Decision;
    if scene.genre.widget.is_board() && (!is_reasoning || position.is_solved()) {
        scene.decisions = Decisions::Hidden;
    }

    let mut panel = Panel::default();
    let touch = scene.genre.words.touch;
    let lead =
        if position.is_solved() { "`c` copies the answer.".into() } else { format!("→ makes the next {touch}.") };
    panel.optional_lead().say(Tone::Advice, lead);
    panel.lead().say(Tone::Strong, format!("Step {}/{}", walk.steps_taken(), walk.steps()));
    panel.progress(walk.steps_taken(), walk.steps());
    match walk.upcoming() {
        _ if position.is_solved() => {
            panel.lead().say(Tone::Good, "Solved").say(Tone::Plain, "Enter keeps this position.");
        }
        Some(hint) => describe_step(stepper, hint, &mut scene, &mut panel),
        None => _ = panel.lead().say(Tone::Faint, "Thinking…"),
    }
    status::score(panel.group(), &scene, position, session.advisor());
    offer_halving(&mut panel, session);
    status::goal(&mut panel, &scene, canvas.theme);
    status::legend(panel.optional(), &scene, canvas.theme);
    widgets::playfield(canvas, area, &scene, panel);
}

fn describe_step(stepper: &Stepper, hint: &Hint, scene: &mut Scene<'_>, panel: &mut Panel) {
    let order = hint.advice.full_order(scene.genre, &scene.puzzle.layout().name(hint.button));
    panel.lead().say(Tone::Strong, format!("Next: {order}"));
    status::reach(panel, scene, hint.button);
    scene.highlight_buttons(Highlight::Cursor, [hint.button]);
    scene.show_reach(hint.button);
    scene.cell_in_view = scene.puzzle.wiring().cells_of(hint.button).first().copied();
    if stepper.shows_reason
        && let Some(stage) = hint.stages.last()
    {
        scene.show_reason(&stage.figure, Some(hint.button));
        scene.cell_in_view = stage.figure.ringed.first().copied().or(scene.cell_in_view);
        panel.lead().say(Tone::Plain, hint.reason());
    }
}

/// The answer is for the position before the first step, however many steps have been taken.
fn draw_answer(stepper: &Stepper, walk: &Walkthrough, session: &Session, canvas: &mut Canvas<'_>, area: Rect) {
    let game = session.game();
    let mut scene = Scene::new(game.puzzle(), walk.start(), stepper.answer_focus);
    scene.show_answer(walk.goal());
    let layout = game.puzzle().layout();
    let mut touches = Vec::new();
    let mut take_backs = Vec::new();
    for button in status::in_reading_order(game.puzzle()) {
        match scene.answer(button) {
            Some(Advice::Press(count)) => touches.push((button, count)),
            Some(Advice::TakeBack(count)) => take_backs.push((button, count)),
            Some(Advice::Leave) | None => {}
        }
    }
    let name = |&(button, count): &(Button, u64)| {
        if game.position().is_binary() { layout.name(button) } else { format!("{}×{count}", layout.name(button)) }
    };

    let mut panel = Panel::default();
    let Words { touch, button, .. } = scene.genre.words;
    let marked = if scene.genre.widget.is_board() && game.position().is_binary() { "starred" } else { "listed" };
    panel.optional_lead().say(Tone::Advice, format!("In any order, {touch} the {marked} {button}s."));
    panel.lead().fact(Tone::Strong, length(walk, session));
    if let Some(start) = start(walk, session) {
        panel.fact(Tone::Strong, start);
    }
    if !game.position().is_binary() {
        panel.say(Tone::Faint, "×2 means twice.");
    }
    panel.group().names(Tone::Plain, touches.iter().map(name));
    if !take_backs.is_empty() {
        panel.group().list(Tone::Plain, "Take back:", take_backs.iter().map(name));
    }
    offer_halving(&mut panel, session);
    status::score(panel.foot(), &scene, walk.start(), session.advisor());
    widgets::playfield(canvas, area, &scene, panel);
}

/// Like `Answer: 8 touches from here`.
pub fn heading(walk: &Walkthrough, session: &Session) -> String {
    match start(walk, session) {
        Some(start) => format!("{} {start}", length(walk, session)),
        None => length(walk, session),
    }
}

fn length(walk: &Walkthrough, session: &Session) -> String {
    let presses = walk.answer().iter().fold(0, |total: u64, run| total.saturating_add(run.times));
    format!("Answer: {}", counted(presses, session.game().genre().words.touch))
}

/// Which position the answer is for, once that needs saying.
fn start(walk: &Walkthrough, session: &Session) -> Option<&'static str> {
    if walk.start().moves() > 0 {
        Some("from here")
    } else if session.game().position().moves() > 0 {
        Some("from the start")
    } else {
        None
    }
}

fn offer_halving(panel: &mut Panel, session: &Session) {
    if session.guide().has(Aid::Halving) {
        panel.optional().say(Tone::Faint, "`v` shows it round by round, by halving.");
    }
}
