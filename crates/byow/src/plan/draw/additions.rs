//! Hangs rooms and parts on the rooms of a sketch.

use super::sketch::Sketch;
use crate::plan::{
    Addition, Pick, PlanError, PlanPart,
    error::{listed, quoted},
    graph::Edge,
    needs::End,
};

/// A room with this many links gets another only if all that may be picked have.
const BUSY: usize = 4;

impl<'a> Sketch<'a> {
    /// Each goes on another room, while there are any.
    pub fn add(&mut self, index: usize, addition: &'a Addition) -> Result<(), PlanError> {
        let Addition { room, pick, count, chance, link, .. } = addition;
        if self.random.next_int(100) as u32 >= *chance {
            return Ok(());
        }
        let count = self.random.between(*count.range.start() as i32, count.most() as i32);
        let (is_picked, is_seen) = (self.picked(pick), self.graph.in_plain_sight());
        let may_host = |&it: &usize| {
            is_picked[it] && (!pick.to.is_empty() || is_seen[it] && it != self.graph.goal)
        };
        let mut hosts = Vec::from_iter((0..is_picked.len()).filter(may_host).map(|room| (room, 0)));
        if hosts.is_empty() && pick.to.is_empty() && is_picked[self.graph.start] {
            hosts.push((self.graph.start, 0));
        }
        for _ in 0..count {
            self.choices.push(PlanPart::Addition(index));
            self.work += self.graph.edges.len() as u64 / 16;
            let edges = self.graph.edges_by_room();
            self.random.shuffle(&mut hosts);
            hosts.sort_by_key(|&(room, guests)| (guests, edges[room].len() >= BUSY));
            let Some(place) =
                hosts.iter().position(|&(room, _)| self.has_spare_door(room, &edges[room]))
            else {
                let lack = if hosts.is_empty() {
                    "there is no"
                } else {
                    "there is no door to spare in any"
                };
                let is_later = |it: &Addition| hosts.is_empty() && pick.to.contains(&it.room);
                let order = match self.plan.additions[index..].iter().any(is_later) {
                    true => " yet, and additions are made in order",
                    false => "",
                };
                let problem = format!(
                    "{} cannot be added: {lack} room{}{order}",
                    quoted(room),
                    described(pick)
                );
                return Err(PlanError::new(PlanPart::Addition(index), problem));
            };
            hosts[place].1 += 1;
            let host = hosts[place].0;
            let added = self.draw_hanging(host, link, room, PlanPart::Addition(index))?;
            let before = self.graph.nodes.len() - 1;
            let moved = |edge: Edge| Edge {
                rooms: edge.rooms.map(|it| if it == 0 { host } else { before + it }),
                ..edge
            };
            self.graph.edges.extend(added.edges.into_iter().map(moved));
            self.graph.nodes.extend(added.nodes.into_iter().skip(1));
        }
        Ok(())
    }

    fn has_spare_door(&self, room: usize, edges: &[usize]) -> bool {
        let mut needs = self.graph.most_needs(room, edges.iter().map(|&it| &self.graph.edges[it]));
        needs.ends.push(End { bits: u64::MAX, stairs: None });
        self.template_set().can_meet(&self.graph.nodes[room], &needs)
    }
}

/// What follows the word "room", for those that it picks.
pub(super) fn described(Pick { to, depth }: &Pick) -> String {
    let names = Vec::from_iter(to.iter().map(String::as_str));
    let named = if names.is_empty() { String::new() } else { format!(" of {}", listed(&names)) };
    match (*depth.start(), *depth.end()) {
        (0, u32::MAX) => named,
        (low, u32::MAX) => format!("{named} at a depth of {low} or more"),
        (low, high) if low == high => format!("{named} at a depth of {low}"),
        (low, high) => format!("{named} at a depth of {low} to {high}"),
    }
}
