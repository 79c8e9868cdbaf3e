//! A tile in words.

use byow::{Floor, Piece, Point, Tile, words::capitalized};

use super::{board::Sight, floor_summary::FloorSummary, level};
use crate::scene::{Line, Tone};

/// The tile under the pointer, or else the most notable one that the avatar is on or beside.
pub(super) fn describe(sight: &Sight, summary: &FloorSummary, pointed: Option<Point>) -> Line {
    let floor = sight.floor;
    let avatar = floor.avatar();
    let is_notable = |&at: &Point| {
        let is_odd_ground = matches!(floor.tile(at), Tile::Door | Tile::Pit);
        floor.piece(at).is_some() || is_odd_ground || level::describe(floor, at).is_some()
    };
    let monster = |at| floor.monsters().iter().find(|monster| monster.at() == at);
    let beside = || {
        let nearby = avatar.neighbours().into_iter();
        nearby.clone().find(|&at| monster(at).is_some()).or(nearby.clone().find(is_notable))
    };
    let (prefix, at) = match (pointed, beside()) {
        (Some(at), _) => ("", at),
        (None, Some(at))
            if floor.tile(avatar) == Tile::Floor
                && floor.fixture(avatar).is_none()
                && level::describe(floor, avatar).is_none()
                && monster(avatar).is_none() =>
        {
            ("Beside you: ", at)
        }
        (None, _) => ("Here: ", avatar),
    };
    let piece = if pointed.is_some() { floor.piece(at) } else { floor.fixture(at) };
    let (tone, name, about) = match monster(at) {
        _ if !sight.sees(at) => (Tone::Dim, "Darkness".into(), ""),
        Some(monster) => (Tone::Danger, capitalized(summary.name(monster)), monster.rule()),
        None if piece != Some(Piece::Avatar)
            && let Some(told) = level::describe(floor, at) =>
        {
            told
        }
        None => {
            let (tone, name, about) = piece.and_then(of_piece).unwrap_or(of_ground(floor, at));
            (tone, name.into(), about)
        }
    };
    let is_told = |at| pointed.is_none() && at != avatar && sight.sees(at);
    let about = match summary.goals(floor).first().filter(|goal| is_told(goal.at)) {
        _ if !about.is_empty() => format!(". {about}"),
        Some(goal) => format!(
            ". The {} is {}.",
            level::named(floor.world(), goal.at, goal.name),
            bearing(avatar, goal.at)
        ),
        None => String::new(),
    };
    vec![Tone::Dim.of(prefix), tone.of(name), Tone::Dim.of(about)]
}

/// Such as `12 right, 3 up`.
fn bearing(from: Point, to: Point) -> String {
    let leg = |by: i32, on, back| {
        (by != 0).then(|| format!("{} {}", by.abs(), if by > 0 { on } else { back }))
    };
    let legs = [leg(to.x - from.x, "right", "left"), leg(to.y - from.y, "down", "up")];
    legs.into_iter().flatten().collect::<Vec<_>>().join(", ")
}

fn of_piece(piece: Piece) -> Option<(Tone, &'static str, &'static str)> {
    Some(match piece {
        Piece::Avatar => (Tone::Good, "You", ""),
        Piece::Key => (Tone::Goal, "Key", "It opens the door."),
        Piece::PowerUp => (Tone::Power, "Power-up", "Lets you break 3 walls."),
        Piece::Teleporter(_) => {
            (Tone::Teleporter, "Teleporter", "Takes you, and only you, to its twin.")
        }
        Piece::Gold => (Tone::Goal, "Gold", "Yours once you leave by the door."),
        Piece::Snare => (Tone::Power, "Snare", "Traps the next monster to step on it."),
        _ => return None,
    })
}

fn of_ground(floor: &Floor, at: Point) -> (Tone, &'static str, &'static str) {
    let on_rim = at.neighbours().iter().any(|&next| !floor.size().contains(next));
    match floor.tile(at) {
        Tile::Floor => (Tone::Plain, "Floor", ""),
        Tile::Wall if floor.charges() == 0 => (Tone::Plain, "Wall", ""),
        Tile::Wall if on_rim => (Tone::Plain, "Wall", "The outermost ring cannot be broken."),
        Tile::Wall => (Tone::Plain, "Wall", "Walk into it to break it."),
        Tile::Door if at == floor.avatar() => (Tone::Goal, "Door", "You are through."),
        Tile::Door if floor.has_key() => (Tone::Goal, "Door", "Open: walk through to win."),
        Tile::Door => (Tone::Goal, "Door", "Locked until you have the key."),
        Tile::Pit => (Tone::Strong, "Pit", "Reckless monsters fall in."),
        _ => (Tone::Dim, "Nothing", ""),
    }
}
