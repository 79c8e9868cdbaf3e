//! An area for each room, and a body for each of its doors.

use std::io::{self, Write};

use byow::{
    Point, Room, Size,
    world::{Passage, Placement},
};

use super::{
    Scene, area,
    variant::{node_name, plain, quoted, rectangle, vector},
};
use crate::{
    output::Capped,
    tiled::{PASSAGE_DOOR, document::Xy, facing_name, passage_doors},
};

/// Rooms that overlap could take any time to look through, so those past this many tiles get no shape.
const MOST_ROOM_TILES: usize = 2 * (Size::MAX_SIDE as usize).pow(2);

impl Scene<'_> {
    fn extent(&self, cells: Room) -> (Xy, Xy) {
        area::extent(cells, self.document.cell())
    }

    pub(super) fn rooms(&self, out: &mut Capped, parent: &str) -> io::Result<()> {
        let (world, mut tiles_left, mut paths) = (self.world, MOST_ROOM_TILES, Vec::new());
        for (id, &room) in world.rooms().iter().enumerate() {
            let role = world.room_role(id);
            let name = node_name(role.map_or("room", |it| &it.name), id);
            writeln!(out, "\n[node name=\"{name}\" type=\"Area2D\" parent=\"{parent}\"]")?;
            writeln!(out, "position = {}", vector(self.extent(room).0))?;
            writeln!(out, "collision_layer = 0\nmetadata/id = {id}")?;
            writeln!(out, "metadata/properties = {}", plain(world.room_properties(id)))?;
            if let Some(role) = role {
                writeln!(out, "metadata/name = {}", quoted(&role.name))?;
                writeln!(out, "metadata/template = {}", quoted(&role.template))?;
                writeln!(out, "metadata/depth = {}", role.depth)?;
                writeln!(out, "metadata/level = {}", role.level)?;
            }
            if let Some(Placement { mirror, turn, origin: Point { x, y } }) =
                role.and_then(|it| it.placement)
            {
                let origin = format!("\"origin\": Vector2i({x}, {y})");
                writeln!(
                    out,
                    "metadata/placement = {{\"mirror\": {mirror}, \"turn\": {turn}, {origin}}}"
                )?;
            }
            paths.push(format!("{parent}/{name}"));
            if let Some(left) = tiles_left.checked_sub(room.width as usize * room.height as usize) {
                tiles_left = left;
                self.shapes(out, &paths[id], room)?;
            }
        }
        self.doors(out, &paths)
    }

    fn shapes(&self, out: &mut Capped, parent: &str, room: Room) -> io::Result<()> {
        // Godot takes shapes that touch to overlap.
        const CLEARANCE: Xy = Xy { x: 0.25, y: 0.25 };
        for (part, number) in area::open_rectangles(self.world, room).into_iter().zip(1..) {
            let node = if number == 1 { "shape".into() } else { format!("shape_{number}") };
            let (middle, size) = self.extent(part);
            let (middle, half) = (middle - self.extent(room).0, size.times(0.5) - CLEARANCE);
            writeln!(
                out,
                "\n[node name=\"{node}\" type=\"CollisionPolygon2D\" parent=\"{parent}\"]"
            )?;
            writeln!(out, "polygon = {}", rectangle(middle - half, middle + half))?;
        }
        Ok(())
    }

    /// Each is open until a game enables its shape. `rooms` are the paths of their nodes.
    fn doors(&self, out: &mut Capped, rooms: &[String]) -> io::Result<()> {
        for (number, (passage, door, cells)) in passage_doors(self.world).enumerate() {
            let Some(parent) = rooms.get(door.room) else { continue };
            let ((middle, size), name) = (self.extent(cells), node_name("door", number));
            let heading = format!("name=\"{name}\" type=\"StaticBody2D\" parent=\"{parent}\"");
            writeln!(out, "\n[node {heading} groups=[\"{PASSAGE_DOOR}\"]]")?;
            writeln!(
                out,
                "position = {}",
                vector(middle - self.extent(self.world.rooms()[door.room]).0)
            )?;
            writeln!(out, "metadata/room = {}\nmetadata/passage = {passage}", door.room)?;
            let Passage { secret, properties, .. } = &self.world.passages()[passage];
            writeln!(out, "metadata/secret = {secret}")?;
            writeln!(out, "metadata/properties = {}", plain(properties))?;
            writeln!(out, "metadata/facing = \"{}\"", facing_name(door))?;
            writeln!(out, "metadata/size = {}", vector(size))?;
            writeln!(
                out,
                "\n[node name=\"shape\" type=\"CollisionPolygon2D\" parent=\"{parent}/{name}\"]"
            )?;
            writeln!(
                out,
                "polygon = {}\ndisabled = true",
                rectangle(size.times(-0.5), size.times(0.5))
            )?;
        }
        Ok(())
    }
}
