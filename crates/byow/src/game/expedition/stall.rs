//! What a shop, an event or an elite's hoard offers. It depends only on the seed and the node.

use crate::{
    random::{Purpose, Random},
    rules::{Change, Luck, Offer, Stall, tables::RunTables},
    run_map::{Node, NodeKind, RunMap},
    seed::Seed,
    words::capitalized,
};

pub(super) fn deal(tables: &RunTables, map: &RunMap, node: &Node) -> Stall {
    match node.kind {
        NodeKind::Shop => shop(tables, map.seed(), node),
        NodeKind::Event => scene(tables, map, node),
        _ => hoard(tables, map.seed(), node),
    }
}

pub(super) fn shop(tables: &RunTables, seed: Seed, node: &Node) -> Stall {
    let mut random = Random::derived(seed, Purpose::Shop, node.id.get().into());
    let mut items = tables.items.to_vec();
    random.shuffle(&mut items);
    let (relic, relic_price) = tables.relics[random.index(tables.relics.len())];
    let items = items.into_iter().take(tables.shop_items);
    let wares = items.map(|(item, price)| (item.name(), Change::Gain(item), price)).chain([
        (relic.name(), Change::Earn(relic), relic_price),
        ("healing draught", Change::Hearts(1), tables.heart_price),
    ]);
    let priced = wares.map(|(name, ware, usual)| {
        let percent = random.between(*tables.price_percent.start(), *tables.price_percent.end());
        let changes = [Change::Gold(-usual * percent / 100), ware];
        Offer { leaves: false, ..Offer::new(capitalized(name), &changes, "") }
    });
    Stall {
        title: "The pedlar",
        text: "\"Everything here was sold once before,\" she says. \"I get most of it back.\"",
        offers: priced.chain([Offer::new("Leave", &[], "")]).collect(),
    }
}

/// What an elite guards.
fn hoard(tables: &RunTables, seed: Seed, node: &Node) -> Stall {
    let mut relics: Vec<_> = tables.relics.iter().map(|&(relic, _)| relic).collect();
    Random::derived(seed, Purpose::Relic, node.id.get().into()).shuffle(&mut relics);
    let relics = relics.into_iter().take(tables.hoard_relics);
    let offers =
        relics.map(|relic| Offer::new(capitalized(relic.name()), &[Change::Earn(relic)], ""));
    let buyout = Offer::new("Loose coins", &[Change::Gold(tables.relic_buyout)], "");
    Stall {
        title: "The hoard",
        text: "This is what they were guarding. You can carry one thing away.",
        offers: offers.chain([buyout]).collect(),
    }
}

/// Event nodes take the scenes of one shuffled deck in turn, so that a run never repeats one.
fn scene(tables: &RunTables, map: &RunMap, node: &Node) -> Stall {
    let mut deck = tables.scenes.to_vec();
    Random::derived(map.seed(), Purpose::Scene, 0).shuffle(&mut deck);
    let events = map.nodes().iter().filter(|other| other.kind == NodeKind::Event);
    let scene = deck[events.take_while(|other| other.id != node.id).count() % deck.len()];
    let mut random = Random::derived(map.seed(), Purpose::Scene, node.id.get().into());
    scene(&Luck {
        item: tables.items[random.index(tables.items.len())].0,
        relic: tables.relics[random.index(tables.relics.len())].0,
        wins_toss: random.next_boolean(),
        swing: random.between(0, 3),
    })
}
