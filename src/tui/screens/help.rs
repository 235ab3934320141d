//! The help: how to play, the keys of the screen below, and what the signs mean.

use strum::VariantArray;

use crate::genre::{Aid, LEVER_RULES, Widget};
use crate::session::Session;
use crate::tui::Remap;
use crate::tui::keymap::{Context, Keys, SECTIONS};
use crate::tui::parts::page::{Block, Page};
use crate::tui::scene::Highlight;

/// The width of the column of keys.
const KEYS: usize = 18;

const STAR_RULES: &[&str] = &[
    "A win has one star, and two if every move was your own. Three take par too, or where you decide each egg no \
     mistake, and no hint at all. So being shown where to look costs one star, and being told a move costs two.",
    "The solution, the elimination, and having levers chosen all count as being told. So does having a column cleared \
     before you have cleared one, and a win by the sweep or one lever alone.",
];

pub fn page(keys: &Keys, remap: &Remap, session: &Session) -> Page {
    let is_game = keys.context.is_playing() || keys.context == Context::Won;
    let genre = session.game().genre();
    let is_in_table = matches!(keys.context, Context::Table | Context::Adding | Context::Eliminating);
    let has_levers = is_in_table || (is_game && genre.has(Aid::Levers));
    let uses_levers = has_levers && session.game().position().has_levers();
    let rules = if !is_game {
        &[]
    } else if uses_levers || session.current.is_tangled() {
        // The rest is about counts and pins, which are not on the board then.
        &genre.rules[..1]
    } else {
        genre.rules
    };
    let shades = session.shades();
    let paragraphs = |rules: &'static [&str]| rules.iter().map(move |rule| Block::Paragraph(shades.fill(rule)));
    let mut entries: Vec<Block> = paragraphs(rules).collect();
    if uses_levers {
        entries.extend(paragraphs(LEVER_RULES));
    }
    for section in SECTIONS.iter().filter(|section| section.contexts.contains(&keys.context)) {
        entries.push(Block::Heading(section.title.into()));
        for binding in section.bindings.iter().filter(|binding| keys.allows(binding)) {
            entries.push(Block::Term(binding.key_names(remap).join(" "), binding.help.into()));
        }
    }
    if has_levers && !uses_levers {
        entries.extend(paragraphs(LEVER_RULES));
    }
    if (is_game || is_in_table) && !session.current.is_brought() {
        entries.extend(paragraphs(STAR_RULES));
    }
    entries.push(Block::Heading("Signs".into()));
    if genre.widget == Widget::Dials {
        entries.push(Block::Term("◆ ○".into(), "a dial's goal; where the press would turn it".into()));
        entries.push(Block::Term("▶ ◀".into(), "forwards; backwards".into()));
    } else {
        entries.push(Block::Term("◆ ×".into(), "touched; left".into()));
    }
    if session.game().puzzle().has_stones() {
        entries
            .push(Block::Term("▲ △".into(), shades.fill("a stone, {red} or {white}: low and angular, with no arms")));
    }
    if has_levers {
        entries.push(Block::Term(
            "a · +2".into(),
            "a lever; a follower; how many would follow if this were a lever".into(),
        ));
    }
    for highlight in Highlight::VARIANTS {
        entries.push(Block::Term(highlight.signs().map(String::from).join(" "), highlight.meaning().into()));
    }
    entries.push(Block::Term("= ≠".into(), "these two must be decided alike; differently".into()));
    Page::new("Help", KEYS, entries)
}
