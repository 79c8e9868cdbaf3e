//! `byow search`.

mod sieve;
mod sweep;

use std::{io::Write, ops::Range};

use byow::{Condition, Mode, Seed};
use indicatif::{ProgressBar, ProgressFinish, ProgressState, ProgressStyle};

use self::{
    sieve::{Sieve, Style},
    sweep::Sweep,
};
use crate::{
    flags::{self, FloorFlags, OptionFlags},
    output::{self, OutputFlags, PlainFormat},
    report::{Outcome, say},
};

const PAST_THE_LAST_SEED: u64 = Seed::MAX.get() + 1;

/// List the seeds whose world or floor meets some conditions
///
/// The order is that of the seeds, on any number of threads. Text is a seed a line, and on a
/// terminal a table of the measures too. Ctrl-C keeps what was found, and says where to resume.
#[derive(clap::Args)]
#[command(after_help = "\
Measures:
  rooms          The number of rooms
  floor_share    The part of the grid that is floor, as 0.4 or 40%
  loops          Pieces of wall that can be walked all the way around
  dead_ends      Rooms with just one hallway
  longest_path   Steps between the two tiles that are farthest apart

With --chase or --puzzle:
  par            The fewest turns that win
  detour         The turns that the monsters cost
  decisions      Turns on which no move toward the goal keeps par
  traps          Turns on which a move toward the goal survives, but leaves no win
  bursts         Groups of decisions, each more than 3 turns after the last
  tail_share     The share of par that comes after the last decision
  dig_saving     The share of par that breaking walls can save
  idle_monsters  Monsters whose removal leaves par as it is

Examples:
  byow search --seeds 0..100000 --where 'rooms>=22' --where 'loops>=12' --limit 10
  byow search --seeds 0..1000 --chase --where 'detour>=15' --format json
  byow search --seeds 0..500 --chase --size 17x11 --where 'bursts>=2' --where 'tail_share<=40%'
  byow search --seeds 0..100 --puzzle --difficulty hard --where 'traps>=8'

Exit status: 0 a match, 1 no match, 2 an error, 130 interrupted.")]
pub struct Args {
    /// The seeds from A up to, but not including, B; `A..` has no end
    #[arg(long, value_name = "A..B", value_parser = parse_seeds, allow_hyphen_values = true)]
    seeds: Range<u64>,

    /// A measure, one of < <= = != >= >, and a number; repeat it, and all must hold
    #[arg(long = "where", value_name = "CONDITION")]
    conditions: Vec<Condition>,

    #[command(flatten)]
    floor: FloorFlags,

    /// Stop after this many matches
    #[arg(long, value_name = "N", value_parser = flags::at_least_one)]
    limit: Option<u64>,

    /// How many threads to use [default: one a core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,

    #[command(flatten)]
    output: OutputFlags<PlainFormat>,

    #[command(flatten)]
    options: OptionFlags,
}

fn parse_seeds(text: &str) -> Result<Range<u64>, String> {
    let bound = |text: &str, open| {
        if text.trim().is_empty() { Some(open) } else { text.trim().parse().ok() }
    };
    let range = text
        .split_once("..")
        .and_then(|(start, end)| Some(bound(start, 0)?..bound(end, PAST_THE_LAST_SEED)?));
    match range {
        None => Err("expected a range of seeds such as 0..1000, which leaves out 1000".into()),
        Some(range) if range.end > PAST_THE_LAST_SEED => {
            Err(format!("the last seed is {}", Seed::MAX))
        }
        Some(range) if range.start > range.end => Err("the range ends before it starts".into()),
        Some(range) => Ok(range),
    }
}

pub fn run(args: Args) -> anyhow::Result<Outcome> {
    let style = match args.output.format()? {
        PlainFormat::Json => Style::Json,
        PlainFormat::Text if args.output.is_terminal() => Style::Table,
        PlainFormat::Text => Style::Seeds,
    };
    let source = args.options.source(args.floor.mode().unwrap_or(Mode::Explore))?;
    let sieve = Sieve::new(source, args.conditions, style)?;
    let heading = sieve.heading();
    let mut sweep = Sweep::new(sieve, args.seeds.clone(), args.threads.unwrap_or(0).into())?;
    let mut output = args.output.open()?;
    let bar = progress_bar(&args.seeds);
    let (mut found, limit) = (0, args.limit.unwrap_or(u64::MAX));

    while found < limit
        && let Some(batch) = sweep.next_batch()
    {
        bar.inc(batch.len() as u64);
        bar.suspend(|| -> anyhow::Result<()> {
            for (line, _) in batch.into_iter().flatten().zip(found..limit) {
                let heading = if found == 0 { &heading } else { "" };
                write!(output, "{heading}{line}")?;
                found += 1;
            }
            Ok(output.flush()?)
        })?;
        bar.set_message(format!("{found} found"));
    }
    drop(bar);
    let Range { start, end } = sweep.remaining();
    let is_interrupted = found < limit && start < end;
    // An earlier result is not given up for none at all.
    if found > 0 || !is_interrupted {
        output::finish(output)?;
    }

    if is_interrupted {
        let limit = args.limit.map_or(String::new(), |limit| format!(" --limit {}", limit - found));
        let file = args.output.path().map_or("", |_| ", into another file");
        say(format_args!("interrupted; resume with --seeds {start}..{end}{limit}{file}"));
        return Ok(Outcome::Interrupted);
    }
    if found == 0 {
        say(format_args!("no seed in {}..{end} matches", args.seeds.start));
        return Ok(Outcome::No);
    }
    Ok(Outcome::Done)
}

/// It draws itself only if standard error is a terminal.
fn progress_bar(seeds: &Range<u64>) -> ProgressBar {
    let template = match seeds.end {
        PAST_THE_LAST_SEED => "{human_pos} seeds, {rate}/s, {msg}",
        _ => "{wide_bar} {human_pos}/{human_len} seeds, {rate}/s, {eta} left, {msg}",
    };
    let rate = |state: &ProgressState, out: &mut dyn std::fmt::Write| {
        let _ = write!(out, "{}", indicatif::HumanCount(state.per_sec() as u64));
    };
    let style =
        ProgressStyle::with_template(template).expect("it is well formed").with_key("rate", rate);
    ProgressBar::new(seeds.end - seeds.start)
        .with_style(style)
        .with_message("0 found")
        .with_finish(ProgressFinish::AndClear)
}
