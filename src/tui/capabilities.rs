//! What the terminal says that it can show.

/// A `TERM` with one of these in it has colours.
const COLOUR_TERMS: [&str; 8] = ["color", "xterm", "screen", "tmux", "rxvt", "alacritty", "foot", "wezterm"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Capabilities {
    /// Whether it can move the cursor at all.
    pub is_addressable: bool,
    pub has_unicode: bool,
    /// The Linux console or the classic one of Windows, whose fonts lack most blocks and stars.
    pub is_console: bool,
    /// Whether it is known to have at least sixteen colours.
    pub has_colours: bool,
    pub has_true_colour: bool,
    /// Whether the user has asked for no colour.
    pub no_color: bool,
    /// Whether it runs inside tmux, screen or the like, which lose track of images.
    pub is_multiplexed: bool,
    /// Whether the environment names a terminal that has iTerm2's images.
    pub claims_iterm: bool,
}

impl Capabilities {
    pub fn detect() -> Self {
        Self::from_environment(|name| std::env::var_os(name).map(|value| value.to_string_lossy().into()))
    }

    pub fn from_environment(variable: impl Fn(&str) -> Option<String>) -> Self {
        Self::on_system(cfg!(windows), variable)
    }

    fn on_system(is_windows: bool, variable: impl Fn(&str) -> Option<String>) -> Self {
        let set = |name| variable(name).filter(|value| !value.is_empty());
        let term = set("TERM").unwrap_or_default();
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(set);
        let is_utf8 = |locale: String| locale.to_lowercase().replace('-', "").contains("utf8");
        let has_any = |names: &[&'static str]| names.iter().any(|name| set(name).is_some());
        let is_classic_console = is_windows && !has_any(&["WT_SESSION", "TERM_PROGRAM", "TERM", "ConEmuPID"]);
        // Windows Terminal has true colour, and does not set COLORTERM.
        let claims_true_colour =
            matches!(set("COLORTERM").as_deref(), Some("truecolor" | "24bit")) || has_any(&["WT_SESSION"]);
        // GNU screen inherits that claim from the terminal that it runs in, and cannot keep it. tmux can.
        let is_gnu_screen = has_any(&["STY"]) || (term.starts_with("screen") && !has_any(&["TMUX"]));
        Self {
            is_addressable: term != "dumb",
            // Windows has no locale variables, and its console takes Unicode whatever the code page.
            has_unicode: locale.map_or(is_windows, is_utf8),
            is_console: term == "linux" || term.starts_with("linux-") || is_classic_console,
            has_colours: COLOUR_TERMS.iter().any(|word| term.contains(word)) || has_any(&["COLORTERM", "WT_SESSION"]),
            has_true_colour: claims_true_colour && !is_gnu_screen,
            no_color: set("NO_COLOR").is_some(),
            is_multiplexed: has_any(&["TMUX", "STY", "ZELLIJ"])
                || term.starts_with("screen")
                || term.starts_with("tmux"),
            claims_iterm: matches!(set("TERM_PROGRAM").as_deref(), Some("iTerm.app" | "WezTerm"))
                || set("LC_TERMINAL").as_deref() == Some("iTerm2"),
        }
    }
}

#[cfg(test)]
impl Capabilities {
    /// Under variables given as `NAME=value NAME=value`.
    pub fn under(variables: &str) -> Self {
        let value = |name: &str| variables.split(' ').find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='));
        Self::on_system(false, |name| value(name).map(String::from))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tui::Theme;

    /// The theme, and whether there is true colour, under variables given as `NAME=value NAME=value`.
    fn look(is_windows: bool, variables: &str) -> (&'static str, bool) {
        let value = |name: &str| variables.split(' ').find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='));
        let terminal = Capabilities::on_system(is_windows, |name| value(name).map(String::from));
        (Theme::preferred(None, terminal).name, terminal.has_true_colour)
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
            assert_eq!(look(false, &variables), ("default", has_true_colour), "{variables}");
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
            assert_eq!(look(false, variables).0, theme, "{variables}");
        }
    }

    #[test]
    fn each_terminal_of_windows_gets_what_it_can_show() {
        assert_eq!(look(true, ""), ("console", false));
        assert_eq!(look(true, "WT_SESSION=1"), ("default", true));
        assert_eq!(look(true, "TERM_PROGRAM=vscode COLORTERM=truecolor"), ("default", true));
        assert_eq!(look(false, "WT_SESSION=1 TERM=xterm-256color LANG=C.UTF-8"), ("default", true));
    }
}
