//! The real binary behind terminals that show images, or claim to, or answer late, or are light.

use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::time::Duration;
use std::{fs, thread};

use portable_pty::PtySize;
use tempfile::tempdir;

use crate::terminal::{Session, eventually, script};

const ASK_ATTRIBUTES: &str = "\x1b[c";
const KITTY: &str = "\x1b_Gi=31;OK\x1b\\\x1b[?62c";
const SIXEL: &str = "\x1b[?62;4c";
const ITERM: &str = "\x1bP>|xterm.js(6.1.0)\x1b\\\x1b[?62;4c";
const TMUX: &str = "\x1bP>|tmux 3.5a\x1b\\\x1b[?1;2;4c";
const ASK_BACKGROUND: &str = "\x1b]11;?";
const WHITE: &str = "\x1b]11;rgb:ffff/ffff/ffff\x1b\\\x1b[?62c";
/// The backgrounds of the default theme and the light one.
const DARK: &str = "48;5;234";
const LIGHT: &str = "48;5;255";
/// How an image starts in each protocol.
const IMAGES: [&str; 3] = ["\x1b_Ga=p", "\x1bP9;1", "\x1b]1337;File="];

/// Runs a script in a window whose characters have 10×20 pixels, and waits for the first frame.
fn playing(text: &str, home: &Path) -> Session {
    let mut session = Session::sized(script(text, home), window(10, 20));
    session.sees("Par: 8");
    session
}

fn window(width: u16, height: u16) -> PtySize {
    PtySize { rows: 24, cols: 80, pixel_width: 80 * width, pixel_height: 24 * height }
}

#[track_caller]
fn await_output(session: &Session, wanted: &str, count: usize) {
    eventually(|| session.output().matches(wanted).count() >= count, || format!("fewer than {count} of {wanted:?}"));
}

fn images(session: &Session) -> [usize; 3] {
    IMAGES.map(|image| session.output().matches(image).count())
}

#[test]
fn an_answer_brings_images_however_late_and_no_key_around_it_is_lost() {
    for (place, answer) in [KITTY, SIXEL, ITERM].into_iter().enumerate() {
        let home = tempdir().unwrap();
        let mut session = playing(r#"cat "$1" | "$0" play -"#, home.path());
        assert_eq!(images(&session), [0; 3]);
        session.types(&format!("l{answer}k")).sees("Cursor: B1");
        await_output(&session, IMAGES[place], 25);
        assert_eq!(images(&session).iter().filter(|&&count| count > 0).count(), 1);

        // Read as keys, these would ask for a hint, open prompts and quit.
        session.types("\x1b_Gi=31;EINVAL:q\x1b\\\x1bP>|sequel\x1b\\\x1b[?62;4cl").sees("Cursor: C1").sees("Turn every");
        assert!(session.types("q").restores_the_terminal().exits().success());
        assert_eq!(session.output().contains("a=d,d=A"), answer == KITTY);
    }
}

#[test]
fn doubt_or_a_plain_theme_means_characters_and_no_questions() {
    for command in [
        r#"TERM=screen exec "$0" "$1""#,
        r#"STY=1 exec "$0" "$1" --graphics kitty"#,
        r#"NO_COLOR=1 exec "$0" "$1" --graphics kitty --theme default"#,
        r#"exec "$0" "$1" --graphics sixel --theme console"#,
        r#"exec "$0" "$1" --graphics off --theme default"#,
    ] {
        let home = tempdir().unwrap();
        let mut session = playing(command, home.path());
        session.types(KITTY).types("l").sees("Cursor: B0");
        assert!(images(&session) == [0; 3] && !session.output().contains(ASK_ATTRIBUTES), "{command}");
    }
}

#[test]
fn a_flag_insists_for_one_run_and_the_setting_for_good() {
    let home = tempdir().unwrap();
    let mut session = playing(r#"exec "$0" "$1" --graphics iterm --theme light"#, home.path());
    await_output(&session, IMAGES[2], 25);
    session.types("q").exits();

    let mut session = playing(r#"exec "$0" "$1""#, home.path());
    session.types("mjjh\rj").sees("auto").types("ll").sees("kitty");
    assert_eq!(images(&session), [0; 3]);
    session.types("q").exits();
    await_output(&playing(r#"exec "$0" "$1""#, home.path()), IMAGES[0], 25);
}

#[test]
fn a_change_of_font_draws_every_image_again_at_the_new_size() {
    let home = tempdir().unwrap();
    let session = playing(r#"exec "$0" "$1" --graphics sixel"#, home.path());
    await_output(&session, "\"1;1;90;80", 25);
    session.resize(window(12, 24));
    await_output(&session, "\"1;1;108;96", 25);
}

#[test]
fn images_drawn_for_a_guessed_size_are_rubbed_out_when_the_true_one_comes() {
    let home = tempdir().unwrap();
    let mut session = playing(r#"exec "$0" "$1" --graphics sixel"#, home.path());
    await_output(&session, "\"1;1;90;80", 25);
    await_output(session.types("\x1b[6;14;7t").types(SIXEL), "\"1;1;63;56", 25);
    let output = session.output();
    assert!(output[output.rfind("\"1;1;90;80").unwrap()..].contains("\x1b[2J"));
}

#[test]
fn an_animation_waits_for_the_terminal_but_a_key_does_not() {
    let home = tempdir().unwrap();
    let mut session = playing(r#"exec "$0" "$1""#, home.path());
    await_output(session.types(SIXEL), IMAGES[1], 25);
    session.types(" ").sees("Moves: 1");
    // Unanswered, the frames after the first are dropped until the ripple is over.
    thread::sleep(Duration::from_millis(600));
    assert!(session.output().matches(ASK_ATTRIBUTES).count() <= 2);
    session.types("l").sees("Cursor: B0");
}

/// Plays under a stand-in for tmux, which prints the file `report` of `home` whatever it is asked.
fn playing_in_tmux(home: &Path, flags: &str, report: &str) -> Session {
    fs::write(home.join("tmux"), "#!/bin/sh\ncat \"$EGGFLIP_HOME/report\"\n").unwrap();
    fs::set_permissions(home.join("tmux"), fs::Permissions::from_mode(0o755)).unwrap();
    fs::write(home.join("report"), report).unwrap();
    let command = format!(r#"PATH="$EGGFLIP_HOME:$PATH" TMUX=1 TMUX_PANE=%2 exec "$0" "$1" {flags}"#);
    let mut session = playing(&command, home);
    session.types(TMUX);
    session
}

#[test]
fn under_tmux_the_board_follows_the_terminal_that_is_attached() {
    const PLACEHOLDER: &str = "\u{10eeee}";
    let home = tempdir().unwrap();
    let mut session = playing_in_tmux(home.path(), "", "on @0 0 0 1 80x24\n@0 70 10 20 kitty(0.41.1)\n");
    session.sees(PLACEHOLDER);
    fs::write(home.path().join("next"), "on @0 0 0 1 80x24\n@0 71 10 20 XTerm(379)\n").unwrap();
    fs::rename(home.path().join("next"), home.path().join("report")).unwrap();
    eventually(|| !session.screen().contents().contains(PLACEHOLDER), || "xterm is left with placeholders".into());
    assert!(session.types("q").restores_the_terminal().exits().success());
    let count = |text| session.output().matches(text).count();
    assert_eq!(count("\x1b_G"), count("\x1bPtmux;\x1b\x1b_G"), "tmux would take a bare command for a title");
    assert_eq!(count("a=T"), count("d=I"));
}

#[test]
fn under_tmux_without_passthrough_no_flag_brings_images() {
    for flag in ["--graphics kitty", "--graphics sixel", "--graphics iterm"] {
        let home = tempdir().unwrap();
        let mut session = playing_in_tmux(home.path(), flag, "off @0 0 0 1 80x24\n@0 70 10 20 kitty(0.41.1)\n");
        session.types("l").sees("Cursor: B0").types("q").restores_the_terminal();
        assert!(images(&session) == [0; 3] && !session.output().contains("\x1b_G"), "{flag}");
    }
}

#[test]
fn a_light_terminal_gets_the_light_theme_until_one_is_chosen() {
    let home = tempdir().unwrap();
    let mut session = playing(r#"exec "$0" "$1""#, home.path());
    // Split, and read as keys, this would restart the game and open a prompt.
    session.types(" ").sees("Moves: 1").types(&WHITE[..5]);
    thread::sleep(Duration::from_millis(100));
    await_output(session.types(&WHITE[5..]), LIGHT, 1);
    session.types("l").sees("Cursor: B0").sees("Moves: 1").types("#q").exits();
    let settings = fs::read_to_string(home.path().join("settings.json")).unwrap();
    assert!(settings.contains(r#""theme":null"#), "to change another setting is not to choose a theme");

    for command in [r#"exec "$0" "$1" --theme default"#, r#"exec "$0" "$1""#] {
        let mut session = playing(command, home.path());
        session.types(WHITE).types("gC2\r").sees("Cursor: C2").types("gA0\rq").exits();
        let output = session.output();
        assert!(output.contains(DARK) && !output.contains(ASK_BACKGROUND));
    }
}

#[test]
fn a_background_that_is_known_in_time_is_followed_from_the_first_frame() {
    let home = tempdir().unwrap();
    // The answer is sent ahead, so that it is in time however busy the computer is.
    let mut session = Session::run(script(r#"stty raw -echo; echo ready; SSH_TTY=1 exec "$0" "$1""#, home.path()));
    session.sees("ready").types(WHITE).sees("Par: 8");
    assert!(session.output().contains(LIGHT) && !session.output().contains(DARK));
}
