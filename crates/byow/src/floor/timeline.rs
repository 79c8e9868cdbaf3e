//! A floor together with its past, so that turns can be taken back.

use super::{Floor, Item, Move, Refusal, state::State};

/// Keeping every state of ten million turns would take gigabytes, so undo replays from the last
/// of these.
const TURNS_PER_CHECKPOINT: usize = 32;

#[derive(Clone, Debug)]
pub(crate) struct Timeline {
    floor: Floor,
    moves: Vec<Move>,
    checkpoints: Vec<State>,
}

impl Timeline {
    pub fn new(floor: Floor) -> Timeline {
        Timeline { checkpoints: vec![floor.state.clone()], moves: Vec::new(), floor }
    }

    /// Back to the start, or to the last use of an item.
    pub fn rewound(&self) -> Timeline {
        let state = self.checkpoints[0].clone();
        Timeline::new(Floor { state, events: Vec::new(), ..self.floor.clone() })
    }

    pub fn floor(&self) -> &Floor {
        &self.floor
    }

    pub fn step(&mut self, step: Move) -> Result<(), Refusal> {
        self.floor.step(step)?;
        self.moves.push(step);
        if self.moves.len().is_multiple_of(TURNS_PER_CHECKPOINT) {
            self.checkpoints.push(self.floor.state.clone());
        }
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
        let checkpoint = self.moves.len() / TURNS_PER_CHECKPOINT;
        self.checkpoints.truncate(checkpoint + 1);
        self.floor.state.clone_from(&self.checkpoints[checkpoint]);
        for &step in &self.moves[checkpoint * TURNS_PER_CHECKPOINT..] {
            self.floor.step(step).expect("it was allowed the first time");
        }
        self.floor.events.clear();
        Ok(())
    }
}
