//! The layers of all of a plan's rooms, merged by name into those of its levels.

use std::{collections::BTreeSet, mem::discriminant};

use super::{RoomArt, RoomLayer};
use crate::tiled::document::{Content, Layer, Xy};

/// A layer of a level.
#[derive(Clone, Debug)]
pub(super) struct Slot {
    /// As [`RoomLayer::path`].
    pub path: Vec<Layer>,
    pub offset: Xy,
}

/// Slots that are painted as one.
pub(super) type Pile = Vec<usize>;

impl Slot {
    pub fn has_tiles(&self) -> bool {
        self.path.last().is_some_and(|layer| layer.tiles().is_some())
    }

    pub fn is_visible(&self) -> bool {
        self.path.iter().all(|layer| layer.visible && layer.opacity > 0.0)
    }

    fn takes(&self, layer: &RoomLayer) -> bool {
        self.offset == layer.offset
            && self.path.len() == layer.path.len()
            && self.path.iter().zip(&layer.path).all(|(ours, theirs)| are_alike(ours, theirs))
    }
}

/// Each slot of tiles is a pile of its own, unless it is in a group that is named after another. That is how the
/// tiles that LDtk stacks in one layer come, and which slot one is in depends only on what is under it.
pub(super) fn piles(slots: &[Slot]) -> Vec<Pile> {
    let mut piles = Vec::<Pile>::new();
    for (index, slot) in slots.iter().enumerate().filter(|it| it.1.has_tiles()) {
        let is_its = |pile: &&mut Pile| match (&slots[pile[0]].path[..], &slot.path[..]) {
            ([lowest], [group, _]) => lowest.name == group.name,
            _ => false,
        };
        match piles.iter_mut().rfind(is_its) {
            Some(pile) => pile.push(index),
            None => piles.push(vec![index]),
        }
    }
    piles
}

/// Whether one layer can stand for both, and lose nothing.
fn are_alike(a: &Layer, b: &Layer) -> bool {
    let order = |layer: &'_ Layer| match &layer.content {
        Content::Objects { draworder, .. } => draworder == "index",
        _ => false,
    };
    (&a.name, &a.class, a.opacity, a.visible, &a.effects)
        == (&b.name, &b.class, b.opacity, b.visible, &b.effects)
        && (discriminant(&a.content), order(a)) == (discriminant(&b.content), order(b))
        && a.properties
            .iter()
            .all(|(name, ours)| b.properties.get(name).is_none_or(|it| it == ours))
}

/// The slots from the bottom up, and for each room the slot of each of its layers. `None` if there would be
/// more than `most`.
pub(super) fn merged(rooms: &[&RoomArt], most: usize) -> Option<(Vec<Slot>, Vec<Vec<usize>>)> {
    let (mut slots, mut by_room) = (Vec::<Slot>::new(), Vec::new());
    for room in rooms {
        let mut own = Vec::new();
        for layer in &room.layers {
            let found =
                (0..slots.len()).find(|slot| !own.contains(slot) && slots[*slot].takes(layer));
            let slot = found.unwrap_or(slots.len());
            if found.is_none() {
                (slots.len() < most)
                    .then(|| slots.push(Slot { path: layer.path.clone(), offset: layer.offset }))?;
            }
            for (ours, theirs) in slots[slot].path.iter_mut().zip(&layer.path) {
                ours.properties = ours.properties.over(&theirs.properties);
            }
            own.push(slot);
        }
        by_room.push(own);
    }
    let order = in_order(slots.len(), &by_room);
    for slot in by_room.iter_mut().flatten() {
        *slot = order.iter().position(|it| it == slot).expect("each is in the order");
    }
    Some((order.iter().map(|&slot| slots[slot].clone()).collect(), by_room))
}

/// Each slot is above all that some room has under it. Where rooms disagree, the one that was met first is lower.
fn in_order(count: usize, by_room: &[Vec<usize>]) -> Vec<usize> {
    let mut under = vec![BTreeSet::new(); count];
    by_room
        .iter()
        .flat_map(|own| own.array_windows())
        .for_each(|&[low, high]| _ = under[high].insert(low));
    let (mut left, mut order) = (Vec::from_iter(0..count), Vec::new());
    while !left.is_empty() {
        let is_ready = |&slot: &usize| under[slot].iter().all(|low| !left.contains(low));
        order.push(left.remove(left.iter().position(is_ready).unwrap_or(0)));
    }
    order
}

/// Puts each layer back in its groups, which are given from the outermost.
pub(super) fn grouped<'a>(layers: impl Iterator<Item = (&'a [Layer], Layer)>) -> Vec<Layer> {
    let mut all = Vec::new();
    layers.for_each(|(groups, layer)| add(&mut all, groups, layer));
    all
}

fn add(layers: &mut Vec<Layer>, groups: &[Layer], layer: Layer) {
    let Some((group, inner)) = groups.split_first() else { return layers.push(layer) };
    if !layers.last().is_some_and(|last| are_alike(last, group)) {
        layers.push(group.clone());
    }
    if let Some(Layer { content: Content::Group { layers }, properties, .. }) = layers.last_mut() {
        *properties = properties.over(&group.properties);
        add(layers, inner, layer);
    }
}
