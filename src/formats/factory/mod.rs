//! The machines of Advent of Code 2025, day 10, one a line: a light diagram, buttons, and perhaps counter targets. A
//! machine may be wrapped over more lines.
//!
//! ```text
//! [.##.] (3) (1,3) (2) {3,5,4,7}
//! ```

mod tidy;

use std::fmt::Display;
use std::sync::Arc;

use self::tidy::TidyButton;
use super::error::{admit_another, quoted};
use super::format::Syntax;
use super::header::Header;
use super::lines::{Line, Lines, is_separator};
use super::{Document, Entry, Format, FormatError, title};
use crate::puzzle::{CellSet, Id, Layout, MAX_CELLS, Puzzle, PuzzleError, Targets, WiringBuilder};

/// Room is made for so many more buttons than lights. Much more would cost a long file dearly in page faults.
const SPARE_BUTTONS: usize = 3;

pub(super) const SYNTAX: Syntax = Syntax {
    resembles,
    begins: |text, _| begins(text),
    goes_on: |line| resembles(line.text) || could_go_on(line.text),
    read,
};

pub(super) fn begins(text: &str) -> bool {
    matches!(text.as_bytes(), [b'[', b'.' | b'#', ..])
}

/// Whether a line has a diagram, counters or two buttons. One number in brackets could be the year in a title.
fn resembles(text: &str) -> bool {
    let pairs = || title::head(text).as_bytes().windows(2);
    pairs().any(|pair| matches!(pair, [b'[', b'.' | b'#'] | [b'.' | b'#', b']'] | [b'{', b'0'..=b'9']))
        || pairs().filter(|pair| matches!(pair, [b'(', b'0'..=b'9'])).count() >= 2
}

/// Whether a line could be the rest of the machine above it.
fn could_go_on(text: &str) -> bool {
    let is_of_lists =
        |character: char| character.is_ascii_digit() || "(){}".contains(character) || is_separator(character);
    !text.starts_with('[') && title::head(text).chars().all(is_of_lists) && text.contains(['(', ')', '{', '}'])
}

fn read(mut lines: Lines<'_>, _: &Header<'_>) -> Result<Document, FormatError> {
    let has_final_break = lines.has_final_break();
    let title = title::take(&mut lines, resembles);
    let mut entries = Vec::new();
    while entries.is_empty() || lines.peek().is_some() {
        let line = lines.require()?;
        admit_another(entries.len(), line.number)?;
        Scanner { line, at: 0, below: &mut lines }.add_machine(&mut entries)?;
    }
    if !title.is_empty() {
        entries = entries.into_iter().map(|entry| Entry { puzzle: entry.puzzle.with_title(title), ..entry }).collect();
    }

    // A cut between two buttons leaves a valid line, so only its company gives it away.
    if let [earlier @ .., last] = &entries[..]
        && last.puzzle.counters().is_none()
        && !has_final_break
        && !earlier.is_empty()
        && earlier.iter().all(|entry| entry.puzzle.counters().is_some())
    {
        let cause = "the file stops before this machine's counters, though all the others have theirs";
        let remedy = "restore the rest of the line or, if it is whole, end it with a line break";
        return Err(FormatError::new(last.line, cause, remedy));
    }
    Ok(Document::new(Format::Factory, entries))
}

pub(super) fn write(puzzle: &Puzzle) -> String {
    let wiring = puzzle.wiring();
    let diagram: String = wiring.cells().map(|light| if puzzle.wrong().contains(light) { '#' } else { '.' }).collect();
    let buttons = wiring.buttons().map(|button| format!(" ({})", list(wiring.cells_of(button), |light| light.index())));
    let counters = puzzle.counters().map(|targets| format!(" {{{}}}", list(targets, |&target| target)));
    format!("[{diagram}]{}\n", buttons.chain(counters).collect::<String>())
}

fn list<T, N: ToString>(items: &[T], number: impl Fn(&T) -> N) -> String {
    items.iter().map(|item| number(item).to_string()).collect::<Vec<_>>().join(",")
}

/// Reads one line byte by byte: files hold thousands of machines that each solve in microseconds.
struct Scanner<'a, 'b> {
    line: Line<'a>,
    below: &'b mut Lines<'a>,
    /// Always on a character boundary.
    at: usize,
}

impl Scanner<'_, '_> {
    /// The machine is finished where it lies in `entries`, since moving a puzzle about costs a tenth of reading it.
    fn add_machine(mut self, entries: &mut Vec<Entry>) -> Result<(), FormatError> {
        let line = self.line;
        let blame = line.blame();
        let goal = self.diagram()?;
        let lights = goal.capacity();

        // A machine seldom has many more buttons than lights. A link takes at least two bytes.
        let links = (line.text.len() - self.at) / 2;
        let mut wiring = WiringBuilder::new(lights, lights + SPARE_BUTTONS, links).map_err(&blame)?;
        loop {
            while let Some(button) = TidyButton::read(&self.line.text.as_bytes()[self.at..], lights) {
                wiring.add_ascending(&button.lights, button.count).map_err(&blame)?;
                self.at += button.length();
            }
            let has_another = self.take(b'(') || (self.wrap() && self.take(b'('));
            if !has_another {
                break;
            }
            let listed = self.button(&mut wiring, lights)?;
            if wiring.end_button().map_err(&blame)? != listed {
                return Err(self.line.error("a button lists the same light twice", "list each light once"));
            }
        }
        let wiring = Arc::new(wiring.finish());

        let has_counters = self.take(b'{');
        if !has_counters && (self.peek().is_some() || wiring.button_count() == 0) {
            return Err(self.unexpected("a button like (1,3) or counters like {3,5}"));
        }
        entries.push(Entry::new(Puzzle::new(Layout::Machine, wiring, goal).map_err(&blame)?, line.number));
        if !has_counters {
            return Ok(());
        }

        let mut targets = Targets::new();
        while let Some(target) = self.number_before(b'}')? {
            targets.push(target);
        }
        let last = entries.len() - 1;
        entries[last].puzzle.set_counters(targets).map_err(blame)?;
        if self.peek().is_some() { Err(self.unexpected("the end of the line")) } else { Ok(()) }
    }

    fn diagram(&mut self) -> Result<CellSet, FormatError> {
        if !self.take(b'[') {
            return Err(self.unexpected("a light diagram like [.##.]"));
        }
        self.peek();
        let rest = &self.line.text.as_bytes()[self.at..];
        let lights = &rest[..rest.iter().take_while(|light| matches!(light, b'.' | b'#')).count()];
        self.at += lights.len();
        if lights.len() > MAX_CELLS {
            return Err(self.line.blame()(PuzzleError::TooManyCells));
        }
        if !self.take(b']') {
            return Err(self.unexpected("'.', '#' or the diagram's closing ']'"));
        }
        Ok(CellSet::matching(lights, |&light| light == b'#'))
    }

    /// Links the lights of a button, from after its opening bracket, and returns how many it lists.
    #[inline(always)]
    fn button(&mut self, wiring: &mut WiringBuilder, lights: usize) -> Result<usize, FormatError> {
        let line = self.line;
        let mut listed = 0;
        while let Some(light) = self.number_before(b')')? {
            wiring.link(usize::try_from(light).unwrap_or(usize::MAX)).map_err(|_| out_of_range(line, light, lights))?;
            listed += 1;
        }
        Ok(listed)
    }

    /// The next number of a list, saturating, or `None` after taking the list's closing bracket.
    #[inline(always)]
    fn number_before(&mut self, close: u8) -> Result<Option<u64>, FormatError> {
        if self.take(close) {
            return Ok(None);
        }
        let start = self.at;
        let mut number = 0u64;
        while let Some(digit @ b'0'..=b'9') = self.line.text.as_bytes().get(self.at) {
            number = number.saturating_mul(10).saturating_add(u64::from(digit - b'0'));
            self.at += 1;
        }
        if self.at == start { self.number_below(close) } else { Ok(Some(number)) }
    }

    /// Goes on with a list that its line leaves open.
    #[cold]
    fn number_below(&mut self, close: u8) -> Result<Option<u64>, FormatError> {
        let is_digit = |character: char| character.is_ascii_digit();
        let above = self.line;
        if self.peek().is_some() || self.below.peek().is_none_or(|next| next.text.starts_with('[')) {
            return Err(self.unexpected(format_args!("a whole number from 0 up, or '{}'", char::from(close))));
        }
        self.line = self.below.require()?;
        self.at = 0;
        if above.raw.ends_with(is_digit) && self.line.raw.starts_with(is_digit) {
            return Err(above.error(
                "the line breaks between two digits",
                "join it to the next, with a comma if they are two numbers",
            ));
        }
        // A line with nothing in it is not among the lines, so this goes one level deep.
        self.number_before(close)
    }

    /// At the end of a line, goes on to the next if that has more of this machine.
    fn wrap(&mut self) -> bool {
        if self.peek().is_some() {
            return false;
        }
        let Some(line) = self.below.next_if(|next| could_go_on(next.text)) else { return false };
        self.line = line;
        self.at = 0;
        true
    }

    /// Skips separators, and returns the byte after them.
    #[inline(always)]
    fn peek(&mut self) -> Option<u8> {
        loop {
            match *self.line.text.as_bytes().get(self.at)? {
                b' ' | b',' => self.at += 1,
                byte if byte > b'"' && byte.is_ascii() && byte != b';' => return Some(byte),
                _ => return self.peek_past_any_separator(),
            }
        }
    }

    #[cold]
    fn peek_past_any_separator(&mut self) -> Option<u8> {
        let rest = self.line.text[self.at..].trim_start_matches(is_separator);
        self.at = self.line.text.len() - rest.len();
        rest.bytes().next()
    }

    #[inline]
    fn take(&mut self, byte: u8) -> bool {
        let is_next = self.peek() == Some(byte);
        self.at += usize::from(is_next);
        is_next
    }

    #[cold]
    fn unexpected(&self, expected: impl Display) -> FormatError {
        match &self.line.text[self.at..] {
            "" => self.line.error(format!("the line ends before {expected}"), "complete it (is the file cut short?)"),
            rest => self.line.error(
                format!("found {} in place of {expected}", quoted(rest)),
                "write a machine like [.##.] (3) (1,3) (2) {3,5,4,7}",
            ),
        }
    }
}

#[cold]
fn out_of_range(line: Line<'_>, light: u64, lights: usize) -> FormatError {
    let remedy = format!("number the lights of the diagram from 0 to {}", lights - 1);
    line.error(format!("light {light} is out of range"), remedy)
}
