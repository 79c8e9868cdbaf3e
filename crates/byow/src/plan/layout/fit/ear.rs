//! Fits the rooms that close a loop. Many rows of rooms are drawn from each of its ends, and among so many
//! pairs of rows there are some whose last doors meet.

use super::{
    Fitter,
    joint::{BEND_PRICE, Joint, spare_price},
};
use crate::{
    grid::Point,
    plan::layout::{Area, Dart, Placed, Port, routes::corner},
    random::Random,
};

/// The rows that are kept of each length: at first, and at most. Each setback adds as many as there were at first.
const ROWS: usize = 48;
const MOST_ROWS: usize = 96;
/// Joints that are drawn for each row that is kept.
const DRAWS_PER_ROW: usize = 4;
/// The most doors at the end of a row that are matched with others, unless there are few rows.
const DOORS_PER_ROW: usize = 6;
/// Pairs of rows that are tried, and that are compared once they are built.
const PAIRS_TRIED: usize = 32;
const PAIRS_COMPARED: usize = 6;
/// One room in so many is drawn from all its templates, and the rest from its own.
const SUBSTITUTE_ODDS: i32 = 2;
/// Each tile that a row ends too far from the other end of its ear.
const ASTRAY_PRICE: i32 = 2;
/// A corridor with more than one bend.
const JOG_PRICE: i32 = 50;

/// Rooms that lead on from one that is placed.
#[derive(Clone)]
struct Row {
    /// How its last room lies.
    last: Placed,
    joints: Vec<Joint>,
    price: i32,
}

/// A door at the end of a row.
struct Tip<'a> {
    at: Point,
    port: &'a Port,
    /// The indices of its row and its port.
    row: usize,
    index: usize,
    lead: i32,
}

struct Pair {
    price: i32,
    rows: [usize; 2],
    /// `None` if its corridor has to find its own way.
    ports: Option<[usize; 2]>,
}

impl<'a> Fitter<'a> {
    pub(super) fn ear(&mut self, darts: &[Dart], setbacks: u32, random: &mut Random) -> Option<()> {
        let (ahead, behind) = darts.split_at(darts.len() / 2);
        let middle = behind[0];
        let halves = [ahead.to_vec(), behind[1..].iter().rev().map(|dart| dart ^ 1).collect()];
        halves.iter().for_each(|half| self.make_room(half));
        let back = Vec::from_iter(darts.iter().rev().map(|dart| dart ^ 1));
        let count = (ROWS * (1 + setbacks as usize)).min(MOST_ROWS);
        let rows = [
            self.rows(darts, halves[0].len(), count, random),
            self.rows(&back, halves[1].len(), count, random),
        ];
        let pairs = self.pairs(middle, &rows, random);

        let mut waiting =
            [darts[0], back[0]].map(|it| self.waiting_near(self.site.room_of(it))).concat();
        waiting.extend(darts.iter().map(|&dart| self.site.room_of(dart)));
        waiting.sort_unstable();
        waiting.dedup();
        let checkpoint = self.site.checkpoint();
        let build = |fitter: &mut Fitter, pair: &Pair| {
            fitter.site.roll_back(checkpoint);
            for end in 0..2 {
                let mut joints = halves[end].iter().zip(&rows[end][pair.rows[end]].joints);
                joints.try_for_each(|(&dart, joint)| fitter.build(dart, joint))?;
            }
            match pair.ports {
                Some(ports) => fitter.site.add_route(middle, fitter.site.direct(middle, ports)?),
                None => fitter.wind(middle),
            }
        };
        let priced = pairs.iter().take(PAIRS_TRIED).filter_map(|pair| {
            build(self, pair)?;
            Some((pair.price + 2 * self.outlook(&waiting)?, pair))
        });
        let (_, best) = priced.take(PAIRS_COMPARED).min_by_key(|it| it.0)?;
        build(self, best)
    }

    /// The best that are drawn for the first `length` darts of an ear.
    fn rows(
        &mut self,
        darts: &[Dart],
        length: usize,
        count: usize,
        random: &mut Random,
    ) -> Vec<Row> {
        let (brief, first) = (self.site.brief, self.site.room_of(darts[0]));
        let goal = self.site.area(self.site.room_of(darts[darts.len() - 1] ^ 1));
        let last = self.site.rooms[first].expect("an ear starts at a placed room");
        let mut rows = vec![Row { last, joints: Vec::new(), price: 0 }];
        for (index, &dart) in darts[..length].iter().enumerate() {
            let (room, liked_gap) = (self.site.room_of(dart ^ 1), self.liked_gap(random));
            let side = |&dart: &Dart| {
                let size = brief.rooms[self.site.room_of(dart)][0].size;
                (size.width + size.height) / 2
            };
            // The rooms to come seldom lie in a straight line.
            let reach = darts[index + 2..].iter().map(side).sum::<i32>() / 2;
            let exits = Vec::from_iter(rows.iter().map(|row| self.exits(dart, row)));
            let mut longer = Vec::new();
            for turn in 0..DRAWS_PER_ROW * count {
                let Some(row) = rows.get(turn % rows.len().max(1)) else { break };
                let Some(port) = random.pick(&exits[turn % rows.len()]) else { continue };
                let is_any = random.next_int(SUBSTITUTE_ODDS) == 0;
                let shapes = if is_any { brief.rooms[room].len() } else { brief.own_shapes[room] };
                let joint = self.draw_joint(dart, (row.last, port), 0..shapes, liked_gap, random);
                if let Some(joint) = joint.filter(|it| row.is_clear_of(it.area)) {
                    let price = row.price + joint.price + joint.prospect / 2 + joint.off_centre / 4;
                    let astray = (goal.gap(joint.area) - reach).max(0);
                    longer.push((price + ASTRAY_PRICE * astray, price, turn % rows.len(), joint));
                }
            }
            let place = |it: &Joint| (it.ports, it.placed.shape, it.placed.origin);
            longer.sort_unstable_by_key(|(rank, _, row, joint)| (*rank, *row, place(joint)));
            longer.dedup_by_key(|(_, _, row, joint)| (*row, place(joint)));
            let row = |&(_, price, row, joint): &(i32, i32, usize, Joint)| Row {
                last: joint.placed,
                joints: [&rows[row].joints[..], &[joint]].concat(),
                price,
            };
            let free = longer.iter().filter(|(.., joint)| self.site.has_space(joint.area));
            rows = free.take(count).map(row).collect();
        }
        rows
    }

    /// The ports by which a dart can leave the last room of a row.
    fn exits(&self, dart: Dart, row: &Row) -> Vec<usize> {
        let Some(joint) = row.joints.last() else { return self.open_ports(dart) };
        let brief = self.site.brief;
        let shape = brief.rooms[self.site.room_of(dart)][row.last.shape];
        let takes = |&port: &usize| shape.ports[port].takes & brief.bits[dart] != 0;
        shape.ports_beside(joint.ports[1]).filter(takes).collect()
    }

    fn tips(&self, dart: Dart, rows: &[Row], random: &mut Random) -> Vec<Tip<'a>> {
        let mut tips = Vec::new();
        for (row, it) in rows.iter().enumerate() {
            let shape = self.site.brief.rooms[self.site.room_of(dart)][it.last.shape];
            let mut exits = self.exits(dart, it);
            for _ in 0..exits.len().min(DOORS_PER_ROW.max(ROWS / rows.len())) {
                let index = exits.swap_remove(random.index(exits.len()));
                let port = &shape.ports[index];
                let (at, lead) = (it.last.origin.plus(port.at), shape.lead(port));
                tips.push(Tip { at, port, row, index, lead });
            }
        }
        tips
    }

    /// Rows that keep clear of each other and can be joined by a dart, the cheapest first.
    fn pairs(&mut self, dart: Dart, rows: &[Vec<Row>; 2], random: &mut Random) -> Vec<Pair> {
        let [ours, mut theirs] = [0, 1].map(|end| self.tips(dart ^ end, &rows[end], random));
        theirs.sort_by_key(|tip| tip.at.x);
        let (mut pairs, farthest) = (Vec::new(), self.slack + self.site.brief.least_gaps[dart / 2]);
        for from in &ours {
            let [first, end] = [-farthest, farthest + 1]
                .map(|by| theirs.partition_point(|tip| tip.at.x < from.at.x + by));
            self.site.canvas.work += 4 + (end - first) as u64 / 8;
            for to in theirs[first..end].iter().filter(|to| (to.at.y - from.at.y).abs() <= farthest)
            {
                let Some((price, is_direct)) = self.meeting(dart / 2, from, to) else { continue };
                let both = [&rows[0][from.row], &rows[1][to.row]];
                self.site.canvas.work += 1;
                if !self.site.brief.clashes(dart, both.map(|row| row.last.shape))
                    && both[0].joints.iter().rev().all(|joint| both[1].is_clear_of(joint.area))
                {
                    let price = price + both[0].price + both[1].price;
                    let ports = is_direct.then_some([from.index, to.index]);
                    pairs.push(Pair { price, rows: [from.row, to.row], ports });
                }
            }
        }
        pairs.sort_by_key(|pair| pair.price);
        pairs
    }

    /// The price of a passage between two doors, unless it is too long, and whether it has at most one bend.
    fn meeting(&self, link: usize, from: &Tip, to: &Tip) -> Option<(i32, bool)> {
        let (brief, steps) = (self.site.brief, from.at.manhattan(to.at) as i32);
        let (brush, out, back) = (brief.brush, from.port.way, to.port.way);
        let (steps, price) = if back == out.opposite() && from.at.ahead(out, steps) == to.at {
            (steps >= brief.least_gap(link, [from.port, to.port])).then_some((steps, 0))?
        } else if corner([(from.at, out), (to.at, back)], brush).is_some() {
            (steps, BEND_PRICE)
        } else {
            let reaches = [brush.reach(out), brush.reach(back)];
            let between = from.at.ahead(out, reaches[0]).manhattan(to.at.ahead(back, reaches[1]));
            (between as i32 + reaches[0] + reaches[1], JOG_PRICE)
        };
        let spare = (steps + from.lead + to.lead - brief.least_gaps[link]).max(0);
        let is_allowed =
            !brief.snug[link] || price == 0 && steps == brief.least_gap(link, [from.port, to.port]);
        (spare <= self.slack && is_allowed).then(|| (price + spare_price(spare), price < JOG_PRICE))
    }
}

impl Row {
    /// Boxes may share their rims.
    fn is_clear_of(&self, area: Area) -> bool {
        self.joints.iter().rev().all(|joint| joint.area.grown(-1).gap(area) > 0)
    }
}
