//! A plan as a diagram: the one that a seed drew or, if there is no level, its own links as they are written.

use std::collections::{BTreeMap, VecDeque};

use byow::{Plan, World};
use byow_formats::tileset;
use serde::Serialize;

/// The rooms hang from the start as a tree, which is given in columns and rows. Loops go across it.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Graph {
    pub nodes: Vec<GraphNode>,
    pub edges: Vec<Edge>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct GraphNode {
    pub name: String,
    pub column: f32,
    pub row: usize,
    /// Such as `start` or `run of 1-3`.
    pub notes: Vec<String>,
    pub keys: Vec<Named>,
    pub is_optional: bool,
    pub is_at_fault: bool,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Edge {
    pub ends: [usize; 2],
    pub locks: Vec<Named>,
    pub is_secret: bool,
    pub is_one_way: bool,
    pub is_of_tree: bool,
}

/// A key or a lock.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Named {
    /// Such as `red key`.
    pub name: String,
    pub sprite: u32,
}

impl Graph {
    /// `None` of a plan that is past the limits.
    pub(crate) fn of(plan: &Plan, at_fault: &[String]) -> Option<Graph> {
        // Each edge has a copy of its lock's name.
        let is_long = |name: &String| name.chars().count() > World::MAX_NAME;
        let passages: usize = plan.links.iter().map(|it| it.rooms.len().saturating_sub(1)).sum();
        let keys: usize = plan.rooms.values().map(|room| room.keys.len()).sum();
        if passages > Plan::MAX_LINKS
            || keys > Plan::MAX_KEYS
            || plan
                .links
                .iter()
                .any(|link| link.locks().count() > Plan::MAX_LOCKS || link.locks().any(is_long))
        {
            return None;
        }
        let (mut nodes, mut ids, mut edges) = (Vec::new(), BTreeMap::new(), Vec::new());
        let mut id_of = |name: &String| {
            *ids.entry(name.clone()).or_insert_with(|| {
                nodes.push(node(plan, name, at_fault));
                nodes.len() - 1
            })
        };
        id_of(&plan.start);
        for link in &plan.links {
            for pair in link.rooms.windows(2) {
                let lock = |name: &String| Named {
                    name: format!("{name} lock"),
                    sprite: tileset::named_sprite(lock_sprite(), name),
                };
                let locks = link.locks().map(lock).collect();
                let ends = [id_of(&pair[0]), id_of(&pair[1])];
                edges.push(Edge {
                    ends,
                    locks,
                    is_secret: link.secret,
                    is_one_way: link.one_way,
                    is_of_tree: false,
                });
            }
        }
        let mut graph = Graph { nodes, edges };
        (graph.nodes.len() <= Plan::MAX_ROOMS).then(|| {
            graph.arrange();
            graph
        })
    }

    /// Rooms that are cut off from the start make trees of their own, to its right.
    fn arrange(&mut self) {
        let count = self.nodes.len();
        let (mut is_seen, mut children) = (vec![false; count], vec![Vec::new(); count]);
        let mut roots = Vec::new();
        for root in 0..count {
            if std::mem::replace(&mut is_seen[root], true) {
                continue;
            }
            let mut queue = VecDeque::from([root]);
            while let Some(room) = queue.pop_front() {
                for edge in &mut self.edges {
                    let next = match edge.ends {
                        [from, to] if from == room => to,
                        [from, to] if to == room && !edge.is_one_way => from,
                        _ => continue,
                    };
                    if !std::mem::replace(&mut is_seen[next], true) {
                        (edge.is_of_tree, self.nodes[next].row) = (true, self.nodes[room].row + 1);
                        children[room].push(next);
                        queue.push_back(next);
                    }
                }
            }
            roots.push(root);
        }
        let outline = self.pack(&roots, &children);
        let left = outline.iter().map(|row| row[0]).fold(0.0, f32::min);
        roots.iter().for_each(|&root| self.shift(root, -left, &children));
    }

    /// Sets some trees as close together as their rows allow, centred on 0. Each room gets its column from its
    /// parent's. This gives the first and the last column of each row.
    fn pack(&mut self, tops: &[usize], children: &[Vec<usize>]) -> Vec<[f32; 2]> {
        let (mut outline, mut last) = (Vec::<[f32; 2]>::new(), 0.0);
        for &top in tops {
            let own = [vec![[0.0; 2]], self.pack(&children[top], children)].concat();
            last = outline
                .iter()
                .zip(&own)
                .map(|(old, new)| old[1] + 1.0 - new[0])
                .fold(0.0, f32::max);
            self.nodes[top].column = last;
            for (row, [first, end]) in own.into_iter().enumerate() {
                match outline.get_mut(row) {
                    Some(old) => old[1] = end + last,
                    None => outline.push([first + last, end + last]),
                }
            }
        }
        tops.iter().for_each(|&top| self.nodes[top].column -= last / 2.0);
        outline.into_iter().map(|row| row.map(|it| it - last / 2.0)).collect()
    }

    fn shift(&mut self, room: usize, by: f32, children: &[Vec<usize>]) {
        self.nodes[room].column += by;
        children[room]
            .iter()
            .for_each(|&child| self.shift(child, self.nodes[room].column, children));
    }
}

fn node(plan: &Plan, name: &String, at_fault: &[String]) -> GraphNode {
    let room = plan.rooms.get(name).cloned().unwrap_or_default();
    let (fewest, most) = room.run.range.into_inner();
    let notes = [
        (*name == plan.start).then(|| "start".into()),
        (*name == plan.goal).then(|| "goal".into()),
        (most > 1 && fewest == most).then(|| format!("×{most}")),
        (fewest < most).then(|| format!("×{fewest}-{most}")),
        plan.parts.contains_key(plan.called(name)).then(|| "part".into()),
        room.level.filter(|&level| level != 1).map(|level| format!("level {level}")),
    ];
    let brought =
        plan.brought.iter().map(|it| &it.key).filter(|_| *name == plan.start).take(Plan::MAX_KEYS);
    GraphNode {
        name: plan.called(name).into(),
        column: 0.0,
        row: 0,
        notes: notes.into_iter().flatten().collect(),
        keys: room.keys.iter().chain(brought).map(|name| key(plan, name)).collect(),
        is_optional: room.chance < 100,
        is_at_fault: at_fault.contains(name),
    }
}

fn lock_sprite() -> u32 {
    tileset::tile_sprite(byow::Point::default(), |_| byow::Tile::Lock).expect("a lock is seen")
}

fn key(plan: &Plan, name: &str) -> Named {
    let kind = plan.keys.get(name).and_then(|it| it.kind.kind.as_deref()).unwrap_or("key");
    let plain = tileset::named_sprite(tileset::piece_sprite(byow::Piece::LockKey), name);
    let kind = String::from_iter(kind.chars().take(World::MAX_NAME));
    Named {
        name: format!("{name} {kind}"),
        sprite: tileset::key_sprite(&kind, name).unwrap_or(plain),
    }
}
