//! Which keys cost stars, and how the screen says so before they are pressed.

use crate::game::{FLAWLESS, Stars};
use crate::session::{Help, Session};
use crate::tui::action::{Action, GameAction, TableAction};
use crate::tui::keymap::{Binding, Keys};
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

/// Whether the footer is to mark the key of `action`. It has little room, so it leaves that to the panel if it can.
pub fn is_marked(action: Action, keys: &Keys, session: &Session) -> bool {
    costs_unasked(action, session) && !needs_list(keys, session)
}

/// Lists the costly keys, if the footer lacks some of them.
pub fn list_keys(panel: &mut Panel, keys: &Keys, session: &Session) {
    if !needs_list(keys, session) {
        return;
    }
    let mut costly: Vec<_> = actions(keys).filter(|&(action, _)| costs_unasked(action, session)).collect();
    costly.sort_by_key(|(action, _)| !matches!(action, Action::Game(GameAction::Hint) | Action::ShowSolution));
    let names: Vec<String> = costly.into_iter().map(|(_, binding)| format!("`{}`", binding.keys()[0].0)).collect();
    panel.fact(Tone::Faint, format!("Hints ({}) cost ★★", names.join(" ")));
}

fn needs_list(keys: &Keys, session: &Session) -> bool {
    let is_in_footer = |action| keys.main_bindings().any(|binding| binding.has(action));
    actions(keys).any(|(action, _)| !is_in_footer(action) && costs_unasked(action, session))
}

fn actions(keys: &Keys) -> impl Iterator<Item = (Action, &'static Binding)> {
    let live = keys.context.bindings().filter(|binding| keys.allows(binding));
    live.filter_map(|binding| Some((binding.action()?, binding)))
}

/// Whether `action` would cost stars with no question first.
fn costs_unasked(action: Action, session: &Session) -> bool {
    let help = match help_of(action) {
        // The exact answer would tell whether the cursor's egg needs a touch.
        Some(Help::LoneLever) => Help::Sweep,
        Some(help) => help,
        None => return false,
    };
    session.costs_stars(help) && session.warning(help).is_none()
}

/// What the third star asks for until the player has won it in this genre, and then the same of the mark.
pub fn prospects(panel: &mut Panel, session: &Session) {
    if session.scores_mistakes() && session.mistakes() > Some(0) {
        return;
    }
    // A lesson leads to par by itself, but a wrong decision may cost a star.
    if !session.has_stars_at_stake() || (session.is_lesson() && !session.scores_mistakes()) {
        return;
    }
    let genre = session.game().genre();
    let mut wins = session.wins().iter().filter(|win| win.genre == genre.name && !win.is_lesson);
    if !wins.clone().any(|win| win.stars == Stars::Mastered) {
        panel.optional().say(Tone::Faint, format!("★★★: win {}.", session.demand(Stars::Mastered)));
    } else if session.can_be_flawless() && !wins.any(|win| win.is_flawless) {
        panel.optional().say(Tone::Faint, format!("{FLAWLESS}: win ★★★ with no undo."));
    }
}
