//! The three generators, beside others that do similar work.
//!
//! mapgen makes 30 attempts in all, against our 50 a room. jugar-procgen is asked for 19 rooms of 4 to 8
//! tiles a side. Their rooms are of other sizes, so those rows count rooms.
//! Beside `split`, mapgen's `BspInterior` halves its rooms and joins them in a chain. Beside `caves`, its
//! automaton makes 15 passes as ours does, but by another rule.

use std::hint::black_box;

use anyhow::Result;
use byow::{Blueprint, Generator, Size};
use jugar_procgen::DungeonGenerator;
use mapgen::{MapBuffer, MapBuilder, filter};
use rand::{SeedableRng, rngs::StdRng};

use crate::{
    LARGE, SMALL, blueprint, memory,
    process::{Byow, java_reference},
    race::{each, race, race_by_the_clock},
    row::{Row, bytes},
};

/// Enough worlds that the processor cannot learn their branches.
fn seeds(size: Size) -> std::ops::Range<u32> {
    if size == SMALL { 0..500 } else { 0..2 }
}

fn our_worlds(blueprint: &Blueprint) -> usize {
    each(seeds(blueprint.size()), |seed| blueprint.generate(seed.into()))
}

fn our_rooms(blueprint: &Blueprint) -> usize {
    seeds(blueprint.size())
        .map(|seed| black_box(blueprint.generate(seed.into())).rooms().len())
        .sum()
}

fn mapgen(size: Size) -> MapBuilder {
    MapBuilder::new(size.width as usize, size.height as usize)
}

/// One generator serves the whole batch, which spares mapgen the cost of seeding.
fn mapgen_maps(builder: &mut MapBuilder, size: Size) -> impl Iterator<Item = MapBuffer> {
    let mut random = StdRng::seed_from_u64(0);
    seeds(size).map(move |_| black_box(builder.build_with_rng(&mut random)))
}

fn mapgen_rooms(builder: &mut MapBuilder, size: Size) -> usize {
    mapgen_maps(builder, size).map(|map| map.rooms.len()).sum()
}

pub fn rooms_beside_java() -> Result<Vec<Row>> {
    let byow = Byow::build()?;
    let (small, large) = (blueprint(Generator::Rooms, SMALL), blueprint(Generator::Rooms, LARGE));
    let java_small = ("Java", java_reference(20_000, SMALL)?);
    let [small] = race([&mut || our_worlds(&small)]);
    let [piped] = race_by_the_clock([&mut || {
        byow.run(&["generate", "0", "--count", "100000"]).expect("the command runs");
        100_000
    }]);
    let java_large = ("Java", java_reference(2, LARGE)?);
    let [large] = race([&mut || our_worlds(&large)]);
    Ok(vec![
        Row::faster("`rooms` 80x30, a world", small, java_small, 4.0),
        Row::faster("The same, by `byow generate --count` to a pipe", piped, java_small, 4.0),
        Row::faster("`rooms` 1024x1024, a world", large, java_large, 100.0),
    ])
}

pub fn rooms_beside_peers() -> Result<Vec<Row>> {
    let blueprint = blueprint(Generator::Rooms, SMALL);
    let mut builder = mapgen(SMALL);
    builder.with(filter::SimpleRooms::new()).with(filter::NearestCorridors::new());
    let jugar = DungeonGenerator::new(80, 30).with_room_size(4, 8).with_room_count(19);
    let jugar_rooms =
        |seed: u32| black_box(jugar.generate(seed.into())).map_or(0, |map| map.rooms.len());
    let [ours, mapgen, jugar] = race([
        &mut || our_rooms(&blueprint),
        &mut || mapgen_rooms(&mut builder, SMALL),
        &mut || seeds(SMALL).map(jugar_rooms).sum(),
    ]);
    let row = |peer| Row::faster("`rooms` 80x30, a room", ours, peer, 1.0);
    Ok(vec![row(("mapgen", mapgen)), row(("jugar-procgen", jugar))])
}

pub fn split() -> Result<Vec<Row>> {
    let row = |size| {
        let (blueprint, mut builder) = (blueprint(Generator::Split, size), mapgen(size));
        builder.with(filter::BspInterior::new());
        let [ours, theirs] =
            race([&mut || our_rooms(&blueprint), &mut || mapgen_rooms(&mut builder, size)]);
        Row::faster(format!("`split` {size}, a room"), ours, ("mapgen", theirs), 1.5)
    };
    Ok(vec![row(SMALL), row(LARGE)])
}

pub fn caves() -> Result<Vec<Row>> {
    let row = |size| {
        let (blueprint, mut builder) = (blueprint(Generator::Caves, size), mapgen(size));
        builder
            .with(filter::NoiseGenerator::uniform())
            .with(filter::CellularAutomata::new())
            .with(filter::AreaStartingPosition::new(filter::XStart::CENTER, filter::YStart::CENTER))
            .with(filter::CullUnreachable::new());
        let [ours, theirs] =
            race([&mut || our_worlds(&blueprint), &mut || mapgen_maps(&mut builder, size).count()]);
        Row::faster(format!("`caves` {size}, a world"), ours, ("mapgen", theirs), 10.0)
    };
    Ok(vec![row(SMALL), row(LARGE)])
}

/// The small worlds take turns with the large, which pushes them out of the processor's cache, so their
/// times differ from those of the other rows. A shared machine's busy spell can make these miss the target.
pub fn growth() -> Result<Vec<Row>> {
    let huge = Size::new(4096, 4096);
    let mut rows = Vec::new();
    for generator in crate::FILLING {
        let (name, small, large) =
            (generator.name(), blueprint(generator, LARGE), blueprint(generator, huge));
        // Rounds of equal length, or the shorter would more often get a quiet moment to be best in.
        let mut as_many_tiles = || (0..16).map(|_| our_worlds(&small)).sum();
        let [small, large] = race([&mut as_many_tiles, &mut || our_worlds(&large)]);
        rows.push(Row::growth(
            format!("`{name}` {huge}, a world"),
            large,
            ("1024x1024", small),
            28.0,
        ));
        let peak = memory::measure(&format!("world:generator={name},size={huge}"))?.bytes;
        let tiles = f64::from(huge.width * huge.height);
        rows.push(Row::within(
            format!("`{name}` {huge}, peak memory a tile"),
            peak / tiles,
            8.0,
            bytes,
        ));
    }
    Ok(rows)
}

/// Each world has a process of its own, whose start weighs more on the small one and so lowers the ratio.
pub fn growth_of_the_command() -> Result<Vec<Row>> {
    let byow = Byow::build()?;
    let generate = |runs, size| {
        each(0..runs, |_| byow.run(&["generate", "1", "--size", size]).expect("the command runs"))
    };
    let [small, large] =
        race_by_the_clock([&mut || generate(16, "1024x1024"), &mut || generate(1, "4096x4096")]);
    let name = "`rooms` 4096x4096, by `byow generate` to a pipe";
    Ok(vec![Row::growth(name, large, ("1024x1024", small), 28.0)])
}
