//! A small picture in the theme's dyes, which a stage or a chapter reveals.

use crate::puzzle::Point;

/// The letter of each of the theme's dyes: dark, yellow, blue, red, green, violet, orange, cyan, pink and nut brown.
const DYES: &str = "dybrgvocpn";
const UNDYED: char = '.';
const LONGEST_SIDE: usize = 32;

/// One of the theme's dyes, by its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dye(pub u8);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    /// From the top, and all of one length.
    rows: Vec<Vec<Option<Dye>>>,
}

impl Picture {
    /// A line for each row, from the top, with a letter or a dot for each cell. Blanks are passed over.
    pub fn parse(text: &str) -> Result<Self, String> {
        let rows = text.split_whitespace().map(|row| row.chars().map(dye).collect());
        let rows: Vec<Vec<Option<Dye>>> = rows.collect::<Result<_, _>>()?;
        let width = rows.first().map(Vec::len).ok_or("the picture is empty")?;
        if let Some(row) = rows.iter().position(|row| row.len() != width) {
            return Err(format!("row {} of the picture is not {width} long, as the first is", row + 1));
        }
        if width.max(rows.len()) > LONGEST_SIDE {
            return Err(format!("a picture is at most {LONGEST_SIDE} cells across and down"));
        }
        Ok(Self { rows })
    }

    pub fn width(&self) -> usize {
        self.rows.first().map_or(0, Vec::len)
    }

    pub fn height(&self) -> usize {
        self.rows.len()
    }

    /// Row by row, from the top left.
    pub fn dyes(&self) -> impl Iterator<Item = Option<Dye>> {
        self.rows.iter().flatten().copied()
    }

    /// The dye at a point of a board, whose rows are counted from the bottom.
    pub fn dye(&self, point: Point) -> Option<Dye> {
        *self.rows.iter().rev().nth(point.row)?.get(point.column)?
    }
}

fn dye(letter: char) -> Result<Option<Dye>, String> {
    match DYES.find(letter.to_ascii_lowercase()) {
        Some(number) => Ok(Some(Dye(number as u8))),
        None if letter == UNDYED => Ok(None),
        None => Err(format!("{letter:?} is no dye; a picture is made of dots and the letters {DYES}")),
    }
}
