//! Reads a map in whichever format its first bytes announce.

use std::{io, str::FromStr};

use crate::{
    encoding::{NOT_TEXT, content, decode, outside_fence},
    error::{Place, ReadError},
    files::{Open, no_file},
    json,
    legend::Legend,
    link,
    map::{MAX_FILE_BYTES, Map},
    matching::match_names,
    moving_ai,
    syntax::{Syntax, refuse_binary},
    text,
};

#[cfg(not(feature = "read-tiled"))]
pub(crate) const NO_READER: &str = "this build cannot read Tiled or LDtk files";
const NO_ROOM: &str = "this is not a room drawn in byow's glyphs or in those of the plan's `legend`; \
                       keep other files out of the folder of templates";

impl Map {
    /// Reads a text map, byow's JSON, a Tiled map (TMX or TMJ), an LDtk project of one level, a Moving AI map or
    /// the link to a drawn floor, told apart by content. It may be UTF-8 or, after a byte-order mark, UTF-16, and may be in a Markdown code fence.
    ///
    /// It refuses a file with something that has no meaning and could change a verdict on the map.
    /// [`Map::read_in_part`] passes that over.
    ///
    /// Tiled and LDtk need the `read-tiled` feature, which is on by default.
    ///
    /// ```
    /// let map = byow_formats::Map::read(b"\r\n#####\r\n#@.k+  \r\n#####")?;
    /// assert_eq!(map.world.to_string(), "#####\n#@.k+\n#####\n");
    /// # Ok::<(), byow_formats::ReadError>(())
    /// ```
    pub fn read(bytes: &[u8]) -> Result<Map, ReadError> {
        Map::read_linked(bytes, &Legend::default(), no_file)
    }

    /// As [`Map::read`], for a map in another program's glyphs, or with layers and types of its own,
    /// or whose tilesets or templates are files of their own.
    ///
    /// `open` is given the path of each such file from the map's folder, with `/` between its parts. It is
    /// also asked for [`TILED_PROJECT`](crate::TILED_PROJECT).
    ///
    /// ```no_run
    /// use std::{fs, path::Path};
    ///
    /// let (path, legend) = (Path::new("maps/cave.tmx"), "layer:Ground=floor,layer:Walls=wall".parse()?);
    /// let map = byow_formats::Map::read_linked(&fs::read(path)?, &legend, |link| {
    ///     fs::read(path.with_file_name(link))
    /// })?;
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn read_linked(
        bytes: &[u8],
        legend: &Legend,
        mut open: impl FnMut(&str) -> io::Result<Vec<u8>>,
    ) -> Result<Map, ReadError> {
        read_bytes(bytes, legend, Purpose::Verdict, &mut open)
    }

    /// As [`Map::read_linked`], for a map that is only to be shown or converted. What could make a verdict
    /// false, such as a layer that the legend does not name, is then a [warning](Map::warnings).
    /// Its [`Level`](crate::Level) can be exported, but not proven or played.
    pub fn read_in_part(
        bytes: &[u8],
        legend: &Legend,
        mut open: impl FnMut(&str) -> io::Result<Vec<u8>>,
    ) -> Result<Map, ReadError> {
        Ok(Map { is_partial: true, ..read_bytes(bytes, legend, Purpose::Conversion, &mut open)? })
    }
}

/// What a map is read for.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Purpose {
    Verdict,
    Conversion,
    /// A plan's legend may have no entry for its format, and its objects are expected to be markers.
    Template {
        /// Whether its sockets may have types, and differ from its exit.
        has_openings: bool,
    },
}

impl Purpose {
    pub(crate) fn is_template(self) -> bool {
        matches!(self, Purpose::Template { .. })
    }

    pub(crate) fn has_openings(self) -> bool {
        self == Purpose::Template { has_openings: true }
    }

    /// For something that is passed over and could change a verdict.
    pub(crate) fn refuse_or_warn(
        self,
        risk: Option<ReadError>,
        warnings: &mut Vec<String>,
    ) -> Result<(), ReadError> {
        match risk {
            Some(risk) if self != Purpose::Conversion => return Err(risk),
            risk => warnings.extend(risk.map(|it| it.to_string())),
        }
        Ok(())
    }
}

pub(crate) fn read_bytes(
    bytes: &[u8],
    legend: &Legend,
    purpose: Purpose,
    open: Open,
) -> Result<Map, ReadError> {
    refuse_binary(bytes)?;
    read(&decode(bytes)?, legend, purpose, open)
}

/// A level's name if it is of an LDtk project, and the level.
pub(crate) type NamedMap = (Option<String>, Result<Map, ReadError>);

/// Each level of an LDtk project, or else the file's one map, which has no name.
pub(crate) fn read_templates(
    bytes: &[u8],
    legend: &Legend,
    purpose: Purpose,
    open: Open,
) -> Result<Vec<NamedMap>, ReadError> {
    refuse_binary(bytes)?;
    let text = decode(bytes)?;
    // The search spares other JSON a pass.
    #[cfg(feature = "read-tiled")]
    if let (above, text) = content(&text, legend)
        && text.contains("\"jsonVersion\"")
        && let Ok(Syntax::Ldtk) = Syntax::of(text)
    {
        let project = crate::ldtk::Project::parse(text, legend).map_err(|it| it.below(above))?;
        let levels = project.into_templates(purpose, open).into_iter();
        return Ok(levels.map(|(name, map)| (Some(name), map.map(match_names))).collect());
    }
    Ok(vec![(None, read(&text, legend, purpose, open))])
}

/// As [`Map::read`], for a file that is text already.
impl FromStr for Map {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Map, ReadError> {
        if text.len() > MAX_FILE_BYTES {
            return Err(ReadError::too_large());
        }
        read(text, &Legend::default(), Purpose::Verdict, &mut no_file)
    }
}

#[cfg_attr(
    not(feature = "read-tiled"),
    expect(unused_variables, reason = "only Tiled and LDtk link to files")
)]
fn read(text: &str, legend: &Legend, purpose: Purpose, open: Open) -> Result<Map, ReadError> {
    let (above, text) = content(text, legend);
    let in_its_file = |map: Map| Map { lines_skipped: above + map.lines_skipped, ..map };
    // A link is left to the letter, since it must give the very game that was shared.
    let as_meant = |map| {
        let map = match_names(map);
        if purpose == Purpose::Verdict { map.require_provable().map(|()| map) } else { Ok(map) }
    };
    let syntax = Syntax::of(text);
    let is_drawn = matches!(syntax, Ok(Syntax::Text));
    let read = syntax.and_then(|syntax| match syntax {
        _ if let Some(problem) = syntax.misfit(legend).filter(|_| !purpose.is_template()) => {
            Err(ReadError::new(problem))
        }
        Syntax::Text => text::read(text, legend, purpose).map(in_its_file).and_then(as_meant),
        Syntax::MovingAi => {
            moving_ai::read(text, legend, purpose).map(in_its_file).and_then(as_meant)
        }
        Syntax::Json => json::read(text, purpose).and_then(as_meant),
        Syntax::Link(packed) => link::read(packed),
        #[cfg(feature = "read-tiled")]
        Syntax::Tiled => crate::tiled::read::map(text, legend, purpose, open).and_then(as_meant),
        #[cfg(feature = "read-tiled")]
        Syntax::Ldtk => {
            crate::ldtk::Project::parse(text, legend)?.into_map(purpose, open).and_then(as_meant)
        }
        #[cfg(not(feature = "read-tiled"))]
        Syntax::Tiled | Syntax::Ldtk => Err(ReadError::new(NO_READER)),
    });
    read.map_err(|error| {
        // A plan from elsewhere may name any folder, so only a file that is plainly a room is quoted.
        let may_quote = !purpose.is_template()
            || text.trim().is_empty()
            || text::is_plainly_a_grid(text, legend);
        let error = match underlying(text, legend, may_quote) {
            Some(cause) => cause,
            None if may_quote || !is_drawn => error,
            None => error.reworded(NO_ROOM),
        };
        error.below(above)
    })
}

/// What keeps a text from being read in any syntax, and is the real cause of that syntax's error.
fn underlying(text: &str, legend: &Legend, may_quote: bool) -> Option<ReadError> {
    if let Some((before, _)) = text.split_once('\0') {
        return Some(ReadError::at(Place::after(before), NOT_TEXT));
    }
    if text.starts_with("[rooms") || text.contains("\n[rooms") {
        return Some(
            ReadError::new("this is a plan, not a map").advising("; lay it out with --plan"),
        );
    }
    let after_comments = || text.lines().find(|line| !line.starts_with("//"));
    if text.starts_with("//") && after_comments().is_some_and(|line| line.starts_with('{')) {
        let start = Place { line: 1, column: 1 };
        return Some(ReadError::at(start, "JSON has no comments; delete what is before its `{`"));
    }
    let has_fences = may_quote && !legend.has('`') && !legend.has('~');
    outside_fence(text).filter(|_| has_fences).map(|(place, problem)| ReadError::at(place, problem))
}
