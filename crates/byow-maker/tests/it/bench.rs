//! Ways to make a workpiece in a line.

use std::ops::ControlFlow::Continue;

use byow_formats::Map;
use byow_maker::{
    Export, Facts, File, Opened, Opening, Output, PlanText, Problem, Shelf, Source, TextFile,
    Workpiece,
};
use serde_json::{Value, json};

pub fn made(source: Value) -> Workpiece {
    made_with(source, &Shelf::default())
}

pub fn made_with(source: Value, shelf: &Shelf) -> Workpiece {
    Workpiece::new(serde_json::from_value::<Source>(source).unwrap(), shelf, &mut |_| Continue(()))
}

pub fn dealt(seed: &str, mode: &str, options: &[(&str, &str)]) -> Workpiece {
    made(json!({ "seed": { "seed": seed, "mode": mode, "options": options } }))
}

pub fn drawn(rows: &[&str], edits: &[Value]) -> Workpiece {
    let start = json!({ "start": json!({ "rows": rows, "rest": 3 }).to_string() });
    made(json!({ "drawing": ([&[start], edits].concat()) }))
}

pub fn plan_text(plan: &str, folder: &[(&str, &str)]) -> PlanText {
    let file = |&(name, text): &(&str, &str)| TextFile { name: name.into(), text: text.into() };
    PlanText { plan: file(&("a.toml", plan)), folder: folder.iter().map(file).collect() }
}

pub fn facts(piece: &Workpiece) -> Facts {
    piece.sight().facts.unwrap_or_else(|| panic!("{:?}", piece.sight().problem))
}

pub fn problem(piece: &Workpiece) -> Problem {
    piece.sight().problem.unwrap().clone()
}

pub fn output(format: &str) -> Output {
    Output { format: format.into(), ..Output::default() }
}

pub fn exported(piece: &Workpiece, output: &Output) -> Result<Export, Problem> {
    piece.export(output, &Shelf::default())
}

pub fn written(piece: &Workpiece, output: &Output) -> String {
    String::from_utf8(downloaded(piece, output)[0].bytes.to_vec()).unwrap()
}

pub fn downloaded(piece: &Workpiece, output: &Output) -> Vec<File> {
    piece.write(output, &Shelf::default(), &mut |_| Continue(())).unwrap()
}

pub fn map_of(piece: &Workpiece) -> Map {
    Map::read(written(piece, &output("json")).as_bytes()).unwrap()
}

pub fn command(piece: &Workpiece, output: &Output) -> String {
    exported(piece, output).unwrap().command
}

pub fn opened(opening: Value) -> Result<Opened, String> {
    let opening: Opening = serde_json::from_value(opening).unwrap();
    opening.open(&Shelf::default(), &mut |_| Continue(())).map_err(|problem| problem.message)
}
