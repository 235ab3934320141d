//! The questions that come before the first entry: how many dials, their positions, and the goal.

use ratatui::layout::Rect;

use crate::game::notebook::{Controls, Naming, Outline, Sketch, describe};
use crate::puzzle::{Ends, Goal, Positions, PuzzleError, Travel, Value};
use crate::tui::action::Action;
use crate::tui::canvas::Canvas;
use crate::tui::parts::form::{Change, Form, Number};
use crate::tui::widgets::list::{self, Choice};

pub struct DialForm {
    controls: Controls,
    dials: Number,
    switches: Number,
    positions: Number,
    naming: Naming,
    ends: Ends,
    travel: Travel,
    goal: GoalChoice,
    form: Form,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Question {
    Dials,
    Switches,
    Positions,
    Naming,
    Ends,
    Travel,
    Goal,
    Start,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum GoalChoice {
    All(Value),
    /// All at the position with this number for a name, if there is one.
    Typed(Number),
    Same,
    Each,
}

impl DialForm {
    pub fn new(controls: Controls) -> Self {
        Self {
            controls,
            dials: Number::of(4),
            switches: Number::of(4),
            positions: Number::of(4),
            naming: Naming::FromZero,
            ends: Ends::Wrap,
            travel: Travel::Forwards,
            goal: GoalChoice::All(0),
            form: Form::default(),
        }
    }

    fn questions(&self) -> &'static [Question] {
        use Question::*;
        match self.controls {
            Controls::Dials if self.are_lights() => &[Dials, Positions, Goal, Start],
            Controls::Switches if self.are_lights() => &[Dials, Switches, Positions, Goal, Start],
            Controls::Dials => &[Dials, Positions, Naming, Ends, Travel, Goal, Start],
            Controls::Switches => &[Dials, Switches, Positions, Naming, Ends, Travel, Goal, Start],
        }
    }

    /// Lights are off or on, and have no ends or ways to ask about.
    fn are_lights(&self) -> bool {
        self.count() == Some(2)
    }

    fn question(&self) -> Question {
        self.questions()[self.form.selected()]
    }

    pub fn is_at_start(&self) -> bool {
        self.question() == Question::Start
    }

    /// Shows a goal that has been changed dial by dial among the entries.
    pub fn follow(&mut self, goal: &Goal) {
        if goal.is_picture() {
            self.goal = GoalChoice::Each;
        }
    }

    pub fn update(&mut self, action: Action) {
        let Some(change) = self.form.update(action, self.questions().len()) else { return };
        match self.question() {
            Question::Dials => self.dials = self.dials.changed(change, Sketch::DIALS),
            Question::Switches => self.switches = self.switches.changed(change, Sketch::SWITCHES),
            Question::Positions => self.positions = self.positions.changed(change, 2..=Positions::MOST),
            Question::Naming => self.naming = change.among(&Naming::all(self.count().unwrap_or(0)), self.naming()),
            Question::Ends => self.ends = change.among(&[Ends::Wrap, Ends::Stop], self.ends),
            Question::Travel => self.travel = change.among(&[Travel::Forwards, Travel::BothWays], self.travel),
            Question::Goal => self.change_goal(change),
            Question::Start => {}
        }
    }

    fn change_goal(&mut self, change: Change) {
        let typed = if let GoalChoice::Typed(number) = self.goal { number } else { Number::default() };
        if !matches!(change, Change::Turn(_)) {
            self.goal = GoalChoice::Typed(typed.changed(change, 0..=Positions::MOST));
            return;
        }
        let all = (0..self.count().unwrap_or(1)).map(GoalChoice::All);
        let goals: Vec<GoalChoice> = all.chain([GoalChoice::Each, GoalChoice::Same]).collect();
        self.goal = change.among(&goals, self.goal());
    }

    /// The number of positions, if a dial can have so many.
    fn count(&self) -> Option<Value> {
        self.positions.value().filter(|count| (2..=Positions::MOST).contains(count))
    }

    /// The naming that was chosen, while it suits the number of positions.
    fn naming(&self) -> Naming {
        let suits = !self.are_lights() && Naming::all(self.count().unwrap_or(0)).contains(&self.naming);
        if suits { self.naming } else { Naming::FromZero }
    }

    fn positions(&self) -> Option<Positions> {
        Some(self.naming().positions(self.count()?))
    }

    /// The goal that was chosen, while there are enough positions for it.
    fn goal(&self) -> GoalChoice {
        match self.goal {
            GoalChoice::All(value) if self.count().is_none_or(|count| value >= count) => GoalChoice::All(0),
            GoalChoice::Typed(number) => {
                let value = self.positions().and_then(|positions| positions.value_named(&number.to_string()));
                value.map_or(self.goal, GoalChoice::All)
            }
            goal => goal,
        }
    }

    /// The dials that are described, or why there are none such.
    pub fn outline(&self) -> Result<Outline, String> {
        let positions = self.positions().ok_or_else(|| PuzzleError::PositionCount.to_string())?;
        let dials = self.dials.value().unwrap_or(usize::MAX);
        let goal = match self.goal() {
            GoalChoice::All(value) => Goal::All(value),
            GoalChoice::Typed(number) => {
                return Err(format!("the goal is {number}, but the positions are {}", describe(&positions)));
            }
            GoalChoice::Same => Goal::Same,
            GoalChoice::Each => Goal::Each([].into()),
        };
        let switches = self.switches.value().unwrap_or(usize::MAX);
        let controls = self.controls;
        let (ends, travel) = if self.are_lights() { (Ends::Wrap, Travel::Forwards) } else { (self.ends, self.travel) };
        Sketch { controls, dials, switches, positions, ends, travel, goal }.outline().map_err(|error| error.to_string())
    }

    fn choice(&self, question: Question) -> Choice {
        let positions = self.positions();
        match question {
            Question::Dials => Choice::turning("Dials", self.dials),
            Question::Switches => Choice::turning("Switches", self.switches),
            Question::Positions => Choice::turning("Positions", self.positions),
            Question::Naming => Choice::turning("Called", positions.as_ref().map_or("?".into(), describe)),
            Question::Ends => {
                Choice::turning("At the end", if self.ends == Ends::Stop { "stops" } else { "comes round" })
            }
            Question::Travel => {
                Choice::turning("Presses go", if self.travel == Travel::BothWays { "both ways" } else { "one way" })
            }
            Question::Goal => Choice::turning(
                "Goal",
                match self.goal() {
                    GoalChoice::All(0) if self.are_lights() => "all off".into(),
                    GoalChoice::All(_) if self.are_lights() => "all on".into(),
                    GoalChoice::All(value) => format!("all at {}", positions.map_or("?".into(), |all| all.name(value))),
                    GoalChoice::Typed(number) => format!("all at {number}"),
                    GoalChoice::Same => "all alike".into(),
                    GoalChoice::Each => "each its own".into(),
                },
            ),
            Question::Start => Choice::new("Start", ""),
        }
    }

    /// The question in words, and what helps to answer it.
    fn words(&self) -> (&'static str, &'static str) {
        match self.question() {
            Question::Dials => {
                ("How many dials are there?", "Type the number, and press Enter. Lights and plates count as dials.")
            }
            Question::Switches => ("How many switches are there?", "You need not know what they do."),
            Question::Positions => {
                ("How many positions does a dial have?", "A light has 2, a cube that turns has 4, and a clock has 12.")
            }
            Question::Naming => (
                "What shall we call the positions?",
                "Left and Right change it. If your game has no numbers, call the goal 0 and count clockwise.",
            ),
            Question::Ends => (
                "What happens at the last position?",
                "A ring comes round to the first. The plate of a lock stops, and the press jams.",
            ),
            Question::Travel => {
                ("Can a press go backwards too?", "It can if your game has a left and a right for the same switch.")
            }
            Question::Goal if self.are_lights() => {
                ("How must the lights end?", "Left and Right offer off, on, alike, or a goal for each.")
            }
            Question::Goal => (
                "Where must the dials end?",
                "Type the position, or use Left and Right. They also offer all alike, and a goal for each dial.",
            ),
            Question::Start => ("Keep your game at hand.", "You will press each switch once, and type what you see."),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, room: Rect) {
        let (question, caption) = self.words();
        let questions = self.questions();
        let choice = |place: usize| self.choice(questions[place]);
        list::draw_under(canvas, room, question, questions.len(), self.form.selected(), choice, caption);
    }
}
