//! Levers, held against brute force on small boards of every two-colour sort.

use proptest::prelude::*;

use super::tests::all_presses;
use super::{Game, LeverMove, Move, Position};
use crate::levers::{self, Cascade, MOST_LEVERS, Role, Row, Table};
use crate::puzzle::{
    Button, ButtonSet, Cell, CellSet, Colours, Goal, Id, Layout, Part, Presses, Puzzle, Rule, Shape, Size, Wiring,
};
use crate::solver::Budget;
use crate::testing::seeded;

/// Something that a player might try. Each number picks among whatever there is to pick from.
#[derive(Clone, Copy, Debug)]
enum Deed {
    Lever(usize),
    Touch(usize),
    Leave(usize),
    Pull(usize),
    Combine(usize, usize),
    Undo,
    Redo,
}

fn deeds() -> impl Strategy<Value = Vec<Deed>> {
    let pick = || 0..60_usize;
    let deed = prop_oneof![
        3 => pick().prop_map(Deed::Lever),
        2 => pick().prop_map(Deed::Touch),
        1 => pick().prop_map(Deed::Leave),
        3 => pick().prop_map(Deed::Pull),
        3 => (pick(), pick()).prop_map(|(from, into)| Deed::Combine(from, into)),
        1 => Just(Deed::Undo),
        1 => Just(Deed::Redo),
    ];
    prop::collection::vec(deed, 0..25)
}

/// Numbered eggs with any wiring, or lights with a hole or none, under any goal. Many have no solution.
pub fn puzzles() -> impl Strategy<Value = Puzzle> {
    const CELLS: usize = 9;
    let eggs = prop::collection::vec(prop::collection::btree_set(0..CELLS, 0..4), CELLS).prop_map(|others| {
        let rule = |(egg, mut cells): (usize, std::collections::BTreeSet<usize>)| {
            cells.insert(egg);
            cells.into_iter().map(Cell::new)
        };
        let wiring = Wiring::new(CELLS, others.into_iter().enumerate().map(rule)).unwrap();
        Puzzle::new(Layout::Numbered, wiring, CellSet::empty(CELLS)).unwrap()
    });
    let rules = prop::sample::select(&[Rule::Cross, Rule::Torus, Rule::Diagonal, Rule::RowColumn][..]);
    let lights = (rules, prop::option::of(0..CELLS)).prop_map(|(rule, hole)| {
        let shape = Shape::rectangle(Size::new(3, 3).unwrap()).with_holes(&CellSet::of(CELLS, hole.map(Cell::new)));
        Puzzle::lights(shape.unwrap(), rule).unwrap()
    });
    let colours = || prop::collection::vec(0..2_u8, CELLS);
    let goals =
        prop_oneof![Just(Goal::OFF), Just(Goal::ON), Just(Goal::Same), colours().prop_map(|it| Goal::picture(&it))];
    (prop_oneof![2 => eggs, 1 => lights], colours(), goals)
        .prop_map(|(puzzle, start, goal)| puzzle.with_colours(Colours::TWO, &start).unwrap().with_goal(goal).unwrap())
}

pub fn shortest_by_brute_force(puzzle: &Puzzle) -> Option<Presses> {
    let all = all_presses(puzzle.wiring().button_count(), 1);
    all.filter(|presses| puzzle.unmet(Part::Toggles, presses).is_empty()).min_by_key(Presses::total)
}

fn make_levers(game: &mut Game, buttons: Vec<Button>, best: Option<&Presses>) {
    let waves = game.lever_waves(&[buttons], best);
    let turns = game.turns().len();
    game.sweep(waves.iter().flatten().copied());
    assert_eq!(game.turns()[turns].swept, waves.concat(), "every move that was planned is allowed");
}

fn act(game: &mut Game, deed: Deed, best: Option<&Presses>) {
    let button = |pick| Button::new(pick % game.puzzle().wiring().button_count());
    let row = |pick: usize| Row::numbered(pick % game.position().levers().count().max(1)).unwrap();
    let a_move = match deed {
        Deed::Undo => return drop(game.undo().cloned()),
        Deed::Redo => return drop(game.redo().cloned()),
        Deed::Lever(pick) => LeverMove::PutOff(button(pick)).into(),
        Deed::Touch(pick) => Move::Press(button(pick), 1),
        Deed::Leave(pick) => Move::Leave(button(pick)),
        Deed::Pull(pick) => LeverMove::Pull(row(pick)).into(),
        Deed::Combine(from, into) => LeverMove::Combine { from: row(from), into: row(into) }.into(),
    };
    match a_move {
        _ if !game.position().allows(game.puzzle(), a_move) => {}
        Move::Lever(LeverMove::PutOff(button)) => make_levers(game, vec![button], best),
        _ => {
            game.play(a_move);
            if game.position().has_levers() {
                game.extend_turn(game.follower_waves().concat());
            }
        }
    }
}

/// Makes levers of all that is undecided, or of any one button if nothing is.
fn collapse(game: &mut Game, best: Option<&Presses>) {
    let mut levers =
        levers::choose(game.puzzle(), &game.decided_without_guesses(), MOST_LEVERS, Budget::unlimited()).unwrap();
    if levers.is_empty() && !game.position().has_levers() {
        levers.push(game.puzzle().geometry().first());
    }
    if !levers.is_empty() {
        make_levers(game, levers, best);
    }
}

fn flipped_between(before: &Position, after: &Position, puzzle: &Puzzle) -> Vec<Cell> {
    puzzle.wiring().cells().filter(|&cell| before.value(cell) != after.value(cell)).collect()
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn followers_keep_their_cells_right_whatever_is_done(puzzle in puzzles(), deeds in deeds()) {
        let mut game = Game::new(puzzle.clone(), Part::Toggles);
        for deed in deeds {
            act(&mut game, deed, None);
            let position = game.position();
            let colours = puzzle.first_part().values_after(position.presses());
            let kept: Vec<Cell> = position.levers().followers().iter().map(|follower| follower.keeps).collect();
            for &cell in &kept {
                prop_assert!(!position.unmet().contains(cell));
                prop_assert_eq!(colours[cell.index()], puzzle.first_part().target(cell).unwrap_or(colours[kept[0].index()]));
            }
            prop_assert_eq!(position.is_solved(), puzzle.unmet(Part::Toggles, position.presses()).is_empty());
            if position.has_levers() {
                prop_assert_eq!(position.moves(), position.presses().odd().count() as u64);
            }
        }
        let replayed = game.afresh().with_turns(game.all_turns().cloned(), game.undone_count()).unwrap();
        prop_assert_eq!(replayed.position(), game.position());
        while game.undo().is_some() {}
        prop_assert_eq!(game.position(), &Position::start(&puzzle, Part::Toggles));
    }

    #[test]
    fn a_row_flips_just_the_cells_that_the_table_says(puzzle in puzzles(), deeds in deeds()) {
        let mut game = Game::new(puzzle.clone(), Part::Toggles);
        collapse(&mut game, None);
        for deed in deeds.into_iter().filter(|deed| !matches!(deed, Deed::Undo)) {
            act(&mut game, deed, None);
        }
        let table = game.position().table(&puzzle);
        prop_assert_eq!(table.rows().len(), game.position().levers().count());
        for row in table.rows() {
            let before = game.position().clone();
            prop_assert!(game.play(LeverMove::Pull(row).into()));
            let mut promised: Vec<Cell> = table.flipped_by(row).collect();
            promised.sort_unstable();
            prop_assert_eq!(table.quiet.has(row), promised.is_empty());
            prop_assert_eq!(flipped_between(&before, game.position(), &puzzle), promised);
            prop_assert_ne!(before.presses(), game.position().presses());
        }
    }

    #[test]
    fn clearing_the_table_gives_a_shortest_solution_or_a_witness(puzzle in puzzles(), deeds in deeds()) {
        let best = shortest_by_brute_force(&puzzle);
        let mut game = Game::new(puzzle.clone(), Part::Toggles);
        for deed in deeds {
            act(&mut game, deed, best.as_ref());
        }
        collapse(&mut game, best.as_ref());
        for _ in 0..200 {
            game.sweep(game.table_moves(best.as_ref()));
        }
        let position = game.position();
        if let Some(best) = best {
            prop_assert!(puzzle.unmet(Part::Toggles, position.presses()).is_empty());
            prop_assert_eq!(position.moves(), best.total());
        } else {
            let witness = position.proof().unwrap();
            let is_even = |button| puzzle.wiring().cells_of(button).iter().filter(|&&cell| witness.contains(cell)).count() % 2 == 0;
            prop_assert!(puzzle.wiring().buttons().all(is_even));
            for common in 0..2 {
                let steps = puzzle.first_part().all_steps_to_goal(common);
                prop_assert_eq!(witness.iter().filter(|cell| steps[cell.index()] > 0).count() % 2, 1);
            }
        }
    }

    #[test]
    fn the_staircase_only_ever_grows_at_its_foot(puzzle in puzzles(), levers in prop::collection::vec(0..9_usize, 0..9)) {
        let mut game = Game::new(puzzle.clone(), Part::Toggles);
        for lever in levers {
            act(&mut game, Deed::Lever(lever), None);
        }
        collapse(&mut game, None);
        let staircase = |table: &Table| table.columns.iter().map_while(|column| column.owner).collect::<Vec<_>>();
        let mut table = game.position().table(&puzzle);
        // From the right, since the columns are in order from the left to begin with.
        while let Some(open) = table.columns.iter().map(|column| column.rows & table.open).rfind(|open| !open.is_empty()) {
            let from = open.lowest().unwrap();
            game.sweep((open - from.into()).iter().map(|into| LeverMove::Combine { from, into }.into()));
            let before = staircase(&std::mem::replace(&mut table, game.position().table(&puzzle)));
            prop_assert!(staircase(&table).starts_with(&before) && staircase(&table).contains(&from));
        }
    }

    #[test]
    fn a_gain_is_how_many_then_follow(puzzle in puzzles(), first in 0..9_usize) {
        let mut game = Game::new(puzzle.clone(), Part::Toggles);
        act(&mut game, Deed::Lever(first), None);
        prop_assume!(game.position().has_levers());
        let gains = Cascade::new(&puzzle, game.position().decided()).gains();
        let undecided = ButtonSet::of(9, game.position().lever_board(&puzzle).undecided());
        for button in undecided.iter() {
            let mut after = game.clone();
            make_levers(&mut after, vec![button], None);
            let follows = |&other: &Button| matches!(after.position().levers().role(other), Some(Role::Follower(_)));
            prop_assert_eq!(usize::from(gains.of(button)), undecided.iter().filter(follows).count());
        }
    }
}
