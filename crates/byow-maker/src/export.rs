//! A download, and the command that writes the same file.

use byow::{Size, SolveOptions, Watch};
use byow_formats::{
    ContactSheet, Format, Level, Omission, Series, Skin, WriteError, WriteOptions, tileset,
};
use serde::{Deserialize, Serialize};

use crate::{
    artwork::Artwork,
    draft::{Draft, flag_with},
    places::{followed, stem},
    problem::Problem,
    series,
    shelf::{File, Shelf},
};

/// What a maker has asked of a download. What does not apply to its format is passed over.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Output {
    pub format: String,
    pub route: bool,
    pub paper: bool,
    pub players: bool,
    pub tile_size: String,
    pub title: String,
    /// The name of a tileset on the shelf, and its terrain that is the walls.
    pub tileset: String,
    pub walls: String,
    /// How many seeds, from the one in view on.
    pub count: String,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct FormatEntry {
    pub name: &'static str,
    pub title: &'static str,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Export {
    pub file: String,
    /// Whether it comes with images that it names.
    pub has_images: bool,
    pub command: String,
    pub warnings: Vec<String>,
}

/// An [`Output`] that has been checked against a map.
pub(crate) struct Order<'a> {
    draft: &'a Draft,
    format: Format,
    output: Output,
    tile_size: Option<u32>,
    skin: Option<Skin>,
    /// Those of its maker's that the file names.
    images: Vec<File>,
    series: Option<Series<'a>>,
    warnings: Vec<String>,
}

impl FormatEntry {
    pub fn all() -> Vec<FormatEntry> {
        Format::ALL.iter().map(|it| FormatEntry { name: it.name(), title: it.title() }).collect()
    }
}

impl Output {
    /// The names of its fields that apply, to this map if there is one.
    pub(crate) fn fields(&self, draft: Option<&Draft>) -> Vec<&'static str> {
        let Some(format) = Format::named(&self.format) else { return Vec::new() };
        let takes_count = draft.is_some_and(|draft| series::is_offered(draft, format));
        let is_single = !takes_count || self.count.trim().is_empty();
        let looks = format.looks(is_single && !self.tileset.is_empty());
        let applies = |name: &&str| match *name {
            "count" => takes_count,
            "paper" | "tileset" if !is_single => false,
            _ => looks.contains(&name.replace('_', "-").as_str()),
        };
        let all = ["route", "paper", "tile_size", "players", "title", "tileset", "walls", "count"];
        all.into_iter().filter(applies).collect()
    }

    fn relevant(&self, draft: &Draft) -> Output {
        let fields = self.fields(Some(draft));
        let has = |name| fields.contains(&name);
        let text = |name, value: &str| if has(name) { value.trim().into() } else { String::new() };
        Output {
            format: self.format.clone(),
            route: self.route && has("route"),
            paper: self.paper && has("paper"),
            players: self.players && has("players"),
            tile_size: text("tile_size", &self.tile_size),
            title: text("title", &self.title),
            tileset: text("tileset", &self.tileset),
            walls: text("walls", &self.walls),
            count: text("count", &self.count),
        }
    }
}

impl<'a> Order<'a> {
    /// `has_line` is whether a line that wins is known.
    pub fn new(
        draft: &'a Draft,
        output: &Output,
        shelf: &Shelf,
        has_line: bool,
    ) -> Result<Order<'a>, Problem> {
        let format = Format::named(&output.format);
        let format = format.ok_or_else(|| Problem::of_field("format", "there is no such one"))?;
        let (mut output, mut warnings) = (output.relevant(draft), omissions(&draft.level, format));
        if output.route && !has_line {
            output.route = false;
            warnings.push("It has no line that wins, so none is drawn.".into());
        }
        let skin = skin(&output, shelf)?;
        warnings.extend(skin.iter().flat_map(|skin| skin.warnings().to_vec()));
        let art = art_of(draft, format, &output).filter(|art| !art.is_plain);
        if let Some(lack) = art.and_then(Artwork::lack) {
            return Err(Problem::new(format!("{lack}; add what is missing, or untick “Painted”")));
        }
        let mut images = art.map(|art| art.images.clone()).unwrap_or_default();
        if let Some(link) = skin.as_ref().map(Skin::image).filter(|_| format.needs_tileset()) {
            match followed("", link).zip(shelf.find(&output.tileset, link)) {
                Some((path, image)) => images.push(File::new(path, image.bytes.clone())),
                None => {
                    warnings.push(format!("It names your image as `{link}`, so put that there."))
                }
            }
        }

        let at_size = |problem: String| Problem::of_field("tile_size", problem);
        let given = Some(&output.tile_size).filter(|given| !given.is_empty());
        let given = given.map(|given| given.parse()).transpose();
        let mut tile_size = given.map_err(|_| at_size("expected a number from 1 to 256".into()))?;
        let series = series::of(draft, &output.count)?;
        let checked = match &series {
            Some(series) if format == Format::Png => {
                let tile_size = tile_size.unwrap_or(ContactSheet::USUAL_TILE_SIZE);
                ContactSheet::new(series.count() as u32, series::size(draft), tile_size).map(drop)
            }
            // Only the drawing itself knows how large a maker's tiles make it.
            _ if art.is_some() && format == Format::Png => {
                format.check_size(Size::new(1, 1), tile_size)
            }
            _ => format
                .check_size(draft.level.world().size(), skin.as_ref().map(|_| 1).or(tile_size)),
        };
        match checked {
            Err(WriteError::ImageTooLarge { fitting: Some(fitting), .. })
                if tile_size.is_none() =>
            {
                tile_size = Some(fitting);
                warnings.push(format!("So that the picture fits, its tile size is {fitting}."));
            }
            Err(error) if format.tile_size().is_some() => return Err(at_size(error.to_string())),
            checked => checked?,
        }
        Ok(Order { draft, format, output, tile_size, skin, images, series, warnings })
    }

    pub fn describe(&self) -> Export {
        let Output { route, paper, players, title, tileset, walls, .. } = &self.output;
        let (mut file, mut words) = (self.draft.stem.clone(), self.draft.arguments.clone());
        if let Some(count) = self.series.map(|it| it.count()) {
            file.push_str(&format!("-count-{count}"));
            words.extend(flag_with("count", &count.to_string()));
        }
        let plain = &art_of(self.draft, self.format, &self.output).is_some_and(|art| art.is_plain);
        let ticks = [("plain", plain), ("route", route), ("paper", paper), ("players", players)];
        for (flag, _) in ticks.iter().filter(|it| *it.1) {
            file.push_str(&format!("-{flag}"));
            words.push(format!("--{flag}"));
        }
        let tile_size = self.tile_size.map(|size| size.to_string()).unwrap_or_default();
        let valued =
            [("tile-size", &tile_size), ("title", title), ("tileset", tileset), ("walls", walls)];
        words.extend(
            valued.iter().filter(|it| !it.1.is_empty()).flat_map(|it| flag_with(it.0, it.1)),
        );
        let is_json_lines = self.series.is_some() && self.format == Format::Json;
        let extension = if is_json_lines { "jsonl" } else { self.format.extensions()[0] };
        // A browser drops a dot from the start of a name, and a shell takes a dash there for a flag.
        let file = format!("{}.{extension}", file.trim_start_matches(['.', '-']));
        words.extend(["-o".into(), file.clone()]);
        let quoted = Vec::from_iter(words.iter().map(|it| quoted(it)));
        Export {
            file,
            has_images: self.format.needs_tileset(),
            command: format!("byow generate {}", quoted.join(" ")),
            warnings: self.warnings.clone(),
        }
    }

    /// The file, and then the images that it names.
    pub fn write(&self, watch: Watch) -> Result<Vec<File>, Problem> {
        let mut files = vec![File::new(self.describe().file, self.bytes(watch)?)];
        if self.format.needs_tileset() {
            files.extend(self.images.iter().cloned());
            // The command too leaves a maker's own file of this name as it is.
            if files.iter().all(|file| file.name != tileset::FILE_NAME) {
                files.push(File::new(tileset::FILE_NAME, tileset::png()));
            }
        }
        Ok(files)
    }

    fn bytes(&self, watch: Watch) -> Result<Vec<u8>, Problem> {
        if let Some(series) = &self.series {
            return series::write(series, self.format, self.tile_size, self.output.route, watch);
        }
        let mut level = self.draft.level.clone();
        if self.output.route {
            level = level.with_route(&level.prove_watched(SolveOptions::default(), watch)?)?;
        }
        let title = Some(self.output.title.as_str()).filter(|title| !title.is_empty());
        let mut options = WriteOptions::default();
        (options.tile_size, options.skin) = (self.tile_size, self.skin.as_ref());
        (options.paper, options.players) = (self.output.paper, self.output.players);
        options.title =
            title.or(level.map().title()).or(self.draft.source_file.as_deref().map(stem));
        if let Some(art) = &self.draft.art {
            options.plain = art.is_plain;
            options.plan_folder = Some(art.folder.as_str()).filter(|folder| !folder.is_empty());
        }
        Ok(level.export(self.format, &options)?)
    }
}

/// That of the level, if this download is one that could show it.
fn art_of<'a>(draft: &'a Draft, format: Format, output: &Output) -> Option<&'a Artwork> {
    let is_otherwise = output.paper || !output.tileset.is_empty() || !output.count.is_empty();
    draft.art.as_ref().filter(|_| format.takes_tiles() && !is_otherwise)
}

fn skin(output: &Output, shelf: &Shelf) -> Result<Option<Skin>, Problem> {
    if output.tileset.is_empty() {
        return Ok(None);
    }
    let walls = Some(output.walls.as_str()).filter(|walls| !walls.is_empty());
    let bytes = shelf.get(&output.tileset).map_err(Problem::new)?;
    let skin = Skin::read(bytes, walls, shelf.opener(&output.tileset));
    skin.map(Some).map_err(|error| Problem::in_file(&output.tileset, &error))
}

fn omissions(level: &Level, format: Format) -> Vec<String> {
    let (map, omissions) = (level.map(), level.omissions(format));
    let lost = omissions.iter().map(|omission| match omission {
        Omission::Rest(rest) => format!("{omission} (give --rest {rest} with this file)"),
        other => other.to_string(),
    });
    let lost = lost.collect::<Vec<_>>().join(", nor ");
    let warning = format!("{} cannot carry {lost}. JSON can.", format.title());
    let unread = map.left_behind(format).map(|lost| format!("The new file leaves behind {lost}."));
    (!omissions.is_empty()).then_some(warning).into_iter().chain(unread).collect()
}

/// For a POSIX shell.
fn quoted(word: &str) -> String {
    shlex::Quoter::new().allow_nul(true).quote(word).expect("only a NUL is refused").into()
}
