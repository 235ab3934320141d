//! From text to puzzles, section by section: the header lines, then the format's own reader, then what the flags add.

use std::sync::Arc;

use super::error::{Fault, admit_another};
use super::header::Header;
use super::lines::Lines;
use super::page::Page;
use super::{
    Document, Entry, Format, FormatError, ReadOptions, Reading, advice, code, detect, eggs, factory, flip, goal, grid,
    links, numbered, sections,
};
use crate::puzzle::{MAX_LINKS, Mode, Pattern, PuzzleError};

/// Reads the puzzles in `text`, and refuses any that is not [classic](crate::puzzle::Puzzle::is_classic). A set bit of a Flip ID is a
/// light to put out.
pub fn read(text: &str, options: &ReadOptions) -> Result<Document, FormatError> {
    let document = read_with(text, &Reading::from(*options), false)?;
    match document.entries.iter().find(|entry| !entry.puzzle.is_classic()) {
        Some(entry) => Err(FormatError::new(
            entry.line,
            "this puzzle has more colours, another goal or shape, or stones, which this program does not expect",
            "read it with eggflip::formats::read_any",
        )),
        None => Ok(document),
    }
}

/// Reads the puzzles in `text`, whatever their colours, goals and shapes. Flip's boards are as Flip draws them: a set
/// bit is dark, and the goal is all lit.
pub fn read_any(text: &str, reading: &Reading) -> Result<Document, FormatError> {
    read_with(text, reading, true)
}

fn read_with(text: &str, flags: &Reading, draws_like_flip: bool) -> Result<Document, FormatError> {
    let mut page = Page::of(text);
    let mut read = read_sections(&page.text, flags, draws_like_flip);
    match &read {
        Ok(_) => page.notes.extend(page.note_on_preface()),
        Err(error) if error.fault == Fault::Limit => {}
        Err(_) => {
            if let Some(trimmed) = page.without_prose() {
                page = trimmed;
                read = read_sections(&page.text, flags, draws_like_flip);
            }
        }
    }
    let mut document = read.map_err(|error| advice::improve(error, &page.text, flags))?;
    document.notes.splice(..0, page.notes);
    Ok(document)
}

/// Reads the puzzles in `text`. An error comes without advice.
pub(super) fn read_sections(text: &str, flags: &Reading, draws_like_flip: bool) -> Result<Document, FormatError> {
    let all = Lines::new(text);
    let Some(first) = all.peek() else {
        return Err(FormatError::new(1, "the input is empty", "give a puzzle, or make one with eggflip generate"));
    };
    let has_final_break = text.ends_with(['\n', '\r']);
    let read = |lines: Lines<'_>, flags: &Reading, is_last: bool| match code::begins(lines.clone()) {
        true => read_code(lines, flags),
        false => read_section(lines, flags.clone(), draws_like_flip, has_final_break || !is_last),
    };
    let take = |lines: &mut Lines<'_>, flags: &Reading| {
        sections::take(lines, |section, is_last| read(section, flags, is_last))
    };
    // The seams may be none: a count or a closing line can hold grids together across their headers.
    let read_as_one = |error: FormatError| match error.fault {
        Fault::Limit => Err(error),
        _ => read(all.clone(), flags, true).map_err(|_| error),
    };

    let mut lines = all.clone();
    let mut document = match take(&mut lines, flags) {
        Ok(document) => document,
        Err(_) if code::is_like_code(first.text) && !code::is_code(first.text) => {
            return Err(code::without_beginning(first));
        }
        Err(error) if lines.peek().is_some() => return read_as_one(error),
        Err(error) => return Err(error),
    };
    let mut links = if lines.peek().is_some() { links_of(&document.entries) } else { 0 };
    // How the section above was read, if it was of grids.
    let mut above = (document.format == Format::Grid).then(|| flags.clone().or(said_above(all.clone())));
    while let Some(top) = lines.peek() {
        let start = lines.clone();
        let own = flags.clone().or(said_above(start.clone()));
        let alone = take(&mut lines, flags);
        // A grid's header that only repeats part of the one above keeps the rest, if the board can be read so.
        let is_part = |above: &Reading| own != *above && has_header(start.clone()) && own.is_part_of(above);
        let kept = above.take().filter(is_part).and_then(|above| {
            let section = take(&mut start.clone(), &above).ok().filter(|section| section.format == Format::Grid)?;
            Some((section, above))
        });
        let (section, reading) = match (kept, alone) {
            (Some((mut section, reading)), alone) => {
                if alone.is_ok_and(|alone| alone.entries != section.entries) {
                    let note = "the rest of the header above still holds; to end that, say what this board has instead";
                    section.notes.push(format!("line {}: {note}", top.number));
                }
                (section, reading)
            }
            (None, Ok(section)) => (section, own),
            (None, Err(error)) if !code::begins(start) && document.format == Format::Grid => return read_as_one(error),
            (None, Err(error)) => return Err(error),
        };
        above = (section.format == Format::Grid).then_some(reading);
        let last_line = section.entries.last().map_or(1, |entry| entry.line);
        admit_another(document.entries.len() + section.entries.len() - 1, last_line)?;
        links += links_of(&section.entries);
        if links > MAX_LINKS {
            return Err(FormatError::invalid(last_line, &PuzzleError::TooManyLinks));
        }
        append(&mut document, section);
    }
    Ok(document)
}

fn said_above(mut lines: Lines<'_>) -> Reading {
    Header::take(&mut lines, detect::resembles_data).map(|header| header.reading).unwrap_or_default()
}

/// Whether a section says how it is read, and has no links that make it a board of its own.
fn has_header(mut lines: Lines<'_>) -> bool {
    Header::take(&mut lines, detect::resembles_data)
        .is_ok_and(|header| header.reading != Reading::default() && header.links.is_empty())
}

/// How many links the boards of a section take up. Those that follow one another may share theirs.
fn links_of(entries: &[Entry]) -> usize {
    let runs = entries.chunk_by(|one, next| Arc::ptr_eq(one.puzzle.wiring(), next.puzzle.wiring()));
    runs.map(|run| run[0].puzzle.wiring().link_count()).sum()
}

fn append(document: &mut Document, section: Document) {
    if !matches!(document.format, Format::Grid | Format::Poj) && section.style != Default::default() {
        document.style = section.style;
    }
    // Machines are answered with sums, and POJ boards with headings, only where there is nothing else.
    document.format = match (document.format, section.format) {
        (first, second) if first == second => first,
        (Format::Poj, _) | (Format::Factory, Format::Poj) => Format::Grid,
        (Format::Factory, other) | (other, _) => other,
    };
    document.entries.extend(section.entries);
    document.notes.extend(section.notes);
}

/// A code says all about its puzzle, so only `--goal` can change that.
fn read_code(lines: Lines<'_>, flags: &Reading) -> Result<Document, FormatError> {
    let mut document = code::read(lines)?;
    document.entries.iter().try_for_each(|entry| refuse_grid_flags(entry, "a share code", flags))?;
    let goal_note = goal::apply(&mut document.entries, flags)?;
    document.notes.extend(goal_note);
    Ok(document)
}

fn read_section(
    mut lines: Lines<'_>,
    flags: Reading,
    draws_like_flip: bool,
    has_final_break: bool,
) -> Result<Document, FormatError> {
    let header = Header::take(&mut lines, detect::resembles_data)?;
    let reading = flags.or(header.reading.clone());
    let format = reading.format.unwrap_or_else(|| detect::format_of(&lines, &reading));
    refuse_stray_stones(&header, format)?;
    let mut document = match format {
        Format::Grid | Format::Poj => grid::read(lines, &reading)?,
        Format::Eggs => Document::new(format, vec![eggs::read(lines, &header.stones)?]),
        Format::Numbered => Document::new(format, vec![numbered::read(lines, reading.colours)?]),
        Format::Flip => flip::read(lines, draws_like_flip || reading.goal.is_some())?,
        Format::Factory => Document::new(format, factory::read(lines, has_final_break)?),
    };
    if !matches!(format, Format::Grid | Format::Poj) {
        let what = format!("in the {format} format");
        document.entries.iter().try_for_each(|entry| refuse_grid_flags(entry, &what, &reading))?;
    }
    let goal_note = goal::apply(&mut document.entries, &reading)?;
    document.notes.extend(goal_note);
    apply_header(&mut document, header)?;
    Ok(document)
}

fn refuse_stray_stones(header: &Header<'_>, format: Format) -> Result<(), FormatError> {
    match header.stones.first() {
        Some(line) if format != Format::Eggs => {
            let cause = format!("stones are for the eggs format, and this is in the {format} format");
            Err(line.error(cause, "remove the line"))
        }
        Some(line) if header.mode != Some(Mode::Hunt) => {
            Err(line
                .error("stones are for a hunt only", "put \"mode: hunt\" above this line, in place of any other mode"))
        }
        Some(_) | None => Ok(()),
    }
}

/// The other formats hold their own wiring and marks. A flag that would change them must not pass unnoticed.
fn refuse_grid_flags(entry: &Entry, what: &str, reading: &Reading) -> Result<(), FormatError> {
    let puzzle = &entry.puzzle;
    let defies = |rule: Pattern| !puzzle.shape().is_some_and(|shape| rule.describes(&shape, puzzle.wiring()));
    let flags = [
        ("--rule", reading.rule.is_some_and(defies)),
        ("--lit", reading.lit.is_some()),
        ("--hole", reading.hole.is_some()),
        ("--size", reading.size.is_some_and(|size| Some(size) != puzzle.layout().size())),
        ("--colours", reading.colours.is_some_and(|colours| colours != puzzle.colours())),
    ];
    match flags.into_iter().find(|&(_, is_at_odds)| is_at_odds) {
        Some((flag, _)) => {
            let cause = format!("{flag} is for grids, and this is {what}");
            Err(FormatError::new(entry.line, cause, format!("leave out {flag}, or the line that says the same")))
        }
        None => Ok(()),
    }
}

/// Applies what only a header can say.
fn apply_header(document: &mut Document, header: Header<'_>) -> Result<(), FormatError> {
    let format = document.format;
    let first_line = document.entries.first().map_or(1, |entry| entry.line);
    let mode = header.mode.unwrap_or_default();
    if mode != Mode::Plain && format != Format::Eggs {
        let cause = format!("the mode {mode} is for the eggs format, and this is in the {format} format");
        return Err(FormatError::new(first_line, cause, "remove the mode's line"));
    }
    if let Some(line) = header.links.first().filter(|_| format != Format::Grid || document.entries.len() > 1) {
        return Err(
            line.error("links are for one grid", "remove the line, or give each board below a header of its own")
        );
    }
    // Only grids have a title each.
    let titled = if format == Format::Grid { 1 } else { document.entries.len() };
    let has_news = !header.title.is_empty() || !header.links.is_empty() || mode != Mode::Plain;
    for Entry { puzzle, .. } in document.entries.iter_mut().take(titled).filter(|_| has_news) {
        let title = if header.title.is_empty() { puzzle.title().unwrap_or_default() } else { header.title };
        *puzzle = links::apply(puzzle.clone().with_mode(mode).with_title(title), &header.links)?;
    }
    if header.mode.is_some() {
        for entry in &mut document.entries {
            entry.is_game = true;
        }
    }
    document.notes.retain(|note| !header.notes.contains(note));
    document.notes.extend(header.notes);
    Ok(())
}
