//! A part of a graph that no one room cuts in two, and how its loops are best nested.

use std::cmp::Reverse;

use indexmap::IndexSet;

use super::{
    Dart, darts_by_room,
    planarity::{Forest, faces},
    room_of,
    spring_layout::area_needed,
};
use crate::{order_by::OrderBy, random::Random};

/// Links to be looked at in all, in trying embeddings of one block.
const EMBEDDING_EFFORT: usize = 400;
/// Of each embedding, so many faces are tried as the outer one.
const OUTER_FACES: usize = 3;

/// Its rooms, links and darts are numbered afresh.
pub(super) struct Block {
    /// The first is the one that it hangs from.
    pub rooms: IndexSet<usize>,
    pub links: Vec<usize>,
    pub ends: Vec<[usize; 2]>,
    /// Its rooms but the first, and all that hangs from them.
    pub weight: usize,
}

/// An embedding of a block with loops.
pub(super) struct Nesting {
    pub rotation: Vec<Vec<Dart>>,
    /// In the order that they are closed. The last is the outer one.
    pub faces: Vec<Face>,
}

pub(super) struct Face {
    pub rim: Vec<Dart>,
    /// The part of the rim that is no earlier face's.
    pub ear: Vec<Dart>,
    /// The darts of the rim from rooms whose hanging blocks go in this face.
    pub stems: Vec<Dart>,
    /// The rooms of those blocks.
    pub held: usize,
}

/// The blocks, and for each room how many rooms can be reached from the root only through it.
pub(super) fn blocks(
    links: &[[usize; 2]],
    darts: &[Vec<Dart>],
    root: usize,
) -> (Vec<Block>, Vec<usize>) {
    let (mut blocks, mut burdens) = (Vec::new(), vec![0; darts.len()]);
    for (anchor, own) in Forest::new(links, darts, root).blocks().into_iter().rev() {
        let mut rooms = IndexSet::from([anchor]);
        let ends =
            own.iter().map(|&link| links[link].map(|room| rooms.insert_full(room).0)).collect();
        let weight = rooms.iter().skip(1).map(|&room| 1 + burdens[room]).sum();
        burdens[anchor] += weight;
        blocks.push(Block { rooms, links: own, ends, weight });
    }
    (blocks, burdens)
}

impl Block {
    /// The graph's number for one of its darts.
    pub fn dart(&self, own: Dart) -> Dart {
        2 * self.links[own / 2] + own % 2
    }

    pub fn room(&self, own: Dart) -> usize {
        room_of(&self.ends, own)
    }

    /// Of a few embeddings, the one whose loops must stretch least. Unless it is the first block, the
    /// room that it hangs from is on its outer face.
    pub fn nest(&self, burdens: &[usize], is_first: bool, random: &mut Random) -> Nesting {
        let mut burdens: Vec<usize> = self.rooms.iter().map(|&room| burdens[room]).collect();
        burdens[0] = if is_first { burdens[0] - self.weight } else { 0 };
        let loops = self.links.len() + 1 - self.rooms.len();
        let tries = (EMBEDDING_EFFORT / self.links.len())
            .clamp(1, 1 << (2 * (loops - 1)).saturating_sub(1).min(6));
        let (mut darts, mut best) = (darts_by_room(self.rooms.len(), &self.ends), None);
        for _ in 0..tries {
            darts.iter_mut().for_each(|darts| random.shuffle(darts));
            let forest = Forest::new(&self.ends, &darts, random.index(darts.len()));
            let rotation = forest.embed().expect("the plan is planar");
            let mut rims = faces(&rotation, self.links.len());
            random.shuffle(&mut rims);
            let can_be_outer =
                |&face: &usize| is_first || rims[face].iter().any(|&dart| self.room(dart) == 0);
            let mut outers: Vec<usize> = (0..rims.len()).filter(can_be_outer).collect();
            let relief = |face: usize| {
                rims[face].iter().map(|&dart| 3 + 2 * burdens[self.room(dart)]).sum::<usize>()
            };
            outers.order_by(|&face| Reverse(relief(face)));
            for outer in outers.into_iter().take(OUTER_FACES.min(tries)) {
                let mut faces = self.carved(&rims, outer);
                self.house(&mut faces, &burdens);
                let strain = strain(&faces) + random.index(8);
                if best.as_ref().is_none_or(|(least, _)| strain < *least) {
                    best = Some((strain, Nesting { rotation: rotation.clone(), faces }));
                }
            }
        }
        best.expect("there is a try").1
    }

    /// The faces in an order in which each meets those before it along one path. Small ones come first.
    fn carved(&self, rims: &[Vec<Dart>], outer: usize) -> Vec<Face> {
        let (mut is_placed, mut is_built) =
            (vec![false; self.rooms.len()], vec![false; self.links.len()]);
        is_placed[0] = true;
        let mut left: Vec<usize> = (0..rims.len()).filter(|&face| face != outer).collect();
        left.order_by(|&face| rims[face].len());
        let face = |rim: &[Dart], ear| Face { rim: rim.into(), ear, stems: Vec::new(), held: 0 };
        let mut faces = Vec::new();
        while !left.is_empty() {
            let ear_of = |(place, &face): (usize, &usize)| {
                let rim = &rims[face];
                let begins = |&at: &usize| !is_built[rim[at] / 2] && is_placed[self.room(rim[at])];
                let mut beginnings = (0..rim.len()).filter(begins);
                let first = beginnings.next().filter(|_| beginnings.next().is_none())?;
                let ear = rim.iter().cycle().skip(first).take(rim.len());
                let ear: Vec<Dart> = ear.copied().take_while(|dart| !is_built[dart / 2]).collect();
                (faces.is_empty() || ear.len() < rim.len()).then_some((place, ear))
            };
            let (place, ear) = left
                .iter()
                .enumerate()
                .find_map(ear_of)
                .expect("a disc can always take one more face");
            for &dart in &ear {
                (is_placed[self.room(dart)], is_built[dart / 2]) = (true, true);
            }
            faces.push(face(&rims[left.remove(place)], ear));
        }
        faces.push(face(&rims[outer], Vec::new()));
        faces
    }

    /// What hangs from a room goes outside if it can, and otherwise in the later face with most space.
    fn house(&self, faces: &mut [Face], burdens: &[usize]) {
        let mut corners = vec![Vec::new(); self.rooms.len()];
        for (index, face) in faces.iter().enumerate() {
            face.rim.iter().for_each(|&dart| corners[self.room(dart)].push((index, dart)));
        }
        let mut rooms: Vec<usize> = (0..corners.len()).collect();
        rooms.order_by(|&room| Reverse(burdens[room]));
        for room in rooms {
            let space = |&&(index, _): &&(usize, Dart)| {
                let Face { rim, held, .. } = &faces[index];
                (
                    index + 1 == faces.len(),
                    100 * rim.len().pow(2) / area_needed(rim.len(), held + burdens[room]),
                )
            };
            let &(home, dart) = corners[room][1..]
                .iter()
                .max_by_key(space)
                .expect("a room of a loop is on two faces");
            faces[home].stems.push(dart);
            faces[home].held += burdens[room];
        }
    }
}

/// About how many tiles of corridor it will take for each loop to get round what it holds.
fn strain(faces: &[Face]) -> usize {
    let (outer, inner) = faces.split_last().expect("there is an outer face");
    let area = |face: &Face| area_needed(face.rim.len(), face.held);
    // A circle of area A has a rim of about the root of 11A, and a room is some ten tiles long.
    let lack = |area: usize, rooms: usize| (112 * area).isqrt().saturating_sub(10 * rooms);
    let own: usize =
        inner.iter().map(|face| lack(area(face), face.rim.len()) + 2 * face.held).sum();
    own + lack(inner.iter().map(area).sum(), outer.rim.len()) * 3 / 2
}
