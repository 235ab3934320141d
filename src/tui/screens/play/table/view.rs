//! How the table looks beside its board, and what the panel says of the row under the cursor.

use ratatui::layout::Rect;

use super::super::{Mode, Play, hint_view, lesson_view, lever_view};
use super::TableCursor;
use crate::game::HANDED_BACK;
use crate::genre::Words;
use crate::levers::{Blocked, Column, Row, Rows, Table};
use crate::puzzle::text::counted;
use crate::puzzle::{Button, Cell};
use crate::session::{Help, Session};
use crate::tui::canvas::Canvas;
use crate::tui::parts::status;
use crate::tui::scene::{Highlight, Purpose, Scene};
use crate::tui::widgets::{self, Panel, TableView, Tone};

pub fn draw(play: &Play, session: &Session, canvas: &mut Canvas<'_>, area: Rect) {
    let game = session.game();
    let table = session.game().table();
    let mut panel = Panel::default();
    let cursor = match &play.mode {
        Mode::Table(cursor) => cursor,
        Mode::Eliminating(elimination) => &elimination.describe(&table, session, &mut panel),
        Mode::Board | Mode::CardClosed | Mode::AwaitingTable => return,
    };
    let table_panel = TablePanel { session, cursor, table: &table, words: session.words() };
    let mut scene = Scene::new(game.puzzle(), game.position(), cursor.cell.map_or(session.cursor(), Cell::button));
    scene.animate(play.animation.as_ref());
    scene.purpose = Purpose::Aside;
    table_panel.show_row(&mut scene);

    match session.hint() {
        _ if matches!(play.mode, Mode::Eliminating(_)) => {}
        _ if session.coach.is_finding_hint() => _ = panel.lead().say(Tone::Faint, "Thinking…"),
        Some(given) if !given.is_last => hint_view::describe_first_stage(given, session, &mut panel),
        _ => table_panel.describe(panel.lead()),
    }
    lever_view::count(panel.group(), session);
    status::score(&mut panel, &scene, game.position(), session.advisor());

    let &TableCursor { row, cell, held, .. } = cursor;
    let view = TableView { scene: &scene, table: &table, row, cell, held, starred: table_panel.rows_to_shortest() };
    widgets::workbench(canvas, area, &view, &panel);
}

/// A table, and where the player is in it.
struct TablePanel<'a> {
    session: &'a Session,
    cursor: &'a TableCursor,
    table: &'a Table,
    words: Words,
}

impl TablePanel<'_> {
    /// Frames the levers of the cursor's row and highlights what it flips or, if that is nothing, stars its touches.
    fn show_row(&self, scene: &mut Scene<'_>) {
        let row = self.cursor.row;
        if self.table.quiet.has(row) {
            return scene.show_pattern(self.touches_of(row));
        }
        scene.highlight_buttons(Highlight::Cursor, self.session.game().position().levers().levers_of(row));
        scene.highlight_cells(Highlight::Reach, self.table.flipped_by(row));
    }

    fn touches_of(&self, row: Row) -> Vec<Button> {
        let game = self.session.game();
        let levers = game.position().levers();
        levers.ripple(game.puzzle().wiring(), levers.levers_of(row)).waves.concat()
    }

    /// Once the board is solved, the quiet rows that lead to the shortest solution.
    fn rows_to_shortest(&self) -> Rows {
        let position = self.session.game().position();
        let best = self.session.advisor().best();
        let shorter = best.filter(|best| position.is_solved() && best.presses.total() < position.moves());
        let rows = shorter.and_then(|best| position.rows_to(&best.presses, self.session.game().puzzle()));
        rows.filter(|&rows| (rows - self.table.quiet).is_empty()).unwrap_or_default()
    }

    fn describe(&self, panel: &mut Panel) {
        let position = self.session.game().position();
        let row = self.cursor.row;
        if let Some(held) = self.cursor.held {
            return self.describe_adding(held, panel);
        }
        match &self.cursor.just_finished[..] {
            [] => {}
            [cell] => _ = panel.say(Tone::Good, format!("Finished: {} has its row.", self.name(*cell))),
            cells => {
                let names = cells.iter().map(|&cell| self.name(cell));
                panel.list(Tone::Good, "Finished, and moved up: the rows for", names);
            }
        }
        if position.is_solved() {
            self.describe_solution(panel);
        } else if let Some(cell) = self.table.stuck() {
            return self.describe_stuck(cell, panel);
        }
        match (self.session.guide().step_in_hand(), self.table.column_of(row)) {
            _ if self.table.quiet.has(row) => self.describe_quiet(panel),
            _ if position.is_solved() => {}
            (_, Some(column)) => self.describe_finished(column, panel),
            (Some(in_hand), None) => lesson_view::say(panel, &in_hand.step.say, self.session),
            (None, None) => self.describe_open(panel),
        }
    }

    fn describe_open(&self, panel: &mut Panel) {
        let Words { cell, right, .. } = self.words;
        let open = self.table.open.count();
        if open <= HANDED_BACK {
            panel.say(Tone::Advice, format!("Which of these {open} rows turn every {cell} {right}?"));
            panel.say(Tone::Plain, format!("Space pulls a row: each square flips the {cell} that heads its column."));
            panel.say(Tone::Plain, "If you cannot see it, Enter adds one row to others.");
            return;
        }
        if self.session.game().has_cleared_by_hand() && self.session.current.check(Help::Clearing).is_ok() {
            panel.say(Tone::Advice, "`c` clears the next column as you did.");
            panel.say(Tone::Plain, "Shift-C clears all but the last few, which are yours.");
            if self.session.stakes().has_stars() {
                panel.say(Tone::Faint, "Neither costs a star.");
            }
            return;
        }
        if self.cursor.just_finished.is_empty() {
            panel.say(Tone::Advice, format!("A row flips the {cell}s above its squares. Which rows should be pulled?"));
        }
        let column = self.cursor.cell.filter(|&cell| self.table.open_in(cell).has(self.cursor.row));
        let Some(column) = column else {
            panel.say(Tone::Plain, "Enter takes this row, to add it to others and so cancel their squares.");
            return;
        };
        let (name, count) = (self.name(column), self.table.open_in(column).count());
        panel.say(Tone::Plain, format!("{count} rows flip {name}. If only one did, {name}'s colour would decide it."));
        panel.say(Tone::Plain, format!("Enter picks this row up, to add it to the others that flip {name}."));
        panel.optional_lead().say(Tone::Faint, "Tab finds the column with the fewest squares.");
    }

    fn describe_adding(&self, held: Row, panel: &mut Panel) {
        let row = self.cursor.row;
        let name = self.cursor.cell.map(|cell| self.name(cell)).unwrap_or_default();
        let can_be_added = row != held && self.table.open.has(row);
        let levers = self.session.game().position().levers();
        let (held, row) = (levers.name_of(held), levers.name_of(row));
        panel.say(Tone::Advice, format!("Adding row {held} to all that flip {name}."));
        if !can_be_added {
            panel.say(Tone::Plain, "Move to another row with a square there, or put this one down with Esc.");
            return;
        }
        panel.say(
            Tone::Plain,
            format!("Enter makes row {row} do what row {held} does too. Two flips cancel (×); others are new (+)."),
        );
        panel.optional_lead().say(Tone::Faint, "Nothing is lost: adding it again gives the old row back.");
    }

    fn describe_finished(&self, column: &Column, panel: &mut Panel) {
        let Words { wrong, right, .. } = self.words;
        let name = self.name(column.cell);
        panel.say(Tone::Advice, format!("This is {name}'s row: no row below it flips {name}."));
        if column.is_wrong {
            panel.say(
                Tone::Plain,
                format!("{name} is {wrong}, so pull it with Space. The rows below cannot undo that."),
            );
        } else {
            panel.say(Tone::Plain, format!("{name} is {right}, so its row needs no pull."));
        }
        let noun = self.words.cell;
        let key = format!("A pull flips each {noun} above a square of its row. The cursor goes down the rows for you.");
        panel.optional_lead().say(Tone::Faint, key);
    }

    fn describe_quiet(&self, panel: &mut Panel) {
        let position = self.session.game().position();
        let touches = self.touches_of(self.cursor.row);
        panel.lead().say(Tone::Good, "A quiet pattern!");
        panel.say(Tone::Plain, format!("The {} together change nothing.", counted(touches.len(), "starred touch")));
        if position.is_solved() {
            let undone = touches.iter().filter(|&&button| position.is_pressed(button)).count();
            let length = position.moves() as usize + touches.len() - 2 * undone;
            panel.say(Tone::Plain, format!("Space goes to a solution of {length}."));
        }
    }

    fn describe_solution(&self, panel: &mut Panel) {
        let moves = self.session.game().position().moves();
        let Some(best) = self.session.advisor().best().filter(|best| best.presses.total() < moves) else {
            let is_proven = self.session.advisor().best().is_some_and(|best| best.is_proven());
            let verdict = if is_proven { "No solution is shorter." } else { "No shorter one is known." };
            panel.say(Tone::Good, format!("Solved in {moves}. {verdict}"));
            let has_others = self.session.advisor().only_solution().is_none();
            if has_others && !self.table.open.is_empty() && !self.table.quiet.has(self.cursor.row) {
                panel.say(Tone::Plain, "To find the others, add rows until one cancels.");
            }
            return;
        };
        let game = self.session.game();
        let way = match game.position().rows_to(&best.presses, game.puzzle()) {
            _ if !self.rows_to_shortest().is_empty() => "Pull the rows marked *.",
            None => "A decision of yours is in its way.",
            Some(_) if self.table.open.is_empty() => "It ends in the other colour.",
            Some(_) => "Go on adding rows until one cancels.",
        };
        let name = if best.is_proven() { "shortest" } else { "best known" };
        panel.say(Tone::Good, format!("Solved in {moves}."));
        panel.say(Tone::Plain, format!("The {name} has {}. {way}", best.presses.total()));
    }

    fn describe_stuck(&self, cell: Cell, panel: &mut Panel) {
        let game = self.session.game();
        panel.say(Tone::Bad, format!("{} is {}, and no unfinished row flips it.", self.name(cell), self.words.wrong));
        let text = match self.table.proof(game.lever_board()) {
            Err(Blocked::Decisions(blamed)) => {
                let name = game.likeliest(&blamed).map(|button| self.name(button.cell())).unwrap_or_default();
                format!("Your decision on {name} is in the way. Close the table, and make it a lever with `b`.")
            }
            Err(Blocked::OneColour) => "That rules out this colour. Go on adding rows, to see about the other.".into(),
            Ok(_) | Err(Blocked::NotStuck) => {
                "Can anything put it right? If not, `!` claims that the board is impossible.".into()
            }
        };
        panel.say(Tone::Plain, text);
    }

    fn name(&self, cell: Cell) -> String {
        self.session.game().puzzle().layout().name(cell)
    }
}
