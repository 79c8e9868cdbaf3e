//! A first pass over a TMX file. The `tiled` crate trusts the sizes that a file states, panics on a
//! short layer, recurses into every group, and gives no place for a fault.

use byow::Size;
use quick_xml::{
    Reader, XmlVersion,
    events::{BytesStart, Event},
};

use super::{limits, packed};
use crate::error::{Place, ReadError};

const DEEPEST: usize = 64;

#[derive(Default)]
struct Survey {
    /// The names of the elements that are open.
    open: Vec<String>,
    size: Option<Size>,
    layers: usize,
    lacks_data: bool,
}

pub(super) fn inspect(text: &str) -> Result<(), ReadError> {
    let (mut reader, mut survey) = (Reader::from_str(text), Survey::default());
    let fault = |offset: u64, problem: String| {
        let before = &text[..text.floor_char_boundary(offset as usize)];
        ReadError::at(Place::after(before), problem)
    };
    loop {
        let start = reader.buffer_position();
        let event = reader.read_event();
        let event = event.map_err(|error| fault(reader.error_position(), bad_xml(error)))?;
        let checked = match event {
            Event::Start(tag) if survey.is_layer_data(&tag) => match reader.read_text(tag.name()) {
                Ok(data) => survey.data(&tag, &data),
                Err(error) => Err(bad_xml(error)),
            },
            Event::Start(tag) => survey.open(&tag),
            Event::Empty(tag) if survey.is_layer_data(&tag) => survey.data(&tag, ""),
            Event::Empty(tag) => survey.open(&tag).and_then(|()| survey.close()),
            Event::End(_) => survey.close(),
            Event::Eof if survey.open.is_empty() => return Ok(()),
            Event::Eof => Err("the file ends before its map does".into()),
            _ => Ok(()),
        };
        checked.map_err(|problem| fault(start, problem))?;
    }
}

fn bad_xml(error: impl std::fmt::Display) -> String {
    format!("bad XML: {}", error.to_string().chars().take(200).collect::<String>())
}

fn attribute(tag: &BytesStart, name: &str) -> Result<String, String> {
    let Some(found) = tag.try_get_attribute(name).map_err(bad_xml)? else {
        return Ok(String::new());
    };
    Ok(found.normalized_value(XmlVersion::Explicit1_0).map_err(bad_xml)?.into_owned())
}

fn size(tag: &BytesStart) -> Result<Size, String> {
    let side = |name| {
        attribute(tag, name)?.parse().map_err(|_| format!("expected a whole number as the {name}"))
    };
    limits::checked_size(side("width")?, side("height")?)
}

impl Survey {
    fn is_layer_data(&self, tag: &BytesStart) -> bool {
        tag.name().as_ref() == "data" && self.open.last().is_some_and(|name| name == "layer")
    }

    fn open(&mut self, tag: &BytesStart) -> Result<(), String> {
        let name = tag.name().into_inner();
        match name {
            _ if self.open.len() == DEEPEST => return Err("elements are nested too deeply".into()),
            _ if self.open.is_empty() && self.size.is_some() => {
                return Err("more follows the map; a file holds one".into());
            }
            "map" if self.open.is_empty() => {
                limits::require_plain_grid(
                    &attribute(tag, "orientation")?,
                    attribute(tag, "infinite")? == "1",
                )?;
                self.size = Some(size(tag)?);
            }
            _ if self.open.is_empty() => return Err("this XML is not a Tiled map".into()),
            "tileset" if !attribute(tag, "source")?.is_empty() => {
                return Err(limits::EXTERNAL_TILESET.into());
            }
            "object" if !attribute(tag, "template")?.is_empty() => {
                return Err(limits::TEMPLATE.into());
            }
            "layer" => {
                let size = size(tag)?;
                (self.layers, self.lacks_data) = (self.layers + 1, true);
                limits::require_layers_within_limit(size, self.layers)?;
                if Some(size) != self.size {
                    return Err(format!("a layer of {size} is not the size of the map"));
                }
            }
            _ => {}
        }
        self.open.push(name.into());
        Ok(())
    }

    fn close(&mut self) -> Result<(), String> {
        match self.open.pop().as_deref() {
            Some("layer") if self.lacks_data => Err("a layer has no data".into()),
            _ => Ok(()),
        }
    }

    fn data(&mut self, tag: &BytesStart, data: &str) -> Result<(), String> {
        self.lacks_data = false;
        let expected = self.size.map_or(0, |size| size.width as usize * size.height as usize);
        let found = match attribute(tag, "encoding")?.as_str() {
            _ if data.contains('<') => None,
            "csv" => Some(data.split(',').count()),
            "base64" => {
                Some(packed::unpack(data, &attribute(tag, "compression")?, expected)?.len())
            }
            _ => None,
        };
        let advice = "in the map's properties, set the tile layer format to CSV or Base64";
        packed::require_length(
            found.ok_or(format!("a layer's format cannot be read; {advice}"))?,
            expected,
        )
    }
}
