//! The form for a new puzzle: kind, level, size, rule, colours and seed.

use ratatui::layout::Rect;
use strum::VariantArray;

use crate::generate::{Kind, Level, Recipe};
use crate::puzzle::{Colours, Pattern, Rule};
use crate::runner::Runner;
use crate::session::{Command, Request, Session};
use crate::tui::action::Action;
use crate::tui::canvas::Canvas;
use crate::tui::parts::form::{Change, ColourCount, Form, Number, Side, Sides};
use crate::tui::screen::{Next, Screen};
use crate::tui::widgets::list::{self, Choice};

/// In the order in which a newcomer should meet them.
const KINDS: [Kind; Kind::VARIANTS.len()] =
    [Kind::Hunt, Kind::Stones, Kind::Knots, Kind::Eggs, Kind::Lights, Kind::Dials, Kind::Factory];

pub struct NewGame {
    kind: Kind,
    level: Level,
    rule: Rule,
    colours: ColourCount,
    /// Once the player has chosen other than the usual.
    sides: Option<Sides>,
    seed: Option<Number>,
    form: Form,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Setting {
    Kind,
    Level,
    Side(Side),
    Rule,
    Colours,
    Seed,
    Start,
}

impl NewGame {
    pub fn new(session: &Session) -> Self {
        let origin = session.origin();
        let alike = || Recipe::shaped_like(session.game().puzzle(), origin.level().unwrap_or_default());
        let recipe = session.onward().recipe_for_more().unwrap_or_else(alike);
        Self {
            kind: recipe.kind,
            level: recipe.level,
            rule: if let Some(Pattern::Rule(rule)) = recipe.rule { rule } else { Rule::default() },
            colours: ColourCount::of(recipe.colours),
            sides: recipe.size.map(Sides::of),
            seed: None,
            form: Form::default(),
        }
    }

    fn settings(&self) -> Vec<Setting> {
        let mut settings = vec![Setting::Kind, Setting::Level, Setting::Side(Side::Width), Setting::Side(Side::Height)];
        if self.kind == Kind::Lights {
            settings.extend([Setting::Rule, Setting::Colours]);
        }
        settings.extend([Setting::Seed, Setting::Start]);
        settings
    }

    /// With the usual size, colours and seed.
    fn plain_recipe(&self) -> Recipe {
        let rule = (self.kind == Kind::Lights).then_some(self.rule.into());
        Recipe { kind: self.kind, level: self.level, rule, ..Recipe::default() }
    }

    fn recipe(&self) -> Result<Recipe, String> {
        let mut recipe = self.plain_recipe();
        recipe.size = self.sides.map(Sides::size).transpose().map_err(|error| error.to_string())?;
        if self.kind == Kind::Lights {
            recipe.colours = self.colours.colours().map_err(|error| error.to_string())?;
        }
        if let Some(seed) = self.seed {
            recipe.seed = seed.value().ok_or_else(|| format!("a seed is at most {}", u64::MAX))?;
        }
        Ok(recipe)
    }

    fn sides(&self) -> Sides {
        let colours = if self.kind == Kind::Lights { self.colours.colours().unwrap_or_default() } else { Colours::TWO };
        self.sides.unwrap_or_else(|| Sides::of(Recipe { colours, ..self.plain_recipe() }.size_or_default()))
    }

    fn start(&self, runner: &mut Runner) {
        let recipe = match self.recipe() {
            Ok(recipe) => recipe,
            Err(error) => return runner.tell(format!("Not opened: {error}.")),
        };
        let part = runner.game().part();
        runner.send(Command::open(if self.seed.is_some() {
            Request::Recipe(recipe, part)
        } else {
            Request::Random(recipe, part)
        }));
    }

    fn change(&mut self, setting: Setting, change: Change) {
        match setting {
            Setting::Kind => {
                self.kind = change.among(&KINDS, self.kind);
                self.sides = None;
                self.level = *self.levels().iter().rfind(|&&level| level <= self.level).unwrap_or(&Level::Easy);
            }
            Setting::Level => self.level = change.among(self.levels(), self.level),
            Setting::Rule => {
                self.rule = change.among(Rule::VARIANTS, self.rule);
                if self.rule == Rule::Merlin {
                    self.sides = None;
                }
            }
            Setting::Colours => self.colours = self.colours.changed(change),
            Setting::Side(side) => self.sides = Some(self.sides().changed(side, change)),
            Setting::Seed => {
                let seed = self.seed.unwrap_or_default().changed(change, 0..=u64::MAX);
                let is_rubbed_out = seed == Number::of(0) && matches!(change, Change::Erase);
                self.seed = if is_rubbed_out { None } else { Some(seed) };
            }
            Setting::Start => {}
        }
    }

    fn levels(&self) -> &'static [Level] {
        &Level::VARIANTS[..self.kind.genre().levels.len()]
    }

    fn caption(&self, setting: Setting) -> &'static str {
        match setting {
            Setting::Kind => self.kind.genre().blurb,
            Setting::Level => self.kind.genre().levels.get(self.level as usize).unwrap_or(&""),
            Setting::Side(_) | Setting::Colours => "Left and Right change it, or type a number. Enter starts.",
            Setting::Seed => "Type a friend's seed to play the same puzzle.",
            Setting::Rule | Setting::Start => "Left and Right change a value. Enter starts.",
        }
    }
}

impl Screen for NewGame {
    fn name(&self) -> &'static str {
        "New game"
    }

    fn invitation(&self) -> &'static str {
        "Say what to play, and press Enter."
    }

    fn update(&mut self, action: Action, runner: &mut Runner) -> Next {
        let settings = self.settings();
        if let Some(change) = self.form.update(action, settings.len()) {
            self.change(settings[self.form.selected()], change);
        }
        match action {
            Action::Close => return Next::Close,
            Action::Select => self.start(runner),
            _ => {}
        }
        Next::Stay
    }

    fn draw(&self, _: &Session, canvas: &mut Canvas<'_>, area: Rect) {
        let settings = self.settings();
        let names = match self.kind {
            Kind::Factory => ["Lights", "Buttons"],
            Kind::Dials => ["Dials", "Switches"],
            _ => ["Width", "Height"],
        };
        let choice = |index: usize| match settings[index] {
            Setting::Kind => Choice::turning("Kind", self.kind.noun()),
            Setting::Level => Choice::turning("Level", self.level),
            Setting::Side(side) => Choice::turning(names[side as usize], self.sides().get(side)),
            Setting::Rule => Choice::turning("Rule", self.rule),
            Setting::Colours => Choice::turning("Colours", self.colours.0),
            Setting::Seed => Choice::turning("Seed", self.seed.map_or("random".into(), |seed| seed.to_string())),
            Setting::Start => Choice::new("Start", ""),
        };
        let selected = self.form.selected();
        list::draw(canvas, area, settings.len(), selected, choice, self.caption(settings[selected]));
    }
}
