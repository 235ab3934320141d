//! Reading a user's file, standard input or a share code, with errors that name it.

use std::fmt;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use crate::formats::{self, Document, FormatError, MAX_BYTES, ReadOptions};
use crate::puzzle::text::printable;

/// Where text comes from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    Stdin,
    File(PathBuf),
    /// A share code, given in place of a file.
    Code(String),
}

/// Why a source gave nothing usable.
#[derive(Debug, thiserror::Error)]
#[error("{place}: {problem}")]
pub struct SourceError {
    place: String,
    problem: String,
}

impl SourceError {
    /// The message with another name for the source.
    pub(super) fn naming(&self, name: &str) -> String {
        format!("{}: {}", printable(name), self.problem)
    }
}

impl Source {
    /// The source that a command line names: `-` or nothing is standard input. A file wins over a code of the same name.
    pub fn named(path: Option<&Path>) -> Self {
        let Some(path) = path.filter(|&path| path.as_os_str() != "-") else { return Self::Stdin };
        let name = path.to_string_lossy();
        let is_code = formats::is_code(&name) && !path.exists();
        if is_code { Self::Code(name.into()) } else { Self::File(path.to_owned()) }
    }

    pub fn puzzles(&self, reading: &ReadOptions) -> Result<Document, SourceError> {
        self.parse(|text| formats::read(text, reading))
    }

    pub fn text(&self) -> Result<String, SourceError> {
        self.parse(|text| Ok(text.to_owned()))
    }

    /// Reads the whole source and hands its text to `parser`.
    pub fn parse<T>(&self, parser: impl FnOnce(&str) -> Result<T, FormatError>) -> Result<T, SourceError> {
        let bytes = self.bytes().map_err(|error| {
            self.error(match (error.kind(), self) {
                (_, Self::File(path)) if path.is_dir() => "this is a folder; name a file in it".to_owned(),
                (_, Self::File(path)) if !path.exists() && path.to_str().is_some_and(formats::is_like_code) => {
                    "there is no such file; if it is a share code, its beginning is damaged".to_owned()
                }
                (io::ErrorKind::NotFound, _) => "there is no such file; check the name".to_owned(),
                _ => format!("cannot read it: {error}"),
            })
        })?;
        formats::decode(&bytes).and_then(|text| parser(&text)).map_err(|error| self.error(error))
    }

    pub fn error(&self, problem: impl fmt::Display) -> SourceError {
        SourceError { place: self.to_string(), problem: problem.to_string() }
    }

    /// Stops one byte past the limit, so that an endless stream is refused like a long file.
    fn bytes(&self) -> io::Result<Vec<u8>> {
        let input: Box<dyn Read> = match self {
            Self::Stdin => Box::new(io::stdin().lock()),
            Self::File(path) => Box::new(File::open(path)?),
            Self::Code(code) => Box::new(code.as_bytes()),
        };
        let mut bytes = Vec::new();
        input.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        Ok(bytes)
    }
}

impl fmt::Display for Source {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Stdin => formatter.write_str("standard input"),
            Self::Code(_) => formatter.write_str("the code"),
            Self::File(path) => formatter.write_str(&printable(&path.to_string_lossy())),
        }
    }
}
