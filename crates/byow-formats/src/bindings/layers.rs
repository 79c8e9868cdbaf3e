//! Layers and poses, as libraries of graphics take them.

use std::collections::BTreeSet;

use crate::tiled::document::{Content, Layer, Pose, Xy};

/// A pose as a flip from left to right, then a size, and then a turn.
pub(super) struct Posture {
    pub is_flipped: bool,
    pub size: Xy,
    /// In degrees clockwise, from 0.
    pub angle: f64,
}

/// Sines leave dust, which would turn what is upright.
pub(super) fn rounded(number: f64) -> f64 {
    (number * 1e6).round() / 1e6 + 0.0
}

impl Posture {
    pub fn of(Pose { across, down, .. }: Pose, tile: Xy) -> Posture {
        let stretched = |side: f64, step: Xy| rounded(side * step.x.hypot(step.y));
        Posture {
            is_flipped: across.x * down.y < across.y * down.x,
            size: Xy { x: stretched(tile.x, across), y: stretched(tile.y, down) },
            angle: rounded((-down.x).atan2(down.y).to_degrees()).rem_euclid(360.0),
        }
    }
}

/// A layer is found by its name. Tiles that fall off their grid when a room is turned have layers of their own,
/// which become `NAME-2` and so on.
pub(super) fn tell_layers_apart(layers: &mut [Layer]) {
    let mut taken = BTreeSet::from_iter(layers.iter().map(|it| it.name.clone()));
    let mut seen = BTreeSet::new();
    for layer in layers {
        if !seen.insert(layer.name.clone()) {
            let mut names = (2..).map(|number| format!("{}-{number}", layer.name));
            layer.name = names.find(|name| taken.insert(name.clone())).expect("they never end");
        }
        if let Content::Group { layers } = &mut layer.content {
            tell_layers_apart(layers);
        }
    }
}
