//! What an edit takes away besides what it is for, so that nothing goes unsaid.

use crate::puzzle::text::counted;
use crate::puzzle::{Button, Mode, Puzzle};

const REPEAT: &str = "repeated link";

/// A sentence on what `old` has and `new` lacks, if there is anything.
pub(super) fn between(old: &Puzzle, new: &Puzzle, rewiring: Rewiring) -> Option<String> {
    let fewer = |count: fn(&Puzzle) -> usize| count(old).saturating_sub(count(new));
    let links = match rewiring {
        Rewiring::None => 0,
        Rewiring::Partly => fewer(own_links),
        Rewiring::Wholly => own_links(old),
    };
    let counts = [
        (lost_paint(old, new, |puzzle| puzzle.first_part().starts()), "painted cell"),
        (lost_paint(old, new, picture), "painted goal cell"),
        (fewer(|puzzle| nonzero(puzzle.counters().unwrap_or_default())), "counter"),
        (links, "hand-made link"),
        (fewer(repeats), REPEAT),
    ];
    let mut lost: Vec<String> =
        counts.into_iter().filter(|&(count, _)| count > 0).map(|(count, noun)| counted(count, noun)).collect();
    if old.has_stones() && !new.layout().has_eggs() {
        lost.push("the stones".into());
    } else if old.mode() != Mode::Plain && new.mode() == Mode::Plain {
        lost.push("the way to play it".into());
    }
    if lost.is_empty() {
        return None;
    }
    Some(dropped(&lost.join(", ")))
}

/// The same, only for the amounts of links, which fewer colours can take away.
pub(super) fn of_repeats(old: &Puzzle, new: &Puzzle) -> Option<String> {
    let lost = repeats(old).saturating_sub(repeats(new));
    if lost == 0 {
        return None;
    }
    Some(dropped(&counted(lost, REPEAT)))
}

fn dropped(things: &str) -> String {
    format!("Dropped: {things}. `u` undoes it.")
}

/// How much more the links add than 1 each.
fn repeats(puzzle: &Puzzle) -> usize {
    let wiring = puzzle.wiring();
    if wiring.is_plain() || !puzzle.layout().is_board() {
        return 0;
    }
    wiring.buttons().map(|button| wiring.list_of(button).count()).sum::<usize>() - wiring.link_count()
}

/// How much of the wiring an edit makes anew.
#[derive(Clone, Copy)]
pub(super) enum Rewiring {
    None,
    Partly,
    Wholly,
}

fn picture(puzzle: &Puzzle) -> Vec<u64> {
    if puzzle.goal().is_picture() { puzzle.first_part().targets() } else { Vec::new() }
}

/// The painted cells of a layer that are gone, or whose colour is.
fn lost_paint(old: &Puzzle, new: &Puzzle, layer: fn(&Puzzle) -> Vec<u64>) -> usize {
    let before = layer(old);
    if new.colours().count() < old.colours().count() {
        return before.iter().filter(|&&colour| colour >= new.first_part().widest()).count();
    }
    nonzero(&before).saturating_sub(nonzero(&layer(new)))
}

fn nonzero<T: Default + PartialEq>(values: &[T]) -> usize {
    values.iter().filter(|&value| *value != T::default()).count()
}

/// The links added to the rule or taken from it. With no rule, all but those of a cell to itself.
fn own_links(puzzle: &Puzzle) -> usize {
    let wiring = puzzle.wiring();
    let ruled = puzzle.chosen_pattern().zip(puzzle.shape());
    let own = |button: Button| {
        let given = match &ruled {
            Some((rule, shape)) => rule.changes(shape, button.cell()),
            None if puzzle.layout().is_machine() || wiring.cells_of(button).is_empty() => Vec::new(),
            None => vec![button.cell()],
        };
        if given == wiring.cells_of(button) {
            return 0;
        }
        let shared = given.iter().filter(|&&cell| wiring.links(button, cell)).count();
        given.len() + wiring.cells_of(button).len() - 2 * shared
    };
    wiring.buttons().map(own).sum()
}
