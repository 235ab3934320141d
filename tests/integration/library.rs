//! The names that the manual has shown for reading and writing. The front page and `examples/` use the others.

use eggflip::formats::{self, ReadOptions, Reading};

#[test]
fn one_reader_and_one_writer_take_every_puzzle_under_either_name() -> Result<(), Box<dyn std::error::Error>> {
    let text = "colours: 3\ngoal: same\nrule: king\nhole: _\n120\n_01\n";
    let document = formats::read(&formats::decode(text.as_bytes())?, &ReadOptions::default())?;
    let entry = &document.entries[0];
    assert_eq!((entry.line, formats::write_any(&entry.puzzle)?), (5, text.into()));
    assert_eq!(formats::read_any(&formats::code(&entry.puzzle), &Reading::default())?.entries[0].puzzle, entry.puzzle);
    Ok(())
}
