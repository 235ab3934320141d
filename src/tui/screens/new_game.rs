//! The form for a new puzzle: kind, level, size, rule and seed.

use ratatui::layout::Rect;
use strum::VariantArray;

use super::{Next, Screen};
use crate::generate::{GenerateError, Kind, Level, Recipe};
use crate::puzzle::{Rule, Size};
use crate::tui::action::{Action, Direction};
use crate::tui::canvas::Canvas;
use crate::tui::keymap::Context;
use crate::tui::session::Session;
use crate::tui::widgets::list::{self, Row};

pub struct NewGame {
    kind: Kind,
    level: Level,
    rule: Rule,
    /// The width and height, once the player has chosen other than the usual.
    sides: Option<[usize; 2]>,
    seed: Option<u64>,
    selected: usize,
    /// Whether the next digit adds to a number rather than replacing it.
    is_typing: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Setting {
    Kind,
    Level,
    /// The width or the height.
    Side(usize),
    Rule,
    Seed,
    Start,
}

impl NewGame {
    pub fn new(session: &Session) -> Self {
        let Recipe { kind, size, level, rule, .. } = session.similar_recipe();
        let sides = size.map(|size| [size.width(), size.height()]);
        Self { kind, level, rule: rule.unwrap_or_default(), sides, seed: None, selected: 0, is_typing: false }
    }

    fn settings(&self) -> Vec<Setting> {
        let all = [
            Setting::Kind,
            Setting::Level,
            Setting::Side(0),
            Setting::Side(1),
            Setting::Rule,
            Setting::Seed,
            Setting::Start,
        ];
        all.into_iter().filter(|&setting| setting != Setting::Rule || self.kind == Kind::Lights).collect()
    }

    fn recipe(&self) -> Recipe {
        let rule = (self.kind == Kind::Lights).then_some(self.rule);
        Recipe {
            kind: self.kind,
            size: None,
            level: self.level,
            rule,
            seed: self.seed.unwrap_or(0),
            ..Recipe::default()
        }
    }

    fn sides(&self) -> [usize; 2] {
        let usual = self.recipe().size_or_default();
        self.sides.unwrap_or([usual.width(), usual.height()])
    }

    fn start(&self, session: &mut Session) -> Result<(), GenerateError> {
        let size = self.sides.map(|[width, height]| Size::new(width, height)).transpose()?;
        let recipe = Recipe { size, ..self.recipe() };
        session.open_new(if self.seed.is_some() { recipe } else { recipe.reseeded() })
    }

    fn turn(&mut self, setting: Setting, by: isize) {
        match setting {
            Setting::Kind => (self.kind, self.sides) = (cycled(self.kind, by), None),
            Setting::Level => self.level = cycled(self.level, by),
            Setting::Rule => {
                self.rule = cycled(self.rule, by);
                self.sides = self.sides.filter(|_| self.rule != Rule::Merlin);
            }
            Setting::Side(_) | Setting::Seed => {
                self.renumber(setting, |number| number.saturating_add_signed(by as i64).max(1))
            }
            Setting::Start => {}
        }
    }

    fn renumber(&mut self, setting: Setting, change: impl Fn(u64) -> u64) {
        const LONGEST_SIDE: u64 = 99_999;
        match setting {
            Setting::Side(side) => {
                let mut sides = self.sides();
                sides[side] = change(sides[side] as u64).min(LONGEST_SIDE) as usize;
                self.sides = Some(sides);
            }
            Setting::Seed => self.seed = Some(change(self.seed.unwrap_or(0))),
            _ => {}
        }
    }

    fn caption(&self, setting: Setting) -> &'static str {
        match (setting, self.kind, self.level) {
            (Setting::Level, Kind::Eggs, Level::Easy) => "Every move follows from looking at one egg.",
            (Setting::Level, Kind::Eggs, Level::Medium) => "Now and then you must weigh two eggs together.",
            (Setting::Level, Kind::Eggs, Level::Hard) => "Now and then you must weigh three eggs together.",
            (Setting::Level, Kind::Eggs, _) => "Random wiring. It has a solution, but only elimination will find it.",
            (Setting::Level, ..) => "A harder puzzle takes more presses.",
            (Setting::Side(_), ..) => "Left and Right change it, or type a number. Enter starts.",
            (Setting::Seed, ..) => "Type a friend's seed to play the same puzzle.",
            _ => "Left and Right change it. Enter starts.",
        }
    }
}

impl Screen for NewGame {
    fn title(&self, _: &Session) -> String {
        "New game".into()
    }

    fn context(&self, _: &Session) -> Context {
        Context::List
    }

    fn update(&mut self, action: Action, session: &mut Session) -> Next {
        let (settings, was_typing) = (self.settings(), std::mem::take(&mut self.is_typing));
        self.selected = list::selection(self.selected, settings.len(), action);
        match (action, settings[self.selected]) {
            (Action::Close, _) => return Next::Close,
            (Action::Move(direction @ (Direction::Left | Direction::Right)), setting) => {
                self.turn(setting, direction.sign())
            }
            (Action::Type(digit), setting) => {
                let digit = u64::from(digit.to_digit(10).unwrap_or(0));
                self.renumber(setting, |number| {
                    if was_typing { number.saturating_mul(10).saturating_add(digit) } else { digit }
                });
                self.is_typing = true;
            }
            (Action::Erase, Setting::Seed) => {
                (self.seed, self.is_typing) = (self.seed.map(|seed| seed / 10).filter(|&seed| seed > 0), true)
            }
            (Action::Erase, setting) => {
                self.renumber(setting, |number| number / 10);
                self.is_typing = true;
            }
            (Action::Select, _) => match self.start(session) {
                Ok(()) => return Next::GAME,
                Err(error) => session.tell(format!("No new puzzle: {error}.")),
            },
            _ => {}
        }
        Next::Stay
    }

    fn draw(&self, _: &Session, canvas: &mut Canvas<'_>, area: Rect) {
        let settings = self.settings();
        let names = if self.kind == Kind::Factory { ["Lights", "Buttons"] } else { ["Width", "Height"] };
        let row = |index: usize| {
            let (label, value) = match settings[index] {
                Setting::Kind => ("Kind", self.kind.to_string()),
                Setting::Level => ("Level", self.level.to_string()),
                Setting::Side(side) => (names[side], self.sides()[side].to_string()),
                Setting::Rule => ("Rule", self.rule.to_string()),
                Setting::Seed => ("Seed", self.seed.map_or("random".into(), |seed| seed.to_string())),
                Setting::Start => return Row::new("Start", ""),
            };
            Row::new(label, format!("◂ {value} ▸"))
        };
        list::draw(canvas, area, settings.len(), self.selected, row, self.caption(settings[self.selected]));
    }
}

/// The variant so many places on, going round.
fn cycled<T: VariantArray + PartialEq + Copy>(value: T, by: isize) -> T {
    let place = T::VARIANTS.iter().position(|&variant| variant == value).unwrap_or(0);
    T::VARIANTS[(place as isize + by).rem_euclid(T::VARIANTS.len() as isize) as usize]
}
