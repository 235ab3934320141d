//! Adding a puzzle to a folder of them, so that it is played last.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use super::export::{count_puzzles, create_puzzle_file};
use super::packs::{assemble_pack, order};
use crate::game::pack::{MANIFEST, MOST_STAGES};
use crate::puzzle::Puzzle;

/// How much of a title goes into a file's name.
const LONGEST_SLUG: usize = 32;

/// Writes a new file into `folder`, which is made if need be, and lists it in the manifest if there is one. On failure
/// the pack is as it was.
pub fn add_to_pack(puzzle: &Puzzle, folder: &Path) -> io::Result<PathBuf> {
    if folder.exists() && !folder.is_dir() {
        return Err(io::Error::other("that is a file, and a pack is a folder"));
    }
    let pack = assemble_pack(folder).ok().and_then(|assembly| assembly.pack);
    if pack.is_some_and(|pack| pack.stage_count() >= MOST_STAGES) {
        return Err(io::Error::other(format!("that pack is full, with {MOST_STAGES} puzzles")));
    }
    fs::create_dir_all(folder)?;
    let mut last = last_puzzle_file(folder)?;
    let name = loop {
        let name = name_after(last.as_deref(), &slug(puzzle));
        match create_puzzle_file(puzzle, &folder.join(&name)) {
            Ok(()) => break name,
            Err(error) if error.kind() == ErrorKind::AlreadyExists => last = Some(name),
            Err(error) => return Err(error),
        }
    };
    let path = folder.join(&name);
    let manifest = folder.join(MANIFEST);
    if manifest.is_file() {
        list(&name, &manifest).inspect_err(|_| _ = fs::remove_file(&path))?;
    }
    Ok(path)
}

fn list(name: &str, manifest: &Path) -> io::Result<()> {
    let stage = format!("\n[[stage]]\nfile = {}\n", toml::Value::from(name));
    let old = fs::read_to_string(manifest).map_err(|error| io::Error::other(format!("{MANIFEST}: {error}")))?;
    if let Err(error) = format!("{old}{stage}").parse::<toml::Table>() {
        return Err(io::Error::other(format!("{MANIFEST} cannot take another [[stage]]: {}", error.message())));
    }
    let mut file = File::options().append(true).open(manifest)?;
    file.write_all(stage.as_bytes()).inspect_err(|_| _ = file.set_len(old.len() as u64))
}

fn last_puzzle_file(folder: &Path) -> io::Result<Option<String>> {
    let names = fs::read_dir(folder)?.map(|entry| Ok(entry?.file_name().to_string_lossy().into_owned()));
    let mut names = names.collect::<io::Result<Vec<String>>>()?;
    names.sort_by(|one, other| order(one, other));
    Ok(names.into_iter().rfind(|name| count_puzzles(&folder.join(name)).is_some()))
}

/// The plainest name that comes after `last`: one that counts on from it, if it has a number.
fn name_after(last: Option<&str>, slug: &str) -> String {
    let named = |start: &str| format!("{start}{slug}.txt");
    let Some(last) = last else { return named("01") };
    let mut names = counted_on(last).into_iter().chain(["z01".into()]).map(|start| named(&start));
    names.find(|name| order(name, last).is_gt()).unwrap_or_else(|| named(&format!("{last}_01")))
}

/// A name up to its first number, with the next number in its place.
fn counted_on(name: &str) -> Option<String> {
    let (before, rest) = name.split_at(name.find(|mark: char| mark.is_ascii_digit())?);
    let width = rest.bytes().take_while(u8::is_ascii_digit).count();
    let next = rest[..width].parse::<u64>().ok()?.checked_add(1)?;
    Some(format!("{before}{next:0width$}"))
}

/// The words of a title, each after a hyphen.
fn slug(puzzle: &Puzzle) -> String {
    let title: String = puzzle.title().unwrap_or_default().to_lowercase().chars().take(LONGEST_SLUG).collect();
    let words = title.split(|mark: char| !mark.is_alphanumeric()).filter(|word| !word.is_empty());
    words.flat_map(|word| ["-", word]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::puzzle;

    const BOARD: &str = "../My \"pond\"\n110\n011\n";

    #[test]
    fn the_new_file_sorts_last_and_replaces_nothing() {
        for (files, expected) in [
            (&[][..], "01-my-pond.txt"),
            (&["08-a.txt", "09-b.txt"], "10-my-pond.txt"),
            (&["level9.txt", "level10.txt"], "level11-my-pond.txt"),
            (&["cat.txt", "Dog.txt"], "z01-my-pond.txt"),
            (&["zebra"], "zebra_01-my-pond.txt"),
        ] {
            let folder = tempfile::tempdir().unwrap();
            for name in files.iter() {
                fs::write(folder.path().join(name), "10\n01\n").unwrap();
            }
            fs::write(folder.path().join("README.md"), "Some puzzles").unwrap();
            let path = add_to_pack(&puzzle(BOARD), folder.path()).unwrap();
            assert_eq!(path, folder.path().join(expected));

            fs::write(&path, "no longer a puzzle").unwrap();
            let again = add_to_pack(&puzzle(BOARD), folder.path()).unwrap();
            assert!(order(&again.to_string_lossy(), &path.to_string_lossy()).is_gt());
            assert_eq!(fs::read_to_string(path).unwrap(), "no longer a puzzle");
            assert_eq!(puzzle(&fs::read_to_string(again).unwrap()), puzzle(BOARD));
        }
    }

    #[test]
    fn a_full_pack_is_refused_and_still_opens() {
        for has_manifest in [false, true] {
            let folder = tempfile::tempdir().unwrap();
            fs::write(folder.path().join("a.txt"), "[#] (0)\n".repeat(MOST_STAGES - 1)).unwrap();
            if has_manifest {
                fs::write(folder.path().join(MANIFEST), "[[stage]]\nfile = 'a.txt'").unwrap();
            }
            add_to_pack(&puzzle(BOARD), folder.path()).unwrap();
            assert!(add_to_pack(&puzzle(BOARD), folder.path()).unwrap_err().to_string().contains("is full"));
            let read = crate::store::read_pack(folder.path()).unwrap();
            assert_eq!((read.pack.stage_count(), read.notes.len()), (MOST_STAGES, 0));
        }
    }

    #[test]
    fn a_manifest_gains_a_stage_or_the_pack_is_left_as_it_was() {
        let folder = tempfile::tempdir().unwrap();
        let manifest = folder.path().join(MANIFEST);
        fs::write(&manifest, "stage = []").unwrap();
        assert!(add_to_pack(&puzzle(BOARD), folder.path()).unwrap_err().to_string().contains("cannot take another"));
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);

        fs::write(&manifest, "title = \"Mine\"").unwrap();
        add_to_pack(&puzzle(BOARD), folder.path()).unwrap();
        assert_eq!(fs::read_to_string(manifest).unwrap(), "title = \"Mine\"\n[[stage]]\nfile = \"01-my-pond.txt\"\n");
    }
}
