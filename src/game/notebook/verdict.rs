//! Whether complete entries make a puzzle that can be solved and, if not, which of them is most likely wrong.
//!
//! A game's puzzle has a solution, so a correction is any change of one mark that gives it one and leaves no clash.
//! There are often many. The likeliest leave the plainest wiring, since a game turns each dial by few different amounts
//! and a slip adds to them. Among those, the smallest change is the likeliest.
//!
//! Most slips leave a puzzle that can be solved, though it is not the game's. So if just one dial turns by different
//! amounts, and a correction would even them, that is doubted too.

use std::collections::BTreeSet;
use std::time::Duration;

use super::outline::Outline;
use super::record::{Clash, Deed, Entry, Known, Learnt, Mark, Place, Press, Record, Row, SwitchId};
use crate::puzzle::{Amount, Cell, Id, Puzzle, Travel};
use crate::solver::{Budget, Solver};

/// How long corrections are looked for.
const SEARCH_TIME: Duration = Duration::from_secs(8);
/// A reading is not taken to be further out than this.
const FURTHEST: Amount = 12;
/// With fewer dials than this, one that is unlike the others is nothing odd.
const FEWEST_FOR_A_RULE: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    AtGoal,
    Solvable,
    /// It can be solved, but this dial alone turns by uneven amounts. The fault has suspects, and no clash.
    Doubtful(Cell, Fault),
    /// The solver does not take it, for this reason.
    Refused(String),
    Faulty(Fault),
}

/// What is, or may be, wrong with the entries.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    pub clash: Option<Clash>,
    pub suspects: Suspects,
    /// A press to see once more, which would tell more.
    pub check: Option<Press>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Suspects {
    /// The corrections that are likeliest, and equally so: one for each place, in order. There is at least one.
    Likeliest(Vec<Correction>),
    /// No change of one mark would do.
    None,
    /// The search took too long.
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Correction {
    pub place: Place,
    pub mark: Mark,
}

/// How unlikely a correction is. The fields count in their order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Doubt {
    /// How many different sizes of step the dials are left with, in all.
    variety: usize,
    /// How many positions the mark is moved by.
    distance: u32,
}

impl Verdict {
    /// `None` if the budget runs out before it is known whether there is a solution.
    pub fn of(record: &Record, budget: Budget<'_>) -> Option<Self> {
        let learnt = record.learnt();
        if learnt.clash.is_none() {
            let puzzle = match learnt.puzzle(&record.outline) {
                Ok(puzzle) => puzzle,
                Err(error) => return Some(Self::Refused(error.to_string())),
            };
            if puzzle.wrong().is_empty() {
                return Some(Self::AtGoal);
            }
            match Solver::can_solve(puzzle.first_part(), budget) {
                Ok(Some(true)) => return Some(Self::of_solvable(record, &learnt, budget)),
                Ok(Some(false)) => {}
                Ok(None) => return None,
                Err(error) => return Some(Self::Refused(error.to_string())),
            }
        }
        let suspects = suspects(record, changes(record), budget);
        let check = check(record, &learnt, suspects.corrections());
        Some(Self::Faulty(Fault { clash: learnt.clash, suspects, check }))
    }

    fn of_solvable(record: &Record, learnt: &Learnt, budget: Budget<'_>) -> Self {
        let uneven: Vec<Cell> =
            record.outline.cells().filter(|&dial| sizes_of_step(&record.outline, learnt, dial) > 1).collect();
        let is_stated = record.entries.iter().any(|entry| matches!(entry, Entry::Wired(..)));
        let [dial] = uneven[..] else { return Self::Solvable };
        if is_stated || record.outline.dials.len() < FEWEST_FOR_A_RULE {
            return Self::Solvable;
        }
        let mut evening = changes(record);
        evening.retain(|(correction, _)| {
            correction.place.dial == dial
                && sizes_of_step(&record.outline, &correction.applied_to(record).learnt(), dial) == 1
        });
        let suspects @ Suspects::Likeliest(_) = suspects(record, evening, budget) else { return Self::Solvable };
        let check = check(record, learnt, suspects.corrections());
        Self::Doubtful(dial, Fault { clash: None, suspects, check })
    }

    pub fn fault(&self) -> Option<&Fault> {
        match self {
            Self::Doubtful(_, fault) | Self::Faulty(fault) => Some(fault),
            Self::AtGoal | Self::Solvable | Self::Refused(_) => None,
        }
    }
}

impl Suspects {
    pub fn corrections(&self) -> &[Correction] {
        if let Self::Likeliest(corrections) = self { corrections } else { &[] }
    }
}

impl Fault {
    /// The marks to look at: the suspects, or else the two that clash.
    pub fn places(&self) -> Vec<Place> {
        match (&self.suspects, self.clash) {
            (Suspects::None | Suspects::Unknown, Some(clash)) => clash.places.to_vec(),
            (suspects, _) => suspects.corrections().iter().map(|correction| correction.place).collect(),
        }
    }
}

impl Correction {
    pub fn applied_to(self, record: &Record) -> Record {
        let mut corrected = record.clone();
        corrected.write(self.place, self.mark);
        corrected
    }
}

/// Solving is the slow part, so the changes are ranked first, and tried only until some succeed.
fn suspects(record: &Record, changes: Vec<(Correction, u32)>, budget: Budget<'_>) -> Suspects {
    let budget = budget.ending_in(SEARCH_TIME);
    let mut ranked = Vec::new();
    for (correction, distance) in changes {
        if budget.is_spent() {
            return Suspects::Unknown;
        }
        let learnt = correction.applied_to(record).learnt();
        if learnt.clash.is_none() {
            let variety = record.outline.cells().map(|dial| sizes_of_step(&record.outline, &learnt, dial)).sum();
            ranked.push((Doubt { variety, distance }, correction));
        }
    }
    ranked.sort_by_key(|&(doubt, correction)| (doubt, correction.place));
    for equals in ranked.chunk_by(|one, other| one.0 == other.0) {
        let mut likeliest: Vec<Correction> = Vec::new();
        for &(_, correction) in equals {
            if likeliest.last().is_some_and(|last| last.place == correction.place) {
                continue;
            }
            let Ok(puzzle) = correction.applied_to(record).puzzle() else { continue };
            match is_solvable(&puzzle, budget) {
                Some(true) => likeliest.push(correction),
                Some(false) => {}
                None => return Suspects::Unknown,
            }
        }
        if !likeliest.is_empty() {
            return Suspects::Likeliest(likeliest);
        }
    }
    Suspects::None
}

fn is_solvable(puzzle: &Puzzle, budget: Budget<'_>) -> Option<bool> {
    if budget.is_spent() { None } else { Solver::can_solve(puzzle.first_part(), budget).ok()? }
}

/// Every change of one mark, with how far it moves that. A goal that is the same for all was not typed mark by mark.
fn changes(record: &Record) -> Vec<(Correction, u32)> {
    let outline = &record.outline;
    let findings = record.findings();
    let goal = outline.goal.is_picture().then_some(Row::Goal);
    let mut changes = Vec::new();
    for row in goal.into_iter().chain((0..record.entries.len()).map(Row::Entry)) {
        for dial in outline.cells() {
            let place = Place { row, dial };
            for by in (-FURTHEST..=FURTHEST).filter(|&by| by != 0 && outline.shortest(dial, by) == by) {
                let mark = match record.meant(place, &findings) {
                    Some(Mark::At(value)) => outline.turned(dial, value, by).map(Mark::At),
                    Some(Mark::Step(step)) => Some(Mark::Step(outline.shortest(dial, step + by))),
                    Some(Mark::Open) | None => None,
                };
                changes.extend(mark.map(|mark| (Correction { place, mark }, by.unsigned_abs())));
            }
        }
    }
    changes
}

/// By how many different amounts the switches turn a dial, whichever way.
fn sizes_of_step(outline: &Outline, learnt: &Learnt, dial: Cell) -> usize {
    let mut sizes = BTreeSet::new();
    // A dial that is moved by hand, either way, is asked to be moved one step.
    if outline.travel == Travel::BothWays && outline.switch_ids().any(|switch| outline.own_dial(switch) == Some(dial)) {
        sizes.insert(1);
    }
    for known in &learnt.switches {
        if let Known::Steps(steps) = known {
            sizes.insert(steps[dial.index()].abs());
        }
    }
    sizes.remove(&0);
    sizes.len()
}

/// A switch that has not been seen twice, and that as nearly as possible half of the corrections would change.
fn check(record: &Record, learnt: &Learnt, corrections: &[Correction]) -> Option<Press> {
    let corrected: Vec<Learnt> = corrections.iter().map(|correction| correction.applied_to(record).learnt()).collect();
    let sightings = |switch: SwitchId| {
        let is_of_it = |entry: &&Entry| matches!(entry, Entry::Seen(Deed::Press(press), _) if press.switch == switch);
        record.entries.iter().filter(is_of_it).count()
    };
    // The wiring is in doubt, so the game may have refused a press that it allows.
    let since_last_seen = record.entries.rsplit(|entry| matches!(entry, Entry::Seen(..))).next().unwrap_or_default();
    let may_go = |press: Press| {
        let is_refused =
            since_last_seen.contains(&Entry::Jammed(press)) || record.entries.contains(&Entry::Absent(press.switch));
        !is_refused && learnt.after(&record.outline, &learnt.setting, press).is_some()
    };
    let mut best = None;
    for switch in record.outline.switch_ids() {
        let is_in_clash = learnt.clash.is_some_and(|clash| clash.switch == switch);
        let enough = if is_in_clash { 3 } else { 2 };
        if sightings(switch) >= enough {
            continue;
        }
        let Some(press) = record.outline.presses_of(switch).find(|&press| may_go(press)) else { continue };
        let changed = corrected.iter().filter(|other| other.switches[switch.0] != learnt.switches[switch.0]).count();
        let rank = (changed == 0, (2 * changed).abs_diff(corrected.len()), sightings(switch));
        if best.is_none_or(|(best_rank, _)| rank < best_rank) {
            best = Some((rank, press));
        }
    }
    best.map(|(_, press)| press)
}
