//! Making a board by touching it, so that it has a solution.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use super::{EditError, Layer};
use crate::puzzle::{Button, Id, Mode, Part, Presses, Puzzle, Value};

/// A hunt gets one touch for so many eggs, as the easier levels have.
const EGGS_PER_TOUCH: usize = 16;
const FEWEST_TOUCHES: usize = 2;
const MOST_COUNTER_PRESSES: u64 = 9;
/// Touches can cancel out, and then others are drawn.
const TRIES: usize = 8;

/// Moves a layer one press of `button` further from the other end of the game.
pub fn touch(old: &Puzzle, layer: Layer, button: Button) -> Result<Puzzle, EditError> {
    let wiring = old.wiring();
    if button.index() >= wiring.button_count() || wiring.cells_of(button).is_empty() {
        return Err(EditError::Unsuitable("a touch here changes nothing"));
    }
    let mut presses = Presses::none(wiring.button_count());
    presses[button] = 1;
    touched(old, layer, layer.values(old), &presses)
}

/// Sets a layer to what random touches make of the other end of the game.
pub fn scramble(old: &Puzzle, layer: Layer, seed: u64) -> Result<Puzzle, EditError> {
    let random = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
    let other_end = match layer {
        Layer::Start => old.first_part().targets(),
        Layer::Goal => old.first_part().starts(),
        Layer::Counters => vec![0; old.wiring().cell_count()],
    };
    for _ in 0..TRIES {
        let puzzle = touched(old, layer, other_end.clone(), &random_presses(old, layer, random))?;
        if layer == Layer::Counters || !puzzle.wrong().is_empty() {
            return Ok(puzzle);
        }
    }
    Err(EditError::Unsuitable("the touches that were tried left the board solved"))
}

fn random_presses(puzzle: &Puzzle, layer: Layer, random: &mut Xoshiro256PlusPlus) -> Presses {
    let wiring = puzzle.wiring();
    let mut buttons: Vec<Button> = wiring.buttons().filter(|&button| !wiring.cells_of(button).is_empty()).collect();
    buttons.shuffle(random);
    let count = match puzzle.mode() {
        Mode::Hunt => buttons.len() / EGGS_PER_TOUCH,
        Mode::Plain | Mode::Knots => buttons.len().div_ceil(2),
    };
    let most = match layer {
        Layer::Counters => MOST_COUNTER_PRESSES,
        Layer::Start | Layer::Goal => u64::from(puzzle.colours().count() - 1),
    };
    let mut presses = Presses::none(wiring.button_count());
    for button in buttons.into_iter().take(count.max(FEWEST_TOUCHES)) {
        presses[button] = random.random_range(1..=most);
    }
    presses
}

/// The start goes backwards through the colours, so that the same presses in play bring it back.
fn touched(old: &Puzzle, layer: Layer, mut values: Vec<Value>, presses: &Presses) -> Result<Puzzle, EditError> {
    let problem = old.problem(if layer == Layer::Counters { Part::Counters } else { Part::Toggles });
    let direction = if layer == Layer::Start { -1 } else { 1 };
    for (button, times) in presses.iter() {
        problem.press(&mut values, button, direction * i128::from(times));
    }
    Ok(layer.with_values(old, &values)?)
}
