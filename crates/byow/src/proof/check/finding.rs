//! What a check can find, and how each is worded.

use std::fmt;

use strum::VariantNames;

use crate::{floor::FloorError, grid::Point, proof::Grade, words::counted};

/// A fault or a note, at a position. Its `Display` is a sentence without the position.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Finding {
    /// Where it is. One about the whole map is at the avatar, or else at the top left.
    pub at: Point,
    /// What it is.
    pub kind: FindingKind,
}

/// What a [`Finding`] says.
#[derive(Clone, Debug, PartialEq, Eq, VariantNames)]
#[non_exhaustive]
#[strum(serialize_all = "snake_case")]
pub enum FindingKind {
    /// A fault: there is no floor at all.
    NoFloor,
    /// A fault: this many tiles, of which this is the first, are cut off from the avatar or, with
    /// no avatar, from the largest part of the map.
    Unreachable(u32),
    /// A fault: there is nothing here, though it touches floor, if only at a corner.
    Gap,
    /// A fault: there is floor on the grid's outermost ring.
    FloorOnBorder,
    /// A fault: the pieces do not make a floor that can be played.
    Unplayable(FloorError),
    /// A fault: there is a key, a lock, a one-way door or a monster, and no exit.
    NoDoor,
    /// A fault: no line wins.
    Unwinnable {
        /// Whether lines that break walls were left out, on a map that has a power-up.
        digging_untried: bool,
    },
    /// A note: the shortest win takes this many turns.
    Winnable(u32),
    /// A note: the solver's budget of states ran out.
    Undecided,
    /// A note: there is a key, a lock, a one-way door or a monster but no avatar, so the map is left
    /// [undecided](crate::proof::Findings::is_undecided).
    NoAvatar,
    /// A note: a hallway ends here, with nothing in it.
    DeadEnd,
    /// A note: how much of the grid is used.
    #[non_exhaustive]
    Usage {
        /// The percentage that is anything but nothing.
        used: u32,
        /// The percentage that is floor.
        floor: u32,
    },
    /// A note: where the floor takes thought.
    Graded(Grade),
    /// A note: the budget of states ran out before the floor was graded.
    Ungraded,
    /// A note: par would be the same without the monster here.
    IdleMonster,
    /// A fault: the exit can be reached, but some choice of doors ends all hope. It is at the last.
    #[non_exhaustive]
    Softlock {
        /// The locks that use up a key and the ways with no return that lead there, in order.
        doors: Vec<Point>,
        /// The name of the last, if it is a lock.
        lock: Option<String>,
        /// Whether it takes leaving behind a key that was within reach.
        leaves_key: bool,
    },
    /// A note: the keys of one way to the exit.
    #[non_exhaustive]
    KeyOrder {
        /// Where they lie, in the order that they are taken.
        keys: Vec<Point>,
        /// Their names. The exit's own key has none.
        names: Vec<Option<String>>,
    },
    /// A note: the lock here, of this name, can be walked around.
    Bypassed(String),
    /// A note: the lock here, of this name, can never be opened.
    Sealed(String),
    /// A note: the budget of states ran out before all was proven of the locks.
    LocksUndecided,
    /// A note: it can be won, but the solver's budget ran out before it found par.
    ParUnknown,
    /// A note: there are this many doors, each of which is an exit. It is at the second.
    SeveralExits(usize),
}

impl Finding {
    /// The other positions that it speaks of, in order: a softlock's doors, or the keys of a win.
    pub fn trail(&self) -> &[Point] {
        match &self.kind {
            FindingKind::Softlock { doors, .. } => doors,
            FindingKind::KeyOrder { keys, .. } => keys,
            _ => &[],
        }
    }
}

impl FindingKind {
    /// The [name](FindingKind::name) of every kind.
    pub const NAMES: &[&str] = <FindingKind as VariantNames>::VARIANTS;

    /// Whether it makes the map unsound. The others are notes.
    pub const fn is_fault(&self) -> bool {
        use FindingKind::*;
        matches!(
            self,
            NoFloor
                | Unreachable(_)
                | Gap
                | FloorOnBorder
                | Unplayable(_)
                | NoDoor
                | Unwinnable { .. }
                | Softlock { .. }
        )
    }

    /// Its name, for programs. Unlike its wording, this never changes.
    pub const fn name(&self) -> &'static str {
        match self {
            FindingKind::NoFloor => "no_floor",
            FindingKind::Unreachable(_) => "unreachable",
            FindingKind::Gap => "gap",
            FindingKind::FloorOnBorder => "floor_on_border",
            FindingKind::Unplayable(_) => "unplayable",
            FindingKind::NoDoor => "no_door",
            FindingKind::Unwinnable { .. } => "unwinnable",
            FindingKind::Winnable(_) => "winnable",
            FindingKind::Undecided => "undecided",
            FindingKind::NoAvatar => "no_avatar",
            FindingKind::DeadEnd => "dead_end",
            FindingKind::Usage { .. } => "usage",
            FindingKind::Graded(_) => "graded",
            FindingKind::Ungraded => "ungraded",
            FindingKind::IdleMonster => "idle_monster",
            FindingKind::Softlock { .. } => "softlock",
            FindingKind::KeyOrder { .. } => "key_order",
            FindingKind::Bypassed(_) => "bypassed",
            FindingKind::Sealed(_) => "sealed",
            FindingKind::LocksUndecided => "locks_undecided",
            FindingKind::ParUnknown => "par_unknown",
            FindingKind::SeveralExits(_) => "several_exits",
        }
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        use FindingKind::*;
        match &self.kind {
            NoFloor => write!(f, "the map has no floor"),
            Unreachable(1) => write!(f, "unreachable floor: this tile is cut off"),
            Unreachable(tiles) => {
                write!(f, "unreachable floor: {tiles} tiles from here are cut off")
            }
            Gap => write!(f, "a gap in the wall: floor touches empty space here"),
            FloorOnBorder => write!(f, "floor on the border of the map"),
            Unplayable(error) => error.fmt(f),
            NoDoor => {
                write!(f, "unwinnable: the map has no door to leave by; put an exit, +, in a wall")
            }
            Unwinnable { digging_untried: false } => write!(f, "unwinnable: no line wins"),
            Unwinnable { digging_untried: true } => {
                write!(f, "unwinnable with walls left unbroken")
            }
            Winnable(turns) => write!(f, "winnable in {}", counted(*turns, "turn")),
            Undecided => write!(f, "unknown whether it can be won: the budget of states ran out"),
            NoAvatar => write!(
                f,
                "with no avatar, it cannot be proven winnable; put one, @, where the player starts"
            ),
            DeadEnd => write!(f, "a dead end: this hallway leads nowhere"),
            Usage { used, floor } => {
                write!(f, "{used}% of the grid is used, and {floor}% is floor")
            }
            Graded(grade) => {
                let (decisions, traps) =
                    (on_turns("decision", grade.decisions()), on_turns("trap", grade.traps()));
                let tail = (grade.tail() * 100).div_ceil(grade.par());
                write!(f, "{decisions}; {traps}; a tail of {tail}%, along {}", grade.keys())
            }
            Ungraded => write!(f, "no count of decisions and traps: the budget of states ran out"),
            IdleMonster => write!(f, "an idle monster: par is the same without it"),
            Softlock { lock, leaves_key, .. } => {
                let deed = match lock {
                    Some(name) => format!("spends a key on this {}", named(name, "lock")),
                    None => "goes through here".into(),
                };
                let lapse = if *leaves_key { ", having left a key behind," } else { "" };
                write!(f, "a softlock: a player who {deed}{lapse} can be stuck for good")
            }
            KeyOrder { names, .. } if names.is_empty() => write!(f, "the exit takes no key"),
            KeyOrder { names, .. } => {
                let word = |name: &Option<String>| match name.as_deref() {
                    Some("") => "a key".into(),
                    name => name.unwrap_or("the exit's key").to_string(),
                };
                let list = names.iter().map(word).collect::<Vec<_>>().join(", ");
                write!(f, "these keys lead to the exit, in order: {list}")
            }
            Bypassed(name) => write!(f, "this {} can be walked around", named(name, "lock")),
            Sealed(name) => {
                let (lock, key) = (named(name, "lock"), named(name, "key"));
                write!(f, "this {lock} never opens: no {key} can be brought to it")
            }
            ParUnknown => {
                write!(f, "winnable, but the budget of states ran out before par was found")
            }
            SeveralExits(count) => write!(
                f,
                "each of the {count} + is an exit, where a game ends; if some are inner doors, make them floor or locks"
            ),
            LocksUndecided => {
                write!(f, "not all is proven of the locks: the budget of states ran out")
            }
        }
    }
}

fn named(name: &str, noun: &str) -> String {
    format!("{name} {noun}").trim_start().into()
}

/// Such as `2 traps, on turns 3, 7`.
fn on_turns(noun: &str, turns: &[u32]) -> String {
    let list = turns.iter().map(u32::to_string).collect::<Vec<_>>().join(", ");
    match turns.len() {
        0 => format!("no {noun}"),
        1 => format!("1 {noun}, on turn {list}"),
        count => format!("{count} {noun}s, on turns {list}"),
    }
}
