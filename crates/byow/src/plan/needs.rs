//! What each room of a graph asks of its template, and the choice of a type of socket for each link.

use super::{
    Way,
    error::{PlanError, PlanPart, quoted},
    graph::{Edge, PlanGraph},
    socket,
    template_set::TemplateSet,
};
use crate::{grid::Size, order_by::OrderBy, random::Random, world::Piece};

pub(super) const LARGEST: Size = Size::new(Size::MAX_SIDE, Size::MAX_SIDE);
/// Choices of a type that may be taken back, in one search.
const MOST_RETREATS: usize = 2_000;

#[derive(Clone)]
pub(super) struct Needs {
    /// One for each of its edges, in their order.
    pub ends: Vec<End>,
    /// Clear floor tiles.
    pub space: usize,
    pub has_exit: bool,
    pub bounds: Size,
}

/// Where an edge meets a room.
#[derive(Clone, Copy)]
pub(super) struct End {
    /// A socket will do if it takes one of these.
    pub bits: u64,
    /// What may stand in the room itself in place of a door. A lock, or a door that is secret or one-way, needs a closet.
    pub stairs: Option<Piece>,
}

/// For each edge, the [bits](End::bits) of its two ends.
pub(super) type Sockets = Vec<[u64; 2]>;

impl PlanGraph {
    fn end(&self, room: usize, edge: &Edge, bits: u64) -> End {
        let stairs = self.stairs_from(room, edge).filter(|_| edge.is_plain());
        End { bits, stairs }
    }

    pub(super) fn space(&self, room: usize) -> usize {
        self.nodes[room].plan.keys.len() + usize::from(room == self.start)
    }

    pub(super) fn needs(
        &self,
        room: usize,
        edges: &[usize],
        sockets: &Sockets,
        bounds: Size,
    ) -> Needs {
        let end = |&index: &usize| {
            let edge = &self.edges[index];
            self.end(room, edge, sockets[index][usize::from(edge.rooms[1] == room)])
        };
        let ends = edges.iter().map(end).collect();
        Needs { ends, space: self.space(room), has_exit: room == self.goal, bounds }
    }

    /// The most that a room needs with some edges, whatever the length of its run and the types of its sockets.
    pub(super) fn most_needs<'a>(
        &self,
        room: usize,
        edges: impl Iterator<Item = &'a Edge>,
    ) -> Needs {
        let own = edges.filter(|edge| edge.rooms.contains(&room));
        let mut ends = Vec::from_iter(own.map(|edge| self.end(room, edge, u64::MAX)));
        if self.nodes[room].plan.run.most() > 1 {
            let count = (ends.len() + usize::from(room == self.start)).max(2);
            ends = vec![End { bits: u64::MAX, stairs: None }; count];
        }
        Needs { ends, space: self.space(room), has_exit: room == self.goal, bounds: LARGEST }
    }

    /// An edge leads out of its first room, unless the player can only come to that by way of the second.
    fn is_backward(&self, edge: usize, edges: &[Vec<usize>]) -> bool {
        !self.reached(self.start, edges, &|other, _| other != edge)[self.edges[edge].rooms[0]]
    }

    /// A type for each edge, such that each room has a template with sockets for all its ends. The error names a
    /// room that has none.
    pub(super) fn sockets(
        &self,
        set: &TemplateSet,
        random: &mut Random,
    ) -> Result<Sockets, PlanError> {
        if !set.is_picky() {
            return Ok(vec![[socket::bits(Some(0), None); 2]; self.edges.len()]);
        }
        let (edges, kinds) = (self.edges_by_room(), &set.socket_kinds);
        let ways = |edge| {
            if self.is_backward(edge, &edges) { [Way::In, Way::Out] } else { [Way::Out, Way::In] }
        };
        let ways = Vec::from_iter((0..self.edges.len()).map(ways));
        let named = |edge: usize| {
            self.edges[edge].socket.as_ref().and_then(|it| kinds.binary_search(it).ok())
        };
        let bits = |edge: usize, kind| ways[edge].map(|way| socket::bits(kind, Some(way)));
        let mut sockets: Sockets =
            (0..self.edges.len()).map(|edge| bits(edge, named(edge))).collect();
        let is_met = |room: usize, sockets: &Sockets| {
            set.can_meet(&self.nodes[room], &self.needs(room, &edges[room], sockets, LARGEST))
        };
        if let Some(room) = (0..self.nodes.len()).find(|&room| !is_met(room, &sockets)) {
            return Err(self.lacks_sockets(room, &edges[room], &ways));
        }

        let depths = self.approaches();
        let mut open = Vec::from_iter((0..self.edges.len()).filter(|&edge| named(edge).is_none()));
        open.order_by(|&edge| self.edges[edge].rooms.map(|room| depths[room].map(|it| it.depth)));
        // For each edge that has a type so far, the types that it has yet to try.
        let (mut untried, mut retreats, mut farthest) = (Vec::<Vec<usize>>::new(), 0, 0);
        let mut left = None;
        while let Some(&edge) = open.get(untried.len()) {
            let mut types = left.take().unwrap_or_else(|| {
                let mut all = Vec::from_iter(0..kinds.len());
                random.shuffle(&mut all);
                all
            });
            let fits = |kind| {
                sockets[edge] = bits(edge, Some(kind));
                self.edges[edge].rooms.iter().all(|&room| is_met(room, &sockets))
            };
            if std::iter::from_fn(|| types.pop()).any(fits) {
                untried.push(types);
                continue;
            }
            (sockets[edge], retreats, farthest) =
                (bits(edge, None), retreats + 1, farthest.max(untried.len()));
            left = untried.pop();
            if left.is_none() || retreats > MOST_RETREATS {
                return Err(self.share_no_socket(&self.edges[open[farthest]]));
            }
        }
        Ok(sockets)
    }

    fn lacks_sockets(&self, room: usize, edges: &[usize], ways: &[[Way; 2]]) -> PlanError {
        let end = |&index: &usize| {
            let edge = &self.edges[index];
            let kind = edge
                .socket
                .as_ref()
                .map_or(String::new(), |it| format!(" of the type {}", quoted(it)));
            let other = quoted(self.name(edge.other(room)));
            match ways[index][usize::from(edge.rooms[1] == room)] {
                Way::In => format!("a way in{kind} from {other}"),
                Way::Out => format!("a way out{kind} to {other}"),
            }
        };
        let (name, ends) =
            (self.name(room), Vec::from_iter(edges.iter().take(8).map(end)).join(", and "));
        let problem =
            format!("no template for {} has the sockets that it needs: {ends}", quoted(name));
        PlanError::new(PlanPart::Room(name.into()), problem).blaming([name])
    }

    fn share_no_socket(&self, edge: &Edge) -> PlanError {
        let [from, to] = edge.rooms.map(|room| self.name(room));
        let problem = format!(
            "found no type of socket that both {} and {} have to spare; a socket is joined only to one of its own \
             type, and a link can name that with `socket`",
            quoted(from),
            quoted(to)
        );
        PlanError::new(PlanPart::Link(edge.link), problem).blaming([from, to])
    }
}
