//! Finds the walls and the floor in a maker's tileset.

use std::{
    collections::{BTreeMap, BTreeSet},
    io,
};

use byow::Size;
use serde_json::{Value, json};

use super::{
    document::{Terrains, Tileset, parse},
    links::Sheet,
};
use crate::{
    encoding::decode,
    error::{ReadError, excerpt, excerpt_of_path},
    tiled::{
        COLLIDES, MEANING,
        dress::whole_tile,
        skin::{Choice, Image, Skin},
    },
    tileset::wall::Shape,
};

const SIDES: u8 = 0b0101_0101;
const MOST_PIXELS: u64 = 1 << 26;
const LONGEST_TILE: f64 = 1024.0;

impl Skin {
    /// Reads a TSX or TSJ file. `open` is given the path of its image, which must be a PNG, from that
    /// file's folder. The walls are the terrain named `walls`, or else the one with "wall" in its name, or
    /// the only one.
    pub fn read(
        bytes: &[u8],
        walls: Option<&str>,
        mut open: impl FnMut(&str) -> io::Result<Vec<u8>>,
    ) -> Result<Skin, ReadError> {
        if bytes.starts_with(b"\x89PNG") {
            return Err(ReadError::new("this is a picture; give the TSX or TSJ file that uses it"));
        }
        let text = decode(bytes)?;
        let (set, mut tileset) =
            (Sheet::new(parse(&text, "tileset")?).set, parse::<Value>(&text, "tileset")?);
        let path = tileset["image"].as_str().map(|path| path.replace('\\', "/"));
        let path = path.ok_or_else(|| ReadError::new("this is not a tileset of one image"))?;
        if ![set.tilewidth, set.tileheight].iter().all(|side| (1.0..=LONGEST_TILE).contains(side)) {
            return Err(ReadError::new(format!(
                "a tile is from 1 to {LONGEST_TILE} pixels a side"
            )));
        }
        let tile = Size::new(set.tilewidth as i32, set.tileheight as i32);
        let image = open(&path)
            .map_err(|error| error.to_string())
            .and_then(|png| decode_image(&png, &tileset["transparentcolor"]));
        let image = image.map_err(|problem| {
            ReadError::new(format!("its image `{}`: {problem}", excerpt_of_path(&path)))
        })?;
        let count = measure(&mut tileset, tile, &image);

        let terrain = Terrain::find(&set, walls)?;
        let tiles: Vec<(u32, u8)> = terrain.tiles().filter(|&(id, _)| id < count).collect();
        let of_type = |kind| {
            set.tiles
                .0
                .iter()
                .filter(move |(id, it)| **id < count && it.kind().eq_ignore_ascii_case(kind))
                .map(|it| *it.0)
        };
        let weighted = |id: u32| {
            (
                id,
                (set.tiles.0.get(&id).and_then(|it| it.probability).unwrap_or(1.0) * 1e3).min(1e6)
                    as u32,
            )
        };
        let (mut floors, mut shapes) =
            (Vec::from_iter(of_type("floor")), BTreeMap::<u8, Choice>::new());
        let is_of_corners = tiles.iter().all(|&(_, joins)| joins & SIDES == 0);
        let is_of_sides = tiles.iter().all(|&(_, joins)| joins & !SIDES == 0);
        // Tiled cannot mark a wall that joins nothing, so that one is known by its type.
        let pillars = of_type("wall")
            .filter(|&id| !is_of_corners && !tiles.iter().any(|it| it.0 == id && it.1 != 0));
        let pillars: Vec<(u32, u8)> = pillars.take(16).map(|id| (id, 0)).collect();
        for &(id, joins) in tiles.iter().filter(|it| it.1 != 0).chain(&pillars) {
            shapes.entry(joins).or_default().0.push(weighted(id));
        }
        // A tile means one thing, or the map would not read back. The terrain counts before a type.
        let in_walls: BTreeSet<u32> = shapes.values().flat_map(|it| &it.0).map(|it| it.0).collect();
        floors.retain(|id| !in_walls.contains(id));
        if floors.is_empty() {
            floors.extend(
                tiles.iter().filter(|it| it.1 == 0 && !in_walls.contains(&it.0)).map(|it| it.0),
            );
        }
        if floors.is_empty() || shapes.is_empty() {
            let lack = if shapes.is_empty() {
                "no tile of the image has its walls' terrain"
            } else {
                "it has no floor; give a tile the type `floor`"
            };
            return Err(ReadError::new(lack));
        }

        let wanted = |bits: u8| match (is_of_corners, is_of_sides) {
            (true, _) => bits & !SIDES,
            (_, true) => bits & SIDES,
            _ => Shape::new(bits).bits(),
        };
        let mut missing: Vec<u8> = (1..=u8::MAX).filter(|&bits| wanted(bits) == bits).collect();
        missing.retain(|bits| !shapes.contains_key(bits));
        let nearest = |bits: u8| {
            let unlike = |other: &u8| {
                ((other ^ bits) & SIDES).count_ones() * 8 + (other ^ bits).count_ones()
            };
            shapes.iter().min_by_key(|(other, _)| unlike(other)).expect("there are some").1.clone()
        };
        let walls: Vec<Choice> = (0..=u8::MAX).map(wanted).map(nearest).collect();
        let solid = if is_of_corners { &walls[usize::from(u8::MAX)..] } else { &walls[..] };
        mark(
            &mut tileset,
            solid.iter().flat_map(|it| &it.0).map(|it| it.0).collect(),
            &floors,
            tile,
        );
        let lacking = format!(
            "the terrain `{}` lacks {} shapes of wall, which get the nearest",
            excerpt(terrain.name()),
            missing.len()
        );
        let in_use: BTreeSet<&u32> = in_walls.iter().chain(&floors).collect();
        let typed = set
            .tiles
            .0
            .iter()
            .rev()
            .filter(|it| *it.0 < count && !in_use.contains(it.0))
            .map(|(&id, it)| (it.kind().to_lowercase(), id))
            .collect();
        Ok(Skin {
            tileset,
            tile,
            is_of_corners,
            walls,
            floors: Choice(floors.into_iter().map(weighted).collect()),
            typed,
            image,
            warnings: Vec::from_iter((!missing.is_empty()).then_some(lacking)),
        })
    }
}

/// The walls' terrain, by its number in a set.
struct Terrain<'a>(&'a Terrains, u64);

impl<'a> Terrain<'a> {
    fn find(set: &'a Tileset, wanted: Option<&str>) -> Result<Terrain<'a>, ReadError> {
        let all = || {
            set.wangsets
                .iter()
                .flat_map(|group| (1..=group.colors.len() as u64).map(move |it| Terrain(group, it)))
        };
        let found = match wanted.map(str::to_lowercase) {
            Some(wanted) => all().find(|it| it.name().to_lowercase() == wanted.trim()),
            None => all()
                .find(|it| it.name().to_lowercase().contains("wall"))
                .or(all().next().filter(|_| all().count() == 1)),
        };
        found.ok_or_else(|| {
            let names: Vec<String> =
                all().take(20).map(|it| format!("`{}`", excerpt(it.name()))).collect();
            let has = names.join(", ");
            match wanted {
                _ if names.is_empty() => ReadError::new(
                    "it has no terrain set; in Tiled, add one and mark the walls' edges or corners",
                ),
                Some(wanted) => {
                    ReadError::new(format!("no terrain is `{}`: it has {has}", excerpt(wanted)))
                }
                None => ReadError::new(format!("it has {has}; say which terrain is the walls"))
                    .advising(", with --walls"),
            }
        })
    }

    fn name(&self) -> &str {
        self.0.colors[self.1 as usize - 1].name.trim()
    }

    /// Those that have no third terrain, each with the sides and corners where it is wall.
    fn tiles(&self) -> impl Iterator<Item = (u32, u8)> {
        let Terrain(group, wall) = *self;
        let mut beside = BTreeMap::<u64, usize>::new();
        for tile in group.wangtiles.iter().filter(|tile| tile.wangid.contains(&wall)) {
            tile.wangid
                .iter()
                .filter(|&&it| it != wall && it != 0)
                .for_each(|&it| *beside.entry(it).or_default() += 1);
        }
        let floor = beside.into_iter().max_by_key(|it| it.1).map(|it| it.0);
        let tiles = group.wangtiles.iter().filter(move |tile| {
            tile.wangid.iter().all(|&it| it == 0 || it == wall || Some(it) == floor)
        });
        let joins = move |marks: &[u64]| {
            marks.iter().take(8).rev().fold(0, |bits, &mark| bits << 1 | u8::from(mark == wall))
        };
        tiles
            .filter(|tile| tile.wangid.iter().any(|&it| it != 0))
            .map(move |tile| (tile.tileid, joins(&tile.wangid)))
    }
}

fn decode_image(png: &[u8], transparent: &Value) -> Result<Image, String> {
    let mut decoder = png::Decoder::new(io::Cursor::new(png));
    decoder.set_transformations(
        png::Transformations::normalize_to_color8() | png::Transformations::ALPHA,
    );
    let not_png = |error| format!("it must be a PNG: {error}");
    let mut reader = decoder.read_info().map_err(not_png)?;
    let (width, height) = reader.info().size();
    let bytes =
        reader.output_buffer_size().filter(|_| u64::from(width) * u64::from(height) <= MOST_PIXELS);
    let mut bytes = vec![0; bytes.ok_or("it is larger than the limit of 8192x8192 pixels")?];
    let samples = reader.next_frame(&mut bytes).map_err(not_png)?.color_type.samples();
    let key = transparent
        .as_str()
        .and_then(|hex| u32::from_str_radix(hex.trim_start_matches('#'), 16).ok());
    let pixel = |bytes: &[u8]| {
        let colour = if samples < 3 { [bytes[0]; 3] } else { [bytes[0], bytes[1], bytes[2]] };
        let is_keyed = key.is_some_and(|key| key.to_be_bytes()[1..] == colour);
        [colour[0], colour[1], colour[2], if is_keyed { 0 } else { bytes[samples - 1] }]
    };
    Ok(Image { width: width as usize, pixels: bytes.chunks_exact(samples).map(pixel).collect() })
}

/// Gives it all that readers require of an embedded tileset, by its image. The result is its tiles.
fn measure(tileset: &mut Value, tile: Size, image: &Image) -> u32 {
    let [margin, spacing] =
        ["margin", "spacing"].map(|name| tileset[name].as_u64().unwrap_or(0).min(1 << 16) as usize);
    let height = image.pixels.len() / image.width;
    let fitting = |length: usize, side: i32| {
        (length + spacing).saturating_sub(margin) / (side as usize + spacing)
    };
    let (columns, rows) = (fitting(image.width, tile.width), fitting(height, tile.height));
    let sizes = [
        ("firstgid", 1),
        ("margin", margin),
        ("spacing", spacing),
        ("imagewidth", image.width),
        ("imageheight", height),
        ("tilewidth", tile.width as usize),
        ("tileheight", tile.height as usize),
        ("columns", columns),
        ("tilecount", columns * rows),
    ];
    let fields = tileset.as_object_mut().expect("it has an image");
    fields.extend(sizes.map(|(name, value)| (name.into(), value.into())));
    fields.entry("name").or_insert("tiles".into());
    // Objects are placed for neither of the last two, and the rest belong to a file of its own.
    fields.retain(|name, _| {
        ![
            "type",
            "version",
            "tiledversion",
            "source",
            "tileproperties",
            "objectalignment",
            "tileoffset",
        ]
        .contains(&name.as_str())
    });
    if let Some(Value::String(colour)) = fields.get_mut("transparentcolor") {
        *colour = format!("#{}", colour.trim_start_matches('#'));
    }
    (columns * rows) as u32
}

/// Has the tiles that are used say what they are, and the walls collide.
fn mark(tileset: &mut Value, walls: Vec<u32>, floors: &[u32], tile: Size) {
    let listed = tileset["tiles"].as_array().into_iter().flatten();
    let mut tiles: BTreeMap<u64, Value> =
        listed.filter_map(|it| Some((it["id"].as_u64()?, it.clone()))).collect();
    let meanings: BTreeMap<u32, &str> = floors
        .iter()
        .map(|&id| (id, "floor"))
        .chain(walls.into_iter().map(|id| (id, "wall")))
        .collect();
    for (id, meaning) in meanings {
        let entry = tiles.entry(id.into()).or_insert(json!({ "id": id }));
        let mut properties = entry["properties"].as_array().cloned().unwrap_or_default();
        properties
            .retain(|it| it["name"] != MEANING && (meaning != "wall" || it["name"] != COLLIDES));
        properties.push(json!({ "name": MEANING, "type": "string", "value": meaning }));
        if meaning == "wall" {
            properties.push(json!({ "name": COLLIDES, "type": "bool", "value": true }));
            if entry["objectgroup"]["objects"].as_array().is_none_or(Vec::is_empty) {
                entry["objectgroup"] = whole_tile(tile);
            }
        }
        entry["properties"] = properties.into();
    }
    tileset["tiles"] = tiles.into_values().collect();
}
