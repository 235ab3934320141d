//! What is said after a command.

use super::board;
use crate::game::{Move, Par, Position, Stars, Turn, Waves};
use crate::genre::Aid;
use crate::genre::Shades;
use crate::puzzle::text::counted;
use crate::puzzle::{Button, Puzzle};
use crate::reason::{Figure, Refutation};
use crate::session::Session;

/// What has changed, and how the game stands.
pub fn movement(session: &Session, before: &Position, waves: &Waves) -> Vec<String> {
    let game = session.game();
    let layout = game.puzzle().layout();
    let mut lines = Vec::new();
    if let Some(Turn { swept, .. }) = game.turns().last()
        && !swept.is_empty()
        && !waves.is_empty()
    {
        let touched: Vec<Button> = swept
            .iter()
            .filter(|a_move| matches!(a_move, Move::Press(..)))
            .filter_map(|a_move| a_move.button())
            .collect();
        let touches =
            if touched.is_empty() { "no touch".into() } else { format!("touching {}", layout.names(touched)) };
        lines.push(format!("Swept up {}, {touches}.", counted(swept.len(), "forced move")));
    }
    let changed = game.puzzle().wiring().cells().filter(|&cell| before.value(cell) != game.position().value(cell));
    let name = |cell| match layout.dials() {
        Some(_) => format!("{}={}", layout.name(cell), layout.value_name(cell, game.position().value(cell))),
        None => layout.name(cell),
    };
    let changed = changed.map(name).collect::<Vec<_>>().join(" ");
    lines.push(if changed.is_empty() { "Nothing has changed.".into() } else { format!("Changed: {changed}") });
    lines.extend(score(session));
    lines
}

/// The score, and then the one thing that matters now.
pub fn score(session: &Session) -> Vec<String> {
    let game = session.game();
    let position = game.position();
    let mut facts = vec![
        format!("{}: {}", game.genre().label_for(game.puzzle()), position.unmet().count()),
        format!("Moves: {}", position.moves()),
    ];
    facts.push(match session.advisor().par() {
        Par::Pending => "Finding par".into(),
        Par::Known(best) if best.is_proven() => format!("Par: {}", best.presses.total()),
        Par::Known(best) => format!("Best known: {}", best.presses.total()),
        Par::Unsolvable(_) => "No solution".into(),
        Par::Unknown | Par::Refused(_) => "The solver has no answer".into(),
    });
    facts.extend(session.signs().mistakes().map(|mistakes| format!("Mistakes: {mistakes}")));
    if position.has_levers() {
        facts.push(format!(
            "Levers: {}, Undecided: {}",
            position.levers().count(),
            game.lever_board().undecided().count()
        ));
    }
    let matter = if position.is_over() { win(session) } else { trouble(session).unwrap_or_else(|| lesson(session)) };
    [vec![facts.join(", ")], matter].concat()
}

fn win(session: &Session) -> Vec<String> {
    if !session.game().position().is_solved() {
        return vec!["Proven impossible".into()];
    }
    let Some(win) = session.win() else { return vec!["Solved".into()] };
    if session.current.is_brought() {
        return vec![format!("Solved! {}.", session.moves_against_par()), "Type next to go on.".into()];
    }
    let flawless = if win.is_flawless { ", and flawless" } else { "" };
    let mut lines = vec![format!("Solved! {}. {} of 3 stars{flawless}.", session.moves_against_par(), win.stars as u8)];
    if let Some(next) = Stars::ALL.into_iter().find(|&stars| stars > win.stars) {
        lines.push(format!("For {} stars, win {}.", next as u8, session.stakes().demand(next)));
    }
    if let Some(stage) =
        session.guide().stage.filter(|stage| stage.ends_chapter() && !stage.chapter().ending.is_empty())
    {
        lines.push(stage.chapter().ending.clone());
    }
    lines.push("Type next to go on.".into());
    lines
}

fn trouble(session: &Session) -> Option<Vec<String>> {
    let puzzle = session.game().puzzle();
    if let Par::Unsolvable(proof) = session.advisor().par() {
        let refutation = Refutation::of(puzzle, proof, session.shades());
        let cells = refutation.terms().collect::<Vec<_>>().join(" ");
        return Some(vec![format!("Ringed: {cells}"), refutation.reason]);
    }
    if let Some(&button) = session.signs().flagged().first() {
        let mut lines = vec![format!("{} Type undo.", session.signs().blame(button))];
        if let Some(contradiction) = session.coach.contradiction() {
            lines.extend(figure(puzzle, &contradiction.figure));
            lines.push(contradiction.text.clone());
        }
        return Some(lines);
    }
    if let Some((button, why)) = session.guide().slip() {
        return Some(vec![format!("{} {why} Type undo.", session.signs().blame(button))]);
    }
    session.signs().stranded().map(|(_, sentence)| vec![sentence])
}

fn lesson(session: &Session) -> Vec<String> {
    let Some(in_hand) = session.guide().step_in_hand() else { return Vec::new() };
    if session.guide().has(Aid::Levers) || session.guide().stage.is_some_and(|stage| stage.brings(Aid::Table)) {
        return vec!["This lesson is about levers, and needs the screen. Type next to pass over it.".into()];
    }
    let ringed = Figure::ringing(in_hand.step.ring.clone());
    [figure(session.game().puzzle(), &ringed), vec![in_hand.step.say.clone()]].concat()
}

pub fn hint(session: &Session) -> Vec<String> {
    let Some(given) = session.hint() else { return Vec::new() };
    let game = session.game();
    let button = given.hint.button;
    let order = given.hint.advice.full_order(game.genre(), &game.puzzle().layout().name(button));
    let mut lines = figure(game.puzzle(), &given.stage.figure);
    lines.push(given.hint.reason());
    lines.push(format!("Hint: {order}"));
    lines.push(board::reach(game, given.hint.pressed(game.puzzle())));
    lines
}

/// The signs that a screen would draw, to which a reason may refer.
fn figure(puzzle: &Puzzle, figure: &Figure) -> Vec<String> {
    let layout = puzzle.layout();
    let signs = [
        ("Ringed", layout.names(figure.ringed.iter().copied())),
        ("Starred", layout.names(figure.lit.iter().copied())),
        ("Struck out", layout.names(figure.struck.iter().copied())),
        ("Would be left wrong", layout.names(figure.forecast.iter().copied())),
    ];
    signs.into_iter().filter(|(_, names)| !names.is_empty()).map(|(sign, names)| format!("{sign}: {names}")).collect()
}

pub fn help(session: &Session) -> Vec<String> {
    let game = session.game();
    let touch = game.genre().words.touch;
    let name = game.puzzle().layout().name(game.puzzle().geometry().first());
    let cost = if session.current.is_brought() { "" } else { ". It leaves a win one star of three" };
    let back = if game.puzzle().is_reversible() { "press it backwards".into() } else { format!("take a {touch} back") };
    let commands = [
        (None, "look: the whole position, in words".into()),
        (None, format!("look {name}: all about that one")),
        (None, "draw: the position as a grid".into()),
        (None, format!("{touch} {name}: make a move")),
        (Some(Aid::Repeat), format!("{touch} {name}, 5 times: make several")),
        (Some(Aid::TakeBack), format!("take back {name}: {back}")),
        (Some(Aid::Leave), format!("leave {name}: note that it needs nothing more")),
        (Some(Aid::Sweep), "sweep: make every move that is forced".into()),
        (None, "undo, redo, restart".into()),
        (None, format!("hint: the next move{cost}")),
        (None, "next: another puzzle".into()),
        (None, "quit: every move is saved".into()),
    ];
    let commands =
        commands.into_iter().filter(|(aid, _)| aid.is_none_or(|aid| session.guide().has(aid))).map(|(_, line)| line);
    game.genre().rules.iter().take(1).map(|rule| Shades::default().fill(rule)).chain(commands).collect()
}
