//! byow's levels and their files. It turns values into bytes and back, and only a [`Disk`] reads a file.
//!
//! Start from [`Source`]. It gives a [`Level`] for a seed, and a level gives its proof and its exports.
//! [`Map::read`] reads a maker's map in any format, and [`PlanFile`] their plan.
//!
//! ```
//! use byow::{Mode, Options, Seed};
//! use byow_formats::{Format, Map, Source, WriteOptions};
//!
//! let level = Source::dealt(Mode::Explore, &Options::default())?.level(Seed::from(7))?;
//! let json = level.export(Format::Json, &WriteOptions::default())?;
//! assert_eq!(&Map::read(&json)?.world, level.world());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The default feature `read-tiled` reads TMX, TMJ, their tilesets and LDtk. The crate builds for WebAssembly.

#![warn(missing_docs)]

mod error;
pub use error::{Place, ReadError, WriteError};

mod map;
pub use map::{MAX_FILE_BYTES, Map};

mod encoding;
pub use encoding::{decode, unfenced};

mod save;
pub use save::{Save, SaveError};

mod legend;
pub use legend::{Legend, LegendError};

mod names;

mod files;
pub use files::{Disk, Files, Folder, TILED_PROJECT};

mod output;
mod rest_interval;

mod listed_names;
mod matching;

mod provable;

mod text;

mod json;
pub use json::game_to_json;

mod link;
mod pixels;
mod raster;
pub mod tileset;

mod audience;
mod tabletop;

mod picture;
pub use picture::ContactSheet;

mod godot;
#[cfg(feature = "unstable-godot")]
pub use godot::addon;
mod moving_ai;
mod svg_page;
mod uvtt;

mod tiled;
pub use tiled::Skin;

mod art;
pub use art::Art;
#[cfg(feature = "read-tiled")]
mod ldtk;

mod read;
mod read_options;
pub use read_options::ReadOptions;
mod syntax;

mod plan;
pub use plan::{PlanFile, PlanReport, plan_to_toml};

mod secrets;
mod starter;
pub use starter::STARTER;

mod format;
pub use format::{Format, WriteOptions};

mod omission;
pub use omission::Omission;

mod level;
pub use level::{Level, LevelError, Series, Share, Source, Survey};

pub mod run_map;

#[cfg(feature = "unstable-bindings")]
pub mod bindings;

#[cfg(feature = "unstable-maker")]
pub mod maker;
