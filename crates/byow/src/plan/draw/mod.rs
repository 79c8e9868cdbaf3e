//! The graph that a seed draws from one floor of a plan, and its level.
//!
//! A seed makes a [`sketch`], and makes another if that misses a total, cannot be proven or has no layout. So that
//! none can fail, a plan is accepted only once a spare level has been made of it, to fall back on.

mod additions;
mod fixed;
mod keys;
mod names;
mod parts;
mod sketch;
mod trial;

use std::sync::Arc;

use self::{sketch::Sketch, trial::Trial};
use super::{
    Plan,
    error::{PlanError, PlanPart},
    graph::PlanGraph,
    proof,
    recipe::Recipe,
    template_set::TemplateSet,
    texts,
};
use crate::{
    grid::Size,
    progress::{Progress, Watcher},
    random::{Purpose, Random},
    seed::Seed,
    world::{KeyKind, World, WorldBuilder, WorldError},
};

/// The sketches that are tried when a plan is read, and the work that those may take. A room, a link and a state of
/// a proof are each a unit of work.
const DRAWS: u32 = 1_000;
const WORK: u64 = 400_000;
/// A seed has so many times as much, since it is the first of a few sketches that was accepted.
const PATIENCE: u32 = 10;
/// The graphs that are laid out, before a seed or a plan is given up.
const LAYOUTS: u32 = 4;

#[derive(Debug)]
pub(super) struct Drawer {
    plan: Arc<Plan>,
    template_sets: Arc<[Arc<TemplateSet>]>,
    /// It is every seed's, unless the plan [draws](Drawer::draws).
    spare: Graph,
    /// A seed for which that has a level, from version 2.
    spare_seed: Option<Seed>,
    /// The variants and additions that were tried, each with why it never gave a graph, if it never did.
    tried: Vec<(PlanPart, Option<PlanError>)>,
}

/// One that is proven.
#[derive(Debug)]
struct Graph {
    recipe: Recipe,
    /// The variants and additions that it has.
    choices: Vec<PlanPart>,
}

/// What a seed drew from a plan.
#[derive(Clone, Debug)]
pub struct Drawn {
    plan: Arc<Plan>,
    graph: PlanGraph,
    choices: Vec<PlanPart>,
    redraws: u32,
    is_spare: bool,
}

impl Drawn {
    /// The plan of just this graph, with no part, addition, optional room or run left in it. If it is of version 2,
    /// it gives the same level for the same seed and floor.
    pub fn plan(&self) -> Plan {
        fixed::whole_plan(&self.plan, &self.graph)
    }

    /// A [`PlanPart::Variant`] or a [`PlanPart::Addition`] for each that it has.
    pub fn choices(&self) -> &[PlanPart] {
        &self.choices
    }

    /// How many graphs were thrown away before this one.
    pub fn redraws(&self) -> u32 {
        self.redraws
    }

    /// Whether the seed ran out of tries, and has the graph or the level that was made when the plan was read.
    pub fn is_spare(&self) -> bool {
        self.is_spare
    }
}

impl Drawer {
    /// `plan` is as it is on one floor, and sane.
    pub fn new(plan: Plan, template_sets: Arc<[Arc<TemplateSet>]>) -> Result<Drawer, PlanError> {
        if template_sets[0].joinery.version.draws_plans {
            let Trial { spare, seed, tried } = Trial::of(&plan, &template_sets)?;
            return Ok(Drawer {
                plan: plan.into(),
                template_sets,
                spare,
                spare_seed: Some(seed),
                tried,
            });
        }
        let recipe = proven(&plan, PlanGraph::of(&plan), &template_sets, &mut 0)?;
        let spare = Graph { recipe, choices: Vec::new() };
        Ok(Drawer { plan: plan.into(), template_sets, spare, spare_seed: None, tried: Vec::new() })
    }

    /// A warning of each variant or addition that was tried on some of these floors, and gave a graph on none.
    pub fn never_met(floors: &[Arc<Drawer>]) -> Vec<PlanError> {
        let mut tried = Vec::from_iter(floors.iter().flat_map(|it| &it.tried));
        tried.sort_by_key(|(part, error)| (part, error.is_some()));
        tried.dedup_by_key(|it| &it.0);
        let warning = |(part, error): &(PlanPart, Option<PlanError>)| {
            Some(
                error
                    .clone()?
                    .after("no level was found that has this, since ")
                    .moved_to(part.clone()),
            )
        };
        tried.into_iter().filter_map(warning).collect()
    }

    fn draws(&self) -> bool {
        self.spare_seed.is_some() && self.plan.varies()
    }

    /// `None` if it is stopped.
    pub fn level(
        &self,
        seed: Seed,
        size: Option<Size>,
        watcher: &mut Watcher,
    ) -> Result<Option<(World, Drawn)>, PlanError> {
        let (mut redraws, mut work, mut layouts) = (0, 0, 0);
        let level = |graph: &Graph, seed, redraws, is_spare, watcher: &mut Watcher| {
            let level = level_of(&self.plan, &graph.recipe, seed, size, watcher)?;
            let (plan, choices) = (self.plan.clone(), graph.choices.clone());
            Ok(level
                .map(|(world, graph)| (world, Drawn { plan, graph, choices, redraws, is_spare })))
        };
        while self.draws()
            && layouts < LAYOUTS
            && redraws < PATIENCE * DRAWS
            && work < u64::from(PATIENCE) * WORK
        {
            if watcher.tell(Progress::LayingOut { steps: 0, of: 1 }).is_none() {
                return Ok(None);
            }
            let random = Random::derived(seed, Purpose::PlanDraw, redraws.into());
            let mut sketch = Sketch::new(&self.plan, &self.template_sets, random);
            if let Ok(graph) = sketch.graph() {
                match level(&graph, seed, redraws, false, watcher) {
                    Err(_) => layouts += 1,
                    made => return made,
                }
            }
            (redraws, work) = (redraws + 1, work + sketch.work);
        }
        match (level(&self.spare, seed, redraws, self.draws(), watcher), self.spare_seed) {
            (Err(_), Some(spare)) if size.is_none() => {
                level(&self.spare, spare, redraws, true, watcher)
            }
            (made, _) => made,
        }
    }
}

/// With the templates that are ready for its widest corridor.
fn proven(
    plan: &Plan,
    graph: PlanGraph,
    sets: &[Arc<TemplateSet>],
    work: &mut u64,
) -> Result<Recipe, PlanError> {
    graph.require_sound()?;
    let widths = graph.edges.iter().map(|edge| edge.width.unwrap_or(sets[0].joinery.usual_width));
    let widest = widths.max().unwrap_or(1);
    let set = sets.iter().find(|set| set.joinery.widest >= widest).unwrap_or(&sets[sets.len() - 1]);
    let recipe = Recipe::new(graph, set.clone())?;
    proof::prove(plan, recipe.graph(), work)?;
    Ok(recipe)
}

/// `None` if it is stopped.
fn level_of(
    plan: &Plan,
    recipe: &Recipe,
    seed: Seed,
    size: Option<Size>,
    watcher: &mut Watcher,
) -> Result<Option<(World, PlanGraph)>, PlanError> {
    let Some((mut builder, graph)) = recipe.level(plan, seed, size, watcher)? else {
        return Ok(None);
    };
    describe(&mut builder, plan, &graph).map_err(|error| PlanError::new(PlanPart::Whole, error))?;
    let mut world = builder.build();
    if plan.version > 1 {
        texts::fill(&mut world, plan, seed)?;
    }
    Ok(Some((world, graph)))
}

/// Adds what the plan says of the keys that a level has, and of the level as a whole.
fn describe(builder: &mut WorldBuilder, plan: &Plan, graph: &PlanGraph) -> Result<(), WorldError> {
    let keys = fixed::keys_of(plan, graph);
    plan.consumed
        .iter()
        .filter(|it| keys.contains(it))
        .try_for_each(|name| builder.consume(name))?;
    plan.brought.iter().try_for_each(|it| builder.bring(&it.key))?;
    let mut kinds =
        plan.keys.iter().filter(|(name, it)| keys.contains(name) && it.kind != KeyKind::default());
    kinds.try_for_each(|(name, it)| builder.set_key_kind(name, it.kind.clone()))?;
    plan.properties.iter().try_for_each(|(name, value)| builder.set_property(name, value.clone()))
}
