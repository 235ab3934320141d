//! The only file that changes the terminal's modes. Short of SIGKILL or an abort, any ending puts them back.

use std::io::{self, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use crossterm::event::{
    DisableBracketedPaste, DisableFocusChange, DisableMouseCapture, EnableBracketedPaste, EnableFocusChange,
    EnableMouseCapture,
};
use crossterm::terminal::{Clear, ClearType, EndSynchronizedUpdate, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute, style};
use ratatui::layout::Rect;

use super::frame::{Frame, FrameWriter};
use super::graphics::{Detection, Needs, Protocol, REMOVE_KITTY_IMAGES, Reply, Route};
use super::pixels::PixelSize;
use super::{Capabilities, platform};
use crate::store::Graphics;

/// Whether the modes are changed, the mouse is taken, and kitty has images. The panic hook needs them to be global.
static IS_ENTERED: AtomicBool = AtomicBool::new(false);
static HAS_MOUSE: AtomicBool = AtomicBool::new(false);
static HAS_KITTY_IMAGES: AtomicBool = AtomicBool::new(false);

/// Whether more frames will follow with no key.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Motion {
    Still,
    Moving,
}

pub struct Terminal {
    detection: Detection,
    frames: FrameWriter,
    /// As the last frame was drawn for.
    character_size: Option<PixelSize>,
    /// What the last frame offered for copying.
    offer: Option<Arc<str>>,
    wants_mouse: bool,
}

/// What a frame is drawn for.
#[derive(Clone, Copy)]
pub struct Window {
    pub area: Rect,
    /// How many pixels a character has, if images can be shown.
    pub character_size: Option<PixelSize>,
}

impl Terminal {
    pub fn open(capabilities: Capabilities) -> io::Result<Self> {
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            restore();
            report(panic);
            // Whichever thread failed, the others must not draw over the report. The game is saved as last shown.
            std::process::exit(101);
        }));
        // Under NO_COLOR crossterm would also drop bold and reverse. The choice of theme honours it instead.
        style::force_color_output(true);
        let mut terminal = Self {
            detection: Detection::new(capabilities),
            frames: FrameWriter::default(),
            character_size: None,
            offer: None,
            wants_mouse: false,
        };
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
        execute!(io::stdout(), EnableFocusChange)?;
        self.claim_mouse()?;
        // Old Windows consoles have no bracketed paste, which is no reason not to play.
        let _ = execute!(io::stdout(), EnableBracketedPaste);
        self.frames.invalidate();
        Ok(())
    }

    pub fn leave(&mut self) {
        let mut farewell = Vec::new();
        if self.frames.release(&mut farewell).is_ok() {
            // The terminal may be gone.
            let _ = send(&farewell);
        }
        restore();
    }

    /// Asks the terminal whatever is needed and has not been asked. Says whether it asked.
    pub fn detect(&mut self, needs: Needs) -> io::Result<bool> {
        let Some(questions) = self.detection.begin(needs, Instant::now()) else { return Ok(false) };
        let mut bytes = questions.into_bytes();
        crossterm::queue!(bytes, Clear(ClearType::All))?;
        self.frames.invalidate();
        send(&bytes)?;
        Ok(true)
    }

    /// Takes an answer, and says whether the screen may now be drawn differently.
    pub fn hear(&mut self, reply: Reply) -> bool {
        self.detection.hear(reply, measured_character())
    }

    /// Says whether tmux now shows the game to a terminal that needs it drawn afresh.
    pub fn has_new_viewer(&mut self) -> bool {
        let is_new = self.detection.watch_tmux(Instant::now());
        if is_new {
            self.frames.invalidate();
        }
        is_new
    }

    pub fn detection(&self) -> &Detection {
        &self.detection
    }

    /// A terminal may have dropped or moved anything in a resize, even if it ends at the size that it had.
    pub fn resized(&mut self) -> io::Result<()> {
        self.frames.invalidate();
        let Some(question) = self.detection.ask_character_size(Instant::now()) else { return Ok(()) };
        send(question.as_bytes())
    }

    /// xterm remembers only its last sixteen images, and loses the rest if its window is covered.
    pub fn uncovered(&mut self) {
        self.frames.resend_sixels();
    }

    /// Draws a frame, unless the terminal has been left. If more are to follow by themselves and this one has images,
    /// the terminal is asked to say when it has shown it.
    pub fn draw(&mut self, choice: Graphics, motion: Motion, draw: impl FnOnce(Window) -> Frame) -> io::Result<()> {
        if !IS_ENTERED.load(Ordering::SeqCst) {
            return Ok(());
        }
        let (columns, rows) = crossterm::terminal::size()?;
        let (protocol, character_size) = self.detection.conclude(choice, measured_character()).unzip();
        // Images that were drawn for larger characters have spilled over their own.
        if std::mem::replace(&mut self.character_size, character_size) != character_size {
            self.frames.invalidate();
        }
        let frame = draw(Window { area: Rect::new(0, 0, columns, rows), character_size });
        self.offer(frame.offer.clone())?;
        HAS_KITTY_IMAGES.fetch_or(protocol == Some(Protocol::Kitty(Route::Direct)), Ordering::SeqCst);
        let mut update = self.frames.update(frame, protocol)?;
        if motion == Motion::Moving && update.has_images {
            update.bytes.extend(self.detection.ask_if_caught_up(Instant::now()).unwrap_or_default().bytes());
        }
        send(&update.bytes)
    }

    /// Copies new text by OSC 52, which a terminal is free to ignore.
    fn offer(&mut self, text: Option<Arc<str>>) -> io::Result<()> {
        if self.offer == text {
            return Ok(());
        }
        self.offer = text;
        if let Some(text) = &self.offer {
            send(format!("\x1b]52;c;{}\x1b\\", STANDARD.encode(text.as_bytes())).as_bytes())?;
        }
        self.claim_mouse()
    }

    pub fn use_mouse(&mut self, is_wanted: bool) -> io::Result<()> {
        if std::mem::replace(&mut self.wants_mouse, is_wanted) == is_wanted { Ok(()) } else { self.claim_mouse() }
    }

    /// Takes the mouse if it is wanted, but leaves it to the terminal while there is text to select.
    fn claim_mouse(&self) -> io::Result<()> {
        if !self.wants_mouse || self.offer.is_some() || !IS_ENTERED.load(Ordering::SeqCst) {
            return release_mouse();
        }
        HAS_MOUSE.store(true, Ordering::SeqCst);
        execute!(io::stdout(), EnableMouseCapture)
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        self.leave();
    }
}

/// On Windows it is an error to let go of a mouse that was never taken.
fn release_mouse() -> io::Result<()> {
    if HAS_MOUSE.swap(false, Ordering::SeqCst) { execute!(io::stdout(), DisableMouseCapture) } else { Ok(()) }
}

/// Writes all at once, unless the terminal has been left. The lock keeps a panic's [`restore`] from cutting in.
fn send(bytes: &[u8]) -> io::Result<()> {
    let mut out = io::stdout().lock();
    if IS_ENTERED.load(Ordering::SeqCst) {
        out.write_all(bytes)?;
    }
    out.flush()
}

/// The size of a character by the size of the window, if the terminal gives that in pixels.
fn measured_character() -> Option<PixelSize> {
    let window = crossterm::terminal::window_size().ok()?;
    let width = window.width.checked_div(window.columns)?;
    let height = window.height.checked_div(window.rows)?;
    Some(PixelSize { width: width.into(), height: height.into() })
}

/// Safe to call twice, and silent on a terminal that is gone.
fn restore() {
    let mut out = io::stdout().lock();
    if IS_ENTERED.swap(false, Ordering::SeqCst) {
        if HAS_KITTY_IMAGES.swap(false, Ordering::SeqCst) {
            let _ = out.write_all(REMOVE_KITTY_IMAGES.as_bytes());
        }
        let _ = execute!(out, DisableBracketedPaste);
        let _ = release_mouse();
        let _ = execute!(out, EndSynchronizedUpdate, DisableFocusChange, style::ResetColor);
        // A terminal with no alternate screen would otherwise show its prompt in the middle of the board.
        let _ = execute!(out, Clear(ClearType::All), cursor::MoveTo(0, 0), LeaveAlternateScreen, cursor::Show);
        if !platform::is_in_background() {
            let _ = crossterm::terminal::disable_raw_mode();
        }
    }
}

#[cfg(all(test, unix))]
mod tests {
    use std::io::Read;

    use portable_pty::{CommandBuilder, PtySize, native_pty_system};
    use ratatui::buffer::Buffer;

    use super::*;

    /// Runs itself again in a pseudo-terminal, where it takes the terminal over and panics on another thread.
    #[test]
    fn a_panic_restores_the_terminal_and_is_reported() {
        const IS_CHILD: &str = "EGGFLIP_TEST_PANIC";
        if std::env::var_os(IS_CHILD).is_some() {
            let mut terminal = Terminal::open(Capabilities::detect()).unwrap();
            let blank = |window: Window| Frame { text: Buffer::empty(window.area), ..Frame::default() };
            terminal.draw(Graphics::Kitty, Motion::Still, blank).unwrap();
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
        assert!(String::from_utf8_lossy(&output).contains(REMOVE_KITTY_IMAGES));

        let mut parser = vt100::Parser::new(24, 80, 0);
        parser.process(&output);
        let screen = parser.screen();
        assert!(screen.contents().contains("on purpose") && !screen.alternate_screen() && !screen.hide_cursor());
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
    }
}
