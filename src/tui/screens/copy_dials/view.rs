//! How the entries look: what to do next, the dials as they stand, and the table.

use ratatui::layout::Rect;

use super::table::Table;
use super::words;
use crate::game::Position;
use crate::game::notebook::{Need, Notebook, Outline, Row};
use crate::puzzle::{Button, Ends, Part};
use crate::tui::canvas::{Canvas, Extent, centred, row_of, width_of, within, wrap};
use crate::tui::scene::Scene;
use crate::tui::widgets::{self, KEY_MARK, Tone};

/// The widest that the words are set.
const PROSE: usize = 78;
/// The rows for the words, which take more only if they must, so that the rest seldom moves.
const LEAD_ROWS: usize = 4;
/// The dials grow to this many rows, if the table leaves them.
const ROOMY_DIALS: usize = 16;
/// The table gives up rows to the dials until it has only these. If that is not enough, they are left out.
const LEAST_TABLE: usize = 7;

pub fn draw(notebook: &Notebook, canvas: &mut Canvas<'_>, room: Rect) {
    let Extent { columns, rows } = Extent::of(room);
    let lead = words::lead(notebook);
    let wrapped = |text: &str| wrap(&canvas.remap.name_keys_between(text, KEY_MARK), PROSE.min(columns - 2));
    let (sentence, help) = (wrapped(&lead.sentence), wrapped(&lead.help));
    let lead_rows = LEAD_ROWS.max(sentence.len() + help.len()).min(rows.saturating_sub(5));

    let table = Table::fit(notebook, columns - 2);
    let left = rows - lead_rows;
    let least = least_dial_rows(&notebook.written().outline);
    let has_room_for_dials = left >= least + LEAST_TABLE.min(table.height());
    let spare = left.saturating_sub(table.height() + 1);
    let dial_rows = if has_room_for_dials { spare.min(ROOMY_DIALS).max(least) } else { 0 };
    let area = centred(room, columns, lead_rows + dial_rows + table.height() + 1);

    let lead_area = within(area, 0, usize::from(sentence.len() + help.len() + 2 <= LEAD_ROWS), columns, lead_rows);
    for (row, line) in sentence.iter().enumerate() {
        write_words(canvas, row_of(lead_area, row), line, lead.tone);
    }
    for (row, line) in help.iter().enumerate() {
        write_words(canvas, row_of(lead_area, sentence.len() + row), line, Tone::Faint);
    }
    if has_room_for_dials {
        // Round dials end in a blank row of their own.
        let gap = usize::from(notebook.written().outline.ends == Ends::Stop);
        draw_dials(notebook, canvas, within(area, 1, lead_rows, columns - 2, dial_rows - gap));
    }
    table.draw(canvas, within(area, 1, lead_rows + dial_rows, columns - 2, usize::MAX));
}

/// Writes a line in the middle of its row, with its keys picked out.
fn write_words(canvas: &mut Canvas<'_>, row: Rect, line: &str, tone: Tone) {
    let mut rest = centred(row, width_of(line), 1);
    let looks = [tone.look(canvas.theme), canvas.theme.text.key];
    for (piece, look) in line.split(KEY_MARK).zip(looks.into_iter().cycle()) {
        rest = canvas.write(rest, piece, look);
    }
}

/// The rows in which every dial can be seen: a slider has one each, and many round dials take two lines.
fn least_dial_rows(outline: &Outline) -> usize {
    match (outline.ends, outline.dials.len()) {
        (Ends::Stop, sliders) => sliders + 2,
        (_, ..=8) => 7,
        _ => 10,
    }
}

/// The dials as the row under the cursor has them.
fn draw_dials(notebook: &Notebook, canvas: &mut Canvas<'_>, room: Rect) {
    let record = notebook.written();
    let cursor = notebook.cursor();
    let setting = match cursor.row {
        Row::Entry(entry) if record.start().is_some_and(|start| start <= entry) => {
            record.findings().swap_remove(entry).setting
        }
        Row::Entry(_) | Row::Goal => record.learnt().setting,
    };
    let Ok(puzzle) = record.outline.puzzle(&setting, []) else { return };
    let position = Position::start(&puzzle, Part::Toggles);
    let mut scene = Scene::new(&puzzle, &position, Button::default());
    scene.awaits_values = notebook.need() == Need::Start;
    scene.show_cell_cursor(cursor.dial);
    widgets::puzzle(canvas, room, &scene);
}
