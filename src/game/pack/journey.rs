//! The journey: the pack in `puzzles/journey`, embedded.

use std::sync::{Arc, LazyLock};

use include_dir::{Dir, include_dir};

use super::{Files, MANIFEST, Pack};
use crate::formats::{self, Document, ReadOptions};

/// The key of the stage that leads up to the hundred eggs, and the name of the track that teaches them.
pub const WARM_UP: &str = "warm-up";
pub const LEVERS_TRACK: &str = "Levers";

static FOLDER: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/puzzles/journey");

static JOURNEY: LazyLock<Arc<Pack>> = LazyLock::new(|| {
    let manifest = Embedded.text(MANIFEST).unwrap_or_default();
    let assembly = Pack::from_manifest(&manifest, Box::new(Embedded));
    Arc::new(assembly.ok().and_then(|assembly| assembly.pack).expect("the embedded journey is tested"))
});

pub fn journey() -> &'static Arc<Pack> {
    &JOURNEY
}

#[derive(Debug)]
struct Embedded;

impl Files for Embedded {
    fn name(&self) -> String {
        "journey".into()
    }

    fn text(&self, file: &str) -> Result<String, String> {
        let text = FOLDER.get_file(file).and_then(include_dir::File::contents_utf8);
        text.map(String::from).ok_or_else(|| format!("{file}: there is no such file"))
    }

    fn puzzles(&self, file: &str) -> Result<Document, String> {
        formats::read(&self.text(file)?, &ReadOptions::default()).map_err(|error| format!("{file}: {error}"))
    }
}
