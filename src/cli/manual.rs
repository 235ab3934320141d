//! `eggflip completions` and `eggflip man`, both made from the definitions of the commands.

use std::io::{self, Write};

use anyhow::Result;
use clap::CommandFactory;
use clap_complete::Shell;
use clap_mangen::Man;

use super::Status;
use super::args::Cli;

const CLOSING_SECTIONS: &str = r#".SH "EXIT STATUS"
.TP
0
Solved, or the answer is correct.
.TP
1
A puzzle has no solution, or the answer is wrong.
.TP
2
Bad usage or input.
.TP
3
Time ran out with no answer.
.SH ENVIRONMENT
.TP
EGGFLIP_HOME
The folder for saved games, progress and settings.
.TP
NO_COLOR
Play without colour, unless \fB\-\-theme\fR says otherwise.
.SH KEYS
Press \fB?\fR in the player.
"#;

pub fn completions(shell: Shell) -> Result<Status> {
    // clap_complete panics if it cannot write, so it is given memory rather than a pipe that may close.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "eggflip", &mut script);
    io::stdout().write_all(&script)?;
    Ok(Status::Success)
}

/// One page for all commands, where clap_mangen would refer to a page for each.
pub fn man() -> Result<Status> {
    let mut command = Cli::command().disable_help_subcommand(true);
    command.build();
    let mut page = Vec::new();
    let top = Man::new(command.clone());
    top.render_title(&mut page)?;
    top.render_name_section(&mut page)?;
    top.render_synopsis_section(&mut page)?;
    top.render_description_section(&mut page)?;
    for subcommand in command.get_subcommands() {
        writeln!(page, ".SH \"EGGFLIP {}\"", subcommand.get_name().to_uppercase())?;
        let (man, mut sections) = (Man::new(subcommand.clone()), Vec::new());
        man.render_description_section(&mut sections)?;
        man.render_synopsis_section(&mut sections)?;
        man.render_options_section(&mut sections)?;
        page.extend(String::from_utf8(sections)?.replace(".SH ", ".SS ").bytes());
        let examples = subcommand.get_after_help().map(ToString::to_string).unwrap_or_default();
        let commands: Vec<&str> = examples.lines().skip(1).map(str::trim).collect();
        writeln!(page, ".SS EXAMPLES\n.nf\n{}\n.fi", commands.join("\n").replace('-', "\\-"))?;
    }
    page.extend(CLOSING_SECTIONS.bytes());
    io::stdout().write_all(&page)?;
    Ok(Status::Success)
}
