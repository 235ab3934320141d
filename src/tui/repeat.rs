//! Keeps an Enter that is held or doubled, or a double click, from acting on the screen that the first one led to.
//!
//! A terminal sends a held key as so many presses: one, a pause of up to a second, and then a quick run. The first of
//! the run can only be told from a deliberate press by what follows it, so a press that comes in that second waits a
//! moment. All others are judged at once.

use std::time::{Duration, Instant};

use crossterm::event::{Event, KeyEventKind, MouseButton, MouseEventKind};

use super::key::{ENTER, Key};

/// Nobody has read a new screen in less.
const DOUBLED: Duration = Duration::from_millis(300);
/// A little over the longest pause that systems offer before a held key repeats.
const FIRST_REPEAT: Duration = Duration::from_millis(1100);
/// A little over the time between repeats at the usual rates.
const NEXT_REPEAT: Duration = Duration::from_millis(120);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stroke {
    Enter,
    /// At this column and row.
    Click(u16, u16),
    Other,
}

impl Stroke {
    /// Releases and movements of the mouse are none.
    fn of(event: &Event) -> Option<Self> {
        match event {
            Event::Key(key) if key.kind == KeyEventKind::Release => None,
            Event::Key(key) if Key::of(*key) == Some(ENTER) => Some(Self::Enter),
            Event::Key(_) | Event::Paste(_) => Some(Self::Other),
            Event::Mouse(mouse) => match mouse.kind {
                MouseEventKind::Down(MouseButton::Left) => Some(Self::Click(mouse.column, mouse.row)),
                MouseEventKind::Down(_) => Some(Self::Other),
                _ => None,
            },
            Event::Resize(..) | Event::FocusGained | Event::FocusLost => None,
        }
    }
}

#[derive(Default)]
pub struct RepeatGuard {
    last: Option<(Stroke, Instant)>,
    is_armed: bool,
    /// An Enter that is deliberate unless another comes before this time.
    waiting: Option<(Event, Instant)>,
}

impl RepeatGuard {
    /// Says that the last stroke has won a game, left its card or opened one, so that it must not act again.
    pub fn arm(&mut self) {
        self.is_armed = true;
    }

    /// The events to act on now that `event` has come, in order.
    pub fn admit(&mut self, event: Event, now: Instant) -> Vec<Event> {
        let Some(stroke) = Stroke::of(&event) else { return vec![event] };
        let previous = self.last.replace((stroke, now));
        let waiting = self.waiting.take().map(|(event, _)| event);
        let pause = match previous {
            Some((previous, then)) if self.is_armed && previous == stroke => now.saturating_duration_since(then),
            _ => Duration::MAX,
        };
        match stroke {
            Stroke::Enter if waiting.is_some() || pause < DOUBLED => Vec::new(),
            Stroke::Click(..) if pause < DOUBLED => Vec::new(),
            Stroke::Enter if pause < FIRST_REPEAT => {
                self.waiting = Some((event, now + NEXT_REPEAT));
                Vec::new()
            }
            Stroke::Enter | Stroke::Click(..) | Stroke::Other => {
                self.is_armed = false;
                waiting.into_iter().chain([event]).collect()
            }
        }
    }

    /// The Enter that has waited, once no repeat has followed it.
    pub fn release(&mut self, now: Instant) -> Option<Event> {
        let (event, _) = self.waiting.take_if(|(_, due)| *due <= now)?;
        self.is_armed = false;
        Some(event)
    }

    pub fn next_tick(&self) -> Option<Instant> {
        self.waiting.as_ref().map(|&(_, due)| due)
    }
}
