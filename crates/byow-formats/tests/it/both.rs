//! A Tiled map in both of its syntaxes, which must always read the same.

use std::io;

use byow::Verdict;
use byow_formats::{Map, ReadError};
use serde_json::{Value, json};

use crate::samples::{list, push, verdict};

pub const GROUND: [[u32; 7]; 5] =
    [[3; 7], [3, 1, 1, 1, 1, 1, 3], [3, 1, 1, 1, 1, 1, 2], [3, 1, 1, 1, 1, 1, 3], [3; 7]];
const TYPES: [&str; 6] = ["floor", "door", "wall", "avatar", "key", "pursuer"];

/// A map with an avatar at (1, 2), a key at (3, 2) and a door at (6, 2).
#[derive(Clone)]
pub struct Both {
    pub xml: String,
    pub json: Value,
}

pub fn tile_layer(name: &str, ids: &[u32]) -> (String, Value) {
    let csv = ids.iter().map(u32::to_string).collect::<Vec<_>>().join(",");
    let xml = format!(
        r#"<layer name="{name}" width="7" height="5"><data encoding="csv">{csv}</data></layer>"#
    );
    (xml, json!({ "type": "tilelayer", "name": name, "width": 7, "height": 5, "data": ids }))
}

pub fn base() -> Both {
    let tiles =
        Vec::from_iter(TYPES.iter().zip(0..).map(|(it, id)| json!({ "id": id, "type": it })));
    let elements: String = tiles.iter().map(|tile| element("tile", tile)).collect();
    let (layer, ground) = tile_layer("ground", GROUND.as_flattened());
    let xml = format!(
        r#"<map orientation="orthogonal" width="7" height="5" tilewidth="16" tileheight="16">
<tileset firstgid="1" name="t" tilewidth="16" tileheight="16">{elements}</tileset>{layer}<objectgroup name="things">
<object id="1" gid="4" x="16" y="48" width="16" height="16"/><object id="2" gid="5" x="48" y="48" width="16" height="16"/>
</objectgroup></map>"#
    );
    let objects = [(1, 4, 16), (2, 5, 48)].map(
        |(id, gid, x)| json!({ "id": id, "gid": gid, "x": x, "y": 48, "width": 16, "height": 16 }),
    );
    let json = json!({
        "orientation": "orthogonal", "width": 7, "height": 5, "tilewidth": 16, "tileheight": 16,
        "tilesets": [{ "firstgid": 1, "name": "t", "tilewidth": 16, "tileheight": 16, "tiles": tiles }],
        "layers": [ground, { "type": "objectgroup", "name": "things", "objects": objects }],
    });
    Both { xml, json }
}

impl Both {
    #[track_caller]
    pub fn edited(mut self, from: &str, to: &str, edit: impl FnOnce(&mut Value)) -> Both {
        assert!(self.xml.contains(from), "{from}");
        edit(&mut self.json);
        Both { xml: self.xml.replace(from, to), ..self }
    }

    pub fn layer(self, (xml, fields): (String, Value)) -> Both {
        self.edited("</map>", &format!("{xml}</map>"), |it| push(&mut it["layers"], fields))
    }

    /// In a layer of its own, which is named `more`.
    pub fn object(self, fields: Value) -> Both {
        self.object_as(&element("object", &fields), fields)
    }

    /// For an object whose XML is not what [`element`] would write.
    pub fn object_as(self, xml: &str, fields: Value) -> Both {
        let group = json!({ "type": "objectgroup", "name": "more", "objects": [fields] });
        self.layer((format!(r#"<objectgroup name="more">{xml}</objectgroup>"#), group))
    }

    /// A point of this type in a cell.
    pub fn point(self, kind: &str, [x, y]: [u32; 2]) -> Both {
        self.object(json!({ "type": kind, "x": 16 * x + 4, "y": 16 * y + 4, "point": true }))
    }

    /// With these as the map's own. In XML they go just before the tag that starts with `before`.
    pub fn properties(self, list: Value, before: &str) -> Both {
        self.edited(before, &(properties(&list) + before), |it| it["properties"] = list)
    }

    pub fn without_objects(self) -> Both {
        let xml = self.xml.clone();
        let objects = &xml[xml.find("<object ").unwrap()..xml.find("</objectgroup>").unwrap()];
        self.edited(objects, "", |it| it["layers"][1]["objects"] = json!([]))
    }

    /// As a map of a real game is: no tile has a type.
    pub fn untyped(self) -> Both {
        let xml = self.xml.clone();
        let tiles = &xml[xml.find("<tile ").unwrap()..xml.find("</tileset>").unwrap()];
        self.without_objects().edited(tiles, "", |it| it["tilesets"][0]["tiles"] = json!([]))
    }

    #[track_caller]
    pub fn try_read(&self, legend: &str, files: &[(&str, &str)]) -> Result<Map, ReadError> {
        let open = |path: &str| {
            let file = files.iter().find(|file| file.0 == path);
            file.map(|file| file.1.into()).ok_or(io::Error::other("no such file"))
        };
        let [tmx, tmj] = [self.xml.clone(), self.json.to_string()]
            .map(|text| Map::read_linked(text.as_bytes(), &legend.parse().unwrap(), open));
        let outcome = |read: &Result<Map, ReadError>| {
            read.as_ref()
                .map(|it| (it.world.clone(), it.warnings().to_vec()))
                .map_err(ToString::to_string)
        };
        assert_eq!(outcome(&tmx), outcome(&tmj));
        tmx
    }

    #[track_caller]
    pub fn refusal(&self, legend: &str) -> String {
        self.try_read(legend, &[]).unwrap_err().to_string()
    }

    #[track_caller]
    pub fn read(&self, legend: &str) -> Map {
        self.try_read(legend, &[]).unwrap()
    }

    #[track_caller]
    pub fn rows(&self, legend: &str) -> String {
        rows(&self.read(legend))
    }

    #[track_caller]
    pub fn par(&self) -> Option<u32> {
        let Verdict::Winnable(line) = verdict(&self.read("").world, 0) else { return None };
        Some(line.turns())
    }
}

/// The ids of a layer with this tile down its fifth column.
pub fn column(gid: u32) -> Vec<u32> {
    (0..35).map(|index| if index % 7 == 4 { gid } else { 0 }).collect()
}

/// Ground of the tiles 0 to 2, of which 2 collides; a fence; and a spawn point.
pub fn a_games_map() -> Both {
    let tile = r#"<tile id="2"><properties><property name="collides" type="bool" value="true"/></properties><objectgroup><object/></objectgroup></tile>
<tile id="0"><properties><property name="collides" type="bool" value="false"/></properties></tile>
<wangsets><wangset><wangcolor name="Rock"/><wangtile tileid="2" wangid="0,1,0,1,0,1,0,1"/></wangset></wangsets></tileset>"#;
    let collides = |value: bool| property("collides", "bool", value);
    let map = base().untyped().edited("</tileset>", tile, |it| {
        it["tilesets"][0]["tiles"] = json!([{ "id": 2, "properties": collides(true), "objectgroup": { "objects": [{}] } }, { "id": 0, "properties": collides(false) }]);
        it["tilesets"][0]["wangsets"] = json!([{ "colors": [{ "name": "Rock" }], "wangtiles": [{ "tileid": 2, "wangid": [0, 1, 0, 1, 0, 1, 0, 1] }] }]);
    });
    map.layer(tile_layer("Fence", &column(9)))
        .object(json!({ "type": "Spawn", "name": "one", "x": 20, "y": 20, "point": true }))
}

pub fn rows(map: &Map) -> String {
    map.world.to_string().lines().collect::<Vec<_>>().join("/")
}

/// The legend that a message has between its last quotes.
pub fn suggestion(message: &str) -> &str {
    message.split('\'').rev().nth(1).unwrap()
}

/// A list of one property.
pub fn property(name: &str, kind: &str, value: impl Into<Value>) -> Value {
    json!([{ "name": name, "type": kind, "value": value.into() }])
}

/// The XML of what has these fields in JSON.
pub fn element(tag: &str, fields: &Value) -> String {
    let (mut attributes, mut inside) = (String::new(), String::new());
    for (name, value) in fields.as_object().unwrap() {
        match (name.as_str(), value) {
            ("properties", _) => inside += &properties(value),
            ("point" | "ellipse" | "capsule", _) => inside += &format!("<{name}/>"),
            ("polygon" | "polyline", Value::Array(points)) => {
                let pairs =
                    Vec::from_iter(points.iter().map(|it| format!("{},{}", it["x"], it["y"])));
                inside += &format!(r#"<{name} points="{}"/>"#, pairs.join(" "));
            }
            ("value", Value::Array(all)) => inside.extend(all.iter().map(|it| element("item", it))),
            (_, Value::String(text)) => attributes += &format!(r#" {name}="{text}""#),
            _ => attributes += &format!(r#" {name}="{value}""#),
        }
    }
    match inside.is_empty() {
        true => format!("<{tag}{attributes}/>"),
        false => format!("<{tag}{attributes}>{inside}</{tag}>"),
    }
}

pub fn properties(json: &Value) -> String {
    let all: String = list(json).iter().map(|it| element("property", it)).collect();
    format!("<properties>{all}</properties>")
}
