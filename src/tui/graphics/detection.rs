//! Finding out whether the terminal shows images, how large its characters are, and whether it is light or dark.
//!
//! The questions end with the one for device attributes, which every terminal answers. That answer says that the others
//! have all come or never will. Later it also says that the terminal has caught up with what was sent before it.

use std::time::{Duration, Instant};

use super::brand::Question;
use super::tmux::Tmux;
use super::{Brand, Protocol, Route};
use crate::store::Graphics;
use crate::tui::capabilities::{Capabilities, Shade};
use crate::tui::pixels::PixelSize;

const ASK_ATTRIBUTES: &str = "\x1b[c";
const SIXEL_ATTRIBUTE: u16 = 4;

/// How long an answer is expected for: from a terminal that has answered before, and from one that may never.
const PATIENCE_WITH_KNOWN: Duration = Duration::from_secs(1);
const PATIENCE_WITH_SILENT: Duration = Duration::from_millis(400);
/// Sixel with fewer colours than this is no better than characters.
const FEWEST_COLOURS: u16 = 16;
const MOST_COLOURS: u16 = 256;
/// The size of a VT340's characters, which is assumed if images are insisted on and the terminal does not say.
const USUAL_CHARACTER: PixelSize = PixelSize { width: 10, height: 20 };

/// An answer from the terminal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reply {
    Background(Shade),
    Kitty,
    Name(String),
    SixelColours(u16),
    CharacterSize(PixelSize),
    /// The class of the terminal, and then its features.
    Attributes(Vec<u16>),
}

/// What the player has a use for knowing.
#[derive(Clone, Copy)]
pub struct Needs {
    pub graphics: Graphics,
    pub background: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Unasked,
    Asked,
    Answered,
}

pub struct Detection {
    environment: Capabilities,
    stage: Stage,
    questions: Vec<Question>,
    background: Option<Shade>,
    has_kitty: bool,
    name: Option<String>,
    attributes: Vec<u16>,
    sixel_colours: u16,
    /// As the terminal last said it, and the size by the window's own at that time.
    character_size: Option<(PixelSize, Option<PixelSize>)>,
    /// Once the terminal has said that it is tmux.
    tmux: Option<Tmux>,
    /// How many answers about attributes are still to come, and when the last was asked for.
    awaited: usize,
    asked: Option<Instant>,
}

impl Detection {
    pub fn new(environment: Capabilities) -> Self {
        Self {
            environment,
            stage: Stage::Unasked,
            questions: Vec::new(),
            background: None,
            has_kitty: false,
            name: None,
            attributes: Vec::new(),
            sixel_colours: MOST_COLOURS,
            character_size: None,
            tmux: None,
            awaited: 0,
            asked: None,
        }
    }

    /// The questions to send, if any are needed that have not been asked. Some terminals print them, so the screen must
    /// then be cleared.
    pub fn begin(&mut self, needs: Needs, now: Instant) -> Option<String> {
        let mut text = String::new();
        for &question in self.environment.brand.treatment().questions {
            let is_needed = match question {
                Question::Background => needs.background,
                _ => needs.graphics != Graphics::Off,
            };
            if is_needed && !self.questions.contains(&question) {
                self.questions.push(question);
                text += question.text();
            }
        }
        if text.is_empty() {
            return None;
        }
        self.stage = Stage::Asked;
        Some(text + self.ask_attributes(now))
    }

    /// The question whose answer says that the terminal has caught up, unless it has been slow to answer or never has.
    pub fn ask_if_caught_up(&mut self, now: Instant) -> Option<&'static str> {
        let is_overdue = self.awaited > 0 && self.awaited_until(now).is_none();
        if self.stage != Stage::Answered || is_overdue {
            return None;
        }
        Some(self.ask_attributes(now))
    }

    /// The questions to send when the window has changed, since the font may have.
    pub fn ask_character_size(&mut self, now: Instant) -> Option<String> {
        self.character_size?;
        let mut text = String::new();
        for question in [Question::CharacterSize, Question::CharacterPoints] {
            if self.questions.contains(&question) {
                text += question.text();
            }
        }
        Some(text + self.ask_attributes(now))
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

    /// Takes an answer, unless nothing that it answers was asked, and says whether a conclusion may have changed.
    /// `measured` is the size of a character by the window.
    pub fn hear(&mut self, reply: Reply, measured: Option<PixelSize>) -> bool {
        let before = (self.stage, self.character_size, self.background);
        match (reply, self.stage) {
            // A multiplexer may have to ask the outer terminal, so this one can come after the attributes.
            (Reply::Background(shade), _) if self.questions.contains(&Question::Background) => {
                self.background = Some(shade);
            }
            (Reply::Kitty, Stage::Asked) => self.has_kitty = true,
            (Reply::Name(name), Stage::Asked) => self.name = Some(name),
            (Reply::SixelColours(count), Stage::Asked) => self.sixel_colours = count.min(MOST_COLOURS),
            (Reply::CharacterSize(size), _) if self.awaited > 0 => self.character_size = Some((size, measured)),
            (Reply::Attributes(attributes), Stage::Asked) => {
                self.attributes = attributes;
                self.stage = Stage::Answered;
                self.awaited = 0;
            }
            (Reply::Attributes(_), _) => self.awaited = self.awaited.saturating_sub(1),
            _ => {}
        }
        before != (self.stage, self.character_size, self.background)
    }

    pub fn background(&self) -> Option<Shade> {
        self.background
    }

    /// Under tmux, finds out who sees the pane if that is due. Says whether everything must be drawn again.
    pub fn watch_tmux(&mut self, now: Instant) -> bool {
        // The variables alone could have been inherited by a terminal that was started from tmux.
        let is_tmux = self.name.as_deref().map(Brand::named) == Some(Brand::Tmux);
        match self.environment.pane {
            Some(pane) if is_tmux => self.tmux.get_or_insert_with(|| Tmux::new(pane, now)).watch(now),
            _ => false,
        }
    }

    /// When [`watch_tmux`](Self::watch_tmux) is next due.
    pub fn next_watch(&self) -> Option<Instant> {
        self.tmux.as_ref()?.due()
    }

    /// How to send images, and the size of a character, unless boards are to be characters.
    pub fn conclude(&self, choice: Graphics, measured: Option<PixelSize>) -> Option<(Protocol, PixelSize)> {
        if choice == Graphics::Off {
            return None;
        }
        let treatment = Brand::identify(self.environment.brand, self.name.as_deref(), &self.attributes).treatment();
        if choice != Graphics::Auto && !treatment.refused.contains(&choice) {
            return Some((self.protocol(choice)?, self.character(measured).unwrap_or(USUAL_CHARACTER)));
        }
        if let Some(tmux) = &self.tmux {
            return Some((Protocol::Kitty(Route::Tmux(tmux.pane)), tmux.character().filter(is_plausible)?));
        }
        let best = treatment.preferred.iter().find(|&&kind| self.bears_out(kind))?;
        Some((self.protocol(*best)?, self.character(measured)?))
    }

    fn protocol(&self, kind: Graphics) -> Option<Protocol> {
        match kind {
            Graphics::Auto | Graphics::Off => None,
            Graphics::Kitty => Some(Protocol::Kitty(Route::Direct)),
            Graphics::Sixel => Some(Protocol::Sixel(self.sixel_colours.max(FEWEST_COLOURS))),
            Graphics::Iterm => Some(Protocol::Iterm),
        }
    }

    /// Whether the answers are complete, and say that images of this kind are shown.
    fn bears_out(&self, kind: Graphics) -> bool {
        if self.stage != Stage::Answered {
            return false;
        }
        let has_sixel = self.attributes.iter().skip(1).any(|&feature| feature == SIXEL_ATTRIBUTE);
        match kind {
            Graphics::Auto | Graphics::Off => false,
            Graphics::Kitty => self.has_kitty,
            Graphics::Sixel => has_sixel && self.sixel_colours >= FEWEST_COLOURS,
            // There is no question for it, but those that have it claim sixel whenever their images are on.
            Graphics::Iterm => has_sixel,
        }
    }

    /// The terminal's answer is exact, where the window's size may include its padding. But it is out of date once the
    /// window says something new.
    fn character(&self, measured: Option<PixelSize>) -> Option<PixelSize> {
        match self.character_size {
            Some((answered, measured_then)) if measured_then == measured && is_plausible(&answered) => Some(answered),
            _ => measured.filter(is_plausible),
        }
    }
}

fn is_plausible(size: &PixelSize) -> bool {
    (4..=64).contains(&size.width) && (8..=128).contains(&size.height)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tui::input::replies_in;

    const SIZE: PixelSize = PixelSize { width: 9, height: 18 };
    const EVERYTHING: Needs = Needs { graphics: Graphics::Auto, background: true };
    const KITTY: Option<Protocol> = Some(Protocol::Kitty(Route::Direct));
    const SIXEL: Option<Protocol> = Some(Protocol::Sixel(256));
    const ITERM: Option<Protocol> = Some(Protocol::Iterm);

    /// `answers` has `^` for Esc.
    fn answered(terminal: Capabilities, answers: &str) -> Detection {
        let mut detection = Detection::new(terminal);
        detection.begin(EVERYTHING, Instant::now());
        for reply in replies_in(&answers.replace('^', "\x1b")) {
            detection.hear(reply, Some(SIZE));
        }
        detection
    }

    fn found(choice: Graphics, variables: &str, answers: &str) -> Option<Protocol> {
        let conclusion = answered(Capabilities::under(variables), answers).conclude(choice, Some(SIZE));
        conclusion.map(|(protocol, _)| protocol)
    }

    #[test]
    fn each_terminal_gets_its_best_protocol() {
        for (variables, answers, protocol) in [
            ("", r"^P>|kitty(0.26.5)^\^_Gi=31;OK^\^[?62;c", KITTY),
            ("", r"^P>|Konsole 22.12.3^\^_Gi=31;OK^\^[?62;1;4c", KITTY),
            ("", r"^P>|XTerm(379)^\^[?1;0;1024S^[?63;1;2;4;6c", SIXEL),
            ("", r"^[?1;0;16S^[?62;4c", Some(Protocol::Sixel(16))),
            ("", r"^P>|WezTerm 2024^\^_Gi=31;OK^\^[?65;4;6;18;22c", ITERM),
            ("", r"^P>|xterm.js(6.1.0)^\^_Gi=31;OK^\^[?62;4;9;22c", ITERM),
            ("", r"^[?62;4;9;22c", ITERM),
            ("", r"^P>|iTerm2 3.6.1^\^_Gi=31;OK^\^[?64;1;2;4;6c", SIXEL),
            ("TERM_PROGRAM=WezTerm", r"^[?65;4c", ITERM),
            ("TERM_PROGRAM=WezTerm", r"^P>|XTerm(379)^\^[?63;4c", SIXEL),
        ] {
            assert_eq!(found(Graphics::Auto, variables, answers), protocol, "{answers}");
        }
    }

    #[test]
    fn doubt_means_characters() {
        for answers in [
            r"^[?4;6c",
            r"^_Gi=31;OK^\",
            r"^[?62c^_Gi=31;OK^\^[?62;4c",
            r"^[?1;0;4S^[?62;4c",
            r"^P>|xterm.js(6.1.0)^\^[?1;2c",
            r"^P>|Konsole 22.12.3^\^[?62;1;4c",
            r"^P>|tmux 3.4^\^[?1;2;4c",
            r"^P>|Zellij(4001)^\^[?62;4c",
        ] {
            assert_eq!(found(Graphics::Auto, "", answers), None, "{answers}");
        }
        assert_eq!(answered(Capabilities::under(""), "^[?62;4c").conclude(Graphics::Auto, None), None, "no size");
    }

    #[test]
    fn a_choice_is_obeyed_unless_it_would_spoil_the_screen() {
        assert_eq!(found(Graphics::Kitty, "", ""), KITTY);
        assert_eq!(found(Graphics::Kitty, "", "^[?62;4;9;22c"), ITERM);
        for variable in ["TMUX=1", "STY=1.pts", "TERM=screen-256color", "TERM=tmux"] {
            let questions = Detection::new(Capabilities::under(variable)).begin(EVERYTHING, Instant::now());
            assert!(!questions.unwrap_or_default().contains("\x1b_"), "{variable}");
            for choice in [Graphics::Auto, Graphics::Kitty, Graphics::Sixel, Graphics::Iterm] {
                assert_eq!(found(choice, variable, "^[?1;2;4c"), None, "{variable} {choice}");
            }
        }
    }

    #[test]
    fn windows_terminal_gets_sixel_from_version_1_22() {
        for system in ["windows", "linux"] {
            let terminal = Capabilities::on_system_under(system, "WT_SESSION=1");
            let conclusion = |answers| answered(terminal, answers).conclude(Graphics::Auto, Some(SIZE));
            assert_eq!(conclusion("^[6;20;10t^[?61;4;6;7;14;21;22;23;24;28;32;42c"), SIXEL.zip(Some(USUAL_CHARACTER)));
            assert_eq!(conclusion("^[?61;6;7;21;22;23;24;28;32;42c"), None);
        }
        for variables in ["", "WT_SESSION=1 TERM_PROGRAM=vscode"] {
            let terminal = Capabilities::on_system_under("windows", variables);
            assert_eq!(Detection::new(terminal).begin(EVERYTHING, Instant::now()), None);
        }
    }

    #[test]
    fn iterm2_gives_the_size_of_a_character_in_points_and_its_scale() {
        let answers = r"^P>|iTerm2 3.5.0^\^]1337;ReportCellSize=17.0;7.5;2.0^\^[?64;4c";
        let mut detection = answered(Capabilities::under("LC_TERMINAL=iTerm2"), answers);
        assert_eq!(
            detection.conclude(Graphics::Auto, Some(SIZE)),
            SIXEL.zip(Some(PixelSize { width: 15, height: 34 }))
        );
        assert!(detection.ask_character_size(Instant::now()).unwrap().contains("ReportCellSize"));
    }

    #[test]
    fn the_size_of_a_character_follows_the_font() {
        let exact = PixelSize { width: 9, height: 17 };
        let larger = PixelSize { width: 12, height: 24 };
        let detection = answered(Capabilities::under(""), "^[6;17;9t^[?62;4c");
        assert_eq!([SIZE, larger].map(|measured| detection.character(Some(measured))), [Some(exact), Some(larger)]);
        let insisted = Detection::new(Capabilities::under("")).conclude(Graphics::Iterm, None);
        assert_eq!(insisted, ITERM.zip(Some(USUAL_CHARACTER)));
    }

    #[test]
    fn each_question_is_asked_once_and_only_when_it_is_needed() {
        let mut detection = Detection::new(Capabilities::under(""));
        let mut ask = |graphics, background| detection.begin(Needs { graphics, background }, Instant::now());
        assert_eq!(ask(Graphics::Off, false), None);
        assert_eq!(ask(Graphics::Off, true).unwrap(), "\x1b]11;?\x1b\\\x1b[c");
        assert!(ask(Graphics::Auto, true).unwrap().starts_with(Question::Name.text()));
        assert_eq!(ask(Graphics::Sixel, true), None);
    }
}
