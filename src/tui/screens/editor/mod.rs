//! The editor: paint, type, paste, scramble and rewire a puzzle, watch its par change, then solve, play, save or
//! share it.

mod view;

use std::sync::Arc;
use std::time::Instant;

use ratatui::layout::Rect;

use crate::game::Par;
use crate::game::edit::{Draft, Edit, Layer, Paste};
use crate::genre::Genre;
use crate::puzzle::{Button, Cell, Geometry, Id, Part, Puzzle};
use crate::runner::{Drafting, Runner};
use crate::session::{Command, Request, Session};
use crate::tui::action::{Action, EditAction};
use crate::tui::canvas::Canvas;
use crate::tui::keymap::{Context, Keys};
use crate::tui::parts::field::Field;
use crate::tui::parts::save_as::{SaveAs, Target};
use crate::tui::parts::{cursor, field};
use crate::tui::screen::{Destination, Next, Screen, type_in};
use crate::tui::widgets::chrome;

pub struct Editor {
    draft: Draft,
    drafting: Drafting,
    /// The geometry that the last tick saw.
    geometry: Geometry,
    /// On a machine, the cursor among the lights.
    light: Cell,
    /// The button being rewired. On a machine that is whichever the cursor is on.
    rewiring: Option<Button>,
    /// The digits typed for a counter's goal.
    target: Option<u64>,
    mode: Mode,
    save_as: SaveAs,
    /// How the solution is first shown.
    solving: Action,
}

enum Mode {
    Editing,
    /// The last key asked for the solution of a board that has none, so the proof is shown.
    Refused,
    /// The name of a cell is being typed.
    GoingTo(Field),
    Titling(Field),
    /// This way out was asked for, but edits or the solver have yet to finish.
    Leaving(Exit),
}

#[derive(Clone, Copy)]
enum Exit {
    Close,
    Play,
    Solve,
    Share,
    AddToPack,
}

impl Editor {
    pub fn of_game(session: &Session) -> Self {
        let layer = match session.game().part() {
            Part::Toggles => Layer::Start,
            Part::Counters => Layer::Counters,
        };
        let mut editor = Self::new(Arc::clone(session.game().puzzle()), layer);
        editor.draft.move_cursor(session.cursor());
        editor
    }

    fn new(puzzle: Arc<Puzzle>, layer: Layer) -> Self {
        Self {
            geometry: puzzle.geometry(),
            draft: Draft::new(puzzle, layer),
            drafting: Drafting::default(),
            light: Cell::default(),
            rewiring: None,
            target: None,
            mode: Mode::Editing,
            save_as: SaveAs::default(),
            solving: Action::ShowSolution,
        }
    }

    /// For a board from another game, whose player wants the whole answer to take back there.
    pub fn of_copy(board: Arc<Puzzle>, pasted: Option<String>) -> Self {
        let mut editor = Self { solving: Action::ShowAnswer, ..Self::new(board, Layer::Start) };
        if let Some(text) = pasted {
            editor.draft.edit(Edit::Paste(Paste::new(Layer::Start, &text)));
        }
        editor
    }

    fn genre(&self) -> &'static Genre {
        self.draft.genre()
    }

    /// The cell that Space acts on.
    fn cell(&self) -> Cell {
        if self.genre().widget.is_board() { self.draft.cursor().cell() } else { self.light }
    }

    fn act(&mut self, action: Action, runner: &mut Runner) {
        if let Some(target) = self.target.take()
            && self.go_on_with_target(target, action)
        {
            return;
        }
        let layer = self.draft.layer();
        let is_board = self.genre().widget.is_board();
        let is_movement = matches!(action, Action::Move(_) | Action::Leap(_) | Action::Point(_));
        if matches!(self.mode, Mode::Refused) && !is_movement {
            self.mode = Mode::Editing;
        }
        match (action, self.rewiring) {
            _ if is_movement => self.move_cursor(action),
            (Action::Select, Some(button)) => {
                self.draft.edit(Edit::Relink(if is_board { button } else { self.draft.cursor() }, self.cell()));
            }
            (Action::Select, None) => self.draft.edit(Edit::Set(layer, self.cell(), None)),
            (Action::Type(digit), _) if layer == Layer::Counters => self.target = field::with_digit(None, digit),
            (Action::Type(digit), None) if is_board => {
                if let Some(colour) = digit.to_digit(10) {
                    self.draft.type_colour(colour);
                }
            }
            (Action::Erase, None) if is_board => self.draft.step_back(),
            (Action::Edit(EditAction::Rewire) | Action::Close, Some(_)) => self.rewiring = None,
            (Action::Edit(action), _) => self.command(action, runner),
            (Action::Clear, _) => self.draft.edit(Edit::Clear),
            (Action::SwitchPart, _) => self.draft.switch_layer(),
            (Action::Undo, _) => self.draft.undo(),
            (Action::GoTo, _) => self.mode = Mode::GoingTo(Field::default()),
            (Action::ShowSolution, _) => self.mode = Mode::Leaving(Exit::Solve),
            (Action::Copy, _) => self.mode = Mode::Leaving(Exit::Share),
            (Action::Close, None) => self.mode = Mode::Leaving(Exit::Close),
            _ => {}
        }
    }

    /// Any key but Esc that ends a counter's number enters it. Says whether that is all that `action` is for.
    fn go_on_with_target(&mut self, target: u64, action: Action) -> bool {
        match action {
            Action::Type(digit) => self.target = field::with_digit(Some(target), digit),
            Action::Erase => self.target = Some(target / 10),
            Action::Close => {}
            // The mouse carries the number to the counter that is clicked.
            Action::Point(_) => {
                self.target = Some(target);
                return false;
            }
            _ => {
                self.draft.edit(Edit::Set(Layer::Counters, self.cell(), Some(target)));
                return action == Action::Select;
            }
        }
        true
    }

    fn command(&mut self, action: EditAction, runner: &mut Runner) {
        let puzzle = self.draft.puzzle();
        match action {
            EditAction::Rewire if puzzle.is_stone(self.cell()) => {
                runner.tell("A stone cannot be touched, so it has no links. `o` makes it an egg.");
            }
            EditAction::Rewire if self.geometry.has(self.draft.cursor().cell()) => {
                self.rewiring = Some(self.draft.cursor());
            }
            EditAction::Rewire => {}
            EditAction::Resize(direction) => self.draft.edit(Edit::Resize(direction)),
            EditAction::NextRule => self.draft.edit(Edit::NextRule),
            EditAction::NextColours => self.draft.edit(Edit::NextColours),
            EditAction::NextGoal => self.draft.edit(Edit::NextGoal),
            EditAction::Hole => self.draft.edit(Edit::Hole(self.cell())),
            EditAction::Play => self.mode = Mode::Leaving(Exit::Play),
            EditAction::Touch => self.draft.edit(Edit::Touch(self.draft.layer(), self.draft.cursor())),
            EditAction::Scramble => self.draft.edit(Edit::Scramble(self.draft.layer(), runner.seeds.draw())),
            EditAction::Title => self.mode = Mode::Titling(Field::of(puzzle.title().unwrap_or_default())),
            EditAction::NextMode => self.draft.edit(Edit::NextMode),
            EditAction::Save => self.save_as.open(Target::File),
            EditAction::AddToPack => self.mode = Mode::Leaving(Exit::AddToPack),
        }
    }

    fn move_cursor(&mut self, action: Action) {
        let puzzle = self.draft.puzzle();
        let mut to = self.draft.cursor();
        match (puzzle.layout().size(), cursor::movement(action)) {
            // Unlike a player's, this cursor stops on holes.
            (Some(size), Some((direction, distance))) if !self.geometry.is_hex() => {
                for _ in 0..distance {
                    let Some(next) = size.offset(to.cell(), direction.offset()) else { break };
                    to = next.button();
                }
            }
            _ => to = cursor::follow(action, puzzle, self.genre(), to, Some(&mut self.light)),
        }
        self.draft.move_cursor(to);
    }

    /// Lets go of what a puzzle whose cells have changed may no longer have.
    fn refit(&mut self) {
        let puzzle = self.draft.puzzle();
        self.light = Cell::new(self.light.index().min(puzzle.wiring().cell_count() - 1));
        if puzzle.geometry() != self.geometry {
            self.geometry = puzzle.geometry();
            self.rewiring = None;
        }
    }

    fn leave(&mut self, exit: Exit, runner: &mut Runner) -> Next {
        match (exit, self.draft.advisor().par()) {
            (Exit::Close, _) => {
                if self.draft.is_changed() {
                    runner.tell("The edited puzzle is on the home, under Saved games.");
                }
                return Next::Close;
            }
            (Exit::Share, _) => return Next::Open(Destination::CopiedCode(Arc::clone(self.draft.puzzle()))),
            (Exit::AddToPack, Par::Unsolvable(_)) => {
                self.mode = Mode::Refused;
                runner.tell("This board has no solution, so nobody could win it. `X` scrambles one that has.");
            }
            (_, Par::Pending) => self.mode = Mode::Leaving(exit),
            (_, Par::Unsolvable(_)) => {
                self.mode = Mode::Refused;
                runner.tell(
                    "This board has no solution, so most likely a cell, the rule or the goal is not as in your game.",
                );
            }
            (Exit::Solve, Par::Known(best)) if best.presses.total() == 0 => {
                runner.tell("This board is at its goal already, so its answer is to do nothing.");
            }
            (Exit::AddToPack, _) => self.save_as.open(Target::Pack),
            (_, Par::Known(_) | Par::Unknown | Par::Refused(_)) => {
                runner.send(Command::open(Request::Draft(Arc::clone(self.draft.puzzle()), self.draft.part())));
                if matches!(exit, Exit::Solve) {
                    return Next::OnceOpen(self.solving);
                }
            }
        }
        Next::Stay
    }
}

impl Screen for Editor {
    fn name(&self) -> &'static str {
        "Editor"
    }

    fn title(&self, _: &Session) -> String {
        view::title(self)
    }

    fn keys(&self, _: &Session) -> Keys {
        let context = match self.save_as.context() {
            _ if self.draft.question().is_some() => Context::Question,
            Some(context) => context,
            None if matches!(self.mode, Mode::GoingTo(_) | Mode::Titling(_)) => Context::Text,
            None => Context::Editor,
        };
        context.into()
    }

    fn update(&mut self, action: Action, runner: &mut Runner) -> Next {
        if self.draft.question().is_some() {
            match action {
                Action::Confirm => self.draft.agree(),
                Action::Close => self.draft.decline(),
                _ => {}
            }
            return Next::Stay;
        }
        if self.save_as.context().is_some() {
            self.save_as.update(action, self.draft.puzzle(), runner);
            return Next::Stay;
        }
        match (&mut self.mode, action) {
            (Mode::GoingTo(name), Action::Confirm) => {
                match cursor::named(name.text(), self.draft.puzzle()) {
                    Ok(button) => self.draft.move_cursor(button),
                    Err(complaint) => runner.tell(complaint),
                }
                self.mode = Mode::Editing;
            }
            (Mode::Titling(title), Action::Confirm) => {
                self.draft.edit(Edit::Title(title.text().into()));
                self.mode = Mode::Editing;
            }
            (Mode::GoingTo(_) | Mode::Titling(_), Action::Close) => self.mode = Mode::Editing,
            (Mode::GoingTo(field) | Mode::Titling(field), _) => field.edit(action),
            (Mode::Editing | Mode::Refused | Mode::Leaving(_), _) => self.act(action, runner),
        }
        Next::Stay
    }

    fn paste(&mut self, text: &str, runner: &mut Runner) -> Next {
        if self.keys(runner).context == Context::Editor {
            self.draft.edit(Edit::Paste(Paste::new(self.draft.layer(), text)));
        } else {
            type_in(self, text, runner);
        }
        Next::Stay
    }

    fn tick(&mut self, _: Instant, runner: &mut Runner) -> Next {
        self.drafting.tick(&mut self.draft, runner);
        self.refit();
        if let Some(dials) = self.draft.pasted_dials.take() {
            let destination = Destination::EditorOfDials(dials);
            return if self.draft.is_changed() { Next::Open(destination) } else { Next::Replace(destination) };
        }
        if let Some(puzzle) = self.save_as.tick(runner) {
            self.draft.saved_as(puzzle);
            self.drafting.keep(&self.draft, runner);
        }
        if let Mode::Leaving(exit) = self.mode
            && self.draft.is_settled()
        {
            self.mode = Mode::Editing;
            return self.leave(exit, runner);
        }
        Next::Stay
    }

    fn is_leaving(&self) -> bool {
        matches!(self.mode, Mode::Leaving(_))
    }

    fn finish(&mut self, runner: &mut Runner) {
        self.drafting.finish(&mut self.draft, runner);
        self.save_as.finish();
    }

    fn draw(&self, _: &Session, canvas: &mut Canvas<'_>, area: Rect) {
        view::draw(self, canvas, area);
        self.save_as.draw(canvas, area);
        match &self.mode {
            Mode::GoingTo(name) => name.draw(canvas, area, "Go to:"),
            Mode::Titling(title) => title.draw(canvas, area, "Title:"),
            Mode::Editing | Mode::Refused | Mode::Leaving(_) => {}
        }
        if let Some(question) = self.draft.question() {
            chrome::question(canvas, area, &format!("{question} `y` or `n`"));
        }
    }
}
