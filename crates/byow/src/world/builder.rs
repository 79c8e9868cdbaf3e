//! The one way to build or edit a world.

use super::{
    Hallway, KeyKind, Marker, Passage, Piece, Placement, Property, Role, Room, Tile, World,
    WorldError, require_name,
};
use crate::grid::{Grid, Point, Size};

/// A world being built or edited.
///
/// Each edit is checked as it is made, and one that fails changes nothing, so there is always a
/// well-formed world to [look at](WorldBuilder::world) or [take](WorldBuilder::build). Whether it is
/// also connected, walled in and winnable is for [`World::check`] to say.
///
/// ```
/// use byow::{Grid, Marker, Piece, Point, Size, Tile, WorldBuilder};
///
/// let mut builder = WorldBuilder::new(Grid::new(Size::new(4, 1), Tile::Floor))?;
/// builder.set_tile(Point::new(3, 0), Tile::Door)?;
/// builder.place(Point::new(0, 0), Piece::Avatar)?;
/// builder.add_marker(Marker::new("chest", Point::new(1, 0)).with("gold", 20))?;
/// assert!(builder.place(Point::new(3, 0), Piece::Key).is_err());
///
/// let world = builder.build();
/// assert_eq!(world.to_string(), "@..+\n");
/// assert_eq!(world.markers()[0].kind, "chest");
/// # Ok::<(), byow::world::WorldError>(())
/// ```
#[derive(Clone, Debug)]
pub struct WorldBuilder {
    world: World,
    /// The tiles that the markers cover beyond their own.
    marker_spread: usize,
}

impl World {
    /// Starts to edit it. Nothing is copied, on the way there or back.
    pub fn into_builder(self) -> WorldBuilder {
        WorldBuilder { marker_spread: spread_of(&self.markers), world: self }
    }

    /// The same tiles, pieces and markers, with these rooms and hallways in place of its own. Its passages, and
    /// the roles and properties of its rooms, are dropped.
    pub fn with_rooms(self, rooms: Vec<Room>, hallways: Vec<Hallway>) -> Result<World, WorldError> {
        let mut builder = self.into_builder();
        builder.clear_rooms();
        rooms.into_iter().try_for_each(|room| builder.add_room(room).map(drop))?;
        hallways.into_iter().try_for_each(|hallway| builder.add_hallway(hallway))?;
        Ok(builder.build())
    }
}

impl WorldBuilder {
    /// Starts from these tiles, with nothing on them. Each side is from 1 to [`Size::MAX_SIDE`].
    pub fn new(tiles: Grid<Tile>) -> Result<WorldBuilder, WorldError> {
        let Size { width, height } = tiles.size();
        match (width.min(height), width.max(height)) {
            (0, _) => Err(WorldError::Empty),
            (_, longest) if longest > Size::MAX_SIDE => Err(WorldError::TooLarge),
            _ => Ok(World::new(tiles, Vec::new(), Vec::new()).into_builder()),
        }
    }

    /// The world as it stands.
    pub fn world(&self) -> &World {
        &self.world
    }

    /// Ends the editing.
    pub fn build(self) -> World {
        self.world
    }

    /// Changes the ground. Under a piece it must stay floor. Rooms and hallways stay as they are.
    pub fn set_tile(&mut self, at: Point, tile: Tile) -> Result<(), WorldError> {
        self.require_inside(at)?;
        // In reading order, as files give them, tiles are past every piece and need no search.
        let may_have_piece = self.world.pieces.last().is_some_and(|&(last, _)| at <= last);
        if may_have_piece && tile != Tile::Floor && self.world.piece(at).is_some() {
            return Err(WorldError::NotOnFloor(at));
        }
        if std::mem::replace(&mut self.world.tiles[at], tile).is_lock() && !tile.is_lock() {
            self.world.names.at.remove(&at);
        }
        Ok(())
    }

    /// Puts a piece on a floor tile that has none.
    pub fn place(&mut self, at: Point, piece: Piece) -> Result<(), WorldError> {
        self.require_inside(at)?;
        if matches!(piece, Piece::Teleporter(0 | 10..)) {
            return Err(WorldError::BadTeleporter(at));
        }
        if self.world.tile(at) != Tile::Floor {
            return Err(WorldError::NotOnFloor(at));
        }
        let index = self.world.slot(at).err().ok_or(WorldError::Occupied(at))?;
        if self.world.pieces.len() == World::MAX_PIECES {
            return Err(WorldError::TooManyPieces(at));
        }
        self.world.pieces.insert(index, (at, piece));
        Ok(())
    }

    /// Takes away the piece at a position, if there is one.
    pub fn remove_piece(&mut self, at: Point) -> Option<Piece> {
        let index = self.world.slot(at).ok()?;
        self.world.names.at.remove(&at);
        Some(self.world.pieces.remove(index).1)
    }

    /// Names the lock, the key or the stairs at a position. The name goes when the thing does.
    ///
    /// ```
    /// use byow::{Point, World};
    ///
    /// let mut builder = World::from_rows(&["@!.&+"])?.into_builder();
    /// builder.set_name(Point::new(1, 0), "red")?;
    /// builder.set_name(Point::new(3, 0), "red")?;
    /// assert!(builder.set_name(Point::new(2, 0), "red").is_err());
    /// # Ok::<(), byow::world::WorldError>(())
    /// ```
    pub fn set_name(&mut self, at: Point, name: &str) -> Result<(), WorldError> {
        let world = &mut self.world;
        if !world.tile(at).is_lock() && !world.piece(at).is_some_and(Piece::takes_name) {
            return Err(WorldError::Nameless(at));
        }
        require_name(name)?;
        match name {
            "" => world.names.at.remove(&at),
            _ => world.names.at.insert(at, name.into()),
        };
        Ok(())
    }

    /// Has each key of this name open one lock and be used up, in place of opening them all.
    pub fn consume(&mut self, name: &str) -> Result<(), WorldError> {
        require_name(name)?;
        self.world.names.consumed.insert(name.into());
        Ok(())
    }

    /// Has each key of this name open every lock of its name again.
    pub fn stop_consuming(&mut self, name: &str) {
        self.world.names.consumed.remove(name);
    }

    /// Has the avatar start with one more key of this name.
    pub fn bring(&mut self, name: &str) -> Result<(), WorldError> {
        require_name(name)?;
        let brought = &mut self.world.names.brought;
        if brought.len() == World::MAX_KEYS {
            return Err(WorldError::TooManyKeys);
        }
        brought.insert(brought.partition_point(|it| it.as_str() < name), name.into());
        Ok(())
    }

    /// Says what the keys of a name are.
    pub fn set_key_kind(&mut self, name: &str, kind: KeyKind) -> Result<(), WorldError> {
        require_name(name).and(kind.require_names())?;
        let kinds = &mut self.world.names.key_kinds;
        match kinds.binary_search_by(|it| it.0.as_str().cmp(name)) {
            Ok(index) => kinds[index].1 = kind,
            Err(_) if kinds.len() == World::MAX_KEYS => return Err(WorldError::TooManyKeys),
            Err(index) => kinds.insert(index, (name.into(), kind)),
        }
        Ok(())
    }

    /// Records a fact of your own about the whole world, in place of any of that name.
    pub fn set_property(
        &mut self,
        name: impl Into<String>,
        value: impl Into<Property>,
    ) -> Result<(), WorldError> {
        let (name, value) = (name.into(), value.into());
        value.require_storable(&name)?;
        self.world.properties.insert(name, value);
        Ok(())
    }

    /// Sets whether it [has wide locks](World::has_wide_locks). At first it does not.
    pub fn set_wide_locks(&mut self, are_wide: bool) {
        self.world.names.has_wide_locks = are_wide;
    }

    /// Adds a room that lies inside the grid, and gives its id. It changes no tile.
    pub fn add_room(&mut self, room: Room) -> Result<usize, WorldError> {
        let (id, size) = (self.world.rooms.len(), self.world.size());
        let fits = size.contains(Point::new(room.x, room.y))
            && (1..=size.width - room.x).contains(&room.width)
            && (1..=size.height - room.y).contains(&room.height);
        if !fits {
            return Err(WorldError::BadRoom(id));
        }
        self.world.rooms.push(room);
        Ok(id)
    }

    /// Adds a hallway between two of the rooms that there are. It changes no tile.
    pub fn add_hallway(&mut self, hallway: Hallway) -> Result<(), WorldError> {
        let corners = hallway.corners();
        let fits = hallway.source().max(hallway.destination()) < self.world.rooms.len()
            && corners.iter().all(|&corner| self.world.size().contains(corner))
            && corners.windows(2).all(|leg| leg[0].x == leg[1].x || leg[0].y == leg[1].y);
        if !fits {
            return Err(WorldError::BadHallway(self.world.hallways.len()));
        }
        self.world.hallways.push(hallway);
        Ok(())
    }

    /// Adds a passage between two of the rooms that there are. It changes no tile.
    pub fn add_passage(&mut self, mut passage: Passage) -> Result<(), WorldError> {
        passage.rooms.iter().try_for_each(|&room| self.require_room(room))?;
        passage.tiles.iter().try_for_each(|&at| self.require_inside(at))?;
        passage.properties.iter().try_for_each(|(name, value)| value.require_storable(name))?;
        let rooms = passage.doors.iter().filter(|it| !it.tiles.is_empty()).map(|it| it.room);
        if !passage.doors.is_empty() && (passage.doors.len() != 2 || !rooms.eq(passage.rooms)) {
            return Err(WorldError::BadDoors(self.world.passages.len()));
        }
        for door in &mut passage.doors {
            door.tiles.iter().try_for_each(|&at| self.require_inside(at))?;
            put_in_order(&mut door.tiles);
        }
        self.world.passages.push(passage);
        Ok(())
    }

    /// Records the part in a plan of the room with this id.
    pub fn set_room_role(&mut self, room: usize, role: Role) -> Result<(), WorldError> {
        self.require_room(room)?;
        self.require_inside(role.inside)?;
        require_name(&role.name)?;
        let is_near = |at: i32| (-Size::MAX_SIDE..=Size::MAX_SIDE).contains(&at);
        let fits = |it: Placement| it.turn < 4 && is_near(it.origin.x) && is_near(it.origin.y);
        if !role.placement.is_none_or(fits) {
            return Err(WorldError::BadPlacement(room));
        }
        self.world.roles.insert(room, role);
        Ok(())
    }

    /// Forgets every room with all that is said of it, every hallway and every passage. It changes
    /// no tile.
    pub fn clear_rooms(&mut self) {
        self.world.roles.clear();
        self.world.passages.clear();
        self.world.rooms.clear();
        self.world.room_properties.clear();
        self.world.hallways.clear();
    }

    /// Records a fact of your own about the room with this id, in place of any of that name.
    pub fn set_room_property(
        &mut self,
        room: usize,
        name: impl Into<String>,
        value: impl Into<Property>,
    ) -> Result<(), WorldError> {
        let (name, value) = (name.into(), value.into());
        self.require_room(room)?;
        value.require_storable(&name)?;
        self.world.room_properties.entry(room).or_default().insert(name, value);
        Ok(())
    }

    /// Adds a marker. It may be on any tile, and share it with a piece or other markers. All of its cells
    /// must be inside the grid.
    pub fn add_marker(&mut self, mut marker: Marker) -> Result<(), WorldError> {
        self.require_inside(marker.at)?;
        marker.outline.require_sound(marker.at)?;
        marker.cells().try_for_each(|at| self.require_inside(at))?;
        put_in_order(&mut marker.outline.cells);
        marker.properties.iter().try_for_each(|(name, value)| value.require_storable(name))?;
        if self.world.markers.len() == World::MAX_MARKERS {
            return Err(WorldError::TooManyMarkers);
        }
        if self.marker_spread + marker.outline.spread() > World::MAX_MARKER_SPREAD {
            return Err(WorldError::MarkersTooLarge);
        }
        self.marker_spread += marker.outline.spread();
        self.world.markers.push(marker);
        Ok(())
    }

    /// Keeps only the markers that pass a test.
    pub fn retain_markers(&mut self, keep: impl FnMut(&Marker) -> bool) {
        self.world.markers.retain(keep);
        self.marker_spread = spread_of(&self.world.markers);
    }

    fn require_room(&self, id: usize) -> Result<(), WorldError> {
        if id < self.world.rooms.len() { Ok(()) } else { Err(WorldError::NoSuchRoom(id)) }
    }

    fn require_inside(&self, at: Point) -> Result<(), WorldError> {
        if self.world.size().contains(at) { Ok(()) } else { Err(WorldError::Outside(at)) }
    }
}

fn spread_of(markers: &[Marker]) -> usize {
    markers.iter().map(|marker| marker.outline.spread()).sum()
}

fn put_in_order(tiles: &mut Vec<Point>) {
    tiles.sort_unstable();
    tiles.dedup();
}
