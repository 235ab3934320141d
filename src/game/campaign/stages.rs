//! The table of chapters and stages.

use super::classics::CLASSICS;
use super::{Chapter, Level, Stage};
use crate::genre::Aid;

pub(super) const CHAPTERS: &[Chapter] = &[
    Chapter {
        name: "Hatching",
        stages: &[
            stage!("one-touch", Easy).tip(
                "A touch flips an egg and those that its arms point at. Find the egg whose arms fit the red eggs, and \
                 press Space.",
            ),
            stage!("two-stamps", Easy).tip("Two touches made this board. A wrong one costs nothing: u takes it back."),
            stage!("mind-the-gap", Easy, picture)
                .tip("No shape fits now. Where two shapes overlap, an egg is flipped twice and stays white."),
            stage!("lamplight", Easy)
                .tip("Lights have no arms: each flips itself and all four neighbours. Turn them off."),
            stage!("in-hiding", Easy, picture)
                .tip("An egg that was touched may be white, if a neighbour's touch flipped it back."),
            stage!("small-machine", Easy).tip(
                "Each row is a button that flips the lights above its dots. Start with a light that has just one \
                 dot.",
            ),
            stage!("in-the-pond", Easy, picture)
                .tip("Clear the shapes that fit first. What is left is easier to read."),
            stage!("leave-it-be", Easy).guided().introducing(&[Aid::Leave]).tip(
                "In knots you decide each egg once: touch it, or leave it with x. What follows from that is swept \
                 up for you.",
            ),
        ],
    },
    Chapter {
        name: "Twins",
        stages: &[
            stage!("look-alikes", Easy).guided().tip(
                "Two eggs that point at each other flip together. Only a wire from outside can change whether they \
                 match.",
            ),
            stage!("pin-it-down", Easy).introducing(&[Aid::Pins]).tip(
                "Press c on an egg that shows 2, and move to its twin. If one * is left, touch it when they differ; \
                 else leave it.",
            ),
            stage!("from-the-edge", Easy, picture)
                .tip("Start from the outermost red egg. Few eggs can flip it, and w shows which."),
            stage!("count-to-four", Easy).counters().introducing(&[Aid::TakeBack]).tip(
                "A press adds 1 to each counter above its dots. A counter with one button says how often. Backspace \
                 takes back.",
            ),
            stage!("four-by-four", Easy, picture).tip("Gold wires join twins. Look for a 2 joined to a 3."),
            stage!("crossed-beams", Easy, picture).tip("Overlaps cancel here too. Work in from the corners."),
            stage!("too-good", Medium, picture)
                .tip("A shape that fits perfectly can still be wrong. Check what it would leave."),
            stage!("enough", Easy)
                .counters()
                .tip("Once a counter is at its goal, all its buttons are finished. x notes that."),
        ],
    },
    Chapter {
        name: "The chase",
        stages: &[
            stage!("downhill", Easy)
                .tip("The chase: put out each lit light by touching the one below it, row by row from the top."),
            stage!("let-it-run", Medium).introducing(&[Aid::Sweep, Aid::Levers, Aid::Table]).tip(
                "a runs the chase. If lights are left at the bottom, the top row needs a touch. v shows what each \
                 would do to them.",
            ),
            stage!("setting-sail", Medium, picture)
                .tip("Count the touches left, and share them among the red islands."),
            stage!("tied-up", Easy, picture)
                .tip("A pink sign ties the last two eggs that flip one: decide those alike (=) or differently."),
            stage!("mend-the-top", Medium).tip(
                "Each top-row touch always changes the bottom row in the same way. v makes a table of how: combine them.",
            ),
            stage!("the-difference", Medium).counters().tip(
                "If two counters share all their buttons but one, that one makes the difference. Type a count \
                 before Space.",
            ),
            stage!("under-the-sea", Medium, picture),
            stage!("slow-going", Easy, picture),
        ],
    },
    Chapter {
        name: "Corners",
        stages: &[
            stage!("round-the-bend", Medium).tip(
                "Twins are not enough here. Pin an egg and try its diagonal: two neighbours that flip both of them \
                 cancel.",
            ),
            stage!("night-owl", Medium, picture),
            stage!("both-tricks", Medium, picture).tip("When the twins run out, look along the diagonals."),
            stage!("switched-over", Medium)
                .tip("Pairs work on machines too: find two lights with all the same buttons but one."),
            stage!("slantwise", Medium).tip(
                "These lights flip their diagonal neighbours. That makes two puzzles in one, like a chessboard's \
                 colours.",
            ),
            stage!("home-again", Medium, picture),
            stage!("orchard", Medium, picture),
            stage!("piecework", Medium).counters(),
        ],
    },
    Chapter {
        name: "Colours",
        stages: &[
            stage!("all-aglow", Easy).tip("This time, turn every light on. The dark ones are the shapes to find."),
            stage!("three-ways", Easy)
                .tip("A touch advances each dial by one, and after 2 comes 0. A shape of 1s needs two touches."),
            stage!("fresh-paint", Medium, picture),
            stage!("five-pillars", Medium).tip(
                "Make them all alike, in any number. Choose one, and work from the left. Which number is cheapest?",
            ),
            stage!("swiss-cheese", Medium).tip("A hole is no light: nothing there is touched or flipped."),
            stage!("spring-chicken", Medium, picture),
            stage!("honeycomb", Medium)
                .tip("In a honeycomb a touch advances its dial and the six around. Start from the corners."),
            stage!("sign-writing", Medium, picture)
                .tip("Make the board match the picture. The lights that differ from it are the shapes to find."),
        ],
    },
    Chapter {
        name: "Chains",
        stages: &[
            stage!("pass-it-on", Hard)
                .guided()
                .tip("A tie says whether two eggs are decided alike. Use that at another egg that both of them flip."),
            stage!("second-link", Hard, picture).tip(
                "Pin two eggs with c and move to a third. If one * is left, touch it when an odd number of the \
                 three are red.",
            ),
            stage!("deep-water", Hard, picture)
                .tip("Most of these touches are hidden. Peel from the edge, and look one step ahead."),
            stage!("best-of-both", Medium)
                .counters()
                .tip("Several ways hit these goals. The shortest favours the buttons with the most dots."),
            stage!("rain-later", Hard, picture),
            stage!("the-old-toy", Hard)
                .tip("The classic board has four solutions. In the table (v), two rows cancel and lead between them."),
            stage!("best-friend", Hard, picture),
        ],
    },
    Chapter {
        name: "Big boards",
        stages: &[
            stage!("a-hundred-eggs", Medium, picture)
                .tip("A full board is just more islands. Take them one at a time."),
            stage!("wide-web", Medium, picture),
            stage!("round-the-world", Hard)
                .tip("This board wraps round: a shape that leaves by one edge comes back by the other."),
            stage!("unpainted", Wild, picture)
                .tip("These eggs hide their rules. Move the cursor to see each, or press w to see who flips one."),
            stage!("night-shift", Hard).counters(),
            stage!("lift-off", Hard, picture),
            stage!("clockwork", Hard).tip("The chase works on dials too, and a runs it."),
        ],
    },
    Chapter {
        name: "Finale",
        stages: &[
            stage!("snow-day", Hard, picture),
            stage!("royal-blocks", Hard, picture)
                .tip("A touch flips a whole 3x3 block. Each corner of a lit shape belongs to one."),
            stage!("painted-lady", Hard, picture),
            stage!("last-orders", Hard).counters(),
            stage!("gordian", Hard, picture),
            stage!("the-great-egg", Hard, picture).tip("The last and the hardest. Take your time."),
        ],
    },
    CLASSICS,
];
