//! A level as the steps that build it, in their order.

use std::collections::BTreeSet;

use byow::Tile;

use super::{
    Fields, Request, Sink, Variant, ground, layers, navigation,
    project::Project,
    rooms, said, scene_tiles,
    stage::{SHEET, Stage},
    things,
};
use crate::{
    Format, Level, WriteOptions,
    godot::{
        textures::Textures,
        tile_set::TileSet,
        variant::{Resource, array, fields, plain},
    },
    tiled::document::tile_of,
    tileset,
};

/// Godot takes seconds to draw so many.
const MOST_CELLS: usize = 1 << 22;
/// Of a resource, in one step.
const MOST_FIELDS: usize = 256;

pub(super) fn of(
    level: &Level,
    project: Option<&Project>,
    request: &Request,
    mut sink: Sink,
) -> Result<(), String> {
    let world = level.world();
    if world.tiles().cells().len() > MOST_CELLS {
        return Err(format!(
            "the level is {}, past the limit of {MOST_CELLS} cells in Godot",
            world.size()
        ));
    }
    let stage = &Stage::new(level, project, request)?;
    let document = &stage.document;
    let is_a_scenes =
        |gid| tile_of(&document.tilesets, gid).is_some_and(|it| scene_tiles::is_ours(it.0));
    let (textures, tile_set) =
        (&Textures::of(document), &TileSet::of(document, is_a_scenes).map_err(said)?);
    let floors = rooms::floors(world);
    let json = level.export(Format::Json, &WriteOptions::default()).map_err(said)?;

    // Nothing fails from here on, so Godot can build each part while the next is worked out.
    let mut send = |steps: Vec<Fields>| steps.into_iter().for_each(&mut sink);
    if !request.has_resources {
        send(resources(textures, tile_set));
    }
    let ground = world.tiles().cells().iter().map(|tile| match tile {
        Tile::Nothing => 0,
        Tile::Wall => 1,
        Tile::Pit => 3,
        _ => 2,
    });
    let room_ids = floors.cells().iter().map(|it| it.map_or(-1, |id| id as i32));
    send(vec![fields![
        "step" => "begin",
        "size" => world.size(),
        "tile_size" => Variant::Vector2i([document.tilewidth, document.tileheight].map(|it| it as i32)),
        "ground" => Variant::PackedByteArray(ground.collect()),
        "room_ids" => Variant::PackedInt32Array(room_ids.collect()),
        "properties" => plain(world.properties()),
        "brought" => array(world.brought().iter().cloned()),
        "json" => Variant::PackedByteArray(json),
    ]]);
    send(rooms::steps(stage, &floors));
    let mut things = things::all(stage, textures, &floors);
    send(std::mem::take(&mut things.steps));
    let painted = layers::all(stage, tile_set, textures, &things);
    send(painted.steps);
    send(ground::bodies(stage, &painted.colliding));
    send(navigation::steps(stage, &things.gates, &things.obstacles));
    let (warnings, kinds) = (array(warnings(level, project)), array(kinds(project, &things.kinds)));
    send(vec![fields!["step" => "notes", "warnings" => warnings, "kinds" => kinds]]);
    Ok(())
}

fn resources(textures: &Textures, tile_set: &TileSet) -> Vec<Fields> {
    let texture = |(id, path): (String, &str)| {
        let png = (path == SHEET).then(|| Variant::PackedByteArray(tileset::png()));
        fields!["step" => "texture", "id" => id, "path" => path, "png" => png]
    };
    let others = textures.materials().chain(tile_set.resources(textures)).flat_map(resource);
    textures.files().map(texture).chain(others).collect()
}

fn resource(Resource { class, id, fields }: Resource) -> Vec<Fields> {
    let step = |(piece, fields): (usize, &[_])| {
        let (id, fields) = (id.as_str(), Fields::from(fields));
        fields!["step" => "resource", "class" => class, "id" => id, "piece" => piece, "fields" => fields]
    };
    fields.chunks(MOST_FIELDS).enumerate().map(step).collect()
}

fn warnings(level: &Level, project: Option<&Project>) -> Vec<String> {
    // A terrain has the shapes that no room shows.
    let art = level.art_warning().filter(|_| !project.is_some_and(|it| it.tiles.has_terrains()));
    level.warnings().iter().cloned().chain(art).collect()
}

/// Those of this level's things, and any other that the plan can spawn.
fn kinds(project: Option<&Project>, own: &BTreeSet<String>) -> BTreeSet<String> {
    let tables = project.iter().flat_map(|it| it.file.plan.spawns.values());
    tables.flat_map(|it| &it.entries).map(|it| &it.kind).chain(own).cloned().collect()
}
