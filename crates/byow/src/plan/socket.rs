//! What a socket asks of the link that uses it.

/// A place for a door in a [`Template`](super::Template). The default takes any link that has no type.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Socket {
    /// Its type. It is joined only to sockets of the same.
    pub kind: String,
    /// With `None` it is a way in and a way out.
    pub only: Option<Way>,
}

/// Whether a link leads into a room or out of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    /// From the room before.
    In,
    /// To the next room.
    Out,
}

impl Socket {
    /// The most types of socket in a plan.
    pub const MAX_KINDS: usize = 31;

    /// A socket of this type, which may be empty.
    pub fn new(kind: impl Into<String>, only: Option<Way>) -> Socket {
        Socket { kind: kind.into(), only }
    }
}

/// The bits of the ends that have a type, by its number, and lead one way. `None` stands for all.
pub(super) fn bits(kind: Option<usize>, way: Option<Way>) -> u64 {
    const INS: u64 = u64::MAX / 3;
    let ways = way.map_or(u64::MAX, |way| INS << way as u8);
    ways & kind.map_or(u64::MAX, |kind| 0b11 << (2 * kind))
}
