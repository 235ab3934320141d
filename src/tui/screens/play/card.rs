//! The card that says what a win came to.

use super::onward;
use crate::game::{Assistance, Stars, Win, clock, daily};
use crate::genre::Aid;
use crate::puzzle::Part;
use crate::puzzle::text::counted;
use crate::reason::Refutation;
use crate::session::Session;
use crate::solver::Proof;
use crate::tui::animation::Animation;
use crate::tui::parts::status;
use crate::tui::scene::{Decisions, Scene};
use crate::tui::widgets::{Panel, Tone};

pub fn card(panel: &mut Panel, scene: &mut Scene<'_>, session: &Session) {
    match (session.win(), session.game().position().proof()) {
        (Some(win), Some(witness)) => {
            panel.lead().fact(Tone::Good, "Proven impossible!");
            if !session.current.is_brought() {
                panel.fact(Tone::Advice, win.marks());
            }
            scene.decisions = Decisions::Hidden;
            status::refutation(
                panel.lead(),
                scene,
                Refutation::of(scene.puzzle, &Proof::Parity(witness.clone()), session.shades()),
            );
        }
        (Some(_), None) if session.current.is_brought() => {
            panel.lead().say(Tone::Good, "Solved!").say(Tone::Strong, session.moves_against_par());
            panel.lead().say(Tone::Advice, "`s` shows the answer, and `c` there copies it.");
        }
        (Some(win), None) => describe_win(panel, session, win),
        (None, _) => _ = panel.lead().say(Tone::Good, "Solved").say(Tone::Plain, "There is nothing to do here."),
    }
    let is_replaying = scene.animation.is_some_and(Animation::is_behind) && !session.guide().finds_followers();
    if session.game().position().has_levers() && is_replaying {
        panel.optional_lead().say(Tone::Touch, "Replaying your touches on the board as it began…");
    }
    if scene.picture().is_some() {
        panel.optional_lead().say(Tone::Faint, "Dyed, for your gallery.");
    }
    let result = session.origin().daily().and_then(|date| session.share_line(date));
    if result.is_some() {
        panel.lead().say(Tone::Good, format!("Streak: {}", counted(session.streak().current, "day")));
    }
    onward::describe(panel, session);
    if !session.current.is_brought() && session.win().is_some_and(|win| win.stars < Stars::Mastered) {
        panel.say(Tone::Plain, "`r`: try again for ★★★");
    }
    if has_other_solutions(session) {
        panel.say(Tone::Plain, "`v`: its other solutions");
    }
    if session.game().genre().has(Aid::OtherPart) && session.game().puzzle().has(Part::Counters) {
        panel.say(Tone::Plain, "Tab: its other part");
    }
    if result.is_some() {
        panel.say(Tone::Plain, "`c`: copy your result");
    } else if !session.guide().is_lesson() && !session.current.is_brought() {
        panel.say(Tone::Plain, "`c`: share this puzzle");
    }
    let today = session.today();
    match result {
        Some(line) => _ = panel.optional().say(Tone::Faint, line),
        None if session.origin().recipe().is_some() && daily::first_win(&session.records.wins, today).is_none() => {
            panel.optional().say(Tone::Faint, "`m`: the journey, today's puzzle and the hundred eggs.");
        }
        None => {}
    }
}

fn describe_win(panel: &mut Panel, session: &Session, win: &Win) {
    panel.lead().fact(Tone::Good, "Solved!").fact(Tone::Advice, win.marks());
    if win.is_flawless {
        panel.fact(Tone::Good, "Flawless");
    } else if win.is_personal_best(&session.records.wins) && !win.is_lesson {
        panel.fact(Tone::Good, "Your best!");
    }
    let moves = session.game().position().moves();
    panel.say(Tone::Strong, session.moves_against_par());
    let help = match Assistance::of(session.game()) {
        None if win.nudges > 0 => "A hint showed where to look".into(),
        None => "No hints or solution used".into(),
        Some(Assistance::Sweep) => "The sweep did it all".into(),
        Some(Assistance::Hints(hints)) => format!("{} used", counted(hints, "hint")),
        Some(Assistance::Solution { hints: 0 }) => "The solution was used".into(),
        Some(Assistance::Solution { hints }) => format!("{} and the solution used", counted(hints, "hint")),
    };
    panel.say(Tone::Plain, help);
    let was_faultless = session.signs().counts_mistakes() && win.mistakes == 0 && win.stars > Stars::Solved;
    if win.is_flawless {
        panel.say(Tone::Plain, "First try, nothing undone");
    }
    if session.stakes().scores_mistakes() && !win.saw_solution {
        panel.say(Tone::Plain, counted(win.mistakes, "mistake"));
    } else if was_faultless && !win.is_flawless && !win.is_lesson && !session.game().position().has_levers() {
        panel.say(Tone::Good, "Not one miss!");
    }
    if !session.settings.hide_time {
        panel.fact(Tone::Plain, format!("Time: {}", clock(win.time)));
        // Only generated puzzles of one level are enough alike to race.
        if let Some(recipe) = session.origin().recipe()
            && win.is_fastest(&session.records.wins)
        {
            panel.fact(Tone::Good, format!("A record for {} {}", recipe.level, win.genre.genre().name));
        }
    }
    if let Some(next) = Stars::ALL.into_iter().find(|&stars| stars > win.stars) {
        panel.say(Tone::Faint, format!("For {}, win {}.", "★".repeat(next as usize), session.stakes().demand(next)));
    }
    let best = session.records.progress.get(win.game).and_then(|record| record.fewest_moves);
    if let Some(best) = best.filter(|&best| best != moves || win.stars == Stars::Solved) {
        panel.say(Tone::Faint, format!("Personal best: {best}"));
    }
}

/// Whether the table leads to any.
fn has_other_solutions(session: &Session) -> bool {
    let game = session.game();
    let is_collapsed = game.lever_board().is_collapsed();
    is_collapsed && game.position().is_solved() && session.advisor().only_solution().is_none()
}
