//! Tries a plan when it is read: until it has a spare level, and each variant and addition has given a graph.

use std::{collections::BTreeMap, sync::Arc};

use super::{
    DRAWS, Graph, LAYOUTS, WORK, level_of,
    sketch::{Sketch, Stage},
};
use crate::{
    plan::{
        Plan, PlanError, PlanPart, checks::ALL_ROOMS, error::quoted, template_set::TemplateSet,
    },
    progress::{Watcher, unwatched},
    random::{Purpose, Random},
    seed::Seed,
};

/// So many sketches are made of any plan that has variants or additions, to meet those that are rare.
const FEWEST_DRAWS: u32 = 32;
/// One that failed in fewer sketches than this may only have been unlucky.
const FAIR_TRIES: u32 = 50;

pub(super) struct Trial {
    pub spare: Graph,
    pub seed: Seed,
    /// As [`super::Drawer::tried`].
    pub tried: Vec<(PlanPart, Option<PlanError>)>,
}

/// What became of the sketches that had something.
#[derive(Default)]
struct Record {
    has_passed: bool,
    failures: u32,
    /// Of those that came farthest, since what stopped the rest could be got past.
    fault: Option<(Stage, PlanError)>,
    /// The least and the most that they had of the total that they missed.
    counts: Option<[u32; 2]>,
}

impl Record {
    fn note(&mut self, sketch: &Sketch, passed: &Result<(), PlanError>) {
        let Err(error) = passed else { return self.has_passed = true };
        self.failures += 1;
        if self.fault.as_ref().is_none_or(|(stage, _)| *stage < sketch.stage) {
            (self.fault, self.counts) = (Some((sketch.stage, error.clone())), None);
        }
        if let Some(count) = sketch
            .missed_count
            .filter(|_| self.fault.as_ref().is_some_and(|it| it.0 == sketch.stage))
        {
            let [least, most] = self.counts.unwrap_or([count; 2]);
            self.counts = Some([least.min(count), most.max(count)]);
        }
    }

    fn error(self) -> Option<PlanError> {
        let (_, error) = self.fault?;
        let (Some([least, most]), PlanPart::Total(name)) = (self.counts, error.part()) else {
            return Some(error);
        };
        let what = if name == ALL_ROOMS { "rooms".into() } else { format!("of {}", quoted(name)) };
        let problem = match least == most {
            true => format!("{error}: the plan gives {least} {what}"),
            false => format!(
                "{error}: {} draws had from {least} to {most} {what}, and all missed it",
                self.failures
            ),
        };
        Some(PlanError::new(error.part().clone(), problem))
    }
}

impl Trial {
    pub fn of(plan: &Plan, template_sets: &[Arc<TemplateSet>]) -> Result<Trial, PlanError> {
        let (mut whole, mut records) = (Record::default(), BTreeMap::<PlanPart, Record>::new());
        let (mut spare, mut work, mut layouts) = (None, 0, 0);
        for draw in 0..DRAWS {
            let random = Random::derived(Seed::from(0), Purpose::PlanDraw, draw.into());
            let mut sketch = Sketch::new(plan, template_sets, random);
            let passed = sketch.graph().and_then(|graph| {
                if spare.is_none() {
                    let seed = Seed::from(draw);
                    layouts += 1;
                    let level = level_of(
                        plan,
                        &graph.recipe,
                        seed,
                        None,
                        &mut Watcher::new(&mut unwatched),
                    );
                    level.map_err(|error| sketch.located(error))?;
                    spare = Some((graph, seed));
                }
                Ok(())
            });
            sketch.choices.sort_unstable();
            sketch.choices.dedup();
            for choice in &sketch.choices {
                records.entry(choice.clone()).or_default().note(&sketch, &passed);
            }
            whole.note(&sketch, &passed);
            work += sketch.work;
            let has_met_all = records.values().all(|it| it.has_passed)
                && (draw + 1 >= FEWEST_DRAWS || plan.parts.is_empty() && plan.additions.is_empty());
            let is_hopeless = layouts == LAYOUTS || !plan.varies() && sketch.stage < Stage::Layout;
            if work > WORK || if spare.is_some() { has_met_all } else { is_hopeless } {
                break;
            }
        }
        let Some((spare, seed)) = spare else { return Err(whole.error().expect("a draw failed")) };
        let is_known = |(_, it): &(PlanPart, Record)| it.has_passed || it.failures >= FAIR_TRIES;
        let verdict =
            |(part, it): (PlanPart, Record)| (part, if it.has_passed { None } else { it.error() });
        Ok(Trial {
            spare,
            seed,
            tried: records.into_iter().filter(is_known).map(verdict).collect(),
        })
    }
}
