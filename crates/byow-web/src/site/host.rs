//! The page's `host` object, as the game's [`Host`].

use std::time::Duration;

use byow::Seed;
use byow_ui::{Host, Job, Listed, Record, Running, Stored};
use wasm_bindgen::prelude::*;

use super::job::{self, Ticket};

#[wasm_bindgen]
extern "C" {
    /// See `site/game/host.ts`. Its methods throw strings, which are messages for the player.
    pub type Page;

    type Entry;

    #[wasm_bindgen(method, getter)]
    fn name(entry: &Entry) -> String;

    #[wasm_bindgen(method, getter, js_name = localTime)]
    fn local_time(entry: &Entry) -> f64;

    #[wasm_bindgen(method, catch, js_name = saves)]
    fn entries(page: &Page) -> Result<Vec<Entry>, JsValue>;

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

    #[wasm_bindgen(method, catch, js_name = deleteSave)]
    fn remove_save(page: &Page, name: &str) -> Result<(), JsValue>;

    #[wasm_bindgen(method, catch, js_name = readRecord)]
    fn get_record(page: &Page, name: &str) -> Result<String, JsValue>;

    #[wasm_bindgen(method, catch, js_name = writeRecord)]
    fn put_record(page: &Page, name: &str, text: &str) -> Result<(), JsValue>;

    #[wasm_bindgen(method, js_name = startJob)]
    fn post_job(
        page: &Page,
        text: String,
        is_search: bool,
        parcel: Option<Vec<u8>>,
        keys: String,
    ) -> Ticket;

    #[wasm_bindgen(method, js_name = freshSeed)]
    fn random_seed(page: &Page) -> u32;

    #[wasm_bindgen(method, js_name = unixTime)]
    fn seconds(page: &Page) -> f64;

    #[wasm_bindgen(method, js_name = localTime)]
    fn local_seconds(page: &Page) -> f64;

    #[wasm_bindgen(method, js_name = share)]
    fn offer_link(page: &Page, words: &str, code: &str);
}

impl Host for Page {
    fn saves(&mut self) -> Result<Vec<Listed>, String> {
        let listed = |it: &Entry| Listed { name: it.name(), local_time: it.local_time() as i64 };
        Ok(self.entries().map_err(message)?.iter().map(listed).collect())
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

    fn delete_save(&mut self, name: &str) -> Result<(), String> {
        self.remove_save(name).map_err(message)
    }

    fn read_record(&mut self, record: Record) -> Result<String, String> {
        self.get_record(record.name()).map_err(message)
    }

    fn update_record(
        &mut self,
        record: Record,
        change: &mut dyn FnMut(&str) -> Result<String, String>,
    ) -> Result<(), String> {
        let text = change(&self.read_record(record)?)?;
        self.put_record(record.name(), &text).map_err(message)
    }

    fn fresh_seed(&mut self) -> Result<Seed, String> {
        Ok(self.random_seed().into())
    }

    fn unix_time(&mut self) -> i64 {
        self.seconds() as i64
    }

    fn local_time(&mut self) -> i64 {
        self.local_seconds() as i64
    }

    fn uptime(&mut self) -> Duration {
        Duration::from_millis(job::milliseconds() as u64)
    }

    fn start(&mut self, job: Job) -> Running {
        job::start(job, |text, is_search, parcel, keys| {
            self.post_job(text, is_search, parcel, keys)
        })
    }

    fn share(&mut self, words: &str, code: &str) -> Result<(), String> {
        self.offer_link(words, code);
        Ok(())
    }
}

fn message(thrown: JsValue) -> String {
    thrown.as_string().unwrap_or_else(|| "the browser refused".into())
}
