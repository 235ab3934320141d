//! What the terminal says that it can show.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Capabilities {
    /// Whether it can move the cursor at all.
    pub is_addressable: bool,
    pub has_unicode: bool,
    /// The Linux console: sixteen colours, and fonts with no half or quarter blocks.
    pub is_console: bool,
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
        let set = |name| variable(name).filter(|value| !value.is_empty());
        let term = set("TERM").unwrap_or_default();
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(set);
        let is_utf8 = |locale: String| locale.to_lowercase().replace('-', "").contains("utf8");
        Self {
            is_addressable: term != "dumb",
            // Windows has no locale variables, and its console takes Unicode whatever the code page.
            has_unicode: locale.map_or(cfg!(windows), is_utf8),
            is_console: term == "linux" || term.starts_with("linux-"),
            has_true_colour: matches!(set("COLORTERM").as_deref(), Some("truecolor" | "24bit")),
            no_color: set("NO_COLOR").is_some(),
            is_multiplexed: ["TMUX", "STY", "ZELLIJ"].into_iter().any(|name| set(name).is_some())
                || term.starts_with("screen")
                || term.starts_with("tmux"),
            claims_iterm: matches!(set("TERM_PROGRAM").as_deref(), Some("iTerm.app" | "WezTerm"))
                || set("LC_TERMINAL").as_deref() == Some("iTerm2"),
        }
    }
}
