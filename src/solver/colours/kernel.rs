//! The presses that change nothing, arranged for searching.
//!
//! Patterns that share no button are in separate *components*, which are searched apart. Within one, buttons that
//! every pattern presses alike, up to a fixed factor, form a *group*: one number says how all of them are shifted.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::echelon::Echelon;
use super::{Modulus, System};
use crate::solver::meter::{Meter, Spent};

pub struct Kernel {
    pub modulus: Modulus,
    pub components: Vec<Component>,
}

/// A button whose count is shifted by `factor` times the shift of its group.
#[derive(Clone, Copy)]
pub struct Member {
    pub button: usize,
    pub factor: u8,
}

/// A pattern in Howell form, and the groups that no later pattern shifts.
pub struct Level {
    /// The shift of each group.
    pub pattern: Vec<u8>,
    /// How many of its multiples have to be tried.
    pub order: u8,
    pub settles: std::ops::Range<usize>,
}

pub struct Component {
    /// In the order in which they are settled.
    pub groups: Vec<Vec<Member>>,
    pub levels: Vec<Level>,
}

impl Kernel {
    pub fn new(system: &System, meter: &Meter<'_>) -> Result<Self, Spent> {
        let modulus = system.modulus;
        let components = independent_sets(system.quiet_patterns(meter)?, meter)?;
        let components = components.into_iter().map(|patterns| Component::new(patterns, modulus, meter));
        Ok(Self { modulus, components: components.collect::<Result<_, _>>()? })
    }
}

/// Sorts patterns into the most sets that share no button.
fn independent_sets(patterns: Vec<Vec<u8>>, meter: &Meter<'_>) -> Result<Vec<Vec<Vec<u8>>>, Spent> {
    // Each pattern leads to a later one of its set, and the last of a set to itself.
    let mut leader: Vec<usize> = (0..patterns.len()).collect();
    let mut last_to_press: Vec<Option<usize>> = vec![None; patterns.first().map_or(0, Vec::len)];
    for (place, pattern) in patterns.iter().enumerate() {
        meter.charge(pattern.len())?;
        for (last, _) in last_to_press.iter_mut().zip(pattern).filter(|&(_, &times)| times > 0) {
            let mut joined = last.replace(place).unwrap_or(place);
            while joined != place {
                let next = std::mem::replace(&mut leader[joined], place);
                joined = if next == joined { place } else { next };
            }
        }
    }
    for place in (0..leader.len()).rev() {
        leader[place] = leader[leader[place]];
    }
    let mut sets = vec![Vec::new(); patterns.len()];
    for (pattern, leader) in patterns.into_iter().zip(leader) {
        sets[leader].push(pattern);
    }
    sets.retain(|set| !set.is_empty());
    Ok(sets)
}

impl Component {
    fn new(patterns: Vec<Vec<u8>>, modulus: Modulus, meter: &Meter<'_>) -> Result<Self, Spent> {
        let mut groups = groups(&patterns, modulus, meter)?;
        // Deciding the large groups first settles the most buttons soonest.
        groups.sort_by_key(|members| Reverse(members.len()));
        let inverses: Vec<u8> = groups.iter().map(|members| modulus.inverse(members[0].factor)).collect();
        let mut shifts = Vec::with_capacity(patterns.len());
        for pattern in patterns {
            meter.charge(4 * groups.len())?;
            let shift = |(members, &inverse): (&Vec<Member>, _)| modulus.multiply(pattern[members[0].button], inverse);
            shifts.push(groups.iter().zip(&inverses).map(shift).collect());
        }
        let rows = Echelon::new(shifts, 0..groups.len(), modulus, meter)?.rows;

        let mut settled_at = vec![0; groups.len()];
        for (level, row) in rows.iter().enumerate() {
            meter.charge(groups.len())?;
            for (at, &shift) in settled_at.iter_mut().zip(&row.entries) {
                if shift > 0 {
                    *at = level;
                }
            }
        }
        let mut order: Vec<usize> = (0..groups.len()).collect();
        order.sort_by_key(|&group| settled_at[group]);
        let settled_before = |level: usize| order.partition_point(|&group| settled_at[group] < level);
        let levels = rows.into_iter().enumerate().map(|(level, row)| Level {
            pattern: order.iter().map(|&group| row.entries[group]).collect(),
            order: row.order(modulus),
            settles: settled_before(level)..settled_before(level + 1),
        });
        let levels = levels.collect();
        Ok(Self { groups: order.iter().map(|&group| std::mem::take(&mut groups[group])).collect(), levels })
    }
}

/// The buttons that `patterns` press, in groups.
fn groups(patterns: &[Vec<u8>], modulus: Modulus, meter: &Meter<'_>) -> Result<Vec<Vec<Member>>, Spent> {
    let units: Vec<u8> = modulus.units().collect();
    let mut groups: Vec<Vec<Member>> = Vec::new();
    let mut places: HashMap<Vec<u8>, usize> = HashMap::new();
    for button in 0..patterns[0].len() {
        meter.charge(2 * patterns.len())?;
        if patterns.iter().all(|pattern| pattern[button] == 0) {
            continue;
        }
        // The least of a column's multiples stands for them all.
        let column: Vec<u8> = patterns.iter().map(|pattern| pattern[button]).collect();
        let multiples = units.iter().map(|&unit| (modulus.scaled(&column, unit), unit));
        let (least, unit) = multiples.min().unwrap_or((column, 1));
        let place = *places.entry(least).or_insert(groups.len());
        if place == groups.len() {
            groups.push(Vec::new());
        }
        groups[place].push(Member { button, factor: modulus.inverse(unit) });
    }
    Ok(groups)
}
