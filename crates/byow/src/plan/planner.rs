//! From a plan and a seed to a world.

use super::{
    Plan, SpawnTable, builtin,
    carve::{self, Carved},
    error::{PlanError, PlanPart, quoted, require},
    exit::Exit,
    furnish,
    graph::{Edge, Node, PlanGraph},
    layout::{self, Brief, Method},
    needs::{LARGEST, Sockets},
    parts, proof, spawn,
    template_set::TemplateSet,
    version::Version,
};
use crate::{
    grid::Size,
    progress::{Progress, Watch, Watcher, unwatched},
    random::{Purpose, Random},
    seed::Seed,
    world::{World, WorldError},
};

/// Other rooms and other layouts are tried so many times, before a level is said not to fit. The
/// last try has the smallest rooms.
const TRIES: u64 = 3;
/// Where sockets differ, the types that are drawn may be in an order round a room that its loops cannot keep.
/// So there are this many tries, and the later ones draw those again.
const PICKY_TRIES: u64 = 24;
/// So many rooms are laid out again in all, in the hope of a better wall for the exit.
const EXIT_EFFORT: usize = 400;

/// A plan that has been checked and proven, ready to make any number of levels.
///
/// In each of them the tiles have exactly the plan's graph, the exit can be reached, and no choice of
/// doors leaves the player stuck.
///
/// ```
/// use byow::{Plan, Planner, Seed};
///
/// let mut plan = Plan::new("gate", "tomb");
/// plan.link(["gate", "hall", "well", "library", "hall"]);
/// plan.link(["well", "tomb"]).lock = Some("red".into());
/// plan.room("library").keys.push("red".into());
///
/// let level = Planner::new(&plan)?.generate(Seed::from(7))?;
/// assert_eq!((level.rooms().len(), level.passages().len()), (5, 5));
/// assert_eq!(level.room_role(3).unwrap().name, "library");
/// # Ok::<(), byow::plan::PlanError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Planner {
    graph: PlanGraph,
    template_set: TemplateSet,
    /// The graph with every room, and sockets that suit it. A seed has it if its own graph finds none.
    fullest: (PlanGraph, Sockets),
    consumed: Vec<String>,
    tables: Vec<SpawnTable>,
    /// For each room of the plan.
    table_indices: Vec<usize>,
}

impl Planner {
    /// Fails if the plan is past a limit, names what is not there, is not planar, has a room with too
    /// few doors, or cannot always be finished.
    pub fn new(plan: &Plan) -> Result<Planner, PlanError> {
        Planner::under(Version::of(plan)?, plan)
    }

    /// For quests. Since it names no other version, the game's download holds less of them.
    pub(crate) fn of_first_version(plan: &Plan) -> Result<Planner, PlanError> {
        Planner::under(Version::FIRST, plan)
    }

    fn under(version: &'static Version, plan: &Plan) -> Result<Planner, PlanError> {
        let graph = PlanGraph::of(plan)?;
        let template_set = TemplateSet::new(plan, &graph, version)?;
        let (tables, table_indices) = spawn::tables(plan, builtin::spawn_tables(), &graph.nodes)?;
        for (room, edges) in graph.edges_by_room().iter().enumerate() {
            let needs = graph.most_needs(room, edges.iter().map(|&edge| &graph.edges[edge]));
            template_set.require_meets(&graph.nodes[room], &needs)?;
        }
        let fullest = graph.fullest();
        let sockets = fullest.sockets(&template_set, &mut Random::new(0))?;
        proof::prove(plan, &graph)?;
        let (fullest, consumed) = ((fullest, sockets), plan.consumed.clone());
        Ok(Planner { graph, template_set, fullest, consumed, tables, table_indices })
    }

    /// What may be a slip in its templates, though they make levels.
    pub fn warnings(&self) -> Vec<PlanError> {
        self.template_set.in_use(&self.graph).filter_map(|it| it.warning()).collect()
    }

    /// The level of a seed, on a grid that just holds it: the same on every machine and in every
    /// release. It fails only if that would be past the limits of a [`World`].
    pub fn generate(&self, seed: Seed) -> Result<World, PlanError> {
        Ok(self.generate_watched(seed, None, &mut unwatched)?.expect("nothing stops it"))
    }

    /// The level of a seed in the middle of a grid of this size. It fails if it finds none that fits.
    pub fn generate_within(&self, seed: Seed, size: Size) -> Result<World, PlanError> {
        Ok(self.generate_watched(seed, Some(size), &mut unwatched)?.expect("nothing stops it"))
    }

    /// As [`Planner::generate_within`], or with no size as [`Planner::generate`]. `None` if `watch` stops it.
    pub fn generate_watched(
        &self,
        seed: Seed,
        size: Option<Size>,
        watch: Watch,
    ) -> Result<Option<World>, PlanError> {
        let bounds = size.unwrap_or(LARGEST);
        require(bounds.width.max(bounds.height) <= Size::MAX_SIDE, &PlanPart::Whole, || {
            format!("a grid is at most {LARGEST}, not {bounds}")
        })?;
        let watcher = &mut Watcher::new(watch);
        let level = match self.level(seed, size, layout::lay_out, watcher)? {
            None if size.is_none() => self.level(seed, None, layout::coil, watcher)?,
            level => level,
        };
        if level.is_some() || watcher.has_stopped {
            return Ok(level);
        }
        let fewer = if self.has_loops() { "loops" } else { "rooms" };
        let remedy = match size {
            Some(_) => "give it a larger size, or none".into(),
            None if self.has_picky_loops() => {
                "sockets with a type or a way may be in an order that its loops cannot keep; allow `mirror`, or add sockets".into()
            }
            None => format!("that is the largest grid, so give it fewer {fewer}, or smaller rooms"),
        };
        let problem =
            format!("found no way to fit the level of seed {seed} into {bounds}; {remedy}");
        Err(PlanError::new(PlanPart::Whole, problem))
    }

    fn has_loops(&self) -> bool {
        self.graph.edges.len() >= self.graph.nodes.len()
    }

    fn has_picky_loops(&self) -> bool {
        self.has_loops() && self.template_set.is_picky()
    }

    /// `None` if the method finds no layout that fits, or if it is stopped.
    pub(crate) fn level(
        &self,
        seed: Seed,
        size: Option<Size>,
        method: Method,
        watcher: &mut Watcher,
    ) -> Result<Option<World>, PlanError> {
        let bounds = size.unwrap_or(LARGEST);
        let mut random = Random::derived(seed, Purpose::PlanRooms, 0);
        let can_take = |room, edges: &[Edge]| {
            self.template_set
                .can_meet(&self.graph.nodes[room], &self.graph.most_needs(room, edges.iter()))
        };
        let graph = self.graph.varied(can_take, &mut random);
        let (graph, mut sockets) = match graph.sockets(&self.template_set, &mut random) {
            Ok(sockets) => (graph, sockets),
            Err(_) => self.fullest.clone(),
        };
        let joinery = self.template_set.joinery;
        self.require_few_pieces(&graph)?;
        let edges = graph.edges_by_room();
        let mut is_crowded = false;
        let mut lay_out = |attempt| {
            watcher.tell(Progress::LayingOut { steps: 0, of: graph.nodes.len() })?;
            if attempt >= TRIES
                && let Ok(others) = graph.sockets(&self.template_set, &mut random)
            {
                sockets = others;
            }
            let choose = |(room, node): (usize, &Node)| {
                let needs = graph.needs(room, &edges[room], &sockets, bounds);
                let is_tight = attempt + 1 == TRIES;
                self.template_set.choose(node, needs, is_tight, &mut random)
            };
            let chosen: Vec<_> =
                graph.nodes.iter().enumerate().map(choose).collect::<Option<_>>()?;
            // Asked here, since so many large rooms take long to lay out.
            if chosen
                .iter()
                .map(|it| it.templates[0].postures[0].floorplan.drawing.markers.len())
                .sum::<usize>()
                > World::MAX_MARKERS
            {
                is_crowded = true;
                return None;
            }
            let mut random = Random::derived(seed, Purpose::PlanLayout, attempt);
            let method = |brief: &Brief, random: &mut Random| method(brief, random, watcher);
            let arranged =
                parts::arrange(&graph, &self.template_set, chosen, size, method, &mut random)?;
            Some(carve::carve(&graph, joinery, &arranged))
        };
        let tries = if size.is_none() && self.has_picky_loops() { PICKY_TRIES } else { TRIES };
        let level = (0..tries).find_map(&mut lay_out).map(|mut best: Carved| {
            let patience = |exit| match exit {
                Exit::Missing => (20 * EXIT_EFFORT / graph.nodes.len()).min(200) as u64,
                Exit::BesideADoor => (EXIT_EFFORT / graph.nodes.len()).clamp(1, 30) as u64,
                Exit::Clear => 0,
            };
            let mut attempt = TRIES;
            while attempt - TRIES < patience(best.exit) {
                best = lay_out(attempt).filter(|other| other.exit > best.exit).unwrap_or(best);
                attempt += 1;
            }
            best
        });
        // A level that was cut short may not be the seed's.
        if watcher.has_stopped {
            return Ok(None);
        }
        let Some(level) = level else {
            let crowded = PlanError::new(PlanPart::Whole, WorldError::TooManyMarkers);
            return if is_crowded { Err(crowded) } else { Ok(None) };
        };
        let goal = graph.name(graph.goal);
        require(level.exit != Exit::Missing, &PlanPart::Room(goal.into()), || {
            format!(
                "the goal {} has no wall left for the exit; give it a larger template",
                quoted(goal)
            )
        })?;
        let table = |node: &Node| &self.tables[self.table_indices[node.source]];
        let finished = furnish::furnish(level, &graph, joinery.version, table, seed).and_then(
            |mut builder| {
                self.consumed.iter().try_for_each(|name| builder.consume(name))?;
                Ok(Some(builder.build()))
            },
        );
        finished.map_err(|error| PlanError::new(PlanPart::Whole, error))
    }

    /// Asked before the layout, which takes long where there are rooms enough to have too many.
    fn require_few_pieces(&self, graph: &PlanGraph) -> Result<(), PlanError> {
        let in_room = |(room, node)| self.template_set.least_gold(node) + graph.space(room);
        let stairs = 2 * graph.edges.iter().filter(|edge| graph.has_stairs(edge)).count();
        let pieces = stairs + graph.nodes.iter().enumerate().map(in_room).sum::<usize>();
        require(pieces <= World::MAX_PIECES, &PlanPart::Whole, || {
            format!(
                "the level has {pieces} pieces or more, gold included; the limit is {}",
                World::MAX_PIECES
            )
        })
    }
}
