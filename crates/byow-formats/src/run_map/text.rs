//! A run map drawn in characters.

use std::io::{self, Write};

use byow::{NodeKind, RunMap, run_map::Node};

use super::NodePositions;

/// A wider drawing would not fit 80 columns, and its edges would take ever more lines.
const WIDEST_DRAWN: u32 = 15;
const LEGEND: &str = "S start   C combat   ? event   $ shop   E elite   F final";

/// Draws the map with its final node on top, and each layer's ids beside it. If a layer has more
/// than 15 nodes, it lists them instead, one to a line with their successors.
///
/// The text is for people; its layout may change between releases.
pub fn write_text(map: &RunMap, mut out: impl Write) -> io::Result<()> {
    let layout = NodePositions::new(map);
    if layout.widest > WIDEST_DRAWN {
        return list(map, out);
    }
    let x = |node: &Node| 2 * layout.across(node) as usize;
    let blank = vec![' '; 4 * layout.widest as usize - 3];
    for layer in map.layers().rev() {
        let edges =
            layer.iter().flat_map(|node| map.successors(node.id).map(move |next| (node, next)));
        let edges: Vec<(usize, usize)> =
            edges.map(|(node, next)| (x(node), x(&map[next]))).collect();
        let lines = edges.iter().map(|&(from, to)| from.abs_diff(to).max(2) - 1).max();
        for rise in (1..=lines.unwrap_or(0)).rev() {
            writeln!(out, "{}", draw_edges(&edges, rise, blank.clone()).trim_end())?;
        }

        let mut line = blank.clone();
        layer.iter().for_each(|node| line[x(node)] = letter(node.kind));
        write!(out, "{}    {}", String::from_iter(line), layer[0].id.get())?;
        match layer {
            [_, .., last] => writeln!(out, "-{}", last.id.get())?,
            _ => writeln!(out)?,
        }
    }
    writeln!(out, "\n{LEGEND}")
}

/// The line `rise` above a layer. Each edge slants until it is under its target and then goes
/// straight up, so two edges touch only if they share an end.
fn draw_edges(edges: &[(usize, usize)], rise: usize, mut line: Vec<char>) -> String {
    for &(from, to) in edges {
        let (x, stroke) = match from.abs_diff(to) {
            reach if reach <= rise => (to, '|'),
            _ if to > from => (from + rise, '/'),
            _ => (from - rise, '\\'),
        };
        // Where a slant passes the foot of an upright, the slant shows that it goes on.
        if matches!(line[x], ' ' | '|') {
            line[x] = stroke;
        }
    }
    String::from_iter(line)
}

fn letter(kind: NodeKind) -> char {
    match kind {
        NodeKind::Start => 'S',
        NodeKind::Event => '?',
        NodeKind::Shop => '$',
        NodeKind::Elite => 'E',
        NodeKind::Final => 'F',
        _ => 'C',
    }
}

fn list(map: &RunMap, mut out: impl Write) -> io::Result<()> {
    writeln!(out, "     id  layer  column  kind    next")?;
    for node in map.nodes() {
        let next: Vec<String> = map.successors(node.id).map(|id| id.get().to_string()).collect();
        let (id, kind) = (node.id.get(), node.kind.name());
        let line =
            format!("{id:7}  {:5}  {:6}  {kind:6}  {}", node.layer, node.column, next.join(" "));
        writeln!(out, "{}", line.trim_end())?;
    }
    Ok(())
}
