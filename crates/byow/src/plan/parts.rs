//! Lays out each part of each level by itself, and sets the parts side by side on one grid.
//!
//! Stairs stand in a closet off their room, so that they block no way and can be behind a lock.

use std::{collections::BTreeMap, sync::Arc};

use super::{
    drawing::Drawing,
    graph::PlanGraph,
    layout::{Area, Brief, Layout, RoomShape, Route},
    template_set::{Needs, ReadyTemplate, TemplateSet},
};
use crate::{
    disjoint_sets::DisjointSets,
    grid::{Point, Size},
    random::Random,
};

/// Between the parts of one level, and between levels.
const GAPS: [i32; 2] = [2, 6];
/// Parts go on in a new row past this width, or past that of a landscape page of them.
const ROW_WIDTH: i32 = 400;

/// A room or a closet, where it lies on the grid.
#[derive(Clone, Copy)]
pub(super) struct PlacedRoom<'a> {
    pub template: &'a str,
    pub drawing: &'a Drawing,
    pub shape: &'a RoomShape,
    pub origin: Point,
}

/// A passage or, where there are stairs, one of its halves.
pub(super) struct Leg {
    pub edge: usize,
    /// In the order of the edge's rooms.
    pub placed_rooms: [usize; 2],
    pub route: Route,
}

pub(super) struct Arrangement<'a> {
    pub size: Size,
    /// The rooms, and then the closets.
    pub placed_rooms: Vec<PlacedRoom<'a>>,
    /// In the order of their edges.
    pub legs: Vec<Leg>,
}

/// The indices of its rooms and of its legs.
#[derive(Default)]
struct Part(Vec<usize>, Vec<usize>);

/// `None` if it does not fit the size, or the largest grid.
pub(super) fn arrange<'a>(
    graph: &PlanGraph,
    template_set: &'a TemplateSet,
    chosen: &'a [(Arc<ReadyTemplate>, Needs)],
    size: Option<Size>,
    mut lay_out: impl FnMut(&Brief, &mut Random) -> Option<Layout>,
    random: &mut Random,
) -> Option<Arrangement<'a>> {
    let bounds = chosen[0].1.bounds;
    // Rooms may share their walls, but nothing within them.
    let within_walls = |ready: &ReadyTemplate| {
        Area::new(Point::default(), ready.shapes[0].1.size).grown(-1).size()
    };
    if chosen.iter().map(|(ready, _)| within_walls(ready).area()).sum::<usize>() > bounds.area() {
        return None;
    }
    let mut chosen: Vec<(&ReadyTemplate, Needs)> =
        chosen.iter().map(|(ready, needs)| (&**ready, *needs)).collect();
    let mut levels: Vec<i32> = graph.nodes.iter().map(|node| node.level).collect();
    let mut legs = Vec::new();
    for (index, edge) in graph.edges.iter().enumerate() {
        let ([from, to], closet) = (edge.rooms, chosen.len());
        if graph.has_stairs(edge) {
            chosen.extend([(&*template_set.closet, Needs { doors: 1, space: 0, bounds }); 2]);
            levels.extend([levels[from], levels[to]]);
            legs.extend([(index, [from, closet], 0), (index, [closet + 1, to], 0)]);
        } else {
            // A lock and a one-way door need a tile each, and a wide corridor some length to show.
            let for_doors = i32::from(edge.lock.is_some() && edge.one_way) * 2;
            let least_gap = if edge.width > 1 { template_set.brush.0 + 1 } else { for_doors };
            legs.push((index, edge.rooms, least_gap));
        }
    }
    let parts = parts(&levels, legs.iter().map(|leg| leg.1));
    let shapes: Vec<Vec<usize>> =
        chosen.iter().map(|(ready, needs)| ready.shapes_for(*needs).collect()).collect();
    // Each room was chosen to fit the bounds, but a closet was not.
    if shapes.iter().any(Vec::is_empty) {
        return None;
    }
    let mut layouts = Vec::new();
    for Part(own_rooms, own_legs) in &parts {
        let room_shapes = |&room: &usize| {
            shapes[room].iter().map(|&shape| &chosen[room].0.shapes[shape].1).collect()
        };
        let local = |room| own_rooms.binary_search(&room).expect("it is in the part");
        let share = (bounds.width + GAPS[1]) as usize * (own_rooms.len() + 2)
            / (chosen.len() + 2 * parts.len());
        let brief = Brief {
            rooms: own_rooms.iter().map(room_shapes).collect(),
            links: own_legs.iter().map(|&leg| legs[leg].1.map(local)).collect(),
            least_gaps: own_legs.iter().map(|&leg| legs[leg].2).collect(),
            brush: template_set.brush,
            bounds: size.map_or(bounds, |size| Size::new(share as i32 - GAPS[1], size.height)),
        };
        layouts.push(lay_out(&brief, random)?);
    }
    let part_levels: Vec<i32> = parts.iter().map(|part| levels[part.0[0]]).collect();
    let (corners, extent) = shelve(&layouts, &part_levels, size);
    let size = size.unwrap_or(extent.size());
    let Size { width, height } = extent.size();
    let margin = Point::new((size.width - width) / 2, (size.height - height) / 2);

    let (mut placed_rooms, mut built) = (BTreeMap::new(), BTreeMap::new());
    for ((Part(own_rooms, own_legs), layout), corner) in parts.into_iter().zip(layouts).zip(corners)
    {
        let shift = corner.plus(margin).minus(layout.extent.low);
        for (room, placed) in own_rooms.into_iter().zip(layout.rooms) {
            let ready = chosen[room].0;
            let (drawing, shape) = &ready.shapes[shapes[room][placed.shape]];
            let origin = placed.origin.plus(shift);
            placed_rooms.insert(room, PlacedRoom { template: &ready.name, drawing, shape, origin });
        }
        for (leg, mut route) in own_legs.into_iter().zip(layout.routes) {
            route.line.iter_mut().for_each(|at| *at = at.plus(shift));
            built.insert(leg, Leg { edge: legs[leg].0, placed_rooms: legs[leg].1, route });
        }
    }
    let (placed_rooms, legs) =
        (placed_rooms.into_values().collect(), built.into_values().collect());
    extent.fits(bounds).then_some(Arrangement { size, placed_rooms, legs })
}

/// By level, and then by their first room.
fn parts(levels: &[i32], legs: impl Iterator<Item = [usize; 2]> + Clone) -> Vec<Part> {
    let mut sets = DisjointSets::new(levels.len());
    legs.clone().for_each(|[a, b]| _ = sets.join(a as u32, b as u32));
    let mut parts = BTreeMap::<u32, Part>::new();
    for room in 0..levels.len() {
        parts.entry(sets.root(room as u32)).or_default().0.push(room);
    }
    for (leg, [room, _]) in legs.enumerate() {
        parts.entry(sets.root(room as u32)).or_default().1.push(leg);
    }
    let mut parts: Vec<Part> = parts.into_values().collect();
    parts.sort_by_key(|part| (levels[part.0[0]], part.0[0]));
    parts
}

/// The top left corner of each layout, and all that they cover.
fn shelve(layouts: &[Layout], levels: &[i32], size: Option<Size>) -> (Vec<Point>, Area) {
    let tiles: usize =
        layouts.iter().map(|layout| layout.extent.grown(GAPS[1]).size().area()).sum();
    let row_width = size.map_or(ROW_WIDTH.max((2 * tiles).isqrt() as i32), |size| size.width);
    let (mut corners, mut extent, mut last) =
        (Vec::new(), Area::of(Point::default()), None::<Area>);
    for (index, layout) in layouts.iter().enumerate() {
        let size = layout.extent.size();
        let corner = last.map_or(Point::default(), |last| {
            let left = last.high.x + 1 + GAPS[usize::from(levels[index] != levels[index - 1])];
            match left + size.width <= row_width {
                true => Point::new(left, last.low.y),
                false => Point::new(0, extent.high.y + 1 + GAPS[1]),
            }
        });
        corners.push(corner);
        last = Some(Area::new(corner, size));
        extent = extent.with(Area::new(corner, size));
    }
    (corners, extent)
}
