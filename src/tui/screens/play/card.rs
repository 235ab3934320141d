//! The stars: how to earn them, what a win came to, and where it leads.

use crate::game::campaign::StageId;
use crate::game::{Par, Stars, Win, clock, daily};
use crate::generate::Recipe;
use crate::genre::{Aid, Mastery};
use crate::puzzle::Part;
use crate::puzzle::text::counted;
use crate::session::{Request, Session};
use crate::tui::screens::Next;
use crate::tui::screens::calendar::Calendar;
use crate::tui::screens::campaign::Campaign;
use crate::tui::widgets::{Panel, Tone};

/// Where Enter leads after a win.
enum Sequel {
    Stage(StageId),
    Campaign,
    Calendar,
    Sibling(Box<Request>),
    Harder(Recipe),
    Another,
}

fn sequel(session: &Session) -> Sequel {
    if let Some(stage) = session.origin().stage() {
        return stage.next().map_or(Sequel::Campaign, Sequel::Stage);
    }
    if session.origin().daily().is_some() {
        return Sequel::Calendar;
    }
    let sibling = session.sibling(1).map(|request| Sequel::Sibling(Box::new(request)));
    sibling.or(session.harder().map(Sequel::Harder)).unwrap_or(Sequel::Another)
}

pub fn go_on(session: &mut Session) -> Next {
    let request = match sequel(session) {
        Sequel::Campaign => return Next::open(Campaign::new(session)),
        Sequel::Calendar => return Next::open(Calendar::new(session)),
        Sequel::Stage(stage) => Request::Stage(stage),
        Sequel::Sibling(request) => *request,
        Sequel::Harder(recipe) => Request::Random(recipe, Part::Toggles),
        Sequel::Another => session.another(),
    };
    session.open(request);
    Next::Stay
}

/// What each star asks for.
fn demand(stars: Stars, session: &Session) -> &'static str {
    match (stars, session.game().genre().mastery) {
        (Stars::Solved, _) => "solve it",
        (Stars::Unaided, _) => "with no hint",
        (Stars::Mastered, Mastery::NoMistake) if has_mistakes_counted(session) => "with no mistake",
        (Stars::Mastered, Mastery::Par | Mastery::NoMistake) => "in par",
    }
}

/// Mistakes that were flagged still count after flagging is turned off.
fn has_mistakes_counted(session: &Session) -> bool {
    session.counts_mistakes() || session.win().is_some_and(|win| win.mistakes > 0)
}

/// What the stars ask for, until the player has won some.
pub fn prospects(panel: &mut Panel, session: &Session) {
    if session.wins().is_empty() && !session.game().effort.had_help() {
        panel.say(Tone::Faint, format!("For ★★★, win unaided and {}.", demand(Stars::Mastered, session)));
    }
}

pub fn card(panel: &mut Panel, session: &Session) {
    match session.win() {
        Some(win) => describe_win(panel, session, win),
        None => _ = panel.lead().say(Tone::Good, "Solved").say(Tone::Plain, "There is nothing to do here."),
    }
    let next = match sequel(session) {
        Sequel::Stage(_) => "the next stage",
        Sequel::Campaign => "that was the last stage! Back to the campaign",
        Sequel::Calendar => "the calendar",
        Sequel::Sibling(_) => "the next puzzle",
        Sequel::Harder(_) => "a harder one",
        Sequel::Another => "a new puzzle",
    };
    panel.group().say(Tone::Advice, format!("Enter: {next}"));
    if session.win().is_some_and(|win| win.stars < Stars::Mastered) {
        panel.say(Tone::Plain, "r: try again for ★★★");
    }
    if session.game().genre().has(Aid::OtherPart) && session.game().puzzle().has(Part::Counters) {
        panel.say(Tone::Plain, "Tab: its other part");
    }
    let today = daily::today();
    let shows_time = !session.settings().hide_time;
    match session.origin().daily().and_then(|date| daily::share_line(session.wins(), date, shows_time)) {
        Some(line) => _ = panel.optional().say(Tone::Good, line).say(Tone::Faint, "Printed when you quit."),
        None if session.origin().recipe().is_some() && daily::first_win(session.wins(), today).is_none() => {
            panel
                .optional()
                .say(Tone::Faint, "m: today's daily puzzle, and a campaign with knots, lights and machines.");
        }
        None => {}
    }
}

fn describe_win(panel: &mut Panel, session: &Session, win: &Win) {
    panel.lead().fact(Tone::Good, "Solved!").fact(Tone::Advice, Stars::row(Some(win.stars)));
    let moves = session.game().position().moves();
    panel.say(Tone::Strong, format!("{}{}", counted(moves, "move"), against_par(session, moves)));
    let help = match (win.hints, win.saw_solution) {
        (0, false) if win.stars == Stars::Solved => "The sweep did it all".into(),
        (0, false) if session.origin().stage().is_some_and(|id| id.stage().is_guided) => "A guided lesson".into(),
        (0, false) => "No hints or solution used".into(),
        (0, true) => "The solution was used".into(),
        (hints, false) => format!("{} used", counted(hints, "hint")),
        (hints, true) => format!("{} and the solution used", counted(hints, "hint")),
    };
    panel.say(Tone::Plain, help);
    match (session.game().genre().mastery, win.mistakes) {
        _ if win.saw_solution || !has_mistakes_counted(session) => {}
        (Mastery::NoMistake, mistakes) => _ = panel.say(Tone::Plain, counted(mistakes, "mistake")),
        (Mastery::Par, 0) if win.stars > Stars::Solved => _ = panel.say(Tone::Good, "Not one miss!"),
        (Mastery::Par, _) => {}
    }
    if !session.settings().hide_time {
        panel.fact(Tone::Plain, format!("Time: {}", clock(win.time)));
        if is_record(session.wins(), win) {
            panel.fact(Tone::Good, "Your best!");
        }
    }
    if let Some(next) = Stars::ALL.into_iter().find(|&stars| stars > win.stars) {
        panel.say(Tone::Faint, format!("For {}, win {}.", "★".repeat(next as usize), demand(next, session)));
    }
    let best = session.progress().get(win.game).and_then(|record| record.fewest_moves);
    if let Some(best) = best.filter(|&best| best != moves || win.stars == Stars::Solved) {
        panel.say(Tone::Faint, format!("Personal best: {best}"));
    }
}

fn against_par(session: &Session, moves: u64) -> String {
    let Par::Known(best) = session.advisor().par() else { return String::new() };
    let par = best.presses.total();
    let name = if best.is_proven() { "par" } else { "the best known" };
    match moves.checked_sub(par) {
        Some(0) => format!(": exactly {name}"),
        Some(over) => format!(": {over} over {name} of {par}"),
        None => format!(": better than {name} of {par}"),
    }
}

/// Whether `win` is faster than every earlier one of its genre and level, of which there is at least one.
fn is_record(wins: &[Win], win: &Win) -> bool {
    let timed = Win::timed(wins).filter(|other| other.genre == win.genre && other.level == win.level);
    let (own, rivals): (Vec<&Win>, Vec<&Win>) = timed.partition(|other| other.key == win.key);
    !own.is_empty() && !rivals.is_empty() && rivals.iter().all(|rival| win.time < rival.time)
}
