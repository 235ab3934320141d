//! What the table of entries says: the one thing to do next, and what each row is.

use crate::game::notebook::{
    Deed, Entry, Fault, Finding, Mark, Need, Notebook, Outline, Place, Press, Record, Row, Suspects, Verdict, Way,
    describe,
};
use crate::puzzle::text::counted;
use crate::puzzle::{Amount, Cell, Ends, Goal, Id, Travel};
use crate::tui::widgets::Tone;

/// One sentence on what to do, and a fainter one on how.
pub struct Lead {
    pub tone: Tone,
    pub sentence: String,
    pub help: String,
}

impl Lead {
    fn new(tone: Tone, sentence: impl Into<String>, help: impl Into<String>) -> Self {
        Self { tone, sentence: sentence.into(), help: help.into() }
    }
}

pub fn title(outline: &Outline) -> String {
    let mut title = format!("Your dials │ {}", counted(outline.dials.len(), noun(outline)));
    if outline.switch_ids().any(|switch| outline.own_dial(switch).is_none()) {
        title += &format!(", {}", counted(outline.switches.len(), "switch"));
    }
    if let Some(own) = &outline.title {
        title += &format!(" │ {own}");
    }
    title
}

fn noun(outline: &Outline) -> &'static str {
    if outline.cells().all(|dial| outline.size(dial) == 2) { "light" } else { "dial" }
}

pub fn lead(notebook: &Notebook) -> Lead {
    let outline = &notebook.written().outline;
    let cursor = notebook.cursor();
    let noun = noun(outline);
    let positions = positions(outline, cursor.dial);
    if !notebook.typed().is_empty() {
        let sentence = format!("Type the rest of the position, or press Space if it is {}.", notebook.typed());
        return Lead::new(Tone::Advice, sentence, positions);
    }
    if cursor.row == Row::Goal && notebook.need() == Need::Start {
        let sentence = format!("Type where each {noun} must end, or `*` if anywhere will do.");
        return Lead::new(Tone::Advice, sentence, positions);
    }
    if notebook.is_complete() && (notebook.fault().is_some() || notebook.deed() == Deed::Look) {
        return conclusion(notebook);
    }
    if cursor.row != notebook.open_row() {
        let help = "The other entries stay as they are. Enter goes back to where you were.";
        return Lead::new(Tone::Advice, "Type over what is wrong.", help);
    }
    let see = if noun == "light" { "type the lights that you see" } else { "type where the dials are now" };
    let rest = if noun == "light" {
        "Or flip those that changed, by arrows and Space, and press Enter."
    } else {
        "If the rest of the row did not move, Enter skips it."
    };
    match (notebook.deed(), notebook.need()) {
        (Deed::Look, Need::Start) => {
            let help = format!("{positions} Keep to one order, such as left to right.");
            Lead::new(Tone::Advice, format!("Look at your game, and {see}."), help)
        }
        (Deed::Look, Need::Stuck) => Lead::new(
            Tone::Advice,
            format!("All that is left jams here. Move the {noun}s some other way, and {see}."),
            "Or choose a switch with Tab, and leave it out with `X`.",
        ),
        (Deed::Look, _) => Lead::new(Tone::Advice, format!("Look at your game, and {see}."), rest),
        (Deed::Press(press), need) => {
            let reason = if need == Need::Loosen(press) { "To free what jammed, " } else { "In your game, " };
            let sentence = format!("{reason}{}, then {see}.", order(outline, press));
            let hitch = if outline.ends == Ends::Stop { "jams" } else { "cannot be pressed" };
            Lead::new(Tone::Advice, sentence, format!("{rest} If it {hitch}, press `x`."))
        }
    }
}

fn positions(outline: &Outline, dial: Cell) -> String {
    let positions = describe(&outline.dial(dial).positions);
    if positions == "0 and 1" {
        return "Type 1 for on, and 0 for off.".into();
    }
    format!("The positions are {positions}.")
}

/// What to do in the game.
fn order(outline: &Outline, press: Press) -> String {
    let name = outline.switch_name(press.switch);
    let Some(dial) = outline.own_dial(press.switch) else {
        let way = if press.way == Way::Backwards { " backwards" } else { "" };
        return format!("press switch {name} once{way}");
    };
    if outline.travel == Travel::Forwards {
        return format!("hit or turn {name} once");
    }
    let positions = &outline.dial(dial).positions;
    match (outline.ends, press.way) {
        (Ends::Stop, Way::Forwards) => {
            format!("move {name} one step towards {}", positions.name(positions.count() - 1))
        }
        (Ends::Stop, Way::Backwards) => format!("move {name} one step towards {}", positions.name(0)),
        (_, Way::Forwards) => format!("turn {name} one step forwards"),
        (_, Way::Backwards) => format!("turn {name} one step backwards"),
    }
}

fn conclusion(notebook: &Notebook) -> Lead {
    let change = match notebook.written().mark(notebook.cursor()) {
        Some(Mark::Step(_)) => "`+` and `-` change this step. Delete forgets the switch, so that it is asked for.",
        _ if notebook.cursor().row != notebook.open_row() => "Type over what is wrong. The other entries stay.",
        _ => {
            "If the dials have moved since, type where they are. `↑` goes to an entry to correct it, and `Tab` checks a switch again."
        }
    };
    match notebook.verdict() {
        None => Lead::new(Tone::Plain, "Working…", change),
        Some(Verdict::Solvable) => {
            Lead::new(Tone::Good, "That is enough. Press Enter for the answer from here.", change)
        }
        Some(Verdict::AtGoal) => Lead::new(Tone::Good, "The dials are at their goal already.", change),
        Some(Verdict::Refused(cause)) => Lead::new(Tone::Bad, format!("This cannot be solved: {cause}."), change),
        Some(Verdict::Doubtful(dial, fault)) => {
            let dial = &notebook.written().outline.dial(*dial).name;
            let sentence = format!("The steps of {dial} look odd. If that is no slip, Enter shows the answer.");
            let (finding, remedy) = diagnosis(notebook, fault);
            Lead::new(Tone::Advice, sentence, format!("{finding} {remedy}"))
        }
        Some(Verdict::Faulty(fault)) => {
            let (finding, remedy) = diagnosis(notebook, fault);
            Lead::new(Tone::Bad, format!("{} {finding}", trouble(&notebook.written().outline, fault)), remedy)
        }
    }
}

fn trouble(outline: &Outline, fault: &Fault) -> String {
    let Some(clash) = fault.clash else { return "No solution.".into() };
    let dial = &outline.dial(clash.places[0].dial).name;
    format!("{} cannot have turned {dial} by two different amounts.", outline.switch_name(clash.switch))
}

/// What is most likely wrong, and what to do about it.
fn diagnosis(notebook: &Notebook, fault: &Fault) -> (String, String) {
    let record = notebook.finished();
    let outline = &record.outline;
    let findings = record.findings();
    let (finding, remedy) = match &fault.suspects {
        Suspects::Likeliest(corrections) => match corrections[..] {
            [only] => {
                let show = |mark| self::mark(outline, only.place.dial, mark);
                let entered = record.meant(only.place, &findings).map(show).unwrap_or_default();
                let place = place(record, &findings, only.place);
                (format!("Most likely {place} is {}, not {entered}.", show(only.mark)), "`i` goes to that entry.")
            }
            _ => (
                format!("A slip in any of the {} marked entries would explain it.", corrections.len()),
                "`i` goes to each.",
            ),
        },
        _ if fault.clash.is_some() => ("More than one entry is wrong.".into(), "Delete on a row forgets its press."),
        Suspects::None => (
            "No one slip explains it.".into(),
            "Is a switch missing, or the goal wrong? Esc goes back to the questions.",
        ),
        Suspects::Unknown => ("It would take too long to find the wrong entry.".into(), "Check the goal."),
    };
    let check = match notebook.deed() {
        Deed::Press(press) => format!(" To check, {} and type what you see.", order(outline, press)),
        Deed::Look => String::new(),
    };
    (finding, format!("{remedy}{check}"))
}

fn place(record: &Record, findings: &[Finding], Place { row, dial }: Place) -> String {
    let dial = &record.outline.dial(dial).name;
    let Row::Entry(entry) = row else { return format!("the goal of {dial}") };
    match (&record.entries[entry], &findings[entry].turn) {
        (Entry::Wired(switch, _), _) => format!("the step of {dial} for {}", record.outline.switch_name(*switch)),
        (_, Some((press, _))) => format!("{dial} after {}", record.outline.switch_name(press.switch)),
        _ if record.start() == Some(entry) => format!("{dial} at the start"),
        _ => format!("{dial} in the marked row"),
    }
}

/// What stands at the left of a row.
pub fn label(record: &Record, findings: &[Finding], row: Row) -> String {
    let Row::Entry(entry) = row else { return "Goal".into() };
    let outline = &record.outline;
    let pressed = |press: Press| {
        let arrow = match (outline.travel, press.way) {
            (Travel::Forwards, _) => "",
            (Travel::BothWays, Way::Forwards) => " ▶",
            (Travel::BothWays, Way::Backwards) => " ◀",
        };
        format!("{}{arrow}", outline.switch_name(press.switch))
    };
    match (&record.entries[entry], &findings[entry].turn) {
        (Entry::Wired(switch, _), _) => format!("{} turns", outline.switch_name(*switch)),
        (Entry::Absent(switch), _) => outline.switch_name(*switch).into(),
        (Entry::Jammed(press), _) => pressed(*press),
        (Entry::Seen(..), Some((press, _))) => format!("After {}", pressed(*press)),
        (Entry::Seen(..), None) if record.start() == Some(entry) => "Start".into(),
        (Entry::Seen(..), None) if entry + 1 == record.entries.len() => "Now".into(),
        (Entry::Seen(..), None) => "Then".into(),
    }
}

/// What stands across a row that has nothing for each dial.
pub fn across(record: &Record, row: Row) -> Option<&'static str> {
    let Row::Entry(entry) = row else { return (record.outline.goal == Goal::Same).then_some("all alike") };
    match record.entries[entry] {
        Entry::Jammed(_) => Some("jammed"),
        Entry::Absent(_) => Some("cannot be pressed"),
        Entry::Seen(..) | Entry::Wired(..) => None,
    }
}

pub fn mark(outline: &Outline, dial: Cell, mark: Mark) -> String {
    match mark {
        Mark::At(value) => outline.dial(dial).positions.name(value),
        Mark::Step(0) => "0".into(),
        Mark::Step(step) => format!("{step:+}"),
        Mark::Open => "*".into(),
    }
}

/// What a press was seen to do, such as `A+1 C-2`. A light only changes.
pub fn steps(outline: &Outline, steps: &[Amount]) -> String {
    let mut moved = Vec::new();
    for dial in outline.cells().filter(|dial| steps[dial.index()] != 0) {
        let name = &outline.dial(dial).name;
        let is_light = outline.size(dial) == 2 && outline.ends == Ends::Wrap;
        moved.push(if is_light { name.clone() } else { format!("{name}{:+}", steps[dial.index()]) });
    }
    if moved.is_empty() { "nothing".into() } else { moved.join(" ") }
}
