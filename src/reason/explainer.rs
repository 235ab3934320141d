//! The decisions of a trace, in words and figures.

use dashu_int::IBig;
use dashu_int::ops::{Abs, RemEuclid};

use super::board::{Amount, Board};
use super::choice::ChoiceReason;
use super::clues::{Clue, LARGEST_CLUE};
use super::sums::{Trade, length};
use super::trace::{Decision, Reason, Trace, are_twins};
use super::wording::{Medium, Wording, capitalised, listed};
use super::{Figure, Hint, HintStage};
use crate::puzzle::text::counted;
use crate::puzzle::{Button, Cell, Id};

/// The most terms of a weighted sum that fit beside a board.
const MOST_TERMS: usize = 6;

/// Why a button is decided, short of saying how.
pub(super) struct Telling {
    pub pattern: &'static str,
    /// Where to look, and for what.
    pub prompt: String,
    pub argument: String,
}

pub(super) struct Explainer<'a> {
    pub trace: &'a Trace,
    pub wording: &'a Wording,
}

impl Explainer<'_> {
    fn board(&self) -> &Board {
        &self.trace.board
    }

    pub fn hint(&self, decision: &Decision) -> Hint {
        let Telling { pattern, prompt, argument } = self.tell(decision);
        let advice = self.board().advice(decision.button);
        let figure = self.figure(decision);
        let look = HintStage { text: capitalised(&prompt), figure: Figure::ringing(figure.ringed.clone()) };
        let answer = HintStage { text: self.wording.concluded(&argument, decision.button, advice), figure };
        Hint { button: decision.button, advice, pattern: Some(pattern), stages: vec![look, answer] }
    }

    fn figure(&self, decision: &Decision) -> Figure {
        let figure = Figure { lit: vec![decision.button], ..Figure::default() };
        match &decision.reason {
            // Nearly every button near a region cancels, and striking them all out would hide it.
            Reason::Clue(clue) if clue.terms.len() > LARGEST_CLUE && !self.wording.is_machine() => {
                Figure { ringed: clue.cells(), ..figure }
            }
            Reason::Clue(clue) => Figure { ringed: clue.cells(), struck: self.cancelled(clue), ..figure },
            Reason::Met(counter) => Figure { ringed: vec![*counter], ..figure },
            Reason::Choice(ChoiceReason::Trade(trade)) => {
                let buttons = |side: &[(Button, u64)]| side.iter().map(|&(button, _)| button).collect::<Vec<_>>();
                Figure { lit: buttons(&trade.shorter), struck: buttons(&trade.longer), ..figure }
            }
            Reason::Choice(ChoiceReason::Idle | ChoiceReason::Rival(_) | ChoiceReason::Unstated) => figure,
        }
    }

    /// The undecided buttons that change cells of a clue and not its sum.
    pub fn cancelled(&self, clue: &Clue) -> Vec<Button> {
        let mut buttons: Vec<Button> =
            clue.terms.iter().flat_map(|&(cell, _)| self.trace.deduction.row(cell)).collect();
        buttons.sort_unstable();
        buttons.dedup();
        buttons.retain(|&button| button != clue.button);
        buttons
    }

    pub fn tell(&self, decision: &Decision) -> Telling {
        match &decision.reason {
            Reason::Clue(clue) if self.board().puzzle.has_stones() => self.among_stones(clue),
            Reason::Clue(clue) if self.board().has_two_colours() => match clue.cells()[..] {
                [cell] => self.lone(cell, clue.button),
                [one, other] => self.pair([one, other], clue.button),
                _ => self.chain(clue).unwrap_or_else(|| self.parity(clue)),
            },
            Reason::Clue(clue) => self.weighted(clue),
            Reason::Met(counter) => Telling {
                pattern: "Met",
                prompt: "The ringed counter is at its target. Which buttons would take it past?".into(),
                argument: format!("{} is met, so every button that raises it rests.", self.wording.cell(*counter)),
            },
            Reason::Choice(choice_reason) => self.choice(decision.button, choice_reason),
        }
    }

    /// All the buttons that a met counter puts to rest, at once.
    pub fn resting(&self, counter: Cell, buttons: Vec<Button>) -> HintStage {
        let names = self.wording.buttons(&buttons, "starred");
        let text = capitalised(&format!(
            "{} is met, so {names} must rest. Who is left to raise the others?",
            self.wording.cell(counter)
        ));
        HintStage { text, figure: Figure { ringed: vec![counter], lit: buttons, ..Figure::default() } }
    }

    /// That some buttons need no more presses, although the board does not show it.
    pub fn finished(&self, buttons: &[Button]) -> String {
        let verb = if buttons.len() == 1 { "is" } else { "are" };
        capitalised(&format!("{} {verb} finished.", self.wording.buttons(buttons, "struck")))
    }

    fn lone_pattern(&self) -> &'static str {
        match self.wording.words.cell {
            "egg" => "Lone egg",
            "counter" => "Lone counter",
            _ => "Lone light",
        }
    }

    fn lone(&self, cell: Cell, button: Button) -> Telling {
        let wording = self.wording;
        let undecided = wording.undecided();
        let is_wrong = self.board().is_wrong(cell);
        let state = format!(
            "{} is {}{}",
            wording.cell(cell),
            wording.colour(is_wrong),
            if is_wrong { "" } else { " and must stay so" }
        );
        let itself = if !wording.is_machine() && button.cell() == cell { " itself" } else { "" };
        Telling {
            pattern: self.lone_pattern(),
            prompt: format!(
                "Only one {undecided} still flips the ringed {}. Its colour decides that one.",
                wording.words.cell
            ),
            argument: format!("{state}, and {}{itself} is the only {undecided} that flips it.", wording.button(button)),
        }
    }

    fn pair(&self, cells: [Cell; 2], button: Button) -> Telling {
        let wording = self.wording;
        let noun = wording.words.cell;
        let undecided = wording.undecided();
        let (pattern, look) = if wording.is_painted && are_twins(&self.trace.deduction, &cells) {
            ("Twins", "The ringed eggs point at each other, so touching either flips both.".into())
        } else if wording.is_painted && wording.are_diagonal(cells[0], cells[1]) {
            ("Corner", "The two eggs between the ringed ones each flip both.".into())
        } else {
            ("Pair", format!("Compare the two ringed {noun}s."))
        };
        let names = wording.cells(&cells);
        let (state, effect) = match cells.map(|cell| self.board().is_wrong(cell)) {
            [one, other] if one == other => {
                (format!("{names} are both {}", wording.colour(one)), "would part them for good")
            }
            _ => (format!("Just one of {names} is {}", wording.words.wrong), "can make them agree"),
        };
        Telling {
            pattern,
            prompt: format!("{look} Flipping both never changes whether they agree. Which {undecided} flips just one?"),
            argument: format!(
                "{state}. Every other {undecided} flips both or neither. Only {} flips one alone, and {effect}.",
                wording.button(button)
            ),
        }
    }

    /// Three painted eggs, of which one ties two buttons that come into the other two as a pair.
    fn chain(&self, clue: &Clue) -> Option<Telling> {
        let wording = self.wording;
        let mut pair = clue.cells();
        if !wording.is_painted || pair.len() != LARGEST_CLUE {
            return None;
        }
        let tied = |cell| self.trace.deduction.row(cell).collect::<Vec<_>>();
        let tie =
            pair.remove(pair.iter().position(|&cell| tied(cell).len() == 2 && !tied(cell).contains(&clue.button))?);
        let tied = wording.buttons(&tied(tie), "");
        let is_wrong = |cell| self.board().is_wrong(cell);
        let (rule, outcome) = if is_wrong(tie) {
            (format!("just one of {tied} is touched"), "That will make")
        } else {
            (format!("{tied} are both touched or both left"), "Either way")
        };
        let agreement = if is_wrong(tie) ^ is_wrong(pair[0]) ^ is_wrong(pair[1]) { "differ" } else { "agree" };
        let premise = format!("{} is {}, so {rule}.", wording.cell(tie), wording.colour(is_wrong(tie)));
        Some(Telling {
            pattern: "Chain",
            prompt: format!("{premise} What does that tie do to the other two ringed eggs: will they agree?"),
            argument: format!(
                "{premise} {outcome} {} {agreement}, and only {} can still change that.",
                wording.cells(&pair),
                wording.button(clue.button)
            ),
        })
    }

    fn parity(&self, clue: &Clue) -> Telling {
        let wording = self.wording;
        let undecided = wording.undecided();
        let noun = wording.words.cell;
        let name = wording.button(clue.button);
        let (pattern, rule) = match clue.terms.len() {
            LARGEST_CLUE => ("Triple", format!("Every {undecided} but {name} flips two of them or none.")),
            _ => ("Region", format!("Every {undecided} but {name} flips an even number of them.")),
        };
        Telling {
            pattern,
            prompt: format!(
                "How many of the ringed {noun}s are {}? That must end at 0, and only one {undecided} can change it \
                 between odd and even.",
                wording.words.wrong
            ),
            argument: format!("{}, which must end at 0. {rule}", self.tally(clue)),
        }
    }

    /// Like `of the 12 ringed eggs, 5 are red: an odd number`.
    pub fn tally(&self, clue: &Clue) -> String {
        let cells = clue.cells();
        let count = cells.iter().filter(|&&cell| self.board().is_wrong(cell)).count();
        let verb = if count == 1 { "is" } else { "are" };
        let parity = if count % 2 == 1 { "odd" } else { "even" };
        format!("of {}, {count} {verb} {}: an {parity} number", self.wording.cells(&cells), self.wording.words.wrong)
    }

    /// A clue on counters or on more than two colours.
    fn weighted(&self, clue: &Clue) -> Telling {
        let wording = self.wording;
        let board = self.board();
        let noun = wording.words.cell;
        let undecided = wording.undecided();
        let name = wording.button(clue.button);
        let (verb, round) = match board.arithmetic.colours() {
            None => ("raises", String::new()),
            Some(colours) => ("advances", format!(", modulo {colours}")),
        };
        let terms: Vec<(Cell, IBig)> = clue.terms.iter().map(|(cell, weight)| (*cell, self.signed(weight))).collect();
        let lack = self.reduced(terms.iter().map(|(cell, weight)| weight * IBig::from(board.lack(*cell))).sum());
        let is_changed = |(cell, _): &&(Cell, IBig)| board.wiring().links(clue.button, *cell);
        let each = self.reduced(terms.iter().filter(is_changed).map(|(_, weight)| weight).sum());
        match &terms[..] {
            [(cell, weight)] if weight.is_one() && lack >= IBig::ZERO => Telling {
                pattern: self.lone_pattern(),
                prompt: format!("Only one {undecided} still {verb} the ringed {noun}. How far has that to go?"),
                argument: format!(
                    "{} lacks {lack}, and {name} is the only {undecided} that {verb} it.",
                    wording.cell(*cell)
                ),
            },
            [one, other] if (&one.1 + &other.1).is_zero() && each.is_one() && lack >= IBig::ZERO => {
                let [ahead, behind] =
                    if is_changed(&one) { [one, other] } else { [other, one] }.map(|term| wording.cell(term.0));
                let gap = if lack.is_zero() { "as much as".into() } else { format!("{lack} more than") };
                Telling {
                    pattern: "Difference",
                    prompt: format!(
                        "Compare what the two ringed {noun}s lack. Only one {undecided} {verb} one without the other."
                    ),
                    argument: format!(
                        "{ahead} lacks {gap} {behind}{round}. Only {name} still {verb} one without the other."
                    ),
                }
            }
            _ => {
                let sum = self.spelled(&terms);
                let rate = if each.is_one() { String::new() } else { format!(", by {each} a {}", wording.words.touch) };
                Telling {
                    pattern: "Sum",
                    prompt: format!("Work out what {sum} lacks{round}. Only one {undecided} changes that sum."),
                    argument: format!("{sum} lacks {lack}{round}. Only {name} still changes that sum{rate}."),
                }
            }
        }
    }

    /// Like `the sum A0 + 2 x B0 - C1`.
    fn spelled(&self, terms: &[(Cell, IBig)]) -> String {
        let wording = self.wording;
        if terms.len() > MOST_TERMS && wording.medium == Medium::Drawn {
            return format!("a weighted sum of the {} ringed {}s", terms.len(), wording.words.cell);
        }
        let mut terms = terms.to_vec();
        terms.sort_by_key(|(_, weight)| *weight < IBig::ZERO);
        let mut text = String::new();
        for (cell, weight) in terms {
            let sign = if weight < IBig::ZERO { " - " } else { " + " };
            let weight = weight.abs();
            let times = if weight.is_one() { String::new() } else { format!("{weight} x ") };
            let name = if wording.is_machine() { format!("#{}", cell.index()) } else { wording.cell(cell) };
            text += &format!("{sign}{times}{name}");
        }
        let heading = if wording.is_machine() { "the sum of counters" } else { "the sum" };
        format!("{heading} {}", text.trim_start_matches([' ', '+']))
    }

    fn reduced(&self, number: IBig) -> IBig {
        match self.board().arithmetic.colours() {
            Some(colours) => number.rem_euclid(IBig::from(colours.count())).into(),
            None => number,
        }
    }

    /// A weight as near to 0 as the colours allow.
    fn signed(&self, weight: &IBig) -> IBig {
        let negated = self.reduced(-weight);
        if negated > IBig::ZERO && negated < *weight { -negated } else { weight.clone() }
    }

    fn choice(&self, button: Button, choice_reason: &ChoiceReason) -> Telling {
        let wording = self.wording;
        let name = wording.button(button);
        let to_go = self.board().to_go();
        let this_way = if self.board().is_due(button) { "With it" } else { "Without it" };
        let argument = match choice_reason {
            ChoiceReason::Idle => {
                format!("{name} is wired to nothing, and any {} of it is wasted.", wording.words.touch)
            }
            ChoiceReason::Rival(other) => {
                let verdict = if *other == to_go { "as many".into() } else { other.to_string() };
                let touches = wording.touches::<Amount>(to_go);
                format!("Nothing forces {name}. {this_way} the rest takes {touches}, and the other way {verdict}.")
            }
            ChoiceReason::Trade(trade) => self.trade(trade),
            ChoiceReason::Unstated => {
                format!(
                    "No clue forces {name}. This is {} on, with {} to go.",
                    wording.best_way(),
                    wording.touches(to_go)
                )
            }
        };
        let prompt = format!(
            "There is more than one way on from here, so one {} has to be chosen. Look for the way with the fewest {}.",
            wording.words.button,
            if wording.is_machine() { "presses" } else { "touches" },
        );
        Telling { pattern: "Choice", prompt, argument }
    }

    fn trade(&self, trade: &Trade) -> String {
        let side = |side: &[(Button, u64)]| {
            let times = |count| if count == 1 { String::new() } else { format!(" ({count} times)") };
            let names =
                listed(side.iter().map(|&(button, count)| format!("{}{}", button.index(), times(count))).collect());
            format!("{} {names}", if side.len() == 1 { "button" } else { "buttons" })
        };
        let [shorter, longer] = match trade.shorter.len() + trade.longer.len() {
            count if count > MOST_TERMS && self.wording.medium == Medium::Drawn => {
                ["a mix of the starred buttons", "a mix of the struck ones"].map(String::from)
            }
            _ => [side(&trade.shorter), side(&trade.longer)],
        };
        let saving = length(&trade.longer) - length(&trade.shorter);
        let verdict = match saving {
            0 => "in as many presses: either will do".into(),
            _ => format!("and saves {}. Favour it as far as the counters allow", counted(saving, "press")),
        };
        format!("Pressing {shorter} does the work of {longer}, {verdict}.")
    }
}
