//! Where one section of a file ends and the next begins. A section is what one header and one format's reader cover.
//!
//! A header line, a share code or a setting of dials always begins a section. Any other seam is only a guess, which holds if what stands
//! before it is whole. So a stray line is still reported as a fault of the puzzle that it is in.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::lines::{Line, Lines, is_separator, tokens};
use super::{Document, Format, FormatError, code, dials, factory, header, marks, title};
use crate::puzzle::Point;

/// More lines than any one puzzle has. A longer section is the rest of its file, so that a huge one is not walked twice.
const MOST_LINES: usize = 200_000;

/// A place between two sections, given as the lines that come after it.
type Seam<'a> = Lines<'a>;

/// Reads the first section of `lines` with `read`, and leaves `lines` after it.
pub(super) fn take<'a>(
    lines: &mut Lines<'a>,
    read: impl Fn(Lines<'a>) -> Result<Document, FormatError>,
) -> Result<Document, FormatError> {
    // It takes a letter, a colon or a square bracket to show a seam, and there is none between two machines.
    if !lines.has_byte(|byte| byte >= b':') || lines.raw().take(MOST_LINES).all(|(_, text)| factory::begins(text)) {
        return read(std::mem::replace(lines, Lines::new("")));
    }
    let begins_whole_section = |start: &Seam<'a>| {
        let mut walk = Walk::new(start.clone());
        let mut seams = walk.guess_seams();
        if seams.is_empty() {
            seams.push(walk.certain_seam());
        }
        seams.iter().any(|seam| read(start.before(seam)).is_ok())
    };
    let mut walk = Walk::new(lines.clone());
    let mut best = None;
    for seam in walk.guess_seams() {
        let Ok(document) = read(lines.before(&seam)) else { continue };
        // One row of eggs may be whole with a line more or less, and then what follows decides.
        if best.as_ref().is_none_or(|(likelier, _)| !begins_whole_section(likelier) && begins_whole_section(&seam)) {
            best = Some((seam, document));
        }
    }
    if let Some((seam, document)) = best {
        *lines = seam;
        return Ok(document);
    }
    let seam = walk.certain_seam();
    let section = lines.before(&seam);
    *lines = seam;
    read(section)
}

/// What a line is, as far as seams are concerned.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Title,
    Header,
    Code,
    Begins(Format),
    GoesOn(Format),
}

impl Role {
    /// Whatever no other format claims is a row of a grid.
    fn of(line: Line<'_>, below: Option<Line<'_>>, current: Option<Format>) -> Self {
        let is_in_grid = current == Some(Format::Grid);
        if is_in_grid && marks::is_plain_row(line.text) && !below.is_some_and(|below| below.text.contains(':')) {
            return Self::GoesOn(Format::Grid);
        }
        let text = title::head(line.text).trim_start_matches(is_separator);
        if code::resembles(text) {
            Self::Code
        } else if let Some(format) = current.filter(|format| format.goes_on_with(line)) {
            Self::GoesOn(format)
        } else if text.contains([':', '=']) && header::is_header_line(line) {
            Self::Header
        } else if let Some(format) = Format::begun_by(text, below) {
            Self::Begins(format)
        } else if title::has_word(text) && !marks::resembles_row(line, below) {
            Self::Title
        } else if is_in_grid {
            Self::GoesOn(Format::Grid)
        } else {
            Self::Begins(Format::Grid)
        }
    }
}

/// A line of a puzzle, with what stands above it.
struct DataLine<'a> {
    line: Line<'a>,
    format: Format,
    /// Whether a title or a change of format suggests that a section begins here.
    seems_to_begin: bool,
    /// The seam above it and its title.
    seam: Seam<'a>,
}

/// A walk through the lines of a section.
struct Walk<'a> {
    ahead: Lines<'a>,
    /// The format of the last line of data.
    current: Option<Format>,
    header: Vec<&'a str>,
    lines_seen: usize,
    /// How many lines of data stand below the last header.
    data_lines: usize,
    /// Whether all so far is one line of digits, which is more likely a count or a size than a board.
    is_lone_number: bool,
    /// The seam that is known to end the section.
    end: Option<Seam<'a>>,
}

impl<'a> Walk<'a> {
    fn new(ahead: Lines<'a>) -> Self {
        Self {
            ahead,
            current: None,
            header: Vec::new(),
            lines_seen: 0,
            data_lines: 0,
            is_lone_number: false,
            end: None,
        }
    }

    /// The first place where another puzzle seems to begin, as seams to choose from, the likeliest first.
    fn guess_seams(&mut self) -> Vec<Seam<'a>> {
        let Some(mut above) = self.next_data() else { return Vec::new() };
        if self.is_lone_number && !self.goes_on() {
            return Vec::new();
        }
        let mut egg_rules = EggRules::default();
        while let Some(data) = self.next_data() {
            let seams = if data.seems_to_begin { vec![data.seam.clone()] } else { egg_rules.seams_at(&above, &data) };
            if !seams.is_empty() {
                // A single row or line of eggs is more likely astray than a puzzle.
                let is_astray = matches!(data.format, Format::Grid | Format::Eggs) && !self.goes_on();
                return if is_astray { Vec::new() } else { seams };
            }
            above = data;
        }
        Vec::new()
    }

    fn certain_seam(mut self) -> Seam<'a> {
        while self.next_data().is_some() {}
        self.end.unwrap_or_else(|| Lines::new(""))
    }

    /// Whether the next line carries on the last.
    fn goes_on(&self) -> bool {
        let mut ahead = self.ahead.clone();
        ahead.next().is_some_and(|line| matches!(Role::of(line, ahead.peek(), self.current), Role::GoesOn(_)))
    }

    /// The next line of data, unless the section has certainly ended.
    fn next_data(&mut self) -> Option<DataLine<'a>> {
        let seam = self.ahead.clone();
        let mut header = Vec::new();
        let mut has_title = false;
        let (line, format, seems_to_begin) = loop {
            self.lines_seen += 1;
            if self.end.is_some() || self.lines_seen > MOST_LINES {
                return None;
            }
            let line = self.ahead.next()?;
            if self.current.is_some() && dials::is_setting(line) && dials::begins(&seam) {
                self.end = Some(seam);
                return None;
            }
            match Role::of(line, self.ahead.peek(), self.current) {
                Role::Title => has_title = true,
                Role::Header => header.push(line.text),
                Role::Code if self.current.is_none() => self.end = Some(self.ahead.clone()),
                Role::Code => self.end = Some(seam.clone()),
                Role::Begins(format) => break (line, format, true),
                // The reader of grids takes their titles itself.
                Role::GoesOn(format) => break (line, format, has_title && format != Format::Grid),
            }
        };
        let follows_lone_number = std::mem::take(&mut self.is_lone_number);
        if self.current.is_none() {
            self.is_lone_number = format == Format::Grid && header.is_empty() && marks::has_digits_below(10, line);
            self.header = header;
        } else if !header.is_empty() && !follows_lone_number {
            // Grids that only repeat their header are read together, and so share their wiring. But links are for one
            // grid, and a single row above a header could pass for a count or a size.
            let is_repeated = header == self.header && !header.iter().any(|line| line.contains('>'));
            if !is_repeated || format != Format::Grid || seems_to_begin || has_title || self.data_lines == 1 {
                self.end = Some(seam);
                return None;
            }
            self.data_lines = 0;
        }
        self.data_lines += 1;
        self.current = Some(format);
        Some(DataLine { line, format, seems_to_begin, seam })
    }
}

/// The eggs that have had a rule. Nothing but a second rule for one shows that another puzzle has begun.
#[derive(Default)]
struct EggRules<'a> {
    /// As row and column.
    ruled: BTreeSet<(usize, usize)>,
    last: Option<(usize, usize)>,
    /// Round the first rule that was out of order. The next puzzle can begin with eggs that have no rule here.
    at_first_turn: Vec<Seam<'a>>,
}

impl<'a> EggRules<'a> {
    /// The possible seams, if `data` is a second rule. It is then the next line of red eggs, or follows that.
    fn seams_at(&mut self, above: &DataLine<'a>, data: &DataLine<'a>) -> Vec<Seam<'a>> {
        if data.format != Format::Eggs {
            return Vec::new();
        }
        let first_name = tokens(data.line.text).next().unwrap_or_default();
        let Some(point) = Point::named(first_name.trim_end_matches(':')) else { return Vec::new() };
        let egg = (point.row, point.column);
        let seams = || vec![data.seam.clone(), above.seam.clone()];
        if !self.ruled.insert(egg) {
            let mut seams = [seams(), std::mem::take(&mut self.at_first_turn)].concat();
            // A blank line is the likeliest seam. It is also all that shows where eggs with no red one begin.
            seams.sort_by_key(|seam| Reverse(seam.peek().map_or(0, |line| line.gap)));
            return seams;
        }
        if Some(egg) < self.last && self.at_first_turn.is_empty() {
            self.at_first_turn = seams();
        }
        self.last = Some(egg);
        Vec::new()
    }
}
