//! The help: how to play, the keys of the screen below, and what the signs mean.

use strum::VariantArray;

use super::page::{Block, Page};
use crate::genre::{Aid, LEVER_RULES};
use crate::session::Session;
use crate::tui::Remap;
use crate::tui::keymap::{Context, Keys, SECTIONS};
use crate::tui::scene::Highlight;

/// The width of the column of keys.
const KEYS: usize = 18;

pub fn help(keys: &Keys, remap: &Remap, session: &Session) -> Page {
    let is_game = matches!(keys.context, Context::Board | Context::Machine | Context::Won);
    let genre = session.game().genre();
    let has_levers = matches!(keys.context, Context::Table | Context::Adding) || (is_game && genre.has(Aid::Levers));
    let is_about_levers = session.game().position().has_levers() || session.is_tangled();
    let rules = match () {
        () if !is_game => &[],
        // The rest is about counts and pins, which are not on the board then.
        () if is_about_levers => &genre.rules[..1],
        () => genre.rules,
    };
    let lever_rules = if has_levers { LEVER_RULES } else { &[] };
    let mut entries: Vec<Block> = rules.iter().chain(lever_rules).map(|&rule| Block::Paragraph(rule.into())).collect();
    for section in SECTIONS.iter().filter(|section| section.contexts.contains(&keys.context)) {
        entries.push(Block::Heading(section.title.into()));
        for binding in section.bindings.iter().filter(|binding| keys.allows(binding)) {
            entries.push(Block::Term(binding.key_names(remap).join(" "), binding.help.into()));
        }
    }
    entries.push(Block::Heading("Signs".into()));
    entries.push(Block::Term("◆ ×".into(), "touched; left".into()));
    if session.game().puzzle().has_stones() {
        entries.push(Block::Term("▲ △".into(), "a stone, red or white: low and angular, with no arms".into()));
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
