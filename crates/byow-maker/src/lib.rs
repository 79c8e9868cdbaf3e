//! The maker's page, without its looks. A [`Source`] says what a maker has asked for, and a
//! [`Workpiece`] gives all that is shown of it.
//!
//! It has no rules: the engine proves, and `byow-formats` reads and writes.

// Layers: each module imports only from those listed before it.

mod problem;
pub use problem::Problem;

mod places;

mod shelf;
pub use shelf::{File, Shelf};

mod brush;
pub use brush::{Brush, Palette};

mod artwork;
mod draft;

// The four sources.
mod dealt;
pub use dealt::Recipe;

mod drawing;
pub use drawing::{DRAWING_SIDES, Edit};

mod graph;
pub use graph::Graph;

mod plan_text;
pub use plan_text::{PlanText, TextFile};

mod plan_link;
pub use plan_link::{LinkedImage, LinkedPlan};

mod saved;

mod planned;

mod choices;
pub use choices::Choices;

mod brought;
pub use brought::Reading;

// What is shown of any of them.
mod proof;
pub use proof::{Mark, Outlook, Proof};

mod series;

mod export;
pub use export::{Export, FormatEntry, Output};

mod picture;
pub use picture::{Looks, Picture};

mod workpiece;
pub use workpiece::{Facts, Sight, Source, Workpiece};

mod opening;
pub use opening::{Opened, Opening};
