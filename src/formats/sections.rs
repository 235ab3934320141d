//! Where one puzzle of a file ends and the next begins, when they cannot be read as one: each has its own header, or
//! they are eggs, or of different formats.
//!
//! A header line or a share code always begins a section. Any other seam is only a guess, which holds if what stands
//! before it is whole. So a stray line is still reported as a fault of the puzzle that it is in.

use std::collections::HashSet;

use super::lines::{Line, Lines, is_separator, tokens};
use super::{Document, FormatError, code, eggs, factory, flip, header, marks, numbered, title};
use crate::puzzle::Point;

/// More lines than any one puzzle has. A longer section is the rest of its file, so that a huge one is not walked twice.
const MOST_LINES: usize = 200_000;

/// What a line is, as far as seams are concerned.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Sort {
    Words,
    Header,
    Code,
    Eggs,
    /// The colours of numbered eggs.
    Colours,
    /// A rule of numbered eggs.
    Rule,
    Flip,
    Machine,
    /// A row of a grid, or whatever else.
    Row,
}

impl Sort {
    /// It takes more to begin a format than to go on with the `current` one.
    fn of(line: Line<'_>, below: Option<Line<'_>>, current: Option<Self>) -> Self {
        let is_above_rule = || below.is_some_and(|below| below.text.contains(':') && numbered::is_rule(below.text));
        if current == Some(Self::Row) && marks::is_plain_row(line.text) && !is_above_rule() {
            return Self::Row;
        }
        let text = title::head(line.text).trim_start_matches(is_separator);
        let is_name = |token| Point::named(token).is_some();
        match current {
            _ if code::is_code(text) => Self::Code,
            _ if text.starts_with("[.") || text.starts_with("[#") => Self::Machine,
            _ if text.contains([':', '=']) && header::is_header_line(line) => Self::Header,
            Some(Self::Code) if !text.contains(' ') || !title::has_word(text) => Self::Row,
            Some(Self::Machine) if factory::resembles(text) || factory::could_go_on(text) => Self::Machine,
            Some(Self::Eggs) if eggs::resembles(text) => Self::Eggs,
            _ if text.contains(':') && numbered::is_rule(text) && current != Some(Self::Flip) => Self::Rule,
            _ if text.contains(':') && flip::resembles(text) => Self::Flip,
            _ if tokens(text).all(is_name) && eggs::resembles(text) => Self::Eggs,
            _ if title::has_word(text) && !marks::resembles_row(line, below) => Self::Words,
            _ if is_above_rule() => Self::Colours,
            _ => Self::Row,
        }
    }
}

/// Reads the first section of `lines` with `read`, which is also told whether the section is the last, and leaves
/// `lines` after it.
pub(super) fn take<'a>(
    lines: &mut Lines<'a>,
    read: impl Fn(Lines<'a>, bool) -> Result<Document, FormatError>,
) -> Result<Document, FormatError> {
    // It takes a letter, a colon or a square bracket to show a seam.
    if lines.has_only_bytes_below(b':') {
        return read(std::mem::replace(lines, Lines::new("")), true);
    }
    let mut scan = Scan::new(lines.clone());
    let mut guesses = scan.guesses();
    while let Some(seam) = guesses.pop() {
        if let Ok(document) = read(lines.before(&seam), false) {
            *lines = seam;
            return Ok(document);
        }
    }
    let seam = scan.certain_seam();
    let document = read(lines.before(&seam), seam.peek().is_none());
    *lines = seam;
    document
}

/// A walk through the lines of a section. A seam is given as the lines that come after it.
struct Scan<'a> {
    ahead: Lines<'a>,
    /// Of the last line of data.
    current: Option<Sort>,
    header: Vec<&'a str>,
    lines_seen: usize,
    /// Whether all so far is one line of digits, which is more likely a count or a size than a board.
    is_lone_number: bool,
    /// The seam that is known to end the section.
    end: Option<Lines<'a>>,
}

/// A line of data.
struct Step<'a> {
    line: Line<'a>,
    sort: Sort,
    /// The seam above it and its title.
    seam: Lines<'a>,
    has_title: bool,
}

impl<'a> Scan<'a> {
    fn new(ahead: Lines<'a>) -> Self {
        Self { ahead, current: None, header: Vec::new(), lines_seen: 0, is_lone_number: false, end: None }
    }

    /// The first place where another puzzle seems to begin, as seams to choose from, the likeliest last.
    fn guesses(&mut self) -> Vec<Lines<'a>> {
        let Some(first) = self.step() else { return Vec::new() };
        let mut rules = EggRules { may_lack_red_eggs: first.line.gap > 0, ..EggRules::default() };
        let mut above = first;
        if self.is_lone_number && self.sort_ahead() != Some(Sort::Row) {
            return Vec::new();
        }
        while let Some(step) = self.step() {
            let goes_on = match (above.sort, step.sort) {
                (Sort::Code | Sort::Row, Sort::Row) | (Sort::Colours | Sort::Rule, Sort::Rule) => true,
                (Sort::Eggs, Sort::Eggs) | (Sort::Flip, Sort::Flip) | (Sort::Machine, Sort::Machine) => !step.has_title,
                _ => false,
            };
            if !goes_on {
                return if self.is_substantial(&step) { vec![step.seam] } else { Vec::new() };
            }
            if step.sort == Sort::Eggs
                && let Some(seams) = rules.note(&above, &step)
            {
                return if self.is_substantial(&step) { seams } else { Vec::new() };
            }
            above = step;
        }
        Vec::new()
    }

    /// Whether a puzzle could begin with this line. Only two formats make do with one line; alone, any other is a stray.
    fn is_substantial(&self, step: &Step<'_>) -> bool {
        matches!(step.sort, Sort::Flip | Sort::Machine | Sort::Colours) || self.sort_ahead() == Some(step.sort)
    }

    fn sort_ahead(&self) -> Option<Sort> {
        let mut ahead = self.ahead.clone();
        ahead.next().map(|line| Sort::of(line, ahead.peek(), self.current))
    }

    fn certain_seam(mut self) -> Lines<'a> {
        while self.step().is_some() {}
        self.end.unwrap_or_else(|| Lines::new(""))
    }

    /// The next line of data, unless the section has certainly ended.
    fn step(&mut self) -> Option<Step<'a>> {
        if self.end.is_some() {
            return None;
        }
        let seam = self.ahead.clone();
        let mut header = Vec::new();
        let mut has_title = false;
        let (line, sort) = loop {
            self.lines_seen += 1;
            if self.lines_seen > MOST_LINES {
                return None;
            }
            let line = self.ahead.next()?;
            match Sort::of(line, self.ahead.peek(), self.current) {
                Sort::Words => has_title = true,
                Sort::Header => header.push(line.text),
                sort => break (line, sort),
            }
        };
        let is_number =
            self.current.is_none() && sort == Sort::Row && header.is_empty() && marks::has_digits_below(10, line);
        let follows_lone_number = std::mem::replace(&mut self.is_lone_number, is_number);
        match self.current {
            None => self.header = header,
            Some(_) if follows_lone_number && sort != Sort::Code => {}
            // Grids that only repeat their header are read together, and so share their wiring.
            Some(Sort::Row) if sort == Sort::Row && !has_title && is_repeated(&header, &self.header) => {}
            Some(_) if sort == Sort::Code || !header.is_empty() => {
                self.end = Some(seam);
                return None;
            }
            Some(_) => {}
        }
        // The lines of a wrapped code are rows to no one.
        if (self.current, sort) != (Some(Sort::Code), Sort::Row) {
            self.current = Some(sort);
        }
        Some(Step { line, sort, seam, has_title })
    }
}

/// The eggs that have had a rule. Nothing but a second rule for one shows that another puzzle has begun.
#[derive(Default)]
struct EggRules<'a> {
    /// Whether the first line may be a rule, which is then not among those noted.
    may_lack_red_eggs: bool,
    /// As row and column.
    ruled: HashSet<(usize, usize)>,
    last: (usize, usize),
    /// Round the first rule that was out of order. The next puzzle can begin with eggs that have no rule here.
    at_first_turn: Vec<Lines<'a>>,
}

impl<'a> EggRules<'a> {
    /// Gives the possible seams if this is a second rule. It is then the next line of red eggs, or follows that.
    fn note(&mut self, above: &Step<'a>, step: &Step<'a>) -> Option<Vec<Lines<'a>>> {
        let point = Point::named(tokens(step.line.text).next()?.trim_end_matches(':'))?;
        let egg = (point.row, point.column);
        let seams = || match self.may_lack_red_eggs {
            true => vec![step.seam.clone(), above.seam.clone()],
            false => vec![above.seam.clone(), step.seam.clone()],
        };
        if !self.ruled.insert(egg) {
            return Some([std::mem::take(&mut self.at_first_turn), seams()].concat());
        }
        if egg < self.last && self.at_first_turn.is_empty() {
            self.at_first_turn = seams();
        }
        self.last = egg;
        None
    }
}

/// Links belong to one grid, even if the next has the same.
fn is_repeated(header: &[&str], earlier: &[&str]) -> bool {
    header == earlier && !header.iter().any(|line| line.contains('>'))
}
