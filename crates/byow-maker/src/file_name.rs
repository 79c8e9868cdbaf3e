//! The names of files.

/// A file's name without its extension.
pub(crate) fn stem(file: &str) -> &str {
    file.rsplit_once('.').map(|(stem, _)| stem).filter(|stem| !stem.is_empty()).unwrap_or(file)
}
