//! The player.
//!
//! An event becomes an [`Action`](action::Action) through the one table in [`keymap`]. The top [`screen::Screen`]
//! sends commands to the [`Runner`](crate::runner::Runner) in `update` and `tick`, and reads its session in `draw`.
//! Keys, signals
//! and jobs all send to one channel, so the screen never waits for work and an idle player uses no CPU.

mod action;
mod animation;
mod app;
mod canvas;
mod capabilities;
mod event_loop;
mod frame;
mod graphics;
mod input;
mod key;
mod keymap;
mod parts;
mod pixels;
mod platform;
mod remap;
mod repeat;
mod scene;
mod screen;
mod screens;
mod terminal;
mod theme;
mod widgets;

pub use app::Overrides;
pub use capabilities::Capabilities;
pub use event_loop::Player;
pub use remap::Remap;
pub use theme::Theme;

#[cfg(test)]
mod tests;
