//! What the tests share.

use std::path::{Path, PathBuf};

use assert_cmd::Command;
use serde_json::Value;

/// A file in `tests/cases`.
pub fn case(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases").join(name)
}

pub fn case_text(name: &str) -> String {
    std::fs::read_to_string(case(name)).unwrap()
}

/// The time at which the binary's clock is stopped, so that no test depends on the day that it is run.
pub const NOW: (&str, &str) = ("EGGFLIP_TEST_NOW", "2026-12-28T12:00");

/// The binary or, under an emulator, a script that starts it.
pub fn program() -> PathBuf {
    std::env::var_os("EGGFLIP_TEST_PROGRAM").unwrap_or(env!("CARGO_BIN_EXE_eggflip").into()).into()
}

/// How a run of the binary ended.
#[derive(Debug)]
pub struct Run {
    pub status: i32,
    pub out: String,
    pub err: String,
}

/// Runs the binary in `tests/cases`. `args` has spaces between the arguments.
pub fn eggflip(args: &str, input: impl Into<Vec<u8>>) -> Run {
    let mut command = Command::new(program());
    command.envs([NOW]);
    let output = command.current_dir(case("")).args(args.split_whitespace()).write_stdin(input).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { status: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}

impl Run {
    /// The lines of `--json`.
    pub fn records(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// Asserts the status, and that `words` were said on either stream.
    #[track_caller]
    pub fn ends(&self, status: i32, words: &str) -> &Self {
        assert!(
            self.status == status && (self.out.contains(words) || self.err.contains(words)),
            "{words:?}: {self:#?}"
        );
        self
    }
}
