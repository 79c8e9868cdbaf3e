//! The `rooms` generator against the Java reference, and against a plain version of itself.

use byow::*;
use proptest::prelude::*;

use crate::{
    generate::{assert_sound, floor_of, sha256},
    seeded,
};

#[test]
fn worlds_equal_the_java_references() {
    for row in include_str!("../data/worlds.tsv").lines().skip(1) {
        let [keys, width, height, hash] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("a row has four columns: {row}");
        };
        let game = Game::from_code(&format!("{keys}@size={width}x{height}")).unwrap();
        assert_eq!(sha256(&game.floor().unwrap().to_string()), hash, "{row}");
    }
}

fn plain_rooms(options: &Options, random: &mut Random) -> Vec<Room> {
    let mut between = |low: i32, high: i32| low + random.next_int(high - low + 1);
    let (Size { width, height }, margin) = (options.size, options.margin as i32);
    let ends = |range: &std::ops::RangeInclusive<u32>| (*range.start() as i32, *range.end() as i32);
    let default_count = ((width * height / 160).max(1), (width * height / 80).max(1));
    let count = options.rooms.as_ref().map_or(default_count, ends);
    let (widths, heights) = (ends(&options.room_width), ends(&options.room_height));
    let mut rooms: Vec<Room> = Vec::new();
    for _ in 0..between(count.0, count.1) {
        for _ in 0..options.attempts {
            let w = between(widths.0, widths.1.min(width - 2 * margin));
            let h = between(heights.0, heights.1.min(height - 2 * margin));
            let (x, y) =
                (between(margin, width - margin - w), between(margin, height - margin - h));
            let room = Room { x, y, width: w, height: h };
            if !rooms.iter().any(|other| other.overlaps(room, options.gap as i32)) {
                rooms.push(room);
                break;
            }
        }
    }
    rooms
}

fn plain_links(rooms: &[Room], loops: usize, random: &mut Random) -> Vec<(usize, usize)> {
    let nearest = |from: usize, eligible: &dyn Fn(usize) -> bool| {
        let Point { x, y } = rooms[from].centre();
        let distance = |at: Point| (at.x - x).pow(2) + (at.y - y).pow(2);
        (0..rooms.len()).filter(|&id| eligible(id)).min_by_key(|&id| distance(rooms[id].centre()))
    };
    let mut component: Vec<usize> = (0..rooms.len()).collect();
    let mut links = Vec::new();
    for _ in 1..rooms.len() {
        let a = random.next_int(rooms.len() as i32) as usize;
        let b = nearest(a, &|id| component[id] != component[a]).unwrap();
        let (kept, merged) = (component[a], component[b]);
        component.iter_mut().filter(|label| **label == merged).for_each(|label| *label = kept);
        links.push((a, b));
    }
    for _ in 0..loops {
        let a = random.next_int(rooms.len() as i32) as usize;
        let b = nearest(a, &|b| a != b && !links.contains(&(a, b)) && !links.contains(&(b, a)));
        links.extend(b.map(|b| (a, b)));
    }
    links
}

fn plain_world(options: &Options, seed: u64) -> World {
    let random = &mut Random::new(seed);
    let rooms = plain_rooms(options, random);
    let loops = options.loops.map_or(rooms.len() / 6, |loops| loops as usize);
    let mut hallways = Vec::new();
    for (a, b) in plain_links(&rooms, loops, random) {
        let (start, end) = (rooms[a].centre(), rooms[b].centre());
        let (x, y) = if random.next_boolean() { (end.x, start.y) } else { (start.x, end.y) };
        hallways.push(Hallway::new(a as u32, b as u32, [start, Point::new(x, y), end]));
    }

    let mut rows = vec![vec![' '; options.size.width as usize]; options.size.height as usize];
    let room_floors = rooms.iter().copied().flat_map(floor_of);
    let floor: Vec<_> =
        room_floors.chain(hallways.iter().flat_map(|hallway| hallway.tiles())).collect();
    let mut put = |at: Point, glyph| rows[at.y as usize][at.x as usize] = glyph;
    floor.iter().flat_map(|at| at.surroundings()).for_each(|at| put(at, '#'));
    floor.iter().for_each(|&at| put(at, '.'));
    let Size { width, height } = options.size;
    let mut draws =
        std::iter::repeat_with(|| Point::new(random.next_int(width), random.next_int(height)));
    put(draws.find(|at| floor.contains(at)).unwrap(), '@');

    let rows: Vec<String> = rows.into_iter().map(String::from_iter).collect();
    World::from_rows(&rows).unwrap().with_rooms(rooms, hallways).unwrap()
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_tuned_generator_equals_the_plain_one(
        (width, height) in (20..200, 20..120),
        (narrowest, wider) in (3..8_u32, prop_oneof![0..10_u32, Just(150)]),
        (shortest, taller) in (3..8_u32, prop_oneof![0..10_u32, Just(60)]),
        (gap, margin, attempts) in (0..4_u32, 0..4_u32, 1..30_u32),
        loops in prop::option::of(0..40_u32),
        seed in 0..=Seed::MAX.get(),
    ) {
        let mut options = Options::default();
        (options.size, options.loops) = (Size::new(width, height), loops);
        (options.room_width, options.room_height) = (narrowest..=narrowest + wider, shortest..=shortest + taller);
        (options.gap, options.margin, options.attempts) = (gap, margin, attempts);
        let world = Blueprint::new(&options)?.generate(Seed::new(seed)?);
        prop_assert_eq!(&world, &plain_world(&options, seed));
        assert_sound(&world);
    }
}
