//! Maps for the Tiled editor, as XML (TMX) and as JSON (TMJ).

pub(crate) mod document;
mod export;
mod look;
mod objects;
mod scenery;
pub(crate) mod skin;
mod sprites;
mod tile_layers;
mod write_tmj;
mod write_tmx;

pub(crate) use export::least_bytes;
#[cfg(feature = "unstable-bindings")]
pub(crate) use export::tell_apart;
pub(crate) use look::Look;
pub use objects::facing_name;
pub(crate) use objects::passage_doors;
pub(crate) use scenery::is_scenery;
pub use skin::Skin;

#[cfg(feature = "read-tiled")]
pub(crate) mod read;
#[cfg(all(test, feature = "read-tiled"))]
pub(crate) mod samples;
#[cfg(all(test, feature = "read-tiled"))]
mod tests;

/// The version of Tiled's format, and of the Tiled that is known to read it. Later ones only add to it.
const VERSIONS: [&str; 2] = ["1.8", "1.8.2"];
const RENDER_ORDER: &str = "right-down";

/// The name of byow's own tileset.
const TILESET: &str = "byow";

// Layers.
const TILES: &str = "tiles";
pub(crate) const ACTORS: &str = "actors";
pub(crate) const ROOMS: &str = "rooms";
/// Its objects are known to be only markers.
const MARKERS: &str = "markers";
/// It comes before the name of one of those if a maker's layer has that name.
const OURS: &str = "byow-";

/// Whether a layer's name is one that byow gives this layer of its own.
pub(crate) fn is_named(name: &str, ours: &str) -> bool {
    name.strip_prefix(OURS).unwrap_or(name) == ours
}

// Types of object.
const ROOM: &str = "room";
const HALLWAY: &str = "hallway";
pub(crate) const PASSAGE_DOOR: &str = "passage-door";
/// For a marker whose own kind would be read as something else. That is then its property [`KIND`].
const MARKER: &str = "marker";

// Properties.
const KIND: &str = "kind";
/// Of a marker. Its sprite stays upright.
const ROTATION: &str = "marker-rotation";
const CONSUMED: &str = "consumed";
const REST: &str = "rest";
const WIDE_LOCKS: &str = "wide-locks";
pub(crate) const BROUGHT: &str = "brought-keys";
/// Those of them that are used up. No key on the map may be there to say so.
const BROUGHT_CONSUMED: &str = "consumed-keys";
/// Of a key or a lock: what its [`byow::world::KeyKind`] has.
const KEY_FIELDS: [&str; 3] = ["key-kind", "key-look", "lock-look"];
pub(crate) const COLLIDES: &str = "collides";
/// What a tile with a type of its maker's means to byow.
const MEANING: &str = "byow";
/// Of a layer that is only for looks.
pub(crate) const SCENERY: &str = "scenery";

/// Whether objects of this type are something other than markers of that kind, wherever they are.
fn is_our_type(kind: &str) -> bool {
    crate::names::Meaning::named(kind).is_some()
        || [ROOM, HALLWAY, PASSAGE_DOOR].iter().any(|it| it.eq_ignore_ascii_case(kind))
}

/// The properties that a room's role is kept in.
mod room_fields {
    /// pytmx refuses a map with a property named `template`.
    pub const TEMPLATE: &str = "room-template";
    pub const DEPTH: &str = "depth";
    pub const LEVEL: &str = "level";
    /// In tiles, from the room's top left.
    pub const INSIDE_X: &str = "inside-x";
    pub const INSIDE_Y: &str = "inside-y";
    pub const MIRROR: &str = "placement-mirror";
    pub const TURN: &str = "placement-turn";
    /// In tiles, from the room's top left, so that they stay true if the map is cropped.
    pub const ORIGIN_X: &str = "placement-x";
    pub const ORIGIN_Y: &str = "placement-y";

    pub fn is_ours(name: &str) -> bool {
        [super::ROOM, TEMPLATE, DEPTH, LEVEL, INSIDE_X, INSIDE_Y, MIRROR, TURN, ORIGIN_X, ORIGIN_Y]
            .contains(&name)
    }
}

/// Whether a property of a map is one that byow gives a meaning to.
fn is_map_field(name: &str) -> bool {
    let ours = ["options", "seed", REST, WIDE_LOCKS, BROUGHT, BROUGHT_CONSUMED, CONSUMED];
    ours.iter().any(|it| crate::names::spells(name, it))
}

/// A maker's own property that could be taken for one of ours gets one more `_` at its end.
fn escaped(name: &str, is_ours: fn(&str) -> bool) -> String {
    format!("{name}{}", if is_ours(name.trim_end_matches('_')) { "_" } else { "" })
}

#[cfg(feature = "read-tiled")]
fn unescaped(name: &str, is_ours: fn(&str) -> bool) -> &str {
    name.strip_suffix('_').filter(|_| is_ours(name.trim_end_matches('_'))).unwrap_or(name)
}
