//! `byow run`.

use std::{
    io::{self, Write},
    path::PathBuf,
};

use anyhow::Result;
use byow::{Encounter, Expedition, Floor, Game, Point, Status};
use serde_json::{Value, json};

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
        Format::Json => format!("{}\n", json(&opened.game)),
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

fn json(game: &Game) -> Value {
    let floor = game.floor();
    let text = floor.map(Floor::to_string).unwrap_or_default();
    let monsters = floor.map_or(&[][..], Floor::monsters);
    let mut state = json!({
        "mode": game.mode().name(),
        "seed": game.seed().map(|seed| seed.to_string()),
        "code": game.code(),
        "status": game.status().name(),
        "turn": floor.map_or(0, Floor::turn),
        "par": game.par(),
        "avatar": floor.map(|floor| position(floor.avatar())),
        "pursuers": monsters.iter().map(|monster| position(monster.at())).collect::<Value>(),
        "has_key": floor.is_some_and(Floor::has_key),
        "charges": floor.map_or(0, Floor::charges),
        "assisted": game.assisted(),
        "lights_on": game.lights_on(),
        "paths_shown": game.paths_shown(),
        "rows": text.lines().collect::<Value>(),
    });
    if let Some(run) = game.expedition() {
        state["expedition"] = expedition(run);
    }
    state
}

fn expedition(run: &Expedition) -> Value {
    let place = match run.encounter() {
        Some(Encounter::Floor) => "floor",
        Some(Encounter::Shop) => "shop",
        Some(Encounter::Event) => "event",
        Some(_) => "reward",
        None if run.status() == Status::Playing => "map",
        None => "end",
    };
    let choice = |choice: byow::Choice| {
        json!({
            "key": choice.number.to_string(),
            "label": choice.label,
            "detail": choice.detail,
            "enabled": choice.refusal.is_none(),
            "node": choice.node.map(|id| id.get()),
        })
    };
    json!({
        "place": place,
        "hearts": run.hearts(),
        "max_hearts": run.max_hearts(),
        "gold": run.gold(),
        "score": run.score(),
        "items": run.items().iter().map(|item| item.name()).collect::<Value>(),
        "relics": run.relics().iter().map(|relic| relic.name()).collect::<Value>(),
        "route": run.map().route().iter().map(|id| id.get()).collect::<Value>(),
        "choices": run.choices().into_iter().map(choice).collect::<Value>(),
    })
}

fn position(at: Point) -> Value {
    json!([at.x, at.y])
}
