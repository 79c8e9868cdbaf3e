//! `byow generate`.

mod export;
mod source;
mod style;

use std::io::Write;

use anyhow::{Context, ensure};
use byow::{Blueprint, Mode, Seed};
use byow_formats::{ContactSheet, Format, Map, Skin, plan_to_toml};

use self::{
    source::{Source, with_route},
    style::StyleFlags,
};
use crate::{
    files,
    flags::{self, FloorFlags, OptionFlags},
    interrupt::{self, Response},
    map_file::{MapFlags, Need},
    output::{MapFormat, OutputFlags},
    plan_file::PlanFlag,
    report::{Outcome, say},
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
  byow generate 7 --plan crypt.toml -o 7.svg   A page for a tabletop, with a key to its rooms
  byow generate 7 --tileset my.tsx -o 7.tscn   A scene for Godot, in your own tiles
  byow generate 7 --generator quest --print-plan -o mine.toml
  byow generate 1 --plan mine.toml -o 1.json   Another level from that plan, once you have edited it")]
#[command(mut_arg("plan", |plan| plan.conflicts_with("floor")))]
#[command(mut_arg("map", |map| map.conflicts_with("floor")))]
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

    /// Print a quest's plan in place of its level, to edit and give to --plan
    #[arg(long, conflicts_with_all = ["map", "plan", "floor", "count", "format", "route"])]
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
    if let Some(file) = args.map.read(need, &args.options, &[&args.output.used()])? {
        check_size(file.map.world.size())?;
        if let Some(lost) = file.map.left_behind(format) {
            say(format_args!("warning: {}: the new file leaves behind {lost}", file.name));
        }
        let map = if args.route { with_route(file)? } else { file.map };
        return args.export(&map, format, skin).map(|()| Outcome::Done);
    }
    let mut source = match args.plan.load(&args.options, &[&args.output.used()])? {
        Some(levels) => Source::Plan(levels),
        None => Source::of(args.options.dealer(args.floor.mode().unwrap_or(Mode::Explore))?),
    };
    ensure!(
        !args.route || source.has_exit(),
        "--route needs a floor to win: add --chase or --puzzle"
    );
    if let (None, Some(size)) = (args.count, source.largest_size()) {
        check_size(size)?;
    }
    let (first, count) = (flags::seed_or_fresh(args.seed)?.get(), args.count.unwrap_or(1));
    Seed::new(first.saturating_add(count - 1))
        .with_context(|| format!("--count {count} from seed {first} goes past the last seed"))?;
    let nth = |source: &mut Source, index| source.map(Seed::new(first + index)?, args.route);
    match format {
        _ if args.count.is_none() => args.export(&nth(&mut source, 0)?, format, skin)?,
        Format::Png => {
            let sheet = args.sheet(&source, first, count)?;
            args.output.write(&sheet.to_png(|index| nth(&mut source, index.into()))?)?;
        }
        _ => args.write_series(format, first, (0..count).map(|index| nth(&mut source, index)))?,
    }
    source.report_shortfall();
    Ok(Outcome::Done)
}

impl Args {
    fn refuse_ignored(&self, format: Format) -> anyhow::Result<()> {
        let is_picture = format.tile_size().is_some();
        self.style.refuse_ignored(format)?;
        ensure!(is_picture || !self.route, "--route applies only to png and uvtt");
        ensure!(
            self.count.is_none()
                || matches!(format, Format::Text | Format::Grid | Format::Json | Format::Png),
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
        let may_be_harmless =
            refusal.is_err() && !self.map.has_legend() && !self.style.has_tileset();
        let Some(path) = export::replaced_file(&self.output).filter(|_| may_be_harmless) else {
            return refusal;
        };
        let old = files::read(path)?;
        let new = Map::read(&old).ok().and_then(|map| map.write(format).ok());
        if new.is_some_and(|new| export::holds_all(&new, &old)) { Ok(()) } else { refusal }
    }

    fn write_plan(&self) -> anyhow::Result<()> {
        self.style.refuse_ignored(Format::Text)?;
        let named = self.output.path().and_then(Format::of_path).filter(|&it| it != Format::Text);
        ensure!(named.is_none(), "a plan is TOML; give -o a name that ends in .toml");
        let blueprint = Blueprint::new(self.options.dealer(Mode::Explore)?.options())?;
        let plan = blueprint.plan(flags::seed_or_fresh(self.seed)?);
        let plan = plan.context("only a quest has a plan to print: add --generator quest")?;
        self.output.write(plan_to_toml(&plan).as_bytes())
    }

    fn export(&self, map: &Map, format: Format, skin: Option<Skin>) -> anyhow::Result<()> {
        let source = self.plan.plan.as_deref().or(self.map.map.as_deref());
        let bytes = map
            .write_with(format, &self.style.options(skin.as_ref(), source))
            .map_err(export::advise)?;
        export::name_omissions(map, format);
        if format.needs_tileset() {
            export::write_with_tileset(&self.output, &bytes)
        } else {
            self.output.write(&bytes)
        }
    }

    /// Levels are made once just to be measured.
    fn sheet(&self, source: &Source, first: u64, count: u64) -> anyhow::Result<ContactSheet> {
        let known = source.largest_size();
        let measured = (first..first + count).take_while(|_| known.is_none());
        let sizes =
            known.map(Ok).into_iter().chain(measured.map(|it| source.size_of(Seed::new(it)?)));
        let tile_size = self.style.tile_size.unwrap_or(ContactSheet::USUAL_TILE_SIZE);
        ContactSheet::holding(u32::try_from(count).unwrap_or(u32::MAX), sizes, tile_size)
            .map_err(|error| error.downcast().map_or_else(|other| other, export::advise))
    }

    fn write_series(
        &self,
        format: Format,
        first: u64,
        maps: impl Iterator<Item = anyhow::Result<Map>>,
    ) -> anyhow::Result<()> {
        if self.output.path().is_some() {
            interrupt::respond(Response::Exit)?;
        }
        let mut output = self.output.open()?;
        let has_headings = self.output.is_terminal();
        for (map, seed) in maps.zip(first..) {
            let map = map?;
            if seed == first {
                export::name_omissions(&map, format);
            }
            if format == Format::Json {
                output.write_all(&map.to_json_line()?)?;
                continue;
            }
            if has_headings {
                writeln!(output, "\nseed {seed}")?;
            }
            output.write_all(&map.write(format)?)?;
        }
        output.finish()
    }
}
