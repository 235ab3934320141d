//! A board or a machine in words, and in a drawing of ASCII.

use crate::game::Game;
use crate::genre::{Aid, Widget};
use crate::puzzle::text::counted;
use crate::puzzle::{Button, Cell, Direction, Goal, Point, Positions, Puzzle, Value};
use crate::session::Session;

/// The whole position as sentences, which a screen reader can speak.
pub fn list(game: &Game) -> Vec<String> {
    let puzzle = game.puzzle();
    if !game.genre().widget.is_board() {
        return machine(game);
    }
    let position = game.position();
    let layout = puzzle.layout();
    let mut lines = vec![shape(game)];
    let is_binary = position.is_binary();
    if is_binary {
        let words = game.genre().words;
        lines.push(format!("These are {}, and the rest are {}:", words.wrong, words.right));
    }
    for row in rows(puzzle) {
        let shown = row.iter().copied().filter(|&cell| !is_binary || position.value(cell) == 1);
        let tell = |cell| {
            if is_binary { layout.name(cell) } else { format!("{}={}", layout.name(cell), position.value(cell)) }
        };
        lines.push(shown.map(tell).collect::<Vec<_>>().join(" "));
    }
    let cells = || rows(puzzle).concat().into_iter();
    let named = |label: &str, has: &dyn Fn(Cell) -> bool| {
        let names = layout.names(cells().filter(|&cell| has(cell)));
        if names.is_empty() { names } else { format!("{label}: {names}") }
    };
    if puzzle.goal().is_picture() {
        lines.push(named("Not as in the goal", &|cell| position.unmet().contains(cell)));
    }
    lines.push(named("Stones", &|cell| puzzle.is_stone(cell)));
    lines.push(named("Touched", &|cell| position.is_pressed(cell.button())));
    lines.push(named("Left", &|cell| position.is_left(cell.button()) && !puzzle.is_stone(cell)));
    lines.retain(|line| !line.is_empty());
    lines
}

fn shape(game: &Game) -> String {
    let puzzle = game.puzzle();
    let rows = rows(puzzle);
    let name = |cell: Option<&Cell>| cell.map(|&cell| puzzle.layout().name(cell)).unwrap_or_default();
    let (first, last) = (name(rows.first().and_then(|row| row.first())), name(rows.last().and_then(|row| row.last())));
    format!("{}, from {first} at the top left to {last} at the bottom right.", game.genre().describe(puzzle))
}

/// The cells as the eye meets them, with no holes.
fn rows(puzzle: &Puzzle) -> Vec<Vec<Cell>> {
    let geometry = puzzle.geometry();
    let Some(size) = puzzle.layout().size() else { return vec![puzzle.wiring().cells().collect()] };
    let row = |row| {
        (0..size.width())
            .filter_map(|column| size.cell(Point { column, row }))
            .filter(|&cell| geometry.has(cell))
            .collect()
    };
    (0..size.height()).rev().map(row).filter(|row: &Vec<Cell>| !row.is_empty()).collect()
}

fn machine(game: &Game) -> Vec<String> {
    let puzzle = game.puzzle();
    let cells = puzzle.wiring().cells().map(|cell| state(game, cell));
    let noun = if puzzle.layout().is_machine() { "Button" } else { "Switch" };
    let buttons = puzzle.listed_buttons().into_iter().map(|button| {
        let name = puzzle.layout().name(button);
        format!("{noun} {name}{}. {}", decision(game, button), reach(game, button))
    });
    cells.chain(buttons).collect()
}

/// Like `C4 is red.`
fn state(game: &Game, cell: Cell) -> String {
    let puzzle = game.puzzle();
    let name = puzzle.layout().name(cell);
    let value = game.position().value(cell);
    let words = game.genre().words;
    let on = |is_on| if is_on { "on" } else { "off" };
    let goal = if puzzle.goal().is_picture() { puzzle.first_part().target(cell) } else { None };
    let colour = |value: u64| match game.genre().widget {
        Widget::Colours => value.to_string(),
        _ => if value == 0 { words.right } else { words.wrong }.into(),
    };
    let must_be_lit = puzzle.wrong().contains(cell);
    let is_lit = must_be_lit != game.position().unmet().contains(cell);
    match (game.genre().widget, goal) {
        (Widget::Dials, _) => dial(puzzle, cell, value),
        (Widget::Gauges, _) => {
            let target = puzzle.problem(game.position().part()).target(cell).unwrap_or(0);
            format!("Counter {name} is at {value}, and must reach {target}.")
        }
        (Widget::Lamps, _) => {
            format!("Light {name} is {}, and must be {}.", on(is_lit), on(must_be_lit))
        }
        _ if puzzle.is_stone(cell) => format!("{name} is a {} stone.", colour(value)),
        (_, Some(goal)) => format!("{name} is {}, and must be {}.", colour(value), colour(goal)),
        (_, None) => format!("{name} is {}.", colour(value)),
    }
}

/// Like `Dial A is at 6, and must reach 4. It runs from 1 to 7, and stops there.`
fn dial(puzzle: &Puzzle, cell: Cell, value: Value) -> String {
    let layout = puzzle.layout();
    let goal = match puzzle.goal_name(cell) {
        Some(goal) => format!("must reach {goal}"),
        None if *puzzle.goal() == Goal::Same => "must match the others".into(),
        None => "may end anywhere".into(),
    };
    let size = puzzle.first_part().size(cell);
    let name = |value| layout.value_name(cell, value);
    let positions = match layout.dials().map(|dials| &dials.dial(cell).positions) {
        Some(Positions::Named(names)) => format!("through {}", names.join(" ")),
        _ => format!("from {} to {}", name(0), name(size - 1)),
    };
    let ends = if puzzle.has_stops() { "stops at its ends" } else { "goes round" };
    format!("Dial {} is at {}, and {goal}. It runs {positions}, and {ends}.", layout.name(cell), name(value))
}

/// Like `, pressed 3 times`, or nothing.
fn decision(game: &Game, button: Button) -> String {
    let position = game.position();
    let backwards = game.puzzle().opposite(button).map_or(0, |opposite| position.presses()[opposite]);
    match position.presses()[button] {
        made if backwards > 0 => format!(", pressed {made} forwards and {backwards} backwards"),
        0 if position.is_left(button) => ", left".into(),
        0 => String::new(),
        made => format!(", {}ed {}", game.genre().words.touch, counted(made, "time")),
    }
}

/// Like `Toggles: C4 B5 D3`.
pub fn reach(game: &Game, button: Button) -> String {
    format!("{}: {}", game.genre().reach_label, game.position().reach_names(game.puzzle(), button).join(" "))
}

/// All about one button and, on a board, its cell.
pub fn describe(session: &Session, button: Button) -> Vec<String> {
    let game = session.game();
    let puzzle = game.puzzle();
    let mut lines = vec![format!("Cursor: {}{}", puzzle.layout().name(button), decision(game, button))];
    if !game.genre().widget.is_board() {
        lines.push(reach(game, button));
        return lines;
    }
    lines.push(state(game, button.cell()));
    if !puzzle.is_stone(button.cell()) {
        lines.push(reach(game, button));
    }
    if game.genre().has(Aid::Sources) {
        let sources = puzzle.layout().names(game.position().sources(puzzle, button.cell()));
        lines.push(format!("Flipped by: {}", if sources.is_empty() { "none that is undecided" } else { &sources }));
    }
    lines
}

/// A grid for those who can see one. Where the game depends on arms, each cell has them after it.
pub fn draw(game: &Game) -> Vec<String> {
    let puzzle = game.puzzle();
    let geometry = puzzle.geometry();
    let size = match puzzle.layout().size() {
        Some(size) if !geometry.is_hex() => size,
        _ => return list(game),
    };
    let has_arms = game.genre().needs_arms;
    let mark = |cell: Cell| {
        let colour = match (game.genre().widget, game.position().value(cell)) {
            _ if !geometry.has(cell) => return String::new(),
            (Widget::Colours, value) => value.to_string(),
            (_, 0) => ".".into(),
            _ => "#".into(),
        };
        let is_arm =
            |way: Direction| geometry.beside(cell, way).is_some_and(|next| puzzle.wiring().links(cell.button(), next));
        let arms = [(Direction::Left, '<'), (Direction::Up, '^'), (Direction::Down, 'v'), (Direction::Right, '>')];
        let arms: String = arms.into_iter().filter(|&(way, _)| has_arms && is_arm(way)).map(|(_, arm)| arm).collect();
        if puzzle.is_stone(cell) { format!("[{colour}]") } else { colour + &arms }
    };
    let width = if has_arms { 6 } else { 3 };
    let line = |label: String, marks: Vec<String>| {
        let marks: String = marks.iter().map(|mark| format!("{mark:width$}")).collect();
        format!("{label:>3} {marks}").trim_end().to_owned()
    };
    let row = |row| {
        line(
            format!("{row}"),
            (0..size.width()).filter_map(|column| size.cell(Point { column, row })).map(mark).collect(),
        )
    };
    let letters = (0..size.width()).map(|column| Point { column, row: 0 }.to_string().trim_end_matches('0').to_owned());
    (0..size.height()).rev().map(row).chain([line(String::new(), letters.collect())]).collect()
}
