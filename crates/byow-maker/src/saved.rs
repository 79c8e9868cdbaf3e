//! A plan and its files, laid out in folders as the command looks for them.

use std::{collections::BTreeSet, ops::Range};

use byow_formats::{
    PlanFile,
    maker::{Mention, folder_in},
};

use crate::{
    planned::{PlanText, TextFile},
    problem::Problem,
    shelf::{is_project, last_step},
};

/// For templates whose own folder is not named, or is not inside the plan's.
const USUAL_FOLDER: &str = "rooms";
/// Beside a file, for what it links to in a place that the download cannot have.
const LINKED_FOLDER: &str = "linked";
/// For all projects but the one that is used, since the command refuses a folder with several.
const UNUSED_FOLDER: &str = "unused";
/// A template links to an object's template, and that to a tileset.
const MOST_LINKS_DEEP: usize = 2;
/// One file may be linked to by any number of paths, and is saved at each.
const MOST_BYTES: usize = 128 << 20;

struct FileTree<'a> {
    plan: &'a PlanText,
    /// That of the templates.
    folder: Vec<String>,
    paths: BTreeSet<String>,
    /// Of the plan's files that have a place.
    names: BTreeSet<&'a str>,
    files: Vec<TextFile>,
    bytes: usize,
}

impl PlanText {
    /// Each file is named by its path from the plan's folder. A text changes only where it names a place
    /// that the download cannot have.
    pub fn saved(&self) -> Result<Vec<TextFile>, Problem> {
        let mut plan = self.plan.clone();
        let mut folder = vec![USUAL_FOLDER.to_string()];
        if let Some(Mention { span, path }) = folder_in(&plan.text) {
            match followed(&[], &path) {
                Some(inside) => folder = inside,
                None => plan.text.replace_range(span, USUAL_FOLDER),
            }
        }
        let (paths, names, files) = (BTreeSet::new(), BTreeSet::new(), vec![plan]);
        let mut tree =
            FileTree { plan: self, folder: folder.clone(), paths, names, files, bytes: 0 };
        for template in self.templates() {
            tree.add(template, within(&folder, &[&template.name]), MOST_LINKS_DEEP)?;
        }
        let project = self.folder.iter().rfind(|file| is_project(&file.name));
        for file in &self.folder {
            if is_project(&file.name) && Some(file) != project {
                tree.add(file, within(&folder, &[UNUSED_FOLDER, &file.name]), 0)?;
            } else if !tree.names.contains(file.name.as_str()) {
                tree.add(file, within(&folder, &[&file.name]), 0)?;
            }
        }
        Ok(tree.files)
    }
}

impl<'a> FileTree<'a> {
    /// Adds a file, and what it links to within `depth` links.
    fn add(&mut self, file: &'a TextFile, path: Vec<String>, depth: usize) -> Result<(), Problem> {
        if !self.paths.insert(path.join("/")) {
            return Ok(());
        }
        self.names.insert(&file.name);
        self.bytes += file.text.len();
        if self.bytes > MOST_BYTES {
            return Err(Problem::new("with all that they link to, its templates pass 128 MiB"));
        }
        let (from, mut changes) = (&path[..path.len() - 1], Vec::new());
        for (link, linked) in self.plan.links_of(file).filter(|_| depth > 0) {
            let place = followed(from, &link.path).filter(|it| !self.is_taken_for_template(it));
            let place = place.unwrap_or_else(|| {
                let (start, name) = (link.span.start, last_step(&link.path));
                let written = &file.text[link.span];
                let folders = written.rfind(['/', '\\']).map_or(0, |end| end + 1);
                changes.push(start..start + folders);
                within(from, &[LINKED_FOLDER, name])
            });
            self.add(linked, place, depth - 1)?;
        }
        let text = with_linked_folder(&file.text, &changes);
        self.files.push(TextFile { name: path.join("/"), text });
        Ok(())
    }

    /// A tileset may be a `.json` file, as a template may.
    fn is_taken_for_template(&self, path: &[String]) -> bool {
        path.split_last()
            .is_some_and(|(name, folder)| folder == self.folder && PlanFile::is_template(name))
    }
}

/// Where a path leads from a folder of the download. `None` if it leaves the download, or goes by way of
/// a folder that nothing would be saved in.
fn followed(from: &[String], path: &str) -> Option<Vec<String>> {
    if path.is_empty() || path.starts_with('/') || path.contains(':') {
        return None;
    }
    let mut place = from.to_vec();
    let mut steps = path.split('/').filter(|step| !["", "."].contains(step)).peekable();
    while steps.next_if_eq(&"..").is_some() {
        place.pop()?;
    }
    place.extend(steps.map(String::from));
    place.iter().all(|step| step != "..").then_some(place)
}

fn within(folder: &[String], steps: &[&str]) -> Vec<String> {
    folder.iter().cloned().chain(steps.iter().map(|&step| step.into())).collect()
}

/// `folders` are where the text names others, in order.
fn with_linked_folder(text: &str, folders: &[Range<usize>]) -> String {
    let (mut changed, mut done) = (String::new(), 0);
    for folder in folders {
        changed.extend([&text[done..folder.start], LINKED_FOLDER, "/"]);
        done = folder.end;
    }
    changed + &text[done..]
}
