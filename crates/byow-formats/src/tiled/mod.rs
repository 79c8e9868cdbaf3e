//! Maps for the Tiled editor, as XML (TMX) and as JSON (TMJ).

pub(crate) mod document;
mod export;
pub(crate) mod skin;
pub(crate) mod tile_layers;
mod write_tmj;
mod write_tmx;

pub(crate) use export::least_bytes;
pub use skin::Skin;

#[cfg(feature = "read-tiled")]
pub(crate) mod read;

/// The version of Tiled's format, and of the Tiled that is known to read it. Later ones only add to it.
const VERSIONS: [&str; 2] = ["1.8", "1.8.2"];
const RENDER_ORDER: &str = "right-down";

/// The name of byow's own tileset.
const TILESET: &str = "byow";

/// The layer whose objects are known to be only markers.
const MARKERS: &str = "markers";

// Types of object.
const ROOM: &str = "room";
const HALLWAY: &str = "hallway";
/// For a marker whose own kind would be read as something else. That is then its property [`KIND`].
const MARKER: &str = "marker";

// Properties.
const KIND: &str = "kind";
const CONSUMED: &str = "consumed";
const REST: &str = "rest";
pub(crate) const COLLIDES: &str = "collides";
/// What a tile with a type of its maker's means to byow.
#[cfg(feature = "read-tiled")]
const MEANING: &str = "byow";
/// Of a layer that is only for looks.
const SCENERY: &str = "scenery";

/// Whether objects of this type are something other than markers of that kind, wherever they are.
fn is_our_type(kind: &str) -> bool {
    crate::names::Meaning::named(kind).is_some()
        || [ROOM, HALLWAY].iter().any(|it| it.eq_ignore_ascii_case(kind))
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

    pub fn is_ours(name: &str) -> bool {
        [super::ROOM, TEMPLATE, DEPTH, LEVEL, INSIDE_X, INSIDE_Y].contains(&name)
    }

    /// A maker's own property that could be taken for one of ours gets one more `_` at its end.
    pub fn escaped(name: &str) -> String {
        format!("{name}{}", if is_ours(name.trim_end_matches('_')) { "_" } else { "" })
    }

    #[cfg(feature = "read-tiled")]
    pub fn unescaped(name: &str) -> &str {
        name.strip_suffix('_').filter(|_| is_ours(name.trim_end_matches('_'))).unwrap_or(name)
    }
}
