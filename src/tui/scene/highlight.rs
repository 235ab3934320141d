//! The reasons to highlight something. Each means the same in every genre, and has a sign as well as a colour.

use strum::VariantArray;

use crate::tui::theme::{Look, Theme};

/// In the order of their claim to a cell that has room for only some.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, VariantArray)]
pub enum Highlight {
    Cursor,
    Reach,
    Wrong,
    Lit,
    Ringed,
    Struck,
}

impl Highlight {
    /// What stands on the left and on the right of a name.
    pub fn signs(self) -> [char; 2] {
        match self {
            Self::Cursor => ['[', ']'],
            Self::Reach => [':', ':'],
            Self::Wrong => ['!', ' '],
            Self::Lit => ['*', ' '],
            Self::Ringed => ['(', ')'],
            Self::Struck => ['ø', ' '],
        }
    }

    pub fn meaning(self) -> &'static str {
        match self {
            Self::Cursor => "this touch: the cursor, or the next step (a blue frame)",
            Self::Reach => {
                "what that touch changes (a blue ground; an arrow that leaves by one edge comes in by the other)"
            }
            Self::Wrong => "wrong, or will be",
            Self::Lit => "the ones that matter: the answer, or those that could be the move",
            Self::Ringed => "look here: a clue, a pin, a leftover or a proof (a ring)",
            Self::Struck => "cancels, so it does not matter",
        }
    }

    pub fn look(self, theme: &Theme) -> Look {
        let roles = &theme.roles;
        match self {
            Self::Cursor => roles.cursor,
            Self::Reach => roles.reach,
            Self::Wrong => roles.wrong,
            Self::Lit | Self::Ringed => roles.notable,
            Self::Struck => roles.note,
        }
    }
}

/// The highlights on one cell or button.
#[derive(Clone, Copy, Default)]
pub struct Highlights(u8);

impl Highlights {
    pub fn iter(self) -> impl Iterator<Item = Highlight> + Clone {
        Highlight::VARIANTS.iter().copied().filter(move |&highlight| self.has(highlight))
    }

    pub fn has(self, highlight: Highlight) -> bool {
        self.0 & 1 << highlight as u8 != 0
    }

    pub(super) fn add(&mut self, highlight: Highlight) {
        self.0 |= 1 << highlight as u8;
    }
}
