//! One try at a graph: the plan's links with their parts, then its additions, its totals and its keys.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::{Graph, fixed, names::Names, proven};
use crate::{
    plan::{
        Pick, Plan, PlanError, PlanPart, checks::ALL_ROOMS, graph::PlanGraph,
        template_set::TemplateSet,
    },
    random::Random,
};

/// How far a sketch has come.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) enum Stage {
    Links,
    /// With its index.
    Addition(usize),
    Total(usize),
    Keys,
    Proof,
    Layout,
}

/// A room or a part, each time that it is drawn.
pub(super) struct Instance<'a> {
    /// As it is written.
    pub name: &'a str,
    /// The index of the part that it is in.
    pub within: Option<usize>,
}

pub(super) struct Sketch<'a> {
    pub plan: &'a Plan,
    template_sets: &'a [Arc<TemplateSet>],
    pub random: Random,
    /// A node's `source` is its instance, and an edge's `link` its origin.
    pub graph: PlanGraph,
    pub instances: Vec<Instance<'a>>,
    /// Where in the plan each link is written.
    pub origins: Vec<PlanPart>,
    pub names: Names,
    /// The instance of the room that has each name.
    pub sources: FxHashMap<String, usize>,
    /// The variants and additions that it has.
    pub choices: Vec<PlanPart>,
    pub stage: Stage,
    /// What it has of the total that it missed.
    pub missed_count: Option<u32>,
    pub work: u64,
}

impl<'a> Sketch<'a> {
    pub fn new(
        plan: &'a Plan,
        template_sets: &'a [Arc<TemplateSet>],
        random: Random,
    ) -> Sketch<'a> {
        Sketch {
            plan,
            template_sets,
            random,
            graph: PlanGraph { nodes: Vec::new(), edges: Vec::new(), start: 0, goal: 0 },
            instances: Vec::new(),
            origins: Vec::new(),
            names: Names::default(),
            sources: FxHashMap::default(),
            choices: Vec::new(),
            stage: Stage::Links,
            missed_count: None,
            work: 1,
        }
    }

    /// Those that are ready for the narrowest corridors. A graph is checked with its own once it is whole.
    pub fn template_set(&self) -> &'a TemplateSet {
        &self.template_sets[0]
    }

    /// An error is of the plan as it is written.
    pub fn graph(&mut self) -> Result<Graph, PlanError> {
        self.draw_links()?;
        for (index, addition) in self.plan.additions.iter().enumerate() {
            self.stage = Stage::Addition(index);
            self.add(index, addition)?;
        }
        self.require_totals()?;
        self.stage = Stage::Keys;
        self.place_keys()?;

        self.stage = Stage::Proof;
        for (room, name) in fixed::renamed(self.plan, &self.graph, &mut self.names) {
            self.sources.insert(name.clone(), self.graph.nodes[room].source);
            self.graph.nodes[room].name = name;
        }
        // By way of a plan, so that its rooms are numbered as they are when that is printed and read again.
        let (fixed, origins) = fixed::bare_plan(self.plan, &self.graph);
        self.origins = origins.into_iter().map(|it| self.origins[it].clone()).collect();
        let recipe = proven(self.plan, PlanGraph::of(&fixed), self.template_sets, &mut self.work);
        let recipe = recipe.map_err(|error| self.located(error))?;
        self.stage = Stage::Layout;
        Ok(Graph { recipe, choices: self.choices.clone() })
    }

    /// From an error of its own graph to one of the plan.
    pub fn located(&self, error: PlanError) -> PlanError {
        let written = |name: &String| {
            self.sources.get(name).map_or(name.as_str(), |&it| self.instances[it].name).to_string()
        };
        let part = match error.part() {
            PlanPart::Link(index) => self.origins[*index].clone(),
            PlanPart::Mention(name) => PlanPart::Mention(written(name)),
            PlanPart::Room(name) => {
                let (own, has_entry) = (written(name), |it: &str| self.plan.rooms.contains_key(it));
                let called = self.plan.called(&own);
                PlanPart::Room(if !has_entry(&own) && has_entry(called) {
                    called.into()
                } else {
                    own.clone()
                })
            }
            other => other.clone(),
        };
        error.moved_to(part)
    }

    /// Whether a name is of an instance. One with a number is that of the plan's own links, if those have it.
    fn is_named(&self, name: &str) -> impl Fn(&Instance) -> bool {
        let is_own = self.instances.iter().any(|it| it.within.is_none() && it.name == name);
        let is_numbered = self.plan.called(name) != name;
        move |it| match is_numbered {
            true => it.name == name && (!is_own || it.within.is_none()),
            false => self.plan.called(it.name) == name,
        }
    }

    /// For each room, whether it may be picked.
    pub fn picked(&mut self, pick: &Pick) -> Vec<bool> {
        self.work += (self.instances.len() * (1 + pick.to.len()) / 16) as u64;
        let (names, mut is_within) =
            (Vec::from_iter(pick.to.iter().map(|it| self.is_named(it))), Vec::new());
        for instance in &self.instances {
            let is_named = names.is_empty() || names.iter().any(|is_named| is_named(instance));
            is_within.push(is_named || instance.within.is_some_and(|it| is_within[it]));
        }
        let depths = self.graph.approaches().into_iter().map(|it| it.map_or(0, |it| it.depth));
        self.graph
            .nodes
            .iter()
            .zip(depths)
            .map(|(node, depth)| is_within[node.source] && pick.depth.contains(&depth))
            .collect()
    }

    fn require_totals(&mut self) -> Result<(), PlanError> {
        for (index, (name, total)) in self.plan.totals.iter().enumerate() {
            (self.stage, self.work) =
                (Stage::Total(index), self.work + self.instances.len() as u64 / 16);
            let count = self.count(name) as u32;
            if !total.range.contains(&count) {
                self.missed_count = Some(count);
                return Err(PlanError::new(
                    PlanPart::Total(name.clone()),
                    "this total is never met",
                ));
            }
        }
        Ok(())
    }

    fn count(&self, name: &str) -> usize {
        let (is_named, rooms) = (self.is_named(name), self.graph.nodes.iter());
        match name {
            ALL_ROOMS => rooms.count(),
            _ if self.plan.parts.contains_key(self.plan.called(name)) => {
                self.instances.iter().filter(|it| is_named(it)).count()
            }
            _ => rooms.filter(|node| is_named(&self.instances[node.source])).count(),
        }
    }
}
