//! The entries that a person has made of the dials in their game, and the wiring and puzzle that follow from them.
//!
//! Only what was seen is kept. A switch's steps are the difference between the entry after its press and the one before,
//! so to correct an entry corrects all that follows from it.

use super::outline::Outline;
use crate::puzzle::{Amount, Cell, Goal, Id, Layout, Puzzle, PuzzleError, Travel, Value};

/// The most dials, and the most switches, of a puzzle that is laid out as entries.
const LARGEST: usize = 64;

/// The place of a switch in its [`Outline`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SwitchId(pub usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    Forwards,
    Backwards,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Press {
    pub switch: SwitchId,
    pub way: Way,
}

/// What was done before the dials were read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
    /// Nothing that is known: this is the start, or the dials have been moved since the last entry.
    Look,
    Press(Press),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Entry {
    /// Where each dial was. One that has no reading was where it had been before.
    Seen(Deed, Vec<Option<Value>>),
    /// A stop kept this press from being made.
    Jammed(Press),
    /// This switch can never be pressed.
    Absent(SwitchId),
    /// A switch's step for each dial, as a puzzle states it.
    Wired(SwitchId, Vec<Amount>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Row {
    Goal,
    Entry(usize),
}

/// What one row says of one dial.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    pub row: Row,
    pub dial: Cell,
}

/// What a [`Place`] holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    At(Value),
    Step(Amount),
    /// No position: in a goal any will do, and in an entry the dial has not moved.
    Open,
}

/// What follows from one entry.
#[derive(Clone, Debug)]
pub struct Finding {
    /// Where the dials were after it.
    pub setting: Vec<Value>,
    /// The press that it tells of, and how far that turned each dial.
    pub turn: Option<(Press, Vec<Amount>)>,
}

/// What is known of a switch.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Known {
    Nothing,
    Absent,
    /// Its step for each dial, when it is pressed forwards.
    Steps(Vec<Amount>),
}

/// Two entries that have one switch turn one dial differently.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clash {
    pub switch: SwitchId,
    pub places: [Place; 2],
}

/// What follows from all the entries.
pub struct Learnt {
    /// Where the dials have got to.
    pub setting: Vec<Value>,
    /// For each switch. Where entries clash, it is what the first says.
    pub switches: Vec<Known>,
    pub clash: Option<Clash>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub outline: Outline,
    pub entries: Vec<Entry>,
}

#[derive(Debug, thiserror::Error)]
#[error("Only up to {LARGEST} dials and {LARGEST} switches can be edited here. Change their text instead.")]
pub struct Unsuitable;

impl Way {
    pub fn sign(self) -> Amount {
        match self {
            Self::Forwards => 1,
            Self::Backwards => -1,
        }
    }
}

impl Entry {
    pub fn switch(&self) -> Option<SwitchId> {
        match *self {
            Self::Seen(Deed::Look, _) => None,
            Self::Seen(Deed::Press(press), _) | Self::Jammed(press) => Some(press.switch),
            Self::Absent(switch) | Self::Wired(switch, _) => Some(switch),
        }
    }
}

impl Learnt {
    pub fn is_complete(&self) -> bool {
        !self.switches.contains(&Known::Nothing)
    }

    /// Where a press leads from `setting`, if that is known and no stop is in its way.
    pub fn after(&self, outline: &Outline, setting: &[Value], press: Press) -> Option<Vec<Value>> {
        let Known::Steps(steps) = &self.switches[press.switch.0] else { return None };
        let turned = |dial: Cell| outline.turned(dial, setting[dial.index()], press.way.sign() * steps[dial.index()]);
        outline.cells().map(turned).collect()
    }

    /// The puzzle from where the dials have got to. A switch of which nothing is known turns nothing in it.
    pub fn puzzle(&self, outline: &Outline) -> Result<Puzzle, PuzzleError> {
        let wiring = outline.switch_ids().zip(&self.switches).filter_map(|(switch, known)| match known {
            Known::Nothing => Some((switch, &[][..])),
            Known::Absent => None,
            Known::Steps(steps) => Some((switch, &steps[..])),
        });
        outline.puzzle(&self.setting, wiring)
    }
}

impl Record {
    pub fn new(outline: Outline) -> Self {
        Self { outline, entries: Vec::new() }
    }

    /// The entries that state a puzzle. A switch that turns nothing is taken as yet to be seen.
    pub fn of(puzzle: &Puzzle) -> Result<Self, Unsuitable> {
        let Layout::Dials(dials) = puzzle.layout() else { return Err(Unsuitable) };
        if dials.dials().len().max(dials.switches().len()) > LARGEST {
            return Err(Unsuitable);
        }
        let mut record = Self::new(Outline {
            dials: dials.dials().to_vec(),
            switches: dials.switches().map(|button| dials.switch_name(button).into()).collect(),
            ends: puzzle.first_part().ends(),
            travel: dials.travel(),
            goal: puzzle.goal().clone(),
            title: puzzle.title().map(String::from),
        });
        for (switch, button) in record.outline.switch_ids().zip(dials.switches()) {
            let mut steps = vec![0; dials.dials().len()];
            for link in puzzle.wiring().links_of(button) {
                steps[link.cell.index()] = link.amount;
            }
            if steps.iter().any(|&step| step != 0) {
                record.entries.push(Entry::Wired(switch, steps));
            }
        }
        record.entries.push(Entry::Seen(Deed::Look, puzzle.first_part().starts().into_iter().map(Some).collect()));
        Ok(record)
    }

    /// The same entries of other dials, unless one of them would be lost. A position keeps the name that was typed for it.
    pub fn refitted(&self, outline: Outline) -> Option<Self> {
        let renamed = |old: &[Option<Value>]| {
            let mut new = vec![None; outline.dials.len()];
            for (place, (dial, value)) in self.outline.dials.iter().zip(old).enumerate() {
                if let Some(value) = *value {
                    let positions = &outline.dials.get(place)?.positions;
                    new[place] = Some(positions.value_named(&dial.positions.name(value))?);
                }
            }
            Some(new)
        };
        let has = |press: Press| {
            press.switch.0 < outline.switches.len() && outline.presses_of(press.switch).any(|each| each == press)
        };
        let mut entries = Vec::new();
        for entry in &self.entries {
            entries.push(match *entry {
                Entry::Seen(Deed::Press(press), _) | Entry::Jammed(press) if !has(press) => return None,
                Entry::Absent(switch) if switch.0 >= outline.switches.len() => return None,
                Entry::Wired(..) => return None,
                Entry::Seen(deed, ref readings) => Entry::Seen(deed, renamed(readings)?),
                Entry::Jammed(_) | Entry::Absent(_) => entry.clone(),
            });
        }
        let goal = match (&self.outline.goal, &outline.goal) {
            (Goal::Each(targets), Goal::Each(_)) => Goal::Each(renamed(targets)?.into()),
            (_, goal) => goal.clone(),
        };
        Some(Self { outline: Outline { goal, ..outline }, entries })
    }

    /// The place of the entry that says where the dials began.
    pub fn start(&self) -> Option<usize> {
        self.entries.iter().position(|entry| matches!(entry, Entry::Seen(..)))
    }

    /// One for each entry.
    pub fn findings(&self) -> Vec<Finding> {
        let mut findings = Vec::with_capacity(self.entries.len());
        let mut setting = vec![0; self.outline.dials.len()];
        for entry in &self.entries {
            let turn = match entry {
                Entry::Seen(deed, readings) => {
                    let mut steps = Vec::with_capacity(readings.len());
                    for (dial, (value, reading)) in self.outline.cells().zip(setting.iter_mut().zip(readings)) {
                        let before = std::mem::replace(value, reading.unwrap_or(*value));
                        steps.push(self.outline.step(dial, before, *value));
                    }
                    if let Deed::Press(press) = *deed { Some((self.as_made(press, &steps), steps)) } else { None }
                }
                Entry::Wired(switch, steps) => Some((Press { switch: *switch, way: Way::Forwards }, steps.clone())),
                Entry::Jammed(_) | Entry::Absent(_) => None,
            };
            findings.push(Finding { setting: setting.clone(), turn });
        }
        findings
    }

    /// A dial that is itself pushed shows which way it was, whichever way was asked for. Forwards is then always up.
    fn as_made(&self, press: Press, steps: &[Amount]) -> Press {
        if self.outline.travel == Travel::Forwards {
            return press;
        }
        let Some(dial) = self.outline.own_dial(press.switch) else { return press };
        let step = steps[dial.index()];
        if self.outline.shortest(dial, -step) == step {
            return press;
        }
        Press { way: if step > 0 { Way::Forwards } else { Way::Backwards }, ..press }
    }

    pub fn learnt(&self) -> Learnt {
        let mut learnt = Learnt {
            setting: vec![0; self.outline.dials.len()],
            switches: vec![Known::Nothing; self.outline.switches.len()],
            clash: None,
        };
        let mut first_seen: Vec<Option<usize>> = vec![None; learnt.switches.len()];
        for (index, (entry, finding)) in self.entries.iter().zip(self.findings()).enumerate() {
            learnt.setting = finding.setting;
            let Some(switch) = entry.switch() else { continue };
            let known = &mut learnt.switches[switch.0];
            match (entry, finding.turn, first_seen[switch.0]) {
                (Entry::Absent(_), _, None) => *known = Known::Absent,
                (Entry::Wired(_, steps), _, None) => *known = Known::Steps(steps.clone()),
                (Entry::Seen(..), Some((press, steps)), None) => {
                    *known = Known::Steps(self.forwards(press, &steps));
                    first_seen[switch.0] = Some(index);
                }
                (Entry::Seen(..), Some((press, steps)), Some(first)) if learnt.clash.is_none() => {
                    let Known::Steps(earlier) = known else { continue };
                    let later = self.forwards(press, &steps);
                    let differing = self.outline.cells().find(|dial| earlier[dial.index()] != later[dial.index()]);
                    let places = |dial| [first, index].map(|entry| Place { row: Row::Entry(entry), dial });
                    learnt.clash = differing.map(|dial| Clash { switch, places: places(dial) });
                }
                _ => {}
            }
        }
        learnt
    }

    /// The puzzle from where the dials have got to.
    pub fn puzzle(&self) -> Result<Puzzle, PuzzleError> {
        self.learnt().puzzle(&self.outline)
    }

    /// The steps of a press forwards, from those of a press either way.
    fn forwards(&self, press: Press, steps: &[Amount]) -> Vec<Amount> {
        let dials = self.outline.cells();
        dials.zip(steps).map(|(dial, step)| self.outline.shortest(dial, press.way.sign() * step)).collect()
    }

    /// What has been written at a place, if its row has anything for each dial.
    pub fn mark(&self, Place { row, dial }: Place) -> Option<Mark> {
        let position = |value: Option<Value>| value.map_or(Mark::Open, Mark::At);
        let Row::Entry(entry) = row else { return Some(position(self.outline.target(dial))) };
        match &self.entries[entry] {
            Entry::Seen(_, readings) => Some(position(readings[dial.index()])),
            Entry::Wired(_, steps) => Some(Mark::Step(steps[dial.index()])),
            Entry::Jammed(_) | Entry::Absent(_) => None,
        }
    }

    /// The same, with the position of a dial that has not moved filled in.
    pub fn meant(&self, place: Place, findings: &[Finding]) -> Option<Mark> {
        match (self.mark(place)?, place.row) {
            (Mark::Open, Row::Entry(entry)) => Some(Mark::At(findings[entry].setting[place.dial.index()])),
            (mark, _) => Some(mark),
        }
    }

    /// Writes a mark, if it is of the sort that its row takes.
    pub fn write(&mut self, Place { row, dial }: Place, mark: Mark) {
        let position = if let Mark::At(value) = mark { Some(value) } else { None };
        let Row::Entry(entry) = row else { return self.outline.set_target(dial, position) };
        match (&mut self.entries[entry], mark) {
            (Entry::Seen(_, readings), Mark::At(_) | Mark::Open) => readings[dial.index()] = position,
            (Entry::Wired(_, steps), Mark::Step(step)) => steps[dial.index()] = step,
            _ => {}
        }
    }
}
