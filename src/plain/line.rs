//! What a typed line asks for.

use crate::game::Game;
use crate::genre::Aid;
use crate::puzzle::Button;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Line {
    Look,
    LookAt(Button),
    Draw,
    /// So many times.
    Touch(Button, u64),
    Leave(Button),
    TakeBack(Button, u64),
    Sweep,
    /// The player has agreed to what it costs.
    SweepAnyway,
    Undo,
    Redo,
    Restart,
    Hint,
    Next,
    Help,
    Quit,
}

impl Line {
    /// The aid that it needs, which not every game has.
    pub fn aid(self) -> Option<Aid> {
        match self {
            Self::Touch(_, 2..) => Some(Aid::Repeat),
            Self::Leave(_) => Some(Aid::Leave),
            Self::Sweep | Self::SweepAnyway => Some(Aid::Sweep),
            _ => None,
        }
    }

    pub fn button(self) -> Option<Button> {
        match self {
            Self::LookAt(button) | Self::Touch(button, _) | Self::Leave(button) | Self::TakeBack(button, _) => {
                Some(button)
            }
            _ => None,
        }
    }
}

/// An empty line is no command. Case and punctuation do not matter, so that a hint can be typed back as it was given.
pub fn parse(line: &str, game: &Game) -> Result<Option<Line>, String> {
    let line = line.to_lowercase().replace([',', ':'], " ");
    let words: Vec<&str> = line.trim().trim_end_matches('.').split_whitespace().collect();
    let button =
        |name: &str| game.puzzle().button_named(name).ok_or_else(|| format!("Nothing here is called \"{name}\"."));
    Ok(Some(match words[..] {
        [] => return Ok(None),
        ["look" | "l"] => Line::Look,
        ["look" | "l", name] | ["look", "at", name] => Line::LookAt(button(name)?),
        ["draw"] => Line::Draw,
        ["touch" | "press" | "t", name, "backwards", ref times @ ..] => Line::TakeBack(button(name)?, count(times)?),
        ["touch" | "press" | "t", name, ref times @ ..] => Line::Touch(button(name)?, count(times)?),
        ["leave" | "x", name] => Line::Leave(button(name)?),
        ["take", "back", name, ref times @ ..] => Line::TakeBack(button(name)?, count(times)?),
        ["sweep"] => Line::Sweep,
        ["sweep", "anyway"] => Line::SweepAnyway,
        ["undo" | "u"] => Line::Undo,
        ["redo"] => Line::Redo,
        ["restart"] => Line::Restart,
        ["hint" | "i"] => Line::Hint,
        ["next"] => Line::Next,
        ["help" | "?"] => Line::Help,
        ["quit" | "exit" | "q"] => Line::Quit,
        [verb @ ("touch" | "press" | "leave"), ..] => {
            let first = game.puzzle().layout().name(game.puzzle().geometry().first());
            return Err(format!("Say which one, as in: {verb} {first}"));
        }
        _ => return Err(format!("\"{}\" is no command. Type help for those.", words.join(" "))),
    }))
}

fn count(words: &[&str]) -> Result<u64, String> {
    let complaint = || "Name one at a time. A number after it says how many times.".into();
    match words {
        [] => Ok(1),
        ["twice"] => Ok(2),
        [number] | [number, "times" | "time"] => number.parse().ok().filter(|&count| count > 0).ok_or_else(complaint),
        _ => Err(complaint()),
    }
}
