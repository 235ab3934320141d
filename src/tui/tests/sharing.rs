//! Share codes on the screen.

use super::*;
use crate::testing::puzzle;

#[test]
fn the_win_card_offers_a_code_that_opens_the_puzzle() {
    let mut player = Player::generated(Kind::Hunt, Level::Easy, 3);
    let shared = player.game().puzzle().clone();
    let code = formats::code(&shared);
    player.win().shows("c: share").keys("c").is_on("Share");
    assert_eq!(player.frame.offer.as_deref(), Some(&*code));
    insta::assert_snapshot!("share", player.screen());
    for (columns, rows) in [(40, 16), (200, 50), (80, 24)] {
        assert!(player.resize(columns, rows).screen().replace('\n', "").contains(&code), "{}", player.screen());
    }
    let selected: Vec<String> =
        player.screen().lines().skip_while(|line| !line.starts_with("eggflip1-")).take(2).map(String::from).collect();
    assert_eq!(player.keys("esc").shows("Solved").frame.offer, None);

    let mut friend = Player::of(EXAMPLE);
    friend.visit("Open a file").paste(&code[..60]).shows("damaged or cut short");
    assert_eq!(*friend.paste(&selected.join("\r")).is_on("Play").game().puzzle(), shared);
}

#[test]
fn a_code_that_does_not_fit_scrolls_to_its_end() {
    let text = format!("{}\n", "0".repeat(100)).repeat(100);
    let code = formats::code(&puzzle(&text));
    let mut player = Player::of(&text);
    player.keys("c").is_on("Share").shows("eggflip1-").shows("shows more");
    player.keys("down down down down down down down down").hides("eggflip1-").shows(&code[code.len() / 80 * 80..]);
}

#[test]
fn a_third_pin_says_which_it_drops() {
    let mut player = Player::of(EXAMPLE);
    player.go_to("A0").keys("c right c").hides("unpinned").keys("right c").shows("A0 is unpinned");
}
