//! The only file that changes the terminal's modes. Short of SIGKILL or an abort, any ending puts them back.

use std::io::{self, BufWriter, Stdout, Write};
use std::mem::ManuallyDrop;
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::event::{DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture};
use crossterm::terminal::{Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute, style};
use ratatui::Frame;
use ratatui::backend::CrosstermBackend;

use super::platform;

/// Whether the modes are changed. It is global because the panic hook needs it.
static IS_ENTERED: AtomicBool = AtomicBool::new(false);

/// Room for a whole frame, so that it reaches the terminal in one write.
const FRAME_BYTES: usize = 1 << 18;

pub struct Terminal {
    /// Never dropped: ratatui's `Drop` prints when the terminal is gone, which panics.
    screen: ManuallyDrop<ratatui::Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
}

impl Terminal {
    pub fn open() -> io::Result<Self> {
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            restore();
            report(panic);
            // Whichever thread failed, the others must not draw over the report. The game is saved as last shown.
            std::process::exit(101);
        }));
        // Under NO_COLOR crossterm would also drop bold and reverse. The choice of theme honours it instead.
        style::force_color_output(true);
        let backend = CrosstermBackend::new(BufWriter::with_capacity(FRAME_BYTES, io::stdout()));
        let mut terminal = Self { screen: ManuallyDrop::new(ratatui::Terminal::new(backend)?) };
        terminal.enter()?;
        Ok(terminal)
    }

    /// Takes over the terminal, or takes it back from whatever has had it, and has the next frame drawn in full.
    pub fn enter(&mut self) -> io::Result<()> {
        if !platform::wait_for_foreground() {
            return Ok(());
        }
        // crossterm would not set raw mode again while it believes that it is on.
        crossterm::terminal::disable_raw_mode()?;
        crossterm::terminal::enable_raw_mode()?;
        if !IS_ENTERED.swap(true, Ordering::SeqCst) {
            execute!(io::stdout(), EnterAlternateScreen)?;
        }
        execute!(io::stdout(), EnableMouseCapture, Clear(ClearType::All))?;
        // Old Windows consoles have no bracketed paste, which is no reason not to play.
        let _ = execute!(io::stdout(), EnableBracketedPaste);
        self.screen.swap_buffers();
        Ok(())
    }

    pub fn leave(&mut self) {
        restore();
    }

    /// Draws a frame, unless the terminal has been left.
    pub fn draw(&mut self, draw: impl FnOnce(&mut Frame<'_>)) -> io::Result<()> {
        if IS_ENTERED.load(Ordering::SeqCst) {
            self.screen.draw(draw)?;
        }
        Ok(())
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        restore();
    }
}

/// Safe to call twice, and silent on a terminal that is gone.
fn restore() {
    if IS_ENTERED.swap(false, Ordering::SeqCst) {
        let mut out = io::stdout();
        let _ = execute!(out, DisableBracketedPaste);
        let _ = execute!(out, DisableMouseCapture, style::ResetColor, LeaveAlternateScreen, cursor::Show);
        let _ = out.flush();
        if !platform::is_in_background() {
            let _ = crossterm::terminal::disable_raw_mode();
        }
    }
}

#[cfg(all(test, unix))]
mod tests {
    use std::io::Read;

    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    use super::*;

    /// Runs itself again in a pseudo-terminal, where it takes the terminal over and panics on another thread.
    #[test]
    fn a_panic_restores_the_terminal_and_is_reported() {
        const IS_CHILD: &str = "EGGFLIP_TEST_PANIC";
        if std::env::var_os(IS_CHILD).is_some() {
            let mut terminal = Terminal::open().unwrap();
            terminal.draw(|_| {}).unwrap();
            std::thread::spawn(|| panic!("on purpose")).join().unwrap();
        }
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let modes = || pair.master.get_termios().unwrap().local_flags;
        let before = modes();
        let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
        command.args(["a_panic_restores_the_terminal", "--nocapture"]);
        command.env(IS_CHILD, "1");
        command.env("RUST_BACKTRACE", "0");
        let mut child = pair.slave.spawn_command(command).unwrap();
        drop(pair.slave);
        let mut output = Vec::new();
        pair.master.try_clone_reader().unwrap().read_to_end(&mut output).unwrap();
        assert_eq!((child.wait().unwrap().exit_code(), modes()), (101, before));

        let mut parser = vt100::Parser::new(24, 80, 0);
        parser.process(&output);
        let screen = parser.screen();
        assert!(screen.contents().contains("on purpose") && !screen.alternate_screen() && !screen.hide_cursor());
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
    }
}
