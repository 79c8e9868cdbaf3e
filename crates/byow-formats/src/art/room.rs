//! All that is drawn in one room's file.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use byow::{Grid, Piece, Point, Size, Tile, World};

use crate::{
    map::widened,
    names::Meaning,
    tiled::document::{ID_BITS, Layer, Object, Tileset, Xy},
};

#[derive(Clone, Debug)]
pub(crate) struct RoomArt {
    /// In pixels.
    pub tile: Size,
    pub background: Option<String>,
    pub render_order: Option<String>,
    /// What each cell means. A socket is a door only if nothing else is known of its cell.
    pub ground: Grid<Tile>,
    /// With no `firstgid`.
    pub tilesets: Vec<Arc<Tileset>>,
    /// Out of their groups, from the bottom up.
    pub layers: Vec<RoomLayer>,
    /// The tiles that only mark a place.
    pub spots: Vec<Spot>,
    pub sockets: BTreeSet<Point>,
    /// How many are at each cell.
    pub markers: BTreeMap<Point, usize>,
}

#[derive(Clone, Debug)]
pub(crate) struct RoomLayer {
    /// Its groups from the outermost, and then itself. None has any content, or an offset.
    pub path: Vec<Layer>,
    /// Of its tiles. Its objects have it in their positions.
    pub offset: Xy,
    pub tiles: Vec<(Point, Shown)>,
    /// From the bottom up.
    pub objects: Vec<RoomObject>,
}

/// A tile of one of a room's tilesets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Shown {
    pub set: usize,
    /// With its flips.
    pub id: u32,
}

#[derive(Clone, Debug)]
pub(crate) struct RoomObject {
    /// With no template.
    pub object: Object,
    pub tile: Option<Shown>,
    /// How far along itself its position must move, for it to lie as its mirror image does.
    pub mirror_shift: f64,
    /// The cell that its middle is in.
    pub cell: Point,
    pub spot: Option<Spot>,
}

/// A socket, or the place of a thing that a room may not get.
#[derive(Clone, Debug)]
pub(crate) struct Spot {
    pub meaning: Meaning,
    pub cells: Vec<Point>,
}

/// A room among the others of its plan.
#[derive(Clone, Debug)]
pub(super) struct Room {
    pub art: Arc<RoomArt>,
    /// For each of its tilesets.
    pub firstgids: Vec<u32>,
    /// For each of its layers.
    pub slots: Vec<usize>,
    /// The cells that are painted as floor, which those under furniture are too.
    pub open: Grid<bool>,
    /// The ways other than as drawn that it may lie: whether mirrored, and how turned.
    pub postures: Vec<(bool, u8)>,
}

impl Spot {
    /// Whether a level has a door in a socket, or the thing that a place is for.
    pub fn is_used(&self, world: &World, place: impl Fn(Point) -> Point, is_socket: bool) -> bool {
        self.cells.iter().map(|&cell| place(cell)).any(|at| match (self.meaning, world.tile(at)) {
            (Meaning::Piece(Piece::StairsDown), Tile::Door) => true,
            (Meaning::Piece(Piece::Key), _) => world.piece(at) == Some(Piece::LockKey),
            (Meaning::Piece(piece), _) => world.piece(at) == Some(piece),
            (Meaning::Ground(_), tile) => tile.is_exit() || tile.is_walkable() && is_socket,
        })
    }
}

impl RoomLayer {
    pub fn is_visible(&self) -> bool {
        self.path.iter().all(|layer| layer.visible && layer.opacity > 0.0)
    }
}

impl RoomArt {
    pub fn size(&self) -> Size {
        self.ground.size()
    }

    /// The top left and the bottom right of its tiles, and of the objects that show one.
    pub fn painted(&self) -> Option<[Point; 2]> {
        let tiles = self.layers.iter().flat_map(|layer| &layer.tiles).map(|it| it.0);
        let objects =
            self.layers.iter().flat_map(|layer| &layer.objects).filter(|it| it.tile.is_some());
        let cells = tiles.chain(objects.map(|it| it.cell)).filter(|&at| self.size().contains(at));
        cells.fold(None, |span, at| Some(widened(span, at)))
    }

    /// The cells that show an object, or a tile that no unmarked floor has.
    pub fn unusual_cells(&self) -> BTreeSet<Point> {
        let marked = BTreeSet::from_iter(self.all_spots().flat_map(|spot| &spot.cells));
        let is_plain = |at: &Point| self.ground[*at] == Tile::Floor && !marked.contains(at);
        let visible = || self.layers.iter().filter(|layer| layer.is_visible());
        let tiles =
            || visible().flat_map(|it| &it.tiles).map(|(at, it)| (*at, (it.set, it.id & ID_BITS)));
        let plain = BTreeSet::from_iter(tiles().filter(|it| is_plain(&it.0)).map(|it| it.1));
        let objects = visible().flat_map(|it| &it.objects).filter(|it| it.tile.is_some());
        let unusual = tiles().filter(|it| !plain.contains(&it.1));
        unusual.map(|it| it.0).chain(objects.map(|it| it.cell)).collect()
    }

    pub fn has_socket(&self, spot: &Spot) -> bool {
        spot.cells.iter().any(|cell| self.sockets.contains(cell))
    }

    /// Those of its tiles and those of its objects.
    pub fn all_spots(&self) -> impl Iterator<Item = &Spot> {
        let objects = self.layers.iter().flat_map(|layer| &layer.objects);
        self.spots.iter().chain(objects.filter_map(|it| it.spot.as_ref()))
    }

    /// The cells where it has the exit drawn.
    pub fn exits(&self) -> impl Iterator<Item = Point> {
        let is_exit =
            |spot: &&Spot| spot.meaning == Meaning::Ground(Tile::Door) && !self.has_socket(spot);
        self.all_spots().filter(is_exit).flat_map(|spot| spot.cells.iter().copied())
    }

    /// The cells that mean floor or a pit.
    pub fn ground_cells(&self) -> Grid<bool> {
        self.ground.map(|tile| matches!(tile, Tile::Floor | Tile::Pit))
    }
}

impl Room {
    /// The id that a level has for a tile, with its flips.
    pub fn gid(&self, Shown { set, id }: Shown) -> u32 {
        (self.firstgids[set] + (id & ID_BITS)) | id & !ID_BITS
    }

    /// For each cell, its tile in each of some slots.
    pub fn stacks(&self, slots: &[usize]) -> Grid<Vec<u32>> {
        let mut stacks = Grid::new(self.art.size(), vec![0; slots.len()]);
        for (layer, slot) in self.art.layers.iter().zip(&self.slots) {
            if let Some(index) = slots.iter().position(|it| it == slot) {
                layer.tiles.iter().for_each(|&(at, shown)| stacks[at][index] = self.gid(shown));
            }
        }
        stacks
    }
}

#[cfg(feature = "read-tiled")]
pub(crate) fn count_by_cell(cells: impl Iterator<Item = Point>) -> BTreeMap<Point, usize> {
    let mut counts = BTreeMap::new();
    cells.for_each(|at| *counts.entry(at).or_default() += 1);
    counts
}

/// A cell of a grid. What is at its edge is taken to go on beyond it.
pub(super) fn extended(grid: &Grid<bool>, at: Point) -> bool {
    let Size { width, height } = grid.size();
    grid[Point::new(at.x.clamp(0, width - 1), at.y.clamp(0, height - 1))]
}
