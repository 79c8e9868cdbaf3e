//! Godot's values, and how a scene's text has them.

use std::{
    borrow::Cow,
    fmt,
    io::{self, Write},
};

use base64::{display::Base64Display, prelude::BASE64_STANDARD};
use byow::{Point, Room, Size};

use crate::tiled::document::{Properties, Property, Value, Xy, rgba_of_hex};

/// A value of Godot's. Each is of the type that Godot calls so, unless it says otherwise.
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs, reason = "Godot's manual has them")]
#[cfg_attr(not(feature = "unstable-godot"), expect(dead_code, reason = "the add-on's"))]
pub enum Variant {
    Nil,
    Bool(bool),
    Int(i64),
    Float(f64),
    String(String),
    NodePath(String),
    Vector2([f64; 2]),
    Vector2i([i32; 2]),
    Rect2([f64; 4]),
    Rect2i([i32; 4]),
    Color([f64; 4]),
    Transform2D([f64; 6]),
    PackedByteArray(Vec<u8>),
    PackedInt32Array(Vec<i32>),
    PackedVector2Array(Vec<[f64; 2]>),
    Array(Vec<Variant>),
    Dictionary(Fields),
    /// The id of a resource that is a file.
    ExtResource(String),
    /// The id of any other.
    SubResource(String),
}

/// Values by name. Those of an object are set in this order.
pub type Fields = Vec<(Cow<'static, str>, Variant)>;

macro_rules! fields {
    ($($name:expr => $value:expr),* $(,)?) => {
        $crate::godot::variant::Fields::from([$(($name.into(), $value.into())),*])
    };
}
pub(super) use fields;

macro_rules! conversions {
    ($($from:ty => $convert:expr,)*) => {$(
        impl From<$from> for Variant {
            fn from(value: $from) -> Variant {
                ($convert)(value)
            }
        }
    )*};
}

conversions! {
    bool => Variant::Bool,
    i32 => |it: i32| Variant::Int(it.into()),
    u32 => |it: u32| Variant::Int(it.into()),
    usize => |it: usize| Variant::Int(it as i64),
    f64 => Variant::Float,
    &str => |it: &str| Variant::String(it.into()),
    String => Variant::String,
    Xy => |Xy { x, y }| Variant::Vector2([x, y]),
    Point => |Point { x, y }| Variant::Vector2i([x, y]),
    Size => |Size { width, height }| Variant::Vector2i([width, height]),
    Room => |Room { x, y, width, height }| Variant::Rect2i([x, y, width, height]),
    Fields => Variant::Dictionary,
}

impl<T: Into<Variant>> From<Option<T>> for Variant {
    fn from(value: Option<T>) -> Variant {
        value.map_or(Variant::Nil, Into::into)
    }
}

pub(super) fn array(items: impl IntoIterator<Item: Into<Variant>>) -> Variant {
    Variant::Array(items.into_iter().map(Into::into).collect())
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let whole = |all: &[i32]| numbers(all.iter().map(|&it| it.into()));
        match self {
            Variant::Nil => f.write_str("null"),
            Variant::Bool(flag) => flag.fmt(f),
            Variant::Int(number) => number.fmt(f),
            Variant::Float(number) => write!(f, "{number:?}"),
            Variant::String(text) => f.write_str(&quoted(text)),
            Variant::NodePath(path) => write!(f, "NodePath({})", quoted(path)),
            Variant::Vector2(it) => write!(f, "Vector2({})", numbers(*it)),
            Variant::Vector2i(it) => write!(f, "Vector2i({})", whole(it)),
            Variant::Rect2(it) => write!(f, "Rect2({})", numbers(*it)),
            Variant::Rect2i(it) => write!(f, "Rect2i({})", whole(it)),
            Variant::Color(it) => write!(f, "Color({})", numbers(*it)),
            Variant::Transform2D(it) => write!(f, "Transform2D({})", numbers(*it)),
            Variant::PackedByteArray(bytes) => {
                write!(f, "PackedByteArray(\"{}\")", Base64Display::new(bytes, &BASE64_STANDARD))
            }
            Variant::PackedInt32Array(it) => write!(f, "PackedInt32Array({})", whole(it)),
            Variant::PackedVector2Array(it) => {
                write!(f, "PackedVector2Array({})", numbers(it.iter().flatten().copied()))
            }
            Variant::Array(items) => {
                write!(f, "[{}]", Vec::from_iter(items.iter().map(Variant::to_string)).join(", "))
            }
            Variant::Dictionary(fields) => {
                let entries = fields.iter().map(|(name, it)| format!("{}: {it}", quoted(name)));
                write!(f, "{{{}}}", Vec::from_iter(entries).join(", "))
            }
            Variant::ExtResource(id) => write!(f, "ExtResource({})", quoted(id)),
            Variant::SubResource(id) => write!(f, "SubResource({})", quoted(id)),
        }
    }
}

pub(super) fn write_fields(out: &mut impl Write, fields: &Fields) -> io::Result<()> {
    fields.iter().try_for_each(|(name, value)| writeln!(out, "{name} = {value}"))
}

/// One that is no file of its own.
pub(super) struct Resource {
    pub class: &'static str,
    pub id: String,
    pub fields: Fields,
}

impl Resource {
    pub fn write(&self, out: &mut impl Write) -> io::Result<()> {
        writeln!(out, "\n[sub_resource type=\"{}\" id=\"{}\"]", self.class, self.id)?;
        write_fields(out, &self.fields)
    }
}

pub(super) fn quoted(text: &str) -> String {
    let escaped = |it: char| match it {
        '"' | '\\' => format!("\\{it}"),
        // A string of Godot's ends at a NUL.
        '\0' => char::REPLACEMENT_CHARACTER.into(),
        _ if it.is_control() => format!("\\u{:04x}", u32::from(it)),
        _ => it.into(),
    };
    format!("\"{}\"", text.chars().map(escaped).collect::<String>())
}

/// Its number makes it the only one of its name, and what Godot forbids in a name is left out.
pub(super) fn node_name(name: &str, number: usize) -> String {
    let plain: String =
        name.chars().take(64).filter(|&it| it.is_alphanumeric() || "-_ ".contains(it)).collect();
    format!("{}_{number}", plain.trim())
}

/// Without the noise that turning leaves in their last digits.
pub(super) fn numbers(all: impl IntoIterator<Item = f64>) -> String {
    let tidy = |number: f64| (((number * 1e6).round() as i64) as f64 / 1e6).to_string();
    Vec::from_iter(all.into_iter().map(tidy)).join(", ")
}

pub(super) fn vector(it: Xy) -> Variant {
    it.into()
}

pub(super) fn points(points: &[Xy]) -> Variant {
    Variant::PackedVector2Array(points.iter().map(|it| [it.x, it.y]).collect())
}

pub(super) fn rectangle(low: Xy, high: Xy) -> Variant {
    points(&[low, Xy { y: low.y, ..high }, high, Xy { x: low.x, ..high }])
}

pub(super) fn colour_of_hex(hex: &str) -> Option<Variant> {
    Some(Variant::Color(rgba_of_hex(hex)?.map(|channel| f64::from(channel) / 255.0)))
}

/// Gives the path to the node of the object with an id, if there is one.
pub(super) type PathTo<'a> = &'a dyn Fn(i64) -> Option<String>;

fn variant(property: &Property, path_to: PathTo) -> Variant {
    match &property.value {
        Value::Color(hex) if let Some(colour) = colour_of_hex(hex) => colour,
        Value::Text(text) | Value::Color(text) | Value::File(text) => text.as_str().into(),
        &Value::Int(number) => Variant::Int(number),
        &Value::Float(number) => number.into(),
        &Value::Bool(flag) => flag.into(),
        Value::Object(id) => Variant::NodePath(path_to(*id).unwrap_or_default()),
        Value::Class(members) => dictionary(members, path_to),
        Value::List(items) => array(items.iter().map(|it| variant(it, path_to))),
    }
}

pub(super) fn dictionary(properties: &Properties, path_to: PathTo) -> Variant {
    let entry = |(name, it): (&str, _)| (String::from(name).into(), variant(it, path_to));
    Variant::Dictionary(properties.iter().map(entry).collect())
}

/// Those of a level, a room or a marker, which refer to no object.
pub(super) fn plain(properties: &byow::world::Properties) -> Variant {
    dictionary(&properties.clone().into(), &|_| None)
}
