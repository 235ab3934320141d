//! Every relative link, image and anchor in the repository's Markdown leads somewhere.

use std::fs;
use std::path::{Path, PathBuf};

#[test]
fn every_link_leads_somewhere() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let pages = pages_under(root);
    assert!(pages.contains(&root.join("docs").join("guide.md")), "the manual was not found");

    let mut faults = Vec::new();
    for page in pages {
        for (line, target) in links(&read(&page)) {
            if let Err(cause) = follow(&page, &target) {
                faults.push(format!("{}:{line}: {target}: {cause}", page.display()));
            }
        }
    }
    assert!(faults.is_empty(), "dead links:\n{}", faults.join("\n"));
}

#[test]
fn links_are_found_outside_code() {
    let page = "[`a`](a.md#b) `[no](no.md)` ![two\nlines](<c d.png> \"Title\")\n```\n[no](no.md)\n```\n[e]: e.md 'Title'\n\
                <a href=\"f.md\"><img src=\"g.png\"></a>";
    let expected = [(1, "a.md#b"), (2, "c d.png"), (6, "e.md"), (7, "f.md"), (7, "g.png")];
    assert_eq!(links(page), expected.map(|(line, target)| (line, target.to_owned())));
}

#[test]
fn headings_get_the_anchors_that_github_gives_them() {
    let page = "# Colours, goals and `--hole`\n```sh\n# comment\n```\n#..\n## Limits\n### Limits\n";
    assert_eq!(anchors(page), ["colours-goals-and---hole", "limits", "limits-1"]);
}

#[test]
fn a_missing_file_or_heading_is_a_fault() {
    let readme = Path::new(env!("CARGO_MANIFEST_DIR")).join("README.md");
    assert_eq!(follow(&readme, "#eggflip"), Ok(()));
    assert_eq!(follow(&readme, "#absent"), Err("no such heading"));
    assert_eq!(follow(&readme, "docs/guide.md#absent"), Err("no such heading"));
    assert_eq!(follow(&readme, "absent.md"), Err("no such file"));
}

/// Follows a link from a page. Links to the web are taken on trust.
fn follow(page: &Path, target: &str) -> Result<(), &'static str> {
    if target.contains("://") || target.starts_with("mailto:") {
        return Ok(());
    }
    let (file, anchor) = target.split_once('#').unwrap_or((target, ""));
    let path = if file.is_empty() { page.to_owned() } else { page.parent().unwrap().join(file) };
    if !path.exists() {
        return Err("no such file");
    }
    if anchor.is_empty() || (is_page(&path) && anchors(&read(&path)).contains(&anchor.to_owned())) {
        return Ok(());
    }
    Err("no such heading")
}

/// The Markdown files in a folder and below, but not in Git's folder or a folder of builds.
fn pages_under(folder: &Path) -> Vec<PathBuf> {
    let mut pages = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.ends_with(".git") || path.ends_with("target") {
            continue;
        }
        if path.is_dir() {
            pages.extend(pages_under(&path));
        } else if is_page(&path) {
            pages.push(path);
        }
    }
    pages
}

fn is_page(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension == "md")
}

fn read(page: &Path) -> String {
    fs::read_to_string(page).unwrap_or_else(|error| panic!("{}: {error}", page.display()))
}

/// The lines outside fenced code, with their numbers.
fn prose(page: &str) -> Vec<(usize, &str)> {
    let mut lines = Vec::new();
    let mut is_code = false;
    for (number, line) in (1..).zip(page.lines()) {
        if line.trim_start().starts_with("```") {
            is_code = !is_code;
        } else if !is_code {
            lines.push((number, line));
        }
    }
    lines
}

/// The target of each link and image, with the number of its line.
fn links(page: &str) -> Vec<(usize, String)> {
    let mut links = Vec::new();
    for (number, line) in prose(page) {
        let outside_code: String = line.split('`').step_by(2).collect();
        for (opening, closing) in [("](", ')'), ("]: ", '\n'), ("href=\"", '"'), ("src=\"", '"')] {
            for rest in outside_code.split(opening).skip(1) {
                // A space starts the link's title, unless the target is in angle brackets.
                let target = match rest.strip_prefix('<') {
                    Some(bracketed) => bracketed.split('>').next(),
                    None => rest.split([closing, ' ']).next(),
                };
                links.push((number, target.unwrap().to_owned()));
            }
        }
    }
    links
}

/// The anchor of each heading: in lower case, without punctuation, with hyphens for spaces, and numbered if it repeats.
fn anchors(page: &str) -> Vec<String> {
    let mut anchors = Vec::new();
    for (_, line) in prose(page) {
        if !line.starts_with('#') {
            continue;
        }
        let Some(heading) = line.trim_start_matches('#').strip_prefix(' ') else { continue };
        let mut name = heading.trim().to_lowercase().replace(' ', "-");
        name.retain(|letter| letter.is_alphanumeric() || letter == '-' || letter == '_');

        let mut anchor = name.clone();
        let mut repeats = 0;
        while anchors.contains(&anchor) {
            repeats += 1;
            anchor = format!("{name}-{repeats}");
        }
        anchors.push(anchor);
    }
    anchors
}
