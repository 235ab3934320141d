//! What the terminal says that it can show.

use super::graphics::{Brand, Pane};

/// A `TERM` with one of these in it has colours.
const COLOUR_TERMS: [&str; 8] = ["color", "xterm", "screen", "tmux", "rxvt", "alacritty", "foot", "wezterm"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Capabilities {
    /// Whether it can move the cursor at all.
    pub is_addressable: bool,
    /// Whether it has Unicode, and a font with blocks and stars.
    pub has_blocks: bool,
    pub depth: Depth,
    /// Whether the user has asked for no colour.
    pub no_color: bool,
    /// Dark, until the terminal has said.
    pub background: Shade,
    /// As far as the environment tells.
    pub brand: Brand,
    /// The pane of tmux, if it runs on this computer.
    pub pane: Option<Pane>,
    pub distance: Distance,
}

/// How many colours a terminal is known to have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Depth {
    Unknown,
    Sixteen,
    True,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shade {
    Dark,
    Light,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Distance {
    Local,
    /// At the other end of SSH.
    Remote,
}

impl Capabilities {
    pub fn detect() -> Self {
        Self::on_system(std::env::consts::OS, |name| std::env::var_os(name).map(|value| value.to_string_lossy().into()))
    }

    fn on_system(system: &str, variable: impl Fn(&str) -> Option<String>) -> Self {
        let is_windows = system == "windows";
        let set = |name| variable(name).filter(|value| !value.is_empty());
        let term = set("TERM").unwrap_or_default();
        let has_any = |names: &[&'static str]| names.iter().any(|name| set(name).is_some());

        let has_unicode = match ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(set) {
            Some(locale) => locale.to_lowercase().replace('-', "").contains("utf8"),
            // Windows has no locale variables, and its console takes Unicode whatever the code page.
            None => is_windows,
        };
        // The fonts of the Linux console and of the classic one of Windows lack most blocks and stars.
        let is_classic_console = is_windows && !has_any(&["WT_SESSION", "TERM_PROGRAM", "TERM", "ConEmuPID"]);
        let is_console = term == "linux" || term.starts_with("linux-") || is_classic_console;

        // Windows Terminal has true colour, and does not set COLORTERM.
        let claims_true_colour =
            matches!(set("COLORTERM").as_deref(), Some("truecolor" | "24bit")) || has_any(&["WT_SESSION"]);
        // GNU screen inherits that claim from the terminal that it runs in, and cannot keep it. tmux can.
        let is_gnu_screen = has_any(&["STY"]) || (term.starts_with("screen") && !has_any(&["TMUX"]));
        let has_colours = COLOUR_TERMS.iter().any(|word| term.contains(word)) || has_any(&["COLORTERM", "WT_SESSION"]);
        let depth = if claims_true_colour && !is_gnu_screen {
            Depth::True
        } else if has_colours || is_console {
            Depth::Sixteen
        } else {
            Depth::Unknown
        };

        let program = set("TERM_PROGRAM").unwrap_or_default();
        let brand = if is_gnu_screen {
            Brand::Screen
        } else if has_any(&["TMUX"]) || term.starts_with("tmux") {
            Brand::Tmux
        } else if has_any(&["ZELLIJ"]) {
            Brand::Zellij
        } else if is_windows && has_any(&["WT_SESSION"]) && program.is_empty() {
            Brand::WindowsTerminal
        } else if is_windows {
            Brand::WindowsConsole
        } else if program == "WezTerm" {
            Brand::WezTerm
        } else if program == "iTerm.app" || set("LC_TERMINAL").as_deref() == Some("iTerm2") {
            Brand::Iterm
        } else {
            Brand::Other
        };

        Self {
            is_addressable: term != "dumb",
            has_blocks: has_unicode && !is_console,
            depth,
            no_color: set("NO_COLOR").is_some(),
            background: Shade::Dark,
            brand,
            pane: set("TMUX").and(set("TMUX_PANE")).as_deref().and_then(Pane::parse),
            distance: if has_any(&["SSH_CONNECTION", "SSH_TTY"]) { Distance::Remote } else { Distance::Local },
        }
    }
}

#[cfg(test)]
impl Capabilities {
    /// Under variables given as `NAME=value NAME=value`.
    pub fn under(variables: &str) -> Self {
        Self::on_system_under("linux", variables)
    }

    pub fn on_system_under(system: &str, variables: &str) -> Self {
        let value = |name: &str| variables.split(' ').find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='));
        Self::on_system(system, |name| value(name).map(String::from))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tui::Theme;

    /// The theme, and whether there is true colour.
    fn look(system: &str, variables: &str) -> (&'static str, bool) {
        let terminal = Capabilities::on_system_under(system, variables);
        (Theme::preferred(None, terminal).name, terminal.depth == Depth::True)
    }

    #[test]
    fn gnu_screen_has_no_true_colour_whatever_it_inherits() {
        for (variables, has_true_colour) in [
            ("TERM=xterm-256color", true),
            ("TERM=screen-256color TMUX=/tmp/socket", true),
            ("TERM=screen.xterm-256color", false),
            ("TERM=xterm-256color STY=1.pts-0", false),
            ("TERM=screen STY=1.pts-0 TMUX=/tmp/socket WT_SESSION=1", false),
        ] {
            let variables = format!("LANG=C.UTF-8 COLORTERM=truecolor {variables}");
            assert_eq!(look("linux", &variables), ("default", has_true_colour), "{variables}");
        }
    }

    #[test]
    fn a_locale_without_unicode_costs_no_colour() {
        for (variables, theme) in [
            ("TERM=xterm-256color", "console"),
            ("TERM=screen LANG=", "console"),
            ("TERM=xterm LANG=en_GB.UTF-8 LC_ALL=C", "console"),
            ("TERM=xterm-256color NO_COLOR=1", "ascii"),
            ("TERM=vt100", "ascii"),
        ] {
            assert_eq!(look("linux", variables).0, theme, "{variables}");
        }
    }

    #[test]
    fn each_terminal_of_windows_gets_what_it_can_show() {
        assert_eq!(look("windows", ""), ("console", false));
        assert_eq!(look("windows", "WT_SESSION=1"), ("default", true));
        assert_eq!(look("windows", "TERM_PROGRAM=vscode COLORTERM=truecolor"), ("default", true));
        assert_eq!(look("linux", "WT_SESSION=1 TERM=xterm-256color LANG=C.UTF-8"), ("default", true));
    }
}
