//! WebAssembly bindings. Values cross as JSON text, and errors as exceptions.
//!
//! The `site` feature builds the module of the game's and the maker's pages, and `package` that of
//! the npm package.

#[cfg(feature = "bindings")]
mod recipe;

#[cfg(feature = "package")]
pub mod package;

#[cfg(feature = "site")]
pub mod site;
