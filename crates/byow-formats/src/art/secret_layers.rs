//! What a game paints in a secret passage's place, once that is found.

use byow::Size;

use crate::tiled::document::{Content, Layer};

/// Before the name of the layer that each is for.
const PREFIX: &str = "secret-";

/// Each layer of tiles of `open` that has any where the two paintings differ, hidden and with only those.
pub(super) fn of(shut: &[Layer], open: &[Layer], size: Size) -> Vec<Layer> {
    let [shut, open] = [shut, open].map(|all| {
        Vec::from_iter(all.iter().flat_map(Layer::and_inner).filter(|it| it.tiles().is_some()))
    });
    let mut differs = vec![false; size.width as usize * size.height as usize];
    for (shut, open) in shut.iter().zip(&open).filter(|(shut, open)| shut.name == open.name) {
        differs
            .iter_mut()
            .zip(shut.ids().iter().zip(open.ids()))
            .for_each(|(differs, (a, b))| *differs |= a != b);
    }
    let layer = |open: &Layer| {
        let ids = Vec::from_iter(
            open.ids().iter().zip(&differs).map(|(&id, &differs)| if differs { id } else { 0 }),
        );
        let content = ids
            .iter()
            .any(|&id| id != 0)
            .then(|| Content::of_ids(size.width as u32, size.height as u32, ids))?;
        Some(Layer {
            name: format!("{PREFIX}{}", open.name),
            visible: false,
            content,
            ..open.clone()
        })
    };
    open.into_iter().filter_map(layer).collect()
}
