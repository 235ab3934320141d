//! Folders as packs, and the stored heading.

use std::fs;

use tempfile::{TempDir, tempdir};

use super::{ReadPack, Store, read_pack};
use crate::puzzle::Part;
use crate::testing::puzzle;

const LIGHTS: &str = "010\n111\n010\n";

fn folder(files: &[(&str, &str)]) -> TempDir {
    let folder = tempdir().unwrap();
    for (name, text) in files {
        fs::write(folder.path().join(name), text).unwrap();
    }
    folder
}

fn keys(read: &ReadPack) -> Vec<String> {
    read.pack.stages().map(|stage| stage.key.clone()).collect()
}

fn complaint(manifest: &str) -> String {
    let folder =
        folder(&[("pack.toml", manifest), ("a.txt", LIGHTS), ("bad.txt", "A0\nA0 Z9\n?"), ("face.txt", "rr\nrz")]);
    read_pack(folder.path()).err().expect(manifest).to_string()
}

#[test]
fn a_folder_is_played_in_the_order_of_its_names_and_says_what_it_passed_over() {
    let two = "110\n100\n000\n\n011\n001\n000\n";
    let files = [("10.txt", LIGHTS), ("2.txt", two), ("B.txt", LIGHTS), ("a.txt", LIGHTS), (".hidden", "?")];
    let folder = folder(&[&files[..], &[("README.md", "These are my puzzles. Have fun!")]].concat());
    let read = read_pack(folder.path()).unwrap();
    assert_eq!(keys(&read), ["2", "2 2", "10", "a", "B"]);
    assert!(read.notes[0].starts_with("Passed over README.md: "), "{:?}", read.notes);
    assert!(
        read_pack(tempdir().unwrap().path()).err().unwrap().to_string().ends_with("this folder has no puzzle file")
    );
}

#[test]
fn a_manifest_gives_order_chapters_and_tracks_however_it_was_saved() {
    let manifest = "title = \"Mine\"\n[[chapter]]\nname = \"One\"\n[[chapter.stage]]\nfile = \"m.txt\"\npart = 2\n\
                    [[chapter]]\nname = \"Two\"\ntrack = \"Side\"\n[[chapter.stage]]\nfile = \"m.txt\"\n\
                    [[stage]]\nfile = \"./a.txt\"\nlevel = \"Easy\"\n";
    for saved in [manifest.to_owned(), format!("\u{feff}{}", manifest.replace('\n', "\r\n"))] {
        let folder = folder(&[("pack.toml", &saved), ("a.txt", LIGHTS), ("m.txt", "[#] (0) {3}"), ("x.txt", LIGHTS)]);
        let pack = read_pack(folder.path()).unwrap().pack;
        let places: Vec<_> = pack.stages().map(|stage| format!("{}: {}", stage.track().name, stage.label())).collect();
        assert_eq!(places, ["Mine: One 1/1", "Side: Two 1/1", "Side: More 1/1"]);
        assert_eq!(
            pack.stages().map(|stage| stage.part).collect::<Vec<_>>(),
            [Part::Counters, Part::Toggles, Part::Toggles]
        );
        assert_ne!(pack.stage(0), pack.stage(1));
    }
}

#[test]
fn a_fault_in_a_manifest_is_named_with_its_line() {
    let faults = [
        ("file = \"gone.txt\"", "line 2: gone.txt: there is no such file in the pack's folder"),
        ("file = \"../a.txt\"", "line 2: ../a.txt is outside the pack's folder"),
        ("file = '..\\a.txt'", "line 2: ..\\a.txt is outside the pack's folder"),
        ("file = \"/a.txt\"", "line 2: /a.txt is outside the pack's folder"),
        ("file = \".\"", "line 2: .: it is not an ordinary file"),
        ("file = \"bad.txt\"", "line 2: bad.txt: line "),
        ("file = a.txt", "line 2: "),
        ("file = \"a.txt\"\npuzzle = 2", "line 3: there is no puzzle 2, as a.txt has 1 puzzle"),
        ("file = \"a.txt\"\npart = 2", "line 3: part 2 needs a machine with counters"),
        ("file = \"a.txt\"\nlevel = \"tough\"", "line 3: the level is easy, medium, hard or wild"),
        ("file = \"a.txt\"\nhint = \"\"", "line 3: unknown field `hint`"),
        ("file = \"a.txt\"\npicture = \"face.txt\"", "line 3: face.txt: 'z' is no dye"),
        ("file = \"a.txt\"\npicture = \"../face.txt\"", "line 3: ../face.txt is outside"),
        ("file = \"a.txt\"\n[[stage.step]]\nsay = \"\"\nring = \"a0, D9\"", "line 5: this puzzle has no D9"),
    ];
    for (entry, expected) in faults {
        let complaint = complaint(&format!("[[stage]]\n{entry}\n"));
        assert!(complaint.contains(&format!("pack.toml: {expected}")), "{complaint}");
    }
    assert!(complaint("version = 2\nnovelty = 1").contains("line 1: this pack is for a newer version of eggflip"));
    assert!(complaint("").contains("it names no puzzle"));
    assert!(complaint("[[chapter]]\nname = \"Empty\"").contains("line 1: this chapter has no stage"));
}

#[cfg(unix)]
#[test]
fn a_link_cannot_lead_out_of_the_folder() {
    let outside = folder(&[("a.txt", LIGHTS)]);
    let folder = folder(&[("pack.toml", "[[stage]]\nfile = \"a.txt\"")]);
    std::os::unix::fs::symlink(outside.path().join("a.txt"), folder.path().join("a.txt")).unwrap();
    assert!(read_pack(folder.path()).err().unwrap().to_string().contains("leads outside the pack's folder"));
}

#[test]
fn a_pack_holds_no_puzzle_and_a_stage_reads_its_own() {
    let folder = folder(&[("a.txt", LIGHTS), ("b.txt", "[#] (0)\n[##] (0) (1)")]);
    let pack = read_pack(folder.path()).unwrap().pack;
    let last = pack.stage(2).unwrap();
    assert_eq!(last.puzzle(), Ok(puzzle("[##] (0) (1)").into()));
    fs::write(folder.path().join("b.txt"), "[#] (0)").unwrap();
    assert_eq!(last.puzzle(), Err("b.txt: it no longer has that puzzle".into()));
    assert_eq!(pack.first().puzzle(), Ok(puzzle(LIGHTS).into()));
}

#[test]
fn a_blank_name_is_as_good_as_none() {
    let manifest = "title = \" \"\n[[chapter]]\nname = \"\"\ntrack = \"\"\n[[chapter.stage]]\nfile = \"a.txt\"\n";
    let folder = folder(&[("pack.toml", manifest), ("a.txt", LIGHTS)]);
    let pack = read_pack(folder.path()).unwrap().pack;
    let stage = pack.stages().next().unwrap();
    assert_eq!(Some(pack.title.as_ref()), folder.path().file_name());
    assert_eq!((&stage.track().name, stage.label()), (&pack.title, "Chapter 1 1/1".into()));
}

#[test]
fn the_words_of_a_pack_stay_text() {
    let code = "\"\\u001b[2J\"";
    let manifest = format!(
        "title = {code}\n[[chapter]]\nname = {code}\ntrack = {code}\nabout = {code}\nending = {code}\n\
         [[chapter.stage]]\nfile = \"a.txt\"\ntip = {code}\nteaches = {code}\ncredit = {code}\n\
         [[chapter.stage.step]]\nsay = {code}\noops = {code}"
    );
    let folder = folder(&[("pack.toml", &manifest), ("a.txt", LIGHTS)]);
    let all = format!("{:?}", read_pack(folder.path()).unwrap().pack);
    assert_eq!(all.matches("?[2J").count(), 10, "{all}");
    assert!(!complaint(&format!("[[stage]]\nfile = {code}")).contains('\x1b'));
}

#[test]
fn a_heading_of_version_3_is_read() {
    let home = folder(&[("heading.json", include_str!("../../tests/fixtures/store-v3/heading.json"))]);
    let heading = Store::new(home.path().into()).heading().unwrap();
    assert_eq!(
        (heading.origin.label().as_str(), heading.part, heading.is_latest),
        ("Hatching 2/7", Part::Toggles, true)
    );
}

#[test]
fn the_manifest_in_the_manual_is_read() {
    let manifest = include_str!("../../docs/packs.md").split("```").nth(1).unwrap().trim_start_matches("toml");
    let folder = folder(&[("pack.toml", manifest), ("first.txt", LIGHTS), ("extra.txt", "11\n10\n")]);
    let read = read_pack(folder.path()).unwrap();
    assert_eq!(keys(&read), ["first", "extra"]);
    assert!(read.pack.first().lesson.is_some());
}
