//! The lines that say where the dials are, what positions they have, and where they are to go.

use std::collections::HashSet;

use super::block::{Block, Key, no_setting};
use super::names::{self, DialNames, some_of, usual_name, words};
use crate::formats::error::quoted;
use crate::formats::lines::Line;
use crate::formats::{FormatError, WrittenGoal};
use crate::puzzle::text::counted;
use crate::puzzle::{Dial, Goal, Id, MAX_CELLS, Positions, Puzzle, PuzzleError, Value, whole_number};

const AS_POSITIONS: &str = "give a count like 4, a range like 1..7, or names in their order like N/E/S/W";

/// The dials, and where each starts.
pub(super) fn dials(block: &Block<'_>) -> Result<(Vec<Dial>, Vec<Value>), FormatError> {
    let line = block.start;
    let named = named_starts(line)?;
    let Some(positions_line) = block.setting(Key::Positions) else {
        if let Some(&(label, slip)) = block.switches.iter().find(|(label, _)| Key::like(label) == Some(Key::Positions))
        {
            return Err(no_setting(slip, label, Key::Positions));
        }
        let remedy = "add a line like \"positions: 4\", \"positions: 1..7\" or \"positions: N/E/S/W\"";
        return Err(line.error("no line says what positions the dials have", remedy));
    };
    let names: Vec<&str> = named.iter().map(|(name, _)| name.as_str()).collect();
    let positions = all_positions(positions_line, &names)?;
    let mut dials = Vec::new();
    let mut start = Vec::new();
    for ((name, word), positions) in named.into_iter().zip(positions) {
        let dial = Dial { name, positions };
        start.push(position(line, &dial, &word)?);
        dials.push(dial);
    }
    Ok((dials, start))
}

/// The name of each dial, and the word for where it starts.
fn named_starts(line: Line<'_>) -> Result<Vec<(String, String)>, FormatError> {
    let words = words(line.text, &["=", ":"]);
    if words.is_empty() {
        return Err(line.error("there are no dials on this line", "give where each starts, like \"dials: 0 3 2\""));
    }
    if words.len() > MAX_CELLS {
        return Err(line.blame()(PuzzleError::TooManyCells));
    }
    if !line.text.contains(['=', ':']) {
        return Ok(words.into_iter().enumerate().map(|(place, word)| (usual_name(place), word)).collect());
    }
    let mut named = Vec::new();
    let mut seen = HashSet::new();
    for word in &words {
        let Some((name, start)) = word.split_once(['=', ':']) else {
            let remedy = "give every dial one word for a name, like inner=0 outer=2, or give none a name";
            return Err(line.error(format!("{} is not a name and a position", quoted(word)), remedy));
        };
        names::admit(line, name)?;
        if !seen.insert(name.to_lowercase()) {
            return Err(line.error(format!("two dials are named {}", quoted(name)), "give each a name of its own"));
        }
        named.push((name.into(), start.into()));
    }
    Ok(named)
}

fn all_positions(line: Line<'_>, dials: &[&str]) -> Result<Vec<Positions>, FormatError> {
    let mut words =
        words(&line.text.replace("..=", "..").replace(" to ", "..").replace(" - ", ".."), &["=", "/", ".."]);
    let is_bare_name = |word: &String| !word.contains(|mark: char| mark.is_ascii_digit() || "/=".contains(mark));
    if words.len() > 1 && words.iter().all(is_bare_name) {
        words = vec![words.join("/")];
    }
    if let [word] = &words[..]
        && !word.contains('=')
    {
        return Ok(vec![positions(line, word)?; dials.len()]);
    }
    let remedy = "give one for all or one for each dial, and put / between the names of one dial's positions";
    one_for_each(line, &words, dials, remedy)?.into_iter().map(|word| positions(line, word)).collect()
}

/// The words of a list in the order of the dials. They may have the dials' names, like `inner=3`.
fn one_for_each<'a>(
    line: Line<'_>,
    words: &'a [String],
    dials: &[&str],
    remedy: &str,
) -> Result<Vec<&'a str>, FormatError> {
    if words.len() != dials.len() {
        let cause = format!("this list has {} for {}", counted(words.len(), "value"), counted(dials.len(), "dial"));
        return Err(line.error(cause, remedy));
    }
    let names = DialNames::new(dials.iter());
    let mut ordered = vec![None; dials.len()];
    for (place, word) in words.iter().enumerate() {
        let (place, value) = match word.split_once('=') {
            Some((name, value)) => (names.get(name).ok_or_else(|| no_such_dial(line, name, dials))?.index(), value),
            None => (place, word.as_str()),
        };
        if ordered[place].replace(value).is_some() {
            return Err(line.error(format!("this list has two values for dial {}", dials[place]), remedy));
        }
    }
    Ok(ordered.into_iter().flatten().collect())
}

pub(super) fn no_such_dial(line: Line<'_>, name: &str, dials: &[&str]) -> FormatError {
    line.error(format!("there is no dial {}", quoted(name)), format!("the dials are {}", some_of(dials.iter())))
}

fn positions(line: Line<'_>, word: &str) -> Result<Positions, FormatError> {
    let positions = if let Some(count) = whole_number(word) {
        Positions::Numbered { first: 0, count: count as Value }
    } else if word.contains('/') {
        named_positions(line, word)?
    } else if let Some((first, last)) = range(word) {
        if last < first {
            let remedy = format!("write {last}..{first}, and give the turns the opposite signs");
            return Err(line.error(format!("the range {} runs backwards", quoted(word)), remedy));
        }
        Positions::Numbered { first, count: last.abs_diff(first) + 1 }
    } else {
        return Err(line.error(format!("{} does not say what the positions are", quoted(word)), AS_POSITIONS));
    };
    if !(2..=Positions::MOST).contains(&positions.count()) {
        let cause = format!("{} cannot be used, since {}", quoted(word), PuzzleError::PositionCount);
        return Err(line.error(cause, AS_POSITIONS));
    }
    Ok(positions)
}

/// The ends of `1..7` or `1-7`.
fn range(word: &str) -> Option<(i64, i64)> {
    let (first, last) = word.split_once("..").or_else(|| word.split_once('-'))?;
    let end = |text: &str| text.parse::<i32>().ok().map(i64::from);
    Some((end(first)?, end(last.trim_start_matches('.'))?))
}

fn named_positions(line: Line<'_>, word: &str) -> Result<Positions, FormatError> {
    let mut seen = HashSet::new();
    for name in word.split('/') {
        let is_taken = name.eq_ignore_ascii_case("same") || name.contains(['*', '=', ':']) || name.contains("..");
        if is_taken || !names::is_showable(name) {
            return Err(line.error(format!("{} cannot be the name of a position", quoted(name)), AS_POSITIONS));
        }
        if !seen.insert(name.to_lowercase()) {
            return Err(line.error(format!("two positions are named {}", quoted(name)), "name each of them once"));
        }
    }
    Ok(Positions::Named(word.split('/').map(String::from).collect()))
}

fn position(line: Line<'_>, dial: &Dial, word: &str) -> Result<Value, FormatError> {
    dial.positions.value_named(word).ok_or_else(|| {
        let positions = &dial.positions;
        let remedy = match positions {
            Positions::Named(names) => format!("use one of {}", some_of(names.iter())),
            &Positions::Numbered { first, count } => {
                let usual = format!("use {first} to {}", positions.name(count - 1));
                if first == 0 && word == count.to_string() {
                    format!("{usual}, or count from 1 with \"positions: 1..{count}\"")
                } else if whole_number(word).is_some() && word.len() > positions.name(count - 1).len() {
                    format!("{usual}, with a space between one dial and the next")
                } else {
                    usual
                }
            }
        };
        line.error(format!("dial {} has no position {}", dial.name, quoted(word)), remedy)
    })
}

/// What a line of yes or no says, if there is one.
pub(super) fn is_on(block: &Block<'_>, key: Key) -> Result<Option<bool>, FormatError> {
    let Some(line) = block.setting(key) else { return Ok(None) };
    match line.text.to_lowercase().as_str() {
        "yes" | "y" | "true" | "on" => Ok(Some(true)),
        "no" | "n" | "false" | "off" => Ok(Some(false)),
        _ => {
            let remedy = format!("write \"{key}: yes\" or \"{key}: no\"");
            Err(line.error(format!("{} is neither yes nor no", quoted(line.text)), remedy))
        }
    }
}

/// Gives the dials of `puzzle`, which begins on `line`, the goal of a flag.
pub fn written_goal(puzzle: Puzzle, goal: &WrittenGoal, line: usize) -> Result<Puzzle, FormatError> {
    let with = |text: &str| with_goal(puzzle.clone(), Line::new(line, 0, text));
    let result = match goal {
        // The flag makes no difference between `off` and 0, or between `on` and 1.
        WrittenGoal::Colour(digit) => with(&digit.to_string()).or_else(|error| with(&goal.to_string()).or(Err(error))),
        WrittenGoal::Same | WrittenGoal::Picture(_) | WrittenGoal::Positions(_) => with(&goal.to_string()),
    };
    result.map_err(|error| FormatError::new(line, format!("in --goal, {}", error.cause), error.remedy))
}

/// Gives dials the goal that `line` has.
pub(super) fn with_goal(puzzle: Puzzle, line: Line<'_>) -> Result<Puzzle, FormatError> {
    let dials = puzzle.layout().dials().map_or(&[][..], |dials| dials.dials());
    let mut words = words(line.text, &["="]);
    if words.len() == 2 && words[0].eq_ignore_ascii_case("all") && dials[0].positions.value_named("all").is_none() {
        words.remove(0);
    }
    let goal = match &words[..] {
        [word] if word.eq_ignore_ascii_case("same") => Goal::Same,
        [word] if !word.contains('=') => goal_of(line, dials, &vec![word.as_str(); dials.len()])?,
        _ => {
            let names: Vec<&str> = dials.iter().map(|dial| dial.name.as_str()).collect();
            let remedy = "give one position for all, one for each dial with * for any, or same";
            goal_of(line, dials, &one_for_each(line, &words, &names, remedy)?)?
        }
    };
    puzzle.with_goal(goal).map_err(|error| line.error(error.to_string(), "give a position for each dial"))
}

fn goal_of(line: Line<'_>, dials: &[Dial], words: &[&str]) -> Result<Goal, FormatError> {
    let mut targets = Vec::new();
    for (dial, word) in dials.iter().zip(words) {
        let is_any = ["*", "?", "_", "any"].iter().any(|any| word.eq_ignore_ascii_case(any));
        targets.push(if is_any { dial.positions.value_named(word) } else { Some(position(line, dial, word)?) });
    }
    Ok(Goal::Each(targets.into()))
}
