//! The last step in reading a grid: from marks to cells, each a colour or a hole.

use super::error::Fault;
use super::{FormatError, ReadOptions};
use crate::puzzle::Colours;

/// The mark that stands for a blank which is a hole, since rows forget their spaces.
pub(super) const BLANK_HOLE: char = '␣';
/// The mark that stands for a cell written `10`.
pub(super) const TEN: char = '⑩';

const ASCII: usize = 128;
const USE_TWO_MARKS: &str = "write each cell as 0 or 1, or as '.' or one lit mark";

/// What the marks of a file mean.
pub(super) struct Palette {
    hole: Option<char>,
    meaning: Meaning,
    /// The colour of each ASCII mark, worked out once.
    ascii: [Option<u8>; ASCII],
    /// Why the user should know of this reading.
    pub note: Option<String>,
}

enum Meaning {
    /// These marks are 1, and all others 0.
    Lit(Vec<char>),
    Digits(Colours),
}

/// A mark as it is used in a file.
struct Usage {
    mark: char,
    count: usize,
    first_line: usize,
}

impl Palette {
    /// Works out the marks of `rows`, each given with its line's number. They are digits if there are more colours than
    /// two, and otherwise a lit and a dark one.
    pub fn infer(
        rows: impl Iterator<Item = (usize, impl Iterator<Item = char>)>,
        options: &ReadOptions,
    ) -> Result<Self, FormatError> {
        let hole = options.hole.map(|hole| if hole == ' ' { BLANK_HOLE } else { hole });
        let used = survey(rows, hole);
        let has_a_two = used.iter().any(|usage| usage.mark == '2');
        let colours =
            options.colours.filter(|&colours| colours != Colours::TWO || (has_a_two && options.lit.is_none()));
        if let Some(colours) = colours {
            check_digits(&used, colours, options.lit)?;
            let has_zero = used.iter().any(|usage| digit_colour(usage.mark, colours) == Some(0));
            let dot = used.iter().find(|usage| usage.mark == '.' && has_zero);
            let note = dot
                .map(|dot| format!("line {}: dots were read as 0; if they are holes, add --hole '.'", dot.first_line));
            return Ok(Self::new(hole, Meaning::Digits(colours), note));
        }
        let note = match used[..] {
            [Usage { mark, first_line, .. }] if options.lit.is_none() && !matches!(mark, '0' | '1' | '.') => {
                Some(format!(
                    "line {first_line}: every cell is '{mark}', read as lit; if it is dark, give --lit another mark"
                ))
            }
            _ => None,
        };
        let lit = lit_marks(used, options.lit).map_err(|error| error.of(Fault::Marks))?;
        Ok(Self::new(hole, Meaning::Lit(lit), note))
    }

    fn new(hole: Option<char>, meaning: Meaning, note: Option<String>) -> Self {
        let palette = Self { hole, meaning, ascii: [None; ASCII], note };
        Self { ascii: std::array::from_fn(|code| palette.work_out(char::from(code as u8))), ..palette }
    }

    /// The colour of a mark, or `None` for a hole.
    #[inline]
    pub fn colour(&self, mark: char) -> Option<u8> {
        self.ascii.get(mark as usize).copied().unwrap_or_else(|| self.work_out(mark))
    }

    fn work_out(&self, mark: char) -> Option<u8> {
        if Some(mark) == self.hole {
            return None;
        }
        Some(match &self.meaning {
            Meaning::Lit(marks) => marks.contains(&mark).into(),
            Meaning::Digits(colours) => digit_colour(mark, *colours).unwrap_or(0),
        })
    }
}

/// The colour that a mark stands for, if it is a digit of one.
pub(super) fn digit_colour(mark: char, colours: Colours) -> Option<u8> {
    let digit = if mark == TEN { 10 } else { mark.to_digit(10)? as u8 };
    Some(colours.named_by(digit)).filter(|&colour| colour < colours.count())
}

fn check_digits(used: &[Usage], colours: Colours, lit: Option<char>) -> Result<(), FormatError> {
    if let (Some(_), Some(first)) = (lit, used.first()) {
        let cause = format!("--lit is for two colours, and this board has {colours}");
        return Err(FormatError::new(first.first_line, cause, "leave out --lit"));
    }
    match used.iter().find(|usage| usage.mark != '.' && digit_colour(usage.mark, colours).is_none()) {
        Some(&Usage { mark, first_line, .. }) => {
            let remedy = format!("write each cell as a digit from 0 to {}", colours.count() - 1);
            Err(FormatError::new(first_line, format!("'{mark}' is not one of {colours} colours"), remedy)
                .of(Fault::Marks))
        }
        None => Ok(()),
    }
}

/// The spellings of the lit mark, in a file that may have two marks. `chosen` settles which one it is.
fn lit_marks(mut used: Vec<Usage>, chosen: Option<char>) -> Result<Vec<char>, FormatError> {
    let spellings: Vec<char> = used.iter().map(|usage| usage.mark).collect();
    // Beside another mark, x and X are one mark typed carelessly. Alone they could be lit and unlit.
    if used.len() > 2 {
        used.sort_by_key(|usage| usage.mark.to_ascii_uppercase());
        used.dedup_by(|later, earlier| {
            let same = later.mark.eq_ignore_ascii_case(&earlier.mark);
            earlier.count += if same { later.count } else { 0 };
            same
        });
    }
    let is_plain = |mark| matches!(mark, '0' | '1' | '.') || Some(mark) == chosen;
    used.sort_by_key(|usage| (!is_plain(usage.mark), std::cmp::Reverse(usage.count)));
    let lit = match (&used[..], chosen) {
        ([first, second, stray], _) => {
            let cause = format!("'{}' is a third mark beside '{}' and '{}'", stray.mark, first.mark, second.mark);
            return Err(FormatError::new(stray.first_line, cause, USE_TWO_MARKS));
        }
        ([_, _, strays @ ..], _) if !strays.is_empty() => {
            let marks: Vec<String> = used.iter().map(|usage| format!("'{}'", usage.mark)).collect();
            let line = strays.iter().map(|usage| usage.first_line).min().unwrap_or(1);
            let cause = format!("there are more marks than a lit and a dark one: {}", marks.join(", "));
            return Err(FormatError::new(line, cause, USE_TWO_MARKS));
        }
        (_, Some(mark)) => choose(&used, mark)?,
        (_, None) => guess(&used)?,
    };
    let is_folded = spellings.len() > used.len();
    let means_lit = |mark: &char| *mark == lit || (is_folded && mark.eq_ignore_ascii_case(&lit));
    Ok(spellings.into_iter().filter(means_lit).collect())
}

/// The first few different marks of `rows`.
fn survey(rows: impl Iterator<Item = (usize, impl Iterator<Item = char>)>, hole: Option<char>) -> Vec<Usage> {
    let mut used = Vec::new();
    // An ASCII mark is counted here after its first time. A search for it could not be predicted, and would cost far more.
    let mut repeats = [None::<usize>; ASCII];
    for (line, marks) in rows {
        for mark in marks {
            match repeats.get_mut(mark as usize) {
                Some(Some(count)) => *count += 1,
                Some(unseen) => {
                    *unseen = Some(0);
                    note_use(&mut used, mark, line, hole);
                }
                None => note_use(&mut used, mark, line, hole),
            }
        }
    }
    for usage in &mut used {
        usage.count += repeats.get(usage.mark as usize).copied().flatten().unwrap_or(0);
    }
    used
}

fn note_use(used: &mut Vec<Usage>, mark: char, line: usize, hole: Option<char>) {
    const ENOUGH_TO_COMPLAIN: usize = 12;
    match used.iter().position(|usage| usage.mark == mark) {
        Some(place) => used[place].count += 1,
        None if Some(mark) == hole || used.len() == ENOUGH_TO_COMPLAIN => {}
        None => used.push(Usage { mark, count: 1, first_line: line }),
    }
}

/// The mark that `--lit` names, as the file spells it.
fn choose(used: &[Usage], chosen: char) -> Result<char, FormatError> {
    let exact = used.iter().find(|usage| usage.mark == chosen);
    match (exact.or_else(|| used.iter().find(|usage| usage.mark.eq_ignore_ascii_case(&chosen))), used) {
        (Some(usage), _) => Ok(usage.mark),
        (None, [first, second]) => {
            let cause = format!("the marks are '{}' and '{}', and neither is '{chosen}'", first.mark, second.mark);
            Err(FormatError::new(first.first_line.max(second.first_line), cause, "give one of them to --lit"))
        }
        (None, _) => Ok(chosen),
    }
}

/// The lit mark, where custom leaves no doubt. `used` has 0, 1 and the dot first.
fn guess(used: &[Usage]) -> Result<char, FormatError> {
    let marks: Vec<char> = used.iter().map(|usage| usage.mark).collect();
    let line = used.iter().map(|usage| usage.first_line).max().unwrap_or(1);
    let could_be_lit = |mark: char| !(mark.is_control() || matches!(mark, '0' | '2'..='9' | '-' | '_'));
    match marks[..] {
        [] | ['0' | '1' | '.'] | ['0', '1'] | ['1', '0' | '.'] => Ok('1'),
        [mark @ ('#' | '*' | 'X' | 'x' | 'O' | 'o')] => Ok(mark),
        ['.', mark] if could_be_lit(mark) => Ok(mark),
        ['0' | '1', stray] | [stray] => {
            Err(FormatError::new(line, format!("'{stray}' is not a known mark here"), USE_TWO_MARKS))
        }
        [first, second, ..] => {
            let cause = format!("the marks are '{first}' and '{second}', and it is not known what they mean");
            Err(FormatError::new(line, cause, USE_TWO_MARKS))
        }
    }
}
