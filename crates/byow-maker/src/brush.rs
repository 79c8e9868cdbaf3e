//! What can be painted, and what a legend can make of a maker's own things.

use byow::{Floor, Piece, Point, Tile, World, words::capitalized, world::Species};
use byow_formats::{maker::name_of_glyph, tileset};
use serde::Serialize;

/// The names of keys that have a colour of their own.
const KEY_NAMES: [&str; 8] = ["red", "blue", "green", "gold", "violet", "orange", "pink", "silver"];

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Brush {
    /// It names the brush in a stroke, and is its key on the keyboard.
    pub glyph: char,
    /// What a legend calls it.
    pub name: String,
    pub title: String,
    pub hint: String,
    pub group: &'static str,
    /// One, or one for each of the palette's names if it takes a name. Nothing has none.
    pub sprites: Vec<u32>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Palette {
    pub brushes: Vec<Brush>,
    pub names: Vec<&'static str>,
    /// The sprites in a row of the sheet, and the pixels in a side of one.
    pub columns: u32,
    pub side: u32,
}

impl Palette {
    pub fn new() -> Palette {
        let tiles = |group, tiles: &[Tile]| tiles.iter().map(|&it| ground(it, group)).collect();
        let pieces = |group, pieces: &[Piece]| pieces.iter().map(|&it| piece(it, group)).collect();
        let monsters: Vec<Piece> = Species::ALL.iter().copied().map(Piece::Monster).collect();
        let doors = Tile::ALL.iter().copied().filter(|tile| tile.is_inner_door());
        let (locks, other_doors): (Vec<_>, Vec<_>) = doors.partition(|tile| tile.is_lock());
        let groups: [Vec<Brush>; 8] = [
            tiles("Ground", &[Tile::Wall, Tile::Floor, Tile::Pit, Tile::Nothing, Tile::Door]),
            pieces("Pieces", &[Piece::Avatar, Piece::Key, Piece::Teleporter(1), Piece::PowerUp]),
            pieces("Pieces", &[Piece::Gold, Piece::Snare]),
            pieces("Monsters", &monsters),
            tiles("Locks", &locks),
            pieces("Locks", &[Piece::LockKey]),
            tiles("Locks", &other_doors),
            pieces("Locks", &[Piece::StairsDown, Piece::StairsUp]),
        ];
        Palette {
            brushes: groups.into_iter().flatten().collect(),
            names: KEY_NAMES.into(),
            columns: tileset::COLUMNS,
            side: tileset::SPRITE_SIZE,
        }
    }
}

impl Default for Palette {
    fn default() -> Palette {
        Palette::new()
    }
}

fn ground(tile: Tile, group: &'static str) -> Brush {
    let (title, hint) = match tile {
        Tile::Floor => ("", "It also rubs out whatever is there."),
        Tile::Pit => ("", "The player cannot enter it. A reckless monster falls in."),
        Tile::Nothing => ("Outside", "The emptiness beyond the walls."),
        Tile::Door => ("Exit", "The way out. Put it in a wall."),
        _ if tile.is_lock() => ("", "A key of its colour opens it."),
        _ if tile.only_way().is_some() => ("", "It can be entered only in that direction."),
        Tile::SecretDoor => ("Secret door", "The players' page shows it as wall."),
        _ if tile.is_inner_door() => ("", "The player can pass it, and monsters cannot."),
        _ => ("", "It blocks the way and the view."),
    };
    let middle = Point::new(1, 1);
    let sprite = tileset::tile_sprite(middle, |at| if at == middle { tile } else { Tile::Floor });
    brush(tile.glyph(), title, hint, group, sprite)
}

fn piece(piece: Piece, group: &'static str) -> Brush {
    let (title, hint) = match piece {
        Piece::Avatar => ("Player", "Where the game starts."),
        Piece::Key => ("Exit key", "It opens the exit. With none, the exit is open."),
        Piece::Teleporter(_) => ("Teleporter", "Place two, and each leads to the other."),
        Piece::PowerUp => ("", "It lets the player break three walls. Par breaks none."),
        Piece::Gold => ("", "It counts for nothing in the proof."),
        Piece::Snare => ("", "It takes the first monster to step there."),
        Piece::Monster(species) => (species.name(), rule_of(species)),
        Piece::LockKey => ("", "It opens the locks of its colour."),
        _ => ("", "Each way down leads to a way up, in reading order."),
    };
    brush(piece.glyph(), title, hint, group, Some(tileset::piece_sprite(piece)))
}

/// With no title, it has that of its name.
fn brush(glyph: char, title: &str, hint: &str, group: &'static str, sprite: Option<u32>) -> Brush {
    let name = name_of_glyph(glyph).expect("it is one of ours");
    let title = capitalized(if title.is_empty() { &name } else { title });
    let coloured = |sprite| KEY_NAMES.map(|name| tileset::named_sprite(sprite, name));
    let mut sprites: Vec<u32> = sprite.into_iter().flat_map(coloured).collect();
    sprites.dedup();
    let title = title.replace('-', " ").replace("One way", "One-way");
    Brush { glyph, name, title, hint: hint.into(), group, sprites }
}

fn rule_of(species: Species) -> &'static str {
    let world = World::from_rows(&[format!("@.{}", species.glyph())]).expect("those are glyphs");
    Floor::new(world, 0).expect("it has an avatar").monsters()[0].rule()
}
