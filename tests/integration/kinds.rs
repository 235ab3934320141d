//! Colours, goals and shapes on the command line and from the generator.

use serde_json::json;

use crate::support::eggflip;

#[test]
fn an_answer_has_the_shape_of_its_input() {
    assert_eq!(eggflip("solve --colours 3", "1 1 0\n1 0 0").out, "2 0 0\n0 0 0\n");
    assert_eq!(eggflip("solve --hole -", "-1-\n111\n-1-").out, "-0-\n010\n-0-\n");
    assert_eq!(eggflip("solve --hole space", " #\n###\n #.").out, " 0\n010\n 00\n");
    assert_eq!(eggflip("solve --rule hex --colours 6", "55\n555\n55").out, " 0 0\n0 1 0\n 0 0\n");
    assert_eq!(eggflip("solve --colours 4", "1 1 0\n0: 0 1\n1: 1 2\n2: 2").out, "3 0 0\n");
}

#[test]
fn json_has_counts_the_colour_chosen_and_weights() {
    let solved = json!({
        "puzzle": 1, "status": "solved", "presses": 1, "proven": true, "lower_bound": 1, "moves": {"A0": 1}, "goal": 2
    });
    assert_eq!(eggflip("solve --json --colours 3 --goal same", "112").records(), [solved]);
    let run = eggflip("solve --json --colours 4", "2 1");
    let record = &run.ends(1, "modulo 4").records()[0];
    assert_eq!((record["weights"]["A0"].as_u64().unwrap() + record["weights"]["B0"].as_u64().unwrap()) % 4, 0);
    assert!(record.get("witness").is_none() && record.get("nullity").is_none());
    assert_eq!(eggflip("solve --json --hole _", "1_1").records()[0]["nullity"], 0);
}

#[test]
fn check_reads_counts_or_names_and_refuses_a_press_on_a_hole() {
    let pillars = "--colours 4 --goal same kinds/pillars.txt";
    let moves = eggflip(&format!("solve --json {pillars}"), "").records()[0]["moves"].clone();
    let repeated =
        |(name, count): (&String, &serde_json::Value)| format!("{name} ").repeat(count.as_u64().unwrap() as usize);
    let names: String = moves.as_object().unwrap().iter().map(repeated).collect();
    eggflip(&format!("check {pillars}"), names).ends(0, "5 touches. That is the fewest");
    eggflip(&format!("check {pillars}"), "0 0 0 0 0").ends(1, "after 0 touches");
    eggflip("check --hole _ kinds/holes.txt", "A0").ends(2, "\"A0\" is nothing to press");
    eggflip("check --hole _ kinds/holes.txt", "10000\n00000\n00000\n00000").ends(2, "\"A3\" is nothing to press");
}

#[test]
fn a_goal_may_be_one_row_and_a_rule_the_neighbours() {
    assert_eq!(eggflip("solve --colours 3 --goal 221", "111").out, "100\n");
    assert_eq!(eggflip("solve --rule neighbours", "0100").out, "1000\n");
}

#[test]
fn generated_lights_of_any_kind_are_solvable_and_graded() {
    for flags in [
        "--colours 3",
        "--rule hex --colours 6 --goal 1",
        "--rule king --colours 4 --goal same",
        "--rule hex --goal same",
        "--rule 010/101/010 --goal on",
    ] {
        let pars = ["easy", "medium", "hard"].map(|level| {
            let text = eggflip(&format!("generate {flags} --size 4x5 --level {level} --seed 0"), "").out;
            eggflip("solve --json", text).records()[0]["presses"].as_u64().unwrap()
        });
        assert!(0 < pars[0] && pars[0] < pars[1] && pars[1] < pars[2], "{flags}: {pars:?}");
    }
}

#[test]
fn a_generated_board_says_how_it_is_read() {
    let text = eggflip("generate --colors 3 --rule king --goal same --size 4x4 --seed 1", "").out;
    assert!(text.starts_with("colours: 3\ngoal: same\nrule: king\n"), "{text}");
    eggflip("solve --json", text).ends(0, "\"goal\":");
    eggflip("generate --kind eggs --colours 3", "").ends(2, "for lights only");
    eggflip("generate --goal kinds/plus.txt", "").ends(2, "the goal of a new puzzle");
    eggflip("solve --goal of kinds/small.txt", "").ends(2, "a goal is off, on");
}
