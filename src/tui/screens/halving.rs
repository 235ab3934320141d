//! A solution of a machine's counters, stepped by halving. Each round is two steps: its presses, and then the halving.

use std::sync::Arc;
use std::time::{Duration, Instant};

use ratatui::layout::Rect;

use crate::game::{Move, Position};
use crate::puzzle::text::counted;
use crate::puzzle::{Part, Presses, Puzzle};
use crate::reason::Figure;
use crate::reason::halving::{self, Round};
use crate::runner::Runner;
use crate::session::Session;
use crate::tui::action::Action;
use crate::tui::canvas::Canvas;
use crate::tui::keymap::{Context, Keys};
use crate::tui::parts::autoplay::Autoplay;
use crate::tui::scene::Scene;
use crate::tui::screen::{Next, Screen};
use crate::tui::widgets::{self, Panel, Tone};

const PLAYING_TIME: Duration = Duration::from_secs(30);

pub struct Halving {
    machine: Arc<Puzzle>,
    rounds: Vec<Round>,
    autoplay: Autoplay,
    step: usize,
}

impl Halving {
    pub fn new(machine: &Arc<Puzzle>, solution: &Presses) -> Self {
        let rounds = halving::rounds(machine, solution);
        Self { machine: Arc::clone(machine), rounds, autoplay: Autoplay::lasting(PLAYING_TIME), step: 0 }
    }

    /// The last round has nothing to halve.
    fn steps(&self) -> usize {
        (2 * self.rounds.len()).saturating_sub(1)
    }

    /// The rounds whose presses are made.
    fn pressed(&self) -> &[Round] {
        &self.rounds[..self.step.div_ceil(2)]
    }

    fn describe(&self, round: &Round, scene: &mut Scene<'_>, panel: &mut Panel) {
        let is_last = self.step == self.steps();
        let lead = match self.step % 2 {
            0 => "Make every \"to go\" even.",
            _ if is_last => "The rounds add up to the real goals.",
            _ => "Halve what is left.",
        };
        panel.lead().say(Tone::Advice, lead);
        panel.lead().fact(Tone::Strong, format!("Step {}/{}", self.step, self.steps()));
        panel.fact(Tone::Plain, format!("Round {}", round.number)).progress(self.step, self.steps());
        if self.step.is_multiple_of(2) {
            let ringed = round.odd_counters().collect();
            scene.show_reason(&Figure { ringed, lit: round.buttons.clone(), ..Figure::default() }, None);
            panel.lead().say(Tone::Plain, round.evening());
        } else if is_last {
            panel.lead().say(Tone::Good, "Solved");
        } else {
            let why = "All that the counters lack is even, so the presses to come can be made in pairs.";
            panel.lead().say(Tone::Plain, why);
        }
        if round.number > 0 && !is_last {
            panel.optional_lead().say(Tone::Faint, format!("A press now stands for {}.", round.worth()));
        } else if self.step == 0 {
            panel.optional_lead().say(Tone::Faint, "Finding such buttons is a lights puzzle, with odd as lit.");
        }
    }

    /// How often each button has really been pressed so far.
    fn tally(&self) -> Presses {
        let mut presses = Presses::none(self.machine.wiring().button_count());
        for round in self.pressed() {
            for &button in &round.buttons {
                presses[button] += round.worth();
            }
        }
        presses
    }

    /// A round is the same machine with lower goals. The last step is the real one, with all its presses.
    fn shown(&self, round: &Round) -> Option<(Puzzle, Position)> {
        let mut machine = Puzzle::clone(&self.machine);
        let mut presses = self.tally();
        if self.step < self.steps() {
            machine = machine.with_counters(&round.lacks).ok()?;
            presses = Presses::none(machine.wiring().button_count());
            for &button in &round.buttons {
                presses[button] = self.step as u64 % 2;
            }
        }
        let mut position = Position::start(&machine, Part::Counters);
        for (button, count) in presses.iter() {
            position.apply(&machine, Move::Press(button, count));
        }
        Some((machine, position))
    }
}

impl Screen for Halving {
    fn name(&self) -> &'static str {
        "A shortest solution, by halving"
    }

    fn title(&self, session: &Session) -> String {
        let is_proven = session.coach.walkthrough().is_none_or(|walk| walk.is_proven());
        let title = if is_proven { self.name() } else { "The best known solution, by halving" };
        title.into()
    }

    fn keys(&self, _: &Session) -> Keys {
        Context::Halving.into()
    }

    fn update(&mut self, action: Action, _: &mut Runner) -> Next {
        self.autoplay.update(action, self.step);
        if action == Action::Close { Next::Close } else { Next::Stay }
    }

    fn tick(&mut self, now: Instant, _: &mut Runner) -> Next {
        self.step = self.autoplay.tick(now, self.steps());
        Next::Stay
    }

    fn next_tick(&self) -> Option<Instant> {
        self.autoplay.next_tick()
    }

    fn draw(&self, session: &Session, canvas: &mut Canvas<'_>, area: Rect) {
        let Some(round) = self.rounds.get(self.step / 2) else { return };
        let Some((machine, position)) = self.shown(round) else { return };
        let mut scene = Scene::new(&machine, &position, round.buttons.first().copied().unwrap_or(session.cursor()));
        let mut panel = Panel::default();
        self.describe(round, &mut scene, &mut panel);
        let tally = self.tally();
        panel.foot().say(Tone::Plain, format!("So far: {}", counted(tally.total(), "press")));
        if tally.total() > 0 {
            let names = tally.iter().map(|(button, count)| format!("{}×{count}", machine.layout().name(button)));
            panel.list(Tone::Touch, "Button×times:", names);
        }
        widgets::playfield(canvas, area, &scene, panel);
    }
}
