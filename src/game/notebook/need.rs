//! What to ask for next, so as to learn the wiring without sending anyone into a stop that they have already hit.

use std::collections::{HashSet, VecDeque};

use super::outline::Outline;
use super::record::{Entry, Known, Learnt, Press, Record, Way};
use crate::puzzle::{Cell, Ends, Id, Travel, Value};

/// The search for a setting that frees a switch gives up after so many.
const MOST_SETTINGS: usize = 2000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    /// Where the dials are to begin with.
    Start,
    /// To see what this press does.
    Press(Press),
    /// All that is left to see jams, and this press is the first on the way to where it may not.
    Loosen(Press),
    /// All that is left to see jams, and no known press helps.
    Stuck,
    Nothing,
}

/// A press that could not be made, and where the dials were.
struct Jam {
    press: Press,
    setting: Vec<Value>,
}

struct Asking<'a> {
    outline: &'a Outline,
    learnt: &'a Learnt,
    jams: Vec<Jam>,
}

impl Need {
    pub fn of(record: &Record, learnt: &Learnt) -> Self {
        if record.start().is_none() {
            return Self::Start;
        }
        if learnt.is_complete() {
            return Self::Nothing;
        }
        let mut jams = Vec::new();
        for (entry, finding) in record.entries.iter().zip(record.findings()) {
            if let Entry::Jammed(press) = *entry {
                jams.push(Jam { press, setting: finding.setting });
            }
        }
        let asking = Asking { outline: &record.outline, learnt, jams };
        match asking.worth_trying(&learnt.setting) {
            Some(press) => Self::Press(press),
            None => asking.loosening().map_or(Self::Stuck, Self::Loosen),
        }
    }
}

impl Asking<'_> {
    /// A press of an unseen switch that may go at `setting`. Those that have jammed elsewhere wait until last.
    fn worth_trying(&self, setting: &[Value]) -> Option<Press> {
        let unseen = self.outline.switch_ids().filter(|switch| self.learnt.switches[switch.0] == Known::Nothing);
        let presses = unseen.flat_map(|switch| self.outline.presses_of(switch));
        let jams_elsewhere = |press: &Press| {
            self.jams.iter().filter(|jam| jam.press.switch == press.switch && jam.setting != setting).count()
        };
        presses.filter(|&press| !self.is_bound_to_jam(press, setting)).min_by_key(jams_elsewhere)
    }

    /// Whether its own dial is against the stop, or it has jammed with no dial at an end that is not there now.
    fn is_bound_to_jam(&self, press: Press, setting: &[Value]) -> bool {
        if self.outline.ends != Ends::Stop {
            return false;
        }
        if self.outline.travel == Travel::BothWays
            && let Some(dial) = self.outline.own_dial(press.switch)
            && setting[dial.index()] == self.end(dial, press.way)
        {
            return true;
        }
        let is_alike = |jam: &Jam| {
            let is_at_an_end = |dial: &Cell| [0, self.outline.size(*dial) - 1].contains(&jam.setting[dial.index()]);
            let mut at_ends = self.outline.cells().filter(is_at_an_end).peekable();
            if at_ends.peek().is_none() {
                return jam.setting == setting;
            }
            at_ends.all(|dial| setting[dial.index()] == jam.setting[dial.index()])
        };
        self.jams.iter().any(|jam| jam.press == press && is_alike(jam))
    }

    fn end(&self, dial: Cell, way: Way) -> Value {
        match way {
            Way::Forwards => self.outline.size(dial) - 1,
            Way::Backwards => 0,
        }
    }

    /// The first of the fewest known presses that lead to where something is worth trying.
    fn loosening(&self) -> Option<Press> {
        let mut met = HashSet::from([self.learnt.setting.clone()]);
        let mut waiting = VecDeque::from([(self.learnt.setting.clone(), None)]);
        while let Some((setting, first)) = waiting.pop_front()
            && met.len() < MOST_SETTINGS
        {
            for press in self.outline.switch_ids().flat_map(|switch| self.outline.presses_of(switch)) {
                let Some(next) = self.learnt.after(self.outline, &setting, press) else { continue };
                if !met.insert(next.clone()) {
                    continue;
                }
                let first = first.or(Some(press));
                if self.worth_trying(&next).is_some() {
                    return first;
                }
                waiting.push_back((next, first));
            }
        }
        None
    }
}
