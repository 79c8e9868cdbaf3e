//! What keys are in a maker's game. No verdict depends on it, so a fault in it is only a warning.

use byow::{World, WorldBuilder, world::KeyKind};
use serde::{Deserialize, Serialize};

use super::level::{Loss, add_each};

#[derive(Serialize, Deserialize)]
pub(super) struct KindEntry {
    name: String,
    kind: Option<String>,
    look: Option<String>,
    lock_look: Option<String>,
}

pub(super) fn entries(world: &World) -> Vec<KindEntry> {
    let entry =
        |(name, KeyKind { kind, look, lock_look, .. })| KindEntry { name, kind, look, lock_look };
    world.key_kinds().iter().cloned().map(entry).collect()
}

pub(super) fn add(builder: &mut WorldBuilder, list: &str) -> Option<String> {
    add_each("key_kinds", list, &mut |_, json| {
        let entry: KindEntry = serde_json::from_str(json)
            .map_err(|_| Loss::whole(r#"expected such as {"name":"red","kind":"switch"}"#))?;
        let mut kind = KeyKind::default();
        (kind.kind, kind.look, kind.lock_look) = (entry.kind, entry.look, entry.lock_look);
        builder.set_key_kind(&entry.name, kind).map_err(Loss::whole)
    })
}
