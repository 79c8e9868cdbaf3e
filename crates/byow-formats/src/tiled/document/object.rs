//! Objects, and the templates that they may be made from.

use serde::{Deserialize, Serialize, Serializer, ser::SerializeMap};
use strum::IntoStaticStr;

use super::{Properties, Tileset, Xy, is_default, number};

/// What is empty or `None` comes from its template, if it has one.
#[derive(Clone, Debug, Default, Serialize)]
pub(crate) struct Object {
    pub id: u32,
    pub name: String,
    /// Tiled 1.9 called it the class.
    #[serde(rename = "type")]
    pub kind: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub template: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub gid: Option<u32>,
    #[serde(flatten)]
    pub at: Xy,
    #[serde(serialize_with = "number")]
    pub width: f64,
    #[serde(serialize_with = "number")]
    pub height: f64,
    /// In degrees, clockwise.
    #[serde(serialize_with = "or_unturned")]
    pub rotation: Option<f64>,
    #[serde(serialize_with = "or_visible")]
    pub visible: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub opacity: Option<f64>,
    #[serde(flatten)]
    pub shape: Shape,
    #[serde(skip_serializing_if = "Properties::is_empty")]
    pub properties: Properties,
}

#[derive(Clone, Debug, Default, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Shape {
    #[default]
    Rectangle,
    Ellipse,
    Capsule,
    Point,
    /// From the object's position.
    Polygon(Vec<Xy>),
    Polyline(Vec<Xy>),
    Text(Box<Text>),
}

/// What is `None` is as Tiled has it at first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, expecting = "an object")]
pub(crate) struct Text {
    pub text: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fontfamily: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pixelsize: Option<i32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub color: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub halign: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub valign: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub kerning: Option<bool>,
    #[serde(skip_serializing_if = "is_default")]
    pub wrap: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub bold: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub italic: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub underline: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub strikeout: bool,
}

#[cfg_attr(feature = "read-tiled", derive(serde::Deserialize))]
pub(crate) struct Template {
    pub tileset: Option<Tileset>,
    pub object: Object,
}

impl Shape {
    /// That of its element or its field. A rectangle has none.
    pub fn name(&self) -> Option<&'static str> {
        (*self != Shape::Rectangle).then(|| self.into())
    }

    pub fn points(&self) -> Option<&[Xy]> {
        if let Shape::Polygon(points) | Shape::Polyline(points) = self {
            Some(points)
        } else {
            None
        }
    }
}

impl Serialize for Shape {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_map(None)?;
        match (self.name(), self) {
            (None, _) => {}
            (Some(name), Shape::Polygon(points) | Shape::Polyline(points)) => {
                fields.serialize_entry(name, points)?
            }
            (Some(name), Shape::Text(text)) => fields.serialize_entry(name, text)?,
            (Some(name), _) => fields.serialize_entry(name, &true)?,
        }
        fields.end()
    }
}

/// Some readers of TMJ require these two fields.
fn or_unturned<S: Serializer>(rotation: &Option<f64>, serializer: S) -> Result<S::Ok, S::Error> {
    number(&rotation.unwrap_or(0.0), serializer)
}

fn or_visible<S: Serializer>(visible: &Option<bool>, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_bool(visible.unwrap_or(true))
}

impl Object {
    /// About the bytes that a copy of its words, points and properties takes in memory.
    pub fn weight(&self) -> usize {
        let shape = match &self.shape {
            Shape::Text(it) => {
                let styles = [&it.fontfamily, &it.color, &it.halign, &it.valign];
                let words = styles.into_iter().flatten().chain([&it.text]);
                size_of::<Text>() + words.map(String::len).sum::<usize>()
            }
            other => other.points().map_or(0, size_of_val),
        };
        self.name.len() + self.kind.len() + shape + self.properties.weight()
    }

    /// With what it leaves out taken from its template's object, but for the tile.
    pub fn over(&self, base: &Object) -> Object {
        let or_base = |own: &String, base: &String| if own.is_empty() { base } else { own }.clone();
        let sized = if self.width > 0.0 && self.height > 0.0 { self } else { base };
        Object {
            name: or_base(&self.name, &base.name),
            kind: or_base(&self.kind, &base.kind),
            template: String::new(),
            width: sized.width,
            height: sized.height,
            rotation: self.rotation.or(base.rotation),
            visible: self.visible.or(base.visible),
            opacity: self.opacity.or(base.opacity),
            shape: if self.shape == Shape::Rectangle { base } else { self }.shape.clone(),
            properties: self.properties.over(&base.properties),
            ..*self
        }
    }
}
