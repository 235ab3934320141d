//! The editor: paint, type, paste, scramble and rewire a puzzle, watch its par change, then solve, play, save or
//! share it.

mod draft;
mod save_as;
mod view;

use std::sync::Arc;
use std::time::Instant;

use ratatui::layout::Rect;

use super::copied::Copied;
use super::field::Field;
use super::go_to::GoTo;
use super::{Next, Screen, cursor, field, type_in};
use crate::game::Par;
use crate::game::edit::{Edit, Layer, Paste};
use crate::genre::{Aid, Genre};
use crate::puzzle::{Button, Cell, Colours, Geometry, Goal, Id, Part, Puzzle};
use crate::session::{Request, Session};
use crate::tui::action::{Action, EditAction};
use crate::tui::canvas::Canvas;
use crate::tui::keymap::{Context, Keys};
use crate::tui::widgets::chrome;
use draft::Draft;
use save_as::{SaveAs, Target};

pub struct Editor {
    draft: Draft,
    /// It may be on a hole.
    cursor: Button,
    /// The geometry that the cursor is a place of.
    geometry: Geometry,
    /// On a machine, the cursor among the lights.
    light: Cell,
    /// The button being rewired. On a machine that is whichever the cursor is on.
    rewiring: Option<Button>,
    /// The digits typed for a counter's goal.
    target: Option<u64>,
    go_to: GoTo,
    /// The title while it is being typed.
    title: Option<Field>,
    save_as: SaveAs,
    /// The way out that was asked for, while edits or the solver have yet to finish.
    exit: Option<Exit>,
    /// Whether the last key asked for the solution of a board that has none.
    is_refused: bool,
    /// How the solution is first shown.
    solving: Action,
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
    pub fn of_game(session: &mut Session) -> Self {
        let layer = match session.game().part() {
            Part::Toggles => Layer::Start,
            Part::Counters => Layer::Counters,
        };
        let cursor = session.cursor();
        Self { cursor, ..Self::new(Arc::clone(session.game().puzzle()), layer, session) }
    }

    /// With the cursor where typing starts.
    fn new(puzzle: Arc<Puzzle>, layer: Layer, session: &mut Session) -> Self {
        let geometry = puzzle.geometry();
        let top_left = geometry.size().reading_order().find(|&cell| geometry.has(cell));
        Self {
            draft: Draft::new(puzzle, layer, session),
            cursor: top_left.unwrap_or_default().button(),
            geometry,
            light: Cell::default(),
            rewiring: None,
            target: None,
            go_to: GoTo::default(),
            title: None,
            save_as: SaveAs::default(),
            exit: None,
            is_refused: false,
            solving: Action::ShowSolution,
        }
    }

    /// For a board from another game, whose player wants the whole answer to take back there.
    pub fn for_copying(board: Arc<Puzzle>, session: &mut Session) -> Self {
        Self { solving: Action::ShowAnswer, ..Self::new(board, Layer::Start, session) }
    }

    fn genre(&self) -> &'static Genre {
        Genre::of(self.draft.puzzle(), self.draft.part())
    }

    /// The cell that Space acts on.
    fn cell(&self) -> Cell {
        if self.genre().widget.is_board() { self.cursor.cell() } else { self.light }
    }

    fn act(&mut self, action: Action, session: &mut Session) {
        let typed = self.target.take();
        let layer = self.draft.layer();
        let is_board = self.genre().widget.is_board();
        self.is_refused &= matches!(action, Action::Move(_) | Action::Leap(_) | Action::Point(_));
        match (action, self.rewiring) {
            (Action::Move(_) | Action::Leap(_) | Action::Point(_), _) => {
                self.target = typed;
                self.move_cursor(action);
            }
            (Action::Select, Some(button)) => {
                self.draft.edit(Edit::Relink(if is_board { button } else { self.cursor }, self.cell()));
            }
            (Action::Select, None) => self.draft.edit(Edit::Set(layer, self.cell(), typed)),
            (Action::Type(digit), _) if layer == Layer::Counters => self.target = field::with_digit(typed, digit),
            (Action::Type(digit), None) if is_board => self.type_colour(digit, session),
            (Action::Erase, None) if is_board => {
                let order: Vec<Cell> = self.geometry.size().reading_order().collect();
                self.advance(order.into_iter().rev());
            }
            (Action::Edit(EditAction::Rewire) | Action::Close, Some(_)) => self.rewiring = None,
            (Action::Edit(action), _) => self.command(action, session),
            (Action::Clear, _) => self.draft.edit(Edit::Clear),
            (Action::SwitchPart, _) => self.switch_layer(session),
            (Action::Undo, _) => self.draft.undo(),
            (Action::GoTo, _) => self.go_to.open(),
            (Action::ShowSolution, _) => self.exit = Some(Exit::Solve),
            (Action::Copy, _) => self.exit = Some(Exit::Share),
            (Action::Close, None) => self.exit = Some(Exit::Close),
            _ => {}
        }
    }

    fn command(&mut self, action: EditAction, session: &mut Session) {
        let puzzle = self.draft.puzzle();
        match action {
            EditAction::Rewire if puzzle.is_stone(self.cell()) => {
                session.tell("A stone cannot be touched, so it has no links. `o` makes it an egg.");
            }
            EditAction::Rewire => self.rewiring = Some(self.cursor).filter(|button| self.geometry.has(button.cell())),
            EditAction::Resize(direction) => self.draft.edit(Edit::Resize(direction)),
            EditAction::NextRule => self.draft.edit(Edit::NextRule),
            EditAction::NextColours => self.draft.edit(Edit::NextColours),
            EditAction::NextGoal => self.draft.edit(Edit::NextGoal),
            EditAction::Hole => self.draft.edit(Edit::Hole(self.cell())),
            EditAction::Play => self.exit = Some(Exit::Play),
            EditAction::Touch => self.draft.edit(Edit::Touch(self.draft.layer(), self.cursor)),
            EditAction::Scramble => self.draft.edit(Edit::Scramble(self.draft.layer(), session.fresh_seed())),
            EditAction::Title => self.title = Some(Field::of(puzzle.title().unwrap_or_default())),
            EditAction::NextMode => self.draft.edit(Edit::NextMode),
            EditAction::Save => self.save_as.open(Target::File),
            EditAction::AddToPack => self.exit = Some(Exit::AddToPack),
        }
    }

    fn type_title(&mut self, mut title: Field, action: Action) {
        match action {
            Action::Confirm => self.draft.edit(Edit::Title(title.text().into())),
            Action::Close => {}
            _ => {
                title.edit(action);
                self.title = Some(title);
            }
        }
    }

    fn move_cursor(&mut self, action: Action) {
        let puzzle = self.draft.puzzle();
        let open_grid = puzzle.layout().size().filter(|_| !self.geometry.is_hex());
        self.cursor = match open_grid.zip(cursor::movement(action)) {
            // Unlike a player's, this cursor stops on holes.
            Some((size, (direction, distance))) => (0..distance)
                .fold(self.cursor.cell(), |at, _| size.offset(at, direction.offset()).unwrap_or(at))
                .button(),
            None => cursor::follow(action, puzzle, self.genre(), self.cursor, Some(&mut self.light)),
        };
    }

    /// As in a file, the number of colours means the same as 0. A 2 among two colours is more likely a third.
    fn type_colour(&mut self, digit: char, session: &mut Session) {
        let colours = self.draft.puzzle().colours();
        let highest = if colours == Colours::TWO { 1 } else { colours.count() };
        match digit.to_digit(10).filter(|&colour| colour <= highest.into()) {
            Some(colour) => {
                self.draft.edit(Edit::Set(self.draft.layer(), self.cell(), Some(colour.into())));
                self.advance(self.geometry.size().reading_order());
            }
            None => session.tell(format!("This board has {colours} colours. `C` gives it more.")),
        }
    }

    /// Moves the cursor to the next cell in this order, if there is one.
    fn advance(&mut self, order: impl Iterator<Item = Cell>) {
        let mut later = order.skip_while(|&cell| cell != self.cursor.cell()).skip(1);
        self.cursor = later.find(|&cell| self.geometry.has(cell)).map_or(self.cursor, Cell::button);
    }

    fn switch_layer(&mut self, session: &mut Session) {
        let puzzle = self.draft.puzzle();
        match self.draft.layer() {
            Layer::Goal | Layer::Counters => self.draft.show(Layer::Start),
            Layer::Start if puzzle.has(Part::Counters) => self.draft.show(Layer::Counters),
            Layer::Start if self.genre().has(Aid::OtherPart) => self.draft.edit(Edit::AddCounters),
            Layer::Start if matches!(puzzle.goal(), Goal::Picture(_)) => self.draft.show(Layer::Goal),
            Layer::Start => session.tell("The goal is not a picture. `G` changes it."),
        }
    }

    /// Keeps the cursors where they were on a puzzle whose cells have changed, if those places are still there.
    fn refit(&mut self) {
        let puzzle = self.draft.puzzle();
        let geometry = puzzle.geometry();
        self.light = Cell::new(self.light.index().min(puzzle.wiring().cell_count() - 1));
        if geometry == self.geometry {
            return;
        }
        let same_place = geometry.size().cell(self.geometry.size().point(self.cursor.cell()));
        let is_open = |&place: &Cell| geometry.has(place) || (puzzle.is_hole(place) && !geometry.is_hex());
        self.cursor = same_place.filter(is_open).map_or(geometry.first(), Cell::button);
        self.rewiring = None;
        self.geometry = geometry;
    }

    fn leave(&mut self, exit: Exit, session: &mut Session) -> Next {
        match (exit, self.draft.advisor().par()) {
            (Exit::Close, _) => {
                if self.draft.is_changed() {
                    session.tell("The edited puzzle is on the home, under Saved games.");
                }
                return Next::Close;
            }
            (Exit::Share, _) => return Next::open(Copied::code(self.draft.puzzle(), session)),
            (Exit::AddToPack, Par::Unsolvable(_)) => {
                self.is_refused = true;
                session.tell("This board has no solution, so nobody could win it. `X` scrambles one that has.");
            }
            (_, Par::Pending) => self.exit = Some(exit),
            (_, Par::Unsolvable(_)) => {
                self.is_refused = true;
                session.tell(
                    "This board has no solution, so most likely a cell, the rule or the goal is not as in your game.",
                );
            }
            (Exit::Solve, Par::Known(best)) if best.presses.total() == 0 => {
                session.tell("This board is at its goal already, so its answer is to do nothing.");
            }
            (Exit::AddToPack, _) => self.save_as.open(Target::Pack),
            (_, Par::Known(_) | Par::Unknown | Par::Refused(_)) => {
                session.open(Request::Draft(Arc::clone(self.draft.puzzle()), self.draft.part()));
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
            None if self.go_to.is_open() || self.title.is_some() => Context::Text,
            None => Context::Editor,
        };
        context.into()
    }

    fn update(&mut self, action: Action, session: &mut Session) -> Next {
        if self.draft.question().is_some() {
            match action {
                Action::Confirm => self.draft.agree(),
                Action::Close => self.draft.decline(session),
                _ => {}
            }
        } else if let Some(title) = self.title.take() {
            self.type_title(title, action);
        } else if self.save_as.context().is_some() {
            self.save_as.update(action, self.draft.puzzle(), session);
        } else if self.go_to.is_open() {
            match self.go_to.update(action, self.draft.puzzle()) {
                Some(Ok(button)) => self.cursor = button,
                Some(Err(complaint)) => session.tell(complaint),
                None => {}
            }
        } else {
            self.act(action, session);
        }
        Next::Stay
    }

    fn paste(&mut self, text: &str, session: &mut Session) -> Next {
        if self.keys(session).context == Context::Editor {
            self.draft.edit(Edit::Paste(Paste::new(self.draft.layer(), text)));
        } else {
            type_in(self, text, session);
        }
        Next::Stay
    }

    fn tick(&mut self, _: Instant, session: &mut Session) -> Next {
        self.draft.tick(session);
        self.refit();
        if let Some(puzzle) = self.save_as.tick(session) {
            self.draft.saved_as(puzzle, session);
        }
        match self.exit.take_if(|_| self.draft.is_settled()) {
            Some(exit) => self.leave(exit, session),
            None => Next::Stay,
        }
    }

    fn is_leaving(&self) -> bool {
        self.exit.is_some()
    }

    fn finish(&mut self, session: &mut Session) {
        self.draft.finish(session);
        self.save_as.finish();
    }

    fn draw(&self, _: &Session, canvas: &mut Canvas<'_>, area: Rect) {
        view::draw(self, canvas, area);
        self.go_to.draw(canvas, area);
        self.save_as.draw(canvas, area);
        if let Some(title) = &self.title {
            chrome::prompt(canvas, area, "Title:", title.text());
        }
        if let Some(question) = self.draft.question() {
            chrome::question(canvas, area, &format!("{question} `y` or `n`"));
        }
    }
}
