//! The answer to dials: presses in their order, one switch a line.
//!
//! ```text
//! A+ x2
//! C- x1
//! ```

use super::board::unlabelled;
use super::{Claim, Given};
use crate::formats::FormatError;
use crate::formats::dials::{some_of, split_at_sign, words};
use crate::formats::error::quoted;
use crate::formats::lines::{Line, Lines};
use crate::puzzle::{Button, Dials, MAX_COUNTER, Puzzle, Run, Travel, whole_number};

/// The answer with no press in it.
const SOLVED: &str = "Already solved";
const BACKWARDS: [&str; 11] = ["-", "back", "backward", "backwards", "reverse", "left", "down", "ccw", "<", "◀", "←"];
const FORWARDS: [&str; 9] = ["+", "forward", "forwards", "right", "up", "cw", ">", "▶", "→"];
const FILLERS: [&str; 11] = ["press", "turn", "hit", "switch", "then", "and", "time", "times", "once", "->", "="];

pub(super) fn write(dials: &Dials, runs: &[Run]) -> String {
    if runs.is_empty() {
        return format!("{SOLVED}\n");
    }
    let times = if dials.switches().any(|button| is_like_count(dials.switch_name(button))) { '×' } else { 'x' };
    let mut text = String::new();
    for run in runs {
        let sign = match dials.travel() {
            Travel::Forwards => "",
            Travel::BothWays if dials.is_backwards(run.button) => "-",
            Travel::BothWays => "+",
        };
        text += &format!("{}{sign} {times}{}\n", dials.switch_name(run.button), run.times);
    }
    text
}

/// Whether a switch is named like `x2`, or like `a_x2`, which may be written as two words.
fn is_like_count(name: &str) -> bool {
    let last_word = name.rsplit('_').next().unwrap_or(name);
    last_word.strip_prefix(['x', 'X']).and_then(whole_number).is_some()
}

/// Reads the answer to one puzzle. Unless that is the only one, it is a line of several runs, or ends at a blank line.
pub(super) fn read_claim(
    lines: &mut Lines<'_>,
    puzzle: &Puzzle,
    dials: &Dials,
    is_only: bool,
) -> Result<Claim<Given>, FormatError> {
    let mut reader = Reader { puzzle, dials, runs: Vec::new() };
    lines.next_if(|line| line.text.strip_suffix(':').is_some_and(|label| reader.button(label).is_none()));
    let Some(first) = lines.next() else {
        return Ok(if is_only { Claim::Solved(Given::of_runs(puzzle, Vec::new())) } else { Claim::NoAnswer });
    };
    if let Some(claim) = Claim::in_words(unlabelled(first.text)) {
        return Ok(claim);
    }
    if !first.text.eq_ignore_ascii_case(SOLVED) {
        reader.read(first)?;
        let is_one_line = reader.runs.len() > 1;
        while let Some(line) = lines.next_if(|line| is_only || (line.gap == 0 && !is_one_line)) {
            reader.read(line)?;
        }
    }
    Ok(Claim::Solved(Given::of_runs(puzzle, reader.runs)))
}

/// The runs of a JSON record, whose counts are below zero for backwards.
pub(super) fn read_record(
    puzzle: &Puzzle,
    dials: &Dials,
    counts: Vec<(String, i128)>,
    line: usize,
) -> Result<Given, FormatError> {
    let mut reader = Reader { puzzle, dials, runs: Vec::new() };
    let line = Line::new(line, 0, "");
    for (name, count) in counts {
        let button = reader.button(&name).ok_or_else(|| reader.no_switch(line, &name))?;
        reader.runs.push(reader.signed_run(line, button, count)?);
    }
    Ok(Given::of_runs(puzzle, reader.runs))
}

struct Reader<'a> {
    puzzle: &'a Puzzle,
    dials: &'a Dials,
    runs: Vec<Run>,
}

impl Reader<'_> {
    /// Adds the runs of a line like `A A B-`, `A x2, B-1` or `press B backwards 3 times`.
    fn read(&mut self, line: Line<'_>) -> Result<(), FormatError> {
        let mut text = line.text;
        // `explain` also says where each run leaves the dials.
        text = text.split_once(". Now:").map_or(text, |(run, _)| run);
        if text.split_once(':').is_some_and(|(label, _)| words(label, &[]).iter().all(|word| self.is_no_switch(word))) {
            text = unlabelled(text);
        }
        if let Some(counts) = self.tally(&self.words(text)) {
            for (button, count) in self.dials.switches().zip(counts) {
                self.runs.push(self.signed_run(line, button, count)?);
            }
            return Ok(());
        }
        for clause in self.clauses(line, text) {
            self.read_clause(line, &clause)?;
        }
        Ok(())
    }

    /// The words between commas and `then`s. Those that name no switch, as in `A, 3 times`, stay with one that does.
    fn clauses(&self, line: Line<'_>, text: &str) -> Vec<Vec<String>> {
        let is_press = |word: &String| !matches!(self.run(line, word), Ok(None)) || self.letters(word).is_some();
        let is_then = |word: &String| word.eq_ignore_ascii_case("then") && self.is_no_switch(word);
        let mut clauses: Vec<Vec<String>> = Vec::new();
        for part in text.split([',', ';']) {
            for words in self.words(part).split(is_then) {
                match clauses.last_mut() {
                    Some(last) if !(words.iter().any(is_press) && last.iter().any(is_press)) => {
                        last.extend_from_slice(words);
                    }
                    _ => clauses.push(words.to_vec()),
                }
            }
        }
        clauses
    }

    /// Its counts all stand before their switches, as in `3 x A`, or all after them.
    fn read_clause(&mut self, line: Line<'_>, words: &[String]) -> Result<(), FormatError> {
        let first = self.runs.len();
        let mut times_ahead = None;
        let mut counts_come_first = false;
        let mut has_count = false;
        for word in words {
            let lower = word.to_lowercase();
            let has_run = self.runs.len() > first;
            if let Some(run) = self.run(line, word)? {
                self.runs.push(run);
                self.repeat_last(line, times_ahead.take().map_or(1, i128::from))?;
                has_count = false;
            } else if let Some(count) = count(&lower) {
                if std::mem::replace(&mut has_count, true) {
                    let remedy = "give each press one count, and put a comma before the next, like \"A x2, 3 x B\"";
                    return Err(line.error(format!("{} is a second count in a row", quoted(word)), remedy));
                }
                counts_come_first |= !has_run;
                if counts_come_first {
                    times_ahead = Some(u64::try_from(count).map_err(|_| self.no_switch(line, word))?);
                } else {
                    self.repeat_last(line, count)?;
                }
            } else if BACKWARDS.contains(&lower.as_str()) && has_run {
                let is_backwards = self.runs.last().is_some_and(|last| self.dials.is_backwards(last.button));
                self.repeat_last(line, if is_backwards { 1 } else { -1 })?;
            } else if let Some(buttons) = self.letters(word) {
                self.runs.extend(buttons.into_iter().map(|button| Run { button, times: 1 }));
                has_count = false;
            } else if !(FILLERS.contains(&lower.as_str()) || lower == "x" || has_run && FORWARDS.contains(&&*lower)) {
                return Err(self.no_switch(line, word));
            }
        }
        match times_ahead {
            Some(times) => Err(self.no_switch(line, &times.to_string())),
            None => Ok(()),
        }
    }

    /// A count after `:`, `=`, `×` or `*` becomes a word like `x2`, and a name that is written as two words one.
    fn words(&self, text: &str) -> Vec<String> {
        let mut found: Vec<String> = Vec::new();
        for word in words(&text.replace([':', '=', '×', '*'], " × "), &[]) {
            let word = word.trim_end_matches('.');
            match found.last_mut() {
                Some(last) if last == "x" && self.is_no_switch("x") && word.parse::<i64>().is_ok() => *last += word,
                Some(last) if last == "×" && word.parse::<i64>().is_ok() => *last += word,
                Some(last) if self.button(&format!("{last}_{word}")).is_some() => *last += &format!("_{word}"),
                _ => found.push(word.into()),
            }
        }
        found.retain(|word| !word.is_empty() && word != "×");
        found
    }

    /// A count for each switch, if the words are just that and name none.
    fn tally(&self, words: &[String]) -> Option<Vec<i128>> {
        let is_numbered = self.dials.switches().any(|button| whole_number(self.dials.switch_name(button)).is_some());
        if is_numbered || words.len() < 2 || words.len() != self.dials.switches().len() {
            return None;
        }
        words.iter().map(|word| word.parse::<i64>().ok().map(i128::from)).collect()
    }

    /// What a word like `B`, `B-`, `B+2` or `Bx2` says, if it begins with a switch.
    fn run(&self, line: Line<'_>, word: &str) -> Result<Option<Run>, FormatError> {
        let (name, count) = match split_at_sign(word) {
            Some((name, "+")) => (name, 1),
            Some((name, "-")) => (name, -1),
            Some((name, signed)) => (name, signed.parse::<i64>().map_err(|_| self.no_switch(line, word))?),
            None if self.button(word).is_some() => (word, 1),
            None => match word.rsplit_once('x').map(|(name, times)| (name, times.parse())) {
                Some((name, Ok(times))) => (name, times),
                _ => return Ok(None),
            },
        };
        self.button(name).map(|button| self.signed_run(line, button, count.into())).transpose()
    }

    /// The switches of a word like `AACB`.
    fn letters(&self, word: &str) -> Option<Vec<Button>> {
        let is_word = [&FILLERS[..], &FORWARDS, &BACKWARDS].concat().contains(&word.to_lowercase().as_str());
        if is_word || !word.chars().all(char::is_alphabetic) {
            return None;
        }
        word.chars().map(|letter| self.button(&letter.to_string())).collect()
    }

    fn repeat_last(&mut self, line: Line<'_>, count: i128) -> Result<(), FormatError> {
        if let Some(last) = self.runs.pop() {
            self.runs.push(self.signed_run(line, last.button, count.saturating_mul(last.times.into()))?);
        }
        Ok(())
    }

    fn signed_run(&self, line: Line<'_>, button: Button, count: i128) -> Result<Run, FormatError> {
        let times = u64::try_from(count.unsigned_abs()).unwrap_or(u64::MAX);
        if times > MAX_COUNTER {
            let cause = format!("{} is pressed more than {MAX_COUNTER} times", self.dials.switch_name(button));
            return Err(line.error(cause, "use a smaller count"));
        }
        if count >= 0 {
            return Ok(Run { button, times });
        }
        let Some(button) = self.dials.opposite(button) else {
            let cause = format!("{} cannot be pressed backwards", self.dials.switch_name(button));
            return Err(line.error(cause, "press it forwards, or give the puzzle the line \"reverse: yes\""));
        };
        Ok(Run { button, times })
    }

    fn button(&self, name: &str) -> Option<Button> {
        self.puzzle.button_named(name)
    }

    fn is_no_switch(&self, word: &str) -> bool {
        self.button(word).is_none()
    }

    fn no_switch(&self, line: Line<'_>, word: &str) -> FormatError {
        let names = some_of(self.dials.switches().map(|button| self.dials.switch_name(button)));
        let remedy = format!("write each press as one of {names}, with - after it for backwards and x2 for twice");
        line.error(format!("{} is no switch of this puzzle", quoted(word)), remedy)
    }
}

/// The number in a word like `3`, `-2`, `x3`, `3x` or `twice`.
fn count(word: &str) -> Option<i128> {
    if word == "twice" { Some(2) } else { word.trim_matches(['x', '×']).parse::<i64>().ok().map(i128::from) }
}
