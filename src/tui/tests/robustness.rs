//! No window size and no sequence of keys can break the player.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::dials::{COMPASS, LOCK, SAFE, crowd};
use super::looks::TOUR;
use super::*;
use crate::game::Move;
use crate::puzzle::{Goal, Id, Presses};

const ODD_MACHINES: &str = "[#] {0}\n[.#] () (1) {0,1000000000000000}\n[#............................] (0,28) (3)\n";

fn text_of(recipe: Recipe) -> String {
    formats::write(&recipe.generate().unwrap()).unwrap()
}

fn knots() -> String {
    text_of(Recipe { kind: Kind::Knots, level: Level::Hard, ..Recipe::default() })
}

fn survives_every_size(player: &mut Player) {
    let columns = [0, 1, 39, 40, 59, 60, 70, 80];
    let sizes = columns.into_iter().flat_map(|columns| [0, 1, 15, 16, 20, 25].map(|rows| (columns, rows)));
    for (columns, rows) in sizes.chain([(300, 90), (600, 16), (40, 200)]) {
        player.resize(columns, rows);
        let is_too_small = columns < 40 || rows < 16;
        assert_eq!(player.screen().contains("Need 40x16"), is_too_small && columns > 2 && rows > 0, "{columns}x{rows}");
    }
}

#[test]
fn every_screen_survives_every_size() {
    for (text, stops) in [(WILD, TOUR.len()), (MACHINES, 15), (HUNT, 10), (&knots(), 10), (HEXAGON, 10), (HOLES, 10)] {
        for reach in &TOUR[..stops] {
            survives_every_size(reach(&mut Player::of(text)));
        }
        for reach in &TOUR[..10] {
            survives_every_size(reach(&mut Player::of(text).with_pixels()));
        }
    }
}

#[test]
fn dials_survive_every_size() {
    let (dials, sliders) =
        (crowd("positions: 2", 60), crowd("positions: low/somewhere_in_between/1\nwrap: no\nreverse: yes", 6));
    for text in [
        LOCK,
        COMPASS,
        SAFE,
        &dials,
        &sliders,
        "dials: 999\npositions: 1000\nwrap: no\ngoal: 998\nA: A-1\nfar: A-999999\n",
    ] {
        for keys in ["down", "s right"] {
            survives_every_size(Player::of(text).keys(keys));
            survives_every_size(Player::of(text).with_pixels().keys(keys));
        }
    }
}

#[test]
fn every_moment_of_an_animation_survives_every_size() {
    for (text, keys) in [(HUNT, "s end left enter i i i space"), (POJ, "a")] {
        let mut player = Player::of(text);
        player.is_watching = true;
        player.keys(keys);
        while player.app.next_tick().is_some() {
            survives_every_size(player.wait(130));
        }
    }
}

#[test]
fn random_keys_keep_the_board_equal_to_the_start_plus_the_moves() {
    let keys: Vec<&str> =
        "left right up down left right up down space space space enter enter esc esc esc tab backspace home end tick \
         x w c # g i i s y u u U r n N m [ ] f v e p t o C G X M T < > - + ? H J K L 1 2 0 a a b b B v ! enter"
            .split_whitespace()
            .collect();
    let big = format!("{}\n", "#".repeat(30)).repeat(25);
    let big_hexagon =
        Recipe { kind: Kind::Lights, rule: "hex".parse().ok(), size: "23".parse().ok(), ..Recipe::default() };
    let released = [EXAMPLE, UNSOLVABLE, NUMBERED, POJ, FLIP, MACHINES, ODD_MACHINES, "1", &big];
    let new = [HUNT, &knots(), COLOURS, HEXAGON, HOLES, PILLARS, &text_of(big_hexagon), LOCK, COMPASS];
    let seeds = std::env::var("EGGFLIP_TEST_SEED").map_or(0, |seed| seed.parse().unwrap())..;
    for (seed, text) in seeds.zip(released.into_iter().chain(new)) {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut player = Player::of(text);
        for step in 0..700 {
            player.is_watching = true;
            let column = random.random_range(0..130);
            let row = random.random_range(0..45);
            let is_large = player.game().puzzle().wiring().cell_count() > 36;
            match (player.app.screen_name(), random.random_range(0..40)) {
                _ if step % 100 == 99 => player = player.crash_and_start(piped(text)),
                // Random names would touch the folder that the tests run in.
                ("Open a file", _) => _ = player.keys("esc"),
                _ if player.screen().contains("Save as:") => _ = player.keys("esc"),
                (_, 0) => _ = player.resize(column + 40, row + 16),
                (_, 1) => _ = player.click(column, row),
                (_, 2) => _ = player.mouse(MouseEventKind::Down(MouseButton::Right), column, row),
                (_, 3) => _ = player.mouse(MouseEventKind::Moved, column, row),
                (_, 4) => _ = player.paste([COLOURS, HEXAGON, PILLARS, MACHINES, "?"].choose(&mut random).unwrap()),
                (_, 5..9) => _ = player.wait(40),
                // Here jobs are waited for, and these would make boards whose par takes seconds to prove.
                ("New game" | "Editor", _) if is_large => {
                    player.keys(["space", "down", "esc"].choose(&mut random).unwrap());
                }
                ("New game" | "A grid of lights", _) => {
                    _ = player.keys(["down", "right", "left", "enter"].choose(&mut random).unwrap());
                }
                _ => _ = player.keys(keys.choose(&mut random).unwrap()),
            }
            assert_replays(player.game());
        }
    }
}

fn assert_replays(game: &Game) {
    let mut counts = vec![0; game.puzzle().wiring().button_count()];
    let since_restart = &game.turns()[game.turns().len() - game.latest_turns().count()..];
    // What followers do is tested with the levers.
    let has_levers = game.position().has_levers();
    for a_move in
        since_restart.iter().flat_map(|turn| turn.moves()).take_while(|a_move| !matches!(a_move, Move::Lever(_)))
    {
        match a_move {
            Move::Press(button, count) => counts[button.index()] += count,
            Move::TakeBack(button, count) => counts[button.index()] -= count,
            Move::Leave(_) | Move::Restart | Move::Lever(_) => {}
        }
    }
    let presses = if has_levers { game.position().presses().clone() } else { Presses::from(counts) };
    let unmet = game.puzzle().unmet(game.part(), &presses);
    assert_eq!(game.position().unmet().count(), unmet.count());
    assert!(*game.puzzle().goal() == Goal::Same || *game.position().unmet() == unmet);
    assert_eq!(game.position().moves(), presses.total());
}
