//! The part of a floor that is in view.

use serde::Serialize;

/// `[x, y]` in the world, not in the window.
pub type Position = [i32; 2];

/// A window of tiles. Every list but `effects` holds only what is inside it and visible.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Board {
    /// The width and height of the whole world.
    pub world: [i32; 2],
    /// The window's top-left tile.
    pub origin: Position,
    /// The window's width and height: what the host said fits, or less in a small world.
    pub size: [i32; 2],
    /// Rows of ground glyphs (space `#` `.` `+` `^`) for the window and a rim of one tile around
    /// it, which gives walls their shapes. Ground in the dark is a space.
    pub ground: Vec<String>,
    /// With the lights off, the window's rows as digits from `0` (dark) to `3` (bright).
    pub light: Option<Vec<String>>,
    /// Whether the avatar has the key.
    pub door_open: bool,
    pub things: Vec<Thing>,
    /// Later ones go on top.
    pub actors: Vec<Actor>,
    /// Later ones go on top.
    pub marks: Vec<Mark>,
    pub pointers: Vec<Pointer>,
    /// What the latest action did, in order.
    pub effects: Vec<Effect>,
    /// Changes with each action, so that a host plays `effects` once.
    pub serial: u32,
}

/// Something that lies on the floor, by its glyph: `k` `*` `1`-`9` `$` `%`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Thing {
    pub at: Position,
    pub glyph: char,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Actor {
    /// 0 for the avatar. A monster keeps its number for the whole floor.
    pub id: usize,
    pub at: Position,
    /// `@`, or the glyph of the monster's species.
    pub glyph: char,
    /// A monster that will not move next turn.
    pub resting: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Mark {
    pub at: Position,
    pub kind: MarkKind,
    /// The step `[dx, dy]` that leads onto the tile, or `[0, 0]`.
    pub heading: [i32; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum MarkKind {
    /// On a pursuer's path to the avatar.
    Path,
    /// Where a monster moves next.
    Intent,
    /// On the way to the tile that was clicked.
    Route,
    /// On a best line from here.
    Hint,
    /// A step here is caught. On the avatar's own tile, waiting is.
    Danger,
    /// Under the pointer.
    Cursor,
}

/// A sign on the window's edge for something out of view.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Pointer {
    pub at: Position,
    /// The glyph of what it points to.
    pub glyph: char,
    /// Out of the window: `[dx, dy]`, one of them 0.
    pub heading: [i32; 2],
    /// Steps away, with nothing in between.
    pub distance: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Effect {
    Move {
        actor: usize,
        from: Position,
        to: Position,
    },
    Teleport {
        from: Position,
        to: Position,
    },
    /// The avatar tried to step here, and could not.
    Bump {
        at: Position,
    },
    Take {
        at: Position,
    },
    Dig {
        at: Position,
    },
    Defeat {
        at: Position,
    },
    Caught {
        at: Position,
    },
    Won {
        at: Position,
    },
}

impl Board {
    /// The glyph of the ground in the window or on its rim; a space anywhere else.
    pub fn ground_at(&self, [x, y]: Position) -> char {
        glyph(&self.ground, [x - self.origin[0] + 1, y - self.origin[1] + 1]).unwrap_or(' ')
    }

    /// From 0 (dark) to 3 (bright), or `None` with the lights on.
    pub fn light_at(&self, [x, y]: Position) -> Option<u32> {
        glyph(self.light.as_ref()?, [x - self.origin[0], y - self.origin[1]])?.to_digit(10)
    }
}

fn glyph(rows: &[String], [x, y]: Position) -> Option<char> {
    let row = rows.get(usize::try_from(y).ok()?)?;
    row.as_bytes().get(usize::try_from(x).ok()?).map(|&byte| byte.into())
}
