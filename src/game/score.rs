//! What a game has cost the player, and what a win is worth.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::time::Duration;

use jiff::civil::Date;

use super::{Beat, Game, GameId, LeverMove, Move, Origin, Story};
use crate::generate::Level;
use crate::genre::{GenreId, Mastery};
use crate::puzzle::{ButtonSet, Presses};

/// The mark of a flawless solve: the first try at a puzzle, with every star and nothing taken back.
pub const FLAWLESS: char = '✦';

/// What has gone into a game besides its moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Effort {
    /// The hints that have given a move away.
    pub hints: u64,
    /// The hints that began by showing where to look, whether or not they went on to the move.
    pub nudges: u64,
    pub saw_solution: bool,
    pub time: Duration,
    /// The buttons that the player has ever pressed. With `ever_left`, this gives the mistakes once the solution is
    /// known, so that counting them never waits for the solver.
    pub ever_pressed: ButtonSet,
    /// The buttons that the player has ever left without a press.
    pub ever_left: ButtonSet,
    /// Whether the game has been won, so that undoing and winning again is no second win.
    pub is_won: bool,
    /// The day on which the puzzle was opened for this game.
    pub begun: Option<Date>,
    pub story: Story,
}

impl Effort {
    pub fn none(buttons: usize) -> Self {
        Self {
            hints: 0,
            nudges: 0,
            saw_solution: false,
            time: Duration::ZERO,
            ever_pressed: ButtonSet::empty(buttons),
            ever_left: ButtonSet::empty(buttons),
            is_won: false,
            begun: None,
            story: Story::default(),
        }
    }

    pub fn add_nudge(&mut self) {
        self.nudges = self.nudges.saturating_add(1);
        self.story.add(Beat::Hint);
    }

    pub fn add_hint(&mut self) {
        self.follow_nudge_with_hint();
        self.story.add(Beat::Hint);
    }

    /// The story has the mark of that hint already.
    pub fn follow_nudge_with_hint(&mut self) {
        self.hints = self.hints.saturating_add(1);
    }

    pub fn add_solution(&mut self) {
        if !self.saw_solution {
            self.saw_solution = true;
            self.story.add(Beat::Solution);
        }
    }

    pub fn had_help(&self) -> bool {
        self.nudges > 0 || self.was_given_a_move()
    }

    pub fn was_given_a_move(&self) -> bool {
        self.hints > 0 || self.saw_solution
    }

    /// How many buttons the player has at some time decided otherwise than `solution` does.
    pub fn mistakes(&self, solution: &Presses) -> u64 {
        let needless = self.ever_pressed.iter().filter(|&button| solution[button] == 0);
        let missed = self.ever_left.iter().filter(|&button| solution[button] > 0);
        needless.chain(missed).count() as u64
    }
}

impl Game {
    /// The wrong decisions on the way to a win. Where there is no solution, none is wrong.
    fn mistakes(&self) -> u64 {
        if self.position().proof().is_some() { 0 } else { self.effort.mistakes(self.position().presses()) }
    }
}

/// What was done for the player, which leaves a win one star.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Assistance {
    Hints(u64),
    Solution {
        hints: u64,
    },
    /// No move was the player's own.
    Sweep,
}

impl Assistance {
    pub fn of(game: &Game) -> Option<Self> {
        match (game.effort.hints, game.effort.saw_solution) {
            (hints, true) => Some(Self::Solution { hints }),
            (hints @ 1.., false) => Some(Self::Hints(hints)),
            (0, false) => {
                let own: Vec<Move> = game.latest_turns().filter_map(|turn| turn.own).take(2).collect();
                // The cascade from a first lever is only the sweep again.
                matches!(own[..], [] | [Move::Lever(LeverMove::PutOff(_))]).then_some(Self::Sweep)
            }
        }
    }
}

/// How well a puzzle was won.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stars {
    Solved = 1,
    /// Every move was the player's own, though a hint may have shown where to look.
    Unaided = 2,
    Mastered = 3,
}

impl Stars {
    pub const ALL: [Self; 3] = [Self::Solved, Self::Unaided, Self::Mastered];

    pub fn numbered(count: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|&stars| stars as u8 == count)
    }

    /// Three stars, of which those earned are filled.
    pub fn row(earned: Option<Self>) -> String {
        Self::ALL.into_iter().map(|stars| if Some(stars) <= earned { '★' } else { '☆' }).collect()
    }

    /// The stars for a solved game, given the fewest moves known.
    pub fn earned(game: &Game, par: Option<u64>) -> Self {
        let position = game.position();
        // A proof that there is no solution has no par to meet.
        let is_in_par = position.proof().is_some() || par.is_some_and(|par| position.moves() <= par);
        let is_mastered = match game.genre().mastery {
            Mastery::Par => is_in_par,
            Mastery::NoMistake => is_in_par && game.mistakes() == 0,
        };
        if Assistance::of(game).is_some() {
            Self::Solved
        } else if is_mastered && game.effort.nudges == 0 {
            Self::Mastered
        } else {
            Self::Unaided
        }
    }
}

/// A win, as the card shows it and the statistics count it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Win {
    /// Tells this win from every other, so that storing it again replaces it.
    pub key: u64,
    pub game: GameId,
    pub genre: GenreId,
    pub level: Option<Level>,
    /// When it was won.
    pub day: Date,
    /// When it was begun. Releases that did not keep this had their days in UTC.
    pub begun: Option<Date>,
    /// The day whose puzzle it was, if any.
    pub daily: Option<Date>,
    pub stars: Stars,
    pub moves: u64,
    pub mistakes: u64,
    pub hints: u64,
    pub nudges: u64,
    pub saw_solution: bool,
    pub time: Duration,
    pub is_flawless: bool,
    /// A lesson is guided, so its win is no measure of the player.
    pub is_lesson: bool,
    /// It is kept only of a daily puzzle.
    pub story: Story,
}

impl Win {
    pub fn of(game: &Game, origin: &Origin, par: Option<u64>, day: Date) -> Self {
        let effort = &game.effort;
        let stars = Stars::earned(game, par);
        let mistakes = game.mistakes();
        Self {
            key: rand::random::<u32>().into(),
            game: game.id(),
            genre: game.genre().id,
            level: origin.level(),
            day,
            begun: effort.begun.or(Some(day)),
            daily: origin.daily(),
            stars,
            moves: game.position().moves(),
            mistakes,
            hints: effort.hints,
            nudges: effort.nudges,
            saw_solution: effort.saw_solution,
            time: Duration::from_secs(effort.time.as_secs()),
            is_flawless: stars == Stars::Mastered && mistakes == 0 && !effort.story.has_gone_back(),
            is_lesson: false,
            story: if origin.daily().is_some() { effort.story.clone() } else { Story::default() },
        }
    }

    /// The same win as that of a lesson.
    #[must_use]
    pub fn guided(self) -> Self {
        Self { is_lesson: true, is_flawless: false, ..self }
    }

    /// Its row of stars, and its mark if it is flawless.
    pub fn marks(&self) -> String {
        let stars = Stars::row(Some(self.stars));
        if self.is_flawless { format!("{stars} {FLAWLESS}") } else { stars }
    }

    fn had_no_help(&self) -> bool {
        self.stars > Stars::Solved && self.nudges == 0
    }

    /// The wins whose time means something: each puzzle's first, if it was without help and no lesson.
    pub fn timed(log: &[Self]) -> impl Iterator<Item = &Self> {
        let mut seen = HashSet::new();
        log.iter().filter(move |win| seen.insert(win.game) && win.had_no_help() && !win.is_lesson)
    }

    /// Whether it is without help and beats every other win of its puzzle in `log`, of which there is at least one.
    pub fn is_personal_best(&self, log: &[Self]) -> bool {
        let rank = |win: &Self| (win.stars, Reverse(win.moves), Reverse(win.time));
        let others = log.iter().filter(|other| other.game == self.game && other.key != self.key);
        self.had_no_help() && others.map(rank).max().is_some_and(|best| rank(self) > best)
    }

    /// Whether it is faster than every other win in `log` of its genre and level, of which there is at least one.
    pub fn is_fastest(&self, log: &[Self]) -> bool {
        let timed = Self::timed(log).filter(|other| other.genre == self.genre && other.level == self.level);
        let (own, rivals): (Vec<&Self>, Vec<&Self>) = timed.partition(|other| other.key == self.key);
        !own.is_empty() && !rivals.is_empty() && rivals.iter().all(|rival| self.time < rival.time)
    }

    /// Adds this win to a log, in place of an earlier account of it.
    pub fn enter(&self, log: &mut Vec<Self>) {
        match log.iter_mut().find(|win| win.key == self.key && win.game == self.game) {
            Some(earlier) => *earlier = self.clone(),
            None => log.push(self.clone()),
        }
    }
}

/// A time as minutes and seconds, like `3:07`.
pub fn clock(time: Duration) -> String {
    format!("{}:{:02}", time.as_secs() / 60, time.as_secs() % 60)
}
