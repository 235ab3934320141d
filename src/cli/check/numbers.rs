//! The verdict on numbers of presses: the sum for some machines, or the fewest for each puzzle.

use anyhow::Result;

use super::{Judge, Verdict, judge_denial, undecided};
use crate::cli::Status;
use crate::cli::sum::Sum;
use crate::formats::answer::{Claim, Counts};
use crate::genre::Genre;
use crate::puzzle::Part;
use crate::puzzle::text::counted;
use crate::solver::Outcome;

impl Judge<'_> {
    pub(super) fn sum(&mut self, part: Part, claim: Option<Claim<u128>>) -> Result<()> {
        self.search.admit(self.selection.entries(), part)?;
        let mut truth = Sum::ZERO;
        for entry in self.selection.entries() {
            let outcome = self.search.solve(entry, part)?.outcome;
            if matches!(outcome, Outcome::Unsolvable(_)) {
                self.search.note(entry, format_args!("part {}: no solution", part.number()));
            }
            truth.add(&outcome);
        }
        let wrong = |why: String| (Status::Failure, format!("Wrong: {why}."));
        let verdict = match (claim, truth) {
            (None | Some(Claim::NoAnswer), _) => wrong("no sum is given".into()),
            (Some(Claim::NoSolution), _) => judge_denial(truth),
            (Some(Claim::Solved(_)), Sum::Unknown) => undecided(),
            (Some(Claim::Solved(_)), Sum::Unsolvable) => wrong("a machine has no solution, so there is no sum".into()),
            (Some(Claim::Solved(sum)), Sum::Known { presses, lower_bound }) => {
                let truth =
                    if presses == lower_bound { presses.to_string() } else { format!("{lower_bound} to {presses}") };
                if sum < lower_bound {
                    wrong(format!("{sum} is too low; the fewest presses sum to {truth}"))
                } else if sum > presses {
                    wrong(format!("{sum} is too high; the fewest presses sum to {truth}"))
                } else if presses == lower_bound {
                    (Status::Success, format!("Correct: the fewest presses sum to {sum}."))
                } else {
                    (Status::OutOfTime, format!("Undecided: time ran out knowing only that the sum is {truth}."))
                }
            }
        };
        self.say(&format!("Part {}: ", part.number()), verdict)
    }

    /// Names each puzzle whose number is not right, and sums up if there are several.
    pub(super) fn counts(&mut self, part: Part, counts: &Counts) -> Result<()> {
        let has_parts = self.selection.are_machines() || part == Part::Counters;
        let label = if has_parts { format!("Part {}: ", part.number()) } else { String::new() };
        let having = self.having(part)?;
        let mut statuses = Vec::new();
        for &(index, entry) in &having {
            let truth = Sum::of(&self.search.solve(entry, part)?.outcome);
            let touch = Genre::of(&entry.puzzle, part).words.touch;
            let verdict = judge_count(index + 1, counts.get(&(part, index)).copied(), truth, touch);
            statuses.push(verdict.0);
            if verdict.0 != Status::Success || having.len() == 1 {
                self.say(&label, verdict)?;
            }
        }
        if having.len() > 1 {
            self.say(&label, summary(&statuses))?;
        }
        Ok(())
    }
}

fn judge_count(number: usize, claim: Option<Claim<u128>>, truth: Sum, touch: &str) -> Verdict {
    let fact = match truth {
        Sum::Known { presses, lower_bound } if presses == lower_bound => format!("takes {}", counted(presses, touch)),
        Sum::Known { presses, lower_bound } => format!("takes {lower_bound} to {}", counted(presses, touch)),
        Sum::Unsolvable => "has no solution".into(),
        Sum::Unknown => "has no answer in time".into(),
    };
    let wrong = |said: &str| (Status::Failure, format!("Wrong: puzzle {number} {fact}, {said}."));
    match (claim, truth) {
        (None | Some(Claim::NoAnswer), _) => wrong("and no number is given"),
        (Some(Claim::NoSolution), Sum::Known { .. }) => wrong("so it has a solution"),
        (Some(Claim::Solved(count)), Sum::Unsolvable) => wrong(&format!("but {count} is given")),
        (Some(Claim::Solved(count)), Sum::Known { presses, lower_bound })
            if !(lower_bound..=presses).contains(&count) =>
        {
            wrong(&format!("not {count}"))
        }
        (_, Sum::Known { presses, lower_bound }) if presses != lower_bound => {
            (Status::OutOfTime, format!("Undecided: puzzle {number} {fact} (see --time-limit)."))
        }
        (_, Sum::Unknown) => (Status::OutOfTime, format!("Undecided: puzzle {number} {fact} (see --time-limit).")),
        _ => (Status::Success, format!("Correct: puzzle {number} {fact}.")),
    }
}

fn summary(statuses: &[Status]) -> Verdict {
    let all = statuses.len();
    let having = |wanted| statuses.iter().filter(|&&status| status == wanted).count();
    match (having(Status::Failure), having(Status::OutOfTime)) {
        (0, 0) => (Status::Success, format!("Correct: all {all} answers are right.")),
        (0, open) => (Status::OutOfTime, format!("Undecided: time ran out on {open} of {all}, and no other differs.")),
        (1, _) => (Status::Failure, format!("Wrong: 1 of {all} differs.")),
        (wrong, _) => (Status::Failure, format!("Wrong: {wrong} of {all} differ.")),
    }
}
