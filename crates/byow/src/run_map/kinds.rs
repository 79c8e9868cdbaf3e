//! Dealing kinds to nodes under a constraint, in one pass with no retries.
//!
//! By Hall's theorem, the number of nodes that must miss out is the largest *excess* of any set
//! of kinds: its quotas, less the nodes that allow one of its kinds. So each node draws only from
//! the kinds that leave that number as it is.

use super::NodeKind;
use crate::random::Random;

/// Bit `i` stands for `NodeKind::NORMAL[i]`.
pub(super) type KindSet = u8;

const COMBAT: KindSet = 1;
const SETS: std::ops::Range<KindSet> = 0..16;

/// For each node, given the kinds that it allows, its kind; `None` where no quota can use it.
pub(super) fn deal(
    quotas: [u32; 4],
    allowed: &[KindSet],
    random: &mut Random,
) -> Vec<Option<NodeKind>> {
    let mut order: Vec<(u32, KindSet)> = (0..).zip(allowed.iter().copied()).collect();
    random.shuffle(&mut order);
    let mut deck = Deck::new(quotas, allowed);
    let mut kinds = vec![None; allowed.len()];
    // Those served last miss out and become combat, so let them be nodes that allow it.
    for combat in [0, COMBAT] {
        for &(node, allowed) in order.iter().filter(|(_, allowed)| allowed & COMBAT == combat) {
            kinds[node as usize] = deck.draw(allowed, random);
        }
    }
    kinds
}

struct Deck {
    left: [u32; 4],
    excess: [i32; 16],
    largest_excess: i32,
}

impl Deck {
    fn new(quotas: [u32; 4], allowed: &[KindSet]) -> Deck {
        let excess: [i32; 16] = std::array::from_fn(|set| {
            let places = allowed.iter().filter(|&&kinds| kinds & set as KindSet != 0).count();
            members(set as KindSet).map(|kind| quotas[kind] as i32).sum::<i32>() - places as i32
        });
        Deck { left: quotas, excess, largest_excess: excess.into_iter().fold(0, i32::max) }
    }

    fn draw(&mut self, allowed: KindSet, random: &mut Random) -> Option<NodeKind> {
        let mut choices = allowed;
        for set in SETS.filter(|set| set & allowed != 0) {
            // A set with no place to spare must have this one.
            if self.excess[set as usize] == self.largest_excess {
                choices &= set;
            }
            self.excess[set as usize] += 1;
        }
        let cards = (0..4).map(|kind| if choices >> kind & 1 == 1 { self.left[kind] } else { 0 });
        let kind = random.weighted(cards)?;
        self.left[kind] -= 1;
        for set in SETS.filter(|set| set >> kind & 1 == 1) {
            self.excess[set as usize] -= 1;
        }
        Some(NodeKind::NORMAL[kind])
    }
}

fn members(set: KindSet) -> impl Iterator<Item = usize> {
    (0..4).filter(move |kind| set >> kind & 1 == 1)
}
