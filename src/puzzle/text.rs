//! Text from outside, made safe to show.

/// `text` on one line and with nothing that a terminal would obey: white space becomes a plain space, and control
/// characters, direction overrides and other invisible marks become `?`.
pub(crate) fn printable(text: &str) -> String {
    let is_invisible = |character| matches!(character, '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}' | '\u{feff}');
    let mut shown = String::with_capacity(text.len());
    for character in text.chars() {
        if character.is_whitespace() {
            shown.push(' ');
        } else if character.is_control() || is_invisible(character) {
            shown.push('?');
        } else {
            shown.push(character);
        }
    }
    shown
}

/// `count` and `noun`, which takes `s` or `es` unless the count is 1.
pub(crate) fn counted<N: std::fmt::Display + PartialEq + From<u8>>(count: N, noun: &str) -> String {
    let ending = if count == N::from(1) {
        ""
    } else if noun.ends_with('s') || noun.ends_with("ch") {
        "es"
    } else {
        "s"
    };
    format!("{count} {noun}{ending}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nothing_that_a_terminal_obeys_survives() {
        assert_eq!(printable("a\x1b[2J\u{9b}b\u{202e}c\td\u{7}é"), "a?[2J?b?c d?é");
    }

    #[test]
    fn nouns_agree_with_their_count() {
        assert_eq!([counted(1u8, "press"), counted(2u8, "press")], ["1 press", "2 presses"]);
        assert_eq!([counted(0u8, "touch"), counted(3u8, "egg")], ["0 touches", "3 eggs"]);
    }
}
