//! The map on a page. Lengths here are in tiles.

use std::{
    collections::BTreeSet,
    io::{self, Write},
};

use byow::{Direction, Piece, Point, Random, Tile, World};

use super::{
    key::Entry,
    labels::{Label, Patch, labels},
    symbols,
};
use crate::{
    audience::Audience,
    map::Map,
    output::escaped,
    tabletop::{Door, is_open, outlines},
    tileset,
};

/// The hatching repeats after so many tiles, and has so many bundles of strokes along each.
const HATCH_TILES: i32 = 7;
const BUNDLES: i32 = 12;

pub(super) struct Drawing<'a, W> {
    pub out: &'a mut W,
    pub map: &'a Map,
    pub audience: Audience,
    /// The ids of the symbols that it has used.
    pub used: BTreeSet<&'static str>,
    /// Of a tile, in millimetres, so that words stay large enough to read.
    pub scale: f64,
}

/// Bundles of short strokes at odd angles, each on a white patch that hides the ends of its neighbours'.
pub(super) fn write_patterns(out: &mut impl Write) -> io::Result<()> {
    let size = HATCH_TILES;
    writeln!(
        out,
        r##"<pattern id="grid" width="1" height="1" patternUnits="userSpaceOnUse"><path d="M0 0H1V1H0Z" fill="#fff" stroke="#9a9a9a" stroke-width=".045" stroke-dasharray=".1 .1" stroke-dashoffset=".05"/></pattern>"##
    )?;
    writeln!(
        out,
        r##"<g id="bundle" stroke="#000" stroke-width=".05"><path d="M-.4-.33H.4V.33H-.4Z" fill="#fff" stroke="none"/><path d="M-.42-.22H.4M-.38 0H.44M-.43 .22H.38"/></g>"##
    )?;
    write!(
        out,
        r#"<pattern id="hatching" width="{size}" height="{size}" patternUnits="userSpaceOnUse">"#
    )?;
    let (mut random, pitch) = (Random::new(1), f64::from(size) / f64::from(BUNDLES));
    for index in 0..BUNDLES * BUNDLES {
        // In this order each lies over some of its neighbours and under others.
        let (column, row) = (index * 59 % BUNDLES, index * 59 / BUNDLES % BUNDLES);
        let [x, y] = [column, row]
            .map(|it| (f64::from(it) + 0.35 + f64::from(random.next_int(30)) / 100.0) * pitch);
        let angle = (column + 2 * row) % 3 * 60 + random.next_int(40);
        let copies = |at: f64| {
            [-size, 0, size]
                .map(|by| at + f64::from(by))
                .into_iter()
                .filter(|it| (-0.6..f64::from(size) + 0.6).contains(it))
        };
        for (x, y) in copies(x).flat_map(|x| copies(y).map(move |y| (x, y))) {
            write!(
                out,
                r##"<use xlink:href="#bundle" transform="translate({x:.2} {y:.2})rotate({angle})"/>"##
            )?;
        }
    }
    writeln!(out, "</pattern>")
}

fn degrees(way: Direction) -> i32 {
    [180, 90, 0, 270][way as usize]
}

/// The way from an entrance that leads farthest over open floor.
fn way_in(world: &World, from: Point) -> Option<Direction> {
    const FAR: usize = 16;
    let floor = |&way: &Direction| {
        std::iter::successors(Some(from), |at| Some(at.step(way)))
            .take(FAR)
            .take_while(|&at| is_open(world, at))
            .count()
    };
    Direction::ALL.into_iter().max_by_key(floor)
}

impl<W: Write> Drawing<'_, W> {
    pub fn draw(&mut self, entries: &[Entry]) -> io::Result<()> {
        let pillars = self.walls()?;
        for at in pillars {
            writeln!(
                self.out,
                r##"<circle cx="{}.5" cy="{}.5" r=".36" fill="#555" stroke="#000" stroke-width=".12"/>"##,
                at.x, at.y
            )?;
        }
        writeln!(self.out, r#"<g class="symbols">"#)?;
        let world = &self.map.world;
        for (at, _) in world.tiles().iter().filter(|(_, tile)| **tile == Tile::Pit) {
            self.symbol("pit", at, 0)?;
        }
        let doors = self.audience.doors(self.map);
        doors.iter().try_for_each(|&door| self.door(door))?;
        self.things(world)?;
        writeln!(self.out, "</g>")?;
        if self.audience == Audience::Players {
            return Ok(());
        }
        let sizes @ [size, number_size] =
            [(2.3 / self.scale).clamp(0.55, 1.1), (4.0 / self.scale).clamp(1.0, 2.0)];
        for Label { words, patch: Patch { middle: [x, y], size: [width, height] } } in
            labels(world, &doors, entries, sizes)
        {
            // A patch of white, since a lock's name lies over walls and hatching.
            writeln!(
                self.out,
                r##"<rect class="patch" x="{:.2}" y="{:.2}" width="{width:.2}" height="{height:.2}" rx=".2" fill="#fff"/>"##,
                x - width / 2.0,
                y - height / 2.0
            )?;
            self.text_at([x, y + 0.3 * size], size, "note", words)?;
        }
        entries.iter().try_for_each(|entry| {
            self.text(
                entry.at,
                0.35 * number_size,
                number_size,
                "number",
                &entry.number.to_string(),
            )
        })
    }

    /// Gives the walls that are one tile alone, which are left out to be drawn round.
    fn walls(&mut self) -> io::Result<Vec<Point>> {
        let (world, mut pillars) = (&self.map.world, Vec::new());
        write!(self.out, r#"<defs><path id="floor" fill-rule="evenodd" d=""#)?;
        for corners in outlines(world) {
            let first = corners.iter().copied().min().unwrap_or_default();
            let is_alone = first.surroundings().into_iter().all(|near| is_open(world, near));
            if corners.len() == 4 && !is_open(world, first) && is_alone {
                pillars.push(first);
                continue;
            }
            write!(self.out, "M{} {}", corners[0].x, corners[0].y)?;
            for leg in corners.windows(2) {
                match leg[0].y == leg[1].y {
                    true => write!(self.out, "H{}", leg[1].x)?,
                    false => write!(self.out, "V{}", leg[1].y)?,
                }
            }
            write!(self.out, "Z")?;
        }
        writeln!(
            self.out,
            r##""/><clipPath id="inside"><use xlink:href="#floor" clip-rule="evenodd"/></clipPath></defs>"##
        )?;
        for paint in [
            r#"fill="none" stroke="url(#hatching)" stroke-width="1.25" stroke-linejoin="round""#,
            r#"fill="none" stroke="url(#hatching)" stroke-width="1.9" stroke-linejoin="round" stroke-linecap="round" stroke-dasharray="0 1.7 0 2.9 0 1.2 0 2.3""#,
            r##"fill="url(#grid)""##,
        ] {
            writeln!(self.out, r##"<use xlink:href="#floor" {paint}/>"##)?;
        }
        writeln!(
            self.out,
            r##"<g clip-path="url(#inside)"><use xlink:href="#floor" x=".11" y=".11" fill="none" stroke="#000" stroke-opacity=".16" stroke-width=".3"/></g>"##
        )?;
        writeln!(
            self.out,
            r##"<use xlink:href="#floor" fill="none" stroke="#000" stroke-width=".19" stroke-linejoin="round"/>"##
        )?;
        Ok(pillars)
    }

    fn things(&mut self, world: &World) -> io::Result<()> {
        let audience = self.audience;
        for marker in world.markers().iter().filter(|marker| audience.sees_marker(marker)) {
            let furniture = tileset::furniture(&marker.kind);
            let turn = if furniture == Some("entrance") {
                way_in(world, marker.at).map_or(0, degrees)
            } else {
                0
            };
            self.symbol(furniture.unwrap_or("marker"), marker.at, turn)?;
            if furniture.is_none() {
                let initials = String::from_iter(marker.kind.chars().take(2));
                self.text(marker.at, 0.14, 0.44, "letter", &initials)?;
            }
        }
        for &(at, piece) in world.pieces().iter().filter(|(_, piece)| audience.sees_piece(*piece)) {
            let is_stairs = matches!(piece, Piece::StairsDown | Piece::StairsUp);
            let from =
                Direction::ALL.into_iter().find(|&way| is_stairs && is_open(world, at.step(way)));
            let turn = from.map_or(0, |way| degrees(way.opposite()));
            self.symbol(symbols::of_piece(piece, world.key_noun(world.name(at))), at, turn)?;
            let class = match piece {
                Piece::Monster(_) => "letter light",
                Piece::Teleporter(_) => "letter",
                _ => continue,
            };
            self.text(at, 0.18, 0.52, class, &piece.glyph().to_string())?;
        }
        Ok(())
    }

    fn door(&mut self, door: Door) -> io::Result<()> {
        let id = symbols::of_door(door.tile);
        if door.tile == Tile::SecretDoor {
            return self.secret_door(door);
        }
        let turn = door.tile.only_way().map_or(90 * i32::from(door.is_upright), degrees);
        if door.width == 1 {
            return self.symbol(id, door.at, turn);
        }
        self.used.insert(id);
        let ([x, y], drawing) = (door.middle(), symbols::drawing(id, door.width));
        writeln!(self.out, r#"<g transform="translate({x} {y})rotate({turn})">{drawing}</g>"#)
    }

    /// As solid as the wall round it. Its letter stays upright.
    fn secret_door(&mut self, door: Door) -> io::Result<()> {
        self.used.insert("secret");
        let ([x, y], length) = (door.middle(), f64::from(door.width));
        let [width, height] = if door.is_upright { [1.0, length] } else { [length, 1.0] };
        let (left, top) = (x - width / 2.0, y - height / 2.0);
        writeln!(self.out, r##"<path d="M{left} {top}h{width}v{height}H{left}Z" fill="#000"/>"##)?;
        writeln!(self.out, r##"<use xlink:href="#secret" transform="translate({x} {y})"/>"##)
    }

    fn symbol(&mut self, id: &'static str, at: Point, degrees: i32) -> io::Result<()> {
        self.used.insert(id);
        writeln!(
            self.out,
            r##"<use xlink:href="#{id}" transform="translate({}.5 {}.5)rotate({degrees})"/>"##,
            at.x, at.y
        )
    }

    /// On a tile, with its foot so far below the middle.
    fn text(
        &mut self,
        at: Point,
        drop: f64,
        size: f64,
        class: &str,
        words: &str,
    ) -> io::Result<()> {
        self.text_at([f64::from(at.x) + 0.5, f64::from(at.y) + 0.5 + drop], size, class, words)
    }

    /// Type is set large and then shrunk, since some programs round a font's size to whole pixels.
    fn text_at(&mut self, [x, y]: [f64; 2], size: f64, class: &str, words: &str) -> io::Result<()> {
        writeln!(
            self.out,
            r#"<text class="{class}" transform="translate({x:.2} {y:.2})scale({:.4})">{}</text>"#,
            size / 20.0,
            escaped(words)
        )
    }
}
