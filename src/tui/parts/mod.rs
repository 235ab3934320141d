//! What several screens are made of.

pub mod autoplay;
pub mod cursor;
pub mod field;
pub mod form;
pub mod page;
pub mod pictures;
pub mod save_as;
pub mod status;
