//! A sprite as PNG or sixel.

use std::io;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use icy_sixel::{BackgroundMode, EncodeOptions, QuantizeMethod, SixelImage};
use quantette::deps::palette::Srgb;
use quantette::wu::{BinnerU8x3, WuU8x3};
use quantette::{ImageRef, PaletteSize};
use ratatui::layout::Rect;

use crate::tui::pixels::{PixelSize, Sprite};

/// Up to this height a PNG has a palette, which makes it much smaller. On a larger egg the bands would show.
const TALLEST_INDEXED: u32 = 48;
const PNG_COLOURS: u16 = 96;

fn empty() -> io::Error {
    io::Error::other("an image is empty")
}

/// The pixels of a sprite, row by row.
fn colours(sprite: &Sprite) -> io::Result<Vec<Srgb<u8>>> {
    let pixmap = sprite.rasterise().ok_or_else(empty)?;
    Ok(pixmap.pixels().iter().map(|pixel| Srgb::new(pixel.red(), pixel.green(), pixel.blue())).collect())
}

/// A sprite in few colours.
struct Indexed {
    size: PixelSize,
    palette: Vec<[u8; 3]>,
    /// Each pixel's place in the palette.
    pixels: Vec<u8>,
}

impl Indexed {
    fn of(sprite: &Sprite, colour_count: u16) -> io::Result<Self> {
        let size = sprite.size;
        let colours = colours(sprite)?;
        let image = ImageRef::new(size.width, size.height, &colours).map_err(|_| empty())?;
        let count = PaletteSize::from_u16_clamped(colour_count - 1);
        let wu = WuU8x3::run_image(image, BinnerU8x3::rgb()).ok_or_else(empty)?;
        let (palette, mut pixels) = image.map_to_indexed(wu.color_map(count)).into_parts();
        let mut palette: Vec<[u8; 3]> = palette.into_iter().map(Into::into).collect();
        // The ground keeps its exact colour, or the edge of each patch would show.
        let ground = Srgb::from(sprite.ground());
        for (pixel, _) in pixels.iter_mut().zip(&colours).filter(|&(_, &colour)| colour == ground) {
            *pixel = palette.len() as u8;
        }
        palette.push(sprite.ground());
        Ok(Self { size, palette, pixels })
    }
}

pub fn png(sprite: &Sprite) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, sprite.size.width, sprite.size.height);
    let pixels = if sprite.size.height <= TALLEST_INDEXED {
        let Indexed { palette, pixels, .. } = Indexed::of(sprite, PNG_COLOURS)?;
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(palette.concat());
        encoder.set_filter(png::Filter::NoFilter);
        pixels
    } else {
        encoder.set_color(png::ColorType::Rgb);
        encoder.set_compression(png::Compression::Fast);
        colours(sprite)?.into_iter().flat_map(<[u8; 3]>::from).collect()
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
    let Indexed { size, palette, pixels } = Indexed::of(sprite, wanted_colours.min(most_colours))?;
    let opaque = |&place: &u8| {
        let [red, green, blue] = palette[usize::from(place)];
        [red, green, blue, u8::MAX]
    };
    let rgba = pixels.iter().flat_map(opaque).collect();
    let palette: Vec<Srgb<u8>> = palette.iter().copied().map(Srgb::from).collect();
    let options = EncodeOptions {
        max_colors: most_colours,
        diffusion: 0.0,
        quantize_method: QuantizeMethod::try_from(palette).map_err(io::Error::other)?,
    };
    // Sixels are six pixels high, and the last band must leave alone what lies below the sprite.
    let image = SixelImage::from_rgba(rgba, size.width as usize, size.height as usize)
        .with_background_mode(BackgroundMode::Transparent);
    Ok(image.encode_with(&options).map_err(io::Error::other)?.into())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tui::Theme;
    use crate::tui::canvas::Extent;
    use crate::tui::pixels::{self, Item, Offset, Outline, Subject};
    use crate::tui::scene::{Coat, Piece};

    /// A red egg under the cursor, in a tile of 5×2 characters of this height.
    fn egg(theme: &str, height: u32) -> Sprite {
        let character = PixelSize { width: height / 2, height };
        let tile = Extent::new(5, 2);
        let cell = character.times(tile);
        let piece = Piece { has_cursor: true, is_reached: true, ..Piece::plain(Coat::Red) };
        let at = Offset { x: cell.width as i32 / 2, y: height as i32 };
        let item = Item { at, cell, subject: Subject::Body(Outline::Egg, piece) };
        let palette = Theme::named(theme).unwrap().pixels.as_ref().unwrap();
        pixels::cut(&[item], palette, Rect::new(0, 0, 5, 2), tile, character).remove(0).sprite
    }

    /// Checks pixels of `step` bytes each against the sprite.
    #[track_caller]
    fn assert_shows(sprite: &Sprite, pixels: &[u8], step: usize) {
        let wanted: Vec<[u8; 3]> = colours(sprite).unwrap().into_iter().map(Into::into).collect();
        let error = |(found, wanted): (&[u8], &[u8; 3])| (0..3).map(|at| found[at].abs_diff(wanted[at])).max().unwrap();
        let errors: Vec<u8> = pixels.chunks(step).zip(&wanted).map(error).collect();
        assert_eq!(errors.len(), wanted.len());
        assert!(errors.iter().map(|&error| usize::from(error)).sum::<usize>() < 6 * errors.len());
        assert!(wanted[0] == sprite.ground() && errors[0] <= 1, "the ground must match the text around it");
    }

    #[test]
    fn each_encoding_decodes_to_the_sprite() {
        for sprite in
            ["default", "light", "colour-blind"].into_iter().flat_map(|theme| [egg(theme, 19), egg(theme, 44)])
        {
            let decoded = SixelImage::decode(&sixel(&sprite, 256).unwrap()).unwrap();
            assert_eq!(decoded.width, sprite.size.width as usize);
            assert_shows(&sprite, &decoded.pixels, 4);

            let command = iterm(&png(&sprite).unwrap(), Rect::new(3, 4, 5, 2));
            let (keys, data) = command.trim_end_matches('\x07').split_once(':').unwrap();
            let bytes = STANDARD.decode(data).unwrap();
            assert!(keys.contains(&format!("size={};width=5;height=2", bytes.len())));
            let mut decoder = png::Decoder::new(io::Cursor::new(bytes));
            decoder.set_transformations(png::Transformations::EXPAND);
            let mut reader = decoder.read_info().unwrap();
            let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
            reader.next_frame(&mut pixels).unwrap();
            assert_shows(&sprite, &pixels, 3);
        }
    }

    #[test]
    fn a_sixel_keeps_to_the_terminals_colours() {
        let text = String::from_utf8(sixel(&egg("default", 44), 16).unwrap()).unwrap();
        assert!(text.contains("#15;2;") && !text.contains("#16"));
    }
}
