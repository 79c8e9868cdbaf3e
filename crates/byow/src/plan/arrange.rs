//! Lays out each island of each level by itself, and sets the islands side by side on one grid.
//!
//! Stairs that are not drawn stand in a closet off their room, so that they block no way and can be behind a lock.

use std::sync::Arc;

use super::{
    choice::Choice,
    doors::Posture,
    graph::PlanGraph,
    layout::{Area, Brief, Layout, Route},
    needs::{End, Needs},
    ready_template::ReadyTemplate,
    socket,
    template_set::TemplateSet,
};
use crate::{
    disjoint_sets::DisjointSets,
    grid::{Point, Size},
    order_by::OrderBy,
    random::Random,
};

/// Between the islands of one level, and between levels.
const GAPS: [i32; 2] = [2, 6];
/// Islands go on in a new row past this width, or past that of a landscape page of them.
const ROW_WIDTH: i32 = 400;

/// A room or a closet, where it lies on the grid.
#[derive(Clone)]
pub(super) struct PlacedRoom {
    pub template: Arc<ReadyTemplate>,
    pub posture: Arc<Posture>,
    /// Of its floorplan.
    pub origin: Point,
}

impl PlacedRoom {
    pub fn area(&self) -> Area {
        Area::new(self.origin, self.posture.floorplan.clear.size())
    }
}

/// A passage or, where there are stairs, one of its halves.
#[derive(Clone)]
pub(super) struct Leg {
    pub edge: usize,
    /// In the order of the edge's rooms.
    pub placed_rooms: [usize; 2],
    pub route: Route,
}

pub(super) struct Arrangement {
    pub size: Size,
    /// The rooms, and then the closets.
    pub placed_rooms: Vec<PlacedRoom>,
    /// In the order of their edges.
    pub legs: Vec<Leg>,
}

/// Rooms that are joined without stairs: their indices, and those of their legs.
#[derive(Clone, Default)]
struct Island(Vec<usize>, Vec<usize>);

/// A leg that is still to be laid out.
struct Wanted {
    edge: usize,
    rooms: [usize; 2],
    least_gap: i32,
    is_snug: bool,
    is_gated: bool,
    bits: [u64; 2],
}

/// Adds a closet to `chosen` for each end of stairs that is not drawn, and gives the legs.
fn legs(
    graph: &PlanGraph,
    template_set: &TemplateSet,
    chosen: &mut Vec<Choice>,
    bends: i32,
) -> Vec<Wanted> {
    let (plain, joinery) = (socket::bits(Some(0), None), template_set.joinery);
    // For each room, the bits of its ends in order, unless they are at drawn stairs.
    let ends = chosen.iter().map(|Choice { templates, needs, .. }| {
        let ends = needs.ends.iter().zip(templates[0].drawn_ends(needs));
        Vec::from_iter(ends.map(|(end, is_drawn)| (!is_drawn).then_some(end.bits))).into_iter()
    });
    let (mut ends, mut legs) = (Vec::from_iter(ends), Vec::new());
    let (approaches, is_seen) = (graph.approaches(), graph.in_plain_sight());
    for (edge, it) in graph.edges.iter().enumerate() {
        let bits = it.rooms.map(|room| ends[room].next().flatten());
        if !graph.has_stairs(it) {
            let hides = |&room: &usize| {
                !is_seen[room] && approaches[room].is_some_and(|by| by.edge == Some(edge))
            };
            let is_snug = it.secret && it.rooms.iter().any(hides);
            let is_gated = it.gates() > 2 && !is_snug;
            // Its gates need a tile each that is in no bend, and a corridor that narrows some length to show.
            let for_doors =
                if it.secret && it.gates() == 2 { 1 } else { 2 * (it.gates() as i32 - 1).max(0) };
            let for_bends = if is_gated { bends * (joinery.brush().side() + 1) } else { 0 };
            let narrows = it.width > Some(1) && !joinery.version.has_whole_doors;
            let least_gap =
                if narrows { joinery.brush().side() + 1 } else { for_doors + for_bends };
            let bits = bits.map(|it| it.unwrap_or(plain));
            legs.push(Wanted { edge, rooms: it.rooms, least_gap, is_snug, is_gated, bits });
            continue;
        }
        for (end, own) in bits.into_iter().enumerate().filter_map(|(end, it)| Some((end, it?))) {
            let mut leg = Wanted {
                edge,
                rooms: [chosen.len(); 2],
                least_gap: 0,
                is_snug: false,
                is_gated: false,
                bits: [plain; 2],
            };
            (leg.rooms[end], leg.bits[end]) = (it.rooms[end], own);
            legs.push(leg);
            let ends = vec![End { bits: plain, stairs: None }];
            let needs = Needs { ends, space: 0, has_exit: false, bounds: chosen[0].needs.bounds };
            chosen.push(Choice::only(template_set.closet.clone(), needs));
        }
    }
    legs
}

/// `None` if it does not fit the size, or the largest grid. A corridor with gates along it is long enough for so
/// many `bends`.
pub(super) fn arrange(
    graph: &PlanGraph,
    template_set: &TemplateSet,
    mut chosen: Vec<Choice>,
    size: Option<Size>,
    bends: i32,
    mut lay_out: impl FnMut(&Brief, &mut Random) -> Option<Layout>,
    random: &mut Random,
) -> Option<Arrangement> {
    let bounds = chosen[0].needs.bounds;
    // Rooms may share their walls, but nothing within them.
    let within_walls =
        |ready: &ReadyTemplate| Area::new(Point::default(), ready.size()).grown(-1).size();
    if chosen.iter().map(|it| within_walls(&it.templates[0]).area()).sum::<usize>() > bounds.area()
    {
        return None;
    }
    let legs = legs(graph, template_set, &mut chosen, bends);
    let mut levels: Vec<i32> = graph.nodes.iter().map(|node| node.level).collect();
    for [room, closet] in
        legs.iter().map(|leg| [leg.rooms[0].min(leg.rooms[1]), leg.rooms[0].max(leg.rooms[1])])
    {
        levels.extend((closet == levels.len()).then_some(levels[room]));
    }
    let islands = islands(&levels, legs.iter().map(|leg| leg.rooms));
    let postures = Vec::from_iter(chosen.iter().map(postures));
    // Each room was chosen to fit the bounds, but a closet was not.
    if postures.iter().any(Vec::is_empty) {
        return None;
    }
    let mut layouts = Vec::new();
    for Island(own_rooms, own_legs) in &islands {
        let room_shapes = |&room: &usize| postures[room].iter().map(|it| &it.1.shape).collect();
        let own_shapes = |&room: &usize| {
            postures[room].iter().filter(|it| Arc::ptr_eq(it.0, &chosen[room].templates[0])).count()
        };
        let usual_shapes = |&room: &usize| {
            let Choice { templates, last_resorts, .. } = &chosen[room];
            let is_usual = |it: &Arc<_>| {
                templates[..templates.len() - last_resorts]
                    .iter()
                    .any(|usual| Arc::ptr_eq(it, usual))
            };
            postures[room].partition_point(|it| is_usual(it.0))
        };
        let kinds = |&room: &usize| {
            let kind = |it: &Arc<ReadyTemplate>| (!it.repeat).then(|| Arc::as_ptr(it).addr());
            postures[room].iter().map(|it| kind(it.0)).collect()
        };
        let local = |room| own_rooms.binary_search(&room).expect("it is in the island");
        let share = (bounds.width + GAPS[1]) as usize * (own_rooms.len() + 2)
            / (chosen.len() + 2 * islands.len());
        let brief = Brief {
            rooms: own_rooms.iter().map(room_shapes).collect(),
            own_shapes: own_rooms.iter().map(own_shapes).collect(),
            usual_shapes: own_rooms.iter().map(usual_shapes).collect(),
            kinds: own_rooms.iter().map(kinds).collect(),
            snug: own_legs.iter().map(|&leg| legs[leg].is_snug).collect(),
            links: own_legs.iter().map(|&leg| legs[leg].rooms.map(local)).collect(),
            gated: own_legs.iter().map(|&leg| legs[leg].is_gated).collect(),
            least_gaps: own_legs.iter().map(|&leg| legs[leg].least_gap).collect(),
            bits: own_legs.iter().flat_map(|&leg| legs[leg].bits).collect(),
            brush: template_set.joinery.brush(),
            shares_walls: template_set.joinery.thickness.is_none(),
            effort: template_set.joinery.version.effort,
            bounds: size.map_or(bounds, |size| Size::new(share as i32 - GAPS[1], size.height)),
        };
        layouts.push(lay_out(&brief, random)?);
    }
    let island_levels: Vec<i32> = islands.iter().map(|it| levels[it.0[0]]).collect();
    let (corners, extent) = shelve(&layouts, &island_levels, size);
    let size = size.unwrap_or(extent.size());
    let Size { width, height } = extent.size();
    let margin = Point::new((size.width - width) / 2, (size.height - height) / 2);

    let (mut placed_rooms, mut built) = (vec![None; chosen.len()], vec![None; legs.len()]);
    for ((Island(own_rooms, own_legs), layout), corner) in
        islands.into_iter().zip(layouts).zip(corners)
    {
        let shift = corner.plus(margin).minus(layout.extent.low);
        for (room, placed) in own_rooms.into_iter().zip(layout.rooms) {
            let (template, posture) = postures[room][placed.shape];
            let (template, posture) = (template.clone(), posture.clone());
            let origin = placed.origin.plus(shift).plus(posture.inset);
            placed_rooms[room] = Some(PlacedRoom { template, posture, origin });
        }
        for (leg, mut route) in own_legs.into_iter().zip(layout.routes) {
            route.line.iter_mut().for_each(|at| *at = at.plus(shift));
            built[leg] = Some(Leg { edge: legs[leg].edge, placed_rooms: legs[leg].rooms, route });
        }
    }
    let (placed_rooms, legs) =
        (placed_rooms.into_iter().flatten().collect(), built.into_iter().flatten().collect());
    extent.fits(bounds).then_some(Arrangement { size, placed_rooms, legs })
}

/// Each way that a room may lie, in the order of its templates.
fn postures(Choice { templates, needs, .. }: &Choice) -> Vec<(&Arc<ReadyTemplate>, &Arc<Posture>)> {
    let all = templates
        .iter()
        .flat_map(|it| it.postures_for(needs).map(move |posture| (it, &it.postures[posture])));
    all.collect()
}

/// By level, and then by their first room.
fn islands(levels: &[i32], legs: impl Iterator<Item = [usize; 2]> + Clone) -> Vec<Island> {
    let mut sets = DisjointSets::new(levels.len());
    legs.clone().for_each(|[a, b]| _ = sets.join(a as u32, b as u32));
    let mut islands = vec![Island::default(); levels.len()];
    for room in 0..levels.len() {
        islands[sets.root(room as u32) as usize].0.push(room);
    }
    for (leg, [room, _]) in legs.enumerate() {
        islands[sets.root(room as u32) as usize].1.push(leg);
    }
    islands.retain(|it| !it.0.is_empty());
    islands.order_by(|it| (levels[it.0[0]], it.0[0]));
    islands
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
