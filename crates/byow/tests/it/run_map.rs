use byow::{
    NodeKind, NodePool, PoolConfig, RunMap, Seed,
    run_map::{NodeId, NodeState, PoolError, ProgressError},
};
use proptest::prelude::*;

use crate::seeded;

fn config(nodes: i64, weights: [i64; 4], seed: u32) -> PoolConfig {
    PoolConfig::new(nodes, weights).unwrap().with_seed(seed.into())
}

fn weights() -> impl Strategy<Value = [i64; 4]> {
    prop::array::uniform4(prop_oneof![Just(0), 0..10_i64]).prop_filter("all zero", |w| *w != [0; 4])
}

fn counts(pool: &NodePool) -> [u32; 4] {
    NodeKind::NORMAL.map(|kind| pool.nodes().iter().filter(|node| node.kind == kind).count() as u32)
}

/// The most nodes that can be given an allowed kind within the quotas, by augmenting paths.
fn largest_assignment(
    quotas: [u32; 4],
    layers: &[u32],
    allows: impl Fn(NodeKind, u32) -> bool,
) -> u32 {
    fn seat(
        card: usize,
        fits: &[Vec<usize>],
        tried: &mut [bool],
        holder: &mut [Option<usize>],
    ) -> bool {
        fits[card].iter().any(|&node| {
            let free = !std::mem::replace(&mut tried[node], true)
                && holder[node].is_none_or(|other| seat(other, fits, tried, holder));
            if free {
                holder[node] = Some(card);
            }
            free
        })
    }
    let cards =
        NodeKind::NORMAL.into_iter().zip(quotas).flat_map(|(kind, n)| vec![kind; n as usize]);
    let fits: Vec<Vec<usize>> = cards
        .map(|kind| (0..layers.len()).filter(|&node| allows(kind, layers[node])).collect())
        .collect();
    let mut holder = vec![None; layers.len()];
    (0..fits.len())
        .filter(|&card| seat(card, &fits, &mut vec![false; layers.len()], &mut holder))
        .count() as u32
}

fn assert_best_assignment(config: &PoolConfig, allows: impl Fn(NodeKind, u32) -> bool) {
    let pool = NodePool::generate(config).unwrap();
    let normal = &pool.nodes()[1..pool.nodes().len() - 1];
    let layers: Vec<u32> = normal.iter().map(|node| node.layer).collect();
    let best = largest_assignment(config.quotas(), &layers, &allows);
    assert_eq!(pool.fallbacks(), normal.len() as u32 - best);

    let misplaced: Vec<_> = normal.iter().filter(|node| !allows(node.kind, node.layer)).collect();
    assert!(misplaced.iter().all(|node| node.kind == NodeKind::Combat));
    let no_combat: Vec<u32> =
        layers.into_iter().filter(|&layer| !allows(NodeKind::Combat, layer)).collect();
    let unavoidable =
        no_combat.len() as u32 - largest_assignment(config.quotas(), &no_combat, &allows);
    assert_eq!(misplaced.len() as u32, unavoidable);

    let (counts, quotas) = (counts(&pool), config.quotas());
    assert!((1..4).all(|kind| counts[kind] <= quotas[kind]));
    assert!(counts[0] <= quotas[0] + pool.fallbacks());
}

fn assert_sound_graph(map: &RunMap, normal: usize) {
    let layers: Vec<_> = map.layers().collect();
    assert_eq!(map.nodes().len(), normal + 2);
    assert!(layers.len() - 2 >= normal.min(6));
    for (layer, kind) in [(layers[0], NodeKind::Start), (layers[layers.len() - 1], NodeKind::Final)]
    {
        assert_eq!(layer.iter().map(|node| node.kind).collect::<Vec<_>>(), [kind]);
    }
    assert!((0..).zip(map.nodes()).all(|(id, node)| node.id.get() == id));
    for (number, pair) in (0..).zip(layers.windows(2)) {
        assert!(
            (0..).zip(pair[0]).all(|(column, node)| (node.layer, node.column) == (number, column))
        );
        assert!(pair[0].iter().all(|node| map.successors(node.id).len() > 0), "a dead end");
        let mut targets: Vec<_> = pair[0].iter().flat_map(|node| map.successors(node.id)).collect();
        assert!(targets.is_sorted(), "edges cross");
        targets.dedup();
        assert!(targets.into_iter().eq(pair[1].iter().map(|node| node.id)), "a stranded node");
    }
    let forks = map.nodes()[1..].iter().filter(|node| map.successors(node.id).len() > 1).count();
    assert!(normal < 20 || forks * 5 >= normal, "{forks} forks in {normal} nodes");
}

#[test]
fn quotas_go_by_largest_remainder() {
    for (nodes, weights, quotas) in [
        (7, [60, 30, 10, 0], [4, 2, 1, 0]),
        (10, [6, 2, 1, 1], [6, 2, 1, 1]),
        (10, [60, 20, 10, 10], [6, 2, 1, 1]),
        (9, [60, 20, 10, 10], [5, 2, 1, 1]),
        (10, [60, 20, 20, 10], [5, 2, 2, 1]),
        (7, [i32::MAX.into(); 4], [2, 2, 2, 1]),
        (7, [i64::MAX; 4], [2, 2, 2, 1]),
    ] {
        let config = config(nodes, weights, 1);
        assert_eq!(config.quotas(), quotas);
        assert_eq!(counts(&NodePool::generate(&config).unwrap()), quotas);
    }
}

#[test]
fn each_bad_config_has_its_own_message() {
    let message = |nodes, weights| PoolConfig::new(nodes, weights).unwrap_err().to_string();
    assert_eq!(message(0, [1; 4]), "a run map needs at least 1 normal node, not 0");
    assert_eq!(
        message(1_000_001, [1; 4]),
        "1000001 normal nodes is more than the limit of 1000000"
    );
    assert_eq!(message(5, [1, 1, -2, 1]), "the weight of shop is negative: -2");
    assert_eq!(message(5, [0; 4]), "all weights are zero; at least one must be positive");
}

#[test]
fn a_seedless_config_reports_the_seed_that_it_drew_or_why_it_could_not() {
    let config = PoolConfig::new(30, [1; 4]).unwrap();
    let pool = NodePool::generate(&config);
    if cfg!(feature = "fresh-seeds") {
        assert_eq!(NodePool::generate(&config.with_seed(pool.as_ref().unwrap().seed())), pool);
    } else {
        assert!(matches!(pool, Err(PoolError::NoSeed(_))));
    }
}

#[test]
fn shops_that_cannot_be_placed_become_combat() {
    let pool = NodePool::generate(&config(4, [0, 0, 1, 0], 1)).unwrap();
    assert_eq!((counts(&pool), pool.fallbacks()), ([2, 0, 2, 0], 2));
}

#[test]
fn progress_follows_the_edges_and_leaves_the_pool_alone() {
    let pool = NodePool::generate(&config(42, [6, 2, 1, 1], 5)).unwrap();
    let mut map = RunMap::new(&pool);
    let with_state = |map: &RunMap, state| -> Vec<NodeId> {
        map.nodes().iter().filter(|node| node.state == state).map(|node| node.id).collect()
    };
    let mut expected = vec![NodeId::START];
    while let Some(&next) = expected.last() {
        assert_eq!(
            (map.available(), with_state(&map, NodeState::Available)),
            (expected.clone(), expected)
        );
        assert_eq!(map.complete(), Err(ProgressError::NoCurrentNode));
        let beyond = NodeId::new(next.get() + 1);
        assert_eq!(map.enter(beyond), Err(ProgressError::NotAvailable(beyond)));

        map.enter(next).unwrap();
        assert_eq!((map.current(), with_state(&map, NodeState::Current)), (Some(next), vec![next]));
        assert_eq!((map.available(), with_state(&map, NodeState::Available)), (vec![], vec![]));
        assert!(!map.is_finished());

        map.complete().unwrap();
        assert_eq!(with_state(&map, NodeState::Completed), map.route());
        expected = map.successors(next).collect();
    }
    assert!(map.is_finished());
    assert_eq!(map.route().len(), 15);
    assert!(pool.nodes().iter().all(|node| node.state == NodeState::Locked));
}

#[test]
fn every_size_of_map_is_sound() {
    for nodes in (1..=150).chain([1_000, 50_000]) {
        for seed in 0..(2_000 / nodes as u32).max(1) {
            let map = RunMap::generate(&config(nodes, [6, 2, 1, 1], seed)).unwrap();
            assert_sound_graph(&map, nodes as usize);
        }
    }
}

#[test]
fn maps_never_change() {
    let mut text = String::new();
    for (nodes, seed) in [(3, Seed::from(0)), (12, Seed::MAX), (42, Seed::from(42))] {
        let map = RunMap::generate(&PoolConfig::new(nodes, [5, 3, 1, 1]).unwrap().with_seed(seed))
            .unwrap();
        text += &format!("{nodes} nodes, seed {seed}\n");
        for layer in map.layers() {
            let nodes = layer.iter().map(|node| {
                let next: Vec<_> = map.successors(node.id).map(NodeId::get).collect();
                format!("{} {} {next:?}", node.id, node.kind.name())
            });
            text += &format!("  {}\n", nodes.collect::<Vec<_>>().join("   "));
        }
    }
    insta::assert_snapshot!(text);
}

proptest! {
    #![proptest_config(seeded(1_000))]

    #[test]
    fn the_default_constraint_costs_as_few_nodes_as_possible(nodes in 1..=25_i64, weights in weights(), seed: u32) {
        assert_best_assignment(&config(nodes, weights, seed), PoolConfig::default_constraint);
    }

    #[test]
    fn any_constraint_costs_as_few_nodes_as_possible(nodes in 1..=40_i64, weights in weights(), seed: u32, table: u64) {
        let allows = move |kind, layer| {
            let kind = NodeKind::NORMAL.iter().position(|&normal| normal == kind).unwrap();
            table >> (4 * layer + kind as u32) & 1 == 1
        };
        assert_best_assignment(&config(nodes, weights, seed).with_constraint(allows), allows);
    }

    #[test]
    fn the_same_seed_gives_the_same_map(nodes in 1..=60_i64, weights in weights(), seed: u32) {
        let config = config(nodes, weights, seed);
        prop_assert_eq!(RunMap::generate(&config)?, RunMap::new(&NodePool::generate(&config)?));
    }
}
