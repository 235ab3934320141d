//! From a manifest, or a plain list of files, to a pack.

use std::collections::{HashMap, HashSet};
use std::path::{Component, Path};
use std::rc::Rc;
use std::sync::Arc;

use toml::Spanned;

use super::lesson::Aim;
use super::manifest::{ChapterEntry, Header, Manifest, StageEntry, StepEntry, VERSION};
use super::{Chapter, Lesson, Pack, Picture, Stage, Step, Track};
use crate::formats::Document;
use crate::game::GameId;
use crate::generate::Level;
use crate::puzzle::text::{counted, printable};
use crate::puzzle::{Cell, Id, Part, Puzzle};

pub const MANIFEST: &str = "pack.toml";
/// More would not be a pack but a data set, which is better opened as a file.
const MOST_STAGES: usize = 2000;

/// The files of a pack. Each error names its file.
pub trait Files {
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
    pub fn from_manifest(text: &str, files: &dyn Files) -> Result<Self, ManifestError> {
        let read = parse(text).and_then(|manifest| Builder::new(files).build(manifest));
        read.map_err(|Fault { offset, problem }| {
            let line = 1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count();
            ManifestError { line, problem: one_line(&problem) }
        })
    }

    /// Every puzzle of these files, with the reason for each file that is passed over. Without a puzzle there is no pack.
    pub fn from_files(names: &[String], files: &dyn Files) -> (Option<Self>, Vec<String>) {
        let mut builder = Builder::new(files);
        let mut passed_over = Vec::new();
        for name in names {
            let added = builder.puzzles_of(name).and_then(|puzzles| {
                let stages =
                    puzzles.iter().enumerate().map(|(place, puzzle)| plain_stage(name, place, puzzle)).collect();
                builder.add_stages(stages).map_err(|problem| format!("{name}: {problem}"))
            });
            passed_over.extend(added.err());
        }
        builder.end_loose_stages();
        (builder.finish(), passed_over)
    }
}

struct Builder<'a> {
    files: &'a dyn Files,
    pack: Pack,
    keys: HashSet<String>,
    read: HashMap<String, Rc<[Arc<Puzzle>]>>,
}

impl<'a> Builder<'a> {
    fn new(files: &'a dyn Files) -> Self {
        Self {
            files,
            pack: Pack { title: one_line(&files.name()), ..Pack::default() },
            keys: HashSet::new(),
            read: HashMap::new(),
        }
    }

    fn build(mut self, manifest: Manifest) -> Result<Pack, Fault> {
        if let Some(title) = manifest.title.as_deref().and_then(name) {
            self.pack.title = title;
        }
        for chapter in &manifest.chapters {
            self.add_chapter(chapter)?;
        }
        for stage in &manifest.stages {
            self.add_entry(stage)?;
        }
        self.end_loose_stages();
        let problem = "it names no puzzle; for each, write [[stage]] and under it file = \"NAME\"";
        self.finish().ok_or(Fault { offset: 0, problem: problem.into() })
    }

    fn finish(self) -> Option<Pack> {
        (!self.pack.stages.is_empty()).then_some(self.pack)
    }

    fn add_chapter(&mut self, spanned: &Spanned<ChapterEntry>) -> Result<(), Fault> {
        let entry = spanned.get_ref();
        if entry.stages.is_empty() {
            return Err(fault(spanned, "this chapter has no stage; write [[chapter.stage]] under it"));
        }
        for stage in &entry.stages {
            self.add_entry(stage)?;
        }
        let chapter = Chapter {
            name: name(&entry.name).unwrap_or_else(|| format!("Chapter {}", self.pack.chapters.len() + 1)),
            about: one_line(&entry.about),
            ending: one_line(&entry.ending),
            picture: entry.picture.as_ref().map(|file| self.picture(file)).transpose()?,
            is_archive: entry.archive,
            stages: 0..0,
        };
        self.end_chapter(chapter, entry.track.as_deref().and_then(name));
        Ok(())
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
        let stages = places.map(|place| plain_stage(file, place, &puzzles[place]));
        let stages = stages.map(|stage| self.describe(stage, entry)).collect::<Result<_, _>>()?;
        self.add_stages(stages).map_err(|problem| fault(&entry.file, problem))
    }

    /// A file is read once, however many stages it gives.
    fn puzzles_of(&mut self, file: &str) -> Result<Rc<[Arc<Puzzle>]>, String> {
        if !self.read.contains_key(file) {
            let entries = self.files.puzzles(file)?.entries;
            self.read.insert(file.into(), entries.into_iter().map(|entry| Arc::new(entry.puzzle)).collect());
        }
        Ok(Rc::clone(&self.read[file]))
    }

    fn add_stages(&mut self, stages: Vec<Stage>) -> Result<(), String> {
        if self.pack.stages.len() + stages.len() > MOST_STAGES {
            return Err(format!("a pack holds at most {MOST_STAGES} puzzles"));
        }
        for mut stage in stages {
            // One file may serve twice, as for both parts of a machine.
            while !self.keys.insert(stage.key.clone()) {
                stage.key.push('+');
            }
            self.pack.stages.push(stage);
        }
        Ok(())
    }

    /// `stage` with all that `entry` says of it.
    fn describe(&self, stage: Stage, entry: &StageEntry) -> Result<Stage, Fault> {
        let puzzle = &stage.puzzle;
        let part = entry.part.as_ref().map(|number| part_of(puzzle, number)).transpose()?.unwrap_or_default();
        let steps: Vec<Step> = entry.steps.iter().map(|step| step_of(puzzle, step)).collect::<Result<_, _>>()?;
        Ok(Stage {
            part,
            game: GameId::of(puzzle, part),
            level: entry.level.as_ref().map(level_of).transpose()?,
            teaches: entry.teaches.as_deref().map(one_line),
            tip: entry.tip.as_deref().map(one_line),
            credit: entry.credit.as_deref().map(one_line),
            cursor: named(puzzle, entry.cursor.as_ref(), puzzle.wiring().button_count())?.pop(),
            picture: entry.picture.as_ref().map(|file| self.picture(file)).transpose()?,
            lesson: (!steps.is_empty()).then_some(Lesson { steps }),
            ..stage
        })
    }

    fn picture(&self, file: &Spanned<String>) -> Result<Picture, Fault> {
        let name = inside(file)?;
        let text = self.files.text(name).map_err(|problem| fault(file, problem))?;
        Picture::parse(&text).map_err(|problem| fault(file, format_args!("{name}: {problem}")))
    }
}

/// The puzzle at `place` in a file as a stage, with nothing said of it.
fn plain_stage(file: &str, place: usize, puzzle: &Arc<Puzzle>) -> Stage {
    let stem = one_line(file.strip_suffix(".txt").unwrap_or(file));
    Stage {
        key: if place == 0 { stem } else { format!("{stem} {}", place + 1) },
        game: GameId::of(puzzle, Part::Toggles),
        puzzle: Arc::clone(puzzle),
        part: Part::Toggles,
        level: None,
        teaches: None,
        tip: None,
        credit: None,
        cursor: None,
        picture: None,
        lesson: None,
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

fn step_of(puzzle: &Puzzle, entry: &StepEntry) -> Result<Step, Fault> {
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
    Ok(Step { say: one_line(&entry.say), oops, brings: entry.brings, ring: cells(entry.ring.as_ref())?, aim })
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
