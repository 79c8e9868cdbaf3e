//! A seed and options to a world or a floor, whichever the mode calls for.

use super::{
    blueprint::Blueprint,
    chase::{self, Chase},
    mode::Mode,
    options::{OptionError, Options},
    puzzle,
};
use crate::{
    floor::Floor,
    grid::Size,
    progress::{Watch, unwatched},
    seed::Seed,
    world::World,
};

/// A mode and options that have been checked, ready to deal any number of seeds.
///
/// ```
/// use byow::{Dealer, Mode, Seed};
///
/// let dealer = Dealer::new(Mode::Chase, &"difficulty=easy".parse()?)?;
/// let deal = dealer.deal(Seed::from(42))?;
/// assert!(deal.world().avatar().is_some() && deal.chase().is_some());
/// assert_eq!(dealer.rest(), Some(3));
/// # Ok::<(), byow::generate::OptionError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Dealer {
    mode: Mode,
    options: Options,
    method: Method,
}

#[derive(Clone, Debug)]
enum Method {
    Generate(Blueprint),
    Chase,
    Puzzle,
}

/// What a [`Dealer`] made of one seed: a world, which in a chase or a puzzle is furnished and proven.
#[derive(Clone, Debug)]
pub struct Deal {
    pub(crate) mode: Mode,
    seed: Seed,
    options: Options,
    dealt: Dealt,
}

#[derive(Clone, Debug)]
enum Dealt {
    World(World),
    Chase(Chase),
}

impl Dealer {
    /// Fails if the options are impossible for every seed, or if the mode has no use for one. An
    /// expedition is many floors, and has no dealer; start it as a [`Game`](crate::Game).
    pub fn new(mode: Mode, options: &Options) -> Result<Dealer, OptionError> {
        mode.require_relevant(options)?;
        let method = match mode {
            Mode::Explore => Method::Generate(Blueprint::new(options)?),
            Mode::Chase => chase::blueprint(options).map(|_| Method::Chase)?,
            Mode::Puzzle => Method::Puzzle,
            Mode::Expedition => {
                return Err(OptionError::new("mode", "an expedition is many floors, not one"));
            }
        };
        Ok(Dealer { mode, options: options.clone(), method })
    }

    /// The mode that it deals for.
    pub fn mode(&self) -> Mode {
        self.mode
    }

    /// The options that it was given.
    pub fn options(&self) -> &Options {
        &self.options
    }

    /// The size that nothing it deals is wider or taller than, or `None` for quests on grids that fit
    /// them. Otherwise only puzzles differ in size.
    pub fn largest_size(&self) -> Option<Size> {
        match self.method {
            Method::Generate(_) => self.options.fixed_size(),
            Method::Chase => Some(self.options.size),
            Method::Puzzle => Some(puzzle::largest_size(&self.options)),
        }
    }

    /// The `rest` of its floors, or `None` if it deals worlds with nothing to rest.
    pub fn rest(&self) -> Option<u32> {
        match self.method {
            Method::Generate(_) => None,
            Method::Chase => Some(self.options.chase_rest()),
            Method::Puzzle => Some(self.options.rules.tables().puzzle.rest),
        }
    }

    /// What the game of this seed starts on. An error is about this seed alone: it has no floor.
    pub fn deal(&self, seed: Seed) -> Result<Deal, OptionError> {
        Ok(self.deal_watched(seed, &mut unwatched)?.expect("nothing stops it"))
    }

    /// As [`Dealer::deal`], for a floor that may take long. `None` if `watch` stops it.
    pub fn deal_watched(&self, seed: Seed, watch: Watch) -> Result<Option<Deal>, OptionError> {
        let dealt = match &self.method {
            Method::Generate(blueprint) => {
                blueprint.generate_watched(seed, watch).map(Dealt::World)
            }
            Method::Chase => Chase::deal_watched(seed, &self.options, watch)?.map(Dealt::Chase),
            Method::Puzzle => puzzle::deal(seed, &self.options, watch)?.map(Dealt::Chase),
        };
        Ok(dealt.map(|dealt| Deal { mode: self.mode, seed, options: self.options.clone(), dealt }))
    }
}

impl Deal {
    /// The seed that it was dealt from.
    pub fn seed(&self) -> Seed {
        self.seed
    }

    /// The options that it was dealt with.
    pub fn options(&self) -> &Options {
        &self.options
    }

    /// Its tiles, pieces, rooms and hallways.
    pub fn world(&self) -> &World {
        match &self.dealt {
            Dealt::World(world) => world,
            Dealt::Chase(chase) => chase.world(),
        }
    }

    /// Its world, to keep or to edit.
    pub fn into_world(self) -> World {
        match self.dealt {
            Dealt::World(world) => world,
            Dealt::Chase(chase) => chase.world().clone(),
        }
    }

    /// Its floor and proof, if it is a chase or a puzzle.
    pub fn chase(&self) -> Option<&Chase> {
        match &self.dealt {
            Dealt::World(_) => None,
            Dealt::Chase(chase) => Some(chase),
        }
    }

    pub(crate) fn into_floor(self) -> Floor {
        match self.dealt {
            Dealt::World(world) => Floor::with_rules(world, 0, self.options.rules)
                .expect("a generated world has one avatar"),
            Dealt::Chase(chase) => chase.floor().clone(),
        }
    }
}
