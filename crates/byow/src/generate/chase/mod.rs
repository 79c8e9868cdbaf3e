//! The chase: a generated floor that is proven winnable, and not by simply running.

mod lively;
mod pieces;

use super::{
    blueprint::Blueprint,
    options::{Generator, OptionError, Options},
};
use crate::{
    floor::Floor,
    progress::{Progress, Watch, unwatched},
    proof::{Proof, Search, Solution, SolveOptions, Verdict},
    random::{Purpose, Random},
    seed::Seed,
    world::World,
};

const MIN_SIDE: i32 = 8;
const MAX_TILES: i64 = 16_384;

/// The floor of `C<seed>S`, with its proof. A [`Dealer`](crate::Dealer) gives a puzzle as one too.
///
/// ```
/// use byow::{Chase, Options, Seed, Status};
///
/// let chase = Chase::deal(Seed::from(42), &Options::default())?;
/// let mut floor = chase.floor().clone();
/// for &step in chase.solution().moves() {
///     floor.step(step)?;
/// }
/// assert_eq!((floor.status(), floor.turn()), (Status::Won, chase.par()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[cfg_attr(feature = "unstable-parcel", derive(serde::Serialize, serde::Deserialize))]
pub struct Chase {
    floor: Floor,
    solution: Solution,
    bare_distance: u32,
}

impl Chase {
    /// Draws candidates until one can be won, but by no shortest route.
    ///
    /// If 1,000 give none, it takes the first that a shortest route wins. It fails if the options
    /// are impossible, or if even that gives none.
    pub fn deal(seed: Seed, options: &Options) -> Result<Chase, OptionError> {
        Ok(Chase::deal_watched(seed, options, &mut unwatched)?.expect("nothing stops it"))
    }

    /// `None` if `watch` stops it.
    pub(crate) fn deal_watched(
        seed: Seed,
        options: &Options,
        watch: Watch,
    ) -> Result<Option<Chase>, OptionError> {
        let (blueprint, most) = (blueprint(options)?, options.rules.tables().chase.attempts);
        let mut plain = None;
        for attempt in 0..most {
            if watch(Progress::Dealing { attempt: attempt + 1, most }).is_break() {
                return Ok(None);
            }
            let mut random = Random::derived(seed, Purpose::ChaseAttempt, attempt.into());
            let furnished = pieces::furnish(blueprint.build(&mut random), options, &mut random);
            match furnished.and_then(|world| Chase::prove(world, options)) {
                Some(chase) if chase.par() > chase.bare_distance => return Ok(Some(chase)),
                Some(chase) => plain = plain.or(Some(chase)),
                None => {}
            }
        }
        plain.map(Some).ok_or_else(|| {
            let problem = format!(
                "seed {seed} has no winnable floor in {most} attempts with {options}; \
                 try a larger size, more loops or an easier difficulty"
            );
            OptionError::new("size", problem)
        })
    }

    fn prove(world: World, options: &Options) -> Option<Chase> {
        let floor = Floor::with_rules(world, options.chase_rest(), options.rules);
        let floor = floor.expect("a furnished world is well formed");
        Chase::of(floor, options.rules.tables().chase.slack)
    }

    /// If it can be won in at most `slack` turns over the bare distance.
    pub(crate) fn of(floor: Floor, slack: u32) -> Option<Chase> {
        let (solution, bare_distance) = floor.solve_within(slack)?;
        Some(Chase { floor, solution, bare_distance })
    }

    /// The floor before its first turn. Clone it to play it.
    pub fn floor(&self) -> &Floor {
        &self.floor
    }

    /// Its tiles, pieces, rooms and hallways.
    pub fn world(&self) -> &World {
        self.floor.world()
    }

    /// The fewest turns that win without breaking a wall.
    pub fn par(&self) -> u32 {
        self.solution.turns()
    }

    /// What par would be with the pursuers taken away.
    pub fn bare_distance(&self) -> u32 {
        self.bare_distance
    }

    /// A line that wins at par.
    pub fn solution(&self) -> &Solution {
        &self.solution
    }

    /// As [`Floor::prove_watched`]. With the default options it is the proof that the floor was dealt with,
    /// whatever that took.
    pub fn prove_watched(&self, options: SolveOptions, watch: Watch) -> Option<Proof> {
        if options == SolveOptions::default() {
            return Some(Proof::of(&self.floor, Verdict::Winnable(self.solution.clone()), options));
        }
        let searched = Search::new(&self.floor, options).finish_watched(watch).continue_value()?;
        let best = (searched == Verdict::Unknown).then(|| self.solution.moves().into());
        Some(Proof { best, ..Proof::of(&self.floor, searched, options) })
    }
}

/// Fails if the options are impossible for every seed.
pub(super) fn blueprint(options: &Options) -> Result<Blueprint, OptionError> {
    let size = options.size;
    let tiles = i64::from(size.width) * i64::from(size.height);
    if size.width.min(size.height) < MIN_SIDE || tiles > MAX_TILES {
        let problem = format!(
            "a chase floor is at least {MIN_SIDE}x{MIN_SIDE} and has at most {MAX_TILES} tiles, \
             so {size} will not do"
        );
        return Err(OptionError::new("size", problem));
    }
    if options.locks.is_some() {
        return Err(OptionError::new("locks", "a chase has one key, and no locks"));
    }
    let generator = options.generator.or(Some(Generator::Split));
    Blueprint::new(&Options { generator, ..options.clone() })
}
