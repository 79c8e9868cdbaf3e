//! What goes into a turn, and what comes out of it.

use crate::{
    grid::{Direction, Point},
    world::Piece,
};

/// What the avatar does with a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "unstable-parcel", derive(serde::Serialize, serde::Deserialize))]
pub enum Move {
    /// Step to the next tile.
    Go(Direction),
    /// Stay, and let the monsters move.
    Wait,
}

impl Move {
    /// Up, left, down, right, wait.
    pub const ALL: [Move; 5] = [
        Move::Go(Direction::Up),
        Move::Go(Direction::Left),
        Move::Go(Direction::Down),
        Move::Go(Direction::Right),
        Move::Wait,
    ];

    /// The way that it goes, unless it waits.
    pub const fn direction(self) -> Option<Direction> {
        match self {
            Move::Go(direction) => Some(direction),
            Move::Wait => None,
        }
    }

    /// Its key: `W`, `A`, `S`, `D` or `.`.
    pub const fn key(self) -> char {
        match self {
            Move::Go(Direction::Up) => 'W',
            Move::Go(Direction::Left) => 'A',
            Move::Go(Direction::Down) => 'S',
            Move::Go(Direction::Right) => 'D',
            Move::Wait => '.',
        }
    }
}

/// Whether a floor or a game is still going.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "unstable-parcel", derive(serde::Serialize, serde::Deserialize))]
pub enum Status {
    /// Not over.
    Playing,
    /// The avatar has left by the door.
    Won,
    /// A monster has caught the avatar.
    Caught,
}

impl Status {
    /// Its name, in lower case.
    pub const fn name(self) -> &'static str {
        match self {
            Status::Playing => "playing",
            Status::Won => "won",
            Status::Caught => "caught",
        }
    }
}

/// Why an action did nothing. It took no turn and left no trace.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The floor or game is won or lost.
    #[error("The game is over.")]
    Over,
    /// A wall that cannot be broken, nothing, or the edge of the grid.
    #[error("A wall is in the way.")]
    Wall,
    /// A pit, without the boots to cross it.
    #[error("A pit is in the way.")]
    Pit,
    /// The door, without the key.
    #[error("The door is locked. Find the key.")]
    Locked,
    /// A monster holds the tile.
    #[error("You cannot push past it.")]
    Occupied,
    /// A monster holds the teleporter's twin.
    #[error("Something is standing on the other end.")]
    TwinOccupied,
    /// No turn can be taken back.
    #[error("There is nothing to undo.")]
    NothingToUndo,
    /// The item would do nothing here.
    #[error("That would do nothing here.")]
    NoEffect,
    /// It costs more than the player has.
    #[error("You cannot afford that.")]
    CannotAfford,
    /// There is no room for another item.
    #[error("Your pack is full.")]
    PackFull,
    /// The ware has been bought.
    #[error("That is sold.")]
    SoldOut,
    /// The player has that relic.
    #[error("You have that already.")]
    AlreadyHeld,
    /// The player has no heart to regain.
    #[error("You are not hurt.")]
    Unhurt,
    /// The action has no meaning at this point of this game.
    #[error("That is not possible here.")]
    NotHere,
    /// The game has as many keys as a save can hold.
    #[error("This game has reached the limit of 10 million keys.")]
    TooManyKeys,
    /// A lock, without its key.
    #[error("It is locked. Find its key.")]
    NeedsKey,
    /// A one-way door, from the wrong side.
    #[error("This door opens only from the other side.")]
    OneWay,
}

/// Something that happened during a turn, for a screen to show.
///
/// A monster is named by its [`id`](crate::floor::Monster::id).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the variants describe their fields")]
#[cfg_attr(feature = "unstable-parcel", derive(serde::Serialize, serde::Deserialize))]
pub enum Event {
    /// The avatar stepped to the next tile.
    Moved { from: Point, to: Point },
    /// The avatar jumped across the floor, or took the stairs.
    Teleported { from: Point, to: Point },
    /// The avatar broke a wall.
    Dug { at: Point },
    /// The avatar picked something up.
    Took { at: Point, piece: Piece },
    /// A monster moved. A fast one has several of these in a turn.
    MonsterMoved { monster: usize, from: Point, to: Point },
    /// A sentry saw the avatar, or a boar took aim.
    Alerted { monster: usize },
    /// A monster was stopped at the last moment by a relic.
    Repelled { monster: usize },
    /// The warden lost a life and changed shape.
    Transformed { monster: usize, at: Point },
    /// A monster left the floor for good.
    Defeated { monster: usize, at: Point },
    /// A monster caught the avatar.
    Caught { monster: usize },
    /// The avatar left by the door.
    Won,
    /// The avatar opened a lock.
    Unlocked { at: Point },
}
