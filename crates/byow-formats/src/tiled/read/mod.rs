//! Reads back what Tiled has saved.

mod canvas;
mod limits;
mod object;
mod packed;
mod survey;
pub(crate) mod tmj;
pub(crate) mod tmx;
