//! The `dials` format.

use proptest::collection::vec;
use proptest::prelude::*;

use super::{puzzles, read, untitled};
use crate::formats::{AS_DIALS, code, write};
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
    #![proptest_config(seeded(100))]

    #[test]
    fn any_dials_are_read_as_they_were_written(first in any_dials(), second in any_dials()) {
        prop_assert_eq!(puzzles(&code(&first)), Ok(vec![first.clone()]));
        let text = write(&first).unwrap() + &write(&second).unwrap();
        prop_assert_eq!(puzzles(&text), Ok(vec![first, second]), "{}", text);
    }
}

const RINGS: &str = "dials: inner=1 outer=3\npositions: 1..6\ngoal: 2 *\nleft: inner+2 outer-1\nright: outer\n";

#[test]
fn dials_may_be_typed_in_many_ways() {
    for text in [
        "Dials = inner = 1, outer = 3\nPositions = 1 - 6\nGOAL = 2, any\nleft = INNER + 2, Outer -1\nright = outer+",
        "positions: 1…6\ngoal: outer=* inner=2\ndials: inner:1 outer:3\nswitches:\nleft: inner inner outer−\nright: outer",
        "dials: inner=1 outer=3\nleft: inner+2 outer-1\nright: outer\nwrap: yes\npositions: 1 to 6\ngoal: 2 ?",
        "\"dials:\",\"inner=1\",\"outer=3\"\n\"positions:\",\"1..6\",\ngoal:,2,*\nleft:,inner+2,outer-1\nright:,outer,",
        &RINGS.replace("left", "# what each does\n# top: inner\nleft"),
        &format!("{RINGS}# top: inner+5 outer+4\n# low: outer\n"),
        &RINGS.replace("inner+2 outer-1", "outer - inner + inner +"),
        &format!("Wrap up\nmode: plain\n{RINGS}"),
        &format!("Dials: the first gate\n{RINGS}"),
        &format!("Goal: open the old gate\n{RINGS}"),
        &format!("I am stuck on this one. Can anybody help?\n\n```text\n{RINGS}```\n\nThanks to you all!"),
        &format!("{RINGS}\nAnswer: left right\n"),
        &format!("{RINGS}\nHint: the outer ring does not matter at all.\n"),
    ] {
        assert_eq!(untitled(text, ""), untitled(RINGS, ""), "{text}");
    }
    assert!(read(&format!("mode: plain\n{RINGS}"), "").unwrap().entries[0].is_game);
    assert_eq!(untitled("Dials: level 3\n110\n011", ""), untitled("110\n011", ""));
}

#[test]
fn a_switch_with_the_name_of_a_dial_turns_it_unless_it_says_otherwise() {
    let amounts = |switch: &str| {
        let puzzle = puzzles(&format!("dials: 0 0\npositions: 5\n{switch}")).unwrap().remove(0);
        let links = puzzle.wiring().links_of(Id::new(0));
        links.map(|link| (link.cell.index(), link.amount)).collect::<Vec<_>>()
    };
    assert_eq!(amounts("A:"), [(0, 1)]);
    assert_eq!(amounts("a: B-"), [(0, 1), (1, -1)]);
    assert_eq!(amounts("A: A+0 B B"), [(1, 2)]);
    assert_eq!(amounts("A: A"), [(0, 1)]);
    assert!(read("dials: 0 0 0\npositions: 5\nB:", "").unwrap().notes[0].contains("dials A C have no line"));
    assert_eq!(read(RINGS, "").unwrap().notes, [""; 0]);
}

#[test]
fn a_switch_whose_name_only_ends_like_the_label_of_an_answer_is_kept() {
    let switches = |line: &str| puzzles(&format!("{RINGS}{line}")).unwrap()[0].wiring().button_count();
    assert_eq!(["resolution: inner", "power_output: outer-1"].map(switches), [3, 3]);
    assert_eq!(["Solution: inner", "Sample output: inner"].map(switches), [2, 2]);
}

#[test]
fn a_fault_has_its_line_cause_and_remedy() {
    for (old, new, message) in [
        ("right: outer", "right: outr", "line 5: there is no dial \"outr\"; the dials are inner outer"),
        ("right: outer", "right: middle", "line 5: there is no dial \"middle\""),
        ("right: outer", "right: outer2", "line 5: \"outer2\" is not a turn of a dial; write each turn"),
        ("right: outer", "right outer+1", "line 5: \"right outer+1\" is neither a switch nor a setting"),
        ("right: outer", "right: outer+9999999999", "line 5: a switch turns a dial by at most"),
        ("right: outer", "right: inner - outer", "line 5: the minus between inner and outer could belong to either"),
        ("right:", "LEFT:", "line 5: a second switch named \"LEFT\", after the one on line 4"),
        ("right:", "ri\x1bght:", "line 5: \"ri?ght\" cannot be a name"),
        ("outer=3", "outer=7", "line 1: dial outer has no position \"7\"; use 1 to 6"),
        ("outer=3", "INNER=3", "line 1: two dials are named"),
        ("outer=3", "3", "line 1: \"3\" is not a name and a position"),
        ("1..6", "3", "or count from 1 with \"positions: 1..3\""),
        ("1..6", "4 4 4", "line 2: this list has 3 values for 2 dials"),
        ("1..6", "1001", "line 2: \"1001\" cannot be used, since a dial has from 2 to 1,000 positions"),
        ("1..6", "6..1", "line 2: the range \"6..1\" runs backwards"),
        ("1..6", "1/3/1", "line 2: two positions are named \"1\""),
        ("positions", "postions", "line 2: \"postions\" is no setting; write \"positions:\""),
        ("positions: 1..6\n", "", "line 1: no line says what positions the dials have"),
        ("2 *", "2 * 1", "line 3: this list has 3 values for 2 dials"),
        ("2 *", "0", "line 3: dial inner has no position \"0\""),
        ("1..6\ngoal: 2 *", "4 5\ngoal: same", "line 3: the dials can all be the same only if"),
        ("2 *", "2 *\ngoal: 3", "line 4: a second \"goal:\" line, and line 3 says otherwise"),
        ("2 *", "2 *\nwrap: maybe", "line 4: \"maybe\" is neither yes nor no"),
        ("right: outer", "revers: yes", "line 5: \"revers\" is no setting; write \"reverse:\""),
        ("left: inner+2 outer-1\nright: outer\n", "", "line 1: these dials have no switch"),
        ("dials:", "wrap no\ndials:", "line 1: \"wrap no\" is no setting; write \"wrap:\""),
        ("dials:", "target: 1\ndials:", "line 1: \"target: 1\" is no setting; write \"goal:\""),
        ("right: outer", "\nstops: yes", "line 6: \"stops\" is no setting; write \"wrap:\""),
        ("right: outer", "\nright: middle", "line 6: there is no dial \"middle\""),
        ("right: outer", "right -> outer+1", "line 5: \"right -> outer+1\" is neither a switch nor"),
        ("dials:", "colours: 3\ndials:", "line 1: \"colours: 3\" is not for dials"),
        ("dials:", "top: inner+1\ndials:", "line 1: this looks like a switch above the \"dials:\" line"),
    ] {
        let text = RINGS.replace(old, new);
        let error = puzzles(&text).expect_err(&text).to_string();
        assert!(error.contains(message), "{text}{error}");
    }
    // A puzzle below does not make a title of a faulty switch.
    assert_eq!(puzzles(&format!("{RINGS}top: outr\n110\n011")).unwrap_err().line, 6);
}

#[test]
fn a_goal_below_the_switches_is_theirs_unless_it_is_set_off() {
    let dials = "dials: 1 2\npositions: 3\nA:\nB:\n";
    let eggs = "1 0\n0: 0\n1: 1\n";
    let goals = |text: String| puzzles(&text).unwrap().iter().map(|puzzle| puzzle.goal().clone()).collect::<Vec<_>>();
    assert_eq!(goals(format!("{dials}goal: same\n\n{eggs}")), [Goal::Same, Goal::OFF]);
    assert_eq!(goals(format!("{dials}\ngoal: same\n{eggs}")), [Goal::OFF, Goal::Same]);
    assert_eq!(goals(format!("{dials}goal: on\n{eggs}")), [Goal::OFF, Goal::ON]);
    let unclear = read(&format!("{dials}goal: same\n{eggs}"), "").unwrap();
    assert!(unclear.notes[0].starts_with("line 5: read as a line of the dials above"));
}

#[test]
fn dials_that_are_given_as_a_grid_are_shown_their_form() {
    for (text, flags) in [
        ("12 3 6 9", ""),
        ("12 3 6\n3 12 6", "--colours 10"),
        ("10 3 4", "--colours 5"),
        ("11 3\n0: 0\n1: 1\n2: 2", "--colours 4"),
        ("12 11 10", ""),
        ("+1 +2\n-1 +1", ""),
        ("[[1,-1],[0,2]]", ""),
        ("N E S W", ""),
        ("6 2 4\nA: B- C+\nB: C+\nC:", ""),
        ("1 -> 2 3\n2 -> 1\n3 -> 1 2", ""),
        ("  A B C\nA 1 1 0\nB 0 1 1\nC 1 0 1", ""),
        ("left: inner+1 middle-2\nright: outer+1", ""),
        ("1 0\n0: 0 1-1\n1: 1", "--colours 4"),
        ("colours: 12\n3 1 2", ""),
        ("positions: 4\nA: B", ""),
    ] {
        let error = read(text, flags).expect_err(text);
        assert!(error.remedy.contains(AS_DIALS), "{text}: {error}");
    }
}

#[test]
fn the_amounts_of_a_board_are_written_and_shared() {
    for text in [
        "colours: 4\nlinks: A0 > A0 A0 B1 B1 B1\n12\n30\n",
        "colours: 5\ngoal: same\n1 4 0\n0: 0 0 1\n1: 2 2 2 2\n2:\n",
        "colours: 3\n1 2\n0: 0 0 0 1\n1: 0\n",
        "self: no\n1 0\n0: 1\n1: 0\n",
    ] {
        let board = puzzles(text).unwrap();
        assert_eq!(puzzles(&write(&board[0]).unwrap()).as_ref(), Ok(&board), "{text}");
        assert_eq!(puzzles(&code(&board[0])).as_ref(), Ok(&board), "{text}");
    }
}
