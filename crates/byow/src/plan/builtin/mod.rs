//! The templates and spawn tables that every plan has. Seeds depend on them, so none may change, and
//! one that is added has a weight of 0.

use super::{Spawn, SpawnTable, Template, drawing::Drawing};
use crate::{
    grid::{Grid, Point, Size},
    world::{Marker, Tile, World},
};

/// Each is its name and its weight, and then its rows.
const ROOMS: &str = include_str!("rooms.txt");

const LANDMARKS: [(char, &str); 10] = [
    ('a', "altar"),
    ('b', "brazier"),
    ('c', "chest"),
    ('f', "fountain"),
    ('g', "throne"),
    ('h', "bookcase"),
    ('r', "barrel"),
    ('s', "statue"),
    ('t', "table"),
    ('x', "coffin"),
];

impl Template {
    /// The set that a plan with no templates draws from. Any plan can name one of them.
    pub fn built_in() -> Vec<Template> {
        let mut lines = ROOMS.lines();
        let next = || {
            let (name, weight) = lines.next()?.split_once(' ')?;
            let rows: Vec<&str> = lines.by_ref().take_while(|row| !row.is_empty()).collect();
            Some(Template { weight: weight.parse().ok()?, mirror: true, ..drawn(name, &rows) })
        };
        std::iter::from_fn(next).collect()
    }
}

/// A landing, and behind it the place of the stairs.
pub(super) fn closet() -> Template {
    drawn("stairs", &["####", "+..#", "####"])
}

fn drawn(name: &str, rows: &[&str]) -> Template {
    let kind = |glyph| LANDMARKS.iter().find(|(its, _)| *its == glyph).map(|&(_, kind)| kind);
    let width = rows.iter().map(|row| row.len()).max().unwrap_or(0);
    let bare: Vec<String> = rows
        .iter()
        .map(|row| format!("{row:width$}").replace(|it| kind(it).is_some(), "."))
        .collect();
    let mut builder = World::from_rows(&bare).expect("it is well drawn").into_builder();
    for (y, row) in (0..).zip(rows) {
        for (x, kind) in (0..).zip(row.chars()).filter_map(|(x, glyph)| Some((x, kind(glyph)?))) {
            builder.add_marker(Marker::new(kind, Point::new(x, y))).expect("it is inside");
        }
    }
    Template { turn: true, ..Template::new(name, builder.world()).expect("it is well drawn") }
}

/// A square of pillars, for a room with more links than any other template can take.
pub(super) fn great_hall(least_side: i32) -> Template {
    let side = (least_side + 1) / 4 * 4 + 3;
    let size = Size::new(side, side);
    let is_floor = |at: Point| size.is_interior(at) && (at.x % 4 != 3 || at.y % 4 != 3);
    let tiles = Grid::from_fn(size, |at| if is_floor(at) { Tile::Floor } else { Tile::Wall });
    Template::of("great-hall".into(), Drawing::of(&World::new(tiles, Vec::new(), Vec::new())))
}

pub(super) fn spawn_tables() -> [(&'static str, SpawnTable); 5] {
    let table = |count, rows: &[(&str, u32, u32)]| {
        let row = |&(kind, weight, from): &(&str, u32, u32)| Spawn {
            depth: from..=u32::MAX,
            ..Spawn::new(kind, weight)
        };
        SpawnTable::new(count, rows.iter().map(row).collect())
    };
    [
        ("none", table(0..=0, &[])),
        (
            "beasts",
            table(0..=2, &[("rat", 4, 0), ("bat", 3, 0), ("spider", 3, 3), ("troll", 1, 6)]),
        ),
        ("guards", table(1..=2, &[("guard", 4, 0), ("archer", 2, 2), ("captain", 1, 5)])),
        ("loot", table(1..=2, &[("potion", 4, 0), ("scroll", 3, 0), ("gem", 1, 4)])),
        ("undead", table(2..=3, &[("skeleton", 4, 0), ("ghoul", 2, 3), ("wraith", 1, 6)])),
    ]
}
