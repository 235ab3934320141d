//! The pictures of eggs and lights, from `assets/sprites`. `assets/README.md` explains their characters.

use std::sync::LazyLock;

use serde::Deserialize;

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum SpriteSet {
    Solid,
    Outline,
    Ascii,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Sheet {
    ink: String,
    egg: Vec<Sprite>,
    #[serde(default)]
    light: Vec<Sprite>,
}

/// One size of a cell, in its two states.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sprite {
    wrong: Vec<String>,
    right: Vec<String>,
}

impl SpriteSet {
    /// The sprites, smallest first. There is at least one.
    pub fn sprites(self, eggs: bool) -> &'static [Sprite] {
        match self.sheet() {
            sheet if eggs => &sheet.egg,
            sheet if sheet.light.is_empty() => &Self::Solid.sheet().light,
            sheet => &sheet.light,
        }
    }

    /// Whether a sprite's character is written on the body rather than being a piece of it.
    pub fn is_ink(self, character: char) -> bool {
        self.sheet().ink.contains(character)
    }

    fn sheet(self) -> &'static Sheet {
        fn load(source: &str) -> Sheet {
            toml::from_str(source).expect("the embedded sprites are tested")
        }
        static SOLID: LazyLock<Sheet> = LazyLock::new(|| load(include_str!("../../assets/sprites/solid.toml")));
        static OUTLINE: LazyLock<Sheet> = LazyLock::new(|| load(include_str!("../../assets/sprites/outline.toml")));
        static ASCII: LazyLock<Sheet> = LazyLock::new(|| load(include_str!("../../assets/sprites/ascii.toml")));
        match self {
            Self::Solid => &SOLID,
            Self::Outline => &OUTLINE,
            Self::Ascii => &ASCII,
        }
    }
}

impl Sprite {
    pub fn rows(&self, is_wrong: bool) -> &[String] {
        if is_wrong { &self.wrong } else { &self.right }
    }

    pub fn width(&self) -> usize {
        self.wrong.first().map_or(0, |row| row.chars().count())
    }

    pub fn height(&self) -> usize {
        self.wrong.len()
    }

    pub fn has_slot(&self, slot: char) -> bool {
        self.wrong.iter().any(|row| row.contains(slot))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sprites_are_rectangles_that_grow_and_differ_by_shape() {
        for set in [SpriteSet::Solid, SpriteSet::Outline, SpriteSet::Ascii] {
            for sprites in [set.sprites(true), set.sprites(false)] {
                assert!(sprites.is_sorted_by_key(|sprite| (sprite.height(), sprite.width())));
                for sprite in sprites {
                    assert_ne!(sprite.wrong, sprite.right);
                    assert_eq!(sprite.right.len(), sprite.height());
                    assert!(sprite.wrong.iter().chain(&sprite.right).all(|row| row.chars().count() == sprite.width()));
                    assert!(sprite.has_slot('<') && (sprite.has_slot('@') || sprite.has_slot('%')), "{sprite:?}");
                    assert!(sprite.height() == 1 || sprite.has_slot('^'), "{sprite:?}");
                }
            }
        }
    }
}
