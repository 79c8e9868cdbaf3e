//! A place for a room, from which a corridor runs straight or round one corner to a door of the room before.

use std::ops::Range;

use super::Fitter;
use crate::{
    grid::{Direction, Size},
    plan::layout::{Area, Dart, Placed},
    random::Random,
};

// Seeds depend on these prices.
pub(super) const BEND_PRICE: i32 = 14;
/// Rooms that touch, where they had better stand apart.
const TOUCHING_PRICE: i32 = 8;
/// One joint in so many bends though its doors could face each other, and one in the next has any gap.
const BEND_ODDS: i32 = 8;
const ANY_GAP_ODDS: i32 = 3;

#[derive(Clone, Copy)]
pub(super) struct Joint {
    pub placed: Placed,
    pub area: Area,
    /// In the room before, and in this.
    pub ports: [usize; 2],
    /// Of its passage.
    pub price: i32,
    /// That of its [shape](super::Prospects::of_shape), without the door that it is entered by.
    pub prospect: i32,
    /// How far its doors are from the middles of their walls.
    pub off_centre: i32,
}

/// What the spare tiles of a passage cost.
pub(super) fn spare_price(tiles: i32) -> i32 {
    10 * tiles.min(1) + 4 * tiles + 6 * (tiles - 5).max(0)
}

impl Fitter<'_> {
    /// Draws one of `shapes` for the room that a dart leads to, and a place for it by a port of the dart's own
    /// room, which lies as `from`. `None` if its passage would be too long. The place may be taken.
    pub(super) fn draw_joint(
        &mut self,
        dart: Dart,
        (from, port): (Placed, usize),
        shapes: Range<usize>,
        liked_gap: i32,
        random: &mut Random,
    ) -> Option<Joint> {
        self.site.canvas.work += 4;
        let (brief, room) = (self.site.brief, self.site.room_of(dart ^ 1));
        let shape = shapes.start + random.index(shapes.len());
        let (before, next) =
            (brief.rooms[self.site.room_of(dart)][from.shape], brief.rooms[room][shape]);
        let ours = &before.ports[port];
        let facing = next.sides[ours.way.opposite() as usize].ports.clone();
        let bends = facing.is_empty() || random.next_int(BEND_ODDS) == 0;
        let among = if bends { 0..next.ports.len() } else { facing };
        let other = among.start + random.index(among.len());
        let (theirs, door) = (&next.ports[other], from.origin.plus(ours.at));
        if theirs.way == ours.way
            || theirs.takes & brief.bits[dart ^ 1] == 0
            || brief.clashes(dart, [from.shape, shape])
        {
            return None;
        }
        let (least, leads) = (brief.least_gaps[dart / 2], before.lead(ours) + next.lead(theirs));
        let (at, price) = if theirs.way == ours.way.opposite() {
            let is_any = random.next_int(ANY_GAP_ODDS) == 0;
            let gap = least + if is_any { random.next_int(self.slack + 1) } else { liked_gap };
            let gap = if brief.snug[dart / 2] { 0 } else { gap };
            let gap = gap.max(brief.least_gap(dart / 2, [ours, theirs]));
            let spare = gap - least + leads;
            let price = match spare < liked_gap {
                true => TOUCHING_PRICE,
                false => spare_price(spare - liked_gap),
            };
            (door.ahead(ours.way, gap), price)
        } else {
            // Far enough out for the box to clear the one before.
            let behind = match ours.way {
                Direction::Up => next.size.height - 1 - theirs.at.y,
                Direction::Left => next.size.width - 1 - theirs.at.x,
                Direction::Down => theirs.at.y,
                Direction::Right => theirs.at.x,
            };
            let out = behind.max(brief.brush.reach(ours.way)) + random.next_int(2);
            let across = brief.brush.reach(theirs.way);
            let at = door.ahead(ours.way, out).ahead(theirs.way, -across);
            (at, BEND_PRICE + spare_price((out + across + leads - least).max(0)))
        };
        let placed = Placed { shape, origin: at.minus(theirs.at) };
        let area = Area::new(placed.origin, next.size);
        let steps = door.manhattan(at) as i32;
        if steps < least
            || steps + leads - least > self.slack
            || !brief.allows(dart / 2, steps, [(before, ours), (next, theirs)])
        {
            return None;
        }
        let prospect = self.prospects.of_shape(brief, room, shape, Some((dart ^ 1, theirs.way)))
            - spare_price(next.sides[theirs.way as usize].lead);
        let off_centre = before.off_centre(ours) + next.off_centre(theirs);
        Some(Joint { placed, area, ports: [port, other], price, prospect, off_centre })
    }

    /// Like every change, one that fails must be rolled back.
    pub(super) fn build(&mut self, dart: Dart, joint: &Joint) -> Option<()> {
        self.site.canvas.work += 40;
        self.site.has_space(joint.area).then_some(())?;
        self.site.add_room(self.site.room_of(dart ^ 1), joint.placed)?;
        self.site.add_route(dart, self.site.direct(dart, joint.ports)?)
    }

    /// Widens the canvas, for the rooms that some darts lead to in a row.
    pub(super) fn make_room(&mut self, darts: &[Dart]) {
        let longest = |&dart: &Dart| {
            let shapes = self.site.brief.rooms[self.site.room_of(dart ^ 1)].iter();
            shapes.map(|it| it.size.width.max(it.size.height)).max().unwrap_or(0)
        };
        let side = darts.iter().map(longest).sum::<i32>().min(Size::MAX_SIDE);
        self.site.make_room(Size::new(side, side));
    }

    /// The placed rooms with unbuilt links, whose doors a room near this one might be in the way of.
    pub(super) fn waiting_near(&self, room: usize) -> Vec<usize> {
        const NEAR: i32 = 48;
        let area = self.site.area(room);
        let is_near = |&it: &usize| self.is_waiting(it) && self.site.area(it).gap(area) < NEAR;
        (0..self.site.rooms.len()).filter(is_near).collect()
    }
}
