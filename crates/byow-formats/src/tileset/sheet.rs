//! Which sprite has which number.

use byow::{Direction, Piece, Tile, world::Species};

use super::{
    actor_art,
    bitmap::{self, Bitmap, SIDE},
    font, ground_art, item_art,
    level_art::{self, HUE_COUNT},
    marker_art::MARKERS,
    palette,
    wall::Shape,
};
use crate::names::Meaning;

type Drawing = (Meaning, &'static Bitmap);

/// Before the teleporters and the walls, so nothing can be added here.
const FIRST: [Drawing; 19] = [
    (Meaning::Ground(Tile::Floor), &ground_art::FLAGSTONE),
    (Meaning::Ground(Tile::Floor), &ground_art::WORN),
    (Meaning::Ground(Tile::Floor), &ground_art::CRACKED),
    (Meaning::Ground(Tile::Floor), &ground_art::COBBLES),
    (Meaning::Ground(Tile::Floor), &ground_art::SHADED),
    (Meaning::Ground(Tile::Door), &ground_art::DOOR),
    (Meaning::Ground(Tile::Pit), &ground_art::PIT),
    (Meaning::Piece(Piece::Avatar), &actor_art::AVATAR),
    (monster(Species::Hound), &actor_art::HOUND),
    (Meaning::Piece(Piece::Key), &item_art::KEY),
    (Meaning::Piece(Piece::PowerUp), &item_art::POWER_UP),
    (Meaning::Piece(Piece::Gold), &item_art::GOLD),
    (Meaning::Piece(Piece::Snare), &item_art::SNARE),
    (monster(Species::Ambusher), &actor_art::AMBUSHER),
    (monster(Species::Sentry), &actor_art::SENTRY),
    (monster(Species::Minotaur), &actor_art::MINOTAUR),
    (monster(Species::Boar), &actor_art::BOAR),
    (monster(Species::Shade), &actor_art::SHADE),
    (monster(Species::Warden), &actor_art::WARDEN),
];

/// After the walls come the locks and their keys in every hue, the one-way doors and the markers, and then these.
const STAIRS: [Drawing; 2] = [
    (Meaning::Piece(Piece::StairsDown), &level_art::STAIRS_DOWN),
    (Meaning::Piece(Piece::StairsUp), &level_art::STAIRS_UP),
];

/// After the kinds of key and the entrance. A new sprite goes at its end.
const LAST: &[Drawing] = &[(Meaning::Ground(Tile::SecretDoor), &level_art::SECRET_DOOR)];

/// Each in every hue.
pub(super) const KEY_KINDS: [(&str, &Bitmap); 2] =
    [("switch", &level_art::SWITCH), ("ability", &level_art::ABILITY)];
pub(super) const ENTRANCE: &str = "entrance";

const FIRST_TELEPORTER: u32 = FIRST.len() as u32;
pub(super) const FIRST_WALL: u32 = FIRST_TELEPORTER + 9;
pub(super) const FIRST_LOCK: u32 = FIRST_WALL + Shape::ALL.len() as u32;
pub(super) const FIRST_LOCK_KEY: u32 = FIRST_LOCK + HUE_COUNT as u32;
const FIRST_ONE_WAY: u32 = FIRST_LOCK_KEY + HUE_COUNT as u32;
pub(super) const FIRST_MARKER: u32 = FIRST_ONE_WAY + 4;
const FIRST_STAIRS: u32 = FIRST_MARKER + MARKERS.len() as u32;
pub(super) const FIRST_KEY_KIND: u32 = FIRST_STAIRS + STAIRS.len() as u32;
pub(super) const ENTRANCE_SPRITE: u32 = FIRST_KEY_KIND + (KEY_KINDS.len() * HUE_COUNT) as u32;
const FIRST_OF_LAST: u32 = ENTRANCE_SPRITE + 1;
pub(crate) const COUNT: u32 = FIRST_OF_LAST + LAST.len() as u32;

/// What a sprite shows.
#[derive(Clone, Copy)]
pub(crate) enum Subject {
    Plain(Meaning),
    Wall(Shape),
    Marker(&'static str),
}

impl Subject {
    pub(crate) fn meaning(self) -> Option<Meaning> {
        match self {
            Subject::Plain(meaning) => Some(meaning),
            Subject::Wall(_) => Some(Meaning::Ground(Tile::Wall)),
            Subject::Marker(_) => None,
        }
    }

    pub(crate) fn name(self) -> String {
        match self {
            Subject::Marker(kind) => kind.into(),
            _ => self.meaning().map(Meaning::name).unwrap_or_default(),
        }
    }
}

/// Every sprite, in the order of the sheet.
pub(crate) fn sprites() -> impl Iterator<Item = (Subject, Bitmap)> {
    let finished = |meaning, art: &Bitmap| match meaning {
        Meaning::Ground(_) => (Subject::Plain(meaning), *art),
        Meaning::Piece(_) => (Subject::Plain(meaning), bitmap::outlined(art)),
    };
    let drawn = move |&(meaning, art): &Drawing| finished(meaning, art);
    let teleporters =
        (1..=9).map(move |pair| finished(Meaning::Piece(Piece::Teleporter(pair)), &ring(pair)));
    let walls = Shape::ALL.into_iter().map(|shape| (Subject::Wall(shape), shape.bitmap()));
    let hues = move |meaning, art| {
        (0..HUE_COUNT).map(move |hue| finished(meaning, &level_art::tinted(art, hue)))
    };
    let one_ways = Direction::ALL.map(|way| {
        finished(
            Meaning::Ground(Tile::one_way(way)),
            &level_art::turned(&level_art::ONE_WAY_UP, way as usize),
        )
    });
    (FIRST.iter().map(drawn).chain(teleporters).chain(walls))
        .chain(hues(Meaning::Ground(Tile::Lock), &level_art::LOCK))
        .chain(hues(Meaning::Piece(Piece::LockKey), &level_art::LOCK_KEY))
        .chain(one_ways)
        .chain(MARKERS.map(|(kind, art)| (Subject::Marker(kind), bitmap::outlined(art))))
        .chain(STAIRS.iter().map(drawn))
        .chain(
            KEY_KINDS
                .into_iter()
                .flat_map(move |(_, art)| hues(Meaning::Piece(Piece::LockKey), art)),
        )
        .chain([(Subject::Marker(ENTRANCE), bitmap::outlined(&level_art::ENTRANCE))])
        .chain(LAST.iter().map(drawn))
}

/// The first sprite of anything but a wall or nothing. A teleporter outside 1 to 9 gets the nearest.
pub(crate) fn sprite_of(wanted: Meaning) -> u32 {
    let mut listed =
        (0..).zip(&FIRST).chain((FIRST_STAIRS..).zip(&STAIRS)).chain((FIRST_OF_LAST..).zip(LAST));
    match wanted {
        Meaning::Piece(Piece::Teleporter(pair)) => {
            FIRST_TELEPORTER + u32::from(pair.clamp(1, 9)) - 1
        }
        Meaning::Piece(Piece::LockKey) => FIRST_LOCK_KEY,
        Meaning::Ground(Tile::Lock) => FIRST_LOCK,
        Meaning::Ground(tile) if let Some(way) = tile.only_way() => FIRST_ONE_WAY + way as u32,
        _ => listed.find(|(_, (meaning, _))| *meaning == wanted).map_or(0, |(number, _)| number),
    }
}

const fn monster(species: Species) -> Meaning {
    Meaning::Piece(Piece::Monster(species))
}

fn ring(pair: u8) -> Bitmap {
    let mut ring = item_art::TELEPORTER;
    for (x, y) in font::pixels(pair) {
        ring[(SIDE - font::HEIGHT) / 2 + y][(SIDE - font::WIDTH) / 2 + x] = palette::colour(b'W');
    }
    ring
}
