//! What stands or lies on a tile, and the glyph of each.

use strum::{VariantArray, VariantNames};

/// Something that stands or lies on a floor tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "unstable-parcel", derive(serde::Serialize, serde::Deserialize))]
pub enum Piece {
    /// The player.
    Avatar,
    /// Something that hunts the player. A chase's pursuer is a [`Species::Hound`].
    Monster(Species),
    /// Opens the door.
    Key,
    /// Three charges, each of which breaks a wall.
    PowerUp,
    /// One end of the pair with this number, 1 to 9.
    Teleporter(u8),
    /// A heap of gold.
    Gold,
    /// A trap that the player has set.
    Snare,
    /// Opens the [locks](crate::Tile::Lock) of its [name](crate::World::name).
    LockKey,
    /// Leads to the [`Piece::StairsUp`] of the same [name](crate::World::name).
    StairsDown,
    /// Leads to the [`Piece::StairsDown`] of the same [name](crate::World::name).
    StairsUp,
}

impl Piece {
    /// Every piece that a world can hold.
    pub fn all() -> impl Iterator<Item = Piece> {
        let things = [Piece::Avatar, Piece::Key, Piece::PowerUp, Piece::Gold, Piece::Snare];
        let monsters = Species::ALL.iter().copied().map(Piece::Monster);
        let named = [Piece::LockKey, Piece::StairsDown, Piece::StairsUp];
        things.into_iter().chain(monsters).chain((1..=9).map(Piece::Teleporter)).chain(named)
    }

    /// Whether it can be given a [name](crate::World::name).
    pub const fn takes_name(self) -> bool {
        matches!(self, Piece::LockKey | Piece::StairsDown | Piece::StairsUp)
    }

    /// The piece that has this character in the text form.
    pub fn from_glyph(glyph: char) -> Option<Piece> {
        Piece::all().find(|piece| piece.glyph() == glyph)
    }

    /// Its character in the text form.
    pub const fn glyph(self) -> char {
        match self {
            Piece::Avatar => '@',
            Piece::Monster(species) => species.glyph(),
            Piece::Key => 'k',
            Piece::PowerUp => '*',
            Piece::Teleporter(pair @ 1..=9) => (b'0' + pair) as char,
            Piece::Teleporter(_) => '0',
            Piece::Gold => '$',
            Piece::Snare => '%',
            Piece::LockKey => '!',
            Piece::StairsDown => '>',
            Piece::StairsUp => '<',
        }
    }
}

/// A kind of monster. A chase from a seed has only hounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, VariantArray, VariantNames)]
#[non_exhaustive]
#[cfg_attr(feature = "unstable-parcel", derive(serde::Serialize, serde::Deserialize))]
#[strum(serialize_all = "snake_case")]
pub enum Species {
    /// The pursuer of the chase.
    Hound,
    /// Heads for where the player is going.
    Ambusher,
    /// Patrols until it sees the player.
    Sentry,
    /// Takes two greedy steps.
    Minotaur,
    /// Charges in straight lines.
    Boar,
    /// Mirrors the player's steps.
    Shade,
    /// Holds the last key, and changes shape each time it falls.
    Warden,
}

impl Species {
    /// Every species.
    pub const ALL: &[Species] = <Species as VariantArray>::VARIANTS;

    /// Its character in the text form.
    pub const fn glyph(self) -> char {
        match self {
            Species::Hound => 'P',
            Species::Ambusher => 'A',
            Species::Sentry => 'S',
            Species::Minotaur => 'M',
            Species::Boar => 'B',
            Species::Shade => 'H',
            Species::Warden => 'W',
        }
    }

    /// Whether it stands still on the turns that are multiples of a floor's `rest`.
    pub const fn rests(self) -> bool {
        matches!(self, Species::Hound | Species::Ambusher)
    }

    /// Its name, in lower case.
    pub const fn name(self) -> &'static str {
        <Species as VariantNames>::VARIANTS[self as usize]
    }
}
