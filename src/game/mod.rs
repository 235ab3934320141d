//! The rules of a game: moves, undo, scoring, and what is known of its solutions. Nothing here knows of a terminal, a
//! file or a thread.

mod advisor;
mod attempt;
mod commitment;
pub mod daily;
pub mod edit;
mod forcing;
mod history;
mod id;
mod key_marks;
mod lever_play;
pub mod notebook;
mod origin;
pub mod pack;
mod pins;
mod plan;
mod position;
mod route;
mod score;
mod story;
mod walkthrough;

pub use advisor::{Advisor, HintSearch, Par, ParNews, ParSearch};
pub use attempt::Attempt;
pub use commitment::Commitment;
pub use history::{Game, Turn};
pub use id::GameId;
pub use key_marks::name_keys;
pub use lever_play::{HANDED_BACK, Waves};
pub use origin::{Bookmark, Origin};
pub use pins::{Comparison, Pins};
pub use plan::Plan;
pub use position::{LeverMove, Move, Position};
pub use route::NoWayOn;
pub use score::{Assistance, Effort, FLAWLESS, Stars, Win, clock};
pub use story::{Beat, Story};
pub use walkthrough::{WalkTo, Walkthrough};

#[cfg(test)]
mod daily_tests;
#[cfg(test)]
mod hint_tests;
#[cfg(test)]
pub mod lever_tests;
#[cfg(test)]
mod tests;
