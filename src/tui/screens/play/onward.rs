//! Where the win card leads.

use crate::puzzle::Part;
use crate::session::{Request, Sequel, Session};
use crate::tui::screens::Next;
use crate::tui::screens::calendar::Calendar;
use crate::tui::screens::ending::Ending;
use crate::tui::screens::map::Map;
use crate::tui::widgets::{Panel, Tone};

pub fn go_on(session: &mut Session) -> Next {
    let request = match session.sequel() {
        Sequel::Ending(stage) => return Next::open(Ending::new(stage, session)),
        Sequel::Map(stage) => return Next::open(Map::at(stage)),
        Sequel::Calendar => return Next::open(Calendar::new(session)),
        Sequel::Stage(stage) => Request::Stage(stage),
        Sequel::Sibling(request) => *request,
        Sequel::Harder(recipe) => Request::Random(recipe, Part::Toggles),
        Sequel::Another => session.another(),
    };
    session.open(request);
    Next::Stay
}

pub fn describe(panel: &mut Panel, session: &Session) {
    let next = match session.sequel() {
        Sequel::Stage(_) => "the next stage",
        Sequel::Ending(_) => "the end of the chapter",
        Sequel::Map(_) => "the map",
        Sequel::Calendar => "the calendar",
        Sequel::Sibling(_) => "the next puzzle",
        Sequel::Harder(_) => "a harder one",
        Sequel::Another => "a new puzzle",
    };
    panel.group().say(Tone::Advice, format!("Enter: {next}"));
}
