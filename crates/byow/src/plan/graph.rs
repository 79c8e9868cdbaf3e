//! A plan with numbers in place of its names, and the checks that need no more than that.

use std::collections::{BTreeMap, VecDeque};

use indexmap::IndexSet;

use super::{
    Plan, RoomPlan, Thickness,
    error::{PlanError, PlanPart, hint, listed, quoted, require},
    layout::planarity,
    limits,
};
use crate::{
    order_by::OrderBy,
    world::{Piece, require_name},
};

#[derive(Clone, Debug)]
pub(super) struct PlanGraph {
    /// In the order that the links first name them.
    pub nodes: Vec<Node>,
    pub edges: Vec<Edge>,
    pub start: usize,
    pub goal: usize,
}

#[derive(Clone, Debug)]
pub(super) struct Node {
    pub name: String,
    pub plan: RoomPlan,
    pub level: i32,
    /// Its index in the plan's own graph.
    pub source: usize,
}

/// Two rooms of a link.
#[derive(Clone, Debug)]
pub(super) struct Edge {
    pub rooms: [usize; 2],
    pub lock: Option<String>,
    pub one_way: bool,
    /// With none, it is as wide as its doors.
    pub width: Option<u32>,
    pub socket: Option<String>,
    pub link: usize,
}

/// How a room is first reached from the start, with every lock open.
#[derive(Clone, Copy)]
pub(super) struct Approach {
    pub depth: u32,
    /// The start has none.
    pub edge: Option<usize>,
}

impl Edge {
    pub fn other(&self, room: usize) -> usize {
        self.rooms[usize::from(self.rooms[0] == room)]
    }

    pub fn pair(&self) -> [usize; 2] {
        [self.rooms[0].min(self.rooms[1]), self.rooms[0].max(self.rooms[1])]
    }

    pub fn is_plain(&self) -> bool {
        self.lock.is_none() && !self.one_way
    }

    /// Of two that join the same rooms: whether they let the same players through.
    pub fn repeats(&self, other: &Edge) -> bool {
        let gate = |edge: &Edge| (edge.lock.clone(), edge.one_way.then_some(edge.rooms));
        gate(self) == gate(other)
    }
}

impl PlanGraph {
    pub fn of(plan: &Plan) -> Result<PlanGraph, PlanError> {
        require_within_limits(plan)?;
        let (mut names, edges) = names_and_edges(plan)?;
        if names.is_empty() && plan.start == plan.goal {
            require_plain(&plan.start, &PlanPart::Field("start"))?;
            names.insert(&plan.start);
        }
        let find = |name: &str, what: &str, part: PlanPart| {
            names.get_index_of(name).ok_or_else(|| {
                let hint = hint(name, names.iter().copied());
                PlanError::new(part, format!("{what} {} is in no link{hint}", quoted(name)))
                    .blaming([name])
            })
        };
        let start = find(&plan.start, "the start", PlanPart::Field("start"))?;
        let goal = find(&plan.goal, "the goal", PlanPart::Field("goal"))?;
        for name in plan.rooms.keys() {
            find(name, "the room", PlanPart::Room(name.clone()))?;
        }
        let node = |(source, &name): (usize, &&str)| {
            let plan = plan.rooms.get(name).cloned().unwrap_or_default();
            Node { name: name.into(), level: plan.level.unwrap_or(1), plan, source }
        };
        let mut graph =
            PlanGraph { nodes: names.iter().enumerate().map(node).collect(), edges, start, goal };
        graph.require_sane_rooms()?;
        graph.settle_levels()?;
        graph.require_optional_rooms_can_go()?;
        graph.require_planar()?;
        Ok(graph)
    }

    pub fn name(&self, room: usize) -> &str {
        &self.nodes[room].name
    }

    /// For each room, its edges.
    pub fn edges_by_room(&self) -> Vec<Vec<usize>> {
        let mut edges = vec![Vec::new(); self.nodes.len()];
        for (index, edge) in self.edges.iter().enumerate() {
            edge.rooms.iter().for_each(|&room| edges[room].push(index));
        }
        edges
    }

    pub fn has_stairs(&self, edge: &Edge) -> bool {
        self.nodes[edge.rooms[0]].level != self.nodes[edge.rooms[1]].level
    }

    /// The stairs that an edge has at the end of one of its rooms.
    pub fn stairs_from(&self, room: usize, edge: &Edge) -> Option<Piece> {
        let goes_down = self.nodes[room].level < self.nodes[edge.other(room)].level;
        self.has_stairs(edge).then_some(if goes_down { Piece::StairsDown } else { Piece::StairsUp })
    }

    pub fn approaches(&self) -> Vec<Option<Approach>> {
        let (edges, mut approaches) = (self.edges_by_room(), vec![None; self.nodes.len()]);
        let mut pending = VecDeque::from([(self.start, Approach { depth: 0, edge: None })]);
        while let Some((room, approach)) = pending.pop_front() {
            if approaches[room].is_none() {
                approaches[room] = Some(approach);
                let leads_on = |&&edge: &&usize| {
                    !self.edges[edge].one_way || self.edges[edge].rooms[0] == room
                };
                let depth = approach.depth + 1;
                let onward = |&edge: &usize| {
                    (self.edges[edge].other(room), Approach { depth, edge: Some(edge) })
                };
                pending.extend(edges[room].iter().filter(leads_on).map(onward));
            }
        }
        approaches
    }

    fn require_sane_rooms(&self) -> Result<(), PlanError> {
        for Node { name, plan, .. } in &self.nodes {
            let (part, name) = (PlanPart::Room(name.clone()), quoted(name));
            plan.keys.iter().try_for_each(|key| require_plain(key, &part))?;
            let is_run =
                !plan.run.is_empty() && *plan.run.start() >= 1 && *plan.run.end() <= Plan::MAX_RUN;
            require(is_run, &part, || {
                format!("the run of {name} is from 1 to {} rooms, low to high", Plan::MAX_RUN)
            })?;
            require(plan.chance <= 100, &part, || {
                format!("the chance of {name} is from 0 to 100, not {}", plan.chance)
            })?;
            limits::require_properties(
                &format!("the properties of {name}"),
                &plan.properties,
                &part,
            )?;
        }
        for (Node { name, .. }, edges) in self.nodes.iter().zip(self.edges_by_room()) {
            let (links, limit) = (edges.len(), Plan::MAX_DOORS);
            require(links <= limit, &PlanPart::Room(name.clone()), || {
                format!("{} has {links} links; the limit is {limit}", quoted(name))
            })?;
        }
        let rooms = self.nodes.iter().map(|node| *node.plan.run.end() as usize).sum();
        within(rooms, Plan::MAX_ROOMS, "rooms, with every run at its longest")
    }

    fn settle_levels(&mut self) -> Result<(), PlanError> {
        let approaches = self.approaches();
        let mut rooms: Vec<usize> = (0..self.nodes.len()).collect();
        let lost = rooms.iter().filter(|&&room| approaches[room].is_none());
        let lost: Vec<&str> = lost.map(|&room| self.name(room)).collect();
        if let Some(&first) = lost.first() {
            let reached = rooms.iter().filter(|&&room| approaches[room].is_some());
            let misspelling = |name: &&str| {
                let hint = hint(name, reached.clone().map(|&room| self.name(room)));
                Some(format!("; if {} is misspelt,{}", quoted(name), hint.strip_prefix(';')?))
            };
            let leads_away =
                |edge: &Edge| edge.rooms.map(|it| approaches[it].is_some()) == [false, true];
            let cause = match self.edges.iter().any(leads_away) {
                true => "; a one-way link leads only away from there".into(),
                false => lost.iter().take(8).find_map(misspelling).unwrap_or_default(),
            };
            let start = quoted(self.name(self.start));
            let problem = format!("cut off from the start {start}: {}{cause}", listed(&lost));
            return Err(PlanError::new(PlanPart::Mention(first.into()), problem).blaming(lost));
        }
        rooms.order_by(|&room| approaches[room].map(|it| it.depth));
        for room in rooms {
            if let (None, Some(edge)) =
                (self.nodes[room].plan.level, approaches[room].and_then(|it| it.edge))
            {
                self.nodes[room].level = self.nodes[self.edges[edge].other(room)].level;
            }
        }
        Ok(())
    }

    fn require_optional_rooms_can_go(&self) -> Result<(), PlanError> {
        let edges = self.edges_by_room();
        for (room, node) in self.nodes.iter().enumerate().filter(|(_, node)| node.plan.chance < 100)
        {
            let can_pass_on =
                |&edge: &usize| self.edges[edge].is_plain() && !self.has_stairs(&self.edges[edge]);
            let reason = match room {
                _ if room == self.start => "it is the start",
                _ if room == self.goal => "it is the goal",
                _ if !node.plan.keys.is_empty() => "it holds a key",
                _ if edges[room].len() == 1 || edges[room].iter().any(can_pass_on) => continue,
                _ => {
                    "each of its links is locked, one-way or by stairs, so none can close up; give it a plain one"
                }
            };
            let problem = format!("{} cannot be optional: {reason}", quoted(&node.name));
            return Err(PlanError::new(PlanPart::Room(node.name.clone()), problem));
        }
        Ok(())
    }

    fn require_planar(&self) -> Result<(), PlanError> {
        let flat: Vec<&Edge> = self.edges.iter().filter(|edge| !self.has_stairs(edge)).collect();
        let pairs: Vec<[usize; 2]> = flat.iter().map(|edge| edge.rooms).collect();
        if planarity::is_planar(self.nodes.len(), &pairs) {
            return Ok(());
        }
        let tangle = planarity::tangle(self.nodes.len(), &pairs);
        let mut counts = vec![0; self.nodes.len()];
        tangle.iter().flat_map(|&edge| pairs[edge]).for_each(|room| counts[room] += 1);
        let forks = (0..counts.len()).filter(|&room| counts[room] > 2);
        let forks: Vec<&str> = forks.map(|room| self.name(room)).collect();
        let last = flat[tangle[tangle.len() - 1]];
        let [from, to] = last.rooms.map(|room| quoted(self.name(room)));
        let problem = format!(
            "the plan is not planar: the ways between {} cannot be drawn without crossing; \
             take out a link, such as that from {from} to {to}, or put a room on another level",
            listed(&forks)
        );
        Err(PlanError::new(PlanPart::Link(last.link), problem).blaming(forks))
    }
}

fn within(count: usize, limit: usize, what: &str) -> Result<(), PlanError> {
    require(count <= limit, &PlanPart::Whole, || {
        format!("the plan has {count} {what}; the limit is {limit}")
    })
}

fn require_within_limits(plan: &Plan) -> Result<(), PlanError> {
    let edges = plan.links.iter().map(|link| link.rooms.len().saturating_sub(1)).sum();
    within(edges, Plan::MAX_LINKS, "links between two rooms")?;
    within(plan.rooms.len(), Plan::MAX_ROOMS, "rooms")?;
    within(plan.rooms.values().map(|room| room.keys.len()).sum(), Plan::MAX_KEYS, "keys")?;
    within(plan.templates.len(), Plan::MAX_TEMPLATES, "templates")?;
    let Thickness { top, side, bottom } = plan.thickness.unwrap_or(Thickness::THIN);
    let is_sane = [top, side, bottom].iter().all(|it| (1..=Thickness::MAX).contains(it));
    require(is_sane, &PlanPart::Field("thickness"), || {
        format!("a wall is from 1 to {} tiles thick", Thickness::MAX)
    })?;
    let is_sane = plan.widest_door.is_none_or(|it| (1..=Plan::MAX_DOOR_WIDTH).contains(&it));
    require(is_sane, &PlanPart::Field("widest-door"), || {
        format!("the widest door is from 1 to {} tiles", Plan::MAX_DOOR_WIDTH)
    })?;
    usual_width(plan).map_or(Ok(()), |width| require_width(width, &PlanPart::Field("width")))
}

fn usual_width(plan: &Plan) -> Option<u32> {
    Some(plan.width).filter(|&width| width != Plan::AS_ITS_DOORS || plan.version == 1)
}

fn require_width(width: u32, part: &PlanPart) -> Result<(), PlanError> {
    require((1..=Plan::MAX_WIDTH).contains(&width), part, || {
        format!("a corridor's width is from 1 to {}, not {width}", Plan::MAX_WIDTH)
    })
}

fn require_plain(name: &str, part: &PlanPart) -> Result<(), PlanError> {
    require_name(name).map_err(|error| PlanError::new(part.clone(), error))?;
    require(!name.is_empty() && name == name.trim(), part, || {
        format!("the name {name:?} is empty, or has a space at one end")
    })
}

/// A link that only repeats another is passed over.
fn names_and_edges(plan: &Plan) -> Result<(IndexSet<&str>, Vec<Edge>), PlanError> {
    let (mut names, mut edges, mut known) = (IndexSet::new(), Vec::<Edge>::new(), BTreeMap::new());
    for (index, link) in plan.links.iter().enumerate() {
        let (part, width) = (PlanPart::Link(index), link.width.or(usual_width(plan)));
        require(link.rooms.len() > 1, &part, || "a link names two rooms or more".into())?;
        width.map_or(Ok(()), |width| require_width(width, &part))?;
        link.rooms.iter().chain(&link.lock).try_for_each(|name| require_plain(name, &part))?;
        for pair in link.rooms.windows(2) {
            let rooms = [0, 1].map(|end| names.insert_full(pair[end].as_str()).0);
            require(rooms[0] != rooms[1], &part, || {
                format!("{} is linked to itself", quoted(&pair[0]))
            })?;
            let (lock, socket) = (link.lock.clone(), link.socket.clone());
            let edge = Edge { rooms, lock, one_way: link.one_way, width, socket, link: index };
            let first = *known.entry(edge.pair()).or_insert(edges.len());
            let Some(first) = edges.get_mut(first) else {
                edges.push(edge);
                continue;
            };
            first.width = first.width.max(width);
            first.socket = first.socket.take().or(edge.socket.clone());
            require(first.repeats(&edge), &part, || {
                let [from, to] = [0, 1].map(|end| quoted(&pair[end]));
                format!(
                    "{from} and {to} are linked twice, in different ways; put a room on one of the links"
                )
            })?;
        }
    }
    Ok((names, edges))
}
