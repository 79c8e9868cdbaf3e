//! The names of a maker's files.
//!
//! A file that came in a folder is named by its path, as `rooms/cell.tmx` or `./tiles.png`. One with no `/` came
//! loose, so its place is not known.

pub(crate) fn is_loose(name: &str) -> bool {
    !name.contains('/')
}

/// The name of the file at a path.
pub(crate) fn placed(path: &str) -> String {
    if is_loose(path) { format!("./{path}") } else { path.into() }
}

pub(crate) fn path_of(name: &str) -> &str {
    name.strip_prefix("./").unwrap_or(name)
}

pub(crate) fn folder_of(name: &str) -> &str {
    path_of(name).rsplit_once('/').map_or("", |(folder, _)| folder)
}

pub(crate) fn last_step(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}

/// A file's name without its folders and its extension.
pub(crate) fn stem(path: &str) -> &str {
    let file = last_step(path);
    file.rsplit_once('.').map(|(stem, _)| stem).filter(|stem| !stem.is_empty()).unwrap_or(file)
}

pub(crate) fn within(folder: &str, path: &str) -> String {
    if folder.is_empty() { path.into() } else { format!("{folder}/{path}") }
}

/// Where a link leads from a folder. `None` if that is outside all that the page has.
pub(crate) fn resolved(folder: &str, link: &str) -> Option<String> {
    if link.is_empty() || link.starts_with(['/', '\\']) || link.contains(':') {
        return None;
    }
    let mut place = Vec::new();
    for step in folder.split('/').chain(link.split(['/', '\\'])) {
        match step {
            "" | "." => {}
            ".." => drop(place.pop()?),
            _ => place.push(step),
        }
    }
    Some(place.join("/"))
}

/// As [`resolved`], unless it goes by way of a folder that a download might not have.
pub(crate) fn followed(folder: &str, link: &str) -> Option<String> {
    let mut down = link.split('/').skip_while(|step| ["", ".", ".."].contains(step));
    resolved(folder, link).filter(|_| down.all(|step| step != ".."))
}

/// Whether a file of this name would be unpacked inside the folder that it is unpacked in.
pub(crate) fn stays_inside(name: &str) -> bool {
    let is_plain = |step: &str| !["", ".", ".."].contains(&step) && !step.contains('\\');
    path_of(name).split('/').all(is_plain) && !folder_of(name).contains(':')
}
