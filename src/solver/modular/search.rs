//! The lightest solution: branch and bound, a switch at a time, under a ceiling that rises.
//!
//! In Howell form each row of the kernel shifts its own switch and only later ones. So once the earlier switches are
//! chosen, a switch with a row can have every count that differs from its own by the pivot, and any other just its own.

use super::ring::WORK_PER_ENTRY;
use super::system::{Solutions, Switch, System};
use crate::puzzle::Presses;
use crate::solver::Solution;
use crate::solver::meter::{Meter, Spent};

struct Search<'a> {
    system: &'a System,
    solutions: &'a Solutions,
    meter: &'a Meter<'a>,
    best: Presses,
    /// Only solutions with fewer presses than this are looked for.
    ceiling: u64,
}

pub fn lightest(system: &System, solutions: &Solutions, meter: &Meter<'_>) -> Solution {
    let best = presses(system, &solutions.origin);
    let mut lower_bound = 0;
    let mut search = Search { system, solutions, meter, best, ceiling: 0 };
    while lower_bound < search.best.total() {
        // A finished pass proves its ceiling.
        search.ceiling = search.best.total().min(lower_bound + 1 + lower_bound / 4);
        if search.branch(0, 0, &solutions.origin, 0).is_err() {
            break;
        }
        lower_bound = search.ceiling;
        meter.budget.report(|| Solution::new(search.best.clone(), lower_bound));
    }
    Solution::new(search.best, lower_bound)
}

impl Search<'_> {
    /// Tries every choice for the kernel's rows from `level` on. The first `settled` switches have cost so much.
    fn branch(&mut self, level: usize, settled: usize, counts: &[u64], mut cost: u64) -> Result<(), Spent> {
        let (ring, switches) = (self.system.ring, &self.system.switches);
        self.meter.charge(WORK_PER_ENTRY * counts.len())?;
        let row = self.solutions.kernel.get(level);
        for place in settled..row.map_or(counts.len(), |row| row.column) {
            cost += shortest_way(&switches[place], counts[place]).unsigned_abs();
        }
        if cost >= self.ceiling {
            return Ok(());
        }
        let Some(row) = row else {
            self.best = presses(self.system, counts);
            self.ceiling = cost;
            return Ok(());
        };
        let count = counts[row.column];
        for way in ways(&switches[row.column], count % row.pivot(), row.pivot()) {
            if cost + way.unsigned_abs() >= self.ceiling {
                break;
            }
            let mut shifted = counts.to_vec();
            let times = ring.reduce((way - count as i64) / row.pivot() as i64);
            ring.add_multiple(&mut shifted[row.column..], &row.entries[row.column..], times);
            self.branch(level + 1, row.column + 1, &shifted, cost + way.unsigned_abs())?;
        }
        Ok(())
    }
}

/// The presses that do what `count` does, in the fewest. Those below 0 are backwards.
fn shortest_way(switch: &Switch, count: u64) -> i64 {
    let forwards = count % switch.period;
    let is_back_nearer = switch.backwards.is_some() && 2 * forwards > switch.period;
    if is_back_nearer { forwards as i64 - switch.period as i64 } else { forwards as i64 }
}

/// Every way to press a switch that differs from `least` by a multiple of `stride`, the shortest first.
fn ways(switch: &Switch, least: u64, stride: u64) -> impl Iterator<Item = i64> + use<> {
    let can_go_back = switch.backwards.is_some();
    let mut ahead = least as i64;
    let mut behind = ahead - stride as i64;
    (0..switch.period / stride).map(move |_| {
        if can_go_back && -behind < ahead {
            behind -= stride as i64;
            behind + stride as i64
        } else {
            ahead += stride as i64;
            ahead - stride as i64
        }
    })
}

fn presses(system: &System, counts: &[u64]) -> Presses {
    let mut presses = Presses::none(system.button_count);
    for (switch, &count) in system.switches.iter().zip(counts) {
        let way = shortest_way(switch, count);
        match switch.backwards {
            Some(backwards) if way < 0 => presses[backwards] = way.unsigned_abs(),
            _ => presses[switch.forwards] = way.unsigned_abs(),
        }
    }
    presses
}
