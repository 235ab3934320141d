//! The game itself. This file is what the keys do, `view` is how it looks, `table` is the table of levers beside it,
//! and `card` is what follows a win.

mod card;
mod hint_view;
mod jumps;
mod lever_view;
mod table;
mod view;

use std::time::Instant;

use ratatui::layout::Rect;

use super::collection::CollectionList;
use super::editor::Editor;
use super::go_to::GoTo;
use super::menu::Menu;
use super::new_game::NewGame;
use super::stepper::Stepper;
use super::{Next, Screen, cursor, field};
use crate::game::{Move, Position, Waves};
use crate::genre::Aid;
use crate::puzzle::text::counted;
use crate::puzzle::{Cell, MAX_COUNTER, Part};
use crate::reason::{LARGEST_CLUE, Suggestion};
use crate::session::{Event, Help, Refusal, Request, Session};
use crate::store::Counts;
use crate::tui::action::{Action, GameAction, TableAction};
use crate::tui::animation::Animation;
use crate::tui::canvas::Canvas;
use crate::tui::keymap::{Context, Keys};
use table::TableCursor;

/// What is on the screen besides the game. None of it is saved.
#[derive(Default)]
pub struct Play {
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
    /// Whether the last key was Tab, so that the next goes on from there.
    has_just_jumped: bool,
    table: Option<TableCursor>,
    /// Whether levers are being chosen, and the table is to open once they are.
    wants_table: bool,
    question: Option<Question>,
    is_card_closed: bool,
}

/// Something that the player has asked for, and must agree to the cost of.
struct Question {
    action: Action,
    warning: String,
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
            () if self.question.is_some() => Context::Question,
            () if self.table.as_ref().is_some_and(TableCursor::is_holding) => Context::Adding,
            () if self.table.is_some() => Context::Table,
            () if self.shows_card(session) => Context::Won,
            () if genre.widget.is_board() => Context::Board,
            () => Context::Machine,
        };
        let mut featured = genre.main_aids.to_vec();
        if genre.sweeps_by_default && (!session.sweeps_by_itself() || session.has_forced_move()) {
            featured.push(Aid::Sweep);
        }
        let position = session.game().position();
        if position.standing(session.game().puzzle()).is_collapsed() && !position.is_over() {
            featured = vec![Aid::Table, Aid::Steps];
        } else if position.has_levers() || session.is_tangled() {
            featured = vec![Aid::Levers, Aid::Steps];
        } else if lever_view::invites(session) {
            featured = vec![Aid::Sweep, Aid::Table, Aid::Steps];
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
        match (self.question.take(), action) {
            (Some(question), Action::Confirm) => return self.act(question.action, session),
            (Some(_), Action::Close) => {}
            (Some(question), _) => self.question = Some(question),
            (None, _) => match warning(action, session) {
                Some(warning) => self.question = Some(Question { action, warning }),
                None => return self.act(action, session),
            },
        }
        Next::Stay
    }

    fn tick(&mut self, now: Instant, session: &mut Session) -> Next {
        self.wants_table &= session.is_choosing_levers();
        self.table.iter_mut().for_each(|table| table.tick(now, session));
        Animation::run(&mut self.animation, now);
        Next::Stay
    }

    fn next_tick(&self) -> Option<Instant> {
        let frame = self.animation.as_ref().and_then(Animation::next_frame);
        frame.into_iter().chain(self.table.as_ref().and_then(TableCursor::next_tick)).min()
    }

    fn is_leaving(&self) -> bool {
        self.wants_table
    }

    fn draw(&self, session: &Session, canvas: &mut Canvas<'_>, area: Rect) {
        view::draw(self, session, canvas, area);
    }
}

impl Play {
    /// Takes what has happened to the game in play, whichever screen did it.
    pub fn hear(&mut self, event: Event, session: &mut Session, now: Instant) {
        match event {
            Event::Opened => *self = Self::default(),
            Event::Resumed => session.tell("Your game is as you left it. r restarts it, n starts another."),
            Event::BegunAgain => session.tell("You had begun this puzzle before. u brings those moves back."),
            Event::Refused(refusal) => refuse(session, refusal),
            Event::Hinted => self.follow_hint(session),
            Event::Moved { before, waves } => self.follow_move(*before, waves, session, now),
            Event::Won if self.table.is_some() => {}
            Event::Won => self.animation.iter_mut().for_each(|animation| animation.celebrate(session.cursor().cell())),
        }
    }

    /// The table is open just while a hint is about it.
    fn follow_hint(&mut self, session: &Session) {
        self.table = match session.hint().and_then(|given| given.stage.figure.suggestion) {
            Some(Suggestion::Table(step)) => Some(TableCursor::at(step)),
            _ => None,
        };
    }

    fn follow_move(&mut self, before: Position, waves: Waves, session: &Session, now: Instant) {
        let game = session.game();
        let position = game.position();
        let origin = session.cursor().cell();
        // A solution that is too long keeps the table open, where quiet rows lead to shorter ones.
        let is_shortest = |position: &Position| {
            position.is_solved() && session.advisor().fewest().is_none_or(|par| position.moves() <= par)
        };
        let is_done = position.proof().is_some() || (is_shortest(position) && !is_shortest(&before));
        let has_table = position.standing(game.puzzle()).is_collapsed() && !is_done;
        let mut table = self.table.take().or_else(|| self.wants_table.then(|| TableCursor::new(session)));
        table.take_if(|_| !has_table);
        table.iter_mut().for_each(|table| table.mend(session));

        let animation = match () {
            () if !Animation::is_wanted(session) => None,
            () if position.has_levers() && position.is_solved() && table.is_none() => {
                Some(Animation::of_solution(game.puzzle(), position, origin, now))
            }
            () if waves.is_empty() || self.wants_table => {
                Some(Animation::of_change(game.puzzle(), &before, position, origin, now))
            }
            () => Some(Animation::of_moves(game.puzzle(), before, waves, now)),
        };
        *self = Self { animation, table, shows_sources: self.shows_sources, light: self.light, ..Self::default() };
    }

    fn shows_card(&self, session: &Session) -> bool {
        session.game().position().is_over() && !self.is_card_closed && self.table.is_none()
    }

    fn act_in_table(&mut self, action: Action, session: &mut Session) -> Next {
        let Some(table) = &mut self.table else { return Next::Stay };
        if !matches!(action, Action::Game(GameAction::Hint) | Action::Point(_)) {
            session.dismiss_hint();
        }
        match action {
            Action::Close if !table.is_holding() => self.table = None,
            Action::Game(GameAction::ShowTable) => self.table = None,
            _ => table.update(action, session),
        }
        match action {
            Action::Undo => session.undo(),
            Action::Game(action @ (GameAction::Hint | GameAction::Redo)) => return self.command(action, session),
            _ => {}
        }
        Next::Stay
    }

    fn show_table(&mut self, session: &mut Session) {
        let game = session.game();
        if game.position().standing(game.puzzle()).is_collapsed() && game.position().proof().is_none() {
            *self = Self { table: Some(TableCursor::new(session)), ..Self::default() };
            return session.dismiss_hint();
        }
        match session.choose_levers() {
            Ok(()) => self.wants_table = true,
            Err(refusal) => refuse(session, refusal),
        }
    }

    fn jump(&mut self, session: &mut Session) {
        let just_jumped = std::mem::replace(&mut self.has_just_jumped, true);
        let next = match lever_view::shows_gains(session) {
            true => jumps::next_candidate(session, just_jumped),
            false => jumps::next_clue(session),
        };
        match next {
            Some(button) => session.move_cursor(button),
            None => tell_nothing_is_forced(session),
        }
    }

    fn act(&mut self, action: Action, session: &mut Session) -> Next {
        if self.table.is_some() {
            return self.act_in_table(action, session);
        }
        let repeat = self.repeat.take();
        self.has_just_jumped &= action == Action::Game(GameAction::NextClue);
        let game = session.game();
        let genre = game.genre();
        let cursor = session.cursor();
        match action {
            Action::Move(_) | Action::Leap(_) | Action::Point(_) => {
                self.repeat = repeat;
                let light = self.shows_sources.then_some(&mut self.light);
                session.move_cursor(cursor::follow(action, game.puzzle(), genre, cursor, light));
            }
            Action::Type(digit) => self.repeat = field::with_digit(repeat, digit),
            Action::GoTo => self.go_to.open(),
            Action::Select | Action::Erase | Action::Game(GameAction::Leave) if self.shows_card(session) => {}
            Action::Select => touch(session, repeat.unwrap_or(1)),
            Action::Erase => take_back(session, repeat.unwrap_or(1)),
            Action::Undo => session.undo(),
            Action::ShowSolution => return self.show_solution(Stepper::at_first_step(session), session),
            Action::ShowAnswer => return self.show_solution(Stepper::at_answer(session), session),
            Action::SwitchPart => switch_part(session),
            Action::Confirm => return card::go_on(session),
            Action::Close => {
                *self = Self { is_card_closed: game.position().is_solved(), ..Self::default() };
                session.dismiss_help();
            }
            Action::Lacking(aid) => session.tell(genre.excuse(aid)),
            Action::Game(action) => return self.command(action, session),
            _ => {}
        }
        Next::Stay
    }

    fn command(&mut self, action: GameAction, session: &mut Session) -> Next {
        match action {
            GameAction::Leave => leave(session),
            GameAction::Sweep if session.sweep() => {}
            GameAction::Sweep => tell_nothing_is_forced(session),
            GameAction::Lever => make_lever(session),
            GameAction::ChooseLevers => session.choose_levers().unwrap_or_else(|refusal| refuse(session, refusal)),
            GameAction::ShowTable => self.show_table(session),
            GameAction::Pin => {
                session.dismiss_hint();
                self.pin(session.cursor().cell());
            }
            GameAction::NextClue => self.jump(session),
            GameAction::NextIsland => session.move_cursor(jumps::next_island(session).unwrap_or(session.cursor())),
            GameAction::Sources => self.shows_sources = !self.shows_sources,
            GameAction::Counts => switch_counts(session),
            GameAction::Hint => session.ask_for_hint().unwrap_or_else(|refusal| refuse(session, refusal)),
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
            GameAction::Edit => return Next::open(Editor::of_game(session)),
            GameAction::Menu => return Next::open(Menu::default()),
        }
        Next::Stay
    }

    fn pin(&mut self, cell: Cell) {
        if self.pins.contains(&cell) {
            self.pins.retain(|&pin| pin != cell);
        } else {
            // The cursor's cell makes up the last of a clue.
            self.pins.insert(0, cell);
            self.pins.truncate(LARGEST_CLUE - 1);
        }
    }

    fn show_solution(&mut self, stepper: Stepper, session: &mut Session) -> Next {
        if let Err(refusal) = session.show_solution() {
            refuse(session, refusal);
            return Next::Stay;
        }
        *self = Self { is_card_closed: self.is_card_closed, ..Self::default() };
        Next::open(stepper)
    }
}

/// What `action` would cost, if the player must agree to that first.
fn warning(action: Action, session: &Session) -> Option<String> {
    let help = match action {
        Action::ShowSolution | Action::ShowAnswer | Action::Last => Help::Solution,
        Action::Autoplay => Help::Elimination,
        Action::Game(GameAction::ChooseLevers | GameAction::ShowTable) => Help::Levers,
        Action::Table(TableAction::Clear(_)) => Help::Clearing,
        _ => return None,
    };
    session.check(help).ok()?;
    session.warning(help)
}

/// Passes a refusal on, with the key that is of use instead.
fn refuse(session: &mut Session, refusal: Refusal) {
    let instead = match refusal {
        Refusal::Solved | Refusal::Unsolvable => " n starts a new puzzle.",
        Refusal::Collapsed => " v opens the table.",
        Refusal::TooManyLevers(_) => " s steps through a solution.",
        Refusal::HandedBack => " If you give up, p solves them.",
        Refusal::NoAnswer | Refusal::HasRole => "",
    };
    session.tell(format!("{refusal}{instead}"));
}

fn touch(session: &mut Session, count: u64) {
    let cursor = session.cursor();
    if session.touch(cursor, count) || session.game().puzzle().wiring().button_count() == 0 {
        return;
    }
    let position = session.game().position();
    session.tell(match position.levers().role(cursor) {
        _ if position.is_over() => Refusal::Solved.to_string(),
        Some(_) => "That one follows: it is touched whenever it must be. Pull a lever instead.".into(),
        None => format!("A button can be pressed at most {MAX_COUNTER} times."),
    });
}

fn leave(session: &mut Session) {
    if session.play(Move::Leave(session.cursor())) || session.game().puzzle().wiring().button_count() == 0 {
        return;
    }
    session.tell(match session.game().position().has_levers() {
        true => "That one is no longer undecided. u undoes.",
        false => "That one is touched. Backspace takes the touch back.",
    });
}

fn make_lever(session: &mut Session) {
    let guesses = session.game().guesses().into_iter().filter(|&guess| guess != session.cursor()).count();
    match session.put_off(session.cursor(), false) {
        Err(refusal) => refuse(session, refusal),
        Ok(()) if guesses > 0 => {
            session.tell(format!("Levers need no guesses: {} taken back.", counted(guesses, "touch")))
        }
        Ok(()) => {}
    }
}

fn take_back(session: &mut Session, count: u64) {
    let game = session.game();
    let cursor = session.cursor();
    let has_button = game.puzzle().geometry().has(cursor.cell());
    match if has_button { game.position().retractable(cursor) } else { 0 } {
        0 => session.tell(format!("There is no {} to take back here.", game.genre().words.touch)),
        _ if game.position().has_levers() => touch(session, 1),
        made => _ = session.play(Move::TakeBack(cursor, count.min(made))),
    }
}

fn tell_nothing_is_forced(session: &mut Session) {
    session.tell(format!("No single {} forces a move. i gives a hint.", session.game().genre().words.cell));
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
