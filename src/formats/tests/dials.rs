//! The `dials` format.

use proptest::collection::vec;
use proptest::prelude::*;

use super::puzzles;
use crate::formats::write;
use crate::puzzle::{Cell, Dial, Ends, Goal, Id, Link, Positions, Puzzle, Switch, Travel};
use crate::testing::seeded;

fn any_positions() -> impl Strategy<Value = Positions> {
    let named = |names: &'static str| Just(Positions::Named(names.split('/').map(String::from).collect()));
    prop_oneof![
        (-3..3_i64, 2..20_u64).prop_map(|(first, count)| Positions::Numbered { first, count }),
        named("N/E/S/W"),
        named("12/3/6/9"),
        named("off/on/any"),
    ]
}

prop_compose! {
    fn any_dials()(count in 1..5_usize)(
        names in prop::sample::select(vec!["A B C D", "inner top-left x é", "1 2 3 4", "out hole mode lit"]),
        switch_names in prop::sample::select(vec!["A B C D", "1 2 3 4", "hole out lit x", "s1 inner colours B"]),
        positions in vec(any_positions(), count),
        are_alike in any::<bool>(),
        start in vec(0..100_u64, count),
        goal in prop::option::of(vec(prop::option::weighted(0.8, 0..100_u64), count)),
        amounts in vec(vec(prop_oneof![Just(0), Just(1), -30..30], count), 1..5),
        travel in prop::sample::select(vec![Travel::Forwards, Travel::BothWays]),
        ends in prop::sample::select(vec![Ends::Wrap, Ends::Stop]),
        title in prop::sample::select(vec!["", "The gate", "Level 2: the gate"])
    ) -> Puzzle {
        let positions_of = |place: usize| positions[if are_alike { 0 } else { place }].clone();
        let within = |place: usize, value: u64| value % positions_of(place).count();
        let dial = |(place, name): (usize, &str)| Dial { name: name.into(), positions: positions_of(place) };
        let dials = names.split(' ').take(start.len()).enumerate().map(dial).collect();
        let link = |(place, &amount): (usize, &i32)| Link { cell: Cell::new(place), amount };
        let switch = |(name, amounts): (&str, &Vec<i32>)| {
            Switch { name: name.into(), links: amounts.iter().enumerate().map(link).collect() }
        };
        let switches = switch_names.split(' ').zip(&amounts).map(switch).collect();
        let start: Vec<u64> = start.iter().enumerate().map(|(place, &value)| within(place, value)).collect();
        let goal = match goal {
            Some(goal) => Goal::Each(goal.iter().enumerate().map(|(place, at)| at.map(|at| within(place, at))).collect()),
            None if are_alike => Goal::Same,
            None => Goal::OFF,
        };
        Puzzle::dials(dials, &start, switches, travel, ends).unwrap().with_goal(goal).unwrap().with_title(title)
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_dials_are_read_as_they_were_written(first in any_dials(), second in any_dials()) {
        let text = write(&first).unwrap() + &write(&second).unwrap();
        prop_assert_eq!(puzzles(&text), Ok(vec![first, second]), "{}", text);
    }
}
