//! The names and phrases that reasons are built from.

use std::fmt::Display;

use super::{Advice, Premises, Target};
use crate::genre::{Genre, Shades, Words};
use crate::puzzle::text::counted;
use crate::puzzle::{Button, Cell, Goal, Id, Layout, Puzzle};

/// The most names that are listed where a figure can show them instead.
pub(super) const MOST_NAMES: usize = 3;

/// How a reason reaches its reader.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Medium {
    /// Beside a board that shows its figure.
    Drawn,
    /// As words alone.
    Written,
}

pub(super) struct Wording {
    /// With `wrong` and `right` as they are for this goal.
    pub words: Words,
    pub shades: Shades,
    pub medium: Medium,
    /// Whether eggs wear their rules as arms and must end alike, so that clues have shapes with names.
    pub is_painted: bool,
    layout: Layout,
    is_proven: bool,
    /// The presses of the solution that is followed, counted from the start.
    length: u64,
    /// A sentence that says which colour is aimed for, where the goal leaves that open.
    aim: String,
}

impl Wording {
    pub fn new(premises: &Premises<'_>, target: Target<'_>, medium: Medium) -> Self {
        let puzzle = premises.puzzle;
        let mut words = Genre::of(puzzle, premises.part).words_in(premises.shades);
        let end_colour = puzzle.first_part().common_value_after(target.presses);
        let has_two_colours = puzzle.is_binary();
        let is_picture = puzzle.goal().is_picture();
        if is_picture {
            words = Words { wrong: "wrong", right: "right", ..words };
        } else if has_two_colours && end_colour == 1 && *puzzle.goal() != Goal::OFF {
            words = Words { wrong: words.right, right: words.wrong, ..words };
        }
        let aim = match puzzle.goal() {
            Goal::Same if has_two_colours => format!("Aim for all {}. ", words.right),
            Goal::Same => format!("Aim for all {end_colour}. "),
            Goal::All(_) | Goal::Each(_) => String::new(),
        };
        let is_painted = !is_picture && is_painted(puzzle);
        Self {
            words,
            shades: premises.shades,
            medium,
            is_painted,
            layout: puzzle.layout().clone(),
            is_proven: target.is_proven,
            length: target.presses.total(),
            aim,
        }
    }

    pub fn is_machine(&self) -> bool {
        self.layout.is_machine()
    }

    /// Whether two cells of a grid lie corner to corner.
    pub fn are_diagonal(&self, one: Cell, other: Cell) -> bool {
        self.layout.size().is_some_and(|size| size.distance_squared(one, other) == 2)
    }

    /// `C4`, or `button 3`.
    pub fn button(&self, button: Button) -> String {
        self.several(&[button], self.words.button, "")
    }

    /// `C4`, or `counter 3`.
    pub fn cell(&self, cell: Cell) -> String {
        self.cells(&[cell])
    }

    /// `A0 and B0`, `counters 0 and 4`, or `the 12 ringed eggs`.
    pub fn cells(&self, cells: &[Cell]) -> String {
        self.several(cells, self.words.cell, "ringed")
    }

    /// Like [`cells`](Self::cells). `drawn` says how the figure shows them.
    pub fn buttons(&self, buttons: &[Button], drawn: &str) -> String {
        self.several(buttons, self.words.button, drawn)
    }

    fn several<I: Id>(&self, ids: &[I], noun: &str, drawn: &str) -> String {
        if ids.len() > MOST_NAMES && self.medium == Medium::Drawn {
            return format!("the {} {drawn} {noun}s", ids.len());
        }
        let names = listed(ids.iter().map(|&id| self.layout.name(id)).collect());
        // Bare numbers need a noun to be read as names.
        match (self.layout.size(), ids.len()) {
            (Some(_), _) => names,
            (None, 1) => format!("{noun} {names}"),
            (None, _) => format!("{noun}s {names}"),
        }
    }

    /// What a button is until it is settled.
    pub fn undecided(&self) -> String {
        format!("{} {}", if self.is_machine() { "unfinished" } else { "undecided" }, self.words.button)
    }

    pub fn colour(&self, is_wrong: bool) -> &'static str {
        if is_wrong { self.words.wrong } else { self.words.right }
    }

    /// `1 touch`, or `4 presses`.
    pub fn touches<N: Display + PartialEq + From<u8>>(&self, count: N) -> String {
        counted(count, self.words.touch)
    }

    /// What the solution that is followed can be called.
    pub fn best_way(&self) -> &'static str {
        best_way(self.is_proven)
    }

    /// The length of the whole solution, which is what counts where taking back is free.
    pub fn whole_length(&self) -> String {
        let solution = if self.is_proven { "a shortest solution" } else { "the best known solution" };
        format!("{solution} takes {} in all", self.touches(self.length))
    }

    /// The move, like `touch C4` or `press button 3, 4 times`.
    pub fn order(&self, button: Button, advice: Advice) -> String {
        let name = self.button(button);
        match advice {
            Advice::Press(1) => format!("{} {name}", self.words.touch),
            Advice::Press(2) => format!("{} {name} twice", self.words.touch),
            Advice::Press(count) => format!("{} {name}, {count} times", self.words.touch),
            Advice::TakeBack(count) => format!("take back {} of {name}", self.touches(count)),
            Advice::Leave if self.is_machine() => format!("let {name} rest"),
            Advice::Leave => format!("leave {name}"),
        }
    }

    /// An argument that starts with the aim, where that needs saying.
    pub fn aimed(&self, argument: &str) -> String {
        format!("{}{}", self.aim, capitalised(argument))
    }

    /// An argument followed by its move.
    pub fn concluded(&self, argument: &str, button: Button, advice: Advice) -> String {
        format!("{} So {}.", self.aimed(argument), self.order(button, advice))
    }
}

/// Whether every egg of a grid flips only itself and its four neighbours.
fn is_painted(puzzle: &Puzzle) -> bool {
    let &Layout::Eggs(size) = puzzle.layout() else { return false };
    size.cells().all(|egg| puzzle.wiring().cells_of(egg.button()).iter().all(|&to| size.distance_squared(egg, to) <= 1))
}

pub(super) fn best_way(is_proven: bool) -> &'static str {
    if is_proven { "a shortest way" } else { "the best known way" }
}

/// `A0`, `A0 and B0`, or `A0, B0 and C0`.
pub(super) fn listed(names: Vec<String>) -> String {
    match names.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
        _ => names.concat(),
    }
}

pub(super) fn capitalised(text: &str) -> String {
    let mut text = text.to_owned();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}
