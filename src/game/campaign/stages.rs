//! The table of chapters and stages.

use super::{Chapter, Stage};
use crate::generate::Level;
use crate::genre::Aid;
use crate::puzzle::Part;

macro_rules! stage {
    ($key:literal, $level:ident) => {
        Stage {
            key: $key,
            text: include_str!(concat!("../../../puzzles/campaign/", $key, ".txt")),
            level: Level::$level,
            part: Part::Toggles,
            is_guided: false,
            tip: "",
            introduces: &[],
            picture: None,
        }
    };
}

pub(super) const CHAPTERS: &[Chapter] = &[
    Chapter {
        name: "Lesson",
        stages: &[
            stage!("first-touch", Easy)
                .guided()
                .tip("A touch flips the eggs highlighted. A number is how many eggs could still flip that one."),
            stage!("touch-or-leave", Easy)
                .introducing(&[Aid::Leave, Aid::Sweep, Aid::Pins, Aid::TakeBack])
                .guided()
                .tip("Decide each egg once: touch it, or mark it as left alone."),
            stage!("on-your-own", Easy).tip(
                "Your turn. An egg showing 1 has one undecided egg left to toggle it. If it is red, touch that egg; \
                 if it is white, mark that egg with x.",
            ),
        ],
    },
    Chapter {
        name: "Meadow",
        stages: &[
            stage!("clutch", Easy).tip("Tab jumps to the nearest egg that shows 1."),
            stage!("cross", Easy)
                .revealing("..r..\n..r..\nrrrrr\n..r..\n..r..")
                .tip("w shows who toggles the egg under the cursor."),
            stage!("diamond", Easy),
            stage!("heart", Easy),
            stage!("smile", Easy),
            stage!("tulip", Easy),
            stage!("chick", Easy),
            stage!("rabbit", Easy),
        ],
    },
    Chapter {
        name: "Pairs",
        stages: &[
            stage!("two-at-once", Medium)
                .guided()
                .tip("When no egg shows 1, compare two. An egg that toggles both cannot change whether they match."),
            stage!("side-by-side", Medium).tip(
                "Press c on a 2 and move to a 3 nearby. If one egg is listed, touch it when the two differ, and mark \
                 it when they match.",
            ),
            stage!("arrow", Medium).tip("The egg to decide is often not the one that shows the number."),
            stage!("key", Medium),
            stage!("boat", Medium),
            stage!("fish", Medium),
            stage!("mushroom", Medium),
            stage!("butterfly", Medium),
        ],
    },
    Chapter {
        name: "Lights Out",
        stages: &[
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
        ],
    },
    Chapter {
        name: "Factory",
        stages: &[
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
        ],
    },
    Chapter {
        name: "Threes",
        stages: &[
            stage!("three-at-once", Hard).guided().tip(
                "When no pair helps, compare three. An egg that toggles two of them keeps their reds odd or even.",
            ),
            stage!("tangle", Hard).tip(
                "Press c on two eggs and move to a third. If one egg is listed, touch it when the three hold an odd \
                 number of reds.",
            ),
            stage!("moon", Hard),
            stage!("house", Hard),
            stage!("crown", Hard),
            stage!("cat", Hard),
            stage!("hen", Hard),
            stage!("golden-egg", Hard),
        ],
    },
];
