//! What holds for every generator, and the worlds that are promised for good.

use std::collections::BTreeSet;

use byow::*;
use proptest::prelude::*;
use sha2::{Digest, Sha256};

use crate::{plan::assert_finishable, seeded};

fn blueprint(options: &str) -> Blueprint {
    Blueprint::new(&options.parse().unwrap()).unwrap()
}

pub fn sha256(text: &str) -> String {
    Sha256::digest(text).iter().map(|byte| format!("{byte:02x}")).collect()
}

/// The rooms that a hallway joins one to.
fn neighbours(world: &World, room: usize) -> impl Iterator<Item = usize> {
    let own = world.edges().filter(move |ends| ends.contains(&room));
    own.map(move |[a, b]| if a == room { b } else { a })
}

pub fn assert_sound(world: &World) {
    let size = world.size();
    let is_floor = |at| world.tile(at) == Tile::Floor;
    let mut pathfinder = Pathfinder::new(world);
    let reached = pathfinder.distances(world.avatar().unwrap());
    for at in size.points() {
        let around = at.surroundings();
        assert_eq!(reached.get(at).is_some(), is_floor(at), "cut off at {at:?}\n{world}");
        let leaks = is_floor(at) && around.iter().any(|&at| world.tile(at) == Tile::Nothing);
        assert!(!leaks, "open to nothing at {at:?}\n{world}");
    }

    let (rooms, hallways) = (world.rooms(), world.hallways());
    assert_eq!(world.clone().with_rooms(rooms.to_vec(), hallways.to_vec()).as_ref(), Ok(world));
    let mut pairs = BTreeSet::new();
    for hallway in hallways {
        let (source, destination) = (hallway.source(), hallway.destination());
        let [start, _, end] = hallway.corners();
        assert!(hallway.tiles().all(is_floor));
        assert!(rooms[source].contains(start) && rooms[destination].contains(end));
        assert_ne!(source, destination);
        assert!(pairs.insert((source.min(destination), source.max(destination))), "joined twice");
    }
    let (mut seen, mut pending) = (BTreeSet::from([0]), vec![0]);
    while let Some(room) = pending.pop() {
        pending.extend(neighbours(world, room).filter(|&next| seen.insert(next)));
    }
    assert_eq!(seen.len(), rooms.len(), "the room graph is in pieces");
}

pub fn floor_of(room: Room) -> impl Iterator<Item = Point> {
    let inside = Size::new(room.width - 2, room.height - 2).points();
    inside.map(move |at| Point::new(room.x + 1 + at.x, room.y + 1 + at.y))
}

/// The floor is the rooms' and the openings', and each opening leads from one room to the other.
fn assert_split(world: &World) {
    let rooms = world.rooms();
    assert!(rooms.iter().any(|room| room.width.min(room.height) <= 4), "no hallway\n{world}");
    assert!(!world.tiles().cells().contains(&Tile::Nothing));
    let mut floor: Vec<_> = rooms.iter().flat_map(|&room| floor_of(room)).collect();
    for hallway in world.hallways() {
        let opening = hallway.corners()[0];
        for id in [hallway.source(), hallway.destination()] {
            assert!(floor_of(rooms[id]).any(|at| at.manhattan(opening) == 1));
        }
        floor.push(opening);
    }
    floor.sort();
    assert!(world.size().points().filter(|&at| world.tile(at) == Tile::Floor).eq(floor));
    let first = rooms[world.hallways()[0].source()];
    assert!(first.contains(Point::new(0, world.size().height - 1)));
}

fn check(generator: Generator, size: Size, loops: Option<u32>, seed: Seed) {
    let mut options: Options = format!("size={size}").parse().unwrap();
    (options.generator, options.loops) = (Some(generator), loops);
    let world = Blueprint::new(&options).unwrap().generate(seed);
    assert_eq!(world.size(), size);
    match generator {
        Generator::Quest => assert_finishable(&world),
        _ => assert_sound(&world),
    }
    if generator == Generator::Split {
        assert_split(&world);
    }
    let extra = world.edges().count() + 1 - world.rooms().len();
    assert!(loops.is_none_or(|loops| extra <= loops as usize));
}

#[test]
fn every_small_size_is_sound() {
    for &generator in Generator::ALL {
        for (seed, at) in (0..).zip(Size::new(20, 20).points()) {
            check(generator, Size::new(5 + at.x, 5 + at.y), None, seed.into());
        }
    }
}

#[test]
fn the_longest_and_thinnest_grids_are_sound() {
    for &generator in Generator::ALL {
        for size in [Size::new(8192, 5), Size::new(5, 8192), Size::new(2000, 9)] {
            check(generator, size, None, Seed::MAX);
        }
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_world_is_sound(
        generator in prop::sample::select(Generator::ALL),
        width in prop_oneof![5..140, 63..66, 127..130],
        height in 5..50,
        loops in prop::option::of(prop_oneof![0..4_u32, Just(100_000)]),
        seed in 0..=Seed::MAX.get(),
    ) {
        check(generator, Size::new(width, height), loops, Seed::new(seed)?);
    }
}

#[test]
fn split_has_a_loop_for_every_four_rooms_and_a_mix_of_shapes() {
    let mut shapes = [0; 3];
    for seed in 0..200 {
        let world = blueprint("generator=split").generate(seed.into());
        let rooms = world.rooms().len();
        assert_eq!(world.hallways().len(), rooms - 1 + rooms / 4);
        for room in world.rooms() {
            let (is_hallway, is_hall) =
                (room.width.min(room.height) <= 4, floor_of(*room).count() >= 100);
            shapes[if is_hallway { 0 } else { 1 + usize::from(is_hall) }] += 1;
        }
    }
    let [hallways, rooms, halls] = shapes;
    assert!(rooms > hallways && hallways > halls && halls >= 2 * 200, "{shapes:?}");
}

#[test]
fn split_finds_the_neighbours_that_comparing_every_pair_does() {
    let every_wall_opened = blueprint("generator=split,loops=100000");
    for seed in 0..30 {
        let world = every_wall_opened.generate(seed.into());
        let faces = |a: Room, b: Room| {
            let is_floor_of_b =
                |at: Point| b.contains(at) && at.surroundings().iter().all(|&p| b.contains(p));
            floor_of(a)
                .any(|at| Direction::ALL.iter().any(|&way| is_floor_of_b(at.step(way).step(way))))
        };
        let rooms = world.rooms();
        for id in 0..rooms.len() {
            let mut joined: Vec<_> = neighbours(&world, id).collect();
            let facing =
                (0..rooms.len()).filter(|&other| other != id && faces(rooms[id], rooms[other]));
            joined.sort_unstable();
            assert_eq!(joined, facing.collect::<Vec<_>>(), "seed {seed}, room {id}");
        }
    }
}

#[test]
fn caves_have_several_caverns() {
    let caves = blueprint("generator=caves");
    assert!((0..500).all(|seed| caves.generate(seed.into()).rooms().len() >= 3));
}

#[test]
fn phases_lead_up_to_the_world() {
    for generator in Generator::ALL {
        for size in ["5x5", "12x9", "80x30"] {
            let blueprint = blueprint(&format!("generator={},size={size}", generator.name()));
            let phases = blueprint.phases(3.into());
            assert!((4..10).contains(&phases.len()));
            assert_eq!(phases.last().unwrap().world, blueprint.generate(3.into()));
        }
    }
}

#[test]
fn impossible_options_are_named() {
    for (options, name) in [
        ("size=4x30", "size"),
        ("size=80x8193", "size"),
        ("size=-80x-30", "size"),
        ("size=2147483647x2147483647", "size"),
        ("loops=100001", "loops"),
        ("rooms=0-4", "rooms"),
        ("rooms=9-4", "rooms"),
        ("rooms=66", "rooms"),
        ("room-width=2-9", "room-width"),
        ("room-width=9-5", "room-width"),
        ("room-height=31-40", "room-height"),
        ("room-height=4294967295", "room-height"),
        ("gap=4294967295", "gap"),
        ("attempts=0", "attempts"),
        ("attempts=1001", "attempts"),
        ("attempts=1000,size=8192x8192", "attempts"),
        ("margin=13", "margin"),
        ("margin=4294967295", "margin"),
        ("generator=split,gap=2", "gap"),
        ("generator=caves,rooms=3-5", "rooms"),
    ] {
        let error = Blueprint::new(&options.parse().unwrap()).unwrap_err();
        assert_eq!(error.option(), name, "{options}: {error}");
    }
}

#[test]
fn options_at_their_limits_give_sound_worlds() {
    for options in [
        "rooms=65,attempts=1000",
        "gap=8192",
        "margin=12",
        "room-width=3-4294967295,room-height=30",
        "rooms=1,room-width=3,room-height=3,size=700x700",
    ] {
        assert_sound(&blueprint(options).generate(1.into()));
    }
}

#[test]
fn worlds_never_change() {
    let mut catalogue = String::new();
    for generator in ["rooms", "split", "caves"] {
        for (size, seed) in [("80x30", 0), ("80x30", 42), ("39x19", 7), ("8x8", 1), ("5x5", 1)] {
            let options = format!("generator={generator},size={size}");
            catalogue +=
                &format!("{seed}@{options}\n{}\n", blueprint(&options).generate(seed.into()));
        }
        for (options, seeds) in [
            ("size=80x30", 500),
            ("size=80x30,loops=0", 50),
            ("size=80x30,loops=40", 50),
            ("size=16x12", 300),
            ("size=7x200", 50),
            ("size=200x9", 50),
            ("size=128x128", 20),
            ("size=1024x1024", 1),
        ] {
            let options = format!("generator={generator},{options}");
            let mut text = String::new();
            for world in (0..seeds).map(|seed| blueprint(&options).generate(seed.into())) {
                let rooms =
                    world.rooms().iter().map(|room| [room.x, room.y, room.width, room.height]);
                let corners = |it: &Hallway| it.corners().map(|at| [at.x, at.y]);
                let hallways =
                    world.hallways().iter().map(|it| (it.source(), it.destination(), corners(it)));
                text +=
                    &format!("{world}{:?}{:?}", Vec::from_iter(rooms), Vec::from_iter(hallways));
            }
            catalogue += &format!("{} 0..{seeds}@{options}\n", &sha256(&text)[..16]);
        }
        catalogue += "\n";
    }
    insta::assert_snapshot!(catalogue);
}
