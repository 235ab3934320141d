//! The first step in reading a grid: from text in some notation to [`Rows`].
//!
//! ```text
//! 110/011/101
//! 1 1 0; 0 1 1; 1 0 1
//! 110 011 101
//! ```

use std::borrow::Cow;

use super::framing::POJ_BOARD;
use super::lists;
use super::row::{Rows, cells_of};
use super::sheet::{self, Sheet};
use crate::formats::lines::{Line, Lines, is_separator, is_space, symbols, tokens};
use crate::formats::marks::{self, spelled_out};
use crate::formats::palette::TEN;
use crate::formats::{FormatError, ReadOptions, title};
use crate::puzzle::{Colours, MAX_CELLS, Size};

/// How the cells of a file are set out in its lines.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Notation {
    /// A row a line, unless the line is a list or has several rows with `/`, `;` or spaces between.
    Lines,
    /// As `Lines`, but a line like `1.0` or `10` is one cell.
    Column,
    /// A board a line, with `|` between its rows.
    Bars,
    /// A board a line, after its size.
    SizeFirst,
    /// POJ input that has lost its line breaks.
    Unbroken,
    /// A spreadsheet or a Markdown table, and the mark that an empty cell stands for.
    Sheet(Sheet, Option<char>),
    /// Each character is a place, and a blank is a hole.
    Drawing,
}

impl Notation {
    pub fn read(self, lines: Lines<'_>, options: &ReadOptions, rows: &mut Rows<'_>) -> Result<(), FormatError> {
        match self {
            Self::Sheet(sheet, empty) => sheet.read(&lines, empty, options, rows),
            Self::Drawing => sheet::read_drawing(&lines, options, rows),
            Self::Unbroken => read_unbroken(lines, rows),
            Self::Lines | Self::Column | Self::Bars | Self::SizeFirst => {
                Reader { notation: self, options, rows }.read(lines)
            }
        }
    }
}

struct Reader<'a, 'r> {
    notation: Notation,
    options: &'a ReadOptions,
    rows: &'a mut Rows<'r>,
}

impl Reader<'_, '_> {
    fn read(mut self, mut lines: Lines<'_>) -> Result<(), FormatError> {
        let has_plain_rows = self.notation == Notation::Lines && self.options.size.is_none();
        let has_ten = self.has_ten();
        let mut above = None;
        while let Some(line) = lines.peek() {
            self.rows.leave_gap(line.gap);
            if has_plain_rows && marks::is_plain_row(line.text) {
                lines.next();
                self.rows.add_plain(line)?;
            } else if lists::begins(&lines, self.options) {
                self.add_list(line, &mut lines, has_ten)?;
            } else {
                lines.next();
                self.add_line(line, above, lines.peek())?;
            }
            above = Some(line);
        }
        Ok(())
    }

    fn has_ten(&self) -> bool {
        self.options.colours == Some(Colours::MOST)
    }

    fn add_list(&mut self, first: Line<'_>, lines: &mut Lines<'_>, has_ten: bool) -> Result<(), FormatError> {
        // `goal = [[0, 1], [1, 0]]` is as a board below the title "goal".
        if let Some((name, _)) = first.text.split_once(['=', ':']).filter(|(name, _)| super::goals::is_role(name)) {
            self.rows.add_line(first.number, name)?;
        }
        lists::read(lines, has_ten, &mut |item| match item {
            lists::Item::Row { number, marks } => self.rows.add_cells(number, marks),
            lists::Item::EndOfBoard => {
                self.rows.end_board();
                Ok(())
            }
        })
    }

    fn add_line(
        &mut self,
        line: Line<'_>,
        above: Option<Line<'_>>,
        below: Option<Line<'_>>,
    ) -> Result<(), FormatError> {
        let number = line.number;
        if self.notation == Notation::SizeFirst
            && let Some((size, cells)) = size_first(line.text)
        {
            self.rows.add_line(number, &size.to_string())?;
            return self.rows.add_board(number, &cells, size);
        }
        if let Some(parts) = self.parts(line, above, below) {
            for part in &parts {
                let cells = self.long_cells(part).map_or(Cow::Borrowed(part.trim_matches(is_space)), Cow::Owned);
                self.rows.add_cells(number, &cells)?;
            }
            let goes_on =
                line.raw.trim_end_matches(is_space).ends_with(if line.text.contains('/') { '/' } else { ';' });
            let is_bordered_row = self.notation == Notation::Bars && parts.len() == 1;
            if !goes_on && !is_bordered_row {
                self.rows.end_board();
            }
            return Ok(());
        }
        match self.long_cells(line.text) {
            // `10 10` may still be a size.
            Some(cells) if cells.contains(TEN) && self.rows.fold(&cells).is_none() => {
                self.rows.add_line(number, &cells)
            }
            Some(cells) => self.rows.add_cells(number, &cells),
            None if self.rows.fold(line.text).is_some() => self.rows.add_cells(number, line.text),
            None => self.rows.add_line(number, line.raw),
        }
    }

    /// The rows on `line`, unless it is a single row or none.
    fn parts<'t>(&self, line: Line<'t>, above: Option<Line<'_>>, below: Option<Line<'_>>) -> Option<Vec<&'t str>> {
        let text = line.text;
        let parts: Box<dyn Iterator<Item = &str>> = if self.notation == Notation::Bars && text.contains('|') {
            Box::new(text.split('|'))
        } else if self.has_slashes(text) {
            Box::new(text.split('/'))
        } else if text.split_once(';').is_some_and(|(first, _)| tokens(first).nth(1).is_some()) {
            Box::new(text.split(';'))
        } else if self.long_cells(text).is_none() && self.has_groups(text) && stands_alone(line, above, below) {
            Box::new(tokens(text))
        } else {
            return None;
        };
        let parts: Vec<&str> = parts.filter(|part| symbols(part).next().is_some()).take(MAX_CELLS + 1).collect();
        (!self.is_words(text) || parts.iter().all(|part| self.long_cells(part).is_some())).then_some(parts)
    }

    fn is_words(&self, text: &str) -> bool {
        let has_hole = self.options.hole.is_some_and(|hole| text.contains(hole));
        let has_bar = self.notation == Notation::Bars;
        title::has_word(text) && !marks::has_few_marks(text, 2 + usize::from(has_hole) + usize::from(has_bar))
    }

    /// A slash beside nothing but dots, or one that a flag names, is a mark.
    fn has_slashes(&self, text: &str) -> bool {
        text.contains('/')
            && !self.options.names('/')
            && self.options.lit != Some('\\')
            && symbols(text).any(|mark| !matches!(mark, '/' | '.'))
    }

    /// Groups that `--size` would fold are only there to be easier to read.
    fn has_groups(&self, text: &str) -> bool {
        if self.options.size.is_some_and(|size| size.area() == marks::count(text)) {
            return false;
        }
        let mut lengths = tokens(text).map(|group| cells_of(group).count());
        let Some(first) = lengths.next().filter(|&first| first > 1) else { return false };
        let mut others = lengths.peekable();
        others.peek().is_some() && others.all(|other| other == first || (self.options.is_hex() && other > 1))
    }

    /// Cells of which some take several characters, like `True`, `1.0` or the tenth colour, with one mark for each.
    fn long_cells(&self, text: &str) -> Option<String> {
        let is_lone = tokens(text).nth(1).is_none();
        let could_be_marks = is_lone && self.notation != Notation::Column;
        let cell = |token: &str| match token.as_bytes() {
            [b'0'..=b'9', ..] if could_be_marks => None,
            [_, b'.', ..] if self.options.names('.') => None,
            b"10" if self.has_ten() => Some(TEN),
            [_] if self.has_ten() => token.chars().next(),
            _ => spelled_out(token),
        };
        let cells: Vec<String> =
            tokens(text).take(MAX_CELLS + 1).map(|token| cell(token).map(String::from)).collect::<Option<_>>()?;
        tokens(text).any(|token| token.len() > 1).then(|| cells.join(" "))
    }
}

/// Groups in a line among other rows are only there to make it easier to read, and `10 10` above rows is their size.
fn stands_alone(line: Line<'_>, above: Option<Line<'_>>, below: Option<Line<'_>>) -> bool {
    let width = marks::width(&line);
    let is_title = |other: &Line<'_>| title::has_word(other.text) && !marks::has_few_marks(other.text, 2);
    let is_size = |other: &Line<'_>| marks::width(other) < width && marks::sides(other.text).is_some();
    let has_row_above = line.gap == 0 && above.is_some_and(|above| !is_title(&above) && !is_size(&above));
    let has_row_below = below.is_some_and(|below| below.gap == 0 && !is_title(&below));
    let sizes_what_is_below = below.zip(marks::sides(line.text)).is_some_and(|(below, (first, second))| {
        [first, second, first.saturating_mul(second)].contains(&marks::width(&below))
    });
    !has_row_above && !has_row_below && !sizes_what_is_below
}

/// The size that a line begins with and its cells without slashes, if they agree: `3 110 011 101` or `3 2 110/011`.
pub(super) fn size_first(text: &str) -> Option<(Size, String)> {
    let ends_of_tokens = text.match_indices(is_separator).map(|(end, _)| end);
    ends_of_tokens.take(4).find_map(|end| {
        let (first, second) = marks::sides(&text[..end])?;
        let size = Size::new(first, second).ok().filter(|size| size.height() > 1 && size.width() > 1)?;
        if text.len() - end > 8 * size.area() {
            return None;
        }
        let cells = text[end..].replace('/', " ");
        let group = tokens(&cells).next().map(|group| cells_of(group).count())?;
        let is_even = tokens(&cells).all(|other| cells_of(other).count() == group);
        if !is_even || cells_of(&cells).count() != size.area() {
            return None;
        }
        let is_one_row = group == 1 || group == size.area();
        if group == first || (is_one_row && first == second) {
            Some((size, cells))
        } else if group == second {
            Some((Size::new(second, first).ok()?, cells))
        } else {
            None
        }
    })
}

fn read_unbroken(mut lines: Lines<'_>, rows: &mut Rows<'_>) -> Result<(), FormatError> {
    while let Some(title) = lines.next_if(|line| title::has_word(line.text)) {
        rows.add_line(title.number, title.raw)?;
    }
    let mut numbers = lines.flat_map(|line| tokens(line.text).map(move |token| (line.number, token)));
    if let Some((number, count)) = numbers.next() {
        rows.add_line(number, count)?;
    }
    let mut row = String::new();
    for (place, (number, cell)) in (1..).zip(numbers) {
        row.extend([cell, " "]);
        if place % POJ_BOARD.width() == 0 {
            rows.add_cells(number, &row)?;
            row.clear();
        }
    }
    Ok(())
}
