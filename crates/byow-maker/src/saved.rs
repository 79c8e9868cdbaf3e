//! A plan and its files, laid out in folders as the command looks for them. The page makes its level from
//! these too, so that the two agree.

use std::{
    collections::{BTreeMap, BTreeSet, btree_map::Entry},
    ops::Range,
    rc::Rc,
};

use byow_formats::{
    PlanFile,
    maker::{Mention, corridors_in, folder_in, links_in},
};

use crate::{
    places::{folder_of, followed, is_loose, last_step, path_of, placed, resolved, within},
    plan_text::PlanText,
    problem::Problem,
    shelf::{File, Shelf, is_project},
};

/// For templates whose own folder is not named, or is outside the download.
const USUAL_FOLDER: &str = "rooms";
/// Beside a file, for what it links to in a place that the download cannot have.
const LINKED_FOLDER: &str = "linked";
/// For all loose projects but the one that is used, since the command refuses a folder with several.
const UNUSED_FOLDER: &str = "unused";
/// A template links to an object's template, that to a tileset, and that to an image.
const MOST_LINKS_DEEP: usize = 3;
/// One file may be linked to by any number of paths, and is saved at each.
const MOST_BYTES: usize = 128 << 20;
const MOST_WARNINGS: usize = 3;

/// A text changes only where it names a place that the download cannot have.
#[derive(Default)]
pub(crate) struct SavedPlan {
    /// The plan's own.
    pub text: String,
    /// All the others, each named by its path.
    pub files: Shelf,
    /// That of the templates.
    pub folder: String,
    /// The page's names for the files that the plan reads, and for all that came loose.
    pub needed: BTreeSet<String>,
    pub warnings: Vec<String>,
    /// The page's name for the file at each path.
    origins: BTreeMap<String, String>,
    bytes: usize,
}

/// The part of a text that is replaced, and what with.
type Change = (Range<usize>, String);

impl PlanText {
    /// With its images, each named by its path.
    pub fn saved(&self, images: &Shelf) -> Result<Vec<File>, Problem> {
        let SavedPlan { text, files, .. } = SavedPlan::new(self, images)?;
        let at_path = |file: &File| File::new(path_of(&file.name), file.bytes.clone());
        let plan = File::new(path_of(&self.plan.name), text.as_bytes());
        Ok([plan].into_iter().chain(files.files().iter().map(at_path)).collect())
    }
}

impl SavedPlan {
    pub fn new(PlanText { plan, folder }: &PlanText, images: &Shelf) -> Result<SavedPlan, Problem> {
        let mut given = images.clone();
        folder.iter().for_each(|file| given.add(&file.name, file.text.as_bytes()));
        let (home, named, mut changes) = (folder_of(&plan.name), folder_in(&plan.text), Vec::new());
        let place = named.as_ref().and_then(|it| followed(home, &it.path));
        if let Some(Mention { span, .. }) = named.as_ref().filter(|_| place.is_none()) {
            changes.push((span.clone(), USUAL_FOLDER.into()));
        }
        let folder = place.unwrap_or_else(|| within(home, USUAL_FOLDER));
        let mut saved = SavedPlan { folder, ..SavedPlan::default() };
        saved.origins.insert(path_of(&plan.name).into(), plan.name.clone());

        let corridors = corridors_in(&plan.text);
        let corridors =
            corridors.and_then(|link| Some((given.find(&plan.name, &link.path)?, link)));
        let own_folder = named.as_ref().and_then(|it| folder_meant(&given, home, &it.path));
        for template in templates(&given, own_folder, corridors.as_ref().map(|it| it.0)) {
            let path = within(&saved.folder, last_step(&template.name));
            saved.add(&given, template, path, MOST_LINKS_DEEP)?;
        }
        // As for the command, a folder within that one is read only if a room names it.
        let parsed = plan.text.parse::<PlanFile>().ok();
        for (own, inner) in own_folder.iter().flat_map(|own| {
            parsed.iter().flat_map(PlanFile::inner_folders).map(move |it| (own, it))
        }) {
            let (from, to) = (within(own, inner), within(&saved.folder, inner));
            for template in templates(&given, Some(&from), corridors.as_ref().map(|it| it.0))
                .into_iter()
                .filter(|it| !is_loose(&it.name))
            {
                saved.add(
                    &given,
                    template,
                    within(&to, last_step(&template.name)),
                    MOST_LINKS_DEEP,
                )?;
            }
        }
        if let Some((file, link)) = corridors {
            let path = followed(home, &link.path).unwrap_or_else(|| {
                changes.push(into_linked_folder(&plan.text, &link));
                within(home, &format!("{LINKED_FOLDER}/{}", last_step(&link.path)))
            });
            saved.add(&given, file, path, MOST_LINKS_DEEP)?;
        }
        saved.add_the_rest(&given, named.is_some())?;
        changes.sort_by_key(|(span, _)| span.start);
        Ok(SavedPlan { text: changed(&plan.text, &changes), ..saved })
    }

    /// As the command lists them.
    pub fn templates(&self, inner_folders: &BTreeSet<&str>) -> Vec<&File> {
        let folders = BTreeSet::from_iter(
            inner_folders.iter().map(|it| within(&self.folder, it)).chain([self.folder.clone()]),
        );
        let is_template = |it: &&File| {
            folders.contains(folder_of(&it.name)) && PlanFile::is_template(last_step(&it.name))
        };
        let mut templates = Vec::from_iter(self.files.files().iter().filter(is_template));
        templates.sort_by_key(|file| &file.name);
        templates
    }

    /// Of one of those, such as `boss/pit.tmx`.
    pub fn name_in_folder<'a>(&self, template: &'a File) -> &'a str {
        path_of(&template.name)[self.folder.len()..].trim_start_matches('/')
    }

    /// What the page calls one of its files.
    pub fn origin_of(&self, file: &File) -> &str {
        &self.origins[path_of(&file.name)]
    }

    /// Adds a file, and what it links to within `depth` links.
    fn add(
        &mut self,
        given: &Shelf,
        file: &File,
        path: String,
        depth: usize,
    ) -> Result<(), Problem> {
        if self.origins.contains_key(&path) {
            return Ok(());
        }
        self.origins.insert(path.clone(), file.name.clone());
        self.needed.insert(file.name.clone());
        self.bytes += file.bytes.len();
        if self.bytes > MOST_BYTES {
            return Err(Problem::new("with all that they link to, its templates pass 128 MiB"));
        }
        let text = str::from_utf8(&file.bytes).ok().filter(|_| depth > 0).unwrap_or_default();
        let (from, mut changes) = (folder_of(linking(&path)), Vec::new());
        for link in links_in(text) {
            let Some(linked) = given.find(linking(&file.name), &link.path) else { continue };
            self.warn_if_elsewhere(file, &link, linked);
            let place = followed(from, &link.path).filter(|it| !self.is_taken_for_template(it));
            let place = place.unwrap_or_else(|| {
                changes.push(into_linked_folder(text, &link));
                within(from, &format!("{LINKED_FOLDER}/{}", last_step(&link.path)))
            });
            self.add(given, linked, place, depth - 1)?;
        }
        let bytes = match changes.is_empty() {
            true => file.bytes.clone(),
            false => Rc::from(changed(text, &changes).as_bytes()),
        };
        self.files.add(&placed(&path), bytes);
        Ok(())
    }

    /// What no link leads to stays where it was. If it came loose, it goes beside the templates.
    fn add_the_rest(&mut self, given: &Shelf, names_folder: bool) -> Result<(), Problem> {
        let project = given.project_of(&within(&self.folder, "*")).ok().map(|it| &it.name);
        for file in given.files() {
            let File { name, bytes } = file;
            if self.needed.contains(name) {
                continue;
            } else if !is_loose(name) && Some(name) != project {
                let path = match names_folder && self.is_taken_for_template(name) {
                    true => within(&self.folder, &within(UNUSED_FOLDER, last_step(name))),
                    false => path_of(name).into(),
                };
                if let Entry::Vacant(free) = self.origins.entry(path) {
                    self.files.add(&placed(free.key()), bytes.clone());
                    free.insert(name.clone());
                }
                continue;
            }
            let is_in_the_way =
                PlanFile::is_template(name) || is_project(name) && Some(name) != project;
            let path = match is_loose(name) {
                true if is_in_the_way => within(&self.folder, &within(UNUSED_FOLDER, name)),
                true => within(&self.folder, name),
                false => path_of(name).into(),
            };
            self.add(given, file, path, 0)?;
        }
        Ok(())
    }

    /// The command would not find it, and it may be another file of the same name.
    fn warn_if_elsewhere(&mut self, file: &File, link: &Mention, linked: &File) {
        let are_placed = !is_loose(&file.name) && !is_loose(&linked.name);
        let (from, found) = (path_of(&file.name), path_of(&linked.name));
        let place = resolved(folder_of(linking(from)), &link.path).filter(|_| are_placed);
        if let Some(place) = place.filter(|it| it.to_lowercase() != found.to_lowercase())
            && self.warnings.len() < MOST_WARNINGS
        {
            self.warnings.push(format!(
                "`{from}` names `{place}`, which is not here, so `{found}` stands in for it"
            ));
        }
    }

    /// A tileset may be a `.json` file, as a template may.
    fn is_taken_for_template(&self, path: &str) -> bool {
        folder_of(path) == self.folder && PlanFile::is_template(last_step(path))
    }
}

/// The folders that came with templates in them.
pub(crate) fn folders_of_templates(given: &Shelf) -> BTreeSet<&str> {
    let names = given.files().iter().map(|file| file.name.as_str());
    names
        .filter(|it| !is_loose(it) && PlanFile::is_template(last_step(it)))
        .map(folder_of)
        .collect()
}

/// Where a plan's link leads, or else a folder of that name, which may have come apart from the plan.
fn folder_meant<'a>(given: &'a Shelf, home: &str, link: &str) -> Option<&'a str> {
    let (folders, name) = (folders_of_templates(given), last_step(link.trim_end_matches('/')));
    // It may hold only folders of templates.
    let outer = BTreeSet::from_iter(folders.iter().map(|it| folder_of(it)));
    [folders, outer].into_iter().find_map(|folders| {
        let exact = resolved(home, link).and_then(|place| folders.get(place.as_str()).copied());
        exact.or_else(|| folders.into_iter().find(|it| !it.is_empty() && last_step(it) == name))
    })
}

/// Those in the folder, and those that came loose. A `.json` file that another links to is a tileset.
fn templates<'a>(
    given: &'a Shelf,
    folder: Option<&str>,
    corridors: Option<&File>,
) -> Vec<&'a File> {
    let is_at_hand = |file: &&File| match is_loose(&file.name) {
        true => corridors.is_none_or(|it| it.name != file.name),
        false => Some(folder_of(&file.name)) == folder,
    };
    let at_hand = || given.files().iter().filter(is_at_hand);
    let is_json = |file: &File| file.name.to_lowercase().ends_with(".json");
    let mut linked = BTreeSet::new();
    if at_hand().any(is_json) {
        for file in at_hand().chain(corridors) {
            let links = links_in(str::from_utf8(&file.bytes).unwrap_or_default());
            let files = links.iter().filter_map(|link| given.find(&file.name, &link.path));
            linked.extend(files.filter(|it| is_json(it)).map(|it| &it.name));
        }
    }
    let is_template = |it: &&File| PlanFile::is_template(last_step(&it.name));
    at_hand().filter(is_template).filter(|it| !linked.contains(&it.name)).collect()
}

/// The links of an LDtk level are from its project's folder, which is that of its own folder.
fn linking(name: &str) -> &str {
    if name.to_lowercase().ends_with(".ldtkl") { folder_of(name) } else { name }
}

fn into_linked_folder(text: &str, Mention { span, .. }: &Mention) -> Change {
    let folders = text[span.clone()].rfind(['/', '\\']).map_or(0, |end| end + 1);
    (span.start..span.start + folders, format!("{LINKED_FOLDER}/"))
}

/// The changes are in the order of the text.
fn changed(text: &str, changes: &[Change]) -> String {
    let (mut changed, mut done) = (String::new(), 0);
    for (span, new) in changes {
        changed.extend([&text[done..span.start], new]);
        done = span.end;
    }
    changed + &text[done..]
}
