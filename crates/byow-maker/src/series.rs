//! How many seeds a download may hold, as `--count` writes them.

use std::ops::ControlFlow;

use byow::{Progress, Seed, Size, Watch};
use byow_formats::{Format, LevelError, Series};

use crate::{draft::Draft, problem::Problem};

/// A browser holds the whole file in memory, where the command writes it as it goes.
const MOST_SEEDS: u64 = 10_000;
const MOST_TILES: u64 = 1 << 25;

pub(crate) fn is_offered(draft: &Draft, format: Format) -> bool {
    draft.source.is_some() && Series::FORMATS.contains(&format)
}

/// That of the level in view, unless a largest is known.
pub(crate) fn size(draft: &Draft) -> Size {
    draft.source.as_ref().and_then(|it| it.largest_size()).unwrap_or(draft.level.world().size())
}

/// `count` is as it was typed. With none, there is no series.
pub(crate) fn of<'a>(draft: &'a Draft, count: &str) -> Result<Option<Series<'a>>, Problem> {
    let start = draft.source.as_ref().zip(draft.level.map().seed);
    let Some((source, first)) = start.filter(|_| !count.is_empty()) else { return Ok(None) };
    let size = size(draft);
    let by_tiles = (MOST_TILES / (size.width * size.height) as u64).clamp(1, MOST_SEEDS);
    let (most, reason) = match Seed::MAX.get() - first.get() + 1 {
        left if left < by_tiles => (left, "the seeds end there"),
        _ => (by_tiles, "for more of this size, use the command"),
    };
    let count = count.parse().ok().filter(|count| (1..=most).contains(count));
    let expected =
        || Problem::of_field("count", format!("expected a number from 1 to {most}; {reason}"));
    Ok(Some(Series::new(source, first, count.ok_or_else(expected)?)?))
}

/// A contact sheet, text or grids back to back, or JSON lines. `watch` hears only of each new level.
pub(crate) fn write(
    series: &Series,
    format: Format,
    tile_size: Option<u32>,
    has_routes: bool,
    watch: Watch,
) -> Result<Vec<u8>, Problem> {
    let mut seed = 0;
    let watch = &mut |progress| match progress {
        Progress::Series { level, first, .. } => {
            seed = first.get() + level - 1;
            watch(progress)
        }
        _ => ControlFlow::Continue(()),
    };
    let written = match format {
        Format::Png => series.contact_sheet(tile_size, has_routes, watch, |_| {}),
        _ => (0..series.count()).try_fold(Vec::new(), |mut bytes, index| {
            bytes.extend(Series::entry(&series.level(index, watch)?, format)?);
            Ok(bytes)
        }),
    };
    written.map_err(|error| match error {
        LevelError::Write(error) => error.into(),
        error => Problem::new(format!("seed {seed}: {error}")),
    })
}
