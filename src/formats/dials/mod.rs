//! Things that turn, and switches that turn them.
//!
//! ```text
//! Three rings
//! dials: inner=0 middle=3 outer=2
//! positions: 6
//! left: inner+4 middle-1
//! right: inner+4 outer+2
//! ```

mod block;
mod names;
mod settings;
mod switches;
mod write;

pub(super) use block::{begins, header_of, is_setting, lines_of_all, switch_above, take};
pub(super) use names::{some_of, split_at_sign, usual_name, words};
pub(super) use settings::written_goal;
pub(super) use write::write;

use self::block::{Block, Key};
use super::format::Syntax;
use super::header::Header;
use super::lines::Lines;
use super::{Document, Entry, Format, FormatError};
use crate::puzzle::{Ends, Puzzle, Travel};

/// No line is known to be of dials by itself, since a switch may have any name. A [`Block`] knows them together.
pub(super) const SYNTAX: Syntax = Syntax { resembles: |_| false, begins: |_, _| false, goes_on: |_| false, read };

/// The remedy for a text that is meant as dials, and is not in their form.
pub(crate) const AS_DIALS: &str = "write dials in lines like \"dials: 0 3 11\" for where they are, \"positions: 12\", and \
    \"left: A+4 C-1\" for what each switch turns";

fn read(mut lines: Lines<'_>, header: &Header<'_>) -> Result<Document, FormatError> {
    let Some(block) = Block::take(&mut lines) else {
        return Err(lines.require()?.error("there is no \"dials:\" line", AS_DIALS));
    };
    if let Some(fault) = block.fault {
        return Err(fault);
    }
    if let Some(line) = lines.next() {
        return Err(block::stray(line));
    }
    let mut notes = Vec::new();
    let (dials, start) = settings::dials(&block)?;
    let switches = switches::read(&block, &dials, &mut notes)?;
    let travel = if settings::is_on(&block, Key::Reverse)? == Some(true) { Travel::BothWays } else { Travel::Forwards };
    let ends = if settings::is_on(&block, Key::Wrap)? == Some(false) { Ends::Stop } else { Ends::Wrap };
    let mut puzzle = Puzzle::dials(dials, &start, switches, travel, ends).map_err(block.start.blame())?;
    if let Some(line) = block.setting(Key::Goal)
        && header.options.goal.is_none()
    {
        puzzle = settings::with_goal(puzzle, line)?;
    }
    let entry = Entry::new(puzzle.with_title(block.title), block.start.number);
    Ok(Document { notes, ..Document::new(Format::Dials, vec![entry]) })
}
