//! A floor that is a puzzle, and that no one piece of gear turns into a walk.

use crate::{
    floor::Floor,
    puzzle::{Brief, Layout},
    random::Random,
    rules::tables::{ChamberTables, Stage},
};

#[derive(Clone, Copy)]
pub(super) struct Chamber {
    pub tables: &'static ChamberTables,
    pub stage: &'static Stage,
    pub brief: Brief,
}

impl Chamber {
    /// A floor and its par.
    pub fn deal(self, random: &mut Random) -> (Floor, u32) {
        let Chamber { tables, stage, brief } = self;
        let best = |layout: Layout| match stage.acts {
            [] => {
                let puzzle =
                    brief.best(&layout, tables.tries, |floor| self.withstands_gear(floor))?;
                Some((puzzle.floor().clone(), puzzle.par()))
            }
            acts => brief.best_lair(&layout, acts),
        };
        let mut layouts = (0..brief.cast.layouts).filter_map(|_| Layout::draw(brief.cast, random));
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
