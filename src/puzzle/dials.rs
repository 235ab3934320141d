//! Dials and the switches that turn them, with their names.
//!
//! A switch that can be reversed is two buttons, the second with the opposite amounts. So a press is always a count of
//! one button, and nothing but its name knows that it goes backwards.

use std::collections::HashMap;
use std::sync::Arc;

use super::{Button, Cell, CellSet, Ends, Goal, Id, Layout, Link, Problem, Puzzle, PuzzleError, Value, Wiring};

/// What the positions of a dial are called, in their order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Positions {
    /// So many whole numbers, from `first` up.
    Numbered {
        first: i64,
        count: Value,
    },
    Named(Arc<[String]>),
}

impl Positions {
    /// The most that a dial may have.
    pub const MOST: Value = 1000;

    pub fn count(&self) -> Value {
        match self {
            Self::Numbered { count, .. } => *count,
            Self::Named(names) => names.len() as Value,
        }
    }

    /// The name of a position, which must be among them.
    pub fn name(&self, value: Value) -> String {
        match self {
            Self::Numbered { first, .. } => (i128::from(*first) + i128::from(value)).to_string(),
            Self::Named(names) => names[value as usize].clone(),
        }
    }

    /// Some of the names, among which is the longest.
    pub fn longest_names(&self) -> Arc<[String]> {
        match self {
            Self::Numbered { count, .. } => [self.name(0), self.name(count - 1)].into(),
            Self::Named(names) => Arc::clone(names),
        }
    }

    /// The position with this name, in either case.
    pub fn value_named(&self, name: &str) -> Option<Value> {
        match self {
            Self::Numbered { first, count } => {
                let steps = name.parse::<i64>().ok()?.checked_sub(*first)?;
                Value::try_from(steps).ok().filter(|steps| steps < count)
            }
            Self::Named(names) => names.iter().position(|each| is_same_name(each, name)).map(|place| place as Value),
        }
    }
}

/// Something that turns.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Dial {
    pub name: String,
    pub positions: Positions,
}

/// Something to press, and how far it turns each dial.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Switch {
    pub name: String,
    pub links: Vec<Link>,
}

/// The ways in which a switch can be pressed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Travel {
    #[default]
    Forwards,
    BothWays,
}

/// The names of a puzzle's dials, of their positions and of its switches.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dials {
    dials: Vec<Dial>,
    switches: Vec<String>,
    travel: Travel,
}

impl Puzzle {
    /// Dials at their `start`, which `switches` are to turn to their first positions.
    pub(crate) fn dials(
        dials: Vec<Dial>,
        start: &[Value],
        switches: Vec<Switch>,
        travel: Travel,
        ends: Ends,
    ) -> Result<Self, PuzzleError> {
        let sizes: Vec<Value> = dials.iter().map(|dial| dial.positions.count()).collect();
        if !sizes.iter().all(|size| (2..=Positions::MOST).contains(size)) {
            return Err(PuzzleError::PositionCount);
        }
        let mut buttons = Vec::new();
        for switch in &switches {
            buttons.push(switch.links.clone());
            if travel == Travel::BothWays {
                buttons.push(switch.links.iter().map(|link| link.reversed()).collect());
            }
        }
        let wiring = Arc::new(Wiring::weighted(dials.len(), buttons)?);
        let mut problem = Problem::flipping(wiring, CellSet::empty(dials.len()))?;
        problem.set_sizes(&sizes, ends);
        problem.pose(start, Goal::OFF)?;
        let switches = switches.into_iter().map(|switch| switch.name).collect();
        Ok(Self::unchecked(Layout::Dials(Arc::new(Dials { dials, switches, travel })), problem))
    }

    /// The same dials, switches and goal from another start.
    pub(crate) fn starting_at(&self, start: &[Value]) -> Result<Self, PuzzleError> {
        Ok(Self { first: self.first.starting_at(start)?, ..self.clone() })
    }

    /// The button that presses the same switch the other way, if it can be.
    pub(crate) fn opposite(&self, button: Button) -> Option<Button> {
        self.layout.dials()?.opposite(button)
    }

    /// The button that presses the same switch forwards. Any but a reversed switch is that itself.
    pub(crate) fn forwards(&self, button: Button) -> Button {
        self.opposite(button).map_or(button, |opposite| opposite.min(button))
    }

    /// The buttons that are shown apart from the cells, in that order. A switch is shown once, and one that has the name
    /// of a dial where that is, if they all have.
    pub(crate) fn listed_buttons(&self) -> Vec<Button> {
        let Some(dials) = self.layout.dials() else { return self.wiring().buttons().collect() };
        match dials.own_switches() {
            Some(own) => own.into_iter().flatten().collect(),
            None => dials.switches().collect(),
        }
    }

    pub(crate) fn is_reversible(&self) -> bool {
        self.layout.dials().is_some_and(|dials| dials.travel == Travel::BothWays)
    }

    pub(crate) fn has_stops(&self) -> bool {
        self.first.ends() == Ends::Stop
    }

    /// What the goal of `cell` is called, unless that is open.
    pub(crate) fn goal_name(&self, cell: Cell) -> Option<String> {
        Some(self.layout.value_name(cell, self.first.target(cell)?))
    }
}

impl Dials {
    /// The switch of each dial that has one, if every switch has the name of a dial.
    pub(crate) fn own_switches(&self) -> Option<Vec<Option<Button>>> {
        let mut switches: HashMap<String, Button> =
            self.switches().map(|button| (self.switch_name(button).to_lowercase(), button)).collect();
        let own = self.dials.iter().map(|dial| switches.remove(&dial.name.to_lowercase())).collect();
        switches.is_empty().then_some(own)
    }

    pub(crate) fn dials(&self) -> &[Dial] {
        &self.dials
    }

    pub(crate) fn dial(&self, cell: Cell) -> &Dial {
        &self.dials[cell.index()]
    }

    pub(crate) fn travel(&self) -> Travel {
        self.travel
    }

    /// The button that presses each switch forwards, in order.
    pub(crate) fn switches(&self) -> impl ExactSizeIterator<Item = Button> + Clone + use<> {
        (0..self.button_count()).step_by(self.ways()).map(Button::new)
    }

    /// The name of the switch that `button` presses, whichever way.
    pub(crate) fn switch_name(&self, button: Button) -> &str {
        &self.switches[button.index() / self.ways()]
    }

    pub(crate) fn is_backwards(&self, button: Button) -> bool {
        button.index() % self.ways() == 1
    }

    /// The button that presses the same switch the other way, if it can be.
    pub(crate) fn opposite(&self, button: Button) -> Option<Button> {
        (self.travel == Travel::BothWays).then(|| Button::new(button.index() ^ 1))
    }

    pub(super) fn button_count(&self) -> usize {
        self.switches.len() * self.ways()
    }

    /// The switch's name, with a `-` after it for backwards.
    pub(super) fn button_name(&self, button: Button) -> String {
        let sign = if self.is_backwards(button) { "-" } else { "" };
        format!("{}{sign}", self.switch_name(button))
    }

    pub(super) fn button_named(&self, name: &str) -> Option<Button> {
        let forwards = |name: &str| self.switches().find(|&button| is_same_name(self.switch_name(button), name));
        match name.strip_suffix('-') {
            Some(name) => self.opposite(forwards(name)?),
            None => forwards(name.strip_suffix('+').unwrap_or(name)),
        }
    }

    /// Refuses a goal that means nothing for these dials, and puts any other in its simplest form.
    pub(super) fn admit(&self, goal: Goal) -> Result<Goal, PuzzleError> {
        let are_alike = self.dials.iter().all(|dial| dial.positions == self.dials[0].positions);
        match &goal {
            Goal::Same if !are_alike => Err(PuzzleError::UnlikeDials),
            Goal::Each(targets) if targets.len() == self.dials.len() => match targets[0] {
                Some(first) if targets.iter().all(|&target| target == Some(first)) => Ok(Goal::All(first)),
                _ => Ok(goal),
            },
            Goal::Same | Goal::All(_) | Goal::Each(_) => Ok(goal),
        }
    }

    fn ways(&self) -> usize {
        match self.travel {
            Travel::Forwards => 1,
            Travel::BothWays => 2,
        }
    }
}

fn is_same_name(one: &str, other: &str) -> bool {
    one.to_lowercase() == other.to_lowercase()
}
