//! The player.
//!
//! An event becomes an [`Action`](action::Action) through the one table in [`keymap`]. The top [`screens::Screen`]
//! changes the [`Session`] in `update` and only reads it in `draw`. Keys, signals and the solver all send to one
//! channel, so the screen never waits for a search and an idle player uses no CPU.

mod action;
mod app;
mod canvas;
mod event_loop;
mod input;
mod keymap;
mod platform;
mod screens;
mod session;
mod shelf;
mod sprites;
mod terminal;
mod theme;
mod widgets;
mod worker;

pub use event_loop::play;
pub use session::{Session, Start};
pub use theme::Theme;

#[cfg(test)]
mod tests;
