//! The floor of a combat, elite or final node. It depends only on the seed and the node.

use super::tables::{self, Style, Tier};
use crate::{
    floor::{Floor, Monster, Move, Status},
    furnish::{Furnisher, Journey, has_elbow_room, is_apart},
    grid::{Direction, Grid, Point, Size},
    path::Pathfinder,
    random::{Purpose, Random},
    run_map::{Node, NodeKind},
    seed::Seed,
    world::{Piece, Species, Tile, World},
};

/// After this many attempts any winnable floor will do; after twice as many, one with no monster.
const ATTEMPTS: u32 = 500;
const OBSTACLE_TRIES: usize = 300;
/// The fewest steps between the avatar and a monster at the start.
const HEAD_START: u32 = 7;
const CALM_TURNS: u32 = 4;
/// Keeps monsters, pits and heaps from clumping.
const SPACING: u32 = 4;

/// What a node's floor will be like. It is known without dealing it, so the map can show it.
#[derive(Clone, Copy)]
pub(super) struct Plan {
    pub tier: &'static Tier,
    pub style: Style,
    pub monsters: &'static [Species],
}

/// A floor that is proven winnable with no item or relic.
#[derive(Clone, Debug)]
pub(super) struct Arena {
    pub floor: Floor,
    pub par: u32,
}

/// Attempt 0 draws the plan.
fn stream(seed: Seed, node: &Node, attempt: u32) -> Random {
    Random::derived(seed, Purpose::Arena, u64::from(node.id.get()) << 32 | u64::from(attempt))
}

impl Plan {
    pub fn of(seed: Seed, node: &Node) -> Plan {
        let tiers: &[Tier] = match node.kind {
            NodeKind::Final => &tables::FINAL,
            NodeKind::Elite => &tables::ELITE,
            _ => &tables::COMBAT,
        };
        let tier = tiers.iter().find(|tier| node.layer <= tier.to_layer);
        let tier = tier.expect("the last tier has no end");
        let mut random = stream(seed, node, 0);
        let monsters = tier.mixes[random.index(tier.mixes.len())];
        // The warden needs room to be led about.
        let style =
            if node.kind == NodeKind::Final { 0 } else { random.index(tables::STYLES.len()) };
        Plan { tier, style: tables::STYLES[style], monsters }
    }
}

impl Arena {
    pub fn deal(seed: Seed, node: &Node) -> Arena {
        let plan = Plan::of(seed, node);
        let attempt = |attempt| {
            let plan = if attempt > 2 * ATTEMPTS { Plan { monsters: &[], ..plan } } else { plan };
            Arena::attempt(plan, attempt <= ATTEMPTS, &mut stream(seed, node, attempt))
        };
        (1..=3 * ATTEMPTS).find_map(attempt).expect("a floor with no monster can be won")
    }

    fn attempt(plan: Plan, strict: bool, random: &mut Random) -> Option<Arena> {
        let tier = plan.tier;
        let mut furnisher = Furnisher::new(lay_out(plan, random), random);
        let journey = place_actors(&mut furnisher, plan.monsters)?;
        let floor = |world| Floor::new(world, tier.rest).expect("an arena is well formed");
        let bare = floor(furnisher.world.clone());
        if strict && !opens_calmly(&bare) {
            return None;
        }
        let (solution, bare_distance) = bare.prove(*tier.slack.end())?;
        let slack = solution.turns() - bare_distance;
        let heaps =
            (0..tier.heaps).map_while(|_| place_gold(&mut furnisher, &journey, slack)).count();
        let is_good = tier.slack.contains(&slack) && heaps == tier.heaps;
        (is_good || !strict).then(|| Arena { floor: floor(furnisher.world), par: solution.turns() })
    }
}

/// Nobody is caught, and no monster throws itself into a pit, before the player has done anything.
fn opens_calmly(start: &Floor) -> bool {
    let lives = |floor: &Floor| floor.monsters().iter().map(Monster::lives).sum::<u32>();
    let mut floor = start.clone();
    (0..CALM_TURNS).all(|_| floor.step(Move::Wait).is_ok())
        && floor.status() == Status::Playing
        && lives(&floor) == lives(start)
}

/// One room, with short walls and pits in it that leave its floor connected.
fn lay_out(plan: Plan, random: &mut Random) -> World {
    let size = plan.tier.size;
    let ground = |at| if size.is_interior(at) { Tile::Floor } else { Tile::Wall };
    let tiles = Grid::from_cells(size, size.points().map(ground).collect());
    let mut world = World::new(tiles, Vec::new(), Vec::new());
    let mut walls_wanted = floor_tiles(&world).count() * plan.style.wall_percent / 100;
    for _ in 0..OBSTACLE_TRIES {
        let (from, way) = (interior_point(size, random), Direction::ALL[random.index(4)]);
        let length = (random.between(1, plan.style.longest_wall) as usize).min(walls_wanted);
        let line = std::iter::successors(Some(from), |at| Some(at.step(way))).take(length);
        let wall: Vec<Point> = line.take_while(|&at| world.tile(at) == Tile::Floor).collect();
        if !wall.is_empty() && block(&mut world, &wall, Tile::Wall) {
            walls_wanted -= wall.len();
        }
    }
    let mut pits: Vec<Point> = Vec::new();
    for _ in 0..OBSTACLE_TRIES {
        let at = interior_point(size, random);
        // A monster must be able to run in from one side while its bait stands on the other.
        let is_open = has_elbow_room(&world, at);
        let is_alone = pits.iter().all(|pit| pit.manhattan(at) >= SPACING);
        let is_wanted = pits.len() < plan.tier.pits && world.tile(at) == Tile::Floor;
        if is_wanted && is_open && is_alone && block(&mut world, &[at], Tile::Pit) {
            pits.push(at);
        }
    }
    world
}

/// Turns floor to `tile`, unless that would make a clump or cut the floor in two.
fn block(world: &mut World, places: &[Point], tile: Tile) -> bool {
    places.iter().for_each(|&at| world.tiles[at] = tile);
    let is_sound = places.iter().all(|&at| is_tidy(world, at)) && is_connected(world);
    if !is_sound {
        places.iter().for_each(|&at| world.tiles[at] = Tile::Floor);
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
    world.size().points().filter(|&at| world.tile(at) == Tile::Floor)
}

fn interior_point(size: Size, random: &mut Random) -> Point {
    Point::new(random.between(1, size.width - 2), random.between(1, size.height - 2))
}

/// The warden holds the key, so it stands in the key's place.
fn place_actors(furnisher: &mut Furnisher, monsters: &[Species]) -> Option<Journey> {
    if monsters == [Species::Warden] {
        return furnisher.plan_journey(Piece::Monster(Species::Warden), 50..=80);
    }
    let journey = furnisher.plan_journey(Piece::Key, 70..=100)?;
    for &species in monsters {
        let at = furnisher.choose(&[
            &|_, at| journey.steps_from_start(at) >= HEAD_START,
            &|world, at| is_apart(world, at, SPACING - 1),
            // These two wait for the avatar to pass, so they belong near its way.
            &|_, at| !matches!(species, Species::Boar | Species::Sentry) || journey.detour(at) <= 2,
        ])?;
        furnisher.put(at, Piece::Monster(species));
    }
    Some(journey)
}

/// Fetching it costs more than the slack, so no line that wins at par passes over it.
fn place_gold(furnisher: &mut Furnisher, journey: &Journey, slack: u32) -> Option<()> {
    let is_off_route = |at| journey.detour(at) > slack;
    let at = furnisher.choose(&[&|_, at| is_off_route(at), &|world, at| {
        world.places_of(Piece::Gold).all(|heap| heap.manhattan(at) >= SPACING)
    }])?;
    is_off_route(at).then(|| furnisher.put(at, Piece::Gold))
}
