//! Cells as few rectangles.

use byow::{Point, Room, World};

use crate::{tabletop, tiled::document::Xy};

/// The middle and the size of some cells, in pixels.
pub(super) fn extent(Room { x, y, width, height }: Room, cell: Xy) -> (Xy, Xy) {
    let pixels = |x: i32, y: i32| Xy { x: x.into(), y: y.into() } * cell;
    (pixels(x, y) + pixels(width, height).times(0.5), pixels(width, height))
}

/// The cells of a room's rectangle that are inside its border, and not wall or nothing. An area of them detects no wall.
pub(super) fn open_rectangles(world: &World, room: Room) -> Vec<Room> {
    let inner = |first: i32, length: i32| {
        let border = i32::from(length > 2);
        (first + border, length - 2 * border)
    };
    let ((x, width), (y, height)) = (inner(room.x, room.width), inner(room.y, room.height));
    rectangles(Room { x, y, width, height }, |at| tabletop::is_open(world, at))
}

/// Each run of a row's cells, joined to any like it above.
pub(super) fn rectangles(within: Room, has: impl Fn(Point) -> bool) -> Vec<Room> {
    let (columns, mut all) = (within.x..within.x + within.width, Vec::<Room>::new());
    // For each column, the last rectangle that starts in it.
    let mut last_of = vec![usize::MAX; columns.len()];
    for y in within.y..within.y + within.height {
        let has = |&x: &i32| has(Point::new(x, y));
        let mut left = columns.clone();
        while let Some(x) = left.find(has) {
            let width = 1 + left.by_ref().take_while(has).count() as i32;
            let last = &mut last_of[(x - columns.start) as usize];
            match all.get_mut(*last).filter(|it| it.width == width && it.y + it.height == y) {
                Some(above) => above.height += 1,
                None => {
                    *last = all.len();
                    all.push(Room { x, y, width, height: 1 });
                }
            }
        }
    }
    all
}
