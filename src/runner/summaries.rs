//! The par and stars of a file's puzzles. A file may have very many, so only those near the one looked at are worked out.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use super::{Job, Jobs};
use crate::game::{GameId, Stars};
use crate::puzzle::{Part, Puzzle};
use crate::session::{Collection, Session};
use crate::solver::{Budget, Outcome, Solver};
use crate::store::Progress;

/// How many puzzles on each side are worked out. No window has more rows.
const REACH: usize = 250;
/// Every puzzle gets a glance before any gets the time that a game would give it.
const GLANCE: Duration = Duration::from_millis(20);
const SEARCH: Duration = Duration::from_secs(10);

#[derive(Clone, Copy)]
pub struct Summary {
    /// A board that was brought has no stars.
    pub is_game: bool,
    pub stars: Option<Stars>,
    pub fewest: Fewest,
    /// Whether no longer search is to come.
    pub is_final: bool,
}

#[derive(Clone, Copy)]
pub enum Fewest {
    Par(u64),
    BestKnown(u64),
    Unsolvable,
    Unknown,
}

/// A part of the puzzle at some place.
type Item = (usize, Part);

pub struct Summaries {
    collection: Arc<Collection>,
    progress: Arc<Progress>,
    known: BTreeMap<Item, Summary>,
    /// The place that the job works outwards from.
    centre: Option<usize>,
    job: Option<Job<(Item, Summary)>>,
}

impl Summaries {
    pub fn new(session: &Session) -> Self {
        let collection = Arc::clone(&session.shelf.collection);
        let progress = Arc::new(session.records.progress.clone());
        Self { collection, progress, known: BTreeMap::new(), centre: None, job: None }
    }

    pub fn summary(&self, place: usize, part: Part) -> Option<Summary> {
        self.known.get(&(place, part)).copied()
    }

    /// Takes what has been found, and has the work go on from the puzzle at `centre`.
    pub fn look_around(&mut self, centre: usize, jobs: &Jobs) {
        self.collect();
        if self.centre.replace(centre) != Some(centre) {
            self.job = None;
            self.start(centre, jobs);
            self.collect();
        }
    }

    fn collect(&mut self) {
        if let Some(job) = &self.job {
            self.known.extend(std::iter::from_fn(|| job.poll()));
        }
    }

    fn start(&mut self, centre: usize, jobs: &Jobs) {
        let puzzles = self.collection.puzzles();
        let places = centre.saturating_sub(REACH)..puzzles.len().min(centre + REACH + 1);
        let items = places.flat_map(|place| [(place, Part::Toggles), (place, Part::Counters)]);
        let mut items: Vec<Item> = items.filter(|&(place, part)| puzzles[place].has(part)).collect();
        items.sort_by_key(|&(place, _)| place.abs_diff(centre));
        let mut open: Vec<(Item, Option<Summary>)> =
            items.into_iter().map(|item| (item, self.known.get(&item).copied())).collect();

        let collection = Arc::clone(&self.collection);
        let progress = Arc::clone(&self.progress);
        self.job = Some(jobs.stream(move |reporter| {
            let mut solver = Solver::default();
            for time in [GLANCE, SEARCH] {
                for &mut ((place, part), ref mut known) in &mut open {
                    if known.is_some_and(|known| known.is_final || time == GLANCE) {
                        continue;
                    }
                    let puzzle = &collection.puzzles()[place];
                    let fewest = fewest(&mut solver, puzzle, part, reporter.budget().ending_in(time));
                    if reporter.budget().is_spent() {
                        return;
                    }
                    let stars = progress.get(GameId::of(puzzle, part)).map(|record| record.stars);
                    let is_final = time == SEARCH || matches!(fewest, Fewest::Par(_) | Fewest::Unsolvable);
                    let summary = Summary { is_game: collection.is_game(place), stars, fewest, is_final };
                    reporter.report(((place, part), *known.insert(summary)));
                }
            }
        }));
    }
}

fn fewest(solver: &mut Solver, puzzle: &Puzzle, part: Part, budget: Budget<'_>) -> Fewest {
    match solver.solve(puzzle, part, budget).map(|report| report.outcome) {
        Ok(Outcome::Solved(best)) if best.is_proven() => Fewest::Par(best.presses.total()),
        Ok(Outcome::Solved(best)) => Fewest::BestKnown(best.presses.total()),
        Ok(Outcome::Unsolvable(_)) => Fewest::Unsolvable,
        Ok(Outcome::Unknown) | Err(_) => Fewest::Unknown,
    }
}
