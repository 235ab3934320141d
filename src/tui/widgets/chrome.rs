//! What surrounds every screen: the title bar, the key footer, notices and prompts.

use ratatui::layout::Rect;

use crate::puzzle::Direction;
use crate::session::Session;
use crate::tui::action::{Action, GameAction};
use crate::tui::canvas::{Canvas, centred, width_of, within, wrap};
use crate::tui::keymap::{Binding, Context, Keys};

/// The smallest window, in columns and rows, that every screen is usable in.
const SMALLEST: (u16, u16) = (40, 16);

/// Whether the window is large enough. If not, says what size is needed.
pub fn fits(canvas: &mut Canvas<'_>, area: Rect) -> bool {
    let (columns, rows) = SMALLEST;
    let is_large_enough = area.width >= columns && area.height >= rows;
    if !is_large_enough {
        let plea = format!("Need {columns}x{rows}: window too small ({}x{}). `q` quits.", area.width, area.height);
        let lines = wrap(&canvas.remap.name_keys(&plea), area.width);
        let area = centred(area, area.width.into(), lines.len());
        canvas.write_centred_lines(area, &lines, canvas.theme.text.strong);
    }
    is_large_enough
}

pub fn title_bar(canvas: &mut Canvas<'_>, area: Rect, title: &str, invitation: &str, session: &Session) {
    let text = &canvas.theme.text;
    let rest = canvas.write(area, " eggflip  ", text.key);
    let rest = canvas.write(rest, title, text.faint);
    let invitation = format!("  {invitation}");
    if width_of(&invitation) <= rest.width.into() {
        canvas.write(rest, invitation.trim_end(), text.advice);
    }
    if session.save_failure().is_some() {
        canvas.write_right(area, " not saved ", text.notice);
    } else if !session.is_saved() {
        canvas.write_right(area, " saving ", text.faint);
    }
}

/// The main keys on one line. Where they do not all fit, the least needed go, and of those the last.
pub fn footer(canvas: &mut Canvas<'_>, area: Rect, keys: &Keys) {
    const GAP: usize = 2;
    let remap = canvas.remap;
    let text = &canvas.theme.text;
    let label = |binding: &Binding| format!(" {}{:GAP$}", binding.word, "");
    let width = |binding: &Binding| width_of(&binding.main_keys(keys.context, remap)) + width_of(&label(binding));
    let mut shown: Vec<&Binding> = keys.main_bindings().collect();
    while shown.iter().copied().map(width).sum::<usize>() > usize::from(area.width) + 1 {
        let Some((place, _)) = shown.iter().enumerate().rev().min_by_key(|(_, binding)| need(binding, keys.context))
        else {
            break;
        };
        shown.remove(place);
    }
    let mut rest = within(area, 1, 0, usize::MAX, 1);
    for binding in shown {
        if let Some(action) = binding.action() {
            canvas.on_click(within(rest, 0, 0, width(binding) - GAP, 1), action);
        }
        rest = canvas.write(rest, &binding.main_keys(keys.context, remap), text.key);
        rest = canvas.write(rest, &label(binding), text.faint);
    }
}

fn need(binding: &Binding, context: Context) -> u8 {
    let is_on_board = context.is_playing();
    let is_on_switches = matches!(context, Context::SwitchColumn | Context::SwitchRow);
    match binding.action() {
        None | Some(Action::Erase | Action::Game(GameAction::Forwards)) if is_on_switches => 4,
        // Anyone would try the arrows.
        None if binding.has(Action::Move(Direction::Up)) => 0,
        Some(Action::Quit) if matches!(context, Context::Stepping | Context::Following | Context::Table) => 0,
        Some(Action::Confirm | Action::Autoplay) if matches!(context, Context::Stepping | Context::Following) => 1,
        Some(Action::Game(GameAction::Hint)) if is_on_board => 4,
        Some(Action::Game(GameAction::Hint | GameAction::NextClue)) => 2,
        Some(Action::ShowReason | Action::ShowAnswer | Action::Move(Direction::Left)) => 2,
        Some(Action::Quit | Action::Close | Action::Autoplay | Action::Copy | Action::ShowHalving) => 3,
        Some(Action::Game(GameAction::Lever | GameAction::ShowTable) | Action::NextTrack(_)) => 4,
        Some(Action::Select | Action::Confirm | Action::Table(_) | Action::Move(Direction::Right)) => 4,
        Some(Action::ShowSolution) if !is_on_board => 2,
        Some(Action::Game(GameAction::Home) | Action::ShowHelp | Action::ShowSolution) => 5,
        _ => 1,
    }
}

/// Notices, stacked upwards from just above the footer.
pub fn notices(canvas: &mut Canvas<'_>, window: Rect, notices: &[String]) {
    let width = usize::from(window.width);
    let height = usize::from(window.height);
    let lines: Vec<String> =
        notices.iter().flat_map(|notice| wrap(&canvas.remap.name_keys(notice), width - 2)).take(height / 2).collect();
    let area = within(window, 0, height - 1 - lines.len(), width, lines.len());
    canvas.clear(area, canvas.theme.text.notice);
    for (row, line) in lines.iter().enumerate() {
        canvas.write(within(area, 1, row, width, 1), line, canvas.theme.text.notice);
    }
}

/// A question on the last rows of `area`.
pub fn question(canvas: &mut Canvas<'_>, area: Rect, text: &str) {
    let lines = wrap(&canvas.remap.name_keys(text), area.width.saturating_sub(2));
    let rows = within(area, 0, usize::from(area.height).saturating_sub(lines.len()), usize::MAX, lines.len());
    let look = canvas.theme.text.selected;
    canvas.clear(rows, look);
    for (row, line) in lines.iter().enumerate() {
        let rest = canvas.write(within(rows, 1, row, usize::MAX, 1), line, look);
        canvas.place_caret(rest);
    }
}
