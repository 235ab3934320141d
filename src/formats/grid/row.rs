//! A grid's text as plain rows, whatever notation it came in. Titles and size lines are among them.

use std::borrow::Cow;

use compact_str::CompactString;

use crate::formats::lines::{Line, is_presentation_selector, is_separator, symbols, tokens};
use crate::formats::palette::TEN;
use crate::formats::{FormatError, marks};
use crate::puzzle::{MAX_CELLS, Size};

/// A gap that parts two boards even in a double-spaced file.
pub(super) const BOARD_GAP: usize = u16::MAX as usize;

/// A line with one mark for each cell. It is kept small, since a file may have millions.
pub(super) struct Row {
    raw: CompactString,
    number: u32,
    width: u32,
    gap: u16,
    pub content: Content,
}

/// What is known of a row from its notation.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Content {
    /// It may be a title, a size, a count or cells.
    Unknown,
    /// It is [plain](marks::is_plain_row): no title, and with a mark every so many bytes from the first.
    Plain { stride: u8 },
    /// It is cells, and so no title, size or count.
    Cells,
}

impl Row {
    pub fn line(&self) -> Line<'_> {
        Line::new(self.number(), self.gap(), &self.raw)
    }

    pub fn number(&self) -> usize {
        self.number as usize
    }

    pub fn width(&self) -> usize {
        self.width as usize
    }

    /// How many blank lines come just before it.
    pub fn gap(&self) -> usize {
        self.gap.into()
    }

    #[inline]
    pub fn marks(&self) -> impl Iterator<Item = char> + Clone {
        // The marks of a plain row need no search.
        let (plain, stride, other) = match self.content {
            Content::Plain { stride } => (self.width(), stride.into(), ""),
            Content::Unknown | Content::Cells => (0, 0, &self.raw[..]),
        };
        let bytes = self.raw.as_bytes();
        (0..plain).map(move |place| char::from(bytes[place * stride])).chain(symbols(other))
    }

    /// The line, unless it is certainly cells or has nothing but digits and punctuation.
    pub fn with_letters(&self) -> Option<Line<'_>> {
        (self.content == Content::Unknown && self.raw.bytes().any(|byte| byte >= b'A')).then(|| self.line())
    }

    /// The sides that it gives if it is a size.
    pub fn sides(&self) -> Option<(usize, usize)> {
        if self.content == Content::Cells {
            return None;
        }
        let text = self.line().text;
        if text.contains(TEN) { marks::sides(&text.replace(TEN, "10")) } else { marks::sides(text) }
    }
}

pub(super) fn cells_of(text: &str) -> impl Iterator<Item = char> {
    symbols(text).filter(|&mark| !is_presentation_selector(mark))
}

/// The rows found so far.
pub(super) struct Rows<'a> {
    rows: Vec<Row>,
    /// The gap that the next row has at least.
    gap: usize,
    /// What `--size` asks for.
    size: Option<Size>,
    /// Shown the rows now and then, so that a huge file is refused without being read to its end.
    admit: &'a dyn Fn(&[Row]) -> Result<(), FormatError>,
}

impl<'a> Rows<'a> {
    const FIRST_CHECK: usize = 1 << 21;

    pub fn new(size: Option<Size>, admit: &'a dyn Fn(&[Row]) -> Result<(), FormatError>) -> Self {
        Self { rows: Vec::new(), gap: 0, size, admit }
    }

    /// Adds a line that may yet turn out to be a title, a size or a count.
    pub fn add_line(&mut self, number: usize, text: &str) -> Result<(), FormatError> {
        self.add(number, text, Content::Unknown)
    }

    /// The same for a [plain](marks::is_plain_row) line, whose length gives its width.
    #[inline]
    pub fn add_plain(&mut self, line: Line<'_>) -> Result<(), FormatError> {
        let is_spaced = line.text.as_bytes().get(1).is_some_and(|&second| is_separator(second.into()));
        let stride = 1 + u8::from(is_spaced);
        let width = if is_spaced { line.text.len().div_ceil(2) } else { line.text.len() };
        if line.raw.starts_with(is_separator) || width > MAX_CELLS {
            return self.add_line(line.number, line.raw);
        }
        self.push(line.number, line.raw, width, Content::Plain { stride })
    }

    pub fn add_cells(&mut self, number: usize, text: &str) -> Result<(), FormatError> {
        match self.fold(text) {
            Some(size) => self.add_board(number, text, size),
            None => self.add(number, text, Content::Cells),
        }
    }

    /// The size that `--size` asks for, if `text` has just so many marks.
    pub fn fold(&self, text: &str) -> Option<Size> {
        self.size.filter(|size| size.height() > 1 && cells_of(text).take(size.area() + 1).count() == size.area())
    }

    pub fn add_board(&mut self, number: usize, text: &str, size: Size) -> Result<(), FormatError> {
        let marks: Vec<String> = cells_of(text).map(String::from).collect();
        let between = if tokens(text).count() == size.area() { " " } else { "" };
        for row in marks.chunks(size.width()) {
            self.add(number, &row.join(between), Content::Cells)?;
        }
        self.end_board();
        Ok(())
    }

    fn add(&mut self, number: usize, text: &str, content: Content) -> Result<(), FormatError> {
        let raw: Cow<'_, str> =
            if text.is_ascii() { text.into() } else { text.split(is_presentation_selector).collect() };
        match marks::count(&raw) {
            0 => Ok(()),
            width => self.push(number, &raw, width, content),
        }
    }

    #[inline]
    fn push(&mut self, number: usize, raw: &str, width: usize, content: Content) -> Result<(), FormatError> {
        let gap = std::mem::take(&mut self.gap).min(BOARD_GAP) as u16;
        let number = number.try_into().unwrap_or(u32::MAX);
        // The text is copied once the row is in place, since moving it just after a copy stalls the processor.
        self.rows.push(Row { raw: CompactString::default(), number, width: width as u32, gap, content });
        if let Some(row) = self.rows.last_mut() {
            row.raw.push_str(raw);
        }
        let is_due = self.rows.len() >= Self::FIRST_CHECK && self.rows.len().is_power_of_two();
        if is_due { (self.admit)(&self.rows) } else { Ok(()) }
    }

    pub fn leave_gap(&mut self, gap: usize) {
        self.gap = self.gap.max(gap);
    }

    pub fn end_board(&mut self) {
        self.leave_gap(BOARD_GAP);
    }

    pub fn finish(self) -> Vec<Row> {
        self.rows
    }
}
