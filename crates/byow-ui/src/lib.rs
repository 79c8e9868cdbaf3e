//! Every screen of the game: input in, a scene out. It has no clock, files or terminal; what it
//! needs of those, it asks of its [`Host`].

mod input;
pub use input::{Input, Key, Target};

pub mod scene;

mod host;
pub use host::{Host, Stored};
