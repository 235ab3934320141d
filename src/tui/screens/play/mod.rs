//! The game itself. This file is what the keys do, `view` is how it looks, `table` is the table of levers beside it,
//! and `card` is what follows a win.

mod card;
mod costs;
mod events;
mod hint_view;
mod jumps;
mod lesson_view;
mod lever_view;
mod onward;
mod pins;
mod requests;
mod table;
mod view;

use std::time::Instant;

use ratatui::layout::Rect;

use super::collection::CollectionList;
use super::copied::Copied;
use super::editor::Editor;
use super::go_to::GoTo;
use super::home::Home;
use super::map::Map;
use super::new_game::NewGame;
use super::stepper::Stepper;
use super::{Next, Screen, cursor, field, type_in};
use crate::genre::Aid;
use crate::puzzle::Cell;
use crate::session::{Help, Request, Session};
use crate::tui::action::{Action, GameAction};
use crate::tui::animation::Animation;
use crate::tui::canvas::Canvas;
use crate::tui::keymap::{Context, Keys};
use pins::Pins;
use requests::{at_cursor, make_lever, refuse, switch_counts, switch_part, tell_nothing_is_forced};
use table::{Elimination, TableCursor};

/// What is on the screen besides the game. None of it is saved.
#[derive(Default)]
pub struct Play {
    animation: Option<Animation>,
    /// Whether the highlight shows who flips the cursor's cell rather than what it flips.
    shows_sources: bool,
    /// On a machine, the cursor among the lights while sources are shown.
    light: Cell,
    pins: Pins,
    /// The digits typed before a press.
    repeat: Option<u64>,
    go_to: GoTo,
    /// Whether the last key was Tab, so that the next goes on from there.
    has_just_jumped: bool,
    table: Option<TableCursor>,
    /// While the program works that table.
    elimination: Option<Elimination>,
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
        let context = self.context(session);
        let mut featured = featured_aids(context, session);
        featured.retain(|&aid| session.has(aid));
        Keys { context, aids: session.aids(), featured }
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
            (None, _) if self.elimination.is_some() => self.watch(action, session),
            (None, _) => match costs::help_of(action).and_then(|help| session.warning(help)) {
                Some(warning) => self.question = Some(Question { action, warning }),
                None => return self.act(action, session),
            },
        }
        Next::Stay
    }

    fn tick(&mut self, now: Instant, session: &mut Session) -> Next {
        self.wants_table &= session.is_choosing_levers();
        if let Some(elimination) = &mut self.elimination {
            elimination.tick(now, session);
        }
        Animation::run(&mut self.animation, now);
        Next::Stay
    }

    fn next_tick(&self) -> Option<Instant> {
        let frame = self.animation.as_ref().and_then(Animation::next_frame);
        frame.into_iter().chain(self.elimination.as_ref().and_then(Elimination::next_tick)).min()
    }

    fn is_leaving(&self) -> bool {
        self.wants_table
    }

    fn paste(&mut self, text: &str, session: &mut Session) -> Next {
        match self.go_to.is_open() {
            true => type_in(self, text, session),
            false => session.open(Request::Pasted(text.into())),
        }
        Next::Stay
    }

    fn draw(&self, session: &Session, canvas: &mut Canvas<'_>, area: Rect) {
        view::draw(self, session, canvas, area);
    }
}

/// The aids whose keys the footer puts forward.
fn featured_aids(context: Context, session: &Session) -> Vec<Aid> {
    let game = session.game();
    let genre = game.genre();
    let mut featured = match context {
        Context::Won if session.check(Help::Solution).is_err() => Vec::new(),
        Context::Table if session.check(Help::Clearing).is_ok() && game.has_cleared_by_hand() => {
            vec![Aid::Clearing, Aid::Steps]
        }
        _ if game.standing().is_collapsed() && !game.position().is_over() => vec![Aid::Table, Aid::Steps],
        _ if session.follower_to_find().is_some() => vec![Aid::Steps],
        _ if game.position().has_levers() || (session.is_tangled() && session.is_lesson()) => {
            vec![Aid::Levers, Aid::Steps]
        }
        _ if session.is_brought() || session.is_tangled() => vec![Aid::Steps],
        _ => genre.main_aids.to_vec(),
    };
    if genre.sweeps_by_default && (!session.sweeps_by_itself() || session.has_forced_move()) {
        featured.push(Aid::Sweep);
    }
    if let Some(stage) = session.stage() {
        // A lesson puts its own key forward.
        featured.extend(genre.aids.iter().copied().filter(|&aid| stage.brings(aid) && aid != Aid::Levers));
    }
    featured
}

impl Play {
    fn context(&self, session: &Session) -> Context {
        if self.go_to.is_open() {
            Context::Text
        } else if self.question.is_some() {
            Context::Question
        } else if self.elimination.is_some() {
            Context::Eliminating
        } else if let Some(table) = &self.table {
            if table.is_holding() { Context::Adding } else { Context::Table }
        } else if self.shows_card(session) {
            Context::Won
        } else if session.game().genre().widget.is_board() {
            Context::Board
        } else {
            Context::Machine
        }
    }

    fn shows_card(&self, session: &Session) -> bool {
        session.game().position().is_over() && !self.is_card_closed && self.table.is_none()
    }

    /// Whether the game is won, but the sweep that won it is still running over the board.
    fn is_sweeping_to_win(&self, session: &Session) -> bool {
        let position = session.game().position();
        let is_behind = self.animation.as_ref().is_some_and(Animation::is_behind);
        is_behind && self.shows_card(session) && position.is_solved() && !position.has_levers()
    }

    fn act_in_table(&mut self, action: Action, session: &mut Session) -> Next {
        let Some(table) = &mut self.table else { return Next::Stay };
        if !matches!(action, Action::Game(GameAction::Hint) | Action::Point(_)) {
            session.dismiss_hint();
        }
        match action {
            Action::Close if !table.is_holding() => self.table = None,
            Action::Game(GameAction::ShowTable) => self.table = None,
            Action::Autoplay => match session.check(Help::Elimination) {
                Ok(()) => self.elimination = Some(Elimination::default()),
                Err(refusal) => refuse(session, refusal),
            },
            Action::ShowSolution => return self.show_solution(Stepper::at_first_step(session), session),
            Action::Undo => session.undo(),
            Action::Game(action @ (GameAction::Hint | GameAction::Redo)) => return self.command(action, session),
            _ => table.update(action, session),
        }
        Next::Stay
    }

    /// Takes a key while the program works the table.
    fn watch(&mut self, action: Action, session: &mut Session) {
        if !matches!(action, Action::Close | Action::Last) {
            if let Some(elimination) = &mut self.elimination {
                elimination.update(action, session);
            }
            return;
        }
        self.elimination = None;
        if action == Action::Last {
            session.finish_elimination();
        }
        let is_done = session.game().position().is_final(session.advisor().fewest());
        self.table = (!is_done).then(|| TableCursor::new(session));
    }

    fn show_table(&mut self, session: &mut Session) {
        let game = session.game();
        if game.standing().is_collapsed() && game.position().proof().is_none() {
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
        let next = match lever_view::calls_for_levers(session) {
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
            Action::Select => match repeat {
                Some(count) => at_cursor(session, |session, button| session.touch(button, count)),
                None => at_cursor(session, Session::touch_as_hinted),
            },
            Action::Erase => at_cursor(session, |session, button| session.take_back(button, repeat.unwrap_or(1))),
            Action::Undo => session.undo(),
            Action::ShowSolution => return self.show_solution(Stepper::at_first_step(session), session),
            Action::ShowAnswer => return self.show_solution(Stepper::at_answer(session), session),
            Action::SwitchPart => switch_part(session),
            Action::Copy => match session.origin().daily().and_then(|date| session.share_line(date)) {
                Some(line) => return Next::open(Copied::result(line, session)),
                None => return Next::open(Copied::code(game.puzzle(), session)),
            },
            Action::Confirm if self.is_sweeping_to_win(session) => self.animation = None,
            Action::Confirm => return onward::go_on(session),
            Action::Close => {
                *self = Self { is_card_closed: game.position().is_over(), ..Self::default() };
                session.dismiss_help();
            }
            Action::Lacking(aid) => session.tell(session.excuse(aid)),
            Action::Game(action) => return self.command(action, session),
            _ => {}
        }
        Next::Stay
    }

    fn command(&mut self, action: GameAction, session: &mut Session) -> Next {
        match action {
            GameAction::Leave => at_cursor(session, Session::leave),
            GameAction::Sweep if session.sweep() => {}
            GameAction::Sweep => tell_nothing_is_forced(session),
            GameAction::Lever => make_lever(session),
            GameAction::ChooseLevers => session.choose_levers().unwrap_or_else(|refusal| refuse(session, refusal)),
            GameAction::ShowTable => self.show_table(session),
            GameAction::Pin => {
                session.dismiss_hint();
                self.pin(session);
            }
            GameAction::NextClue | GameAction::NextIsland if self.go_to_left_over(session) => {}
            GameAction::NextClue => self.jump(session),
            GameAction::NextIsland => session.move_cursor(jumps::next_island(session).unwrap_or(session.cursor())),
            GameAction::Sources => self.shows_sources = !self.shows_sources,
            GameAction::Counts => switch_counts(session),
            GameAction::Hint => session.ask_for_hint().unwrap_or_else(|refusal| refuse(session, refusal)),
            GameAction::Redo => session.redo(),
            GameAction::Restart => session.restart(),
            GameAction::NewPuzzle => session.open(session.another()),
            GameAction::ChoosePuzzle => return Next::open(NewGame::new(session)),
            GameAction::Sibling(_) | GameAction::Siblings
                if session.place().is_none() && session.origin().stage().is_none() =>
            {
                session.tell("This puzzle stands alone.");
            }
            GameAction::Sibling(by) => match session.sibling(by) {
                Some(request) => session.open(request),
                None => session.tell(if by < 0 { "This is the first puzzle." } else { "This is the last puzzle." }),
            },
            GameAction::Siblings => match session.origin().stage() {
                Some(stage) => return Next::open(Map::at(stage.clone())),
                None => return Next::open(CollectionList::new(session)),
            },
            GameAction::Edit => return Next::open(Editor::of_game(session)),
            GameAction::Learn => session.open(Request::Stage(session.lesson_to_take())),
            GameAction::Home => return Next::open(Home::new(session)),
        }
        Next::Stay
    }

    fn pin(&mut self, session: &mut Session) {
        if let Some(oldest) = self.pins.toggle(session.cursor().cell()) {
            let name = session.game().puzzle().layout().name(oldest);
            session.tell(format!("{name} is unpinned, since {} pins are the most.", self.pins.count()));
        }
    }

    /// Moves to the button that the pins leave over, if they leave just one.
    fn go_to_left_over(&mut self, session: &mut Session) -> bool {
        let game = session.game();
        let button = self.pins.hold(game.puzzle(), game.position(), session.cursor().cell());
        button.inspect(|&button| session.move_cursor(button)).is_some()
    }

    fn show_solution(&mut self, stepper: Stepper, session: &mut Session) -> Next {
        if let Err(refusal) = session.show_solution() {
            refuse(session, refusal);
            return Next::Stay;
        }
        *self = Self { is_card_closed: self.is_card_closed, table: self.table.take(), ..Self::default() };
        Next::open(stepper)
    }
}
