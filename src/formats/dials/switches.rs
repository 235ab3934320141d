//! The lines that say how far each switch turns each dial.

use std::collections::HashMap;

use super::block::{Block, Key, no_setting};
use super::names::{self, DialNames, some_of, split_at_sign, words};
use super::settings::no_such_dial;
use crate::formats::FormatError;
use crate::formats::error::quoted;
use crate::formats::lines::Line;
use crate::puzzle::{Amount, Dial, Link, MAX_AMOUNT, PuzzleError, Switch, whole_number};

const AS_TURNS: &str = "write each turn as a dial, a sign and a number, like A+2 or B-1";

pub(super) fn read(block: &Block<'_>, dials: &[Dial], notes: &mut Vec<String>) -> Result<Vec<Switch>, FormatError> {
    if block.switches.is_empty() {
        let remedy = format!("add a line for each below, like \"left: {}+1\" (is the file cut short?)", dials[0].name);
        return Err(block.start.error("these dials have no switch", remedy));
    }
    let all_names: Vec<&str> = dials.iter().map(|dial| dial.name.as_str()).collect();
    let reader = Reader { dials: DialNames::new(all_names.iter()), all_names };
    let mut switches = Vec::new();
    let mut lines_by_name = HashMap::new();
    for &(label, line) in &block.switches {
        let switch = reader.switch(label, line)?;
        if let Some(earlier) = lines_by_name.insert(switch.name.to_lowercase(), line.number) {
            let cause = format!("a second switch named {}, after the one on line {earlier}", quoted(&switch.name));
            return Err(line.error(cause, "give each switch one line, and a name of its own"));
        }
        if label.contains(' ') {
            notes.push(format!("line {}: a name is one word, so this switch is {}", line.number, switch.name));
        }
        if switch.links.is_empty() {
            notes.push(format!("line {}: {} is read as a switch that turns nothing", line.number, switch.name));
        }
        switches.push(switch);
    }
    let has_line = |name: &str| lines_by_name.contains_key(&name.to_lowercase());
    let without: Vec<&str> = reader.all_names.iter().copied().filter(|name| !has_line(name)).collect();
    if (1..dials.len()).contains(&without.len()) {
        let (subject, verb, pronoun) =
            if without.len() == 1 { ("dial", "has", "it") } else { ("dials", "have", "they") };
        notes.push(format!(
            "line {}: {subject} {} {verb} no line, so {pronoun} cannot be pressed; if that is wrong, add \"{}:\"",
            block.start.number,
            some_of(without.iter()),
            without[0],
        ));
    }
    Ok(switches)
}

struct Reader<'a> {
    dials: DialNames,
    all_names: Vec<&'a str>,
}

impl Reader<'_> {
    fn switch(&self, label: &str, line: Line<'_>) -> Result<Switch, FormatError> {
        let name = words(label, &[]).join("_");
        names::admit(line, &name)?;
        self.refuse_loose_minus(line)?;
        let turns = self.turns(line.text);
        let links: Result<Vec<Link>, _> = turns.iter().map(|turn| self.link(line, turn)).collect();
        let mut links = links.map_err(|error| match Key::like(label) {
            Some(key) => no_setting(line, label, key),
            None => error,
        })?;
        if let Some(cell) = self.dials.get(&name)
            && links.iter().all(|link| link.cell != cell)
        {
            links.push(Link { cell, amount: 1 });
        }
        Ok(Switch { name, links })
    }

    /// In `A - B` the minus could be that of either dial.
    fn refuse_loose_minus(&self, line: Line<'_>) -> Result<(), FormatError> {
        let is_dial = |word: &str| self.dials.get(word).is_some();
        let words = words(line.text, &[]);
        // In `A - B +` and `A -, B` it plainly follows its dial.
        if line.text.contains([',', ';']) || words.last().is_some_and(|last| last == "+" || last == "-") {
            return Ok(());
        }
        for three in words.windows(3) {
            if let [before, sign, after] = three
                && sign == "-"
                && is_dial(before)
                && is_dial(after)
            {
                let cause = format!("the minus between {before} and {after} could belong to either");
                return Err(line.error(cause, format!("write \"{before}-1 {after}\" or \"{before} {after}-1\"")));
            }
        }
        Ok(())
    }

    /// A word for each turn, even if it is written `A + 2` or `A +2`.
    fn turns(&self, text: &str) -> Vec<String> {
        let mut turns: Vec<String> = Vec::new();
        for word in words(text, &[]) {
            let is_sign = split_at_sign(&word).is_some_and(|(name, _)| name.is_empty());
            let is_amount = whole_number(&word).is_some() && self.dials.get(&word).is_none();
            match turns.last_mut() {
                Some(last) if is_sign && split_at_sign(last).is_none() => last.push_str(&word),
                Some(last) if is_amount && last.ends_with(['+', '-']) => last.push_str(&word),
                _ => turns.push(word),
            }
        }
        turns
    }

    fn link(&self, line: Line<'_>, turn: &str) -> Result<Link, FormatError> {
        let (name, signed) = split_at_sign(turn).unwrap_or((turn, "+"));
        let Some(cell) = self.dials.get(name) else {
            let stem = name.trim_matches(|character: char| !character.is_alphabetic());
            return Err(if stem.is_empty() || self.dials.get(stem).is_some() {
                line.error(format!("{} is not a turn of a dial", quoted(turn)), AS_TURNS)
            } else {
                no_such_dial(line, name, &self.all_names)
            });
        };
        let (sign, digits) = signed.split_at(1);
        let steps = whole_number(digits).unwrap_or(1);
        if steps as u64 > MAX_AMOUNT {
            return Err(line.error(PuzzleError::AmountTooLarge.to_string(), "use a smaller step"));
        }
        let steps = steps as Amount;
        Ok(Link { cell, amount: if sign == "-" { -steps } else { steps } })
    }
}
