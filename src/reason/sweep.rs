//! The bookkeeping that needs no solver: the moves that single cells force.

use super::chase::Chase;
use super::{Advice, Premises};
use crate::genre::{Aid, Genre};
use crate::levers::{Cascade, Follower};
use crate::puzzle::{Arithmetic, Button, Cell, Colours, Id, Value};

/// Every move that one cell forces, until none is left or the board is solved. Each wave is set off by those before it.
///
/// On Lights Out it is the chase, which takes the top row as it is and only presses. That can be run again and again,
/// unless the player has left a light further down and so is deciding one by one.
pub fn sweep(premises: &Premises<'_>) -> Vec<Vec<(Button, Advice)>> {
    let puzzle = premises.puzzle;
    let Arithmetic::Colours(colours) = puzzle.problem(premises.part).arithmetic() else { return Vec::new() };
    let unmet = puzzle.unmet(premises.part, premises.made);
    if !Genre::of(puzzle, premises.part).has(Aid::Sweep) || unmet.is_empty() {
        return Vec::new();
    }
    let shown = puzzle.first_part().values_after(premises.made);
    let lacks = |common: Value| -> Vec<Value> {
        let lack =
            |cell: Cell| colours.distance(shown[cell.index()], puzzle.first_part().target(cell).unwrap_or(common));
        puzzle.wiring().cells().map(|cell| if puzzle.is_hole(cell) { 0 } else { lack(cell) }).collect()
    };
    let mut cells = puzzle.wiring().cells().filter(|&cell| !puzzle.is_hole(cell));

    let is_deciding = |chase: &Chase<'_>| {
        let is_left = |button| premises.made[button] == 0 && !chase.is_in_top_row(button);
        colours == Colours::TWO && premises.decided.iter().any(is_left)
    };
    if let Some(chase) = Chase::of(puzzle).filter(|chase| !is_deciding(chase)) {
        let commonest = cells.find(|&cell| !unmet.contains(cell)).map_or(0, |cell| shown[cell.index()]);
        let rows = chase.run(lacks(commonest)).rows.into_iter().filter(|row| !row.is_empty());
        return rows
            .map(|row| row.into_iter().map(|(button, count)| (button, Advice::Press(count))).collect())
            .collect();
    }

    // Where any one colour will do, nothing is forced until a finished cell says which.
    let is_finished = |cell| puzzle.wiring().buttons_of(cell).iter().all(|&button| premises.decided.contains(button));
    let Some(witness) = cells.find(|&cell| puzzle.first_part().target(cell).is_some() || is_finished(cell)) else {
        return Vec::new();
    };
    chain_reaction(premises, colours, lacks(shown[witness.index()]))
}

/// The moves of those who follow with no lever at all, as far as the win.
fn chain_reaction(premises: &Premises<'_>, colours: Colours, mut lacks: Vec<Value>) -> Vec<Vec<(Button, Advice)>> {
    let mut wrong = lacks.iter().filter(|&&lack| lack > 0).count();
    let mut waves = Vec::new();
    for followers in Cascade::new(premises.puzzle, premises.decided).run() {
        let mut wave = Vec::new();
        for Follower { button, keeps } in followers {
            if wrong == 0 {
                break;
            }
            let count = lacks[keeps.index()];
            wave.push((button, if count == 0 { Advice::Leave } else { Advice::Press(count) }));
            for changed in premises.puzzle.wiring().cells_of(button) {
                let lack = &mut lacks[changed.index()];
                wrong -= usize::from(*lack > 0);
                *lack = colours.distance(count, *lack);
                wrong += usize::from(*lack > 0);
            }
        }
        waves.push(wave);
    }
    waves.retain(|wave| !wave.is_empty());
    waves
}
