//! A plan as a TOML file, with its templates.

mod document;
mod write;

use std::{
    collections::{BTreeMap, BTreeSet},
    io,
    path::Path,
    str::FromStr,
};

use byow::{
    Plan, Planner, Size, Template,
    plan::{PlanError, PlanPart},
};
pub use write::plan_to_toml;

use self::document::Tuning;
use crate::{
    encoding::{content, decode},
    error::{ReadError, excerpt},
    format::Format,
    legend::Legend,
    level::Source,
    linked_files::no_file,
    matching::folded,
    read::{Purpose, read_bytes},
};

const MOST_WARNINGS: usize = 20;

/// A plan as its maker wrote it, so that a fault can be given its line.
///
/// ```
/// use byow_formats::PlanFile;
///
/// let mut file = PlanFile::read(br#"
///     start = "gate"
///     goal = "tomb"
///     templates = "rooms"
///     links = [{ rooms = ["gate", "hall", "tomb"] }]
/// "#)?;
/// assert_eq!(file.templates_folder(), Some("rooms"));
/// file.add_template("cell.txt", b"#####\n#...#\n#...#\n#####\n")?;
/// let level = file.planner()?.generate(7.into())?;
/// assert_eq!(level.room_role(0).unwrap().template, "cell");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct PlanFile {
    /// Without its templates.
    plan: Plan,
    text: String,
    lines_above: usize,
    /// Where in the text each part starts.
    offsets: BTreeMap<PlanPart, usize>,
    folder: Option<String>,
    legend: Legend,
    usual: Tuning,
    tunings: BTreeMap<String, Tuning>,
    templates: BTreeMap<String, Template>,
    /// Each starts with its template's file.
    template_warnings: Vec<String>,
}

impl PlanFile {
    /// The largest plan that is read, and the largest template: 4 MiB.
    pub const MAX_BYTES: usize = 4 << 20;

    /// Reads it as [`Map::read`](crate::Map::read) would text. What it says is checked by [`PlanFile::planner`].
    pub fn read(bytes: &[u8]) -> Result<PlanFile, ReadError> {
        require_small(bytes.len())?;
        decode(bytes)?.parse()
    }

    /// The folder of its templates, from the plan's own. Give each file there that
    /// [is one](PlanFile::is_template) to [`PlanFile::add_template`].
    pub fn templates_folder(&self) -> Option<&str> {
        self.folder.as_deref()
    }

    /// Whether a file's name is that of a map, and not of a hidden file, an image or a tileset.
    pub fn is_template(file_name: &str) -> bool {
        let is_read =
            |format| matches!(format, Format::Text | Format::Json | Format::Tmx | Format::Tmj);
        !file_name.starts_with('.') && Format::of_path(Path::new(file_name)).is_some_and(is_read)
    }

    /// Adds a map of any format as a template, named as its file is without the extension. The order in
    /// which they are added does not matter. It gives the map's [warnings](crate::Map::warnings), and an error's
    /// place is in that file.
    pub fn add_template(
        &mut self,
        file_name: &str,
        bytes: &[u8],
    ) -> Result<Vec<String>, ReadError> {
        self.add_linked_template(file_name, bytes, no_file)
    }

    /// As [`PlanFile::add_template`], with `open` as for [`Map::read_linked`](crate::Map::read_linked).
    pub fn add_linked_template(
        &mut self,
        file_name: &str,
        bytes: &[u8],
        mut open: impl FnMut(&str) -> io::Result<Vec<u8>>,
    ) -> Result<Vec<String>, ReadError> {
        let stem = file_name.rsplit_once('.').filter(|_| PlanFile::is_template(file_name));
        let name = stem.map_or(file_name, |(stem, _)| stem);
        if self.templates.contains_key(name) {
            return Err(ReadError::new(format!(
                "another template is named `{}` too",
                excerpt(name)
            )));
        } else if self.templates.len() == Plan::MAX_TEMPLATES {
            return Err(ReadError::new(format!(
                "more than the limit of {} templates",
                Plan::MAX_TEMPLATES
            )));
        }
        require_small(bytes.len())?;
        let map = read_bytes(bytes, &self.legend, Purpose::Template, &mut open)?;
        let template = Template::new(name, &map.world).map_err(|error| match *error.part() {
            PlanPart::Template(_, Some(at)) => ReadError::at(map.place(at), error),
            _ => ReadError::new(error),
        })?;
        self.templates.insert(name.into(), self.usual.applied_to(template));
        let named = map.warnings.iter().map(|warning| format!("template `{file_name}`: {warning}"));
        self.template_warnings.extend(named);
        Ok(map.warnings)
    }

    /// The plan with its templates, to change before it is laid out.
    pub fn plan(&self) -> Result<Plan, ReadError> {
        if let Some(folder) = self.folder.as_ref().filter(|_| self.templates.is_empty()) {
            let problem =
                format!("`{}` has no template: no text, JSON, TMX or TMJ file", excerpt(folder));
            return Err(self.fault(&PlanPart::Field("templates"), problem));
        }
        let mut templates = self.templates.clone();
        let is_wanted = |name: &str| self.templates.is_empty() || self.tunings.contains_key(name);
        let is_tuned = !self.tunings.is_empty() || self.usual != Tuning::default();
        for template in is_tuned.then(Template::built_in).into_iter().flatten() {
            if is_wanted(template.name()) {
                templates.entry(template.name().into()).or_insert(self.usual.applied_to(template));
            }
        }
        for (name, tuning) in &self.tunings {
            let Some(template) = templates.remove(name) else {
                let known =
                    Vec::from_iter(templates.keys().take(30).map(|it| excerpt(it))).join(", ");
                let problem =
                    format!("there is no template `{}`; there are {known}", excerpt(name));
                return Err(self.fault(&PlanPart::Template(name.clone(), None), problem));
            };
            templates.insert(name.clone(), tuning.applied_to(template));
        }
        let mut plan = self.plan.clone();
        plan.templates = templates.into_values().collect();
        Ok(plan)
    }

    /// What may be a slip, though it makes a plan: a room whose name is another's but for case, spaces, `-`
    /// or `_`. Each is a sentence that starts with its line.
    pub fn warnings(&self) -> Vec<String> {
        let (mut firsts, mut seen) = (BTreeMap::new(), BTreeSet::new());
        let names = self.plan.links.iter().flat_map(|link| &link.rooms);
        let twins = names.filter(|name| seen.insert(*name)).filter_map(|name| {
            let first = *firsts.entry(folded(name)).or_insert(name);
            (first != name).then_some((name, first))
        });
        let warning = |(name, first): (&String, &String)| {
            let (new, old) = (excerpt(name), excerpt(first));
            let problem =
                format!("`{new}` is a room apart from `{old}`; if they are one, spell them alike");
            self.fault(&PlanPart::Mention(name.clone()), problem).to_string()
        };
        twins.take(MOST_WARNINGS).map(warning).collect()
    }

    /// As [`Planner::new`], with the line of any fault.
    pub fn planner(&self) -> Result<Planner, ReadError> {
        Planner::new(&self.plan()?).map_err(|error: PlanError| self.fault(error.part(), &error))
    }

    /// Its levels, as [`Source::planned`] gives them, with the warnings of the plan and its templates. It
    /// fails as [`PlanFile::planner`] does.
    pub fn source(&self, size: Option<Size>) -> Result<Source, ReadError> {
        let warnings = [self.warnings(), self.template_warnings.clone()].concat();
        Ok(Source::planned(self.planner()?, size).with_warnings(warnings))
    }

    fn fault(&self, part: &PlanPart, problem: impl std::fmt::Display) -> ReadError {
        let offset = self.offsets.get(part).or_else(|| match part {
            PlanPart::Room(name) => self.offsets.get(&PlanPart::Mention(name.clone())),
            _ => None,
        });
        match offset {
            Some(&offset) => {
                ReadError::at_offset(&self.text, offset, problem).below(self.lines_above)
            }
            None => ReadError::new(problem),
        }
    }
}

impl FromStr for PlanFile {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<PlanFile, ReadError> {
        require_small(text.len())?;
        let (lines_above, text) = content(text, &Legend::default());
        let file = document::read(text).map_err(|error| error.below(lines_above))?;
        Ok(PlanFile { lines_above, ..file })
    }
}

fn require_small(bytes: usize) -> Result<(), ReadError> {
    let too_large =
        || ReadError::new("it is larger than the limit of 4 MiB for a plan or a template");
    (bytes <= PlanFile::MAX_BYTES).then_some(()).ok_or_else(too_large)
}
