//! The answer to a file of machines as people write it: `Part 1: 486`, `Day 10, part two = 23,027` or bare numbers.

use std::collections::BTreeMap;

use super::Claim;
use crate::formats::FormatError;
use crate::formats::error::quoted;
use crate::formats::lines::{Line, Lines, is_separator, is_space};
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
    found.drop_label();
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
        let mut rest = line.text;
        let mut is_start = true;
        while let Some((before, inside, after)) = split_at_brackets(rest) {
            self.scan_words(before, line)?;
            let is_alone = is_start && before.trim_matches(is_separator).is_empty();
            let is_expected = self.label.is_some() || is_alone || before.trim_end().ends_with([':', '=']);
            if is_expected && is_sums(inside, after) {
                // In `(10,309)` the comma parts two sums, but one that is labelled may have its digits grouped.
                let is_grouped = self.label.is_some() || inside.contains(",0");
                self.scan_words(&if is_grouped { inside.to_owned() } else { inside.replace(',', " ") }, line)?;
            } else if names_a_part(inside, is_alone)
                || (self.label.is_some() && Claim::<u128>::in_words(inside).is_some())
            {
                self.scan_words(inside, line)?;
            }
            // Anything else in brackets is a remark, such as the time that a solver took.
            rest = after;
            is_start = false;
        }
        self.scan_words(rest, line)
    }

    /// Ends the wait for a sum. A part that is named and never given one has no answer.
    fn drop_label(&mut self) {
        if let Some(part) = self.label.take() {
            self.named.entry(part).or_insert(Claim::NoAnswer);
        }
    }

    fn scan_words(&mut self, text: &str, line: Line<'_>) -> Result<(), FormatError> {
        let words: Vec<String> = words(text).take(MAX_WORDS + 1).collect();
        if words.len() > MAX_WORDS {
            return Err(unclear(line.number));
        }
        let mut rest = &words[..];
        while let [word, after @ ..] = rest {
            let length = if let Some((part, length)) = label_at(rest) {
                self.drop_label();
                self.label = Some(part);
                length
            } else if let Some((claim, length)) = Claim::at_start_of(rest) {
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

    /// Adds `23,027` or `309.0` as one sum, and `486,23027` as two.
    fn add_numbers(&mut self, word: &str, line: Line<'_>) -> Result<(), FormatError> {
        let whole = word.split_once('.').filter(|(_, fraction)| fraction.bytes().all(|digit| digit == b'0'));
        let word = whole.map_or(word, |(whole, _)| whole);
        let is_grouped = word.split(',').skip(1).all(|group| group.len() == 3);
        let word = if is_grouped { &word.replace(',', "") } else { word };
        for number in word.split(',') {
            let sum = number
                .parse()
                .map_err(|_| line.error(format!("{} is not a sum of presses", quoted(number)), REMEDY))?;
            self.add(Claim::Solved(sum), line)?;
        }
        Ok(())
    }

    fn add(&mut self, claim: Claim<u128>, line: Line<'_>) -> Result<(), FormatError> {
        match self.label.take() {
            Some(part) if self.named.insert(part, claim).is_some_and(|earlier| earlier != Claim::NoAnswer) => {
                return Err(line.error(format!("a second sum for part {}", part.number()), "keep one for each part"));
            }
            Some(_) => {}
            None if self.bare.len() == 2 => return Err(unclear(line.number)),
            None => self.bare.push(claim),
        }
        Ok(())
    }
}

fn words(text: &str) -> impl Iterator<Item = String> {
    let words = text.split(|character| is_space(character) || ":=;()[]{}".contains(character));
    let words = words.map(|word| word.trim_matches(|mark| is_separator(mark) || mark == '\'').trim_end_matches('.'));
    words.filter(|word| !word.is_empty()).map(str::to_lowercase)
}

/// The text before the first opening bracket, within it, and after its closing one.
fn split_at_brackets(text: &str) -> Option<(&str, &str, &str)> {
    let (before, rest) = text.split_once(['(', '[', '{'])?;
    let mut depth = 1;
    let closes = |character| {
        depth += i64::from("([{".contains(character)) - i64::from(")]}".contains(character));
        depth == 0
    };
    let (inside, after) = rest.split_once(closes).unwrap_or((rest, ""));
    Some((before, inside, after))
}

/// Whether brackets hold only numbers, and are no remark on a sum that comes `after` them.
fn is_sums(inside: &str, after: &str) -> bool {
    let is_number = |word: String| word.chars().all(|digit| digit.is_ascii_digit() || matches!(digit, ',' | '.'));
    let leads_on = after.trim_start().starts_with(|next: char| next.is_ascii_digit() || matches!(next, ':' | '='));
    words(inside).all(is_number) && !leads_on
}

/// Whether brackets hold the name of a part, which must have more after it unless they begin their line.
fn names_a_part(inside: &str, begin_line: bool) -> bool {
    let words: Vec<String> = words(inside).take(MAX_WORDS).collect();
    (0..words.len())
        .any(|start| label_at(&words[start..]).is_some_and(|(_, length)| begin_line || start + length < words.len()))
}

/// The part that the first words name, and how many of them do.
fn label_at(words: &[String]) -> Option<(Part, usize)> {
    (1..=words.len().min(2)).find_map(|length| Some((part_named(&words[..length].concat())?, length)))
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
