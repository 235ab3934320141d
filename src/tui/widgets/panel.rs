//! The text beside a board: groups of short items, fitted to whatever room there is.

use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::tui::canvas::{Canvas, row_of, width_of, wrap};
use crate::tui::theme::{Look, Theme};

/// What kind of thing an item says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Faint,
    Strong,
    Advice,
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
    /// A few words that share a line with those before them if they fit.
    Fact(Tone, String),
    /// Names, which give up their tail when room is short.
    List(Tone, String),
    Picture(Vec<Line>),
}

#[derive(Default)]
struct Group {
    items: Vec<Item>,
    /// Left out when room is short.
    is_optional: bool,
}

#[derive(Default)]
pub struct Panel {
    groups: Vec<Group>,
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

impl Panel {
    /// Starts a group, set off by a blank line.
    pub fn group(&mut self) -> &mut Self {
        self.groups.push(Group::default());
        self
    }

    /// Starts a group that is shown only if there is room. Earlier ones have the first claim.
    pub fn optional(&mut self) -> &mut Self {
        self.groups.push(Group { is_optional: true, ..Group::default() });
        self
    }

    pub fn say(&mut self, tone: Tone, text: impl Into<String>) -> &mut Self {
        self.add(Item::Text(tone, text.into()))
    }

    pub fn fact(&mut self, tone: Tone, text: impl Into<String>) -> &mut Self {
        self.add(Item::Fact(tone, text.into()))
    }

    /// Adds `label` and `names`, or a dash if there are none.
    pub fn list(&mut self, tone: Tone, label: &str, names: impl Iterator<Item = String>) -> &mut Self {
        let names: Vec<String> = names.take(LONGEST_LIST).collect();
        let names = if names.is_empty() { "-".into() } else { names.join(" ") };
        self.add(Item::List(tone, format!("{label} {names}")))
    }

    pub fn picture(&mut self, lines: Vec<Line>) -> &mut Self {
        self.add(Item::Picture(lines))
    }

    fn add(&mut self, item: Item) -> &mut Self {
        match self.groups.last_mut() {
            Some(group) => group.items.push(item),
            None => self.groups.push(Group { items: vec![item], is_optional: false }),
        }
        self
    }

    /// Draws it as a column, as loosely as lets what is required fit.
    pub fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let height = usize::from(area.height);
        let fits = |&setting: &Setting| self.lines(canvas.theme, setting, &self.required()).len() <= height;
        let set = |gap, list_rows| Setting { width: area.width.into(), gap, list_rows, is_flowing: false };
        let loose = [height / 2, 4, 2].map(|list_rows| set(1, list_rows));
        let setting = loose.into_iter().chain([set(0, 2)]).find(fits).unwrap_or(set(0, 1));
        self.draw_with(canvas, area, setting);
    }

    /// Draws the items one after another, for a low strip under the board.
    pub fn draw_flowing(&self, canvas: &mut Canvas<'_>, area: Rect) {
        self.draw_with(canvas, area, flowing(area.width.into()));
    }

    /// How many rows [`draw_flowing`](Self::draw_flowing) needs without the optional groups.
    pub fn least_flowing_height(&self, theme: &Theme, width: usize) -> usize {
        self.lines(theme, flowing(width), &self.required()).len()
    }

    fn draw_with(&self, canvas: &mut Canvas<'_>, area: Rect, setting: Setting) {
        let mut shown = self.required();
        for group in (0..shown.len()).filter(|&group| self.groups[group].is_optional) {
            shown[group] = true;
            shown[group] = self.lines(canvas.theme, setting, &shown).len() <= area.height.into();
        }
        for (row, line) in self.lines(canvas.theme, setting, &shown).into_iter().enumerate() {
            let mut rest = row_of(area, row);
            for (text, style) in line {
                rest = canvas.write(rest, &text, style);
            }
        }
    }

    fn required(&self) -> Vec<bool> {
        self.groups.iter().map(|group| !group.is_optional).collect()
    }

    /// The rows of the groups that are `shown`.
    fn lines(&self, theme: &Theme, setting: Setting, shown: &[bool]) -> Vec<Line> {
        let mut typesetter = Typesetter { lines: Vec::new(), room: 0, setting };
        for (group, _) in
            self.groups.iter().zip(shown).filter(|&(group, &is_shown)| is_shown && !group.items.is_empty())
        {
            typesetter.start_group();
            for item in &group.items {
                typesetter.add(item, theme);
            }
        }
        typesetter.lines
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

    fn add(&mut self, item: &Item, theme: &Theme) {
        let Setting { width, list_rows, is_flowing, .. } = self.setting;
        let (tone, rows, shares) = match item {
            Item::Text(tone, text) => (tone, wrap(text, width), is_flowing),
            Item::Fact(tone, text) => (tone, wrap(text, width), true),
            Item::List(tone, text) => (tone, shortened(wrap(text, width), list_rows), is_flowing),
            Item::Picture(lines) => {
                self.lines.extend(lines.iter().cloned());
                self.room = 0;
                return;
            }
        };
        for row in rows {
            let length = width_of(&row);
            if !shares || length > self.room || self.lines.is_empty() {
                self.lines.push(Line::new());
                self.room = width;
            }
            self.room = if shares { self.room.saturating_sub(length + SPACING.len()) } else { 0 };
            if let Some(line) = self.lines.last_mut() {
                line.push((row + SPACING, tone.look(theme).into()));
            }
        }
    }
}

/// At most so many rows of names. If there were more, a sign takes the place of the last name.
fn shortened(mut rows: Vec<String>, most: usize) -> Vec<String> {
    let is_cut = rows.len() > most;
    rows.truncate(most);
    if let Some(last) = rows.last_mut().filter(|_| is_cut) {
        last.truncate(last.rfind(' ').unwrap_or(last.len()));
        last.push_str(" …");
    }
    rows
}
