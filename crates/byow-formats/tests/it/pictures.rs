//! The tileset, and PNG pictures.

use std::collections::HashSet;

use byow::{Floor, Piece, Point, Seed, Size, SolveOptions, Tile, Verdict, World, world::Species};
use byow_formats::{ContactSheet, Format, Map, WriteError, tileset};

use crate::samples::{Image, at_size, picture, read};

impl Image {
    fn tile(&self, x: usize, y: usize) -> Vec<[u8; 4]> {
        let rows = self.pixels.chunks(self.width).skip(16 * y).take(16);
        rows.flat_map(|row| &row[16 * x..][..16]).copied().collect()
    }

    fn sprite(&self, number: u32) -> Vec<[u8; 4]> {
        self.tile((number % tileset::COLUMNS) as usize, (number / tileset::COLUMNS) as usize)
    }
}

fn pieces() -> impl Iterator<Item = Piece> {
    use Species::*;
    let others = [Ambusher, Sentry, Minotaur, Boar, Shade, Warden].map(Piece::Monster);
    [Piece::Avatar, Piece::Monster(Hound), Piece::Key, Piece::PowerUp, Piece::Gold, Piece::Snare]
        .into_iter()
        .chain(others)
        .chain((1..=9).map(Piece::Teleporter))
}

#[test]
fn sprites_keep_their_numbers() {
    assert!(pieces().map(tileset::piece_sprite).eq(7..28));
    let alone = |tile| tileset::tile_sprite(Point::new(0, 0), |_| tile);
    let tiles = [Tile::Nothing, Tile::Floor, Tile::Door, Tile::Pit, Tile::Wall];
    assert_eq!(tiles.map(alone), [None, Some(1), Some(5), Some(6), Some(74)]);
}

#[test]
fn pieces_differ_in_black_and_white() {
    let sheet = Image::decode(&tileset::png());
    let is_light = |[red, green, blue, alpha]: [u8; 4]| alpha > 0 && red.max(green).max(blue) > 128;
    let stencil =
        |piece| sheet.sprite(tileset::piece_sprite(piece)).into_iter().map(is_light).collect();
    assert_eq!(pieces().map(stencil).collect::<HashSet<Vec<bool>>>().len(), pieces().count());
}

#[test]
fn walls_have_47_shapes_that_all_look_different() {
    let (sheet, centre) = (Image::decode(&tileset::png()), Point::new(1, 1));
    let shape = |walls: u8| {
        let bit = |at| centre.surroundings().iter().position(|&near| near == at);
        let is_wall = |at| bit(at).is_none_or(|bit| walls >> bit & 1 == 1);
        let tile = |at| if is_wall(at) { Tile::Wall } else { Tile::Floor };
        sheet.sprite(tileset::tile_sprite(centre, tile).unwrap())
    };
    assert_eq!((0..=255).map(shape).collect::<HashSet<_>>().len(), 47);
}

#[test]
fn a_picture_has_its_tile_size_and_the_sprites_of_the_sheet() {
    let map = read("## \n#.+\n");
    for size in [1, 7, 8, 16, 50, 256] {
        assert_eq!(picture(&map, size as u32).size(), (3 * size, 2 * size));
    }
    let (picture, sheet) = (picture(&map, 16), Image::decode(&tileset::png()));
    for at in map.world.size().points() {
        let [red, green, blue] = tileset::BACKGROUND;
        let sprite = tileset::tile_sprite(at, |at| map.world.tile(at));
        let expected =
            sprite.map_or(vec![[red, green, blue, 255]; 256], |number| sheet.sprite(number));
        assert!(picture.tile(at.x as usize, at.y as usize) == expected, "{at:?}");
    }
}

#[test]
fn a_route_is_drawn_where_the_avatar_walks_and_not_where_it_jumps() {
    let mut map = read("@.1...1.+");
    let plain = picture(&map, 16);
    let floor = Floor::new(map.world.clone(), 5).unwrap();
    let Verdict::Winnable(solution) = floor.solve(SolveOptions::default()) else { panic!() };
    map.draw_route(&floor, solution.moves());
    let marked = picture(&map, 16);
    let is_marked = |x| plain.tile(x, 0) != marked.tile(x, 0);
    assert_eq!([1, 3, 4, 5, 7].map(is_marked), [true, false, false, false, true]);
}

#[test]
fn an_image_past_the_limit_is_refused_with_a_tile_size_that_works() {
    let map = read("#".repeat(8192));
    assert!(matches!(
        at_size(&map, Format::Png, 16),
        Err(WriteError::ImageTooLarge { fitting: Some(7), .. })
    ));
    assert!(at_size(&map, Format::Png, 7).is_ok());
    assert_eq!(at_size(&map, Format::Png, 0), Err(WriteError::TileSize(0)));
    let endless = ContactSheet::new(u32::MAX, Size::new(i32::MAX, i32::MAX), 256);
    assert!(matches!(endless, Err(WriteError::ImageTooLarge { fitting: None, .. })));
}

#[test]
fn a_contact_sheet_labels_each_map_and_passes_errors_on() {
    let sheet = ContactSheet::new(5, Size::new(3, 1), 1).unwrap();
    let labelled = |last: Seed| {
        sheet.to_png(|index| {
            let mut map = read("#@#");
            map.seed = Some(if index == 4 { last } else { Seed::MAX });
            Ok::<_, WriteError>(map)
        })
    };
    assert!(
        Image::decode(&labelled(Seed::MAX).unwrap())
            != Image::decode(&labelled(Seed::from(1)).unwrap())
    );
    assert_eq!(sheet.to_png(|_| Ok(read("#"))), Err(WriteError::MismatchedSheet));
    let sizes = [3, 2].map(|width| Ok::<_, WriteError>(Size::new(width, 1)));
    let holding = ContactSheet::holding(5, sizes, 1).unwrap();
    let lenient = |row| holding.to_png(|_| Ok(read(row)));
    assert_eq!(lenient("#"), sheet.to_png(|_| Ok(Map::new(World::from_rows(&[" # "]).unwrap()))));
    assert_eq!(lenient("####"), Err(WriteError::MismatchedSheet));
}

#[test]
fn the_tilesets_pixels_are_those_of_its_png() {
    let png = Image::decode(&tileset::png());
    assert_eq!(tileset::rgba(), png.pixels.concat());
}
