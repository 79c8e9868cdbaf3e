//! A level with its art, as all the steps that build it need it.

use std::{borrow::Cow, collections::BTreeSet};

use byow::{Point, Room, Tile, World};

use super::{Request, project::Project, said};
use crate::{
    Level, Map,
    art::{Origins, Painting},
    godot::area::extent,
    map::rectangle_round,
    secrets::{has_secrets, with_passages_shut},
    tiled::{
        Look,
        document::{Document, Layer, Xy},
    },
};

/// In place of a path for byow's own tiles. No file has it.
pub(super) const SHEET: &str = "\0";

pub(super) struct Stage<'a> {
    pub world: &'a World,
    pub project: Option<&'a Project>,
    pub request: &'a Request,
    /// It has the tilesets, and byow's objects for what no room shows.
    pub document: Document,
    /// The indices of the markers that a room shows, or could.
    pub drawn_markers: BTreeSet<usize>,
    /// While no secret door has been found.
    pub shut: View<'a>,
    /// Once all have, if there are any.
    pub open: Option<View<'a>>,
}

pub(super) struct View<'a> {
    pub world: Cow<'a, World>,
    pub layers: Vec<Layer>,
    pub origins: Origins,
}

impl<'a> Stage<'a> {
    pub fn new(
        level: &'a Level,
        project: Option<&'a Project>,
        request: &'a Request,
    ) -> Result<Stage<'a>, String> {
        let (world, is_secret) = (level.world(), has_secrets(level.world()));
        let (document, drawn_markers, shut, open) = if let Some(art) = level.art() {
            let (mut painting, open) = art.paint_shut_and_open(world).map_err(said)?;
            let shut = if is_secret {
                Cow::Owned(with_passages_shut(world))
            } else {
                Cow::Borrowed(world)
            };
            let look = Look::Painted { painting: &painting, folder: None };
            let document = level.map().document_in(look, SHEET).map_err(said)?;
            let view = |world, Painting { layers, origins, .. }| View { world, layers, origins };
            let drawn = std::mem::take(&mut painting.drawn_markers);
            (document, drawn, view(shut, painting), open.map(|it| view(Cow::Borrowed(world), it)))
        } else {
            let plain = |map: &Map| map.document_in(Look::Plain, SHEET).map_err(said);
            let view = |document: &Document| View {
                world: Cow::Borrowed(world),
                layers: document.layers[..1].into(),
                origins: Origins::default(),
            };
            let open = is_secret.then(|| plain(&Map::new(with_doors_found(world)))).transpose()?;
            let document = plain(level.map())?;
            let shut = view(&document);
            (document, Default::default(), shut, open.as_ref().map(view))
        };
        Ok(Stage { world, project, request, document, drawn_markers, shut, open })
    }

    /// In pixels.
    pub fn middle(&self, cells: Room) -> Xy {
        extent(cells, self.document.cell()).0
    }
}

/// The rectangle round some cells, of which there is at least one.
pub(super) fn bounds(cells: &[Point]) -> Room {
    rectangle_round(cells).expect("there is a cell")
}

fn with_doors_found(world: &World) -> World {
    let mut builder = world.clone().into_builder();
    for at in world.size().points().filter(|&at| world.tile(at) == Tile::SecretDoor) {
        builder.set_tile(at, Tile::Floor).expect("it is inside");
    }
    builder.build()
}
