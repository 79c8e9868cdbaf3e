//! A floor together with its past, so that turns can be taken back.

use super::{Floor, Move, Refusal, state::State};
use crate::rules::Item;

/// Keeping every state of ten million turns would take gigabytes, so undo replays from the last
/// checkpoint. One is made after this many turns, or sooner once the monsters have searched this
/// many tiles, as they do in a single turn on a large map.
const TURNS_PER_CHECKPOINT: usize = 32;
const TILES_PER_CHECKPOINT: u64 = 200_000;

#[derive(Clone, Debug)]
#[cfg_attr(feature = "unstable-parcel", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Timeline {
    floor: Floor,
    moves: Vec<Move>,
    /// Each with the number of moves that lead to it.
    checkpoints: Vec<(usize, State)>,
    /// Up to the last checkpoint.
    tiles_searched: u64,
}

impl Timeline {
    pub fn new(floor: Floor) -> Timeline {
        let checkpoints = vec![(0, floor.state.clone())];
        Timeline { floor, moves: Vec::new(), checkpoints, tiles_searched: 0 }
    }

    /// Back to the start, or to the last use of an item.
    pub fn rewound(&self) -> Timeline {
        let state = self.checkpoints[0].1.clone();
        Timeline::new(Floor { state, events: Vec::new(), ..self.floor.clone() })
    }

    /// The floor that [`Timeline::rewound`] has, and the moves from there.
    pub fn history(&self) -> (Floor, &[Move]) {
        (self.rewound().floor, &self.moves)
    }

    pub fn floor(&self) -> &Floor {
        &self.floor
    }

    pub fn step(&mut self, step: Move) -> Result<(), Refusal> {
        self.floor.step(step)?;
        self.moves.push(step);
        let turns = self.moves.len() - self.checkpoints[self.checkpoints.len() - 1].0;
        let tiles =
            if self.floor.monsters().is_empty() { 0 } else { self.floor.pursuit_paths().work };
        if turns == TURNS_PER_CHECKPOINT
            || tiles.abs_diff(self.tiles_searched) >= TILES_PER_CHECKPOINT
        {
            self.checkpoints.push((self.moves.len(), self.floor.state.clone()));
            self.tiles_searched = tiles;
        }
        Ok(())
    }

    /// Takes several turns as one: the floor's events are then those of the last turn and of all these.
    pub fn walk(&mut self, moves: &[Move]) -> Result<(), Refusal> {
        let mut events = self.floor.events.clone();
        for &step in moves {
            self.step(step)?;
            events.extend(&self.floor.events);
        }
        self.floor.events = events;
        Ok(())
    }

    /// An item is spent for good, so no turn before its use can be undone.
    pub fn use_item(&mut self, item: Item) -> Result<(), Refusal> {
        self.floor.use_item(item)?;
        *self = Timeline::new(self.floor.clone());
        Ok(())
    }

    pub fn can_undo(&self) -> bool {
        !self.moves.is_empty()
    }

    pub fn undo(&mut self) -> Result<(), Refusal> {
        self.moves.pop().ok_or(Refusal::NothingToUndo)?;
        self.checkpoints.pop_if(|(moves, _)| *moves > self.moves.len());
        let (moves, state) = &self.checkpoints[self.checkpoints.len() - 1];
        self.floor.state.clone_from(state);
        for &step in &self.moves[*moves..] {
            self.floor.step(step).expect("it was allowed the first time");
        }
        self.floor.events.clear();
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::world::World;

    /// A pursuer in the far corner of an open square.
    fn after_forty_steps(side: usize) -> (Timeline, Vec<State>) {
        let mut rows = vec![".".repeat(side); side];
        rows[0].replace_range(..1, "@");
        rows[side - 1].replace_range(side - 1.., "P");
        let mut timeline = Timeline::new(Floor::new(World::from_rows(&rows).unwrap(), 0).unwrap());
        let mut step = |_| {
            let before = timeline.floor.state.clone();
            timeline.step(Move::ALL[3]).map(|()| before).unwrap()
        };
        let states = (0..40).map(&mut step).collect();
        (timeline, states)
    }

    #[test]
    fn costly_turns_are_never_replayed_and_undo_retraces_every_state() {
        for (side, checkpoints) in [(50, 2), (600, 41)] {
            let (mut timeline, mut states) = after_forty_steps(side);
            assert_eq!(timeline.checkpoints.len(), checkpoints);
            while let Some(state) = states.pop() {
                timeline.undo().unwrap();
                assert_eq!(timeline.floor.state, state);
            }
        }
    }
}
