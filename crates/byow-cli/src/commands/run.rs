//! `byow run`.

use std::{
    io::{self, Write},
    path::PathBuf,
};

use anyhow::Result;
use byow::{Floor, Game};
use byow_formats::game_to_json;

use crate::{files, opening::GameFlags, report::Outcome};

/// Type KEYS with no terminal, and print the result
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  byow run N12345SWWAAD               Print that world after five moves
  byow run C42SDDD:Q                  Save a chase; `byow run LWW` continues it
  byow run E7S1 --format json         An expedition's first floor, as JSON
  byow run DDS --map cellar.txt       Three moves on a map of your own")]
pub struct Args {
    /// A key string or a game code, or `-` for standard input; with --map, moves alone
    keys: String,

    /// How to print the result [default: text, or json for an -o that ends in .json]
    #[arg(long, ignore_case = true)]
    format: Option<Format>,

    /// Write to this file in place of standard output
    #[arg(short, long, value_name = "PATH")]
    output: Option<PathBuf>,

    #[command(flatten)]
    game: GameFlags,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Text,
    Json,
}

pub fn run(args: Args) -> Result<Outcome> {
    let output = args.output.filter(|path| !files::is_dash(path));
    let format = match (args.format, output.as_ref().and_then(|path| path.extension())) {
        (Some(format), _) => format,
        (None, Some(extension)) if extension.eq_ignore_ascii_case("json") => Format::Json,
        (None, Some(extension)) if !extension.eq_ignore_ascii_case("txt") => {
            anyhow::bail!("run writes text or json, not .{}; see --format", extension.display())
        }
        (None, _) => Format::Text,
    };
    let mut store = args.game.store()?;
    let opened = args.game.open(&args.keys, &mut store)?;
    if opened.quits {
        opened.save(&mut store)?;
    }
    let result = match format {
        Format::Text => text(&opened.game),
        Format::Json => game_to_json(&opened.game),
    };
    match output {
        Some(path) => files::write(&path, result.as_bytes())?,
        None => io::stdout().write_all(result.as_bytes())?,
    }
    Ok(Outcome::Done)
}

/// The floor's text form or, where an expedition has no floor, its state and choices.
fn text(game: &Game) -> String {
    let Some(run) = game.expedition().filter(|_| game.floor().is_none()) else {
        return game.floor().map(Floor::to_string).unwrap_or_default();
    };
    let (status, hearts, gold, score) =
        (run.status().name(), run.hearts(), run.gold(), run.score());
    let state = format!("{status}: hearts {hearts}, gold {gold}, score {score}");
    let choices =
        run.choices().into_iter().map(|it| format!("{}  {}  {}", it.number, it.label, it.detail));
    let lines = [state, run.title(), run.text().into()].into_iter().chain(choices);
    lines.filter(|line| !line.is_empty()).map(|line| format!("{}\n", line.trim_end())).collect()
}
