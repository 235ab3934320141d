//! Which terminal this is, and the table of what each is asked and sent.

use crate::store::Graphics::{self, Iterm, Kitty, Sixel};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brand {
    /// kitty from 0.28, which has Unicode placeholders.
    Kitty,
    Ghostty,
    Konsole,
    /// The terminal of VS Code, among others.
    XtermJs,
    WezTerm,
    Iterm,
    /// As a program for Windows sees it. Under WSL it is [`Self::Other`].
    WindowsTerminal,
    /// Any other terminal on Windows.
    WindowsConsole,
    Tmux,
    Screen,
    Zellij,
    Other,
}

/// Something that a terminal may be asked.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Question {
    Background,
    Name,
    KittyImages,
    SixelColours,
    CharacterSize,
    /// iTerm2's own way to ask for the size of a character.
    CharacterPoints,
}

pub struct Treatment {
    /// What it is safe to ask. Only the environment has been seen by then.
    pub questions: &'static [Question],
    /// `auto` takes the first of these that the terminal bears out.
    pub preferred: &'static [Graphics],
    /// These would spoil the screen, so to choose one means `auto`.
    pub refused: &'static [Graphics],
}

/// How each terminal's name for itself starts.
const NAMES: [(&str, Brand); 7] = [
    ("ghostty", Brand::Ghostty),
    ("Konsole", Brand::Konsole),
    ("xterm.js(", Brand::XtermJs),
    ("WezTerm", Brand::WezTerm),
    ("iTerm2", Brand::Iterm),
    ("tmux", Brand::Tmux),
    ("Zellij", Brand::Zellij),
];

/// The device attributes of xterm.js with images, which gives no name before version 6.1.
const XTERM_JS_ATTRIBUTES: [u16; 4] = [62, 4, 9, 22];

impl Brand {
    pub fn treatment(self) -> Treatment {
        use Question::{Background, CharacterPoints, CharacterSize, KittyImages, Name, SixelColours};
        const USUAL: &[Question] = &[Background, Name, KittyImages, SixelColours, CharacterSize];
        const EVERY_PROTOCOL: &[Graphics] = &[Kitty, Sixel, Iterm];
        let row = |questions, preferred, refused| Treatment { questions, preferred, refused };
        match self {
            Self::Kitty | Self::Ghostty | Self::Other => row(USUAL, &[Kitty, Sixel], &[]),
            // Before 24.12, text does not hide its sixels.
            Self::Konsole => row(USUAL, &[Kitty], &[]),
            // To remove one placement of a kitty image frees it. Sixels would not fit characters of a fractional size.
            Self::XtermJs => row(USUAL, &[Iterm], &[Kitty]),
            // It has the other protocols only in part.
            Self::WezTerm => row(USUAL, &[Iterm], &[]),
            // Its own protocol asks the user's permission for each image.
            Self::Iterm => {
                row(&[Background, Name, KittyImages, SixelColours, CharacterSize, CharacterPoints], &[Sixel], &[])
            }
            // On Windows an answer comes as keys, and only these answers can be told from typing.
            Self::WindowsTerminal => row(&[Background, CharacterSize], &[Sixel], &[]),
            Self::WindowsConsole => row(&[], &[], &[]),
            // It keeps only nine sixels, and takes kitty's commands for titles. Placeholders get past it: see `tmux`.
            Self::Tmux => row(&[Background, Name], &[], EVERY_PROTOCOL),
            // It takes them for titles too, and keeps the question about the background to ask again later.
            Self::Screen => row(&[], &[], EVERY_PROTOCOL),
            // It loses track of sixels.
            Self::Zellij => row(&[Background, Name, CharacterSize], &[], &[]),
        }
    }

    /// Whether it draws an image in place of kitty's Unicode placeholders.
    pub fn has_placeholders(self) -> bool {
        matches!(self, Self::Kitty | Self::Ghostty)
    }

    /// By its answer to XTVERSION.
    pub fn named(name: &str) -> Self {
        if let Some(version) = name.strip_prefix("kitty(") {
            let numbers: Vec<u32> = version.split('.').map_while(|number| number.parse().ok()).collect();
            return if numbers >= vec![0, 28] { Self::Kitty } else { Self::Other };
        }
        let known = NAMES.iter().find(|(start, _)| name.starts_with(start));
        known.map_or(Self::Other, |&(_, brand)| brand)
    }

    /// A variable can be inherited from another terminal, so the terminal's own word wins over `by_environment`.
    pub fn identify(by_environment: Self, name: Option<&str>, attributes: &[u16]) -> Self {
        match name {
            Some(name) => Self::named(name),
            None if attributes == XTERM_JS_ATTRIBUTES => Self::XtermJs,
            None => by_environment,
        }
    }
}

impl Question {
    pub fn text(self) -> &'static str {
        match self {
            Self::Background => "\x1b]11;?\x1b\\",
            Self::Name => "\x1b[>q",
            // Whether an image of one pixel could be shown. The title is saved and put back, in case of a hidden tmux.
            Self::KittyImages => "\x1b[22;0t\x1b_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\\x1b[23;0t",
            Self::SixelColours => "\x1b[?1;1;0S",
            Self::CharacterSize => "\x1b[16t",
            Self::CharacterPoints => "\x1b]1337;ReportCellSize\x1b\\",
        }
    }
}
