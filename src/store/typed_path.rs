//! A path as it is typed, or as a terminal writes a file that is dragged onto it.

use std::path::{Path, PathBuf};

const QUOTES: [char; 2] = ['\'', '"'];

/// As in a shell, `~` is the home folder, and quotes and the backslashes of `my\ file` are dropped.
pub fn typed_path(text: &str) -> PathBuf {
    let text = unquoted(text.trim());
    match (text.strip_prefix("~/"), std::env::home_dir()) {
        (Some(rest), Some(home)) => home.join(rest),
        _ => text.into(),
    }
}

fn unquoted(text: &str) -> String {
    // On Windows a backslash is a separator, and elsewhere it may be a part of a name.
    let is_for_a_shell = cfg!(unix) && (text.starts_with(QUOTES) || text.contains('\\')) && !Path::new(text).exists();
    match shell_words::split(text).as_deref() {
        Ok([word]) if is_for_a_shell => word.clone(),
        _ => text.trim_matches(QUOTES).into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_path_is_read_as_each_terminal_writes_it() {
        let everywhere = [
            ("'/my files/a.txt' ", "/my files/a.txt"),
            ("\"/my files/a.txt\"", "/my files/a.txt"),
            ("/my files/a.txt", "/my files/a.txt"),
            ("Ann's-and-Bob's.txt", "Ann's-and-Bob's.txt"),
            ("'/half typed", "/half typed"),
        ];
        let unix = [(r"/my\ files/a\ \(2\)\'s.txt ", "/my files/a (2)'s.txt"), (r"'/Ann'\''s/a.txt'", "/Ann's/a.txt")];
        let windows = [(r#""C:\my files\a.txt""#, r"C:\my files\a.txt"), (r"\\host\a.txt", r"\\host\a.txt")];
        for (typed, path) in everywhere.into_iter().chain(if cfg!(unix) { unix } else { windows }) {
            assert_eq!(typed_path(typed), Path::new(path), "{typed}");
        }
    }

    #[cfg(unix)]
    #[test]
    fn a_file_with_a_backslash_in_its_name_is_found() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join(r"a\b.txt");
        std::fs::write(&path, "").unwrap();
        assert_eq!(typed_path(path.to_str().unwrap()), path);
    }
}
