//! Sets rooms door to door, and takes back what leads to a long corridor.
//!
//! It keeps no lanes and no order of doors, so it can use whichever doors face each other. For the same reason
//! it may wall a room in, and so it can fail.

mod branch;
mod ear;
mod joint;
mod outlook;
mod rounds;
mod steps;

use self::{
    outlook::Prospects,
    rounds::{Round, rounds},
    steps::{Step, Steps},
};
use super::{Brief, Dart, Layout, Placed, darts_by_room, site::Site};
use crate::{
    grid::Point,
    progress::{Progress, Watcher},
    random::Random,
};

/// What an attempt may take, for each room.
const WORK: u64 = 3_000;
/// A level has the work of so many more rooms than it has, since one hard loop can take that much.
const SPARE_ROOMS: u64 = 180;
/// A graph with more loops than this needs lanes, and so does a room with more links than the next.
const MOST_LOOPS: usize = 24;
const MOST_LINKS: usize = 12;
/// The spare tiles that a passage may have at first, besides the side of its brush.
const FIRST_SLACK: i32 = 3;
/// A step is allowed one more for so many setbacks.
const SETBACKS_PER_TILE: u32 = 3;
/// Rooms are set apart on purpose only while fewer than one link in so many has spare tiles.
const APART_ONE_IN: usize = 4;
/// For each room.
const POLISH_WORK: u64 = 1_000;

struct Fitter<'a> {
    site: Site<'a>,
    prospects: Prospects,
    /// For each room, how many rooms can be reached only through it.
    burdens: Vec<usize>,
    /// For each dart and each way out of its room, how often it has been taken back from there.
    regrets: Vec<[i32; 4]>,
    /// The most [spare tiles](Fitter::spare_tiles) that a passage of this step may have.
    slack: i32,
}

pub(super) fn fit(brief: &Brief, random: &mut Random, watcher: &mut Watcher) -> Option<Layout> {
    let rooms = brief.rooms.len();
    let has_hub = || darts_by_room(rooms, &brief.links).iter().any(|it| it.len() > MOST_LINKS);
    if brief.links.len() >= rooms + MOST_LOOPS || has_hub() {
        return None;
    }
    let mut best = None::<(i32, Layout)>;
    for Round { brief, attempts, most_setbacks, good_enough } in rounds(brief) {
        for _ in 0..attempts {
            if !watcher.has_stopped && best.as_ref().is_none_or(|(spare, _)| *spare > good_enough) {
                let next = attempt(&brief, most_setbacks, random, watcher);
                best = best.into_iter().chain(next).min_by_key(|it| it.0);
            }
        }
    }
    best.map(|(_, layout)| layout)
}

/// With the most spare tiles of any of its passages.
fn attempt(
    brief: &Brief,
    most_setbacks: u32,
    random: &mut Random,
    watcher: &mut Watcher,
) -> Option<(i32, Layout)> {
    let most_work = WORK * (brief.rooms.len() as u64 + SPARE_ROOMS);
    let Steps { steps, parents, burdens } = Steps::new(brief, random);
    let prospects = Prospects::new(brief, &steps);
    let regrets = vec![[0; 4]; 2 * brief.links.len()];
    let mut fitter = Fitter { site: Site::new(brief), prospects, burdens, regrets, slack: 0 };
    // For each step that is done, the checkpoint before it.
    let (mut done, mut setbacks) = (Vec::new(), vec![0; steps.len()]);
    while let Some(step) = steps.get(done.len()) {
        let (index, checkpoint) = (done.len(), fitter.site.checkpoint());
        watcher.tell(Progress::LayingOut { steps: index, of: steps.len() })?;
        if fitter.site.canvas.work > most_work || setbacks[index] > most_setbacks {
            return None;
        }
        fitter.slack =
            FIRST_SLACK + brief.brush.side() + (setbacks[index] / SETBACKS_PER_TILE) as i32;
        done.push(checkpoint);
        let built = match step {
            Step::First(room) => fitter.first(*room, random),
            Step::Branch(dart) => fitter.branch(*dart, random),
            Step::Ear(darts) => fitter.ear(darts, setbacks[index], random),
        };
        if built.is_none() {
            // Every second setback goes back by a room, every fourth by two, every eighth by four, and so on.
            setbacks[index] += 1;
            let back =
                (0..(1 << setbacks[index].trailing_zeros()) / 2).fold(index, |at, _| parents[at]);
            if let Step::Branch(dart) = steps[back] {
                fitter.blame(dart);
            }
            fitter.site.roll_back(done[back]);
            done.truncate(back);
        }
    }
    fitter.site.polish(POLISH_WORK * brief.rooms.len() as u64, random);
    let spare = (0..brief.links.len()).map(|link| fitter.spare_tiles(link)).max();
    Some((spare.unwrap_or(0), fitter.site.layout()))
}

impl Fitter<'_> {
    fn first(&mut self, room: usize, random: &mut Random) -> Option<()> {
        let brief = self.site.brief;
        let mut shapes = Vec::from_iter(0..brief.rooms[room].len());
        random.shuffle(&mut shapes);
        let price = |&shape: &usize| self.prospects.of_shape(brief, room, shape, None);
        let shape = shapes.into_iter().min_by_key(price)?;
        let size = brief.rooms[room][shape].size;
        self.site.make_room(size);
        let origin = Point::new(-size.width / 2, -size.height / 2);
        self.site.add_room(room, Placed { shape, origin })
    }

    /// Counts against the way that a dart took, or it would take that again.
    fn blame(&mut self, dart: Dart) {
        if let Some(port) = self.site.fixed_port(dart) {
            self.regrets[dart][self.site.port(dart, port).1 as usize] += 1;
        }
    }

    /// How much longer a link that is built is than any between its two rooms must be.
    fn spare_tiles(&self, link: usize) -> i32 {
        let brief = self.site.brief;
        let leads = brief.links[link].map(|room| self.site.shape(room).0.least_depth);
        (self.site.length(link) + 1 - leads[0] - leads[1]) as i32 - brief.least_gaps[link]
    }

    /// The gap that the next link had best have. A few rooms stand apart, or the level would be one block.
    fn liked_gap(&self, random: &mut Random) -> i32 {
        let built = (0..self.site.routes.len()).filter(|&link| self.site.routes[link].is_some());
        let apart = built.clone().filter(|&link| self.spare_tiles(link) > 0).count();
        let is_due = APART_ONE_IN * apart <= built.count() && random.next_boolean();
        if is_due { random.between(2, 4) } else { 0 }
    }
}
