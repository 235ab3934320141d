//! Reduces an image to a few colours, by splitting the group of them that differs most until there are enough groups.

pub type Colour = [u8; 3];

/// Colours that agree in so many leading bits of each channel stay together.
const BITS: usize = 5;

pub struct Indexed {
    pub palette: Vec<Colour>,
    /// Each pixel's place in the palette.
    pub pixels: Vec<u8>,
}

/// The pixels whose colours have the same leading bits.
#[derive(Clone, Copy, Default)]
struct Bin {
    key: usize,
    count: u64,
    sums: [u64; 3],
}

/// Bins that are to share a colour.
struct Group {
    bins: Vec<Bin>,
    mean: [f64; 3],
    /// The channel that strays most from the mean, and the sum of the squares of that.
    channel: usize,
    error: f64,
}

impl Indexed {
    /// In at most so many colours, from 2 to 256. The first is `ground` exactly, or the edge of the image would show.
    pub fn new(colours: &[Colour], ground: Colour, most: usize) -> Self {
        let mut places = vec![0; 1 << (3 * BITS)];
        let mut palette = vec![ground];
        for group in groups(bins(colours, ground), most - 1) {
            for bin in group.bins {
                places[bin.key] = palette.len() as u8;
            }
            palette.push(group.mean.map(|channel| channel.round() as u8));
        }
        let pixels = colours.iter().map(|&colour| if colour == ground { 0 } else { places[key(colour)] }).collect();
        Self { palette, pixels }
    }
}

fn key(colour: Colour) -> usize {
    let [red, green, blue] = colour.map(|channel| usize::from(channel) >> (8 - BITS));
    (red << BITS | green) << BITS | blue
}

fn bins(colours: &[Colour], ground: Colour) -> Vec<Bin> {
    let mut places: Vec<Option<u16>> = vec![None; 1 << (3 * BITS)];
    let mut bins = Vec::new();
    for &colour in colours.iter().filter(|&&colour| colour != ground) {
        let key = key(colour);
        let place = usize::from(*places[key].get_or_insert(bins.len() as u16));
        if place == bins.len() {
            bins.push(Bin { key, ..Bin::default() });
        }
        bins[place].count += 1;
        for (sum, channel) in bins[place].sums.iter_mut().zip(colour) {
            *sum += u64::from(channel);
        }
    }
    bins
}

fn groups(bins: Vec<Bin>, most: usize) -> Vec<Group> {
    if bins.is_empty() {
        return Vec::new();
    }
    let mut groups = vec![Group::new(bins)];
    while groups.len() < most {
        let divisible = groups.iter_mut().filter(|group| group.bins.len() > 1);
        let Some(worst) = divisible.max_by(|one, other| one.error.total_cmp(&other.error)) else { break };
        // Two bins differ in some channel, so neither side of the mean is empty.
        let (low, high) = worst.bins.iter().partition(|bin| bin.mean(worst.channel) < worst.mean[worst.channel]);
        *worst = Group::new(low);
        groups.push(Group::new(high));
    }
    groups
}

impl Bin {
    fn mean(&self, channel: usize) -> f64 {
        self.sums[channel] as f64 / self.count as f64
    }
}

impl Group {
    fn new(bins: Vec<Bin>) -> Self {
        let count: u64 = bins.iter().map(|bin| bin.count).sum();
        let mut group = Self { bins, mean: [0.0; 3], channel: 0, error: 0.0 };
        for channel in 0..3 {
            let mean = group.bins.iter().map(|bin| bin.sums[channel]).sum::<u64>() as f64 / count as f64;
            let error = group.bins.iter().map(|bin| bin.count as f64 * (bin.mean(channel) - mean).powi(2)).sum();
            group.mean[channel] = mean;
            if error > group.error {
                (group.channel, group.error) = (channel, error);
            }
        }
        group
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_few_colours_are_kept_exactly() {
        let ground = [28, 28, 28];
        for colours in [vec![ground; 4], vec![[29, 28, 28], ground, [200, 0, 9], [0, 255, 0], [200, 0, 9]]] {
            let Indexed { palette, pixels } = Indexed::new(&colours, ground, 4);
            assert_eq!(pixels.iter().map(|&place| palette[usize::from(place)]).collect::<Vec<_>>(), colours);
        }
    }
}
