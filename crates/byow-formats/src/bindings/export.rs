//! A level as a file.

use std::path::Path;

use byow::{SolveOptions, Watch};
use serde_json::{Value, json};

use super::{Fault, Given, Made, fault::without_flags, tilemap};
use crate::{Files, Format, Skin, WriteError, WriteOptions, error::excerpt};

/// A file, and what its maker should know of it.
#[derive(Clone, Debug)]
pub struct Export {
    /// The file.
    pub bytes: Vec<u8>,
    /// Each is a sentence.
    pub warnings: Vec<String>,
    /// As [`Format::needs_tileset`].
    pub needs_tileset: bool,
}

/// How a level is to look.
#[derive(Default)]
struct Looks {
    /// The path of the files' folder from the export's.
    folder: Option<String>,
    skin: Option<Skin>,
    plain: bool,
}

impl Looks {
    fn of(given: &mut Given, files: &mut impl Files) -> Result<Looks, Fault> {
        let (folder, plain) = (given.text("folder"), given.flag("plain")?);
        let skin = match given.text("tileset") {
            Some(_) if plain => return Err(Fault::new("give plain or a tileset, not both")),
            Some(path) => Some(skin(&path, given.text("walls"), folder.as_deref(), files)?),
            None => None,
        };
        Ok(Looks { folder, skin, plain })
    }

    fn options(&self) -> WriteOptions<'_> {
        let (skin, plan_folder) = (self.skin.as_ref(), self.folder.as_deref());
        WriteOptions { skin, plan_folder, plain: self.plain, ..WriteOptions::default() }
    }
}

#[cfg(feature = "read-tiled")]
fn skin(
    path: &str,
    walls: Option<String>,
    folder: Option<&str>,
    files: &mut impl Files,
) -> Result<Skin, Fault> {
    use crate::{ReadError, files::joined};
    let bytes = files.read(path).map_err(ReadError::new);
    let skin = bytes.and_then(|it| Skin::read(&it, walls.as_deref(), files.opener(path)));
    let mut skin = skin.map_err(|error| error.in_file(&files.name_of(path)))?;
    let its_folder = joined(&joined(folder.unwrap_or_default(), path), "..");
    skin.rebase(|link| joined(&its_folder, link));
    Ok(skin)
}

#[cfg(not(feature = "read-tiled"))]
fn skin(_: &str, _: Option<String>, _: Option<&str>, _: &mut impl Files) -> Result<Skin, Fault> {
    Err(crate::ReadError::new(crate::read::NO_READER).into())
}

fn advised(error: WriteError) -> Fault {
    match error {
        WriteError::Art(_) => {
            Fault::new(format!("{error}; the option `plain` gives byow's own tiles"))
        }
        _ => error.into(),
    }
}

impl Made {
    /// `format` is a format's name, or a file's. It takes the command's options for looks, and `route`.
    /// `folder` is the path of the folder of `files` from the export's.
    pub fn export(
        &self,
        format: &str,
        mut given: Given,
        files: &mut impl Files,
        watch: Watch,
    ) -> Result<Export, Fault> {
        let format = Format::named(format)
            .or(Format::of_path(Path::new(&format!("file.{format}"))))
            .ok_or_else(|| {
                let all = Vec::from_iter(Format::ALL.iter().map(|it| it.name())).join(", ");
                Fault::new(format!("`{}` is of no format; the formats are {all}", excerpt(format)))
            })?;
        let has_tileset = format.takes_tiles() && given.0.iter().any(|it| it.0 == "tileset");
        let mut own = given.split_off(&[format.looks(has_tileset), vec!["folder"]].concat());
        let with = if has_tileset { " with a tileset" } else { "" };
        given.finish(&format!("{}{with}", format.name()))?;
        let (looks, title) = (Looks::of(&mut own, files)?, own.text("title").or(self.title()));
        let (mut options, mut level) = (looks.options(), self.level.clone());
        (options.title, options.players) = (title.as_deref(), own.flag("players")?);
        (options.tile_size, options.paper) = (own.number("tile-size")?, own.flag("paper")?);
        if own.flag("route")? {
            let proof = level.prove_watched(SolveOptions::default(), watch);
            level = proof.and_then(|it| level.with_route(&it)).map_err(|it| self.fault(it))?;
        }
        let bytes = level.export(format, &options).map_err(advised)?;
        let mut export = self.with_warnings(bytes, format, &options);
        let art = level.art().filter(|_| format.shows_art(&options));
        export
            .warnings
            .extend(art.and_then(|it| it.require_images().err()).map(|it| it.to_string()));
        let lost = Vec::from_iter(level.omissions(format).iter().map(ToString::to_string));
        let omission =
            format!("{} cannot carry {}; json keeps them", format.name(), lost.join(", nor "));
        export.warnings.extend((!lost.is_empty()).then_some(omission));
        Ok(export)
    }

    /// As a TMJ for a game's loader, which needs no file of byow's. Unlike [`Made::export`], it links no other
    /// format into a program.
    pub fn tilemap(&self, mut given: Given, files: &mut impl Files) -> Result<Export, Fault> {
        let looks = Looks::of(&mut given, files)?;
        given.finish("a tilemap")?;
        let options = looks.options();
        let mut document = self.level.map().document_with(&options).map_err(advised)?;
        let more = tilemap::simplify(&mut document);
        let mut export = self.with_warnings(document.tmj()?, Format::Tmj, &options);
        export.warnings.extend(more);
        Ok(Export { needs_tileset: false, ..export })
    }

    /// As JSON, each secret `passage` of a painted level, with the `cells` that change once it is open.
    pub fn secrets(&self) -> Result<String, Fault> {
        let cells = self.level.art().map(|it| it.secret_cells(self.level.world())).transpose()?;
        let entry = |(passage, cells): (usize, Vec<byow::Point>)| json!({ "passage": passage, "cells": Vec::from_iter(cells.iter().map(|at| [at.x, at.y])) });
        Ok(Value::from_iter(cells.into_iter().flatten().map(entry)).to_string())
    }

    /// The name of its file, unless it has one of its own.
    fn title(&self) -> Option<String> {
        let file = self.file.as_deref().filter(|_| self.level.map().title().is_none())?;
        Some(Path::new(file).file_stem()?.to_str()?.into())
    }

    fn with_warnings(&self, bytes: Vec<u8>, format: Format, options: &WriteOptions) -> Export {
        let level = &self.level;
        let left =
            level.map().left_behind(format).map(|it| format!("the new file leaves behind {it}"));
        let lack = format.shows_art(options).then(|| level.art_warning()).flatten();
        let of_skin = options.skin.iter().flat_map(|it| it.warnings()).cloned();
        let warnings = left.into_iter().chain(lack).chain(of_skin).map(|it| without_flags(&it));
        Export { bytes, warnings: warnings.collect(), needs_tileset: format.needs_tileset() }
    }
}
