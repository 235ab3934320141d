//! Where the win card leads.

use crate::puzzle::Part;
use crate::runner::Runner;
use crate::session::{AfterWin, Command, Request, Session};
use crate::tui::screen::{Destination, Next};
use crate::tui::widgets::{Panel, Tone};

pub fn go_on(runner: &mut Runner) -> Next {
    let request = match runner.onward().after_win() {
        AfterWin::Ending(stage) => return Next::Open(Destination::Ending(stage)),
        AfterWin::Map(stage) => return Next::Open(Destination::Map(stage)),
        AfterWin::Calendar => return Next::Open(Destination::Calendar),
        AfterWin::Stage(stage) => Request::Stage(stage),
        AfterWin::Sibling(request) => *request,
        AfterWin::Harder(recipe) => Request::Random(recipe, Part::Toggles),
        AfterWin::Another => runner.onward().another(),
    };
    runner.send(Command::open(request));
    Next::Stay
}

pub fn describe(panel: &mut Panel, session: &Session) {
    let next = match session.onward().after_win() {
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
