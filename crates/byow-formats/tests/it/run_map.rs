//! Run maps as text, JSON and SVG.

use std::io;

use byow::{PoolConfig, RunMap, Seed};
use byow_formats::run_map::{write_json, write_svg, write_text};
use quick_xml::events::Event;
use serde_json::{Value, json};

fn map(nodes: i64) -> RunMap {
    RunMap::generate(&PoolConfig::new(nodes, [6, 2, 1, 1]).unwrap().with_seed(Seed::from(7)))
        .unwrap()
}

fn written(write: impl FnOnce(&mut Vec<u8>) -> io::Result<()>) -> String {
    let mut bytes = Vec::new();
    write(&mut bytes).unwrap();
    String::from_utf8(bytes).unwrap()
}

#[test]
fn text_draws_a_narrow_map_and_lists_a_wide_one() {
    insta::assert_snapshot!(written(|out| write_text(&map(30), out)));
    assert!(written(|out| write_text(&map(1), out)).starts_with("F    2\n|\nC    1\n|\nS    0\n"));
    assert_eq!(written(|out| write_text(&map(5000), out)).lines().count(), 1 + 5002);
}

#[test]
fn json_has_every_node_and_edge() {
    let map = map(40);
    let file: Value = serde_json::from_str(&written(|out| write_json(&map, out))).unwrap();
    assert_eq!((&file["seed"], &file["fallbacks"]), (&json!("7"), &json!(0)));
    let nodes = map.nodes().iter().map(|node| {
        let next: Vec<u32> = map.successors(node.id).map(|id| id.get()).collect();
        json!({ "id": node.id.get(), "kind": node.kind.name(), "layer": node.layer, "column": node.column, "next": next })
    });
    assert_eq!(file["nodes"], nodes.collect::<Value>());
}

#[test]
fn svg_is_well_formed_and_has_every_node() {
    let svg = written(|out| write_svg(&map(40), out));
    let (mut reader, mut nodes) = (quick_xml::Reader::from_str(&svg), 0);
    loop {
        match reader.read_event().unwrap() {
            Event::Empty(tag) => {
                nodes += usize::from(tag.try_get_attribute("id").unwrap().is_some())
            }
            Event::Eof => break,
            _ => {}
        }
    }
    assert_eq!(nodes, 42);
}
