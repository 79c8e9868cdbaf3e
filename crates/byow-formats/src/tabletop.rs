//! A map as a tabletop has it: the outline of its floor, and its doors.

use byow::{Direction, Generator, Grid, Plan, Point, Tile, World};

use crate::map::Map;

/// Hewn walls run straight for longer than this many tenths of a tile, on average.
const NATURAL_RUN: u64 = 24;
/// A smaller outline is too little to judge by.
const FEWEST_CORNERS: u64 = 60;
const NATURAL_TEMPLATES: [&str; 2] = ["cavern", "grotto"];

#[derive(Clone, Copy)]
pub(crate) struct Door {
    pub at: Point,
    /// Whether the way through is left and right.
    pub is_upright: bool,
    /// Floor for a plain one.
    pub tile: Tile,
}

pub(crate) fn is_open(world: &World, at: Point) -> bool {
    is_open_tile(world.tile(at))
}

fn is_open_tile(tile: Tile) -> bool {
    !matches!(tile, Tile::Wall | Tile::Nothing)
}

fn clockwise(way: Direction) -> Direction {
    Direction::ALL[(way as usize + 3) % 4]
}

/// The corners of each closed line between open tiles and the rest, with the open ones on its right.
pub(crate) fn outlines(world: &World) -> impl Iterator<Item = Vec<Point>> {
    // Every outline runs along the top of some open tile.
    let mut is_traced = Grid::new(world.size(), false);
    world.size().points().filter_map(move |first| {
        if !is_open(world, first) || is_open(world, first.step(Direction::Up)) || is_traced[first] {
            return None;
        }
        let (mut at, mut side, mut corners) = (first, Direction::Up, Vec::new());
        while side != Direction::Up || !std::mem::replace(&mut is_traced[at], true) {
            let (way, here) = (clockwise(side), at);
            let (ahead, diagonal) = (here.step(way), here.step(way).step(side));
            (at, side) = match (is_open(world, ahead), is_open(world, diagonal)) {
                (false, _) => (here, way),
                (true, true) => (diagonal, way.opposite()),
                (true, false) => (ahead, side),
            };
            corners.extend(
                (at != ahead).then(|| Point::new(here.x.max(diagonal.x), here.y.max(diagonal.y))),
            );
        }
        Some(corners)
    })
}

/// The sum of `weight` over the points where [`outlines`] turn, far sooner than by following them.
pub(crate) fn weigh_corners(world: &World, weight: impl Fn(Point) -> u64) -> u64 {
    let width = world.size().width as usize;
    let (mut above, mut below, mut sum) = (vec![false; width + 2], vec![false; width + 2], 0);
    let outside = vec![Tile::Nothing; width];
    for (y, row) in (0..).zip(world.tiles().cells().chunks(width).chain([&outside[..]])) {
        below[1..].iter_mut().zip(row).for_each(|(open, &tile)| *open = is_open_tile(tile));
        for (x, (up, down)) in (0..).zip(above.windows(2).zip(below.windows(2))) {
            if (up[0] != up[1] || down[0] != down[1]) && (up[0] != down[0] || up[1] != down[1]) {
                let is_crossing = up[0] == down[1] && up[1] == down[0];
                sum += (1 + u64::from(is_crossing)) * weight(Point::new(x, y));
            }
        }
        std::mem::swap(&mut above, &mut below);
    }
    sum
}

impl Map {
    /// Whether it is all caves: by the generator that made it, or else by how ragged its walls are.
    fn is_natural(&self) -> bool {
        if self.options.generator == Some(Generator::Caves) || !self.world.rooms().is_empty() {
            return self.options.generator == Some(Generator::Caves);
        }
        let (mut length, mut corners) = (0, 0);
        for outline in outlines(&self.world).filter(|outline| outline.len() > 4) {
            let legs = outline.iter().zip(outline.iter().cycle().skip(1));
            length += legs.map(|(a, b)| u64::from(a.manhattan(*b))).sum::<u64>();
            corners += outline.len() as u64;
        }
        corners >= FEWEST_CORNERS && 10 * length < NATURAL_RUN * corners
    }

    /// The doorways that a door would be hung in, and then its exits, locks and one-way doors.
    pub(crate) fn doors(&self) -> Vec<Door> {
        let world = &self.world;
        let is_gate = |tile: Tile| tile == Tile::Door || tile.is_inner_door();
        // Finding a room looks at them all, which only a level has few enough for.
        let first = world.room_role(0).filter(|_| world.rooms().len() <= Plan::MAX_ROOMS);
        let is_cave = |at| {
            let role = first.and_then(|_| world.room_role(world.room_at(at)?));
            role.is_some_and(|role| NATURAL_TEMPLATES.contains(&role.template.as_str()))
        };
        let mut doors: Vec<Door> = Vec::new();
        for gap in if self.is_natural() { Vec::new() } else { world.doorways() } {
            let (is_upright, [up, left, down, right]) = (gap.in_vertical_wall, gap.at.neighbours());
            let sides = if is_upright { [left, right] } else { [up, down] };
            let has_one = |at| {
                is_gate(world.tile(at)) || doors.binary_search_by_key(&at, |door| door.at).is_ok()
            };
            if !has_one(gap.at) && !sides.into_iter().any(|at| has_one(at) || is_cave(at)) {
                doors.push(Door { at: gap.at, is_upright, tile: Tile::Floor });
            }
        }
        let gates = world.tiles().iter().filter(|(_, tile)| is_gate(**tile)).map(|(at, &tile)| {
            let [up, left, down, right] =
                at.neighbours().map(|it| u8::from(is_open(world, it) && world.tile(it) != tile));
            let leads =
                tile.only_way().map(|way| matches!(way, Direction::Left | Direction::Right));
            Door { at, is_upright: leads.unwrap_or(left + right > up + down), tile }
        });
        doors.into_iter().chain(gates).collect()
    }
}
