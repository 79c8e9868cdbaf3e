//! The floor of a combat, elite or final node. It depends only on the seed and the node.

use super::{open_floor::OpenFloor, puzzle_floor::PuzzleFloor};
use crate::{
    floor::Floor,
    generate::puzzle::Spec,
    random::{Purpose, Random},
    rules::{
        Rules,
        tables::{NodeFloors, Stage, Tier},
    },
    run_map::{Node, NodeKind},
    seed::Seed,
    world::Species,
};

/// What a node's floor will be like. It is known without dealing it, so the map can show it.
#[derive(Clone, Copy)]
pub(super) struct Forecast {
    pub name: &'static str,
    pub monsters: &'static [Species],
    pub gold: u32,
    pub points: u32,
    pub recipe: Recipe,
}

/// How it will be dealt.
#[derive(Clone, Copy)]
pub(super) enum Recipe {
    OpenFloor(OpenFloor),
    PuzzleFloor(PuzzleFloor),
}

/// A floor that is proven winnable with no item or relic.
#[derive(Clone, Debug)]
pub(super) struct NodeFloor {
    pub floor: Floor,
    pub par: u32,
}

/// Attempt 0 draws the forecast.
fn stream(seed: Seed, node: &Node, attempt: u32) -> Random {
    Random::derived(seed, Purpose::NodeFloor, u64::from(node.id.get()) << 32 | u64::from(attempt))
}

/// The one for a node, among those for combat, for elites and for the final.
fn by_depth<T>(
    node: &Node,
    [combat, elite, last]: [&'static [T]; 3],
    to_layer: fn(&T) -> u32,
) -> &'static T {
    let all = match node.kind {
        NodeKind::Final => last,
        NodeKind::Elite => elite,
        _ => combat,
    };
    all.iter().find(|it| node.layer <= to_layer(it)).expect("the last has no end")
}

impl Forecast {
    pub fn of(rules: Rules, seed: Seed, node: &Node) -> Forecast {
        let mut random = stream(seed, node, 0);
        match &rules.tables().node_floors {
            NodeFloors::Open(tables) => {
                let tier =
                    by_depth(node, [tables.combat, tables.elite, tables.last], |it| it.to_layer);
                let monsters = tier.mixes[random.index(tier.mixes.len())];
                let is_final = node.kind == NodeKind::Final;
                let style =
                    tables.styles[if is_final { 0 } else { random.index(tables.styles.len()) }];
                let recipe = Recipe::OpenFloor(OpenFloor { rules, tables, tier, style, monsters });
                let Tier { gold, points, .. } = *tier;
                Forecast { name: style.name, monsters, gold, points, recipe }
            }
            NodeFloors::Puzzles(tables) => {
                let stage =
                    by_depth(node, [tables.combat, tables.elite, tables.last], |it| it.to_layer);
                let standard = &stage.standard;
                let cast = random.pick(standard.casts).expect("a standard has casts");
                let spec = Spec { rules, standard, cast };
                let recipe = Recipe::PuzzleFloor(PuzzleFloor { tables, stage, spec });
                let Stage { name, gold, points, .. } = *stage;
                Forecast { name, monsters: cast.monsters, gold, points, recipe }
            }
        }
    }
}

impl NodeFloor {
    pub fn deal(rules: Rules, seed: Seed, node: &Node) -> NodeFloor {
        let (floor, par) = match Forecast::of(rules, seed, node).recipe {
            Recipe::OpenFloor(open_floor) => open_floor.deal(|attempt| stream(seed, node, attempt)),
            Recipe::PuzzleFloor(puzzle_floor) => puzzle_floor.deal(&mut stream(seed, node, 1)),
        };
        NodeFloor { floor, par }
    }
}
