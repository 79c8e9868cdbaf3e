//! The chase: a generated floor that is proven winnable, and not by simply running.

mod pieces;

use crate::{
    floor::{Floor, Solution},
    generate::Blueprint,
    options::{Generator, OptionError, Options},
    random::{Purpose, Random},
    seed::Seed,
    world::World,
};

const MIN_SIDE: i32 = 8;
const MAX_TILES: i64 = 16_384;
const ATTEMPTS: u64 = 1000;
/// How far par may exceed the bare distance. It is what keeps the proof small.
const SLACK: u32 = 20;

/// The floor of `C<seed>S`, with its proof.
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
        let blueprint = blueprint(options)?;
        let mut plain = None;
        for attempt in 0..ATTEMPTS {
            let mut random = Random::derived(seed, Purpose::ChaseAttempt, attempt);
            let world = blueprint.build(&mut random);
            let furnished = pieces::furnish(world, options.difficulty.pursuers(), &mut random);
            match furnished.and_then(|world| Chase::prove(world, options.chase_rest())) {
                Some(chase) if chase.par() > chase.bare_distance => return Ok(chase),
                Some(chase) => plain = plain.or(Some(chase)),
                None => {}
            }
        }
        plain.ok_or_else(|| {
            let problem = format!(
                "seed {seed} has no winnable floor in {ATTEMPTS} attempts with {options}; \
                 try a larger size, more loops or an easier difficulty"
            );
            OptionError::new("size", problem)
        })
    }

    /// Fails if the options are impossible for every seed. If they pass, an error from
    /// [`Chase::deal`] is about its seed alone.
    pub fn check_options(options: &Options) -> Result<(), OptionError> {
        blueprint(options).map(drop)
    }

    fn prove(world: World, rest: u32) -> Option<Chase> {
        let floor = Floor::new(world, rest).expect("a furnished world is well formed");
        let (solution, bare_distance) = floor.prove(SLACK)?;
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
}

fn blueprint(options: &Options) -> Result<Blueprint, OptionError> {
    let size = options.size;
    let tiles = i64::from(size.width) * i64::from(size.height);
    if size.width.min(size.height) < MIN_SIDE || tiles > MAX_TILES {
        let problem = format!(
            "a chase floor is at least {MIN_SIDE}x{MIN_SIDE} and has at most {MAX_TILES} tiles, \
             so {size} will not do"
        );
        return Err(OptionError::new("size", problem));
    }
    let generator = options.generator.or(Some(Generator::Split));
    Blueprint::new(&Options { generator, ..options.clone() })
}
