//! Dials as text.

use super::names::{DialNames, usual_name};
use crate::puzzle::{Button, Dial, Dials, Ends, Goal, Link, Positions, Puzzle, Travel, Value};

/// The goal has a line even if it is the usual one, so that a `goal:` line below is plainly the next puzzle's.
pub fn write(puzzle: &Puzzle, dials: &Dials) -> String {
    let problem = puzzle.first_part();
    let all = dials.dials();
    let mut text = format!("dials: {}\n", starts(all, &problem.starts()));
    text += &format!("positions: {}\n", one_or_each(all.iter().map(|dial| positions(&dial.positions)).collect()));
    text += &format!("goal: {}\n", goal(puzzle, dials));
    if dials.travel() == Travel::BothWays {
        text += "reverse: yes\n";
    }
    if problem.ends() == Ends::Stop {
        text += "wrap: no\n";
    }
    let names = DialNames::new(all.iter().map(|dial| &dial.name));
    for button in dials.switches() {
        text += &switch(puzzle, dials, &names, button);
    }
    text
}

fn starts(dials: &[Dial], values: &[Value]) -> String {
    let has_usual_names = dials.iter().enumerate().all(|(place, dial)| dial.name == usual_name(place));
    let start = |(dial, &value): (&Dial, &Value)| {
        let position = dial.positions.name(value);
        if has_usual_names { position } else { format!("{}={position}", dial.name) }
    };
    dials.iter().zip(values).map(start).collect::<Vec<_>>().join(" ")
}

fn one_or_each(mut words: Vec<String>) -> String {
    if words.iter().all(|word| *word == words[0]) {
        words.truncate(1);
    }
    words.join(" ")
}

fn positions(positions: &Positions) -> String {
    match positions {
        Positions::Numbered { first: 0, count } => count.to_string(),
        Positions::Numbered { first, count } => format!("{first}..{}", positions.name(count - 1)),
        Positions::Named(names) => names.join("/"),
    }
}

fn goal(puzzle: &Puzzle, dials: &Dials) -> String {
    if *puzzle.goal() == Goal::Same {
        return "same".into();
    }
    let target = |cell| puzzle.first_part().target(cell).map_or("*".into(), |at| dials.dial(cell).positions.name(at));
    one_or_each(puzzle.wiring().cells().map(target).collect())
}

fn switch(puzzle: &Puzzle, dials: &Dials, names: &DialNames, button: Button) -> String {
    let name = dials.switch_name(button);
    let own_dial = names.get(name);
    let mut links: Vec<Link> = puzzle.wiring().links_of(button).collect();
    match own_dial {
        Some(cell) if puzzle.wiring().links(button, cell) => links.retain(|&link| link != Link { cell, amount: 1 }),
        Some(cell) => links.insert(0, Link { cell, amount: 0 }),
        // A name with nothing after it could be a title.
        None if links.is_empty() => links.extend(puzzle.wiring().cells().take(1).map(|cell| Link { cell, amount: 0 })),
        None => {}
    }
    let mut line = format!("{name}:");
    for Link { cell, amount } in links {
        line += &format!(" {}{amount:+}", dials.dial(cell).name);
    }
    line + "\n"
}
