//! The form for a board from another game: its size, colours, rule and goal. The editor then takes its cells.

use std::sync::Arc;
use std::time::Instant;

use ratatui::layout::Rect;
use strum::VariantArray;

use crate::game::edit::{Blueprint, GoalKind};
use crate::puzzle::{Colours, Pattern, Puzzle, PuzzleError, Rule, Size};
use crate::runner::{Job, Runner};
use crate::session::Session;
use crate::tui::action::Action;
use crate::tui::canvas::Canvas;
use crate::tui::parts::form::{Change, ColourCount, Form, Side, Sides};
use crate::tui::screen::{Destination, Next, Screen};
use crate::tui::widgets::list::{self, Choice};

/// The one size that every rule can wire.
const FOR_ANY_RULE: Size = Rule::MERLIN_SIZE;
/// The stencil of a cross without its centre, which with one row is pillars that turn only their neighbours.
const NEIGHBOURS: &str = "010/101/010";

pub struct CopyBoard {
    sides: Sides,
    colours: ColourCount,
    rule: Pattern,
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
        let Blueprint { size, colours, rule, goal } = Blueprint::default();
        Self {
            sides: Sides::of(size),
            colours: ColourCount::of(colours),
            rule,
            goal,
            form: Form::default(),
            building: None,
            pasted: None,
        }
    }
}

impl CopyBoard {
    fn start(&mut self, pasted: Option<&str>, runner: &Runner) {
        let Self { colours, rule, .. } = *self;
        let (sides, goal) = (self.sides(), self.goal());
        let is_pasted = pasted.is_some();
        let build = move |size| Blueprint { size, colours: colours.colours()?, rule, goal }.build();
        self.pasted = pasted.map(String::from);
        self.building = Some(runner.jobs.start(move |_| match sides.size().and_then(build) {
            // A pasted board brings its own size.
            Err(_) if is_pasted => build(FOR_ANY_RULE),
            built => built,
        }));
    }

    /// The colours that the goals are offered for.
    fn colours(&self) -> Colours {
        self.colours.colours().unwrap_or(Colours::MOST)
    }

    /// The goal that was chosen, while there are enough colours for it.
    fn goal(&self) -> GoalKind {
        if GoalKind::all(self.colours()).contains(&self.goal) { self.goal } else { GoalKind::Colour(0) }
    }

    fn sides(&self) -> Sides {
        if self.rule == Rule::Merlin.into() { Sides::of(Rule::MERLIN_SIZE) } else { self.sides }
    }

    fn change(&mut self, change: Change) {
        match SETTINGS[self.form.selected()] {
            Setting::Side(side) => self.sides = self.sides.changed(side, change),
            Setting::Colours => self.colours = self.colours.changed(change),
            Setting::Rule => {
                let rules = Rule::VARIANTS.iter().map(|&rule| Pattern::from(rule)).chain(NEIGHBOURS.parse());
                self.rule = change.among(&rules.collect::<Vec<_>>(), self.rule);
            }
            Setting::Goal => self.goal = change.among(&GoalKind::all(self.colours()), self.goal()),
            Setting::Start => {}
        }
    }

    fn caption(&self) -> &'static str {
        match (SETTINGS[self.form.selected()], self.rule.rule()) {
            (Setting::Side(_), Some(Rule::Merlin)) => "The merlin rule is for 3x3 only.",
            (Setting::Side(_), _) => {
                "Left and Right change it, or type a number. To paste a board, its size does not matter."
            }
            (Setting::Colours, _) => {
                "How many states each cell goes through before it is back where it was, from 2 to 10."
            }
            (Setting::Goal, _) => "What the board must show in the end. You paint a picture in the editor.",
            (Setting::Start, _) => "Then paint, type or paste the cells, and `s` shows the answer.",
            (Setting::Rule, Some(Rule::Cross)) => {
                "A press changes its cell and the four beside it. With one row, pillars that turn with their neighbours."
            }
            (Setting::Rule, None) => {
                "A press changes the cells beside it, but not its own. For any other wiring, use `w` in the editor."
            }
            (Setting::Rule, Some(Rule::Torus)) => "A cross that wraps round the edges. With one row, a ring.",
            (Setting::Rule, Some(Rule::Diagonal)) => "A press changes its cell and the four at its corners.",
            (Setting::Rule, Some(Rule::Knight)) => "A press changes its cell and those a knight's move away.",
            (Setting::Rule, Some(Rule::RowColumn)) => "A press changes its whole row and column.",
            (Setting::Rule, Some(Rule::Merlin)) => "The Magic Square of the Merlin toy, on 3x3.",
            (Setting::Rule, Some(Rule::King)) => "A press changes the 3x3 block around it.",
            (Setting::Rule, Some(Rule::Hex)) => {
                "A hexagon, whose middle row is the width. A press changes its cell and the six around."
            }
        }
    }
}

impl Screen for CopyBoard {
    fn name(&self) -> &'static str {
        "A grid of lights"
    }

    fn invitation(&self) -> &'static str {
        "Describe your board and press Enter, or paste it."
    }

    fn update(&mut self, action: Action, runner: &mut Runner) -> Next {
        if let Some(change) = self.form.update(action, SETTINGS.len()) {
            self.change(change);
        }
        match action {
            Action::Close => return Next::Close,
            Action::Select => self.start(None, runner),
            _ => {}
        }
        Next::Stay
    }

    fn paste(&mut self, text: &str, runner: &mut Runner) -> Next {
        self.start(Some(text), runner);
        Next::Stay
    }

    fn tick(&mut self, _: Instant, runner: &mut Runner) -> Next {
        match Job::result(&mut self.building) {
            Some(Ok(board)) => {
                return Next::Open(Destination::EditorOfCopy { board: Arc::new(board), pasted: self.pasted.take() });
            }
            Some(Err(error)) => runner.tell(format!("No board: {error}.")),
            None => {}
        }
        Next::Stay
    }

    fn draw(&self, _: &Session, canvas: &mut Canvas<'_>, area: Rect) {
        let choice = |index: usize| match SETTINGS[index] {
            Setting::Side(side) => Choice::turning(["Width", "Height"][side as usize], self.sides().get(side)),
            Setting::Colours => Choice::turning("Colours", self.colours.0),
            Setting::Rule => Choice::turning("Rule", self.rule.rule().map_or("neighbours", <&str>::from)),
            Setting::Goal => Choice::turning("Goal", self.goal().describe(self.colours())),
            Setting::Start => Choice::new("Start", ""),
        };
        list::draw(canvas, area, SETTINGS.len(), self.form.selected(), choice, self.caption());
    }
}
