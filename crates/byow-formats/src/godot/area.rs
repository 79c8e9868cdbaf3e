//! The rectangles that a room's area is made of. They leave out every wall, so that it detects none.

use byow::{Point, Room, World};

use crate::tabletop;

/// The cells of a room's rectangle that are inside its border, and not wall or nothing.
pub(super) fn open_rectangles(world: &World, room: Room) -> Vec<Room> {
    let inner = |first: i32, length: i32| {
        let border = i32::from(length > 2);
        first + border..first + length - border
    };
    let (columns, mut all) = (inner(room.x, room.width), Vec::<Room>::new());
    // For each column, the last rectangle that starts in it.
    let mut last_of = vec![usize::MAX; columns.len()];
    for y in inner(room.y, room.height) {
        let is_open = |&x: &i32| tabletop::is_open(world, Point::new(x, y));
        let mut left = columns.clone();
        while let Some(x) = left.find(is_open) {
            let width = 1 + left.by_ref().take_while(is_open).count() as i32;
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
