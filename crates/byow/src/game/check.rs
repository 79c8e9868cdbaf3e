//! The check value that a save carries. What goes into it, and in what order, is fixed for good.

use super::Game;
use crate::{expedition::Expedition, floor::Floor, grid::Point, random::mix};

struct Digest(u64);

impl Game {
    /// A 64-bit digest of the state that the keys have led to: the same on every machine and in
    /// every release. It detects damage and diverging rules, not forgery.
    pub fn check(&self) -> u64 {
        let mut digest = Digest(0);
        digest.text(self.status().name());
        for flag in [self.assisted, self.paths_shown, self.lights_on, self.played_in_dark()] {
            digest.number(flag);
        }
        if let Some(floor) = self.floor() {
            digest.floor(floor);
        }
        if let Some(run) = self.expedition() {
            digest.expedition(run);
        }
        digest.0
    }
}

impl Digest {
    fn number(&mut self, value: impl Into<u64>) {
        self.0 = mix(self.0 ^ value.into());
    }

    fn text(&mut self, text: &str) {
        self.number(text.len() as u64);
        for chunk in text.as_bytes().chunks(8) {
            self.number(chunk.iter().fold(0, |word, &byte| word << 8 | u64::from(byte)));
        }
    }

    fn point(&mut self, at: Point) {
        self.number(at.x as u32);
        self.number(at.y as u32);
    }

    fn expedition(&mut self, run: &Expedition) {
        for number in [run.hearts(), run.max_hearts(), run.gold(), run.score()] {
            self.number(number);
        }
        self.number(run.map().current().is_some());
        run.map().route().iter().for_each(|id| self.number(id.get()));
        run.items().iter().for_each(|item| self.text(item.name()));
        run.relics().iter().for_each(|relic| self.text(relic.name()));
    }

    fn floor(&mut self, floor: &Floor) {
        self.text(&floor.to_string());
        self.point(floor.avatar());
        for number in [floor.rest(), floor.turn(), floor.charges(), floor.has_key().into()] {
            self.number(number);
        }
        for monster in floor.monsters() {
            self.point(monster.at());
            self.number(monster.stunned());
            self.number(monster.lives());
        }
    }
}
