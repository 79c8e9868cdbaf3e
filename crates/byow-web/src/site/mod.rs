//! What the site's two pages call.

mod host;
pub mod maker;
pub mod session;
pub mod sheet;
