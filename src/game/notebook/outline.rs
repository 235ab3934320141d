//! All that can be said of dials before a switch is pressed: how many there are, their positions, and the goal.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::record::{Press, SwitchId, Way};
use crate::puzzle::{
    Amount, Cell, Dial, Ends, Goal, Id, Link, Part, Positions, Puzzle, PuzzleError, Switch, Travel, Value,
};
use crate::solver::{SolveError, Solver};

/// What is pressed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Controls {
    /// The dials themselves, as with cubes that are hit or plates that are pushed.
    Dials,
    Switches,
}

/// What the positions of a dial are called.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Naming {
    FromZero,
    FromOne,
    Compass,
    /// The hours of a clock, with some left out.
    Hours,
}

/// Dials that are all alike, as a person describes them.
#[derive(Clone, Debug)]
pub struct Sketch {
    pub controls: Controls,
    pub dials: usize,
    /// It counts only if they are separate.
    pub switches: usize,
    pub positions: Positions,
    pub ends: Ends,
    pub travel: Travel,
    /// A goal for each dial is filled in later, so its list may be empty.
    pub goal: Goal,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outline {
    pub dials: Vec<Dial>,
    pub switches: Vec<String>,
    pub ends: Ends,
    pub travel: Travel,
    pub goal: Goal,
    pub title: Option<String>,
}

#[derive(Debug, thiserror::Error)]
pub enum OutlineError {
    #[error("the number of dials is from 1 to 26")]
    DialCount,
    #[error("the number of switches is from 1 to 64")]
    SwitchCount,
    #[error("dials that stop at their ends can have at most 50 million settings in all")]
    TooManySettings,
    #[error(transparent)]
    Puzzle(#[from] PuzzleError),
    #[error(transparent)]
    Solve(SolveError),
}

impl Naming {
    /// Those that suit so many positions.
    pub fn all(count: Value) -> Vec<Self> {
        let mut namings = vec![Self::FromZero, Self::FromOne];
        if matches!(count, 4 | 8) {
            namings.push(Self::Compass);
        }
        if matches!(count, 3 | 4 | 6) {
            namings.push(Self::Hours);
        }
        namings
    }

    /// The naming must [suit](Self::all) the count.
    pub fn positions(self, count: Value) -> Positions {
        const POINTS: [&str; 8] = ["N", "NE", "E", "SE", "S", "SW", "W", "NW"];
        const HOURS: [&str; 12] = ["12", "1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11"];
        let evenly_from = |names: &[&str]| {
            let spaced = names.iter().step_by(names.len() / count as usize);
            Positions::Named(spaced.map(|&name| name.into()).collect())
        };
        match self {
            Self::FromZero => Positions::Numbered { first: 0, count },
            Self::FromOne => Positions::Numbered { first: 1, count },
            Self::Compass => evenly_from(&POINTS),
            Self::Hours => evenly_from(&HOURS),
        }
    }
}

/// The positions in a few words, such as `1 to 7` or `N E S W`.
pub fn describe(positions: &Positions) -> String {
    match positions {
        Positions::Numbered { count: 2, .. } => format!("{} and {}", positions.name(0), positions.name(1)),
        Positions::Numbered { count, .. } => format!("{} to {}", positions.name(0), positions.name(count - 1)),
        Positions::Named(names) => names.join(" "),
    }
}

impl Sketch {
    /// There is a letter for each.
    pub const DIALS: RangeInclusive<u64> = 1..=26;
    pub const SWITCHES: RangeInclusive<u64> = 1..=64;

    /// Refuses dials that could not be solved for their size, so that nobody enters them in vain.
    pub fn outline(self) -> Result<Outline, OutlineError> {
        if !Self::DIALS.contains(&(self.dials as u64)) {
            return Err(OutlineError::DialCount);
        }
        let letters = ('A'..='Z').take(self.dials).map(String::from);
        let switches = match self.controls {
            Controls::Dials => letters.clone().collect(),
            Controls::Switches if Self::SWITCHES.contains(&(self.switches as u64)) => {
                (1..=self.switches).map(|number| format!("S{number}")).collect()
            }
            Controls::Switches => return Err(OutlineError::SwitchCount),
        };
        let dials = letters.map(|name| Dial { name, positions: self.positions.clone() }).collect();
        let goal = if self.goal.is_picture() { Goal::Each(vec![None; self.dials].into()) } else { self.goal };
        let outline = Outline { dials, switches, ends: self.ends, travel: self.travel, goal, title: None };
        let unwired = outline.puzzle(&vec![0; self.dials], [])?;
        match Solver::admit(&unwired, Part::Toggles) {
            Ok(()) => Ok(outline),
            Err(SolveError::TooManySettings) => Err(OutlineError::TooManySettings),
            Err(error) => Err(OutlineError::Solve(error)),
        }
    }
}

impl Outline {
    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone + use<> {
        (0..self.dials.len()).map(Cell::new)
    }

    pub fn switch_ids(&self) -> impl Iterator<Item = SwitchId> + use<> {
        (0..self.switches.len()).map(SwitchId)
    }

    pub fn dial(&self, dial: Cell) -> &Dial {
        &self.dials[dial.index()]
    }

    pub fn size(&self, dial: Cell) -> Value {
        self.dial(dial).positions.count()
    }

    pub fn switch_name(&self, switch: SwitchId) -> &str {
        &self.switches[switch.0]
    }

    /// The dial that is this switch, if it is one.
    pub fn own_dial(&self, switch: SwitchId) -> Option<Cell> {
        self.cells().find(|&dial| self.dial(dial).name == self.switch_name(switch))
    }

    /// The ways to press a switch, forwards first.
    pub fn presses_of(&self, switch: SwitchId) -> impl Iterator<Item = Press> + use<> {
        let ways: &[Way] = match self.travel {
            Travel::Forwards => &[Way::Forwards],
            Travel::BothWays => &[Way::Forwards, Way::Backwards],
        };
        ways.iter().map(move |&way| Press { switch, way })
    }

    /// How far a dial has turned between two positions. One that comes round is taken to have gone the shorter way.
    pub fn step(&self, dial: Cell, from: Value, to: Value) -> Amount {
        self.shortest(dial, to as Amount - from as Amount)
    }

    /// The step nearest to 0 that turns a dial as `step` does.
    pub fn shortest(&self, dial: Cell, step: Amount) -> Amount {
        if self.ends == Ends::Stop {
            return step;
        }
        let size = self.size(dial) as Amount;
        let forwards = step.rem_euclid(size);
        if 2 * forwards > size { forwards - size } else { forwards }
    }

    /// Where a dial is after a step, unless that would take it past a stop.
    pub fn turned(&self, dial: Cell, from: Value, step: Amount) -> Option<Value> {
        let (to, size) = (from as i64 + i64::from(step), self.size(dial) as i64);
        if self.ends == Ends::Stop && !(0..size).contains(&to) {
            return None;
        }
        Some(to.rem_euclid(size) as Value)
    }

    /// The goal of one dial, unless it may end anywhere or only has to be like the others.
    pub fn target(&self, dial: Cell) -> Option<Value> {
        match &self.goal {
            Goal::All(value) => Some(*value),
            Goal::Same => None,
            Goal::Each(targets) => targets[dial.index()],
        }
    }

    /// Gives one dial a goal of its own, and leaves the others theirs.
    pub fn set_target(&mut self, dial: Cell, target: Option<Value>) {
        let mut targets: Vec<Option<Value>> = self.cells().map(|each| self.target(each)).collect();
        targets[dial.index()] = target;
        self.goal = Goal::Each(Arc::from(targets));
    }

    /// The puzzle that starts at `setting` and has these switches, each with its step for every dial.
    pub fn puzzle<'a>(
        &self,
        setting: &[Value],
        wiring: impl IntoIterator<Item = (SwitchId, &'a [Amount])>,
    ) -> Result<Puzzle, PuzzleError> {
        let mut switches = Vec::new();
        for (switch, steps) in wiring {
            let links = self.cells().zip(steps).map(|(cell, &amount)| Link { cell, amount }).collect();
            switches.push(Switch { name: self.switch_name(switch).into(), links });
        }
        let puzzle = Puzzle::dials(self.dials.clone(), setting, switches, self.travel, self.ends)?;
        Ok(puzzle.with_goal(self.goal.clone())?.with_title(self.title.as_deref().unwrap_or_default()))
    }
}
