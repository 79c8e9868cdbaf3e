//! The rooms' numbers, and what the page's key says of each.

use std::collections::BTreeMap;

use byow::{Piece, Point, Size, Tile, World, words::capitalized};

use crate::{
    map::{room_of, text_of},
    names,
    tileset::furniture,
};

/// A map of more rooms has no numbers and no key.
const MOST_ROOMS: usize = 1_024;
/// Nor has one whose rooms overlap so much that they have more tiles than this in all.
const MOST_TILES: i64 = 2 * (Size::MAX_SIDE as i64).pow(2);
/// Of a description, in characters.
pub(super) const LONGEST_NOTE: usize = 1_000;
/// The rank of furniture among a room's things, which is the last.
const FURNITURE: u8 = 4;

pub(super) struct Entry {
    pub number: usize,
    /// Where its number goes.
    pub at: Point,
    pub name: String,
    pub text: String,
}

/// A level's rooms are numbered from its start outward, a level at a time.
pub(super) fn entries(world: &World) -> Vec<Entry> {
    let tiles: i64 = world.rooms().iter().map(|it| i64::from(it.width * it.height)).sum();
    if !(1..=MOST_ROOMS).contains(&world.rooms().len()) || tiles > MOST_TILES {
        return Vec::new();
    }
    let mut ids: Vec<usize> = (0..world.rooms().len()).collect();
    let first = world.avatar().and_then(|at| world.room_role(world.room_at(at)?));
    let start = first.map_or(0, |role| role.level);
    ids.sort_by_key(|&id| {
        world.room_role(id).map(|role| (role.level.abs_diff(start), role.level, role.depth))
    });
    let spots: Vec<(usize, Point)> =
        ids.into_iter().filter_map(|id| Some((id, spot(world, id)?))).collect();
    let numbers: BTreeMap<usize, usize> = spots.iter().map(|spot| spot.0).zip(1..).collect();
    let mut contents = contents(world);
    let entry = |(id, at): (usize, Point)| {
        let (room, own) = (world.rooms()[id], |name| text_of(world.room_properties(id), name));
        let name = own("name").or(world.room_role(id).map(|role| role.name.as_str()));
        let size = format!("{} by {} squares", (room.width - 2).max(1), (room.height - 2).max(1));
        let size = if name.is_some() { String::new() } else { size };
        // A description can speak of the furniture, which is on the map too.
        let things = contents.remove(&id).unwrap_or_default().into_iter();
        let things =
            things.filter(|((rank, _), _)| *rank < FURNITURE || own("description").is_none());
        let things = things.map(|((_, it), n)| if n == 1 { it } else { format!("{it} ×{n}") });
        let sentences = [size, things.collect::<Vec<_>>().join(", "), ways(world, id, &numbers)];
        let sentences =
            sentences.iter().filter(|it| !it.is_empty()).map(|it| capitalized(it) + ".");
        let note = own("description").map(|text| {
            let text = String::from_iter(text.trim_end().chars().take(LONGEST_NOTE));
            if text.ends_with(char::is_alphanumeric) { text + "." } else { text }
        });
        let name = name.map_or("Chamber".into(), |name| {
            capitalized(&name.chars().take(World::MAX_NAME).collect::<String>())
        });
        let text = note.into_iter().chain(sentences).collect::<Vec<_>>().join(" ");
        Entry { number: numbers[&id], at, name, text }
    };
    spots.into_iter().map(entry).collect()
}

/// The floor nearest its middle with nothing on it, and if it can be with nothing beside it.
fn spot(world: &World, id: usize) -> Option<Point> {
    let room = world.rooms()[id];
    let markers: Vec<Point> =
        world.markers().iter().map(|it| it.at).filter(|&at| room.contains(at)).take(200).collect();
    let is_bare = |at: &Point| {
        world.tile(*at) == Tile::Floor && world.piece(*at).is_none() && !markers.contains(at)
    };
    let cost = |at: &Point| {
        let crowding = at.surroundings().iter().filter(|near| !is_bare(near)).count() as i32;
        8 * crowding
            + (2 * (at.x - room.x) + 1 - room.width).abs()
            + (2 * (at.y - room.y) + 1 - room.height).abs()
    };
    let best = world.room_floor(id).take(10_000).filter(is_bare).min_by_key(cost);
    best.or(world.room_floor(id).next())
}

/// For each room, how many there are of each thing, with those that matter most first.
fn contents(world: &World) -> BTreeMap<usize, BTreeMap<(u8, String), usize>> {
    let piece = |&(at, piece): &(Point, Piece)| match piece {
        Piece::Avatar => Some((at, 0, "the start".into())),
        Piece::LockKey => Some((
            at,
            1,
            format!("{} {}", world.name(at), world.key_noun(world.name(at))).trim_start().into(),
        )),
        Piece::StairsDown | Piece::StairsUp => None,
        _ => Some((at, 2, names::piece(piece).into())),
    };
    let exits = world.tiles().iter().filter(|(_, tile)| **tile == Tile::Door).take(100);
    let exits = exits.filter_map(|(at, _)| {
        at.neighbours().into_iter().find(|&it| world.tile(it) == Tile::Floor)
    });
    let markers = world.markers().iter().map(|marker| {
        let name = text_of(&marker.properties, "name");
        let own = text_of(&marker.properties, "description");
        let said = Vec::from_iter(name.into_iter().chain(own)).join(": ");
        let words =
            if said.is_empty() { marker.kind.clone() } else { format!("{} ({said})", marker.kind) };
        let rank = FURNITURE - u8::from(own.is_some() || furniture(&marker.kind).is_none());
        (marker.at, rank, words.chars().take(4 * World::MAX_NAME).collect())
    });
    let exits = exits.map(|at| (at, 0, String::from("the exit")));
    let things = world.pieces().iter().filter_map(piece).chain(exits).chain(markers);
    let mut contents = BTreeMap::<usize, BTreeMap<_, _>>::new();
    for (at, rank, thing) in things {
        if let Some(id) = room_of(world, at) {
            *contents.entry(id).or_default().entry((rank, thing)).or_default() += 1;
        }
    }
    contents
}

/// The ways out that are more than a door.
fn ways(world: &World, id: usize, numbers: &BTreeMap<usize, usize>) -> String {
    let level = |id| world.room_role(id).map(|role| role.level);
    let ways = world.passages().iter().filter(|it| it.rooms.contains(&id)).filter_map(|passage| {
        let other = passage.rooms[usize::from(passage.rooms[0] == id)];
        let is_open = !passage.one_way || passage.rooms[0] == id;
        let stairs = if level(other) > level(id) { "stairs down" } else { "stairs up" };
        let lock = |name| {
            let look = world.key_kind(name).and_then(|it| it.lock_look.as_deref());
            format!("{name} {}", look.unwrap_or("lock"))
        };
        let locks = Vec::from_iter(passage.locks().map(lock));
        let words = (passage.secret.then_some("secret door").into_iter())
            .chain(locks.iter().map(|it| it.trim_start()))
            .chain(passage.one_way.then_some("one way"))
            .chain(passage.stairs.then_some(stairs));
        let words = Vec::from_iter(words).join(", ");
        let note = text_of(&passage.properties, "description").filter(|_| passage.rooms[0] == id);
        let note =
            note.map(|it| format!(" ({})", String::from_iter(it.chars().take(LONGEST_NOTE))));
        let words = if words.is_empty() && note.is_some() { "door" } else { &words };
        let number = numbers.get(&other).filter(|_| is_open && !words.is_empty())?;
        Some(format!("{words} to {number}{}", note.unwrap_or_default()))
    });
    ways.collect::<Vec<_>>().join("; ")
}
