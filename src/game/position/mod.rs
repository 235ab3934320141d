//! What a board looks like after some moves.

mod levers;

use crate::levers::Levers;
use crate::puzzle::{
    Arithmetic, Button, ButtonSet, Cell, CellSet, Goal, Id, MAX_COUNTER, Part, Presses, Puzzle, Value,
};
use crate::reason::Advice;
pub use levers::LeverMove;

/// Something that the player does and can undo.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// Touch or press a button so many times.
    Press(Button, u64),
    /// Take back so many presses, which then do not count.
    TakeBack(Button, u64),
    /// Note that a button is to be left as it is, or rub that note out.
    Leave(Button),
    Restart,
    Lever(LeverMove),
}

impl From<LeverMove> for Move {
    fn from(lever_move: LeverMove) -> Self {
        Self::Lever(lever_move)
    }
}

impl Move {
    pub fn button(self) -> Option<Button> {
        match self {
            Self::Press(button, _) | Self::TakeBack(button, _) | Self::Leave(button) => Some(button),
            Self::Restart => None,
            Self::Lever(lever_move) => lever_move.button(),
        }
    }
}

/// All that the moves so far have led to. Reasons and levers each get a view of it: [`Premises`](crate::reason::Premises)
/// and [`LeverBoard`](crate::levers::LeverBoard).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    part: Part,
    arithmetic: Arithmetic,
    /// Every press that has not been taken back.
    tally: Presses,
    /// The presses that still have an effect: the tally modulo the colours.
    presses: Presses,
    /// With two colours, the buttons that are touched, left, levers or followers. Otherwise just those that are left.
    decided: ButtonSet,
    /// The colour of each cell, or the reading of each counter.
    values: Vec<Value>,
    /// Where any one colour will do: how many cells have each.
    census: Vec<usize>,
    /// The cells that are not at their goal.
    unmet: CellSet,
    /// The sum of the tally, which 65,536 buttons can take past 64 bits.
    moves: u128,
    levers: Levers,
    /// Where any one colour will do, the one that the followers keep.
    aim: Option<u8>,
    proof: Option<CellSet>,
}

/// What a move replaced, so that undoing it takes no replay.
#[derive(Clone, Debug)]
pub enum Replaced {
    Button {
        button: Button,
        tally: u64,
        is_decided: bool,
    },
    /// The button has become a lever or a follower.
    Role {
        button: Button,
        tally: u64,
        is_decided: bool,
    },
    /// The button was touched, and the followers answered.
    Ripple {
        button: Button,
        is_decided: bool,
    },
    Lever(LeverMove),
    Everything(Box<Position>),
}

impl Position {
    pub fn start(puzzle: &Puzzle, part: Part) -> Self {
        let wiring = puzzle.wiring();
        let presses = Presses::none(wiring.button_count());
        let problem = puzzle.problem(part);
        let mut position = Self {
            part,
            arithmetic: puzzle.arithmetic_of_play(part),
            tally: presses.clone(),
            decided: ButtonSet::empty(wiring.button_count()),
            values: problem.starts(),
            census: Vec::new(),
            unmet: problem.wrong().clone(),
            presses,
            moves: 0,
            levers: Levers::default(),
            aim: None,
            proof: None,
        };
        if *puzzle.goal() == Goal::Same {
            position.census = vec![0; problem.widest() as usize];
            for cell in wiring.cells().filter(|&cell| !puzzle.is_hole(cell)) {
                position.census[problem.start(cell) as usize] += 1;
            }
            position.judge(puzzle, wiring.cells());
        }
        position
    }

    /// Whether `a_move` makes sense here and would change anything.
    pub fn allows(&self, puzzle: &Puzzle, a_move: Move) -> bool {
        let problem = puzzle.problem(self.part);
        if a_move.button().is_some_and(|button| !problem.has_button(button)) || self.jam(puzzle, a_move).is_some() {
            return false;
        }
        if self.has_levers() && !self.allows_beside_levers(a_move) {
            return false;
        }
        match a_move {
            _ if self.proof.is_some() => a_move == Move::Restart,
            Move::Lever(lever_move) => self.allows_lever_move(puzzle, lever_move),
            Move::Press(_, count) if self.is_binary() => count == 1,
            Move::Press(button, count) => (1..=MAX_COUNTER - self.tally[button]).contains(&count),
            Move::TakeBack(button, count) => (1..=self.retractable(button)).contains(&count),
            Move::Leave(button) => !(self.is_binary() && self.is_pressed(button)),
            Move::Restart => !self.is_fresh(),
        }
    }

    /// A cell that `a_move` would take past one of its stops.
    pub fn jam(&self, puzzle: &Puzzle, a_move: Move) -> Option<Cell> {
        let (button, times) = match a_move {
            Move::Press(button, count) => (button, i128::from(count)),
            Move::TakeBack(button, count) => (button, -i128::from(count)),
            Move::Leave(_) | Move::Restart | Move::Lever(_) => return None,
        };
        puzzle.problem(self.part).jam(&self.values, button, times)
    }

    /// Makes a move that this position [allows](Self::allows).
    pub fn apply(&mut self, puzzle: &Puzzle, a_move: Move) -> Replaced {
        match a_move {
            Move::Restart => Replaced::Everything(Box::new(std::mem::replace(self, Self::start(puzzle, self.part)))),
            Move::Lever(lever_move) => self.apply_lever_move(puzzle, lever_move),
            Move::Press(button, _) if self.has_levers() => {
                let is_decided = self.decided.contains(button);
                self.touch_with_followers(puzzle, vec![button]);
                Replaced::Ripple { button, is_decided }
            }
            Move::Press(button, count) => self.change(puzzle, button, self.tally[button] + count),
            Move::TakeBack(button, count) => self.change(puzzle, button, self.tally[button] - count),
            Move::Leave(button) => {
                let replaced = self.as_it_is(button);
                self.decided.flip(button);
                replaced
            }
        }
    }

    fn change(&mut self, puzzle: &Puzzle, button: Button, tally: u64) -> Replaced {
        let replaced = self.as_it_is(button);
        self.set_tally(puzzle, button, tally);
        replaced
    }

    fn as_it_is(&self, button: Button) -> Replaced {
        Replaced::Button { button, tally: self.tally[button], is_decided: self.decided.contains(button) }
    }

    /// The moves that follow `advice` and leave `button` decided. Where a button can take several presses, pressing
    /// does not do that by itself.
    pub fn settling(&self, button: Button, advice: Advice) -> impl Iterator<Item = Move> + use<> {
        let a_move = match advice {
            Advice::Press(count) => Some(Move::Press(button, count)),
            Advice::TakeBack(count) => Some(Move::TakeBack(button, count)),
            Advice::Leave => None,
        };
        let needs_leave = if a_move.is_some() { !self.is_binary() } else { !self.decided.contains(button) };
        a_move.into_iter().chain(needs_leave.then_some(Move::Leave(button)))
    }

    /// Undoes the last move, given what it replaced.
    pub fn restore(&mut self, puzzle: &Puzzle, replaced: Replaced) {
        match replaced {
            Replaced::Everything(before) => *self = *before,
            Replaced::Button { button, tally, is_decided } => {
                self.set_tally(puzzle, button, tally);
                self.set_decided(button, is_decided);
            }
            Replaced::Role { button, tally, is_decided } => {
                self.levers.dismiss(button);
                self.restore(puzzle, Replaced::Button { button, tally, is_decided });
            }
            Replaced::Ripple { button, is_decided } => {
                self.touch_with_followers(puzzle, vec![button]);
                self.set_decided(button, is_decided);
            }
            Replaced::Lever(lever_move) => self.undo_lever_move(puzzle, lever_move),
        }
    }

    fn set_tally(&mut self, puzzle: &Puzzle, button: Button, tally: u64) {
        self.moves = self.moves - u128::from(self.tally[button]) + u128::from(tally);
        let times = i128::from(tally) - i128::from(self.tally[button]);
        self.tally[button] = tally;
        self.presses[button] = self.arithmetic.colours().map_or(tally, |colours| colours.after(tally).into());
        self.set_decided(button, self.is_binary() && self.presses[button] > 0);

        let commonest = self.commonest();
        let cells = puzzle.wiring().cells_of(button);
        if commonest.is_some() {
            for cell in cells {
                self.census[self.values[cell.index()] as usize] -= 1;
            }
        }
        puzzle.problem(self.part).press(&mut self.values, button, times);
        if commonest.is_some() {
            for cell in cells {
                self.census[self.values[cell.index()] as usize] += 1;
            }
        }
        if self.commonest() == commonest {
            self.judge(puzzle, cells.iter().copied());
        } else {
            self.judge(puzzle, puzzle.wiring().cells());
        }
    }

    fn set_decided(&mut self, button: Button, is_decided: bool) {
        if is_decided { self.decided.insert(button) } else { self.decided.remove(button) }
    }

    /// The colour to head for, where any one will do.
    fn commonest(&self) -> Option<Value> {
        let (colour, _) = self.census.iter().enumerate().rev().max_by_key(|&(_, count)| count)?;
        let is_uniform = self.census.iter().filter(|&&count| count > 0).count() == 1;
        Some(if is_uniform { colour as Value } else { self.aim.map_or(colour as Value, Value::from) })
    }

    /// Works out again which of `cells` are at their goal.
    fn judge(&mut self, puzzle: &Puzzle, cells: impl Iterator<Item = Cell>) {
        let commonest = self.commonest();
        let problem = puzzle.problem(self.part);
        for cell in cells {
            if problem.is_wrong(cell, self.values[cell.index()], commonest) {
                self.unmet.insert(cell);
            } else {
                self.unmet.remove(cell);
            }
        }
    }

    pub fn part(&self) -> Part {
        self.part
    }

    /// Whether a second press undoes the first, so that each button is one decision.
    pub fn is_binary(&self) -> bool {
        self.arithmetic == Arithmetic::BINARY
    }

    pub fn arithmetic(&self) -> Arithmetic {
        self.arithmetic
    }

    pub fn presses(&self) -> &Presses {
        &self.presses
    }

    /// Whether nothing has been pressed or decided.
    pub fn is_fresh(&self) -> bool {
        self.moves == 0 && self.decided.is_empty()
    }

    /// Whether the way to a solution may take presses back. Colours go round instead.
    pub fn takes_back(&self) -> bool {
        self.arithmetic == Arithmetic::Counters
    }

    /// What `button` needs in order to have as many presses as in `goal`.
    pub fn advice(&self, button: Button, goal: &Presses) -> Advice {
        let (made, wanted) = (self.presses[button], goal[button]);
        match self.arithmetic {
            _ if made == wanted => Advice::Leave,
            Arithmetic::Colours(colours) => Advice::Press(colours.distance(made, wanted)),
            _ if made < wanted => Advice::Press(wanted - made),
            _ => Advice::TakeBack(made - wanted),
        }
    }

    /// The presses that are still to make on the way to `goal`.
    pub fn presses_to(&self, goal: &Presses) -> Presses {
        let mut left = Presses::none(self.decided.capacity());
        for button in (0..self.decided.capacity()).map(Button::new) {
            if let Advice::Press(count) = self.advice(button, goal) {
                left[button] = count;
            }
        }
        left
    }

    /// How many presses of `button` can be taken back. Among stops none can, since that could lead where no presses do.
    pub fn retractable(&self, button: Button) -> u64 {
        match self.arithmetic {
            Arithmetic::BINARY => self.presses[button],
            Arithmetic::Stops => 0,
            Arithmetic::Colours(_) | Arithmetic::Modular | Arithmetic::Counters => self.tally[button],
        }
    }

    /// The cells that a press of `button` changes, each with its amount where that needs saying: `C4`, or `inner-2`.
    pub fn reach_names(&self, puzzle: &Puzzle, button: Button) -> Vec<String> {
        let (layout, wiring) = (puzzle.layout(), puzzle.wiring());
        let mut cells = self.levers.reach_of(wiring, button);
        // A rule starts with its own egg, as in a file.
        cells.sort_by_key(|&cell| !layout.is_board() || cell != button.cell());
        let name = |cell| match wiring.amount(button, cell) {
            0 | 1 if layout.dials().is_none() => layout.name(cell),
            amount => format!("{}{amount:+}", layout.name(cell)),
        };
        cells.into_iter().map(name).collect()
    }

    pub fn decided(&self) -> &ButtonSet {
        &self.decided
    }

    pub fn unmet(&self) -> &CellSet {
        &self.unmet
    }

    /// The colour of a cell, or the reading of a counter.
    pub fn value(&self, cell: Cell) -> Value {
        self.values[cell.index()]
    }

    /// The value of each cell, in the order of their numbers.
    pub fn values(&self) -> &[Value] {
        &self.values
    }

    /// With levers, only the touches that end up made count.
    pub fn moves(&self) -> u64 {
        if self.has_levers() {
            return self.presses.total();
        }
        self.moves.try_into().unwrap_or(u64::MAX)
    }

    pub fn is_solved(&self) -> bool {
        self.unmet.is_empty()
    }

    /// Whether it is solved, or proven impossible by the player.
    pub fn is_over(&self) -> bool {
        self.is_solved() || self.proof.is_some()
    }

    /// Whether that is the player's doing. A board that starts at its goal is over, but no win.
    pub fn is_win(&self) -> bool {
        (self.is_solved() && self.moves() > 0) || self.proof.is_some()
    }

    pub fn is_pressed(&self, button: Button) -> bool {
        self.presses[button] > 0
    }

    /// Whether the player has noted that `button` is to be left as it is.
    pub fn is_left(&self, button: Button) -> bool {
        let is_touched = self.is_binary() && self.is_pressed(button);
        self.decided.contains(button) && !is_touched && self.levers.role(button).is_none()
    }

    /// The undecided buttons that change `cell`.
    pub fn sources<'a>(&'a self, puzzle: &'a Puzzle, cell: Cell) -> impl Iterator<Item = Button> + 'a {
        puzzle.wiring().buttons_of(cell).iter().copied().filter(|&button| !self.decided.contains(button))
    }

    /// The undecided button that changes `cell`, if there is exactly one.
    pub fn last_source(&self, puzzle: &Puzzle, cell: Cell) -> Option<Button> {
        let mut sources = self.sources(puzzle, cell);
        match (sources.next(), sources.next()) {
            (only, None) => only,
            _ => None,
        }
    }
}
