//! Numbers, sets and text as a stream of bits, high bit first.

use bitvec::prelude::{BitSlice, BitVec, Msb0};
use bitvec::view::BitView;

#[derive(Default)]
pub struct Writer(BitVec<u8, Msb0>);

impl Writer {
    /// The lowest `width` bits of `value`.
    pub fn fixed(&mut self, value: u64, width: u32) {
        self.0.extend((0..width).rev().map(|bit| value >> bit & 1 == 1));
    }

    fn unary(&mut self, count: u64) {
        self.0.extend((0..=count).map(|place| place == count));
    }

    /// Elias's gamma code of `value + 1`, which is short for a small number.
    pub fn number(&mut self, value: u64) {
        let width = (value + 1).ilog2();
        self.unary(width.into());
        self.fixed(value + 1, width);
    }

    /// 1, 0, 2, -1, 3 and so on are the numbers from 0, since most amounts are 1.
    pub fn signed(&mut self, value: impl Into<i64>) {
        let value = value.into();
        self.number(if value > 0 { 2 * value.unsigned_abs() - 2 } else { 2 * value.unsigned_abs() + 1 });
    }

    pub fn count(&mut self, count: usize) {
        self.number(count as u64);
    }

    /// Rising numbers, as Rice codes of the gaps between them. A dense set comes to a bit for each place, and a sparse
    /// one to little more than its entropy.
    pub fn set(&mut self, members: impl Iterator<Item = u64> + Clone) {
        let (count, end) = members.clone().fold((0, 0), |(count, _), member| (count + 1, member + 1));
        self.number(count);
        if count == 0 {
            return;
        }
        let mean_gap = (end - count) / count;
        let width = mean_gap.max(1).ilog2();
        self.number(width.into());
        let mut next = 0;
        for member in members {
            let gap = member - next;
            self.unary(gap >> width);
            self.fixed(gap, width);
            next = member + 1;
        }
    }

    pub fn text(&mut self, text: &str) {
        self.count(text.len());
        for byte in text.bytes() {
            self.fixed(byte.into(), u8::BITS);
        }
    }

    /// Padded with zeros.
    pub fn into_bytes(mut self) -> Vec<u8> {
        self.0.set_uninitialized(false);
        self.0.into_vec()
    }
}

/// Reads what a [`Writer`] wrote, or gives `None`. No room is taken for a length until the bits that fill it are read.
pub struct Reader<'a>(&'a BitSlice<u8, Msb0>);

impl<'a> Reader<'a> {
    pub fn new(bytes: &'a [u8]) -> Option<Self> {
        bytes.try_view_bits().ok().map(Self)
    }

    pub fn fixed(&mut self, width: u32) -> Option<u64> {
        let bits = self.0.get(..width as usize)?;
        self.0 = &self.0[bits.len()..];
        Some(bits.iter().by_vals().fold(0, |value, bit| value << 1 | u64::from(bit)))
    }

    fn unary(&mut self) -> Option<u64> {
        let count = self.0.first_one()?;
        self.0 = &self.0[count + 1..];
        Some(count as u64)
    }

    pub fn number(&mut self) -> Option<u64> {
        let width = u32::try_from(self.unary()?).ok()?;
        Some((1u64.checked_shl(width)? | self.fixed(width)?) - 1)
    }

    pub fn signed(&mut self) -> Option<i64> {
        let number = self.number()?;
        let half = i64::from(u32::try_from(number / 2).ok()?);
        Some(if number.is_multiple_of(2) { half + 1 } else { -half })
    }

    pub fn count(&mut self, most: usize) -> Option<usize> {
        usize::try_from(self.number()?).ok().filter(|&count| count <= most)
    }

    /// Hands each member of a set to `take`, in order. All must be below `end`.
    pub fn set(&mut self, end: u64, mut take: impl FnMut(u64)) -> Option<()> {
        let count = self.number()?;
        if count == 0 {
            return Some(());
        }
        let width = self.count(32)? as u32;
        let mut next: u64 = 0;
        for _ in 0..count {
            let gap = self.unary()?.checked_mul(1 << width)? | self.fixed(width)?;
            let member = next.checked_add(gap).filter(|&member| member < end)?;
            take(member);
            next = member + 1;
        }
        Some(())
    }

    pub fn text(&mut self) -> Option<String> {
        let bytes = (0..self.number()?).map(|_| Some(self.fixed(u8::BITS)? as u8));
        String::from_utf8(bytes.collect::<Option<_>>()?).ok()
    }

    /// Whether only the padding is left.
    pub fn is_finished(&self) -> bool {
        self.0.len() < 8 && self.0.not_any()
    }
}
