//! A Tiled map, whichever syntax it came from or goes to. Fields have the names of Tiled's reference,
//! and serialize as a TMJ file has them.

#![cfg_attr(
    not(feature = "read-tiled"),
    expect(dead_code, reason = "only reading makes some parts")
)]

mod layer;
mod object;
mod pose;
mod property;
mod tileset;

pub(crate) use layer::*;
pub(crate) use object::*;
pub(crate) use pose::*;
pub(crate) use property::*;
use serde::{Deserialize, Serialize, Serializer};
pub(crate) use tileset::*;

use crate::output::lines;

#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "read-tiled", derive(Deserialize), serde(default, expecting = "an object"))]
pub(crate) struct Document {
    #[serde(skip_serializing_if = "String::is_empty")]
    pub class: String,
    /// With none it is orthogonal.
    pub orientation: Option<String>,
    /// The order in which a layer's tiles are drawn. With none it is `right-down`.
    pub renderorder: Option<String>,
    pub infinite: bool,
    /// In tiles.
    pub width: u32,
    pub height: u32,
    pub tilewidth: u32,
    pub tileheight: u32,
    pub backgroundcolor: Option<String>,
    pub nextlayerid: u32,
    pub nextobjectid: u32,
    #[serde(skip_serializing_if = "Properties::is_empty")]
    pub properties: Properties,
    #[serde(serialize_with = "lines")]
    pub tilesets: Vec<Tileset>,
    /// From the bottom up.
    #[serde(serialize_with = "lines")]
    pub layers: Vec<Layer>,
}

impl Document {
    /// The size of a cell.
    pub fn cell(&self) -> Xy {
        Xy { x: self.tilewidth.into(), y: self.tileheight.into() }
    }
}

/// In pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Xy {
    #[serde(serialize_with = "number")]
    pub x: f64,
    #[serde(serialize_with = "number")]
    pub y: f64,
}

#[derive(Clone, Debug, Default, Serialize)]
pub(crate) struct Image {
    #[serde(rename = "image")]
    pub source: String,
    #[serde(rename = "imagewidth")]
    pub width: u32,
    #[serde(rename = "imageheight")]
    pub height: u32,
    /// The colour that is not drawn.
    #[serde(rename = "transparentcolor", skip_serializing_if = "Option::is_none")]
    pub trans: Option<Rgb>,
}

impl Image {
    fn rebase(&mut self, rebased: &dyn Fn(&str) -> String) {
        if !self.source.is_empty() {
            self.source = rebased(&self.source);
        }
    }
}

/// The red, green, blue and alpha of `#rrggbb` or `#aarrggbb`.
pub(crate) fn rgba_of_hex(hex: &str) -> Option<[u8; 4]> {
    let hex = hex.trim_start_matches('#');
    let [alpha, red, green, blue] = u32::from_str_radix(hex, 16).ok()?.to_be_bytes();
    Some([red, green, blue, if hex.len() > 6 { alpha } else { u8::MAX }])
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Rgb(pub [u8; 3]);

impl Rgb {
    pub fn hex(self) -> String {
        let [red, green, blue] = self.0;
        format!("{red:02x}{green:02x}{blue:02x}")
    }

    pub fn of_hex(hex: &str) -> Option<Rgb> {
        rgba_of_hex(hex).map(|[rgb @ .., _]| Rgb(rgb))
    }
}

impl Serialize for Rgb {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&format_args!("#{}", self.hex()))
    }
}

/// A whole number has no point, since some engines read it as an integer.
fn number<S: Serializer>(number: &f64, serializer: S) -> Result<S::Ok, S::Error> {
    match *number as i32 {
        whole if f64::from(whole) == *number => serializer.serialize_i32(whole),
        _ => serializer.serialize_f64(*number),
    }
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
