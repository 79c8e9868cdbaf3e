//! What the workers of the maker's page call.

use byow_formats::tileset;
use byow_maker::{
    DRAWING_SIDES, Export, File, FormatEntry, Opening, Output, Palette, PlanText, Problem,
};
use serde::Serialize;
use serde_json::json;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// See `site/maker/engine/worker.ts`.
    pub type Reporter;

    #[wasm_bindgen(method)]
    fn report(reporter: &Reporter, progress: &str);
}

impl Reporter {
    /// It never breaks, since the page stops work by ending the worker.
    fn watch(&self) -> impl FnMut(byow::Progress) -> std::ops::ControlFlow<()> {
        |progress| {
            self.report(&progress.to_string());
            std::ops::ControlFlow::Continue(())
        }
    }
}

/// What the page's controls are made from.
#[derive(Serialize, Tsify)]
struct Kit {
    palette: Palette,
    formats: Vec<FormatEntry>,
    sides: [i32; 2],
}

/// It has either an export or a problem.
#[derive(Serialize, Tsify)]
struct Offer {
    /// Those of the `Output` that apply to its format.
    fields: Vec<&'static str>,
    export: Option<Export>,
    problem: Option<Problem>,
}

#[wasm_bindgen]
#[derive(Default)]
pub struct Shelf(byow_maker::Shelf);

#[wasm_bindgen]
pub struct Workpiece(byow_maker::Workpiece);

/// A PNG file and its caption.
#[wasm_bindgen(getter_with_clone)]
pub struct Picture {
    pub caption: String,
    pub png: Vec<u8>,
}

/// One of the files of a download, named by its path there.
#[wasm_bindgen(getter_with_clone)]
pub struct Entry {
    pub name: String,
    pub bytes: Vec<u8>,
}

fn entries(files: Result<Vec<File>, Problem>) -> Result<Vec<Entry>, JsError> {
    let files = files.map_err(|problem| JsError::new(&problem.message))?;
    Ok(files.into_iter().map(|it| Entry { name: it.name, bytes: it.bytes.to_vec() }).collect())
}

#[wasm_bindgen]
impl Shelf {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Shelf {
        Shelf::default()
    }

    pub fn add(&mut self, name: &str, bytes: Vec<u8>) {
        self.0.add(name, bytes);
    }
}

#[wasm_bindgen]
impl Workpiece {
    /// Takes the JSON of a `Source`.
    #[wasm_bindgen(constructor)]
    pub fn new(source: &str, shelf: &Shelf, reporter: &Reporter) -> Result<Workpiece, JsError> {
        let source = serde_json::from_str(source)?;
        Ok(Workpiece(byow_maker::Workpiece::new(source, &shelf.0, &mut reporter.watch())))
    }

    /// The JSON of a `Sight`.
    pub fn sight(&self) -> Result<String, JsError> {
        Ok(serde_json::to_string(&self.0.sight())?)
    }

    pub fn picture(&self) -> Option<Vec<u8>> {
        self.0.picture()
    }

    pub fn phases(&self) -> Vec<Picture> {
        self.0.phases().into_iter().map(|it| Picture { caption: it.caption, png: it.png }).collect()
    }

    /// The JSON of a `Proof`, or of `null`.
    pub fn proof(&self) -> Result<String, JsError> {
        Ok(serde_json::to_string(&self.0.proof())?)
    }

    /// Takes the JSON of an `Output`, and gives that of an `Offer`.
    pub fn offer(&self, output: &str, skin: &Shelf) -> Result<String, JsError> {
        let output: Output = serde_json::from_str(output)?;
        let (export, problem) = match self.0.export(&output, &skin.0) {
            Ok(export) => (Some(export), None),
            Err(problem) => (None, Some(problem)),
        };
        Ok(serde_json::to_string(&Offer { fields: self.0.fields(&output), export, problem })?)
    }

    /// The file of that offer, and then the images that it names.
    pub fn write(
        &self,
        output: &str,
        skin: &Shelf,
        reporter: &Reporter,
    ) -> Result<Vec<Entry>, JsError> {
        entries(self.0.write(&serde_json::from_str(output)?, &skin.0, &mut reporter.watch()))
    }
}

/// Takes the JSON of an `Opening`, and gives that of an object with an `opened` or a `problem`.
#[wasm_bindgen]
pub fn open(opening: &str, shelf: &Shelf, reporter: &Reporter) -> Result<String, JsError> {
    let opening: Opening = serde_json::from_str(opening)?;
    let reply = match opening.open(&shelf.0, &mut reporter.watch()) {
        Ok(opened) => json!({ "opened": opened }),
        Err(problem) => json!({ "problem": problem }),
    };
    Ok(reply.to_string())
}

/// Takes the JSON of a `PlanText`.
#[wasm_bindgen(js_name = savedPlan)]
pub fn saved_plan(plan: &str, images: &Shelf) -> Result<Vec<Entry>, JsError> {
    let plan: PlanText = serde_json::from_str(plan)?;
    entries(plan.saved(&images.0))
}

/// The JSON of the `Kit`.
#[wasm_bindgen]
pub fn kit() -> Result<String, JsError> {
    let kit = Kit { palette: Palette::new(), formats: FormatEntry::all(), sides: DRAWING_SIDES };
    Ok(serde_json::to_string(&kit)?)
}

#[wasm_bindgen(js_name = sheetPng)]
pub fn sheet_png() -> Vec<u8> {
    tileset::png()
}
