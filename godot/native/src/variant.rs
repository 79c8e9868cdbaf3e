//! From the generator's values to Godot's.

use std::{borrow::Cow, collections::HashMap};

use byow_formats::addon::{Fields, Variant as Value};
use godot::prelude::*;

#[derive(Default)]
pub struct Converter {
    /// Each is made once, since a level has thousands of fields and few names.
    names: HashMap<&'static str, Variant>,
}

fn text(text: &str) -> Variant {
    // A string of Godot's ends at a NUL.
    if text.contains('\0') {
        text.replace('\0', "\u{fffd}").to_variant()
    } else {
        text.to_variant()
    }
}

fn vector([x, y]: [f64; 2]) -> Vector2 {
    Vector2::new(x as f32, y as f32)
}

impl Converter {
    pub fn dictionary(&mut self, fields: Fields) -> VarDictionary {
        let mut all = VarDictionary::new();
        for (name, value) in fields {
            let value = &self.variant(value);
            match name {
                Cow::Borrowed(ours) => {
                    let name = self
                        .names
                        .entry(ours)
                        .or_insert_with(|| StringName::from(ours).to_variant());
                    all.set(&*name, value);
                }
                Cow::Owned(name) => all.set(&text(&name), value),
            }
        }
        all
    }

    /// The id of a resource is a `StringName`, which no other value is.
    fn variant(&mut self, value: Value) -> Variant {
        match value {
            Value::Nil => Variant::nil(),
            Value::Bool(it) => it.to_variant(),
            Value::Int(it) => it.to_variant(),
            Value::Float(it) => it.to_variant(),
            Value::String(it) => text(&it),
            Value::NodePath(it) => NodePath::from(&it).to_variant(),
            Value::Vector2(it) => vector(it).to_variant(),
            Value::Vector2i([x, y]) => Vector2i::new(x, y).to_variant(),
            Value::Rect2([x, y, width, height]) => {
                Rect2::new(vector([x, y]), vector([width, height])).to_variant()
            }
            Value::Rect2i([x, y, width, height]) => {
                Rect2i::from_components(x, y, width, height).to_variant()
            }
            Value::Color(it) => {
                let [red, green, blue, alpha] = it.map(|it| it as f32);
                Color::from_rgba(red, green, blue, alpha).to_variant()
            }
            Value::Transform2D([a, b, c, d, x, y]) => {
                Transform2D::from_cols(vector([a, b]), vector([c, d]), vector([x, y])).to_variant()
            }
            Value::PackedByteArray(it) => PackedByteArray::from(it).to_variant(),
            Value::PackedInt32Array(it) => PackedInt32Array::from(it).to_variant(),
            Value::PackedVector2Array(it) => {
                PackedVector2Array::from_iter(it.into_iter().map(vector)).to_variant()
            }
            Value::Array(it) => {
                VarArray::from_iter(it.into_iter().map(|it| self.variant(it))).to_variant()
            }
            Value::Dictionary(it) => self.dictionary(it).to_variant(),
            Value::ExtResource(id) | Value::SubResource(id) => StringName::from(&id).to_variant(),
        }
    }
}
