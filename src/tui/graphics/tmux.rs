//! Which terminals are showing our pane of tmux, and whether images get through to them.
//!
//! tmux is asked by running it. A question passed through to the outer terminal could have its answer typed into another
//! pane. It passes images only to those who see the pane at that moment, and says nothing when they change, so it is
//! asked again every so often.

use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use super::Brand;
use crate::tui::pixels::PixelSize;

const INTERVAL: Duration = Duration::from_secs(1);
/// What is asked of the pane, and then of each attached terminal.
const PANE_FORMAT: &str = "#{allow-passthrough} #{window_id} #{pane_in_mode} #{window_zoomed_flag} #{pane_active} \
                           #{pane_width}x#{pane_height}";
const CLIENT_FORMAT: &str = "#{window_id} #{client_pid} #{client_cell_width} #{client_cell_height} #{client_termtype}";

/// The number of a pane, which no other pane of its server has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pane(pub u32);

impl Pane {
    /// From `TMUX_PANE`.
    pub fn parse(variable: &str) -> Option<Self> {
        variable.strip_prefix('%')?.parse().ok().map(Self)
    }
}

pub struct Tmux {
    pub pane: Pane,
    /// When to ask next. It is never asked again once it has failed, or said that passthrough is off.
    due: Option<Instant>,
    audience: Audience,
    /// The size of a character, if all who last saw the pane have placeholders.
    character: Option<PixelSize>,
}

#[derive(Default, PartialEq, Eq)]
struct Audience {
    viewers: Vec<Viewer>,
    /// tmux also drops images while it is redrawing for a new size.
    pane_size: String,
}

#[derive(PartialEq, Eq)]
struct Viewer {
    process: String,
    character: PixelSize,
    brand: Brand,
}

impl Tmux {
    pub fn new(pane: Pane, now: Instant) -> Self {
        Self { pane, due: Some(now), audience: Audience::default(), character: None }
    }

    pub fn due(&self) -> Option<Instant> {
        self.due
    }

    /// The size of a character, if images can be shown.
    pub fn character(&self) -> Option<PixelSize> {
        self.character
    }

    /// Asks tmux if that is due, and says whether everything must be drawn again.
    pub fn watch(&mut self, now: Instant) -> bool {
        if self.due.is_none_or(|due| now < due) {
            return false;
        }
        let report = ask(self.pane).unwrap_or_default();
        self.hear(&report, now)
    }

    fn hear(&mut self, report: &str, now: Instant) -> bool {
        let Some(audience) = Audience::parse(report) else {
            self.due = None;
            return self.character.take().is_some();
        };
        self.due = Some(now + INTERVAL);
        if audience == self.audience {
            return false;
        }
        self.audience = audience;
        // While nobody looks the picture stays as it is, since those who return are most likely the same.
        let Some(first) = self.audience.viewers.first() else { return false };
        let had_images = self.character.is_some();
        let has_images = self.audience.viewers.iter().all(|viewer| viewer.brand.has_placeholders());
        self.character = has_images.then_some(first.character);
        had_images || has_images
    }
}

fn ask(pane: Pane) -> Option<String> {
    let mut tmux = Command::new("tmux");
    tmux.args(["display-message", "-p", "-t", &format!("%{}", pane.0), PANE_FORMAT]);
    tmux.args([";", "list-clients", "-F", CLIENT_FORMAT]);
    let output = tmux.stdin(Stdio::null()).output().ok()?;
    String::from_utf8(output.stdout).ok()
}

impl Audience {
    /// There is none unless passthrough is on.
    fn parse(report: &str) -> Option<Self> {
        let mut lines = report.lines();
        let pane: Vec<&str> = lines.next()?.split(' ').collect();
        let ["1" | "on" | "all", window, modes, zoomed, active, pane_size] = pane[..] else { return None };
        let is_covered = modes != "0" || (zoomed == "1" && active == "0");
        if is_covered {
            return Some(Self::default());
        }
        let mut viewers = Vec::new();
        for line in lines {
            let client: Vec<&str> = line.splitn(5, ' ').collect();
            let [shown, process, width, height, name] = client[..] else { return None };
            if shown == window {
                let character = PixelSize { width: width.parse().unwrap_or(0), height: height.parse().unwrap_or(0) };
                viewers.push(Viewer { process: process.into(), character, brand: Brand::named(name) });
            }
        }
        Some(Self { viewers, pane_size: pane_size.into() })
    }
}

/// A command for the outer terminal, as tmux passes it on.
pub fn wrap(command: &str) -> String {
    format!("\x1bPtmux;{}\x1b\\", command.replace('\x1b', "\x1b\x1b"))
}

#[cfg(test)]
mod tests {
    use super::*;

    const PANE: &str = "on @1 0 0 1 80x24";
    const KITTY: &str = "@1 70 9 18 kitty(0.41.1)";
    const XTERM: &str = "@1 71 9 18 XTerm(379)";

    /// Whether the last report has everything drawn again, and whether that is in pixels.
    fn after(reports: &[&[&str]]) -> (bool, bool) {
        let mut tmux = Tmux::new(Pane(3), Instant::now());
        let mut is_redrawn = false;
        for report in reports {
            is_redrawn = tmux.hear(&report.join("\n"), Instant::now());
        }
        (is_redrawn, tmux.character().is_some())
    }

    #[test]
    fn images_need_passthrough_and_placeholders_in_every_terminal_that_shows_the_pane() {
        let has_images = |report: &[&str]| after(&[report]).1;
        assert!(has_images(&[PANE, KITTY]) && has_images(&["1 @1 0 1 1 80x24", "@1 70 9 18 ghostty 1.1.3"]));
        assert!(has_images(&[PANE, "@1 70 9 18 kitty(0.28.0)", "@2 71 9 18 XTerm(379)"]));
        for report in [
            &["off @1 0 0 1 80x24", KITTY][..],
            &[" @1 0 0 1 80x24", KITTY],
            &[PANE, KITTY, XTERM],
            &[PANE, "@1 70 9 18 kitty(0.26.5)"],
            &[PANE, "@1 70 9 18 Konsole 25.04.2"],
            &[PANE, "@1 70 9 18 tmux 3.5a"],
            &[PANE, "@1 70   "],
            &[PANE],
            &[],
        ] {
            assert!(!has_images(report), "{report:?}");
        }
    }

    #[test]
    fn whoever_comes_to_see_the_pane_is_sent_everything() {
        let seen: &[&str] = &[PANE, KITTY];
        assert_eq!(after(&[seen, seen]), (false, true));
        assert_eq!(after(&[seen, &[PANE, "@1 72 9 18 kitty(0.41.1)"]]), (true, true));
        assert_eq!(after(&[seen, &[PANE, XTERM]]), (true, false));
        assert_eq!(after(&[seen, &["off @1 0 0 1 80x24", KITTY]]), (true, false));
        let detached = &[PANE][..];
        let elsewhere = &[PANE, "@2 70 9 18 kitty(0.41.1)"];
        let copying = &["on @1 1 0 1 80x24", KITTY];
        let behind_a_zoomed_pane = &["on @1 0 1 0 80x24", KITTY];
        for hidden in [detached, elsewhere, copying, behind_a_zoomed_pane] {
            assert_eq!([after(&[seen, hidden]), after(&[seen, hidden, seen])], [(false, true), (true, true)]);
        }
    }
}
