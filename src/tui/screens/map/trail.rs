//! Where each stage of a track lies. Every chapter starts a row, and rows run right and left by turns.

use std::ops::Range;

use crate::game::pack::StageRef;
use crate::puzzle::Direction;

pub struct Trail {
    pub rows: Vec<Row>,
    /// The most stages in a row.
    pub across: usize,
}

pub struct Row {
    pub stages: Range<usize>,
    pub runs_left: bool,
    /// The place of the chapter that starts here, if one does.
    pub chapter: Option<usize>,
}

impl Trail {
    /// The track of `stage`, in rows of at most `most`, which are as even as each chapter allows.
    pub fn new(stage: &StageRef, most: usize) -> Self {
        let mut rows: Vec<Row> = Vec::new();
        for place in stage.track().chapters.clone() {
            let stages = &stage.pack().chapters[place].stages;
            let length = stages.len().div_ceil(stages.len().div_ceil(most.max(1)));
            for start in stages.clone().step_by(length) {
                rows.push(Row {
                    stages: start..stages.end.min(start + length),
                    runs_left: rows.len() % 2 == 1,
                    chapter: (start == stages.start).then_some(place),
                });
            }
        }
        Self { across: rows.iter().map(|row| row.stages.len()).max().unwrap_or(1), rows }
    }

    pub fn row_of(&self, stage: usize) -> usize {
        self.rows.partition_point(|row| row.stages.end <= stage).min(self.rows.len() - 1)
    }

    /// How far from the left a stage lies, if the first and last of a row are `span` apart.
    pub fn offset_of(&self, stage: usize, span: usize) -> usize {
        let row = &self.rows[self.row_of(stage)];
        let along = (stage - row.stages.start) * span / (row.stages.len() - 1).max(1);
        if row.runs_left { span - along } else { along }
    }

    /// The stage that an arrow leads to. Past the end of a row it follows the trail round the bend.
    pub fn beside(&self, stage: usize, direction: Direction) -> usize {
        let place = self.row_of(stage);
        let percent = |stage| self.offset_of(stage, 100);
        let nearest_in = |row: &Row| row.stages.clone().min_by_key(|&it| percent(it).abs_diff(percent(stage)));
        let next = match direction {
            Direction::Up => place.checked_sub(1).and_then(|above| nearest_in(&self.rows[above])),
            Direction::Down => self.rows.get(place + 1).and_then(nearest_in),
            _ if (direction == Direction::Left) == self.rows[place].runs_left => Some(stage + 1),
            _ => stage.checked_sub(1),
        };
        next.filter(|next| self.rows.iter().any(|row| row.stages.contains(next))).unwrap_or(stage)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::pack::journey;

    #[test]
    fn the_arrow_that_a_row_runs_in_leads_to_the_next_stage_and_none_leaves_the_track() {
        for stage in journey().stages() {
            for most in [0, 1, 3, 8] {
                let trail = Trail::new(&stage, most);
                let runs_left = trail.rows[trail.row_of(stage.index())].runs_left;
                let next = trail.beside(stage.index(), if runs_left { Direction::Left } else { Direction::Right });
                assert_eq!(next, stage.along(1).unwrap_or(stage.clone()).index());
                assert!(
                    Direction::ALL.iter().all(|&way| stage.track().stages.contains(&trail.beside(stage.index(), way)))
                );
            }
        }
    }
}
