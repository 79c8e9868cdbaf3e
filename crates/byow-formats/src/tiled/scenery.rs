//! A painting's layers and tilesets, as an exported map has them.

use super::{
    SCENERY,
    document::{ID_BITS, Layer, Property, Tileset, Value},
};
use crate::{art::Painting, files::joined, names::spells};

/// Has byow's reader pass over a layer and all within it, whatever those say themselves.
pub(super) fn make_scenery(layer: &mut Layer) {
    let mut is_outermost = true;
    layer.edit_all(&mut |layer| {
        let others = layer.properties.iter().filter(|(name, _)| !spells(name, SCENERY));
        let mut all = Vec::from_iter(others.map(|(name, it)| (name, it.clone())));
        if std::mem::take(&mut is_outermost) || all.len() < layer.properties.iter().len() {
            all.push((SCENERY, Property::from(Value::Bool(true))));
            layer.properties = all.into_iter().collect();
        }
    });
}

/// Whether an outermost layer of an exported map is only for looks.
pub(crate) fn is_scenery(layer: &Layer) -> bool {
    layer.properties.get(SCENERY).is_some()
}

/// `folder` is that of the plan, from the exported file's.
pub(super) fn of(painting: &Painting, folder: Option<&str>) -> (Vec<Tileset>, Vec<Layer>) {
    let (mut tilesets, mut layers) = (painting.tilesets.clone(), painting.layers.clone());
    layers.iter_mut().for_each(make_scenery);
    if let Some(folder) = folder {
        let rebased = |path: &str| joined(folder, path);
        tilesets.iter_mut().for_each(|set| set.rebase(&rebased));
        layers.iter_mut().for_each(|layer| layer.rebase(&rebased));
    }
    (tilesets, layers)
}

/// The highest id that a layer shows, which may be past the end of its tileset.
pub(super) fn highest_gid(layers: &[Layer]) -> u32 {
    let highest = |layer: &Layer| {
        let objects = layer.objects().iter().filter_map(|object| object.gid);
        layer.ids().iter().copied().chain(objects).fold(0, |most, gid| most.max(gid & ID_BITS))
    };
    layers.iter().flat_map(Layer::and_inner).map(highest).max().unwrap_or(0)
}
