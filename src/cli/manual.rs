//! `eggflip completions` and `eggflip man`, both made from the definitions of the commands.

use std::io::{self, Write};

use anyhow::Result;
use clap::{Arg, Command, CommandFactory};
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
Time ran out with no answer, or an explanation or the list of \fBsolve \-\-all\fR was cut short.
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
    let script = String::from_utf8(script)?;
    let script = if shell == Shell::Zsh { with_command_first(&script) } else { script };
    io::stdout().write_all(script.as_bytes())?;
    Ok(Status::Success)
}

/// clap_complete has zsh expect the file to play and then a command, so it takes `solve` for the file. Here the first
/// word is either.
fn with_command_first(script: &str) -> String {
    const COMMAND: &str = r#"":: :_eggflip_commands" \"#;
    const FILE_OR_COMMAND: &str = r#"":: :{_eggflip_commands; _files}" \"#;
    let mut lines: Vec<&str> = script.lines().collect();
    if let Some(command) = lines.iter().position(|&line| line == COMMAND) {
        lines.splice(command - 1..=command, [FILE_OR_COMMAND]);
    }
    // What follows a file is completed as it is after `play`.
    lines.join("\n").replace("$line[2]", "$line[1]").replacen("(play)", "(play|*[./]*)", 1) + "\n"
}

/// One page for all commands, where clap_mangen would refer to a page for each.
pub fn man() -> Result<Status> {
    let mut command = Cli::command().disable_help_subcommand(true);
    command.build();
    let mut page = Vec::new();
    let top = Man::new(command.clone());
    top.render_title(&mut page)?;
    top.render_name_section(&mut page)?;
    writeln!(page, ".SH SYNOPSIS\n{}", synopsis(&command))?;
    for subcommand in command.get_subcommands() {
        writeln!(page, "{}", synopsis(subcommand))?;
    }
    top.render_description_section(&mut page)?;
    for subcommand in command.get_subcommands() {
        writeln!(page, ".SH \"EGGFLIP {}\"", subcommand.get_name().to_uppercase())?;
        let man = Man::new(subcommand.clone());
        let mut sections = Vec::new();
        man.render_description_section(&mut sections)?;
        writeln!(sections, ".SH SYNOPSIS\n{}", synopsis(subcommand))?;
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

/// How a command is called. clap_mangen's own synopsis leaves out the options' values.
fn synopsis(command: &Command) -> String {
    let name = command.get_bin_name().unwrap_or(command.get_name());
    let mut arguments: Vec<&Arg> = command.get_arguments().filter(|argument| !argument.is_hide_set()).collect();
    arguments.sort_by_key(|argument| argument.is_positional());
    let usages: String = arguments.into_iter().map(|argument| usage(argument) + "\n").collect();
    format!(".SY \"{name}\"\n{usages}.YS")
}

/// An argument in a synopsis, like `[--seed N]`.
fn usage(argument: &Arg) -> String {
    let flag = argument.get_long().map(|long| format!(r"\fB\-\-{}\fR", long.replace('-', r"\-")));
    let takes_values = argument.get_action().takes_values();
    let names = if takes_values { argument.get_value_names().unwrap_or_default() } else { &[] };
    let words: Vec<String> = flag.into_iter().chain(names.iter().map(|name| format!(r"\fI{name}\fR"))).collect();
    // No line may break at this space.
    let usage = words.join(r"\ ");
    if argument.is_required_set() { usage } else { format!("[{usage}]") }
}
