//! The form for a board from another game: its size, colours, rule and goal. The editor then takes its cells.

use std::sync::Arc;
use std::time::Instant;

use ratatui::layout::Rect;
use strum::VariantArray;

use super::editor::Editor;
use super::form::{Change, Form, Side, Sides};
use super::{Next, Screen};
use crate::game::edit::{Blueprint, GoalKind};
use crate::puzzle::{Colours, Puzzle, PuzzleError, Rule, Size};
use crate::session::{Job, Session};
use crate::tui::action::Action;
use crate::tui::canvas::Canvas;
use crate::tui::keymap::{Context, Keys};
use crate::tui::widgets::list::{self, Choice};

/// The size of the original toy.
const TOY: Size = Size::fixed(5, 5);

pub struct CopyBoard {
    sides: Sides,
    colours: Colours,
    rule: Rule,
    goal: GoalKind,
    form: Form,
    building: Option<Job<Result<Puzzle, PuzzleError>>>,
    /// What the editor is to open with.
    pasted: Option<String>,
}

#[derive(Clone, Copy)]
enum Setting {
    Side(Side),
    Colours,
    Rule,
    Goal,
    Start,
}

const SETTINGS: [Setting; 6] = [
    Setting::Side(Side::Width),
    Setting::Side(Side::Height),
    Setting::Colours,
    Setting::Rule,
    Setting::Goal,
    Setting::Start,
];

impl Default for CopyBoard {
    fn default() -> Self {
        Self {
            sides: Sides::of(TOY),
            colours: Colours::TWO,
            rule: Rule::Cross,
            goal: GoalKind::Colour(0),
            form: Form::default(),
            building: None,
            pasted: None,
        }
    }
}

impl CopyBoard {
    fn start(&mut self, pasted: Option<&str>, session: &Session) {
        let Self { sides, colours, rule, goal, .. } = *self;
        self.pasted = pasted.map(String::from);
        self.building =
            Some(session.jobs().start(move |_| Blueprint { size: sides.size()?, colours, rule, goal }.build()));
    }

    fn change(&mut self, change: Change) {
        match SETTINGS[self.form.selected()] {
            Setting::Side(side) => self.sides = self.sides.changed(side, change),
            Setting::Colours => {
                self.colours = change.among(&Colours::all(), self.colours);
                if !GoalKind::all(self.colours).contains(&self.goal) {
                    self.goal = GoalKind::Colour(0);
                }
            }
            Setting::Rule => self.rule = change.among(Rule::VARIANTS, self.rule),
            Setting::Goal => self.goal = change.among(&GoalKind::all(self.colours), self.goal),
            Setting::Start => {}
        }
    }

    fn caption(&self) -> &'static str {
        match (SETTINGS[self.form.selected()], self.rule) {
            (Setting::Side(_), _) => {
                "Left and Right change it, or type a number. To paste a board, its size does not matter."
            }
            (Setting::Colours, _) => "How many states each cell goes through before it is back where it was.",
            (Setting::Goal, _) => "What the board must show in the end. You paint a picture in the editor.",
            (Setting::Start, _) => "Then paint, type or paste the cells, and s shows the answer.",
            (Setting::Rule, Rule::Cross) => {
                "A press changes its cell and the four beside it. For any other wiring, use w in the editor."
            }
            (Setting::Rule, Rule::Torus) => "A cross that wraps round the edges. With one row, a ring.",
            (Setting::Rule, Rule::Diagonal) => "A press changes its cell and the four at its corners.",
            (Setting::Rule, Rule::Knight) => "A press changes its cell and those a knight's move away.",
            (Setting::Rule, Rule::RowColumn) => "A press changes its whole row and column.",
            (Setting::Rule, Rule::Merlin) => "The Magic Square of the Merlin toy, on 3x3.",
            (Setting::Rule, Rule::King) => "A press changes the 3x3 block around it.",
            (Setting::Rule, Rule::Hex) => {
                "A hexagon, whose middle row is the width. A press changes its cell and the six around."
            }
        }
    }
}

impl Screen for CopyBoard {
    fn name(&self) -> &'static str {
        "Copy in a board"
    }

    fn keys(&self, _: &Session) -> Keys {
        Context::List.into()
    }

    fn update(&mut self, action: Action, session: &mut Session) -> Next {
        if let Some(change) = self.form.update(action, SETTINGS.len()) {
            self.change(change);
        }
        match action {
            Action::Close => return Next::Close,
            Action::Select => self.start(None, session),
            _ => {}
        }
        Next::Stay
    }

    fn paste(&mut self, text: &str, session: &mut Session) -> Next {
        self.start(Some(text), session);
        Next::Stay
    }

    fn tick(&mut self, _: Instant, session: &mut Session) -> Next {
        match Job::result(&mut self.building) {
            Some(Ok(board)) => {
                let mut editor = Editor::for_copying(Arc::new(board), session);
                if let Some(text) = self.pasted.take() {
                    editor.paste(&text, session);
                }
                return Next::open(editor);
            }
            Some(Err(error)) => session.tell(format!("No board: {error}.")),
            None => {}
        }
        Next::Stay
    }

    fn draw(&self, _: &Session, canvas: &mut Canvas<'_>, area: Rect) {
        let choice = |index: usize| match SETTINGS[index] {
            Setting::Side(side) => Choice::turning(["Width", "Height"][side as usize], self.sides.get(side)),
            Setting::Colours => Choice::turning("Colours", self.colours),
            Setting::Rule => Choice::turning("Rule", self.rule),
            Setting::Goal => Choice::turning("Goal", self.goal.describe(self.colours)),
            Setting::Start => Choice::new("Start", ""),
        };
        list::draw(canvas, area, SETTINGS.len(), self.form.selected(), choice, self.caption());
    }
}
