//! The formats that a map is written in. Hosts offer what is listed here.

use std::{borrow::Cow, path::Path};

use byow::{Size, World};
use strum::VariantArray;

use crate::{
    art::Painting,
    audience::Audience,
    error::WriteError,
    map::Map,
    output,
    picture::{MAX_SIDE, Style, picture_size},
    secrets,
    tiled::{self, Look, Skin},
    tileset::{self, SPRITE_SIZE},
    uvtt,
};

/// A format that a [`Map`] can be written in.
///
/// ```
/// use byow_formats::{Format, Map};
///
/// let map = Map::read(b"#@.k+")?;
/// let format = Format::of_path("cellar.PNG".as_ref()).unwrap();
/// assert!(map.write(format)?.starts_with(b"\x89PNG"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, VariantArray)]
#[non_exhaustive]
pub enum Format {
    /// One character a tile, and after those whatever else a verdict depends on.
    Text,
    /// byow's own JSON.
    Json,
    /// A picture, with any route from [`Map::draw_route`]. The art is 16 pixels wide, so multiples of
    /// that are crispest. Below 8, each tile is one flat colour.
    Png,
    /// Tiled's XML.
    Tmx,
    /// Tiled's JSON.
    Tmj,
    /// Universal VTT, for virtual tabletops: walls, doors, and a picture of what players may see.
    Uvtt,
    /// A page for a tabletop, with a key to its rooms.
    Svg,
    /// A scene for Godot 4.3 and later.
    Tscn,
    /// One character a tile, and nothing else.
    Grid,
}

/// How a map is written. A format takes no notice of what does not apply to it.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct WriteOptions<'a> {
    /// For PNG and Universal VTT: pixels to a tile, in place of the usual number. For a painted level that
    /// is the width of its own tiles, and their height keeps in proportion.
    pub tile_size: Option<u32>,
    /// For PNG, TMX, TMJ and Godot: a maker's own tiles, at their own size.
    pub skin: Option<&'a Skin>,
    /// For PNG with no skin, and Universal VTT: black on white, with a grid.
    pub paper: bool,
    /// For SVG: the players' page, with no numbers, key, locks, secrets, monsters or treasure.
    pub players: bool,
    /// For SVG: its heading, in place of the map's property `title`.
    pub title: Option<&'a str>,
    /// For TMX, TMJ and Godot with no skin: the path of [`tileset::png`] from the file's folder, in
    /// place of [`tileset::FILE_NAME`].
    pub tileset_image: Option<&'a str>,
    /// For PNG, TMX, TMJ and Godot: byow's own tiles, though the level is [painted](crate::Level::art).
    pub plain: bool,
    /// For a painted level in TMX, TMJ and Godot: the path of the plan's folder from the file's, with `/`
    /// between its parts. Without it they are one folder.
    pub plan_folder: Option<&'a str>,
}

impl<'a> WriteOptions<'a> {
    fn look(&self, painting: Option<&'a Painting>) -> Look<'a> {
        match (self.skin, painting) {
            (Some(skin), _) => Look::Skin(skin),
            (None, Some(painting)) => Look::Painted { painting, folder: self.plan_folder },
            _ => Look::Plain,
        }
    }

    fn image(&self) -> &'a str {
        self.tileset_image.unwrap_or(tileset::FILE_NAME)
    }
}

impl Format {
    /// Every format.
    pub const ALL: &[Format] = Format::VARIANTS;

    /// Its name for programs, as in `--format`.
    pub const fn name(self) -> &'static str {
        match self {
            Format::Text => "text",
            Format::Json => "json",
            Format::Png => "png",
            Format::Tmx => "tmx",
            Format::Tmj => "tmj",
            Format::Uvtt => "uvtt",
            Format::Svg => "svg",
            Format::Tscn => "tscn",
            Format::Grid => "grid",
        }
    }

    /// Its name for people. The wording may change.
    pub const fn title(self) -> &'static str {
        match self {
            Format::Text => "Text",
            Format::Json => "JSON",
            Format::Png => "PNG",
            Format::Tmx => "TMX",
            Format::Tmj => "TMJ",
            Format::Uvtt => "Universal VTT",
            Format::Svg => "SVG page",
            Format::Tscn => "Godot",
            Format::Grid => "Bare grid",
        }
    }

    /// What its files' names end in, without the dot. The first is the usual one.
    pub const fn extensions(self) -> &'static [&'static str] {
        match self {
            Format::Text => &["txt", "text", "map"],
            Format::Json => &["json", "jsonl", "ndjson"],
            Format::Png => &["png"],
            Format::Tmx => &["tmx"],
            Format::Tmj => &["tmj"],
            Format::Uvtt => &["uvtt", "dd2vtt"],
            Format::Svg => &["svg"],
            Format::Tscn => &["tscn"],
            Format::Grid => &["grid"],
        }
    }

    /// The format with this [`name`](Format::name).
    pub fn named(name: &str) -> Option<Format> {
        Format::ALL.iter().copied().find(|format| format.name().eq_ignore_ascii_case(name))
    }

    /// The format that a file's extension stands for.
    pub fn of_path(path: &Path) -> Option<Format> {
        let extension = path.extension()?;
        let is_its = |known: &&str| extension.eq_ignore_ascii_case(known);
        Format::ALL.iter().copied().find(|format| format.extensions().iter().any(is_its))
    }

    /// The usual pixels to a tile, or `None` if it holds no picture of pixels. Universal VTT takes
    /// fewer for a map whose picture would be too large.
    pub const fn tile_size(self) -> Option<u32> {
        match self {
            Format::Png => Some(SPRITE_SIZE),
            Format::Uvtt => Some(uvtt::USUAL_TILE_SIZE),
            _ => None,
        }
    }

    /// Whether its file needs [`tileset::png`] beside it, under the name [`tileset::FILE_NAME`].
    pub const fn needs_tileset(self) -> bool {
        matches!(self, Format::Tmx | Format::Tmj | Format::Tscn)
    }

    /// Whether it can be drawn in a maker's own tiles: a [`Skin`], or a level's [art](crate::Level::art).
    pub const fn takes_tiles(self) -> bool {
        self.needs_tileset() || matches!(self, Format::Png)
    }

    /// The options for a map's looks that apply to it, by the names of the command's flags.
    pub fn looks(self, has_tileset: bool) -> Vec<&'static str> {
        let (is_picture, is_skinned) =
            (self.tile_size().is_some(), has_tileset && self.takes_tiles());
        let all = [
            ("route", is_picture),
            ("paper", is_picture && !is_skinned),
            ("tile-size", is_picture && !is_skinned),
            ("players", self == Format::Svg),
            ("title", self == Format::Svg),
            ("tileset", self.takes_tiles()),
            ("walls", is_skinned),
            ("plain", self.takes_tiles()),
        ];
        all.into_iter().filter_map(|(name, applies)| applies.then_some(name)).collect()
    }

    /// Whether a level that has [art](crate::Level::art) is written in it.
    pub fn shows_art(self, options: &WriteOptions) -> bool {
        let is_paper = self == Format::Png && options.paper;
        self.takes_tiles() && !is_paper && !options.plain && options.skin.is_none()
    }

    /// Fails if no map of this size can be written, so that none need be made to find that out.
    pub fn check_size(self, size: Size, tile_size: Option<u32>) -> Result<(), WriteError> {
        match self.tile_size() {
            _ if self == Format::Uvtt => uvtt::tile_size(size, tile_size).map(drop),
            Some(usual) => picture_size(size, tile_size.unwrap_or(usual), MAX_SIDE).map(drop),
            None if matches!(self, Format::Tmx | Format::Tmj) => {
                output::require_room(tiled::least_bytes(size))
            }
            None => Ok(()),
        }
    }
}

impl Map {
    /// The map as a file of any format, with the usual options.
    pub fn write(&self, format: Format) -> Result<Vec<u8>, WriteError> {
        self.write_with(format, &WriteOptions::default())
    }

    /// As [`Map::write`], at another tile size, in a maker's own tiles or for a tabletop.
    ///
    /// ```
    /// use byow_formats::{Format, Map, WriteOptions};
    ///
    /// let mut options = WriteOptions::default();
    /// (options.title, options.players) = (Some("The cellar"), true);
    /// let page = Map::read(b"#####\n#@.k+\n#####")?.write_with(Format::Svg, &options)?;
    /// assert!(String::from_utf8(page)?.contains("The cellar"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn write_with(
        &self,
        format: Format,
        options: &WriteOptions,
    ) -> Result<Vec<u8>, WriteError> {
        self.write_painted(format, options, self.painting(format, options)?.as_ref())
    }

    /// What its TMX and its TMJ hold.
    #[cfg(feature = "unstable-bindings")]
    pub(crate) fn document_with(
        &self,
        options: &WriteOptions,
    ) -> Result<tiled::document::Document, WriteError> {
        let painting = self.painting(Format::Tmj, options)?;
        self.tiled_document(options.look(painting.as_ref()), options.image())
    }

    fn painting(
        &self,
        format: Format,
        options: &WriteOptions,
    ) -> Result<Option<Painting>, WriteError> {
        let art = self.art.as_ref().filter(|_| format.shows_art(options));
        art.map(|art| art.paint(&self.world)).transpose()
    }

    fn concealed(&self, conceal: fn(&World) -> World) -> Cow<'_, Map> {
        match secrets::has_secrets(&self.world) {
            true => Cow::Owned(Map { world: conceal(&self.world), ..self.clone() }),
            false => Cow::Borrowed(self),
        }
    }

    pub(crate) fn write_painted(
        &self,
        format: Format,
        options: &WriteOptions,
        painting: Option<&Painting>,
    ) -> Result<Vec<u8>, WriteError> {
        let WriteOptions { tile_size, skin, paper, players, title, .. } = *options;
        let (look, image) =
            (options.look(painting.filter(|_| format.shows_art(options))), options.image());
        match format {
            Format::Text => Ok(self.text()),
            Format::Grid => Ok(self.grid()),
            Format::Json => self.json(),
            Format::Png if skin.is_some() => self.picture_in(look, None),
            Format::Png if look.painting().is_some() => self.picture_in(look, tile_size),
            Format::Png => self.picture(
                tile_size.unwrap_or(SPRITE_SIZE),
                Style { is_print: paper, is_tabletop: false },
            ),
            Format::Tmx => self.tiled_document(look, image)?.tmx(),
            Format::Tmj => self.tiled_document(look, image)?.tmj(),
            Format::Uvtt => self.concealed(secrets::with_doors_shut).uvtt(tile_size, paper),
            Format::Svg if players => {
                self.concealed(secrets::with_all_hidden).page(title, Audience::Players)
            }
            Format::Svg => self.page(title, Audience::GameMaster),
            Format::Tscn => self.tscn(look, image),
        }
    }
}
