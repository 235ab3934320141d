//! What one cell of a board is and means.

use super::{Arms, Highlight, Question, ReasonFor, Scene};
use crate::game::pack::Dye;
use crate::genre::{Touches, Widget};
use crate::puzzle::{Cell, Point};
use crate::reason::Advice;
use crate::tui::animation::{Hatching, Pose};

/// The most signs that a cell wears. The touch is one, whether it is the cursor, its reach or both.
const MOST_SIGNS: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piece {
    pub coat: Coat,
    pub face: Face,
    pub pose: Pose,
    /// Red, lit, dyed, or a numbered light that is wrong: what a theme without colour fills in.
    pub is_filled: bool,
    pub is_stone: bool,
    pub is_faded: bool,
    pub touch: Touch,
    /// The more important first.
    pub signs: [Option<Sign>; MOST_SIGNS],
    /// Its name, where the labels at the board's edge cannot give that.
    pub name: Option<Point>,
}

/// What a cell has to do with the touch on show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Touch {
    Apart,
    /// The touch changes it, or it belongs to the answer.
    Reached,
    Cursor,
    /// It has the cursor, and its own touch changes it.
    CursorInOwnReach,
    /// It has the cursor, and another's touch changes it.
    CursorInReach,
}

impl Touch {
    pub fn has_cursor(self) -> bool {
        matches!(self, Self::Cursor | Self::CursorInOwnReach | Self::CursorInReach)
    }

    pub fn is_reached(self) -> bool {
        matches!(self, Self::Reached | Self::CursorInOwnReach | Self::CursorInReach)
    }
}

/// Whether a painter has a use for arms.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Detail {
    WithArms,
    WithoutArms,
}

/// The colour of a body.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Coat {
    White,
    Red,
    Unlit,
    Lit,
    Dye(u8),
    /// The wave that runs over a board when it is won.
    Glow,
}

/// What is on the body.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Face {
    Blank,
    Arms(Arms),
    /// The arms of an egg that is decided, and so flips nothing more.
    FadedArms(Arms),
    /// The number of one of many colours.
    Number(u8),
    Letter(char),
    Touched,
    Left,
    /// With the letter of its row.
    Lever(char),
    Follower,
    /// So many would follow if it were a lever.
    Gain(u8),
    /// The answer touches it, on a board of two colours.
    Star,
    /// The answer touches it so often.
    Times(u8),
    /// Hatched, with the chick so many quarters of the way out.
    Chick(u8),
}

/// What stands beside the body.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sign {
    Wrong,
    Lit,
    Ringed,
    Struck,
    Touched,
    Left,
    /// The touches that a light of many colours has had.
    Presses(u8),
    /// How many undecided buttons flip it, up to ten.
    Count(u8),
}

impl Coat {
    /// The dye of an instrument that is at its goal.
    pub const GREEN: Self = Self::Dye(4);

    pub fn of(widget: Widget, colour: u64) -> Self {
        match (widget, colour) {
            (Widget::Eggs, 0) => Self::White,
            (Widget::Eggs, _) => Self::Red,
            (Widget::Lights | Widget::Lamps | Widget::Gauges, 0) => Self::Unlit,
            (Widget::Lights | Widget::Lamps | Widget::Gauges, _) => Self::Lit,
            (Widget::Colours | Widget::Dials, _) => Self::Dye(colour as u8),
        }
    }
}

impl Piece {
    pub fn plain(coat: Coat) -> Self {
        Self {
            coat,
            face: Face::Blank,
            pose: Pose::Still,
            is_filled: !matches!(coat, Coat::White | Coat::Unlit),
            is_stone: false,
            is_faded: false,
            touch: Touch::Apart,
            signs: [None; MOST_SIGNS],
            name: None,
        }
    }

    pub fn chick() -> Self {
        Self { face: Face::Chick(4), ..Self::plain(Coat::White) }
    }

    pub fn stone(coat: Coat) -> Self {
        Self { is_stone: true, ..Self::plain(coat) }
    }

    #[must_use]
    pub fn selected(self) -> Self {
        Self { touch: Touch::CursorInOwnReach, ..self }
    }

    pub fn signs(&self) -> impl Iterator<Item = Sign> + use<> {
        self.signs.into_iter().flatten()
    }

    /// Takes as many of the signs as there is room for.
    pub(super) fn wear(&mut self, signs: impl Iterator<Item = Sign>) {
        let room = MOST_SIGNS - usize::from(self.touch != Touch::Apart);
        for (place, sign) in self.signs.iter_mut().zip(signs.take(room)) {
            *place = Some(sign);
        }
    }
}

impl Scene<'_> {
    /// The cell as it is now.
    pub fn piece(&self, cell: Cell, detail: Detail) -> Piece {
        let geometry = self.puzzle.geometry();
        let still = || (self.position.value(cell), Pose::Still);
        let (colour, pose) = self.animation.map_or_else(still, |animation| animation.face(cell));
        let mut piece = Piece {
            pose,
            is_stone: self.puzzle.is_stone(cell),
            is_faded: self.is_faded(cell.button()),
            touch: self.touch(cell),
            name: geometry.is_hex().then(|| geometry.size().point(cell)),
            ..Piece::plain(Coat::of(self.genre.widget, colour))
        };
        if self.is_answer() {
            self.write_answer(&mut piece, cell);
            return piece;
        }
        if let Question::Reason(ReasonFor::Pattern) = self.question {
            if self.on_cell(cell).has(Highlight::Lit) {
                piece.touch = Touch::Reached;
                piece.face = Face::Star;
            }
            return piece;
        }
        let has_arms = detail == Detail::WithArms && !piece.is_stone && self.is_painted();
        let arms = has_arms.then(|| self.arms(&geometry, cell));
        let note = if self.genre.widget == Widget::Colours {
            self.write_colour(&mut piece, cell, colour)
        } else {
            self.write_toggle(&mut piece, cell, arms)
        };
        let ring = self.write_role(&mut piece, cell);
        piece.wear(self.reasons(cell).chain(ring).chain(note).chain(self.count(cell)));
        if self.prize.is_some() {
            self.celebrate(&mut piece, cell);
        }
        piece
    }

    pub fn touch(&self, cell: Cell) -> Touch {
        let highlights = self.on_cell(cell);
        match (highlights.has(Highlight::Cursor), highlights.has(Highlight::Reach)) {
            (false, false) => Touch::Apart,
            (false, true) => Touch::Reached,
            (true, false) => Touch::Cursor,
            (true, true) if self.reaching.map(|button| self.puzzle.forwards(button)) == self.own_button(cell) => {
                Touch::CursorInOwnReach
            }
            (true, true) => Touch::CursorInReach,
        }
    }

    pub(super) fn reasons(&self, cell: Cell) -> impl Iterator<Item = Sign> + use<> {
        let highlights = self.on_cell(cell);
        highlights.iter().filter_map(move |highlight| match highlight {
            Highlight::Cursor | Highlight::Reach => None,
            Highlight::Wrong => Some(Sign::Wrong),
            Highlight::Lit => Some(Sign::Lit),
            Highlight::Ringed => Some(Sign::Ringed),
            // The ring is about the cell and the stroke about its touch. Together they read as "not this one".
            Highlight::Struck => (!highlights.has(Highlight::Ringed)).then_some(Sign::Struck),
        })
    }

    fn write_answer(&self, piece: &mut Piece, cell: Cell) {
        piece.is_filled &= self.genre.widget != Widget::Colours;
        piece.face = match self.answer(cell.button()) {
            None | Some(Advice::Leave | Advice::TakeBack(_)) => return,
            Some(_) if self.position.is_binary() => Face::Star,
            Some(Advice::Press(count)) => Face::Times(count.try_into().unwrap_or(u8::MAX)),
        };
        piece.touch = Touch::Reached;
    }

    /// A light of many colours shows its number. Returns the note beside it.
    fn write_colour(&self, piece: &mut Piece, cell: Cell, colour: u64) -> Option<Sign> {
        let button = cell.button();
        piece.face = Face::Number(colour as u8);
        piece.is_filled = self.position.unmet().contains(cell);
        match self.position.presses()[button] {
            _ if !self.shows_decisions() => None,
            0 => self.position.is_left(button).then_some(Sign::Left),
            made => Some(Sign::Presses(made.try_into().unwrap_or(u8::MAX))),
        }
    }

    /// An egg or a light shows its decision or else its arms. Returns the note beside it, if it shows both.
    fn write_toggle(&self, piece: &mut Piece, cell: Cell, arms: Option<Arms>) -> Option<Sign> {
        let button = cell.button();
        let is_decided = self.shows_decisions() && self.position.decided().contains(button);
        piece.face = arms.map_or(Face::Blank, Face::Arms);
        if !is_decided {
            return None;
        }
        // Among stones, the arms that are left show who can still flip a cell.
        if let Some(arms) = arms
            && self.puzzle.has_stones()
        {
            piece.face = Face::FadedArms(arms);
            return Some(if self.position.is_pressed(button) { Sign::Touched } else { Sign::Left });
        }
        // Where eggs are not decided one by one, a touched egg may well be touched again, so it keeps its arms.
        if arms.is_some() && self.position.is_pressed(button) && self.genre.touches == Touches::Try {
            return Some(Sign::Touched);
        }
        piece.face = if self.position.is_pressed(button) { Face::Touched } else { Face::Left };
        None
    }

    fn count(&self, cell: Cell) -> Option<Sign> {
        if !matches!(self.question, Question::Touch) || self.highest_count == 0 {
            return None;
        }
        let count = self.position.sources(self.puzzle, cell).take(10).count();
        (1..=self.highest_count).contains(&count).then_some(Sign::Count(count as u8))
    }

    /// The glow passes over every cell, and leaves the stage's picture or else a chick in each touched egg.
    fn celebrate(&self, piece: &mut Piece, cell: Cell) {
        let hatching = self.animation.map_or(Hatching::DONE, |animation| animation.hatching(cell));
        let is_eggs = self.genre.widget == Widget::Eggs;
        let point = self.puzzle.geometry().size().point(cell);
        let coat = match (hatching, self.picture().and_then(|picture| picture.dye(point))) {
            (Hatching::NotYet, _) => return,
            (Hatching::Glowing, _) => Coat::Glow,
            (Hatching::Rising(_), Some(Dye(number))) => Coat::Dye(number),
            (Hatching::Rising(_), None) => piece.coat,
        };
        let face = match hatching {
            _ if self.picture().is_some() => Face::Blank,
            Hatching::Rising(quarters) if is_eggs && self.position.is_pressed(cell.button()) => Face::Chick(quarters),
            _ if is_eggs => Face::Blank,
            _ if self.position.is_pressed(cell.button()) && self.position.has_levers() => Face::Touched,
            _ if self.position.has_levers() => Face::Blank,
            _ => piece.face,
        };
        let is_filled = piece.is_filled || coat != piece.coat;
        // A picture is made of eggs alone.
        let is_stone = piece.is_stone && self.picture().is_none();
        *piece = Piece { face, is_filled, is_stone, ..Piece::plain(coat) };
    }
}
