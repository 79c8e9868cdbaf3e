//! A plan in a link.

use std::collections::BTreeSet;

use base64::prelude::{BASE64_STANDARD, Engine};
use byow::Plan;
use byow_formats::maker::{self, LONGEST_LINK};
use serde::{Deserialize, Serialize};

use crate::{
    places::stays_inside,
    plan_text::{PlanText, TextFile},
    problem::Problem,
    shelf::{File, Shelf},
};

pub(crate) const START: &str = "plan=";
/// Templates, and a tileset or two for each.
const MOST_FILES: usize = 4 * Plan::MAX_TEMPLATES;

/// What a link holds, as JSON.
#[derive(Debug, PartialEq, Deserialize, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct LinkedPlan {
    pub plan: TextFile,
    pub folder: Vec<TextFile>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub images: Vec<LinkedImage>,
}

#[derive(Debug, PartialEq, Deserialize, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct LinkedImage {
    pub name: String,
    pub base64: String,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct PlanLink {
    /// What follows the `#`. `None` if it is too long even without images.
    pub address: Option<String>,
    pub lacks_images: bool,
}

impl PlanLink {
    /// It has only the files that the plan needs, since a maker's folder may hold anything.
    pub fn new(text: &PlanText, images: &Shelf, needed: &BTreeSet<String>) -> PlanLink {
        let folder = text.folder.iter().filter(|it| needed.contains(&it.name)).cloned().collect();
        let images = Vec::from_iter(images.files().iter().filter(|it| needed.contains(&it.name)));
        let mut linked = LinkedPlan { plan: text.plan.clone(), folder, images: Vec::new() };
        let bare = linked.address();
        // Images are compressed already, so they take more characters than they have bytes.
        let could_fit = images.iter().map(|it| it.bytes.len()).sum::<usize>() < LONGEST_LINK;
        if bare.is_some() && could_fit && !images.is_empty() {
            linked.images = images.iter().copied().map(LinkedImage::of).collect();
            if let Some(whole) = linked.address() {
                return PlanLink { address: Some(whole), lacks_images: false };
            }
        }
        PlanLink { lacks_images: bare.is_some() && !images.is_empty(), address: bare }
    }
}

impl LinkedImage {
    fn of(file: &File) -> LinkedImage {
        LinkedImage { name: file.name.clone(), base64: BASE64_STANDARD.encode(&file.bytes) }
    }
}

impl LinkedPlan {
    /// `packed` is what follows [`START`].
    pub(crate) fn read(packed: &str) -> Result<LinkedPlan, Problem> {
        let json = maker::unpack(packed).map_err(Problem::new)?;
        let linked = serde_json::from_str(&json).ok().filter(LinkedPlan::has_plain_files);
        linked.ok_or_else(|| Problem::new("the link holds no plan that this byow reads"))
    }

    fn address(&self) -> Option<String> {
        let json = serde_json::to_string(self).ok().filter(|_| self.has_plain_files())?;
        Some(START.to_string() + &maker::pack(&json)?)
    }

    /// Whether its files could be those of one folder. A link's names become those of downloads.
    fn has_plain_files(&self) -> bool {
        let count = self.folder.len() + self.images.len();
        let texts = self.folder.iter().chain([&self.plan]).map(|it| &it.name);
        let names = BTreeSet::from_iter(texts.chain(self.images.iter().map(|it| &it.name)));
        count <= MOST_FILES
            && names.len() == count + 1
            && names.iter().all(|name| stays_inside(name))
            && self.plan.name.to_lowercase().ends_with(".toml")
            && self.images.iter().all(|it| BASE64_STANDARD.decode(&it.base64).is_ok())
    }
}
