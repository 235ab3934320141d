//! The game itself. This file is what the keys do; `view` is how it looks.

mod view;

use ratatui::layout::Rect;

use super::chooser::Chooser;
use super::editor::Editor;
use super::field::{self, Field};
use super::matrix::Matrix;
use super::menu::Menu;
use super::new_game::NewGame;
use super::solution::Solution;
use super::{Next, Screen, cursor};
use crate::game::{Finding, Game, Hint, Move, Par, Question, Walkthrough};
use crate::puzzle::{Button, Cell, Id, Layout, MAX_COUNTER, Part};
use crate::solver::clues::LARGEST_CLUE;
use crate::tui::action::Action;
use crate::tui::canvas::Canvas;
use crate::tui::keymap::Context;
use crate::tui::session::Session;

/// What is on the screen besides the game. None of it is saved.
#[derive(Default)]
pub struct Play {
    hint: Option<ShownHint>,
    /// The help that was asked for and is still being worked out.
    wish: Option<Wish>,
    /// In a guided lesson, the next move.
    lesson: Option<Hint>,
    /// The button whose cells have just flipped.
    last_pressed: Option<Button>,
    /// Whether the highlight shows who toggles the cursor's cell rather than what it toggles.
    is_reversed: bool,
    /// On a machine, the cursor among the lights while reversed.
    light: Cell,
    /// The cells being weighed together with the cursor's.
    pins: Vec<Cell>,
    /// The digits typed before a press.
    repeat: Option<u64>,
    /// The name being typed after `g`.
    destination: Option<Field>,
    is_card_closed: bool,
}

struct ShownHint {
    hint: Hint,
    /// Before this, only the clue is shown.
    is_revealed: bool,
}

#[derive(Clone, Copy)]
enum Wish {
    Hint,
    Solution,
}

impl Screen for Play {
    fn title(&self, session: &Session) -> String {
        view::title(session)
    }

    fn context(&self, session: &Session) -> Context {
        match (session.game.puzzle().layout(), session.game.part()) {
            _ if self.destination.is_some() => Context::Text,
            _ if self.shows_card(session) => Context::Won,
            (Layout::Machine, Part::Toggles) => Context::Lamps,
            (Layout::Machine, Part::Counters) => Context::Counters,
            _ => Context::Board,
        }
    }

    fn update(&mut self, action: Action, session: &mut Session) -> Next {
        let game = session.game.id();
        let next =
            if self.destination.is_some() { self.type_destination(action, session) } else { self.act(action, session) };
        if session.game.id() != game {
            *self = Self::default();
        }
        self.prepare_lesson(session);
        next
    }

    fn draw(&self, session: &Session, canvas: &mut Canvas<'_>, area: Rect) {
        view::draw(self, session, canvas, area);
    }

    fn question(&self, session: &Session) -> Option<Question> {
        session.advisor.question(&session.game, self.is_waiting())
    }

    fn learn(&mut self, finding: Finding, session: &mut Session) -> Next {
        session.learn(finding);
        self.prepare_lesson(session);
        self.wish.take().map_or(Next::Stay, |wish| self.grant(wish, session))
    }
}

impl Play {
    pub fn new(session: &Session) -> Self {
        let mut play = Self::default();
        play.prepare_lesson(session);
        play
    }

    pub fn is_waiting(&self) -> bool {
        self.wish.is_some()
    }

    fn shows_card(&self, session: &Session) -> bool {
        session.game.position().is_solved() && !self.is_card_closed
    }

    fn act(&mut self, action: Action, session: &mut Session) -> Next {
        let repeat = self.repeat.take();
        let (cursor, is_machine) = (session.game.cursor, session.game.puzzle().layout() == Layout::Machine);
        match action {
            Action::Move(_) | Action::Leap(_) | Action::Point(_) => {
                self.repeat = repeat;
                cursor::follow(action, &mut session.game, self.is_reversed.then_some(&mut self.light));
            }
            Action::Type(digit) => self.repeat = field::with_digit(repeat, digit),
            Action::GoTo => self.destination = Some(Field::default()),
            Action::Select | Action::Erase if self.shows_card(session) => {}
            Action::Select => self.play(session, Move::Press(cursor, repeat.unwrap_or(1))),
            Action::Erase => self.take_back(session, repeat.unwrap_or(1)),
            Action::Mark => self.play(session, Move::Mark(cursor)),
            Action::Restart => self.play(session, Move::Restart),
            Action::Undo => self.after(session.undo(), session),
            Action::Redo => self.after(session.redo(), session),
            Action::Reverse => self.is_reversed = !self.is_reversed,
            Action::Pin if !is_machine => self.pin(cursor.cell()),
            Action::Counts => session.change_settings({
                let hide = !session.settings.hide_counts;
                move |settings| settings.hide_counts = hide
            }),
            Action::NextClue => jump_to_clue(session),
            Action::Hint => return self.grant(Wish::Hint, session),
            Action::Solution => return self.grant(Wish::Solution, session),
            Action::Close => *self = Self { is_card_closed: session.game.position().is_solved(), ..Self::default() },
            _ => {
                self.wish = None;
                return leave_for(action, session);
            }
        }
        Next::Stay
    }

    fn type_destination(&mut self, action: Action, session: &mut Session) -> Next {
        match (action, &mut self.destination) {
            (Action::Confirm, Some(name)) => match name.button(session.game.puzzle()) {
                Ok(button) => session.game.cursor = button,
                Err(complaint) => session.tell(complaint),
            },
            (Action::Close, _) | (_, None) => {}
            (_, Some(name)) => {
                name.edit(action);
                return Next::Stay;
            }
        }
        self.destination = None;
        Next::Stay
    }

    fn play(&mut self, session: &mut Session, step: Move) {
        if session.play(step) {
            return self.after(Some(step), session);
        }
        match step {
            Move::Mark(_) => session.tell("That one is touched. Touch it again to undo that, and then mark it."),
            Move::Press(_, 2..) => session.tell(format!("A button can be pressed at most {MAX_COUNTER} times.")),
            _ => {}
        }
    }

    fn take_back(&mut self, session: &mut Session, count: u64) {
        let (button, position) = (session.game.cursor, session.game.position());
        let made = position.presses().iter().find(|&(pressed, _)| pressed == button);
        match (made, position.part()) {
            (None, _) => session.tell("That button has no press to take back."),
            (Some(_), Part::Toggles) => self.play(session, Move::Press(button, 1)),
            (Some((_, made)), Part::Counters) => self.play(session, Move::TakeBack(button, count.min(made))),
        }
    }

    /// Forgets what was true only of the position before `step` was made or undone.
    fn after(&mut self, step: Option<Move>, session: &mut Session) {
        let Some(step) = step else { return };
        let last_pressed = step.button().filter(|_| !matches!(step, Move::Mark(_)));
        *self = Self { last_pressed, is_reversed: self.is_reversed, light: self.light, ..Self::default() };
        session.game.cursor = step.button().unwrap_or(session.game.cursor);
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

    /// Gives the help that was asked for or, if that takes a search, remembers the wish until the search reports.
    fn grant(&mut self, wish: Wish, session: &mut Session) -> Next {
        let Session { game, advisor, .. } = session;
        let refusal = match advisor.par() {
            _ if game.position().is_solved() => "There is nothing left to do here. n starts a new puzzle.",
            Par::Unsolvable(_) => "This puzzle cannot be won, so there is no move to suggest. n starts a new one.",
            Par::Unknown | Par::Refused(_) => "The solver has no answer to this puzzle.",
            Par::Pending | Par::Known(_) => "",
        };
        if !refusal.is_empty() {
            session.tell(refusal);
            return Next::Stay;
        }
        let Some(goal) = advisor.goal(game.position()) else {
            self.wish = Some(wish);
            return Next::Stay;
        };
        let help_before = game.help;
        let next = match wish {
            Wish::Solution => {
                game.help.solution = true;
                self.hint = None;
                Next::open(Solution::new(Walkthrough::new(game, goal)))
            }
            Wish::Hint => {
                // A second press goes on with the hint that is showing, and does not count again.
                self.hint = self.hint.take().map(|shown| ShownHint { is_revealed: true, ..shown }).or_else(|| {
                    let hint = self.lesson.clone().or_else(|| Hint::for_game(game, goal))?;
                    game.help.hints = game.help.hints.saturating_add(1);
                    Some(ShownHint {
                        is_revealed: hint.clue().is_none() || game.puzzle().layout() == Layout::Machine,
                        hint,
                    })
                });
                if let Some(ShownHint { hint, is_revealed: true }) = &self.hint {
                    game.cursor = hint.button;
                }
                Next::Stay
            }
        };
        if session.game.help != help_before {
            session.changed();
        }
        next
    }

    fn prepare_lesson(&mut self, session: &Session) {
        let game = &session.game;
        if self.lesson.is_none() && game.origin.stage().is_some_and(|id| id.stage().is_guided) {
            self.lesson = session.advisor.goal(game.position()).and_then(|goal| Hint::for_game(game, goal));
        }
    }
}

/// Goes to the nearest other cell that only one undecided button toggles. That is bookkeeping, so it is no hint.
fn jump_to_clue(session: &mut Session) {
    let (puzzle, position, cursor) = (session.game.puzzle(), session.game.position(), session.game.cursor.cell());
    let size = puzzle.arrangement();
    let is_clue = |&cell: &Cell| position.last_toggler(puzzle, cell).is_some();
    let clues = puzzle.wiring().cells().filter(is_clue);
    // From a clue, going to the nearest would only go back and forth between two.
    let next = match is_clue(&cursor) {
        true => clues.min_by_key(|&cell| (cell <= cursor, cell.index())),
        false => clues.min_by_key(|&cell| size.distance_squared(cursor, cell)),
    };
    match next {
        Some(cell) => session.game.cursor = cell.button(),
        None if puzzle.layout().has_eggs() => {
            session.tell("No egg shows 1. Compare two or three with c, or press i for a hint.")
        }
        None => session.tell("No light shows 1. Decide a whole row with Space and x, or press i for a hint."),
    }
}

/// The actions that go to another puzzle or screen.
fn leave_for(action: Action, session: &mut Session) -> Next {
    let (game, place) = (&session.game, session.place());
    let sibling = |by: isize| session.shelf.game(place?.checked_add_signed(by)?, game.part());
    match action {
        Action::Menu => return Next::open(Menu::default()),
        Action::ChoosePuzzle => return Next::open(NewGame::new(session)),
        Action::Edit => return Next::open(Editor::new(game.puzzle(), game.part(), game.cursor)),
        Action::Matrix => match Matrix::new(game) {
            Ok(matrix) => return Next::open(matrix),
            Err(reason) => session.tell(reason),
        },
        Action::Sibling(_) | Action::Siblings if place.is_none() => session.tell("This puzzle stands alone."),
        Action::Siblings => return Next::open(Chooser::shelf(session)),
        Action::Sibling(by) => match sibling(by) {
            Some(game) => session.visit(game),
            None => session.tell(if by < 0 { "This is the first puzzle." } else { "This is the last puzzle." }),
        },
        Action::SwitchPart if game.puzzle().has(Part::Counters) => {
            let part = if game.part() == Part::Toggles { Part::Counters } else { Part::Toggles };
            session.visit(Game::new(game.puzzle().clone(), part, game.origin.clone()));
        }
        Action::SwitchPart if game.puzzle().layout() == Layout::Machine => {
            session.tell("This machine has no counters.")
        }
        Action::Confirm if game.origin.stage().is_some() => match game.origin.stage().and_then(|id| id.next()) {
            Some(next) => session.open_stage(next),
            None => return Next::open(Chooser::campaign(session)),
        },
        Action::Confirm | Action::NewPuzzle => match sibling(1).filter(|_| action == Action::Confirm) {
            Some(game) => session.visit(game),
            None => session
                .open_new(session.similar_recipe())
                .unwrap_or_else(|error| session.tell(format!("No new puzzle: {error}."))),
        },
        _ => {}
    }
    Next::Stay
}
