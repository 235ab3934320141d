//! The entries as they stand, with the cursor among them. This is all that undo brings back.

use super::Refusal;
use super::outline::Outline;
use super::record::{Deed, Entry, Mark, Place, Record, Row};
use crate::puzzle::{Amount, Cell, Direction, Goal, Id, Value};

#[derive(Clone)]
pub struct Page {
    /// Its last entry is the open one: a sighting that is still being written, and from which nothing follows yet.
    pub record: Record,
    /// Whether the writer has said what the open entry's deed is. Otherwise it is whatever is asked for.
    pub is_deed_chosen: bool,
    pub cursor: Place,
}

impl Page {
    pub fn of(record: Record) -> Self {
        let mut page = Self { record, is_deed_chosen: false, cursor: first_of(Row::Goal) };
        page.open_another();
        page.go_to_unwritten_goal();
        page
    }

    pub fn refitted(&self, outline: Outline) -> Option<Self> {
        let mut page = Self { record: self.record.refitted(outline)?, ..self.clone() };
        page.go_to_open();
        page.go_to_unwritten_goal();
        Some(page)
    }

    /// The place of the open entry.
    pub fn open(&self) -> usize {
        self.record.entries.len() - 1
    }

    /// Of the open entry.
    fn readings(&self) -> &[Option<Value>] {
        if let Entry::Seen(_, readings) = &self.record.entries[self.open()] { readings } else { &[] }
    }

    pub fn has_readings(&self) -> bool {
        self.readings().iter().any(Option::is_some)
    }

    fn last_dial(&self) -> Cell {
        Cell::new(self.record.outline.dials.len() - 1)
    }

    pub fn write(&mut self, mark: Mark) {
        self.record.write(self.cursor, mark);
    }

    /// A position goes round even where the dial has stops, since this is only a way to write it.
    pub fn turn(&mut self, by: Amount) -> Result<(), Refusal> {
        let size = self.record.outline.size(self.cursor.dial) as Amount;
        let mark = match self.record.meant(self.cursor, &self.record.findings()).ok_or(Refusal::NoPositions)? {
            Mark::At(value) => Mark::At((value as Amount + by).rem_euclid(size) as Value),
            Mark::Step(step) if (step + by).abs() >= size => Mark::Step(0),
            Mark::Step(step) => Mark::Step(step + by),
            Mark::Open => Mark::At(0),
        };
        self.write(mark);
        Ok(())
    }

    /// Goes on to the next dial or, from the last, to what is asked for next.
    pub fn advance(&mut self) {
        if self.cursor.dial < self.last_dial() {
            self.move_cursor(Direction::Right);
        } else if self.cursor.row == Row::Entry(self.open()) {
            self.finish_open();
        } else {
            self.go_to_open();
        }
    }

    /// Takes back the reading before the cursor, and opens the last entry again if it is there. Among finished rows it only
    /// moves back, since a reading that is rubbed out says that its dial did not move.
    pub fn erase(&mut self) {
        if self.cursor.row != Row::Entry(self.open()) {
            return self.move_cursor(Direction::Left);
        }
        if self.cursor.dial.index() > 0 || self.has_readings() {
            if self.readings()[self.cursor.dial.index()].is_none() {
                self.move_cursor(Direction::Left);
            }
            return self.write(Mark::Open);
        }
        let Some(previous) = self.open().checked_sub(1) else { return };
        match self.record.entries[previous] {
            Entry::Seen(..) => {
                self.record.entries.pop();
                self.is_deed_chosen = true;
                self.cursor = Place { row: Row::Entry(previous), dial: self.last_dial() };
                self.write(Mark::Open);
            }
            Entry::Jammed(_) | Entry::Absent(_) => {
                self.record.entries.remove(previous);
                self.go_to_open();
            }
            Entry::Wired(..) => {}
        }
    }

    pub fn move_cursor(&mut self, direction: Direction) {
        let Place { row, dial } = self.cursor;
        self.go_to(match (direction, row) {
            (Direction::Left, _) => Place { row, dial: Cell::new(dial.index().saturating_sub(1)) },
            (Direction::Right, _) => Place { row, dial: Cell::new(dial.index() + 1) },
            (Direction::Up, Row::Goal | Row::Entry(0)) => Place { row: Row::Goal, dial },
            (Direction::Up, Row::Entry(entry)) => Place { row: Row::Entry(entry - 1), dial },
            (Direction::Down, Row::Goal) => Place { row: Row::Entry(0), dial },
            (Direction::Down, Row::Entry(entry)) => Place { row: Row::Entry(entry + 1), dial },
        });
    }

    /// Goes as near to a place as there is one.
    pub fn go_to(&mut self, Place { row, dial }: Place) {
        self.cursor = Place { row: row.min(Row::Entry(self.open())), dial: dial.min(self.last_dial()) };
    }

    /// Goes to the dial after the last that the open entry has.
    pub fn go_to_open(&mut self) {
        let written = self.readings().iter().rposition(Option::is_some).map_or(0, |last| last + 1);
        self.go_to(Place { row: Row::Entry(self.open()), dial: Cell::new(written) });
    }

    fn go_to_unwritten_goal(&mut self) {
        if matches!(&self.record.outline.goal, Goal::Each(targets) if targets.iter().all(Option::is_none)) {
            self.cursor = first_of(Row::Goal);
        }
    }

    /// What is seen of a switch takes the place of what was only said of it.
    pub fn finish_open(&mut self) {
        let switch = self.record.entries[self.open()].switch();
        let is_said = |entry: &Entry| matches!(entry, Entry::Absent(_) | Entry::Wired(..)) && entry.switch() == switch;
        self.record.entries.retain(|entry| !is_said(entry));
        self.open_another();
    }

    /// Makes this the next entry, instead of the open one.
    pub fn finish_as(&mut self, entry: Entry) {
        self.record.entries.pop();
        self.record.entries.push(entry);
        self.open_another();
    }

    fn open_another(&mut self) {
        self.record.entries.push(Entry::Seen(Deed::Look, vec![None; self.record.outline.dials.len()]));
        self.is_deed_chosen = false;
        self.go_to_open();
    }

    pub fn change_deed(&mut self, by: isize) -> Result<(), Refusal> {
        let outline = &self.record.outline;
        let presses = outline.switch_ids().flat_map(|switch| outline.presses_of(switch));
        let deeds: Vec<Deed> = presses.map(Deed::Press).chain([Deed::Look]).collect();
        let (start, open) = (self.record.start(), self.open());
        let Row::Entry(entry) = self.cursor.row else { return Err(Refusal::FixedDeed) };
        match &mut self.record.entries[entry] {
            Entry::Seen(deed, _) if Some(entry) != start => {
                let place = deeds.iter().position(|each| each == deed).unwrap_or(0);
                *deed = deeds[(place as isize + by).rem_euclid(deeds.len() as isize) as usize];
                self.is_deed_chosen |= entry == open;
                Ok(())
            }
            _ => Err(Refusal::FixedDeed),
        }
    }

    /// Takes out the entry at the cursor. If a later one was measured from it, its readings stay and only its press goes.
    pub fn forget(&mut self) -> Result<(), Refusal> {
        let Row::Entry(entry) = self.cursor.row else { return Err(Refusal::Needed) };
        if entry == self.open() {
            self.record.entries.pop();
            self.open_another();
            return Ok(());
        }
        if Some(entry) == self.record.start() {
            return Err(Refusal::Needed);
        }
        let later = &self.record.entries[entry + 1..self.open()];
        let is_followed = later.iter().any(|later| matches!(later, Entry::Seen(..)));
        match &mut self.record.entries[entry] {
            Entry::Seen(deed @ Deed::Press(_), _) if is_followed => *deed = Deed::Look,
            _ => _ = self.record.entries.remove(entry),
        }
        self.go_to_open();
        Ok(())
    }
}

fn first_of(row: Row) -> Place {
    Place { row, dial: Cell::default() }
}
