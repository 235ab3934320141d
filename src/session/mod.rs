//! The mid-end: every rule of playing, with no thread, file or clock.
//!
//! A [`Session`] obeys [`Command`]s. What came of one goes to the front end as [`Event`]s, and what it needs of the world
//! goes to the [runner](crate::runner) as [`Effect`]s, whose results it hears as [`News`]. A front end has only a shared
//! reference to it, which is the [view] that it draws.
//!
//! Each part owns its state and the rules of that. This file passes commands and news to the parts, and keeps them in
//! step when a move is made or another game arrives.

mod coach;
mod collection;
mod command;
mod effect;
mod guide;
mod hand;
mod hint;
mod onward;
mod open_game;
mod records;
mod rehearsal;
mod request;
#[cfg(test)]
mod run_tests;
mod shelf;
mod signs;
mod stakes;
#[cfg(test)]
mod tests;
mod view;

use jiff::ZonedDateTime;

use crate::game::{Beat, Move, Position, Waves};
use crate::puzzle::Part;
use crate::store::{Change, Counts, Settings};
use coach::Coach;
pub use collection::Collection;
pub use command::{Command, Event, Refusal};
pub use effect::{Effect, News, Saving, Task, Topic};
use effect::{Inquiry, Outbox};
pub use guide::StepInHand;
use hand::{Hand, Made};
pub use hint::GivenHint;
pub use onward::{AfterWin, first_game};
use open_game::OpenGame;
pub use records::{Recalled, Records};
pub use rehearsal::rehearse;
pub use request::{Arrival, Fetched, OpenError, Order, Request};
use shelf::Shelf;
pub use stakes::{Help, Prospect};

pub struct Session {
    /// The game in play.
    pub current: OpenGame,
    pub coach: Coach,
    pub shelf: Shelf,
    pub records: Records,
    pub settings: Settings,
    saving: Saving,
    now: ZonedDateTime,
    outbox: Outbox,
}

impl Session {
    pub fn new(first: Fetched, records: Records, settings: Settings, now: ZonedDateTime) -> Self {
        let mut session = Self {
            current: OpenGame::new(first.game.clone(), first.bookmark.clone()),
            coach: Coach::default(),
            shelf: Shelf::default(),
            records,
            settings,
            saving: Saving::Done,
            now,
            outbox: Outbox::default(),
        };
        session.arrive(first);
        if !session.game().turns().is_empty() {
            session.outbox.events.push(Event::Resumed);
        }
        session.start_wanted_work();
        session
    }

    /// Says whether the command was carried out. If not, [`Event::Refused`] says why.
    pub fn obey(&mut self, command: Command) -> bool {
        let outcome = self.carry_out(command);
        let is_done = outcome.is_ok();
        if let Err(refusal) = outcome {
            self.outbox.events.push(Event::Refused(refusal));
        }
        self.start_wanted_work();
        is_done
    }

    pub fn hear(&mut self, news: News) {
        match news {
            News::Time(now) => return self.now = now,
            News::Saving(saving) => return self.saving = saving,
            News::Step(hint) => return self.coach.take_step(*hint),
            News::Fetched(fetched) => self.take_fetched(*fetched),
            News::Recalled(recalled) => {
                self.records.merge(recalled);
                self.records.restore_attempt(&mut self.current.game, &mut self.outbox);
                self.records.record_win(&mut self.current, self.now.date(), &mut self.outbox);
            }
            News::Par(news) => {
                self.current.learn_par(news);
                self.judge();
            }
            News::Tangle(is_tangled) => self.current.learn_tangle(is_tangled),
            News::Bearing(bearing) => self.current.course.learn(bearing),
            News::Levers(levers) => {
                self.coach.is_choosing_levers = false;
                match levers {
                    Ok(levers) => {
                        _ = self.play(|hand| hand.take_chosen_levers(levers));
                        self.outbox.tell("Levers are chosen, and the touches that they force are made. `u` undoes it.");
                    }
                    Err(too_many) => self.outbox.events.push(Event::Refused(too_many.into())),
                }
            }
            News::Hint(found) => {
                let (plan, hint) = *found;
                self.current.advisor.adopt(plan);
                self.coach.hinting.take(hint);
            }
            News::NoWayOn(no_way_on) => {
                self.coach.dismiss(&mut self.outbox);
                self.outbox.events.push(Event::Refused(no_way_on.into()));
            }
            News::Contradiction(found) => self.coach.take_contradiction(*found),
            News::Plan { plan, is_proven } => self.coach.take_plan(*plan, is_proven, &mut self.current),
        }
        self.start_wanted_work();
    }

    pub fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.outbox.events)
    }

    /// They are to be run in order, and before any more news is heard.
    pub fn next_effect(&mut self) -> Option<Effect> {
        self.outbox.effects.pop_front()
    }

    fn carry_out(&mut self, command: Command) -> Result<(), Refusal> {
        match command {
            Command::MoveCursor(button) => self.current.move_cursor(button),
            Command::Touch(button, count) => self.play(|hand| hand.touch(button, count))?,
            Command::TouchAsHinted(button) => self.play(|hand| hand.touch_as_hinted(button))?,
            Command::Leave(button) => self.play(|hand| hand.leave(button))?,
            Command::TakeBack(button, count) => self.play(|hand| hand.take_back(button, count))?,
            Command::Sweep => self.play(|hand| hand.sweep())?,
            Command::Undo => self.undo(),
            Command::Redo => self.redo(),
            Command::Restart => self.restart()?,
            Command::Spend(time) => self.current.spend(time),

            Command::PutOff(button) => self.play(|hand| hand.put_off(button))?,
            Command::ChooseLevers => self.choose_levers()?,
            Command::Pull(row) => self.play(|hand| hand.pull(row))?,
            Command::Combine { from, into } => self.play(|hand| hand.combine(from, into))?,
            Command::Claim => self.play(|hand| hand.claim())?,
            Command::ClearColumns(most) => self.play(|hand| hand.clear_columns(most))?,
            Command::Operate => self.play(|hand| hand.operate())?,
            Command::FinishElimination => self.play(|hand| hand.finish_elimination())?,

            Command::Hint => self.coach.hinting.ask(1, &self.current)?,
            Command::WholeHint => self.coach.hinting.ask(hint::ALL_STAGES, &self.current)?,
            Command::DismissHint => self.coach.hinting.dismiss(&mut self.outbox),
            Command::DismissHelp => self.coach.dismiss(&mut self.outbox),
            Command::ShowSolution => self.coach.show_solution(&self.current, &mut self.outbox)?,
            Command::Walk(to) => self.coach.walk(to),
            Command::CloseSolution => _ = self.coach.close_solution(&mut self.outbox),
            Command::TakeOver => {
                if let Some(walk) = self.coach.close_solution(&mut self.outbox) {
                    self.play(|hand| hand.take_over(&walk))?;
                }
            }

            Command::Open(request) => self.open(*request),
            Command::CancelOpening => self.shelf.cancel_opening(&mut self.outbox),
            Command::SwitchPart => self.switch_part()?,
            Command::Discard(listing) => self.shelf.discard(listing, &mut self.outbox),

            Command::Recall => self.outbox.push(Effect::Recall),
            Command::Save => self.save(),
            Command::SaveAll => self.save_all(),
            Command::SwitchCounts => self.switch_counts(),
            Command::ChangeSettings(change) => {
                change(&mut self.settings);
                self.outbox.store(Change::Settings(change));
            }
            Command::OverrideGraphics(graphics) => self.settings.graphics = graphics,
            Command::UseShades(shades) => {
                self.current.shades = shades;
                self.coach.dismiss(&mut self.outbox);
            }
        }
        Ok(())
    }

    fn start_wanted_work(&mut self) {
        self.current.start_searches(&mut self.outbox);
        self.coach.advance(&mut self.current, &self.settings, &mut self.outbox);
    }

    fn play(&mut self, make: impl FnOnce(&mut Hand<'_>) -> Made) -> Result<(), Refusal> {
        let before = self.game().position().clone();
        let hinted = self.coach.hinting.given_move();
        let mut hand = Hand { open: &mut self.current, settings: &self.settings, hinted, outbox: &mut self.outbox };
        if let Some(waves) = make(&mut hand)? {
            self.shelf.forget_redo();
            self.current.add_turn_to_story();
            self.moved(before, waves);
        }
        Ok(())
    }

    /// After a win a restart is a new attempt, with every star to be had again.
    fn restart(&mut self) -> Result<(), Refusal> {
        if self.win().is_none() {
            return self.play(|hand| Ok(hand.play(Move::Restart)));
        }
        let before = self.game().position().clone();
        self.current.game = self.game().afresh();
        self.moved(before, Waves::new());
        Ok(())
    }

    fn undo(&mut self) {
        let before = self.game().position().clone();
        if self.current.undo() {
            self.moved(before, Waves::new());
        } else if let Some(replaced) = self.shelf.undo_opening(&self.current) {
            self.open(Request::Known(replaced));
        } else {
            self.outbox.tell("There is nothing to undo.");
        }
    }

    fn redo(&mut self) {
        let before = self.game().position().clone();
        if let Some(undone) = self.shelf.redo_opening(&self.current.game) {
            self.open(Request::Known(undone));
        } else if self.current.redo() {
            self.moved(before, Waves::new());
        } else {
            self.outbox.tell("There is nothing to redo.");
        }
    }

    fn moved(&mut self, before: Position, waves: Waves) {
        self.current.is_changed = true;
        self.current.is_played = true;
        self.current.course.is_lost = Inquiry::NotBegun;
        self.outbox.cancel(Topic::Bearing);
        self.coach.dismiss(&mut self.outbox);
        self.outbox.events.push(Event::Moved { before: Box::new(before), waves });
        self.judge();
    }

    /// A first win waits for the records, since another running copy may have had help with the puzzle, or won it.
    fn judge(&mut self) {
        if self.game().effort.is_won {
            self.records.record_win(&mut self.current, self.now.date(), &mut self.outbox);
        } else if self.game().position().is_win() {
            self.outbox.push(Effect::Recall);
        }
    }

    fn choose_levers(&mut self) -> Result<(), Refusal> {
        self.current.check(Help::Levers)?;
        match self.current.offered_levers() {
            Some(top_row) => self.play(|hand| hand.take_offered_levers(top_row))?,
            None => self.coach.choose_levers(&self.current.game, &mut self.outbox),
        }
        Ok(())
    }

    fn open(&mut self, request: Request) {
        self.shelf.order(request, &self.current, &mut self.outbox);
    }

    fn switch_part(&mut self) -> Result<(), Refusal> {
        let puzzle = self.game().puzzle().clone();
        let part = match self.game().part() {
            Part::Toggles => Part::Counters,
            Part::Counters => Part::Toggles,
        };
        if !puzzle.has(part) {
            return Err(Refusal::NoCounters);
        }
        self.open(Request::Puzzle { puzzle, part, origin: self.origin().clone() });
        Ok(())
    }

    fn take_fetched(&mut self, fetched: Result<Fetched, OpenError>) {
        self.shelf.is_opening = false;
        let fetched = match fetched {
            Ok(fetched) => fetched,
            Err(error) => return self.outbox.tell(format!("Not opened: {error}.")),
        };
        let left = self.game().id();
        let replaces = fetched.arrival == Arrival::AsNew && fetched.game.id() != left;
        self.save_all();
        self.shelf.park(self.current.clone(), &self.saving);
        self.arrive(fetched);
        if replaces {
            self.current.bookmark.replaced = Some(left);
        }
    }

    fn arrive(&mut self, fetched: Fetched) {
        let arrival = fetched.arrival;
        self.coach.dismiss(&mut self.outbox);
        self.outbox.cancel(Topic::Par);
        self.outbox.cancel(Topic::Tangle);
        self.outbox.cancel(Topic::Bearing);
        let shades = self.shades();
        self.current = self.shelf.take_up(fetched, &self.saving, &mut self.outbox);
        self.current.shades = shades;
        // Saving it again makes it the game played last.
        self.current.is_changed = self.current.is_worth_keeping();
        let game = &mut self.current.game;
        if game.position().is_over() && !matches!(arrival, Arrival::AsLeft | Arrival::Retracing) {
            *game = game.afresh();
        } else if arrival == Arrival::FromStart && game.play(Move::Restart) {
            game.effort.story.add(Beat::Again);
            self.current.is_changed = true;
            self.outbox.events.push(Event::BegunAgain);
        }
        game.effort.begun.get_or_insert(self.now.date());
        self.outbox.push(Effect::Recall);
        self.records.head_for_game(&self.current, &mut self.outbox);
        self.outbox.events.push(Event::Opened);
    }

    fn save(&mut self) {
        if !std::mem::take(&mut self.current.is_changed) {
            return;
        }
        let OpenGame { game, bookmark, .. } = &self.current;
        self.records.keep_attempt(game, &mut self.outbox);
        if self.current.is_worth_keeping() {
            self.outbox.store(Change::save(game, bookmark));
            self.records.put_heading_second(&self.current, &mut self.outbox);
        } else {
            self.outbox.store(Change::Forget(game.id()));
        }
    }

    fn save_all(&mut self) {
        let open = &self.current;
        if open.is_changed {
            self.save();
        } else if open.is_played && open.is_worth_keeping() {
            self.outbox.store(Change::refresh(&open.game, &open.bookmark));
        }
    }

    fn switch_counts(&mut self) {
        let are_all_useful = self.signs().highest_useful_count() == usize::MAX;
        let (counts, notice) = match self.settings.counts {
            Counts::Useful if !are_all_useful => (Counts::All, "A number is how many undecided eggs flip that one."),
            Counts::Useful | Counts::All => (Counts::Hidden, "Numbers are hidden."),
            Counts::Hidden => (Counts::Useful, "Numbers are shown where they are of use."),
        };
        self.obey(Command::change_settings(move |settings| settings.counts = counts));
        self.outbox.tell(notice);
    }
}
