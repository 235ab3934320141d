//! The pieces that screens are drawn from.

mod board;
pub mod chrome;
pub mod list;
mod machine;
mod panel;
mod playfield;
mod table;
mod workbench;

pub use panel::{Line, Panel, Tone};
pub use playfield::{beside_panel, playfield};
pub use table::TableView;
pub use workbench::workbench;
