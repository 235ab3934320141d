//! Runs a [`Draft`]: makes its edits and appraises it on other threads, and keeps it among the saved games.

use std::sync::Arc;

use super::{Job, Jobs, Runner};
use crate::game::edit::{Appraisal, Draft, EditError, Edited};
use crate::game::{ParNews, ParSearch};
use crate::puzzle::{Cell, Puzzle};
use crate::solver::SolutionCount;
use crate::store::{Change, DraftKey};

type EditResult = Result<Edited, EditError>;

enum Finding {
    Count(Option<SolutionCount>),
    Par(ParNews),
}

/// The work for one draft. Dropping it cancels that.
#[derive(Default)]
pub struct Drafting {
    key: DraftKey,
    editing: Option<Job<EditResult>>,
    /// Each of these jobs is with what it is about, since an edit makes it stale.
    par: Option<(ParSearch, Job<Finding>)>,
    appraising: Option<(Arc<Puzzle>, Job<Appraisal>)>,
}

impl Drafting {
    pub fn tick(&mut self, draft: &mut Draft, runner: &mut Runner) {
        self.make_edits(draft, Job::poll, runner);
        if draft.is_settled() {
            self.seek_par(draft, &runner.jobs);
            self.appraise(draft, &runner.jobs);
        }
    }

    /// Makes every edit that has been asked for, however long that takes.
    pub fn finish(&mut self, draft: &mut Draft, runner: &mut Runner) {
        self.make_edits(draft, Job::wait, runner);
    }

    /// Has the saved games hold the draft, unless it is safe elsewhere.
    pub fn keep(&self, draft: &Draft, runner: &mut Runner) {
        let kept = draft.is_changed().then(|| (Arc::clone(draft.puzzle()), draft.part()));
        runner.saver.changes.add(Change::Draft(self.key, kept));
    }

    fn make_edits(&mut self, draft: &mut Draft, take: fn(&Job<EditResult>) -> Option<EditResult>, runner: &mut Runner) {
        loop {
            if let Some(edit) = draft.begin_edit() {
                let puzzle = Arc::clone(draft.puzzle());
                self.editing = Some(runner.jobs.start(move |_| {
                    let edited = edit.apply(&puzzle)?;
                    // The first look from the cells' side builds an index, which the next frame would wait for.
                    edited.puzzle.wiring().buttons_of(Cell::default());
                    Ok(edited)
                }));
            }
            let Some(result) = self.editing.as_ref().and_then(take) else { break };
            self.editing = None;
            if draft.end_edit(result) {
                self.par = None;
                self.keep(draft, runner);
            }
        }
        runner.notices.append(&mut draft.notices);
    }

    fn seek_par(&mut self, draft: &mut Draft, jobs: &Jobs) {
        let wanted = draft.advisor().par_search(draft.puzzle(), draft.part());
        self.par.take_if(|(search, _)| !search.is_same_as(&wanted));
        let (_, job) = self.par.get_or_insert_with(|| {
            let search = wanted.clone();
            let job = jobs.stream(move |reporter| {
                reporter.report(Finding::Count(search.count_solutions(reporter.budget())));
                search.run(reporter.budget(), &|news| reporter.report(Finding::Par(news)));
            });
            (wanted, job)
        });
        while let Some(finding) = job.poll() {
            match finding {
                Finding::Count(count) => draft.solutions = count,
                Finding::Par(news) => draft.learn_par(news),
            }
        }
    }

    fn appraise(&mut self, draft: &mut Draft, jobs: &Jobs) {
        if draft.appraisal.is_some() {
            return;
        }
        let puzzle = draft.puzzle();
        self.appraising.take_if(|(appraised, _)| !Arc::ptr_eq(appraised.wiring(), puzzle.wiring()));
        let (_, job) = self.appraising.get_or_insert_with(|| {
            let appraised = Arc::clone(puzzle);
            (Arc::clone(puzzle), jobs.start(move |cancel| Appraisal::of(&appraised, cancel)))
        });
        if let Some(appraisal) = job.poll() {
            draft.appraisal = Some(appraisal);
            self.appraising = None;
        }
    }
}
