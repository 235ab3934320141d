//! Numbers, sets and text as a stream of bits, high bit first.

#[derive(Default)]
pub struct Writer {
    /// Padded with zeros.
    bytes: Vec<u8>,
    length: usize,
}

impl Writer {
    fn bit(&mut self, bit: u8) {
        self.bytes.resize(self.length / 8 + 1, 0);
        self.bytes[self.length / 8] |= bit << (7 - self.length % 8);
        self.length += 1;
    }

    /// The lowest `width` bits of `value`.
    pub fn fixed(&mut self, value: u64, width: u32) {
        for place in (0..width).rev() {
            self.bit((value >> place & 1) as u8);
        }
    }

    fn unary(&mut self, zeros: u64) {
        self.length += zeros as usize;
        self.bit(1);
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

    pub fn into_bytes(self) -> Vec<u8> {
        self.bytes
    }
}

/// Reads what a [`Writer`] wrote, or gives `None`. No room is taken for a length until the bits that fill it are read.
pub struct Reader<'a> {
    bytes: &'a [u8],
    place: usize,
}

impl<'a> Reader<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self { bytes, place: 0 }
    }

    fn bit(&mut self) -> Option<u8> {
        let bit = self.bytes.get(self.place / 8)? >> (7 - self.place % 8) & 1;
        self.place += 1;
        Some(bit)
    }

    pub fn fixed(&mut self, width: u32) -> Option<u64> {
        (0..width).try_fold(0, |value, _| Some(value << 1 | u64::from(self.bit()?)))
    }

    fn unary(&mut self) -> Option<u64> {
        let mut zeros = 0;
        while self.bit()? == 0 {
            zeros += 1;
        }
        Some(zeros)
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
    pub fn is_finished(&mut self) -> bool {
        self.place.div_ceil(8) == self.bytes.len() && self.unary().is_none()
    }
}
