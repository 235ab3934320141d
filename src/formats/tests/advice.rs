//! What is said of a text that is refused: the flags that would read it, or else what it looks like.

use crate::formats::{self, FormatError, ReadOptions};
use crate::puzzle::Puzzle;
use crate::testing::seeded;
use proptest::prelude::*;

type Flags = Vec<(&'static str, String)>;

fn puzzles(text: &str, flags: &Flags) -> Result<Vec<Puzzle>, FormatError> {
    let document = formats::read(text, &ReadOptions::from_pairs(flags.iter().cloned()).unwrap())?;
    Ok(document.entries.into_iter().map(|entry| entry.puzzle.with_title("")).collect())
}

/// The marks of a sort of board, and the flags that its clean file needs.
const SORTS: [(&str, &[(&str, &str)]); 7] = [
    ("01", &[]),
    (".#", &[]),
    ("012", &[("colours", "3")]),
    ("01234", &[("colours", "5")]),
    ("#O", &[("lit", "O")]),
    ("x-", &[("lit", "x")]),
    ("01_", &[("hole", "_")]),
];

/// The same board as people and programs dress it up, or with a slip.
fn dressed(rows: &[Vec<String>]) -> Vec<String> {
    let lines = |before: &str, between: &str, after: &str| -> String {
        rows.iter().map(|row| format!("{before}{}{after}\n", row.join(between))).collect()
    };
    let labelled = |label: fn(usize) -> String| -> String {
        rows.iter().enumerate().map(|(place, row)| format!("{}{}\n", label(place), row.join(" "))).collect()
    };
    let width = rows[0].len();
    let columns = |first: u8| (first..).take(width).map(|name| format!("{} ", char::from(name))).collect::<String>();
    let list = format!("[{}]", lines("[\"", "\", \"", "\"],").replace('\n', " ").trim_end_matches([',', ' ']));
    let rule = format!("+{}\n", "-+".repeat(width));
    let wall = "@".repeat(width + 2) + "\n";

    let mut texts = vec![
        format!("| {}|\n|{}\n{}", columns(b'a').replace(' ', " | "), "---|".repeat(width), lines("| ", " | ", " |")),
        format!("{rule}{}", lines("|", "|", &format!("|\n{}", rule.trim_end()))),
        format!("{wall}{}{wall}", lines("@", "", "@")),
        format!("┌{}┐\n{}", "─".repeat(width), lines("│", "", "│")),
        format!("{{\"board\": {list}, \"turn\": 0}}"),
        format!("<level>\n{}</level>\n", lines("<row>", "", "</row>")),
        format!("run {list}"),
        labelled(|place| format!("{} ", place + 1)),
        labelled(|place| format!("{}: ", place + 1)),
        labelled(|place| format!("{} ", char::from(b'A' + place as u8))),
        format!("{}\n{}", columns(b'1'), lines("", " ", "")),
        format!("  {}\n{}", columns(b'a'), labelled(|place| format!("{place} "))),
        format!("S{}", lines("", "", "")),
        lines("", "", "") + &"~".repeat(width),
        lines("", " ", "").replace('0', "-1"),
    ];
    for mark in ["|", " | ", "~", ":", "*", " & ", "?"] {
        texts.extend([lines("", mark, ""), lines(mark, "", mark), lines(mark, mark, mark), lines("", "", mark)]);
    }
    for between in ["", " ", "\t", ",", ", "] {
        for slip in [None, Some("l"), Some("e"), Some("!"), Some("8")] {
            let mut rows = rows.to_vec();
            rows[1].splice(1..2, slip.map(String::from));
            texts.push(rows.iter().map(|row| row.join(between) + "\n").collect());
        }
    }
    texts
}

/// Every set of flags that a remedy names. Where it leaves a value open, the user knows the one that is `meant`.
fn ways_to_follow(remedy: &str, meant: &Flags) -> Vec<Flags> {
    let mut all = Vec::new();
    for advice in remedy.split(", or ").filter(|advice| advice.contains("--")) {
        let mut ways: Vec<Flags> = vec![Vec::new()];
        for flag in ["rule", "colours", "lit", "hole"].into_iter().filter(|flag| advice.contains(&format!("--{flag}")))
        {
            let mut values: Vec<String> = match flag {
                "rule" => vec!["hex".into()],
                "colours" => (3..=10).map(|count| count.to_string()).collect(),
                _ => advice.split(&format!("--{flag} '")).skip(1).map(|rest| rest.chars().take(1).collect()).collect(),
            };
            if let Some((_, known)) = meant.iter().find(|(name, value)| *name == flag && values.contains(value)) {
                values = vec![known.clone()];
            }
            let with = |way: &Flags, value: &String| [way.clone(), vec![(flag, value.clone())]].concat();
            ways = ways.iter().flat_map(|way| values.iter().map(move |value| with(way, value))).collect();
        }
        all.extend(ways);
    }
    all
}

/// Follows all advice from `flags` on, and returns how often that led to the `clean` puzzles.
fn follow(text: &str, flags: &Flags, meant: &Flags, clean: &[Puzzle]) -> usize {
    let Err(error) = puzzles(text, flags) else { return 0 };
    let mut successes = 0;
    for way in ways_to_follow(&error.remedy, meant) {
        let followed = [flags.clone(), way].concat();
        match puzzles(text, &followed) {
            Ok(read) => {
                assert!(read == clean, "{error}\n{followed:?} misreads\n{text}");
                successes += 1;
            }
            Err(_) if flags.is_empty() => successes += follow(text, &followed, meant, clean),
            Err(_) => {}
        }
    }
    successes
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 0, ..seeded(70) })]

    #[test]
    fn following_advice_gives_the_clean_board_or_another_error(
        sort in 0..SORTS.len(),
        (width, height) in (4..7usize, 3..7usize),
        choices in "[a-z]{36}",
    ) {
        let (marks, meant) = SORTS[sort];
        let meant: Flags = meant.iter().map(|&(flag, value)| (flag, value.into())).collect();
        let marks: Vec<String> = marks.chars().map(String::from).collect();
        // The last cells show every mark.
        let cells: Vec<String> = choices.bytes().map(|choice| marks[usize::from(choice) % marks.len()].clone()).chain(marks.clone()).collect();
        let rows: Vec<Vec<String>> = cells[cells.len() - width * height..].chunks(width).map(<[_]>::to_vec).collect();
        let plain: String = rows.iter().map(|row| row.concat() + "\n").collect();
        let clean = puzzles(&plain, &meant).unwrap();

        let helped = follow(&plain, &Vec::new(), &meant, &clean);
        let has_hole_line = (0..width).any(|column| rows.iter().all(|row| row[column] == "_")) || plain.contains("____");
        prop_assert!(meant.is_empty() || has_hole_line || helped > 0, "no advice for {}", plain);
        for text in dressed(&rows) {
            follow(&text, &Vec::new(), &meant, &clean);
            follow(&text, &meant, &meant, &clean);
        }
    }
}

#[test]
fn a_form_that_is_not_read_is_named_and_no_flag_is_advised() {
    for (text, words) in [
        ("┌───┐\n│#.#│\n│..#│\n└───┘", "frame"),
        ("<board>\n<row>101</row>\n</board>", "XML"),
        ("[{\"row\": 0, \"on\": true}, {\"row\": 1, \"on\": false}]", "JSON"),
        ("1 0 1 1\n2 1 0 0\n3 0 0 1", "numbered or lettered"),
        ("A-B, B-C, C-D", "pairs"),
        ("1 2\n2 3\n3 4\n4 1", "pairs"),
        ("0101\n0l01\n0101", "'l' is a third mark"),
        ("0101\n0701\n0101", "'7' is a third mark"),
        ("010\n01\n010", "2 cells"),
        ("1 -1\n-1 1", "\"-1\" is not a cell"),
        ("1 1 0\n1 -1 0\n0 1 1", "line 2: \"-1\" is not a cell"),
        ("1 -1 0", "\"-1\" is not a cell"),
        ("3 12 7", "\"12\" is not a cell"),
        ("0x0", "'x' is not a known mark"),
        ("ACACA", "the marks are 'A' and 'C'"),
        ("ACA\nCCA", "the marks are 'A' and 'C'"),
        ("AB, AC, BD.", "[##.] (0,1) (1,2)"),
        ("AB\nAC\nBD", "pairs"),
        ("0a1\n1b0\n0c1", "more marks than a lit and a dark one"),
        ("  A B C\n1 | - |\n2 - | -", "has 3 marks, but line 2 has 4; give only the rows"),
        ("A B C\n|-|-|\n|-|-|", "line 1: \"A B C\" has 3 marks, but line 2 has 5; give only the rows"),
    ] {
        let message = puzzles(text, &Vec::new()).unwrap_err().to_string();
        assert!(message.contains(words) && !message.contains("--"), "{text}: {message}");
    }
}

#[test]
fn a_row_with_an_x_in_it_is_no_size() {
    for (row, board) in [("0x0", "010"), ("xxx00xx000", "1110011000"), ("x0x0", "1010")] {
        assert!(!puzzles(row, &Vec::new()).unwrap_err().to_string().contains("size"), "{row}");
        assert_eq!(puzzles(row, &vec![("lit", "x".into())]), puzzles(board, &Vec::new()));
    }
    assert!(!puzzles("1x1\n0x0\n110", &Vec::new()).unwrap_err().to_string().contains("size"));
}
