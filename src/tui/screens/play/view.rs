//! How the game looks: the highlights and the panel.

use ratatui::layout::Rect;

use super::{LastKey, Lens, Play, Prompt, card, costs, hint_view, lesson_view, lever_view, table};
use crate::game::Comparison;
use crate::game::{Origin, clock};
use crate::genre::Aid;
use crate::puzzle::Cell;
use crate::puzzle::text::counted;
use crate::reason::Figure;
use crate::session::{GivenHint, Session};
use crate::tui::Theme;
use crate::tui::canvas::Canvas;
use crate::tui::key::TAB;
use crate::tui::parts::status;
use crate::tui::scene::{Highlight, Prize, Scene};
use crate::tui::screen::Screen;
use crate::tui::widgets::{self, Panel, Tone, chrome};

/// A countdown of more touches than this is a number, not a row of dots.
const MOST_DOTS: u64 = 13;

pub fn title(session: &Session) -> String {
    let game = session.game();
    let count = session.shelf.collection.puzzles().len();
    // Only machines from a file can be those of Advent of Code, whose two parts have numbers.
    let is_day_10 = game.genre().has(Aid::OtherPart) && matches!(session.origin(), Origin::File { .. });
    let label = match session.origin().level() {
        // A seed is nothing that a newcomer needs.
        Some(level) if session.is_welcome() => format!("{level} {}", game.genre().describe(game.puzzle())),
        _ => session.origin().label(),
    };
    let mut pieces = Vec::new();
    pieces.extend(game.puzzle().title().map(String::from));
    pieces.push(label);
    if let Some(place) = session.shelf.place() {
        pieces.push(format!("Puzzle {}/{count}", place + 1));
    }
    if is_day_10 {
        pieces.push(format!("part {}", game.part().number()));
    }
    pieces.join(" │ ")
}

pub fn draw(play: &Play, session: &Session, canvas: &mut Canvas<'_>, area: Rect) {
    if play.shows_table() {
        table::view::draw(play, session, canvas, area);
    } else {
        draw_board(play, session, canvas, area);
    }
    match &play.prompt {
        Some(Prompt::GoTo(name)) => name.draw(canvas, area, "Go to:"),
        Some(Prompt::Cost { warning, .. }) => chrome::question(canvas, area, &format!("{warning} Go on? `y` or `n`")),
        None => {}
    }
}

fn draw_board(play: &Play, session: &Session, canvas: &mut Canvas<'_>, area: Rect) {
    let game = session.game();
    let position = game.position();
    let mut scene = Scene::new(game.puzzle(), position, session.cursor());
    scene.animate(play.animation.as_ref());
    scene.highest_count = if scene.position.is_solved() { 0 } else { session.signs().highest_count() };
    scene.shows_ties = session.guide().has(Aid::Ties);
    // Gains are for the position that a cascade ends in.
    if lever_view::shows_gains(play, session)
        && scene.position.levers().followers().len() == position.levers().followers().len()
    {
        scene.gains = Some(session.gains());
    }

    let mut panel = Panel::default();
    if play.is_sweeping_to_win(session) {
        panel.lead().say(Tone::Advice, "All the rest is forced…");
    } else if play.shows_card(session) {
        if session.win().is_some() && position.is_solved() {
            let picture = session.guide().stage.and_then(|stage| stage.picture.as_ref());
            scene.prize = Some(picture.map_or(Prize::Chicks, Prize::Picture));
        }
        card::card(&mut panel, &mut scene, session);
        lever_view::count(panel.foot(), session);
        // A picture may be dyed red, which a count of no red eggs would seem to deny.
        if scene.picture().is_none() {
            status::unmet(&mut panel, &scene, position);
        }
        status::moves(&mut panel, position, session.advisor());
    } else {
        describe_play(play, session, &mut scene, &mut panel, canvas.theme);
    }
    widgets::playfield(canvas, area, &scene, panel);
}

/// The panel leads with a hint, a clue being weighed or some trouble, and with the aim if there is none of those.
fn describe_play(play: &Play, session: &Session, scene: &mut Scene<'_>, panel: &mut Panel, theme: &Theme) {
    let position = session.game().position();
    let shown = session.hint();
    let is_hinted = shown.is_some();
    if !is_hinted && session.signs().flagged().is_empty() {
        lesson_view::describe(session, &play.pins, scene, panel);
    }
    describe_cursor(play, session, shown.as_ref(), scene, panel);
    if session.coach.is_finding_hint() || session.coach.is_choosing_levers {
        panel.lead().say(Tone::Faint, "Thinking…");
    } else if let Some(shown) = shown {
        hint_view::describe(shown, session, scene, panel);
    } else if session.guide().slip().is_none() {
        describe_trouble(session, scene, panel);
    }
    // With levers, and in a lesson, the player is looking for a proof of their own.
    if !position.has_levers() && !session.guide().is_lesson() {
        status::proof(panel, scene, session.advisor(), session.shades());
        lever_view::invite_proof(panel, session);
    }
    let is_quiet = !panel.has_lead();
    if position.is_solved() {
        panel.lead().say(Tone::Good, "Solved");
    } else if is_quiet && position.has_levers() {
        lever_view::describe(panel, scene, session);
    } else if is_quiet {
        panel.optional_lead().say(Tone::Advice, session.aim());
    }
    let has_place_for_tip = !is_hinted && !session.guide().is_lesson() && (is_quiet || session.guide().stage.is_some());
    if let Some(tip) = session.tip()
        && has_place_for_tip
        && !position.has_levers()
    {
        panel.optional().say(Tone::Plain, &tip);
        if session.guide().stage.is_some() {
            lesson_view::gloss(panel, &tip, session);
        }
    }

    status::goal(panel.group(), scene, theme);
    describe_budget(session, panel.group());
    lever_view::count(panel.group(), session);
    status::score(panel, scene, position, session.advisor());
    describe_record(session, panel);
    status::legend(panel.optional(), scene, theme);
    if position.has_levers() {
        return lever_view::describe_signs(panel, scene, session);
    }
    if let Some(credit) = session.guide().stage.and_then(|stage| stage.credit.as_ref()) {
        panel.optional().quote(Tone::Faint, credit);
    }
    if is_quiet && !position.is_solved() {
        lever_view::invite(panel, session);
    }
    if session.records.wins.is_empty() && session.origin().recipe().is_some() && scene.genre.is_hunt() && is_quiet {
        panel.optional().say(Tone::Touch, "New here? Press `t` for the first lesson.");
    }
    if is_quiet {
        describe_signs(session, scene, panel.optional());
    }
    if is_quiet || session.guide().is_lesson() {
        costs::prospects(panel, session);
    }
}

/// The touches that par still allows in a hunt.
fn describe_budget(session: &Session, panel: &mut Panel) {
    let game = session.game();
    if !game.genre().has(Aid::Countdown) || game.position().is_solved() || session.guide().slip().is_some() {
        return;
    }
    let Some(par) = session.advisor().fewest() else { return };
    let moves = game.position().moves();
    match par.checked_sub(moves) {
        Some(0) => _ = panel.say(Tone::Bad, "No touches left in par. `u` undoes for free."),
        Some(left) => {
            panel.fact(Tone::Strong, format!("{} left", counted(left, "touch")));
            if par <= MOST_DOTS {
                panel.say(Tone::Touch, "●".repeat(left as usize) + &"○".repeat(moves as usize));
            }
        }
        None => _ = panel.say(Tone::Bad, format!("Past par by {}. `u` undoes for free; `r` restarts.", moves - par)),
    }
}

/// The mistakes, the time, and what the last sweep did.
fn describe_record(session: &Session, panel: &mut Panel) {
    let game = session.game();
    if let Some(mistakes) = session.signs().mistakes() {
        panel.fact(if mistakes == 0 { Tone::Faint } else { Tone::Bad }, format!("Mistakes: {mistakes}"));
    }
    if session.signs().shows_time() && !game.is_untouched() {
        panel.fact(Tone::Faint, format!("Time: {}", clock(game.effort.time)));
    }
    if let Some(swept @ 1..) = game.turns().last().map(|turn| turn.swept.len())
        && !game.position().has_levers()
    {
        panel.say(Tone::Plain, format!("Swept up {}.", counted(swept, "forced move")));
    }
}

/// What the numbers and ties on the board mean, until the player has won a game that has them.
fn describe_signs(session: &Session, scene: &Scene<'_>, panel: &mut Panel) {
    if scene.highest_count == 0 || (session.has_won_this_genre() && session.origin().stage().is_none()) {
        return;
    }
    if scene.highest_count > 1 || session.game().has_forced_move() {
        panel.say(Tone::Faint, "A number: how many undecided eggs flip that one, itself included.");
    }
    if scene.wants_wires() && scene.shows_ties {
        panel.say(Tone::Faint, "= decide these two alike").say(Tone::Faint, "≠ touch just one of them");
    }
}

fn describe_cursor(
    play: &Play,
    session: &Session,
    shown: Option<&GivenHint<'_>>,
    scene: &mut Scene<'_>,
    panel: &mut Panel,
) {
    let cursor = scene.focus;
    let layout = scene.puzzle.layout();
    let wiring = scene.puzzle.wiring();
    if wiring.button_count() == 0 {
        panel.foot().say(Tone::Plain, "There is no button to press.");
        return;
    }
    scene.highlight_buttons(Highlight::Cursor, [cursor]);
    let noun = if layout.is_machine() {
        " (button)"
    } else if scene.puzzle.is_stone(cursor.cell()) {
        " (stone)"
    } else {
        ""
    };
    panel.foot().say(Tone::Plain, format!("Cursor: {}{noun}", layout.name(cursor)));
    if let LastKey::Digits(count) = play.last_key {
        panel.say(Tone::Advice, format!("Repeat: {count}"));
    }

    if let Some(shown) = shown {
        // The hint itself lists what its move toggles.
        if shown.is_last && shown.hint.button == cursor {
            scene.show_reach(shown.hint.pressed(scene.puzzle));
        } else {
            scene.show_reach(cursor);
            status::reach(panel, scene, cursor);
        }
        if shown.is_being_checked && cursor != shown.hint.button {
            describe_overlap(&shown.stage.figure.ringed, scene, panel);
        }
    } else if play.lens == Lens::Sources && !scene.genre.widget.is_board() {
        let lit = wiring.buttons_of(play.light).to_vec();
        let label = format!("The {} {} is driven by:", scene.genre.words.cell, layout.name(play.light));
        panel.list(Tone::Plain, &label, lit.iter().map(|&button| layout.name(button)));
        scene.show_cell_cursor(play.light);
        scene.show_reason(&Figure { ringed: vec![play.light], lit, ..Figure::default() }, None);
    } else if play.lens == Lens::Sources || !play.pins.is_empty() {
        describe_sources(play, session, scene, panel);
    } else if scene.puzzle.is_stone(cursor.cell()) {
        status::reach(panel, scene, cursor);
        scene.show_flippers(cursor.cell());
    } else {
        status::reach(panel, scene, cursor);
        scene.show_reach(cursor);
    }
}

/// How many cells of a large clue the cursor's button flips, which is how a player checks it.
fn describe_overlap(ringed: &[Cell], scene: &Scene<'_>, panel: &mut Panel) {
    if ringed.len() < 2 || !scene.position.is_binary() || !scene.genre.has(Aid::Pins) {
        return;
    }
    let flipped = ringed.iter().filter(|&&cell| scene.puzzle.wiring().links(scene.focus, cell)).count();
    let parity = if flipped % 2 == 0 { "even" } else { "odd" };
    panel.say(Tone::Plain, format!("Flips {flipped} ringed: {parity}"));
}

/// Of the undecided buttons that flip the pinned cells and the cursor's: those that cancel, and those that are left.
fn describe_sources(play: &Play, session: &Session, scene: &mut Scene<'_>, panel: &mut Panel) {
    let pins = &play.pins;
    let Scene { puzzle, position, genre, .. } = *scene;
    let layout = puzzle.layout();
    let Comparison { cells, left_over: odd, cancelled: struck } = pins.compare(puzzle, position, scene.focus.cell());
    let names = odd.iter().map(|button| layout.name(button));
    if pins.is_empty() {
        // In a hunt the flippers are weighed against the reds around them, so those must not fade.
        if genre.is_hunt() {
            scene.highlight_buttons(Highlight::Lit, odd.iter());
        } else {
            scene.show_reason(&Figure { lit: odd.iter().collect(), ..Figure::default() }, None);
        }
        panel.list(Tone::Plain, "Flipped by:", names);
        return;
    }
    let figure = Figure { ringed: cells.clone(), struck, lit: odd.iter().collect(), ..Figure::default() };
    scene.show_reason(&figure, None);
    let wrong = session.words().wrong;
    let count = cells.iter().filter(|&&cell| position.unmet().contains(cell)).count();
    panel.lead().say(Tone::Advice, format!("Comparing {}: {count} {wrong}", layout.names(cells.iter().copied())));
    panel.list(Tone::Plain, if cells.len() == 1 { "Flipped by:" } else { "Left over:" }, names);
    let button = genre.words.button;
    let rule = match (odd.count(), cells.len()) {
        (1, 2) => format!(
            "Only that {button} flips one without the other. Touch it if the two differ; leave it if they match."
        ),
        (1, _) => format!("Only that {button} is left. Touch it if the ringed {wrong} count is odd; leave it if even."),
        (_, 1) => format!("Move to another. Any {button} that flips both cancels. Esc unpins."),
        _ => format!("With just one {button} left, it would be forced. Esc unpins."),
    };
    panel.say(Tone::Plain, rule);
    let has_tab = play.keys(session).action(TAB).is_some();
    if has_tab && odd.count() == 1 && !odd.contains(scene.focus) && !pins.is_held() {
        panel.say(Tone::Advice, "Tab goes to it.");
    }
    if figure.struck.iter().any(|button| !cells.contains(&button.cell())) {
        panel.optional_lead().say(Tone::Faint, "ø: it flips two, and cancels.");
    }
}

/// Says so if a decision is flagged, or if a cell is wrong and nothing undecided can put it right.
fn describe_trouble(session: &Session, scene: &mut Scene<'_>, panel: &mut Panel) {
    let flagged = session.signs().flagged();
    if let Some(&button) = flagged.first() {
        scene.highlight_buttons(Highlight::Wrong, flagged.iter().copied());
        panel.lead().say(Tone::Bad, session.signs().blame(button));
        if let Some(contradiction) = session.coach.contradiction() {
            scene.show_reason(&contradiction.figure, None);
            panel.say(Tone::Plain, &contradiction.text);
        }
        panel.say(Tone::Advice, "`u` takes it back.");
        return;
    }
    if let Some((cell, sentence)) = session.signs().stranded() {
        scene.highlight_cells(Highlight::Wrong, [cell]);
        panel.lead().say(Tone::Bad, format!("{sentence} `u` undoes; `i` shows which."));
    } else if scene.genre.sweeps_by_default
        && session.guide().has(Aid::Sweep)
        && !session.guide().is_lesson()
        && session.game().has_forced_move()
        && scene.highest_count > 0
    {
        panel.optional_lead().say(Tone::Advice, "An egg shows 1, which forces a move. Press `a` to make it.");
    }
}
