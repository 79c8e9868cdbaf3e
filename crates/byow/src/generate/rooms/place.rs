//! The room options, and scattering rooms that do not overlap.

use std::ops::RangeInclusive;

use crate::{
    grid::Size,
    options::{OptionError, Options},
    random::Random,
    world::Room,
};

/// Two walls and a tile of floor.
const MIN_ROOM_SIDE: u32 = 3;
const MAX_ATTEMPTS: u32 = 1_000;
/// Over all rooms. The defaults come to 42 million on the largest grid.
const MAX_TOTAL_ATTEMPTS: u64 = 100_000_000;

/// Room options that are known to fit the grid. Ranges are `(low, high)`, both included.
#[derive(Clone, Debug)]
pub(in crate::generate) struct Placement {
    pub(super) size: Size,
    count: (i32, i32),
    width: (i32, i32),
    height: (i32, i32),
    gap: i32,
    margin: i32,
    attempts: u32,
}

impl Placement {
    pub(in crate::generate) fn new(options: &Options) -> Result<Placement, OptionError> {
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
        Ok(Placement { size, count, width, height, gap, margin, attempts })
    }

    /// At least one room, since the first always fits.
    pub(super) fn scatter(&self, random: &mut Random) -> Vec<Room> {
        let wanted = random.between(self.count.0, self.count.1);
        let mut rooms: Vec<Room> = Vec::new();
        for _ in 0..wanted {
            let mut candidates = (0..self.attempts).map(|_| self.candidate(random));
            let free = candidates.find(|c| !rooms.iter().any(|room| room.overlaps(*c, self.gap)));
            rooms.extend(free);
        }
        rooms
    }

    #[inline]
    fn candidate(&self, random: &mut Random) -> Room {
        let width = random.between(self.width.0, self.width.1);
        let height = random.between(self.height.0, self.height.1);
        let x = random.between(self.margin, self.size.width - self.margin - width);
        let y = random.between(self.margin, self.size.height - self.margin - height);
        Room { x, y, width, height }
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
        return Err(OptionError::new(
            name,
            format!("{low}-{high} is backward; write {high}-{low}"),
        ));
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
        let problem = format!("{margin} leaves {space} tiles, and {name} is at least {low}");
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
