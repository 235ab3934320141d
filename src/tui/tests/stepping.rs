//! What a touch toggles, in a hint and in a step, and the whole answer.

use std::collections::BTreeSet;

use super::*;
use crate::puzzle::{Cell, Id, Presses};
use crate::tui::action::{Action, Spot};
use crate::tui::theme::Art;

impl Player {
    /// The characters of each cell of the board, found as the mouse would find them.
    pub(super) fn tiles(&self) -> Vec<(Cell, Vec<&ratatui::buffer::Cell>)> {
        let mut tiles: Vec<_> =
            self.game().puzzle().wiring().buttons().map(|button| (button.cell(), Vec::new())).collect();
        for position in self.frame.text.area.positions() {
            if let Some(Action::Point(Spot::Button(button))) = self.app.view().action_at(position) {
                tiles[button.index()].1.push(&self.frame.text[position]);
            }
        }
        tiles
    }

    /// The names of the cells whose tiles have one of these characters.
    pub(super) fn marked(&self, signs: &str) -> BTreeSet<String> {
        let is_marked = |characters: &[&ratatui::buffer::Cell]| characters.iter().any(|at| signs.contains(at.symbol()));
        self.tiles().iter().filter(|(_, tile)| is_marked(tile)).map(|(cell, _)| self.name(cell.button())).collect()
    }

    /// The names of the cells that stand on the ground of the touch.
    fn on_touch_ground(&self) -> BTreeSet<String> {
        let roles = &self.app.theme().roles;
        let grounds = [roles.cursor, roles.reach].map(|look| look.backdrop().and_then(|style| style.bg));
        let is_on_it = |tile: &[&ratatui::buffer::Cell]| tile.iter().any(|at| grounds.contains(&Some(at.bg)));
        self.tiles().iter().filter(|(_, tile)| is_on_it(tile)).map(|(cell, _)| self.name(cell.button())).collect()
    }

    /// The words after `label` on its line.
    #[track_caller]
    pub(super) fn words_after(&self, label: &str) -> Vec<String> {
        let screen = self.screen();
        let line = screen.lines().find_map(|line| line.split_once(label)).expect(&screen).1;
        line.split_whitespace().map(|word| word.trim_end_matches(',').into()).collect()
    }

    /// Checks that the move after `label` has all that it toggles listed, and highlighted in colour or by its sign.
    #[track_caller]
    fn shows_the_reach_of(&self, label: &str) {
        let puzzle = self.game().puzzle();
        let button = puzzle.button_named(&self.words_after(label)[1]).unwrap();
        let reach: BTreeSet<String> =
            puzzle.wiring().cells_of(button).iter().map(|cell| self.name(cell.button())).collect();
        assert_eq!(BTreeSet::from_iter(self.words_after("Toggles:")), reach, "{}", self.screen());
        let highlighted = if self.app.theme().art == Art::Solid { self.on_touch_ground() } else { self.marked(":[") };
        assert_eq!(highlighted, reach, "{}", self.screen());
    }
}

fn boards() -> Vec<Request> {
    let generated = [Kind::Hunt, Kind::Knots, Kind::Eggs].map(|kind| seeded(kind, Level::Medium, 2));
    [WILD, NUMBERED, POJ, COLOURS, HEXAGON].map(piped).into_iter().chain(generated).collect()
}

#[test]
fn every_step_and_every_hint_shows_what_its_touch_toggles() {
    for theme in Theme::names() {
        for request in boards() {
            let mut player = Player::themed(request, theme);
            player.resize(96, 24).keys("i i i i").shows_the_reach_of("Hint:");
            player.keys("s");
            for _ in 0..4 {
                if !player.screen().contains("Solved") {
                    player.shows_the_reach_of("Next:");
                    player.keys("i").shows_the_reach_of("Next:");
                    player.keys("i right");
                }
            }
        }
    }
}

#[test]
fn stepping_opens_with_the_next_touch_alone_and_i_adds_the_reason() {
    let mut player = Player::of(WILD);
    player.keys("s").shows("Step 0/46").shows("Next: touch").shows("───").hides("━━").hides("ringed");
    assert!(player.keys("right right").shows("━━─").marked("0123456789*()×◆").is_empty(), "{}", player.screen());
    assert!(!player.keys("i").shows(". ").marked("(").is_empty());
    assert!(player.keys("i").marked("(").is_empty());
    assert!(player.keys("home enter").game().turns().is_empty(), "no step was taken, so there is nothing to keep");
    player.keys("s up").shows("Step 0/46").keys("end").shows("Solved").hides("─").hides("Next:");
}

#[test]
fn a_step_ripples_both_ways_and_then_rests() {
    let mut player = Player::of(WILD);
    player.keys("s");
    for key in ["right", "left"] {
        let mut boards = vec![player.keys(key).board()];
        while player.app.next_tick().is_some() {
            boards.push(player.wait(30).board());
        }
        boards.dedup();
        assert!(boards.len() > 3, "{key}");
    }
    assert_eq!(player.keys("end").app.next_tick(), None, "a jump is shown at once");
}

#[test]
fn the_stars_of_the_answer_win_the_board_from_any_step_in_any_theme() {
    for (theme, (columns, rows)) in Theme::names().flat_map(|theme| [(80, 24), (40, 16)].map(|size| (theme, size))) {
        let mut player = Player::themed(piped(WILD), theme);
        player.touch("A0 C3").keys("x").resize(columns, rows).keys("s right right i tab");
        let stars = player.marked("*");
        player.shows(&format!("Answer: {} touches", stars.len())).hides("Next:");
        assert!(player.marked("0123456789:[×◆x+").is_empty(), "{}", player.screen());
        player.keys("tab").shows("Step 2/").keys("esc").touch(&Vec::from_iter(stars).join(" ")).shows("Solved");
    }
}

#[test]
fn the_answer_has_counts_on_dials_and_machines_and_names_on_hexagons() {
    for (text, keys) in [(COLOURS, ""), (HEXAGON, ""), (PILLARS, ""), (MACHINES, "tab")] {
        let mut player = Player::of(text);
        player.keys(keys).keys("s tab");
        let puzzle = player.game().puzzle();
        let mut presses = Presses::none(puzzle.wiring().button_count());
        let screen = player.screen();
        for (name, count) in screen.split_whitespace().filter_map(|word| word.split_once('×')) {
            if let Some((button, count)) = puzzle.button_named(name).zip(count.parse().ok()) {
                presses[button] = count;
            }
        }
        assert!(puzzle.unmet(player.game().part(), &presses).is_empty(), "{screen}");
        assert_eq!(player.words_after("Answer:")[0], presses.total().to_string());
        for (cell, tile) in player.tiles().into_iter().filter(|(cell, _)| presses[cell.button()] > 0) {
            let written: String = tile.iter().map(|at| at.symbol()).collect();
            assert!(written.contains(&format!("×{}", presses[cell.button()])), "{screen}");
            assert!(text != HEXAGON || written.contains(&player.name(cell.button())), "{screen}");
        }
    }
}

#[test]
fn a_dial_that_has_gone_too_far_goes_on_round() {
    let mut player = Player::of("colours: 5\n440\n400\n000\n");
    player.touch("C0").keys("s tab").shows("Answer: 5 touches from here").shows("A2×1 C0×4");
}

#[test]
fn the_answer_to_a_board_that_scrolls_can_all_be_seen() {
    let mut player = Player::of(&format!("{}\n", "#".repeat(30)).repeat(25));
    let mut seen = player.keys("s tab").shows("▲").marked("*");
    for key in "right right right up up up left left left down down down up right right right".split(' ') {
        seen.extend(player.keys(key).marked("*"));
    }
    assert_eq!(seen.len().to_string(), player.words_after("Answer:")[0]);
}

#[test]
fn s_is_in_the_footer_of_every_board() {
    for request in boards().into_iter().chain([piped(MACHINES), stage("lamplight"), stage("leave-it-be")]) {
        let mut player = Player::start(request, tempdir().unwrap());
        for columns in [40, 80] {
            let screen = player.resize(columns, 24).screen();
            assert!(screen.lines().last().unwrap().contains("s solution"), "{screen}");
        }
    }
}
