//! What a position is made of, what can stand on it, and the glyph of each.

/// The ground at one position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
#[non_exhaustive]
pub enum Tile {
    /// The emptiness outside the walls.
    Nothing = b' ',
    /// Blocks movement and light.
    Wall = b'#',
    /// Open ground.
    Floor = b'.',
    /// The way out, for whoever has the key.
    Door = b'+',
    /// Swallows the monsters that do not look where they go. Only in expeditions.
    Pit = b'^',
}

impl Tile {
    /// Its character in the text form.
    pub const fn glyph(self) -> char {
        self as u8 as char
    }
}

/// Something that stands or lies on a floor tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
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
    /// A heap of gold. Only in expeditions.
    Gold,
    /// A trap that the player has set. Only in expeditions.
    Snare,
}

impl Piece {
    /// Its character in the text form.
    pub const fn glyph(self) -> char {
        match self {
            Piece::Avatar => '@',
            Piece::Monster(species) => species.glyph(),
            Piece::Key => 'k',
            Piece::PowerUp => '*',
            Piece::Teleporter(pair @ 1..=9) => (b'0' + pair) as char,
            Piece::Teleporter(_) => '?',
            Piece::Gold => '$',
            Piece::Snare => '%',
        }
    }
}

/// A kind of monster. All but the hound appear only in expeditions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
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

    /// Its name, in lower case.
    pub const fn name(self) -> &'static str {
        match self {
            Species::Hound => "hound",
            Species::Ambusher => "ambusher",
            Species::Sentry => "sentry",
            Species::Minotaur => "minotaur",
            Species::Boar => "boar",
            Species::Shade => "shade",
            Species::Warden => "warden",
        }
    }
}
