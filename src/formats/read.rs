//! From text to puzzles, section by section: the header lines, then the format's own reader, then what the options add.

use std::sync::Arc;

use super::error::{Fault, admit_another};
use super::header::Header;
use super::lines::Lines;
use super::page::Page;
use super::{Document, Entry, Format, FormatError, ReadOptions, advice, code, dials, goal, sections};
use crate::puzzle::{MAX_LINKS, Pattern, PuzzleError};

/// Reads the puzzles in `text`, which may be in any format, or share codes.
pub fn read(text: &str, options: &ReadOptions) -> Result<Document, FormatError> {
    let mut page = Page::of(text);
    let mut result = read_strictly(&page.text, options);
    match &result {
        Ok(_) => page.notes.extend(page.note_on_preface()),
        Err(error) if error.fault == Fault::Limit => {}
        Err(_) => {
            if let Some(trimmed) = page.without_prose() {
                page = trimmed;
                result = read_strictly(&page.text, options);
            }
        }
    }
    let mut document = result.map_err(|error| advice::improve(error, &page.text, options))?;
    document.notes.splice(..0, page.notes);
    Ok(document)
}

/// Reads a text that has nothing but puzzles. An error comes without advice.
pub(super) fn read_strictly(text: &str, flags: &ReadOptions) -> Result<Document, FormatError> {
    let all = Lines::new(text);
    if all.peek().is_none() {
        return Err(FormatError::new(1, "the input is empty", "give a puzzle, or make one with eggflip generate"));
    }
    let reader = Reader { lines: all.clone(), flags, grids_above: None };
    reader.read_all().or_else(|error| {
        if error.fault == Fault::Limit
            || all.clone().any(|line| code::is_like_code(line.text) || dials::is_setting(line))
        {
            return Err(error);
        }
        // The seams may be none: a count or a closing line can hold grids together across their headers.
        read_section(all, flags).map_err(|_| error)
    })
}

struct Reader<'a> {
    lines: Lines<'a>,
    flags: &'a ReadOptions,
    /// How the last section was read, if it was of grids.
    grids_above: Option<ReadOptions>,
}

impl Reader<'_> {
    fn read_all(mut self) -> Result<Document, FormatError> {
        let mut document = self.read_next()?;
        if self.lines.peek().is_none() {
            return Ok(document);
        }
        let mut links = count_links(&document.entries);
        while self.lines.peek().is_some() {
            let section = self.read_next()?;
            let last_line = section.entries.last().map_or(1, |entry| entry.line);
            admit_another(document.entries.len() + section.entries.len() - 1, last_line)?;
            links += count_links(&section.entries);
            if links > MAX_LINKS {
                return Err(FormatError::invalid(last_line, &PuzzleError::TooManyLinks));
            }
            document.append(section);
        }
        Ok(document)
    }

    fn read_next(&mut self) -> Result<Document, FormatError> {
        let grids_above = self.grids_above.take();
        if let Some((section, note)) = dials::take(&mut self.lines) {
            let mut document = read_section(section, self.flags)?;
            document.notes.extend(note);
            return Ok(document);
        }
        if code::begins(self.lines.clone()) {
            let mut document = code::take(&mut self.lines)?;
            // A code says all about its puzzle, so only `--goal` can change that.
            refuse_grid_options(&document, "a share code", self.flags)?;
            goal::apply(&mut document, self.flags)?;
            return Ok(document);
        }
        let mut start = self.lines.clone();
        let top = start.clone().require()?;
        let header = Header::take(&mut start.clone()).unwrap_or_default();
        let has_options = header.options != ReadOptions::default() && header.links.is_empty();
        let own = self.flags.clone().or(header.options);
        let alone = sections::take(&mut self.lines, |lines| read_section(lines, self.flags));

        // A grid's header that only repeats part of the one above keeps the rest, if the board can be read so.
        if let Some(above) = grids_above
            && has_options
            && own != above
            && own.is_part_of(&above)
            && let Ok(mut section) = sections::take(&mut start, |lines| read_section(lines, &above))
            && section.format == Format::Grid
        {
            if alone.is_ok_and(|alone| alone.entries != section.entries) {
                let note = "the rest of the header above still holds; to end that, say what this board has instead";
                section.notes.push(format!("line {}: {note}", top.number));
            }
            self.grids_above = Some(above);
            return Ok(section);
        }
        match &alone {
            Ok(section) if section.format == Format::Grid => self.grids_above = Some(own),
            Err(_) if code::is_like_code(top.text) => return Err(code::without_beginning(top)),
            Ok(_) | Err(_) => {}
        }
        alone
    }
}

/// Boards that follow one another may share their links.
fn count_links(entries: &[Entry]) -> usize {
    let runs = entries.chunk_by(|one, next| Arc::ptr_eq(one.puzzle.wiring(), next.puzzle.wiring()));
    runs.map(|run| run[0].puzzle.wiring().link_count()).sum()
}

fn read_section(mut lines: Lines<'_>, flags: &ReadOptions) -> Result<Document, FormatError> {
    // Dials have settings of their own in place of a header.
    let mut header = match dials::header_of(&lines) {
        Some(header) => header,
        None => Header::take(&mut lines)?,
    };
    header.options = flags.clone().or(header.options);
    let format = header.options.format.unwrap_or_else(|| Format::detect(&lines, &header.options));
    header.refuse_stray_stones(format)?;
    let mut document = (format.syntax().read)(lines, &header)?;
    if !format.is_grid() {
        refuse_grid_options(&document, &format!("in the {format} format"), &header.options)?;
    }
    goal::apply(&mut document, &header.options)?;
    header.apply(&mut document)?;
    Ok(document)
}

/// The other formats hold their own wiring and marks. An option that would change them must not pass unnoticed.
fn refuse_grid_options(document: &Document, what: &str, options: &ReadOptions) -> Result<(), FormatError> {
    for Entry { puzzle, line, .. } in &document.entries {
        let is_wired_by = |rule: Pattern| puzzle.shape().is_some_and(|shape| rule.describes(&shape, puzzle.wiring()));
        let flag = if options.rule.is_some_and(|rule| !is_wired_by(rule)) {
            "--rule"
        } else if options.lit.is_some() {
            "--lit"
        } else if options.hole.is_some() {
            "--hole"
        } else if options.size.is_some_and(|size| Some(size) != puzzle.layout().size()) {
            "--size"
        } else if options.colours.is_some_and(|colours| colours != puzzle.colours()) {
            "--colours"
        } else {
            continue;
        };
        let cause = format!("{flag} is for grids, and this is {what}");
        return Err(FormatError::new(*line, cause, format!("leave out {flag}, or the line that says the same")));
    }
    Ok(())
}
