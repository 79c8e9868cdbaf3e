//! One of the graphs that a plan stands for: with some optional rooms left out, and its runs drawn out.

use super::graph::{Edge, Node, PlanGraph};
use crate::{order_by::OrderBy, random::Random};

impl PlanGraph {
    /// `can_take` says whether a room has doors for those of some edges that are its own.
    pub fn varied(
        &self,
        can_take: impl Fn(usize, &[Edge]) -> bool,
        random: &mut Random,
    ) -> PlanGraph {
        let (mut graph, approaches) = (self.clone(), self.approaches());
        let mut is_kept = vec![true; self.nodes.len()];
        for (room, node) in self.nodes.iter().enumerate().filter(|(_, node)| node.plan.chance < 100)
        {
            if random.next_int(100) as u32 >= node.plan.chance {
                let depth = |room: usize| approaches[room].map(|it| it.depth);
                is_kept[room] = !graph.leave_out(room, depth, &can_take);
            }
        }
        let length = |node: &Node| {
            let (shortest, longest) =
                (*node.plan.run.range.start() as i32, node.plan.run.most() as i32);
            if is_kept[node.source] { random.between(shortest, longest) as usize } else { 0 }
        };
        graph.drawn_out(&self.nodes.iter().map(length).collect::<Vec<_>>())
    }

    /// With every room, and every run at its longest.
    pub fn fullest(&self) -> PlanGraph {
        self.drawn_out(&Vec::from_iter(self.nodes.iter().map(|node| node.plan.run.most() as usize)))
    }

    /// Merges a room into a neighbour, which keeps a graph planar. It stays if no neighbour can take
    /// its links.
    fn leave_out(
        &mut self,
        room: usize,
        depth: impl Fn(usize) -> Option<u32>,
        can_take: impl Fn(usize, &[Edge]) -> bool,
    ) -> bool {
        let edges_of = |room| self.edges.iter().filter(move |edge| edge.rooms.contains(&room));
        let is_dead_end = edges_of(room).count() == 1;
        let hosts =
            edges_of(room).filter(|edge| is_dead_end || edge.is_plain() && !self.has_stairs(edge));
        let mut hosts: Vec<usize> = hosts.map(|edge| edge.other(room)).collect();
        hosts.order_by(|&host| depth(host));
        let merged = |host: usize| {
            let mut edges: Vec<Edge> = Vec::new();
            for edge in &self.edges {
                let is_its = edge.rooms.contains(&room);
                if is_its && edge.other(room) == host {
                    continue;
                }
                let rooms = edge.rooms.map(|it| if it == room { host } else { it });
                let moved = Edge { rooms, ..edge.clone() };
                let twin = is_its.then(|| edges_of(host).find(|it| it.pair() == moved.pair()));
                match twin.flatten() {
                    Some(twin) if twin.repeats(&moved) => {}
                    Some(_) => return None,
                    None => edges.push(moved),
                }
            }
            can_take(host, &edges).then_some(edges)
        };
        hosts.into_iter().find_map(merged).map(|edges| self.edges = edges).is_some()
    }

    /// Each room becomes so many in a row. The way from the start leads to the first, and all else that
    /// the room has goes to the last.
    fn drawn_out(&self, lengths: &[usize]) -> PlanGraph {
        let (mut nodes, mut ends, mut inner) = (Vec::new(), Vec::new(), Vec::new());
        let (approaches, edges) = (self.approaches(), self.edges_by_room());
        for (room, (node, &length)) in self.nodes.iter().zip(lengths).enumerate() {
            let (first, like) = (nodes.len(), edges[room].first().map(|&edge| &self.edges[edge]));
            nodes.extend(std::iter::repeat_n(node.clone(), length));
            let last = nodes.len().max(first + 1) - 1;
            nodes[first..last.max(first)].iter_mut().for_each(|node| node.plan.keys.clear());
            let (width, link) = like.map_or((Some(1), 0), |edge| (edge.width, edge.link));
            inner.extend((first..last).map(|at| Edge::plain([at, at + 1], width, link)));
            ends.push([first, last]);
        }
        let moved = |(index, edge): (usize, &Edge)| {
            let is_entry = |room: usize| approaches[room].is_some_and(|it| it.edge == Some(index));
            let rooms = edge.rooms.map(|room| ends[room][usize::from(!is_entry(room))]);
            Edge { rooms, ..edge.clone() }
        };
        let edges = self.edges.iter().enumerate().map(moved).chain(inner).collect();
        PlanGraph { nodes, edges, start: ends[self.start][0], goal: ends[self.goal][1] }
    }
}
