//! What a scene's sockets, markers and bodies are in its template.

use byow::{
    Marker, Piece, Point, Tile, World, WorldBuilder,
    plan::{Socket, TemplateDetails, Way},
};
use serde::Deserialize;

use crate::{
    ReadError,
    art::{RoomLayer, RoomObject, Spot},
    error::excerpt,
    json::{Entries, properties_of},
    names::Meaning,
    plan::Counting,
    tiled::document::{Content, Layer, Object, Xy},
};

/// The kind of the marker that stands for a `StaticBody2D`.
const SOLID: &str = "solid";

#[derive(Deserialize)]
pub(super) struct SceneNode {
    pub path: String,
    pub cells: Vec<[i32; 2]>,
    #[serde(flatten)]
    pub role: Role,
}

#[derive(Deserialize)]
#[serde(tag = "class", rename_all = "lowercase")]
pub(super) enum Role {
    Socket { kind: String, way: usize },
    Marker { kind: String, walkable: bool, properties: Entries },
    Body,
}

/// What a node is in its template.
#[derive(Debug)]
pub(super) enum Part {
    Socket(Spot),
    Place(Spot),
    Marker(Point, String),
    Body(Point, String),
}

impl Part {
    /// Where a socket is on floor, unless all of it is a gap that leads out.
    pub fn stray_cell(&self, world: &World) -> Option<Point> {
        let Part::Socket(Spot { cells, .. }) = self else { return None };
        let is_floor = |at: &Point| world.tile(*at) == Tile::Floor;
        let leads_out =
            cells.iter().flat_map(|at| at.neighbours()).any(|at| world.tile(at) == Tile::Nothing);
        cells.iter().copied().find(is_floor).filter(|_| !(leads_out && cells.iter().all(is_floor)))
    }
}

/// Sockets and places, as the objects that they would be in Tiled.
pub(super) fn places(nodes: &[(String, Part)]) -> RoomLayer {
    let object = |(_, part): &(String, Part)| {
        let (Part::Socket(spot) | Part::Place(spot)) = part else { return None };
        let (cell, spot) = (spot.cells[0], Some(spot.clone()));
        Some(RoomObject { object: Object::default(), tile: None, mirror_shift: 0.0, cell, spot })
    };
    let content = Content::Objects { draworder: "index".into(), objects: Vec::new() };
    RoomLayer {
        path: vec![Layer::new(0, "places", content)],
        offset: Xy::default(),
        tiles: Vec::new(),
        objects: nodes.iter().filter_map(object).collect(),
    }
}

pub(super) struct Furnishing {
    pub builder: WorldBuilder,
    pub details: TemplateDetails,
    pub counting: Counting,
}

impl Furnishing {
    pub fn add(&mut self, node: &SceneNode, cells: Vec<Point>) -> Result<Part, ReadError> {
        let (at, counting) = (cells[cells.len() / 2], self.counting);
        let fault =
            |problem: String| counting.fault(at, format!("`{}`: {problem}", excerpt(&node.path)));
        let place = |meaning| Part::Place(Spot { meaning, cells: vec![at] });
        let marker = |kind: &str| {
            let mut marker = Marker::new(kind, at);
            marker.outline.cells = cells.iter().map(|cell| cell.minus(at)).collect();
            marker
        };
        let (kind, walkable, properties) = match &node.role {
            Role::Socket { kind, way } => {
                let only = [None, Some(Way::In), Some(Way::Out)].get(*way).copied().flatten();
                self.details
                    .sockets
                    .extend(cells.iter().map(|&at| (at, Socket::new(kind.trim(), only))));
                return Ok(Part::Socket(Spot { meaning: Meaning::Ground(Tile::Door), cells }));
            }
            Role::Body if cells.iter().any(|it| self.details.sockets.contains_key(it)) => {
                return Err(fault(
                    "it blocks a socket; move it, or make it a child of that".into(),
                ));
            }
            Role::Body => {
                let added = self.builder.add_marker(marker(SOLID));
                return added
                    .map(|()| Part::Body(at, SOLID.into()))
                    .map_err(|it| fault(it.to_string()));
            }
            Role::Marker { kind, walkable, properties } => (kind.trim(), walkable, properties),
        };
        let piece = match kind.to_lowercase().as_str() {
            "" => return Err(fault("it has no `kind`".into())),
            "exit" => {
                self.details.exits.push(at);
                return Ok(place(Meaning::Ground(Tile::Door)));
            }
            "start" => Piece::Avatar,
            "key" => Piece::LockKey,
            "stairs-down" => Piece::StairsDown,
            "stairs-up" => Piece::StairsUp,
            _ => {
                let mut marker = marker(kind);
                marker.properties = properties_of(properties.clone()).map_err(fault)?;
                marker.properties.extend(walkable.then(|| (Marker::WALKABLE.into(), true.into())));
                self.builder.add_marker(marker).map_err(|it| fault(it.to_string()))?;
                return Ok(Part::Marker(at, kind.into()));
            }
        };
        if self.builder.world().tile(at) != Tile::Floor {
            return Err(fault("it is not on floor".into()));
        }
        self.builder.place(at, piece).map_err(|it| fault(it.to_string()))?;
        Ok(place(Meaning::Piece(piece)))
    }
}
