//! A [`RunMap`] as text, JSON or SVG. Each takes time and memory in proportion to the nodes.
//!
//! ```
//! use byow::{PoolConfig, RunMap, Seed};
//!
//! let map = RunMap::generate(&PoolConfig::new(20, [6, 2, 1, 1])?.with_seed(Seed::from(7)))?;
//! let mut svg = Vec::new();
//! byow_formats::run_map::write_svg(&map, &mut svg)?;
//! assert!(svg.starts_with(b"<svg"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod json;
mod svg;
mod text;

pub use json::write_json;
pub use svg::write_svg;
pub use text::write_text;

use byow::{RunMap, run_map::Node};

/// Centres each layer under the widest.
struct NodePositions {
    widths: Vec<u32>,
    widest: u32,
}

impl NodePositions {
    fn new(map: &RunMap) -> NodePositions {
        let widths: Vec<u32> = map.layers().map(|layer| layer.len() as u32).collect();
        NodePositions { widest: widths.iter().copied().max().unwrap_or(1), widths }
    }

    /// From the left, in halves of the distance between two nodes.
    fn across(&self, node: &Node) -> u32 {
        self.widest - self.widths[node.layer as usize] + 2 * node.column
    }
}
