//! Reads a map with all that a maker may say of it.

use crate::{
    error::ReadError,
    files::{Files, TILED_PROJECT, unreadable_project},
    legend::Legend,
    map::Map,
};

/// What a maker says of a map that its file does not.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct ReadOptions {
    /// What its glyphs or its layers mean.
    pub legend: Legend,
    /// The level to read, of an LDtk project that has several.
    pub level: Option<String>,
    /// The names of the keys that are used up, as for [`Map::consuming`].
    pub consumed: Vec<String>,
    /// The path of its Tiled project, in place of the nearest.
    pub project: Option<String>,
    /// How often its pursuers rest, in place of what the file says.
    pub rest: Option<u32>,
    /// Whether it is only to be shown or converted, as by [`Map::read_in_part`].
    pub in_part: bool,
}

impl Map {
    /// Reads a map that lies in the folder of `files`, and whatever it links to.
    pub fn read_with(
        bytes: &[u8],
        options: &ReadOptions,
        files: &mut impl Files,
    ) -> Result<Map, ReadError> {
        #[cfg(feature = "read-tiled")]
        let only = options.level.as_ref().map(|it| Map::only_level(bytes, it)).transpose()?;
        #[cfg(feature = "read-tiled")]
        let bytes = only.as_deref().unwrap_or(bytes);
        let open = |link: &str| match &options.project {
            Some(path) if link == TILED_PROJECT => {
                files.read(path).map_err(|it| unreadable_project(&files.name_of(path), &it))
            }
            _ => files.opener("")(link),
        };
        let mut map = match options.in_part {
            false => Map::read_linked(bytes, &options.legend, open)?,
            true => Map::read_in_part(bytes, &options.legend, open)?,
        };
        map.rest = options.rest.or(map.rest);
        if !options.consumed.is_empty() {
            let consuming = map.consuming(options.consumed.iter().map(String::as_str));
            map = consuming.map_err(|error| ReadError::new(format!("`consumed`: {error}")))?;
            if !options.in_part {
                map.require_provable()?;
            }
        }
        Ok(map)
    }
}
