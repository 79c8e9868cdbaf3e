//! Tells the user when worlds have fewer rooms, loops or locks than were asked for.

use byow::{Mode, Options, World, generate::Kind};
use byow_formats::Level;

use crate::report::say;

/// Summed over the worlds that have been counted.
#[derive(Default)]
pub struct Shortfall {
    worlds: u64,
    rooms: Tally,
    loops: Tally,
    locks: Tally,
    is_quest: bool,
}

#[derive(Default)]
struct Tally {
    /// In each world.
    asked: u64,
    short_worlds: u64,
    /// In the worlds that fell short.
    made: u64,
}

impl Shortfall {
    /// Counts and reports a single world.
    pub fn report_one(options: &Options, world: &World) {
        let mut shortfall = Shortfall::default();
        shortfall.count(options, world);
        shortfall.report();
    }

    pub fn report_level(level: &Level) {
        let mut shortfall = Shortfall::default();
        shortfall.count_level(level);
        shortfall.report();
    }

    /// Nothing was asked of a maker's own map, whatever options its file names.
    pub fn count_level(&mut self, level: &Level) {
        if level.kind() != Kind::Map {
            self.count(&level.map().options, level.world());
        }
    }

    fn count(&mut self, options: &Options, world: &World) {
        let (rooms, links) = (world.rooms().len(), world.hallways().len() + world.passages().len());
        let locks = world.passages().iter().filter(|passage| passage.lock.is_some()).count();
        self.worlds += 1;
        self.is_quest = Kind::of(Mode::Explore, options) == Kind::Quest;
        self.rooms.count(options.rooms.as_ref().map(|range| *range.start()), rooms);
        self.loops.count(options.loops, (links + 1).saturating_sub(rooms));
        self.locks.count(options.locks, locks);
    }

    pub fn report(&self) {
        let (for_rooms, for_loops) = match self.is_quest {
            true => ("a larger --size", "more --rooms"),
            false => (
                "a larger --size, a smaller --room-width or --room-height, or more --attempts",
                "more rooms, as on a larger --size,",
            ),
        };
        self.rooms.report(self.worlds, "rooms", for_rooms);
        self.loops.report(self.worlds, "loops", for_loops);
        self.locks.report(self.worlds, "locks", for_rooms);
    }
}

impl Tally {
    fn count(&mut self, asked: Option<u32>, made: usize) {
        self.asked = asked.unwrap_or(0).into();
        if (made as u64) < self.asked {
            self.short_worlds += 1;
            self.made += made as u64;
        }
    }

    fn report(&self, worlds: u64, noun: &str, remedy: &str) {
        let Tally { made, short_worlds, .. } = *self;
        if short_worlds == 0 {
            return;
        }
        let asked = self.asked * short_worlds;
        let among = if worlds == 1 {
            String::new()
        } else {
            format!(" in {short_worlds} of {worlds} worlds")
        };
        say(format_args!(
            "made {made} of the {asked} {noun} asked for{among}; {remedy} would fit more"
        ));
    }
}
