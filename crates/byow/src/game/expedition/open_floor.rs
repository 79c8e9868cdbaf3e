//! A floor that is one wide room, with short walls, pits and heaps of gold.

use crate::{
    floor::{Floor, Monster, Move, Status},
    generate::furnish::{Furnisher, Journey, has_elbow_room, is_apart},
    grid::{Direction, Grid, Point, Size},
    path::Pathfinder,
    random::Random,
    rules::{
        Rules,
        tables::{OpenFloorTables, Style, Tier},
    },
    world::{Piece, Species, Tile, World, WorldBuilder},
};

#[derive(Clone, Copy)]
pub(super) struct OpenFloor {
    pub rules: Rules,
    pub tables: &'static OpenFloorTables,
    pub tier: &'static Tier,
    pub style: Style,
    pub monsters: &'static [Species],
}

impl OpenFloor {
    /// A floor and its par. `stream` gives the numbers of each attempt, from 1.
    pub fn deal(self, stream: impl Fn(u32) -> Random) -> (Floor, u32) {
        let attempts = self.tables.attempts;
        let attempt = |attempt| {
            let monsters = if attempt > 2 * attempts { &[] } else { self.monsters };
            OpenFloor { monsters, ..self }.attempt(attempt <= attempts, &mut stream(attempt))
        };
        (1..=3 * attempts).find_map(attempt).expect("a floor with no monster can be won")
    }

    fn attempt(self, strict: bool, random: &mut Random) -> Option<(Floor, u32)> {
        let OpenFloor { rules, tables, tier, .. } = self;
        let mut furnisher = Furnisher::new(lay_out(self, random), rules, random);
        let journey = place_actors(&mut furnisher, self)?;
        let floor = |world| Floor::with_rules(world, tier.rest, rules).expect("it is well formed");
        let bare = floor(furnisher.world().clone());
        if strict && !opens_calmly(&bare, tables.calm_turns) {
            return None;
        }
        let (solution, bare_distance) = bare.solve_within(*tier.slack.end())?;
        let slack = solution.turns() - bare_distance;
        let heaps = (0..tier.heaps)
            .map_while(|_| place_gold(&mut furnisher, tables, &journey, slack))
            .count();
        let is_good = tier.slack.contains(&slack) && heaps == tier.heaps;
        (is_good || !strict).then(|| (floor(furnisher.finish()), solution.turns()))
    }
}

/// Nobody is caught, and no monster throws itself into a pit, before the player has done anything.
fn opens_calmly(start: &Floor, turns: u32) -> bool {
    let lives = |floor: &Floor| floor.monsters().iter().map(Monster::lives).sum::<u32>();
    let mut floor = start.clone();
    (0..turns).all(|_| floor.step(Move::Wait).is_ok())
        && floor.status() == Status::Playing
        && lives(&floor) == lives(start)
}

/// One room, with short walls and pits in it that leave its floor connected.
fn lay_out(OpenFloor { tables, tier, style, .. }: OpenFloor, random: &mut Random) -> World {
    let size = tier.size;
    let ground = |at| if size.is_interior(at) { Tile::Floor } else { Tile::Wall };
    let mut builder = WorldBuilder::new(Grid::from_fn(size, ground)).expect("a tier has a size");
    let mut walls_wanted = floor_tiles(builder.world()).count() * style.wall_percent / 100;
    for _ in 0..tables.obstacle_tries {
        let (from, way) = (interior_point(size, random), Direction::ALL[random.index(4)]);
        let length = (random.between(1, style.longest_wall) as usize).min(walls_wanted);
        let line = from.ray(way).take(length);
        let wall: Vec<Point> =
            line.take_while(|&at| builder.world().tile(at) == Tile::Floor).collect();
        if !wall.is_empty() && block(&mut builder, &wall, Tile::Wall) {
            walls_wanted -= wall.len();
        }
    }
    let mut pits: Vec<Point> = Vec::new();
    for _ in 0..tables.obstacle_tries {
        let at = interior_point(size, random);
        // A monster must be able to run in from one side while its bait stands on the other.
        let is_open = has_elbow_room(builder.world(), at);
        let is_alone = pits.iter().all(|pit| pit.manhattan(at) >= tables.spacing);
        let is_wanted = pits.len() < tier.pits && builder.world().tile(at) == Tile::Floor;
        if is_wanted && is_open && is_alone && block(&mut builder, &[at], Tile::Pit) {
            pits.push(at);
        }
    }
    builder.build()
}

/// Turns floor to `tile`, unless that would make a clump or cut the floor in two.
fn block(builder: &mut WorldBuilder, places: &[Point], tile: Tile) -> bool {
    let pave = |builder: &mut WorldBuilder, tile| {
        places.iter().try_for_each(|&at| builder.set_tile(at, tile)).expect("they are bare floor");
    };
    pave(builder, tile);
    let world = builder.world();
    let is_sound = places.iter().all(|&at| is_tidy(world, at)) && is_connected(world);
    if !is_sound {
        pave(builder, Tile::Floor);
    }
    is_sound
}

/// Walls stay one tile thick, and never meet only at a corner, where they would look passable.
fn is_tidy(world: &World, at: Point) -> bool {
    let is_wall = |x, y| world.tile(Point::new(x, y)) == Tile::Wall;
    [(-1, -1), (1, -1), (-1, 1), (1, 1)].into_iter().all(|(dx, dy)| {
        let (x, y) = (at.x + dx, at.y + dy);
        !is_wall(at.x, at.y) || !is_wall(x, y) || is_wall(x, at.y) != is_wall(at.x, y)
    })
}

fn is_connected(world: &World) -> bool {
    floor_tiles(world).next().is_some_and(|first| {
        let mut pathfinder = Pathfinder::new(world);
        let distances = pathfinder.distances(first);
        floor_tiles(world).all(|at| distances.get(at).is_some())
    })
}

fn floor_tiles(world: &World) -> impl Iterator<Item = Point> {
    world.tiles().places(|tile| tile == Tile::Floor)
}

fn interior_point(size: Size, random: &mut Random) -> Point {
    Point::new(random.between(1, size.width - 2), random.between(1, size.height - 2))
}

/// The warden holds the key, so it stands in the key's place.
fn place_actors(
    furnisher: &mut Furnisher,
    OpenFloor { tables, monsters, .. }: OpenFloor,
) -> Option<Journey> {
    if monsters == [Species::Warden] {
        return furnisher.plan_journey(Piece::Monster(Species::Warden), &tables.warden_leg_percent);
    }
    let journey = furnisher.plan_journey(Piece::Key, &tables.leg_percent)?;
    for &species in monsters {
        let at = furnisher.choose(&[
            &|_, at| journey.steps_from_start(at) >= tables.head_start,
            &|world, at| is_apart(world, at, tables.spacing - 1),
            // These two wait for the avatar to pass, so they belong near its way.
            &|_, at| !matches!(species, Species::Boar | Species::Sentry) || journey.detour(at) <= 2,
        ])?;
        furnisher.put(at, Piece::Monster(species));
    }
    Some(journey)
}

/// Fetching it costs more than the slack, so no line that wins at par passes over it.
fn place_gold(
    furnisher: &mut Furnisher,
    tables: &OpenFloorTables,
    journey: &Journey,
    slack: u32,
) -> Option<()> {
    let is_off_route = |at| journey.detour(at) > slack;
    let at = furnisher.choose(&[&|_, at| is_off_route(at), &|world, at| {
        world.places_of(Piece::Gold).all(|heap| heap.manhattan(at) >= tables.spacing)
    }])?;
    is_off_route(at).then(|| furnisher.put(at, Piece::Gold))
}
