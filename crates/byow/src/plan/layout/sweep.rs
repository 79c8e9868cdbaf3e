//! The drawing that cannot fail. Rooms are taken from top to bottom, and each link hangs down in a
//! column of its own from its first room to its second.
//!
//! The columns keep the order of a planar embedding, so there is always a room whose columns are next
//! to each other. Its ports are led round to its right side, and from there up and down to them.

use super::{
    Area, Brief, Dart, Layout, Placed, RoomShape, Route, darts_by_room, line_to, planarity::Forest,
    room_of, site::Site,
};
use crate::{
    grid::{Direction, Point, Size},
    random::Random,
};

/// Drawings that are made, of which the smallest is kept. While none fits, there are more.
const TRIES: usize = 12;
const MOST_TRIES: usize = 240;
/// In how many cases of 100 a room's neighbours are taken straight after it. Seldom makes a drawing
/// wide, and often makes it tall.
const DIVES: [i32; 6] = [0, 50, 75, 85, 92, 100];
/// A larger drawing keeps its detours, since taking them out needs a search over all its tiles.
const MOST_POLISHED_TILES: usize = 4 << 20;
const POLISH_WORK: u64 = 5_000_000;

/// A room in its turn, with its darts from left to right.
struct Turn {
    room: usize,
    above: Vec<Dart>,
    below: Vec<Dart>,
    /// The links whose columns are then to its left and to its right.
    beside: [Option<usize>; 2],
}

/// A room's ports, each led to the right of its box. Positions are from the box's top left.
struct Harness {
    /// From top to bottom: a port, and the corners of its line.
    tracks: Vec<(usize, Vec<Point>)>,
    area: Area,
}

pub(super) fn sweep(brief: &Brief, random: &mut Random) -> Option<Layout> {
    let mut drawings =
        (0..MOST_TRIES).map(|turn| draw(brief, &turns(brief, DIVES[turn % DIVES.len()], random)));
    let smallest =
        drawings.by_ref().take(TRIES).flatten().min_by_key(|layout| layout.extent.size().area());
    let layout = smallest.or_else(|| drawings.flatten().next())?;
    if layout.extent.size().area() > MOST_POLISHED_TILES {
        return Some(layout);
    }
    let mut site = Site::holding(brief, layout);
    site.polish(POLISH_WORK, random);
    Some(site.layout())
}

fn turns(brief: &Brief, dives: i32, random: &mut Random) -> Vec<Turn> {
    let (links, first) = (&brief.links, random.index(brief.rooms.len()));
    let rotation = Forest::new(links, &darts_by_room(brief.rooms.len(), links), first).embed();
    let rotation = rotation.expect("the plan is planar");
    // The lower ends of the links that hang down, from left to right.
    let mut hanging: Vec<Dart> = Vec::new();
    let (mut is_hung, mut turns, mut wave) = (vec![false; links.len()], Vec::new(), vec![first]);
    while !wave.is_empty() {
        while let Some(room) = wave.pop() {
            let is_its = |dart: &Dart| room_of(links, *dart) == room;
            let start = hanging.iter().position(is_its).unwrap_or(0);
            let end = hanging.iter().rposition(is_its).map_or(0, |last| last + 1);
            if end == 0 && !turns.is_empty() || !hanging[start..end].iter().all(is_its) {
                continue;
            }
            let (darts, above) = (&rotation[room], hanging[start..end].to_vec());
            let at = darts.iter().position(|dart| Some(dart) == above.first()).unwrap_or(0);
            let back = darts[at..].iter().chain(&darts[..at]).rev().copied();
            let below: Vec<Dart> =
                back.filter(|dart| !std::mem::replace(&mut is_hung[dart / 2], true)).collect();
            let beside =
                [start.wrapping_sub(1), end].map(|at| hanging.get(at).map(|dart| dart / 2));
            hanging.splice(start..end, below.iter().map(|dart| dart ^ 1));
            if random.next_int(100) < dives {
                wave.extend(below.iter().map(|dart| room_of(links, dart ^ 1)));
            }
            turns.push(Turn { room, above, below, beside });
        }
        wave = hanging.iter().map(|&dart| room_of(links, dart)).collect();
        wave.sort_unstable();
        wave.dedup();
        // In order, each would start below its neighbour, and the wave would be as tall as it is long.
        random.shuffle(&mut wave);
    }
    turns
}

impl Harness {
    fn new(shape: &RoomShape, doors: usize, brief: &Brief) -> Harness {
        let (pitch, Size { width, height }) = (brief.brush.0 + 1, shape.size);
        // A port on the left makes the drawing wider.
        let near = shape
            .spaced
            .iter()
            .filter(|&&port| shape.ports[port].way != Direction::Left)
            .count()
            .max(doors);
        let ports: Vec<usize> = (0..doors).map(|door| shape.spaced[door * near / doors]).collect();
        let count = |way| ports.iter().filter(|&&port| shape.ports[port].way == way).count() as i32;
        let (tops, rights, bottoms) =
            (count(Direction::Up), count(Direction::Right), count(Direction::Down));
        let track = |(index, &port): (i32, &usize)| {
            let (at, under) = (shape.ports[port].at, index - tops - rights);
            let (low, west) = (height + (under + 1) * pitch, -(under - bottoms + 1) * pitch - 1);
            let corners = match shape.ports[port].way {
                Direction::Up => vec![at, Point::new(at.x, -(tops - index) * pitch - 1)],
                Direction::Right => vec![at],
                Direction::Down => vec![at, Point::new(at.x, low)],
                Direction::Left => vec![at, Point::new(west, low)],
            };
            (port, corners)
        };
        let tracks: Vec<_> = (0..).zip(&ports).map(track).collect();
        let corners = tracks.iter().flat_map(|(_, corners)| corners).map(|&at| Area::of(at));
        let area =
            corners.fold(Area::new(Point::default(), Size::new(width + 1, height)), Area::with);
        Harness { tracks, area }
    }
}

/// The least columns that keep every rule of the form: this one is so far right of that one.
fn columns(count: usize, rules: &[(usize, usize, i32)]) -> Vec<i32> {
    let (mut onward, mut waits) = (vec![Vec::new(); count], vec![0; count]);
    for &(left, right, gap) in rules {
        onward[left].push((right, gap));
        waits[right] += 1;
    }
    let (mut columns, mut ready) =
        (vec![0; count], (0..count).filter(|&at| waits[at] == 0).collect::<Vec<_>>());
    while let Some(left) = ready.pop() {
        for &(right, gap) in &onward[left] {
            columns[right] = columns[right].max(columns[left] + gap);
            waits[right] -= 1;
            ready.extend((waits[right] == 0).then_some(right));
        }
    }
    columns
}

fn draw(brief: &Brief, turns: &[Turn]) -> Option<Layout> {
    let (pitch, links, brush) = (brief.brush.0 + 1, brief.links.len(), brief.brush);
    let narrowest =
        |ways: &Vec<&RoomShape>| (0..ways.len()).min_by_key(|&way| ways[way].size.width);
    let shapes: Vec<usize> = brief.rooms.iter().map(narrowest).collect::<Option<_>>()?;
    let shape = |room: usize| brief.rooms[room][shapes[room]];
    let harness =
        |turn: &Turn| Harness::new(shape(turn.room), turn.above.len() + turn.below.len(), brief);
    let harnesses: Vec<Harness> = turns.iter().map(harness).collect();
    // There is a column for each link, and then one for the left of each harness.
    let mut rules = Vec::new();
    for ((turn, harness), left) in turns.iter().zip(&harnesses).zip(links..) {
        rules.extend(turn.beside[0].map(|link| (link, left, pitch)));
        for darts in [&turn.above, &turn.below] {
            let mut last = (left, harness.area.size().width + pitch);
            for link in darts.iter().map(|dart| dart / 2).chain(turn.beside[1]) {
                rules.push((last.0, link, last.1));
                last = (link, pitch);
            }
        }
    }
    let columns = columns(links + turns.len(), &rules);

    let mut rooms =
        Vec::from_iter(shapes.iter().map(|&shape| Placed { shape, origin: Point::default() }));
    let (mut halves, mut spans) = (vec![(0, Vec::new()); 2 * links], Vec::<Area>::new());
    for ((turn, harness), &left) in turns.iter().zip(&harnesses).zip(&columns[links..]) {
        let darts: Vec<Dart> = turn.above.iter().chain(turn.below.iter().rev()).copied().collect();
        let right = darts
            .iter()
            .map(|dart| columns[dart / 2])
            .fold(left + harness.area.size().width, i32::max);
        let is_over = |span: &&Area| span.low.x < right + pitch && left < span.high.x + pitch;
        let top = spans.iter().filter(is_over).map(|span| span.high.y + pitch).max().unwrap_or(0);
        if top > brief.bounds.height || right > brief.bounds.width {
            return None;
        }
        spans.push(Area {
            low: Point::new(left, top),
            high: Point::new(right, top + harness.area.size().height),
        });
        let origin = Point::new(left, top).minus(harness.area.low);
        rooms[turn.room].origin = origin;
        for (dart, (port, corners)) in darts.into_iter().zip(&harness.tracks) {
            let mut corners: Vec<Point> = corners.iter().map(|&at| origin.plus(at)).collect();
            corners.push(Point::new(columns[dart / 2], corners[corners.len() - 1].y));
            halves[dart] = (*port, corners);
        }
    }
    let extent = spans.into_iter().reduce(Area::with)?.grown(pitch);
    if !extent.fits(brief.bounds) {
        return None;
    }
    let route = |link: usize| {
        let [(from, out), (to, back)] = [&halves[2 * link], &halves[2 * link + 1]];
        let way = |end: usize, port: usize| shape(brief.links[link][end]).ports[port].way;
        let trace = |corners: &[Point]| -> Vec<Point> {
            let legs = corners.windows(2).flat_map(|leg| line_to(leg[0], leg[1]));
            [corners[0]].into_iter().chain(legs).collect()
        };
        let (mut line, back) = (trace(out), trace(back));
        line.extend(line_to(line[line.len() - 1], back[back.len() - 1]));
        line.extend(back.into_iter().rev().skip(1));
        let wide =
            brush.reach(way(0, *from)) as usize..line.len() - brush.reach(way(1, *to)) as usize;
        Route { ports: [*from, *to], line, wide }
    };
    Some(Layout { rooms, routes: (0..links).map(route).collect(), extent })
}
