//! A sprite as PNG or sixel.

use std::io::{self, Write};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use ratatui::layout::Rect;

use super::quantise::{Colour, Indexed};
use crate::tui::pixels::Sprite;

/// Up to this height a PNG has a palette, which makes it much smaller. On a larger egg the bands would show.
const TALLEST_INDEXED: u32 = 48;
const PNG_COLOURS: usize = 96;
/// The height of a sixel, in pixels.
const BAND: usize = 6;

/// The pixels of a sprite, row by row.
fn colours(sprite: &Sprite) -> io::Result<Vec<Colour>> {
    let pixmap = sprite.rasterise().ok_or_else(|| io::Error::other("an image is empty"))?;
    Ok(pixmap.pixels().iter().map(|pixel| [pixel.red(), pixel.green(), pixel.blue()]).collect())
}

pub fn png(sprite: &Sprite) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, sprite.size.width, sprite.size.height);
    let pixels = if sprite.size.height <= TALLEST_INDEXED {
        let Indexed { palette, pixels } = Indexed::new(&colours(sprite)?, sprite.ground(), PNG_COLOURS);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(palette.concat());
        encoder.set_filter(png::Filter::NoFilter);
        pixels
    } else {
        encoder.set_color(png::ColorType::Rgb);
        encoder.set_compression(png::Compression::Fast);
        colours(sprite)?.into_flattened()
    };
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&pixels)?;
    writer.finish()?;
    Ok(bytes)
}

/// iTerm2's inline image, stretched over the characters of `area`.
pub fn iterm(png: &[u8], area: Rect) -> String {
    let keys = format!("size={};width={};height={}", png.len(), area.width, area.height);
    let data = STANDARD.encode(png);
    format!("\x1b]1337;File=inline=1;{keys};preserveAspectRatio=0;doNotMoveCursor=1:{data}\x07")
}

pub fn sixel(sprite: &Sprite, most_colours: u16) -> io::Result<Vec<u8>> {
    // Each colour is a pass over the image, so a small egg has few. A large one needs more, or its bands show.
    let wanted_colours = (sprite.size.height as u16 / 20 * 8).clamp(24, 64);
    let Indexed { palette, pixels } =
        Indexed::new(&colours(sprite)?, sprite.ground(), wanted_colours.min(most_colours).into());
    let width = sprite.size.width as usize;
    let mut out = Vec::new();
    // Pixels are square, and those that are not set stay as they were, so the last band leaves alone what lies below.
    write!(out, "\x1bP9;1;0q\"1;1;{width};{}", sprite.size.height)?;
    for (place, colour) in palette.iter().enumerate() {
        let [red, green, blue] = colour.map(|channel| (u32::from(channel) * 100 + 127) / 255);
        write!(out, "#{place};2;{red};{green};{blue}")?;
    }
    for (number, band) in pixels.chunks(BAND * width).enumerate() {
        if number > 0 {
            out.push(b'-');
        }
        write_band(&mut out, band, width, palette.len())?;
    }
    out.extend(b"\x1b\\");
    Ok(out)
}

/// A pass for each colour in the band. A column is one character, whose bits are its pixels from the top.
fn write_band(out: &mut Vec<u8>, band: &[u8], width: usize, colour_count: usize) -> io::Result<()> {
    let mut passes = vec![Vec::new(); colour_count];
    for (row, line) in band.chunks(width).enumerate() {
        for (column, &colour) in line.iter().enumerate() {
            let pass: &mut Vec<u8> = &mut passes[usize::from(colour)];
            if pass.len() <= column {
                pass.resize(column + 1, 0);
            }
            pass[column] |= 1 << row;
        }
    }
    for (colour, pass) in passes.iter().enumerate().filter(|(_, pass)| !pass.is_empty()) {
        write!(out, "#{colour}")?;
        for run in pass.chunk_by(u8::eq) {
            let character = b'?' + run[0];
            if run.len() > 3 {
                write!(out, "!{}{}", run.len(), char::from(character))?;
            } else {
                out.resize(out.len() + run.len(), character);
            }
        }
        out.push(b'$');
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tui::Theme;
    use crate::tui::canvas::Extent;
    use crate::tui::pixels::{self, Item, Offset, Outline, PixelSize, Subject};
    use crate::tui::scene::{Coat, Piece};

    /// A red egg under the cursor, in a tile of 5×2 characters of this height.
    fn egg(theme: &str, height: u32) -> Sprite {
        let character = PixelSize { width: height / 2, height };
        let tile = Extent::new(5, 2);
        let cell = character.times(tile);
        let piece = Piece::plain(Coat::Red).selected();
        let at = Offset { x: cell.width as i32 / 2, y: height as i32 };
        let item = Item { at, cell, subject: Subject::Body(Outline::Egg, piece) };
        let palette = Theme::named(theme).unwrap().pixels.as_ref().unwrap();
        pixels::cut(&[item], palette, Rect::new(0, 0, 5, 2), tile, character).remove(0).sprite
    }

    /// The pixels of a sixel, as a terminal reads them. It fails unless each is set just once.
    fn decode_sixel(bytes: &[u8]) -> Vec<u8> {
        let text = str::from_utf8(bytes).unwrap();
        let mut rest = text.strip_prefix("\x1bP9;1;0q").unwrap().strip_suffix("\x1b\\").unwrap();
        let (mut pixels, mut palette) = (Vec::new(), Vec::new());
        let (mut width, mut column, mut top, mut colour, mut repeat) = (0, 0, 0, 0, 1);
        while let Some(command) = rest.bytes().next() {
            let tail = rest[1..].trim_start_matches(|next: char| next.is_ascii_digit() || next == ';');
            let numbers: Vec<usize> = rest[1..rest.len() - tail.len()].split(';').flat_map(str::parse).collect();
            rest = tail;
            match (command, &numbers[..]) {
                (b'"', &[1, 1, columns, rows]) => (width, pixels) = (columns, vec![None; columns * rows]),
                (b'#', &[place, 2, red, green, blue]) if place == palette.len() => {
                    palette.push([red, green, blue].map(|percent| ((percent * 255 + 50) / 100) as u8));
                }
                (b'#', &[place]) => colour = place,
                (b'!', &[count]) => repeat = count,
                (b'$', []) => column = 0,
                (b'-', []) => (column, top) = (0, top + BAND),
                (b'?'..=b'~', []) => {
                    for row in (0..BAND).filter(|row| (command - b'?') & 1 << row != 0) {
                        for pixel in &mut pixels[(top + row) * width + column..][..repeat] {
                            assert_eq!(pixel.replace(palette[colour]), None);
                        }
                    }
                    (column, repeat) = (column + repeat, 1);
                }
                _ => panic!("no command {} {numbers:?}", char::from(command)),
            }
        }
        pixels.into_iter().flat_map(Option::unwrap).collect()
    }

    #[track_caller]
    fn assert_shows(sprite: &Sprite, pixels: &[u8]) {
        let wanted = colours(sprite).unwrap();
        let error = |(found, wanted): (&[u8], &[u8; 3])| (0..3).map(|at| found[at].abs_diff(wanted[at])).max().unwrap();
        let errors: Vec<u8> = pixels.chunks(3).zip(&wanted).map(error).collect();
        assert_eq!(errors.len(), wanted.len());
        assert!(errors.iter().map(|&error| usize::from(error)).sum::<usize>() < 6 * errors.len());
        assert!(wanted[0] == sprite.ground() && errors[0] <= 1, "the ground must match the text around it");
    }

    #[test]
    fn each_encoding_decodes_to_the_sprite() {
        for sprite in
            ["default", "light", "colour-blind"].into_iter().flat_map(|theme| [egg(theme, 19), egg(theme, 44)])
        {
            assert_shows(&sprite, &decode_sixel(&sixel(&sprite, 256).unwrap()));

            let command = iterm(&png(&sprite).unwrap(), Rect::new(3, 4, 5, 2));
            let (keys, data) = command.trim_end_matches('\x07').split_once(':').unwrap();
            let bytes = STANDARD.decode(data).unwrap();
            assert!(keys.contains(&format!("size={};width=5;height=2", bytes.len())));
            let mut decoder = png::Decoder::new(io::Cursor::new(bytes));
            decoder.set_transformations(png::Transformations::EXPAND);
            let mut reader = decoder.read_info().unwrap();
            let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
            reader.next_frame(&mut pixels).unwrap();
            assert_shows(&sprite, &pixels);
        }
    }

    #[test]
    fn a_sixel_keeps_to_the_terminals_colours() {
        let text = String::from_utf8(sixel(&egg("default", 44), 16).unwrap()).unwrap();
        assert!(text.contains("#15;2;") && !text.contains("#16"));
    }
}
