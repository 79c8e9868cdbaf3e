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
    pub(crate) fn tmj(&self, image: &str, skin: Option<&Skin>) -> Result<Vec<u8>, WriteError> {
        let ([version, tiledversion], document) = (VERSIONS, &self.tiled_document(image, skin)?);
        let renderorder = RENDER_ORDER;
        output::pretty_json(&File { kind: "map", version, tiledversion, renderorder, document })
    }
}
