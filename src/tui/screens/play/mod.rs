//! The game itself. This file is what the keys do, `hints` is asking for help, `view` is how it looks, and `card` is
//! what follows a win.

mod card;
mod hints;
mod view;

use std::time::Instant;

use ratatui::layout::Rect;

use super::collection::CollectionList;
use super::editor::Editor;
use super::elimination::EliminationView;
use super::go_to::GoTo;
use super::menu::Menu;
use super::new_game::NewGame;
use super::stepper::Stepper;
use super::{Next, Screen, cursor, field};
use crate::game::{Move, Par};
use crate::genre::Aid;
use crate::puzzle::{Cell, Id, MAX_COUNTER, Part};
use crate::reason::LARGEST_CLUE;
use crate::session::{Event, Request, Session};
use crate::store::Counts;
use crate::tui::action::{Action, GameAction};
use crate::tui::animation::Animation;
use crate::tui::canvas::Canvas;
use crate::tui::keymap::{Context, Keys};
use hints::Hints;

/// What is on the screen besides the game. None of it is saved.
#[derive(Default)]
pub struct Play {
    hints: Hints,
    animation: Option<Animation>,
    /// Whether the highlight shows who flips the cursor's cell rather than what it flips.
    shows_sources: bool,
    /// On a machine, the cursor among the lights while sources are shown.
    light: Cell,
    /// The cells being weighed together with the cursor's.
    pins: Vec<Cell>,
    /// The digits typed before a press.
    repeat: Option<u64>,
    go_to: GoTo,
    /// What the player is being asked about, since it would cost stars.
    spoiler: Option<Spoiler>,
    is_card_closed: bool,
}

/// A screen that shows the solution.
#[derive(Clone, Copy)]
enum Spoiler {
    Stepper,
    Answer,
    Elimination,
}

impl Screen for Play {
    fn name(&self) -> &'static str {
        "Play"
    }

    fn title(&self, session: &Session) -> String {
        view::title(session)
    }

    fn keys(&self, session: &Session) -> Keys {
        let genre = session.game().genre();
        let context = match () {
            () if self.go_to.is_open() => Context::Text,
            () if self.spoiler.is_some() => Context::Question,
            () if self.shows_card(session) => Context::Won,
            () if genre.widget.is_board() => Context::Board,
            () => Context::Machine,
        };
        let mut featured = genre.main_aids.to_vec();
        if genre.has(Aid::Wires) && (!session.sweeps_by_itself() || session.has_forced_move()) {
            featured.push(Aid::Sweep);
        }
        // In the campaign a key appears with the stage that teaches it.
        featured.retain(|&aid| session.origin().stage().is_none_or(|stage| stage.has_met(aid)));
        Keys { context, aids: genre.aids, featured }
    }

    fn update(&mut self, action: Action, session: &mut Session) -> Next {
        if self.go_to.is_open() {
            match self.go_to.update(action, session.game().puzzle()) {
                Some(Ok(button)) => session.move_cursor(button),
                Some(Err(complaint)) => session.tell(complaint),
                None => {}
            }
            return Next::Stay;
        }
        match (self.spoiler, action) {
            (Some(spoiler), Action::Confirm) => self.spoil(spoiler, session),
            (Some(_), Action::Close) => {
                self.spoiler = None;
                Next::Stay
            }
            (Some(_), _) => Next::Stay,
            (None, _) => self.act(action, session),
        }
    }

    fn tick(&mut self, now: Instant, session: &mut Session) -> Next {
        Animation::run(&mut self.animation, now);
        self.hints.tick(session);
        Next::Stay
    }

    fn next_tick(&self) -> Option<Instant> {
        self.animation.as_ref()?.next_frame()
    }

    fn draw(&self, session: &Session, canvas: &mut Canvas<'_>, area: Rect) {
        view::draw(self, session, canvas, area);
    }
}

impl Play {
    /// Takes what has happened to the game in play, whichever screen did it.
    pub fn hear(&mut self, event: Event, session: &Session, now: Instant) {
        let game = session.game();
        let origin = session.cursor().cell();
        match event {
            Event::Opened => *self = Self::default(),
            Event::Moved { before, waves } => {
                let is_animated = !session.settings().no_animation && game.genre().widget.is_board();
                let animation = is_animated.then(|| match waves.is_empty() {
                    true => Animation::of_change(game.puzzle(), &before, game.position(), origin, now),
                    false => Animation::of_moves(game.puzzle(), *before, waves, now),
                });
                *self = Self { animation, shows_sources: self.shows_sources, light: self.light, ..Self::default() };
            }
            Event::Won => self.animation.iter_mut().for_each(|animation| animation.celebrate(origin)),
        }
    }

    fn shows_card(&self, session: &Session) -> bool {
        session.game().position().is_solved() && !self.is_card_closed
    }

    fn act(&mut self, action: Action, session: &mut Session) -> Next {
        let repeat = self.repeat.take();
        let game = session.game();
        let genre = game.genre();
        let cursor = session.cursor();
        match action {
            Action::Move(_) | Action::Leap(_) | Action::Point(_) => {
                self.repeat = repeat;
                let light = self.shows_sources.then_some(&mut self.light);
                session.move_cursor(cursor::follow(action, game.puzzle(), genre, cursor, light));
            }
            Action::Type(digit) if genre.has(Aid::Repeat) => self.repeat = field::with_digit(repeat, digit),
            Action::GoTo => self.go_to.open(),
            Action::Select | Action::Erase | Action::Game(GameAction::Leave) if self.shows_card(session) => {}
            Action::Select => play(session, Move::Press(cursor, repeat.unwrap_or(1))),
            Action::Erase => take_back(session, repeat.unwrap_or(1)),
            Action::Undo => session.undo(),
            Action::ShowSolution => return self.ask_to_spoil(Spoiler::Stepper, session),
            Action::ShowAnswer => return self.ask_to_spoil(Spoiler::Answer, session),
            Action::SwitchPart if genre.has(Aid::OtherPart) => switch_part(session),
            Action::Confirm => return card::go_on(session),
            Action::Close => *self = Self { is_card_closed: game.position().is_solved(), ..Self::default() },
            Action::Game(action) => return self.command(action, session),
            _ => {}
        }
        Next::Stay
    }

    fn command(&mut self, action: GameAction, session: &mut Session) -> Next {
        let genre = session.game().genre();
        match action {
            GameAction::NextClue if genre.has(Aid::Countdown) => jump_to_island(session),
            GameAction::Leave | GameAction::Sweep | GameAction::Pin if !genre.has(Aid::Leave) => {
                session.tell("A hunt needs no bookkeeping: just find the touches.");
            }
            GameAction::Leave => play(session, Move::Leave(session.cursor())),
            GameAction::Sweep => sweep(session),
            GameAction::Pin if genre.has(Aid::Pins) => self.pin(session.cursor().cell()),
            GameAction::Pin => session.tell("Pins are for two colours."),
            GameAction::NextClue => jump_to_clue(session),
            GameAction::Sources => self.shows_sources = !self.shows_sources,
            GameAction::Counts if genre.has(Aid::Counts) => switch_counts(session),
            GameAction::Counts => session.tell("This game has no counts."),
            GameAction::Hint => match refusal(session) {
                Some(refusal) => session.tell(refusal),
                None => self.hints.ask(),
            },
            GameAction::Redo => session.redo(),
            GameAction::Restart => session.restart(),
            GameAction::NewPuzzle => session.open(session.another()),
            GameAction::ChoosePuzzle => return Next::open(NewGame::new(session)),
            GameAction::Sibling(_) | GameAction::Siblings if session.place().is_none() => {
                session.tell("This puzzle stands alone.");
            }
            GameAction::Sibling(by) => match session.sibling(by) {
                Some(request) => session.open(request),
                None => session.tell(if by < 0 { "This is the first puzzle." } else { "This is the last puzzle." }),
            },
            GameAction::Siblings => return Next::open(CollectionList::new(session)),
            GameAction::ShowElimination => return self.ask_to_spoil(Spoiler::Elimination, session),
            GameAction::Edit => return Next::open(Editor::of_game(session)),
            GameAction::Menu => return Next::open(Menu::default()),
        }
        Next::Stay
    }

    fn pin(&mut self, cell: Cell) {
        self.hints = Hints::default();
        if self.pins.contains(&cell) {
            self.pins.retain(|&pin| pin != cell);
        } else {
            // The cursor's cell makes up the last of a clue.
            self.pins.insert(0, cell);
            self.pins.truncate(LARGEST_CLUE - 1);
        }
    }

    /// Where the score is kept for good, the solution is only shown once the player has agreed to what it costs.
    fn ask_to_spoil(&mut self, spoiler: Spoiler, session: &mut Session) -> Next {
        let game = session.game();
        let refusal = match spoiler {
            Spoiler::Stepper | Spoiler::Answer => refusal(session),
            Spoiler::Elimination => EliminationView::refusal(game),
        };
        let is_scored = session.origin().stage().is_some() || session.origin().daily().is_some();
        if let Some(refusal) = refusal {
            session.tell(refusal);
        } else if is_scored && !game.effort.saw_solution && !game.effort.is_won {
            self.spoiler = Some(spoiler);
        } else {
            return self.spoil(spoiler, session);
        }
        Next::Stay
    }

    fn spoil(&mut self, spoiler: Spoiler, session: &Session) -> Next {
        *self = Self { is_card_closed: self.is_card_closed, ..Self::default() };
        match spoiler {
            Spoiler::Stepper => Next::open(Stepper::at_first_step(session)),
            Spoiler::Answer => Next::open(Stepper::at_answer(session)),
            Spoiler::Elimination => Next::open(EliminationView::new(session)),
        }
    }
}

/// Why there is no move to suggest, if there is none.
fn refusal(session: &Session) -> Option<&'static str> {
    match session.advisor().par() {
        _ if session.game().position().is_solved() => Some("There is nothing left to do here. n starts a new puzzle."),
        Par::Unsolvable(_) => Some("This puzzle cannot be won, so there is no move to suggest. n starts a new one."),
        Par::Unknown | Par::Refused(_) => Some("The solver has no answer to this puzzle."),
        Par::Pending | Par::Known(_) => None,
    }
}

fn play(session: &mut Session, step: Move) {
    if session.play(step) || session.game().puzzle().wiring().button_count() == 0 {
        return;
    }
    match step {
        Move::Leave(_) => session.tell("That one is touched. Backspace takes the touch back."),
        Move::Press(..) => session.tell(format!("A button can be pressed at most {MAX_COUNTER} times.")),
        Move::TakeBack(..) | Move::Restart => {}
    }
}

fn take_back(session: &mut Session, count: u64) {
    let game = session.game();
    let cursor = session.cursor();
    let has_button = game.puzzle().geometry().has(cursor.cell());
    match if has_button { game.position().retractable(cursor) } else { 0 } {
        0 => session.tell(format!("There is no {} to take back here.", game.genre().words.touch)),
        made => play(session, Move::TakeBack(cursor, count.min(made))),
    }
}

fn sweep(session: &mut Session) {
    let genre = session.game().genre();
    if !genre.has(Aid::Sweep) {
        session.tell("Counters have no sweep. i gives a hint.");
    } else if !session.sweep() {
        session.tell(format!("No single {} forces a move. i gives a hint.", genre.words.cell));
    }
}

/// Goes on to the next choice that looks different. In knots, every count is of use.
fn switch_counts(session: &mut Session) {
    let are_all_useful = session.highest_useful_count() == usize::MAX;
    let (chosen, notice) = match session.settings().counts {
        Counts::Useful if !are_all_useful => (Counts::All, "A number is how many undecided eggs flip that one."),
        Counts::Useful | Counts::All => (Counts::Hidden, "Counts are hidden."),
        Counts::Hidden => (Counts::Useful, "Counts are shown where they are of use."),
    };
    session.change_settings(move |settings| settings.counts = chosen);
    session.tell(notice);
}

fn switch_part(session: &mut Session) {
    let game = session.game();
    let part = match game.part() {
        Part::Toggles => Part::Counters,
        Part::Counters => Part::Toggles,
    };
    if game.puzzle().has(part) {
        session.open(Request::Puzzle { puzzle: game.puzzle().clone(), part, origin: session.origin().clone() });
    } else {
        session.tell("This machine has no counters.");
    }
}

/// Goes to the nearest other cell that only one undecided button flips. That is bookkeeping, so it is no hint.
fn jump_to_clue(session: &mut Session) {
    let game = session.game();
    let cursor = session.cursor().cell();
    let geometry = game.puzzle().geometry();
    let is_clue = |&cell: &Cell| game.position().last_source(game.puzzle(), cell).is_some();
    let clues = game.puzzle().wiring().cells().filter(is_clue);
    // From a clue, going to the nearest would only go back and forth between two.
    let next = match is_clue(&cursor) {
        true => clues.min_by_key(|&cell| (cell <= cursor, cell.index())),
        false => clues.min_by_key(|&cell| geometry.distance_squared(cursor, cell)),
    };
    match next {
        Some(cell) => session.move_cursor(cell.button()),
        None => session.tell(format!("No single {} forces a move. i gives a hint.", game.genre().words.cell)),
    }
}

/// Goes to the next red egg that is not near the cursor, going round, which saves walking across a hunt.
fn jump_to_island(session: &mut Session) {
    const NEAR: usize = 8;
    let game = session.game();
    let cursor = session.cursor().cell();
    let geometry = game.puzzle().geometry();
    let is_near = |cell| geometry.distance_squared(cursor, cell) <= NEAR;
    let next = game.position().unmet().iter().min_by_key(|&cell| (is_near(cell), cell <= cursor, cell));
    session.move_cursor(next.unwrap_or(cursor).button());
}
