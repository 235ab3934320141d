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
mod table;
mod view;

use std::time::Instant;

use ratatui::layout::Rect;

use crate::game::Pins;
use crate::genre::Aid;
use crate::puzzle::{Cell, Dials, Puzzle};
use crate::runner::Runner;
use crate::session::{Command, Help, Refusal, Request, Session};
use crate::tui::action::{Action, GameAction};
use crate::tui::animation::Animation;
use crate::tui::canvas::Canvas;
use crate::tui::keymap::{Context, Keys};
use crate::tui::parts::cursor;
use crate::tui::parts::field::{self, Field};
use crate::tui::screen::{Destination, Next, Screen, type_in};
use events::refuse;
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
        featured.retain(|&aid| session.guide().has(aid));
        Keys { context, aids: session.guide().aids(), featured }
    }

    fn update(&mut self, action: Action, runner: &mut Runner) -> Next {
        if let Some(prompt) = self.prompt.take() {
            return self.answer(prompt, action, runner);
        }
        if !matches!(self.mode, Mode::Eliminating(_))
            && let Some(help) = costs::help_of(action)
            && let Some(warning) = runner.stakes().warning(help)
        {
            self.prompt = Some(Prompt::Cost { action, warning });
            return Next::Stay;
        }
        self.act(action, runner)
    }

    fn tick(&mut self, now: Instant, runner: &mut Runner) -> Next {
        match &mut self.mode {
            Mode::AwaitingTable if !runner.coach.is_choosing_levers => self.mode = Mode::Board,
            Mode::Eliminating(elimination) => elimination.tick(now, runner),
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

    fn paste(&mut self, text: &str, runner: &mut Runner) -> Next {
        match self.prompt {
            Some(Prompt::GoTo(_)) => type_in(self, text, runner),
            _ => runner.send(Command::open(Request::Pasted(text.into()))),
        }
        Next::Stay
    }

    fn draw(&self, session: &Session, canvas: &mut Canvas<'_>, area: Rect) {
        view::draw(self, session, canvas, area);
    }
}

/// On switches that can be reversed, the arrows along them choose one, and the arrows across them press it.
fn playing_context(puzzle: &Puzzle) -> Context {
    let has_own_switches = || puzzle.layout().dials().and_then(Dials::own_switches).is_some();
    if puzzle.layout().is_board() {
        Context::Board
    } else if !puzzle.is_reversible() {
        Context::Machine
    } else if has_own_switches() && !puzzle.has_stops() {
        Context::SwitchRow
    } else {
        Context::SwitchColumn
    }
}

/// The aids whose keys the footer puts forward.
fn featured_aids(context: Context, session: &Session) -> Vec<Aid> {
    let game = session.game();
    let genre = game.genre();
    let mut featured = match context {
        Context::Won if session.current.check(Help::Solution).is_err() => Vec::new(),
        Context::Table if session.current.check(Help::Clearing).is_ok() && game.has_cleared_by_hand() => {
            vec![Aid::Clearing, Aid::Steps]
        }
        _ if game.lever_board().is_collapsed() && !game.position().is_over() => vec![Aid::Table, Aid::Steps],
        _ if session.guide().follower_to_find().is_some() => vec![Aid::Steps],
        _ if game.position().has_levers() || (session.current.is_tangled() && session.guide().is_lesson()) => {
            vec![Aid::Levers, Aid::Steps]
        }
        _ if session.current.is_brought() || session.current.is_tangled() => vec![Aid::Steps],
        _ => genre.main_aids.to_vec(),
    };
    if genre.sweeps_by_default && (!session.signs().sweeps_by_itself() || session.game().has_forced_move()) {
        featured.push(Aid::Sweep);
    }
    if let Some(stage) = session.guide().stage {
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
            (None, _) => playing_context(session.game().puzzle()),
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

    fn answer(&mut self, prompt: Prompt, action: Action, runner: &mut Runner) -> Next {
        match (prompt, action) {
            (_, Action::Close) => {}
            (Prompt::GoTo(name), Action::Confirm) => match cursor::named(name.text(), runner.game().puzzle()) {
                Ok(button) => runner.send(Command::MoveCursor(button)),
                Err(complaint) => runner.tell(complaint),
            },
            (Prompt::GoTo(mut name), _) => {
                name.edit(action);
                self.prompt = Some(Prompt::GoTo(name));
            }
            (Prompt::Cost { action: asked, .. }, Action::Confirm) => return self.act(asked, runner),
            (cost, _) => self.prompt = Some(cost),
        }
        Next::Stay
    }

    fn act(&mut self, action: Action, runner: &mut Runner) -> Next {
        match (&mut self.mode, action) {
            (Mode::Board | Mode::CardClosed | Mode::AwaitingTable, _) => return self.act_on_board(action, runner),
            (Mode::Table(_), _) => return self.act_in_table(action, runner),
            (Mode::Eliminating(_), Action::Close) => self.stop_watching(runner),
            (Mode::Eliminating(_), Action::Last) => {
                runner.send(Command::FinishElimination);
                self.stop_watching(runner);
            }
            (Mode::Eliminating(elimination), _) => elimination.update(action, runner),
        }
        Next::Stay
    }

    fn act_in_table(&mut self, action: Action, runner: &mut Runner) -> Next {
        let Mode::Table(table) = &mut self.mode else { return Next::Stay };
        if !matches!(action, Action::Game(GameAction::Hint) | Action::Point(_)) {
            runner.send(Command::DismissHint);
        }
        match action {
            Action::Close if !table.is_holding() => self.mode = Mode::Board,
            Action::Game(GameAction::ShowTable) => self.mode = Mode::Board,
            Action::Autoplay => match runner.current.check(Help::Elimination) {
                Ok(()) => self.mode = Mode::Eliminating(Elimination::default()),
                Err(refusal) => refuse(runner, refusal),
            },
            Action::ShowSolution => return self.show_solution(Destination::Steps, runner),
            Action::Undo => runner.send(Command::Undo),
            Action::Game(action @ (GameAction::Hint | GameAction::Redo)) => return self.command(action, runner),
            _ => table.update(action, runner),
        }
        Next::Stay
    }

    fn stop_watching(&mut self, session: &Session) {
        let is_done = session.game().position().is_final(session.advisor().fewest());
        self.mode = if is_done { Mode::Board } else { Mode::Table(TableCursor::new(session)) };
    }

    fn show_table(&mut self, runner: &mut Runner) {
        let game = runner.game();
        if game.lever_board().is_collapsed() && game.position().proof().is_none() {
            *self = Self { mode: Mode::Table(TableCursor::new(runner)), ..Self::default() };
            return runner.send(Command::DismissHint);
        }
        if runner.try_send(Command::ChooseLevers) {
            self.mode = Mode::AwaitingTable;
        }
    }

    fn jump(&mut self, runner: &mut Runner) {
        let next = if !lever_view::calls_for_levers(runner) {
            jumps::next_clue(runner)
        } else if self.last_key == LastKey::Jump {
            jumps::best_lever(runner, Some(runner.cursor()))
        } else {
            jumps::best_lever(runner, None)
        };
        self.last_key = LastKey::Jump;
        match next {
            Some(button) => runner.send(Command::MoveCursor(button)),
            None => refuse(runner, Refusal::NothingForced),
        }
    }

    fn act_on_board(&mut self, action: Action, runner: &mut Runner) -> Next {
        let repeat = if let LastKey::Digits(count) = self.last_key { Some(count) } else { None };
        self.last_key = match (self.last_key, action) {
            (_, Action::Type(digit)) => field::with_digit(repeat, digit).map_or(LastKey::Other, LastKey::Digits),
            (LastKey::Digits(_), Action::Move(_) | Action::Leap(_) | Action::Point(_))
            | (LastKey::Jump, Action::Game(GameAction::NextClue)) => self.last_key,
            _ => LastKey::Other,
        };
        let game = runner.game();
        let genre = game.genre();
        let cursor = runner.cursor();
        match action {
            Action::Move(_) | Action::Leap(_) | Action::Point(_) => {
                let light = if self.lens == Lens::Sources { Some(&mut self.light) } else { None };
                runner.send(Command::MoveCursor(cursor::follow(action, game.puzzle(), genre, cursor, light)));
            }
            Action::GoTo => self.prompt = Some(Prompt::GoTo(Field::default())),
            Action::Select | Action::Erase | Action::Game(GameAction::Leave | GameAction::Forwards)
                if self.shows_card(runner) => {}
            Action::Select => match repeat {
                Some(count) => runner.send(Command::Touch(cursor, count)),
                None => runner.send(Command::TouchAsHinted(cursor)),
            },
            Action::Game(GameAction::Forwards) => runner.send(Command::Touch(cursor, repeat.unwrap_or(1))),
            Action::Erase => runner.send(Command::TakeBack(cursor, repeat.unwrap_or(1))),
            Action::Undo => runner.send(Command::Undo),
            Action::ShowSolution => return self.show_solution(Destination::Steps, runner),
            Action::ShowAnswer => return self.show_solution(Destination::Answer, runner),
            Action::SwitchPart => runner.send(Command::SwitchPart),
            Action::Copy => match runner.origin().daily().and_then(|date| runner.share_line(date)) {
                Some(line) => return Next::Open(Destination::CopiedResult(line)),
                None => return Next::Open(Destination::CopiedCode(game.puzzle().clone())),
            },
            Action::Confirm if self.is_sweeping_to_win(runner) => self.animation = None,
            Action::Confirm => return onward::go_on(runner),
            Action::Close => {
                let mode = if game.position().is_over() { Mode::CardClosed } else { Mode::Board };
                *self = Self { mode, ..Self::default() };
                runner.send(Command::DismissHelp);
            }
            Action::Lacking(aid) => runner.tell(runner.guide().excuse(aid)),
            Action::Game(action) => return self.command(action, runner),
            _ => {}
        }
        Next::Stay
    }

    fn command(&mut self, action: GameAction, runner: &mut Runner) -> Next {
        match action {
            GameAction::Forwards => {}
            GameAction::Leave => runner.send(Command::Leave(runner.cursor())),
            GameAction::Sweep => runner.send(Command::Sweep),
            GameAction::Lever => runner.send(Command::PutOff(runner.cursor())),
            GameAction::ChooseLevers => runner.send(Command::ChooseLevers),
            GameAction::ShowTable => self.show_table(runner),
            GameAction::Pin => {
                runner.send(Command::DismissHint);
                self.pin(runner);
            }
            GameAction::NextClue | GameAction::NextIsland if self.go_to_left_over(runner) => {}
            GameAction::NextClue => self.jump(runner),
            GameAction::NextIsland => {
                if let Some(button) = jumps::next_island(runner) {
                    runner.send(Command::MoveCursor(button));
                }
            }
            GameAction::Sources if self.lens == Lens::Sources => self.lens = Lens::Reach,
            GameAction::Sources => self.lens = Lens::Sources,
            GameAction::Counts => runner.send(Command::SwitchCounts),
            GameAction::Hint => runner.send(Command::Hint),
            GameAction::Redo => runner.send(Command::Redo),
            GameAction::Restart => runner.send(Command::Restart),
            GameAction::NewPuzzle => runner.send(Command::open(runner.onward().another())),
            GameAction::ChoosePuzzle => return Next::Open(Destination::NewGame),
            GameAction::Sibling(_) | GameAction::Siblings
                if runner.shelf.place().is_none() && runner.origin().stage().is_none() =>
            {
                runner.tell("This puzzle stands alone.");
            }
            GameAction::Sibling(by) => match runner.onward().sibling(by) {
                Some(request) => runner.send(Command::open(request)),
                None => runner.tell(if by < 0 { "This is the first puzzle." } else { "This is the last puzzle." }),
            },
            GameAction::Siblings => match runner.origin().stage() {
                Some(stage) => return Next::Open(Destination::Map(stage.clone())),
                None => return Next::Open(Destination::Collection),
            },
            GameAction::Edit => return Next::Open(Destination::Editor),
            GameAction::Learn => runner.send(Command::open(Request::Stage(runner.onward().lesson_to_take()))),
            GameAction::Home => return Next::Open(Destination::Home),
        }
        Next::Stay
    }

    fn pin(&mut self, runner: &mut Runner) {
        if let Some(oldest) = self.pins.toggle(runner.cursor().cell()) {
            let name = runner.game().puzzle().layout().name(oldest);
            runner.tell(format!("{name} is unpinned, since {} pins are the most.", self.pins.count()));
        }
    }

    /// Moves to the button that the pins leave over, if they leave just one.
    fn go_to_left_over(&mut self, runner: &mut Runner) -> bool {
        let game = runner.game();
        let Some(button) = self.pins.hold(game.puzzle(), game.position(), runner.cursor().cell()) else {
            return false;
        };
        runner.send(Command::MoveCursor(button));
        true
    }

    fn show_solution(&mut self, destination: Destination, runner: &mut Runner) -> Next {
        if !runner.try_send(Command::ShowSolution) {
            return Next::Stay;
        }
        *self = Self { mode: std::mem::take(&mut self.mode), ..Self::default() };
        Next::Open(destination)
    }
}
