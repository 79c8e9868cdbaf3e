//! Version 1. It is released, so none of it can ever change but the words of its scenes.

mod puzzles;
mod scenes;
mod tiers;

use super::{
    Item, Relic,
    tables::{
        ChaseTables, FloorTables, NodeFloors, OpenFloorTables, Pursuit, RunTables, Tables,
        TeleporterPair, Throw,
    },
};
use crate::world::Species;

const SHORTCUT: TeleporterPair =
    TeleporterPair { least_tiles: 0, saving_percent: 10..=30, least_detour: 2 };
const ESCAPE: TeleporterPair =
    TeleporterPair { least_tiles: 600, saving_percent: 0..=0, least_detour: 12 };

pub(super) const TABLES: Tables = Tables {
    version: 1,
    floor: FloorTables {
        charges: 3,
        pickaxe_charges: 3,
        helm_charges: 2,
        javelin: Throw::Wounds(3),
        mirror_range: u32::MAX,
        frost_turns: 4,
        snare_turns: None,
        daze: 2,
        aegis_turns: 2,
        recovery: 2,
        ambush_lead: 4,
        pounce_range: 2,
        minotaur_steps: 2,
        warden_shapes: &[Species::Hound, Species::Minotaur, Species::Shade, Species::Boar],
    },
    longest_walk: 90,
    chase: ChaseTables {
        easy: Pursuit { pursuers: 1, rest: 3 },
        normal: Pursuit { pursuers: 1, rest: 5 },
        hard: Pursuit { pursuers: 2, rest: 0 },
        attempts: 1000,
        slack: 20,
        leg_percent: 45..=80,
        head_start: 3,
        pursuer_detour: 8,
        power_up_detour: 2..=8,
        teleporters: &[SHORTCUT, ESCAPE],
        teleporter_tries: 200,
    },
    puzzle: puzzles::PUZZLES,
    node_floors: NodeFloors::Open(OpenFloorTables {
        combat: &tiers::COMBAT,
        elite: &tiers::ELITE,
        last: &tiers::FINAL,
        styles: &tiers::STYLES,
        attempts: 500,
        obstacle_tries: 300,
        leg_percent: 70..=100,
        warden_leg_percent: 50..=80,
        head_start: 7,
        calm_turns: 4,
        spacing: 4,
    }),
    run: RunTables {
        // They fill 13 layers.
        nodes: 42,
        weights: [21, 10, 5, 6],

        start_hearts: 5,
        start_gold: 12,
        start_item: Item::Frost,
        pack_slots: 4,

        undo_price: 3,
        hint_price: 5,
        thread_free_undos: 3,

        gold_per_heap: 6,
        gold_for_par: 5,
        horn_gold_for_par: 5,
        bounty: 3,
        horn_bounty: 9,
        hoard_relics: 2,
        relic_buyout: 20,

        points_per_monster: 20,
        points_at_par: 50,
        points_lost_per_turn_over: 2,
        points_per_heart: 100,
        points_per_gold: 1,

        items: &[
            (Item::Javelin, 24),
            (Item::Frost, 12),
            (Item::Snare, 16),
            (Item::Mirror, 12),
            (Item::Pickaxe, 18),
            (Item::Lockpick, 15),
        ],
        relics: &[
            (Relic::Boots, 30),
            (Relic::Helm, 55),
            (Relic::Aegis, 70),
            (Relic::Gauntlet, 55),
            (Relic::Lodestone, 36),
            (Relic::Horn, 28),
            (Relic::Thread, 30),
        ],
        item_words: &[],
        relic_words: &[],
        heart_price: 22,
        shop_items: 3,
        price_percent: 80..=120,
        scenes: &scenes::SCENES,
    },
};
