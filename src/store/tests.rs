//! Nothing is lost: not to a crash, a damaged file, a second copy or a later release.

use std::fs;
use std::path::Path;

use tempfile::{TempDir, tempdir};

use super::*;
use crate::game::{Game, Help, Move, Origin, Stars};
use crate::generate::{Kind, Recipe};
use crate::puzzle::{Button, Id, Part, Rule};
use crate::testing::puzzle;

fn open(home: &TempDir) -> Store {
    Store::new(home.path().into())
}

fn press(button: usize) -> Move {
    Move::Press(Button::new(button), 1)
}

fn game() -> Game {
    let mut game = Game::generated(Origin::Generated(Recipe::default()), Part::Toggles).unwrap();
    assert!([press(3), Move::Mark(Button::new(5)), press(9)].into_iter().all(|step| game.play(step)));
    game
}

fn latest(store: &mut Store) -> Option<Game> {
    let saved = store.saved_games(None).next()?;
    Some(store.resume(saved))
}

fn files(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<_> = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths
}

#[test]
fn every_kind_of_game_comes_back_whole() {
    let torus = Recipe { kind: Kind::Lights, rule: Some(Rule::Torus), ..Recipe::default() };
    let mut games = vec![game(), Game::generated(Origin::Generated(torus), Part::Toggles).unwrap()];
    games.push(Game::generated(Origin::today(), Part::Toggles).unwrap());
    for text in ["Title\n\nA0 B0\nB0", "0 1\n0: 1\n1: 1", "2x1:6,8", "1\n0\n1", "[#.] (0) (0,1) {7,5}", "[#] {0}"] {
        games.push(Game::new(puzzle(text), Part::Counters, Origin::Editor));
    }
    for mut game in games {
        let home = tempdir().unwrap();
        [press(1), Move::Restart, press(0), press(1)].into_iter().for_each(|step| _ = game.play(step));
        game.undo(1);
        game.help = Help { hints: 2, solution: true };
        open(&home).save(&game);
        assert_eq!(summary(&latest(&mut open(&home)).unwrap()), summary(&game));
    }
}

fn summary(game: &Game) -> impl std::fmt::Debug + PartialEq + use<> {
    let text = crate::formats::write(game.puzzle()).unwrap();
    (
        text,
        game.id(),
        game.position().clone(),
        game.history().to_vec(),
        game.undone().to_vec(),
        game.origin.clone(),
        game.help,
    )
}

#[test]
fn two_copies_in_one_game_keep_both_lines_of_play() {
    let home = tempdir().unwrap();
    open(&home).save(&game());
    let mut copies = [open(&home), open(&home)].map(|mut store| (latest(&mut store).unwrap(), store));
    for round in 0..2 {
        for (copy, (game, store)) in copies.iter_mut().enumerate() {
            game.play(press(20 + 10 * copy + round));
            store.save(game);
        }
    }
    let saved: Vec<_> = open(&home).saved_games(None).map(|saved| saved.game.history().to_vec()).collect();
    assert_eq!(saved.len(), 2);
    assert!(copies.iter().all(|(game, _)| saved.contains(&game.history().to_vec())));
}

#[test]
fn a_win_in_one_copy_does_not_remove_what_another_has_played() {
    let home = tempdir().unwrap();
    let (mut first, mut second) = (open(&home), open(&home));
    first.save(&game());
    let mut further = latest(&mut second).unwrap();
    further.play(press(50));
    second.save(&further);
    first.forget(further.id());
    assert_eq!(latest(&mut open(&home)).unwrap().history(), further.history());
}

#[test]
fn copies_running_at_once_merge_their_progress() {
    let home = tempdir().unwrap();
    let id = |number: usize| GameId::parse(&number.to_string()).unwrap();
    std::thread::scope(|scope| {
        for copy in 0..4 {
            let mut store = open(&home);
            scope.spawn(move || {
                for number in 10 * copy..10 * (copy + 1) {
                    let mut progress = Progress::default();
                    progress.add(id(number), Record { stars: Stars::Helped, fewest_moves: None });
                    progress.add(id(99), Record { stars: Stars::Unaided, fewest_moves: Some(50 + number as u64) });
                    store.save_progress(&mut progress);
                }
            });
        }
    });
    let mut progress = Progress::default();
    open(&home).load_progress(&mut progress);
    assert!((0..40).all(|number| progress.get(id(number)).is_some()));
    assert_eq!(progress.get(id(99)), Some(Record { stars: Stars::Unaided, fewest_moves: Some(50) }));
}

#[test]
fn a_damaged_or_newer_save_is_set_aside_untouched() {
    type Spoil = fn(String) -> String;
    let cases: [(Spoil, &str); 6] = [
        (|text| text[..text.len() / 2].into(), "damaged"),
        (|_| String::new(), "damaged"),
        (|text| text.replace("[9,1]", "[900,1]"), "damaged"),
        (|text| text.replace("\"undone\":0", "\"undone\":9"), "damaged"),
        (|text| text.replace("\"cursor\":0", "\"cursor\":100"), "damaged"),
        (|text| text.replace("\"version\":1", "\"version\":2"), "newer"),
    ];
    for (spoil, complaint) in cases {
        let home = tempdir().unwrap();
        open(&home).save(&game());
        let path = &files(&home.path().join("games"))[0];
        let spoilt = spoil(fs::read_to_string(path).unwrap());
        fs::write(path, &spoilt).unwrap();

        let mut store = open(&home);
        assert!(latest(&mut store).is_none());
        assert!(store.take_warnings()[0].contains(complaint));
        store.save(&game());
        assert!(latest(&mut store).is_some());
        assert_eq!(fs::read_to_string(&files(&home.path().join("set-aside"))[0]).unwrap(), spoilt);
    }
}

#[test]
fn damaged_progress_and_settings_are_set_aside_too() {
    let home = tempdir().unwrap();
    for name in ["progress.json", "settings.json"] {
        fs::write(home.path().join(name), "{").unwrap();
    }
    let mut store = open(&home);
    store.save_progress(&mut Progress::default());
    store.change_settings(|settings| settings.hide_counts = true);
    assert_eq!((store.take_warnings().len(), files(&home.path().join("set-aside")).len()), (2, 2));
    assert!(store.settings().hide_counts);
}

#[test]
fn a_folder_that_cannot_be_written_warns_once() {
    let home = tempdir().unwrap();
    fs::write(home.path().join("file"), "").unwrap();
    let mut store = Store::new(home.path().join("file/home"));
    store.save(&game());
    store.save(&game());
    assert!(store.failure().is_some());
    assert_eq!(store.take_warnings().len(), 1);
}

/// The fixtures were written by the player. They must open for good, so they are never rewritten.
#[test]
fn files_of_format_version_1_open_whole() {
    let (fixtures, home) = (Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/store-v1"), tempdir().unwrap());
    fs::create_dir(home.path().join("games")).unwrap();
    for path in files(&fixtures).into_iter().chain(files(&fixtures.join("games"))).filter(|path| path.is_file()) {
        fs::copy(&path, home.path().join(path.strip_prefix(&fixtures).unwrap())).unwrap();
    }
    let mut store = open(&home);
    let mut games: Vec<Game> = store.saved_games(None).map(|saved| saved.game).collect();
    games.sort_by_key(Game::id);
    let names: Vec<_> = games.iter().map(|game| home.path().join(format!("games/{}-1.json", game.id()))).collect();
    assert_eq!(names, files(&home.path().join("games")), "fingerprints are as they were");

    let mut progress = Progress::default();
    store.load_progress(&mut progress);
    let describe = |game: &Game| {
        let (history, undone, wrong) = (game.history(), game.undone(), game.position().unmet().count());
        format!(
            "{} | {history:?} | undone {undone:?} | {wrong} wrong | {:?} | replaced {}\n",
            game.origin.label(),
            game.help,
            game.replaced.is_some()
        )
    };
    insta::assert_snapshot!(format!(
        "{}{progress:?}\n{:?}",
        games.iter().map(describe).collect::<String>(),
        store.settings()
    ));
    assert_eq!(store.take_warnings(), [""; 0]);
}
