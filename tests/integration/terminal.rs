//! The real binary in a pseudo-terminal: a whole game, and every way of leaving one.

use std::io::{Read, Write};
use std::path::Path;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};
use std::{fs, thread};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use rustix::process::{Pid, Signal, kill_process};
use tempfile::tempdir;

use crate::support::{NOW, case, program};

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

/// What the terminal that runs the tests may have set.
const INHERITED: &str =
    "NO_COLOR TMUX TMUX_PANE STY ZELLIJ COLORTERM WT_SESSION TERM_PROGRAM LC_TERMINAL SSH_CONNECTION SSH_TTY";

pub struct Session {
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    child: Box<dyn Child + Send + Sync>,
    parser: Arc<Mutex<vt100::Parser>>,
    output: Arc<Mutex<Vec<u8>>>,
    cooked_modes: String,
}

/// A shell script in which `$0` is eggflip and `$1` the 5×5 example.
pub fn script(text: &str, home: &Path) -> CommandBuilder {
    let mut command = CommandBuilder::new("sh");
    command.args(["-c", text]);
    command.arg(program());
    command.arg(case("eggs/example-5x5.txt"));
    command.env("EGGFLIP_HOME", home);
    command.env(NOW.0, NOW.1);
    command.env("TERM", "xterm-256color");
    command.env("LC_ALL", "C.UTF-8");
    for inherited in INHERITED.split(' ') {
        command.env_remove(inherited);
    }
    command
}

#[track_caller]
pub fn eventually(mut condition: impl FnMut() -> bool, complaint: impl Fn() -> String) {
    let start = Instant::now();
    while !condition() {
        assert!(start.elapsed() < PATIENCE, "{}", complaint());
        thread::sleep(Duration::from_millis(2));
    }
}

impl Session {
    pub fn run(command: CommandBuilder) -> Self {
        Self::sized(command, PtySize::default())
    }

    pub fn sized(command: CommandBuilder, size: PtySize) -> Self {
        let pair = native_pty_system().openpty(size).unwrap();
        let cooked_modes = format!("{:?}", pair.master.get_termios().unwrap().local_flags);
        let child = pair.slave.spawn_command(command).unwrap();
        let parser = Arc::new(Mutex::new(vt100::Parser::new(24, 80, 0)));
        let output = Arc::new(Mutex::new(Vec::new()));
        let (mut reader, feed, log) =
            (pair.master.try_clone_reader().unwrap(), Arc::clone(&parser), Arc::clone(&output));
        thread::spawn(move || {
            let mut chunk = [0; 4096];
            while let Ok(length @ 1..) = reader.read(&mut chunk) {
                log.lock().unwrap().extend(&chunk[..length]);
                feed.lock().unwrap().process(&chunk[..length]);
            }
        });
        Self { keyboard: pair.master.take_writer().unwrap(), master: pair.master, child, parser, output, cooked_modes }
    }

    fn playing(home: &Path) -> Self {
        let mut session = Self::run(script(r#"exec "$0" "$1""#, home));
        session.sees("Par: 8");
        session
    }

    pub fn types(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    pub fn screen(&self) -> vt100::Screen {
        self.parser.lock().unwrap().screen().clone()
    }

    /// All that has been written, control codes and all.
    pub fn output(&self) -> String {
        String::from_utf8_lossy(&self.output.lock().unwrap()).into()
    }

    pub fn resize(&self, size: PtySize) {
        self.master.resize(size).unwrap();
    }

    #[track_caller]
    pub fn sees(&mut self, text: &str) -> &mut Self {
        eventually(
            || self.screen().contents().contains(text),
            || format!("no {text:?} in\n{}", self.screen().contents()),
        );
        self
    }

    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        kill_process(Pid::from_raw(self.child.process_id().unwrap() as i32).unwrap(), signal).unwrap();
        self
    }

    pub fn is_cooked(&self) -> bool {
        format!("{:?}", self.master.get_termios().unwrap().local_flags) == self.cooked_modes
    }

    #[track_caller]
    pub fn restores_the_terminal(&mut self) -> &mut Self {
        let is_restored = |screen: vt100::Screen| {
            let has_mouse = screen.mouse_protocol_mode() != vt100::MouseProtocolMode::None;
            !(screen.alternate_screen() || screen.hide_cursor() || screen.bracketed_paste() || has_mouse)
        };
        eventually(|| self.is_cooked() && is_restored(self.screen()), || "the terminal is not restored".into());
        self
    }

    #[track_caller]
    pub fn exits(&mut self) -> portable_pty::ExitStatus {
        eventually(|| self.child.try_wait().unwrap().is_some(), || "it is still running".into());
        self.child.wait().unwrap()
    }

    /// A line of the process's status, or of each of its threads'.
    #[cfg(target_os = "linux")]
    fn status(&self, field: &str) -> String {
        let threads = fs::read_dir(format!("/proc/{}/task", self.child.process_id().unwrap())).unwrap();
        let statuses: String = threads
            .map(|thread| fs::read_to_string(thread.unwrap().path().join("status")).unwrap_or_default())
            .collect();
        statuses.lines().filter(|line| line.contains(field)).collect()
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        if matches!(self.child.try_wait(), Ok(None)) {
            self.signal(Signal::KILL).child.wait().unwrap();
        }
    }
}

#[test]
fn a_game_is_won_by_keys_and_mouse() {
    let home = tempdir().unwrap();
    let mut session = Session::playing(home.path());
    session.types("\x1b[A ").sees("Moves: 1").types("gD2\r\rgD1\r gC4\r j ").sees("Moves: 5");
    let (row, column) = session.types("gA2\r").sees("Cursor: A2").sees("Toggles: A2").screen().cursor_position();
    session.types(&format!("\x1b[<0;{};{}M", column + 2, row + 1)).sees("Moves: 6");
    session.types("s").sees("Step 0/2").types("p").sees("Step 2/2").types("\r").sees("8 moves: exactly par");
    assert!(session.types("q").restores_the_terminal().exits().success());
}

#[test]
fn the_hundred_eggs_are_pasted_won_by_hints_and_handed_in() {
    let home = tempdir().unwrap();
    let board = crate::support::case_text("eggs/wild-10x10-unique.txt");
    let answer = crate::support::eggflip("solve", board.clone()).out;
    let mut session = Session::run(script(r#"exec "$0""#, home.path()));
    session.sees("touches left").types(&format!("\x1b[200~{board}\x1b[201~")).sees("Par: 48");
    for moves in 1..=48 {
        session.types("i").sees("Hint: touch").types(" ").sees(&format!("Moves: {moves}"));
    }
    session.sees("exactly par").types("s").sees("Step 0/48").types("c").sees("It is copied");
    assert!(session.types("q").restores_the_terminal().exits().success());
    let copy = format!("\x1b]52;c;{}", base64::Engine::encode(&base64::engine::general_purpose::STANDARD, &answer));
    eventually(
        || session.output().contains(&copy) && session.output().contains(answer.trim_end()),
        || session.output(),
    );
}

#[test]
fn the_daily_hunt_is_won_by_its_hints_and_its_line_is_printed_on_quitting() {
    let home = tempdir().unwrap();
    let mut session = Session::run(script(r#"exec "$0" --daily"#, home.path()));
    session.sees("touches left");
    for moves in 1.. {
        session.types("iii").sees("Hint: touch").types(" ").sees(&format!("Moves: {moves}")).types("g").sees("Go to:");
        if session.types("\x15A0\r").sees("Cursor: A0").screen().contents().contains("1 touch left") {
            break;
        }
    }
    session.types("iii").sees("Hint: touch").types(" ").sees("Solved").types("q").restores_the_terminal();
    assert!(session.sees("2026-12-28").sees("★☆☆ ").sees(" hints, no misses, ").exits().success());
}

#[test]
fn a_terminal_gets_what_it_can_show() {
    let home = tempdir().unwrap();
    for setting in ["LC_ALL=C", "TERM=linux"] {
        let mut session = Session::run(script(&format!(r#"{setting} exec "$0""#), home.path()));
        assert!(session.sees("q quit").screen().contents().is_ascii());
    }
    let mut session = Session::run(script(r#"TERM=dumb exec "$0""#, home.path()));
    session.sees("Type help").types("look a0\r").sees("Toggles: A0").types("quit\r");
    assert_eq!(session.exits().exit_code(), 0);
}

#[test]
fn with_no_alternate_screen_the_prompt_comes_on_an_empty_one() {
    let home = tempdir().unwrap();
    let mut session = Session::playing(home.path());
    session.types("q").restores_the_terminal();
    let mut terminal = vt100::Parser::new(24, 80, 0);
    terminal.process(session.output().replace("\x1b[?1049h", "").replace("\x1b[?1049l", "").as_bytes());
    assert_eq!((terminal.screen().contents().trim(), terminal.screen().cursor_position()), ("", (0, 0)));
}

#[test]
fn every_way_out_restores_the_terminal_and_keeps_the_game() {
    let home = tempdir().unwrap();
    let endings = [Err("q"), Err("\x03"), Ok(Signal::TERM), Ok(Signal::INT), Ok(Signal::HUP), Ok(Signal::KILL)];
    for (moves, ending) in (1..).zip(endings) {
        let mut session = Session::playing(home.path());
        assert!(!session.types(" ").sees(&format!("Moves: {moves}")).is_cooked());
        match ending {
            Ok(Signal::KILL) => {
                eventually(|| !session.screen().contents().contains("saving"), || "it is still saving".into());
                assert!(!session.signal(Signal::KILL).exits().success());
            }
            Ok(signal) => assert!(session.signal(signal).restores_the_terminal().exits().signal().is_some()),
            Err(key) => assert!(session.types(key).restores_the_terminal().exits().success()),
        }
    }
    Session::run(script(r#"exec "$0""#, home.path())).sees("example-5x5.txt").sees("Moves: 6");
}

#[test]
fn a_limit_on_the_size_of_files_only_stops_saving() {
    let home = tempdir().unwrap();
    let mut session = Session::run(script(r#"ulimit -f 0; exec "$0" "$1""#, home.path()));
    session.sees("Par: 8").types(" ").sees("not saved").types(" ").sees("Moves: 2");
    assert!(session.types("q").restores_the_terminal().sees("could not be saved").exits().success());
    let mut session = Session::playing(home.path());
    assert!(session.signal(Signal::USR1).restores_the_terminal().exits().signal().is_some());
}

#[test]
fn a_closed_terminal_ends_the_player_even_without_a_signal() {
    for is_controlling in [true, false] {
        let home = tempdir().unwrap();
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command = script(r#"exec "$0" "$1""#, home.path());
        command.set_controlling_tty(is_controlling);
        let mut child = pair.slave.spawn_command(command).unwrap();
        let (mut output, mut parser, mut chunk) =
            (pair.master.try_clone_reader().unwrap(), vt100::Parser::new(24, 80, 0), [0; 4096]);
        while !parser.screen().contents().contains("Moves: 0") {
            let length = output.read(&mut chunk).unwrap();
            parser.process(&chunk[..length]);
        }
        drop((output, pair));
        eventually(|| child.try_wait().unwrap().is_some(), || "it outlived its terminal".into());
        assert_ne!(child.wait().unwrap().exit_code(), 101, "it panicked");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn an_idle_player_is_never_woken_even_after_an_animation() {
    let home = tempdir().unwrap();
    let mut session = Session::playing(home.path());
    session.types(" ").sees("Moves: 1");
    let sleeps_through = || {
        let before = session.status("ctxt_switches");
        thread::sleep(Duration::from_millis(1100));
        before == session.status("ctxt_switches") && !session.status("State:").contains("running")
    };
    eventually(sleeps_through, || "a thread keeps waking".into());
}

#[test]
fn a_burst_of_keys_arrives_whole_and_a_paste_is_no_keys() {
    let home = tempdir().unwrap();
    let mut session = Session::playing(home.path());
    session
        .types(&" ".repeat(3001))
        .sees("Moves: 3001")
        .types("\x1b[200~r q\x1b[201~")
        .sees("Not opened")
        .sees("Moves: 3001");
}

#[test]
fn the_keyboard_works_when_the_puzzle_is_piped_in() {
    let home = tempdir().unwrap();
    let mut session = Session::run(script(r#"cat "$1" | "$0" play -"#, home.path()));
    assert!(session.sees("Par: 8").types(" ").sees("Moves: 1").types("q").restores_the_terminal().exits().success());
}

#[test]
fn the_screen_follows_the_window() {
    let home = tempdir().unwrap();
    let mut session = Session::playing(home.path());
    session.resize(PtySize { rows: 5, cols: 30, ..PtySize::default() });
    session.sees("Need 40x16").resize(PtySize::default());
    session.sees("Par: 8");
}

#[test]
fn a_home_that_cannot_be_written_warns_and_plays_on() {
    let home = tempdir().unwrap();
    fs::write(home.path().join("file"), "").unwrap();
    Session::playing(&home.path().join("file")).types(" ").sees("Moves: 1").sees("cannot save").sees("not saved");
}

/// All lit, 79×79 has nullity 64: far too many solutions to prove one shortest.
fn unprovable(home: &Path, command: &str) -> Session {
    fs::write(home.join("big.txt"), format!("{}\n", "1".repeat(79)).repeat(79)).unwrap();
    Session::run(script(&format!(r#"exec "$0" {command}"#), home))
}

#[test]
fn the_player_answers_keys_and_gives_hints_during_a_long_search() {
    let home = tempdir().unwrap();
    let mut session = unprovable(home.path(), r#""$EGGFLIP_HOME/big.txt""#);
    session.sees("Best known: ").types("iii").sees("Hint: touch").types(" ").sees("Moves: 1");
    assert!(!session.screen().contents().contains("Par: "));
    assert!(session.types("q").exits().success());
}

#[test]
fn a_long_solve_shows_progress_and_ctrl_c_prints_the_best_so_far() {
    let home = tempdir().unwrap();
    let mut session =
        unprovable(home.path(), r#"solve --time-limit 1000 "$EGGFLIP_HOME/big.txt" > "$EGGFLIP_HOME/answer.txt""#);
    assert!(session.sees("best so far").types("\x03").sees("interrupted").exits().success());
    assert_eq!(fs::read_to_string(home.path().join("answer.txt")).unwrap().lines().count(), 79);
}

#[test]
fn after_ctrl_c_each_remaining_puzzle_still_has_its_line() {
    let home = tempdir().unwrap();
    fs::write(home.path().join("two.txt"), format!("{}\n", "1".repeat(79)).repeat(79) + "\n1\n").unwrap();
    let command = r#"exec "$0" solve --json --time-limit 1000 "$EGGFLIP_HOME/two.txt" > "$EGGFLIP_HOME/answer.txt""#;
    let mut session = Session::run(script(command, home.path()));
    assert_eq!(session.sees("best so far").types("\x03").exits().exit_code(), 3);
    let answer = fs::read_to_string(home.path().join("answer.txt")).unwrap();
    assert!(answer.ends_with("}\n{\"puzzle\":2,\"status\":\"unknown\"}\n"), "{answer}");
}

#[test]
fn a_code_is_played_and_copied_and_can_be_selected_while_it_is_shown() {
    let home = tempdir().unwrap();
    let mut session = Session::run(script(r#"exec "$0" "$("$0" share "$1")""#, home.path()));
    let has_mouse = |session: &Session| session.screen().mouse_protocol_mode() != vt100::MouseProtocolMode::None;
    session.sees("Par: 8").types("ey").sees("eggflip1-");
    // This is "eggflip1-" in base 64.
    assert!(session.output().contains("\x1b]52;c;ZWdnZmxpcDEt") && !has_mouse(&session));
    assert!(has_mouse(session.types("\r").sees("Editor")));
    session.types("y").sees("eggflip1-").types("q").restores_the_terminal();
}
