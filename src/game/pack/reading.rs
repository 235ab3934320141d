//! From a manifest, or a plain list of files, to a pack.

use std::collections::{HashMap, HashSet};
use std::fmt::Debug;
use std::path::{Component, Path};
use std::rc::Rc;

use toml::Spanned;

use super::lesson::Aim;
use super::manifest::{ChapterEntry, Header, Manifest, StageEntry, StepEntry, VERSION};
use super::{Address, Chapter, Lesson, LessonStep, Pack, Picture, Stage, Track};
use crate::formats::{Document, Entry};
use crate::game::GameId;
use crate::generate::Level;
use crate::genre::Genre;
use crate::puzzle::text::{counted, printable};
use crate::puzzle::{Cell, Id, Part, Puzzle};

pub const MANIFEST: &str = "pack.toml";
/// More would not be a pack but a data set, which is better opened as a file.
pub const MOST_STAGES: usize = 2000;
/// Files that have been read are kept for later stages only while they have so many links and cells in all.
const MOST_HELD: usize = 1_000_000;

/// The files of a pack. Each error names its file.
pub trait Files: Debug + Send + Sync {
    /// The title of a pack that gives none.
    fn name(&self) -> String;
    fn text(&self, file: &str) -> Result<String, String>;
    fn puzzles(&self, file: &str) -> Result<Document, String>;
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {problem}")]
pub struct ManifestError {
    line: usize,
    problem: String,
}

/// As much of a pack as could be read, and what was wrong with the rest.
pub struct Assembly {
    /// There is none without a stage.
    pub pack: Option<Pack>,
    pub faults: Vec<ManifestError>,
    pub passed_over: Vec<PassedOver>,
}

/// A file that gives no stage, in a folder without a manifest.
pub struct PassedOver {
    pub file: String,
    /// It begins with the file's name.
    pub reason: String,
}

/// What is wrong, and so many bytes into the manifest.
struct Fault {
    offset: usize,
    problem: String,
}

fn fault<T>(value: &Spanned<T>, problem: impl ToString) -> Fault {
    Fault { offset: value.span().start, problem: problem.to_string() }
}

fn parse(text: &str) -> Result<Manifest, Fault> {
    let unreadable = |error: toml::de::Error| Fault {
        offset: error.span().map_or(0, |span| span.start),
        problem: error.message().into(),
    };
    match toml::from_str::<Header>(text).map_err(unreadable)?.version {
        Some(version) if *version.get_ref() > VERSION => {
            Err(fault(&version, "this pack is for a newer version of eggflip"))
        }
        _ => toml::from_str(text).map_err(unreadable),
    }
}

impl Pack {
    /// It is an error if the text is no manifest at all.
    pub fn from_manifest(text: &str, files: Box<dyn Files>) -> Result<Assembly, ManifestError> {
        let mut builder = Builder::new(files, text);
        let manifest = parse(text).map_err(|fault| builder.locate(&fault))?;
        if manifest.chapters.is_empty() && manifest.stages.is_empty() {
            let problem = "it names no puzzle; for each, write [[stage]] and under it file = \"NAME\"";
            return Err(ManifestError { line: 1, problem: problem.into() });
        }
        if let Some(title) = manifest.title.as_deref().and_then(name) {
            builder.pack.title = title;
        }
        for chapter in &manifest.chapters {
            builder.add_chapter(chapter);
        }
        builder.add_entries(&manifest.stages);
        Ok(builder.finish())
    }

    /// Every puzzle of these files.
    pub fn from_files(names: &[String], files: Box<dyn Files>) -> Assembly {
        let mut builder = Builder::new(files, "");
        let mut passed_over = Vec::new();
        for name in names {
            if let Err(reason) = builder.add_file(name) {
                passed_over.push(PassedOver { file: name.clone(), reason });
            }
        }
        Assembly { passed_over, ..builder.finish() }
    }
}

struct Builder {
    pack: Pack,
    faults: Vec<ManifestError>,
    /// How many bytes into the manifest each line ends.
    line_ends: Vec<usize>,
    keys: HashSet<String>,
    read: HashMap<String, Rc<[Entry]>>,
    /// The links and cells of the puzzles in `read`.
    held: usize,
}

impl Builder {
    fn new(files: Box<dyn Files>, manifest: &str) -> Self {
        let title = one_line(&files.name());
        Self {
            pack: Pack { title, folder: None, stages: Vec::new(), chapters: Vec::new(), tracks: Vec::new(), files },
            faults: Vec::new(),
            line_ends: manifest.match_indices('\n').map(|(offset, _)| offset).collect(),
            keys: HashSet::new(),
            read: HashMap::new(),
            held: 0,
        }
    }

    fn finish(mut self) -> Assembly {
        self.end_loose_stages();
        let pack = (!self.pack.stages.is_empty()).then_some(self.pack);
        Assembly { pack, faults: self.faults, passed_over: Vec::new() }
    }

    fn line_at(&self, offset: usize) -> usize {
        1 + self.line_ends.partition_point(|&end| end < offset)
    }

    fn locate(&self, fault: &Fault) -> ManifestError {
        ManifestError { line: self.line_at(fault.offset), problem: one_line(&fault.problem) }
    }

    /// An entry that gives many stages has each of its faults once.
    fn note(&mut self, fault: &Fault) {
        let error = self.locate(fault);
        if !self.faults.contains(&error) {
            self.faults.push(error);
        }
    }

    fn add_chapter(&mut self, spanned: &Spanned<ChapterEntry>) {
        let entry = spanned.get_ref();
        if entry.stages.is_empty() {
            return self.note(&fault(spanned, "this chapter has no stage; write [[chapter.stage]] under it"));
        }
        self.add_entries(&entry.stages);
        let chapter = Chapter {
            name: name(&entry.name).unwrap_or_else(|| format!("Chapter {}", self.pack.chapters.len() + 1)),
            about: one_line(&entry.about),
            ending: one_line(&entry.ending),
            picture: self.picture(entry.picture.as_ref()),
            is_archive: entry.archive,
            stages: 0..0,
        };
        self.end_chapter(chapter, entry.track.as_deref().and_then(name));
    }

    /// Makes a chapter of the stages that are in none.
    fn end_loose_stages(&mut self) {
        let name = match self.pack.chapters.last() {
            Some(last) if last.stages.end == self.pack.stages.len() => return,
            Some(_) => "More".into(),
            None => self.pack.title.clone(),
        };
        self.end_chapter(Chapter { name, ..Chapter::default() }, None);
    }

    /// Gives `chapter` the stages since the last one.
    fn end_chapter(&mut self, chapter: Chapter, track: Option<String>) {
        let Pack { title, stages, chapters, tracks, .. } = &mut self.pack;
        let range = chapters.last().map_or(0, |last| last.stages.end)..stages.len();
        match tracks.last_mut() {
            Some(last) if track.as_ref().is_none_or(|name| *name == last.name) => {
                last.chapters.end += 1;
                last.stages.end = range.end;
            }
            _ => tracks.push(Track {
                name: track.unwrap_or_else(|| title.clone()),
                chapters: chapters.len()..chapters.len() + 1,
                stages: range.clone(),
            }),
        }
        chapters.push(Chapter { stages: range, ..chapter });
    }

    fn add_entries(&mut self, entries: &[StageEntry]) {
        for entry in entries {
            if let Err(fault) = self.add_entry(entry) {
                self.note(&fault);
            }
        }
    }

    fn add_entry(&mut self, entry: &StageEntry) -> Result<(), Fault> {
        let file = inside(&entry.file)?;
        let puzzles = self.puzzles_of(file).map_err(|problem| fault(&entry.file, problem))?;
        let places = match &entry.puzzle {
            None => 0..puzzles.len(),
            Some(number) if (1..=puzzles.len()).contains(number.get_ref()) => number.get_ref() - 1..*number.get_ref(),
            Some(number) => {
                let count = counted(puzzles.len(), "puzzle");
                return Err(fault(
                    number,
                    format_args!("there is no puzzle {}, as {file} has {count}", number.get_ref()),
                ));
            }
        };
        self.admit(places.len()).map_err(|problem| fault(&entry.file, problem))?;
        for place in places {
            let stage = self.described_stage(entry, place, &puzzles[place])?;
            self.add_stage(stage);
        }
        Ok(())
    }

    fn add_file(&mut self, file: &str) -> Result<(), String> {
        let puzzles = self.puzzles_of(file)?;
        self.admit(puzzles.len()).map_err(|problem| printable(&format!("{file}: {problem}")))?;
        for (place, written) in puzzles.iter().enumerate() {
            self.add_stage(plain_stage(file, place, written, Part::Toggles));
        }
        Ok(())
    }

    fn puzzles_of(&mut self, file: &str) -> Result<Rc<[Entry]>, String> {
        if let Some(entries) = self.read.get(file) {
            return Ok(Rc::clone(entries));
        }
        if self.held > MOST_HELD {
            self.read.clear();
            self.held = 0;
        }
        let entries: Rc<[Entry]> = self.pack.files.puzzles(file)?.entries.into();
        for Entry { puzzle, .. } in entries.iter() {
            self.held += puzzle.wiring().link_count() + puzzle.wiring().cell_count();
        }
        self.read.insert(file.into(), Rc::clone(&entries));
        Ok(entries)
    }

    fn admit(&self, stages: usize) -> Result<(), String> {
        if self.pack.stages.len() + stages > MOST_STAGES {
            return Err(format!("a pack holds at most {MOST_STAGES} puzzles"));
        }
        Ok(())
    }

    fn add_stage(&mut self, mut stage: Stage) {
        // One file may serve twice, as for both parts of a machine.
        while !self.keys.insert(stage.key.clone()) {
            stage.key.push('+');
        }
        self.pack.stages.push(stage);
    }

    /// The puzzle at `place` in the file of `entry`, with all that `entry` says of it.
    fn described_stage(&mut self, entry: &StageEntry, place: usize, written: &Entry) -> Result<Stage, Fault> {
        let puzzle = &written.puzzle;
        let picture = self.picture(entry.picture.as_ref());
        let part = entry.part.as_ref().map(|number| part_of(puzzle, number)).transpose()?.unwrap_or_default();
        let mut steps = Vec::new();
        for step in &entry.steps {
            steps.push(step_of(puzzle, step.get_ref(), self.line_at(step.span().start))?);
        }
        Ok(Stage {
            level: entry.level.as_ref().map(level_of).transpose()?,
            teaches: entry.teaches.as_deref().map(one_line),
            tip: entry.tip.as_deref().map(one_line),
            credit: entry.credit.as_deref().map(one_line),
            cursor: named(puzzle, entry.cursor.as_ref(), puzzle.wiring().button_count())?.pop(),
            picture,
            lesson: (!steps.is_empty()).then_some(Lesson { steps }),
            is_impossible: entry.impossible,
            ..plain_stage(entry.file.get_ref(), place, written, part)
        })
    }

    /// A fault in it is noted, and the rest of its stage or chapter is still read.
    fn picture(&mut self, file: Option<&Spanned<String>>) -> Option<Picture> {
        self.read_picture(file?).inspect_err(|fault| self.note(fault)).ok()
    }

    fn read_picture(&self, file: &Spanned<String>) -> Result<Picture, Fault> {
        let name = inside(file)?;
        let text = self.pack.files.text(name).map_err(|problem| fault(file, problem))?;
        Picture::parse(&text).map_err(|problem| fault(file, format_args!("{name}: {problem}")))
    }
}

/// The puzzle at `place` in a file as a stage, with nothing said of it.
fn plain_stage(file: &str, place: usize, written: &Entry, part: Part) -> Stage {
    let puzzle = &written.puzzle;
    let genre = Genre::of(puzzle, part);
    let stem = one_line(file.strip_suffix(".txt").unwrap_or(file));
    Stage {
        key: if place == 0 { stem } else { format!("{stem} {}", place + 1) },
        title: puzzle.title().map(String::from),
        address: Address { file: file.into(), place, line: written.line },
        genre: genre.id,
        kind: genre.describe(puzzle),
        part,
        game: GameId::of(puzzle, part),
        level: None,
        teaches: None,
        tip: None,
        credit: None,
        cursor: None,
        picture: None,
        lesson: None,
        is_impossible: false,
    }
}

/// The name of a file, if it cannot lead out of the pack's folder on any platform.
fn inside(file: &Spanned<String>) -> Result<&str, Fault> {
    let name = file.get_ref();
    let slashed = name.replace('\\', "/");
    let stays = |piece: Component<'_>| matches!(piece, Component::Normal(_) | Component::CurDir);
    if !Path::new(&slashed).components().all(stays) {
        return Err(fault(file, format_args!("{name} is outside the pack's folder; copy it in")));
    }
    Ok(name)
}

fn part_of(puzzle: &Puzzle, number: &Spanned<u8>) -> Result<Part, Fault> {
    match Part::numbered(*number.get_ref()) {
        Some(part) if puzzle.has(part) => Ok(part),
        Some(_) => Err(fault(number, "part 2 needs a machine with counters")),
        None => Err(fault(number, "the part is 1 or 2")),
    }
}

fn level_of(name: &Spanned<String>) -> Result<Level, Fault> {
    name.get_ref().to_lowercase().parse().map_err(|_| fault(name, "the level is easy, medium, hard or wild"))
}

fn step_of(puzzle: &Puzzle, entry: &StepEntry, line: usize) -> Result<LessonStep, Fault> {
    let wiring = puzzle.wiring();
    let cells = |names| named(puzzle, names, wiring.cell_count());
    let buttons = |names| named(puzzle, names, wiring.button_count());
    let aim = Aim {
        touched: buttons(entry.touch.as_ref())?,
        left: buttons(entry.leave.as_ref())?,
        fixed: cells(entry.fix.as_ref())?,
        feat: entry.until,
    };
    let oops = entry.oops.as_deref().map(one_line);
    Ok(LessonStep {
        line,
        say: one_line(&entry.say),
        oops,
        brings: entry.brings,
        ring: cells(entry.ring.as_ref())?,
        aim,
    })
}

/// The cells or the buttons, of which `puzzle` has `count`, that a list names.
fn named<I: Id>(puzzle: &Puzzle, names: Option<&Spanned<String>>, count: usize) -> Result<Vec<I>, Fault> {
    let Some(names) = names else { return Ok(Vec::new()) };
    let find = |name: &str| {
        let found = (0..count).map(I::new).find(|&id| puzzle.layout().name(id).eq_ignore_ascii_case(name));
        let found = found.filter(|id| puzzle.layout().size().is_none() || !puzzle.is_hole(Cell::new(id.index())));
        found.ok_or_else(|| fault(names, format_args!("this puzzle has no {name}")))
    };
    names.get_ref().replace(',', " ").split_whitespace().map(find).collect()
}

/// A pack's words as one line of text, with no control code in it.
fn one_line(text: &str) -> String {
    printable(&text.split_whitespace().collect::<Vec<_>>().join(" "))
}

/// A blank name is as good as none.
fn name(text: &str) -> Option<String> {
    Some(one_line(text)).filter(|name| !name.is_empty())
}
