//! What a plan gives over many seeds.

use std::{
    collections::{BTreeMap, BTreeSet},
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash},
};

use byow::{Piece, Plan, Seed, Watch, World, plan::PlanPart, world::Role};

use super::{LevelError, Series, Source};

/// What the levels of a plan's first seeds have, on one floor.
///
/// ```
/// use byow_formats::PlanFile;
///
/// let plan: PlanFile = "start = 'a'\ngoal = 'b'\nlinks = [{ rooms = ['a', 'b'] }]\nrooms.b.run = '1-3'".parse()?;
/// let survey = plan.source(None)?.survey(50, &mut |_| std::ops::ControlFlow::Continue(()))?;
/// assert_eq!((survey.rooms.least, survey.rooms.most, survey.graphs), (2, 4, 3));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Survey {
    /// How many levels were made.
    pub levels: u32,
    /// How many of those differ in the names of their rooms, in how those are linked, or in where the keys lie.
    pub graphs: u32,
    /// Of all rooms.
    pub rooms: Share,
    /// Of the rooms of each name that any level has.
    pub names: BTreeMap<String, Share>,
    /// Of each [`PlanPart::Variant`] and each [`PlanPart::Addition`] of the plan.
    pub choices: BTreeMap<PlanPart, Share>,
    /// Of each of the plan's own templates, and each other that any level has.
    pub templates: BTreeMap<String, Share>,
    /// How many graphs were thrown away in all.
    pub redraws: u64,
    /// How many levels are [spares](byow::plan::Drawn::is_spare).
    pub spares: u32,
}

/// How often something appears.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Share {
    /// The levels that have it.
    pub levels: u32,
    /// The fewest that one of those has.
    pub least: u32,
    /// The most that one has.
    pub most: u32,
    /// How many they have together.
    pub total: u64,
}

impl Share {
    fn add(&mut self, count: u32) {
        self.least = if self.levels == 0 { count } else { self.least.min(count) };
        (self.levels, self.most) = (self.levels + 1, self.most.max(count));
        self.total += u64::from(count);
    }
}

/// Adds what one level has.
fn tally<Thing: Ord>(shares: &mut BTreeMap<Thing, Share>, things: impl Iterator<Item = Thing>) {
    let mut counts = BTreeMap::new();
    things.for_each(|it| *counts.entry(it).or_default() += 1);
    counts.into_iter().for_each(|(thing, count)| shares.entry(thing).or_default().add(count));
}

impl Source {
    /// Makes the levels of so many seeds from 0, and counts what they have. It fails if it has no plan.
    pub fn survey(&self, levels: u32, watch: Watch) -> Result<Survey, LevelError> {
        let plan = self.planner().ok_or(LevelError::NoPlan)?.plan();
        let (mut survey, mut graphs) =
            (Survey { levels, ..Survey::of_nothing(plan) }, BTreeSet::new());
        let series = Series::new(self, Seed::from(0), levels.into())?;
        for index in 0..series.count() {
            let level = series.level(index, watch)?;
            let (world, drawn) = (level.world(), level.drawn.as_ref().ok_or(LevelError::NoPlan)?);
            let roles =
                Vec::from_iter((0..world.rooms().len()).filter_map(|id| world.room_role(id)));
            survey.rooms.add(roles.len() as u32);
            tally(&mut survey.names, roles.iter().map(|it| it.name.clone()));
            tally(&mut survey.templates, roles.iter().map(|it| it.template.clone()));
            tally(&mut survey.choices, drawn.choices().iter().cloned());
            survey.redraws += u64::from(drawn.redraws());
            survey.spares += u32::from(drawn.is_spare());
            graphs.insert(digest(world, &roles));
        }
        Ok(Survey { graphs: graphs.len() as u32, ..survey })
    }
}

impl Survey {
    fn of_nothing(plan: &Plan) -> Survey {
        let variants = plan
            .parts
            .iter()
            .flat_map(|(name, all)| (0..all.len()).map(|it| PlanPart::Variant(name.clone(), it)));
        let choices = variants.chain((0..plan.additions.len()).map(PlanPart::Addition));
        let templates = plan.templates.iter().map(|it| (it.name().into(), Share::default()));
        Survey {
            choices: choices.map(|it| (it, Share::default())).collect(),
            templates: templates.collect(),
            ..Survey::default()
        }
    }
}

/// The same for two graphs that differ only in the order of their rooms. Each room's digest takes in its neighbours',
/// round after round.
fn digest(world: &World, roles: &[&Role]) -> u64 {
    const ROUNDS: usize = 8;
    fn hashed(value: impl Hash) -> u64 {
        BuildHasherDefault::<DefaultHasher>::new().hash_one(value)
    }
    let mut rooms = Vec::from_iter(roles.iter().map(|role| hashed((&role.name, role.depth))));
    for &(at, _) in world.pieces().iter().filter(|it| it.1 == Piece::LockKey) {
        world
            .room_at(at)
            .into_iter()
            .for_each(|id| rooms[id] = rooms[id].wrapping_add(hashed(world.name(at))));
    }
    for _ in 0..ROUNDS {
        let before = rooms.clone();
        for (passage, end) in world.passages().iter().flat_map(|it| [(it, 0), (it, 1)]) {
            let gates = (
                &passage.lock,
                &passage.more_locks,
                passage.secret,
                passage.one_way.then_some(end),
            );
            let (own, other) = (passage.rooms[end], passage.rooms[1 - end]);
            rooms[own] = rooms[own].wrapping_add(hashed((before[other], gates)));
        }
    }
    rooms.sort_unstable();
    hashed(rooms)
}
