//! The pieces that screens are drawn from.

mod board;
pub mod chrome;
pub mod equations;
pub mod list;
mod machine;
mod panel;
mod playfield;

pub use panel::{Line, Panel, Tone};
pub use playfield::{beside_panel, playfield, puzzle};
