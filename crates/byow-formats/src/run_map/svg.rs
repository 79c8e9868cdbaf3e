//! A run map as a picture. Only numbers and fixed names go into it, so nothing needs escaping.

use std::io::{self, Write};

use byow::{NodeKind, RunMap, run_map::Node};

use super::NodePositions;

const HALF_SPACING: u32 = 36;
const LAYER_SPACING: u32 = 68;
const MARGIN: u32 = 48;
const LEGEND_ENTRY: u32 = 84;
const LEGEND_HEIGHT: u32 = 84;

/// Each kind's colour and its icon, drawn as strokes around (0, 0).
const ICONS: [(NodeKind, &str, &str); 6] = [
    (NodeKind::Start, "#4db8ff", "M0 8V-8M-7-1L0-8L7-1"),
    (NodeKind::Combat, "#c2c3d0", "M-8 8L8-8M8 8L-8-8M-8 2L-2 8M8 2L2 8"),
    (NodeKind::Event, "#4fe08a", "M-5-4C-5-11 5-11 5-4C5 0 0-1 0 3M0 8V8.2"),
    (NodeKind::Shop, "#ffd23f", "M5-5C1-9-5-7-5-3C-5 1 5-1 5 3C5 7-1 9-5 5M0-10V10"),
    (
        NodeKind::Elite,
        "#ff7ac8",
        "M0-10L2.7-3L10-3L4.2 1.6L6.2 9L0 4.6L-6.2 9L-4.2 1.6L-10-3L-2.7-3Z",
    ),
    (NodeKind::Final, "#e8433f", "M-8 7L-9-6L-4-1L0-8L4-1L9-6L8 7Z"),
];

/// Draws the map with its final node on top. A node is a `use` of its kind, with `n` and its id
/// as its own id.
pub fn write_svg(map: &RunMap, mut out: impl Write) -> io::Result<()> {
    let layout = NodePositions::new(map);
    let top_layer = layout.widths.len() as u32 - 1;
    let span = 2 * (layout.widest - 1) * HALF_SPACING;
    let width = span.max((ICONS.len() as u32 - 1) * LEGEND_ENTRY) + 2 * MARGIN;
    let height = top_layer * LAYER_SPACING + 2 * MARGIN + LEGEND_HEIGHT;
    let place = |node: &Node| {
        let x = (width - span) / 2 + layout.across(node) * HALF_SPACING;
        (x, MARGIN + (top_layer - node.layer) * LAYER_SPACING)
    };

    write!(out, r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" "#)?;
    writeln!(out, r#"viewBox="0 0 {width} {height}">"#)?;
    writeln!(out, "<title>Run map of seed {}</title>", map.seed())?;
    write_icons(&mut out)?;
    writeln!(out, r##"<rect width="{width}" height="{height}" fill="#14111f"/>"##)?;

    writeln!(out, r##"<g stroke="#565f88" stroke-width="2.5" fill="none">"##)?;
    for layer in map.layers().take(top_layer as usize) {
        write!(out, r#"<path d=""#)?;
        for node in layer {
            for next in map.successors(node.id) {
                let ((x, y), (next_x, next_y)) = (place(node), place(&map[next]));
                write!(out, "M{x} {y}L{next_x} {next_y}")?;
            }
        }
        writeln!(out, r#""/>"#)?;
    }
    writeln!(out, "</g>")?;

    for node in map.nodes() {
        let ((x, y), id, kind) = (place(node), node.id.get(), node.kind.name());
        writeln!(out, r##"<use id="n{id}" href="#{kind}" x="{x}" y="{y}"/>"##)?;
    }
    write_legend(&mut out, width, height)?;
    writeln!(out, "</svg>")
}

fn write_icons(out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "<defs>")?;
    for (kind, colour, strokes) in ICONS {
        write!(out, r#"<g id="{}" stroke="{colour}" stroke-width="2.2" "#, kind.name())?;
        write!(out, r#"stroke-linecap="round" stroke-linejoin="round">"#)?;
        writeln!(out, r##"<circle r="18" fill="#242333"/><path d="{strokes}" fill="none"/></g>"##)?;
    }
    writeln!(out, "</defs>")
}

fn write_legend(out: &mut impl Write, width: u32, height: u32) -> io::Result<()> {
    let (left, y) = ((width - (ICONS.len() as u32 - 1) * LEGEND_ENTRY) / 2, height - 54);
    writeln!(out, r##"<path d="M0 {}H{width}" stroke="#343348"/>"##, height - LEGEND_HEIGHT - 4)?;
    writeln!(
        out,
        r##"<g fill="#9ba6cb" font-family="sans-serif" font-size="13" text-anchor="middle">"##
    )?;
    for (x, (kind, ..)) in (left..).step_by(LEGEND_ENTRY as usize).zip(ICONS) {
        write!(out, r##"<use href="#{}" x="{x}" y="{y}"/>"##, kind.name())?;
        writeln!(out, r#"<text x="{x}" y="{}">{}</text>"#, y + 38, kind.name())?;
    }
    writeln!(out, "</g>")
}
