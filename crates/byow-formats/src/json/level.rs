//! What a level adds to a map: its locks, its rooms' roles, and its passages. No verdict depends on the
//! last two, so what does not have our shape there is only a warning.

use byow::{
    World, WorldBuilder,
    world::{Passage, Role},
};
use serde::{Deserialize, Serialize};

use super::{
    Position, point, position,
    walk::{each, is_list},
};
use crate::error::and_more;

#[derive(Serialize, Deserialize)]
pub(super) struct RoleEntry {
    name: String,
    inside: Position,
    #[serde(default)]
    template: String,
    #[serde(default)]
    depth: u32,
    level: Option<i32>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct PassageEntry {
    rooms: [usize; 2],
    lock: Option<String>,
    #[serde(default)]
    one_way: bool,
    #[serde(default)]
    stairs: bool,
    tiles: Vec<Position>,
}

#[derive(Serialize)]
pub(super) struct LockEntry {
    at: Position,
    name: String,
}

pub(super) fn role_entry(role: &Role) -> RoleEntry {
    let Role { name, template, inside, depth, level, .. } = role.clone();
    RoleEntry { name, inside: position(inside), template, depth, level: Some(level) }
}

pub(super) fn passage_entry(passage: &Passage) -> PassageEntry {
    let Passage { rooms, one_way, stairs, .. } = *passage;
    let tiles = passage.tiles.iter().copied().map(position).collect();
    PassageEntry { rooms, lock: passage.lock.clone(), one_way, stairs, tiles }
}

pub(super) fn lock_entries(world: &World) -> Vec<LockEntry> {
    world.locks().map(|at| LockEntry { at: position(at), name: world.name(at).into() }).collect()
}

/// `add` is given each entry's index and JSON. This gives what is wrong with the first that it refuses.
fn add_each(
    field: &str,
    list: &str,
    add: &mut dyn FnMut(usize, &str) -> Result<(), String>,
) -> Option<String> {
    if !is_list(list) {
        return Some(format!("`{field}` is passed over: it is not a list"));
    }
    let (mut count, mut first, mut more) = (0, None, 0);
    let walked = each(list, &mut |entry| {
        count += 1;
        match add(count - 1, entry) {
            Err(_) if first.is_some() => more += 1,
            added => first = first.take().or(added.err().map(|problem| (count, problem))),
        }
        Ok(())
    });
    let (number, problem) = walked.ok().and(first)?;
    Some(and_more(format!("entry {number} of `{field}` is passed over: {problem}"), more))
}

pub(super) fn add_roles(builder: &mut WorldBuilder, rooms: &str) -> Option<String> {
    add_each("rooms", rooms, &mut |id, entry| {
        // The rooms of a map that is no level have no role.
        let Ok(entry) = serde_json::from_str::<RoleEntry>(entry) else { return Ok(()) };
        let mut role = Role::new(entry.name, point(entry.inside));
        (role.template, role.depth, role.level) =
            (entry.template, entry.depth, entry.level.unwrap_or(1));
        builder.set_room_role(id, role).map_err(|error| error.to_string())
    })
}

pub(super) fn add_passages(builder: &mut WorldBuilder, passages: &str) -> Option<String> {
    add_each("passages", passages, &mut |_, entry| {
        let entry: PassageEntry = serde_json::from_str(entry)
            .map_err(|_| "it does not have the fields that byow writes")?;
        let mut passage = Passage::new(entry.rooms, entry.tiles.into_iter().map(point).collect());
        (passage.lock, passage.one_way, passage.stairs) = (entry.lock, entry.one_way, entry.stairs);
        builder.add_passage(passage).map_err(|error| error.to_string())
    })
}
