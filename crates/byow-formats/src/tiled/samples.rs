//! Small paintings for tests, written as TMJ, with images whose pixels are letters.

use std::sync::Arc;

use byow::Size;
use serde_json::{Value, json};

use super::document::{Content, Data, Document};
use crate::{Format, Map, WriteError, WriteOptions, art::Painting};

pub struct Painted {
    map: Map,
    painting: Painting,
}

impl std::ops::Deref for Painted {
    type Target = Map;

    fn deref(&self) -> &Map {
        &self.map
    }
}

impl std::ops::DerefMut for Painted {
    fn deref_mut(&mut self) -> &mut Map {
        &mut self.map
    }
}

impl Painted {
    pub fn write(&self, format: Format) -> Result<Vec<u8>, WriteError> {
        self.write_with(format, &WriteOptions::default())
    }

    pub fn write_with(
        &self,
        format: Format,
        options: &WriteOptions,
    ) -> Result<Vec<u8>, WriteError> {
        self.map.write_painted(format, options, Some(&self.painting))
    }
}

/// `.` is clear, and any other letter is the red of an opaque pixel.
pub fn png(rows: &[&str]) -> Vec<u8> {
    let pixel = |letter| [letter, 0, 0, if letter == b'.' { 0 } else { u8::MAX }];
    let (pixels, mut file) = (Vec::from_iter(rows.concat().bytes().flat_map(pixel)), Vec::new());
    let mut encoder = png::Encoder::new(&mut file, rows[0].len() as u32, rows.len() as u32);
    encoder.set_color(png::ColorType::Rgba);
    encoder.write_header().unwrap().write_image_data(&pixels).unwrap();
    file
}

/// Ids 1 to 4 are tiles of 2x2 in `art/small.png`, and id 5 is the 2x4 pixels of `tall.png`.
pub fn tilesets() -> Value {
    json!([
        { "firstgid": 1, "name": "small", "tilewidth": 2, "tileheight": 2, "columns": 4, "tilecount": 4,
          "image": "art/small.png", "imagewidth": 8, "imageheight": 2, "tiles": [] },
        { "firstgid": 5, "name": "loose", "tilewidth": 2, "tileheight": 4, "tilecount": 1,
          "tiles": [{ "id": 0, "image": "tall.png", "imagewidth": 2, "imageheight": 4 }] },
    ])
}

/// A text map, painted with cells of 2x2 pixels on a background of `_`.
pub fn painted(rows: &str, tilesets: Value, layers: Value) -> Painted {
    let map = Map::read(rows.as_bytes()).unwrap();
    let file = json!({ "tilesets": tilesets, "layers": layers }).to_string();
    let Document { tilesets, mut layers, .. } = serde_json::from_str(&file).unwrap();
    for layer in &mut layers {
        layer.edit_all(&mut |layer| {
            if let Content::Tiles(tiles) = &mut layer.content {
                let size = map.world.size();
                (tiles.width, tiles.height) = (Some(size.width as u32), Some(size.height as u32));
            }
            if let Content::Tiles(tiles) = &mut layer.content
                && let Some(Data::Csv(ids)) = &tiles.data
            {
                tiles.data = Some(Data::Ids(serde_json::from_str(&format!("[{ids}]")).unwrap()));
            }
        });
    }
    let images = [
        ("art/small.png", png(&["abe.ijmn", "cd.hklop"])),
        ("tall.png", png(&["AB", "CD", "EF", "GH"])),
    ];
    let painting = Painting {
        tile: Size::new(2, 2),
        background: Some("#5f0000".into()),
        render_order: None,
        tilesets,
        layers,
        next_object_id: 50,
        images: Arc::new(images.map(|(path, file)| (path.into(), Ok(file.into()))).into()),
        drawn_tiles: Default::default(),
        drawn_markers: Default::default(),
        origins: Default::default(),
    };
    Painted { map, painting }
}

pub fn painting(map: &mut Painted) -> &mut Painting {
    &mut map.painting
}

pub fn text(map: &Painted, format: Format, options: &WriteOptions) -> String {
    String::from_utf8(map.write_with(format, options).unwrap()).unwrap()
}
