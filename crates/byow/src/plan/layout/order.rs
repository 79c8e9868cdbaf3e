//! The order in which a level grows, such that all that is still to come lies outside all that is
//! there. Loops are closed face by face, and what a face will enclose is built before it.

use std::{cmp::Reverse, collections::VecDeque};

use super::{
    Brief, Dart, SHUFFLES,
    block::{Block, Nesting, blocks},
    darts_by_room,
    spring_layout::SpringLayout,
};
use crate::{grid::Point, order_by::OrderBy, random::Random};

/// A branch of more rooms than this waits until the lighter ones are done, and then grows alone. Many
/// at once would need more lanes than there is space for.
const HEAVY: usize = 24;

pub(super) struct Order {
    pub first: usize,
    /// For each room, its darts in clockwise order.
    pub rotation: Vec<Vec<Dart>>,
    pub stages: Vec<Stage>,
    /// For each room, how many rooms can be reached only through it.
    pub burdens: Vec<usize>,
}

pub(super) enum Stage {
    /// A block of loops is about to be built.
    Sketch(Sketch),
    /// A dart to a new room, and the rooms round the face that it must stay in, if any.
    Branch(Dart, Vec<usize>),
    /// Darts in a row, each to a new room but for the last, which closes a loop.
    Ear(Vec<Dart>),
}

/// The rough shape of a block.
pub(super) struct Sketch {
    /// Each room and its centre. The first is placed already, and the others count from it.
    pub centres: Vec<(usize, Point)>,
    pub links: Vec<[usize; 2]>,
    /// Its darts from the first room.
    pub darts: Vec<Dart>,
}

struct Schedule<'a> {
    brief: &'a Brief<'a>,
    blocks: &'a [Block],
    /// For each block with loops.
    nestings: &'a [Option<Nesting>],
    /// For each room, the blocks that hang from it, the heaviest first.
    hanging: Vec<Vec<usize>>,
    stages: Vec<Stage>,
}

impl Order {
    /// `None` if some room has no ports for its links in the order that its loops give them.
    pub fn new(brief: &Brief, random: &mut Random) -> Option<Order> {
        let (links, darts) = (&brief.links, darts_by_room(brief.rooms.len(), &brief.links));
        let first = middle(links, &darts, random);
        let (mut blocks, burdens) = blocks(links, &darts, first);
        random.shuffle(&mut blocks);
        blocks.order_by(|block| Reverse(block.weight));
        let is_core =
            |&block: &usize| blocks[block].rooms[0] == first && blocks[block].links.len() > 1;
        let core = (0..blocks.len()).filter(is_core).max_by_key(|&block| blocks[block].links.len());
        let (mut hanging, mut nestings) = (vec![Vec::new(); darts.len()], Vec::new());
        for (index, block) in blocks.iter().enumerate() {
            hanging[block.rooms[0]].extend((Some(index) != core).then_some(index));
            nestings.push(
                (block.links.len() > 1).then(|| block.nest(&burdens, Some(index) == core, random)),
            );
        }
        let mut schedule =
            Schedule { brief, blocks: &blocks, nestings: &nestings, hanging, stages: Vec::new() };
        let rotation = schedule.rotation(core, random)?;
        let stems = core.map_or(vec![first], |core| schedule.build(core, &[]));
        schedule.build_from(stems, &[]);
        Some(Order { first, rotation, stages: schedule.stages, burdens })
    }
}

/// A room of the largest block or, in a tree, the one that parts it most evenly.
pub(super) fn middle(links: &[[usize; 2]], darts: &[Vec<Dart>], random: &mut Random) -> usize {
    let (blocks, burdens) = blocks(links, darts, 0);
    match blocks.iter().max_by_key(|block| block.links.len()) {
        Some(block) if block.links.len() > 1 => block.rooms[random.index(block.rooms.len())],
        _ => (0..darts.len())
            .filter(|&room| 2 * (burdens[room] + 1) > darts.len())
            .min_by_key(|&room| burdens[room])
            .expect("the root bears all"),
    }
}

impl Schedule<'_> {
    /// For each room of a block, its darts there, starting just after where its hanging blocks go.
    fn fans(&self, index: usize) -> Vec<Vec<Dart>> {
        let block = &self.blocks[index];
        let mut fans = darts_by_room(block.rooms.len(), &block.ends);
        if let Some(Nesting { rotation, faces }) = &self.nestings[index] {
            for &stem in faces.iter().flat_map(|face| &face.stems) {
                let darts = &rotation[block.room(stem)];
                let at = darts.iter().position(|&dart| dart == stem).expect("it is the room's");
                fans[block.room(stem)] = [&darts[at..], &darts[..at]].concat();
            }
        }
        fans.iter_mut().flatten().for_each(|dart| *dart = block.dart(*dart));
        fans
    }

    fn rotation(&self, core: Option<usize>, random: &mut Random) -> Option<Vec<Vec<Dart>>> {
        let fans: Vec<Vec<Vec<Dart>>> =
            (0..self.blocks.len()).map(|block| self.fans(block)).collect();
        let mut rotation = vec![Vec::new(); self.hanging.len()];
        for (index, block) in self.blocks.iter().enumerate() {
            let own = block.rooms.iter().zip(&fans[index]).skip(usize::from(Some(index) != core));
            own.for_each(|(&room, fan)| rotation[room].extend(fan));
        }
        for (room, blocks) in self.hanging.iter().enumerate() {
            // The heaviest ends up in the middle, facing away from where the room was entered.
            let (mut row, side) = (VecDeque::new(), random.index(2));
            for (turn, &block) in blocks.iter().enumerate() {
                if turn % 2 == side { row.push_back(block) } else { row.push_front(block) }
            }
            let mut row = Vec::from(row);
            let with_row = |turn| {
                if turn > 0 {
                    random.shuffle(&mut row);
                }
                let hanging = row.iter().flat_map(|&block| &fans[block][0]);
                Some(Vec::from_iter(rotation[room].iter().chain(hanging).copied()))
                    .filter(|darts| self.brief.can_seat(self.brief.own(room), darts))
            };
            rotation[room] = (0..SHUFFLES).find_map(with_row)?;
        }
        Some(rotation)
    }

    /// All that hangs from some rooms: breadth first, so that no branch runs far before its neighbours
    /// have started.
    fn build_from(&mut self, stems: Vec<usize>, face: &[usize]) {
        let (mut stems, mut heavy) = (VecDeque::from(stems), Vec::new());
        loop {
            let blocks = match stems.pop_front() {
                Some(room) => {
                    let mut blocks = std::mem::take(&mut self.hanging[room]);
                    heavy.extend(blocks.extract_if(.., |block| self.blocks[*block].weight > HEAVY));
                    blocks
                }
                None if heavy.is_empty() => return,
                None => Vec::from_iter(heavy.pop()),
            };
            blocks.into_iter().for_each(|block| stems.extend(self.build(block, face)));
        }
    }

    /// Gives the rooms of its rim, whose hanging blocks are left to be built.
    fn build(&mut self, index: usize, face: &[usize]) -> Vec<usize> {
        let block = &self.blocks[index];
        let Some(Nesting { faces, .. }) = &self.nestings[index] else {
            self.stages
                .push(Stage::Branch(block.dart(usize::from(block.ends[0][0] != 0)), face.into()));
            return vec![block.rooms[1]];
        };
        let (outer, inner) = faces.split_last().expect("there is an outer face");
        let own = |darts: &[Dart]| darts.iter().map(|&dart| block.room(dart)).collect::<Vec<_>>();
        let side = |&room: &usize| {
            let size = self.brief.rooms[room][0].size;
            (size.width + size.height) / 2 + 2 * (self.brief.brush.side() - 1)
        };
        let bubbles = inner.iter().map(|face| (own(&face.rim), face.held)).collect();
        let springs = SpringLayout {
            sides: block.rooms.iter().map(side).collect(),
            links: &block.ends,
            bubbles,
            rim: own(&outer.rim),
        };
        let centres = block.rooms.iter().copied().zip(springs.settle()).collect();
        let darts = self.fans(index).swap_remove(0);
        self.stages.push(Stage::Sketch(Sketch { centres, links: block.ends.clone(), darts }));

        let rooms = |darts: &[Dart]| {
            own(darts).into_iter().map(|room| block.rooms[room]).collect::<Vec<_>>()
        };
        for face in inner {
            self.build_from(rooms(&face.stems), &rooms(&face.rim));
            self.stages.push(Stage::Ear(face.ear.iter().map(|&dart| block.dart(dart)).collect()));
        }
        rooms(&outer.stems)
    }
}
