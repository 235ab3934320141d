//! Learning the dials of another game by watching them. Its player presses a switch there, and writes down what they see.
//!
//! A [`Record`] is the entries and all that follows from them, a [`Need`] is what to ask for next, and a [`Verdict`] is what
//! complete entries come to. The [`Notebook`] is the writing: a cursor, the entry that is being made, and undo.

mod need;
mod outline;
mod page;
mod record;
#[cfg(test)]
mod tests;
mod verdict;

use crate::puzzle::{Amount, Direction, Ends, Positions};
pub use need::Need;
pub use outline::{Controls, Naming, Outline, Sketch, describe};
use page::Page;
pub use record::{Deed, Entry, Finding, Mark, Place, Press, Record, Row, Way};
pub use verdict::{Fault, Suspects, Verdict};

/// How many changes can be undone.
const MOST_UNDONE: usize = 1000;

pub struct Notebook {
    page: Page,
    earlier: Vec<Page>,
    /// The beginning of a position's name, while it may yet be that of several.
    typed: String,
    /// Whether the last key completed a position. A Space or an Enter that follows it only separates.
    has_just_typed: bool,
    /// Whether Space has been put between two positions, and so may also come after the last of a row.
    puts_spaces: bool,
    /// The finished entries, and what is known from them.
    finished: Record,
    need: Need,
    verdict: Option<Verdict>,
}

/// One key's worth of writing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stroke {
    /// A letter or digit of a position's name.
    Letter(char),
    /// Ends a name that is being typed, or else turns the dial one position on.
    Space,
    Turn(Amount),
    /// In the goal, lets this dial end anywhere.
    Any,
    Erase,
    Move(Direction),
    GoTo(Place),
    /// Goes to the next mark that is in doubt.
    NextSuspect,
    /// Takes the dials that are left as not having moved, and goes on to what is asked for next.
    FinishRow,
    /// Says that something else was pressed: so many places on in the list of deeds.
    OtherDeed(isize),
    /// The press that is asked for would not go.
    Jam,
    /// The switch that is asked for can never be pressed.
    LeaveOut,
    Forget,
    Undo,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("There is no position {typed}: {dial} has {positions}.")]
    NoSuchPosition { typed: String, dial: String, positions: String },
    #[error("This row has steps, not positions. `+` and `-` change one.")]
    Steps,
    #[error("This row has no positions. Delete takes it out.")]
    NoPositions,
    #[error("Only the goal can leave a dial anywhere.")]
    AnyOutsideGoal,
    #[error("First type where the dials are.")]
    NoStart,
    #[error("Type where the dials are now. If nothing moved, press `x`.")]
    NothingSeen,
    #[error("No press is being asked for.")]
    NoPress,
    #[error("Only what was pressed after the start can be changed.")]
    FixedDeed,
    #[error("The start and the goal stay. Type over them to change them.")]
    Needed,
    #[error("No entry is in doubt.")]
    NoSuspect,
    #[error("There is nothing to undo.")]
    NothingToUndo,
}

impl Notebook {
    pub fn new(record: Record) -> Self {
        let mut notebook = Self {
            page: Page::of(record.clone()),
            earlier: Vec::new(),
            typed: String::new(),
            has_just_typed: false,
            puts_spaces: false,
            finished: record,
            need: Need::Start,
            verdict: None,
        };
        notebook.review();
        notebook
    }

    /// The entries with the open one, which is the last.
    pub fn written(&self) -> &Record {
        &self.page.record
    }

    pub fn finished(&self) -> &Record {
        &self.finished
    }

    pub fn cursor(&self) -> Place {
        self.page.cursor
    }

    pub fn open_row(&self) -> Row {
        Row::Entry(self.page.open())
    }

    pub fn typed(&self) -> &str {
        &self.typed
    }

    pub fn need(&self) -> Need {
        self.need
    }

    /// What the open entry is a sighting after.
    pub fn deed(&self) -> Deed {
        if let Some(Entry::Seen(deed, _)) = self.page.record.entries.last() { *deed } else { Deed::Look }
    }

    /// Whether the open entry has been begun.
    pub fn is_writing(&self) -> bool {
        self.page.has_readings() || (!self.typed.is_empty() && self.page.cursor.row == self.open_row())
    }

    /// Whether every switch is known, and nothing is half written.
    pub fn is_complete(&self) -> bool {
        self.need == Need::Nothing && self.typed.is_empty() && !self.page.has_readings()
    }

    pub fn verdict(&self) -> Option<&Verdict> {
        self.verdict.as_ref()
    }

    /// The entries to find the [`Verdict`] of, if one is wanted.
    pub fn to_judge(&self) -> Option<&Record> {
        (self.need == Need::Nothing && self.verdict.is_none()).then_some(&self.finished)
    }

    /// Takes the verdict on `record`, unless the entries have changed since.
    pub fn hear(&mut self, record: &Record, verdict: Verdict) {
        if *record == self.finished {
            self.verdict = Some(verdict);
            self.ask();
        }
    }

    /// The marks that are in doubt.
    pub fn suspects(&self) -> Vec<Place> {
        self.fault().map(Fault::places).unwrap_or_default()
    }

    pub fn fault(&self) -> Option<&Fault> {
        self.verdict.as_ref()?.fault()
    }

    /// The same entries of other dials, unless one of them would be lost.
    pub fn refitted(&self, outline: Outline) -> Option<Self> {
        let mut notebook = Self::new(Record::new(outline.clone()));
        notebook.page = self.page.refitted(outline)?;
        notebook.review();
        Some(notebook)
    }

    pub fn write(&mut self, stroke: Stroke) -> Result<(), Refusal> {
        if stroke == Stroke::Undo {
            self.typed.clear();
            self.page = self.earlier.pop().ok_or(Refusal::NothingToUndo)?;
            self.review();
            return Ok(());
        }
        let before = self.page.clone();
        let result = self.make(stroke);
        self.keep(before);
        self.review();
        result
    }

    /// Whether a text is a list of positions and no more.
    pub fn takes_as_positions(&self, text: &str) -> bool {
        let dials = &self.page.record.outline.dials;
        let is_position = |name: &str| {
            name.chars().all(|letter| letter.is_ascii_digit())
                || dials.iter().any(|dial| dial.positions.value_named(name).is_some())
        };
        names_in(text).all(is_position)
    }

    /// Types such a list, as far as the first position that is refused.
    pub fn write_positions(&mut self, text: &str) -> Result<(), Refusal> {
        self.puts_spaces = true;
        for name in names_in(text) {
            for letter in name.chars() {
                self.write(Stroke::Letter(letter))?;
            }
            self.write(Stroke::Space)?;
        }
        Ok(())
    }

    fn keep(&mut self, before: Page) {
        if before.record != self.page.record {
            if self.earlier.len() == MOST_UNDONE {
                self.earlier.remove(0);
            }
            self.earlier.push(before);
        }
    }

    fn make(&mut self, stroke: Stroke) -> Result<(), Refusal> {
        let mut follows_typing = std::mem::take(&mut self.has_just_typed);
        if !self.typed.is_empty() && !matches!(stroke, Stroke::Letter(_) | Stroke::Erase) {
            self.enter_name()?;
            follows_typing = true;
            if matches!(stroke, Stroke::Space | Stroke::Move(Direction::Right)) {
                self.page.advance();
                self.has_just_typed = true;
                return Ok(());
            }
        }
        match stroke {
            Stroke::Letter(letter) => return self.type_letter(letter),
            Stroke::Space if follows_typing && self.is_separating() => self.puts_spaces = true,
            Stroke::Space => return self.page.turn(1),
            Stroke::Turn(by) => return self.page.turn(by),
            Stroke::Any if self.page.cursor.row != Row::Goal => return Err(Refusal::AnyOutsideGoal),
            Stroke::Any => {
                self.page.write(Mark::Open);
                self.page.advance();
            }
            Stroke::Erase if self.typed.pop().is_some() => {}
            Stroke::Erase => self.page.erase(),
            Stroke::Move(direction) => self.page.move_cursor(direction),
            Stroke::GoTo(place) => self.page.go_to(place),
            Stroke::NextSuspect => {
                let suspects = self.suspects();
                let next = suspects.iter().find(|&&place| place > self.page.cursor).or(suspects.first());
                self.page.cursor = *next.ok_or(Refusal::NoSuspect)?;
            }
            Stroke::FinishRow if self.page.cursor.row != self.open_row() => self.page.go_to_open(),
            Stroke::FinishRow if self.page.has_readings() => self.page.finish_open(),
            Stroke::FinishRow if follows_typing || self.need == Need::Nothing => {}
            Stroke::FinishRow if self.need == Need::Start => return Err(Refusal::NoStart),
            Stroke::FinishRow => return Err(Refusal::NothingSeen),
            Stroke::OtherDeed(by) => return self.page.change_deed(by),
            Stroke::Jam | Stroke::LeaveOut => {
                let Deed::Press(press) = self.deed() else { return Err(Refusal::NoPress) };
                let has_stops = self.page.record.outline.ends == Ends::Stop;
                let is_jam = stroke == Stroke::Jam && has_stops;
                self.page.finish_as(if is_jam { Entry::Jammed(press) } else { Entry::Absent(press.switch) });
            }
            Stroke::Forget => return self.page.forget(),
            Stroke::Undo => {}
        }
        Ok(())
    }

    /// Whether a Space straight after a position only sets it apart. At the start of a row of lights it may flip the first.
    fn is_separating(&self) -> bool {
        self.puts_spaces || self.page.has_readings() || self.positions().count() > 2
    }

    fn positions(&self) -> &Positions {
        &self.page.record.outline.dial(self.page.cursor.dial).positions
    }

    /// A name is entered as soon as no other begins with it, so most positions take one key.
    fn type_letter(&mut self, letter: char) -> Result<(), Refusal> {
        match self.page.record.mark(self.page.cursor) {
            Some(Mark::At(_) | Mark::Open) => {}
            Some(Mark::Step(_)) => return Err(Refusal::Steps),
            None => return Err(Refusal::NoPositions),
        }
        self.typed.extend(letter.to_uppercase());
        let positions = self.positions();
        let mut names = (0..positions.count()).map(|value| positions.name(value).to_uppercase());
        let is_unfinished = names.any(|name| name.starts_with(&self.typed) && name != self.typed);
        if !is_unfinished {
            self.enter_name()?;
            self.page.advance();
            self.has_just_typed = true;
        }
        Ok(())
    }

    fn enter_name(&mut self) -> Result<(), Refusal> {
        let typed = std::mem::take(&mut self.typed);
        let Some(value) = self.positions().value_named(&typed) else {
            let dial = self.page.record.outline.dial(self.page.cursor.dial);
            return Err(Refusal::NoSuchPosition {
                typed,
                dial: dial.name.clone(),
                positions: describe(&dial.positions),
            });
        };
        self.page.write(Mark::At(value));
        Ok(())
    }

    /// Works out what follows from the finished entries, if they have changed.
    fn review(&mut self) {
        let mut finished = self.page.record.clone();
        finished.entries.pop();
        if finished != self.finished {
            self.finished = finished;
            self.verdict = None;
        }
        self.need = Need::of(&self.finished, &self.finished.learnt());
        self.ask();
    }

    fn ask(&mut self) {
        if self.page.is_deed_chosen || self.is_writing() {
            return;
        }
        let asked = match self.need {
            Need::Press(press) | Need::Loosen(press) => Deed::Press(press),
            Need::Start | Need::Stuck => Deed::Look,
            Need::Nothing => self.fault().and_then(|fault| fault.check).map_or(Deed::Look, Deed::Press),
        };
        if let Some(Entry::Seen(deed, _)) = self.page.record.entries.last_mut() {
            *deed = asked;
        }
    }
}

fn names_in(text: &str) -> impl Iterator<Item = &str> {
    text.split(|mark: char| mark.is_whitespace() || mark == ',').filter(|name| !name.is_empty())
}
