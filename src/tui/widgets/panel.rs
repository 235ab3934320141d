//! The text beside a board: groups of short items, fitted to whatever room there is.

use ratatui::layout::Rect;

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

struct Item {
    text: String,
    tone: Tone,
    /// A list gives up its tail when room is short.
    is_list: bool,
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

/// The most names that any panel has room for.
const LONGEST_LIST: usize = 600;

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
        self.add(Item { text: text.into(), tone, is_list: false })
    }

    /// Adds `label` and `names`, or a dash if there are none.
    pub fn list(&mut self, tone: Tone, label: &str, names: impl Iterator<Item = String>) -> &mut Self {
        let names: Vec<String> = names.take(LONGEST_LIST).collect();
        let text = format!("{label} {}", if names.is_empty() { "-".into() } else { names.join(" ") });
        self.add(Item { text, tone, is_list: true })
    }

    /// Draws each item on lines of its own.
    pub fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let (width, height) = (usize::from(area.width), usize::from(area.height));
        let wrapped = |group: &Group| group.items.iter().map(|item| wrap(&item.text, width)).collect::<Vec<_>>();
        let groups: Vec<_> =
            self.groups.iter().filter(|group| !group.items.is_empty()).map(|group| (group, wrapped(group))).collect();
        let lines = |(group, lines): &(&Group, Vec<Vec<String>>), list_lines: usize| -> usize {
            let length = |(item, lines): (&Item, &Vec<String>)| {
                lines.len().min(if item.is_list { list_lines } else { usize::MAX })
            };
            group.items.iter().zip(lines).map(length).sum()
        };
        let needed = |list_lines, gap| -> usize {
            groups.iter().filter(|(group, _)| !group.is_optional).map(|group| lines(group, list_lines) + gap).sum()
        };
        let gap = usize::from(needed(2, 1) <= height + 1);
        let list_lines = (1..=height).rfind(|&list_lines| needed(list_lines, gap) <= height + gap).unwrap_or(1);
        let mut spare = (height + gap).saturating_sub(needed(list_lines, gap));

        let mut row = 0;
        for group in &groups {
            if group.0.is_optional {
                let Some(left) = spare.checked_sub(lines(group, list_lines) + gap) else { continue };
                spare = left;
            }
            for (item, lines) in group.0.items.iter().zip(&group.1) {
                let kept = if item.is_list { list_lines } else { lines.len() };
                for (place, line) in lines.iter().take(kept).enumerate() {
                    let is_cut = place + 1 == kept && kept < lines.len();
                    let line = if is_cut { &elided(line) } else { line };
                    canvas.write(row_of(area, row), line, item.tone.look(canvas.theme));
                    row += 1;
                }
            }
            row += gap;
        }
    }

    /// Draws the items one after another, for a low strip under the board.
    pub fn draw_flowing(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let mut shown: Vec<bool> = self.groups.iter().map(|group| !group.is_optional).collect();
        for group in (0..shown.len()).filter(|&group| self.groups[group].is_optional) {
            shown[group] = true;
            shown[group] = self.flow(area.width.into(), |group| shown[group]).len() <= area.height.into();
        }
        for (row, pieces) in self.flow(area.width.into(), |group| shown[group]).iter().enumerate() {
            pieces
                .iter()
                .fold(row_of(area, row), |rest, (text, tone)| canvas.write(rest, text, tone.look(canvas.theme)));
        }
    }

    /// How many rows [`draw_flowing`](Self::draw_flowing) needs without the optional groups.
    pub fn least_flowing_height(&self, width: usize) -> usize {
        self.flow(width, |group| !self.groups[group].is_optional).len()
    }

    /// The pieces of text on each row.
    fn flow(&self, width: usize, is_shown: impl Fn(usize) -> bool) -> Vec<Vec<(String, Tone)>> {
        let (mut rows, mut room) = (Vec::<Vec<_>>::new(), 0);
        for item in (0..self.groups.len()).filter(|&group| is_shown(group)).flat_map(|group| &self.groups[group].items)
        {
            let mut lines = wrap(&item.text, width);
            if item.is_list && lines.len() > 1 {
                lines = vec![elided(&lines[0])];
            }
            for line in lines {
                if width_of(&line) > room {
                    rows.push(Vec::new());
                    room = width;
                }
                let piece = format!("{line}  ");
                room = room.saturating_sub(width_of(&piece));
                if let Some(row) = rows.last_mut() {
                    row.push((piece, item.tone));
                }
            }
        }
        rows
    }

    fn add(&mut self, item: Item) -> &mut Self {
        match self.groups.last_mut() {
            Some(group) => group.items.push(item),
            None => self.groups.push(Group { items: vec![item], is_optional: false }),
        }
        self
    }
}

/// A line of names with its last one replaced by a sign that more follow.
fn elided(line: &str) -> String {
    format!("{} …", line.rsplit_once(' ').map_or(line, |(head, _)| head))
}
