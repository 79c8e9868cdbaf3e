//! The steps that add rooms and passages.

use std::collections::BTreeSet;

use byow::{Grid, Piece, Point, Room, Size, World, world::Placement};

use super::{
    Fields, Variant,
    scene_nodes::Part,
    scene_room::Scene,
    stage::{Stage, bounds},
};
use crate::{
    godot::{
        area::rectangles,
        variant::{array, fields, plain},
    },
    secrets::reached,
    tabletop::is_open,
    tiled::document::Xy,
};

/// For each cell, the room whose floor it is. A room of a level ends at its doors, and any other at its rectangle.
pub(super) fn floors(world: &World) -> Grid<Option<usize>> {
    let mut floors = Grid::new(world.size(), None);
    let mut is_free = Grid::from_fn(world.size(), |at| is_open(world, at));
    let has_stairs =
        |at: &Point| matches!(world.piece(*at), Some(Piece::StairsDown | Piece::StairsUp));
    let passages = world.passages().iter().flat_map(|it| &it.tiles);
    passages.filter(|at| !has_stairs(at)).for_each(|&at| is_free[at] = false);
    // Where rectangles overlap, the smaller has the cell.
    let mut rooms = Vec::from_iter(world.rooms().iter().copied().enumerate());
    rooms.sort_by_key(|(_, room)| room.width * room.height);
    for (id, room) in rooms {
        let inner = Size::new(room.width - 2, room.height - 2).points();
        let mut pending = match world.room_role(id) {
            Some(role) => vec![role.inside],
            None => inner.map(|at| Point::new(room.x + 1 + at.x, room.y + 1 + at.y)).collect(),
        };
        while let Some(at) = pending.pop() {
            if room.contains(at) && is_free.get_mut(at).is_some_and(std::mem::take) {
                floors[at] = Some(id);
                pending.extend(world.room_role(id).iter().flat_map(|_| at.neighbours()));
            }
        }
    }
    floors
}

/// The rooms that are scenes, with their ids.
pub(super) fn scenes<'a>(stage: &Stage<'a>) -> impl Iterator<Item = (usize, &'a Scene, Placement)> {
    let (world, project) = (stage.world, stage.project);
    (0..world.rooms().len()).filter_map(move |id| {
        let role = world.room_role(id)?;
        Some((id, project?.scenes.get(&role.template)?, role.placement?))
    })
}

pub(super) fn steps(stage: &Stage, floors: &Grid<Option<usize>>) -> Vec<Fields> {
    let (world, mut steps) = (stage.world, Vec::new());
    let seen = stage.open.as_ref().map(|_| reached(world, false));
    for (id, &room) in world.rooms().iter().enumerate() {
        let mut own = fields![
            "id" => id,
            "bounds" => room,
            "position" => stage.middle(room),
            "properties" => plain(world.room_properties(id)),
        ];
        if let Some(role) = world.room_role(id) {
            own.extend(fields![
                "room_name" => role.name.as_str(),
                "template" => role.template.as_str(),
                "depth" => role.depth,
                "storey" => role.level,
                "is_secret" => seen.as_ref().is_some_and(|it| !it[role.inside]),
            ]);
        }
        let areas = rectangles(room, |at| floors.get(at) == Some(Some(id)));
        steps.push(fields!["step" => "room", "fields" => own, "areas" => array(areas)]);
    }
    steps.extend(scenes(stage).map(|(id, scene, placement)| content(stage, id, scene, placement)));
    for passage in world.passages() {
        let own = fields![
            "properties" => plain(&passage.properties),
            "is_secret" => passage.secret,
            "is_one_way" => passage.one_way,
            "has_stairs" => passage.stairs,
        ];
        let (rooms, areas) = (array(passage.rooms), array(areas_of(&passage.tiles)));
        steps.push(
            fields!["step" => "passage", "fields" => own, "rooms" => rooms, "areas" => areas],
        );
    }
    steps
}

pub(super) fn areas_of(cells: &[Point]) -> Vec<Room> {
    let all = BTreeSet::from_iter(cells);
    if all.is_empty() { Vec::new() } else { rectangles(bounds(cells), |at| all.contains(&at)) }
}

fn content(stage: &Stage, id: usize, scene: &Scene, placement: Placement) -> Fields {
    let place = |cell| placement.place(cell, scene.size);
    // A socket's door frame would give a secret door away.
    let is_unused = |(_, part): &&(String, Part)| match part {
        Part::Socket(spot) => !spot.is_used(&stage.shut.world, place, true),
        Part::Place(spot) => !spot.is_used(stage.world, place, false),
        Part::Marker(..) | Part::Body(..) => false,
    };
    let step = |x, y| {
        let Point { x, y } = placement.turned(Point::new(x, y));
        Xy { x: x.into(), y: y.into() }
    };
    let (across, down, middle) = (step(1, 0), step(0, 1), |at| stage.middle(bounds(&[at])));
    let own = middle(scene.corner);
    let origin = middle(place(Point::default())) - across.times(own.x) - down.times(own.y);
    let origin = origin - stage.middle(stage.world.rooms()[id]);
    fields![
        "step" => "content",
        "room" => id,
        "path" => scene.path.as_str(),
        "transform" => Variant::Transform2D([across.x, across.y, down.x, down.y, origin.x, origin.y]),
        "unused" => array(scene.nodes.iter().filter(is_unused).map(|it| it.0.as_str())),
    ]
}
