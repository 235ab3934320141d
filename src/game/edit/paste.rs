//! Pasting into the editor. Bare cells go into the layer that is shown, and what was made by hand stays. A text that
//! describes a whole puzzle replaces the draft.

use std::sync::Arc;

use super::{EditError, Layer, reshape};
use crate::formats::{self, Format, FormatError, ReadOptions, WrittenGoal};
use crate::puzzle::text::{counted, printable};
use crate::puzzle::{Cell, Colours, Goal, Id, Layout, Puzzle, Rule, whole_number};

/// After so many answers of no, the text is more likely wrong than the guesses.
const MOST_OFFERS: usize = 3;
/// The mark that the editor's own files have for a hole.
const HOLE: char = '_';

#[derive(Clone, Debug)]
pub struct Paste {
    layer: Layer,
    text: Arc<str>,
    /// How the user has agreed that it is to be read.
    agreed: Option<ReadOptions>,
}

/// A way to read a text that could not be read as it stood.
#[derive(Clone, Debug)]
pub struct Offer {
    pub question: String,
    pub paste: Paste,
}

impl Paste {
    pub fn new(layer: Layer, text: &str) -> Self {
        Self { layer, text: text.into(), agreed: None }
    }

    pub(super) fn apply(&self, old: &Puzzle, notes: &mut Vec<String>) -> Result<Puzzle, EditError> {
        let format = formats::bare_format(&self.text);
        let is_cells = format == Some(Format::Grid);
        if is_cells && self.layer == Layer::Counters {
            return self.as_counters(old);
        }
        let pasted = self.read(old, format, notes)?;
        if matches!(pasted.layout(), Layout::Dials(_)) {
            return Err(EditError::Dials(Arc::new(pasted)));
        }
        match self.layer {
            Layer::Goal => as_goal(old, &pasted),
            Layer::Start if is_cells && has_same_places(old, &pasted) => refilled(old, &pasted),
            Layer::Start if is_cells => replaced(old, pasted, notes),
            Layer::Start | Layer::Counters => {
                notes.push("The pasted puzzle replaces the whole draft. `u` undoes it.".into());
                Ok(pasted)
            }
        }
    }

    fn as_counters(&self, old: &Puzzle) -> Result<Puzzle, EditError> {
        let numbers = self.text.split(|mark: char| mark.is_whitespace() || ",;{}[]".contains(mark));
        let targets =
            numbers.filter(|number| !number.is_empty()).map(|number| whole_number(number).map(|number| number as u64));
        let targets: Option<Vec<u64>> = targets.collect();
        Ok(old.clone().with_counters(&targets.ok_or(EditError::Unsuitable("paste a number for each counter"))?)?)
    }

    fn read(&self, old: &Puzzle, format: Option<Format>, notes: &mut Vec<String>) -> Result<Puzzle, EditError> {
        let mut reading = self.agreed.clone().unwrap_or_else(|| self.reading_like(old, format));
        let mut document = formats::read(&self.text, &reading).map_err(|error| self.unread(&error, &reading))?;
        if let Some((read, drawn)) = document.entries[0].puzzle.layout().size().zip(old.layout().size())
            && read.height() == 1
            && read.area() == drawn.area()
            && read != drawn
            && format == Some(Format::Grid)
        {
            reading.size = Some(drawn);
            document = formats::read(&self.text, &reading).map_err(|error| self.unread(&error, &reading))?;
        }
        notes.extend(document.notes.iter().map(|note| without_flags(note, "; ")));
        if document.entries.len() > 1 {
            notes.push(format!("That was {} puzzles. This is the first.", document.entries.len()));
        }
        Ok(document.entries.swap_remove(0).puzzle)
    }

    /// What the draft has, as far as a text of this format does not say it.
    fn reading_like(&self, old: &Puzzle, format: Option<Format>) -> ReadOptions {
        let colours = Some(old.colours()).filter(|&colours| colours != Colours::TWO);
        let goal = match *old.goal() {
            Goal::All(0) | Goal::Each(_) => None,
            Goal::All(colour) => Some(WrittenGoal::Colour(colour as u8)),
            Goal::Same => Some(WrittenGoal::Same),
        };
        match format {
            Some(Format::Grid) => {
                let has_holes = old.shape().is_some_and(|shape| !shape.holes().is_empty());
                let hole = (has_holes && self.text.contains(HOLE)).then_some(HOLE);
                ReadOptions { colours, goal, hole, rule: old.chosen_pattern(), ..ReadOptions::default() }
            }
            Some(Format::Numbered) => ReadOptions { colours, goal, ..ReadOptions::default() },
            _ => ReadOptions::default(),
        }
    }

    fn unread(&self, error: &FormatError, tried: &ReadOptions) -> EditError {
        let cause = without_flags(&error.cause, ", ");
        let fault = if cause.is_empty() { "it does not fit the board" } else { &cause };
        let remedy = without_flags(&error.remedy, ", or ");
        let remedy = if remedy.is_empty() { remedy } else { format!("; {remedy}") };
        let offer = |reading: ReadOptions| Offer {
            question: printable(&format!("Read the pasted board {}?", describe(&reading, tried))),
            paste: Self { agreed: Some(reading), ..self.clone() },
        };
        EditError::Paste {
            fault: format!("line {}: {fault}{remedy}", error.line),
            offers: formats::other_readings(&self.text, tried, error)
                .into_iter()
                .take(MOST_OFFERS)
                .map(offer)
                .collect(),
        }
    }
}

/// A message without the clauses that name a flag, which cannot be given here.
fn without_flags(message: &str, joint: &str) -> String {
    message.split(joint).filter(|clause| !clause.contains("--")).collect::<Vec<_>>().join(joint)
}

/// What `reading` says that `tried` did not.
fn describe(reading: &ReadOptions, tried: &ReadOptions) -> String {
    let mut news = Vec::new();
    if reading.rule == Some(Rule::Hex.into()) && reading.rule != tried.rule {
        news.push("as a hexagon".to_owned());
    }
    if reading.colours != tried.colours {
        news.extend(reading.colours.map(|colours| format!("with {colours} colours")));
    }
    news.extend(reading.lit.map(|mark| format!("with '{mark}' for a lit cell")));
    match reading.hole {
        hole if hole == tried.hole => {}
        Some(' ') | None => news.push("with blanks for holes".into()),
        Some(mark) => news.push(format!("with '{mark}' for a hole")),
    }
    news.join(" and ")
}

fn has_same_outline(old: &Puzzle, pasted: &Puzzle) -> bool {
    let indents = |puzzle: &Puzzle| {
        let shape = puzzle.shape().filter(|shape| shape.is_hex())?;
        Some((0..shape.size().height()).map(|row| shape.indent(row)).collect::<Vec<_>>())
    };
    old.written_size() == pasted.written_size() && indents(old) == indents(pasted)
}

/// Whether the cells of `old` can take the colours and holes of `pasted`.
fn has_same_places(old: &Puzzle, pasted: &Puzzle) -> bool {
    let has_holes = pasted.shape().is_some_and(|shape| !shape.is_plain());
    let can_take = match old.layout() {
        Layout::Lights(_) => true,
        Layout::Numbered => !has_holes,
        Layout::Eggs(_) | Layout::Machine => !has_holes && pasted.is_binary(),
        Layout::Dials(_) => false,
    };
    can_take && has_same_outline(old, pasted)
}

fn as_goal(old: &Puzzle, pasted: &Puzzle) -> Result<Puzzle, EditError> {
    if !has_same_outline(old, pasted) {
        return Err(EditError::GoalSize { board: old.written_size(), goal: pasted.written_size() });
    }
    let colours = Colours::new(old.colours().count().max(pasted.colours().count()))?;
    Ok(old
        .clone()
        .with_colours(colours, &old.first_part().starts())?
        .with_goal(Goal::picture(&pasted.first_part().starts()))?)
}

fn refilled(old: &Puzzle, pasted: &Puzzle) -> Result<Puzzle, EditError> {
    let is_new_hole = |cell: Cell| pasted.is_hole(cell) && !old.is_hole(cell);
    let board = match old.shape().zip(pasted.shape()) {
        Some((shape, other)) if old.wiring().cells().any(is_new_hole) => {
            reshape::reshaped(old, shape.with_holes(other.holes())?)?
        }
        Some(_) | None => old.clone(),
    };
    let board = board.with_colours(pasted.colours(), &pasted.first_part().starts())?;
    Ok(match pasted.title() {
        Some(title) if old.title().is_none() => board.with_title(title),
        Some(_) | None => board,
    })
}

/// A board of another size takes over the title and as much of a goal picture as fits.
fn replaced(old: &Puzzle, pasted: Puzzle, notes: &mut Vec<String>) -> Result<Puzzle, EditError> {
    let size = pasted.written_size();
    let has_holes = old.shape().is_some_and(|shape| !shape.is_hex() && !shape.holes().is_empty());
    let is_wired_by_rule =
        old.chosen_pattern().zip(old.shape()).is_some_and(|(rule, shape)| rule.describes(&shape, old.wiring()));
    if has_holes || !is_wired_by_rule {
        notes.push(format!("This {size} board does not have the links or holes of the last. `u` brings that back."));
    }
    let title = old.title().or(pasted.title()).unwrap_or_default().to_owned();
    let pasted = pasted.with_title(&title);
    if !old.goal().is_picture() {
        return Ok(pasted);
    }
    let picture = old.first_part().targets();
    let colour = |cell| old.written_size().cell(size.point(cell)).map_or(0, |was| picture[was.index()]);
    let fitted: Vec<u64> = size.cells().map(colour).collect();
    let painted = |picture: &[u64]| picture.iter().filter(|&&colour| colour > 0).count();
    let lost = painted(&picture) - painted(&fitted);
    if lost > 0 {
        notes.push(format!(
            "The goal is cut to {size}, and loses {}. `u` brings it back.",
            counted(lost, "painted cell")
        ));
    }
    Ok(pasted.with_goal(Goal::picture(&fitted))?)
}
