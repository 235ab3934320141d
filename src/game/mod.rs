//! A game in play: moves, marks, undo, hints and playback. Nothing here knows of a terminal or a thread.

mod advisor;
pub mod campaign;
pub mod edit;
mod hint;
mod id;
mod origin;
mod play;
mod position;
mod question;
mod walkthrough;
pub mod words;

pub use advisor::{Advisor, Par};
pub use hint::{Advice, Hint};
pub use id::GameId;
pub use origin::Origin;
pub use play::{Game, Help, Stars};
pub use position::{Move, Position};
pub use question::{Finding, Question};
pub use walkthrough::Walkthrough;

#[cfg(test)]
mod tests;
