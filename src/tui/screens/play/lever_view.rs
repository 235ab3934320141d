//! What the panel says of levers on the board.

use crate::game::{LeverMove, Move, Par};
use crate::genre::{Aid, Words};
use crate::levers::Role;
use crate::puzzle::Cell;
use crate::puzzle::text::counted;
use crate::session::Session;
use crate::tui::scene::Scene;
use crate::tui::widgets::{Panel, Tone};

/// The program offers to choose the rest once the player has made so many levers.
const BY_HAND: usize = 3;
/// So many of the latest followers are named with the cells that they keep.
const LINKS_TOLD: usize = 2;

/// Whether the board shows what each undecided button would gain.
pub fn shows_gains(session: &Session) -> bool {
    let position = session.game().position();
    !position.is_over() && (position.has_levers() || session.is_tangled()) && session.highest_count() == 0
}

/// Like `Levers: 3 (par 15)  Undecided: 80`.
pub fn count(panel: &mut Panel, session: &Session) {
    let game = session.game();
    let position = game.position();
    if !position.has_levers() {
        return;
    }
    let par = session.lever_par().map(|par| format!(" (par {par})")).unwrap_or_default();
    panel.fact(Tone::Strong, format!("Levers: {}{par}", position.levers().count()));
    panel.fact(Tone::Strong, format!("Undecided: {}", position.standing(game.puzzle()).undecided().count()));
}

/// Whether the board calls for levers, and has none yet.
pub fn invites(session: &Session) -> bool {
    let game = session.game();
    let has_chased = game.turns().last().is_some_and(|turn| turn.own.is_none()) && session.offered_levers().is_some();
    let has_met = session.origin().stage().is_none_or(|stage| stage.has_met(Aid::Levers));
    game.genre().has(Aid::Levers) && has_met && !game.position().has_levers() && (session.is_tangled() || has_chased)
}

pub fn invite(panel: &mut Panel, session: &Session) {
    let Words { cell, wrong, .. } = words(session);
    if !session.is_tangled() {
        let offer =
            format!("The chase leaves {cell}s {wrong}. B makes levers of the top row, to note what each does to them.");
        panel.lead().say(Tone::Plain, offer);
        return;
    }
    panel
        .lead()
        .say(Tone::Plain, format!("They are too tangled to guess, so put decisions off: b makes an {cell} a lever."));
    panel.optional_lead().say(
        Tone::Faint,
        format!("+2 on an {cell}: as a lever, it leaves two others no choice. Tab goes to the best."),
    );
}

/// Beside the solver's proof that there is no solution.
pub fn invite_proof(panel: &mut Panel, session: &Session) {
    if matches!(session.advisor().par(), Par::Unsolvable(_)) && session.game().genre().has(Aid::Levers) {
        panel.optional_lead().say(Tone::Faint, "To prove it yourself, make levers with b.");
    }
}

/// What to do next, what the last lever brought, and what the cursor is on.
pub fn describe(panel: &mut Panel, scene: &Scene<'_>, session: &Session) {
    let game = session.game();
    let position = game.position();
    let Words { cell, right, .. } = words(session);
    if position.standing(game.puzzle()).is_collapsed() {
        let leftovers = counted(position.table(game.puzzle()).columns.len(), &format!("ringed {cell}"));
        panel.lead().say(Tone::Good, "The board has collapsed!");
        panel.say(Tone::Plain, format!("Followers keep all but {leftovers} {right}."));
        panel.say(Tone::Advice, "v opens their table.");
    } else {
        panel.lead().say(Tone::Advice, "Make levers until nothing is undecided.");
        describe_followers(panel, scene, session);
    }
    describe_cursor(panel.optional_lead(), scene, session);
}

/// How many have just followed, and what some of them keep: those that the cascade has got to, or else the first.
fn describe_followers(panel: &mut Panel, scene: &Scene<'_>, session: &Session) {
    let layout = scene.puzzle.layout();
    let right = words(session).right;
    let link = |step: &Move| match *step {
        Move::Lever(LeverMove::Follow(button, keeps)) => Some([button.cell(), keeps]),
        _ => None,
    };
    let swept = session.game().turns().last().map_or(&[][..], |turn| &turn.swept);
    let links: Vec<[Cell; 2]> = swept.iter().filter_map(link).collect();
    if links.is_empty() {
        return;
    }
    let told = if scene.animation.is_some() && !scene.links().is_empty() { scene.links() } else { &links };
    let ending = if links.len() > told.len().min(LINKS_TOLD) { ", such as:" } else { ":" };
    panel.optional_lead().say(Tone::Strong, format!("{} followed{ending}", links.len()));
    for &[follower, keeps] in told.iter().take(LINKS_TOLD) {
        let kept = if keeps == follower { "itself".into() } else { layout.name(keeps) };
        panel.say(Tone::Plain, format!("{} keeps {kept} {right}", layout.name(follower)));
    }
}

fn describe_cursor(panel: &mut Panel, scene: &Scene<'_>, session: &Session) {
    let position = session.game().position();
    let button = session.cursor();
    let layout = scene.puzzle.layout();
    let name = layout.name(button);
    let Words { cell, wrong, .. } = words(session);
    let text = match position.levers().role(button) {
        Some(Role::Lever(row)) => {
            let answering = position.levers().ripple(scene.puzzle.wiring(), vec![button]).waves.concat().len() - 1;
            format!(
                "Lever {row}. Space pulls it: {} will answer, and only the highlight changes.",
                counted(answering, "follower")
            )
        }
        Some(Role::Follower(keeps)) if keeps == button.cell() => {
            format!("{name} follows. No other {cell} was left to flip it, so it is touched whenever it turns {wrong}.")
        }
        Some(Role::Follower(keeps)) => {
            let kept = layout.name(keeps);
            format!(
                "{name} follows. It was the last that could flip {kept}, so it is touched whenever {kept} turns {wrong}."
            )
        }
        None if position.decided().contains(button) => format!("{name} is decided. b would make it a lever after all."),
        None => format!("b makes {name} a lever: {} would follow.", counted(session.gains().of(button), cell)),
    };
    panel.say(Tone::Plain, text);
}

/// What the signs mean, and the offer to choose the rest.
pub fn describe_signs(panel: &mut Panel, scene: &Scene<'_>, session: &Session) {
    let game = session.game();
    if game.position().standing(game.puzzle()).is_collapsed() {
        return;
    }
    if !scene.leftovers().is_empty() {
        panel.optional().say(Tone::Faint, "Ringed: left over, with no follower to keep it.");
    }
    if session.offered_levers().is_some() {
        panel.optional().say(Tone::Faint, "B makes levers of the whole top row.");
    } else if game.position().levers().count() >= BY_HAND {
        panel.optional().say(Tone::Faint, "As a hint, B chooses the rest.");
    }
}

fn words(session: &Session) -> Words {
    session.game().genre().words_for(session.game().puzzle())
}
