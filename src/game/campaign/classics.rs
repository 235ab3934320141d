//! The stages with plain eggs, and the lights and machines that go with them. Their keys and puzzles must not change,
//! since stars and saved games are filed under them.

use super::{Chapter, Level, Stage};

pub(super) const CLASSICS: Chapter = Chapter {
    name: "Classics",
    stages: &[
        stage!("first-touch", Easy)
            .guided()
            .tip("A touch flips the eggs highlighted. A number is how many eggs could still flip that one."),
        stage!("touch-or-leave", Easy).guided().tip("Decide each egg once: touch it, or leave it with x."),
        stage!("on-your-own", Easy).tip(
            "Your turn. An egg showing 1 has one undecided egg left to flip it. If it is red, touch that egg; \
                 if it is white, leave it with x.",
        ),
        stage!("clutch", Easy).tip("Tab jumps to the nearest egg that shows 1, and a sweeps them all."),
        stage!("cross", Easy).tip("w shows who flips the egg under the cursor."),
        stage!("diamond", Easy),
        stage!("heart", Easy),
        stage!("smile", Easy),
        stage!("tulip", Easy),
        stage!("chick", Easy),
        stage!("rabbit", Easy),
        stage!("two-at-once", Medium)
            .guided()
            .tip("When no egg shows 1, compare two. An egg that flips both cannot change whether they match."),
        stage!("side-by-side", Medium).tip(
            "Press c on a 2 and move to a 3 nearby. If one * is left, touch it when the two differ, and leave \
                 it when they match.",
        ),
        stage!("arrow", Medium).tip("The egg to decide is often not the one that shows the number."),
        stage!("key", Medium),
        stage!("boat", Medium),
        stage!("fish", Medium),
        stage!("mushroom", Medium),
        stage!("butterfly", Medium),
        stage!("plus", Easy).tip("A touch flips a light and its four neighbours. Turn them all off."),
        stage!("corners", Easy),
        stage!("chase", Medium).tip(
            "Once the top row is decided, a lit light there can only be put out from just below. \
                 Chase the lights down, row by row.",
        ),
        stage!("merlin", Medium).tip("Here a corner flips its block, an edge its side, and the centre a cross."),
        stage!("doughnut", Medium).tip("This board wraps round its edges."),
        stage!("knights", Medium).tip("A touch flips the lights a knight's move away."),
        stage!("classic", Hard),
        stage!("night-sky", Hard),
        stage!("start-up", Easy).tip("Each row is a button, wired to the lights above its dots. Match the goal."),
        stage!("first-shift", Easy).counters().tip(
            "A press adds 1 to each counter above its dots. A counter with only one button tells you how often \
                 to press that button.",
        ),
        stage!("switchboard", Medium),
        stage!("overtime", Medium).counters().tip("Type a number before Space to press that many times."),
        stage!("control-room", Hard),
        stage!("assembly-line", Medium).counters().tip("Wide buttons do more with each press."),
        stage!("full-power", Hard).counters(),
        stage!("three-at-once", Hard)
            .guided()
            .tip("When no pair helps, compare three. An egg that flips two of them keeps their reds odd or even."),
        stage!("tangle", Hard).tip(
            "Press c on two eggs and move to a third. If one * is left, touch it when the three hold an odd \
                 number of reds.",
        ),
        stage!("moon", Hard),
        stage!("house", Hard),
        stage!("crown", Hard),
        stage!("cat", Hard),
        stage!("hen", Hard),
        stage!("golden-egg", Hard),
    ],
};
