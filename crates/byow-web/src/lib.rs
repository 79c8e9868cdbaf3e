//! WebAssembly bindings. Values cross as JSON text, and errors as exceptions.
//!
//! Each feature builds a module of its own: `site` that of the game's page, `maker` that of the maker's,
//! and `package` and `package-full` those of the npm package. So a player does not wait for what only a maker uses.

#[cfg(feature = "maker")]
pub mod maker;

#[cfg(feature = "package")]
pub mod package;

#[cfg(feature = "site")]
pub mod site;
