//! `eggflip generate`: a new puzzle on standard output.

use std::io::{self, Write};

use anyhow::Result;

use super::args::GenerateArgs;
use super::{Status, note};
use crate::formats;

pub fn run(args: &GenerateArgs) -> Result<Status> {
    let recipe = args.recipe.recipe(&args.board)?;
    let text = formats::write(&recipe.generate()?)?;
    if args.recipe.seed.is_none() {
        note(format_args!("seed {}", recipe.seed));
    }
    io::stdout().write_all(text.as_bytes())?;
    Ok(Status::Success)
}

#[cfg(test)]
mod tests {
    //! People share seeds, so each must give the puzzle that it gave when it was released.

    use clap::Parser;

    use crate::cli::args::{Cli, Command};
    use crate::formats;
    use crate::puzzle::{Goal, Layout, Puzzle, Rule, Size};

    const SEEDS: [u64; 5] = [0, 1, 7, 2025, u64::MAX];

    fn generated(flags: &str) -> Option<Puzzle> {
        let cli = Cli::parse_from(["eggflip", "generate"].into_iter().chain(flags.split_whitespace()));
        let Some(Command::Generate(args)) = cli.command else { panic!("{flags}") };
        args.recipe.recipe(&args.board).ok()?.generate().ok()
    }

    /// The fixtures hash what eggflip 0.1 printed. For lights that had no header lines with defaults, named the first
    /// rule that fits, and was a Flip ID if the flags named one of the older rules.
    fn as_released(puzzle: &Puzzle, flags: &str) -> String {
        let text = formats::write(puzzle).unwrap();
        assert_eq!(crate::testing::puzzle(&text), *puzzle, "{flags}");
        let &Layout::Lights(size) = puzzle.layout() else { return text };
        let has_older_rule =
            ["torus", "diagonal", "knight", "row-column", "merlin"].iter().any(|rule| flags.contains(rule));
        let is_plain = puzzle.is_binary() && *puzzle.goal() == Goal::OFF;
        if has_older_rule && is_plain && puzzle.rule() != Some(Rule::Cross) {
            return flip_id(puzzle, size);
        }
        let first_rule = format!("rule: {}\n", puzzle.pattern().unwrap());
        let lines = text.split_inclusive('\n').map(|line| if line.starts_with("rule") { &first_rule } else { line });
        lines.filter(|line| !["colours: 2\n", "goal: off\n", "rule: cross\n"].contains(line)).collect()
    }

    fn flip_id(puzzle: &Puzzle, size: Size) -> String {
        let hex = |bits: Vec<bool>| -> String {
            let digit = |bits: &[bool]| bits.iter().zip([8, 4, 2, 1]).map(|(&bit, worth)| u32::from(bit) * worth).sum();
            bits.chunks(4).filter_map(|bits| char::from_digit(digit(bits), 16)).collect()
        };
        let mut matrix = Vec::new();
        for pressed in size.reading_order() {
            matrix.extend(size.reading_order().map(|cell| puzzle.wiring().links(pressed.button(), cell)));
        }
        let grid = size.reading_order().map(|cell| puzzle.first_part().start(cell) == 1).collect();
        let id = format!("{size}:{},{}\n", hex(matrix), hex(grid));
        assert_eq!(crate::testing::puzzle(&id), *puzzle, "a file that 0.1 wrote opens as it did");
        id
    }

    /// Checks each `size=digest`, and returns how many there were.
    fn check_digests(flags: &str, digests: &str) -> usize {
        for (size, expected) in digests.split(' ').map(|word| word.split_once('=').unwrap()) {
            let flags = if size == "-" { flags.into() } else { format!("{flags} --size {size}") };
            let mut hash = 0x811c_9dc5_u32;
            for seed in SEEDS {
                let puzzle = generated(&format!("{flags} --seed {seed}"));
                for byte in puzzle.map_or("refused".into(), |puzzle| as_released(&puzzle, &flags)).bytes() {
                    hash = (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
                }
            }
            assert_eq!(format!("{hash:08x}"), expected, "{flags}");
        }
        digests.split(' ').count()
    }

    fn lines(fixture: &str) -> impl Iterator<Item = &str> {
        fixture.lines().filter(|line| !line.starts_with('#'))
    }

    #[test]
    fn every_seed_of_the_first_release_gives_its_puzzle() {
        let mut checked = 0;
        for line in lines(include_str!("../../tests/fixtures/released-recipes.txt")) {
            let [kind, rule, level, digests] = line.splitn(4, ' ').collect::<Vec<_>>()[..] else { panic!("{line}") };
            let flags = format!("--kind {kind} --level {level} --rule {rule}");
            checked += check_digests(flags.trim_end_matches(" --rule -"), digests);
        }
        assert_eq!(checked, 448);
    }

    #[test]
    fn every_seed_of_the_second_release_gives_its_puzzle() {
        let mut checked = 0;
        for line in lines(include_str!("../../tests/fixtures/second-release-recipes.txt")) {
            let (flags, digests) = line.split_once(": ").unwrap();
            checked += check_digests(flags, digests);
        }
        assert_eq!(checked, 232);
    }

    #[test]
    fn flags_that_are_left_out_keep_their_defaults() {
        for (short, whole) in [
            ("", "--kind eggs --level easy"),
            ("--rule torus", "--kind lights --rule torus --level easy"),
            ("--goal on", "--kind lights --goal 1"),
            ("--colors 3", "--kind lights --colours 3 --goal off"),
            ("--colours 3 --goal 3", "--kind lights --colours 3 --goal 0"),
            ("--kind machine", "--kind factory"),
        ] {
            let [short, whole] = [short, whole].map(|flags| generated(&format!("{flags} --seed 7")).unwrap());
            assert_eq!(short, whole);
        }
    }
}
