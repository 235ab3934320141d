//! A button as the puzzle itself writes it, read all at once.
//!
//! A list like `1,3,4)` falls into pairs of bytes, each a digit and what follows it. A `u128` has a lane for eight.

use crate::puzzle::{Cell, Id};

const LANES: usize = 8;
const LANE_BITS: u32 = u16::BITS;
/// A 1 in every lane.
const ONES: u128 = u128::MAX / u16::MAX as u128;
const NINTH_BITS: u128 = ONES << 8;

/// The lights of one button.
pub(super) struct TidyButton {
    /// Only the first `count` have a meaning.
    pub lights: [Cell; LANES],
    pub count: usize,
}

impl TidyButton {
    /// The button that `text` begins with, if that is a space and, in brackets, at most eight single digits which ascend
    /// and are below `limit`. Near the end of a line there is none.
    #[inline(always)]
    pub fn read(text: &[u8], limit: usize) -> Option<Self> {
        let list: &[u8; 2 * LANES] = text.strip_prefix(b" (")?.first_chunk()?;
        // This leaves each digit's value in a low byte, and 0 for each comma.
        let pairs = u128::from_le_bytes(*list) ^ u128::from_le_bytes(*b"0,0,0,0,0,0,0,0,");
        let lights = pairs & (ONES * 0xff);
        let last = first_lane(pairs ^ lights);
        // The subtraction borrows the ninth bit of each lane that is no higher than the one before.
        let borrowed = !((lights | NINTH_BITS) - ((lights + ONES) << LANE_BITS)) & NINTH_BITS;

        // If the lanes ascend to a digit, they are all digits.
        let &[digit @ b'0'..=b'9', b')'] = list.as_chunks().0.get(last)? else { return None };
        if first_lane(borrowed) <= last || usize::from(digit - b'0') >= limit {
            return None;
        }
        let light = |lane: usize| Cell::new(((lights >> (lane as u32 * LANE_BITS)) as u16).into());
        Some(Self { lights: std::array::from_fn(light), count: last + 1 })
    }

    /// How many bytes it takes.
    pub fn length(&self) -> usize {
        2 + 2 * self.count
    }
}

/// The first lane that is not 0, or else [`LANES`].
#[inline(always)]
fn first_lane(lanes: u128) -> usize {
    (lanes.trailing_zeros() / LANE_BITS) as usize
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    fn read_plainly(text: &str, limit: usize) -> Option<Vec<usize>> {
        let (list, _) = text.strip_prefix(" (")?.split_once(')')?;
        let digit = |light: &str| light.parse().ok().filter(|&number| number < limit && light.len() == 1);
        let lights: Vec<usize> = list.split(',').map(digit).collect::<Option<_>>()?;
        (lights.len() <= LANES && lights.is_sorted_by(|one, next| one < next)).then_some(lights)
    }

    proptest! {
        #![proptest_config(seeded(1000))]

        #[test]
        fn lanes_read_what_splitting_reads(
            button in r" \((0,)?(1,)?(2,)?([0-9/: é]{0,2}[,)(])?(3,)?(4,)?(5,)?(6,)?(7,)?[6-9:]\)",
            rest in r"[0-9,() é]{16}",
            limit in 7..13usize,
        ) {
            let text = button + &rest;
            let lights = |button: TidyButton| button.lights[..button.count].iter().map(|light| light.index()).collect();
            prop_assert_eq!(TidyButton::read(text.as_bytes(), limit).map(lights), read_plainly(&text, limit));
        }
    }
}
