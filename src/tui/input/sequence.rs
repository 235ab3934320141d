//! What each byte or escape sequence means, once it is known where it ends.

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};

use super::Input;
use crate::tui::capabilities::Shade;
use crate::tui::graphics::Reply;
use crate::tui::pixels::PixelSize;

/// What follows an Esc.
pub enum Sequence {
    Input(Input),
    /// The start of pasted text.
    Paste,
    /// A key, a mouse report or an answer that the player has no use for.
    Unused,
}

impl From<Option<Input>> for Sequence {
    fn from(input: Option<Input>) -> Self {
        input.map_or(Self::Unused, Self::Input)
    }
}

pub fn pressed(code: KeyCode) -> Input {
    Input::Event(Event::Key(code.into()))
}

/// The key that sends one character.
pub fn key(character: char) -> Input {
    match character {
        '\r' => pressed(KeyCode::Enter),
        '\t' => pressed(KeyCode::Tab),
        '\x7f' => pressed(KeyCode::Backspace),
        '\0'..' ' => {
            let letter = char::from(character as u8 + b'`');
            Input::Event(Event::Key(KeyEvent::new(KeyCode::Char(letter), KeyModifiers::CONTROL)))
        }
        _ => pressed(KeyCode::Char(character)),
    }
}

/// Reads `ESC O`, any modifiers, and `last`: what the arrows and the keypad send in application mode.
pub fn application_key(last: char) -> Sequence {
    match last {
        // A key of the keypad sends its own character, 64 places on.
        'j'..='y' | 'I' | 'M' => Sequence::Input(key(char::from(last as u8 - 64))),
        'X' => Sequence::Input(key('=')),
        _ => lettered_key(last).map(pressed).into(),
    }
}

/// Reads `ESC [`, then `parameters`, then `last`.
pub fn control(parameters: &str, last: char) -> Sequence {
    let marker = parameters.chars().next().filter(|first| "<=>?".contains(*first));
    let numbers = parameters[marker.map_or(0, char::len_utf8)..].split(';');
    let numbers: Vec<u16> = numbers.map_while(|number| number.parse::<u16>().ok()).collect();
    let input = match (marker, &numbers[..], last) {
        (None, [200], '~') => return Sequence::Paste,
        (Some('<'), &[button, column, row], 'M') => mouse(button, column, row),
        (None, &[button, column, row], 'M') => mouse(button.wrapping_sub(32), column, row),
        (Some('?'), [_, ..], 'c') => Some(Input::Reply(Reply::Attributes(numbers))),
        (Some('?'), &[1, 0, count], 'S') => Some(Input::Reply(Reply::SixelColours(count))),
        (None, &[6, height, width], 't') => {
            Some(Input::Reply(Reply::CharacterSize(PixelSize { width: width.into(), height: height.into() })))
        }
        (None, [], 'I') => Some(Input::Event(Event::FocusGained)),
        (None, [], 'O') => Some(Input::Event(Event::FocusLost)),
        (None, &[number, ..], '~') => numbered_key(number).map(pressed),
        (None, [] | [1, ..], 'A'..='Z') => lettered_key(last).map(pressed),
        _ => None,
    };
    input.into()
}

/// Reads a string that runs from `ESC _`, `ESC P` or `ESC ]` to its terminator, without the Esc.
pub fn string(text: &str) -> Sequence {
    let reply = if let Some(name) = text.strip_prefix("P>|") {
        Some(Reply::Name(name.into()))
    } else if let Some(colour) = text.strip_prefix("]11;") {
        shade(colour).map(Reply::Background)
    } else if let Some(size) = text.strip_prefix("]1337;ReportCellSize=") {
        size_from_points(size).map(Reply::CharacterSize)
    } else if text.starts_with("_G") && text.ends_with(";OK") {
        Some(Reply::Kitty)
    } else {
        None
    };
    reply.map(Input::Reply).into()
}

/// Reads `rgb:` or `rgba:`, and then channels of one to four hexadecimal digits with `/` between them.
fn shade(colour: &str) -> Option<Shade> {
    const LUMA_WEIGHTS: [f32; 3] = [0.299, 0.587, 0.114];
    let mut channels = colour.strip_prefix("rgb:").or(colour.strip_prefix("rgba:"))?.split('/');
    let mut luma = 0.0;
    for weight in LUMA_WEIGHTS {
        let digits = channels.next()?;
        let value = u16::from_str_radix(digits, 16).ok()?;
        let full = 16_f32.powi(digits.len() as i32) - 1.0;
        luma += weight * f32::from(value) / full;
    }
    Some(if luma > 0.5 { Shade::Light } else { Shade::Dark })
}

/// Reads iTerm2's `height;width;scale`, where the scale is the pixels to a point.
fn size_from_points(text: &str) -> Option<PixelSize> {
    let numbers: Vec<f32> = text.split(';').map_while(|number| number.parse().ok()).collect();
    let [height, width, scale] = numbers[..] else { return None };
    Some(PixelSize { width: (width * scale).round() as u32, height: (height * scale).round() as u32 })
}

fn lettered_key(letter: char) -> Option<KeyCode> {
    Some(match letter {
        'A' => KeyCode::Up,
        'B' => KeyCode::Down,
        'C' => KeyCode::Right,
        'D' => KeyCode::Left,
        'H' => KeyCode::Home,
        'F' => KeyCode::End,
        'P' => KeyCode::F(1),
        'Z' => KeyCode::BackTab,
        _ => return None,
    })
}

fn numbered_key(number: u16) -> Option<KeyCode> {
    Some(match number {
        1 | 7 => KeyCode::Home,
        3 => KeyCode::Delete,
        4 | 8 => KeyCode::End,
        5 => KeyCode::PageUp,
        6 => KeyCode::PageDown,
        11 => KeyCode::F(1),
        _ => return None,
    })
}

/// A mouse report, whose column and row count from 1.
pub fn mouse(button: u16, column: u16, row: u16) -> Option<Input> {
    const SHIFT_ALT_AND_CTRL: u16 = 4 | 8 | 16;
    let kind = match button & !SHIFT_ALT_AND_CTRL {
        0 => MouseEventKind::Down(MouseButton::Left),
        2 => MouseEventKind::Down(MouseButton::Right),
        35 => MouseEventKind::Moved,
        64 => MouseEventKind::ScrollUp,
        65 => MouseEventKind::ScrollDown,
        _ => return None,
    };
    let (column, row) = (column.checked_sub(1)?, row.checked_sub(1)?);
    Some(Input::Event(Event::Mouse(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE })))
}
