//! What the panel says of levers on the board.

use crate::game::{LeverMove, Move, Par};
use crate::genre::{Aid, Words};
use crate::levers::{Cascade, Role};
use crate::puzzle::text::counted;
use crate::puzzle::{ButtonSet, Cell};
use crate::session::Session;
use crate::tui::scene::Scene;
use crate::tui::widgets::{Panel, Tone};

/// The program offers to choose the rest once the player has made so many levers.
const BY_HAND: usize = 3;

/// Whether the board shows what each undecided button would gain.
pub fn shows_gains(session: &Session) -> bool {
    let position = session.game().position();
    session.has(Aid::Levers)
        && !position.is_over()
        && (position.has_levers() || session.is_tangled())
        && session.highest_count() == 0
}

/// Like `Levers: 3 (par 15)  Undecided: 80`.
pub fn count(panel: &mut Panel, session: &Session) {
    let game = session.game();
    let position = game.position();
    if !position.has_levers() {
        return;
    }
    let par = session.lever_par().filter(|&par| par > 0).map(|par| format!(" (par {par})")).unwrap_or_default();
    panel.fact(Tone::Strong, format!("Levers: {}{par}", position.levers().count()));
    panel.fact(Tone::Strong, format!("Undecided: {}", game.standing().undecided().count()));
}

/// Whether the board is Lights Out, with its top row on offer as the first levers.
pub fn offers_top_row(session: &Session) -> bool {
    let game = session.game();
    session.has(Aid::Table) && !game.position().has_levers() && session.offered_levers().is_some()
}

/// Puts levers forward, on a board that calls for them and has none yet.
pub fn invite(panel: &mut Panel, session: &Session) {
    let Words { cell, wrong, .. } = words(session);
    if session.is_tangled() && session.has(Aid::Levers) {
        let offer = format!(
            "Which {cell}s need a touch? Put some choices off: `b` makes an {cell} a lever, to be decided later."
        );
        panel.lead().say(Tone::Plain, offer);
        panel.optional_lead().say(Tone::Faint, format!("+2: with a lever there, two more {cell}s decide themselves."));
    } else if offers_top_row(session) {
        let offer = "`v` makes levers of the top row, and tables what each does.";
        let has_chased = session.game().turns().last().is_some_and(|turn| turn.own.is_none());
        match has_chased {
            true => panel.lead().say(Tone::Plain, format!("The chase leaves {cell}s {wrong}. {offer}")),
            false => panel.optional().say(Tone::Faint, offer),
        };
    }
}

/// Beside the solver's proof that there is no solution.
pub fn invite_proof(panel: &mut Panel, session: &Session) {
    if matches!(session.advisor().par(), Par::Unsolvable(_)) && session.game().genre().has(Aid::Levers) {
        panel.optional_lead().say(Tone::Faint, "To prove it yourself, make levers with `b`.");
    }
}

/// What to do next, and what the lever under the cursor has just brought, or else what the cursor is on.
pub fn describe(panel: &mut Panel, scene: &Scene<'_>, session: &Session) {
    let game = session.game();
    let Words { cell, right, .. } = words(session);
    let Cascaded { links, forced } = Cascaded::at_cursor(session);
    if game.standing().is_collapsed() {
        let leftovers = counted(session.table().columns.len(), &format!("ringed {cell}"));
        panel.lead().say(Tone::Good, "The board has collapsed!");
        panel.say(Tone::Plain, format!("Followers keep all but {leftovers} {right}. Only levers can change those."));
        panel.say(Tone::Advice, "`v` opens their table.");
    } else {
        panel.lead().say(Tone::Advice, format!("Make levers until no {cell} is undecided."));
    }
    match links.iter().find(|[follower, keeps]| follower != keeps).or(links.first()) {
        Some(first) => {
            // While the cascade runs, the words keep up with it.
            let running = scene.animation.and(scene.links().first());
            let others = if forced > 0 { format!(", and {forced} had no choice anyway") } else { String::new() };
            panel.optional_lead().say(Tone::Strong, format!("{} followed{others}.", links.len()));
            panel.say(Tone::Plain, why_it_follows(*running.unwrap_or(first), session));
        }
        None => _ = panel.optional_lead().say(Tone::Plain, about_cursor(session)),
    }
}

/// What came of making a lever.
#[derive(Default)]
struct Cascaded {
    /// The followers that it gained, each with the cell that it keeps.
    links: Vec<[Cell; 2]>,
    /// How many more were forced before there was any lever.
    forced: usize,
}

impl Cascaded {
    /// It is nothing unless the cursor is on a lever that has just been made.
    fn at_cursor(session: &Session) -> Self {
        let game = session.game();
        let made_here = Some(LeverMove::PutOff(session.cursor()).into());
        let Some(turn) = game.turns().last().filter(|turn| turn.own == made_here) else { return Self::default() };
        let mut forced = ButtonSet::empty(game.puzzle().wiring().button_count());
        if game.position().levers().count() == 1 {
            let followers = Cascade::new(game.puzzle(), &game.standing().fixed()).run().concat();
            followers.iter().for_each(|follower| forced.insert(follower.button));
        }
        let mut cascaded = Self::default();
        for step in &turn.swept {
            match *step {
                Move::Lever(LeverMove::Follow(button, _)) if forced.contains(button) => cascaded.forced += 1,
                Move::Lever(LeverMove::Follow(button, keeps)) => cascaded.links.push([button.cell(), keeps]),
                _ => {}
            }
        }
        cascaded
    }
}

fn why_it_follows([follower, keeps]: [Cell; 2], session: &Session) -> String {
    let layout = session.game().puzzle().layout();
    let wrong = words(session).wrong;
    let (name, kept) = (layout.name(follower), layout.name(keeps));
    match follower == keeps {
        true => format!("Only {name} was left to flip itself, so it is touched whenever it is {wrong}."),
        false => format!("Only {name} was left to flip {kept}, so it is touched whenever {kept} is {wrong}."),
    }
}

fn about_cursor(session: &Session) -> String {
    let game = session.game();
    let levers = game.position().levers();
    let button = session.cursor();
    let name = game.puzzle().layout().name(button);
    let cell = words(session).cell;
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
    if game.standing().is_collapsed() {
        return;
    }
    let right = words(session).right;
    panel.optional().say(Tone::Faint, "Dot: a follower").say(Tone::Faint, format!("Dim: kept {right} for good"));
    if !scene.leftovers().is_empty() {
        panel.say(Tone::Faint, "Ring: only levers fix it");
    }
    if session.lever_par().is_some_and(|par| game.position().levers().count() >= par) {
        panel.optional().say(Tone::Faint, "Levers past their par cost no stars.");
    }
    if session.offered_levers().is_some() {
        panel.optional().say(Tone::Faint, "Shift-B makes levers of the whole top row.");
    } else if game.position().levers().count() >= BY_HAND {
        panel.optional().say(Tone::Faint, "Shift-B chooses the rest for you.");
    }
}

fn words(session: &Session) -> Words {
    session.game().genre().words_for(session.game().puzzle())
}
