//! When a held key or a walk must stop and leave the next step to the player.

use byow::{Floor, Move, Status};

use crate::view::board::{is_caught, target};

/// Heading toward a monster stops at this distance, while there is still room to turn.
const BERTH: u32 = 3;

pub(super) fn reason_to_stop(floor: &Floor, step: Move) -> Option<&'static str> {
    let (world, at) = (floor.world(), target(floor.avatar(), step));
    let spends_key =
        floor.tile(at).is_lock() && world.is_consumed(world.name(at)) && floor.can_unlock(at);
    let danger = is_dangerous(floor, step).then_some("You stop short of danger.");
    danger.or(spends_key.then_some("This lock will use up a key."))
}

/// Whether a step is caught, leaves only steps that are, breaks a wall, or closes on a near monster.
fn is_dangerous(floor: &Floor, step: Move) -> bool {
    let mut next = floor.clone();
    if next.step(step).is_err() || next.status() == Status::Won {
        return false;
    }
    let is_safe = |step| next.preview(step).is_ok_and(|status| status != Status::Caught);
    let closes = |monster: &byow::floor::Monster| {
        let (before, after) =
            (monster.at().manhattan(floor.avatar()), monster.at().manhattan(next.avatar()));
        // Last, since the way of a distant monster can take a search of the whole world.
        after <= BERTH && after < before && floor.pursuit(monster).len() as u32 <= BERTH + 1
    };
    // A preview can search the whole world, so there is none while waiting is safe.
    next.status() == Status::Caught
        || (is_caught(&next, Move::Wait) && !Move::ALL.into_iter().any(is_safe))
        || next.charges() < floor.charges()
        || floor.monsters().iter().any(closes)
}
