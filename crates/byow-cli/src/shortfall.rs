//! Tells the user when worlds have fewer rooms, loops or locks than were asked for.

use byow::{Mode, Options, World, generate::Kind};

use crate::report::say;

/// Summed over the worlds that have been counted.
pub struct Shortfall {
    worlds: u64,
    /// Of the rooms, the loops and the locks.
    tallies: [Tally; 3],
}

struct Tally {
    noun: &'static str,
    remedy: &'static str,
    /// In each world.
    asked: u64,
    short_worlds: u64,
    /// In the worlds that fell short.
    made: u64,
}

impl Shortfall {
    pub fn new(asked: &Options) -> Shortfall {
        let (for_rooms, for_loops) = match Kind::of(Mode::Explore, asked) {
            Kind::Quest => ("a larger --size", "more --rooms"),
            _ => (
                "a larger --size, a smaller --room-width or --room-height, or more --attempts",
                "more rooms, as on a larger --size,",
            ),
        };
        let tally = |noun, asked: Option<u32>, remedy| {
            let asked = asked.unwrap_or(0).into();
            Tally { noun, remedy, asked, short_worlds: 0, made: 0 }
        };
        let tallies = [
            tally("rooms", asked.rooms.as_ref().map(|range| *range.start()), for_rooms),
            tally("loops", asked.loops, for_loops),
            tally("locks", asked.locks, for_rooms),
        ];
        Shortfall { worlds: 0, tallies }
    }

    pub fn count(&mut self, world: &World) -> &Shortfall {
        let (rooms, links) = (world.rooms().len(), world.hallways().len() + world.passages().len());
        let loops = (links + 1).saturating_sub(rooms);
        let locks = world.passages().iter().filter(|passage| passage.lock.is_some()).count();
        self.worlds += 1;
        for (tally, made) in self.tallies.iter_mut().zip([rooms, loops, locks]) {
            if (made as u64) < tally.asked {
                tally.short_worlds += 1;
                tally.made += made as u64;
            }
        }
        self
    }

    pub fn report(&self) {
        let short = self.tallies.iter().filter(|tally| tally.short_worlds > 0);
        for Tally { noun, remedy, asked, short_worlds, made } in short {
            let asked = asked * short_worlds;
            let among = match self.worlds {
                1 => String::new(),
                worlds => format!(" in {short_worlds} of {worlds} worlds"),
            };
            say(format_args!(
                "made {made} of the {asked} {noun} asked for{among}; {remedy} would fit more"
            ));
        }
    }
}
