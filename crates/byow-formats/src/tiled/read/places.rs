//! The tiles and objects of a template that only mark a place: sockets, and where the exit or a piece may go.

use std::collections::{BTreeMap, HashMap};

use byow::{Piece, Point, Tile, plan::Socket};

use crate::{
    art::Spot, error::ReadError, legend::Opening, names::Meaning, tiled::document::Object,
};

const MOST_CELLS: usize = 1 << 16;

#[derive(Default)]
pub(super) struct Places {
    pub sockets: BTreeMap<Point, Socket>,
    pub exits: Vec<Point>,
    pub of_tiles: Vec<Spot>,
    /// By the object itself, since files that Tiled did not write may repeat an id.
    of_objects: HashMap<*const Object, Spot>,
    count: usize,
}

impl Places {
    /// `object` is `None` for a tile.
    pub fn add(
        &mut self,
        meaning: Meaning,
        opening: Option<&Opening>,
        cells: impl IntoIterator<Item = Point>,
        object: Option<&Object>,
    ) -> Result<(), ReadError> {
        if matches!(meaning, Meaning::Piece(Piece::Monster(_)))
            || matches!(meaning, Meaning::Ground(tile) if tile != Tile::Door)
        {
            return Ok(());
        }
        let cells = Vec::from_iter(cells.into_iter().take(MOST_CELLS + 1));
        self.count += cells.len();
        if self.count > MOST_CELLS {
            return Err(ReadError::new(format!(
                "its sockets and pieces cover more than the limit of {MOST_CELLS} cells"
            )));
        }
        match (meaning, opening) {
            (Meaning::Piece(_), _) => {}
            (_, Some(Opening::Exit)) => self.exits.extend(&cells),
            (_, Some(Opening::Socket(socket))) => {
                self.sockets.extend(cells.iter().map(|&at| (at, socket.clone())))
            }
            (_, None) => self.sockets.extend(cells.iter().map(|&at| (at, Socket::default()))),
        }
        let spot = Spot { meaning, cells };
        match object {
            Some(object) => drop(self.of_objects.insert(object, spot)),
            None => self.of_tiles.push(spot),
        }
        Ok(())
    }

    pub fn of_object(&self, object: &Object) -> Option<&Spot> {
        self.of_objects.get(&std::ptr::from_ref(object))
    }
}
