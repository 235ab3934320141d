//! The levels of stones, checked from the printed file by brute force, with nothing of the generator's or the solver's.

use std::collections::{BTreeMap, BTreeSet};

use eggflip::formats;
use eggflip::generate::{GenerateError, Kind, Level, Recipe};

use crate::support::eggflip;

const LEVELS: [Level; 3] = [Level::Easy, Level::Medium, Level::Hard];

type Names = BTreeSet<String>;

fn generate(level: Level, size: &str, seed: u64) -> Result<String, GenerateError> {
    let mut recipe = Recipe::default();
    (recipe.kind, recipe.level, recipe.size, recipe.seed) = (Kind::Stones, level, size.parse().ok(), seed);
    Ok(formats::write(&recipe.generate()?).unwrap())
}

struct Board {
    stones: Names,
    red: Names,
    /// What each egg flips.
    rules: BTreeMap<String, Names>,
}

impl Board {
    fn of(text: &str) -> Self {
        let names = |line: &str| line.split(' ').map(String::from).collect::<Names>();
        let mut lines = text.strip_prefix("mode: hunt\nstones: ").unwrap().lines();
        let stones = names(lines.next().unwrap());
        let red = names(lines.next().unwrap());
        Self { stones, red, rules: lines.map(|line| (line.split(' ').next().unwrap().into(), names(line))).collect() }
    }

    fn flippers(&self, cell: &str) -> Names {
        self.rules.iter().filter(|(_, rule)| rule.contains(cell)).map(|(egg, _)| egg.clone()).collect()
    }

    /// The touches that clear the board. No egg may do only what others do together, so there is no other way.
    fn only_solution(&self) -> Names {
        let mut by_first_cell: BTreeMap<String, (Names, Names)> = BTreeMap::new();
        let reduce = |known: &BTreeMap<String, (Names, Names)>, mut cells: Names, mut eggs: Names| {
            while let Some((other_cells, other_eggs)) = cells.first().and_then(|first| known.get(first)) {
                (cells, eggs) = (&cells ^ other_cells, &eggs ^ other_eggs);
            }
            (cells, eggs)
        };
        for (egg, rule) in &self.rules {
            let (cells, eggs) = reduce(&by_first_cell, rule.clone(), [egg.clone()].into());
            by_first_cell.insert(cells.first().expect("a second solution").clone(), (cells, eggs));
        }
        let (left, touches) = reduce(&by_first_cell, self.red.clone(), Names::new());
        assert!(left.is_empty());
        touches
    }

    /// The touches that each round of clues finds, from the colours alone. Every set of up to `largest` cells is tried.
    fn rounds(&self, largest: usize, ignored: &str) -> Vec<usize> {
        let cells: Vec<&String> = self.rules.keys().chain(&self.stones).filter(|&cell| cell != ignored).collect();
        let bit = |egg: &String| 1u128 << self.rules.keys().position(|other| other == egg).unwrap();
        let row = |cell: &&String| (self.flippers(cell).iter().map(bit).sum::<u128>(), self.red.contains(*cell));
        let rows: Vec<(u128, bool)> = cells.iter().map(row).collect();
        let mut sums = rows.clone();
        for _ in 1..largest {
            sums = sums.iter().flat_map(|sum| rows.iter().map(|row| (sum.0 ^ row.0, sum.1 ^ row.1))).collect();
            sums.extend(&rows);
        }
        let (mut decided, mut touched) = (0, 0u128);
        let mut rounds = Vec::new();
        loop {
            let (decided_before, touched_before) = (decided, touched);
            for &(eggs, is_odd) in sums.iter().filter(|(eggs, _)| (eggs & !decided_before).is_power_of_two()) {
                decided |= eggs;
                if is_odd != ((eggs & touched_before).count_ones() % 2 == 1) {
                    touched |= eggs & !decided_before;
                }
            }
            if decided == decided_before {
                return rounds;
            }
            rounds.push((touched ^ touched_before).count_ones() as usize);
        }
    }

    fn found(&self, largest: usize, ignored: &str) -> usize {
        self.rounds(largest, ignored).iter().sum()
    }

    /// Follows every way of breaking ties, wrong touches included.
    fn greedy_play_can_finish(&self, par: usize) -> bool {
        let mut boards = BTreeSet::from([self.red.clone()]);
        for _ in 0..par {
            let best_after = |red: &Names| {
                let options: Vec<Names> = self.rules.values().map(|rule| red ^ rule).collect();
                let fewest = options.iter().map(Names::len).min();
                options.into_iter().filter(move |option| Some(option.len()) == fewest)
            };
            boards = boards.iter().flat_map(best_after).collect();
        }
        boards.contains(&Names::new())
    }
}

#[test]
fn stones_keep_the_promises_of_their_level() {
    for (level, (stones, pars)) in LEVELS.into_iter().zip([(14, 5..=7), (10, 8..=10), (7, 11..=13)]) {
        for (seed, size) in (0..).zip(["", "", "", "", "", "", "5x5", "6x8"].repeat(2)) {
            let board = Board::of(&generate(level, size, seed).unwrap());
            let par = board.only_solution().len();
            let [by_one, by_two, by_three] = [1, 2, 3].map(|largest| board.found(largest, ""));
            let case = format!("{level} {size} {seed}: {by_one}, {by_two} and {by_three} of {par}");
            assert!(!size.is_empty() || (board.stones.len() == stones && pars.contains(&par)), "{case}");
            assert!(board.stones.iter().all(|stone| !board.flippers(stone).is_empty()), "{case}");
            assert!(!board.greedy_play_can_finish(par), "{case}");
            let fits = match level {
                Level::Easy => by_one == par,
                Level::Medium => 2 * by_one < par && by_two == par,
                _ => 2 * by_one < par && by_two < par && by_three == par,
            };
            assert!(fits && by_one >= 2, "{case}");

            let opens = |stone: &String| board.red.contains(stone) && board.flippers(stone).len() == 1;
            assert!(board.stones.iter().any(opens), "{case}");
            assert!(board.stones.difference(&board.red).any(|stone| board.found(1, stone) < by_one), "{case}");
            let rounds = board.rounds(1, "");
            assert!(rounds[0] <= 2 && rounds[2..].iter().any(|&touches| touches > 0), "{case}");
        }
    }
}

#[test]
fn every_size_from_five_has_stones_with_one_solution() {
    let patches = (5..=10).flat_map(|width| (width..=10).map(move |height| format!("{width}x{height}")));
    for (size, level) in
        patches.chain(["11x5".into(), "23x12".into()]).flat_map(|size| LEVELS.map(|level| (size.clone(), level)))
    {
        assert!(Board::of(&generate(level, &size, 1).unwrap()).only_solution().len() >= 3, "{level} {size}");
    }
    assert!(matches!(generate(Level::Easy, "4x9", 0), Err(GenerateError::TooSmall { .. })));
    eggflip("generate --kind stones --level wild", "").ends(2, "stones have no wild level");
}

#[test]
fn explain_proves_every_touch_and_solve_agrees() {
    for level in LEVELS {
        let text = generate(level, "", 5).unwrap();
        let solution = Board::of(&text).only_solution();
        let lines = eggflip("explain --json", &*text).records();
        assert!(lines.iter().all(|line| line["reason"] == "clue"), "{level}");
        let touches = lines.iter().filter(|line| line["presses"] == 1);
        assert_eq!(touches.map(|line| line["button"].as_str().unwrap().into()).collect::<Names>(), solution);
        assert_eq!(eggflip("solve", text).out.split_whitespace().map(String::from).collect::<Names>(), solution);
    }
    // Nothing here is a clue, since the two eggs are alike.
    let twins = "mode: hunt\nstones: C0\nA0 B0 C0\nA0 B0 C0\nB0 A0 C0\n";
    assert_eq!(eggflip("explain --json", twins).records()[0]["reason"], "fit");
}

/// People share seeds, so a seed must give the same puzzle in every release and on every platform.
#[test]
fn seeds_of_stones_are_pinned() {
    let digest = |text: String| text.bytes().fold(0u64, |hash, byte| hash.wrapping_mul(1_000_003) ^ u64::from(byte));
    let mut pinned = String::new();
    for level in LEVELS {
        for (size, seed) in [("7x7", 0), ("7x7", 1), ("7x7", u64::MAX), ("5x6", 2), ("12x9", 3)] {
            pinned += &format!("{level} {size} {seed}: {:016x}\n", digest(generate(level, size, seed).unwrap()));
        }
    }
    insta::assert_snapshot!(pinned);
}
