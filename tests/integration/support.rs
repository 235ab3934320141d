//! What the tests share.

use std::path::{Path, PathBuf};

/// A file in `tests/cases`.
pub fn case(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases").join(name)
}
