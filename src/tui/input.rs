//! Turns the events that crossterm reports into the ones that the player meant.
//!
//! A terminal sends Esc, Alt and the start of every special key and mouse report as the same byte. crossterm tells them
//! apart only by what else is in the same read, which over a network is chance. Here they are told apart by time.

use std::collections::VecDeque;
use std::time::Duration;

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};

/// How long one byte of a key waits for the next. Esc acts this late.
const KEY_GAP: Duration = Duration::from_millis(35);
/// How long the rest of a key or a mouse report may be held up, and still not be taken for typing.
const NETWORK_GAP: Duration = Duration::from_secs(1);
/// Where a paste arrives as keys, it is known by so many characters with less than [`PASTE_GAP`] between them.
const SHORTEST_PASTE: usize = 4;
const PASTE_GAP: Duration = Duration::from_millis(4);

/// Passes each event to `send`, until the terminal cannot be read.
pub fn read(send: impl FnMut(Event)) {
    let source = |patience: Option<Duration>| match patience {
        Some(patience) if !event::poll(patience).ok()? => None,
        _ => event::read().ok(),
    };
    let mut reader = Reader { source, send, unread: VecDeque::new() };
    if cfg!(windows) { reader.read_console() } else { reader.read_terminal() }
}

struct Reader<Source, Sink> {
    /// Gives the next event if it comes within so long, or with `None` whenever it comes.
    source: Source,
    send: Sink,
    /// Events that have been looked at and not yet dealt with.
    unread: VecDeque<Event>,
}

impl<Source: FnMut(Option<Duration>) -> Option<Event>, Sink: FnMut(Event)> Reader<Source, Sink> {
    /// Reads a terminal that sends bytes.
    fn read_terminal(&mut self) {
        while let Some(event) = self.take() {
            match event {
                Event::Key(key) if key.code == KeyCode::Esc => self.read_after_escape(),
                // No key is bound with Alt, so this is Esc and then a key.
                Event::Key(key) if key.modifiers.contains(KeyModifiers::ALT) && is_one_character(key) => {
                    (self.send)(pressed(KeyCode::Esc));
                    self.unread.push_front(Event::Key(KeyEvent::new(key.code, key.modifiers - KeyModifiers::ALT)));
                }
                Event::Key(key) if key.code == KeyCode::Enter => {
                    (self.send)(event);
                    let line_feed = Event::Key(KeyEvent::new(KeyCode::Char('j'), KeyModifiers::CONTROL));
                    if self.peek(0, KEY_GAP) == Some(&line_feed) {
                        self.unread.pop_front();
                    }
                }
                other => (self.send)(other),
            }
        }
    }

    /// Reads the Windows console, which has no escape sequences and sends a paste as keys.
    fn read_console(&mut self) {
        while let Some(event) = self.take() {
            if typed(&event).is_none() {
                (self.send)(event);
                continue;
            }
            self.unread.push_front(event);
            let burst = self.take_burst(PASTE_GAP);
            let text: String = burst.iter().filter_map(typed).collect();
            if text.chars().count() >= SHORTEST_PASTE {
                (self.send)(Event::Paste(text));
            } else {
                burst.into_iter().for_each(&mut self.send);
            }
        }
    }

    fn read_after_escape(&mut self) {
        let is_late = self.peek(0, KEY_GAP).is_none();
        if is_late {
            (self.send)(pressed(KeyCode::Esc));
            self.peek(0, NETWORK_GAP);
        }
        let sequence = if self.unread.is_empty() { None } else { self.take_sequence() };
        match sequence {
            Some(Sequence::Paste) => {
                // crossterm drops the mark at the end of a paste whose start it missed.
                let text = self.take_burst(KEY_GAP).iter().filter_map(typed).collect();
                (self.send)(Event::Paste(text));
            }
            // The Esc has acted, so a click could now land on another screen.
            _ if is_late => {}
            Some(Sequence::Event(event)) => (self.send)(event),
            Some(Sequence::Unused) => {}
            None => (self.send)(pressed(KeyCode::Esc)),
        }
    }

    /// Takes the next keys if they spell the rest of an escape sequence, and otherwise leaves them.
    fn take_sequence(&mut self) -> Option<Sequence> {
        let mut text = String::new();
        for index in 0.. {
            let patience = if text.starts_with("[<") { NETWORK_GAP } else { KEY_GAP };
            text.push(self.peek(index, patience).and_then(typed)?);
            if !is_unfinished(&text) {
                break;
            }
        }
        let sequence = Sequence::parse(&text)?;
        self.unread.drain(..text.chars().count());
        Some(sequence)
    }

    /// Takes all events up to the first pause of `gap`.
    fn take_burst(&mut self, gap: Duration) -> VecDeque<Event> {
        while self.peek(self.unread.len(), gap).is_some() {}
        std::mem::take(&mut self.unread)
    }

    fn take(&mut self) -> Option<Event> {
        self.unread.pop_front().or_else(|| (self.source)(None))
    }

    /// The unread event at `index`. If that is the next to come, it has `patience` to do so.
    fn peek(&mut self, index: usize, patience: Duration) -> Option<&Event> {
        if index == self.unread.len() {
            self.unread.extend((self.source)(Some(patience)));
        }
        self.unread.get(index)
    }
}

/// What an escape sequence stands for.
enum Sequence {
    Event(Event),
    /// The start of pasted text.
    Paste,
    /// A key or a mouse report that the player has no use for.
    Unused,
}

impl Sequence {
    /// Reads what follows the Esc.
    fn parse(text: &str) -> Option<Self> {
        if let Some(report) = text.strip_prefix("[<") {
            return Some(mouse_event(report).map_or(Self::Unused, Self::Event));
        }
        let code = match text.strip_prefix(['[', 'O'])? {
            "A" => KeyCode::Up,
            "B" => KeyCode::Down,
            "C" => KeyCode::Right,
            "D" => KeyCode::Left,
            "H" | "1~" => KeyCode::Home,
            "F" | "4~" => KeyCode::End,
            "Z" => KeyCode::BackTab,
            "3~" => KeyCode::Delete,
            "5~" => KeyCode::PageUp,
            "6~" => KeyCode::PageDown,
            "200~" => return Some(Self::Paste),
            other if other.contains([';', '~']) => return Some(Self::Unused),
            _ => return None,
        };
        Some(Self::Event(pressed(code)))
    }
}

/// Whether `text` starts an escape sequence and lacks its last character.
fn is_unfinished(text: &str) -> bool {
    let is_parameter = |letter: char| letter.is_ascii_digit() || letter == ';' || letter == '<';
    text == "O" || text.strip_prefix('[').is_some_and(|parameters| parameters.chars().all(is_parameter))
}

/// Reads `button;column;row` and `M`, which counts from 1. A release, which ends in `m`, is not used.
fn mouse_event(report: &str) -> Option<Event> {
    let mut numbers = report.strip_suffix('M')?.split(';').map(|number| number.parse::<u16>().ok());
    let kind = match numbers.next()?? {
        0 => MouseEventKind::Down(MouseButton::Left),
        2 => MouseEventKind::Down(MouseButton::Right),
        35 => MouseEventKind::Moved,
        64 => MouseEventKind::ScrollUp,
        65 => MouseEventKind::ScrollDown,
        _ => return None,
    };
    let column = numbers.next()??.checked_sub(1)?;
    let row = numbers.next()??.checked_sub(1)?;
    Some(Event::Mouse(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE }))
}

fn pressed(code: KeyCode) -> Event {
    Event::Key(code.into())
}

fn is_one_character(key: KeyEvent) -> bool {
    matches!(key.code, KeyCode::Char(_) | KeyCode::Enter | KeyCode::Tab | KeyCode::Backspace)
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
        let code = |letter| match letter {
            '\x1b' => KeyCode::Esc,
            '\r' => KeyCode::Enter,
            _ => KeyCode::Char(letter),
        };
        text.chars().map(code).map(pressed).collect()
    }

    /// Reads each text as keys that come together, so many milliseconds after those before.
    fn read_with(is_console: bool, script: &[(u64, &str)]) -> Vec<Event> {
        let mut coming = VecDeque::new();
        for &(pause, text) in script {
            let pauses = std::iter::once(Duration::from_millis(pause)).chain(std::iter::repeat(Duration::ZERO));
            coming.extend(pauses.zip(keys(text)));
        }
        let source = |patience: Option<Duration>| {
            let (pause, _) = coming.front_mut()?;
            if let Some(patience) = patience.filter(|patience| patience < pause) {
                *pause -= patience;
                return None;
            }
            coming.pop_front().map(|(_, event)| event)
        };
        let mut sent = Vec::new();
        let mut reader = Reader { source, send: |event| sent.push(event), unread: VecDeque::new() };
        if is_console {
            reader.read_console();
        } else {
            reader.read_terminal();
        }
        sent
    }

    fn terminal(script: &[(u64, &str)]) -> Vec<Event> {
        read_with(false, script)
    }

    #[test]
    fn a_sequence_that_is_split_after_its_escape_is_joined() {
        let kind = MouseEventKind::Down(MouseButton::Left);
        let click = Event::Mouse(MouseEvent { kind, column: 11, row: 4, modifiers: KeyModifiers::NONE });
        assert_eq!(terminal(&[(0, "\x1b"), (20, "[<0;1"), (300, "2;5M\x1b"), (20, "[<0;12;5m")]), [click]);
        assert_eq!(terminal(&[(0, "\x1b"), (20, "[A\x1b"), (20, "OD")]), [KeyCode::Up, KeyCode::Left].map(pressed));
        assert_eq!(terminal(&[(0, "\x1b"), (20, "[15~u")]), keys("u"));
        assert_eq!(terminal(&[(0, "\x1b"), (20, "[200~r q")]), [Event::Paste("r q".into())]);
    }

    #[test]
    fn the_rest_of_a_sequence_is_not_typed_even_if_it_comes_late() {
        assert_eq!(terminal(&[(0, "\x1b"), (400, "[<0;12;5Mu")]), keys("\x1bu"));
    }

    #[test]
    fn keys_after_escape_are_kept() {
        for pause in [0, 20, 400, 5000] {
            for text in ["u", "[", "[u", "[12", "O", "\x1b", "\r"] {
                assert_eq!(terminal(&[(0, "\x1b"), (pause, text)]), keys(&format!("\x1b{text}")), "{pause} {text:?}");
            }
        }
        assert_eq!(terminal(&[(0, "\x1b"), (200, "["), (200, "A")]), keys("\x1b[A"));
    }

    #[test]
    fn on_the_console_keys_that_come_all_at_once_are_a_paste() {
        let pasted = [keys("u"), vec![Event::Paste("r q\nn".into())], keys("x")].concat();
        assert_eq!(read_with(true, &[(0, "u"), (90, "r q\rn"), (90, "x")]), pasted);
        assert_eq!(read_with(true, &[(30, "l"); 9]), keys(&"l".repeat(9)));
        assert_eq!(read_with(true, &[(0, "gA"), (30, "\x1b[A")]), keys("gA\x1b[A"));
    }
}
