//! Values to bytes and back.

#[cfg(feature = "read-tiled")]
mod both;
mod every_format;
mod foreign;
mod godot;
mod json;
#[cfg(feature = "read-tiled")]
mod ldtk;
mod level_geometry;
mod levels;
mod link;
mod names;
#[cfg(feature = "read-tiled")]
mod painted;
#[cfg(feature = "read-tiled")]
mod painted_corridors;
#[cfg(feature = "read-tiled")]
mod painted_rooms;
mod pictures;
mod placed_rooms;
mod plan;
mod released;
mod run_map;
mod samples;
mod save;
#[cfg(feature = "read-tiled")]
mod skin;
mod source;
mod tabletop;
mod text;
mod text_facts;
#[cfg(feature = "read-tiled")]
mod tiled;
#[cfg(feature = "read-tiled")]
mod tiled_by_others;
#[cfg(feature = "read-tiled")]
mod tiled_reference;
#[cfg(feature = "read-tiled")]
mod tiled_verdict_risks;
mod wide_doors;
