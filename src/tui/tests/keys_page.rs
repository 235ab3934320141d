//! `docs/keys.md` is made from the keymap.

use std::fs;
use std::path::Path;

use crate::tui::Remap;
use crate::tui::keymap::SECTIONS;

fn page() -> String {
    let mut page = String::from(
        "# Keys\n\nThis page is made from `src/tui/keymap.rs` by `UPDATE_KEYS=1 cargo test keys_page`. In the player, `?` shows the keys\n\
         of the screen that you are on, and a key in the footer can be clicked. You can have\n\
         [keys of your own](terminals.md#keys-of-your-own).\n",
    );
    for section in SECTIONS {
        page += &format!("\n## {}\n\n| Keys | Action |\n|---|---|\n", section.title);
        for binding in section.bindings {
            let keys: Vec<String> =
                binding.key_names(&Remap::default()).iter().map(|name| format!("`{name}`")).collect();
            page += &format!("| {} | {} |\n", keys.join(" "), binding.help);
        }
    }
    page
}

#[test]
fn the_keys_page_matches_the_keymap() {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/keys.md");
    if std::env::var_os("UPDATE_KEYS").is_some() {
        fs::write(&path, page()).unwrap();
    }
    assert_eq!(
        fs::read_to_string(path).unwrap().replace("\r\n", "\n"),
        page(),
        "run UPDATE_KEYS=1 cargo test keys_page"
    );
}
