//! `byow run`.

use anyhow::Result;
use byow::{Floor, Game};
use byow_formats::game_to_json;

use crate::{
    opening::GameFlags,
    output::{OutputFlags, PlainFormat},
    report::Outcome,
    shortfall::Shortfall,
};

/// Type KEYS with no terminal, and print the result
///
/// It saves only if the keys end in `:Q`. The exit status is 0 even if the avatar is caught.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  byow run N12345SWWAAD               Print that world after five moves
  byow run C42SDDD:Q                  Save a chase; `byow run LWW` continues it
  byow run X7S1                       An expedition's first floor
  byow run P7S --format json          A puzzle's state, as JSON
  byow run DDS --map cellar.txt       Three moves on a map of your own
  byow run N7SDD --plan temple.toml   Two moves on the level of seed 7")]
pub struct Args {
    /// A key string or a game code, or `-` for standard input; with --map, moves alone
    keys: String,

    #[command(flatten)]
    output: OutputFlags<PlainFormat>,

    #[command(flatten)]
    game: GameFlags,
}

pub fn run(args: Args) -> Result<Outcome> {
    let format = args.output.format()?;
    let mut store = args.game.store()?;
    let output = args.output.used();
    output.spare(&args.game.used(&args.keys))?;
    let opened = args.game.open(&args.keys, &mut store, Some(&output))?;
    args.game.spare_saves(&opened, &store, &output)?;
    if let (None, Some(floor)) = (&opened.stored, opened.game.floor()) {
        Shortfall::new(opened.game.options()).count(floor.world()).report();
    }
    if opened.quits {
        opened.save(&mut store)?;
    }
    let result = match format {
        PlainFormat::Text => text(&opened.game),
        PlainFormat::Json => game_to_json(&opened.game),
    };
    args.output.write(result.as_bytes())?;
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
