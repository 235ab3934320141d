//! The pieces that screens are drawn from.

mod board;
mod card;
mod checklist;
pub mod chrome;
pub mod list;
mod mosaic;
mod panel;
mod playfield;
mod rack;
mod strip;
mod table;
mod workbench;

pub use card::{Card, Selection, frame};
pub use checklist::Checklist;
pub use mosaic::{Mosaic, tile_of_egg};
pub use panel::{KEY_MARK, Line, Panel, Tone};
pub use playfield::{beside_panel, playfield, puzzle};
pub use strip::Strip;
pub use table::TableView;
pub use workbench::workbench;
