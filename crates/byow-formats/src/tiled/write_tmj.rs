//! Tiled's JSON.

use serde::Serialize;

use super::{RENDER_ORDER, Skin, VERSIONS, document::Document};
use crate::{error::WriteError, map::Map, output};

#[derive(Serialize)]
struct File<'a> {
    #[serde(rename = "type")]
    kind: &'static str,
    version: &'static str,
    tiledversion: &'static str,
    renderorder: &'static str,
    #[serde(flatten)]
    document: &'a Document,
}

impl Map {
    /// A TMJ file for Tiled and for engines that read JSON, with its tileset embedded.
    ///
    /// `image` is the path, from the file's folder, where you put [`tileset::png`](crate::tileset::png).
    pub fn to_tmj(&self, image: &str) -> Result<Vec<u8>, WriteError> {
        self.tmj(image, None)
    }

    pub(crate) fn tmj(&self, image: &str, skin: Option<&Skin>) -> Result<Vec<u8>, WriteError> {
        let ([version, tiledversion], document) = (VERSIONS, &self.tiled_document(image, skin)?);
        let renderorder = RENDER_ORDER;
        output::pretty_json(&File { kind: "map", version, tiledversion, renderorder, document })
    }
}
