//! The real binary behind terminals that show images, or claim to, or answer late.

use std::path::Path;
use std::thread;
use std::time::Duration;

use portable_pty::PtySize;
use tempfile::tempdir;

use crate::terminal::{Session, eventually, script};

const ASK_ATTRIBUTES: &str = "\x1b[c";
const KITTY: &str = "\x1b_Gi=31;OK\x1b\\\x1b[?62c";
const SIXEL: &str = "\x1b[?62;4c";
const ITERM: &str = "\x1bP>|iTerm2 3.5.0\x1b\\\x1b[?62;4c";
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
        r#"TMUX=1 exec "$0" "$1""#,
        r#"TERM=screen exec "$0" "$1""#,
        r#"NO_COLOR=1 exec "$0" "$1" --graphics kitty --theme default"#,
        r#"exec "$0" "$1" --graphics sixel --theme console"#,
        r#"exec "$0" "$1" --graphics off"#,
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
    let mut session = playing(r#"TMUX=1 exec "$0" "$1" --graphics iterm --theme light"#, home.path());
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
