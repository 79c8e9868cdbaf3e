//! What can be wrong with a world.

use super::{Outline, Piece, Tile, World};
use crate::grid::{Point, Size};

/// Why some rows do not make a [`World`], or an edit cannot be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WorldError {
    /// There are no rows, or no columns.
    #[error("the map is empty")]
    Empty,
    /// A side is longer than [`Size::MAX_SIDE`].
    #[error("the map is larger than the limit of {0}x{0}", Size::MAX_SIDE)]
    TooLarge,
    /// A row is not as wide as the first. The position is where it ends, or should have.
    #[error("this row is not as wide as the first")]
    Ragged(Point),
    /// A character is not in the text form.
    #[error("unknown glyph {1:?}; a map is made of {glyphs}", glyphs = glyphs())]
    UnknownGlyph(Point, char),
    /// There are more than [`World::MAX_PIECES`] pieces.
    #[error("more than the limit of {} pieces on the map", World::MAX_PIECES)]
    TooManyPieces(Point),
    /// The room with this id is not inside the grid.
    #[error("room {0} is not inside the map")]
    BadRoom(usize),
    /// The hallway with this index does not fit the rooms or the grid.
    #[error("hallway {0} must join two rooms by straight lines inside the map")]
    BadHallway(usize),
    /// The position is not inside the grid.
    #[error("({}, {}) is outside the map", .0.x, .0.y)]
    Outside(Point),
    /// A piece would be left on something other than floor.
    #[error("a piece needs floor under it")]
    NotOnFloor(Point),
    /// There is a piece here already.
    #[error("a tile holds only one piece")]
    Occupied(Point),
    /// The teleporter's number is not from 1 to 9.
    #[error("teleporters are numbered from 1 to 9")]
    BadTeleporter(Point),
    /// No room has this id.
    #[error("there is no room {0}")]
    NoSuchRoom(usize),
    /// There are more than [`World::MAX_MARKERS`] markers.
    #[error("more than the limit of {} markers on the map", World::MAX_MARKERS)]
    TooManyMarkers,
    /// The property with this name is infinite, or not a number.
    #[error("the property {0:?} is not a finite number")]
    NotFinite(String),
    /// What is here cannot be named.
    #[error("only a lock, a lock's key or stairs can have a name")]
    Nameless(Point),
    /// A name that starts like this is longer than [`World::MAX_NAME`], or has a control character.
    #[error("a name is one line of at most {} characters, which {:?} is not", World::MAX_NAME, .0)]
    BadName(String),
    /// The property with this name has lists or tables deeper than [`Property::MAX_DEPTH`](super::Property::MAX_DEPTH).
    #[error("the property {0:?} has lists or tables more than {most} deep", most = super::Property::MAX_DEPTH)]
    TooDeep(String),
    /// The box round the marker here has a side longer than [`Outline::MAX_SIDE`].
    #[error("a marker is larger than the limit of {most}x{most} tiles", most = Outline::MAX_SIDE)]
    MarkerTooLarge(Point),
    /// The markers cover more than [`World::MAX_MARKER_SPREAD`] tiles beyond their own.
    #[error(
        "the markers cover more than the limit of {} tiles beyond their own",
        World::MAX_MARKER_SPREAD
    )]
    MarkersTooLarge,
    /// The outline of the marker here breaks this rule.
    #[error("a marker {1}")]
    BadOutline(Point, &'static str),
    /// The doors of the passage with this index do not fit its rooms.
    #[error(
        "a passage has no doors, or one for each of its rooms in their order, and each has tiles"
    )]
    BadDoors(usize),
    /// The placement of the room with this id is turned too far, or lies too far away.
    #[error("room {0} must be turned by 0 to 3 quarters, with its origin within {most} tiles of the map's", most = Size::MAX_SIDE)]
    BadPlacement(usize),
    /// More than [`World::MAX_KEYS`] keys are brought, or have kinds.
    #[error("more than the limit of {} keys that are brought, or of kinds of key", World::MAX_KEYS)]
    TooManyKeys,
}

impl WorldError {
    /// The position at fault, if there is one.
    pub fn at(&self) -> Option<Point> {
        match *self {
            Self::Ragged(at)
            | Self::UnknownGlyph(at, _)
            | Self::TooManyPieces(at)
            | Self::Outside(at)
            | Self::NotOnFloor(at)
            | Self::Occupied(at)
            | Self::Nameless(at)
            | Self::MarkerTooLarge(at)
            | Self::BadOutline(at, _)
            | Self::BadTeleporter(at) => Some(at),
            Self::Empty
            | Self::TooLarge
            | Self::BadRoom(_)
            | Self::BadHallway(_)
            | Self::NoSuchRoom(_)
            | Self::TooManyMarkers
            | Self::TooManyKeys
            | Self::BadName(_)
            | Self::TooDeep(_)
            | Self::MarkersTooLarge
            | Self::BadDoors(_)
            | Self::BadPlacement(_)
            | Self::NotFinite(_) => None,
        }
    }
}

fn glyphs() -> String {
    let all = Tile::ALL.iter().map(|tile| tile.glyph()).chain(Piece::all().map(Piece::glyph));
    let shown = all.filter(|glyph| *glyph != ' ' && !glyph.is_ascii_digit());
    format!("space {}and 1 to 9", shown.flat_map(|glyph| [glyph, ' ']).collect::<String>())
}
