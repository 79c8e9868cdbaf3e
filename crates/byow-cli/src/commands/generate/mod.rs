//! `byow generate`.

mod export;
mod style;

use std::{io::Write, ops::ControlFlow};

use anyhow::{Context, ensure};
use byow::{Blueprint, Mode, Options, Seed, SolveOptions};
use byow_formats::{Art, Format, Level, LevelError, Map, Series, Skin, plan_to_toml};

use self::style::StyleFlags;
use crate::{
    files,
    flags::{self, FloorFlags, OptionFlags},
    input::Input,
    interrupt::{self, Response},
    map_file::{MapFlags, Need},
    output::{self, MapFormat, OutputFlags},
    plan_file::PlanFlag,
    report::{Outcome, say},
    shortfall::Shortfall,
};

/// Print or export a world, a level, a chase floor or a puzzle, or convert a map
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  byow generate 12345                          The world of N12345S, as text
  byow generate 42 --chase --route -o 42.png   A chase floor, with a route that wins at par
  byow generate 7 --puzzle --difficulty hard   A puzzle, as text that reads back as the same map
  byow generate 7 --puzzle --format grid       Only its rows, for a program that takes no more
  byow generate 0 --count 24 -o seeds.png      A contact sheet of seeds 0 to 23
  byow generate 7 --generator caves -o 7.tmx   A map for Tiled, with its tileset beside it
  byow generate --map 7.tmx -o 7.uvtt          That map, edited, for a virtual tabletop
  byow generate 7 --generator quest -o 7.png   A level with keys and locks, proven finishable
  byow generate 7 --plan barrow.toml -o 7.svg  A page for a tabletop, with a key to its rooms
  byow generate 7 --plan gauntlet.toml --floor 3 -o 3.json
  byow generate 8 --plan temple.toml --storey 2 -o cellar.tmx
  byow generate 7 --tileset my.tsx -o 7.tscn   A scene for Godot, in your own tiles
  byow generate 7 --generator quest --print-plan -o mine.toml
  byow generate 1 --plan mine.toml -o 1.json   Another level from that plan, once you have edited it")]
#[command(mut_arg("plan", |plan| plan.conflicts_with("dealt")))]
#[command(mut_arg("map", |map| map.conflicts_with("dealt")))]
pub struct Args {
    /// From 0 to 9223372036854775807 [default: a fresh one, named on standard error]
    #[arg(conflicts_with = "map", allow_negative_numbers = true)]
    seed: Option<Seed>,

    #[command(flatten)]
    floor: FloorFlags,

    /// Make this many seeds, from SEED on: text or grids back to back, JSON lines, or a PNG contact sheet
    #[arg(long, value_name = "N", conflicts_with = "map", value_parser = flags::at_least_one)]
    count: Option<u64>,

    #[command(flatten)]
    map: MapFlags,

    #[command(flatten)]
    plan: PlanFlag,

    /// Give one storey of the level as a map of its own
    #[arg(long, value_name = "N", allow_negative_numbers = true, conflicts_with_all = ["count", "route"])]
    storey: Option<i32>,

    /// Print the fixed plan that the seed drew from --plan, or that of its quest, in place of the level
    #[arg(long, conflicts_with_all = ["map", "storey", "dealt", "count", "format", "route"])]
    print_plan: bool,

    #[command(flatten)]
    output: OutputFlags<MapFormat>,

    /// Draw a route that wins at par on the picture
    #[arg(long)]
    route: bool,

    #[command(flatten)]
    options: OptionFlags,

    #[command(flatten)]
    style: StyleFlags,
}

pub fn run(args: Args) -> anyhow::Result<Outcome> {
    if args.print_plan {
        return args.write_plan().map(|()| Outcome::Done);
    }
    let MapFormat(format) = args.output.format()?;
    args.refuse_ignored(format)?;
    args.refuse_losses(format)?;
    // Asked before a world is made or solved, which may take seconds.
    let skin = args.style.skin(&args.output)?;
    let tile_size = skin.as_ref().map(|_| 1).or(args.style.tile_size);
    let check_size = |size| format.check_size(size, tile_size).map_err(export::advise);
    let need = if args.route { Need::Whole } else { Need::Part };
    let input =
        match Input::of_file(&args.map, &args.plan, need, &args.options, &[&args.output.used()])? {
            Some(input) => input,
            None => Input::of_seeds(&args.options, args.floor.mode().unwrap_or(Mode::Explore))?,
        };
    ensure!(
        !args.route || input.source.kind().has_goal(),
        "--route needs a floor to win: add --chase or --puzzle"
    );
    if let Some(count) = args.count {
        return args.write_series(&input, count, format).map(|()| Outcome::Done);
    }
    input.source.largest_size().map(check_size).transpose()?;
    let mut level = input.level(args.seed)?;
    if let Some((file, lost)) = input.file.as_ref().zip(level.map().left_behind(format)) {
        say(format_args!("warning: {file}: the new file leaves behind {lost}"));
    }
    if args.route {
        let routed =
            level.prove(SolveOptions::default()).and_then(|proof| level.with_route(&proof));
        level = routed.map_err(|error| input.blame(error))?;
    }
    if let Some(storey) = args.storey {
        level = level.storey(storey).context("--storey")?;
    }
    args.export(&level, format, skin)?;
    Shortfall::new(&input.asked).count(level.world()).report();
    Ok(Outcome::Done)
}

impl Args {
    fn refuse_ignored(&self, format: Format) -> anyhow::Result<()> {
        let is_picture = format.tile_size().is_some();
        self.style.refuse_ignored(format, self.route)?;
        ensure!(
            self.count.is_none() || Series::FORMATS.contains(&format),
            "--count applies only to text, grid, json and png; the other formats hold one map"
        );
        ensure!(
            format != Format::Png || !self.output.is_terminal(),
            "a PNG would garble the terminal; name a file with -o"
        );
        if self.map.map.is_some() && is_picture && !self.route {
            self.options.chase.refuse("on a picture without --route")?;
        }
        Ok(())
    }

    /// A map may be written onto itself only if it holds nothing that this format would not.
    fn refuse_losses(&self, format: Format) -> anyhow::Result<()> {
        if format.needs_tileset() {
            export::spare_tileset(&self.output)?;
        }
        let refusal = self.output.used().spare(&self.map.used());
        // What a legend has read is no longer in the maker's own glyphs.
        let is_changed = self.map.has_legend() || self.style.has_tileset() || self.storey.is_some();
        let may_be_harmless = refusal.is_err() && !is_changed;
        let Some(path) = export::replaced_file(&self.output).filter(|_| may_be_harmless) else {
            return refusal;
        };
        let old = files::read(path)?;
        let new = Map::read(&old).ok().and_then(|map| map.write(format).ok());
        if new.is_some_and(|new| export::holds_all(&new, &old)) { Ok(()) } else { refusal }
    }

    fn write_plan(&self) -> anyhow::Result<()> {
        self.style.refuse_ignored(Format::Text, self.route)?;
        let named = self.output.path().and_then(Format::of_path).filter(|&it| it != Format::Text);
        ensure!(named.is_none(), "a plan is TOML; give -o a name that ends in .toml");
        if let Some(plan) = self.plan.load(&self.options, &[&self.output.used()])? {
            let seed = flags::seed_or_fresh(self.seed)?;
            let level = plan.source.level(seed).context(plan.name)?;
            let folder = self
                .plan
                .plan
                .as_deref()
                .map(|it| style::path_from_output(files::folder_of(it), &self.output));
            let drawn = level.plan().expect("it is a plan's level");
            let floor = plan.source.planner().map(|it| it.floor()).filter(|&it| it > 1);
            let floor = floor.map_or(String::new(), |it| format!(" with --floor {it}"));
            let text = plan.file.to_toml(&drawn, &folder.unwrap_or_default());
            return self
                .output
                .write(format!("# The graph of seed {seed}{floor}.\n{text}").as_bytes());
        }
        self.options.chase.refuse("without --chase or --puzzle")?;
        let blueprint = Blueprint::new(&self.options.overlay(Options::default())?)?;
        let plan = blueprint.plan(flags::seed_or_fresh(self.seed)?);
        let plan = plan.context(
            "only a plan or a quest has a plan to print: add --plan or --generator quest",
        )?;
        self.output.write(plan_to_toml(&plan).as_bytes())
    }

    fn export(&self, level: &Level, format: Format, skin: Option<Skin>) -> anyhow::Result<()> {
        let source = self.plan.plan.as_deref().or(self.map.map.as_deref());
        let mut options =
            self.style.options(skin.as_ref(), source.filter(|_| level.map().title().is_none()));
        let folder = source.map(|it| style::path_from_output(files::folder_of(it), &self.output));
        options.plan_folder = folder.as_deref();
        let art = level.art().filter(|_| format.shows_art(&options));
        let exported =
            art.map_or(Ok(()), Art::require_images).and_then(|()| level.export(format, &options));
        let bytes = exported.map_err(export::advise)?;
        if let Some(warning) = art.and_then(|_| level.art_warning()) {
            say(format_args!("warning: {warning}"));
        }
        export::name_omissions(level, format);
        if format.needs_tileset() {
            export::write_with_tileset(&self.output, &bytes)
        } else {
            self.output.write(&bytes)
        }
    }

    fn write_series(&self, input: &Input, count: u64, format: Format) -> anyhow::Result<()> {
        let first = flags::seed_or_fresh(self.seed)?;
        let series = Series::new(&input.source, first, count).with_context(|| {
            format!("--count {count} from seed {first} goes past the last seed")
        })?;
        let mut shortfall = Shortfall::new(&input.asked);
        let unwatched = &mut |_| ControlFlow::Continue(());
        let explain = |error| match error {
            LevelError::Write(error) => export::advise(error),
            error => input.blame(error),
        };
        if format == Format::Png {
            let drawn = |level: &Level| _ = shortfall.count(level.world());
            let sheet = series.contact_sheet(self.style.tile_size, self.route, unwatched, drawn);
            self.output.write(&sheet.map_err(explain)?)?;
        } else {
            if self.output.path().is_some() {
                interrupt::respond(Response::Exit)?;
            }
            let mut output = self.output.open()?;
            let has_headings = self.output.is_terminal() && format != Format::Json;
            for index in 0..count {
                let level = series.level(index, unwatched).map_err(explain)?;
                shortfall.count(level.world());
                if index == 0 {
                    export::name_omissions(&level, format);
                }
                if has_headings {
                    writeln!(output, "\nseed {}", first.get() + index)?;
                }
                output.write_all(&Series::entry(&level, format)?)?;
            }
            output::finish(output)?;
        }
        shortfall.report();
        Ok(())
    }
}
