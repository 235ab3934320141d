//! The real binary under shells, and behind terminals that send their keys awkwardly.

use std::path::Path;
use std::time::Duration;
use std::{fs, thread};

use portable_pty::PtySize;
use rustix::process::Signal;
use tempfile::{TempDir, tempdir};

use crate::support::eggflip;
use crate::terminal::{Session, eventually, script};

/// A folder with `board.txt` in it, which takes too many presses to be solved by accident.
fn home() -> TempDir {
    let home = tempdir().unwrap();
    fs::write(home.path().join("board.txt"), "#####\n".repeat(5)).unwrap();
    home
}

/// Runs a script in `home`, with `eggflip` on the path.
fn run(text: &str, home: &Path) -> Session {
    let mut command = script(&format!(r#"PATH="${{0%/*}}:$PATH"; ulimit -c 0; {text}"#), home);
    command.cwd(home);
    command.env("HOME", home);
    Session::run(command)
}

fn playing(home: &Path) -> Session {
    let mut session = run("exec eggflip board.txt", home);
    session.sees("Moves: 0");
    session
}

/// An interactive shell, in which `command` has been typed.
fn shell(home: &Path, command: &str) -> Session {
    let mut session = run("PS1='ready> ' exec bash --norc --noediting -i", home);
    session.sees("ready> ").types(command).types("\n");
    session
}

/// What the shell's `test` says of its one job.
const STOPPED: &str = r#"-n "$(jobs -s)""#;
const GONE: &str = r#"-z "$(jobs -s; jobs -r)""#;

fn await_job(session: &mut Session, test: &str) {
    let flag = &test[..2];
    session.types(&format!("until [ {test} ]; do sleep 0.02; done; echo job-$?{flag}\n"));
    session.sees(&format!("job-0{flag}"));
}

#[test]
fn ctrl_z_does_nothing_where_no_shell_could_continue_the_game() {
    for command in ["exec eggflip board.txt", "eggflip board.txt; exit"] {
        let home = home();
        let mut session = run(command, home.path());
        session.sees("Moves: 0").types("\x1a ").sees("Moves: 1");
        session.signal(Signal::TSTP).types(" ").sees("Moves: 2");
        assert!(session.types("q").restores_the_terminal().exits().success());
    }
}

#[test]
fn ctrl_z_gives_the_terminal_to_the_shell_until_fg() {
    for command in ["eggflip board.txt", "sh -c 'eggflip board.txt; exit'"] {
        let home = home();
        let mut session = shell(home.path(), command);
        session.sees("Moves: 0").types(" ").sees("Moves: 1").types("\x1a").restores_the_terminal().sees("Stopped");
        assert!(!session.types("fg\n").sees("Moves: 1").is_cooked());
        session.types(" ").sees("Moves: 2").types("q").restores_the_terminal();
    }
}

#[test]
fn keys_typed_while_an_answer_holds_up_ctrl_z_are_not_played_later() {
    let home = home();
    let mut session = shell(home.path(), "eggflip board.txt --graphics sixel");
    // This terminal answers the first question, and not the one that follows the touch's first frame.
    session.sees("Moves: 0").types("\x1b[?62;4cgB0\r").sees("Cursor: B0").types(" ").sees("Moves: 1");
    session.types("\x1a ").restores_the_terminal().sees("Stopped");
    session.types("fg\n").sees("Cursor: B0").types("l").sees("Cursor: C0").sees("Moves: 1").types("q");
}

#[test]
fn a_game_in_the_background_waits_for_the_terminal() {
    let home = home();
    let mut session = shell(home.path(), "eggflip board.txt");
    session.sees("Moves: 0").types("\x1a").sees("Stopped").types("bg\n");
    await_job(&mut session, STOPPED);
    session.restores_the_terminal().types("fg\n").sees("Moves: 0").types(" ").sees("Moves: 1").types("q");
}

#[test]
fn kill_ends_a_suspended_game_and_keeps_it() {
    let home = home();
    let mut session = shell(home.path(), "eggflip board.txt");
    session.sees("Moves: 0").types(" \x1a").sees("Stopped").types("kill %1\n");
    await_job(&mut session, GONE);
    session.restores_the_terminal().types("eggflip board.txt\n").sees("Moves: 1").types("q");
}

#[test]
fn kill_ends_a_game_that_was_started_in_the_background() {
    let home = home();
    let mut session = shell(home.path(), "eggflip board.txt &");
    await_job(&mut session, STOPPED);
    await_job(session.types("kill %1\n"), GONE);
    session.restores_the_terminal();
}

#[test]
fn a_mouse_report_that_is_split_after_its_escape_is_not_typed() {
    let home = home();
    let mut session = playing(home.path());
    session.types("gB0\r").sees("Cursor: B0");
    // The report comes too late to be joined, so its Esc closes the prompt. Typed, its `m` would leave the board.
    session.types("g\x1b");
    thread::sleep(Duration::from_millis(150));
    session.types("[<0;12;5m").types("l").sees("Cursor: C0").types(" ").sees("Moves: 1");
}

#[test]
fn neither_the_keypad_nor_a_late_arrow_acts_as_a_letter() {
    let home = home();
    let mut session = playing(home.path());
    // In application mode keypad 1 ends in `q`, and keypad Enter in `M`.
    session.types("gB\x1bOq\x1bOM").sees("Cursor: B1").types("\x1b[");
    thread::sleep(Duration::from_millis(150));
    session.types("B").sees("Cursor: B0");
    // On the board, keypad 1 would quit and keypad 3 show the solution. The others are keys that have no job.
    session.types("\x1bOq\x1bOs\x1b[113;5u\x1b[1;2Q\x1bOS").types("l").sees("Cursor: C0").sees("Moves: 0");
    assert!(!session.output().contains("Step "));
}

#[test]
fn the_terminal_is_asked_to_report_the_focus_until_the_game_ends() {
    let home = home();
    let mut session = playing(home.path());
    assert!(session.output().contains("\x1b[?1004h"));
    session.types("\x1b[O\x1b[I ").sees("Moves: 1").types("q").restores_the_terminal();
    assert!(session.output().contains("\x1b[?1004l"));
}

#[test]
fn escape_and_a_letter_in_one_read_both_act() {
    let home = home();
    // The Esc closes the prompt, so that the letter is a move to the right.
    playing(home.path()).types("gB0\r").sees("Cursor: B0").types("g\x1bl").sees("Cursor: C0");
}

#[test]
fn enter_touches_once_however_it_is_sent() {
    let home = home();
    let mut session = playing(home.path());
    session.types("gB0\r\n").types("\r\n").types("l").sees("Cursor: C0").sees("Moves: 1");
    session.types("\r\r\nl\nl").sees("Cursor: E0").sees("Moves: 4");
}

#[test]
fn an_unused_key_or_a_part_of_one_holds_nothing_up() {
    let home = home();
    let mut session = playing(home.path());
    // Keypad 5 in three terminals, and then Alt-[ and Alt-O, which begin as sequences do.
    for (moves, key) in (1..).zip(["\x1b[E", "\x1bOE", "\x1b[G", "\x1b[", "\x1bO"]) {
        session.types(key).resize(PtySize { cols: 39, ..PtySize::default() });
        session.sees("too small").resize(PtySize::default());
        session.sees("Moves: ").types(" ").sees(&format!("Moves: {moves}"));
    }
}

#[test]
fn escape_and_an_arrow_in_one_read_both_act() {
    let home = home();
    playing(home.path()).types("gB0\r").sees("Cursor: B0").types("g\x1b\x1b[C").sees("Cursor: C0");
}

#[test]
fn a_mouse_that_is_turned_off_is_never_taken() {
    let home = home();
    assert_ne!(playing(home.path()).screen().mouse_protocol_mode(), vt100::MouseProtocolMode::None);
    fs::write(home.path().join("settings.json"), r#"{"version":3,"no_mouse":true}"#).unwrap();
    assert!(!playing(home.path()).output().contains("\x1b[?1000h"));
}

#[test]
fn a_fault_in_the_file_of_keys_is_reported_before_the_terminal_is_taken() {
    let home = home();
    fs::write(home.path().join("keys.toml"), "version = 1\n[keys]\nz = 'undo'\n").unwrap();
    let mut session = run("EGGFLIP_HOME=. exec eggflip board.txt", home.path());
    assert_eq!(session.sees("keys.toml: line 3: \"undo\" is not a key").exits().exit_code(), 2);
    assert!(!session.output().contains('\x1b'));
}

#[test]
#[ignore = "needs zsh; run it with cargo test zsh -- --ignored"]
fn zsh_completes_commands_files_and_what_follows_them() {
    let home = home();
    fs::write(home.path().join("_eggflip"), eggflip("completions zsh", "").out).unwrap();
    let mut session = run("PS1='ready> ' exec zsh -fi", home.path());
    session
        .types("bindkey -e; fpath=(~ $fpath); autoload compinit; compinit -u -D; clear; echo set-$?\n")
        .sees("set-0");
    for (typed, completed) in [
        ("solve --js", "solve --json"),
        ("solve --json boa", "solve --json board.txt"),
        ("generate --level ha", "generate --level hard"),
        ("completions z", "completions zsh"),
        ("gen", "generate"),
        ("boa", "board.txt"),
        ("--dai", "--daily"),
        ("board.txt --puz", "board.txt --puzzle"),
    ] {
        session.types(&format!("eggflip {typed}\t")).sees(&format!("ready> eggflip {completed}")).types("\x15");
        eventually(|| !session.screen().contents().contains("eggflip"), || "the line is not cleared".into());
    }
}
