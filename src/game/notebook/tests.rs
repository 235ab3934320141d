use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::outline::OutlineError;
use super::record::{Known, SwitchId};
use super::verdict::Correction;
use super::*;
use crate::puzzle::{Cell, Goal, Id, Puzzle, Travel, Value};
use crate::solver::Budget;

/// The other game, which knows its wiring.
#[derive(Clone)]
struct Game {
    outline: Outline,
    setting: Vec<Value>,
    wiring: Vec<Vec<Amount>>,
}

impl Game {
    /// Says whether the press went.
    fn press(&mut self, press: Press) -> bool {
        let size = self.outline.size(Cell::default()) as Amount;
        let steps = self.setting.iter().zip(&self.wiring[press.switch.0]);
        let moved: Vec<Amount> = steps.map(|(&value, step)| value as Amount + press.way.sign() * step).collect();
        if self.outline.ends == Ends::Stop && moved.iter().any(|value| !(0..size).contains(value)) {
            return false;
        }
        self.setting = moved.into_iter().map(|value| value.rem_euclid(size) as Value).collect();
        true
    }

    fn puzzle(&self) -> Puzzle {
        let wiring = self.outline.switch_ids().zip(self.wiring.iter().map(Vec::as_slice));
        self.outline.puzzle(&self.setting, wiring).unwrap()
    }

    /// Does what the notebook asks, and writes down what comes of it.
    fn answer(&mut self, notebook: &mut Notebook) {
        if let Deed::Press(press) = notebook.deed()
            && !self.press(press)
        {
            return notebook.write(Stroke::Jam).unwrap();
        }
        let names = self.setting.iter().map(|&value| self.outline.dials[0].positions.name(value));
        write(notebook, &(names.collect::<Vec<_>>().join(" ") + " "));
    }

    fn watched(&mut self) -> Notebook {
        let mut notebook = Notebook::new(Record::new(self.outline.clone()));
        while !matches!(notebook.need(), Need::Nothing | Need::Stuck) {
            assert!(notebook.finished().entries.len() < 100);
            self.answer(&mut notebook);
        }
        notebook
    }
}

fn sketch(dials: usize, positions: Value, switches: usize) -> Sketch {
    Sketch {
        controls: Controls::Switches,
        dials,
        switches,
        positions: Naming::FromZero.positions(positions),
        ends: Ends::Wrap,
        travel: Travel::Forwards,
        goal: Goal::OFF,
    }
}

fn lock(plates: usize) -> Sketch {
    Sketch {
        controls: Controls::Dials,
        positions: Naming::FromOne.positions(7),
        ends: Ends::Stop,
        travel: Travel::BothWays,
        goal: Goal::All(3),
        ..sketch(plates, 7, 0)
    }
}

fn blank(sketch: Sketch) -> Notebook {
    Notebook::new(Record::new(sketch.outline().unwrap()))
}

/// Letters are typed. `!` finishes a row, `<` erases, `^` and `>` move, `x` is a jam and `#` forgets.
#[track_caller]
fn write(notebook: &mut Notebook, strokes: &str) {
    for mark in strokes.chars() {
        let stroke = match mark {
            ' ' => Stroke::Space,
            '!' => Stroke::FinishRow,
            '<' => Stroke::Erase,
            '^' => Stroke::Move(Direction::Up),
            '>' => Stroke::Move(Direction::Right),
            'x' => Stroke::Jam,
            '#' => Stroke::Forget,
            '*' => Stroke::Any,
            letter => Stroke::Letter(letter),
        };
        notebook.write(stroke).unwrap();
    }
}

fn written(sketch: Sketch, strokes: &str) -> Notebook {
    let mut notebook = blank(sketch);
    write(&mut notebook, strokes);
    notebook
}

fn steps(notebook: &Notebook) -> Vec<Vec<Amount>> {
    let steps = |known| if let Known::Steps(steps) = known { steps } else { Vec::new() };
    notebook.finished().learnt().switches.into_iter().map(steps).collect()
}

fn judge(notebook: &mut Notebook) -> Verdict {
    let record = notebook.finished().clone();
    let verdict = Verdict::of(&record, Budget::unlimited()).unwrap();
    notebook.hear(&record, verdict.clone());
    verdict
}

fn press(switch: usize, way: Way) -> Press {
    Press { switch: SwitchId(switch), way }
}

fn place(entry: usize, dial: usize) -> Place {
    Place { row: Row::Entry(entry), dial: Cell::new(dial) }
}

/// Each ring has a step of its own, and each switch turns two rings. It is some presses from its goal.
fn random_compass(random: &mut impl RngExt) -> Game {
    let own: Vec<Amount> = (0..3).map(|_| [-2, -1, 1, 2, 3][random.random_range(0..5)]).collect();
    let wiring = (0..3).map(|idle| (0..3).map(|ring| if ring == idle { 0 } else { own[ring] }).collect()).collect();
    scrambled(Game { outline: sketch(3, 6, 3).outline().unwrap(), setting: vec![0; 3], wiring }, random)
}

fn random_lock(random: &mut impl RngExt) -> Game {
    let mut wiring = vec![vec![0; 4]; 4];
    for (plate, steps) in wiring.iter_mut().enumerate() {
        for (other, step) in steps.iter_mut().enumerate() {
            *step = if other == plate { 1 } else { [-1, 0, 0, 0, 1][random.random_range(0..5)] };
        }
    }
    scrambled(Game { outline: lock(4).outline().unwrap(), setting: vec![3; 4], wiring }, random)
}

fn scrambled(mut game: Game, random: &mut impl RngExt) -> Game {
    for _ in 0..60 {
        let way = if random.random() { Way::Forwards } else { Way::Backwards };
        game.press(press(random.random_range(0..game.wiring.len()), way));
    }
    game
}

#[test]
fn watching_a_game_gives_its_puzzle_from_where_the_dials_have_got_to() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let (mut jams, mut stuck) = (0, 0);
    for round in 0..400 {
        let mut game = if round % 4 == 0 { random_compass(&mut random) } else { random_lock(&mut random) };
        let notebook = game.watched();
        let record = notebook.finished();
        jams += record.entries.iter().filter(|entry| matches!(entry, Entry::Jammed(_))).count();
        if notebook.need() == Need::Stuck {
            stuck += 1;
        } else {
            assert_eq!(record.puzzle().unwrap(), game.puzzle());
        }
    }
    assert!(jams > 50 && stuck == 0, "{jams} jams, {stuck} stuck");
}

#[test]
fn a_position_takes_one_key_unless_another_begins_like_it() {
    let clocks = Sketch { positions: Naming::FromOne.positions(12), ..sketch(4, 12, 1) };
    assert_eq!(written(clocks.clone(), "121 310").finished().learnt().setting, [11, 0, 2, 9]);
    assert_eq!(written(clocks.clone(), "12 1 3 1!").finished().learnt().setting, [11, 0, 2, 0]);
    assert_eq!(written(clocks, "1>1<2>1 ").finished().learnt().setting, [0, 1, 0, 0]);
    let cubes = Sketch { positions: Naming::Compass.positions(8), ..sketch(3, 8, 1) };
    assert_eq!(written(cubes, "new s ").finished().learnt().setting, [1, 6, 4]);
}

#[test]
fn a_position_out_of_range_is_refused_and_changes_nothing() {
    let mut notebook = written(Sketch { positions: Naming::FromOne.positions(12), ..sketch(2, 12, 1) }, "1");
    let refusal = notebook.write(Stroke::Letter('5')).unwrap_err();
    assert_eq!(refusal.to_string(), "There is no position 15: A has 1 to 12.");
    assert!(notebook.write(Stroke::Letter('0')).is_err());
    assert!(!notebook.is_writing());
    assert_eq!(notebook.cursor(), place(0, 0));
}

#[test]
fn separators_typed_from_habit_change_nothing() {
    let plain = written(sketch(3, 6, 2), "032452");
    assert_eq!(written(sketch(3, 6, 2), "0 3 2!4 5 2 ").written(), plain.written());
    assert_eq!(written(sketch(3, 6, 2), "032!").write(Stroke::FinishRow), Err(Refusal::NothingSeen));
}

#[test]
fn a_correction_carries_through_the_dials_that_did_not_move_and_loses_nothing() {
    let mut notebook = written(sketch(3, 6, 2), "0321!>5!");
    assert_eq!(steps(&notebook), [[1, 0, 0], [0, 2, 0]]);
    write(&mut notebook, "^^^>45");
    assert_eq!(steps(&notebook), [[1, 0, 0], [0, 1, 0]]);
    assert_eq!(notebook.finished().learnt().setting, [1, 5, 5]);
    assert_eq!(notebook.cursor(), place(3, 0));
    notebook.write(Stroke::Undo).unwrap();
    assert_eq!(notebook.finished().learnt().setting, [1, 5, 2]);
}

#[test]
fn erasing_goes_back_into_the_entry_before() {
    assert_eq!(written(sketch(2, 6, 2), "0315<<24").written(), written(sketch(2, 6, 2), "0324").written());
    assert_eq!(written(lock(2), "44x<").written(), written(lock(2), "44").written());
}

#[test]
fn a_press_that_is_forgotten_is_asked_for_again_and_the_others_keep_their_steps() {
    let notebook = written(sketch(2, 6, 2), "001013^^#");
    assert_eq!(notebook.need(), Need::Press(press(0, Way::Forwards)));
    assert_eq!(steps(&notebook), [vec![], vec![0, 3]]);
}

#[test]
fn a_jam_is_tried_the_other_way_then_later_and_never_where_it_must_jam_again() {
    let mut notebook = written(lock(3), "417x");
    assert_eq!(notebook.need(), Need::Press(press(0, Way::Backwards)));
    write(&mut notebook, "x");
    assert_eq!(notebook.need(), Need::Press(press(1, Way::Forwards)));
    write(&mut notebook, "427");
    assert_eq!(notebook.need(), Need::Press(press(2, Way::Backwards)));
    write(&mut notebook, "416xx");
    assert_eq!(notebook.need(), Need::Loosen(press(1, Way::Forwards)));
    assert_eq!(written(lock(2), "17xx").need(), Need::Stuck);
}

#[test]
fn a_plate_shows_which_way_it_was_pushed() {
    assert_eq!(steps(&written(lock(2), "443534")), [[1, -1], [0, 1]]);
}

#[test]
fn a_dial_that_cannot_be_pressed_has_no_switch() {
    let notebook = written(Sketch { controls: Controls::Dials, ..sketch(2, 4, 0) }, "00x11");
    let record = notebook.finished();
    assert_eq!(notebook.need(), Need::Nothing);
    assert_eq!(record.puzzle().unwrap().wiring().button_count(), 1);
    assert!(matches!(judge(&mut written(sketch(1, 4, 1), "1x")), Verdict::Faulty(_)));
}

#[test]
fn a_goal_for_each_dial_is_asked_for_first() {
    let notebook = written(Sketch { goal: Goal::Each([].into()), ..sketch(3, 6, 1) }, "2*4011");
    assert_eq!(notebook.finished().outline.goal, Goal::Each([Some(2), None, Some(4)].into()));
    assert_eq!(notebook.finished().learnt().setting, [0, 1, 1]);
}

#[test]
fn other_dials_keep_the_entries_as_they_were_typed_or_are_refused() {
    let notebook = written(sketch(2, 7, 2), "12345");
    let from_one = Sketch { positions: Naming::FromOne.positions(7), ..sketch(3, 7, 3) };
    let mut refitted = notebook.refitted(from_one.outline().unwrap()).unwrap();
    write(&mut refitted, "7!");
    assert_eq!(refitted.finished().learnt().setting, [4, 6, 0]);
    for smaller in [sketch(1, 7, 2), sketch(2, 5, 2), sketch(2, 7, 1)] {
        assert!(notebook.refitted(smaller.outline().unwrap()).is_none());
    }
}

#[test]
fn a_puzzle_is_laid_out_as_entries_that_give_it_back() {
    let puzzle = random_lock(&mut Xoshiro256PlusPlus::seed_from_u64(2)).puzzle().with_title("The chest");
    let mut notebook = Notebook::new(Record::of(&puzzle).unwrap());
    assert_eq!(notebook.finished().puzzle().unwrap(), puzzle);
    notebook.write(Stroke::GoTo(place(1, 1))).unwrap();
    notebook.write(Stroke::Turn(1)).unwrap();
    assert_eq!(steps(&notebook)[1][1], 2);
    assert_eq!(notebook.write(Stroke::Letter('3')), Err(Refusal::Steps));
}

#[test]
fn dials_that_are_too_many_to_solve_are_refused_before_any_entry() {
    assert!(matches!(lock(10).outline(), Err(OutlineError::TooManySettings)));
    assert!(matches!(sketch(27, 2, 1).outline(), Err(OutlineError::DialCount)));
    assert!(matches!(sketch(2, 2, 0).outline(), Err(OutlineError::SwitchCount)));
    assert!(matches!(sketch(2, 1001, 1).outline(), Err(OutlineError::Puzzle(_))));
}

#[test]
fn entries_that_nothing_tells_apart_are_all_named_and_a_check_is_asked_for() {
    // One light is on, and each switch changes two.
    let mut notebook = written(sketch(3, 2, 2), "100010001");
    let Verdict::Faulty(fault) = judge(&mut notebook) else { panic!("it has no solution") };
    assert!(fault.places().len() > 1 && fault.clash.is_none());
    assert_eq!(Some(notebook.deed()), fault.check.map(Deed::Press));
}

/// What came of so many games in which one reading was wrong.
#[derive(Debug, Default)]
struct Slips {
    all: usize,
    /// Those with no solution, or with a doubt.
    noticed: usize,
    /// Those in which one entry was named at once, and in which that was the wrong one.
    named: usize,
    rightly_named: usize,
    /// Those in which the right correction stood alone once the checks were made.
    settled: usize,
}

fn slips(random_game: fn(&mut Xoshiro256PlusPlus) -> Game, rounds: usize) -> Slips {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(3);
    let mut slips = Slips::default();
    for _ in 0..rounds {
        let mut game = random_game(&mut random);
        let mut record = game.watched().finished().clone();
        let slip = place(random.random_range(0..record.entries.len()), random.random_range(0..game.setting.len()));
        let Some(Mark::At(seen)) = record.mark(slip) else { continue };
        let by = [-1, 1, -1, 1, -2, 2][random.random_range(0..6)];
        let Some(typed) = game.outline.turned(slip.dial, seen, by) else { continue };
        record.write(slip, Mark::At(typed));
        let mut notebook = Notebook::new(record);
        slips.all += 1;
        let Some(mut fault) = judge(&mut notebook).fault().cloned() else { continue };
        slips.noticed += 1;
        for correction in fault.suspects.corrections() {
            let mended = Verdict::of(&correction.applied_to(notebook.finished()), Budget::unlimited());
            assert!(matches!(mended, Some(Verdict::Solvable | Verdict::Doubtful(..) | Verdict::AtGoal)));
        }
        slips.named += usize::from(fault.places().len() == 1);
        slips.rightly_named += usize::from(fault.places() == [slip]);
        while fault.check.is_some() {
            assert!(notebook.finished().entries.len() < 100);
            game.answer(&mut notebook);
            let Some(later) = judge(&mut notebook).fault().cloned() else { break };
            fault = later;
        }
        slips.settled +=
            usize::from(fault.suspects.corrections() == [Correction { place: slip, mark: Mark::At(seen) }]);
    }
    slips
}

#[test]
fn the_entry_that_is_named_is_mostly_the_wrong_one_and_checks_settle_it() {
    for slips in [slips(random_compass, 150), slips(random_lock, 50)] {
        assert!(2 * slips.noticed >= slips.all, "{slips:?}");
        assert!(3 * slips.named >= slips.noticed && 4 * slips.rightly_named >= 3 * slips.named, "{slips:?}");
        assert!(10 * slips.settled >= 9 * slips.noticed, "{slips:?}");
    }
}

#[test]
fn a_dial_that_really_turns_by_different_amounts_is_believed_once_that_is_seen_again() {
    let wiring = vec![vec![1, 1, 0], vec![0, 2, 1], vec![1, 0, 0]];
    let mut game = Game { outline: sketch(3, 5, 3).outline().unwrap(), setting: vec![1, 1, 3], wiring };
    let mut notebook = game.watched();
    assert!(matches!(judge(&mut notebook), Verdict::Doubtful(..)));
    for _ in 0..2 {
        if judge(&mut notebook) != Verdict::Solvable {
            game.answer(&mut notebook);
        }
    }
    assert_eq!(judge(&mut notebook), Verdict::Solvable);
    assert_eq!(notebook.finished().puzzle().unwrap(), game.puzzle());
}
