//! A run map as JSON.

use std::io::{self, Write};

use byow::{
    RunMap,
    run_map::{Node, NodeId},
};
use serde::Serialize;

use crate::output::Lines;

#[derive(Serialize)]
struct Document<Nodes> {
    format: &'static str,
    version: u32,
    seed: String,
    fallbacks: u32,
    nodes: Nodes,
}

#[derive(Serialize)]
struct NodeEntry {
    id: u32,
    kind: &'static str,
    layer: u32,
    column: u32,
    next: Vec<u32>,
}

/// Writes `seed`, `fallbacks` and `nodes`, each with `id`, `kind`, `layer`, `column` and `next`.
pub fn write_json(map: &RunMap, mut out: impl Write) -> io::Result<()> {
    let entry = |node: &Node| NodeEntry {
        id: node.id.get(),
        kind: node.kind.name(),
        layer: node.layer,
        column: node.column,
        next: map.successors(node.id).map(NodeId::get).collect(),
    };
    let document = Document {
        format: "byow-run-map",
        version: 1,
        seed: map.seed().to_string(),
        fallbacks: map.fallbacks(),
        nodes: Lines(|| map.nodes().iter().map(entry)),
    };
    serde_json::to_writer_pretty(&mut out, &document)?;
    writeln!(out)
}
