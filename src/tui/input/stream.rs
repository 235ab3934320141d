//! Cuts a terminal's bytes into keys, mouse reports, pastes and answers.
//!
//! A terminal sends Esc, Alt and the start of every sequence as the same byte. crossterm tells them apart only by what
//! else is in the same read, which over a network is chance, and it drops the answers or reads them as keys. Here they
//! are told apart by time.

use std::collections::VecDeque;
use std::time::Duration;

use crossterm::event::{Event, KeyCode};

use super::Input;
use super::sequence::{self, Sequence, pressed};

const ESC: u8 = 0x1b;
const BELL: u8 = 0x07;
/// How long one byte of a key waits for the next. Esc acts this late.
const KEY_GAP: Duration = Duration::from_millis(35);
/// How long the rest of a sequence may be held up, and still not be taken for typing.
const NETWORK_GAP: Duration = Duration::from_secs(1);
/// How long a paste may stall before its end is given up.
const PASTE_GAP: Duration = Duration::from_secs(5);
const PASTE_END: &[u8] = b"\x1b[201~";

/// `source` gives the next bytes if they come within so long. `owed_for` says how much longer an answer is expected.
pub fn decode(
    source: impl FnMut(Duration) -> Option<Vec<u8>>,
    owed_for: &dyn Fn() -> Duration,
    send: impl FnMut(Input),
) {
    let mut decoder = Decoder { source, owed_for, send, unread: VecDeque::new() };
    while let Some(byte) = decoder.peek(0, Duration::MAX) {
        if byte == ESC { decoder.read_escape() } else { decoder.read_character(byte) }
    }
}

struct Decoder<'a, Source, Sink> {
    source: Source,
    owed_for: &'a dyn Fn() -> Duration,
    send: Sink,
    unread: VecDeque<u8>,
}

/// A sequence, and how many of the unread bytes it takes.
type Found = (Sequence, usize);

impl<Source: FnMut(Duration) -> Option<Vec<u8>>, Sink: FnMut(Input)> Decoder<'_, Source, Sink> {
    fn read_character(&mut self, first: u8) {
        let wanted = (first.leading_ones() as usize).max(1);
        let is_continued = |byte: u8| byte.leading_ones() == 1;
        let length = (1..wanted).find(|&place| !self.peek(place, KEY_GAP).is_some_and(is_continued)).unwrap_or(wanted);
        let bytes: Vec<u8> = self.unread.drain(..length).collect();
        if let Some(character) = str::from_utf8(&bytes).ok().and_then(|text| text.chars().next()) {
            (self.send)(sequence::key(character));
        }
        if first == b'\r' && self.peek(0, KEY_GAP) == Some(b'\n') {
            self.unread.pop_front();
        }
    }

    /// No key is bound with Alt, so what is not a sequence is Esc and then keys.
    fn read_escape(&mut self) {
        self.unread.pop_front();
        let is_late = self.peek_in_sequence(0, KEY_GAP).is_none();
        if is_late {
            (self.send)(pressed(KeyCode::Esc));
        }
        let found = match self.peek(0, NETWORK_GAP) {
            Some(b'[' | b'O') => self.find_control(),
            Some(opener @ (b'_' | b'P' | b']')) => self.find_string(opener),
            _ => None,
        };
        let sequence = found.map(|(sequence, length)| {
            self.unread.drain(..length);
            sequence
        });
        match sequence {
            Some(Sequence::Paste) => self.read_paste(),
            Some(Sequence::Input(reply @ Input::Reply(_))) => (self.send)(reply),
            // The Esc has acted, so a click could now land on another screen.
            _ if is_late => {}
            Some(Sequence::Input(input)) => (self.send)(input),
            Some(Sequence::Unused) => {}
            None => (self.send)(pressed(KeyCode::Esc)),
        }
    }

    fn find_control(&mut self) -> Option<Found> {
        let is_bracket = self.unread[0] == b'[';
        let mut parameters = String::new();
        let last = loop {
            // Nobody types these after an Esc, so the rest is worth waiting for.
            let patience = if parameters.contains(['<', '?', '>', ';']) { NETWORK_GAP } else { KEY_GAP };
            match self.peek_in_sequence(1 + parameters.len(), patience)? {
                parameter @ b'!'..=b'?' => parameters.push(parameter.into()),
                last @ b'@'..=b'~' => break last,
                _ => return None,
            }
        };
        let length = parameters.len() + 2;
        match (is_bracket && parameters.is_empty(), last) {
            // The oldest form of mouse report has three more bytes.
            (true, b'M') => {
                let mut number = |place| Some(u16::from(self.peek(place, KEY_GAP)?.wrapping_sub(32)));
                let report = sequence::mouse(number(2)?, number(3)?, number(4)?);
                Some((report.map_or(Sequence::Unused, Sequence::Input), length + 3))
            }
            // The Linux console's F1 to F5.
            (true, b'[') => match self.peek(2, KEY_GAP)? {
                b'A' => Some((Sequence::Input(pressed(KeyCode::F(1))), length + 1)),
                b'B'..=b'E' => Some((Sequence::Unused, length + 1)),
                _ => None,
            },
            _ => Some((sequence::control(&parameters, last.into())?, length)),
        }
    }

    /// A string is an answer from the terminal. One that breaks off is dropped, since its letters are no keys either.
    fn find_string(&mut self, opener: u8) -> Option<Found> {
        match (opener, self.peek_in_sequence(1, KEY_GAP)?) {
            (b'_', b'G') | (b'P', b'>' | b'!' | b'0'..=b'9') | (b']', b'0'..=b'9') => {}
            _ => return None,
        }
        let mut text = String::new();
        let terminator = loop {
            match self.peek(text.len(), NETWORK_GAP) {
                Some(byte @ b' '..=b'~') => text.push(byte.into()),
                Some(0x80..) => text.push('?'),
                Some(BELL) => break 1,
                Some(ESC) if self.peek(text.len() + 1, NETWORK_GAP) == Some(b'\\') => break 2,
                _ => return Some((Sequence::Unused, text.len())),
            }
        };
        Some((sequence::string(&text), text.len() + terminator))
    }

    fn read_paste(&mut self) {
        let mut bytes = Vec::new();
        while !bytes.ends_with(PASTE_END) && self.peek(0, PASTE_GAP).is_some() {
            bytes.extend(self.unread.pop_front());
        }
        let text = String::from_utf8_lossy(bytes.strip_suffix(PASTE_END).unwrap_or(&bytes));
        (self.send)(Input::Event(Event::Paste(text.into())));
    }

    /// Like [`peek`](Self::peek), but with patience for as long as an answer is owed.
    fn peek_in_sequence(&mut self, index: usize, patience: Duration) -> Option<u8> {
        self.peek(index, patience).or_else(|| self.peek(index, (self.owed_for)()))
    }

    /// The unread byte at `index`. If that is the next to come, it has `patience` to do so.
    fn peek(&mut self, index: usize, patience: Duration) -> Option<u8> {
        if index == self.unread.len() {
            self.unread.extend((self.source)(patience)?);
        }
        self.unread.get(index).copied()
    }
}

#[cfg(test)]
mod tests {
    use crossterm::event::{KeyModifiers, MouseButton, MouseEvent, MouseEventKind};

    use super::*;
    use crate::tui::graphics::Reply;
    use crate::tui::pixels::PixelSize;

    fn keys(text: &str) -> Vec<Input> {
        text.chars()
            .map(|letter| if letter == '\x1b' { pressed(KeyCode::Esc) } else { sequence::key(letter) })
            .collect()
    }

    /// Reads each text as bytes that come together, so many milliseconds after those before.
    fn read(script: &[(u64, impl AsRef<[u8]>)]) -> Vec<Input> {
        read_while_owed(Duration::ZERO, script)
    }

    fn read_while_owed(owed_for: Duration, script: &[(u64, impl AsRef<[u8]>)]) -> Vec<Input> {
        let timed = script.iter().map(|(pause, bytes)| (Duration::from_millis(*pause), bytes.as_ref().to_vec()));
        let mut coming: VecDeque<_> = timed.collect();
        let source = |patience: Duration| {
            let (pause, _) = coming.front_mut()?;
            if patience < *pause {
                *pause -= patience;
                return None;
            }
            coming.pop_front().map(|(_, bytes)| bytes)
        };
        let mut sent = Vec::new();
        decode(source, &|| owed_for, |input| sent.push(input));
        sent
    }

    fn click() -> Input {
        let kind = MouseEventKind::Down(MouseButton::Left);
        Input::Event(Event::Mouse(MouseEvent { kind, column: 11, row: 4, modifiers: KeyModifiers::NONE }))
    }

    #[test]
    fn a_sequence_that_is_split_after_its_escape_is_joined() {
        assert_eq!(read(&[(0, "\x1b"), (20, "[<0;1"), (300, "2;5M\x1b"), (20, "[<0;12;5m")]), [click()]);
        assert_eq!(read(&[(0, "\x1b"), (20, "[A\x1b"), (20, "OD")]), [KeyCode::Up, KeyCode::Left].map(pressed));
        assert_eq!(read(&[(0, "\x1b"), (20, "[15~u")]), keys("u"));
        let pasted = Input::Event(Event::Paste("r \x1bq".into()));
        assert_eq!(read(&[(0, "\x1b"), (20, "[200~r "), (900, "\x1bq\x1b[201~")]), [pasted]);
    }

    #[test]
    fn the_rest_of_a_sequence_is_not_typed_even_if_it_comes_late() {
        assert_eq!(read(&[(0, "\x1b"), (400, "[<0;12;5Mu")]), keys("\x1bu"));
    }

    #[test]
    fn keys_after_escape_are_kept() {
        for pause in [0, 20, 400, 5000] {
            for text in ["u", "[", "[u", "[12", "O", "\x1b", "\r", "]", "]u", "_", "P", "é"] {
                assert_eq!(read(&[(0, "\x1b"), (pause, text)]), keys(&format!("\x1b{text}")), "{pause} {text:?}");
            }
        }
        assert_eq!(read(&[(0, "\x1b"), (200, "["), (200, "A")]), keys("\x1b[A"));
        assert_eq!(read(&[(0, "\x1b\x1b[A")]), [KeyCode::Esc, KeyCode::Up].map(pressed));
    }

    #[test]
    fn every_terminals_form_of_a_key_or_click_is_read() {
        let forms = [
            (pressed(KeyCode::Up), ["\x1b[A", "\x1bOA", "\x1b[1;5A"]),
            (pressed(KeyCode::Home), ["\x1b[H", "\x1b[1~", "\x1b[7~"]),
            (pressed(KeyCode::F(1)), ["\x1bOP", "\x1b[11~", "\x1b[[A"]),
            (click(), ["\x1b[<16;12;5M", "\x1b[32;12;5M", "\x1b[M ,%"]),
        ];
        for (input, forms) in forms {
            forms.into_iter().for_each(|form| assert_eq!(read(&[(0, form)]), std::slice::from_ref(&input), "{form:?}"));
        }
        assert_eq!(read(&[(0, &b"\xc3"[..]), (9, b"\xa9\xff\xe2u\x1b[E")]), keys("éu"));
    }

    #[test]
    fn an_answer_is_never_a_key_wherever_it_is_split() {
        let answers = [
            ("\x1b_Gi=31;OK\x1b\\", Some(Reply::Kitty)),
            ("\x1b_Gi=31;EINVAL:quit is no key\x1b\\", None),
            ("\x1bP>|WezTerm 2024\x1b\\", Some(Reply::Name("WezTerm 2024".into()))),
            ("\x1b[?62;4;22c", Some(Reply::Attributes { has_sixel: true })),
            ("\x1b[?4;6c", Some(Reply::Attributes { has_sixel: false })),
            ("\x1b[?1;0;256S", Some(Reply::SixelColours(256))),
            ("\x1b[6;20;10t", Some(Reply::CharacterSize(PixelSize { width: 10, height: 20 }))),
            ("\x1b]11;rgb:1c1c/1c1c/1c1c\x07", None),
            ("\x1b[?2026;2$y", None),
            ("\x1b[12;40R", None),
            ("\x1b[0n", None),
        ];
        for (answer, reply) in answers {
            let expected = [keys("i"), reply.into_iter().map(Input::Reply).collect(), keys("u")].concat();
            for split in 1..answer.len() {
                let (start, rest) = answer.split_at(split);
                let script = |pause| [(0, "i"), (0, start), (pause, rest), (0, "u")];
                assert_eq!(read_while_owed(NETWORK_GAP, &script(500)), expected, "{answer:?} {split}");
                // The first bytes of a stray one could as well be typed, so only a short pause is bridged there.
                assert_eq!(read(&script(if split > 4 { 500 } else { 20 })), expected, "{answer:?} {split}");
            }
        }
        assert_eq!(read(&[(0, "\x1b_Gi=31;O"), (2000, "u")]), keys("u"));
    }
}
