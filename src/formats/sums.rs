//! The answer to a file of machines as people write it: `Part 1: 486`, `Day 10, part two = 23,027` or bare numbers.

use std::collections::BTreeMap;

use super::FormatError;
use super::answer::Claim;
use super::error::quoted;
use super::lines::{Line, Lines, is_separator, is_space};
use crate::puzzle::Part;

const REMEDY: &str = "write \"Part 1: N\" and \"Part 2: N\", or give one number and --part, or use solve's --json";
/// No answer has more words than this on a line.
const MAX_WORDS: usize = 64;

/// Reads the sums. A single one that does not name its part is for the `implied` part.
pub(super) fn read(lines: Lines<'_>, implied: Option<Part>) -> Result<BTreeMap<Part, Claim<u128>>, FormatError> {
    let mut found = Found::default();
    let mut last = 1;
    for line in lines {
        found.scan(line)?;
        last = line.number;
    }
    let Found { mut named, bare, .. } = found;
    match (&bare[..], implied) {
        ([], _) if named.is_empty() => return Err(FormatError::new(last, "the answer has no sum", REMEDY)),
        ([], _) => {}
        (&[sum], Some(part)) if named.is_empty() => named.extend([(part, sum)]),
        (&[one, two], _) if named.is_empty() => named.extend([(Part::Toggles, one), (Part::Counters, two)]),
        _ => return Err(unclear(last)),
    }
    Ok(named)
}

#[derive(Default)]
struct Found {
    named: BTreeMap<Part, Claim<u128>>,
    bare: Vec<Claim<u128>>,
    /// A part that has been named, and waits for its sum.
    label: Option<Part>,
}

impl Found {
    fn scan(&mut self, line: Line<'_>) -> Result<(), FormatError> {
        // What follows a bracket is a remark, such as the time that a solver took.
        let text = line.text.split('(').next().unwrap_or_default();
        let words = text.split(|character| is_space(character) || matches!(character, ':' | '=' | ';'));
        let words =
            words.map(|word| word.trim_matches(is_separator).trim_end_matches('.')).filter(|word| !word.is_empty());
        let words: Vec<String> = words.take(MAX_WORDS + 1).map(str::to_lowercase).collect();
        if words.len() > MAX_WORDS {
            return Err(unclear(line.number));
        }
        let mut rest = &words[..];
        while let [word, after @ ..] = rest {
            let label =
                (1..=rest.len().min(2)).find_map(|length| Some((part_named(&rest[..length].concat())?, length)));
            let phrase = || {
                (1..=rest.len().min(4)).find_map(|length| Some((Claim::in_words(&rest[..length].concat())?, length)))
            };
            let length = if let Some((part, length)) = label {
                self.label = Some(part);
                length
            } else if let Some((claim, length)) = phrase() {
                self.add(claim, line)?;
                length
            } else if word == "day" && !after.is_empty() {
                2
            } else {
                if word.contains(|digit: char| digit.is_ascii_digit()) && !word.starts_with("day") {
                    self.add_numbers(word, line)?;
                }
                1
            };
            rest = &rest[length..];
        }
        Ok(())
    }

    /// Adds `23,027` as one sum, and `486,23027` as two.
    fn add_numbers(&mut self, word: &str, line: Line<'_>) -> Result<(), FormatError> {
        let is_grouped = word.split(',').skip(1).all(|group| group.len() == 3);
        let word = if is_grouped { &word.replace(',', "") } else { word };
        word.split(',').try_for_each(|number| {
            let sum = number
                .parse()
                .map_err(|_| line.error(format!("{} is not a sum of presses", quoted(number)), REMEDY))?;
            self.add(Claim::Solved(sum), line)
        })
    }

    fn add(&mut self, claim: Claim<u128>, line: Line<'_>) -> Result<(), FormatError> {
        match self.label.take() {
            Some(part) if self.named.insert(part, claim).is_some() => {
                return Err(line.error(format!("a second sum for part {}", part.number()), "keep one for each part"));
            }
            Some(_) => {}
            None if self.bare.len() == 2 => return Err(unclear(line.number)),
            None => self.bare.push(claim),
        }
        Ok(())
    }
}

fn part_named(label: &str) -> Option<Part> {
    match label.strip_prefix("part").or(label.strip_prefix('p'))?.trim_start_matches(['_', '-', '#']) {
        "1" | "one" => Some(Part::Toggles),
        "2" | "two" => Some(Part::Counters),
        _ => None,
    }
}

fn unclear(line: usize) -> FormatError {
    FormatError::new(line, "it is not clear which part each number is for", REMEDY)
}
