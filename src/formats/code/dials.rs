//! The fields of dials in a code, in the order in which `docs/internals/share-codes.md` lists them.

use super::bits::{Reader, Writer};
use crate::formats::dials::usual_name;
use crate::formats::{self, ReadOptions};
use crate::puzzle::{
    Amount, Cell, Dial, Dials, Ends, Goal, Id, Link, MAX_CELLS, Positions, Puzzle, Switch, Travel, Value,
};

pub fn write(bits: &mut Writer, puzzle: &Puzzle, dials: &Dials) {
    let problem = puzzle.first_part();
    let wiring = puzzle.wiring();
    bits.count(wiring.cell_count());
    let mut above = None;
    for (cell, dial) in wiring.cells().zip(dials.dials()) {
        write_name(bits, &dial.name, cell.index());
        write_positions(bits, &dial.positions, above);
        bits.number(problem.start(cell));
        above = Some(&dial.positions);
    }
    write_goal(bits, puzzle.goal());
    bits.fixed((dials.travel() == Travel::BothWays).into(), 1);
    bits.fixed((problem.ends() == Ends::Stop).into(), 1);
    bits.count(dials.switches().len());
    for (place, button) in dials.switches().enumerate() {
        write_name(bits, dials.switch_name(button), place);
        bits.set(wiring.cells_of(button).iter().map(|cell| cell.index() as u64));
        for link in wiring.links_of(button) {
            bits.signed(link.amount);
        }
    }
}

pub fn read(bits: &mut Reader<'_>) -> Option<Puzzle> {
    let count = bits.count(MAX_CELLS).filter(|&count| count > 0)?;
    let mut dials: Vec<Dial> = Vec::new();
    let mut start = Vec::new();
    for place in 0..count {
        let name = read_name(bits, place)?;
        let positions = read_positions(bits, dials.last().map(|dial| &dial.positions))?;
        dials.push(Dial { name, positions });
        start.push(bits.number()?);
    }
    let goal = read_goal(bits, count)?;
    let travel = if bits.fixed(1)? == 1 { Travel::BothWays } else { Travel::Forwards };
    let ends = if bits.fixed(1)? == 1 { Ends::Stop } else { Ends::Wrap };
    let switches = (0..bits.count(MAX_CELLS)?).map(|place| read_switch(bits, place, count)).collect::<Option<_>>()?;
    let puzzle = Puzzle::dials(dials, &start, switches, travel, ends).ok()?.with_goal(goal).ok()?;

    // Only the format knows what may be a name, and a game is saved in it.
    let document = formats::read(&formats::write(&puzzle).ok()?, &ReadOptions::default()).ok()?;
    (document.entries.first()?.puzzle == puzzle).then_some(puzzle)
}

fn write_name(bits: &mut Writer, name: &str, place: usize) {
    bits.text(if name == usual_name(place) { "" } else { name });
}

fn read_name(bits: &mut Reader<'_>, place: usize) -> Option<String> {
    let name = bits.text()?;
    Some(if name.is_empty() { usual_name(place) } else { name })
}

fn write_positions(bits: &mut Writer, positions: &Positions, above: Option<&Positions>) {
    match positions {
        _ if above == Some(positions) => bits.number(0),
        &Positions::Numbered { first, count } => {
            bits.number(1);
            bits.signed(first);
            bits.number(count);
        }
        Positions::Named(names) => {
            bits.number(2);
            bits.text(&names.join("/"));
        }
    }
}

fn read_positions(bits: &mut Reader<'_>, above: Option<&Positions>) -> Option<Positions> {
    match bits.number()? {
        0 => above.cloned(),
        1 => Some(Positions::Numbered { first: bits.signed()?, count: bits.number()? }),
        2 => Some(Positions::Named(bits.text()?.split('/').map(String::from).collect())),
        _ => None,
    }
}

fn write_goal(bits: &mut Writer, goal: &Goal) {
    match goal {
        &Goal::All(value) => {
            bits.number(0);
            bits.number(value);
        }
        Goal::Same => bits.number(1),
        Goal::Each(targets) => {
            bits.number(2);
            for target in targets.iter() {
                bits.number(target.map_or(0, |value| value + 1));
            }
        }
    }
}

fn read_goal(bits: &mut Reader<'_>, dials: usize) -> Option<Goal> {
    match bits.number()? {
        0 => Some(Goal::All(bits.number()?)),
        1 => Some(Goal::Same),
        2 => {
            let targets: Vec<Value> = (0..dials).map(|_| bits.number()).collect::<Option<_>>()?;
            Some(Goal::Each(targets.into_iter().map(|target| target.checked_sub(1)).collect()))
        }
        _ => None,
    }
}

fn read_switch(bits: &mut Reader<'_>, place: usize, dials: usize) -> Option<Switch> {
    let name = read_name(bits, place)?;
    let mut cells = Vec::new();
    bits.set(dials as u64, |cell| cells.push(Cell::new(cell as usize)))?;
    let link = |cell| Some(Link { cell, amount: Amount::try_from(bits.signed()?).ok()? });
    Some(Switch { name, links: cells.into_iter().map(link).collect::<Option<_>>()? })
}
