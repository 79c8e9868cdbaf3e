//! What a drawing or a plan can be started from.

use byow::Watch;
use byow_formats::{Map, maker};
use serde::{Deserialize, Serialize};

use crate::{
    dealt::Recipe,
    drawing::drawable,
    plan_link::{self, LinkedPlan},
    plan_text::TextFile,
    problem::Problem,
    shelf::Shelf,
    workpiece::{Source, Workpiece},
};

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum Opening {
    /// `map=…` or `plan=…`.
    Link(String),
    /// The plan of a quest.
    Quest(Recipe),
    /// The map of any source, to draw on.
    Copy(Source),
}

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum Opened {
    /// The text that a drawing starts from.
    Drawing(String),
    Plan(LinkedPlan),
}

impl Opening {
    pub fn open(self, shelf: &Shelf, watch: Watch) -> Result<Opened, Problem> {
        match self {
            Opening::Link(ref link) if let Some(packed) = link.strip_prefix(plan_link::START) => {
                LinkedPlan::read(packed).map(Opened::Plan)
            }
            Opening::Link(link) => {
                start_of(&link.parse().map_err(Problem::new)?, maker::has_open_edges(&link))
            }
            Opening::Quest(recipe) => {
                let plan = TextFile { name: "quest.toml".into(), text: recipe.plan()? };
                Ok(Opened::Plan(LinkedPlan { plan, folder: Vec::new(), images: Vec::new() }))
            }
            Opening::Copy(source) => {
                let piece = Workpiece::new(source, shelf, watch);
                let draft = piece.draft()?;
                start_of(draft.level.map(), draft.has_open_edges)
            }
        }
    }
}

fn start_of(map: &Map, has_open_edges: bool) -> Result<Opened, Problem> {
    drawable(map.world.size())?;
    let json = map.to_json_line().map_err(Problem::new)?;
    let json = String::from_utf8(json).expect("JSON is text");
    Ok(Opened::Drawing(maker::with_edges(json, has_open_edges)))
}
