//! Checking the room options.

use std::ops::RangeInclusive;

use crate::{
    generate::options::{OptionError, Options},
    grid::Size,
    random::Bound,
};

/// Two walls and a tile of floor.
const MIN_ROOM_SIDE: u32 = 3;
const MAX_ATTEMPTS: u32 = 1_000;
/// Over all rooms. The defaults come to 42 million on the largest grid.
const MAX_TOTAL_ATTEMPTS: u64 = 100_000_000;

/// Room options that are known to fit the grid.
#[derive(Clone, Debug)]
pub(in crate::generate) struct Settings {
    pub(super) size: Size,
    /// The fewest and the most rooms to try for.
    pub(super) count: (i32, i32),
    pub(super) columns: Axis,
    pub(super) rows: Axis,
    pub(super) gap: i32,
    pub(super) margin: i32,
    pub(super) attempts: u32,
}

/// The draws that decide a room's width and column, or its height and row.
#[derive(Clone, Debug)]
pub(super) struct Axis {
    pub(super) shortest: i32,
    pub(super) lengths: Bound,
    /// For each length from the shortest up, how many places it has.
    pub(super) places: Vec<Bound>,
}

impl Axis {
    fn new((shortest, longest): (i32, i32), space: i32) -> Axis {
        let places = (shortest..=longest).map(|length| Bound::new(space - length + 1)).collect();
        Axis { shortest, lengths: Bound::new(longest - shortest + 1), places }
    }
}

impl Settings {
    pub(in crate::generate) fn new(options: &Options) -> Result<Settings, OptionError> {
        let size = options.size;
        let widest_margin = (size.width.min(size.height) as u32 - MIN_ROOM_SIDE) / 2;
        let margin = within("margin", options.margin, 0..=widest_margin)? as i32;
        let gap = within("gap", options.gap, 0..=Size::MAX_SIDE as u32)? as i32;
        let attempts = within("attempts", options.attempts, 1..=MAX_ATTEMPTS)?;
        let width = side_range("room-width", &options.room_width, size.width, margin)?;
        let height = side_range("room-height", &options.room_height, size.height, margin)?;

        let area = size.width * size.height;
        let across = |side: i32, room: i32| (side - 2 * margin + gap) / (room + gap);
        let capacity = across(size.width, width.0) * across(size.height, height.0);
        let count = match &options.rooms {
            Some(range) => count_range(range, capacity, size)?,
            None => ((area / 160).max(1), (area / 80).max(1)),
        };
        let most_attempts = MAX_TOTAL_ATTEMPTS / count.1 as u64;
        if u64::from(attempts) > most_attempts {
            let problem = format!("at most {most_attempts} for {} rooms, not {attempts}", count.1);
            return Err(OptionError::new("attempts", problem));
        }
        let columns = Axis::new(width, size.width - 2 * margin);
        let rows = Axis::new(height, size.height - 2 * margin);
        Ok(Settings { size, count, columns, rows, gap, margin, attempts })
    }
}

fn within(name: &str, value: u32, allowed: RangeInclusive<u32>) -> Result<u32, OptionError> {
    if allowed.contains(&value) {
        return Ok(value);
    }
    let (low, high) = allowed.into_inner();
    Err(OptionError::new(name, format!("must be from {low} to {high}, not {value}")))
}

fn ascending(name: &str, range: &RangeInclusive<u32>) -> Result<(u32, u32), OptionError> {
    let (low, high) = (*range.start(), *range.end());
    if low > high {
        let problem = format!("{low}-{high} is backward; write {high}-{low}");
        return Err(OptionError::new(name, problem));
    }
    Ok((low, high))
}

/// The high end is cut down to what fits, so that one range serves every size of grid.
fn side_range(
    name: &str,
    range: &RangeInclusive<u32>,
    side: i32,
    margin: i32,
) -> Result<(i32, i32), OptionError> {
    let (low, high) = ascending(name, range)?;
    let space = (side - 2 * margin) as u32;
    if low < MIN_ROOM_SIDE {
        let problem = format!("at least {MIN_ROOM_SIDE}, since it counts both walls, not {low}");
        Err(OptionError::new(name, problem))
    } else if low > side as u32 {
        Err(OptionError::new(name, format!("{low} does not fit in the grid's {side} tiles")))
    } else if low > space {
        let problem = format!("{margin} leaves {space} tiles, and a room takes at least {low}");
        Err(OptionError::new("margin", problem))
    } else {
        Ok((low as i32, high.min(space) as i32))
    }
}

fn count_range(
    range: &RangeInclusive<u32>,
    capacity: i32,
    size: Size,
) -> Result<(i32, i32), OptionError> {
    let (low, high) = ascending("rooms", range)?;
    if low == 0 {
        Err(OptionError::new("rooms", "a world needs at least 1"))
    } else if high > capacity as u32 {
        let problem = format!("no more than {capacity} such rooms fit in {size}, not {high}");
        Err(OptionError::new("rooms", problem))
    } else {
        Ok((low as i32, high as i32))
    }
}
