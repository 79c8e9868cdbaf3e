//! Every screen of the game: input in, a scene out. It has no clock, files or terminal; what it
//! needs of those, it asks of its [`Host`].

// Layers: each module imports only from those listed before it.

mod input;
pub use input::{Input, Key, Target};

pub mod scene;

mod host;
pub use host::{Host, Stored};

mod bests;
pub mod saves;

mod view;

mod help;
mod play;
mod replay;
mod title;

mod app;
pub use app::{App, Setup};
