//! Tests of the public library and of the real binary, built as one program so that they link once.

mod advice;
mod answers;
mod cases;
mod cli;
mod each;
mod explain;
mod formats;
mod joined;
mod kinds;
mod page;
mod pasted;
mod promises;
mod promises_second;
mod reading;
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
