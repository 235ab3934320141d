//! Every key, as data. This one table also yields the footer, the help screen and `docs/keys.md`.

use crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use strum::VariantArray;

use super::action::Action::{self, *};
use super::action::Direction::{Down, Left, Right, Up};
use Key::{Char, Code, Ctrl, Digit};

/// Which keys are live.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Context {
    Board,
    Lamps,
    Counters,
    Won,
    Solution,
    Matrix,
    Editor,
    List,
    Help,
    /// A line of text is being typed, so letters are not commands.
    Text,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Key {
    Char(char),
    Ctrl(char),
    Code(KeyCode),
    /// Any of 0 to 9, which is passed on as typed.
    Digit,
}

pub struct Binding {
    keys: &'static [(Key, Action)],
    /// A word or two for the footer, or "" to stay out of it.
    pub word: &'static str,
    pub help: &'static str,
}

pub struct Section {
    pub title: &'static str,
    pub contexts: &'static [Context],
    pub bindings: &'static [Binding],
}

const fn bind(keys: &'static [(Key, Action)], word: &'static str, help: &'static str) -> Binding {
    Binding { keys, word, help }
}

const SPACE: Key = Char(' ');
const ENTER: Key = Code(KeyCode::Enter);
const ESC: Key = Code(KeyCode::Esc);
const TAB: Key = Code(KeyCode::Tab);
const BACKSPACE: Key = Code(KeyCode::Backspace);
const LEFT: Key = Code(KeyCode::Left);
const DOWN: Key = Code(KeyCode::Down);
const UP: Key = Code(KeyCode::Up);
const RIGHT: Key = Code(KeyCode::Right);

#[rustfmt::skip]
const ARROWS: &[(Key, Action)] = &[
    (LEFT, Move(Left)), (DOWN, Move(Down)), (UP, Move(Up)), (RIGHT, Move(Right)),
    (Char('h'), Move(Left)), (Char('j'), Move(Down)), (Char('k'), Move(Up)), (Char('l'), Move(Right)),
];
const DOWN_AND_UP: &[(Key, Action)] =
    &[(DOWN, Move(Down)), (UP, Move(Up)), (Char('j'), Move(Down)), (Char('k'), Move(Up))];
const PAGES: &[(Key, Action)] = &[(Code(KeyCode::PageUp), Leap(Up)), (Code(KeyCode::PageDown), Leap(Down))];
const ENDS: &[(Key, Action)] = &[(Code(KeyCode::Home), First), (Code(KeyCode::End), Last)];
const SELECT: &[(Key, Action)] = &[(SPACE, Select), (ENTER, Select)];
const ON: &[(Key, Action)] = &[(RIGHT, Move(Right)), (SPACE, Move(Right)), (Char('l'), Move(Right))];
const BACK: &[(Key, Action)] = &[(LEFT, Move(Left)), (Char('h'), Move(Left))];

/// Earlier sections win a key that two of them bind, and come first in the footer.
#[rustfmt::skip]
pub const SECTIONS: &[Section] = {
    use Context::{Board, Counters, Editor, Lamps, List, Text, Won};
    &[
    Section { title: "After a win", contexts: &[Won], bindings: &[
        bind(&[(ENTER, Confirm)], "next puzzle", "Go on to the next puzzle"),
        bind(&[(TAB, SwitchPart)], "", "Go to a machine's other part"),
        bind(&[(ESC, Close)], "see the board", "Put the card away"),
    ]},
    Section { title: "Moving", contexts: &[Board, Lamps, Counters, Editor], bindings: &[
        bind(ARROWS, "move", "Move the cursor. So does the mouse"),
        bind(&[(Char('H'), Leap(Left)), (Char('J'), Leap(Down)), (Char('K'), Leap(Up)), (Char('L'), Leap(Right))], "", "Move ten places"),
        bind(PAGES, "", "Move ten rows"),
        bind(&[(Char('g'), GoTo)], "", "Go to a cell or button by name"),
    ]},
    Section { title: "On a board", contexts: &[Board], bindings: &[
        bind(SELECT, "touch", "Touch. So does a left click"),
        bind(&[(Char('x'), Mark)], "mark", "Pencil mark: leave this one alone. So does a right click"),
        bind(&[(Char('w'), Reverse)], "who toggles", "Highlight who toggles this one, or again what it toggles"),
        bind(&[(TAB, NextClue)], "next 1", "Jump to a cell that only one undecided cell toggles"),
        bind(&[(Char('c'), Pin)], "compare", "Compare this cell with others: pin it, then move the cursor"),
        bind(&[(Char('#'), Counts)], "", "Hide or show how many undecided cells toggle each one"),
    ]},
    Section { title: "On a machine", contexts: &[Lamps, Counters], bindings: &[
        bind(SELECT, "press", "Press the button. So does a left click"),
        bind(&[(BACKSPACE, Erase)], "take back", "Take back a press. So does a right click"),
        bind(&[(TAB, SwitchPart)], "other part", "Switch between lights and counters"),
        bind(&[(Char('w'), Reverse)], "", "Move along the lights instead, and see which buttons drive each"),
    ]},
    Section { title: "On counters", contexts: &[Counters], bindings: &[
        bind(&[(Digit, Type('0'))], "repeat", "Type a count before Space or Backspace"),
    ]},
    Section { title: "In a game", contexts: &[Board, Lamps, Counters, Won], bindings: &[
        bind(&[(Char('i'), Hint)], "hint", "Hint: where to look, and then the move with its reason"),
        bind(&[(Char('s'), Solution)], "solution", "Step through a shortest solution from here"),
        bind(&[(Char('u'), Undo)], "undo", "Undo, also a restart or a new puzzle"),
        bind(&[(Char('U'), Redo), (Ctrl('r'), Redo)], "", "Redo"),
        bind(&[(Char('r'), Restart)], "restart", "Restart"),
        bind(&[(Char('n'), NewPuzzle)], "new", "New puzzle like this one"),
        bind(&[(Char('N'), ChoosePuzzle)], "", "New puzzle of a kind, size and level that you choose"),
        bind(&[(Char('m'), Menu)], "menu", "Menu: campaign, daily puzzle, files, saved games, theme"),
        bind(&[(Char('['), Sibling(-1)), (Char(']'), Sibling(1))], "", "Previous and next puzzle in the file or chapter"),
        bind(&[(Char('f'), Siblings)], "", "List the puzzles of the file or chapter"),
        bind(&[(Char('v'), Matrix)], "matrix", "Watch the elimination"),
        bind(&[(Char('e'), Edit)], "edit", "Edit the puzzle"),
        bind(&[(ESC, Close)], "", "Clear the hint, pins or count"),
    ]},
    Section { title: "Stepping through a solution", contexts: &[Context::Solution], bindings: &[
        bind(ON, "step", "Step on"),
        bind(BACK, "back", "Step back"),
        bind(&[(Char('p'), Autoplay)], "play", "Play or pause"),
        bind(&[(ENTER, Confirm)], "keep this position", "Keep the position shown"),
        bind(&[(ESC, Close), (Char('s'), Close)], "back to yours", "Return to your own position"),
        bind(DOWN_AND_UP, "marks too", "Go one decision at a time, marks included"),
        bind(ENDS, "", "Go to the start or the end"),
    ]},
    Section { title: "Watching the elimination", contexts: &[Context::Matrix], bindings: &[
        bind(ON, "pivot", "Reduce the next column"),
        bind(BACK, "back", "Go back a column"),
        bind(&[(Char('p'), Autoplay)], "play", "Play or pause"),
        bind(ENDS, "start, end", "Go to the start or the end"),
        bind(&[(ESC, Close), (Char('v'), Close)], "close", "Return to the game"),
    ]},
    Section { title: "In the editor", contexts: &[Editor], bindings: &[
        bind(SELECT, "change", "Paint a cell or, while rewiring, link it. So does a left click"),
        bind(&[(Char('w'), Rewire)], "rewire", "Start or end rewiring the touch under the cursor"),
        bind(&[(Char('p'), Play)], "play", "Play the puzzle"),
        bind(&[(Char('s'), Solution)], "solution", "Step through its solution"),
        bind(&[(Char('S'), Save), (Ctrl('s'), Save)], "save", "Save it as a puzzle file"),
        bind(&[(Char('u'), Undo)], "undo", "Undo"),
        bind(&[(Char('c'), Clear)], "clear", "Clear the board"),
        bind(&[(Char('<'), Resize(Left)), (Char('>'), Resize(Right))], "width", "Fewer or more columns, numbered eggs or lights"),
        bind(&[(Char('-'), Resize(Down)), (Char('+'), Resize(Up)), (Char('='), Resize(Up))], "height", "Fewer or more rows or buttons"),
        bind(&[(Char('t'), CycleKind)], "type", "Make the board lights with the next rule, or eggs"),
        bind(&[(TAB, SwitchPart)], "", "Switch between a machine's lights and counters"),
        bind(&[(Digit, Type('0'))], "", "Type a counter's target before Space"),
        bind(&[(ESC, Close)], "close", "Leave. A changed puzzle is kept among the saved games"),
    ]},
    Section { title: "In a menu or list", contexts: &[List], bindings: &[
        bind(ARROWS, "move", "Move, or change a value"),
        bind(&[(ENTER, Select), (SPACE, Select)], "choose", "Choose. So does a left click"),
        bind(PAGES, "", "Move a page"),
        bind(ENDS, "", "Go to the first or last"),
        bind(&[(Digit, Type('0'))], "", "Type a size or a seed"),
        bind(&[(BACKSPACE, Erase), (Code(KeyCode::Delete), Erase)], "", "Rub out a digit, or delete a saved game"),
        bind(&[(ESC, Close), (Char('m'), Close)], "back", "Go back"),
    ]},
    Section { title: "Typing a name", contexts: &[Text], bindings: &[
        bind(&[(ENTER, Confirm)], "done", "Done"),
        bind(&[(BACKSPACE, Erase)], "", "Rub out a letter"),
        bind(&[(Ctrl('u'), Clear)], "", "Rub out everything"),
        bind(&[(UP, Move(Up)), (DOWN, Move(Down))], "", "Choose among the files that match"),
        bind(&[(ESC, Close)], "cancel", "Cancel"),
    ]},
    Section { title: "In the help", contexts: &[Context::Help], bindings: &[
        bind(DOWN_AND_UP, "scroll", "Scroll"),
        bind(&[(Code(KeyCode::PageDown), Leap(Down)), (SPACE, Leap(Down)), (Code(KeyCode::PageUp), Leap(Up))], "page", "Scroll ten lines"),
        bind(&[(ESC, Close), (ENTER, Close), (Char('?'), Close)], "close", "Close the help"),
    ]},
    Section { title: "Help", contexts: &[Board, Lamps, Counters, Won, Context::Solution, Context::Matrix, Editor, List], bindings: &[
        bind(&[(Char('?'), Help), (Code(KeyCode::F(1)), Help)], "help", "How to play, and the keys of this screen"),
    ]},
    Section { title: "Anywhere", contexts: Context::VARIANTS, bindings: &[
        bind(&[(Char('q'), Quit), (Ctrl('c'), Quit)], "quit", "Save and quit"),
        bind(&[(Ctrl('z'), Suspend)], "", "Suspend"),
        bind(&[(Ctrl('l'), Redraw)], "", "Redraw the screen"),
    ]},
    ]
};

impl Context {
    pub fn bindings(self) -> impl Iterator<Item = &'static Binding> + Clone {
        SECTIONS.iter().filter(move |section| section.contexts.contains(&self)).flat_map(|section| section.bindings)
    }

    /// What a key event asks for here. Releases ask for nothing: two touches would cancel.
    pub fn action(self, event: KeyEvent) -> Option<Action> {
        let (is_ctrl, is_alt) =
            (event.modifiers.contains(KeyModifiers::CONTROL), event.modifiers.contains(KeyModifiers::ALT));
        let key = match event.code {
            _ if event.kind == KeyEventKind::Release => return None,
            // Some terminals send Backspace and Enter as these. Ctrl with Alt is how Windows reports AltGr.
            KeyCode::Char('h') if is_ctrl => BACKSPACE,
            KeyCode::Char('j') if is_ctrl => ENTER,
            KeyCode::Char(letter) if is_ctrl && !is_alt => Ctrl(letter),
            KeyCode::Char(letter) if self == Self::Text => return Some(Type(letter)),
            KeyCode::Char(letter) => Char(letter),
            code => Code(code),
        };
        self.bindings().flat_map(|binding| binding.keys).find_map(|&(bound, action)| match (bound, key) {
            (Digit, Char(digit @ '0'..='9')) => Some(Type(digit)),
            _ => (bound == key).then_some(action),
        })
    }
}

impl Binding {
    /// All of its keys.
    pub fn key_names(&self) -> impl Iterator<Item = String> {
        self.keys.iter().map(|(key, _)| key.name())
    }

    /// The first key that works in `context` for each of its actions, as the footer shows them.
    pub fn main_keys(&self, context: Context) -> String {
        let mut keys = self.keys.to_vec();
        keys.retain(|(key, _)| context != Context::Text || !matches!(key, Char(_)));
        let is_first = |&(place, (_, action)): &(usize, &(Key, Action))| {
            keys[..place].iter().all(|(_, earlier)| earlier != action)
        };
        let names: Vec<String> = keys.iter().enumerate().filter(is_first).map(|(_, (key, _))| key.name()).collect();
        names.join(if names.iter().all(|name| name.chars().count() == 1) { "" } else { " " })
    }

    /// What a click on it in the footer does, if it has just one action.
    pub fn action(&self) -> Option<Action> {
        let &(key, first) = self.keys.first()?;
        (key != Digit && self.keys.iter().all(|&(_, action)| action == first)).then_some(first)
    }
}

impl Key {
    fn name(self) -> String {
        match self {
            SPACE => "Space".into(),
            LEFT => "←".into(),
            DOWN => "↓".into(),
            UP => "↑".into(),
            RIGHT => "→".into(),
            Char(letter) => letter.into(),
            Ctrl(letter) => format!("Ctrl-{}", letter.to_ascii_uppercase()),
            Digit => "0-9".into(),
            Code(KeyCode::F(number)) => format!("F{number}"),
            // Not `Display`, which names keys differently on each platform.
            Code(code) => format!("{code:?}"),
        }
    }
}
