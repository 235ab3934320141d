//! Sums and products modulo the number of colours, on one byte for each number.

use crate::puzzle::Colours;

/// The number k of colours. Every value that it is given must be below k.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Modulus(u8);

impl Modulus {
    pub fn of(colours: Colours) -> Self {
        Self(colours.count())
    }

    pub fn get(self) -> u8 {
        self.0
    }

    /// With no branch or division, so that a loop over a row becomes vector instructions.
    #[inline]
    pub fn add(self, one: u8, other: u8) -> u8 {
        let sum = one.wrapping_add(other);
        sum.min(sum.wrapping_sub(self.0))
    }

    #[inline]
    pub fn negate(self, value: u8) -> u8 {
        self.add(self.0.wrapping_sub(value), 0)
    }

    #[inline]
    pub fn multiply(self, one: u8, other: u8) -> u8 {
        one * other % self.0
    }

    /// The greatest common divisor of `value` and k. Its multiples are the same as those of `value`.
    pub fn divisor(self, value: u8) -> u8 {
        (1..=self.0).rev().find(|&divisor| self.0.is_multiple_of(divisor) && value.is_multiple_of(divisor)).unwrap_or(1)
    }

    /// The values that can be divided by.
    pub fn units(self) -> impl Iterator<Item = u8> {
        (1..self.0).filter(move |&value| self.divisor(value) == 1)
    }

    pub fn inverse(self, unit: u8) -> u8 {
        (1..self.0).find(|&inverse| self.multiply(unit, inverse) == 1).unwrap_or(1)
    }

    #[inline]
    pub fn add_row(self, row: &mut [u8], other: &[u8]) {
        for (ours, &theirs) in row.iter_mut().zip(other) {
            *ours = self.add(*ours, theirs);
        }
    }

    pub fn add_multiple(self, row: &mut [u8], other: &[u8], times: u8) {
        for _ in 0..times {
            self.add_row(row, other);
        }
    }

    pub fn scaled(self, row: &[u8], times: u8) -> Vec<u8> {
        let mut product = vec![0; row.len()];
        self.add_multiple(&mut product, row, times);
        product
    }

    pub fn dot(self, one: &[u8], other: &[u8]) -> u8 {
        let sum: u32 = one.iter().zip(other).map(|(&one, &other)| u32::from(one * other)).sum();
        (sum % u32::from(self.0)) as u8
    }
}
