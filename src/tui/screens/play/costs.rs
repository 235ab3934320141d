//! Which keys ask for help, and what the panel says of the stars that are at stake.

use crate::game::{FLAWLESS, Stars};
use crate::session::{Help, Prospect, Session};
use crate::tui::action::{Action, GameAction, TableAction};
use crate::tui::widgets::{Panel, Tone};

/// The help that `action` asks for, if any.
pub fn help_of(action: Action) -> Option<Help> {
    Some(match action {
        Action::Game(GameAction::Hint) => Help::Hint,
        Action::ShowSolution | Action::ShowAnswer => Help::Solution,
        Action::Autoplay | Action::Last => Help::Elimination,
        Action::Game(GameAction::ChooseLevers | GameAction::ShowTable) => Help::Levers,
        Action::Table(TableAction::Clear(_)) => Help::Clearing,
        Action::Game(GameAction::Sweep) => Help::Sweep,
        Action::Game(GameAction::Lever) => Help::LoneLever,
        _ => return None,
    })
}

/// What the third star asks for until the player has won it in this genre, and then the same of the mark.
pub fn prospects(panel: &mut Panel, session: &Session) {
    let stakes = session.stakes();
    let prospect = match stakes.prospect() {
        Some(Prospect::Mastery) => format!("★★★: win unaided, {}.", stakes.demand(Stars::Mastered)),
        Some(Prospect::Flawless) => format!("{FLAWLESS}: win ★★★ with no undo."),
        None => return,
    };
    panel.optional().say(Tone::Faint, prospect);
}
