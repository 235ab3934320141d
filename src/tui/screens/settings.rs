//! The player's choices.

use ratatui::layout::Rect;
use strum::VariantArray;

use crate::runner::Runner;
use crate::session::{Command, Session};
use crate::store::{AutoSweep, Counts, Graphics, Settings};
use crate::tui::action::Action;
use crate::tui::canvas::Canvas;
use crate::tui::parts::form::{Change, Form, cycled};
use crate::tui::screen::{Next, Screen};
use crate::tui::widgets::list::{self, Choice};

#[derive(Default)]
pub struct SettingsForm {
    form: Form,
}

#[derive(Clone, Copy)]
enum Setting {
    Theme,
    Graphics,
    AutoSweep,
    Counts,
    /// Something that is on unless it is turned off.
    Switch {
        label: &'static str,
        caption: &'static str,
        is_off: fn(&mut Settings) -> &mut bool,
    },
}

const SETTINGS: [Setting; 8] = [
    Setting::Theme,
    Setting::Graphics,
    Setting::Switch {
        label: "Animation",
        caption: "Ripples, chain reactions and hatching.",
        is_off: |all| &mut all.no_animation,
    },
    Setting::Switch {
        label: "Mouse",
        caption: "With it off, the terminal has the mouse, to select text with.",
        is_off: |all| &mut all.no_mouse,
    },
    Setting::AutoSweep,
    Setting::Switch {
        label: "Flag mistakes",
        caption: "In knots, a wrong decision is flagged at once and counted.",
        is_off: |all| &mut all.hide_mistakes,
    },
    Setting::Counts,
    Setting::Switch { label: "Time", caption: "It counts only while you play.", is_off: |all| &mut all.hide_time },
];

impl Screen for SettingsForm {
    fn name(&self) -> &'static str {
        "Settings"
    }

    fn invitation(&self) -> &'static str {
        "Change a setting with Left and Right."
    }

    fn update(&mut self, action: Action, runner: &mut Runner) -> Next {
        let by = match (action, self.form.update(action, SETTINGS.len())) {
            (Action::Close, _) => return Next::Close,
            (Action::Select, _) => 1,
            (_, Some(Change::Turn(by))) => by,
            _ => return Next::Stay,
        };
        match SETTINGS[self.form.selected()] {
            Setting::Theme => return Next::CycleTheme(by),
            Setting::AutoSweep => turn(runner, by, |all| &mut all.auto_sweep),
            Setting::Graphics => turn(runner, by, |all| &mut all.graphics),
            Setting::Counts => turn(runner, by, |all| &mut all.counts),
            Setting::Switch { is_off, .. } => {
                let chosen = !*is_off(&mut runner.settings.clone());
                runner.send(Command::change_settings(move |settings| *is_off(settings) = chosen));
            }
        }
        Next::Stay
    }

    fn draw(&self, session: &Session, canvas: &mut Canvas<'_>, area: Rect) {
        let theme = canvas.theme;
        let choice = |index: usize| match SETTINGS[index] {
            Setting::Theme => Choice::turning("Theme", theme.name),
            Setting::Graphics => Choice::turning("Graphics", session.settings.graphics),
            Setting::Counts => Choice::turning(
                "Counts",
                match session.settings.counts {
                    Counts::Useful => "where of use",
                    Counts::All => "on",
                    Counts::Hidden => "off",
                },
            ),
            Setting::AutoSweep => Choice::turning(
                "Sweep by itself",
                match session.settings.auto_sweep {
                    AutoSweep::Knots => "in knots",
                    AutoSweep::Everywhere => "everywhere",
                    AutoSweep::Nowhere => "never",
                },
            ),
            Setting::Switch { label, is_off, .. } => {
                Choice::turning(label, if *is_off(&mut session.settings.clone()) { "off" } else { "on" })
            }
        };
        let caption = match SETTINGS[self.form.selected()] {
            Setting::Theme => &format!("{}.", theme.about),
            Setting::AutoSweep => "After each decision, make the moves that a single cell forces. Otherwise `a` does.",
            Setting::Graphics => graphics_caption(session.settings.graphics, canvas),
            Setting::Counts => "Beside an egg, how many undecided eggs flip it. `#` switches them in a game.",
            Setting::Switch { caption, .. } => caption,
        };
        list::draw(canvas, area, SETTINGS.len(), self.form.selected(), choice, caption);
    }
}

/// Moves one setting so many places on among its values.
fn turn<T>(runner: &mut Runner, by: isize, setting: fn(&mut Settings) -> &mut T)
where
    T: VariantArray + Copy + PartialEq + Send + 'static,
{
    let chosen = cycled(T::VARIANTS, *setting(&mut runner.settings.clone()), by);
    runner.send(Command::change_settings(move |settings| *setting(settings) = chosen));
}

fn graphics_caption(choice: Graphics, canvas: &Canvas<'_>) -> &'static str {
    match (choice, canvas.character_size) {
        (Graphics::Off, _) => "Boards are drawn in characters.",
        _ if canvas.theme.pixels.is_none() => "With this theme, boards are always drawn in characters.",
        (Graphics::Auto, Some(_)) => "This terminal shows images, so boards are drawn in pixels.",
        (Graphics::Auto, None) => "Boards are drawn in pixels where the terminal is known to show images. Not here.",
        (_, None) => "Boards are drawn in characters, since NO_COLOR is set or such images would not show here.",
        (_, Some(_)) => "Boards are sent as images, of this kind unless it is known to spoil the screen.",
    }
}
