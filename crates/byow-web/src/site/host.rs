//! The page's `host` object, as the game's [`Host`].

use byow::Seed;
use byow_ui::{Host, Stored};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// See `site/game/host.ts`. Its methods throw strings, which are messages for the player.
    pub type Page;

    #[wasm_bindgen(method, catch, js_name = saves)]
    fn save_names(page: &Page) -> Result<Vec<String>, JsValue>;

    #[wasm_bindgen(method, catch, js_name = readSave)]
    fn get_save(page: &Page, name: &str) -> Result<String, JsValue>;

    #[wasm_bindgen(method, catch, js_name = writeSave)]
    fn put_save(
        page: &Page,
        text: &str,
        stem: &str,
        previous_name: Option<&str>,
        previous_text: Option<&str>,
    ) -> Result<String, JsValue>;

    #[wasm_bindgen(method, catch, js_name = readBests)]
    fn get_bests(page: &Page) -> Result<String, JsValue>;

    #[wasm_bindgen(method, catch, js_name = writeBests)]
    fn put_bests(page: &Page, text: &str) -> Result<(), JsValue>;

    #[wasm_bindgen(method, js_name = freshSeed)]
    fn random_seed(page: &Page) -> u32;

    #[wasm_bindgen(method, js_name = unixTime)]
    fn seconds(page: &Page) -> f64;

    #[wasm_bindgen(method, js_name = share)]
    fn offer_link(page: &Page, code: &str);
}

impl Host for Page {
    fn saves(&mut self) -> Result<Vec<String>, String> {
        self.save_names().map_err(message)
    }

    fn read_save(&mut self, name: &str) -> Result<String, String> {
        self.get_save(name).map_err(message)
    }

    fn write_save(
        &mut self,
        text: &str,
        stem: &str,
        previous: Option<&Stored>,
    ) -> Result<String, String> {
        let (name, old) = previous.map(|stored| (&*stored.name, &*stored.text)).unzip();
        self.put_save(text, stem, name, old).map_err(message)
    }

    fn read_bests(&mut self) -> Result<String, String> {
        self.get_bests().map_err(message)
    }

    fn update_bests(
        &mut self,
        change: &mut dyn FnMut(&str) -> Result<String, String>,
    ) -> Result<(), String> {
        let text = change(&self.read_bests()?)?;
        self.put_bests(&text).map_err(message)
    }

    fn fresh_seed(&mut self) -> Result<Seed, String> {
        Ok(self.random_seed().into())
    }

    fn unix_time(&mut self) -> i64 {
        self.seconds() as i64
    }

    fn share(&mut self, code: &str) -> Result<(), String> {
        self.offer_link(code);
        Ok(())
    }
}

fn message(thrown: JsValue) -> String {
    thrown.as_string().unwrap_or_else(|| "the browser refused".into())
}
