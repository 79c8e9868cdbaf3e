//! Locks, keys, stairs and named rooms, in words.

use byow::{Floor, Piece, Point, Tile, World, floor::Event, words::capitalized};

use crate::scene::{Figure, Line, Stat, Tone};

/// More kinds of key than this are counted, not named.
const NAMED_KEYS: usize = 3;

pub(crate) fn is_level(world: &World) -> bool {
    world.room_role(0).is_some()
        || world.pieces().iter().any(|(_, piece)| piece.takes_name())
        || world.tiles().cells().iter().any(|tile| tile.is_inner_door())
}

/// The level of the nearest room, since a corridor has none of its own.
pub(super) fn level_at(world: &World, at: Point) -> Option<i32> {
    let roles =
        (0..world.rooms().len()).map_while(|id| world.room_role(id).zip(world.rooms().get(id)));
    let gap = |low: i32, length: i32, at: i32| (low - at).max(at - low - length + 1).max(0);
    let nearest = roles
        .min_by_key(|(_, room)| gap(room.x, room.width, at.x) + gap(room.y, room.height, at.y));
    nearest.map(|(role, _)| role.level)
}

/// Such as `red key`, or `key` if it has no name.
pub(super) fn named(world: &World, at: Point, noun: &str) -> String {
    format!("{} {noun}", world.name(at)).trim_start().into()
}

/// Such as `red switch`: what the key at a position is called, or that of the lock there.
fn key_named(world: &World, at: Point) -> String {
    named(world, at, world.key_noun(world.name(at)))
}

pub(super) fn room_name(floor: &Floor) -> Option<&str> {
    let world = floor.world();
    Some(&world.room_role(world.room_at(floor.avatar())?)?.name)
}

pub(super) fn stats(floor: &Floor) -> Vec<Stat> {
    let (world, held) = (floor.world(), floor.keys_held());
    let key = |(&name, &count): (&&str, &usize)| {
        let shown = if name.is_empty() { "plain" } else { name };
        if count > 1 && world.is_consumed(name) {
            format!("{shown} x{count}")
        } else {
            shown.into()
        }
    };
    let keys = match held.len() {
        0 => "none".into(),
        1..=NAMED_KEYS => Tone::Goal.of(held.iter().map(key).collect::<Vec<_>>().join(", ")),
        _ => Tone::Goal.of(held.values().sum::<usize>()),
    };
    let mut stats = vec![Stat::new("Keys", keys)];
    let level = level_at(world, floor.avatar());
    let mut roles = (0..world.rooms().len()).map_while(|id| world.room_role(id));
    if let Some(level) = level.filter(|&level| roles.any(|role| role.level != level)) {
        stats.push(Stat::new("Level", Tone::Strong.of(level)));
    }
    stats
}

/// The name of what a level has at a position, and what it does.
pub(super) fn describe(floor: &Floor, at: Point) -> Option<(Tone, String, &'static str)> {
    let world = floor.world();
    let is_consumed = world.is_consumed(world.name(at));
    let (tone, name, about) = match (floor.fixture(at), floor.tile(at)) {
        (Some(Piece::LockKey), _) => (
            Tone::Goal,
            key_named(world, at),
            match is_consumed {
                true => "It opens one lock of its name, and is used up.",
                false => "It opens every lock of its name.",
            },
        ),
        (Some(Piece::StairsDown), _) => {
            (Tone::Teleporter, "stairs down".into(), "Step on them to go down.")
        }
        (Some(Piece::StairsUp), _) => {
            (Tone::Teleporter, "stairs up".into(), "Step on them to go up.")
        }
        (None, tile) if tile.is_lock() => (
            Tone::Goal,
            named(world, at, "lock"),
            match floor.can_unlock(at) {
                true if is_consumed => "Walking into it uses up a key.",
                true => "You have its key: walk into it.",
                false => "Shut until you have its key.",
            },
        ),
        (None, tile) if tile.only_way().is_some() => {
            (Tone::Strong, "one-way door".into(), "It opens only the way that it points.")
        }
        (None, tile) if tile.is_inner_door() => {
            let name = if tile == Tile::SecretDoor { "secret door" } else { tile.name() };
            (Tone::Strong, name.replace('-', " "), "You can pass it, and monsters cannot.")
        }
        (None, Tile::Floor) => {
            let marker = world.markers().iter().find(|marker| marker.at == at)?;
            (Tone::Plain, marker.kind.chars().take(World::MAX_NAME).collect(), "")
        }
        _ => return None,
    };
    Some((tone, capitalized(&name), about))
}

pub(crate) fn news(floor: &Floor, event: &Event) -> Option<Line> {
    let world = floor.world();
    Some(match *event {
        Event::Took { at, piece: Piece::LockKey } => vec![
            if world.key_noun(world.name(at)) == "switch" {
                "You throw the "
            } else {
                "You take the "
            }
            .into(),
            Tone::Goal.of(key_named(world, at) + " "),
            Tone::Goal.sprite(Figure::from(Piece::LockKey).at(world, at)),
            ".".into(),
        ],
        Event::Unlocked { at } => {
            let cost = if world.is_consumed(world.name(at)) { ", and keeps the key" } else { "" };
            vec![Tone::Goal.of(format!("The {} opens{cost}.", named(world, at, "lock")))]
        }
        Event::Teleported { from, .. } => match world.piece(from)? {
            Piece::StairsDown => vec![Tone::Teleporter.of("You go down the stairs.")],
            Piece::StairsUp => vec![Tone::Teleporter.of("You go up the stairs.")],
            _ => return None,
        },
        _ => return None,
    })
}

pub(crate) fn refusal(floor: &Floor, lock: Point) -> String {
    format!("It is locked. Find the {}.", key_named(floor.world(), lock))
}
