//! The monsters' half of a turn: how each species moves.

use std::cmp::Ordering;

use super::{Event, Floor, Move, Status};
use crate::{
    grid::{Direction, Point},
    rules::Relic,
    world::{Mover, Piece, Species, Tile},
};

impl Floor {
    /// `step` is what the avatar has just done.
    pub(crate) fn move_monsters(&mut self, step: Move) {
        let mut index = 0;
        while index < self.monsters().len() && self.status() == Status::Playing {
            let count = self.monsters().len();
            self.move_monster(index, step.direction());
            // A defeated monster's place is taken by the next.
            index += usize::from(self.monsters().len() == count);
        }
    }

    fn move_monster(&mut self, index: usize, heading: Option<Direction>) {
        let monster = self.monsters()[index];
        if monster.stunned > 0 {
            self.state.monsters[index].stunned -= 1;
            return;
        }
        if monster.rests() && self.turn().checked_rem(self.rest()) == Some(0) {
            return;
        }
        let heading = heading.filter(|_| monster.heeds_heading());
        match monster.shape() {
            Species::Hound | Species::Warden => self.track(index, self.avatar()),
            Species::Ambusher => self.track(index, self.ambush_point(monster.at(), heading)),
            Species::Sentry => self.patrol(index),
            Species::Minotaur => self.rush(index),
            Species::Boar => self.aim_or_charge(index),
            Species::Shade => self.mirror(index, heading),
        }
    }

    /// One step along a shortest path, by the first way that no other monster holds.
    fn track(&mut self, index: usize, target: Point) {
        let mut closer = self.steps_closer(self.monsters()[index].at(), target);
        if let Some(to) = closer.find(|&to| self.monster_at(to).is_none()) {
            self.advance(index, to);
        }
    }

    fn ambush_point(&self, from: Point, heading: Option<Direction>) -> Point {
        let avatar = self.avatar();
        let Some(heading) = heading.filter(|_| from.manhattan(avatar) > self.tables().pounce_range)
        else {
            return avatar;
        };
        let ahead = avatar.step(heading).ray(heading).take(self.tables().ambush_lead);
        ahead.take_while(|&at| self.tile(at).admits(Mover::CarefulMonster)).last().unwrap_or(avatar)
    }

    fn patrol(&mut self, index: usize) {
        let sentry = self.monsters()[index];
        if !sentry.alert && self.sees_avatar(sentry.at(), sentry.facing) {
            self.alert(index, Direction::Up);
        }
        let ahead = sentry.at().step(sentry.facing);
        if self.monsters()[index].alert {
            self.track(index, self.avatar());
        } else if self.tile(ahead).admits(Mover::CarefulMonster) && self.monster_at(ahead).is_none()
        {
            self.advance(index, ahead);
        } else {
            self.state.monsters[index].facing = sentry.facing.opposite();
        }
    }

    fn rush(&mut self, index: usize) {
        let toward = |from: i32, to: i32, lower, higher| match to.cmp(&from) {
            Ordering::Less => Some(lower),
            Ordering::Equal => None,
            Ordering::Greater => Some(higher),
        };
        for _ in 0..self.tables().minotaur_steps {
            let (from, avatar) = (self.monsters()[index].at(), self.avatar());
            let sideways = toward(from.x, avatar.x, Direction::Left, Direction::Right);
            let upright = toward(from.y, avatar.y, Direction::Up, Direction::Down);
            let step = |way| Some(from.step(way)).filter(|&to| self.is_clear(to));
            match sideways.and_then(step).or_else(|| upright.and_then(step)) {
                Some(to) if self.advance(index, to) => {}
                _ => return,
            }
        }
    }

    fn aim_or_charge(&mut self, index: usize) {
        let boar = self.monsters()[index];
        if boar.alert {
            self.state.monsters[index].calm();
            for to in boar.at().step(boar.facing).ray(boar.facing) {
                if !(self.is_clear(to) && self.advance(index, to)) {
                    return;
                }
            }
        }
        let (from, avatar) = (boar.at(), self.avatar());
        if (from.x == avatar.x || from.y == avatar.y)
            && let Some(aim) = Direction::ALL.into_iter().find(|&way| self.sees_avatar(from, way))
        {
            self.alert(index, aim);
        }
    }

    fn mirror(&mut self, index: usize, heading: Option<Direction>) {
        let to = heading.map(|heading| self.monsters()[index].at().step(heading.opposite()));
        if let Some(to) = to.filter(|&to| self.is_clear(to)) {
            self.advance(index, to);
        }
    }

    #[inline]
    pub(crate) fn sees_avatar(&self, from: Point, direction: Direction) -> bool {
        let avatar = self.avatar();
        let steps = from.manhattan(avatar) as i32;
        from.ahead(direction, steps) == avatar
            && steps > 0
            && (1..=steps).all(|on| !self.tile(from.ahead(direction, on)).is_opaque())
    }

    fn alert(&mut self, index: usize, facing: Direction) {
        let monster = &mut self.state.monsters[index];
        (monster.alert, monster.facing) = (true, facing);
        self.events.push(Event::Alerted { monster: monster.id() });
    }

    /// Whether a monster that does not mind pits can step here.
    #[inline]
    pub(crate) fn is_clear(&self, at: Point) -> bool {
        self.tile(at).admits(Mover::RecklessMonster) && self.monster_at(at).is_none()
    }

    /// Puts a monster on a tile, with all that follows. Returns whether it can go on moving.
    pub(crate) fn advance(&mut self, index: usize, to: Point) -> bool {
        let (monster, from) = (self.monsters()[index].id(), self.monsters()[index].at());
        let catches = to == self.avatar();
        if catches && self.state.relics.spend(Relic::Aegis) {
            self.state.monsters[index].stunned = self.tables().aegis_turns;
            self.events.push(Event::Repelled { monster });
            return false;
        }
        self.state.monsters[index].put(to);
        self.events.push(Event::MonsterMoved { monster, from, to });
        if catches {
            self.state.status = Status::Caught;
            self.events.push(Event::Caught { monster });
        } else if self.state.snares.contains(to) {
            self.state.snares.remove(to);
            match self.tables().snare_turns {
                Some(turns) => self.state.monsters[index].stunned = turns,
                None => self.wound(index),
            }
        } else if self.tile(to) == Tile::Pit {
            self.wound(index);
        } else {
            return true;
        }
        false
    }

    /// Takes a life. The warden has several: it climbs out in a new shape, filling the pit.
    pub(crate) fn wound(&mut self, index: usize) {
        let (monster, at) = (self.monsters()[index].id(), self.monsters()[index].at());
        if self.monsters()[index].spare_lives == 0 {
            self.state.monsters.remove(index);
            self.events.push(Event::Defeated { monster, at });
            return;
        }
        if self.tile(at) == Tile::Pit {
            self.state.opened.insert(at);
        }
        let (tables, warden) = (self.tables(), &mut self.state.monsters[index]);
        warden.rise(tables);
        self.events.push(Event::Transformed { monster, at });
        if warden.spare_lives == 0 {
            self.state.has_key = true;
            self.events.push(Event::Took { at, piece: Piece::Key });
        }
    }
}
