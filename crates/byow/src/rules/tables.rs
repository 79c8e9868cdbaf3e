//! What a version of the rules has to state.

use std::ops::RangeInclusive;

use super::{Item, Luck, Relic, Stall};
use crate::{grid::Size, world::Species};

pub(crate) struct Tables {
    pub version: u32,
    pub floor: FloorTables,
    /// In placing pieces, a walk counts as no longer than this, so that a large floor is not a
    /// long trudge.
    pub longest_walk: u32,
    pub chase: ChaseTables,
    pub puzzle: PuzzleTables,
    pub node_floors: NodeFloors,
    pub run: RunTables,
}

/// How monsters and gear behave, in any mode.
pub(crate) struct FloorTables {
    /// From a power-up.
    pub charges: u32,
    pub pickaxe_charges: u32,
    pub helm_charges: u32,
    pub javelin: Throw,
    pub mirror_range: u32,
    pub frost_turns: u8,
    /// The turns that a snare holds a monster for. With none, it takes a life.
    pub snare_turns: Option<u8>,
    /// The turns that a monster misses after it is moved against its will.
    pub daze: u8,
    /// The turns that a monster misses after the aegis stops it.
    pub aegis_turns: u8,
    /// The turns that the warden misses after a fall.
    pub recovery: u8,
    /// How far ahead of the avatar an ambusher aims.
    pub ambush_lead: usize,
    /// This close, an ambusher goes for the avatar itself.
    pub pounce_range: u32,
    pub minotaur_steps: usize,
    /// By the lives that it has left beyond its last.
    pub warden_shapes: &'static [Species],
}

/// What a javelin does.
#[derive(Clone, Copy)]
pub(crate) enum Throw {
    /// It takes a life of the nearest monster, if that is within so many tiles.
    Wounds(u32),
    /// It drives the nearest monster in sight along a row or column back, as far as that can go.
    Drives,
}

/// How a chase floor is dealt.
pub(crate) struct ChaseTables {
    pub easy: Pursuit,
    pub normal: Pursuit,
    pub hard: Pursuit,
    pub attempts: u32,
    /// How far par may exceed the bare distance. It is what keeps the proof small.
    pub slack: u32,
    /// Each leg of the journey, as a share of the longest walk that could start where it does.
    pub leg_percent: RangeInclusive<u32>,
    /// No pursuer starts nearer to the avatar than this, even with a wall between them.
    pub head_start: u32,
    /// A pursuer starts no more than this many extra steps off the way to the key.
    pub pursuer_detour: u32,
    /// The extra steps that fetching the power-up costs on the way to the key.
    pub power_up_detour: RangeInclusive<u32>,
    /// Pair 1 first.
    pub teleporters: &'static [TeleporterPair],
    pub teleporter_tries: usize,
}

/// The pursuers of one difficulty.
pub(crate) struct Pursuit {
    pub pursuers: usize,
    pub rest: u32,
}

/// What a pair of teleporters is for.
pub(crate) struct TeleporterPair {
    /// A floor with fewer free tiles goes without it.
    pub least_tiles: usize,
    /// The share of the journey that it saves.
    pub saving_percent: RangeInclusive<u32>,
    /// The extra steps that reaching either end costs.
    pub least_detour: u32,
}

/// How a puzzle is dealt.
pub(crate) struct PuzzleTables {
    pub easy: Standard,
    pub normal: Standard,
    pub hard: Standard,
    pub rest: u32,
    /// The casts that are drawn, one after another, before giving up.
    pub attempts: u32,
    /// After this many, only the first `quick_casts` of a standard are drawn. They nearly always
    /// succeed, which keeps the slowest seed quick.
    pub varied_attempts: u32,
    pub quick_casts: usize,
    /// A layout on which play can reach more positions is passed over, as too slow to grade.
    pub most_positions: usize,
    /// No monster starts nearer to the avatar than this.
    pub head_start: u32,
}

/// What the puzzles of one difficulty are made of, and must be.
pub(crate) struct Standard {
    /// One of these is drawn.
    pub casts: &'static [Cast],
    pub par: RangeInclusive<u16>,
    /// How far par is above the bare distance.
    pub detour: RangeInclusive<u16>,
    pub decisions: RangeInclusive<u16>,
    /// Runs of decisions on turns that follow one another. Each is one thing to find.
    pub runs: RangeInclusive<u16>,
    pub traps: RangeInclusive<u16>,
    pub most_tail_percent: u16,
    pub most_par_lines: u16,
    pub most_waits: u16,
}

/// A puzzle's monsters, and the ground that suits them.
#[derive(Clone, Copy)]
pub(crate) struct Cast {
    pub monsters: &'static [Species],
    /// As many monsters fall on the first par line, so that no pit is mere scenery.
    pub pits: u8,
    /// Of the square, with its outer walls.
    pub side: i32,
    /// The walls inside it.
    pub walls: usize,
    /// How many are tried before another cast is drawn. Fewer are where each costs more.
    pub layouts: u32,
}

/// How an expedition's floors are dealt.
pub(crate) enum NodeFloors {
    Open(OpenFloorTables),
    Puzzles(PuzzleFloorTables),
}

/// Floors that are puzzles.
pub(crate) struct PuzzleFloorTables {
    pub combat: &'static [Stage],
    pub elite: &'static [Stage],
    pub last: &'static [Stage],
    /// A floor is passed over if one of these lets the avatar head straight for the goal and win.
    pub items: &'static [Item],
    pub relics: &'static [Relic],
    /// How many of a layout's best candidates are tried for that.
    pub tries: usize,
    /// A walk that nothing can stop is taken for the player, if it has at least so many steps.
    pub shortest_walk_out: usize,
}

/// A kind of floor that is a puzzle.
pub(crate) struct Stage {
    /// The last layer that it is used on.
    pub to_layer: u32,
    pub name: &'static str,
    pub standard: Standard,
    /// What each of the warden's shapes must ask, in the order that it takes them.
    pub acts: &'static [Act],
    pub gold: u32,
    pub points: u32,
}

/// The part of the first par line on which the warden has one shape.
pub(crate) struct Act {
    pub turns: RangeInclusive<u16>,
    pub least_decisions: u16,
}

/// Floors that are wide rooms, which only need to be winnable.
pub(crate) struct OpenFloorTables {
    pub combat: &'static [Tier],
    pub elite: &'static [Tier],
    pub last: &'static [Tier],
    /// The warden needs room to be led about, so it always gets the first.
    pub styles: &'static [Style],
    /// After this many any winnable floor will do; after twice as many, one with no monster.
    pub attempts: u32,
    pub obstacle_tries: usize,
    /// As a chase's.
    pub leg_percent: RangeInclusive<u32>,
    pub warden_leg_percent: RangeInclusive<u32>,
    /// The fewest steps between the avatar and a monster at the start.
    pub head_start: u32,
    /// A player who waits this many turns at the start sees nothing happen.
    pub calm_turns: u32,
    /// Keeps monsters, pits and heaps from clumping.
    pub spacing: u32,
}

/// How a floor's inner walls are drawn.
#[derive(Clone, Copy)]
pub(crate) struct Style {
    pub name: &'static str,
    pub longest_wall: i32,
    pub wall_percent: usize,
}

/// A kind of floor.
pub(crate) struct Tier {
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

/// An expedition's map, prices, pay and score.
pub(crate) struct RunTables {
    pub nodes: u32,
    /// Combat, event, shop and elite.
    pub weights: [u32; 4],

    pub start_hearts: u32,
    pub start_gold: u32,
    pub start_item: Item,
    pub pack_slots: usize,

    pub undo_price: u32,
    pub hint_price: u32,
    pub thread_free_undos: u32,

    pub gold_per_heap: u32,
    pub gold_for_par: u32,
    pub horn_gold_for_par: u32,
    pub bounty: u32,
    pub horn_bounty: u32,
    pub hoard_relics: usize,
    /// What an elite pays in place of a relic.
    pub relic_buyout: i32,

    pub points_per_monster: u32,
    pub points_at_par: u32,
    pub points_lost_per_turn_over: u32,
    pub points_per_heart: u32,
    pub points_per_gold: u32,

    /// With their usual prices.
    pub items: &'static [(Item, i32)],
    pub relics: &'static [(Relic, i32)],
    /// What those do that these rules have changed, in place of their own descriptions.
    pub item_words: &'static [(Item, &'static str)],
    pub relic_words: &'static [(Relic, &'static str)],
    pub heart_price: i32,
    pub shop_items: usize,
    pub price_percent: RangeInclusive<i32>,
    pub scenes: &'static [fn(&Luck) -> Stall],
}
