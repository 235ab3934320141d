//! Keys in sentences. A sentence writes a key in backquotes, as in "`u` undoes", and a front end names it.

/// `text` with each key as `name` gives it. What that does not know as a key keeps its quotes.
pub fn name_keys(text: &str, name: impl Fn(&str) -> Option<String>) -> String {
    let mut named = String::new();
    let mut rest = text;
    while let Some((before, after)) = rest.split_once('`') {
        let key = after.split_once('`').and_then(|(key, beyond)| Some((name(key)?, beyond)));
        let (word, beyond) = key.unwrap_or(("`".into(), after));
        named.extend([before, &word]);
        rest = beyond;
    }
    named + rest
}
