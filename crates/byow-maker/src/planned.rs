//! The level of a plan.

use std::collections::BTreeSet;

use byow::{Plan, Planner, Seed, Watch, words::counted};
use byow_formats::{
    PlanFile, Source,
    maker::{Mention, links_in},
};
use serde::{Deserialize, Serialize};

use crate::{
    draft::Draft,
    graph::Graph,
    problem::Problem,
    shelf::{Shelf, linked_by, stem},
};

/// Templates, and a tileset or two for each.
const MOST_FILES: usize = 4 * Plan::MAX_TEMPLATES;

/// A link holds this as JSON, so its fields stay as they are.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct PlanText {
    pub plan: TextFile,
    /// The folder of its templates, with any tileset that they link to.
    pub folder: Vec<TextFile>,
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct TextFile {
    pub name: String,
    pub text: String,
}

impl PlanText {
    /// Whether its files could be those of one folder. A link's names become those of downloads.
    pub(crate) fn has_plain_files(&self) -> bool {
        let names = BTreeSet::from_iter(self.folder.iter().chain([&self.plan]).map(|it| &it.name));
        self.folder.len() <= MOST_FILES
            && names.len() == self.folder.len() + 1
            && names.iter().all(|name| !name.contains(['/', '\\']) && *name != "..")
            && self.plan.name.to_lowercase().ends_with(".toml")
    }

    /// The graph is set as soon as it is known, which may be before a fault is.
    pub(crate) fn lay_out(
        &self,
        seed: &str,
        graph: &mut Option<Graph>,
        watch: Watch,
    ) -> Result<Draft, Problem> {
        let name = &self.plan.name;
        let in_plan = |error| Problem::in_file(name, &error);
        let mut file: PlanFile = self.plan.text.parse().map_err(in_plan)?;
        let mut warnings = Vec::from_iter(file.warnings().iter().map(|it| format!("{name}: {it}")));
        warnings.extend(self.add_templates(&mut file)?);
        let plan = file.plan().map_err(in_plan)?;
        let planner = Planner::new(&plan);
        *graph = Graph::of(&plan, planner.as_ref().err().map_or(&[], |error| error.rooms()));
        // Only the file knows the line of a fault.
        let planner = planner.or_else(|_| file.planner()).map_err(in_plan)?;

        let seed: Seed = seed.trim().parse()?;
        let source = Source::planned(planner, None).with_warnings(warnings);
        let mut draft =
            Draft::named(&format!("{}-{seed}", stem(name)), source.level_watched(seed, watch)?);
        draft.arguments.push(seed.to_string());
        draft.read_from("plan", name);
        Ok(Draft { source: Some(source), ..draft })
    }

    /// The files of the folder that one of them links to, each with the link.
    pub(crate) fn links_of(&self, file: &TextFile) -> impl Iterator<Item = (Mention, &TextFile)> {
        links_in(&file.text).into_iter().filter_map(|link| {
            let linked = linked_by(&link.path, &self.folder, |it| &it.name)?;
            Some((link, linked))
        })
    }

    /// A `.json` file that another links to is a tileset.
    pub(crate) fn templates(&self) -> Vec<&TextFile> {
        let links = self.folder.iter().flat_map(|file| self.links_of(file));
        let linked = BTreeSet::from_iter(links.map(|(_, file)| &file.name));
        let is_tileset =
            |name: &String| name.to_lowercase().ends_with(".json") && linked.contains(name);
        self.folder
            .iter()
            .filter(|it| PlanFile::is_template(&it.name) && !is_tileset(&it.name))
            .collect()
    }

    /// Gives their warnings.
    fn add_templates(&self, file: &mut PlanFile) -> Result<Vec<String>, Problem> {
        let templates = self.templates();
        let (count, mut shelf, mut warnings) = (templates.len(), Shelf::default(), Vec::new());
        if file.templates_folder().is_none() {
            let unused = counted(count, "template");
            let warning =
                format!("the plan has no line `templates = \"rooms\"`, so it passes over {unused}");
            return Ok(Vec::from_iter((count > 0).then_some(warning)));
        }
        self.folder.iter().for_each(|it| shelf.add(&it.name, it.text.as_bytes()));
        for TextFile { name, text } in templates {
            let added = file.add_linked_template(name, text.as_bytes(), |path| shelf.open(path));
            let added = added.map_err(|error| Problem::in_file(name, &error))?;
            warnings.extend(added.into_iter().map(|warning| format!("{name}: {warning}")));
        }
        Ok(warnings)
    }
}
