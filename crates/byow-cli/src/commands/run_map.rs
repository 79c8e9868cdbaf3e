//! `byow run-map`.

use byow::{PoolConfig, RunMap, Seed};
use byow_formats::run_map;

use crate::{
    flags,
    output::{self, OutputFlags},
    report::{Outcome, say},
};

/// Print a run map: a branching graph of encounters from a start to a final
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  byow run-map 7
  byow run-map 7 --nodes 40 --weights 6,2,1,1 -o run.svg")]
pub struct Args {
    /// From 0 to 9223372036854775807 [default: a fresh one, named on standard error]
    #[arg(allow_negative_numbers = true)]
    seed: Option<Seed>,

    /// The nodes between the start and the final, from 1 to 1000000
    #[arg(long, value_name = "N", default_value_t = 20, allow_negative_numbers = true)]
    nodes: i64,

    /// The relative weights of combat, event, shop and elite nodes
    #[arg(long, value_name = "C,E,S,L", default_value = "60,20,10,10")]
    #[arg(value_parser = parse_weights, allow_hyphen_values = true)]
    weights: [i64; 4],

    #[command(flatten)]
    output: OutputFlags<Format>,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum Format {
    #[default]
    Text,
    Json,
    Svg,
}

fn parse_weights(text: &str) -> Result<[i64; 4], &'static str> {
    let weights: Option<Vec<i64>> =
        text.split(',').map(|weight| weight.trim().parse().ok()).collect();
    (weights.and_then(|weights| weights.try_into().ok()))
        .ok_or("expected four whole numbers, for combat, event, shop and elite, such as 6,2,1,1")
}

pub fn run(args: Args) -> anyhow::Result<Outcome> {
    let format = args.output.format()?;
    let config = PoolConfig::new(args.nodes, args.weights)?;
    let map = RunMap::generate(&config.with_seed(flags::seed_or_fresh(args.seed)?))?;
    if map.fallbacks() > 0 {
        let count = map.fallbacks();
        say(format_args!("{count} of the nodes became combat: no layer left allowed their kind"));
    }
    let mut output = args.output.open()?;
    match format {
        Format::Text => run_map::write_text(&map, &mut output)?,
        Format::Json => run_map::write_json(&map, &mut output)?,
        Format::Svg => run_map::write_svg(&map, &mut output)?,
    }
    output::finish(output).map(|()| Outcome::Done)
}
