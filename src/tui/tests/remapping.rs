//! Keys of the player's own, other layouts, the mouse turned off, and files that are dragged in.

use std::fs;

use super::looks::TOUR;
use super::*;

const KEYS: &str = include_str!("../../../tests/fixtures/keys-v1.toml");

fn home_with(keys: impl AsRef<[u8]>) -> TempDir {
    let home = tempdir().unwrap();
    fs::write(home.path().join("keys.toml"), keys).unwrap();
    home
}

#[test]
fn own_keys_act_and_the_footer_the_help_and_sentences_name_them() {
    let mut player = Player::start(piped(POJ), home_with(KEYS));
    player.resize(140, 60).go_to("A0").keys("d w d").shows("Cursor: C1").keys("s a").shows("Cursor: B0");
    player.shows("aswd move").shows("z undo").shows("Ctrl-E solution").hides("u undo");
    player.keys("space").shows("Moves: 1").keys("z").shows("Moves: 0").keys("space u").shows("Moves: 0");
    player.keys("?").shows("a s w d ← ↓ ↑ → h j k l").shows("z u  ").keys("esc ctrl-e").is_on("A shortest");
    player.keys("esc g w a s d").shows("Go to: wasd");

    let mut player = Player::start(piped(HUNT), home_with(KEYS));
    player.resize(200, 40).touch("C2 C1 C0").shows("z undoes");
    Player::start(stage("one-touch"), home_with(KEYS)).visit("Settings").select("Sweep by").shows("A does");
}

#[test]
fn the_file_is_read_as_windows_saves_it() {
    let text = format!("\u{feff}{}", KEYS.lines().collect::<Vec<_>>().join("\r\n"));
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.into_bytes(), utf16] {
        Player::start(piped(POJ), home_with(bytes)).resize(140, 40).shows("z undo");
    }
}

#[test]
fn a_fault_in_the_file_is_named_with_its_line() {
    let with_head = |lines: &str| format!("version = 1\n[keys]\n{lines}");
    for (text, fault) in [
        ("[keys]\nz = 'u'".into(), "line 1: begin with version = 1"),
        ("\nversion = 2\n[chords]".into(), "line 2: this eggflip reads version 1, not 2"),
        ("version = 1\nz = 'u'".into(), "line 2: unknown field `z`"),
        (with_head("z = u"), "line 3: "),
        (with_head("z = 'u'\nz = 'i'"), "line 4: duplicate key"),
        (with_head("z = 'undo'"), "line 3: \"undo\" is not a key"),
        (with_head("u = 'z'"), "line 3: z has no job to give"),
        (with_head("Enter = 'u'"), "line 3: Enter keeps its job"),
        (with_head("Ctrl-C = 'u'"), "line 3: Ctrl-C keeps its job"),
        (with_head("ctrl-e = 'u'\nCtrl-E = 'i'"), "line 4: Ctrl-E has been given a job on line 3"),
        (with_head("z = 'u'\nr = 'Up'"), "line 4: that leaves no key for what r did"),
        (with_head("z = \"\\u001b[2J\""), "line 3: \"\\u{1b}[2J\" is not a key"),
    ] {
        let home = home_with(&text);
        let error = Remap::of(&Store::new(home.path().into())).unwrap_err().to_string();
        assert!(error.contains(&format!("keys.toml: {fault}")), "{text:?}: {error}");
    }
}

#[test]
fn the_manual_shows_the_file_that_is_tested() {
    assert!(include_str!("../../../docs/terminals.md").contains(KEYS));
}

#[test]
fn no_backquote_of_a_key_reaches_the_screen() {
    for (text, reach) in [HUNT, POJ].into_iter().flat_map(|text| TOUR.iter().map(move |reach| (text, reach))) {
        reach(&mut Player::of(text)).hides("`");
    }
    for stage in crate::game::pack::journey().stages() {
        let steps = stage.lesson.iter().flat_map(|lesson| &lesson.steps).map(|step| &step.say);
        for text in steps.chain(&stage.tip).chain(&stage.teaches) {
            assert!(!Remap::default().name_keys(text).contains('`'), "{text}");
        }
    }
}

#[test]
fn a_cyrillic_layout_plays_by_the_place_of_each_key() {
    let mut player = Player::of(POJ);
    player.go_to("A0").keys("д л").shows("Cursor: B1").keys("space г").shows("Moves: 0").keys("Г").shows("Moves: 1");
    player.keys("і").is_on("A shortest").keys("ы").is_on("Play").keys("п ж").shows("Go to: ж").keys("esc");
    assert_eq!(player.send(Event::Key(key("ctrl-с"))), Effect::Quit);
    assert_eq!(player.send(Event::Key(key("й"))), Effect::Quit);
    Player::start(piped(POJ), home_with(KEYS)).keys("space я").shows("Moves: 0");
}

#[test]
fn caps_lock_and_other_layouts_are_pointed_out() {
    let mut player = Player::of(POJ);
    player.keys("space R").shows("R does nothing here, but r does. Is Caps Lock on?").shows("Moves: 1");
    player.keys("Й").shows("but й does").keys("θ").shows("Switch to a Latin layout").hides("Caps Lock");
    player.keys("left z Z").hides("does nothing");
    Player::start(piped(POJ), home_with("version = 1\n[keys]\n'θ' = 'u'")).keys("space θ").shows("Moves: 0");
}

#[test]
fn the_mouse_can_be_turned_off_for_good() {
    let mut player = Player::of(POJ);
    let cell = player.frame.caret.unwrap().position;
    player.click(cell.x, cell.y).shows("Moves: 1").visit("Settings").set("Mouse", "off");
    let mut player = player.crash_and_start(piped(POJ));
    assert!(!player.click(cell.x, cell.y).shows("Moves: 1").app.wants_mouse());
}

#[cfg(unix)]
#[test]
fn a_path_that_is_dragged_in_with_backslashes_is_saved_and_opened() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("my (first) board.txt");
    let dragged = format!(r"{}/my\ \(first\)\ board.txt ", folder.path().display());
    Player::of(HUNT).keys("e S").paste(&dragged).keys("enter").shows("Saved as");
    assert!(path.is_file());
    Player::of(POJ).paste(&dragged).shows("my (first) board.txt").shows("Red: ");
    Player::of(POJ).visit("Open a file").paste(&dragged).keys("enter").is_on("Play").shows("Red: ");
}

#[test]
fn new_puzzles_and_scrambles_follow_from_the_clock() {
    let games = |keys| Player::of(POJ).keys(keys).game().id();
    assert_eq!(games("n n"), games("n n"));
    assert_ne!(games("n n"), games("n"));
    assert_eq!(games("e X p"), games("e X p"));
}
