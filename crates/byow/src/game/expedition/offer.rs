//! What an offer does to a pack. Wares, answers and rewards are all offers.

use super::pack::Pack;
use crate::{
    floor::Refusal,
    rules::{Change, Gamble, Offer, Rules},
};

impl Offer {
    /// What it does to this pack, and what is then said. Both sides of a gamble must be possible,
    /// so that a refusal does not give away the toss.
    pub(super) fn resolve(&self, pack: &Pack) -> Result<(Vec<Change>, &'static str), Refusal> {
        let paid = pack.after(&self.changes)?;
        let Some(Gamble { won, win, lose }) = &self.gamble else {
            return Ok((self.changes.clone(), self.outcome));
        };
        paid.after(&win.0).and(paid.after(&lose.0))?;
        let (changes, outcome) = if *won { win } else { lose };
        Ok(([&self.changes[..], changes].concat(), outcome))
    }

    /// What it costs and gives, beyond what its label says, and what any new item or relic does.
    pub(super) fn describe(&self, pack: &Pack, rules: Rules) -> String {
        let mut parts = Vec::new();
        let mut changes = self.changes.clone();
        let is_label = |change: &Change| match change {
            Change::Gain(item) => self.label.eq_ignore_ascii_case(item.name()),
            Change::Earn(relic) => self.label.eq_ignore_ascii_case(relic.name()),
            _ => false,
        };
        let told: Vec<Change> = changes.iter().copied().filter(|it| !is_label(it)).collect();
        if !told.is_empty() {
            parts.push(pack.describe(&told) + ".");
        }
        if let Some(Gamble { win, lose, .. }) = &self.gamble {
            let odds = [win, lose].map(|side| pack.describe(&side.0));
            parts.push(format!("Even odds: {}.", odds.join(", or ")));
            changes.extend(&win.0);
        }
        parts.extend(changes.iter().filter_map(|change| match change {
            Change::Gain(item) => Some(item.description_under(rules).into()),
            Change::Earn(relic) => Some(relic.description_under(rules).into()),
            _ => None,
        }));
        parts.join(" ")
    }
}
