//! Why parts do not make a puzzle.

use super::text::counted;
use super::{Size, Value};

/// Why parts do not make a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the messages say it")]
pub enum PuzzleError {
    #[error("a puzzle needs at least one cell")]
    NoCells,
    #[error("the puzzle is past the limit of 65,536 cells")]
    TooManyCells,
    #[error("the puzzle is past the limit of 65,536 buttons")]
    TooManyButtons,
    #[error("a counter is past the limit of 10^15")]
    CounterTooHigh,
    #[error("cell {cell} is out of range: the cells are numbered 0 to {}", cells - 1)]
    NoSuchCell { cell: usize, cells: usize },
    #[error("a size is written WxH, like 10x10")]
    NotASize,
    #[error("the merlin rule needs a 3x3 board, and this one is {0}")]
    MerlinSize(Size),
    #[error("the machine has {} but {}", counted(*lights, "light"), counted(*counters, "counter"))]
    CounterCount { lights: usize, counters: usize },
    #[error("the layout, the wiring and the goal do not fit one another")]
    Mismatch,
    #[error("egg {0} does not toggle itself")]
    EggIgnoresItself(String),
    #[error("the wiring is past the limit of 268,435,456 links")]
    TooManyLinks,
    #[error("the number of colours is from 2 to 10")]
    ColourCount,
    #[error("there is no colour {colour} among {colours} colours")]
    NoSuchColour { colour: Value, colours: Value },
    #[error("a dial has from 2 to 1,000 positions")]
    PositionCount,
    #[error("a switch turns a dial by at most 1,000,000 positions")]
    AmountTooLarge,
    #[error("the dials can all be the same only if they all have the same positions")]
    UnlikeDials,
    #[error("only lights and numbered eggs can have more than two colours")]
    ColouredEggs,
    #[error("a machine has two colours, and its diagram is its goal")]
    ColouredMachine,
    #[error("a rule is cross, torus, diagonal, knight, row-column, merlin, king, hex, or a stencil like 010/111/010")]
    NotARule,
    #[error("a stencil is rows of 0 and 1 like 010/111/010, with odd sides up to 7 and at least one 1")]
    NotAStencil,
    #[error("the hex rule, and no other, is for rows that each differ in length from the next by one")]
    HexRows,
    #[error("{0} is too narrow for a hexagon, whose width must be more than half its height")]
    HexagonSize(Size),
    #[error("{0} is a hole, so it can have no links")]
    LinkedHole(String),
    #[error("stones are for a hunt: a grid of eggs that are to turn white")]
    StonesOutsideHunt,
    #[error("every cell is a stone, so there is nothing to touch")]
    OnlyStones,
    #[error("{0} is a stone, so it can have no rule")]
    RuledStone(String),
}
