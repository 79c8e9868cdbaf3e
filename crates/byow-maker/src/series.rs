//! The maps of many seeds in one download, as `--count` writes them.

use byow::{Seed, Size};
use byow_formats::{ContactSheet, Format, Map, WriteError};

use crate::{
    draft::{Draft, Maker},
    problem::Problem,
    route::with_route,
};

/// A browser holds the whole file in memory, where the command writes it as it goes.
const MOST_SEEDS: u32 = 10_000;
const MOST_TILES: u32 = 1 << 25;

pub(crate) struct Series<'a> {
    maker: &'a Maker,
    first: Seed,
    pub count: u32,
    /// That of the first map, unless a largest is known.
    size: Size,
}

impl<'a> Series<'a> {
    pub fn is_offered(draft: &Draft, format: Format) -> bool {
        draft.maker.is_some()
            && matches!(format, Format::Text | Format::Grid | Format::Json | Format::Png)
    }

    /// `count` is as it was typed. With none, there is no series.
    pub fn new(draft: &'a Draft, count: &str) -> Result<Option<Series<'a>>, Problem> {
        let start = draft.maker.as_ref().zip(draft.map.seed);
        let Some((maker, first)) = start.filter(|_| !count.is_empty()) else { return Ok(None) };
        let size = maker.largest_size().unwrap_or(draft.map.world.size());
        let by_tiles = (MOST_TILES / (size.width * size.height) as u32).clamp(1, MOST_SEEDS);
        let (most, reason) = match Seed::MAX.get() - first.get() + 1 {
            left if left < by_tiles.into() => (left as u32, "the seeds end there"),
            _ => (by_tiles, "for more of this size, use the command"),
        };
        let count = count.parse().ok().filter(|count| (1..=most).contains(count));
        let expected =
            || Problem::of_field("count", format!("expected a number from 1 to {most}; {reason}"));
        Ok(Some(Series { maker, first, count: count.ok_or_else(expected)?, size }))
    }

    /// Fails if its contact sheet is sure to be too large.
    pub fn check_sheet(&self, tile_size: Option<u32>) -> Result<(), WriteError> {
        let tile_size = tile_size.unwrap_or(ContactSheet::USUAL_TILE_SIZE);
        ContactSheet::new(self.count, self.size, tile_size).map(drop)
    }

    pub fn sheet(
        &self,
        tile_size: Option<u32>,
        has_route: bool,
        report: &mut dyn FnMut(&str),
    ) -> Result<Vec<u8>, Problem> {
        let known = self.maker.largest_size();
        let measured = (0..self.count).take_while(|_| known.is_none()).map(|index| {
            report(&format!("Measuring map {} of {}", index + 1, self.count));
            Ok::<_, Problem>(self.map(index, false, &mut |_| {})?.world.size())
        });
        let sizes = known.map(Ok).into_iter().chain(measured);
        let tile_size = tile_size.unwrap_or(ContactSheet::USUAL_TILE_SIZE);
        ContactSheet::holding(self.count, sizes, tile_size)?
            .to_png(|index| self.map(index, has_route, report))
    }

    /// Text or grids back to back, or JSON lines.
    pub fn lines(&self, format: Format, report: &mut dyn FnMut(&str)) -> Result<Vec<u8>, Problem> {
        let mut bytes = Vec::new();
        for index in 0..self.count {
            let map = self.map(index, false, report)?;
            match format {
                Format::Json => bytes.extend(map.to_json_line()?),
                _ => bytes.extend(map.write(format)?),
            }
        }
        Ok(bytes)
    }

    fn map(
        &self,
        index: u32,
        has_route: bool,
        report: &mut dyn FnMut(&str),
    ) -> Result<Map, Problem> {
        report(&format!("Making map {} of {}, from seed {}", index + 1, self.count, self.first));
        let seed = Seed::new(self.first.get() + u64::from(index))?;
        let of_seed =
            |problem: &dyn std::fmt::Display| Problem::new(format!("seed {seed}: {problem}"));
        let (map, chase) = match self.maker {
            Maker::Dealer(dealer) => {
                let deal = dealer.deal(seed).map_err(|error| of_seed(&error))?;
                let chase = deal.chase().filter(|_| has_route).cloned();
                (Map::from(deal), chase)
            }
            Maker::Planner(planner) => {
                let mut map = Map::new(planner.generate(seed).map_err(|error| of_seed(&error))?);
                map.seed = Some(seed);
                (map, None)
            }
        };
        match has_route {
            true => {
                with_route(map, chase.as_ref()).ok_or_else(|| of_seed(&"it has no line to draw"))
            }
            false => Ok(map),
        }
    }
}

impl Maker {
    fn largest_size(&self) -> Option<Size> {
        match self {
            Maker::Dealer(dealer) => dealer.largest_size(),
            Maker::Planner(_) => None,
        }
    }
}
