//! A seed and options, as the maker's page and the package both give them.

use byow::{Blueprint, Chase, Mode, Options, Seed};
use byow_formats::Map;
use wasm_bindgen::JsError;

pub(crate) struct Recipe {
    pub seed: Seed,
    pub options: Options,
    pub mode: Mode,
}

impl Recipe {
    pub fn new(seed: &str, options: &str, chase: bool) -> Result<Recipe, JsError> {
        let mode = if chase { Mode::Chase } else { Mode::Explore };
        let (seed, options) = (seed.trim().parse()?, overlay(options, Options::default())?);
        let relevant = mode.relevant(&options).changed();
        if let Some((name, _)) = options.changed().iter().find(|entry| !relevant.contains(entry)) {
            return Err(JsError::new(&format!("option `{name}`: only a chase uses it")));
        }
        Ok(Recipe { seed, options, mode })
    }

    /// The map, and for a chase its proof.
    pub fn make(&self) -> Result<(Map, Option<Chase>), JsError> {
        let deal = || Chase::deal(self.seed, &self.options);
        let chase = (self.mode == Mode::Chase).then(deal).transpose()?;
        let mut map = Map::new(match &chase {
            Some(chase) => chase.world().clone(),
            None => Blueprint::new(&self.options)?.generate(self.seed),
        });
        map.seed = Some(self.seed);
        map.options = self.options.clone();
        map.rest = chase.as_ref().map(|chase| chase.floor().rest());
        Ok((map, chase))
    }
}

/// `options` with those of `pairs` on top: the JSON of a list of names and values, all strings.
pub(crate) fn overlay(pairs: &str, mut options: Options) -> Result<Options, JsError> {
    for (name, value) in serde_json::from_str::<Vec<(String, String)>>(pairs)? {
        options.set(&name, &value)?;
    }
    Ok(options)
}
