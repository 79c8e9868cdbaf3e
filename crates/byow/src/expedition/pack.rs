//! What the player has, and the gains and losses that change it.

use super::tables;
use crate::floor::{Item, Refusal, Relic};

#[derive(Clone, Debug)]
pub(super) struct Pack {
    pub hearts: u32,
    pub max_hearts: u32,
    pub gold: u32,
    pub items: Vec<Item>,
    pub relics: Vec<Relic>,
}

/// One gain or loss. A negative amount is a price, which must be paid in full.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Change {
    Gold(i32),
    /// It never takes the last heart.
    Hearts(i32),
    /// A gain comes filled.
    MaxHearts(i32),
    Gain(Item),
    Earn(Relic),
    LoseFirstItem,
    LoseOldestRelic,
}

impl Pack {
    pub fn new() -> Pack {
        Pack {
            hearts: tables::START_HEARTS,
            max_hearts: tables::START_HEARTS,
            gold: tables::START_GOLD,
            items: vec![tables::START_ITEM],
            relics: Vec::new(),
        }
    }

    /// The pack after all of the changes, or the reason that one cannot be made.
    pub fn after(&self, changes: &[Change]) -> Result<Pack, Refusal> {
        let mut pack = self.clone();
        changes.iter().try_for_each(|&change| pack.change(change))?;
        Ok(pack)
    }

    fn change(&mut self, change: Change) -> Result<(), Refusal> {
        let add = |have: u32, amount, least| {
            have.checked_add_signed(amount)
                .filter(|&left| left >= least)
                .ok_or(Refusal::CannotAfford)
        };
        match change {
            Change::Gold(amount) => self.gold = add(self.gold, amount, 0)?,
            Change::Hearts(1..) if self.hearts == self.max_hearts => return Err(Refusal::Unhurt),
            Change::Hearts(amount) => self.hearts = add(self.hearts, amount, 1)?,
            Change::MaxHearts(amount) => {
                self.max_hearts = add(self.max_hearts, amount, 1)?;
                self.hearts = add(self.hearts, amount.max(0), 1)?;
            }
            Change::Gain(_) if self.items.len() == tables::PACK_SLOTS => {
                return Err(Refusal::PackFull);
            }
            Change::Gain(item) => self.items.push(item),
            Change::Earn(relic) if self.relics.contains(&relic) => {
                return Err(Refusal::AlreadyHeld);
            }
            Change::Earn(relic) => self.relics.push(relic),
            Change::LoseFirstItem if self.items.is_empty() => return Err(Refusal::CannotAfford),
            Change::LoseFirstItem => _ = self.items.remove(0),
            Change::LoseOldestRelic if self.relics.is_empty() => return Err(Refusal::CannotAfford),
            Change::LoseOldestRelic => _ = self.relics.remove(0),
        }
        self.hearts = self.hearts.min(self.max_hearts);
        Ok(())
    }

    /// The changes in a few words, such as `-10 gold, +1 heart`.
    pub fn describe(&self, changes: &[Change]) -> String {
        let plural = |amount: i32| if amount.abs() == 1 { "" } else { "s" };
        let lose = |name: Option<&str>, any: &str| {
            name.map_or(format!("lose {any}"), |name| format!("lose your {name}"))
        };
        let words = changes.iter().map(|&change| match change {
            Change::Gold(amount) => format!("{amount:+} gold"),
            Change::Hearts(amount) => format!("{amount:+} heart{}", plural(amount)),
            Change::MaxHearts(amount) => format!("{amount:+} max heart{}", plural(amount)),
            Change::Gain(item) => format!("+{}", item.name()),
            Change::Earn(relic) => format!("+{}", relic.name()),
            Change::LoseFirstItem => lose(self.items.first().map(|item| item.name()), "an item"),
            Change::LoseOldestRelic => {
                lose(self.relics.first().map(|relic| relic.name()), "a relic")
            }
        });
        if changes.is_empty() { "nothing".into() } else { words.collect::<Vec<_>>().join(", ") }
    }
}
