//! Playing a stage as its lesson asks, under the very rules that a player has, to see whether that leads to a win.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError};

use jiff::ZonedDateTime;

use super::{Arrival, Command, Effect, Event, Fetched, News, Recalled, Records, Refusal, Session};
use crate::game::pack::{Feat, Lesson, LessonStep, StageRef};
use crate::game::{Bookmark, Commitment, Game, Origin};
use crate::genre::Aid;
use crate::puzzle::{Button, ButtonSet, Presses, Puzzle, Run};
use crate::solver::{Budget, Outcome, Solver};
use crate::store::{Progress, Settings};

/// A button is made a lever, touched and left, and a step has one feat. A lesson that takes more goes round in circles.
const MOVES_EACH: usize = 4;

/// Why a stage cannot be won as it is meant to be.
pub struct Impasse {
    /// That of the step in the manifest, if the stage is a lesson.
    pub line: Option<usize>,
    pub problem: String,
}

/// A stage that is meant to be impossible is won by proving that.
pub fn rehearse(stage: &StageRef, puzzle: Arc<Puzzle>, budget: Budget<'_>) -> Result<(), Impasse> {
    let game = Game::new(puzzle, stage.part);
    let solution = match &stage.lesson {
        _ if stage.is_impossible => None,
        Some(_) if game.puzzle().has_stops() => None,
        Some(lesson) => Some(solution_for(lesson, &game, budget)?),
        None => return Ok(()),
    };
    let steps = stage.lesson.as_ref().map_or(&[][..], |lesson| &lesson.steps);
    let runs = way_past_stops(&game, budget).map_or(0, |runs| runs.len());
    let most_moves = MOVES_EACH * (game.puzzle().wiring().button_count() + steps.len() + runs);
    let mut pupil = Pupil { session: Session::alone(game, Origin::Stage(stage.clone())), solution, budget };
    pupil.session.run_effects(budget);
    for _ in 0..most_moves {
        if pupil.session.game().position().is_over() {
            return check_all_done(steps, pupil.session.game());
        }
        pupil.make_move().map_err(|problem| pupil.impasse(problem))?;
    }
    Err(pupil.impasse("this step leads round in circles".into()))
}

/// The shortest solution that has all the touches and leaves that the steps ask for.
fn solution_for(lesson: &Lesson, game: &Game, budget: Budget<'_>) -> Result<Presses, Impasse> {
    let problem = game.puzzle().problem(game.part());
    let buttons = problem.wiring().button_count();
    let mut asked = Commitment { made: Presses::none(buttons), finished: ButtonSet::empty(buttons) };
    let mut solution = Presses::none(buttons);
    for (place, LessonStep { line, aim, .. }) in lesson.steps.iter().enumerate() {
        if place > 0 && aim.touched.is_empty() && aim.left.is_empty() {
            continue;
        }
        for &button in &aim.touched {
            asked.made[button] = 1;
        }
        // Any other button may be pressed more than once, and is left when it has had enough.
        if problem.is_binary() {
            for &button in aim.touched.iter().chain(&aim.left) {
                asked.finished.insert(button);
            }
        }
        let impasse = |problem: &str| Impasse { line: Some(*line), problem: problem.into() };
        solution = match asked.complete(problem, budget) {
            Outcome::Solved(solution) => solution.presses,
            Outcome::Unsolvable(_) => return Err(impasse("no solution does what the steps ask, up to this one")),
            Outcome::Unknown => return Err(impasse("no solution that follows this step was found in time")),
        };
    }
    Ok(solution)
}

/// A shortest way on from where `game` stands, if it has stops. A count for each button would not say in what order.
fn way_past_stops(game: &Game, budget: Budget<'_>) -> Option<Vec<Run>> {
    if !game.puzzle().has_stops() {
        return None;
    }
    let rest = game.puzzle().first_part().starting_at(game.position().values()).ok()?;
    Some(Solver::default().fewest(&rest, budget).ok()?.outcome.solution()?.runs())
}

fn check_all_done(steps: &[LessonStep], game: &Game) -> Result<(), Impasse> {
    for (place, LessonStep { line, aim, .. }) in steps.iter().enumerate() {
        let problem = if aim.is_empty() && place + 1 < steps.len() {
            "this step has no aim, so the next is never shown; give it touch, leave, fix or until"
        } else if !aim.is_empty() && !aim.is_met(game) {
            "the game is won without what this step asks"
        } else {
            continue;
        };
        return Err(Impasse { line: Some(*line), problem: problem.into() });
    }
    Ok(())
}

/// A player who knows the solution, and takes no help that would lift a lesson's limits.
struct Pupil<'a> {
    session: Session,
    /// There is none to keep to if the puzzle is impossible or has stops.
    solution: Option<Presses>,
    budget: Budget<'a>,
}

impl Pupil<'_> {
    /// Makes the first move that is wanted and allowed.
    fn make_move(&mut self) -> Result<(), String> {
        let mut first_refusal = None;
        for command in self.wanted_moves() {
            let name = self.describe(&command);
            let guide = self.session.guide();
            if matches!(command, Command::Leave(_)) && !guide.has(Aid::Leave) {
                return Err(format!("{name} is refused: \"{}\"", guide.excuse(Aid::Leave)));
            }
            match self.session.perform(command, self.budget) {
                Ok(()) => return self.check_slip(),
                Err(refusal) => _ = first_refusal.get_or_insert(format!("{name} is refused: \"{refusal}\"")),
            }
        }
        Err(first_refusal.unwrap_or_else(|| "there is no way on from here".into()))
    }

    fn check_slip(&self) -> Result<(), String> {
        let Some((button, _)) = self.session.guide().slip() else { return Ok(()) };
        let name = self.session.game().puzzle().layout().name(button);
        Err(format!("what the lesson asks of {name} is in no shortest solution, so this step's oops calls it wrong"))
    }

    /// What the step in hand asks for, and then whatever else leads to the win.
    fn wanted_moves(&self) -> Vec<Command> {
        let (game, guide) = (self.session.game(), self.session.guide());
        if let Some(follower) = guide.follower_to_find() {
            return vec![Command::Touch(follower.button, 1)];
        }
        if game.puzzle().has_stops() {
            return self.moves_past_stops();
        }
        let wiring = game.puzzle().wiring();
        let mut moves = Vec::new();
        if let Some(in_hand) = guide.step_in_hand() {
            let aim = &in_hand.step.aim;
            for &button in &aim.touched {
                moves.extend(self.touch_if_due(button));
            }
            for &button in &aim.left {
                if !game.position().is_left(button) {
                    moves.push(self.touch_if_due(button).unwrap_or(Command::Leave(button)));
                }
            }
            if let Some(feat) = aim.feat
                && !feat.is_done(game)
            {
                moves.extend(self.attempt(feat));
            }
            for &cell in &aim.fixed {
                moves.extend(wiring.buttons_of(cell).iter().filter_map(|&button| self.touch_if_due(button)));
            }
        }
        match &self.solution {
            Some(_) => moves.extend(wiring.buttons().filter_map(|button| self.touch_if_due(button))),
            None if game.lever_board().is_collapsed() && guide.has(Aid::Table) => {
                moves.push(Command::FinishElimination);
            }
            None => moves.push(Command::ChooseLevers),
        }
        moves
    }

    /// The next run of a shortest way. What the step asks for comes first only if that way would never get to it.
    fn moves_past_stops(&self) -> Vec<Command> {
        let game = self.session.game();
        let Some(way) = way_past_stops(game, self.budget) else { return Vec::new() };
        let asked = self.session.guide().step_in_hand().map_or(&[][..], |in_hand| &in_hand.step.aim.touched);
        let due = asked.iter().copied().filter(|&button| !game.position().is_pressed(button));
        let (on_the_way, aside): (Vec<_>, Vec<_>) = due.partition(|&button| way.iter().any(|run| run.button == button));
        let once = |button| Command::Touch(button, 1);
        let next_run = way.first().map(|run| Command::Touch(run.button, run.times));
        aside.into_iter().map(once).chain(next_run).chain(on_the_way.into_iter().map(once)).collect()
    }

    fn touch_if_due(&self, button: Button) -> Option<Command> {
        let position = self.session.game().position();
        let (made, wanted) = (position.presses()[button], self.solution.as_ref()?[button]);
        // Beside levers a touch comes and goes with the others.
        let count = if position.has_levers() { made.abs_diff(wanted) } else { wanted.saturating_sub(made) };
        (count > 0).then_some(Command::Touch(button, count))
    }

    /// The moves towards a feat. A lesson may have the table without levers of the player's own.
    fn attempt(&self, feat: Feat) -> Vec<Command> {
        let lever_board = self.session.game().lever_board();
        if feat == Feat::Sweep {
            return vec![Command::Sweep];
        }
        if !lever_board.is_collapsed() {
            let best = lever_board.undecided().min_by_key(|&button| self.session.gains().rank(button));
            return best.map(Command::PutOff).into_iter().chain([Command::ChooseLevers]).collect();
        }
        let mut rows = lever_board.levers.rows().iter();
        match (rows.next(), rows.next()) {
            (Some(from), Some(into)) if self.session.guide().has(Aid::Table) => vec![Command::Combine { from, into }],
            _ => Vec::new(),
        }
    }

    fn describe(&self, command: &Command) -> String {
        let layout = self.session.game().puzzle().layout();
        match *command {
            Command::Touch(button, _) => format!("touching {}", layout.name(button)),
            Command::Leave(button) => format!("leaving {}", layout.name(button)),
            Command::Sweep => "the sweep".into(),
            Command::PutOff(_) => "making a lever".into(),
            _ => "the table of levers".into(),
        }
    }

    fn impasse(&self, problem: String) -> Impasse {
        Impasse { line: self.session.guide().step_in_hand().map(|in_hand| in_hand.step.line), problem }
    }
}

/// A session with no runner, and so with no store and no other game.
impl Session {
    pub(super) fn alone(game: Game, origin: Origin) -> Self {
        let first = Fetched {
            bookmark: Bookmark { origin, cursor: game.opening_cursor(), replaced: None },
            game,
            saved: None,
            arrival: Arrival::AsLeft,
            collection: Arc::default(),
            place: None,
            notes: Vec::new(),
            is_welcome: false,
        };
        Self::new(first, Records::default(), Settings::default(), ZonedDateTime::default())
    }

    /// Obeys `command` with all that follows from it.
    pub(super) fn perform(&mut self, command: Command, budget: Budget<'_>) -> Result<(), Refusal> {
        self.take_events();
        self.obey(command);
        self.run_effects(budget);
        for event in self.take_events() {
            if let Event::Refused(refusal) = event {
                return Err(refusal);
            }
        }
        Ok(())
    }

    /// Does each task on the spot, until there is none.
    pub(super) fn run_effects(&mut self, budget: Budget<'_>) {
        let mut tasks = BTreeMap::new();
        loop {
            match self.next_effect() {
                Some(Effect::Start(task)) => _ = tasks.insert(task.topic(), task),
                Some(Effect::Cancel(topic)) => _ = tasks.remove(&topic),
                Some(Effect::Recall) => {
                    self.hear(News::Recalled(Recalled { progress: Progress::default(), logs: None }));
                }
                Some(Effect::Fetch(_) | Effect::Claim(_) | Effect::Store(_) | Effect::Tell(_)) => {}
                None => {
                    let Some((_, task)) = tasks.pop_first() else { return };
                    let reports = Mutex::new(Vec::new());
                    task.run(budget, &|news| reports.lock().unwrap_or_else(PoisonError::into_inner).push(news));
                    for news in reports.into_inner().unwrap_or_else(PoisonError::into_inner) {
                        self.hear(news);
                    }
                }
            }
        }
    }
}
