//! The `byow` command. Internal: only its arguments and output are a stable interface.

mod commands;
mod draft;
mod files;
mod flags;
mod host;
mod input;
mod interrupt;
mod job;
mod map_file;
mod opening;
mod output;
mod overlap;
mod plan_file;
mod report;
mod shortfall;
mod store;
mod terminal;

use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use crate::report::Outcome;

/// Puzzles and chases that are proven winnable, and the seeded dungeon generator under them.
///
/// With no command, byow opens the game's menu.
///
/// Results go to standard output, and messages to standard error. Scripts can rely on JSON, grids,
/// the keys from `solve` and the seeds from `search`; other wording may change. A closed pipe is no
/// error, and leaves a verdict's exit status as it is.
///
/// A command refuses to write its result over one of its own inputs. The exception is a map that
/// holds only what byow would write, which `generate --map` can rewrite in place.
#[derive(Parser)]
#[command(name = "byow", version, max_term_width = 100, after_help = EXAMPLES)]
#[command(args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,

    /// Draw the game with ASCII characters only
    #[arg(long)]
    ascii: bool,
}

const EXAMPLES: &str = "\
Examples:
  byow                                 Open the menu
  byow play C42S                       Play the chase of seed 42
  byow generate 42 --chase -o map.tmx  Export that floor for Tiled
  byow check map.tmx                   See whether it is still sound and winnable
  byow new                             Start a folder with a plan and painted rooms
  byow play --plan temple.toml         Walk a level of your own rooms, links and locks

Environment:
  BYOW_HOME  The folder for saves and results
  NO_COLOR   If set, the game uses no colours

Exit status: 0 done, 1 no (unwinnable, faults found, no match), 2 an error, 3 unknown,
130 an interrupted `search`, or `generate --count` to a file.";

#[derive(Subcommand)]
enum Command {
    Play(commands::play::Args),
    Run(commands::run::Args),
    Replay(commands::replay::Args),
    New(commands::new::Args),
    Generate(commands::generate::Args),
    Solve(commands::solve::Args),
    Check(commands::check::Args),
    Search(commands::search::Args),
    RunMap(commands::run_map::Args),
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
        None => commands::play::run(commands::play::Args::menu(cli.ascii)),
        Some(Command::Play(args)) => commands::play::run(args),
        Some(Command::Run(args)) => commands::run::run(args),
        Some(Command::Replay(args)) => commands::replay::run(args),
        Some(Command::New(args)) => commands::new::run(args),
        Some(Command::Generate(args)) => commands::generate::run(args),
        Some(Command::Solve(args)) => commands::solve::run(args),
        Some(Command::Check(args)) => commands::check::run(args),
        Some(Command::Search(args)) => commands::search::run(args),
        Some(Command::RunMap(args)) => commands::run_map::run(args),
        Some(Command::Completions(args)) => commands::completions::run(args, Cli::command()),
        Some(Command::Man(args)) => commands::man::run(args, Cli::command()),
    }
}
