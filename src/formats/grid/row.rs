//! A grid's text as plain rows, whatever notation it came in. Titles and size lines are among them.

use compact_str::CompactString;

use crate::formats::lines::{Line, is_presentation_selector, symbols, tokens};
use crate::formats::palette::TEN;
use crate::formats::{FormatError, marks};
use crate::puzzle::Size;

/// A gap that parts two boards even in a double-spaced file.
pub(super) const BOARD_GAP: usize = u16::MAX as usize;

/// A line with one mark for each cell. It is kept small, since a file may have millions.
pub(super) struct Row {
    raw: CompactString,
    number: u32,
    width: u32,
    gap: u16,
    /// Whether its notation shows it to be cells, so that it is no title, size or count.
    pub is_cells: bool,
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

    pub fn marks(&self) -> impl Iterator<Item = char> + Clone {
        symbols(&self.raw)
    }

    /// The line, unless it is certainly cells or has nothing but digits and punctuation.
    pub fn with_letters(&self) -> Option<Line<'_>> {
        (!self.is_cells && self.raw.bytes().any(|byte| byte >= b'A')).then(|| self.line())
    }

    /// The sides that it gives if it is a size.
    pub fn sides(&self) -> Option<(usize, usize)> {
        match self.line().text {
            _ if self.is_cells => None,
            text if text.contains(TEN) => marks::sides(&text.replace(TEN, "10")),
            text => marks::sides(text),
        }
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
        self.add(number, text, false)
    }

    pub fn add_cells(&mut self, number: usize, text: &str) -> Result<(), FormatError> {
        match self.fold(text) {
            Some(size) => self.add_board(number, text, size),
            None => self.add(number, text, true),
        }
    }

    /// The size that `--size` asks for, if `text` has just so many marks.
    pub fn fold(&self, text: &str) -> Option<Size> {
        self.size.filter(|size| size.height() > 1 && cells_of(text).take(size.area() + 1).count() == size.area())
    }

    pub fn add_board(&mut self, number: usize, text: &str, size: Size) -> Result<(), FormatError> {
        let marks: Vec<String> = cells_of(text).map(String::from).collect();
        let between = if tokens(text).count() == size.area() { " " } else { "" };
        marks.chunks(size.width()).try_for_each(|row| self.add(number, &row.join(between), true))?;
        self.end_board();
        Ok(())
    }

    fn add(&mut self, number: usize, text: &str, is_cells: bool) -> Result<(), FormatError> {
        let raw: CompactString =
            if text.is_ascii() { text.into() } else { text.split(is_presentation_selector).collect() };
        let width = marks::count(&raw) as u32;
        if width == 0 {
            return Ok(());
        }
        let gap = std::mem::take(&mut self.gap).min(BOARD_GAP) as u16;
        self.rows.push(Row { raw, number: number.try_into().unwrap_or(u32::MAX), width, gap, is_cells });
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
