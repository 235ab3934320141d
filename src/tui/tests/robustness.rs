//! No window size and no sequence of keys can break the player.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::looks::TOUR;
use super::*;
use crate::game::Move;
use crate::puzzle::{Id, Presses};

const ODD_MACHINES: &str = "[#] {0}\n[.#] () (1) {0,1000000000000000}\n[#............................] (0,28) (3)\n";

#[test]
fn every_screen_survives_every_size() {
    let columns = [0, 1, 2, 39, 40, 41, 59, 60, 61, 80];
    let sizes = columns.into_iter().flat_map(|columns| [0, 1, 15, 16, 17, 20, 25].map(|rows| (columns, rows)));
    for (text, keys) in [WILD, MACHINES].into_iter().flat_map(|text| TOUR.iter().map(move |keys| (text, keys))) {
        let mut player = Player::of(text);
        player.keys(keys);
        for (columns, rows) in sizes.clone().chain([(480, 154), (1000, 16), (40, 300)]) {
            player.resize(columns, rows);
            let is_too_small = columns < 40 || rows < 16;
            assert_eq!(
                player.screen().contains("Need 40x16"),
                is_too_small && columns > 2 && rows > 0,
                "{columns}x{rows}"
            );
        }
    }
}

#[test]
fn random_keys_keep_the_board_equal_to_the_start_plus_the_moves() {
    // Neither saving a file nor opening one is here: random names would touch the folder that the tests run in.
    let keys: Vec<&str> =
        "left right up down left right up down space space space enter enter esc esc esc tab backspace \
        home end tick tick x w c # g i i s u u U r n N m [ ] f v e p t < > - + ? H J K L 1 7 0 a"
            .split_whitespace()
            .collect();
    let big = format!("{}\n", "#".repeat(30)).repeat(25);
    for (seed, text) in
        [EXAMPLE, UNSOLVABLE, NUMBERED, POJ, FLIP, MACHINES, ODD_MACHINES, "1", &big].into_iter().enumerate()
    {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed as u64);
        let mut player = Player::of(text);
        for step in 0..1500 {
            let (column, row) = (random.random_range(0..130), random.random_range(0..45));
            match random.random_range(0..40) {
                _ if step % 100 == 99 => player = player.crash_and_start(piped(text)),
                _ if player.screen().contains("Open a file\n\n") && player.screen().contains("File:") => {
                    _ = player.keys("esc")
                }
                _ if player.screen().contains("Save as:") => _ = player.keys("esc"),
                0 => _ = player.resize(column + 40, row + 16),
                1 => _ = player.click(column, row),
                2 => _ = player.mouse(MouseEventKind::Down(MouseButton::Right), column, row),
                3 => _ = player.mouse(MouseEventKind::Moved, column, row),
                // Long numbers in the form would make boards that take seconds to generate.
                _ if player.screen().contains("eggflip  New game") => {
                    _ = player.keys(["down", "right", "left", "enter"].choose(&mut random).unwrap())
                }
                _ => _ = player.keys(keys.choose(&mut random).unwrap()),
            }
            assert_replays(player.game());
        }
    }
}

fn assert_replays(game: &Game) {
    let mut counts = vec![0; game.puzzle().wiring().button_count()];
    for &step in game.history() {
        match step {
            Move::Press(button, count) => counts[button.index()] += count,
            Move::TakeBack(button, count) => counts[button.index()] -= count,
            Move::Mark(_) => {}
            Move::Restart => counts.fill(0),
        }
    }
    let presses = Presses::from(counts);
    assert_eq!(*game.position().unmet(), game.puzzle().unmet(game.part(), &presses));
    assert_eq!(game.position().moves(), presses.total());
}
