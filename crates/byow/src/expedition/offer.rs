//! Everything that is decided off a floor: wares, answers and rewards are all offers.

use super::{
    pack::{Change, Pack},
    tables,
};
use crate::{
    floor::Refusal,
    random::{Purpose, Random},
    run_map::Node,
    seed::Seed,
};

/// A place with a few offers.
#[derive(Clone, Debug)]
pub(super) struct Stall {
    pub title: &'static str,
    pub text: &'static str,
    pub offers: Vec<Offer>,
}

#[derive(Clone, Debug)]
pub(super) struct Offer {
    pub label: String,
    pub changes: Vec<Change>,
    /// What is said once it is taken. A gamble has its own.
    pub outcome: &'static str,
    pub gamble: Option<Gamble>,
    /// Whether taking it ends the visit. If not, it can be taken once.
    pub leaves: bool,
    pub taken: bool,
}

/// Even odds. The coin was tossed when the node was dealt.
#[derive(Clone, Debug)]
pub(super) struct Gamble {
    pub won: bool,
    pub win: (Vec<Change>, &'static str),
    pub lose: (Vec<Change>, &'static str),
}

impl Offer {
    pub fn new(label: impl Into<String>, changes: &[Change], outcome: &'static str) -> Offer {
        let (label, changes) = (label.into(), changes.to_vec());
        Offer { label, changes, outcome, gamble: None, leaves: true, taken: false }
    }

    /// What it does to this pack, and what is then said. Both sides of a gamble must be possible,
    /// so that a refusal does not give away the toss.
    pub fn resolve(&self, pack: &Pack) -> Result<(Vec<Change>, &'static str), Refusal> {
        if self.taken {
            return Err(Refusal::SoldOut);
        }
        let paid = pack.after(&self.changes)?;
        let Some(Gamble { won, win, lose }) = &self.gamble else {
            return Ok((self.changes.clone(), self.outcome));
        };
        paid.after(&win.0).and(paid.after(&lose.0))?;
        let (changes, outcome) = if *won { win } else { lose };
        Ok(([&self.changes[..], changes].concat(), outcome))
    }

    /// What it costs and gives, and what any new item or relic does.
    pub fn describe(&self, pack: &Pack) -> String {
        let mut parts = Vec::new();
        let mut changes = self.changes.clone();
        if !changes.is_empty() {
            parts.push(pack.describe(&changes) + ".");
        }
        if let Some(Gamble { win, lose, .. }) = &self.gamble {
            parts.push(format!(
                "Even odds: {}, or {}.",
                pack.describe(&win.0),
                pack.describe(&lose.0)
            ));
            changes.extend(&win.0);
        }
        parts.extend(changes.iter().filter_map(|change| match change {
            Change::Gain(item) => Some(item.description().into()),
            Change::Earn(relic) => Some(relic.description().into()),
            _ => None,
        }));
        parts.join(" ")
    }
}

impl Stall {
    pub fn shop(seed: Seed, node: &Node) -> Stall {
        let mut random = Random::derived(seed, Purpose::Shop, node.id.get().into());
        let mut items = tables::ITEMS;
        random.shuffle(&mut items);
        let (relic, relic_price) = tables::RELICS[random.index(tables::RELICS.len())];
        let items = items.into_iter().take(tables::SHOP_ITEMS);
        let wares = items.map(|(item, price)| (item.name(), Change::Gain(item), price)).chain([
            (relic.name(), Change::Earn(relic), relic_price),
            ("healing draught", Change::Hearts(1), tables::HEART_PRICE),
        ]);
        let priced = wares.map(|(name, ware, usual)| {
            let percent =
                random.between(*tables::PRICE_PERCENT.start(), *tables::PRICE_PERCENT.end());
            let changes = [Change::Gold(-usual * percent / 100), ware];
            Offer { leaves: false, ..Offer::new(capitalized(name), &changes, "") }
        });
        Stall {
            title: "The pedlar",
            text: "\"Everything here was sold once before,\" she says. \"I get most of it back.\"",
            offers: priced.chain([Offer::new("Leave", &[], "")]).collect(),
        }
    }

    /// What an elite guards.
    pub fn hoard(seed: Seed, node: &Node) -> Stall {
        let mut relics = tables::RELICS.map(|(relic, _)| relic);
        Random::derived(seed, Purpose::Relic, node.id.get().into()).shuffle(&mut relics);
        let relics = relics.into_iter().take(tables::HOARD_RELICS);
        let offers =
            relics.map(|relic| Offer::new(capitalized(relic.name()), &[Change::Earn(relic)], ""));
        let buyout = Offer::new("Loose coins", &[Change::Gold(tables::RELIC_BUYOUT)], "");
        Stall {
            title: "The hoard",
            text: "This is what they were guarding. You can carry one thing away.",
            offers: offers.chain([buyout]).collect(),
        }
    }
}

pub(super) fn capitalized(name: &str) -> String {
    let mut name = name.to_owned();
    name[..1].make_ascii_uppercase();
    name
}
