//! No screen knows another, and only the app knows them all.

use std::fs;
use std::path::{Path, PathBuf};

fn files_under(folder: &Path) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            files.extend(files_under(&path));
        } else if path.extension() == Some("rs".as_ref()) {
            files.push(path);
        }
    }
    files
}

#[test]
fn only_the_app_names_a_screen() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/tui");
    for path in files_under(&root) {
        let code = fs::read_to_string(&path).unwrap();
        if !path.ends_with("app.rs") && !path.starts_with(root.join("tests")) {
            assert!(!code.contains("screens::"), "{path:?} names a screen; return a Destination, or share it in parts");
        }
        if let Ok(within) = path.strip_prefix(root.join("screens")) {
            let depth = within.iter().count() - usize::from(within.ends_with("mod.rs"));
            let way_out = "super::".repeat(depth);
            assert!(depth == 0 || !code.contains(&way_out), "{path:?} reaches out of its screen with {way_out}");
        }
    }
}
