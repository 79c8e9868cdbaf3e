//! A plan and painted rooms, for a maker to start from.

macro_rules! files {
    ($($path:literal,)*) => {
        &[$(($path, include_bytes!(concat!("../starter/", $path)))),*]
    };
}

/// The files that `byow new` writes: a plan, its Tiled rooms and their tilesets. Each has its path
/// from the plan's folder, with `/` between the steps, and its bytes. The plan is the first.
pub const STARTER: &[(&str, &[u8])] = files![
    "dungeon.toml",
    "rooms/catacombs.tmx",
    "rooms/cellar.tmx",
    "rooms/cistern.tmx",
    "rooms/crypt.tmx",
    "rooms/entrance.tmx",
    "rooms/guardroom.tmx",
    "rooms/hall.tmx",
    "rooms/large.png",
    "rooms/large.tsx",
    "rooms/library.tmx",
    "rooms/prison.tmx",
    "rooms/shrine.tmx",
    "rooms/tall.png",
    "rooms/tall.tsx",
    "rooms/throne.tmx",
    "rooms/tiles.png",
    "rooms/tiles.tsx",
    "rooms/treasury.tmx",
];
