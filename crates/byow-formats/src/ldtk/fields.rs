//! The fields of entities and levels as properties.

use serde_json::Value as Json;

use super::{file::Field, level::Conversion};
use crate::{
    error::{ReadError, excerpt},
    tiled::document::{Object, Property, Shape, Value, Xy},
};

impl Conversion<'_> {
    /// Those that are null are left out. A point is a cell of the grid that has this side and offset.
    pub(super) fn fields<'f>(
        &mut self,
        fields: &'f [Field],
        side: u32,
        offset: Xy,
    ) -> Result<Vec<(&'f str, Property)>, ReadError> {
        let mut properties = Vec::new();
        for Field { identifier, kind, value } in fields {
            let Some(text) = value.as_ref().map(|value| value.get()) else { continue };
            let parts = 1 + text.matches([',', '[', '{']).count() as u64;
            self.budget.spend::<Object>(parts, kind.len())?;
            self.budget.spend::<Property>(1, identifier.len() + text.len())?;
            let item_kind = kind.strip_prefix("Array<").and_then(|it| it.strip_suffix('>'));
            let mut property = |kind, json: &Json| self.property(kind, json, side, offset);
            let property = match (item_kind, serde_json::from_str(text)) {
                (Some(kind), Ok(Json::Array(items))) => {
                    Value::List(items.iter().map(|it| property(kind, it)).collect()).into()
                }
                (_, Ok(json)) => property(kind, &json),
                (_, Err(_)) => {
                    let name = excerpt(identifier);
                    let problem =
                        format!("the field `{name}` is too large a number, or nested too deep");
                    return Err(ReadError::new(problem));
                }
            };
            properties.push((identifier.as_str(), property));
        }
        Ok(properties)
    }

    fn property(&mut self, kind: &str, json: &Json, side: u32, offset: Xy) -> Property {
        let whole = |json: &Json| json.as_i64().filter(|&it| i32::try_from(it).is_ok());
        let value = match (kind, json) {
            (_, Json::Null) => Value::Text(String::new()),
            (_, &Json::Bool(flag)) => Value::Bool(flag),
            ("Int", json) if let Some(number) = whole(json) => Value::Int(number),
            (_, json) if let Some(number) = json.as_f64() => Value::Float(number),
            ("Color", Json::String(colour)) => Value::Color(colour.clone()),
            ("FilePath", Json::String(path)) => Value::File(path.clone()),
            (_, Json::String(text)) => Value::Text(text.clone()),
            ("Point", json) if let Some((x, y)) = whole(&json["cx"]).zip(whole(&json["cy"])) => {
                self.point([x, y], side, offset)
            }
            // An entity of another level has no object here.
            ("EntityRef", json) if let Some(iid) = json["entityIid"].as_str() => self
                .entity_ids
                .get(iid)
                .map_or(Value::Text(iid.into()), |&id| Value::Object(id.into())),
            (_, json) => Value::Text(json.to_string()),
        };
        let name_of_enum = kind.split_once("Enum.").map_or("", |(_, name)| name);
        Property { value, propertytype: name_of_enum.into() }
    }

    fn point(&mut self, cell: [i64; 2], side: u32, offset: Xy) -> Value {
        let [x, y] = cell.map(|it| (it as f64 + 0.5) * f64::from(side));
        let at = Xy { x: x + offset.x, y: y + offset.y };
        let Some(points) = &mut self.points else {
            let index =
                |pixels: f64| Value::Int((pixels / f64::from(self.grid.side)).floor() as i64);
            let members = [("x", index(at.x).into()), ("y", index(at.y).into())];
            return Value::Class(members.into_iter().collect());
        };
        self.last_id += 1;
        points.push(Object { id: self.last_id, at, shape: Shape::Point, ..Object::default() });
        Value::Object(self.last_id.into())
    }
}
