//! The first question for someone who is stuck in another game: what their puzzle looks like.

use ratatui::layout::Rect;

use crate::game::notebook::Controls;
use crate::runner::Runner;
use crate::session::Session;
use crate::tui::action::{Action, Spot, sign};
use crate::tui::canvas::{Canvas, Extent, centred, within};
use crate::tui::parts::pictures::{dials, lights};
use crate::tui::screen::{Destination, Next, Screen};
use crate::tui::widgets::{Card, Mosaic, Selection, list};

struct Look {
    name: &'static str,
    about: [&'static str; 2],
    picture: fn() -> Mosaic,
    destination: fn() -> Destination,
}

const LOOKS: [Look; 3] = [
    Look {
        name: "A grid of lights",
        about: ["Lights Out, and boards like it.", "A touch changes the lights around."],
        picture: || lights("##.# .#.."),
        destination: || Destination::CopyBoard,
    },
    Look {
        name: "A row of dials",
        about: ["Cubes, pillars, a lock's plates.", "You turn one, and others turn too."],
        picture: || dials("2031"),
        destination: || Destination::CopyDials(Controls::Dials),
    },
    Look {
        name: "Dials with separate switches",
        about: ["A compass, clocks, a light box.", "Each switch turns some of them."],
        picture: || dials("142 ..."),
        destination: || Destination::CopyDials(Controls::Switches),
    },
];

const QUESTION: &str = "What does your puzzle look like?";
const PASTE: &str = " If you have it as text, paste it.";
/// The largest that the question and its cards grow.
const LARGEST: Extent = Extent::new(90, 34);

#[derive(Default)]
pub struct SolveBoard {
    selected: usize,
}

impl Screen for SolveBoard {
    fn name(&self) -> &'static str {
        "Solve a board"
    }

    fn update(&mut self, action: Action, _: &mut Runner) -> Next {
        match action {
            Action::Close => return Next::Close,
            Action::Select => return Next::Open((LOOKS[self.selected].destination)()),
            Action::Move(direction) => {
                self.selected = self.selected.saturating_add_signed(sign(direction)).min(LOOKS.len() - 1);
            }
            _ => self.selected = list::selection(self.selected, LOOKS.len(), action),
        }
        Next::Stay
    }

    fn paste(&mut self, text: &str, _: &mut Runner) -> Next {
        Next::Open(Destination::PastedBoard(text.into()))
    }

    fn draw(&self, _: &Session, canvas: &mut Canvas<'_>, room: Rect) {
        let area = centred(room, LARGEST.columns.min(usize::from(room.width) - 2), LARGEST.rows);
        let rows = usize::from(area.height);
        let height = (rows - 1) / LOOKS.len();
        let rest = canvas.write(within(area, 1, 0, usize::MAX, 1), QUESTION, canvas.theme.text.advice);
        if PASTE.len() <= rest.width.into() {
            canvas.write(rest, PASTE, canvas.theme.text.faint);
        }
        for (place, look) in LOOKS.iter().enumerate() {
            let spot = within(area, 0, rows - (LOOKS.len() - place) * height, usize::MAX, height);
            let card = Card { name: look.name, lines: look.about.map(String::from).into(), picture: (look.picture)() };
            card.draw(canvas, spot, Selection::of(place, self.selected));
            canvas.on_click(spot, Action::Point(Spot::Item(place)));
        }
    }
}
