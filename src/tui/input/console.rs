//! The Windows console, which has no escape sequences and sends a paste as keys.

use std::time::Duration;

use crossterm::event::{Event, KeyCode, KeyModifiers};

/// A paste is known by so many characters with less than [`PASTE_GAP`] between them.
const SHORTEST_PASTE: usize = 4;
const PASTE_GAP: Duration = Duration::from_millis(4);

/// `source` gives the next event if it comes within so long or, with `None`, whenever it comes.
pub fn decode(mut source: impl FnMut(Option<Duration>) -> Option<Event>, mut send: impl FnMut(Event)) {
    while let Some(event) = source(None) {
        if typed(&event).is_none() {
            send(event);
            continue;
        }
        let burst: Vec<Event> = std::iter::once(event).chain(std::iter::from_fn(|| source(Some(PASTE_GAP)))).collect();
        let text: String = burst.iter().filter_map(typed).collect();
        if text.chars().count() >= SHORTEST_PASTE {
            send(Event::Paste(text));
        } else {
            for event in burst {
                send(event);
            }
        }
    }
}

/// The character that an event types, if any.
fn typed(event: &Event) -> Option<char> {
    let key = event.as_key_press_event()?;
    // Ctrl with Alt is how Windows reports AltGr.
    let is_command = key.modifiers.contains(KeyModifiers::CONTROL) && !key.modifiers.contains(KeyModifiers::ALT);
    match key.code {
        KeyCode::Char(letter) if !is_command => Some(letter),
        KeyCode::Enter => Some('\n'),
        KeyCode::Tab => Some('\t'),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn keys(text: &str) -> Vec<Event> {
        text.chars().map(|letter| Event::Key(KeyCode::Char(letter).into())).collect()
    }

    /// Reads texts that each come all at once, with a pause between them.
    fn read(bursts: &[&str]) -> Vec<Event> {
        let mut coming = bursts.iter().flat_map(|text| keys(text).into_iter().map(Some).chain([None]));
        let mut sent = Vec::new();
        decode(|_| coming.next()?, |event| sent.push(event));
        sent
    }

    #[test]
    fn keys_that_come_all_at_once_are_a_paste() {
        assert_eq!(read(&["u", "r qn", "x"]), [keys("u"), vec![Event::Paste("r qn".into())], keys("x")].concat());
        assert_eq!(read(&["l"; 9]), keys(&"l".repeat(9)));
        assert_eq!(read(&["gA", "0"]), keys("gA0"));
    }
}
