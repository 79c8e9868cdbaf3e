//! The objects that are rooms and hallways.

use byow::{
    Hallway, Point, Room, WorldBuilder,
    world::{Placement, Property, Role, WorldError},
};

use super::footprint::{Footprint, PixelGrid};
use crate::tiled::{ROOM, document::Object, room_fields, unescaped};

#[derive(Default)]
pub(super) struct Rooms {
    /// Each with the number that hallways know it by.
    rooms: Vec<(Option<u32>, Room, Object)>,
    hallways: Vec<([Option<u32>; 2], [Point; 3])>,
}

fn number<T: std::str::FromStr>(object: &Object, name: &str) -> Option<T> {
    text(object, name)?.parse().ok()
}

fn text(object: &Object, name: &str) -> Option<String> {
    object.properties.get(name)?.value.text().map(String::from)
}

impl Rooms {
    /// Keeps the part that is on the map, which may have been cropped.
    pub fn add_room(&mut self, object: &Object, footprint: &Footprint, grid: PixelGrid) {
        let [low, high] = footprint.bounds();
        let edge = |at: f64, side: f64, limit: i32| ((at / side).round() as i32).clamp(0, limit);
        let [x, right] = [low.x, high.x].map(|at| edge(at, grid.tile.x, grid.size.width));
        let [y, bottom] = [low.y, high.y].map(|at| edge(at, grid.tile.y, grid.size.height));
        if right > x && bottom > y {
            let room = Room { x, y, width: right - x, height: bottom - y };
            self.rooms.push((number(object, ROOM), room, object.clone()));
        }
    }

    /// Tells whether it is a hallway as byow writes one: a line along the grid, with at most one bend.
    pub fn add_hallway(&mut self, object: &Object, footprint: &Footprint, grid: PixelGrid) -> bool {
        let points: Vec<Point> = footprint.line().take(4).map(|at| grid.cell(at)).collect();
        let is_straight = points.windows(2).all(|leg| leg[0].x == leg[1].x || leg[0].y == leg[1].y);
        let corners = match points[..] {
            [start, end] if is_straight => [start, end, end],
            [start, bend, end] if is_straight => [start, bend, end],
            _ => return false,
        };
        if corners.iter().all(|&corner| grid.size.contains(corner)) {
            self.hallways.push((["source", "destination"].map(|end| number(object, end)), corners));
        }
        true
    }

    /// The rooms in the order of their numbers, and the hallways whose rooms are still there.
    pub fn add_to(
        mut self,
        builder: &mut WorldBuilder,
        warnings: &mut Vec<String>,
    ) -> Result<(), WorldError> {
        self.rooms.sort_by_key(|(number, ..)| number.unwrap_or(u32::MAX));
        let mut faults = Vec::new();
        for (_, room, object) in &self.rooms {
            let id = builder.add_room(*room)?;
            let fault = describe(builder, id, object).err();
            faults.extend(fault.map(|error| format!("room {id} is read in part: {error}")));
        }
        warnings.extend(crate::error::first_of(faults.into_iter()));
        let id = |number: Option<u32>| {
            let first =
                self.rooms.partition_point(|(other, ..)| other.is_some() && *other < number);
            (self.rooms.get(first)?.0? == number?).then_some(first as u32)
        };
        let mut hallways =
            (self.hallways.iter()).filter_map(|&([source, destination], corners)| {
                Some(Hallway::new(id(source)?, id(destination)?, corners))
            });
        hallways.try_for_each(|hallway| builder.add_hallway(hallway))
    }
}

fn placement(object: &Object, room: Room) -> Option<Placement> {
    let origin = |name, start: i32| Some(start + i32::from(number::<i16>(object, name)?));
    let (x, y) = (origin(room_fields::ORIGIN_X, room.x)?, origin(room_fields::ORIGIN_Y, room.y)?);
    let mirror = number(object, room_fields::MIRROR)?;
    let turn = number(object, room_fields::TURN).filter(|&turn| turn < 4)?;
    Some(Placement { mirror, turn, origin: Point::new(x, y) })
}

/// A room that is not of a level has its name as a property.
fn describe(builder: &mut WorldBuilder, id: usize, object: &Object) -> Result<(), WorldError> {
    let room = builder.world().rooms()[id];
    let inside = |name, start: i32, length: i32| {
        number::<i32>(object, name).map(|at| start + at.clamp(0, length - 1))
    };
    let x = inside(room_fields::INSIDE_X, room.x, room.width);
    let inside = x.zip(inside(room_fields::INSIDE_Y, room.y, room.height));
    let is_ours = |name: &str| name == ROOM || inside.is_some() && room_fields::is_ours(name);
    for (name, value) in object.properties.plain().into_iter().filter(|(name, _)| !is_ours(name)) {
        builder.set_room_property(id, unescaped(&name, room_fields::is_ours), value)?;
    }
    match inside {
        Some((x, y)) => {
            let mut role = Role::new(object.name.as_str(), Point::new(x, y));
            role.template = text(object, room_fields::TEMPLATE).unwrap_or_default();
            role.depth = number(object, room_fields::DEPTH).unwrap_or(role.depth);
            role.level = number(object, room_fields::LEVEL).unwrap_or(role.level);
            role.placement = placement(object, room);
            builder.set_room_role(id, role)
        }
        None if object.name.is_empty() => Ok(()),
        None => builder.set_room_property(id, "name", Property::from(object.name.as_str())),
    }
}
