//! Cuts a terminal's bytes into keys, mouse reports, pastes and answers.
//!
//! A terminal sends Esc, Alt and the start of every sequence as the same byte. crossterm tells them apart only by what
//! else is in the same read, which over a network is chance, and it drops the answers or reads them as keys. Here they
//! are told apart by time. In doubt, bytes are dropped: a lost key costs less than a letter that nobody typed.

use std::collections::VecDeque;
use std::time::Duration;

use crossterm::event::{Event, KeyCode};

use super::Input;
use super::sequence::{self, Sequence, pressed};

const ESC: u8 = 0x1b;
const BELL: u8 = 0x07;
/// How long Esc waits to see whether it begins a sequence. It acts this late.
const KEY_GAP: Duration = Duration::from_millis(35);
/// How long the rest of a sequence is waited for while its start could as well have been typed.
const NETWORK_GAP: Duration = Duration::from_secs(1);
/// How long a sequence or a paste that has surely begun may stall before its end is given up.
const LONGEST_STALL: Duration = Duration::from_secs(5);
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
        let mut length = 1;
        while length < wanted && self.peek(length, KEY_GAP).is_some_and(is_continued) {
            length += 1;
        }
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
        let is_late = self.peek(0, KEY_GAP).is_none() && self.peek(0, (self.owed_for)()).is_none();
        if is_late {
            (self.send)(pressed(KeyCode::Esc));
        }
        let found = match self.peek(0, NETWORK_GAP) {
            // After a pause, these may be the player's next key.
            Some(b'[' | b'O') if is_late && !self.peek(1, NETWORK_GAP).is_some_and(|next| next.is_ascii_graphic()) => {
                None
            }
            Some(opener @ (b'[' | b'O')) => self.find_control(opener),
            Some(opener @ (b'_' | b'P' | b']')) => self.find_string(opener),
            _ => None,
        };
        let Some((sequence, length)) = found else {
            if !is_late {
                (self.send)(pressed(KeyCode::Esc));
            }
            return;
        };
        self.unread.drain(..length);
        match sequence {
            Sequence::Paste => self.read_paste(),
            // The Esc has acted, so a key or a click could now land on another screen.
            Sequence::Input(Input::Event(Event::Key(_) | Event::Mouse(_))) if is_late => {}
            Sequence::Input(input) => (self.send)(input),
            Sequence::Unused => {}
        }
    }

    /// Reads up to the last byte of a control sequence. One that breaks off is dropped.
    fn find_control(&mut self, opener: u8) -> Option<Found> {
        let mut parameters = String::new();
        let last = loop {
            match self.peek(1 + parameters.len(), LONGEST_STALL) {
                // rxvt ends a key with Shift so.
                Some(b'$') if parameters.parse::<u8>().is_ok() => break '$',
                Some(parameter @ b'!'..=b'?') => parameters.push(parameter.into()),
                Some(last @ b'@'..=b'~') => break last.into(),
                _ => return Some((Sequence::Unused, 1 + parameters.len())),
            }
        };
        let length = parameters.len() + 2;
        match (opener, parameters.as_str(), last) {
            (b'O', _, _) => Some((sequence::application_key(last), length)),
            (_, "", 'M') => Some(self.find_old_mouse_report()),
            // The Linux console's F1 to F5.
            (_, "", '[') => match self.peek(length, NETWORK_GAP)? {
                b'A' => Some((Sequence::Input(pressed(KeyCode::F(1))), length + 1)),
                b'B'..=b'E' => Some((Sequence::Unused, length + 1)),
                _ => None,
            },
            _ => Some((sequence::control(&parameters, last), length)),
        }
    }

    /// The oldest form of mouse report is `ESC [ M` and a byte for each number.
    fn find_old_mouse_report(&mut self) -> Found {
        let mut numbers = [0; 3];
        let mut length = 2;
        for number in &mut numbers {
            let Some(byte) = self.peek(length, LONGEST_STALL) else { return (Sequence::Unused, length) };
            *number = byte.wrapping_sub(32).into();
            length += 1;
        }
        let [button, column, row] = numbers;
        (sequence::mouse(button, column, row).into(), length)
    }

    /// A string is an answer from the terminal. One that breaks off is dropped, since its letters are no keys either.
    fn find_string(&mut self, opener: u8) -> Option<Found> {
        match (opener, self.peek(1, NETWORK_GAP)?) {
            (b'_', b'G') | (b'P', b'>' | b'!' | b'=' | b'0'..=b'9') | (b']', b'0'..=b'9') => {}
            _ => return None,
        }
        let mut text = String::new();
        let terminator = loop {
            match self.peek(text.len(), LONGEST_STALL) {
                Some(byte @ b' '..=b'~') => text.push(byte.into()),
                Some(0x80..) => text.push('?'),
                Some(BELL) => break 1,
                Some(ESC) if self.peek(text.len() + 1, LONGEST_STALL) == Some(b'\\') => break 2,
                _ => return Some((Sequence::Unused, text.len())),
            }
        };
        Some((sequence::string(&text), text.len() + terminator))
    }

    fn read_paste(&mut self) {
        let mut bytes = Vec::new();
        while !bytes.ends_with(PASTE_END) && self.peek(0, LONGEST_STALL).is_some() {
            bytes.extend(self.unread.pop_front());
        }
        let text = String::from_utf8_lossy(bytes.strip_suffix(PASTE_END).unwrap_or(&bytes));
        (self.send)(Input::Event(Event::Paste(text.into())));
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
    use crate::tui::capabilities::Shade;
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
            for text in ["u", "\x1b", "\r", "]", "]u", "_", "P", "é"] {
                assert_eq!(read(&[(0, "\x1b"), (pause, text)]), keys(&format!("\x1b{text}")), "{pause} {text:?}");
            }
        }
        for text in ["[", "[[", "[ ", "O"] {
            assert_eq!(read(&[(0, "\x1b"), (200, text)]), keys(&format!("\x1b{text}")), "{text:?}");
        }
        assert_eq!(read(&[(0, "\x1b"), (200, "["), (2000, "u")]), keys("\x1b[u"));
        assert_eq!(read(&[(0, "\x1b\x1b[A")]), [KeyCode::Esc, KeyCode::Up].map(pressed));
    }

    #[test]
    fn the_keypad_in_application_mode_types_what_is_on_its_keys() {
        let presses: String = "pqrstuvwxyjklmnoXMI".chars().map(|last| format!("\x1bO{last}")).collect();
        assert_eq!(read(&[(0, presses)]), keys("0123456789*+,-./=\r\t"));
        assert_eq!(read(&[(0, "\x1bO2q\x1bO1;5s")]), keys("13"));
    }

    #[test]
    fn a_key_whose_last_byte_is_late_is_still_that_key() {
        for pause in [60, 900, 4000] {
            assert_eq!(read(&[(0, "\x1b["), (pause, "B")]), [pressed(KeyCode::Down)]);
            assert_eq!(read(&[(0, "\x1bO"), (pause, "q")]), keys("1"));
        }
    }

    #[test]
    fn no_sequence_acts_as_a_letter_wherever_it_is_split() {
        let mut sequences =
            ["\x1b[[B", "\x1b[M qq", "\x1b[7$", "\x1bP1+r71\x1b\\", "\x1b]52;c;q\x07"].map(String::from).to_vec();
        for start in ["[", "O", "[1;5", "[113;5", "O2", "[?1$", "[>"] {
            let is_whole = |&last: &char| start != "[" || !"M[".contains(last);
            sequences.extend(('@'..='~').filter(is_whole).map(|last| format!("\x1b{start}{last}")));
        }
        let letter = |input: Input| match input {
            Input::Event(Event::Key(key)) => key.code.as_char().filter(char::is_ascii_alphabetic),
            _ => None,
        };
        for sequence in &sequences {
            for pause in [0, 60, 900] {
                let mut scripts = vec![(0..sequence.len()).map(|at| (pause, &sequence[at..=at])).collect()];
                for (start, rest) in (1..sequence.len()).map(|at| sequence.split_at(at)) {
                    scripts.push(vec![(0, start), (pause, rest)]);
                }
                for mut script in scripts {
                    script.push((0, "u"));
                    let letters: String = read(&script).into_iter().filter_map(letter).collect();
                    assert_eq!(letters, "u", "{script:?}");
                }
            }
        }
    }

    #[test]
    fn a_sequence_that_breaks_off_is_dropped() {
        assert_eq!(read(&[(0, "\x1b[1"), (0, "\x1b[A")]), [pressed(KeyCode::Up)]);
        for start in ["\x1b[", "\x1bO", "\x1b[1;", "\x1b[M q", "\x1b_Gi=31;O"] {
            assert_eq!(read(&[(0, start), (6000, "u")]), keys("u"), "{start:?}");
        }
    }

    #[test]
    fn the_focus_is_reported_even_if_late() {
        assert_eq!(read(&[(0, "\x1b[O\x1b[I")]), [Event::FocusLost, Event::FocusGained].map(Input::Event));
        assert_eq!(read(&[(0, "\x1b"), (400, "[O")]), [pressed(KeyCode::Esc), Input::Event(Event::FocusLost)]);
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
            for form in forms {
                assert_eq!(read(&[(0, form)]), std::slice::from_ref(&input), "{form:?}");
            }
        }
        assert_eq!(read(&[(0, &b"\xc3"[..]), (9, b"\xa9\xff\xe2u\x1b[E")]), keys("éu"));
    }

    #[test]
    fn an_answer_is_never_a_key_wherever_it_is_split() {
        let answers = [
            ("\x1b_Gi=31;OK\x1b\\", Some(Reply::Kitty)),
            ("\x1b_Gi=31;EINVAL:quit is no key\x1b\\", None),
            ("\x1bP>|WezTerm 2024\x1b\\", Some(Reply::Name("WezTerm 2024".into()))),
            ("\x1b[?62;4;22c", Some(Reply::Attributes(vec![62, 4, 22]))),
            ("\x1b[?4;6c", Some(Reply::Attributes(vec![4, 6]))),
            ("\x1b[?1;0;256S", Some(Reply::SixelColours(256))),
            ("\x1b[6;20;10t", Some(Reply::CharacterSize(PixelSize { width: 10, height: 20 }))),
            ("\x1b]11;rgb:1c1c/1c1c/1c1c\x07", Some(Reply::Background(Shade::Dark))),
            ("\x1b]11;rgb:fd/f6/e3\x1b\\", Some(Reply::Background(Shade::Light))),
            ("\x1b]11;rgba:ffff/ffff/dddd/0000\x1b\\", Some(Reply::Background(Shade::Light))),
            ("\x1b]11;rgb:0/0/f\x1b\\", Some(Reply::Background(Shade::Dark))),
            ("\x1b]11;rgb:ffff/quit\x1b\\", None),
            ("\x1b]11;?\x1b\\", None),
            ("\x1b]1337;ReportCellSize=17.0;7.0\x1b\\", None),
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
                // A stray one is not waited for after its Esc.
                assert_eq!(read(&script(if split > 1 { 500 } else { 20 })), expected, "{answer:?} {split}");
            }
        }
    }
}
