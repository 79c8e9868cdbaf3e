//! The flags that say how a map is drawn.

use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result, ensure};
use byow_formats::{Files, Format, Skin, WriteOptions};

use crate::{
    files,
    output::{MapFormat, OutputFlags},
    overlap::{self, Used},
    report::say,
};

const LOOKS: &str = "Looks";

#[derive(clap::Args)]
#[command(about = None, long_about = None)]
pub struct StyleFlags {
    /// Pixels to a tile, from 1 to 256 [default: 16, or that of painted rooms; on a contact sheet 4; for uvtt 64]
    #[arg(long, value_name = "PIXELS", help_heading = LOOKS)]
    pub tile_size: Option<u32>,

    /// Draw png, tmx, tmj or tscn with your own Tiled tileset, whose terrain set has the walls
    #[arg(long, value_name = "FILE", help_heading = LOOKS, conflicts_with_all = ["tile_size", "count", "paper"])]
    tileset: Option<PathBuf>,

    /// The terrain of --tileset that is the walls, by its name, its set's, or SET:NAME [default: the one with "wall" in its name]
    #[arg(long, value_name = "NAME", help_heading = LOOKS, requires = "tileset")]
    walls: Option<String>,

    /// Draw png, tmx, tmj or tscn in byow's own tiles, though the plan's rooms are painted
    #[arg(long, help_heading = LOOKS, requires = "plan", conflicts_with = "tileset")]
    plain: bool,

    /// Draw png or uvtt as on paper: black on white, with a grid
    #[arg(long, help_heading = LOOKS, conflicts_with = "count")]
    paper: bool,

    /// Make svg the players' page, with no numbers, key, locks, secrets, monsters or treasure
    #[arg(long, help_heading = LOOKS)]
    players: bool,

    /// The heading of an svg page [default: the level's title, or else the name of the plan or the map]
    #[arg(long, value_name = "TEXT", help_heading = LOOKS)]
    title: Option<String>,
}

/// The path of a file or a folder, as the output must name it.
pub fn path_from_output(path: &Path, output: &OutputFlags<MapFormat>) -> String {
    let folder = overlap::resolve(output.path().map_or(Path::new("."), files::folder_of));
    let file = overlap::resolve(path);
    let relative = pathdiff::diff_paths(&file, &folder).unwrap_or(file);
    // On another drive of Windows there is no relative path, and the whole one starts with `\\?\`.
    dunce::simplified(&relative).to_string_lossy().replace(path::MAIN_SEPARATOR, "/")
}

impl StyleFlags {
    pub fn refuse_ignored(&self, format: Format, has_route: bool) -> Result<()> {
        let flags = [
            ("tile-size", self.tile_size.is_some()),
            ("paper", self.paper),
            ("players", self.players),
            ("title", self.title.is_some()),
            ("tileset", self.has_tileset()),
            ("plain", self.plain),
            ("route", has_route),
        ];
        for (flag, _) in flags.iter().filter(|it| it.1) {
            let takers =
                Vec::from_iter(Format::ALL.iter().filter(|it| it.looks(false).contains(flag)));
            let names = Vec::from_iter(takers.iter().map(|it| it.name())).join(", ");
            let names = names
                .rsplit_once(", ")
                .map_or(names.clone(), |(most, last)| format!("{most} and {last}"));
            ensure!(takers.contains(&&format), "--{flag} applies only to {names}");
        }
        Ok(())
    }

    pub fn has_tileset(&self) -> bool {
        self.tileset.is_some()
    }

    /// The tileset, with its paths as the output must give them.
    pub fn skin(&self, output: &OutputFlags<MapFormat>) -> Result<Option<Skin>> {
        let (Some(path), used) = (&self.tileset, output.used()) else { return Ok(None) };
        used.spare([&Used::at("the tileset", path)])?;
        let name = files::input_name(path);
        let mut disk = files::beside(path);
        let skin = Skin::read(&files::read(path)?, self.walls.as_deref(), disk.opener(""));
        overlap::spare_all(&disk, &[&used])?;
        let mut skin = skin.with_context(|| name.clone())?;
        skin.warnings().iter().for_each(|warning| say(format_args!("warning: {name}: {warning}")));
        skin.rebase(|link| {
            // Tiled keeps an address, such as a `qrc:` or an `https:` one, as it is.
            if link
                .split_once(':')
                .is_some_and(|(scheme, _)| scheme.len() > 1 && !scheme.contains('/'))
            {
                return link.into();
            }
            path_from_output(&files::folder_of(path).join(link), output)
        });
        Ok(Some(skin))
    }

    /// `source` is the plan or the map whose name heads a page.
    pub fn options<'a>(
        &'a self,
        skin: Option<&'a Skin>,
        source: Option<&'a Path>,
    ) -> WriteOptions<'a> {
        let stem =
            source.filter(|path| !files::is_dash(path)).and_then(|path| path.file_stem()?.to_str());
        let mut options = WriteOptions::default();
        (options.tile_size, options.skin, options.title) =
            (self.tile_size, skin, self.title.as_deref().or(stem));
        (options.paper, options.players, options.plain) = (self.paper, self.players, self.plain);
        options
    }
}
