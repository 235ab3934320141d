//! How a board shows its wiring: as arms painted on the cells, as the wires of knots, or as arrows from one touch.

use super::{Highlight, Question, Scene};
use crate::genre::{Aid, Widget};
use crate::puzzle::{Button, Cell, Direction, Geometry};

/// More arrows than this would hide the board.
const MOST_ARROWS: usize = 9;

/// The neighbours that a touch flips.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Arms(u8);

impl Arms {
    pub fn towards(directions: impl IntoIterator<Item = Direction>) -> Self {
        Self(directions.into_iter().fold(0, |bits, direction| bits | Self::bit(direction)))
    }

    pub fn has(self, direction: Direction) -> bool {
        self.0 & Self::bit(direction) != 0
    }

    /// Up is 1, right 2, down 4 and left 8.
    pub fn bits(self) -> usize {
        self.0.into()
    }

    fn count(self) -> usize {
        self.0.count_ones() as usize
    }

    fn bit(direction: Direction) -> u8 {
        match direction {
            Direction::Up => 1,
            Direction::Right => 2,
            Direction::Down => 4,
            Direction::Left => 8,
        }
    }
}

/// How much a wire stands out, the least first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Emphasis {
    Faded,
    Plain,
    /// It runs into a ringed cell from a button that matters.
    Notable,
    /// It runs from the touch that is shown.
    Touch,
}

/// The undecided links between a cell and the next to the right or below.
pub struct Wire {
    pub ends: [Cell; 2],
    pub direction: Direction,
    /// The link from the first end to the second, and the link back.
    pub forth: Option<Emphasis>,
    pub back: Option<Emphasis>,
}

/// The last two undecided buttons that flip a cell, which must be decided alike or differently.
pub struct Tie {
    pub ends: [Cell; 2],
    pub must_differ: bool,
}

impl Scene<'_> {
    /// Whether the board is drawn with wires, if there is room for them.
    pub fn wants_wires(&self) -> bool {
        // A picture needs its eggs close together.
        let is_picture = self.picture().is_some() && self.position.is_solved();
        self.genre.has(Aid::Wires) && self.is_painted() && !is_picture
    }

    /// Whether every cell can wear its whole rule as arms. Lights are expected to change all their
    /// neighbours, so they are painted only if some do not.
    pub fn is_painted(&self) -> bool {
        *self.is_painted.get_or_init(|| {
            let geometry = self.puzzle.geometry();
            if self.puzzle.layout().size().is_none() || geometry.is_hex() || self.genre.widget == Widget::Colours {
                return false;
            }
            let wiring = self.puzzle.wiring();
            let mut has_news = self.genre.widget == Widget::Eggs;
            for cell in wiring.cells().filter(|&cell| geometry.has(cell) && !self.puzzle.is_stone(cell)) {
                let arms = self.arms(&geometry, cell).count();
                if !wiring.links(cell.button(), cell) || wiring.cells_of(cell.button()).len() != 1 + arms {
                    return false;
                }
                has_news = has_news || arms < Direction::ALL.iter().flat_map(|&way| geometry.beside(cell, way)).count();
            }
            has_news
        })
    }

    pub(super) fn arms(&self, geometry: &Geometry, cell: Cell) -> Arms {
        let is_linked = |next| self.puzzle.wiring().links(cell.button(), next);
        Arms::towards(Direction::ALL.into_iter().filter(|&way| geometry.beside(cell, way).is_some_and(is_linked)))
    }

    /// The links from followers or else the arrows from the touch, where neither arms nor plain nearness say what it reaches.
    pub fn arrows(&self) -> Vec<[Cell; 2]> {
        let geometry = self.puzzle.geometry();
        if !self.links.is_empty() {
            let apart = self.links.iter().filter(|[follower, kept]| follower != kept);
            return apart.take(MOST_ARROWS).copied().collect();
        }
        // A lever's highlight is its net effect, which no arrow runs to.
        let Some(button) = self.reaching.filter(|&button| self.position.levers().role(button).is_none()) else {
            return Vec::new();
        };
        let from = button.cell();
        let cells = self.puzzle.wiring().cells_of(button);
        let is_next_door = |&cell: &Cell| geometry.distance_squared(from, cell) <= 1;
        let is_plain = self.genre.widget != Widget::Eggs && cells.iter().all(is_next_door);
        if is_plain || cells.len() > MOST_ARROWS || matches!(self.question, Question::Reason(_)) || self.is_painted() {
            return Vec::new();
        }
        cells.iter().filter(|&&cell| cell != from).map(|&to| [from, to]).collect()
    }

    /// The wires to the right of `cell` and below it.
    pub fn wires(&self, cell: Cell) -> impl Iterator<Item = Wire> {
        let geometry = self.puzzle.geometry();
        [Direction::Right, Direction::Down].into_iter().filter_map(move |direction| {
            let next = geometry.beside(cell, direction)?;
            let wire =
                Wire { ends: [cell, next], direction, forth: self.link(cell, next), back: self.link(next, cell) };
            (wire.forth.is_some() || wire.back.is_some()).then_some(wire)
        })
    }

    fn link(&self, from: Cell, to: Cell) -> Option<Emphasis> {
        let button = from.button();
        let is_live = self.puzzle.wiring().links(button, to) && !self.position.decided().contains(button);
        if !is_live || self.position.is_solved() || self.is_answer() {
            return None;
        }
        let runs_into_ring = self.on_cell(to).has(Highlight::Ringed);
        Some(match self.question {
            _ if self.reaching == Some(button) => Emphasis::Touch,
            Question::Reason(_) if runs_into_ring && self.on_cell(from).has(Highlight::Lit) => Emphasis::Notable,
            Question::Reason(_) if !runs_into_ring => Emphasis::Faded,
            _ => Emphasis::Plain,
        })
    }

    /// The tie that `cell` makes, if its two buttons are side by side or corner to corner.
    pub fn tie(&self, cell: Cell) -> Option<Tie> {
        let is_wanted = match self.question {
            Question::Touch => self.highest_count >= 2,
            Question::Reason(_) => self.on_cell(cell).has(Highlight::Ringed),
            Question::Answer(_) => false,
        };
        if !is_wanted || !self.shows_ties || self.position.is_solved() {
            return None;
        }
        let pair = self.last_two_sources(cell)?;
        let ends = pair.map(Button::cell);
        if self.puzzle.geometry().distance_squared(ends[0], ends[1]) > 2 {
            return None;
        }
        let unmet = self.position.unmet();
        let must_differ = unmet.contains(cell);
        // After a mistake, another cell may ask the opposite of the same two. Then neither sign is true.
        let asks_opposite =
            |&other: &Cell| unmet.contains(other) != must_differ && self.last_two_sources(other) == Some(pair);
        let is_contradicted = self.puzzle.wiring().cells_of(pair[0]).iter().any(asks_opposite);
        (!is_contradicted).then_some(Tie { ends, must_differ })
    }

    /// The undecided buttons that flip `cell`, if there are just two.
    fn last_two_sources(&self, cell: Cell) -> Option<[Button; 2]> {
        let mut sources = self.position.sources(self.puzzle, cell);
        let pair = [sources.next()?, sources.next()?];
        sources.next().is_none().then_some(pair)
    }
}
