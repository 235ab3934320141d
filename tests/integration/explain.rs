//! `eggflip explain`, as text and as JSON. What each line claims is checked beside the code that makes it.

use crate::support::eggflip;

#[test]
fn a_machine_is_explained_part_by_part() {
    let run = eggflip("explain", "[##] (0) (1) (0,1) {2,3}");
    insta::assert_snapshot!(run.ends(0, "Puzzle 1, part 2: 3 presses").out);
}

#[test]
fn json_has_one_object_for_each_button() {
    let run = eggflip("explain --json --part 2", "[#.] (0) (0,1) {4,0}");
    let expected = [
        r#"{"puzzle":1,"part":2,"button":"1","presses":0,"reason":"met","cells":{"1":1}}"#,
        r#"{"puzzle":1,"part":2,"button":"0","presses":4,"reason":"clue","cells":{"0":1}}"#,
    ];
    assert_eq!(run.out.lines().collect::<Vec<_>>(), expected);

    let records = eggflip("explain --json eggs/wild-10x10-eight-solutions.txt", "").records();
    let fewest = &eggflip("solve --json eggs/wild-10x10-eight-solutions.txt", "").records()[0]["presses"];
    let choices = records.iter().filter(|record| record["reason"] == "choice" && record.get("cells").is_none());
    assert_eq!((records.len(), choices.count()), (100, 3));
    assert_eq!(*fewest, records.iter().map(|record| record["presses"].as_u64().unwrap()).sum::<u64>());
}

#[test]
fn dials_are_listed_run_by_run_with_no_reason_claimed() {
    let lock = "dials: low low\npositions: low/mid/high\ngoal: low high\nreverse: yes\nwrap: no\nq: A+1 B-1\np: A+1\n";
    assert_eq!(
        eggflip("explain", lock).out,
        "Press p twice. Now: A=high B=low\nPress q backwards twice. Now: A=low B=high\n"
    );
    let last = r#"{"puzzle":1,"button":"q","presses":-2,"reason":"search","after":{"A":"low","B":"high"}}"#;
    assert_eq!(eggflip("explain --json", lock).out.lines().last(), Some(last));
}

#[test]
fn a_hunt_lists_only_its_touches() {
    let hunt = eggflip("generate --kind hunt --seed 1", "").out;
    let records = eggflip("explain --json", hunt.clone()).records();
    assert!(records.iter().all(|record| record["reason"] == "fit" && record["presses"] == 1));
    assert_eq!(eggflip("solve --json", hunt.clone()).records()[0]["presses"], records.len());
    assert_eq!(eggflip("explain", hunt).out.lines().count(), records.len());
}

#[test]
fn colours_goals_and_holes_are_explained() {
    let flags = "--json --colours 4 --goal same --hole _";
    let board = "2_0\n110\n203\n";
    let solved = &eggflip(&format!("solve {flags}"), board).records()[0];
    let records = eggflip(&format!("explain {flags}"), board).records();
    assert!(records.len() == 8 && records.iter().all(|record| record["goal"] == solved["goal"]), "{solved}");
    assert_eq!(solved["presses"], records.iter().map(|record| record["presses"].as_u64().unwrap()).sum::<u64>());
}

#[test]
fn the_statuses_are_those_of_solve() {
    eggflip("explain eggs/wild-10x10-unsolvable.txt", "").ends(1, "No solution").ends(1, "Witness");
    assert_eq!(eggflip("explain --json eggs/wild-10x10-unsolvable.txt", "").ends(1, "Witness").out, "");
    eggflip("explain --part 2 eggs/example-5x5.txt", "").ends(2, "no part 2");
}

#[test]
fn the_time_limit_ends_an_explanation_that_would_take_minutes() {
    let board = eggflip("generate --level wild --size 256x256 --seed 1", "").out;
    let run = eggflip("explain --json --time-limit 4", board);
    // On a slow machine, time may run out before there is a solution to explain.
    assert!(run.ends(3, "time ran out").records().len() < 256 * 256);
}

#[test]
fn rounds_of_halving_add_up_to_a_shortest_solution() {
    let machines = include_str!("../cases/factory/typical.txt");
    let fewest = eggflip("solve --part 2 --each", machines).out;
    let run = eggflip("explain --part 2 --halving --json", machines);
    let rounds: Vec<serde_json::Value> = run.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let numbers = |list: &str| -> Vec<u64> {
        list.trim_matches(['(', ')', '{', '}']).split(',').map(|number| number.parse().unwrap()).collect()
    };
    for (place, (machine, fewest)) in machines.lines().zip(fewest.lines()).enumerate() {
        let mut lists: Vec<Vec<u64>> = machine.split(' ').skip(1).map(numbers).collect();
        let mut left = lists.pop().unwrap();
        let mut presses = 0;
        for (number, round) in rounds.iter().filter(|round| round["puzzle"] == place + 1).enumerate() {
            for button in round["buttons"].as_array().unwrap() {
                presses += 1 << number;
                for &counter in &lists[button.as_str().unwrap().parse::<usize>().unwrap()] {
                    left[counter as usize] -= 1;
                }
            }
            assert!(left.iter().all(|lack| lack % 2 == 0), "{round}");
            left = left.iter().map(|lack| lack / 2).collect();
            assert_eq!((&round["round"], &round["left"]), (&number.into(), &left.clone().into()));
        }
        assert!(left.iter().all(|&lack| lack == 0));
        assert_eq!(format!("{}\t{presses}", place + 1), fewest);
    }
}

#[test]
fn halving_is_only_for_counters() {
    let machine = "[##] (0) (1) (0,1) {2,3}\n";
    assert_eq!(eggflip("explain --halving", machine).out, eggflip("explain --halving --part 2", machine).out);
    assert_eq!(eggflip("explain --halving --part 1", machine).status, 2);
    assert_eq!(eggflip("explain --halving", "110\n100\n").status, 2);
    let run = eggflip("explain --halving", "[##] (0,1) {2,3}\n");
    assert_eq!((run.status, run.out.as_str()), (1, "No solution\n"));
}
