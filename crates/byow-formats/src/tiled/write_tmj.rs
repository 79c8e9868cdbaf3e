//! Tiled's JSON.

use serde::Serialize;

use super::{VERSIONS, document::Document};
use crate::{error::WriteError, output};

#[derive(Serialize)]
struct File<'a> {
    #[serde(rename = "type")]
    kind: &'static str,
    version: &'static str,
    tiledversion: &'static str,
    #[serde(flatten)]
    document: &'a Document,
}

impl Document {
    pub fn tmj(&self) -> Result<Vec<u8>, WriteError> {
        let [version, tiledversion] = VERSIONS;
        output::pretty_json(&File { kind: "map", version, tiledversion, document: self })
    }
}
