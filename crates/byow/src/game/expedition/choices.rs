//! What the digit keys do at each point of an expedition.

use super::{
    Expedition, Place, Report,
    node_floor::{Forecast, Recipe},
    stall,
};
use crate::{
    floor::Refusal,
    rules::Offer,
    run_map::{NodeId, NodeKind},
    words::capitalized,
};

/// Far from the digits that follow `I`, so that a slip does not cost a heart.
const GIVE_UP: u8 = 9;

/// Something that a digit key does. The wording is English, and may change between releases.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Choice {
    /// The digit, for [`Action::Choose`](crate::Action::Choose).
    pub number: u8,
    /// A few words.
    pub label: String,
    /// What it costs and gives. It may be empty.
    pub detail: String,
    /// Why it cannot be taken now.
    pub refusal: Option<Refusal>,
    /// The node that it enters, on the map.
    pub node: Option<NodeId>,
}

impl Expedition {
    /// What the digits do now. Until the run is over, at least one can be taken.
    ///
    /// On a floor there is just one, 9, which gives it up: a floor can be played into a position
    /// that is neither won nor lost.
    pub fn choices(&self) -> Vec<Choice> {
        let choice =
            |number, label, detail| Choice { number, label, detail, refusal: None, node: None };
        match &self.place {
            Place::Map => (1..)
                .zip(self.map.available())
                .map(|(number, id)| {
                    let label = capitalized(self.map[id].kind.name());
                    Choice { node: Some(id), ..choice(number, label, self.outlook(id)) }
                })
                .collect(),
            Place::Stall { stall, sold } => (1..)
                .zip(&stall.offers)
                .map(|(number, offer)| Choice {
                    refusal: (sold.contains(&number).then_some(Refusal::SoldOut))
                        .or_else(|| offer.resolve(&self.pack).err()),
                    ..choice(number, offer.label.clone(), offer.describe(&self.pack, self.rules))
                })
                .collect(),
            Place::Floor(_) => {
                let detail = "-1 heart, and the floor starts again.";
                vec![choice(GIVE_UP, "Give up".into(), detail.into())]
            }
            Place::End => Vec::new(),
        }
    }

    /// What any node of the map holds, in one line of English. It is empty for an unknown id.
    pub fn outlook(&self, id: NodeId) -> String {
        let Some(node) = self.map.node(id) else { return String::new() };
        let seed = self.map.seed();
        let stall = || stall::deal(self.tables(), &self.map, node);
        let wares = || {
            let stall = stall();
            let names = stall.offers.split_last().map_or(&[][..], |(_, wares)| wares).iter();
            names.map(|offer| offer.label.to_lowercase()).collect::<Vec<_>>()
        };
        let guards = || {
            let forecast = Forecast::of(self.rules, seed, node);
            let names: Vec<&str> = forecast.monsters.iter().map(|species| species.name()).collect();
            let place = match forecast.recipe {
                Recipe::OpenFloor(_) => format!(", in a {}", forecast.name),
                Recipe::PuzzleFloor(it) => {
                    let decisions = &it.stage.standard.decisions;
                    format!(": {} to {} decisions", decisions.start(), decisions.end())
                }
            };
            format!("{}{place}.", capitalized(&names.join(", ")))
        };
        match node.kind {
            NodeKind::Combat => guards(),
            NodeKind::Elite => {
                format!("{} Reward: {}.", guards(), wares().join(" or "))
            }
            NodeKind::Shop => format!("Sells {}.", wares().join(", ")),
            NodeKind::Event => format!("{}.", stall().title),
            NodeKind::Final => "The warden, who holds the last key.".into(),
            NodeKind::Start => "The way in.".into(),
        }
    }

    pub(crate) fn choose(&mut self, number: u8) -> Result<(), Refusal> {
        let index = usize::from(number).wrapping_sub(1);
        match &self.place {
            Place::Map => self.enter(*self.map.available().get(index).ok_or(Refusal::NotHere)?),
            Place::Stall { sold, .. } if sold.contains(&number) => return Err(Refusal::SoldOut),
            Place::Stall { stall, .. } => {
                self.take(number, stall.offers.get(index).ok_or(Refusal::NotHere)?.clone())?;
            }
            Place::Floor(_) if number == GIVE_UP => self.lose_heart("You gave up".into())?,
            Place::Floor(_) => return Err(Refusal::NotHere),
            Place::End => return Err(Refusal::Over),
        }
        Ok(())
    }

    fn enter(&mut self, id: NodeId) {
        self.map.enter(id).expect("it is available");
        let node = self.map[id];
        self.report = None;
        match node.kind {
            NodeKind::Shop | NodeKind::Event => self.place = self.visit(&node),
            _ => self.begin_fight(&node),
        }
    }

    fn take(&mut self, number: u8, offer: Offer) -> Result<(), Refusal> {
        let (changes, outcome) = offer.resolve(&self.pack)?;
        let summary =
            (!changes.is_empty()).then(|| capitalized(&self.pack.describe(&changes)) + ".");
        self.report = (!outcome.is_empty()).then(|| Report {
            headline: self.title(),
            lines: [outcome.into()].into_iter().chain(summary).collect(),
            floor: None,
        });
        let after = self.pack.after(&changes)?;
        self.tally.hearts_lost_at_events += self.hearts().saturating_sub(after.hearts);
        self.pack = after;
        match &mut self.place {
            Place::Stall { sold, .. } if !offer.leaves => sold.push(number),
            _ => self.leave_node(),
        }
        Ok(())
    }
}
