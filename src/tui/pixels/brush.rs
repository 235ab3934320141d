//! Drawing in a cell's own units: its middle is the origin, its top is at -1 and its bottom at 1.

use tiny_skia::{
    Color, FillRule, GradientStop, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, RadialGradient, Shader,
    SpreadMode, Stroke, Transform,
};

use super::palette::{Palette, Rgb};
use super::{Offset, PixelSize};

/// How far a faded thing goes towards the ground.
const FADING: f32 = 0.68;

/// Across and down, in a cell's units.
pub type Point = (f32, f32);

pub struct Brush<'a> {
    pixmap: &'a mut Pixmap,
    pub palette: &'static Palette,
    transform: Transform,
    fading: f32,
    /// The length of one pixel.
    pub pixel: f32,
    /// How far the cell's room reaches to either side.
    pub half_width: f32,
}

impl<'a> Brush<'a> {
    pub fn new(pixmap: &'a mut Pixmap, palette: &'static Palette, at: Offset, cell: PixelSize) -> Self {
        let radius = cell.height as f32 / 2.0;
        // The middle of an odd number of pixels is the middle of a pixel.
        let middle = |whole: i32, length: u32| whole as f32 + (length % 2) as f32 / 2.0;
        let transform = Transform::from_translate(middle(at.x, cell.width), middle(at.y, cell.height));
        Self {
            pixmap,
            palette,
            transform: transform.pre_scale(radius, radius),
            fading: 0.0,
            pixel: 1.0 / radius,
            half_width: cell.width as f32 / cell.height as f32,
        }
    }

    /// A brush whose units are these, changed by `change`.
    pub fn changed(&mut self, change: Transform) -> Brush<'_> {
        let (_, scale) = change.get_scale();
        Brush {
            pixmap: self.pixmap,
            transform: self.transform.pre_concat(change),
            pixel: self.pixel / scale,
            half_width: self.half_width / scale,
            ..*self
        }
    }

    /// A brush whose origin is at `point` and whose unit is `scale`.
    pub fn at(&mut self, point: Point, scale: f32) -> Brush<'_> {
        self.changed(Transform::from_translate(point.0, point.1).pre_scale(scale, scale))
    }

    pub fn fade(&mut self, is_faded: bool) {
        self.fading = if is_faded { FADING } else { 0.0 };
    }

    /// So many pixels as a point.
    pub fn in_units(&self, offset: Offset) -> Point {
        (offset.x as f32 * self.pixel, offset.y as f32 * self.pixel)
    }

    pub fn fill(&mut self, path: &Option<Path>, colour: Rgb) {
        self.fill_with(path, Shader::SolidColor(self.mixed(colour)));
    }

    /// Fills with colours that change from `focus` out to a circle. Each stop has its share of the way.
    pub fn shade(&mut self, path: &Option<Path>, focus: Point, circle: (Point, f32), stops: &[(f32, Rgb)]) {
        let (centre, radius) = circle;
        let stop = |&(share, colour): &(f32, Rgb)| GradientStop::new(share, self.mixed(colour));
        let stops = stops.iter().map(stop).collect();
        let gradient = RadialGradient::new(
            focus.into(),
            0.0,
            centre.into(),
            radius,
            stops,
            SpreadMode::Pad,
            Transform::identity(),
        );
        if let Some(gradient) = gradient {
            self.fill_with(path, gradient);
        }
    }

    /// A line with round ends, never thinner than a pixel.
    pub fn stroke(&mut self, path: &Option<Path>, colour: Rgb, width: f32) {
        let Some(path) = path else { return };
        let paint = Paint { shader: Shader::SolidColor(self.mixed(colour)), ..Paint::default() };
        let width = width.max(1.05 * self.pixel);
        let stroke = Stroke { width, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() };
        self.pixmap.stroke_path(path, &paint, &stroke, self.transform, None);
    }

    fn fill_with(&mut self, path: &Option<Path>, shader: Shader<'_>) {
        let Some(path) = path else { return };
        self.pixmap.fill_path(path, &Paint { shader, ..Paint::default() }, FillRule::Winding, self.transform, None);
    }

    fn mixed(&self, colour: Rgb) -> Color {
        colour.towards(self.palette.ground, self.fading).opaque()
    }
}

fn through(points: impl IntoIterator<Item = Point>) -> PathBuilder {
    let mut path = PathBuilder::new();
    for (x, y) in points {
        if path.is_empty() { path.move_to(x, y) } else { path.line_to(x, y) }
    }
    path
}

pub fn line(points: impl IntoIterator<Item = Point>) -> Option<Path> {
    through(points).finish()
}

pub fn polygon(points: impl IntoIterator<Item = Point>) -> Option<Path> {
    let mut path = through(points);
    path.close();
    path.finish()
}

pub fn circle((x, y): Point, radius: f32) -> Option<Path> {
    PathBuilder::from_circle(x, y, radius)
}

/// A polygon whose corners are cut off with a curve, from so far along each side.
pub fn rounded(corners: &[Point], cut: f32) -> Option<Path> {
    let mut path = PathBuilder::new();
    for (place, &corner) in corners.iter().enumerate() {
        let before = step(corner, corners[(place + corners.len() - 1) % corners.len()], cut);
        let after = step(corner, corners[(place + 1) % corners.len()], cut);
        if place == 0 {
            path.move_to(before.0, before.1);
        } else {
            path.line_to(before.0, before.1);
        }
        path.quad_to(corner.0, corner.1, after.0, after.1);
    }
    path.close();
    path.finish()
}

/// A rectangle around the origin that reaches so far across and down.
pub fn rounded_box(across: f32, down: f32, cut: f32) -> Option<Path> {
    rounded(&[(-across, -down), (across, -down), (across, down), (-across, down)], cut)
}

/// The point so far on from `from` in the direction of `to`.
pub fn step(from: Point, to: Point, distance: f32) -> Point {
    let (across, down) = (to.0 - from.0, to.1 - from.1);
    let share = distance / across.hypot(down).max(f32::EPSILON);
    (from.0 + across * share, from.1 + down * share)
}

/// The head of an arrow that comes from the direction of `from` and ends at `tip`.
pub fn arrow_head(from: Point, tip: Point, length: f32) -> Option<Path> {
    const SPREAD: f32 = 0.62;
    let base = step(tip, from, length);
    let (across, down) = ((base.1 - tip.1) * SPREAD, (tip.0 - base.0) * SPREAD);
    polygon([tip, (base.0 + across, base.1 + down), (base.0 - across, base.1 - down)])
}

/// A star of five points around the origin, which they are 1 from.
pub fn star() -> Option<Path> {
    polygon((0..10u8).map(|corner| {
        let (sine, cosine) = (f32::from(corner) * std::f32::consts::TAU / 10.0).sin_cos();
        let radius = if corner % 2 == 0 { 1.0 } else { 0.46 };
        (radius * sine, -radius * cosine)
    }))
}
