//! A world in play: what moves on it, and its one step function.

mod crossing;
mod event;
mod gear;
mod locks;
mod monster;
mod monster_moves;
mod preview;
mod pursuit_paths;
pub(crate) mod setup;
pub(crate) mod state;
mod step;
#[cfg(test)]
mod tests;
mod timeline;
mod wide_locks;

use std::{
    fmt,
    sync::{Arc, Mutex},
};

pub use event::{Event, Move, Refusal, Status};
pub use monster::Monster;
pub use setup::FloorError;
pub(crate) use timeline::Timeline;

use crate::{
    grid::{Point, Size},
    rules::{Rules, tables::FloorTables},
    world::{Piece, Tile, World},
};

/// A world in play: take the key, then walk through the door, before a pursuer catches you.
///
/// A clone is cheap and independent, so a program can try moves on one.
/// `Display` is the text form of the floor as it is now.
///
/// ```
/// use byow::{Direction, Floor, Move, Status, World};
///
/// let world = World::from_rows(&["#######", "#P.@.k+", "#######"])?;
/// let mut floor = Floor::new(world, 0)?;
/// while floor.status() == Status::Playing {
///     floor.step(Move::Go(Direction::Right))?;
/// }
/// assert_eq!((floor.status(), floor.turn()), (Status::Won, 3));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[cfg_attr(feature = "unstable-parcel", derive(serde::Serialize, serde::Deserialize))]
pub struct Floor {
    fixed: Arc<Fixed>,
    pub(crate) state: state::State,
    /// Only a cache, so clones share it.
    #[cfg_attr(feature = "unstable-parcel", serde(skip))]
    pursuit_paths: Arc<Mutex<pursuit_paths::PursuitPaths>>,
    events: Vec<Event>,
}

/// What play never changes.
#[derive(Debug)]
#[cfg_attr(feature = "unstable-parcel", derive(serde::Serialize, serde::Deserialize))]
struct Fixed {
    world: World,
    rules: Rules,
    rest: u32,
    /// Each end of a teleporter or of stairs, in reading order, with the other.
    twins: Vec<[Point; 2]>,
    has_locks: bool,
    wide_locks: wide_locks::WideLocks,
    /// Where the keys to locks lie, in the order of their names.
    lock_keys: Vec<Point>,
}

impl Floor {
    /// The world as it was before the first turn.
    pub fn world(&self) -> &World {
        &self.fixed.world
    }

    /// The rules that it is played by.
    pub fn rules(&self) -> Rules {
        self.fixed.rules
    }

    /// The width and height.
    pub fn size(&self) -> Size {
        self.world().size()
    }

    /// Pursuers rest on the turns that are multiples of this; 0 means never.
    pub fn rest(&self) -> u32 {
        self.fixed.rest
    }

    /// Where the avatar is.
    pub fn avatar(&self) -> Point {
        self.state.avatar
    }

    /// The number of turns taken.
    pub fn turn(&self) -> u32 {
        self.state.turn
    }

    /// Whether it is won, lost or still going.
    pub fn status(&self) -> Status {
        self.state.status
    }

    /// Whether the door will open.
    pub fn has_key(&self) -> bool {
        self.state.has_key
    }

    /// The number of walls that the avatar can break.
    pub fn charges(&self) -> u32 {
        self.state.charges
    }

    /// The monsters still on the floor, in the order that they move.
    pub fn monsters(&self) -> &[Monster] {
        &self.state.monsters
    }

    /// What happened in the last turn, in order.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// 1 if the pursuers rest in the coming turn, 2 if in the one after, and so on.
    /// `None` if they never do.
    pub fn turns_until_rest(&self) -> Option<u32> {
        Some(self.rest() - self.turn().checked_rem(self.rest())?)
    }

    /// The ground at a position now. Outside the grid it is [`Tile::Nothing`].
    #[inline]
    pub fn tile(&self, at: Point) -> Tile {
        let Some(tile) = self.world().tiles().get(at) else { return Tile::Nothing };
        if self.state.opened.points().is_empty() { tile } else { self.tile_once_opened(at, tile) }
    }

    /// Apart, so that the usual case is small enough to be inlined.
    #[inline(never)]
    fn tile_once_opened(&self, at: Point, tile: Tile) -> Tile {
        let is_opened = |at| self.state.opened.contains(self.wide_locks().first(at));
        match tile {
            Tile::Floor => tile,
            _ if is_opened(at) => Tile::Floor,
            Tile::Nothing if at.surroundings().into_iter().any(is_opened) => Tile::Wall,
            _ => tile,
        }
    }

    /// What shows at a position now: a monster, else the avatar, else what lies there.
    pub fn piece(&self, at: Point) -> Option<Piece> {
        let monster = self.monster_at(at).map(|index| self.monsters()[index].species());
        let avatar = (at == self.avatar()).then_some(Piece::Avatar);
        monster.map(Piece::Monster).or(avatar).or_else(|| self.fixture(at))
    }

    /// What lies at a position now, whoever may be standing on it.
    pub fn fixture(&self, at: Point) -> Option<Piece> {
        if self.state.snares.contains(at) {
            return Some(Piece::Snare);
        }
        let is_fixture =
            |piece: &Piece| !matches!(piece, Piece::Avatar | Piece::Monster(_) | Piece::Snare);
        self.world().piece(at).filter(is_fixture).filter(|_| !self.state.taken.contains(at))
    }

    /// The other end of the teleporter or the stairs at a position.
    pub fn twin(&self, at: Point) -> Option<Point> {
        let twins = &self.fixed.twins;
        twins.binary_search_by_key(&at, |pair| pair[0]).ok().map(|index| twins[index][1])
    }

    /// The heaps of gold that the avatar has picked up.
    pub(crate) fn heaps_taken(&self) -> u32 {
        self.world().places_of(Piece::Gold).filter(|&at| self.state.taken.contains(at)).count()
            as u32
    }

    pub(crate) fn monsters_defeated(&self) -> u32 {
        let is_monster = |(_, piece): &&(Point, Piece)| matches!(piece, Piece::Monster(_));
        (self.world().pieces().iter().filter(is_monster).count() - self.monsters().len()) as u32
    }

    pub(crate) fn wide_locks(&self) -> &wide_locks::WideLocks {
        &self.fixed.wide_locks
    }

    /// The tiles that play has made floor.
    fn opened_tiles(&self) -> impl Iterator<Item = Point> {
        self.state.opened.points().iter().flat_map(|at| self.wide_locks().whole(at)).copied()
    }

    /// A clone that shares no cache with it.
    pub(crate) fn with_own_cache(&self) -> Floor {
        Floor { pursuit_paths: Arc::default(), ..self.clone() }
    }

    pub(crate) fn tables(&self) -> &'static FloorTables {
        &self.rules().tables().floor
    }

    fn monster_at(&self, at: Point) -> Option<usize> {
        self.monsters().iter().position(|monster| monster.at() == at)
    }
}

impl fmt::Display for Floor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (world, state) = (self.world(), &self.state);
        let mut text = Vec::new();
        world.append_text(&mut text);
        let changed = (world.pieces().iter().map(|&(at, _)| at))
            .chain(self.opened_tiles().flat_map(|at| at.surroundings().into_iter().chain([at])))
            .chain(state.snares.points().iter().copied())
            .chain(self.monsters().iter().map(Monster::at))
            .chain([self.avatar()]);
        for at in changed.filter(|&at| self.size().contains(at)) {
            let glyph = self.piece(at).map_or(self.tile(at).glyph(), Piece::glyph);
            // Each row above adds a newline.
            text[self.size().offset(at) + at.y as usize] = glyph as u8;
        }
        f.write_str(str::from_utf8(&text).expect("glyphs are ASCII"))
    }
}
