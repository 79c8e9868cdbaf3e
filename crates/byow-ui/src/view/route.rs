//! An expedition's run map as a [`RouteMap`].

use byow::{
    Direction, NodeKind, Piece, RunMap, Tile,
    game::Expedition,
    run_map::{NodeId, NodeState},
    world::Species,
};

use crate::scene::{Figure, Link, LinkState, RouteMap, Stop, StopState};

pub(super) fn map(run: &Expedition, focus: Option<NodeId>) -> RouteMap {
    let (map, choices) = (run.map(), run.choices());
    let here = map.route().last().copied();
    let ahead = onward(map, here);
    let beyond_focus = onward(map, focus.filter(|id| ahead.contains(id)));
    let stop = |node: &byow::run_map::Node| Stop {
        id: node.id.get() as usize,
        layer: node.layer as usize,
        column: node.column as usize,
        kind: node.kind.name(),
        figure: if Some(node.id) == here { Some(Piece::Avatar.into()) } else { emblem(node.kind) },
        state: match node.state {
            _ if Some(node.id) == here => StopState::Current,
            NodeState::Available => StopState::Available,
            NodeState::Current | NodeState::Completed => StopState::Completed,
            NodeState::Locked if ahead.contains(&node.id) => StopState::Ahead,
            NodeState::Locked => StopState::Missed,
        },
        choice: (choices.iter().find(|choice| choice.node == Some(node.id)))
            .and_then(|choice| char::from_digit(choice.number.into(), 10)),
        focused: Some(node.id) == focus,
    };
    let link = |from: NodeId, to: NodeId| {
        let state = if map.route().contains(&from) && map.route().contains(&to) {
            LinkState::Taken
        } else if beyond_focus.contains(&from) || (Some(from), Some(to)) == (here, focus) {
            LinkState::Focused
        } else if ahead.contains(&from) {
            LinkState::Ahead
        } else {
            LinkState::Missed
        };
        Link { from: from.get() as usize, to: to.get() as usize, state }
    };
    let links =
        map.nodes().iter().flat_map(|node| map.successors(node.id).map(|to| link(node.id, to)));
    RouteMap {
        layers: map.layers().map(<[_]>::len).collect(),
        stops: map.nodes().iter().map(stop).collect(),
        links: links.collect(),
    }
}

fn emblem(kind: NodeKind) -> Option<Figure> {
    Some(match kind {
        NodeKind::Start => Tile::Door.into(),
        NodeKind::Combat => Piece::Monster(Species::Hound).into(),
        NodeKind::Shop => Piece::Gold.into(),
        NodeKind::Elite => Piece::Monster(Species::Minotaur).into(),
        NodeKind::Final => Piece::Monster(Species::Warden).into(),
        _ => return None,
    })
}

/// Where an arrow key takes the focus, among the stops still ahead: up and down within a layer,
/// left and right between layers.
pub(crate) fn beside(map: &RunMap, focus: Option<NodeId>, way: Direction) -> Option<NodeId> {
    let here = map.route().last().copied();
    let mut ahead = onward(map, here);
    ahead.retain(|&id| Some(id) != here);
    let Some(from) = focus.filter(|id| ahead.contains(id)) else {
        return map.available().first().copied();
    };
    let beside = map.nodes().iter().filter(|node| node.layer == map[from].layer);
    let layer: Vec<NodeId> = beside.map(|node| node.id).filter(|id| ahead.contains(id)).collect();
    let index = layer.iter().position(|&id| id == from)?;
    let next = match way {
        Direction::Up => Some(layer[(index + layer.len() - 1) % layer.len()]),
        Direction::Down => Some(layer[(index + 1) % layer.len()]),
        Direction::Left => ahead.into_iter().find(|&id| map.successors(id).any(|to| to == from)),
        Direction::Right => map.successors(from).next(),
    };
    next.or(focus)
}

/// A node, and all that it leads to.
fn onward(map: &RunMap, from: Option<NodeId>) -> Vec<NodeId> {
    let mut reached = Vec::from_iter(from);
    // Ids rise with the layers, so one pass is enough.
    for node in map.nodes() {
        if reached.contains(&node.id) {
            reached.extend(map.successors(node.id));
        }
    }
    reached
}
