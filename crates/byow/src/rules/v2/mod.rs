//! Version 2: an expedition is a short run of puzzles. All else is as in version 1.
//!
//! On so small a floor a little is a lot, so gear buys a turn or a tile and defeats nothing by itself.
//! The lockpick and the boots are left out: one skips the floor, and the other has too few pits.

mod scenes;
mod stages;

use super::{
    Item, Relic,
    tables::{FloorTables, NodeFloors, PuzzleFloorTables, RunTables, Tables, Throw},
    v1,
};

pub(super) const TABLES: Tables = Tables {
    version: 2,
    floor: FloorTables {
        pickaxe_charges: 1,
        helm_charges: 1,
        javelin: Throw::Drives,
        mirror_range: 2,
        frost_turns: 1,
        snare_turns: Some(2),
        daze: 1,
        aegis_turns: 0,
        recovery: 1,
        ..v1::TABLES.floor
    },
    node_floors: NodeFloors::Puzzles(PuzzleFloorTables {
        combat: &stages::COMBAT,
        elite: &stages::ELITE,
        last: &stages::FINAL,
        items: &[Item::Javelin, Item::Frost, Item::Snare, Item::Mirror, Item::Pickaxe],
        relics: &[Relic::Helm, Relic::Aegis, Relic::Gauntlet, Relic::Lodestone],
        tries: 6,
        shortest_walk_out: 3,
    }),
    run: RunTables {
        // They fill 11 layers.
        nodes: 30,
        weights: [15, 7, 4, 4],

        start_hearts: 4,
        start_gold: 10,
        start_item: Item::Frost,
        pack_slots: 3,

        undo_price: 6,
        hint_price: 4,
        thread_free_undos: 1,

        gold_per_heap: 0,
        gold_for_par: 4,
        horn_gold_for_par: 10,
        bounty: 0,
        horn_bounty: 0,
        hoard_relics: 2,
        relic_buyout: 11,

        points_per_monster: 0,
        points_at_par: 60,
        points_lost_per_turn_over: 10,
        points_per_heart: 30,
        points_per_gold: 4,

        items: &[
            (Item::Javelin, 4),
            (Item::Frost, 4),
            (Item::Snare, 4),
            (Item::Mirror, 5),
            (Item::Pickaxe, 6),
        ],
        relics: &[
            (Relic::Helm, 16),
            (Relic::Aegis, 12),
            (Relic::Gauntlet, 10),
            (Relic::Lodestone, 13),
            (Relic::Horn, 13),
            (Relic::Thread, 9),
        ],
        item_words: &[
            (Item::Javelin, "Knocks back the nearest monster in line with you."),
            (Item::Frost, "Every monster misses a turn."),
            (Item::Snare, "Holds the next monster to step here for 2 turns."),
            (Item::Mirror, "Swaps you with a monster up to 2 tiles away."),
            (Item::Pickaxe, "Lets you break one wall."),
        ],
        relic_words: &[
            (Relic::Helm, "Break one wall on every floor."),
            (Relic::Lodestone, "Draws in the key from beside you."),
            (Relic::Horn, "Making par pays 10 gold, not 4."),
            (Relic::Thread, "Your first undo on every floor is free."),
        ],
        heart_price: 7,
        shop_items: 2,
        price_percent: 80..=120,
        scenes: &scenes::SCENES,
    },
    ..v1::TABLES
};
