//! The screens, one file or folder each. They stack up over the game, and only the top one is shown. Opening a game
//! closes them all.
//!
//! No screen knows another. Each returns the [`Destination`](super::screen::Destination) that it wants, which the app
//! makes a screen of, and what they share is in [`parts`](super::parts).

pub mod calendar;
pub mod collection;
pub mod copied;
pub mod copy_board;
pub mod copy_dials;
pub mod editor;
pub mod ending;
pub mod gallery;
pub mod halving;
pub mod help;
pub mod home;
pub mod hundred;
pub mod map;
pub mod new_game;
pub mod open_file;
pub mod play;
pub mod saved_games;
pub mod settings;
pub mod solve_board;
pub mod statistics;
pub mod stepper;
