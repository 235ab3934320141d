//! How the game looks: the highlights, the panel and the card after a win.

use ratatui::layout::Rect;

use super::{Play, ShownHint};
use crate::game::words::{Words, listed};
use crate::game::{Advice, Game, Help, Hint, Par, Stars};
use crate::puzzle::text::counted;
use crate::puzzle::{Button, ButtonSet, Cell, Layout, Part};
use crate::tui::canvas::Canvas;
use crate::tui::screens::status;
use crate::tui::session::Session;
use crate::tui::theme::Theme;
use crate::tui::widgets::{self, Mark, Panel, Scene, Tone, chrome};

/// How many of a file's puzzles the panel's strip shows.
const STRIP: usize = 12;

pub fn title(session: &Session) -> String {
    let game = &session.game;
    let part = (game.puzzle().layout() == Layout::Machine).then(|| match game.part() {
        Part::Toggles => "part 1: lights".to_owned(),
        Part::Counters => "part 2: counters".to_owned(),
    });
    let pieces = [game.puzzle().title().map(String::from), Some(game.origin.label()), part];
    pieces.into_iter().flatten().collect::<Vec<_>>().join(" │ ")
}

pub fn draw(play: &Play, session: &Session, canvas: &mut Canvas<'_>, area: Rect) {
    let game = &session.game;
    let (puzzle, position, layout) = (&**game.puzzle(), game.position(), game.puzzle().layout());
    let mut scene = Scene::new(puzzle, position, game.cursor);
    let mut panel = Panel::default();
    scene.shows_counts = !session.settings.hide_counts && !position.is_solved();
    scene.mark_cells(
        Mark::Flipped,
        play.last_pressed.into_iter().flat_map(|button| puzzle.wiring().cells_of(button)).copied(),
    );

    panel.optional().say(Tone::Advice, status::aim(layout, game.part()));
    status::score(&mut panel, layout, position, &session.advisor);
    if position.is_solved() {
        panel.say(Tone::Good, "Solved");
    }
    if !play.shows_card(session) {
        describe_cursor(play, game, &mut scene, &mut panel);
    }
    status::witness(&mut panel, &mut scene, &session.advisor);
    match (&play.hint, &play.lesson) {
        _ if play.is_waiting() => _ = panel.group().say(Tone::Faint, "Thinking…"),
        (Some(shown), _) => describe_hint(shown, game, &mut scene, &mut panel),
        (None, Some(hint)) => describe_lesson(hint, game, &mut scene, &mut panel),
        (None, None) => describe_dead_end(session, &scene, &mut panel),
    }
    if let Some(tip) = tip(session) {
        panel.optional().say(Tone::Plain, tip);
    }
    describe_shelf(session, &mut panel);
    if layout != Layout::Machine && !position.is_solved() {
        legend(&scene, canvas.theme, &mut panel);
    }

    let board = widgets::playfield(canvas, area, &scene, &panel);
    if play.shows_card(session) {
        chrome::card(canvas, if board.height < 9 { area } else { board }, &card(session));
    }
    if let Some(name) = &play.destination {
        chrome::prompt(canvas, area, "Go to:", name.text());
    }
}

fn describe_cursor(play: &Play, game: &Game, scene: &mut Scene<'_>, panel: &mut Panel) {
    let (puzzle, layout) = (game.puzzle(), game.puzzle().layout());
    let is_machine = layout == Layout::Machine;
    scene.mark_buttons(Mark::Cursor, [game.cursor]);
    let noun = if is_machine { " (button)" } else { "" };
    panel.group().say(Tone::Plain, format!("Cursor: {}{noun}", layout.name(game.cursor)));

    if is_machine && play.is_reversed {
        let buttons = puzzle.wiring().buttons_of(play.light).iter().copied();
        panel.list(
            Tone::Plain,
            &format!("Light {} is driven by:", layout.name(play.light)),
            buttons.clone().map(|button| layout.name(button)),
        );
        scene.light = Some(play.light);
        scene.mark_cells(Mark::Clue, [play.light]);
        scene.mark_buttons(Mark::Toggler, buttons);
    } else if play.is_reversed || !play.pins.is_empty() {
        describe_togglers(&play.pins, game, scene, panel);
    } else {
        status::reach(panel, scene, game.cursor);
        if scene.shows_counts && !is_machine && play.hint.is_none() && play.lesson.is_none() {
            describe_last_toggler(game, scene, panel);
        }
    }
    if let Some(count) = play.repeat {
        panel.say(Tone::Advice, format!("Repeat: {count}"));
    }
}

/// On a cell that shows 1, points at the button that the 1 counts.
fn describe_last_toggler(game: &Game, scene: &mut Scene<'_>, panel: &mut Panel) {
    let Some(last) = game.position().last_toggler(game.puzzle(), game.cursor.cell()) else { return };
    scene.mark_buttons(Mark::Toggler, (last != game.cursor).then_some(last));
    let itself = if last == game.cursor { " itself" } else { "" };
    panel.say(Tone::Plain, format!("Last toggler: {}{itself}", game.puzzle().layout().name(last)));
}

/// Says so if a cell is wrong and nothing undecided can put it right.
fn describe_dead_end(session: &Session, scene: &Scene<'_>, panel: &mut Panel) {
    let Scene { puzzle, position, .. } = *scene;
    if !scene.shows_counts || puzzle.layout() == Layout::Machine || !matches!(session.advisor.par(), Par::Known(_)) {
        return;
    }
    if let Some(cell) = position.unmet().iter().find(|&cell| position.undecided_togglers(puzzle, cell).next().is_none())
    {
        let (name, Words { wrong, .. }) = (puzzle.layout().name(cell), Words::of(puzzle.layout()));
        let text = format!("{name} is {wrong} with no toggler left, so a choice was wrong. u undoes; i shows which.");
        panel.group().say(Tone::Bad, text);
    }
}

/// The undecided buttons that toggle an odd number of the pinned cells and the cursor's.
fn describe_togglers(pins: &[Cell], game: &Game, scene: &mut Scene<'_>, panel: &mut Panel) {
    let (puzzle, position, layout) = (game.puzzle(), game.position(), game.puzzle().layout());
    let mut cells = [pins, &[game.cursor.cell()]].concat();
    cells.sort_unstable();
    cells.dedup();
    let mut togglers = ButtonSet::empty(puzzle.wiring().button_count());
    cells.iter().flat_map(|&cell| position.undecided_togglers(puzzle, cell)).for_each(|button| togglers.flip(button));
    scene.mark_cells(Mark::Pinned, pins.iter().copied());
    scene.mark_buttons(Mark::Toggler, togglers.iter());

    if !pins.is_empty() {
        let wrong = cells.iter().filter(|&&cell| position.unmet().contains(cell)).count();
        let names = layout.names(cells.iter().copied());
        panel.say(Tone::Plain, format!("Comparing {names}: {wrong} {}", Words::of(layout).wrong));
    }
    let label = ["Toggled by:", "Only one of them toggled by:", "One or all three toggled by:"][cells.len() - 1];
    panel.list(Tone::Plain, label, togglers.iter().map(|button: Button| layout.name(button)));
}

fn describe_hint(shown: &ShownHint, game: &Game, scene: &mut Scene<'_>, panel: &mut Panel) {
    let (hint, layout) = (&shown.hint, game.puzzle().layout());
    panel.group();
    if shown.is_revealed {
        panel.say(Tone::Advice, format!("Hint: {}", hint.order(layout)));
        explain(hint, game, scene, panel);
        panel.say(Tone::Faint, keys_for(hint, game));
    } else if let Some(clue) = hint.clue() {
        let Words { button, .. } = Words::of(layout);
        let question = match clue.cells.len() {
            1 => format!("Which undecided {button} still toggles it?"),
            2 => format!("Which undecided {button} toggles one without the other?"),
            _ => format!("Which undecided {button} toggles one or all three?"),
        };
        scene.mark_cells(Mark::Clue, clue.cells.iter().copied());
        scene.focus = clue.cells[0].button();
        panel.say(Tone::Advice, format!("Clue: look at {}", listed(clue.cells.iter().map(|&cell| layout.name(cell)))));
        panel.say(Tone::Plain, question).say(Tone::Faint, "Press i again for the move.");
    }
}

fn describe_lesson(hint: &Hint, game: &Game, scene: &mut Scene<'_>, panel: &mut Panel) {
    explain(hint, game, scene, panel.group());
    panel.say(Tone::Advice, keys_for(hint, game));
}

/// How to carry out a hint from where the cursor is.
fn keys_for(hint: &Hint, game: &Game) -> String {
    match hint.advice {
        _ if hint.button != game.cursor => {
            format!("Move to {} with the arrows.", game.puzzle().layout().name(hint.button))
        }
        Advice::Press(1) => "Press Space.".into(),
        Advice::Leave => "Press x.".into(),
        Advice::TakeBack(1) => "Press Backspace.".into(),
        Advice::Press(count) => format!("Type {count}, then Space."),
        Advice::TakeBack(count) => format!("Type {count}, then Backspace."),
    }
}

fn explain(hint: &Hint, game: &Game, scene: &mut Scene<'_>, panel: &mut Panel) {
    scene.mark_buttons(Mark::Hint, [hint.button]);
    scene.mark_cells(Mark::Clue, hint.clue().into_iter().flat_map(|clue| &clue.cells).copied());
    panel.say(Tone::Plain, hint.sentence(game.puzzle(), game.position()));
}

/// What a stage teaches or, for a newcomer, where the lesson is.
fn tip(session: &Session) -> Option<&'static str> {
    let game = &session.game;
    match game.origin.stage().map(|id| id.stage()) {
        Some(stage) => Some(stage.tip).filter(|tip| !tip.is_empty() && stage.part == game.part()),
        None => (session.progress.is_empty() && game.origin.recipe().is_some() && game.is_untouched())
            .then_some("New here? m, Campaign starts with a lesson."),
    }
}

/// The game's place in its file or chapter, and which of its neighbours are won.
fn describe_shelf(session: &Session, panel: &mut Panel) {
    let (Some(place), count) = (session.place(), session.shelf.len()) else { return };
    let first = place.saturating_sub(STRIP / 2).min(count.saturating_sub(STRIP));
    let sign = |other: usize| {
        let is_won = session.shelf.id(other, session.game.part()).and_then(|id| session.progress.get(id)).is_some();
        let sign = if is_won { '✓' } else { '·' };
        if other == place { format!("[{sign}]") } else { sign.into() }
    };
    panel.optional().say(Tone::Plain, format!("Puzzle {}/{count}", place + 1));
    panel
        .say(Tone::Faint, (first..count).take(STRIP).map(sign).collect::<String>())
        .say(Tone::Faint, "[ previous, ] next, f list");
}

/// What the signs that are on the board now mean.
fn legend(scene: &Scene<'_>, theme: &Theme, panel: &mut Panel) {
    let layout = scene.puzzle.layout();
    let Words { button, wrong, .. } = Words::of(layout);
    panel.optional();
    if !theme.has_colours() {
        panel.say(Tone::Faint, format!("A filled {button} is {wrong}"));
    }
    for mark in scene.marks_in_use().iter().filter(|mark| !matches!(mark, Mark::Cursor | Mark::Witness)) {
        panel.say(Tone::Faint, format!("{} {}", String::from_iter(mark.sides()), mark.meaning()));
    }
    if !scene.position.decided().is_empty() {
        panel.say(Tone::Faint, "✓ touched   × left alone");
    }
    if scene.shows_counts && layout.has_eggs() {
        panel.optional().say(
            Tone::Faint,
            "A number counts the undecided eggs that toggle it. A red 1: touch that last egg. A white 1: mark it with x.",
        );
    }
}

fn card(session: &Session) -> Vec<(Tone, String)> {
    let (game, moves) = (&session.game, session.game.position().moves());
    let next = match (game.origin.stage(), session.place()) {
        (Some(id), _) if id.next().is_none() => "That was the last of the campaign!",
        (None, place) if place.is_none_or(|place| place + 1 == session.shelf.len()) => "Enter: a new puzzle",
        _ => "Enter: the next puzzle",
    };
    if moves == 0 {
        return vec![
            (Tone::Good, "Solved".into()),
            (Tone::Plain, "There is nothing to do here.".into()),
            (Tone::Advice, next.into()),
        ];
    }
    let against = match session.advisor.par() {
        Par::Known(best) => {
            let (par, name) = (best.presses.total(), if best.is_proven() { "par" } else { "the best known" });
            match moves.checked_sub(par) {
                Some(0) => format!(": exactly {name}"),
                Some(over) => format!(": {over} over {name} of {par}"),
                None => format!(": better than {name} of {par}"),
            }
        }
        _ => String::new(),
    };
    let help = match game.help {
        Help { hints: 0, solution: false } if game.origin.stage().is_some_and(|id| id.stage().is_guided) => {
            "A guided lesson".into()
        }
        Help { hints: 0, solution: false } => "No hints or solution used".into(),
        Help { hints: 0, solution: true } => "The solution was used".into(),
        Help { hints, solution: false } => format!("{} used", counted(hints, "hint")),
        Help { hints, solution: true } => format!("{} and the solution used", counted(hints, "hint")),
    };
    let stars = game.stars(session.advisor.fewest());
    let mut lines = vec![
        (Tone::Good, "Solved!".into()),
        (Tone::Advice, status::stars(Some(stars))),
        (Tone::Plain, String::new()),
        (Tone::Strong, format!("{}{against}", counted(moves, "move"))),
        (Tone::Plain, help),
    ];
    let best = session.progress.get(game.id()).and_then(|record| record.fewest_moves);
    lines.extend(
        best.filter(|_| stars != Stars::UnaidedInPar).map(|best| (Tone::Faint, format!("Personal best: {best}"))),
    );
    lines.extend([(Tone::Plain, String::new()), (Tone::Advice, next.into())]);
    if game.puzzle().has(Part::Counters) {
        lines.push((Tone::Faint, "Tab: this machine's other part".into()));
    }
    lines
}
