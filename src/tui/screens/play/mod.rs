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

use crate::genre::Aid;
use crate::puzzle::Cell;
use crate::session::{Help, Request, Session};
use crate::tui::action::{Action, GameAction};
use crate::tui::animation::Animation;
use crate::tui::canvas::Canvas;
use crate::tui::keymap::{Context, Keys};
use crate::tui::parts::cursor;
use crate::tui::parts::field::{self, Field};
use crate::tui::screen::{Destination, Next, Screen, type_in};
use pins::Pins;
use requests::{at_cursor, make_lever, refuse, switch_counts, switch_part, tell_nothing_is_forced};
use table::{Elimination, TableCursor};

/// What is on the screen besides the game. None of it is saved.
#[derive(Default)]
pub struct Play {
    animation: Option<Animation>,
    mode: Mode,
    prompt: Option<Prompt>,
    lens: Lens,
    /// On a machine, the cursor among the lights while sources are shown.
    light: Cell,
    pins: Pins,
    last_key: LastKey,
}

#[derive(Default)]
enum Mode {
    /// The board, which has a card beside it once the game is over.
    #[default]
    Board,
    /// The board of a game that is over, with the card put away.
    CardClosed,
    /// Levers are being chosen, and the table is to open once they are.
    AwaitingTable,
    Table(TableCursor),
    /// The program works the table.
    Eliminating(Elimination),
}

/// What takes the keys until it is answered, whatever the mode.
enum Prompt {
    GoTo(Field),
    /// The player has asked for `action`, and must agree to its cost.
    Cost {
        action: Action,
        warning: String,
    },
}

/// What the highlight shows of the cursor's cell.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Lens {
    /// What it flips.
    #[default]
    Reach,
    /// Who flips it.
    Sources,
}

/// What the next key goes on from.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum LastKey {
    /// The count typed before a press.
    Digits(u64),
    /// Tab.
    Jump,
    #[default]
    Other,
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
        if let Some(prompt) = self.prompt.take() {
            return self.answer(prompt, action, session);
        }
        if !matches!(self.mode, Mode::Eliminating(_))
            && let Some(help) = costs::help_of(action)
            && let Some(warning) = session.warning(help)
        {
            self.prompt = Some(Prompt::Cost { action, warning });
            return Next::Stay;
        }
        self.act(action, session)
    }

    fn tick(&mut self, now: Instant, session: &mut Session) -> Next {
        match &mut self.mode {
            Mode::AwaitingTable if !session.is_choosing_levers() => self.mode = Mode::Board,
            Mode::Eliminating(elimination) => elimination.tick(now, session),
            _ => {}
        }
        Animation::run(&mut self.animation, now);
        Next::Stay
    }

    fn next_tick(&self) -> Option<Instant> {
        let frame = self.animation.as_ref().and_then(Animation::next_frame);
        let Mode::Eliminating(elimination) = &self.mode else { return frame };
        frame.into_iter().chain(elimination.next_tick()).min()
    }

    fn is_leaving(&self) -> bool {
        matches!(self.mode, Mode::AwaitingTable)
    }

    fn paste(&mut self, text: &str, session: &mut Session) -> Next {
        match self.prompt {
            Some(Prompt::GoTo(_)) => type_in(self, text, session),
            _ => session.open(Request::Pasted(text.into())),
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
        match (&self.prompt, &self.mode) {
            (Some(Prompt::GoTo(_)), _) => Context::Text,
            (Some(Prompt::Cost { .. }), _) => Context::Question,
            (None, Mode::Eliminating(_)) => Context::Eliminating,
            (None, Mode::Table(table)) if table.is_holding() => Context::Adding,
            (None, Mode::Table(_)) => Context::Table,
            (None, _) if self.shows_card(session) => Context::Won,
            (None, _) if session.game().genre().widget.is_board() => Context::Board,
            (None, _) => Context::Machine,
        }
    }

    fn shows_table(&self) -> bool {
        matches!(self.mode, Mode::Table(_) | Mode::Eliminating(_))
    }

    fn shows_card(&self, session: &Session) -> bool {
        matches!(self.mode, Mode::Board) && session.game().position().is_over()
    }

    /// Whether the game is won, but the sweep that won it is still running over the board.
    fn is_sweeping_to_win(&self, session: &Session) -> bool {
        let position = session.game().position();
        let is_behind = self.animation.as_ref().is_some_and(Animation::is_behind);
        is_behind && self.shows_card(session) && position.is_solved() && !position.has_levers()
    }

    fn answer(&mut self, prompt: Prompt, action: Action, session: &mut Session) -> Next {
        match (prompt, action) {
            (_, Action::Close) => {}
            (Prompt::GoTo(name), Action::Confirm) => match cursor::named(name.text(), session.game().puzzle()) {
                Ok(button) => session.move_cursor(button),
                Err(complaint) => session.tell(complaint),
            },
            (Prompt::GoTo(mut name), _) => {
                name.edit(action);
                self.prompt = Some(Prompt::GoTo(name));
            }
            (Prompt::Cost { action: asked, .. }, Action::Confirm) => return self.act(asked, session),
            (cost, _) => self.prompt = Some(cost),
        }
        Next::Stay
    }

    fn act(&mut self, action: Action, session: &mut Session) -> Next {
        match (&mut self.mode, action) {
            (Mode::Board | Mode::CardClosed | Mode::AwaitingTable, _) => return self.act_on_board(action, session),
            (Mode::Table(_), _) => return self.act_in_table(action, session),
            (Mode::Eliminating(_), Action::Close) => self.stop_watching(session),
            (Mode::Eliminating(_), Action::Last) => {
                session.finish_elimination();
                self.stop_watching(session);
            }
            (Mode::Eliminating(elimination), _) => elimination.update(action, session),
        }
        Next::Stay
    }

    fn act_in_table(&mut self, action: Action, session: &mut Session) -> Next {
        let Mode::Table(table) = &mut self.mode else { return Next::Stay };
        if !matches!(action, Action::Game(GameAction::Hint) | Action::Point(_)) {
            session.dismiss_hint();
        }
        match action {
            Action::Close if !table.is_holding() => self.mode = Mode::Board,
            Action::Game(GameAction::ShowTable) => self.mode = Mode::Board,
            Action::Autoplay => match session.check(Help::Elimination) {
                Ok(()) => self.mode = Mode::Eliminating(Elimination::default()),
                Err(refusal) => refuse(session, refusal),
            },
            Action::ShowSolution => return self.show_solution(Destination::Steps, session),
            Action::Undo => session.undo(),
            Action::Game(action @ (GameAction::Hint | GameAction::Redo)) => return self.command(action, session),
            _ => table.update(action, session),
        }
        Next::Stay
    }

    fn stop_watching(&mut self, session: &Session) {
        let is_done = session.game().position().is_final(session.advisor().fewest());
        self.mode = if is_done { Mode::Board } else { Mode::Table(TableCursor::new(session)) };
    }

    fn show_table(&mut self, session: &mut Session) {
        let game = session.game();
        if game.standing().is_collapsed() && game.position().proof().is_none() {
            *self = Self { mode: Mode::Table(TableCursor::new(session)), ..Self::default() };
            return session.dismiss_hint();
        }
        match session.choose_levers() {
            Ok(()) => self.mode = Mode::AwaitingTable,
            Err(refusal) => refuse(session, refusal),
        }
    }

    fn jump(&mut self, session: &mut Session) {
        let next = if !lever_view::calls_for_levers(session) {
            jumps::next_clue(session)
        } else if self.last_key == LastKey::Jump {
            jumps::best_lever(session, Some(session.cursor()))
        } else {
            jumps::best_lever(session, None)
        };
        self.last_key = LastKey::Jump;
        match next {
            Some(button) => session.move_cursor(button),
            None => tell_nothing_is_forced(session),
        }
    }

    fn act_on_board(&mut self, action: Action, session: &mut Session) -> Next {
        let repeat = if let LastKey::Digits(count) = self.last_key { Some(count) } else { None };
        self.last_key = match (self.last_key, action) {
            (_, Action::Type(digit)) => field::with_digit(repeat, digit).map_or(LastKey::Other, LastKey::Digits),
            (LastKey::Digits(_), Action::Move(_) | Action::Leap(_) | Action::Point(_))
            | (LastKey::Jump, Action::Game(GameAction::NextClue)) => self.last_key,
            _ => LastKey::Other,
        };
        let game = session.game();
        let genre = game.genre();
        let cursor = session.cursor();
        match action {
            Action::Move(_) | Action::Leap(_) | Action::Point(_) => {
                let light = if self.lens == Lens::Sources { Some(&mut self.light) } else { None };
                session.move_cursor(cursor::follow(action, game.puzzle(), genre, cursor, light));
            }
            Action::GoTo => self.prompt = Some(Prompt::GoTo(Field::default())),
            Action::Select | Action::Erase | Action::Game(GameAction::Leave) if self.shows_card(session) => {}
            Action::Select => match repeat {
                Some(count) => at_cursor(session, |session, button| session.touch(button, count)),
                None => at_cursor(session, Session::touch_as_hinted),
            },
            Action::Erase => at_cursor(session, |session, button| session.take_back(button, repeat.unwrap_or(1))),
            Action::Undo => session.undo(),
            Action::ShowSolution => return self.show_solution(Destination::Steps, session),
            Action::ShowAnswer => return self.show_solution(Destination::Answer, session),
            Action::SwitchPart => switch_part(session),
            Action::Copy => match session.origin().daily().and_then(|date| session.share_line(date)) {
                Some(line) => return Next::Open(Destination::CopiedResult(line)),
                None => return Next::Open(Destination::CopiedCode(game.puzzle().clone())),
            },
            Action::Confirm if self.is_sweeping_to_win(session) => self.animation = None,
            Action::Confirm => return onward::go_on(session),
            Action::Close => {
                let mode = if game.position().is_over() { Mode::CardClosed } else { Mode::Board };
                *self = Self { mode, ..Self::default() };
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
            GameAction::Sources if self.lens == Lens::Sources => self.lens = Lens::Reach,
            GameAction::Sources => self.lens = Lens::Sources,
            GameAction::Counts => switch_counts(session),
            GameAction::Hint => session.ask_for_hint().unwrap_or_else(|refusal| refuse(session, refusal)),
            GameAction::Redo => session.redo(),
            GameAction::Restart => session.restart(),
            GameAction::NewPuzzle => session.open(session.another()),
            GameAction::ChoosePuzzle => return Next::Open(Destination::NewGame),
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
                Some(stage) => return Next::Open(Destination::Map(stage.clone())),
                None => return Next::Open(Destination::Collection),
            },
            GameAction::Edit => return Next::Open(Destination::Editor),
            GameAction::Learn => session.open(Request::Stage(session.lesson_to_take())),
            GameAction::Home => return Next::Open(Destination::Home),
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
        let Some(button) = self.pins.hold(game.puzzle(), game.position(), session.cursor().cell()) else {
            return false;
        };
        session.move_cursor(button);
        true
    }

    fn show_solution(&mut self, destination: Destination, session: &mut Session) -> Next {
        if let Err(refusal) = session.show_solution() {
            refuse(session, refusal);
            return Next::Stay;
        }
        *self = Self { mode: std::mem::take(&mut self.mode), ..Self::default() };
        Next::Open(destination)
    }
}
