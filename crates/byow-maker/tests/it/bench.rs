//! Ways to make a workpiece in a line.

use std::ops::ControlFlow::Continue;

use byow_formats::Map;
use byow_maker::{Facts, Output, Problem, Shelf, Source, Workpiece};
use serde_json::{Value, json};

pub fn made(source: Value, shelf: &Shelf) -> Workpiece {
    Workpiece::new(serde_json::from_value::<Source>(source).unwrap(), shelf, &mut |_| Continue(()))
}

pub fn dealt(seed: &str, mode: &str, options: &[(&str, &str)]) -> Workpiece {
    made(json!({ "seed": { "seed": seed, "mode": mode, "options": options } }), &Shelf::default())
}

pub fn drawn(rows: &[&str], edits: &[Value]) -> Workpiece {
    let start = json!({ "start": json!({ "rows": rows, "rest": 3 }).to_string() });
    made(json!({ "drawing": ([&[start], edits].concat()) }), &Shelf::default())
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

pub fn map_of(piece: &Workpiece) -> Map {
    Map::read(&piece.write(&output("json"), &Shelf::default(), &mut |_| Continue(())).unwrap())
        .unwrap()
}

pub fn command(piece: &Workpiece, output: &Output) -> String {
    piece.export(output, &Shelf::default()).unwrap().command
}
