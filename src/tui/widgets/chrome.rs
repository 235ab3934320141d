//! What surrounds every screen: the title bar, the key footer, notices and cards.

use ratatui::layout::Rect;

use super::Tone;
use crate::tui::action::Action;
use crate::tui::canvas::{Canvas, centred, part, row_of, width_of, wrap};
use crate::tui::keymap::{Binding, Context};

/// The smallest window, in columns and rows, that every screen is usable in.
const SMALLEST: (u16, u16) = (40, 16);

/// Whether the window is large enough. If not, says what size is needed.
pub fn fits(canvas: &mut Canvas<'_>, area: Rect) -> bool {
    let (columns, rows) = SMALLEST;
    let is_large_enough = area.width >= columns && area.height >= rows;
    if !is_large_enough {
        let plea = format!("Need {columns}x{rows}: window too small ({}x{}). q quits.", area.width, area.height);
        let lines = wrap(&plea, area.width);
        let area = centred(area, area.width.into(), lines.len());
        lines
            .iter()
            .enumerate()
            .for_each(|(row, line)| canvas.write_centred(row_of(area, row), line, canvas.theme.text.strong));
    }
    is_large_enough
}

pub fn title_bar(canvas: &mut Canvas<'_>, area: Rect, title: &str, is_unsaved: bool) {
    let text = &canvas.theme.text;
    canvas.tint(area, text.bar);
    let rest = canvas.write(area, " eggflip  ", ratatui::style::Style::from(text.bar).bold());
    canvas.write(rest, title, text.bar);
    if is_unsaved {
        canvas.write_right(area, " not saving ", text.notice);
    }
}

pub fn footer_height(window: Rect) -> u16 {
    if window.height >= 18 { 2 } else { 1 }
}

/// The main keys of `context`, as many as fit. Help and quit always do.
pub fn footer(canvas: &mut Canvas<'_>, area: Rect, context: Context) {
    const GAP: usize = 2;
    let text = &canvas.theme.text;
    let is_vital = |binding: &&Binding| matches!(binding.action(), Some(Action::Menu | Action::Help | Action::Quit));
    let width = |binding: &Binding| width_of(&binding.main_keys(context)) + 1 + binding.word.len() + GAP;
    let bindings = context.bindings().filter(|binding| !binding.word.is_empty());
    let mut ordinary = bindings.clone().filter(|binding| !is_vital(binding)).peekable();
    let vital: Vec<&Binding> = bindings.filter(is_vital).collect();
    let fits_one_row = ordinary.clone().chain(vital.iter().copied()).map(width).sum::<usize>() <= area.width.into();

    for row in (0..usize::from(area.height)).skip(usize::from(fits_one_row && area.height > 1)) {
        let closing = if row + 1 == usize::from(area.height) { &vital[..] } else { &[] };
        let mut room = (usize::from(area.width) + 1).saturating_sub(closing.iter().copied().map(width).sum());
        let mut shown = Vec::new();
        while let Some(binding) = ordinary.next_if(|binding| width(binding) <= room) {
            room -= width(binding);
            shown.push(binding);
        }
        let mut rest = part(area, 1, row, usize::MAX, 1);
        for binding in shown.iter().chain(closing) {
            if let Some(action) = binding.action() {
                canvas.on_click(part(rest, 0, 0, width(binding) - GAP, 1), action);
            }
            rest = canvas.write(rest, &binding.main_keys(context), text.key);
            rest = canvas.write(rest, &format!(" {}{:GAP$}", binding.word, ""), text.faint);
        }
    }
}

/// Notices, stacked upwards from just above the footer's last row.
pub fn notices(canvas: &mut Canvas<'_>, window: Rect, notices: &[String]) {
    let (width, height) = (usize::from(window.width), usize::from(window.height));
    let lines: Vec<String> = notices.iter().flat_map(|notice| wrap(notice, width - 2)).take(height / 2).collect();
    let area = part(window, 0, height - 1 - lines.len(), width, lines.len());
    canvas.clear(area, canvas.theme.text.notice);
    for (row, line) in lines.iter().enumerate() {
        canvas.write(part(area, 1, row, width, 1), line, canvas.theme.text.notice);
    }
}

/// A box in the middle of `room` with these lines centred in it.
pub fn card(canvas: &mut Canvas<'_>, room: Rect, lines: &[(Tone, String)]) {
    let widest = usize::from(room.width).saturating_sub(4).min(44);
    let lines = lines.iter().flat_map(|(tone, text)| wrap(text, widest).into_iter().map(|line| (*tone, line)));
    let mut lines: Vec<_> = lines.collect();
    if lines.len() + 2 > room.height.into() {
        lines.retain(|(_, line)| !line.is_empty());
    }
    let inside = lines.iter().map(|(_, line)| width_of(line)).max().unwrap_or(0) + 2;
    let area = centred(room, inside + 2, lines.len() + 2);
    let (text, edge) = (&canvas.theme.text, "─".repeat(inside));
    canvas.clear(area, text.base);
    canvas.write(area, &format!("╭{edge}╮"), text.key);
    canvas.write(row_of(area, lines.len() + 1), &format!("╰{edge}╯"), text.key);
    for (row, (tone, line)) in lines.iter().enumerate() {
        canvas.write(row_of(area, row + 1), &format!("│{:inside$}│", ""), text.key);
        canvas.write_centred(part(area, 1, row + 1, inside, 1), line, tone.look(canvas.theme));
    }
}

/// A line being typed, on the last row of `area`. If it is too long, its end is shown.
pub fn prompt(canvas: &mut Canvas<'_>, area: Rect, label: &str, typed: &str) {
    let (row, look) = (row_of(area, usize::from(area.height).saturating_sub(1)), canvas.theme.text.selected);
    canvas.clear(row, look);
    let rest = canvas.write(row, &format!(" {label} "), look);
    let fits = |&(start, _): &(usize, char)| width_of(&typed[start..]) < rest.width.into();
    let start = typed.char_indices().rev().take_while(fits).last().map_or(typed.len(), |(start, _)| start);
    let rest = canvas.write(rest, &typed[start..], look);
    canvas.place_caret(rest);
}
