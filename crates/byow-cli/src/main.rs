//! The `byow` command. Internal: only its arguments and output are a stable interface.

mod commands;
mod files;
mod flags;
mod report;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::report::Outcome;

/// A chase roguelike whose floors are proven winnable, and the dungeon generator under it.
///
/// With no command, byow opens the game's menu.
#[derive(Parser)]
#[command(name = "byow", version, max_term_width = 100, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

const EXAMPLES: &str = "\
Examples:
  byow                                 Open the menu
  byow play C42S                       Play the chase of seed 42
  byow generate 42 --chase -o map.tmx  Export that floor for Tiled
  byow check map.tmx                   See whether it is still sound and winnable

Exit status: 0 done, 1 no (unwinnable, faults found, no match), 2 an error, 3 unknown.";

#[derive(Subcommand)]
enum Command {
    Completions(commands::completions::Args),
    Man(commands::man::Args),
}

fn main() -> ExitCode {
    match Cli::try_parse() {
        Ok(cli) => report::exit(dispatch(cli)),
        Err(usage) => report::exit_with_usage(&usage),
    }
}

fn dispatch(cli: Cli) -> anyhow::Result<Outcome> {
    match cli.command {
        None => anyhow::bail!("expected a command; see `byow --help`"),
        Some(Command::Completions(args)) => commands::completions::run(args, definition()),
        Some(Command::Man(args)) => commands::man::run(args, definition()),
    }
}

fn definition() -> clap::Command {
    <Cli as clap::CommandFactory>::command()
}
