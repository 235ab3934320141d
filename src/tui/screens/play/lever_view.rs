//! What the panel says of levers on the board.

use super::{LastKey, Play};
use crate::game::{LeverMove, Move, Par};
use crate::genre::{Aid, Words};
use crate::levers::{Follower, Role};
use crate::puzzle::Cell;
use crate::puzzle::text::counted;
use crate::session::Session;
use crate::store::Counts;
use crate::tui::scene::Scene;
use crate::tui::widgets::{Panel, Tone};

/// The program offers to choose the rest once the player has made so many levers.
const BY_HAND: usize = 3;

/// Whether the board shows what each undecided button would gain: once the player has made a lever, or looks for one.
pub fn shows_gains(play: &Play, session: &Session) -> bool {
    let position = session.game().position();
    let is_asked = position.has_levers() || play.last_key == LastKey::Jump || session.guide().is_lesson();
    calls_for_levers(session)
        && is_asked
        && !session.guide().finds_followers()
        && session.settings.counts == Counts::Useful
}

pub fn calls_for_levers(session: &Session) -> bool {
    let position = session.game().position();
    session.guide().has(Aid::Levers) && !position.is_over() && (position.has_levers() || session.current.is_tangled())
}

/// Like `Levers: 3  Undecided: 80`.
pub fn count(panel: &mut Panel, session: &Session) {
    let game = session.game();
    let position = game.position();
    if !position.has_levers() {
        return;
    }
    panel.fact(Tone::Strong, format!("Levers: {}", position.levers().count()));
    panel.fact(Tone::Strong, format!("Undecided: {}", game.lever_board().undecided().count()));
}

/// Whether the board is a game of Lights Out, with its top row on offer as the first levers.
pub fn offers_top_row(session: &Session) -> bool {
    let has_levers = session.game().position().has_levers();
    session.guide().has(Aid::Table)
        && !has_levers
        && !session.current.is_brought()
        && session.current.offered_levers().is_some()
}

/// Offers levers in one line, on a board that calls for them and has none yet.
pub fn invite(panel: &mut Panel, session: &Session) {
    let Words { cell, wrong, .. } = session.words();
    let has_chased = session.game().turns().last().is_some_and(|turn| turn.own.is_none());
    if calls_for_levers(session) {
        let has_learnt = session.guide().stage.is_some() || session.has_had_a_lesson();
        let offer = if has_learnt { "By hand: `b` makes a lever." } else { "Learn to do it by hand: `t`" };
        panel.optional().say(Tone::Faint, offer);
    } else if offers_top_row(session) && has_chased {
        let offer = "`v` makes levers of the top row, and tables what each does.";
        panel.lead().say(Tone::Plain, format!("The chase leaves {cell}s {wrong}. {offer}"));
    }
}

/// Beside the solver's proof that there is no solution.
pub fn invite_proof(panel: &mut Panel, session: &Session) {
    if matches!(session.advisor().par(), Par::Unsolvable(_))
        && session.guide().has(Aid::Levers)
        && !session.current.is_brought()
    {
        panel.optional_lead().say(Tone::Faint, "To prove it yourself, make levers with `b`.");
    }
}

/// What to do next, and what the lever under the cursor has just brought, or else what the cursor is on.
pub fn describe(panel: &mut Panel, scene: &Scene<'_>, session: &Session) {
    let game = session.game();
    let Words { cell, right, .. } = session.words();
    if game.lever_board().is_collapsed() {
        let leftovers = counted(session.game().table().columns.len(), &format!("ringed {cell}"));
        panel.lead().say(Tone::Advice, "`v` opens the table of your levers.");
        panel.say(Tone::Plain, format!("Followers keep all but {leftovers} {right}. Only levers can change those."));
    } else {
        panel.lead().say(Tone::Advice, format!("Make levers until no {cell} is undecided."));
    }
    let links = links_just_made(session);
    match links.iter().find(|[follower, keeps]| follower != keeps).or(links.first()) {
        Some(first) => {
            // While the cascade runs, the words keep up with it.
            let running = scene.animation.and(scene.links().first());
            panel.optional_lead().say(Tone::Strong, format!("That decided {}.", counted(links.len(), cell)));
            panel.say(Tone::Plain, why_it_follows(*running.unwrap_or(first), session));
        }
        None => _ = panel.optional_lead().say(Tone::Plain, about_cursor(session)),
    }
}

/// The followers of the lever under the cursor, each with the cell that it keeps, if that lever has just been made.
fn links_just_made(session: &Session) -> Vec<[Cell; 2]> {
    let made_here = Some(LeverMove::PutOff(session.cursor()).into());
    let Some(turn) = session.game().turns().last().filter(|turn| turn.own == made_here) else { return Vec::new() };
    let mut links = Vec::new();
    for &a_move in &turn.swept {
        if let Move::Lever(LeverMove::Follow(button, keeps)) = a_move {
            links.push([button.cell(), keeps]);
        }
    }
    links
}

/// How a button that has just begun to follow came to be touched, or not.
pub fn what_it_did(Follower { button, keeps }: Follower, session: &Session) -> String {
    let layout = session.game().puzzle().layout();
    let Words { wrong, right, .. } = session.words();
    let (name, kept) = (layout.name(button), layout.name(keeps));
    let rule = format!("{name} is now a follower (dot): it is touched whenever {kept} is {wrong}.");
    if session.game().position().is_pressed(button) {
        format!("{rule} {kept} was, so {name} has been touched.")
    } else {
        format!("{rule} {kept} is {right}, so it needs no touch yet.")
    }
}

fn why_it_follows([follower, keeps]: [Cell; 2], session: &Session) -> String {
    let layout = session.game().puzzle().layout();
    let wrong = session.words().wrong;
    let (name, kept) = (layout.name(follower), layout.name(keeps));
    if follower == keeps {
        format!("Only {name} was left to flip itself, so it is touched whenever it is {wrong}.")
    } else {
        format!("Only {name} was left to flip {kept}, so it is touched whenever {kept} is {wrong}.")
    }
}

fn about_cursor(session: &Session) -> String {
    let game = session.game();
    let levers = game.position().levers();
    let button = session.cursor();
    let name = game.puzzle().layout().name(button);
    let cell = session.words().cell;
    match levers.role(button) {
        Some(Role::Lever(row)) => {
            let answering = levers.ripple(game.puzzle().wiring(), vec![button]).waves.concat().len() - 1;
            format!(
                "Space pulls lever {row}. With {}, that flips just the highlighted {cell}s.",
                counted(answering, "follower")
            )
        }
        Some(Role::Follower(keeps)) => format!("{name} follows. {}", why_it_follows([button.cell(), keeps], session)),
        None if game.position().decided().contains(button) => {
            format!("{name} is decided. `b` would make it a lever after all.")
        }
        None => format!("`b` makes {name} a lever: {} would follow.", counted(session.gains().of(button), cell)),
    }
}

/// What the signs mean, and the offer to choose the rest.
pub fn describe_signs(panel: &mut Panel, scene: &Scene<'_>, session: &Session) {
    let game = session.game();
    if game.lever_board().is_collapsed() {
        return;
    }
    let right = session.words().right;
    if !session.guide().is_lesson() && session.current.offered_levers().is_some() {
        panel.optional().say(Tone::Faint, "Shift-B makes levers of the whole top row.");
    } else if !session.guide().is_lesson() && game.position().levers().count() >= BY_HAND {
        let cost = if session.stakes().has_stars() { ", and leaves you one star" } else { "" };
        panel.optional().say(Tone::Faint, format!("Shift-B chooses the rest{cost}."));
    }
    if scene.gains.is_some() && !scene.is_painted() {
        panel.optional().say(Tone::Faint, "+2: a lever there would decide two more.");
    }
    panel.optional().say(Tone::Faint, "Dot: a follower").say(Tone::Faint, format!("Dim: kept {right} for good"));
    if !scene.leftovers().is_empty() {
        panel.say(Tone::Faint, "Ring: only levers fix it");
    }
}
