//! The levels of many seeds in one file.

use byow::{Progress, Seed, SeedError, SolveOptions, Watch};

use super::{Level, LevelError, Source};
use crate::{error::WriteError, format::Format, picture::ContactSheet};

/// The levels of consecutive seeds, as `--count` writes them: one after another, or on a contact sheet.
#[derive(Clone, Copy, Debug)]
pub struct Series<'a> {
    source: &'a Source,
    first: Seed,
    count: u64,
}

impl<'a> Series<'a> {
    /// The formats that hold more than one level.
    pub const FORMATS: &'static [Format] = &[Format::Text, Format::Grid, Format::Json, Format::Png];

    /// It fails if it would go past the last seed.
    pub fn new(source: &'a Source, first: Seed, count: u64) -> Result<Series<'a>, SeedError> {
        Seed::new(first.get().saturating_add(count.saturating_sub(1)))?;
        Ok(Series { source, first, count })
    }

    /// How many levels it has.
    pub fn count(&self) -> u64 {
        self.count
    }

    /// Its level at an index from 0.
    pub fn level(&self, index: u64, watch: Watch) -> Result<Level, LevelError> {
        let (level, of, first) = (index.saturating_add(1), self.count, self.first);
        if watch(Progress::Series { level, of, first }).is_break() {
            return Err(LevelError::Stopped);
        }
        self.source.level_watched(Seed::new(self.first.get().saturating_add(index))?, watch)
    }

    /// A level as it stands among others in a file of text, grids or JSON, where it takes one line.
    pub fn entry(level: &Level, format: Format) -> Result<Vec<u8>, WriteError> {
        if format == Format::Json { level.map().to_json_line() } else { level.map().write(format) }
    }

    /// One PNG of them all, each labelled with its seed. `drawn` is shown each level as it is drawn. Levels
    /// that differ in size are made twice, the first time to be measured.
    pub fn contact_sheet(
        &self,
        tile_size: Option<u32>,
        has_routes: bool,
        watch: Watch,
        mut drawn: impl FnMut(&Level),
    ) -> Result<Vec<u8>, LevelError> {
        let known = self.source.largest_size();
        let measured = (0..self.count).take_while(|_| known.is_none());
        let measured = measured.map(|index| self.level(index, watch).map(|it| it.world().size()));
        let sheet = ContactSheet::holding(
            u32::try_from(self.count).unwrap_or(u32::MAX),
            known.map(Ok).into_iter().chain(measured),
            tile_size.unwrap_or(ContactSheet::USUAL_TILE_SIZE),
        )?;
        sheet.to_png(|index| {
            let mut level = self.level(index.into(), watch)?;
            if has_routes {
                level = level.with_route(&level.prove_watched(SolveOptions::default(), watch)?)?;
            }
            drawn(&level);
            Ok(level.into_map())
        })
    }
}
