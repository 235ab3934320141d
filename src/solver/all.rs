//! Every solution of a two-colour puzzle, shortest first.

use std::cmp::Reverse;

use super::toggles::Listing;
use super::{Budget, Outcome, Report, Solution, SolveError, Solver, common_colour};
use crate::puzzle::{Goal, Puzzle, Value};

/// No more solutions than 2 to this power are listed.
const MAX_EXPONENT: usize = 16;

/// What counting a puzzle's solutions found.
pub(crate) enum Census {
    Few(Solutions),
    /// There are 2^`exponent`, which is more than 65,536.
    TooMany {
        exponent: usize,
    },
    /// There is no solution, or the budget ran out. It is what [`Solver::solve`] reports.
    Unsolved(Report),
}

/// All the solutions of a puzzle, in at most 17 bits a button.
pub(crate) struct Solutions {
    nullity: usize,
    /// One for each way to meet the goal. For [`Goal::Same`] it comes with the colour that it ends in.
    listings: Vec<(Option<Value>, Listing)>,
}

impl Solver {
    /// Counts the solutions of part 1 of `puzzle`, which must have two colours. Only the elimination needs the budget.
    pub(crate) fn census(&mut self, puzzle: &Puzzle, budget: Budget<'_>) -> Result<Census, SolveError> {
        let problem = puzzle.first_part();
        let Some(elimination) = self.elimination(&problem.wiring_for_solving(), budget)? else {
            return Ok(Census::Unsolved(Outcome::Unknown.into()));
        };
        let mut goals = match puzzle.goal() {
            Goal::Same => [0, 1].map(|colour| (Some(colour), common_colour::wrong_for(problem, colour))).to_vec(),
            Goal::All(_) | Goal::Each(_) => vec![(None, puzzle.wrong().clone())],
        };
        goals.retain(|(_, wrong)| elimination.can_flip(wrong));
        if goals.is_empty() {
            return self.fewest(problem, budget).map(Census::Unsolved);
        }
        let nullity = elimination.nullity() - problem.stone_count();
        // A second colour doubles the count.
        let exponent = nullity + goals.len() - 1;
        if exponent > MAX_EXPONENT {
            return Ok(Census::TooMany { exponent });
        }
        let stones = puzzle.stones();
        let listings =
            goals.iter().filter_map(|(goal, wrong)| Some((*goal, Listing::new(elimination, wrong, &stones)?)));
        Ok(Census::Few(Solutions { nullity, listings: listings.collect() }))
    }
}

impl Solutions {
    pub fn count(&self) -> usize {
        self.listings.len() << self.nullity
    }

    /// A report of each, built when its turn comes. Of two as long, one that ends off precedes one that ends on, and
    /// otherwise the one that presses the first button in which they differ. Every lower bound is the shortest's length.
    pub fn shortest_first(&self) -> impl Iterator<Item = Report> {
        let mut order = Vec::with_capacity(self.count());
        for (place, (_, listing)) in self.listings.iter().enumerate() {
            order.extend(listing.lengths().into_iter().map(|(length, choice)| (length, place, Reverse(choice))));
        }
        order.sort_unstable();
        let lower_bound = order.first().map_or(0, |&(length, ..)| length as u64);
        order.into_iter().map(move |(_, place, Reverse(choice))| {
            let (goal, listing) = &self.listings[place];
            let outcome = Outcome::Solved(Solution::new(listing.presses(choice), lower_bound));
            Report { nullity: Some(self.nullity), goal: *goal, ..outcome.into() }
        })
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::puzzle::{Button, Cell, CellSet, Colours, Id, Layout, MAX_CELLS, Part, Presses, Shape, Size, Wiring};
    use crate::testing::seeded;

    /// The colour chosen, and the buttons pressed.
    type Answer = (Option<Value>, Vec<usize>);

    fn members(mask: u16, count: usize) -> impl Iterator<Item = usize> + Clone {
        (0..count).filter(move |member| mask >> member & 1 == 1)
    }

    fn colours(mask: u16, count: usize) -> Vec<u8> {
        (0..count).map(|cell| u8::from(mask >> cell & 1 == 1)).collect()
    }

    prop_compose! {
        fn any_machine()(cells in 1..6usize, rules in prop::collection::vec(any::<u16>(), 0..10), lit: u16) -> Puzzle {
            let wiring = Wiring::new(cells, rules.iter().map(|&rule| members(rule, cells).map(Cell::new))).unwrap();
            Puzzle::new(Layout::Machine, wiring, CellSet::of(cells, members(lit, cells).map(Cell::new))).unwrap()
        }
    }

    prop_compose! {
        /// Lights with holes and any goal. The buttons share a few rules, so that there are many solutions.
        fn any_board()(
            (width, height) in (1..4usize, 1..4usize),
            rules in prop::collection::vec(any::<u16>(), 2..10),
            (holes, start, picture) in any::<(u16, u16, u16)>(),
            goal in 0..5,
        ) -> Puzzle {
            let cells = width * height;
            let holes = holes & holes >> 7 & !1;
            let shape = Shape::rectangle(Size::new(width, height).unwrap());
            let shape = shape.with_holes(&CellSet::of(cells, members(holes, cells).map(Cell::new))).unwrap();
            let rule = |button: usize| if holes >> button & 1 == 1 { 0 } else { rules[button % rules.len()] & !holes };
            let wiring = Wiring::new(cells, (0..cells).map(|button| members(rule(button), cells).map(Cell::new)));
            let goal = match goal {
                0 => Goal::OFF,
                1 => Goal::ON,
                2 => Goal::picture(&colours(picture, cells)),
                _ => Goal::Same,
            };
            let board = Puzzle::wired_lights(shape, wiring.unwrap()).unwrap();
            board.with_colours(Colours::TWO, &colours(start, cells)).unwrap().with_goal(goal).unwrap()
        }
    }

    /// Tries every set of buttons, and sorts those that reach the goal as the documentation says.
    fn brute_force(puzzle: &Puzzle) -> Vec<Answer> {
        let buttons = puzzle.wiring().button_count();
        let mut answers = Vec::new();
        for mask in 0..1 << buttons {
            let pressed = members(mask, buttons);
            let presses = Presses::from(Vec::from_iter(colours(mask, buttons).into_iter().map(u64::from)));
            let presses_a_hole = pressed.clone().any(|button| puzzle.is_hole(Cell::new(button)));
            if !presses_a_hole && puzzle.unmet(Part::Toggles, &presses).is_empty() {
                let goal = (*puzzle.goal() == Goal::Same).then(|| puzzle.first_part().values_after(&presses)[0]);
                answers.push((goal, pressed.collect()));
            }
        }
        answers.sort_by_key(|answer: &Answer| (answer.1.len(), answer.clone()));
        answers
    }

    fn listed(solutions: &Solutions) -> Vec<Answer> {
        let answer = |report: Report| {
            let pressed = report.outcome.solution().unwrap().presses.iter().map(|(button, _)| button.index());
            (report.goal, pressed.collect())
        };
        solutions.shortest_first().map(answer).collect()
    }

    proptest! {
        #![proptest_config(seeded(600))]

        #[test]
        fn the_list_is_that_of_brute_force(puzzle in prop_oneof![1 => any_machine(), 3 => any_board()]) {
            let expected = brute_force(&puzzle);
            let plain = Solver::default().solve(&puzzle, Part::Toggles, Budget::unlimited()).unwrap();
            match Solver::default().census(&puzzle, Budget::unlimited()).unwrap() {
                Census::Few(solutions) => {
                    prop_assert_eq!(solutions.count(), expected.len());
                    prop_assert_eq!(listed(&solutions), expected);
                    let fewest = plain.outcome.solution().unwrap().presses.total();
                    for report in solutions.shortest_first() {
                        prop_assert_eq!(report.outcome.solution().unwrap().lower_bound, fewest);
                        prop_assert_eq!(report.nullity, plain.nullity);
                    }
                }
                Census::Unsolved(report) => prop_assert_eq!((report, expected), (plain, Vec::new())),
                Census::TooMany { exponent } => prop_assert!(false, "2^{}", exponent),
            }
        }
    }

    #[test]
    fn the_largest_board_is_listed_across_its_words() {
        // Three pairs of eggs far apart toggle each other, and every other egg only itself.
        let last = MAX_CELLS - 1;
        let is_paired = |egg: usize| [0, 100, 20_000].contains(&egg.min(last - egg));
        let rule = |egg: usize| if is_paired(egg) { vec![egg, last - egg] } else { vec![egg] };
        let wiring = Wiring::new(MAX_CELLS, (0..MAX_CELLS).map(|egg| rule(egg).into_iter().map(Cell::new))).unwrap();
        let red = CellSet::of(MAX_CELLS, wiring.cells_of(Button::new(100)).iter().copied());
        let puzzle = Puzzle::new(Layout::Numbered, wiring, red).unwrap();
        let Ok(Census::Few(solutions)) = Solver::default().census(&puzzle, Budget::unlimited()) else { panic!() };
        let pressed: Vec<_> = listed(&solutions).into_iter().map(|(_, pressed)| pressed).collect();
        assert_eq!(pressed[..3], [vec![100], vec![last - 100], vec![0, 100, last]]);
        assert_eq!(pressed[7..], [vec![0, 20_000, last - 20_000, last - 100, last]]);
    }
}
