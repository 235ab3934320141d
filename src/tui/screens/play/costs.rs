//! Which keys ask for help, and what the panel says of the stars that are at stake.

use crate::game::{FLAWLESS, Stars};
use crate::session::{Help, Session};
use crate::tui::action::{Action, GameAction, TableAction};
use crate::tui::widgets::{Panel, Tone};

/// The help that `action` asks for, if any.
pub fn help_of(action: Action) -> Option<Help> {
    Some(match action {
        Action::Game(GameAction::Hint) => Help::Hint,
        Action::ShowSolution | Action::ShowAnswer => Help::Solution,
        Action::Autoplay => Help::Elimination,
        Action::Last => Help::Finishing,
        Action::Game(GameAction::ChooseLevers | GameAction::ShowTable) => Help::Levers,
        Action::Table(TableAction::Clear(_)) => Help::Clearing,
        Action::Game(GameAction::Sweep) => Help::Sweep,
        Action::Game(GameAction::Lever) => Help::LoneLever,
        _ => return None,
    })
}

/// What the third star asks for until the player has won it in this genre, and then the same of the mark.
pub fn prospects(panel: &mut Panel, session: &Session) {
    // Stars mean nothing before the first win, and nobody wins a tangle without levers.
    let is_out_of_reach = session.is_tangled() && !session.game().position().has_levers();
    if session.wins().is_empty() || is_out_of_reach || !session.has_stars_at_stake() {
        return;
    }
    if session.game().effort.had_help() || (session.scores_mistakes() && session.mistakes() > Some(0)) {
        return;
    }
    // A lesson leads to par by itself, but a wrong decision may cost a star.
    if session.is_lesson() && !session.scores_mistakes() {
        return;
    }
    let genre = session.game().genre();
    let mut wins = session.wins().iter().filter(|win| win.genre == genre.name && !win.is_lesson);
    if !wins.clone().any(|win| win.stars == Stars::Mastered) {
        panel.optional().say(Tone::Faint, format!("★★★: win unaided, {}.", session.demand(Stars::Mastered)));
    } else if session.can_be_flawless() && !wins.any(|win| win.is_flawless) {
        panel.optional().say(Tone::Faint, format!("{FLAWLESS}: win ★★★ with no undo."));
    }
}
