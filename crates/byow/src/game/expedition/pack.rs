//! What the player has, and the gains and losses that change it.

use crate::{
    floor::Refusal,
    rules::{Change, Item, Relic, tables::RunTables},
};

#[derive(Clone, Debug)]
#[cfg_attr(feature = "unstable-parcel", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct Pack {
    pub hearts: u32,
    pub max_hearts: u32,
    pub gold: u32,
    pub items: Vec<Item>,
    pub relics: Vec<Relic>,
    pub slots: usize,
}

impl Pack {
    pub fn new(tables: &RunTables) -> Pack {
        Pack {
            hearts: tables.start_hearts,
            max_hearts: tables.start_hearts,
            gold: tables.start_gold,
            items: vec![tables.start_item],
            relics: Vec::new(),
            slots: tables.pack_slots,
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
            Change::Gain(_) if self.items.len() == self.slots => {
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

    /// The changes in a few words, such as `-10 gold, +1 heart`. Healing is what this pack has room for.
    pub fn describe(&self, changes: &[Change]) -> String {
        let plural = |amount: i32| if amount.abs() == 1 { "" } else { "s" };
        let lose = |name: Option<&str>, any: &str| {
            name.map_or(format!("lose {any}"), |name| format!("lose your {name}"))
        };
        let missing = (self.max_hearts - self.hearts).cast_signed();
        let words = changes.iter().map(|&change| match change {
            Change::Gold(amount) => format!("{amount:+} gold"),
            Change::Hearts(amount) if (1..amount).contains(&missing) => {
                format!("{missing:+} heart{} (all that you lack)", plural(missing))
            }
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
