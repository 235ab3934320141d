//! Every key, as data. This one table also yields the footer, the help screen and `docs/keys.md`.

use crossterm::event::KeyCode;
use strum::VariantArray;

use super::Remap;
use super::action::Action::{self, *};
use super::action::{EditAction, GameAction, TableAction};
use super::key::Key::{self, Char, Code, Ctrl, Digit};
use super::key::{BACKSPACE, DOWN, ENTER, ESC, LEFT, RIGHT, SPACE, TAB, UP};
use crate::game::notebook::Stroke;
use crate::genre::Aid;
use crate::puzzle::Direction::{Down, Left, Right, Up};

/// Which keys are live.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Context {
    Board,
    /// Buttons that are apart from the cells, and go one way.
    Machine,
    /// Switches that can be reversed, one above the other.
    SwitchColumn,
    /// The same on a row of dials.
    SwitchRow,
    Won,
    Stepping,
    /// The answer for dials, which is a list to step through.
    Following,
    Answer,
    /// A solution of counters, round by round.
    Halving,
    Table,
    /// The table, with a row held.
    Adding,
    /// The table, while the program works it.
    Eliminating,
    Editor,
    /// The table of what is seen of dials, while a switch is yet to be seen.
    Noting,
    /// The same, once all are known.
    Noted,
    List,
    Calendar,
    /// A map with several tracks.
    Map,
    /// The end of a chapter.
    Ending,
    Reading,
    /// Text that has been copied is shown.
    Sharing,
    /// A question to be answered with yes or no.
    Question,
    /// A line of text is being typed, so letters are not commands.
    Text,
}

/// The keys that a screen takes, and those that it puts forward.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Keys {
    pub context: Context,
    /// The aids whose keys work.
    pub aids: Vec<Aid>,
    /// Those that the footer shows.
    pub featured: Vec<Aid>,
}

impl From<Context> for Keys {
    fn from(context: Context) -> Self {
        Self { context, aids: Vec::new(), featured: Vec::new() }
    }
}

pub struct Binding {
    keys: &'static [(Key, Action)],
    /// A word or two for the footer, or "" to stay out of it.
    pub word: &'static str,
    pub help: &'static str,
    /// The aid that it is the key of, which not every genre has.
    pub aid: Option<Aid>,
}

pub struct Section {
    pub title: &'static str,
    pub contexts: &'static [Context],
    pub bindings: &'static [Binding],
}

const fn bind(keys: &'static [(Key, Action)], word: &'static str, help: &'static str) -> Binding {
    Binding { keys, word, help, aid: None }
}

const fn aid(aid: Aid, keys: &'static [(Key, Action)], word: &'static str, help: &'static str) -> Binding {
    Binding { keys, word, help, aid: Some(aid) }
}

#[rustfmt::skip]
const ARROWS: &[(Key, Action)] = &[
    (LEFT, Move(Left)), (DOWN, Move(Down)), (UP, Move(Up)), (RIGHT, Move(Right)),
    (Char('h'), Move(Left)), (Char('j'), Move(Down)), (Char('k'), Move(Up)), (Char('l'), Move(Right)),
];
#[rustfmt::skip]
const COMPASS_POINTS: &[(Key, Action)] = &[
    (Char('n'), Type('n')), (Char('e'), Type('e')), (Char('s'), Type('s')), (Char('w'), Type('w')),
    (Char('N'), Type('n')), (Char('E'), Type('e')), (Char('S'), Type('s')), (Char('W'), Type('w')),
];
const DOWN_AND_UP: &[(Key, Action)] =
    &[(DOWN, Move(Down)), (UP, Move(Up)), (Char('j'), Move(Down)), (Char('k'), Move(Up))];
const PAGES: &[(Key, Action)] = &[(Code(KeyCode::PageUp), Leap(Up)), (Code(KeyCode::PageDown), Leap(Down))];
const ENDS: &[(Key, Action)] = &[(Code(KeyCode::Home), First), (Code(KeyCode::End), Last)];
const SELECT: &[(Key, Action)] = &[(SPACE, Select), (ENTER, Select)];
const COMBINE: &[(Key, Action)] = &[(ENTER, Table(TableAction::Combine)), (Char('+'), Table(TableAction::Combine))];
const ON: &[(Key, Action)] = &[(RIGHT, Move(Right)), (SPACE, Move(Right)), (Char('l'), Move(Right))];
const BACK: &[(Key, Action)] = &[(LEFT, Move(Left)), (Char('h'), Move(Left))];
const COPY_ANSWER: Binding =
    bind(&[(Char('c'), Action::Copy)], "copy", "Show and copy the answer, as eggflip solve prints it");
const HALVING: Binding = aid(Aid::Halving, &[(Char('v'), ShowHalving)], "halving", "On counters, see it by halving");
const RETURN: Binding =
    bind(&[(ESC, Close), (Char('s'), Close)], "return", "Return to your own position, or to the editor");

/// Earlier sections win a key that two of them bind, and come first in the footer.
#[rustfmt::skip]
pub const SECTIONS: &[Section] = {
    use Context::{Adding, Answer, Board, Calendar, Editor, Eliminating, Ending, Following, Halving, List, Machine, Map, Noted, Noting, Question, Reading, Sharing, Stepping, SwitchColumn, SwitchRow, Table, Text, Won};
    use {EditAction as E, GameAction as G, TableAction as T};
    &[
    Section { title: "After a win", contexts: &[Won], bindings: &[
        bind(&[(ENTER, Confirm)], "next", "Go on to the next puzzle"),
        bind(&[(Char('r'), Game(G::Restart))], "try again", "Try again, from a clean slate"),
        bind(&[(Char('n'), Game(G::NewPuzzle))], "another", "New puzzle like this one"),
        bind(&[(Char('c'), Action::Copy)], "", "Show and copy the puzzle's share code or, for the daily, your result"),
        aid(Aid::Steps, &[(Char('s'), ShowSolution)], "solution", "On a board that you brought, step through its solution from the start"),
        aid(Aid::OtherPart, &[(TAB, SwitchPart)], "", "Go to a machine's other part"),
        bind(&[(ESC, Close)], "", "Put the card away"),
    ]},
    Section { title: "On switches that can be reversed, one above the other", contexts: &[SwitchColumn], bindings: &[
        bind(DOWN_AND_UP, "move", "Move to another switch. So does the mouse"),
        bind(&[(RIGHT, Game(G::Forwards)), (Char('l'), Game(G::Forwards))], "forwards", "Press it forwards"),
        bind(&[(LEFT, Erase), (Char('h'), Erase)], "backwards", "Press it backwards"),
    ]},
    Section { title: "On a row of dials that can be reversed", contexts: &[SwitchRow], bindings: &[
        bind(&[(LEFT, Move(Left)), (RIGHT, Move(Right)), (Char('h'), Move(Left)), (Char('l'), Move(Right))], "move", "Move to another dial. So does the mouse"),
        bind(&[(UP, Game(G::Forwards)), (Char('k'), Game(G::Forwards))], "forwards", "Press it forwards"),
        bind(&[(DOWN, Erase), (Char('j'), Erase)], "backwards", "Press it backwards"),
    ]},
    Section { title: "On any switch that can be reversed", contexts: &[SwitchColumn, SwitchRow], bindings: &[
        bind(SELECT, "", "Press it forwards, or play the hint. So does a left click"),
        bind(&[(Char('+'), Game(G::Forwards)), (Char('='), Game(G::Forwards))], "", "Press it forwards. So does a click on ▶"),
        bind(&[(BACKSPACE, Erase), (Char('-'), Erase)], "", "Press it backwards. So does a right click, or a click on ◀"),
        bind(&[(Digit, Type('0'))], "", "Type a count before a press"),
        bind(&[(Char('g'), GoTo)], "", "Go to a switch by name"),
    ]},
    Section { title: "Moving", contexts: &[Board, Machine, Editor], bindings: &[
        bind(ARROWS, "move", "Move the cursor. So does the mouse"),
        bind(&[(Char('H'), Leap(Left)), (Char('J'), Leap(Down)), (Char('K'), Leap(Up)), (Char('L'), Leap(Right))], "", "Move ten places"),
        bind(PAGES, "", "Move ten rows"),
        bind(&[(Char('g'), GoTo)], "", "Go to a cell or button by name"),
    ]},
    Section { title: "On a board", contexts: &[Board], bindings: &[
        bind(SELECT, "touch", "Touch, or play the hint. So does a left click. In a hunt, a second touch takes the first back"),
        aid(Aid::Leave, &[(Char('x'), Game(G::Leave))], "leave", "Leave this one as it is. With two colours, so does a right click"),
        aid(Aid::Sweep, &[(Char('a'), Game(G::Sweep))], "sweep", "Sweep: make every move that a single cell forces"),
        aid(Aid::Pins, &[(Char('c'), Game(G::Pin))], "pin", "Pin this cell, then move to another to see what cancels. If one is left over, Tab goes to it"),
        aid(Aid::Levers, &[(Char('b'), Game(G::Lever))], "lever", "Make this one a lever. A touch then pulls it"),
        aid(Aid::Levers, &[(TAB, Game(G::NextClue))], "best spot", "Where levers are called for, jump to the best one to make, and then the next best"),
        aid(Aid::Levers, &[(Char('B'), Game(G::ChooseLevers))], "", "Have levers chosen for all that is undecided. On Lights Out they are the top row"),
        aid(Aid::Sources, &[(Char('w'), Game(G::Sources))], "who flips it", "Highlight who flips this one, or again what it flips"),
        aid(Aid::Sweep, &[(TAB, Game(G::NextClue))], "", "Jump to a cell that only one undecided cell flips"),
        aid(Aid::Islands, &[(TAB, Game(G::NextIsland))], "", "In a hunt, jump to another island"),
        aid(Aid::Counts, &[(Char('#'), Game(G::Counts))], "", "Show how many undecided eggs flip each one: all, none, or those of use"),
    ]},
    Section { title: "On a machine, or on switches that go one way", contexts: &[Machine], bindings: &[
        bind(SELECT, "press", "Press the button, or play the hint. So does a left click"),
        aid(Aid::Leave, &[(Char('x'), Game(G::Leave))], "leave", "Leave this button as it is: it is finished"),
        aid(Aid::Sweep, &[(Char('a'), Game(G::Sweep))], "", "Sweep: make every move that a single light forces"),
        aid(Aid::OtherPart, &[(TAB, SwitchPart)], "", "Switch between lights and counters"),
        aid(Aid::Sources, &[(Char('w'), Game(G::Sources))], "", "Move along the lights instead, and see which buttons drive each"),
    ]},
    Section { title: "Counting presses", contexts: &[Board, Machine], bindings: &[
        aid(Aid::TakeBack, &[(BACKSPACE, Erase)], "take back", "Take back a touch or press here, for free"),
        aid(Aid::Repeat, &[(Digit, Type('0'))], "", "Type a count before Space or Backspace"),
    ]},
    Section { title: "In a game", contexts: &[Board, Machine, SwitchColumn, SwitchRow], bindings: &[
        bind(&[(Char('u'), Undo)], "undo", "Undo, also a sweep, a restart or a new puzzle"),
        bind(&[(Char('i'), Game(G::Hint))], "hint", "Hint: the next touch. Where it can be reasoned out, first where to look"),
        aid(Aid::Steps, &[(Char('s'), ShowSolution)], "solution", "Step through a shortest solution from here"),
        bind(&[(Char('r'), Game(G::Restart))], "", "Restart"),
        bind(&[(Char('n'), Game(G::NewPuzzle))], "", "New puzzle like this one"),
        bind(&[(ESC, Close)], "", "Clear the hint, pins or count"),
    ]},
    Section { title: "In a game or after it", contexts: &[Board, Machine, SwitchColumn, SwitchRow, Won], bindings: &[
        bind(&[(Char('m'), Game(G::Home))], "home", "Home: the journey, today's puzzle, a new game, settings"),
        bind(&[(Char('t'), Game(G::Learn))], "", "Take the next lesson for this sort of game"),
        bind(&[(Char('u'), Undo), (Char('U'), Game(G::Redo)), (Ctrl('r'), Game(G::Redo))], "", "Undo and redo"),
        bind(&[(Char('N'), Game(G::ChoosePuzzle))], "", "New puzzle of a kind, size and level that you choose"),
        bind(&[(Char('['), Game(G::Sibling(-1))), (Char(']'), Game(G::Sibling(1)))], "", "Previous and next puzzle in the file, or stage on the track"),
        bind(&[(Char('f'), Game(G::Siblings))], "", "List the puzzles of the file, or show a stage on its map"),
        aid(Aid::Table, &[(Char('v'), Game(G::ShowTable))], "table", "Open the table of levers. Any that are missing are chosen first"),
        bind(&[(Char('e'), Game(G::Edit))], "", "Edit the puzzle"),
    ]},
    Section { title: "Adding a row to others", contexts: &[Adding], bindings: &[
        bind(COMBINE, "add here", "Add it to the row under the cursor. So does a click on the row's name"),
        bind(&[(ESC, Close)], "put down", "Put it down"),
        bind(&[(SPACE, Select)], "", "Pull the row under the cursor"),
        bind(&[(Char('c'), Action::Table(T::Clear(1)))], "", "Have the next column cleared"),
    ]},
    Section { title: "In the table of levers", contexts: &[Table], bindings: &[
        bind(&[(SPACE, Select)], "pull", "Pull the row. So does a click on its squares"),
        bind(COMBINE, "take", "Take the row, to add it to others. So does a click on its name, or a right click"),
        bind(&[(TAB, Action::Table(T::Thinnest))], "", "Go to the column with the fewest squares left to cancel"),
        aid(Aid::Clearing, &[(Char('c'), Action::Table(T::Clear(1)))], "clear a column", "Have the next column cleared"),
        bind(&[(Char('p'), Autoplay)], "watch", "Watch the elimination, one row operation at a time"),
        aid(Aid::Steps, &[(Char('s'), ShowSolution)], "solution", "Step through a shortest solution"),
        bind(&[(ESC, Close)], "board", "Go back to the board"),
    ]},
    Section { title: "In the table, with or without a row held", contexts: &[Table, Adding], bindings: &[
        bind(ARROWS, "move", "Move to another row or column. So does the mouse"),
        bind(PAGES, "", "Move ten rows"),
        bind(&[(Char('u'), Undo)], "undo", "Undo"),
        bind(&[(Char('U'), Game(G::Redo)), (Ctrl('r'), Game(G::Redo))], "", "Redo"),
        bind(&[(Char('i'), Game(G::Hint))], "hint", "Hint: the next step, and then a touch"),
        bind(&[(Char('C'), Action::Table(T::Clear(usize::MAX)))], "", "Have all cleared but the last five rows"),
        bind(&[(Code(KeyCode::End), Last)], "", "Finish the elimination on the board"),
        bind(&[(Char('!'), Action::Table(T::Claim))], "", "Claim that the board is impossible"),
        bind(&[(Char('v'), Game(G::ShowTable))], "", "Close the table"),
    ]},
    Section { title: "Watching the elimination", contexts: &[Eliminating], bindings: &[
        bind(ON, "step", "Make the next row operation"),
        bind(BACK, "back", "Take the last one back"),
        bind(&[(Char('p'), Autoplay)], "play or pause", "Play or pause"),
        bind(&[(Code(KeyCode::End), Last)], "finish", "Finish the elimination on the board"),
        bind(&[(ESC, Close), (ENTER, Close)], "stop", "Stop watching, and work the table yourself"),
    ]},
    Section { title: "Stepping through a solution", contexts: &[Stepping], bindings: &[
        bind(ON, "step", "Step on"),
        bind(BACK, "back", "Step back"),
        bind(&[(Char('p'), Autoplay)], "play", "Play or pause"),
        bind(&[(Char('i'), ShowReason)], "why", "Show or hide the reason"),
        bind(&[(TAB, ShowAnswer)], "answer", "Show the whole answer"),
        COPY_ANSWER,
        HALVING,
        bind(&[(ENTER, Confirm)], "take over", "Play on from the position shown"),
        RETURN,
        bind(DOWN_AND_UP, "", "Go one decision at a time, leaves included"),
        bind(ENDS, "", "Go to the start or the end"),
    ]},
    Section { title: "Following the answer for dials", contexts: &[Following], bindings: &[
        bind(ON, "step", "Make the next press"),
        bind(BACK, "back", "Go back a press"),
        bind(&[(DOWN, Move(Down)), (Char('j'), Move(Down))], "line", "Make all the presses of this line"),
        bind(&[(UP, Move(Up)), (Char('k'), Move(Up))], "", "Go back a line"),
        bind(&[(Char('p'), Autoplay)], "play", "Play or pause"),
        COPY_ANSWER,
        bind(&[(ENTER, Confirm)], "play on", "Play on from the position shown"),
        RETURN,
        bind(ENDS, "", "Go to the start or the end"),
    ]},
    Section { title: "At the whole answer", contexts: &[Answer], bindings: &[
        bind(&[(TAB, ShowAnswer)], "one touch at a time", "Step through it"),
        COPY_ANSWER,
        HALVING,
        RETURN,
        bind(ARROWS, "", "Scroll a large board"),
    ]},
    Section { title: "Halving a machine's counters", contexts: &[Halving], bindings: &[
        bind(ON, "step", "Step on: press, and then halve"),
        bind(BACK, "back", "Step back"),
        bind(&[(Char('p'), Autoplay)], "play", "Play or pause"),
        bind(ENDS, "", "Go to the start or the end"),
        bind(&[(ESC, Close), (Char('v'), Close)], "return", "Return to the solution"),
    ]},
    Section { title: "In the editor", contexts: &[Editor], bindings: &[
        bind(SELECT, "paint", "Paint a cell or, while rewiring, link it. So does a left click"),
        bind(&[(Char('s'), ShowSolution)], "solve", "Show its solution"),
        bind(&[(Char('p'), Edit(E::Play))], "play", "Play the puzzle"),
        bind(&[(Char('S'), Edit(E::Save)), (Ctrl('s'), Edit(E::Save))], "save", "Save it as a puzzle file"),
        bind(&[(Char('u'), Undo)], "undo", "Undo"),
        bind(&[(ESC, Close)], "close", "Leave. A changed puzzle is kept among the saved games"),
        bind(&[(Digit, Type('0'))], "", "Type a cell's colour and move on, or a counter's goal before Space"),
        bind(&[(BACKSPACE, Erase)], "", "Move back a cell, in the order of typing"),
        bind(&[(Char('w'), Edit(E::Rewire))], "", "Start or end rewiring the touch under the cursor"),
        bind(&[(Char('o'), Edit(E::Hole))], "", "Make a hole here or, among eggs, a stone. Again, put the cell back"),
        bind(&[(Char('x'), Edit(E::Touch))], "", "Touch here, which keeps a solvable board solvable"),
        bind(&[(Char('X'), Edit(E::Scramble))], "", "Scramble: start from the goal, and touch at random"),
        bind(&[(Char('c'), Clear)], "", "Clear the board"),
        bind(&[(Char('<'), Edit(E::Resize(Left))), (Char('>'), Edit(E::Resize(Right)))], "", "Fewer or more columns, numbered eggs or lights"),
        bind(&[(Char('-'), Edit(E::Resize(Down))), (Char('+'), Edit(E::Resize(Up))), (Char('='), Edit(E::Resize(Up)))], "", "Fewer or more rows or buttons"),
        bind(&[(Char('t'), Edit(E::NextRule))], "", "Make the board lights with the next rule, or eggs"),
        bind(&[(Char('C'), Edit(E::NextColours))], "", "One more colour, and after ten two again"),
        bind(&[(Char('G'), Edit(E::NextGoal))], "", "The next goal: each colour, any one colour, a picture"),
        bind(&[(TAB, SwitchPart)], "", "Switch between the board and its goal picture, or a machine's parts"),
        bind(&[(Char('M'), Edit(E::NextMode))], "", "The next way to play eggs: plain, hunt, knots"),
        bind(&[(Char('T'), Edit(E::Title))], "", "Give it a title"),
        bind(&[(Char('P'), Edit(E::AddToPack))], "", "Add it to a pack, which is any folder of puzzles"),
        bind(&[(Char('y'), Action::Copy)], "", "Show its share code, and copy it"),
    ]},
    Section { title: "Entering dials, while a switch is unknown", contexts: &[Noting], bindings: &[
        bind(&[(ENTER, Confirm)], "row done", "Leave the rest of the row as it was, and go on"),
        bind(&[(Char('x'), Note(Stroke::Jam))], "it jams", "The press jams or, on dials with no stops, cannot be made at all"),
    ]},
    Section { title: "Entering dials, once every switch is known", contexts: &[Noted], bindings: &[
        bind(&[(ENTER, Confirm)], "answer", "Show the answer, from where the dials have got to"),
        bind(&[(Char('p'), Edit(E::Play))], "play", "Play the puzzle"),
        bind(&[(Char('c'), Action::Copy)], "copy", "Show and copy it, as a dials file"),
        bind(&[(Char('f'), Edit(E::Save)), (Ctrl('s'), Edit(E::Save))], "save", "Save it as that file"),
        bind(&[(Char('x'), Note(Stroke::Jam))], "", "The press that is asked for as a check will not go"),
        bind(&[(Char('i'), Note(Stroke::NextSuspect))], "", "Go to an entry that is in doubt"),
    ]},
    Section { title: "Entering dials", contexts: &[Noting, Noted], bindings: &[
        bind(&[(Digit, Type('0'))], "", "Type a dial's position, and move on"),
        bind(COMPASS_POINTS, "", "The same, for points of the compass"),
        bind(&[(SPACE, Note(Stroke::Space))], "", "End a position such as 1, when there is also a 12. Otherwise turn the dial"),
        bind(&[(Char('+'), Note(Stroke::Turn(1))), (Char('='), Note(Stroke::Turn(1))), (Char('-'), Note(Stroke::Turn(-1)))], "", "Turn the dial on or back, or change a step"),
        bind(&[(Char('*'), Note(Stroke::Any)), (Char('a'), Note(Stroke::Any))], "", "In the goal, let this dial end anywhere"),
        bind(ARROWS, "move", "Move to any entry, to correct it. So does a left click"),
        bind(&[(BACKSPACE, Note(Stroke::Erase))], "", "Take back the last position"),
        bind(&[(TAB, Note(Stroke::OtherDeed(1)))], "other switch", "This row is after another switch, or after none"),
        bind(&[(Code(KeyCode::BackTab), Note(Stroke::OtherDeed(-1)))], "", "The same, backwards"),
        bind(&[(Char('X'), Note(Stroke::LeaveOut))], "", "Leave out the switch that is asked for"),
        bind(&[(Code(KeyCode::Delete), Note(Stroke::Forget))], "", "Forget this row's press, so that it is asked for again"),
        bind(&[(Char('u'), Undo)], "undo", "Undo"),
        bind(&[(ESC, Close)], "back", "Go back to the questions, with the entries kept"),
    ]},
    Section { title: "On a map", contexts: &[Map], bindings: &[
        bind(&[(ENTER, Select), (SPACE, Select)], "play", "Play the stage. So does a left click"),
        bind(&[(TAB, NextTrack(Right))], "next track", "Go to the next track"),
        bind(&[(Code(KeyCode::BackTab), NextTrack(Left))], "", "Go to the track before"),
        bind(ARROWS, "move", "Move along the trail, or across it"),
        bind(PAGES, "", "Move several rows"),
        bind(ENDS, "", "Go to the first or last stage"),
        bind(&[(ESC, Close), (Char('m'), Close)], "back", "Go back"),
    ]},
    Section { title: "At the end of a chapter", contexts: &[Ending], bindings: &[
        bind(&[(ENTER, Confirm)], "go on", "Go on"),
        bind(&[(ESC, Close), (Char('m'), Close)], "map", "See the map"),
    ]},
    Section { title: "On the home, or in a list", contexts: &[List], bindings: &[
        bind(ARROWS, "move", "Move, or change a value"),
        bind(&[(ENTER, Select), (SPACE, Select)], "choose", "Choose. So does a left click"),
        bind(PAGES, "", "Move a page"),
        bind(ENDS, "", "Go to the first or last"),
        bind(&[(Digit, Type('0'))], "", "Type a number"),
        bind(&[(BACKSPACE, Erase), (Code(KeyCode::Delete), Erase)], "", "Rub out a digit, or delete a saved game"),
        bind(&[(ESC, Close), (Char('m'), Close)], "back", "Go back"),
    ]},
    Section { title: "In the calendar", contexts: &[Calendar], bindings: &[
        bind(ARROWS, "move", "Move a day or a week"),
        bind(&[(ENTER, Select), (SPACE, Select)], "play", "Play that day's puzzle. So does a left click"),
        bind(&[(Char('c'), Action::Copy)], "", "Show and copy that day's result"),
        bind(&[(Char('['), Leap(Up)), (Char(']'), Leap(Down))], "month", "Previous and next month"),
        bind(PAGES, "", "The same"),
        bind(ENDS, "", "Go to the first of the month, or to today"),
        bind(&[(ESC, Close), (Char('m'), Close)], "back", "Go back"),
    ]},
    Section { title: "Typing a name", contexts: &[Text], bindings: &[
        bind(&[(ENTER, Confirm)], "done", "Done"),
        bind(&[(LEFT, Move(Left)), (RIGHT, Move(Right))], "", "Move along the text"),
        bind(ENDS, "", "Go to its start or its end"),
        bind(&[(BACKSPACE, Erase), (Code(KeyCode::Delete), EraseAhead)], "", "Rub out the letter before or under the cursor"),
        bind(&[(Ctrl('u'), Clear)], "", "Rub out everything"),
        bind(&[(UP, Move(Up)), (DOWN, Move(Down))], "", "Choose among the files that match"),
        bind(&[(ESC, Close)], "cancel", "Cancel"),
    ]},
    Section { title: "At a question", contexts: &[Question], bindings: &[
        bind(&[(Char('y'), Confirm), (Char('Y'), Confirm)], "yes", "Yes"),
        bind(&[(Char('n'), Close), (Char('N'), Close), (ESC, Close), (ENTER, Close)], "no", "No"),
    ]},
    Section { title: "In the help or the statistics", contexts: &[Reading], bindings: &[
        bind(DOWN_AND_UP, "scroll", "Scroll"),
        bind(&[(Code(KeyCode::PageDown), Leap(Down)), (SPACE, Leap(Down)), (Code(KeyCode::PageUp), Leap(Up))], "page", "Scroll a page"),
        bind(&[(ESC, Close), (ENTER, Close), (Char('?'), Close)], "close", "Close"),
    ]},
    Section { title: "At text that is copied", contexts: &[Sharing], bindings: &[
        bind(&[(ESC, Close), (ENTER, Close)], "close", "Close"),
        bind(DOWN_AND_UP, "", "Scroll a long text"),
        bind(PAGES, "", "Scroll ten lines"),
    ]},
    Section { title: "Help", contexts: &[Board, Machine, SwitchColumn, SwitchRow, Won, Stepping, Following, Answer, Halving, Table, Adding, Eliminating, Editor, Noting, Noted, List, Calendar, Map], bindings: &[
        bind(&[(Char('?'), ShowHelp), (Code(KeyCode::F(1)), ShowHelp)], "help", "How to play, and the keys of this screen"),
    ]},
    Section { title: "Anywhere", contexts: Context::VARIANTS, bindings: &[
        bind(&[(Char('q'), Quit), (Ctrl('c'), Quit)], "quit", "Save and quit"),
        bind(&[(Ctrl('z'), Suspend)], "", "Suspend"),
        bind(&[(Ctrl('l'), Redraw)], "", "Redraw the screen"),
    ]},
    ]
};

impl Keys {
    pub fn allows(&self, binding: &Binding) -> bool {
        binding.aid.is_none_or(|aid| self.aids.contains(&aid))
    }

    /// The bindings for the footer.
    pub fn main_bindings(&self) -> impl Iterator<Item = &'static Binding> {
        let is_main = |binding: &&Binding| binding.aid.is_none_or(|aid| self.featured.contains(&aid));
        self.context.bindings().filter(|binding| !binding.word.is_empty()).filter(is_main)
    }

    /// What a key, as this table has it, asks for here.
    pub fn action(&self, key: Key) -> Option<Action> {
        if let (Char(letter), Context::Text) = (key, self.context) {
            return Some(Type(letter));
        }
        let bindings = self.context.bindings();
        if let Some(action) = bindings.clone().filter(|binding| self.allows(binding)).find_map(|it| it.action_of(key)) {
            return Some(action);
        }
        // A digit or a Tab that is of no use is more likely a slip than a wish.
        let Char('a'..='z' | 'A'..='Z' | '#') = key else { return None };
        bindings.filter(|binding| binding.action_of(key).is_some()).find_map(|binding| binding.aid.map(Lacking))
    }
}

impl Context {
    /// Whether the keys make moves in the game.
    pub fn is_playing(self) -> bool {
        matches!(self, Self::Board | Self::Machine | Self::SwitchColumn | Self::SwitchRow)
    }

    pub fn bindings(self) -> impl Iterator<Item = &'static Binding> + Clone {
        SECTIONS.iter().filter(move |section| section.contexts.contains(&self)).flat_map(|section| section.bindings)
    }
}

impl Binding {
    fn action_of(&self, key: Key) -> Option<Action> {
        self.keys.iter().find_map(|&(bound, action)| match (bound, key) {
            (Digit, Char(digit @ '0'..='9')) => Some(Type(digit)),
            _ if bound == key => Some(action),
            _ => None,
        })
    }

    /// Its keys as this table has them, each with its action.
    pub fn keys(&self) -> &'static [(Key, Action)] {
        self.keys
    }

    /// The keys that work for it in `context`, each with its action. The player's own come first.
    fn live_keys(&self, context: Context, remap: &Remap) -> Vec<(Key, Action)> {
        if context == Context::Text {
            return self.keys.iter().copied().filter(|(key, _)| !matches!(key, Char(_))).collect();
        }
        let own = self.keys.iter().flat_map(|&(key, action)| remap.added_for(key).map(move |added| (added, action)));
        own.chain(self.keys.iter().copied().filter(|&(key, _)| remap.keeps(key))).collect()
    }

    /// All of its keys.
    pub fn key_names(&self, remap: &Remap) -> Vec<String> {
        self.live_keys(Context::Board, remap).into_iter().map(|(key, _)| key.to_string()).collect()
    }

    /// The first key that works in `context` for each of its actions, as the footer shows them.
    pub fn main_keys(&self, context: Context, remap: &Remap) -> String {
        let live = self.live_keys(context, remap);
        let mut names = Vec::new();
        for (place, (_, action)) in self.keys.iter().enumerate() {
            let is_new = self.keys[..place].iter().all(|(_, earlier)| earlier != action);
            if is_new && let Some((key, _)) = live.iter().find(|(_, its)| its == action) {
                names.push(key.to_string());
            }
        }
        names.join(if names.iter().all(|name| name.chars().count() == 1) { "" } else { " " })
    }

    pub fn has(&self, wanted: Action) -> bool {
        self.keys.iter().any(|&(_, action)| action == wanted)
    }

    /// What a click on it in the footer does, if it has just one action.
    pub fn action(&self) -> Option<Action> {
        let &(key, first) = self.keys.first()?;
        (key != Digit && self.keys.iter().all(|&(_, action)| action == first)).then_some(first)
    }
}
