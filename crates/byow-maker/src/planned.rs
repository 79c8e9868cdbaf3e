//! The level of a plan.

use byow::{Planner, Seed, Watch, words::counted};
use byow_formats::{PlanFile, maker::folder_in};

use crate::{
    artwork::Artwork,
    draft::Draft,
    graph::Graph,
    places::{folder_of, is_loose, path_of, stem},
    problem::Problem,
    saved::{SavedPlan, folders_of_templates},
};

const MOST_FOLDERS_NAMED: usize = 8;

impl SavedPlan {
    /// `name` is the plan's. The graph is that of the level or, until there is one, of the plan's own links.
    pub(crate) fn lay_out(
        self,
        name: &str,
        [seed, floor]: [&str; 2],
        is_plain: bool,
        graph: &mut Option<Graph>,
        watch: Watch,
    ) -> Result<Draft, Problem> {
        let in_plan = |error| Problem::in_file(name, &error);
        let mut file: PlanFile = self.text.parse().map_err(in_plan)?;
        let unused = self.add_templates(name, &mut file)?;
        self.add_corridors(name, &mut file)?;
        let (plan, source) = (file.plan().map_err(in_plan)?, file.source(None));
        // Only the file knows the line of a fault, and only the planner its rooms.
        let fault = source.is_err().then(|| Planner::new(&plan).err()).flatten();
        *graph = Graph::of(&plan, fault.as_ref().map_or(&[], |error| error.rooms()));
        let source = source.map_err(in_plan)?;

        let seed: Seed = seed.trim().parse()?;
        let floor = Some(floor.trim()).filter(|it| !it.is_empty()).map_or(Ok(1), str::parse);
        let floor: u32 = floor.map_err(|_| Problem::new("a floor is a whole number from 1"))?;
        let source = source.on_floor(floor).map_err(|error| in_plan(file.explained(&error)))?;
        let level = source.level_watched(seed, watch)?;
        *graph = level.plan().and_then(|drawn| Graph::of(&drawn, &[]));
        let mut draft = Draft::named(&format!("{}-{seed}", stem(name)), level);
        draft.arguments.push(seed.to_string());
        draft.read_from("plan", path_of(name));
        if floor > 1 {
            draft.add_flag("floor", &floor.to_string());
        }
        draft.warnings.extend(self.warnings.into_iter().chain(unused));
        draft.warnings.extend((!is_plain).then(|| draft.level.art_warning()).flatten());
        let art = draft.level.art().map(|it| Artwork::new(it, name, &self.files, is_plain));
        Ok(Draft { source: Some(source), art, ..draft })
    }

    /// Gives a warning if the plan has no use for them.
    fn add_templates(&self, name: &str, file: &mut PlanFile) -> Result<Option<String>, Problem> {
        let templates = self.templates(&file.inner_folders());
        if file.templates_folder().is_none() {
            let count = templates.iter().filter(|it| is_loose(self.origin_of(it))).count();
            let unused = counted(count, "template");
            let warning =
                format!("the plan has no line `templates = \"rooms\"`, so it passes over {unused}");
            return Ok((count > 0).then_some(warning));
        } else if templates.is_empty() {
            return Err(self.want_of_templates(name));
        }
        for template in templates {
            let open = self.files.opener(&template.name);
            let added =
                file.add_linked_template(self.name_in_folder(template), &template.bytes, open);
            added.map_err(|error| Problem::in_file(self.origin_of(template), &error))?;
        }
        Ok(None)
    }

    fn want_of_templates(&self, name: &str) -> Problem {
        let home = format!("{}/", folder_of(name));
        let others = folders_of_templates(&self.files).into_iter().take(MOST_FOLDERS_NAMED);
        let others = others.map(|it| it.strip_prefix(&home).unwrap_or(it));
        let others =
            Vec::from_iter(others.map(|it| format!("`{}`", if it.is_empty() { "." } else { it })));
        let advice = match others.is_empty() {
            true => String::new(),
            false => format!(", or name one that is: {}", others.join(", ")),
        };
        let message = format!("the folder of its templates is not here; add it{advice}");
        let line = folder_in(&self.text).map(|it| self.text[..it.span.start].split('\n').count());
        Problem { file: Some(name.into()), line, ..Problem::new(message) }
    }

    fn add_corridors(&self, name: &str, file: &mut PlanFile) -> Result<(), Problem> {
        let Some(path) = file.corridors_file() else { return Ok(()) };
        let Some(sample) = self.files.find(name, path) else {
            let message = format!(
                "`{}`, which has its corridors, is not here; add that file too",
                path.escape_debug()
            );
            return Err(Problem { file: Some(name.into()), ..Problem::new(message) });
        };
        let set = file.set_corridors(&sample.bytes, self.files.opener(&sample.name));
        set.map_err(|error| Problem::in_file(self.origin_of(sample), &error))
    }
}
