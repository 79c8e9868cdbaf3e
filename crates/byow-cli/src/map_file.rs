//! A user's map, and the flags that say how to read it.

use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, ensure};
use byow::Floor;
use byow_formats::{Legend, Map, match_names, tileset};

use crate::{
    files,
    flags::{ChaseFlags, OptionFlags},
    overlap::{self, Used},
    report::say,
};

/// `--legend` and `--consumed`.
#[derive(clap::Args, Default)]
#[command(about = None, long_about = None)]
pub struct ReadingFlags {
    /// Say what a map's glyphs or layers mean, as in '·=floor,█=wall,r=key:red' or 'layer:Ground=floor,property:collides=wall,type:Spawn=avatar'
    #[arg(long, value_name = "THEIRS=OURS,...", allow_hyphen_values = true)]
    legend: Option<Legend>,

    /// Each key of these names opens one lock, and is used up
    #[arg(long, value_name = "NAME,...", value_delimiter = ',')]
    consumed: Vec<String>,
}

/// `--map`, and how to read it.
#[derive(clap::Args, Default)]
#[command(about = None, long_about = None)]
pub struct MapFlags {
    /// A map of your own: text, byow's JSON, TMX, TMJ or Moving AI's; `-` reads standard input
    #[arg(long, value_name = "FILE")]
    pub map: Option<PathBuf>,

    #[command(flatten)]
    reading: ReadingFlags,
}

impl MapFlags {
    /// The files of the map, if one was named.
    pub fn used(&self) -> Vec<Used> {
        self.map.as_deref().map(MapFile::used).unwrap_or_default()
    }

    pub fn has_legend(&self) -> bool {
        self.reading.legend.is_some()
    }

    /// As [`MapFlags::read`], for a map to play or to prove.
    pub fn load(
        &self,
        options: &OptionFlags,
        outputs: &[&Used],
    ) -> anyhow::Result<Option<MapFile>> {
        self.read(options, outputs)?.map(MapFile::provable).transpose()
    }

    /// Reads the map, if one was named. No world is generated then, so its flags are refused.
    pub fn read(
        &self,
        options: &OptionFlags,
        outputs: &[&Used],
    ) -> anyhow::Result<Option<MapFile>> {
        let Some(path) = &self.map else {
            ensure!(!self.has_legend(), "--legend has no effect without --map");
            ensure!(self.reading.consumed.is_empty(), "--consumed has no effect without --map");
            return Ok(None);
        };
        options.refuse_world("with --map")?;
        MapFile::read(path, &self.reading, &options.chase, outputs).map(Some)
    }
}

/// A user's map, and the name that messages give it.
pub struct MapFile {
    pub name: String,
    /// Its `rest` is that of the flags, or else of the file.
    pub map: Map,
}

impl MapFile {
    /// The map at `path`, and the tileset image beside it, which a maker may have repainted.
    pub fn used(path: &Path) -> Vec<Used> {
        let image = Some(path.with_file_name(tileset::FILE_NAME)).filter(|image| image.exists());
        let image = image.map(|image| Used::at("the tileset image", &image));
        [Used::at("the map", path)].into_iter().chain(image).collect()
    }

    pub fn read(
        path: &Path,
        reading: &ReadingFlags,
        chase: &ChaseFlags,
        outputs: &[&Used],
    ) -> anyhow::Result<MapFile> {
        let rest = chase.rest()?;
        let name = files::input_name(path);
        let legend = reading.legend.clone().unwrap_or_default();
        let mut map =
            Map::read_linked(&files::read(path)?, &legend, overlap::opener(path, outputs))
                .with_context(|| name.clone())?;
        map.rest = rest.or(map.rest);
        if !reading.consumed.is_empty() {
            let mut builder = map.world.into_builder();
            for key in &reading.consumed {
                builder.consume(key.trim()).context("--consumed")?;
            }
            map.world = builder.build();
            map = match_names(map);
        }
        for warning in map.warnings() {
            say(format_args!("warning: {name}: {warning}"));
        }
        Ok(MapFile { name, map })
    }

    /// Fails if a verdict on it may not be of what its maker meant.
    pub fn provable(self) -> anyhow::Result<MapFile> {
        self.map.require_provable().with_context(|| self.name.clone())?;
        Ok(self)
    }

    /// The `rest` to chase with: that of the flags, or of the file, or the default.
    pub fn rest(&self) -> u32 {
        self.map.chase_rest()
    }

    /// The map as a floor to play.
    pub fn floor(&self) -> anyhow::Result<Floor> {
        Floor::new(self.map.world.clone(), self.rest())
            .map_err(|error| self.error(error.at(), error))
    }

    /// An error about this map, with the line and column of `at`.
    pub fn error(&self, at: Option<byow::Point>, problem: impl std::fmt::Display) -> anyhow::Error {
        match at {
            Some(at) => anyhow!("{}: {}: {problem}", self.name, self.map.place(at)),
            None => anyhow!("{}: {problem}", self.name),
        }
    }
}
