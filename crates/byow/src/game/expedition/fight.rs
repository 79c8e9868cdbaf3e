//! An expedition's time on a floor: turns, items, undos, and what winning and losing bring.

use super::{
    Expedition, FloorRecord, Place, Report,
    node_floor::{Forecast, NodeFloor},
};
use crate::{
    floor::{Floor, Move, Refusal, Status, Timeline},
    rules::{Change, Relic, tables::NodeFloors},
    run_map::{Node, NodeKind},
};

/// Some tens of milliseconds of work.
const RESCUE_STATES: usize = 100_000;

#[derive(Clone, Debug)]
#[cfg_attr(feature = "unstable-parcel", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct Fight {
    /// With the player's relics on.
    start: Floor,
    pub par: u32,
    pub timeline: Timeline,
    undos: u32,
}

impl Fight {
    pub fn new(NodeFloor { floor: mut start, par }: NodeFloor, relics: &[Relic]) -> Fight {
        relics.iter().for_each(|&relic| start.equip(relic));
        Fight { timeline: Timeline::new(start.clone()), start, par, undos: 0 }
    }
}

impl Expedition {
    /// The gold that the next undo costs.
    pub fn undo_price(&self) -> u32 {
        let undos = self.fight().map_or(0, |fight| fight.undos);
        let is_free =
            self.relics().contains(&Relic::Thread) && undos < self.tables().thread_free_undos;
        if is_free { 0 } else { self.tables().undo_price }
    }

    /// The gold that a hint costs.
    pub fn hint_price(&self) -> u32 {
        self.tables().hint_price
    }

    /// The gold from heaps and bounties on this floor, which is kept only by leaving through
    /// the door.
    pub fn loot(&self) -> u32 {
        let has_horn = self.relics().contains(&Relic::Horn);
        let bounty = if has_horn { self.tables().horn_bounty } else { self.tables().bounty };
        self.floor().map_or(0, |floor| {
            floor.heaps_taken() * self.tables().gold_per_heap + floor.monsters_defeated() * bounty
        })
    }

    /// Whether the floor in play can still be won, with the relics and with every item in the pack.
    /// `None` if there is no floor, or if it has too many positions to tell in a moment, as those of
    /// version 1 often have.
    pub fn can_still_win(&self) -> Option<bool> {
        self.floor()?.can_be_won_with(self.items(), RESCUE_STATES)
    }

    pub(super) fn begin_fight(&mut self, node: &Node) {
        let mut dealt = self.dealt.lock().expect("dealing does not panic");
        let known =
            dealt.iter().find(|(id, _)| *id == node.id).map(|(_, node_floor)| node_floor.clone());
        let node_floor = known.unwrap_or_else(|| {
            dealt.push_mut((node.id, NodeFloor::deal(self.rules, self.map.seed(), node))).1.clone()
        });
        let par = node_floor.par;
        let record = FloorRecord { node: node.id, par, turns: None, hearts_lost: 0, helps: 0 };
        self.floor_records.push(record);
        self.place = Place::Floor(Fight::new(node_floor, &self.pack.relics).into());
    }

    pub(crate) fn step(&mut self, step: Move) -> Result<(), Refusal> {
        self.fight_mut()?.timeline.step(step)?;
        self.tally.turns += 1;
        self.settle()
    }

    /// What follows a turn or an item.
    fn settle(&mut self) -> Result<(), Refusal> {
        let walk = match (&self.rules.tables().node_floors, self.floor()) {
            (NodeFloors::Puzzles(tables), Some(floor)) if floor.status() == Status::Playing => {
                floor.safe_walk().filter(|walk| walk.len() >= tables.shortest_walk_out)
            }
            _ => None,
        };
        let (walk, fight) = (walk.unwrap_or_default(), self.fight_mut()?);
        fight.timeline.walk(&walk)?;
        let (floor, par) = (fight.timeline.floor().clone(), fight.par);
        self.tally.turns += walk.len() as u32;
        self.report = None;
        match floor.status() {
            Status::Playing => {}
            Status::Won => self.clear(floor, par, walk.len()),
            Status::Caught => self.lose_heart(format!("The {} caught you", catcher(&floor)))?,
        }
        Ok(())
    }

    pub(crate) fn undo(&mut self) -> Result<(), Refusal> {
        if !self.fight_mut()?.timeline.can_undo() {
            return Err(Refusal::NothingToUndo);
        }
        self.pay(self.undo_price())?;
        let fight = self.fight_mut()?;
        fight.undos += 1;
        fight.timeline.undo()
    }

    pub(crate) fn buy_hint(&mut self) -> Result<(), Refusal> {
        self.fight_mut()?;
        self.pay(self.hint_price())
    }

    pub(crate) fn use_item(&mut self, slot: u8) -> Result<(), Refusal> {
        let index = usize::from(slot).wrapping_sub(1);
        let item = *self.items().get(index).ok_or(Refusal::NotHere)?;
        self.fight_mut()?.timeline.use_item(item)?;
        self.pack.items.remove(index);
        self.settle()
    }

    /// Starts the floor again, or with the last heart ends the run.
    pub(super) fn lose_heart(&mut self, headline: String) -> Result<(), Refusal> {
        let fight = self.fight_mut()?;
        let floor = Some(fight.timeline.floor().clone());
        let fresh = Timeline::new(fight.start.clone());
        self.last_try = Some(std::mem::replace(&mut fight.timeline, fresh));
        self.pack.hearts -= 1;
        self.tally.hearts_lost += 1;
        self.floor_record().hearts_lost += 1;
        let line = if self.hearts() == 0 {
            self.place = Place::End;
            "That was your last heart."
        } else {
            "You lose a heart, and the floor starts again."
        };
        self.report = Some(Report { headline, lines: vec![line.into()], floor });
        Ok(())
    }

    /// `walked` of its turns were taken for the player.
    fn clear(&mut self, floor: Floor, par: u32, walked: usize) {
        self.last_try = self.fight().map(|fight| fight.timeline.clone());
        let node = *self.node().expect("a floor belongs to the current node");
        let forecast = Forecast::of(self.rules, self.map.seed(), &node);
        let over = floor.turn().saturating_sub(par);
        let par_gold = match self.relics().contains(&Relic::Horn) {
            _ if over > 0 => 0,
            true => self.tables().horn_gold_for_par,
            false => self.tables().gold_for_par,
        };
        let earnings = [
            (forecast.gold, "for the floor"),
            (self.loot(), "in loot"),
            (par_gold, "for making par"),
        ];
        let mut lines = vec![format!("{} turns, against a par of {par}.", floor.turn())];
        lines.extend((walked > 0).then(|| format!("Nothing could stop your last {walked} steps.")));
        for (gold, reason) in earnings.into_iter().filter(|&(gold, _)| gold > 0) {
            self.pack.gold += gold;
            lines.push(format!("+{gold} gold {reason}."));
        }
        let tables = self.tables();
        let for_speed =
            tables.points_at_par.saturating_sub(over * tables.points_lost_per_turn_over);
        self.points +=
            forecast.points + for_speed + tables.points_per_monster * floor.monsters_defeated();
        self.tally.floors_cleared += 1;
        self.floor_record().turns = Some(floor.turn());
        self.tally.monsters_defeated += floor.monsters_defeated();
        self.report = Some(Report { headline: "Floor cleared".into(), lines, floor: Some(floor) });
        match node.kind {
            NodeKind::Elite => self.place = self.visit(&node),
            _ => self.leave_node(),
        }
    }

    fn floor_record(&mut self) -> &mut FloorRecord {
        self.floor_records.last_mut().expect("a floor has been entered")
    }

    /// For an undo or a hint.
    fn pay(&mut self, price: u32) -> Result<(), Refusal> {
        self.pack = self.pack.after(&[Change::Gold(-price.cast_signed())])?;
        self.floor_record().helps += 1;
        self.report = None;
        Ok(())
    }

    /// Of the floor in the report, or else of the one in play.
    pub(crate) fn timeline(&self) -> Option<&Timeline> {
        match self.report {
            Some(Report { floor: Some(_), .. }) => self.last_try.as_ref(),
            _ => self.fight().map(|fight| &fight.timeline),
        }
    }

    pub(super) fn fight(&self) -> Option<&Fight> {
        match &self.place {
            Place::Floor(fight) => Some(fight),
            _ => None,
        }
    }

    fn fight_mut(&mut self) -> Result<&mut Fight, Refusal> {
        match &mut self.place {
            Place::Floor(fight) => Ok(fight),
            Place::End => Err(Refusal::Over),
            Place::Map | Place::Stall { .. } => Err(Refusal::NotHere),
        }
    }
}

fn catcher(floor: &Floor) -> &'static str {
    let monster = floor.monsters().iter().find(|monster| monster.at() == floor.avatar());
    monster.expect("a catch leaves a monster on the avatar").species().name()
}
