//! Nothing is lost: not to a crash, a damaged file, a second copy or a later release.

use std::fs;
use std::path::Path;

use strum::VariantArray;
use tempfile::{TempDir, tempdir};

use super::*;
use crate::game::{Beat, Bookmark, Game, GameId, Move, Origin, Stars, Win};
use crate::generate::{Kind, Recipe};
use crate::puzzle::{Button, Colours, Id, Part, Rule};
use crate::testing::{TODAY, puzzle};

fn open(home: &TempDir) -> Store {
    Store::new(home.path().into())
}

fn press(button: usize) -> Move {
    Move::Press(Button::new(button), 1)
}

fn game() -> Game {
    let mut game = Game::new(Recipe::default().generate().unwrap(), Part::Toggles);
    assert!([press(3), Move::Leave(Button::new(5)), press(9)].into_iter().all(|a_move| game.play(a_move)));
    game
}

fn bookmark(origin: Origin) -> Bookmark {
    Bookmark { origin, cursor: Button::default(), replaced: None }
}

fn change(store: &Store, make: impl FnOnce(&mut Changes)) -> bool {
    let mut changes = Changes::default();
    make(&mut changes);
    store.apply(changes, Locking::Required).is_ok()
}

fn save(store: &Store, game: &Game) {
    assert!(change(store, |changes| changes.add(Change::save(game, &bookmark(Origin::Editor)))));
}

fn all_games(store: &Store) -> Vec<SavedGame> {
    store.listings().filter_map(|listing| store.load(&listing.path)).collect()
}

fn latest(store: &Store) -> Option<Game> {
    let saved = all_games(store).into_iter().next()?;
    store.claim(&saved);
    Some(saved.game)
}

fn record(stars: Stars, fewest_moves: Option<u64>) -> Record {
    Record { stars, fewest_moves, is_flawless: false }
}

fn win(id: GameId, changes: &mut Changes, record: Record) {
    let win = Win::of(&Game::new(puzzle("1"), Part::Toggles), &Origin::Editor, None, TODAY);
    changes.add(Change::Win(Win { game: id, ..win }, record));
}

fn files(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<_> = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths
}

#[test]
fn every_kind_of_game_comes_back_whole() {
    let torus = Recipe { kind: Kind::Lights, rule: Some(Rule::Torus.into()), ..Recipe::default() };
    let dials = Recipe { colours: Colours::MOST, ..torus };
    let knots = Recipe { kind: Kind::Knots, ..Recipe::default() };
    let origins =
        [Recipe::default(), torus, dials, knots].map(Origin::Generated).into_iter().chain([Origin::Daily(TODAY)]);
    let mut games: Vec<_> = origins.map(|origin| (origin.recipe().unwrap().generate().unwrap(), origin)).collect();
    for text in ["Title\n\nA0 B0\nB0", "0 1\n0: 1\n1: 1", "2x1:6,8", "1\n0\n1", "[#.] (0) (0,1) {7,5}", "[#] {0}"] {
        games.push((puzzle(text), Origin::Editor));
    }
    for (puzzle, origin) in games {
        let home = tempdir().unwrap();
        let mut game = Game::new(puzzle, Part::Counters);
        for a_move in [press(1), Move::Restart, press(0), press(1)] {
            if game.play(a_move) {
                game.note(a_move);
            }
        }
        game.extend_turn([press(2), Move::Leave(Button::new(3))]);
        game.sweep([press(4)]);
        game.undo();
        game.effort.hints = 2;
        game.effort.begun = Some(TODAY);
        game.effort.story = Beat::VARIANTS.iter().copied().collect();
        game.effort.time = std::time::Duration::from_millis(1500);
        assert!(change(&open(&home), |changes| changes.add(Change::save(&game, &bookmark(origin.clone())))));
        let saved = all_games(&open(&home)).remove(0);
        assert_eq!(summary(&saved.game), summary(&game));
        assert_eq!(saved.bookmark.origin, origin);
    }
}

fn summary(game: &Game) -> impl std::fmt::Debug + PartialEq + use<> {
    let turns: Vec<_> = game.all_turns().cloned().collect();
    (game.puzzle().clone(), game.id(), game.position().clone(), turns, game.undone_count(), game.effort.clone())
}

#[test]
fn two_copies_in_one_game_keep_both_lines_of_play() {
    let home = tempdir().unwrap();
    save(&open(&home), &game());
    let mut copies = [open(&home), open(&home)].map(|store| (latest(&store).unwrap(), store));
    for round in 0..2 {
        for (copy, (game, store)) in copies.iter_mut().enumerate() {
            game.play(press(20 + 10 * copy + round));
            save(store, game);
        }
    }
    let saved = all_games(&open(&home));
    assert_eq!(saved.len(), 2);
    assert!(copies.iter().all(|(game, _)| saved.iter().any(|saved| saved.game.turns() == game.turns())));
}

#[test]
fn a_win_in_one_copy_does_not_remove_what_another_has_played() {
    let home = tempdir().unwrap();
    let (first, second) = (open(&home), open(&home));
    save(&first, &game());
    let mut further = latest(&second).unwrap();
    further.play(press(50));
    save(&second, &further);
    assert!(change(&first, |changes| changes.add(Change::Forget(further.id()))));
    assert_eq!(latest(&open(&home)).unwrap().turns(), further.turns());
}

#[test]
fn copies_running_at_once_merge_their_progress_and_wins() {
    let home = tempdir().unwrap();
    let id = |number: usize| GameId::parse(&number.to_string()).unwrap();
    std::thread::scope(|scope| {
        for copy in 0..4 {
            let store = open(&home);
            scope.spawn(move || {
                for number in 10 * copy..10 * (copy + 1) {
                    let both = |changes: &mut Changes| {
                        win(id(number), changes, record(Stars::Solved, None));
                        win(id(99), changes, record(Stars::Unaided, Some(50 + number as u64)));
                    };
                    while !change(&store, both) {}
                }
            });
        }
    });
    let progress = open(&home).progress();
    assert!((0..40).all(|number| progress.get(id(number)).is_some()));
    assert_eq!(progress.get(id(99)), Some(record(Stars::Unaided, Some(50))));
    assert_eq!(open(&home).wins().len(), 80);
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
        (|text| text.replace("\"version\":", "\"version\":9"), "newer"),
    ];
    for (spoil, complaint) in cases {
        let home = tempdir().unwrap();
        save(&open(&home), &game());
        let path = &files(&home.path().join("games"))[0];
        let spoilt = spoil(fs::read_to_string(path).unwrap());
        fs::write(path, &spoilt).unwrap();

        let store = open(&home);
        assert!(latest(&store).is_none());
        assert!(store.take_warnings()[0].contains(complaint));
        save(&store, &game());
        assert!(latest(&store).is_some());
        assert_eq!(fs::read_to_string(&files(&home.path().join("set-aside"))[0]).unwrap(), spoilt);
    }
}

#[test]
fn damaged_progress_wins_attempts_and_settings_are_set_aside_too() {
    let home = tempdir().unwrap();
    for name in ["progress.json", "wins.json", "attempts.json", "settings.json"] {
        fs::write(home.path().join(name), "{").unwrap();
    }
    let store = open(&home);
    assert!(change(&store, |changes| {
        win(game().id(), changes, record(Stars::Solved, None));
        changes.add(Change::Settings(Box::new(|settings| settings.hide_time = true)));
    }));
    assert_eq!((store.take_warnings().len(), files(&home.path().join("set-aside")).len()), (4, 4));
    assert!(store.settings().hide_time);
}

#[test]
fn the_lock_file_is_open_to_read_and_write_as_windows_requires() {
    use std::io::Read;
    let home = tempdir().unwrap();
    let mut lock = open(&home).folder.lock(Locking::Required).unwrap();
    assert_eq!(lock.read(&mut [0]).unwrap(), 0);
    lock.set_len(0).unwrap();
}

/// Everything in a copy of the fixtures of one format version. The player wrote them, and they must open for good, so
/// they are never rewritten.
fn contents(version: u64) -> String {
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/fixtures/store-v{version}"));
    let home = tempdir().unwrap();
    fs::create_dir(home.path().join("games")).unwrap();
    for path in files(&fixtures).into_iter().chain(files(&fixtures.join("games"))).filter(|path| path.is_file()) {
        fs::copy(&path, home.path().join(path.strip_prefix(&fixtures).unwrap())).unwrap();
    }
    let store = open(&home);
    let mut games = all_games(&store);
    games.sort_by_key(|saved| saved.game.id());
    let names: Vec<_> =
        games.iter().map(|saved| home.path().join(format!("games/{}-1.json", saved.game.id()))).collect();
    assert_eq!(names, files(&home.path().join("games")), "fingerprints are as they were");

    let describe = |SavedGame { game, bookmark, .. }: &SavedGame| {
        let turn = |turn: &crate::game::Turn| format!("{:?}+{}", turn.own, turn.swept.len());
        let origin = bookmark.origin.stage().map_or_else(|| bookmark.origin.label(), |id| id.key.as_str().into());
        format!(
            "{:?} | {origin} | {:?} | {} undone | {} wrong | {:?} | replaced {}\n",
            game.puzzle().title(),
            game.all_turns().map(turn).collect::<Vec<_>>(),
            game.undone_count(),
            game.position().unmet().count(),
            game.effort,
            bookmark.replaced.is_some()
        )
    };
    let games: String = games.iter().map(describe).collect();
    let all = format!("{games}{:?}\n{:?}\n{:?}", store.progress(), store.settings(), store.wins());
    let all = format!("{all}\n{:?}", store.attempts());
    assert_eq!(store.take_warnings(), [""; 0]);
    all
}

#[test]
fn files_of_format_version_1_open_whole() {
    insta::assert_snapshot!(contents(1));
}

#[test]
fn files_of_format_version_2_open_whole() {
    insta::assert_snapshot!(contents(2));
}

#[test]
fn files_of_format_version_3_open_whole() {
    insta::assert_snapshot!(contents(3));
}

#[test]
fn files_of_format_version_4_open_whole() {
    insta::assert_snapshot!(contents(4));
}

#[test]
fn files_of_format_version_5_open_whole() {
    insta::assert_snapshot!(contents(5));
}
