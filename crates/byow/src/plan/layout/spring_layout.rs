//! A rough shape for a block's loops, which its rooms are then steered toward. Links are springs, each
//! face is a bubble with room for what it will hold, and rooms push each other apart.

use crate::grid::Point;

/// Positions here are in such parts of a tile.
const FINE: i32 = 32;
/// The cosine of each 15° from 0 to 90°, in 256ths.
const COSINES: [i32; 7] = [256, 247, 222, 181, 128, 66, 0];
pub(super) const ANGLES: usize = 24;
/// In a round, each of two rooms goes one part in so many of the way to where it should be.
const LINK_SOFTNESS: i64 = 7;
const ROOM_SOFTNESS: i64 = 3;

pub(super) struct SpringLayout<'a> {
    /// For each room, the mean of its sides.
    pub sides: Vec<i32>,
    pub links: &'a [[usize; 2]],
    /// The rooms round each inner face, counterclockwise, and how many rooms it will hold.
    pub bubbles: Vec<(Vec<usize>, usize)>,
    /// The rooms round it all, clockwise.
    pub rim: Vec<usize>,
}

/// Clockwise about the origin, by so many of [`ANGLES`].
pub(super) fn turned(at: Point, angle: usize) -> Point {
    let (cosine, sine) = (COSINES[angle % 6], COSINES[6 - angle % 6]);
    let at = Point::new((at.x * cosine - at.y * sine) / 256, (at.x * sine + at.y * cosine) / 256);
    (0..angle / 6 % 4).fold(at, |at, _| Point::new(-at.y, at.x))
}

/// The area within a loop of so many rooms that holds so many more, in tenths of a room's.
pub(super) fn area_needed(rooms: usize, held: usize) -> usize {
    5 * (rooms - 2) + 15 * held
}

/// Rooms are squares, so this lies between the straight distance and the longer side.
fn norm(offset: Point) -> i32 {
    let (across, down) = (offset.x.abs(), offset.y.abs());
    (across.max(down) + across.min(down) / 4).max(1)
}

fn scaled(offset: Point, times: i64, over: i64) -> Point {
    let scale = |length: i32| (i64::from(length) * times / over) as i32;
    Point::new(scale(offset.x), scale(offset.y))
}

impl SpringLayout<'_> {
    /// The centre of each room in tiles, from the first.
    pub fn settle(&self) -> Vec<Point> {
        let count = self.sides.len();
        let pitch = FINE * (self.sides.iter().sum::<i32>() / count as i32 + 1);
        let mut at = self.spread(pitch);
        let rounds = (24 + count as i32).min(200);
        for round in 1..=rounds {
            for (rooms, held) in &self.bubbles {
                inflate(&mut at, rooms, *held, pitch);
            }
            for &pair in self.links {
                self.hold_apart(&mut at, pair, |touching, _| touching + FINE, LINK_SOFTNESS);
            }
            // Rooms swell slowly, so that a crowd does not burst through the links round it.
            let swollen = |touching: i32, now| {
                ((touching + FINE * 3 / 2) * round.min(rounds / 2) / (rounds / 2)).max(now)
            };
            for first in 0..count {
                for second in 0..first {
                    if at[first].chebyshev(at[second]) < 2 * pitch {
                        self.hold_apart(&mut at, [first, second], swollen, ROOM_SOFTNESS);
                    }
                }
            }
        }
        at.iter().map(|&centre| scaled(centre.minus(at[0]), 1, FINE.into())).collect()
    }

    /// The rim on a circle, and each other room amid its neighbours: Tutte's drawing, which has no
    /// crossing.
    fn spread(&self, pitch: i32) -> Vec<Point> {
        let (count, rim) = (self.sides.len(), self.rim.len());
        let area: usize =
            self.bubbles.iter().map(|(rooms, held)| area_needed(rooms.len(), *held)).sum();
        let radius = Point::new(pitch * (rim * 16).max((area * 400).isqrt()) as i32 / 100, 0);
        let (mut at, mut neighbours) = (vec![Point::default(); count], vec![Vec::new(); count]);
        for &[from, to] in self.links {
            neighbours[from].push(to);
            neighbours[to].push(from);
        }
        for (index, &room) in self.rim.iter().enumerate() {
            let (angle, rest) = (index * ANGLES / rim, index * ANGLES % rim);
            let [before, after] = [angle, angle + 1].map(|angle| turned(radius, angle));
            at[room] = before.plus(scaled(after.minus(before), rest as i64, rim as i64));
            neighbours[room].clear();
        }
        for _ in 0..count - rim {
            for (room, neighbours) in
                neighbours.iter().enumerate().filter(|(_, them)| !them.is_empty())
            {
                let sum =
                    neighbours.iter().fold(Point::default(), |sum, &other| sum.plus(at[other]));
                at[room] = scaled(sum, 1, neighbours.len() as i64);
            }
        }
        at
    }

    /// Moves two rooms part of the way to the distance that `wanted` gives, from that at which they
    /// touch and that which they have.
    fn hold_apart(
        &self,
        at: &mut [Point],
        [from, to]: [usize; 2],
        wanted: impl Fn(i32, i32) -> i32,
        softness: i64,
    ) {
        let offset = at[to].minus(at[from]);
        let (touching, now) = (FINE * (self.sides[from] + self.sides[to]) / 2, norm(offset));
        let lack = wanted(touching, now) - now;
        if lack != 0 {
            let push = scaled(offset, lack.into(), i64::from(now) * softness);
            (at[from], at[to]) = (at[from].minus(push), at[to].plus(push));
        }
    }
}

/// Pushes a face's rooms outward if it has less area than it needs, or than makes it fairly round.
fn inflate(at: &mut [Point], rooms: &[usize], held: usize, pitch: i32) {
    let corners: Vec<Point> = rooms.iter().map(|&room| at[room]).collect();
    let span = |index: usize| {
        corners[(index + 1) % rooms.len()].minus(corners[(index + rooms.len() - 1) % rooms.len()])
    };
    let area = (0..rooms.len())
        .map(|index| -i64::from(corners[index].x) * i64::from(span(index).y))
        .sum::<i64>()
        / 2;
    let tenths = area_needed(rooms.len(), held).max(rooms.len().pow(2) * 11 / 20) as i64;
    let lack = tenths * i64::from(pitch).pow(2) / 10 - area;
    let rim: i64 = (0..rooms.len()).map(|index| i64::from(norm(span(index)))).sum();
    let push = (2 * lack / rim).clamp(0, (pitch / 3).into());
    for (index, &room) in rooms.iter().enumerate() {
        let along = span(index);
        at[room] = at[room].plus(scaled(Point::new(-along.y, along.x), push, norm(along).into()));
    }
}
