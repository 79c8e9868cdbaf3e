//! Maps for the Tiled editor, as XML (TMX) and as JSON (TMJ).

mod export;
mod write_tmj;
mod write_tmx;

#[cfg(feature = "read-tiled")]
mod canvas;
#[cfg(feature = "read-tiled")]
mod packed;
#[cfg(feature = "read-tiled")]
pub(crate) mod read_tmj;
#[cfg(feature = "read-tiled")]
pub(crate) mod read_tmx;
#[cfg(feature = "read-tiled")]
mod survey;

const ROOM: &str = "room";
const HALLWAY: &str = "hallway";
