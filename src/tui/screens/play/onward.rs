//! Where the win card leads.

use crate::puzzle::Part;
use crate::session::{Request, Sequel, Session};
use crate::tui::screens::Next;
use crate::tui::screens::calendar::Calendar;
use crate::tui::screens::campaign::Campaign;
use crate::tui::widgets::{Panel, Tone};

pub fn go_on(session: &mut Session) -> Next {
    let request = match session.sequel() {
        Sequel::Campaign => return Next::open(Campaign::new(session)),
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
        Sequel::Campaign => "that was the last stage! Back to the campaign",
        Sequel::Calendar => "the calendar",
        Sequel::Sibling(_) => "the next puzzle",
        Sequel::Harder(_) => "a harder one",
        Sequel::Another => "a new puzzle",
    };
    panel.group().say(Tone::Advice, format!("Enter: {next}"));
}
