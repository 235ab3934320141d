//! The text beside a board: groups of short items, fitted to whatever room there is.

use std::ops::Range;

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::Checklist;
use crate::tui::canvas::{Canvas, Extent, row_of, width_of, within, wrap};
use crate::tui::theme::{Look, Theme};

/// What kind of thing an item says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Faint,
    Strong,
    Advice,
    Touch,
    Good,
    Bad,
}

impl Tone {
    pub fn look(self, theme: &Theme) -> Look {
        let text = &theme.text;
        match self {
            Self::Plain => text.base,
            Self::Faint => text.faint,
            Self::Strong => text.strong,
            Self::Advice => text.advice,
            Self::Touch => text.touch,
            Self::Good => text.good,
            Self::Bad => text.bad,
        }
    }
}

/// The pieces of one row.
pub type Line = Vec<(String, Style)>;

enum Item {
    /// A sentence, on lines of its own.
    Text(Tone, String),
    /// The same, with no key in it: every character is shown as it is.
    Quote(Tone, String),
    /// A few words that share a line with those before them if they fit.
    Fact(Tone, String),
    /// Names, which give up their tail when room is short.
    List(Tone, String),
    Picture(Vec<Line>),
    Checklist(Checklist),
    /// A bar that is filled for so many of so many.
    Progress(usize, usize),
}

/// Where a group stands, from the top down.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Place {
    /// The one thing that matters now.
    Lead,
    Middle,
    /// At the bottom, so that what changes with every move of the cursor moves nothing else.
    Foot,
}

struct Group {
    items: Vec<Item>,
    place: Place,
    need: Need,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Need {
    Required,
    /// Left out when room is short.
    Optional,
}

#[derive(Default)]
pub struct Panel {
    /// In the order of their places.
    groups: Vec<Group>,
    /// The group that is being added to.
    current: usize,
}

/// How tightly a panel is set.
#[derive(Clone, Copy)]
struct Setting {
    width: usize,
    /// The blank rows between groups.
    gap: usize,
    list_rows: usize,
    /// Whether sentences share lines too, as in a low strip under the board.
    is_flowing: bool,
}

/// The most names that any panel has room for.
const LONGEST_LIST: usize = 600;
const SPACING: &str = "  ";
/// Stands on either side of a key while its sentence is wrapped. It is the word joiner, which has no width.
pub const KEY_MARK: &str = "\u{2060}";

impl Panel {
    /// Starts a group at the top, after any others there.
    pub fn lead(&mut self) -> &mut Self {
        self.start(Place::Lead, Need::Required)
    }

    /// Starts a group at the top that is shown only if there is room.
    pub fn optional_lead(&mut self) -> &mut Self {
        self.start(Place::Lead, Need::Optional)
    }

    pub fn has_lead(&self) -> bool {
        self.groups.iter().any(|group| group.place == Place::Lead)
    }

    /// Starts a group, set off by a blank line.
    pub fn group(&mut self) -> &mut Self {
        self.start(Place::Middle, Need::Required)
    }

    /// Starts a group that is shown only if there is room. Earlier ones have the first claim.
    pub fn optional(&mut self) -> &mut Self {
        self.start(Place::Middle, Need::Optional)
    }

    /// Starts a group at the bottom.
    pub fn foot(&mut self) -> &mut Self {
        self.start(Place::Foot, Need::Required)
    }

    fn start(&mut self, place: Place, need: Need) -> &mut Self {
        self.current = self.groups.partition_point(|group| group.place <= place);
        self.groups.insert(self.current, Group { items: Vec::new(), place, need });
        self
    }

    pub fn say(&mut self, tone: Tone, text: impl Into<String>) -> &mut Self {
        self.add(Item::Text(tone, text.into()))
    }

    pub fn quote(&mut self, tone: Tone, text: impl Into<String>) -> &mut Self {
        self.add(Item::Quote(tone, text.into()))
    }

    pub fn fact(&mut self, tone: Tone, text: impl Into<String>) -> &mut Self {
        self.add(Item::Fact(tone, text.into()))
    }

    /// Adds `label` and `names`, or a dash if there are none.
    pub fn list(&mut self, tone: Tone, label: &str, names: impl Iterator<Item = String>) -> &mut Self {
        let mut words = vec![label.into()];
        words.extend(names.take(LONGEST_LIST));
        if words.len() == 1 {
            words.push("-".into());
        }
        self.names(tone, words.into_iter())
    }

    pub fn names(&mut self, tone: Tone, names: impl Iterator<Item = String>) -> &mut Self {
        self.add(Item::List(tone, names.take(LONGEST_LIST).collect::<Vec<_>>().join(" ")))
    }

    pub fn picture(&mut self, lines: Vec<Line>) -> &mut Self {
        self.add(Item::Picture(lines))
    }

    pub fn checklist(&mut self, checklist: Checklist) -> &mut Self {
        self.add(Item::Checklist(checklist))
    }

    pub fn progress(&mut self, done: usize, all: usize) -> &mut Self {
        self.add(Item::Progress(done, all))
    }

    fn add(&mut self, item: Item) -> &mut Self {
        if self.groups.is_empty() {
            self.group();
        }
        self.groups[self.current].items.push(item);
        self
    }

    /// Draws it as a column, as loosely as lets what is required fit. It keeps to the `usual` rows of `area` if it can.
    pub fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, usual: Range<usize>) {
        let height = usize::from(area.height);
        let fits = |&setting: &Setting| self.lines(canvas, setting, &self.required()).len() <= height;
        let set = |gap, list_rows| Setting { width: area.width.into(), gap, list_rows, is_flowing: false };
        let loose = [height * 2 / 3, height / 2, height / 3, 4, 2].map(|list_rows| set(1, list_rows));
        let setting = loose.into_iter().chain([set(0, 2)]).find(fits).unwrap_or(set(0, 1));

        // What is optional never pushes the top up, which would make the text jump from key to key.
        let shown = self.fitting(canvas, setting, height.saturating_sub(usual.start.min(1)));
        let mut lines = self.lines(canvas, setting, &shown);
        let in_foot: Vec<bool> = self.groups.iter().map(|group| group.place == Place::Foot).collect();
        let foot_start = lines.len().saturating_sub(self.lines(canvas, setting, &in_foot).len());
        let padding = usual.len().min(height).saturating_sub(lines.len());
        lines.splice(foot_start..foot_start, vec![Line::new(); padding]);
        let top = usual.start.min(height.saturating_sub(lines.len()));
        draw_lines(canvas, within(area, 0, top, usize::MAX, usize::MAX), lines);
    }

    /// Draws the items one after another, for a low strip under the board.
    pub fn draw_flowing(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let setting = flowing(area.width.into());
        let shown = self.fitting(canvas, setting, area.height.into());
        draw_lines(canvas, area, self.lines(canvas, setting, &shown));
    }

    /// How many rows it needs as a column with nothing left out.
    pub fn full_height(&self, canvas: &Canvas<'_>, width: usize) -> usize {
        let setting = Setting { width, gap: 1, list_rows: usize::MAX, is_flowing: false };
        self.lines(canvas, setting, &vec![true; self.groups.len()]).len()
    }

    /// How many rows [`draw_flowing`](Self::draw_flowing) needs without the optional groups.
    pub fn least_flowing_height(&self, canvas: &Canvas<'_>, width: usize) -> usize {
        self.lines(canvas, flowing(width), &self.required()).len()
    }

    /// Which groups to show in so many rows: the required ones, and the others while there is room.
    fn fitting(&self, canvas: &Canvas<'_>, setting: Setting, rows: usize) -> Vec<bool> {
        let mut shown = self.required();
        for group in (0..shown.len()).filter(|&group| self.groups[group].need == Need::Optional) {
            shown[group] = true;
            shown[group] = self.lines(canvas, setting, &shown).len() <= rows;
        }
        shown
    }

    fn required(&self) -> Vec<bool> {
        self.groups.iter().map(|group| group.need == Need::Required).collect()
    }

    /// The rows of the groups that are `shown`.
    fn lines(&self, canvas: &Canvas<'_>, setting: Setting, shown: &[bool]) -> Vec<Line> {
        let mut typesetter = Typesetter { lines: Vec::new(), room: 0, setting };
        for (group, &is_shown) in self.groups.iter().zip(shown) {
            if is_shown && !group.items.is_empty() {
                typesetter.start_group();
                for item in &group.items {
                    typesetter.add(item, canvas);
                }
            }
        }
        typesetter.lines
    }
}

fn draw_lines(canvas: &mut Canvas<'_>, area: Rect, lines: Vec<Line>) {
    for (row, line) in lines.into_iter().enumerate() {
        let mut rest = row_of(area, row);
        for (text, style) in line {
            rest = canvas.write(rest, &text, style);
        }
    }
}

fn flowing(width: usize) -> Setting {
    Setting { width, gap: 0, list_rows: 1, is_flowing: true }
}

/// Rows being filled.
struct Typesetter {
    lines: Vec<Line>,
    /// The columns left on the last row for more to share.
    room: usize,
    setting: Setting,
}

impl Typesetter {
    fn start_group(&mut self) {
        if !self.lines.is_empty() && !self.setting.is_flowing {
            self.lines.extend(vec![Line::new(); self.setting.gap]);
            self.room = 0;
        }
    }

    fn add(&mut self, item: &Item, canvas: &Canvas<'_>) {
        let Setting { width, list_rows, is_flowing, .. } = self.setting;
        let prose_width = width.saturating_sub(usize::from(!is_flowing));
        let marked = |text: &str| canvas.remap.name_keys_between(text, KEY_MARK);
        let (tone, rows, shares) = match item {
            // Only a list of names may run to the very edge.
            Item::Text(tone, text) => (tone, wrap(&marked(text), prose_width), is_flowing),
            Item::Quote(tone, text) => (tone, wrap(text, prose_width), is_flowing),
            Item::Fact(tone, text) => (tone, wrap(&marked(text), width), true),
            Item::List(tone, text) => (tone, shortened(wrap(text, width), list_rows), is_flowing),
            Item::Picture(lines) => {
                self.lines.extend(lines.iter().cloned());
                self.room = 0;
                return;
            }
            Item::Checklist(checklist) => {
                self.lines.extend(checklist.lines(Extent::new(width, list_rows), canvas.theme));
                self.room = 0;
                return;
            }
            &Item::Progress(done, all) => return self.add_progress(done, all, canvas.theme),
        };
        for row in rows {
            let length = width_of(&row);
            if !shares || length > self.room || self.lines.is_empty() {
                self.lines.push(Line::new());
                self.room = prose_width;
            }
            self.room = if shares { self.room.saturating_sub(length + SPACING.len()) } else { 0 };
            if let Some(line) = self.lines.last_mut() {
                let key = if *tone == Tone::Advice { canvas.theme.text.strong } else { canvas.theme.text.key };
                let looks = [tone.look(canvas.theme), key].into_iter().cycle();
                let row = row + SPACING;
                line.extend(row.split(KEY_MARK).zip(looks).map(|(piece, look)| (piece.into(), look.into())));
            }
        }
    }

    /// On a line of its own or, in a strip, on what is left of the last.
    fn add_progress(&mut self, done: usize, all: usize, theme: &Theme) {
        if !self.setting.is_flowing || self.room == 0 {
            self.lines.push(Line::new());
            self.room = self.setting.width.saturating_sub(1);
        }
        let length = std::mem::take(&mut self.room);
        let filled = (done * length).div_ceil(all.max(1)).min(length);
        if let Some(line) = self.lines.last_mut() {
            line.push(("━".repeat(filled), theme.text.touch.into()));
            line.push(("─".repeat(length - filled), theme.text.rule.into()));
        }
    }
}

/// At most so many rows of names. If there were more, a sign takes the place of the last name.
fn shortened(mut rows: Vec<String>, most: usize) -> Vec<String> {
    let is_cut = rows.len() > most;
    rows.truncate(most);
    if is_cut && let Some(last) = rows.last_mut() {
        last.truncate(last.rfind(' ').unwrap_or(last.len()));
        last.push_str(" …");
    }
    rows
}
