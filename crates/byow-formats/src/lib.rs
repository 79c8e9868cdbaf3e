//! Reads and writes byow's worlds and games. It turns values into bytes and back, and touches no
//! file or terminal.

#![warn(missing_docs)]

mod error;
pub use error::{Place, ReadError, WriteError};

mod map;
pub use map::{MAX_FILE_BYTES, Map};

mod save;
pub use save::{Save, SaveError};

mod bests;
pub use bests::{Best, Bests, BestsError};

mod legend;
pub use legend::{Legend, LegendError};

mod names;
mod output;
mod text;

mod json;
pub use json::verdict_to_json;

mod raster;
pub mod tileset;

mod picture;
pub use picture::ContactSheet;

mod tiled;
mod uvtt;

mod read;

pub mod run_map;
