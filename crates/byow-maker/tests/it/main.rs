//! Sources, as the page sends them, to what it shows.

mod bench;
mod drawing;
mod exports;
mod files;
mod painted;
mod plans;
mod saved;
mod seeds;
