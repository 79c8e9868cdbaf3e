//! `byow solve`.

use byow::{Generator, Mode, Move, Options, Seed, SolveOptions, Verdict};
use byow_formats::answer_to_json;

use super::assumed;
use crate::{
    flags::{FloorFlags, OptionFlags, SolverFlags},
    map_file::MapFlags,
    output::{OutputFlags, PlainFormat},
    plan_file::PlanFlag,
    report::{self, Outcome},
    shortfall::Shortfall,
};

/// Say whether a floor can be won, with its par and the keys that win it
///
/// The first line is the verdict. After `winnable`, the second is the keys. After `unknown` comes
/// the best win that is known, if there is one.
#[derive(clap::Args)]
#[command(after_help = r#"Examples:
  byow solve 42 --difficulty hard
  byow solve 7 --puzzle
  byow solve --map mine.tmx --dig --format json
  byow replay "C42S$(byow solve 42 | tail -n 1)"

Exit status: 0 winnable, 1 unwinnable, 2 an error, 3 unknown."#)]
#[command(mut_arg("map", |map| map.conflicts_with("floor")))]
#[command(mut_arg("plan", |plan| plan.conflicts_with("floor")))]
pub struct Args {
    /// The seed of a chase floor, or of a puzzle, a quest or a plan's level
    #[arg(required_unless_present = "map", conflicts_with = "map", allow_negative_numbers = true)]
    seed: Option<Seed>,

    #[command(flatten)]
    floor: FloorFlags,

    #[command(flatten)]
    map: MapFlags,

    #[command(flatten)]
    plan: PlanFlag,

    #[command(flatten)]
    solver: SolverFlags,

    #[command(flatten)]
    output: OutputFlags<PlainFormat>,

    #[command(flatten)]
    options: OptionFlags,
}

pub fn run(args: Args) -> anyhow::Result<Outcome> {
    let (format, solving) = (args.output.format()?, args.solver.options());
    args.output.used().spare(&args.map.used())?;
    let levels = args.plan.load(&args.options, &[&args.output.used()])?;
    let mut warnings = levels.as_ref().map_or(Vec::new(), |levels| levels.warnings().into());
    let level = levels.zip(args.seed).map(|(levels, seed)| levels.level(seed)).transpose()?;
    let (verdict, best, rest, assumption) =
        match (args.map.load(&args.options, &[&args.output.used()])?.or(level), args.seed) {
            (Some(file), _) => {
                let floor = file.floor()?;
                let verdict = floor.solve(solving);
                let best = (verdict == Verdict::Unknown).then(|| floor.any_win(solving));
                warnings.extend_from_slice(file.map.warnings());
                (verdict, best.flatten(), file.rest(), assumed::rest(floor.world(), file.rest()))
            }
            (None, seed) => {
                let seed = seed.expect("clap requires a seed or a map");
                let is_quest =
                    args.options.overlay(Options::default())?.generator == Some(Generator::Quest);
                let usual = if is_quest { Mode::Explore } else { Mode::Chase };
                let dealer = args.options.dealer(args.floor.mode().unwrap_or(usual))?;
                let deal = dealer.deal(seed)?;
                Shortfall::report_one(deal.options(), deal.world());
                let verdict = deal.solve(solving).expect("it has a door");
                let best = (verdict == Verdict::Unknown).then(|| deal.any_win(solving));
                let rest = dealer.rest().unwrap_or(0);
                (verdict, best.flatten(), rest, assumed::rest(deal.world(), rest))
            }
        };
    let answer = match format {
        PlainFormat::Text => describe(&verdict, best.as_deref(), solving, &assumption),
        PlainFormat::Json => {
            answer_to_json(&verdict, best.as_deref(), solving, rest, Some(&warnings))
        }
    };
    let outcome = match verdict {
        Verdict::Winnable(_) => Outcome::Done,
        Verdict::Unwinnable => Outcome::No,
        Verdict::Unknown => Outcome::Unknown,
    };
    report::verdict(outcome, args.output.write(answer.as_bytes()))
}

fn describe(
    verdict: &Verdict,
    best: Option<&[Move]>,
    solving: SolveOptions,
    assumption: &str,
) -> String {
    let walls = if solving.dig { "with digging allowed" } else { "with walls left unbroken" };
    let budget = solving.max_states;
    match verdict {
        Verdict::Winnable(solution) => {
            let (turns, keys) = (solution.turns(), solution.keys());
            let length = if solving.dig { "fewest turns" } else { "par" };
            format!("winnable: {length} {turns}, {walls}{assumption}\n{keys}\n")
        }
        Verdict::Unwinnable if solving.dig => {
            format!("unwinnable, even with digging allowed{assumption}\n")
        }
        Verdict::Unwinnable => {
            format!("unwinnable, {walls}{assumption}; --dig tries breaking them\n")
        }
        Verdict::Unknown if let Some(moves) = best => format!(
            "unknown: it can be won, but no par was found within {budget} states, {walls}{assumption}\n{}",
            describe_best(moves)
        ),
        Verdict::Unknown => {
            format!(
                "unknown: no answer within {budget} states, {walls}{assumption}; raise --max-states\n"
            )
        }
    }
}

fn describe_best(moves: &[Move]) -> String {
    let keys: String = moves.iter().map(|step| step.key()).collect();
    format!(
        "the best line known wins in {} turns, and may not be the shortest\n{keys}\n",
        moves.len()
    )
}
