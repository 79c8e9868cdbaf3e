//! The numbers of an expedition under version 1 of the rules. None of them can ever change.

use std::ops::RangeInclusive;

use crate::{
    floor::{Item, Relic},
    grid::Size,
    world::Species::{self, Ambusher, Boar, Hound, Minotaur, Sentry, Shade, Warden},
};

/// They fill 13 layers.
pub(super) const NODES: u32 = 42;
/// Combat, event, shop and elite.
pub(super) const WEIGHTS: [u32; 4] = [21, 10, 5, 6];

pub(super) const START_HEARTS: u32 = 5;
pub(super) const START_GOLD: u32 = 12;
pub(super) const START_ITEM: Item = Item::Frost;
pub(super) const PACK_SLOTS: usize = 4;

pub(super) const UNDO_PRICE: u32 = 3;
pub(super) const HINT_PRICE: u32 = 5;
pub(super) const THREAD_FREE_UNDOS: u32 = 3;

pub(super) const GOLD_PER_HEAP: u32 = 6;
pub(super) const GOLD_FOR_PAR: u32 = 5;
pub(super) const BOUNTY: u32 = 3;
pub(super) const HORN_BOUNTY: u32 = 9;
pub(super) const HOARD_RELICS: usize = 2;
/// What an elite pays in place of a relic.
pub(super) const RELIC_BUYOUT: i32 = 20;

pub(super) const POINTS_PER_MONSTER: u32 = 20;
pub(super) const POINTS_AT_PAR: u32 = 50;
pub(super) const POINTS_LOST_PER_TURN_OVER: u32 = 2;
pub(super) const POINTS_PER_HEART: u32 = 100;

/// With their usual prices.
pub(super) const ITEMS: [(Item, i32); 6] = [
    (Item::Javelin, 24),
    (Item::Frost, 12),
    (Item::Snare, 16),
    (Item::Mirror, 12),
    (Item::Pickaxe, 18),
    (Item::Lockpick, 15),
];
pub(super) const RELICS: [(Relic, i32); 7] = [
    (Relic::Boots, 30),
    (Relic::Helm, 55),
    (Relic::Aegis, 70),
    (Relic::Gauntlet, 55),
    (Relic::Lodestone, 36),
    (Relic::Horn, 28),
    (Relic::Thread, 30),
];
pub(super) const HEART_PRICE: i32 = 22;
pub(super) const SHOP_ITEMS: usize = 3;
pub(super) const PRICE_PERCENT: RangeInclusive<i32> = 80..=120;

/// How a floor's inner walls are drawn.
#[derive(Clone, Copy)]
pub(super) struct Style {
    pub name: &'static str,
    pub longest_wall: i32,
    pub wall_percent: usize,
}

pub(super) const STYLES: [Style; 3] = [
    Style { name: "hall of pillars", longest_wall: 2, wall_percent: 20 },
    Style { name: "ruined gallery", longest_wall: 4, wall_percent: 25 },
    Style { name: "warren", longest_wall: 6, wall_percent: 31 },
];

/// A kind of floor.
pub(super) struct Tier {
    /// The last layer that it is used on.
    pub to_layer: u32,
    pub size: Size,
    pub rest: u32,
    pub pits: usize,
    pub heaps: usize,
    /// How far par is above the bare distance.
    pub slack: RangeInclusive<u32>,
    /// One of these is drawn.
    pub mixes: &'static [&'static [Species]],
    pub gold: u32,
    pub points: u32,
}

pub(super) const COMBAT: [Tier; 4] = [
    Tier {
        to_layer: 2,
        size: Size::new(15, 9),
        rest: 3,
        pits: 2,
        heaps: 2,
        slack: 1..=4,
        mixes: &[&[Hound], &[Ambusher], &[Minotaur], &[Sentry, Shade], &[Boar, Shade]],
        gold: 5,
        points: 100,
    },
    Tier {
        to_layer: 5,
        size: Size::new(17, 11),
        rest: 3,
        pits: 3,
        heaps: 3,
        slack: 2..=6,
        mixes: &[
            &[Hound, Boar],
            &[Hound, Shade],
            &[Minotaur, Boar],
            &[Ambusher, Sentry],
            &[Sentry, Boar],
        ],
        gold: 6,
        points: 100,
    },
    Tier {
        to_layer: 9,
        size: Size::new(17, 11),
        rest: 4,
        pits: 3,
        heaps: 3,
        slack: 3..=8,
        mixes: &[
            &[Hound, Ambusher],
            &[Minotaur, Sentry],
            &[Minotaur, Hound],
            &[Hound, Sentry, Boar],
            &[Ambusher, Boar, Shade],
        ],
        gold: 7,
        points: 100,
    },
    Tier {
        to_layer: u32::MAX,
        size: Size::new(19, 11),
        rest: 6,
        pits: 3,
        heaps: 3,
        slack: 4..=9,
        mixes: &[
            &[Minotaur, Hound, Boar],
            &[Hound, Ambusher, Boar],
            &[Hound, Ambusher, Sentry],
            &[Minotaur, Ambusher, Shade],
        ],
        gold: 8,
        points: 100,
    },
];

pub(super) const ELITE: [Tier; 2] = [
    Tier {
        to_layer: 6,
        size: Size::new(17, 11),
        rest: 6,
        pits: 3,
        heaps: 3,
        slack: 4..=10,
        mixes: &[
            &[Minotaur, Hound, Sentry],
            &[Hound, Ambusher, Boar],
            &[Minotaur, Ambusher, Shade],
        ],
        gold: 10,
        points: 250,
    },
    Tier {
        to_layer: u32::MAX,
        size: Size::new(17, 11),
        rest: 0,
        pits: 3,
        heaps: 3,
        slack: 4..=10,
        mixes: &[
            &[Minotaur, Hound, Ambusher],
            &[Minotaur, Hound, Sentry, Boar],
            &[Hound, Ambusher, Sentry, Boar],
        ],
        gold: 12,
        points: 250,
    },
];

pub(super) const FINAL: [Tier; 1] = [Tier {
    to_layer: u32::MAX,
    size: Size::new(13, 11),
    rest: 0,
    pits: 4,
    heaps: 0,
    slack: 20..=34,
    mixes: &[&[Warden]],
    gold: 0,
    points: 500,
}];
