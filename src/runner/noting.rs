//! Runs a [`Notebook`]: finds its verdict on another thread, and keeps what it has learnt among the saved games.

use std::sync::Arc;

use super::{Job, Runner};
use crate::game::notebook::{Notebook, Record, Verdict};
use crate::puzzle::{Part, Puzzle};
use crate::store::{Change, DraftKey};

/// The work for one notebook. Dropping it cancels that.
#[derive(Default)]
pub struct Noting {
    key: DraftKey,
    /// With the entries that it is about, since a change makes it stale.
    judging: Option<(Record, Job<Option<Verdict>>)>,
    /// The puzzle as it is somewhere else: as it came, or as it was last saved to a file.
    original: Option<Arc<Puzzle>>,
    kept: Option<Arc<Puzzle>>,
}

impl Noting {
    /// For a notebook whose entries are safe elsewhere.
    pub fn of(notebook: &Notebook) -> Self {
        Self { original: notebook.finished().puzzle().ok().map(Arc::new), ..Self::default() }
    }

    /// Notes that `puzzle` is safe in a file.
    pub fn saved_as(&mut self, puzzle: Arc<Puzzle>) {
        self.original = Some(puzzle);
    }

    pub fn is_kept(&self) -> bool {
        self.kept.is_some()
    }

    pub fn tick(&mut self, notebook: &mut Notebook, runner: &mut Runner) {
        self.keep(notebook.finished(), runner);
        self.judging.take_if(|(record, _)| notebook.to_judge() != Some(record));
        let Some(wanted) = notebook.to_judge() else { return };
        let (record, job) = self.judging.get_or_insert_with(|| {
            let record = wanted.clone();
            (wanted.clone(), runner.jobs.patient().start(move |cancel| Verdict::of(&record, cancel)))
        });
        if let Some(Some(verdict)) = job.poll() {
            notebook.hear(record, verdict);
        }
    }

    /// Nothing is worth keeping until a switch has been seen to turn something.
    fn keep(&mut self, record: &Record, runner: &mut Runner) {
        let is_new = |puzzle: &Puzzle| puzzle.wiring().link_count() > 0 && self.original.as_deref() != Some(puzzle);
        let puzzle = record.puzzle().ok().filter(is_new).map(Arc::new);
        if puzzle != self.kept {
            self.kept.clone_from(&puzzle);
            runner.saver.changes.add(Change::Draft(self.key, puzzle.map(|puzzle| (puzzle, Part::Toggles))));
        }
    }
}
