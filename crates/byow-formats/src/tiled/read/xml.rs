//! Tiled's XML, rewritten as its JSON.

use quick_xml::{
    Reader, XmlVersion,
    escape::unescape,
    events::{BytesStart, Event},
};
use serde_json::{Value, json};

use crate::error::{ReadError, excerpt};

const DEEPEST: usize = 48;
#[rustfmt::skip]
const NUMBERS: [&str; 20] = [
    "columns", "duration", "firstgid", "gid", "height", "id", "margin", "offsetx", "offsety", "probability",
    "rotation", "spacing", "tile", "tilecount", "tileheight", "tileid", "tilewidth", "width", "x", "y",
];

/// An element that is open. Its values are JSON text, which takes far less memory than a tree.
#[derive(Default)]
struct Element {
    name: String,
    fields: Vec<(String, String)>,
    /// Each has a comma after every entry.
    lists: Vec<(&'static str, String)>,
    text: String,
}

/// `root` is the element that the file must be.
pub(super) fn to_json(text: &str, root: &str) -> Result<String, ReadError> {
    let (mut reader, mut open, mut whole) = (Reader::from_str(text), Vec::<Element>::new(), None);
    let fault = |offset: u64, problem: String| ReadError::at_offset(text, offset as usize, problem);
    loop {
        let start = reader.buffer_position();
        let event =
            reader.read_event().map_err(|error| fault(reader.error_position(), bad_xml(error)))?;
        let fault = |problem| fault(start, problem);
        let closed = match &event {
            Event::Start(_) | Event::Empty(_) if whole.is_some() => {
                return Err(fault(format!("more follows the {root}; a file holds one")));
            }
            Event::Start(tag) | Event::Empty(tag)
                if open.is_empty() && tag.name().into_inner() != root =>
            {
                let found = excerpt(tag.name().into_inner());
                return Err(fault(format!("this XML is not a Tiled {root}, but <{found}>")));
            }
            Event::Start(_) if open.len() == DEEPEST => {
                return Err(fault("elements are nested too deeply".into()));
            }
            Event::Start(tag) if tag.name().into_inner() == "property" => {
                let inside = reader.read_text(tag.name()).map_err(|error| fault(bad_xml(error)))?;
                let text =
                    unescape(&inside).map_err(|error| fault(bad_xml(error)))?.replace("\r\n", "\n");
                Some(Element { text, ..Element::of(tag).map_err(fault)? })
            }
            Event::Start(tag) => {
                open.push(Element::of(tag).map_err(fault)?);
                None
            }
            Event::Empty(tag) => Some(Element::of(tag).map_err(fault)?),
            Event::End(_) => open.pop(),
            Event::Text(text) => {
                open.last_mut()
                    .into_iter()
                    .for_each(|element| element.text.extend(text.split_whitespace()));
                None
            }
            Event::Eof => {
                return whole.ok_or_else(|| fault(format!("the file ends before its {root} does")));
            }
            _ => None,
        };
        match (closed, open.last_mut()) {
            (Some(child), Some(parent)) => parent.adopt(child),
            (Some(root), None) => whole = Some(root.json()),
            (None, _) => {}
        }
    }
}

fn bad_xml(error: impl std::fmt::Display) -> String {
    let message = error.to_string();
    format!(
        "bad XML: {}",
        message.chars().take(200).filter(|it| !it.is_control()).collect::<String>()
    )
}

fn number(text: &str) -> Option<Value> {
    let float = || text.trim().parse().ok().filter(|it: &f64| it.is_finite()).map(Value::from);
    text.trim().parse::<i64>().ok().map(Value::from).or_else(float)
}

fn attribute(name: &str, text: &str) -> Option<Value> {
    let point = |pair: &str| {
        pair.split_once(',').and_then(|(x, y)| Some(json!({ "x": number(x)?, "y": number(y)? })))
    };
    match name {
        _ if NUMBERS.contains(&name) => number(text),
        "infinite" | "visible" => Some((text.trim() != "0").into()),
        "points" => text.split_whitespace().map(point).collect(),
        // Before Tiled 1.5 it was one hexadecimal number, which is not read.
        "wangid" => Some(text.split(',').filter_map(number).collect()),
        _ => Some(text.into()),
    }
}

impl Element {
    fn of(tag: &BytesStart) -> Result<Element, String> {
        let mut element = Element { name: tag.name().into_inner().into(), ..Element::default() };
        // The check for a repeated name takes time that is the square of their number.
        for found in tag.attributes().with_checks(false) {
            let found = found.map_err(bad_xml)?;
            let (name, text) = (
                found.key.into_inner(),
                found.normalized_value(XmlVersion::Explicit1_0).map_err(bad_xml)?,
            );
            let value = attribute(name, &text);
            let value = value.ok_or_else(|| {
                format!("expected a number as the {name}, not `{}`", excerpt(&text))
            })?;
            element.fields.push((name.into(), value.to_string()));
        }
        Ok(element)
    }

    fn take(&mut self, name: &str) -> Option<String> {
        let index = self.fields.iter().position(|(its, _)| its == name)?;
        Some(self.fields.swap_remove(index).1)
    }

    fn push(&mut self, list: &'static str, entry: &str) {
        let index =
            self.lists.iter().position(|(name, _)| *name == list).unwrap_or(self.lists.len());
        self.lists.resize_with(self.lists.len().max(index + 1), || (list, String::new()));
        self.lists[index].1.extend([entry, ","]);
    }

    fn adopt(&mut self, mut child: Element) {
        let name = std::mem::take(&mut child.name);
        if ["data", "chunk"].contains(&name.as_str()) && !child.text.is_empty() {
            child
                .fields
                .push(("data".into(), Value::from(std::mem::take(&mut child.text)).to_string()));
        }
        match (self.name.as_str(), name.as_str()) {
            (_, "properties" | "wangsets" | "animation") | ("layer", "data") => {
                self.fields.extend(child.fields);
                self.lists.extend(child.lists);
            }
            ("tileset" | "tile", "image") => {
                let names = [
                    ("source", "image"),
                    ("width", "imagewidth"),
                    ("height", "imageheight"),
                    ("trans", "transparentcolor"),
                ];
                self.fields.extend(
                    names
                        .into_iter()
                        .filter_map(|(its, ours)| Some((ours.into(), child.take(its)?))),
                );
            }
            ("template", "tileset" | "object")
            | ("tileset", "tileoffset")
            | ("tile", "objectgroup") => {
                self.fields.push((name, child.json()));
            }
            ("object", "ellipse" | "point") => self.fields.push((name, "true".into())),
            ("object", "polygon" | "polyline") => {
                self.fields.extend(child.take("points").map(|it| (name, it)))
            }
            ("data" | "chunk", "tile") => {
                self.push("data", child.take("gid").as_deref().unwrap_or("0"))
            }
            ("properties", "property") => self.push("properties", &child.into_property()),
            ("map" | "group", "layer") => {
                child.take("type");
                child.fields.push(("type".into(), "\"tilelayer\"".into()));
                self.push("layers", &child.json());
            }
            ("map" | "group", "objectgroup" | "group") => self.push("layers", &child.json()),
            ("map", "tileset") => self.push("tilesets", &child.json()),
            ("tileset", "tile") => self.push("tiles", &child.json()),
            ("objectgroup", "object") => self.push("objects", &child.json()),
            ("data", "chunk") => self.push("chunks", &child.json()),
            ("animation", "frame") => self.push("animation", &child.json()),
            ("wangsets", "wangset") => self.push("wangsets", &child.json()),
            ("wangset", "wangcolor") => self.push("colors", &child.json()),
            ("wangset", "wangtile") => self.push("wangtiles", &child.json()),
            _ => {}
        }
    }

    fn into_property(mut self) -> String {
        let mut text =
            |name| self.take(name).and_then(|json| serde_json::from_str::<String>(&json).ok());
        let (name, kind, value) =
            (text("name"), text("type").unwrap_or("string".into()), text("value"));
        let value = value.unwrap_or(self.text);
        let value = match kind.as_str() {
            "int" | "float" | "object" => number(&value).unwrap_or(value.into()),
            "bool" => (value.trim() == "true").into(),
            "class" | "list" => json!({}),
            _ => value.into(),
        };
        json!({ "name": name.unwrap_or_default(), "type": kind, "value": value }).to_string()
    }

    fn json(self) -> String {
        let mut json = String::from("{");
        for (name, value) in self.fields {
            json.extend([&Value::from(name).to_string(), ":", &value, ","]);
        }
        for (name, entries) in self.lists {
            json.extend(["\"", name, "\":[", entries.trim_end_matches(','), "],"]);
        }
        json.truncate(json.trim_end_matches(',').len());
        json + "}"
    }
}
