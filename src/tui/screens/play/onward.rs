//! Where the win card leads.

use crate::puzzle::Part;
use crate::session::{AfterWin, Request, Session};
use crate::tui::screen::{Destination, Next};
use crate::tui::widgets::{Panel, Tone};

pub fn go_on(session: &mut Session) -> Next {
    let request = match session.after_win() {
        AfterWin::Ending(stage) => return Next::Open(Destination::Ending(stage)),
        AfterWin::Map(stage) => return Next::Open(Destination::Map(stage)),
        AfterWin::Calendar => return Next::Open(Destination::Calendar),
        AfterWin::Stage(stage) => Request::Stage(stage),
        AfterWin::Sibling(request) => *request,
        AfterWin::Harder(recipe) => Request::Random(recipe, Part::Toggles),
        AfterWin::Another => session.another(),
    };
    session.open(request);
    Next::Stay
}

pub fn describe(panel: &mut Panel, session: &Session) {
    let next = match session.after_win() {
        AfterWin::Stage(_) => "the next stage",
        AfterWin::Ending(_) => "the end of the chapter",
        AfterWin::Map(_) => "the map",
        AfterWin::Calendar => "the calendar",
        AfterWin::Sibling(_) => "the next puzzle",
        AfterWin::Harder(_) => "a harder one",
        AfterWin::Another => "a new puzzle",
    };
    panel.group().say(Tone::Advice, format!("Enter: {next}"));
}
