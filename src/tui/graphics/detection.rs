//! Finding out whether the terminal shows images, and how large its characters are.
//!
//! The questions end with the one for device attributes, which every terminal answers. That answer says that the others
//! have all come or never will. Later it also says that the terminal has caught up with what was sent before it.

use std::time::{Duration, Instant};

use super::{Protocol, kitty};
use crate::store::Graphics;
use crate::tui::capabilities::{Capabilities, Host};
use crate::tui::pixels::PixelSize;

const ASK_NAME: &str = "\x1b[>q";
const ASK_SIXEL_COLOURS: &str = "\x1b[?1;1;0S";
const ASK_CHARACTER_SIZE: &str = "\x1b[16t";
const ASK_ATTRIBUTES: &str = "\x1b[c";

/// How long an answer is expected for: from a terminal that has answered before, and from one that may never.
const PATIENCE_WITH_KNOWN: Duration = Duration::from_secs(1);
const PATIENCE_WITH_SILENT: Duration = Duration::from_millis(400);
/// Sixel with fewer colours than this is no better than characters.
const FEWEST_COLOURS: u16 = 16;
/// The size of a VT340's characters, which is assumed if images are insisted on and the terminal does not say.
const USUAL_CHARACTER: PixelSize = PixelSize { width: 10, height: 20 };

/// An answer from the terminal.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(not(any(unix, test)), expect(dead_code, reason = "the Windows console is asked nothing"))]
pub enum Reply {
    Kitty,
    Name(String),
    SixelColours(u16),
    CharacterSize(PixelSize),
    Attributes { has_sixel: bool },
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Stage {
    #[default]
    Unasked,
    Asked,
    Answered,
}

#[derive(Default)]
pub struct Detection {
    stage: Stage,
    has_kitty: bool,
    has_sixel: bool,
    name: Option<String>,
    sixel_colours: Option<u16>,
    /// As the terminal last said it, and the size by the window's own at that time.
    character_size: Option<(PixelSize, Option<PixelSize>)>,
    /// How many answers about attributes are still to come, and when the last was asked for.
    awaited: usize,
    asked: Option<Instant>,
}

impl Detection {
    /// The questions to send, if `choice` needs answers and they have not been asked. Some terminals print them, so
    /// the screen must then be cleared.
    pub fn begin(&mut self, choice: Graphics, terminal: Capabilities, now: Instant) -> Option<String> {
        let is_needed = match choice {
            Graphics::Off => false,
            Graphics::Auto => terminal.host != Host::Multiplexer,
            Graphics::Kitty | Graphics::Sixel | Graphics::Iterm => true,
        };
        // On Windows the answers would arrive as keys.
        if !is_needed || self.stage != Stage::Unasked || cfg!(windows) {
            return None;
        }
        self.stage = Stage::Asked;
        Some([kitty::QUESTION, ASK_NAME, ASK_SIXEL_COLOURS, ASK_CHARACTER_SIZE, self.ask_attributes(now)].concat())
    }

    /// The question whose answer says that the terminal has caught up, unless it has been slow to answer or never has.
    pub fn ask_if_caught_up(&mut self, now: Instant) -> Option<&'static str> {
        let is_overdue = self.awaited > 0 && self.awaited_until(now).is_none();
        if self.stage != Stage::Answered || is_overdue {
            return None;
        }
        Some(self.ask_attributes(now))
    }

    /// The question to send when the window has changed, since the font may have.
    pub fn ask_character_size(&mut self, now: Instant) -> Option<String> {
        self.character_size?;
        Some([ASK_CHARACTER_SIZE, self.ask_attributes(now)].concat())
    }

    fn ask_attributes(&mut self, now: Instant) -> &'static str {
        self.awaited = if self.awaited_until(now).is_some() { self.awaited + 1 } else { 1 };
        self.asked = Some(now);
        ASK_ATTRIBUTES
    }

    /// Until when an answer is expected, if one is.
    pub fn awaited_until(&self, now: Instant) -> Option<Instant> {
        let patience = if self.stage == Stage::Answered { PATIENCE_WITH_KNOWN } else { PATIENCE_WITH_SILENT };
        let end = self.asked? + patience;
        (self.awaited > 0 && now < end).then_some(end)
    }

    /// The same, but only of a terminal that is known to answer, so that keys and frames may be held up for it.
    pub fn owed_until(&self, now: Instant) -> Option<Instant> {
        if self.stage == Stage::Answered { self.awaited_until(now) } else { None }
    }

    /// Takes an answer, unless nothing that it answers was asked, and says whether the conclusion may have changed.
    /// `measured` is the size of a character by the window.
    pub fn hear(&mut self, reply: Reply, measured: Option<PixelSize>) -> bool {
        let before = (self.stage, self.character_size);
        match (reply, self.stage) {
            (Reply::Kitty, Stage::Asked) => self.has_kitty = true,
            (Reply::Name(name), Stage::Asked) => self.name = Some(name),
            (Reply::SixelColours(count), Stage::Asked) => self.sixel_colours = Some(count),
            (Reply::CharacterSize(size), _) if self.awaited > 0 => self.character_size = Some((size, measured)),
            (Reply::Attributes { has_sixel }, Stage::Asked) => {
                self.has_sixel = has_sixel;
                self.stage = Stage::Answered;
                self.awaited = 0;
            }
            (Reply::Attributes { .. }, _) => self.awaited = self.awaited.saturating_sub(1),
            _ => {}
        }
        before != (self.stage, self.character_size)
    }

    /// How to send images, and the size of a character, unless boards are to be characters.
    pub fn conclude(
        &self,
        choice: Graphics,
        terminal: Capabilities,
        measured: Option<PixelSize>,
    ) -> Option<(Protocol, PixelSize)> {
        let colours = self.sixel_colours.unwrap_or(256).min(256);
        let protocol = match choice {
            Graphics::Off => return None,
            Graphics::Auto => return self.best_protocol(terminal, colours).zip(self.character(measured)),
            Graphics::Kitty => Protocol::Kitty,
            Graphics::Sixel => Protocol::Sixel(colours.max(FEWEST_COLOURS)),
            Graphics::Iterm => Protocol::Iterm,
        };
        Some((protocol, self.character(measured).unwrap_or(USUAL_CHARACTER)))
    }

    fn best_protocol(&self, terminal: Capabilities, colours: u16) -> Option<Protocol> {
        let is_called =
            |names: &[&str]| self.name.as_ref().is_some_and(|name| names.iter().any(|&known| name.starts_with(known)));
        // Konsole claims two protocols, and is reported to leave pieces of images behind.
        let is_unreliable = terminal.host == Host::Multiplexer || is_called(&["tmux", "Zellij", "Konsole"]);
        // These have other protocols only in part. A variable can be inherited, so the terminal's own word wins.
        let is_iterm = is_called(&["iTerm2", "WezTerm"]) || (self.name.is_none() && terminal.host == Host::Iterm);
        if self.stage != Stage::Answered || is_unreliable {
            None
        } else if is_iterm {
            Some(Protocol::Iterm)
        } else if self.has_kitty {
            Some(Protocol::Kitty)
        } else if self.has_sixel && colours >= FEWEST_COLOURS {
            Some(Protocol::Sixel(colours))
        } else {
            None
        }
    }

    /// The terminal's answer is exact, where the window's size may include its padding. But it is out of date once the
    /// window says something new.
    fn character(&self, measured: Option<PixelSize>) -> Option<PixelSize> {
        let answered = self.character_size.filter(|&(_, then)| then == measured).map(|(size, _)| size);
        let is_plausible = |size: &PixelSize| (4..=64).contains(&size.width) && (8..=128).contains(&size.height);
        answered.filter(is_plausible).or(measured.filter(is_plausible))
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    const SIZE: PixelSize = PixelSize { width: 9, height: 18 };
    const PLAIN: Reply = Reply::Attributes { has_sixel: false };
    const SIXEL: Reply = Reply::Attributes { has_sixel: true };

    fn answered(terminal: Capabilities, replies: &[Reply]) -> Detection {
        let mut detection = Detection::default();
        detection.begin(Graphics::Auto, terminal, Instant::now());
        for reply in replies {
            detection.hear(reply.clone(), Some(SIZE));
        }
        detection
    }

    fn found(variables: &str, replies: &[Reply]) -> Option<Protocol> {
        let terminal = Capabilities::under(variables);
        answered(terminal, replies).conclude(Graphics::Auto, terminal, Some(SIZE)).map(|(protocol, _)| protocol)
    }

    #[test]
    fn each_terminal_gets_its_best_protocol() {
        let name = |name: &str| Reply::Name(name.into());
        assert_eq!(found("", &[Reply::Kitty, SIXEL]), Some(Protocol::Kitty));
        assert_eq!(found("", &[SIXEL]), Some(Protocol::Sixel(256)));
        assert_eq!(found("", &[Reply::SixelColours(16), SIXEL]), Some(Protocol::Sixel(16)));
        assert_eq!(found("", &[Reply::Kitty, name("WezTerm 2024"), SIXEL]), Some(Protocol::Iterm));
        assert_eq!(found("TERM_PROGRAM=iTerm.app", &[PLAIN]), Some(Protocol::Iterm));
        assert_eq!(found("TERM_PROGRAM=iTerm.app", &[name("XTerm(379)"), PLAIN]), None);
    }

    #[test]
    fn doubt_means_characters() {
        assert_eq!(found("", &[PLAIN]), None);
        assert_eq!(found("", &[Reply::Kitty]), None, "the answers are not complete");
        assert_eq!(found("", &[PLAIN, Reply::Kitty, SIXEL]), None, "those are strays");
        assert_eq!(found("", &[Reply::SixelColours(4), SIXEL]), None);
        assert_eq!(found("", &[Reply::Name("tmux 3.4".into()), SIXEL]), None);
        for variable in ["TMUX=/tmp/socket", "STY=1.pts", "TERM=screen-256color", "TERM=tmux"] {
            assert_eq!(Detection::default().begin(Graphics::Auto, Capabilities::under(variable), Instant::now()), None);
            assert_eq!(found(variable, &[Reply::Kitty, SIXEL]), None);
        }
        assert_eq!(
            answered(Capabilities::under(""), &[SIXEL]).conclude(Graphics::Auto, Capabilities::under(""), None),
            None,
            "no size"
        );
    }

    #[test]
    fn the_size_of_a_character_follows_the_font() {
        let exact = PixelSize { width: 9, height: 17 };
        let larger = PixelSize { width: 12, height: 24 };
        let detection = answered(Capabilities::under(""), &[Reply::CharacterSize(exact), SIXEL]);
        assert_eq!([SIZE, larger].map(|measured| detection.character(Some(measured))), [Some(exact), Some(larger)]);
        let insisted = Detection::default().conclude(Graphics::Iterm, Capabilities::under(""), None);
        assert_eq!(insisted, Some((Protocol::Iterm, USUAL_CHARACTER)));
    }
}
