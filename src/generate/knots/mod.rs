//! Knots: small painted boards that clues decide egg by egg, found by climbing. One egg is repainted at a time, and the
//! change is kept unless the board then falls further short of its level.

mod tangle;

use super::mask::Mask;
use super::paint::{self, Patch};
use super::{Dice, Level, Made, Maker, Recipe};
use crate::genre::GenreId;
use crate::puzzle::{Button, ButtonSet, Id, Mode, PuzzleError, Size};
use crate::solver::Budget;
use tangle::{Tangle, Trick};

pub(super) static MAKER: Maker = Maker { genre: GenreId::Knots, usual_size, shortest_side: 4, make };

const LONGEST_PATCH_SIDE: usize = 7;
/// A climb starts afresh after so many changes for each egg without getting nearer.
const PATIENCE: usize = 40;
/// At least this share of the eggs have two arms or three.
const SHAPELY_PERCENT: usize = 60;

/// What a level asks of a board.
struct Demands {
    /// The tricks that must suffice, from the simplest. Each is used twice or more, and no order of play can avoid
    /// using the last twice.
    tricks: &'static [Trick],
    /// The share of decisions that are not lone eggs, in any order of play that takes those first.
    insight_percent: usize,
}

impl Demands {
    fn of(level: Level) -> Self {
        use Trick::{Chain, Corner, Twins};
        match level {
            Level::Easy => Self { tricks: &[Twins], insight_percent: 25 },
            Level::Medium => Self { tricks: &[Twins, Corner], insight_percent: 30 },
            Level::Hard | Level::Wild => Self { tricks: &[Twins, Corner, Chain], insight_percent: 30 },
        }
    }

    fn insights(&self, tangle: &Tangle) -> usize {
        (tangle.egg_count() * self.insight_percent).div_ceil(100)
    }

    /// How far one good game falls short of the demands.
    fn shortfall(&self, tangle: &Tangle) -> usize {
        let mut uses = [0usize; 4];
        let stuck = tangle.play(self.tricks, |trick, _| uses[trick as usize] += 1).count();
        let unused: usize = self.tricks.iter().map(|&trick| 2usize.saturating_sub(uses[trick as usize])).sum();
        let shapely = tangle.sketch.shapes().iter().filter(|shape| matches!(shape.count(), 3 | 4)).count();
        let shapeless = (tangle.egg_count() * SHAPELY_PERCENT).div_ceil(100).saturating_sub(shapely);
        stuck + unused + shapeless + self.insights(tangle).saturating_sub(uses.iter().sum())
    }

    /// Whether no order of play gets round the demands.
    fn hold_in_any_order(&self, tangle: &Tangle) -> bool {
        use Trick::{Chain, Corner, Triple, Twins};
        let needs_its_trick = match self.tricks.last() {
            Some(Chain) => tangle.fewest_uses(&[Twins, Corner], &[Triple], 2) == 2,
            Some(Corner) => {
                tangle.fewest_uses(&[Twins], &[Corner], 2) == 2 && tangle.fewest_uses(&[Corner], &[Twins], 1) == 1
            }
            Some(Twins | Triple) | None => true,
        };
        let insights = self.insights(tangle);
        needs_its_trick && tangle.fewest_uses(&[], &[Twins, Corner, Triple], insights) == insights
    }
}

fn usual_size(recipe: &Recipe) -> Size {
    match recipe.level {
        Level::Easy => Size::fixed(4, 4),
        Level::Medium => Size::fixed(5, 5),
        Level::Hard | Level::Wild => Size::fixed(6, 6),
    }
}

fn make(recipe: &Recipe, dice: &mut Dice, budget: Budget<'_>) -> Made {
    let demands = Demands::of(recipe.level);
    paint::patchwork(recipe.size_or_default(), LONGEST_PATCH_SIDE, Mode::Knots, |size| {
        while !budget.is_spent() {
            if let Some(tangle) = climb(size, &demands, dice) {
                return Ok(Some(coloured(&tangle, &demands, dice)?));
            }
        }
        Ok(None)
    })
}

/// A wiring that meets the demands, unless the climb stalls.
fn climb(size: Size, demands: &Demands, dice: &mut Dice) -> Option<Tangle> {
    let mut tangle = Tangle::new(size);
    for egg in 0..size.area() {
        tangle.sketch.paint(egg, dice);
    }
    let mut shortfall = demands.shortfall(&tangle);
    let mut stalled = 0;
    while stalled < PATIENCE * size.area() {
        stalled += 1;
        let egg = dice.below(size.area());
        let old_shape = tangle.sketch.shapes()[egg];
        tangle.sketch.paint(egg, dice);
        if old_shape == tangle.sketch.shapes()[egg] {
            continue;
        }
        let now = demands.shortfall(&tangle);
        if now == 0 && demands.hold_in_any_order(&tangle) {
            return Some(tangle);
        }
        if now > shortfall {
            tangle.sketch.reshape(egg, old_shape);
        } else if now < shortfall {
            shortfall = now;
            stalled = 0;
        }
    }
    None
}

/// Touches half of the eggs. One is among the last to be decided, or the board would be white before the end.
fn coloured(tangle: &Tangle, demands: &Demands, dice: &mut Dice) -> Result<Patch, PuzzleError> {
    let eggs = tangle.egg_count();
    let wiring = tangle.sketch.wiring()?;
    let mut last = tangle.all();
    tangle.play(demands.tricks, |_, open| last = open);
    loop {
        let touches = ButtonSet::of(eggs, dice.draw(wiring.buttons(), eggs / 2));
        let reds = wiring.flipped_by(&touches).count();
        if last.members().any(|egg| touches.contains(Button::new(egg))) && (eggs / 3..=2 * eggs / 3).contains(&reds) {
            return Ok(Patch { wiring, touches });
        }
    }
}
