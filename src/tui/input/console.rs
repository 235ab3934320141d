//! The Windows console, which has no escape sequences, and sends a paste or an answer as keys.
//!
//! An answer's characters come with no virtual key. crossterm drops those that are control codes, so an answer lacks
//! its Escs, and is known by its form and its speed.

use std::time::Duration;

use crossterm::event::{Event, KeyCode, KeyModifiers};

use super::Input;
use super::sequence::{self, Sequence};

/// A paste is known by so many characters with less than [`PASTE_GAP`] between them.
const SHORTEST_PASTE: usize = 4;
const PASTE_GAP: Duration = Duration::from_millis(4);
/// How long the rest of an answer is waited for, once more has come than one key could type.
const ANSWER_GAP: Duration = Duration::from_secs(1);

/// The answers that Windows Terminal is asked for: how each starts, what it may go on with, and how it ends.
const ANSWERS: [(&str, &str, char); 3] =
    [("[?", "0123456789;", 'c'), ("[6;", "0123456789;", 't'), ("]11;rgb:", "0123456789abcdefABCDEF/", '\\')];

/// How much of an answer a text is.
#[derive(PartialEq, Eq)]
enum Fit {
    None,
    Unfinished,
    Whole,
}

/// `source` gives the next event if it comes within so long or, with `None`, whenever it comes. `owed_for` says how
/// much longer an answer is expected.
pub fn decode(
    mut source: impl FnMut(Option<Duration>) -> Option<Event>,
    owed_for: &dyn Fn() -> Duration,
    mut send: impl FnMut(Input),
) {
    while let Some(first) = source(None) {
        if typed(&first).is_none() {
            send(Input::Event(first));
            continue;
        }
        let mut burst = Burst::default();
        let mut next = Some(first);
        while let Some(event) = next {
            if let Some(Sequence::Input(reply)) = burst.push(event) {
                send(reply);
            }
            let patience = match burst.answer.len() {
                0 => PASTE_GAP,
                1 => owed_for().max(PASTE_GAP),
                _ => ANSWER_GAP,
            };
            next = source(Some(patience));
        }
        for event in burst.finish() {
            send(Input::Event(event));
        }
    }
}

/// Events that have come faster than typing.
#[derive(Default)]
struct Burst {
    events: Vec<Event>,
    /// The last characters, while they may be the start of an answer.
    answer: String,
}

impl Burst {
    /// If the event completes an answer, that is taken out and returned.
    fn push(&mut self, event: Event) -> Option<Sequence> {
        let character = typed(&event);
        self.events.push(event);
        let character = character?;
        self.answer.push(character);
        if fit(&self.answer) == Fit::None {
            self.answer = character.into();
        }
        match fit(&self.answer) {
            Fit::None => self.answer.clear(),
            Fit::Unfinished => {}
            Fit::Whole => {
                let answer = self.take_answer();
                let body = &answer[..answer.len() - 1];
                return Some(match body.strip_prefix('[') {
                    Some(parameters) => sequence::control(parameters, character),
                    None => sequence::string(body),
                });
            }
        }
        None
    }

    /// Takes the keys of the answer out from among the events.
    fn take_answer(&mut self) -> String {
        let answer = std::mem::take(&mut self.answer);
        for _ in answer.chars() {
            if let Some(place) = self.events.iter().rposition(|event| typed(event).is_some()) {
                self.events.remove(place);
            }
        }
        answer
    }

    fn finish(mut self) -> Vec<Event> {
        // An answer that breaks off is no keys either.
        if self.answer.len() >= SHORTEST_PASTE {
            self.take_answer();
        }
        let text: String = self.events.iter().filter_map(typed).collect();
        if text.chars().count() >= SHORTEST_PASTE { vec![Event::Paste(text)] } else { self.events }
    }
}

fn fit(text: &str) -> Fit {
    for (start, middle, end) in ANSWERS {
        if start.starts_with(text) {
            return Fit::Unfinished;
        }
        let Some(rest) = text.strip_prefix(start) else { continue };
        match rest.chars().find(|&character| !middle.contains(character)) {
            None => return Fit::Unfinished,
            Some(last) if last == end => return Fit::Whole,
            Some(_) => {}
        }
    }
    Fit::None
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
    use std::collections::VecDeque;

    use crossterm::event::{KeyEvent, KeyEventKind};

    use super::*;
    use crate::tui::capabilities::Shade;
    use crate::tui::graphics::Reply;
    use crate::tui::pixels::PixelSize;

    const PAUSE: Duration = Duration::from_millis(100);

    fn keys(text: &str) -> Vec<Input> {
        text.chars().map(|letter| sequence::pressed(KeyCode::Char(letter))).collect()
    }

    fn pasted(text: &str) -> Vec<Input> {
        vec![Input::Event(Event::Paste(text.into()))]
    }

    /// Reads texts that each come all at once, with a pause between them. Each key is pressed and released.
    fn read(owed_for: Duration, bursts: &[&str]) -> Vec<Input> {
        let mut coming = VecDeque::new();
        for text in bursts {
            for letter in text.chars() {
                for kind in [KeyEventKind::Press, KeyEventKind::Release] {
                    let key = KeyEvent::new_with_kind(KeyCode::Char(letter), KeyModifiers::NONE, kind);
                    coming.push_back(Some(Event::Key(key)));
                }
            }
            coming.push_back(None);
        }
        let source = |patience: Option<Duration>| loop {
            let event = coming.pop_front()?;
            if event.is_some() || patience.is_some_and(|patience| patience < PAUSE) {
                return event;
            }
        };
        let mut sent = Vec::new();
        decode(source, &|| owed_for, |input| sent.push(input));
        sent.retain(|input| !matches!(input, Input::Event(event) if event.is_key_release()));
        sent
    }

    #[test]
    fn keys_that_come_all_at_once_are_a_paste() {
        let read = |bursts: &[&str]| read(Duration::ZERO, bursts);
        assert_eq!(read(&["u", "r qn", "x"]), [keys("u"), pasted("r qn"), keys("x")].concat());
        assert_eq!(read(&["l"; 9]), keys(&"l".repeat(9)));
        assert_eq!(read(&["gA", "0"]), keys("gA0"));
        assert_eq!(read(&["[", "?", "c", "]"]), keys("[?c]"));
        for text in ["[.##.] (3) {3,5}", "[6;1]", "[[1,0],[0,1]]", "[0]1"] {
            assert_eq!(read(&[text]), pasted(text));
        }
    }

    #[test]
    fn an_answer_is_never_a_key_and_costs_none_wherever_it_is_split() {
        let answers = r"]11;rgb:fafa/fafa/fafa\[6;20;10t[?61;4;6c";
        let size = PixelSize { width: 10, height: 20 };
        let replies = [Reply::Background(Shade::Light), Reply::CharacterSize(size), Reply::Attributes(vec![61, 4, 6])];
        for split in 0..answers.len() {
            let (start, rest) = answers.split_at(split);
            let inputs = read(ANSWER_GAP, &[&format!("i{start}"), &format!("{rest}u")]);
            let (heard, typed): (Vec<_>, Vec<_>) =
                inputs.into_iter().partition(|input| matches!(input, Input::Reply(_)));
            assert_eq!((heard, typed), (replies.clone().map(Input::Reply).to_vec(), keys("iu")), "{split}");
        }
        assert_eq!(read(Duration::ZERO, &["u[?61;4"]), keys("u"));
    }
}
