//! Tests of the public library and of the real binary, built as one program so that they link once.

mod answers;
mod cases;
mod cli;
mod dials;
mod each;
mod explain;
mod joined;
mod kinds;
mod library;
mod links;
mod packs;
mod page;
mod pasted;
mod sharing;
mod solve_all;
mod stones;
mod support;
#[cfg(unix)]
mod terminal;
#[cfg(unix)]
mod terminal_images;
#[cfg(unix)]
mod terminal_input;
