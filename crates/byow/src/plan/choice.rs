//! The template of each room.

use std::sync::Arc;

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::{
    graph::PlanGraph,
    layout,
    needs::Needs,
    ready_template::ReadyTemplate,
    seating::{Seat, Seating},
    template_set::TemplateSet,
};
use crate::{order_by::OrderBy, random::Random};

/// How many more templates are drawn for a room, to stand in for its own.
const SUBSTITUTES: usize = 12;

/// What a room is to be made of.
pub(super) struct Choice {
    /// The one that was drawn, and then those that the layout may take if its doors would make a corridor long.
    pub templates: Vec<Arc<ReadyTemplate>>,
    /// How many at the end of those would make more repeats, and so are a last resort.
    pub last_resorts: usize,
    pub needs: Needs,
}

impl Choice {
    pub fn only(template: Arc<ReadyTemplate>, needs: Needs) -> Choice {
        Choice { templates: vec![template], last_resorts: 0, needs }
    }
}

/// It is given the needs of each room, and whether to take the smallest templates. The error is a room for which
/// none is left.
pub(super) type Chooser =
    fn(&TemplateSet, &PlanGraph, Vec<Needs>, bool, &mut Random) -> Result<Vec<Choice>, usize>;

fn draw(options: &[&Arc<ReadyTemplate>], random: &mut Random) -> Option<usize> {
    random.weighted(options.iter().map(|it| it.weight.max(1)))
}

/// By weight, whatever other rooms have.
pub(super) fn each_alone(
    set: &TemplateSet,
    graph: &PlanGraph,
    needs: Vec<Needs>,
    is_tight: bool,
    random: &mut Random,
) -> Result<Vec<Choice>, usize> {
    let choose = |(room, needs): (usize, Needs)| {
        let options = set.options(&graph.nodes[room], &needs, is_tight);
        let drawn = draw(&options, random).map(|index| options[index].clone());
        let template = drawn.or_else(|| set.great_hall(&graph.nodes[room], &needs)).ok_or(room)?;
        Ok(Choice::only(template, needs))
    };
    needs.into_iter().enumerate().map(choose).collect()
}

/// With as few repeats as can be, none next to itself if that can be helped, and none past its `max`.
pub(super) fn all_together(
    set: &TemplateSet,
    graph: &PlanGraph,
    needs: Vec<Needs>,
    is_tight: bool,
    random: &mut Random,
) -> Result<Vec<Choice>, usize> {
    let options =
        graph.nodes.iter().zip(&needs).map(|(node, needs)| set.options(node, needs, is_tight));
    let (options, mut all) = (Vec::from_iter(options), IndexMap::with_hasher(FxBuildHasher));
    let numbers =
        options.iter().map(|own| own.iter().map(|&it| all.insert_full(&it.name, it).0).collect());
    let (numbers, edges): (Vec<Vec<usize>>, _) = (numbers.collect(), graph.edges_by_room());
    let neighbours =
        |room: usize| edges[room].iter().map(|&it| graph.edges[it].other(room)).collect();
    let neighbours = Vec::from_iter((0..needs.len()).map(neighbours));
    let seats =
        all.values().map(|it| Seat { weight: it.weight.max(1), max: it.max, repeat: it.repeat });
    let (mut order, approaches) = (Vec::from_iter(0..needs.len()), graph.approaches());
    let on_loops =
        layout::on_loops(needs.len(), &Vec::from_iter(graph.edges.iter().map(|it| it.rooms)));
    // A loop closes sooner if its rooms have the repeats, since those may be swapped.
    order.order_by(|&room| {
        (numbers[room].len(), on_loops[room], approaches[room].map(|it| it.depth))
    });
    let mut seating = Seating::new(seats.collect(), &numbers, &neighbours, &on_loops);
    seating.seat_all(&order, random)?;

    let choose = |(room, needs): (usize, Needs)| {
        let Some(own) = seating.seat_of(room).map(|seat| all[seat]) else {
            let hall = set.great_hall(&graph.nodes[room], &needs).ok_or(room)?;
            return Ok(Choice::only(hall, needs));
        };
        let (mut templates, mut resorts) = (vec![own.clone()], Vec::new());
        let mut others = Vec::from_iter(numbers[room].iter().copied());
        others.retain(|&seat| !Arc::ptr_eq(all[seat], own));
        for _ in 0..SUBSTITUTES {
            let weights = others.iter().map(|&seat| all[seat].weight.max(1));
            let Some(seat) = random.weighted(weights).map(|it| others.swap_remove(it)) else {
                break;
            };
            others.retain(|&it| it != seat);
            let other = all[seat];
            // The closets for stairs are settled before the layout.
            if !other.drawn_ends(&needs).eq(own.drawn_ends(&needs)) {
                continue;
            } else if seating.lend(seat, room) {
                templates.push(other.clone());
            } else if other.max.is_none() {
                resorts.push(other.clone());
            }
        }
        let last_resorts = resorts.len();
        templates.append(&mut resorts);
        Ok(Choice { templates, last_resorts, needs })
    };
    needs.into_iter().enumerate().map(choose).collect()
}
