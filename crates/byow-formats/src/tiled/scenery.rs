//! A painting's layers and tilesets, as an exported map has them.

use byow::Size;

use super::{
    SCENERY,
    document::{Content, ID_BITS, Layer, Property, Tileset, Value},
};
use crate::{error::WriteError, names::spells, painting::Painting};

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
pub(super) fn of(
    painting: &Painting,
    folder: Option<&str>,
    size: Size,
) -> Result<(Vec<Tileset>, Vec<Layer>), WriteError> {
    let (mut tilesets, mut layers) = (painting.tilesets.clone(), painting.layers.clone());
    let (width, height, mut all_fit) = (size.width as u32, size.height as u32, true);
    for layer in &mut layers {
        make_scenery(layer);
        layer.edit_all(&mut |layer| {
            let count = layer.ids().len() as u64;
            if let Content::Tiles(tiles) = &mut layer.content {
                all_fit &= *tiles.width.get_or_insert(width) == width
                    && *tiles.height.get_or_insert(height) == height
                    && count == u64::from(width) * u64::from(height);
            }
        });
    }
    if !all_fit {
        let problem = "the map's world has changed its size since it was painted; export it plain";
        return Err(WriteError::Art(problem.into()));
    }
    if let Some(folder) = folder {
        let rebased = |path: &str| joined(folder, path);
        tilesets.iter_mut().for_each(|set| set.rebase(&rebased));
        layers.iter_mut().for_each(|layer| layer.rebase(&rebased));
    }
    Ok((tilesets, layers))
}

/// The highest id that a layer shows, which may be past the end of its tileset.
pub(super) fn highest_gid(layers: &[Layer]) -> u32 {
    let highest = |layer: &Layer| {
        let objects = layer.objects().iter().filter_map(|object| object.gid);
        layer.ids().iter().copied().chain(objects).fold(0, |most, gid| most.max(gid & ID_BITS))
    };
    layers.iter().flat_map(Layer::and_inner).map(highest).max().unwrap_or(0)
}

/// An absolute path stays as it is, and so does an address such as `https:` or `res:`.
fn joined(folder: &str, path: &str) -> String {
    let first = path.split('/').next().unwrap_or_default();
    if path.starts_with(['/', '\\']) || first.contains(':') {
        return path.into();
    }
    let (root, folder) = folder.split_at(folder.len() - folder.trim_start_matches('/').len());
    let mut parts = Vec::new();
    for part in folder.split('/').chain(path.split(['/', '\\'])) {
        match part {
            "" | "." => {}
            ".." if parts.last().is_some_and(|&last| last != "..") => drop(parts.pop()),
            _ => parts.push(part),
        }
    }
    Some(format!("{root}{}", parts.join("/"))).filter(|it| !it.is_empty()).unwrap_or(".".into())
}
