//! Plans of rooms that have few doors and may not turn, so that many of them cannot face each other.

use byow::{Plan, Random, Template, World};

use super::exact;

/// A room with doors two tiles wide: in its top, left, bottom and right walls, so far from the corner.
pub fn room(name: &str, [width, height]: [usize; 2], doors: [Option<usize>; 4]) -> Template {
    let glyph = |x: usize, y: usize| {
        let walls = [(y == 0, x), (x == 0, y), (y == height - 1, x), (x == width - 1, y)];
        let Some(side) = walls.iter().position(|wall| wall.0) else { return '.' };
        let is_door = doors[side].is_some_and(|at| (at..at + 2).contains(&walls[side].1));
        if is_door { '+' } else { '#' }
    };
    let rows = (0..height).map(|y| String::from_iter((0..width).map(|x| glyph(x, y))));
    let mut room = Template::new(name, &World::from_rows(&Vec::from_iter(rows)).unwrap()).unwrap();
    (room.turn, room.mirror) = (false, false);
    room
}

pub fn plan_of(links: &[[usize; 2]], templates: Vec<Template>) -> Plan {
    let mut plan = exact::plan_of(links);
    (plan.version, plan.width, plan.templates) = (2, 2, templates);
    plan
}

/// A ring of eight rooms and a ring of six, with branches that make twenty in all.
pub fn two_rings(random: &mut Random) -> Plan {
    let mut links = Vec::from_iter((0..11).map(|room| [room, room + 1]));
    links.extend([[7, 0], [11, 6]]);
    while links.len() < 21 {
        let (room, from) = (links.len() - 1, random.next_int(links.len() as i32 - 1) as usize);
        if links.iter().filter(|link| link.contains(&from)).count() < 3 {
            links.push([from, room]);
        }
    }
    let templates = vec![
        room("gallery", [19, 8], [None, Some(2), None, Some(4)]),
        room("shaft", [9, 16], [Some(2), None, Some(5), None]),
        room("landing", [12, 11], [Some(7), Some(6), None, None]),
        room("stair", [11, 13], [None, None, Some(3), Some(3)]),
        room("fork", [16, 12], [None, Some(3), Some(9), Some(7)]),
        room("hall", [15, 15], [Some(4), Some(9), Some(8), Some(3)]),
    ];
    plan_of(&links, templates)
}
