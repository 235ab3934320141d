//! The editor: paint and rewire a puzzle, watch its par change, then play it or save it.

use std::io::ErrorKind;
use std::sync::Arc;

use ratatui::layout::Rect;

use super::field::{self, Field};
use super::{Next, Screen, cursor, status};
use crate::game::words::Words;
use crate::game::{Advisor, Finding, Game, Origin, Question, edit};
use crate::generate::{Level, level_of_eggs};
use crate::puzzle::text::printable;
use crate::puzzle::{Button, Cell, Id, Layout, Part, Puzzle, PuzzleError};
use crate::store::{create_puzzle_file, replace_puzzle_file};
use crate::tui::action::Action;
use crate::tui::canvas::Canvas;
use crate::tui::keymap::Context;
use crate::tui::session::Session;
use crate::tui::widgets::{self, Mark, Panel, Scene, Tone, chrome};

/// Grading takes a moment for each egg, and is done at every change of wiring.
const LARGEST_GRADED: usize = 2500;

pub struct Editor {
    /// The puzzle as it is now, as a game that never gets a move.
    draft: Game,
    advisor: Advisor,
    level: Option<Level>,
    /// The earlier drafts, the latest last.
    earlier: Vec<Arc<Puzzle>>,
    /// Whether the draft has changes that exist nowhere else.
    is_changed: bool,
    /// On a machine, the cursor among the lights.
    light: Cell,
    /// The button being rewired. On a machine that is whichever the cursor is on.
    rewiring: Option<Button>,
    /// The digits typed for a counter's target.
    target: Option<u64>,
    prompt: Option<Prompt>,
    /// What the draft was last saved as.
    file_name: Field,
}

enum Prompt {
    GoTo(Field),
    Save(Field),
    /// The file exists, and the player has been asked.
    Overwrite(Field),
}

impl Editor {
    pub fn new(puzzle: &Arc<Puzzle>, part: Part, cursor: Button) -> Self {
        let mut draft = Game::new(Arc::clone(puzzle), part, Origin::Editor);
        draft.cursor = cursor;
        Self {
            draft,
            advisor: Advisor::default(),
            level: grade(puzzle),
            earlier: Vec::new(),
            is_changed: false,
            light: Cell::default(),
            rewiring: None,
            target: None,
            prompt: None,
            file_name: Field::default(),
        }
    }

    fn is_machine(&self) -> bool {
        self.draft.puzzle().layout() == Layout::Machine
    }

    /// The cell that Space acts on.
    fn cell(&self) -> Cell {
        if self.is_machine() { self.light } else { self.draft.cursor.cell() }
    }

    fn show(&mut self, puzzle: Arc<Puzzle>, part: Part) {
        let (old, wiring) = (self.draft.puzzle(), puzzle.wiring());
        if !Arc::ptr_eq(old.wiring(), wiring) {
            self.level = grade(&puzzle);
        }
        if old.arrangement() != puzzle.arrangement() || old.wiring().button_count() != wiring.button_count() {
            self.rewiring = None;
        }
        let same_place = puzzle.arrangement().cell(old.arrangement().point(self.draft.cursor.cell()));
        let cursor = same_place.map(Cell::button).filter(|button| button.index() < wiring.button_count());
        self.light = Cell::new(self.light.index().min(wiring.cell_count() - 1));
        self.draft = Game::new(puzzle, part, Origin::Editor);
        self.draft.cursor = cursor.unwrap_or_default();
        self.advisor = Advisor::default();
    }

    fn change(&mut self, edited: Result<Puzzle, PuzzleError>, part: Part, session: &mut Session) {
        match edited {
            Ok(puzzle) => {
                self.earlier.push(Arc::clone(self.draft.puzzle()));
                self.is_changed = true;
                self.show(Arc::new(puzzle), part);
            }
            Err(PuzzleError::EggIgnoresItself(_)) => session.tell("An egg always toggles itself."),
            Err(error) => session.tell(format!("Not changed: {error}.")),
        }
    }

    fn act(&mut self, action: Action, session: &mut Session) -> Next {
        let (puzzle, part, cursor, cell) =
            (Arc::clone(self.draft.puzzle()), self.draft.part(), self.draft.cursor, self.cell());
        let typed = self.target.take();
        match (action, self.rewiring) {
            (Action::Move(_) | Action::Leap(_) | Action::Point(_), _) => {
                self.target = typed;
                cursor::follow(action, &mut self.draft, Some(&mut self.light));
            }
            (Action::Select, Some(button)) => {
                self.change(
                    edit::relink(&puzzle, if self.is_machine() { cursor } else { button }, cell),
                    part,
                    session,
                );
            }
            (Action::Select, None) => match puzzle.counters().filter(|_| part == Part::Counters) {
                Some(targets) => self.change(
                    edit::set_target(&puzzle, cell, typed.unwrap_or(targets[cell.index()] + 1)),
                    part,
                    session,
                ),
                None => self.change(edit::paint(&puzzle, cell), part, session),
            },
            (Action::Type(digit), _) if part == Part::Counters => self.target = field::with_digit(typed, digit),
            (Action::Rewire | Action::Close, Some(_)) => self.rewiring = None,
            (Action::Rewire, None) if puzzle.wiring().button_count() > 0 => self.rewiring = Some(cursor),
            (Action::Clear, _) => self.change(edit::clear(&puzzle), part, session),
            (Action::Resize(direction), _) => self.change(edit::resize(&puzzle, direction.offset()), part, session),
            (Action::CycleKind, _) if puzzle.layout().size().is_some() => {
                self.change(edit::next_kind(&puzzle), part, session)
            }
            (Action::SwitchPart, _) if self.is_machine() => match part {
                Part::Counters => self.show(puzzle, Part::Toggles),
                Part::Toggles if puzzle.has(Part::Counters) => self.show(puzzle, Part::Counters),
                Part::Toggles => self.change(edit::set_target(&puzzle, cell, 0), Part::Counters, session),
            },
            (Action::Undo, _) => match self.earlier.pop() {
                Some(puzzle) => {
                    self.show(puzzle, part);
                    self.is_changed = !self.earlier.is_empty();
                }
                None => session.tell("There is nothing to undo."),
            },
            (Action::GoTo, _) => self.prompt = Some(Prompt::GoTo(Field::default())),
            (Action::Save, _) => self.prompt = Some(Prompt::Save(self.file_name.clone())),
            (Action::Play | Action::Solution, _) => {
                session.open_draft(self.draft.clone());
                return Next::Play(Some(action).filter(|&action| action != Action::Play));
            }
            (Action::Close, None) => return Next::Close,
            _ => {}
        }
        Next::Stay
    }

    /// Handles a key at a prompt, and returns the prompt to show next.
    fn answer(&mut self, prompt: Prompt, action: Action, session: &mut Session) -> Option<Prompt> {
        match (prompt, action) {
            (Prompt::Overwrite(name), Action::Type('y' | 'Y')) => self.save(name, true, session),
            (Prompt::Overwrite(name), Action::Type(_) | Action::Confirm | Action::Close) => Some(Prompt::Save(name)),
            (_, Action::Close) => None,
            (Prompt::Save(name), Action::Confirm) if name.text().trim().is_empty() => {
                session.tell("Type a name for the file, or press Esc.");
                Some(Prompt::Save(name))
            }
            (Prompt::Save(name), Action::Confirm) => self.save(name, false, session),
            (Prompt::GoTo(name), Action::Confirm) => {
                name.button(self.draft.puzzle())
                    .map_or_else(|complaint| session.tell(complaint), |button| self.draft.cursor = button);
                None
            }
            (mut prompt, _) => {
                if let Prompt::GoTo(name) | Prompt::Save(name) = &mut prompt {
                    name.edit(action);
                }
                Some(prompt)
            }
        }
    }

    fn save(&mut self, name: Field, may_overwrite: bool, session: &mut Session) -> Option<Prompt> {
        let path = name.path();
        let write = if may_overwrite { replace_puzzle_file } else { create_puzzle_file };
        match write(self.draft.puzzle(), &path) {
            Ok(()) => {
                (self.is_changed, self.file_name) = (false, name);
                session.tell(printable(&format!("Saved as {}.", path.display())));
                None
            }
            Err(error) if error.kind() == ErrorKind::AlreadyExists => Some(Prompt::Overwrite(name)),
            Err(error) => {
                session.tell(format!("Not saved: {error}."));
                Some(Prompt::Save(name))
            }
        }
    }

    fn instructions(&self) -> String {
        let layout = self.draft.puzzle().layout();
        let Words { cell, wrong, right, .. } = Words::of(layout);
        match (self.rewiring, self.draft.part()) {
            (Some(_), _) if self.is_machine() => {
                "Rewiring: Space links this button and light, or unlinks them. w ends it.".into()
            }
            (Some(button), _) => format!(
                "Rewiring {}: Space adds this {cell} to what it toggles, or takes it out. w ends it.",
                layout.name(button)
            ),
            (None, Part::Counters) => "Type a number and press Space to set this counter's goal.".into(),
            (None, Part::Toggles) if self.is_machine() => "Space switches this light's goal on or off.".into(),
            (None, Part::Toggles) => {
                format!("Space makes this {cell} {wrong} or {right}. Then p plays the board, or s shows its solution.")
            }
        }
    }
}

impl Screen for Editor {
    fn title(&self, _: &Session) -> String {
        let (puzzle, wiring) = (self.draft.puzzle(), self.draft.puzzle().wiring());
        match (puzzle.layout(), puzzle.rule()) {
            (Layout::Lights(size), Some(rule)) => format!("Editor │ {size} lights, {rule}"),
            (Layout::Lights(size), None) => format!("Editor │ {size} lights, own wiring"),
            (Layout::Eggs(size), _) => format!("Editor │ {size} eggs"),
            (Layout::Numbered, _) => format!("Editor │ {} numbered eggs", wiring.cell_count()),
            (Layout::Machine, _) => format!(
                "Editor │ {}x{} machine, part {}",
                wiring.cell_count(),
                wiring.button_count(),
                self.draft.part().number()
            ),
        }
    }

    fn context(&self, _: &Session) -> Context {
        if self.prompt.is_some() { Context::Text } else { Context::Editor }
    }

    fn update(&mut self, action: Action, session: &mut Session) -> Next {
        let Some(prompt) = self.prompt.take() else { return self.act(action, session) };
        self.prompt = self.answer(prompt, action, session);
        Next::Stay
    }

    fn draw(&self, _: &Session, canvas: &mut Canvas<'_>, area: Rect) {
        let (puzzle, cursor, layout) = (self.draft.puzzle(), self.draft.cursor, self.draft.puzzle().layout());
        let mut scene = Scene::new(puzzle, self.draft.position(), cursor);
        let mut panel = Panel::default();
        scene.light = Some(self.light);
        scene.mark_buttons(Mark::Cursor, [cursor]);

        panel.say(Tone::Strong, status::unmet(layout, self.draft.position()));
        status::par(&mut panel, &self.advisor);
        if let Some(level) = self.level {
            panel.say(Tone::Plain, format!("Wiring: {level}"));
        }
        panel.group().say(Tone::Plain, format!("Cursor: {}", layout.name(cursor)));
        let subject = self.rewiring.filter(|_| !self.is_machine());
        status::reach(&mut panel, &mut scene, subject.unwrap_or(cursor));
        scene.mark_buttons(Mark::Hint, subject);
        if let Some(target) = self.target {
            panel.say(Tone::Advice, format!("Goal: {target}"));
        }
        panel.group().say(Tone::Advice, self.instructions());
        status::witness(&mut panel, &mut scene, &self.advisor);
        widgets::playfield(canvas, area, &scene, &panel);

        match &self.prompt {
            Some(Prompt::GoTo(name)) => chrome::prompt(canvas, area, "Go to:", name.text()),
            Some(Prompt::Save(name)) => chrome::prompt(canvas, area, "Save as:", name.text()),
            Some(Prompt::Overwrite(_)) => {
                chrome::prompt(canvas, area, "That file exists. Overwrite it? y for yes, n for no", "")
            }
            None => {}
        }
    }

    fn question(&self, _: &Session) -> Option<Question> {
        self.advisor.question(&self.draft, false)
    }

    fn learn(&mut self, finding: Finding, _: &mut Session) -> Next {
        self.advisor.learn(&self.draft, finding);
        Next::Stay
    }

    fn leave(&mut self, session: &mut Session) {
        if self.is_changed {
            session.keep_draft(&self.draft);
        }
    }
}

fn grade(puzzle: &Puzzle) -> Option<Level> {
    (puzzle.layout().has_eggs() && puzzle.wiring().cell_count() <= LARGEST_GRADED)
        .then(|| level_of_eggs(puzzle.wiring()))
}
