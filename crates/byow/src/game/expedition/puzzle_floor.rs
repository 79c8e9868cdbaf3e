//! A floor that is a puzzle, and that no one piece of gear turns into a walk.

use crate::{
    floor::Floor,
    generate::puzzle::{BareFloor, Spec},
    random::Random,
    rules::tables::{PuzzleFloorTables, Stage},
};

#[derive(Clone, Copy)]
pub(super) struct PuzzleFloor {
    pub tables: &'static PuzzleFloorTables,
    pub stage: &'static Stage,
    pub spec: Spec,
}

impl PuzzleFloor {
    /// A floor and its par.
    pub fn deal(self, random: &mut Random) -> (Floor, u32) {
        let PuzzleFloor { tables, stage, spec } = self;
        let best = |layout: BareFloor| match stage.acts {
            [] => {
                let puzzle =
                    spec.best(&layout, tables.tries, |floor| self.withstands_gear(floor))?;
                Some((puzzle.floor().clone(), puzzle.par()))
            }
            acts => spec.best_for_warden(&layout, acts),
        };
        let mut layouts = (0..spec.cast.layouts).filter_map(|_| BareFloor::draw(spec.cast, random));
        layouts.find_map(best).expect("a cast has far more layouts than it needs")
    }

    fn withstands_gear(self, floor: &Floor) -> bool {
        let with_relic = |&relic| {
            let mut floor = floor.clone();
            floor.equip(relic);
            floor.can_be_run(None)
        };
        !self.tables.items.iter().any(|&item| floor.can_be_run(Some(item)))
            && !self.tables.relics.iter().any(with_relic)
    }
}
