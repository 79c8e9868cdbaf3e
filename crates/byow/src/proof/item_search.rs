//! Whether a small floor can still be won, if items may be used on any turn.

use super::reached::Reached;
use crate::{
    floor::{Floor, Move, Status},
    rules::Item,
};

impl Floor {
    /// `None` if over `most_states` would have to be tried. It may break walls.
    pub(crate) fn can_be_won_with(&self, items: &[Item], most_states: usize) -> Option<bool> {
        // The states for each set of items that have been used, one bit each. A set comes after its parts.
        let mut reached: Vec<Reached> =
            (0..1 << items.len()).map(|_| Reached::new(self.monsters().len())).collect();
        let (mut floor, mut tried) = (self.clone(), 0);
        let note = |floor: &mut Floor, reached: &mut Reached| {
            floor.forget_what_cannot_matter(true, None);
            reached.index_of(&mut floor.state);
        };
        note(&mut floor, &mut reached[0]);
        for used in 0..reached.len() {
            let mut index = 0;
            while index < reached[used].len() {
                let state = reached[used].state(index);
                (index, tried) = (index + 1, Some(tried + 1).filter(|&it| it <= most_states)?);
                for step in Move::ALL {
                    floor.state.clone_from(&state);
                    match floor.step(step).map(|()| floor.status()) {
                        Ok(Status::Won) => return Some(true),
                        Ok(Status::Playing) => note(&mut floor, &mut reached[used]),
                        Ok(Status::Caught) | Err(_) => {}
                    }
                }
                for (slot, &item) in items.iter().enumerate().filter(|it| used >> it.0 & 1 == 0) {
                    floor.state.clone_from(&state);
                    if floor.use_item(item).is_ok() {
                        note(&mut floor, &mut reached[used | 1 << slot]);
                    }
                }
            }
        }
        Some(false)
    }
}
