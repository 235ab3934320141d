//! The presses of machines as people write them, a line for each: `(0,2) (0,1)`, `4 5`, or a count for each button.

use super::board::unlabelled;
use super::{Answers, Asked, Claim, Claims};
use crate::formats::FormatError;
use crate::formats::error::quoted;
use crate::formats::lines::{Line, Lines, is_separator, tokens};
use crate::puzzle::{Id, Part, Presses, Puzzle, whole_number};

/// The lines that answer one machine.
type Answer<'a> = (&'a Puzzle, &'a [Line<'a>]);

/// The ways in which a text can be read as presses.
pub(super) enum Readings {
    /// It has buttons as the machine writes them, and can mean nothing else.
    Only(Answers),
    /// It could also be numbers of presses.
    Possible(Vec<Answers>),
}

pub(super) fn read(text: &str, asked: &Asked<'_>) -> Result<Readings, FormatError> {
    let machines = asked.entries().iter().map(|entry| &entry.puzzle);
    let lines: Vec<Line<'_>> = Lines::new(text).collect();
    // An only machine's presses may fill many lines.
    let lines_each = if machines.len() == 1 { lines.len() } else { 1 };
    if lines.is_empty() || lines.len() != lines_each * machines.len() {
        return Ok(Readings::Possible(Vec::new()));
    }
    let answers: Vec<Answer<'_>> = machines.zip(lines.chunks(lines_each)).collect();

    if lines.iter().all(|line| lists(line.text).is_some()) {
        let count_lists = |lines: &[Line<'_>]| lines.iter().filter_map(|line| lists(line.text)).flatten().count();
        let presses: Result<Vec<_>, _> = answers.iter().map(as_lists).collect();
        if answers.iter().any(|(_, lines)| count_lists(lines) > 1) {
            return Ok(Readings::Only(Answers::Presses(claims(presses?, asked))));
        }
        if let Ok(presses) = presses {
            return Ok(Readings::Possible(vec![Answers::Presses(claims(presses, asked))]));
        }
    }
    let mut readings = Vec::new();
    // One number for each machine is its fewest presses.
    if answers.iter().any(|(_, lines)| numbers(lines).is_some_and(|numbers| numbers.len() > 1)) {
        if let Some(presses) = answers.iter().map(as_names).collect() {
            readings.push(Answers::Presses(claims(presses, asked)));
        }
        if let Some(presses) = answers.iter().map(as_tally).collect() {
            readings.push(Answers::Tallies(claims(presses, asked)));
        }
    }
    Ok(Readings::Possible(readings))
}

/// Without `--part`, presses are for the counters only if they meet them.
fn claims(all: Vec<Presses>, asked: &Asked<'_>) -> Claims {
    let meet_counters = asked.entries().iter().zip(&all).all(|(entry, presses)| {
        entry.puzzle.has(Part::Counters) && entry.puzzle.unmet(Part::Counters, presses).is_empty()
    });
    let part = asked.part.unwrap_or(if meet_counters { Part::Counters } else { Part::Toggles });
    asked.indices.clone().zip(all).map(|(index, presses)| ((part, index), Claim::Solved(presses.into()))).collect()
}

/// The lights in each pair of round brackets, if a line has nothing else.
fn lists(text: &str) -> Option<Vec<Vec<usize>>> {
    let is_between = |character| is_separator(character) || matches!(character, '[' | ']');
    let mut lists = Vec::new();
    for list in unlabelled(text).trim_matches(is_between).strip_suffix(')')?.split(')') {
        let lights = list.trim_start_matches(is_between).strip_prefix('(')?;
        lists.push(tokens(lights).map(whole_number).collect::<Option<_>>()?);
    }
    Some(lists)
}

/// The numbers of some lines, unless a tab or a label like `Part 1:` shows that they are no presses.
fn numbers(lines: &[Line<'_>]) -> Option<Vec<usize>> {
    let mut numbers = Vec::new();
    for line in lines {
        let rest = unlabelled(line.text);
        let label = line.text[..line.text.len() - rest.len()].to_lowercase();
        if rest.contains('\t') || label.contains("part") || label.contains(char::is_numeric) {
            return None;
        }
        for word in rest.split(['[', ']', '(', ')', '{', '}']).flat_map(tokens) {
            numbers.push(whole_number(word)?);
        }
    }
    Some(numbers)
}

fn as_lists(&(machine, lines): &Answer<'_>) -> Result<Presses, FormatError> {
    let wiring = machine.wiring();
    let mut presses = Presses::none(wiring.button_count());
    for line in lines {
        for mut lights in lists(line.text).unwrap_or_default() {
            lights.sort_unstable();
            let lights_of = |button| wiring.cells_of(button).iter().map(|light| light.index());
            let Some(button) = wiring.buttons().find(|&button| lights_of(button).eq(lights.iter().copied())) else {
                let lights: Vec<String> = lights.iter().map(usize::to_string).collect();
                let cause = format!("{} is no button of this machine", quoted(&format!("({})", lights.join(","))));
                return Err(line.error(cause, "write each button as the machine has it, or give its number from 0"));
            };
            presses[button] += 1;
        }
    }
    Ok(presses)
}

fn as_names(&(machine, lines): &Answer<'_>) -> Option<Presses> {
    let mut counts = vec![0; machine.wiring().button_count()];
    for button in numbers(lines)? {
        *counts.get_mut(button)? += 1;
    }
    Some(counts.into())
}

fn as_tally(&(machine, lines): &Answer<'_>) -> Option<Presses> {
    let counts: Vec<u64> = numbers(lines)?.into_iter().map(|count| count as u64).collect();
    (counts.len() == machine.wiring().button_count()).then(|| counts.into())
}
