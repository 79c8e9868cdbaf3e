//! Tiled's XML: maps, tilesets and templates.

use super::{
    cursor::{self, Cursor, Tag, finite},
    old_terrains,
};
use crate::{error::ReadError, tiled::document::*};

type Read<T> = Result<T, ReadError>;

pub(super) fn map_file(text: &str) -> Read<Document> {
    cursor::file(text, "map", |xml, tag| {
        let mut map = Document {
            class: tag.text("class"),
            orientation: tag.get("orientation").map(String::from),
            renderorder: tag.get("renderorder").map(String::from),
            infinite: tag.flag("infinite").unwrap_or(false),
            width: tag.whole("width")?,
            height: tag.whole("height")?,
            tilewidth: tag.whole("tilewidth")?,
            tileheight: tag.whole("tileheight")?,
            backgroundcolor: tag.get("backgroundcolor").map(String::from),
            nextlayerid: tag.whole("nextlayerid")?,
            nextobjectid: tag.whole("nextobjectid")?,
            ..Document::default()
        };
        map.properties = with_properties(xml, |xml, tag| {
            match tag.name {
                "tileset" => map.tilesets.push(tileset(xml, tag)?),
                _ => map.layers.extend(layer(xml, tag)?),
            }
            Ok(())
        })?;
        Ok(map)
    })
}

pub(super) fn tileset_file(text: &str) -> Read<Tileset> {
    cursor::file(text, "tileset", tileset)
}

pub(super) fn template_file(text: &str) -> Read<Template> {
    cursor::file(text, "template", |xml, _| {
        let mut template = Template { tileset: None, object: Object::default() };
        xml.children(|xml, tag| {
            match tag.name {
                "tileset" => template.tileset = Some(tileset(xml, tag)?),
                "object" => template.object = object(xml, tag)?,
                _ => {}
            }
            Ok(())
        })?;
        Ok(template)
    })
}

/// Gives an element's properties, and visits its other children.
fn with_properties(
    xml: &mut Cursor,
    mut visit: impl FnMut(&mut Cursor, &Tag) -> Read<()>,
) -> Read<Properties> {
    let mut all = Vec::new();
    xml.children(|xml, tag| match tag.name {
        "properties" => named_properties(xml, &mut all),
        _ => visit(xml, tag),
    })?;
    Ok(all.into_iter().collect())
}

fn named_properties(xml: &mut Cursor, all: &mut Vec<(String, Property)>) -> Read<()> {
    xml.list("property", |xml, tag| property(xml, tag).map(|it| all.push((tag.text("name"), it))))
        .map(drop)
}

fn property(xml: &mut Cursor, tag: &Tag) -> Read<Property> {
    let (mut members, mut items) = (Vec::new(), Vec::new());
    let lines = xml.children(|xml, tag| {
        match tag.name {
            "properties" => named_properties(xml, &mut members)?,
            "item" => items.push(property(xml, tag)?),
            _ => {}
        }
        Ok(())
    })?;
    let value = match tag.get("type").unwrap_or_default() {
        "class" => Value::Class(members.into_iter().collect()),
        "list" => Value::List(items),
        kind => Value::of_text(kind, tag.get("value").map_or(lines, String::from)),
    };
    Ok(Property { value, propertytype: tag.text("propertytype") })
}

fn kind(tag: &Tag) -> String {
    tag.get("class").filter(|it| !it.is_empty()).or(tag.get("type")).unwrap_or_default().into()
}

fn image(tag: &Tag) -> Read<Image> {
    let (source, trans) = (tag.text("source"), tag.get("trans").and_then(Rgb::of_hex));
    Ok(Image { source, width: tag.whole("width")?, height: tag.whole("height")?, trans })
}

/// `None` if the element is no layer.
fn layer(xml: &mut Cursor, tag: &Tag) -> Read<Option<Layer>> {
    let mut content = match tag.name {
        "layer" => {
            let (width, height) = (tag.some_whole("width")?, tag.some_whole("height")?);
            Content::Tiles(Tiles { width, height, ..Tiles::default() })
        }
        "objectgroup" => {
            let draworder = tag.get("draworder").unwrap_or("topdown").into();
            Content::Objects { draworder, objects: Vec::new() }
        }
        "imagelayer" => Content::Image(Image::default()),
        "group" => Content::Group { layers: Vec::new() },
        _ => return Ok(None),
    };
    let properties = with_properties(xml, |xml, tag| {
        match (&mut content, tag.name) {
            (Content::Tiles(tiles), "data") => tiles.data = data(xml, tag, &mut tiles.chunks)?,
            (Content::Objects { objects, .. }, "object") => objects.push(object(xml, tag)?),
            (Content::Image(its), "image") => *its = image(tag)?,
            (Content::Group { layers }, _) => layers.extend(layer(xml, tag)?),
            _ => {}
        }
        Ok(())
    })?;
    Ok(Some(Layer {
        id: tag.whole("id")?,
        name: tag.text("name"),
        class: tag.text("class"),
        x: tag.pixels("x")? as i32,
        y: tag.pixels("y")? as i32,
        offsetx: tag.pixels("offsetx")?,
        offsety: tag.pixels("offsety")?,
        opacity: tag.number("opacity")?.unwrap_or(1.0),
        visible: tag.flag("visible").unwrap_or(true),
        effects: Effects {
            tintcolor: tag.get("tintcolor").map(String::from),
            parallaxx: tag.number("parallaxx")?,
            parallaxy: tag.number("parallaxy")?,
            mode: tag.get("mode").map(String::from),
            color: tag.get("color").map(String::from),
            repeatx: tag.flag("repeatx").unwrap_or(false),
            repeaty: tag.flag("repeaty").unwrap_or(false),
        },
        properties,
        content,
    }))
}

/// What is in a `data` element or one of its chunks, which are packed as the `data` tag says.
fn data(xml: &mut Cursor, packing: &Tag, chunks: &mut Vec<Chunk>) -> Read<Option<Data>> {
    let mut ids = Vec::new();
    let text = xml.children(|xml, tag| {
        match tag.name {
            "tile" => ids.push(tag.whole("gid")?),
            "chunk" => chunks.push(Chunk {
                x: tag.whole("x")?,
                y: tag.whole("y")?,
                width: tag.whole("width")?,
                height: tag.whole("height")?,
                data: data(xml, packing, &mut Vec::new())?.unwrap_or(Data::Ids(Vec::new())),
            }),
            _ => {}
        }
        Ok(())
    })?;
    Ok(match packing.get("encoding") {
        _ if !ids.is_empty() => Some(Data::Ids(ids)),
        _ if text.trim().is_empty() => None,
        Some("csv") => Some(Data::Csv(text)),
        _ => Some(Data::Base64 { text, compression: packing.text("compression") }),
    })
}

fn object(xml: &mut Cursor, tag: &Tag) -> Read<Object> {
    let points = |tag: &Tag| {
        let point = |pair: &str| {
            pair.split_once(',').and_then(|(x, y)| Some(Xy { x: finite(x)?, y: finite(y)? }))
        };
        let all = |text: &str| text.split_whitespace().map(point).collect();
        tag.parsed("points", "pairs of numbers", all).map(Option::unwrap_or_default)
    };
    let mut shape = Shape::Rectangle;
    let properties = with_properties(xml, |xml, tag| {
        shape = match tag.name {
            "ellipse" => Shape::Ellipse,
            "capsule" => Shape::Capsule,
            "point" => Shape::Point,
            "polygon" => Shape::Polygon(points(tag)?),
            "polyline" => Shape::Polyline(points(tag)?),
            "text" => Shape::Text(text(xml, tag)?.into()),
            _ => return Ok(()),
        };
        Ok(())
    })?;
    Ok(Object {
        id: tag.whole("id")?,
        name: tag.text("name"),
        kind: kind(tag),
        template: tag.text("template"),
        gid: tag.some_whole("gid")?,
        at: Xy { x: tag.pixels("x")?, y: tag.pixels("y")? },
        width: tag.pixels("width")?,
        height: tag.pixels("height")?,
        rotation: tag.number("rotation")?,
        visible: tag.flag("visible"),
        opacity: tag.number("opacity")?,
        shape,
        properties,
    })
}

fn text(xml: &mut Cursor, tag: &Tag) -> Read<Text> {
    let word = |name| tag.get(name).map(String::from);
    let flag = |name| tag.flag(name).unwrap_or(false);
    Ok(Text {
        text: xml.children(|_, _| Ok(()))?,
        fontfamily: word("fontfamily"),
        pixelsize: tag.number("pixelsize")?.map(|size| size as i32),
        color: word("color"),
        halign: word("halign"),
        valign: word("valign"),
        kerning: tag.flag("kerning"),
        wrap: flag("wrap"),
        bold: flag("bold"),
        italic: flag("italic"),
        underline: flag("underline"),
        strikeout: flag("strikeout"),
    })
}

fn tileset(xml: &mut Cursor, tag: &Tag) -> Read<Tileset> {
    let mut set = Tileset {
        firstgid: tag.whole("firstgid")?,
        source: tag.text("source"),
        name: tag.text("name"),
        class: tag.text("class"),
        tilewidth: tag.whole("tilewidth")?,
        tileheight: tag.whole("tileheight")?,
        margin: tag.whole("margin")?,
        spacing: tag.whole("spacing")?,
        tilecount: tag.whole("tilecount")?,
        columns: tag.whole("columns")?,
        backgroundcolor: tag.text("backgroundcolor"),
        objectalignment: tag.text("objectalignment"),
        tilerendersize: tag.text("tilerendersize"),
        fillmode: tag.text("fillmode"),
        ..Tileset::default()
    };
    let (mut terrains, mut corners) = (Vec::new(), Vec::new());
    set.properties = with_properties(xml, |xml, tag| {
        let flag = |name| tag.flag(name).unwrap_or(false);
        match tag.name {
            "image" => set.image = Some(image(tag)?),
            "tileoffset" => set.tileoffset = Xy { x: tag.pixels("x")?, y: tag.pixels("y")? },
            "transformations" => {
                set.transformations = Transformations {
                    hflip: flag("hflip"),
                    vflip: flag("vflip"),
                    rotate: flag("rotate"),
                    preferuntransformed: flag("preferuntransformed"),
                }
            }
            "tile" => {
                let id = tag.whole("id")?;
                corners.extend(
                    tag.parsed("terrain", "four terrains", old_corners)?.map(|it| (id, it)),
                );
                set.tiles.insert(id, tile(xml, tag)?);
            }
            "terraintypes" => terrains = xml.list("terrain", terrain)?,
            "wangsets" => set.wangsets.extend(xml.list("wangset", terrain_set)?),
            _ => {}
        }
        Ok(())
    })?;
    set.wangsets.splice(..0, old_terrains::of_corners(terrains, &corners));
    Ok(set)
}

fn old_corners(text: &str) -> Option<[i32; 4]> {
    let index = |it: &str| if it.trim().is_empty() { Some(-1) } else { it.trim().parse().ok() };
    text.split(',').take(5).map(index).collect::<Option<Vec<_>>>()?.try_into().ok()
}

fn tile(xml: &mut Cursor, tag: &Tag) -> Read<Tile> {
    let (x, y) = (tag.whole("x")?, tag.whole("y")?);
    let size = tag.some_whole("width")?.zip(tag.some_whole("height")?);
    let mut tile = Tile {
        kind: kind(tag),
        probability: tag.number("probability")?,
        part: size.map(|(width, height)| Part { x, y, width, height }),
        ..Tile::default()
    };
    tile.properties = with_properties(xml, |xml, tag| {
        match tag.name {
            "image" => tile.image = Some(image(tag)?),
            "objectgroup" => tile.objectgroup = layer(xml, tag)?.map(Box::new),
            "animation" => {
                tile.animation = xml.list("frame", |_, tag| {
                    Ok(Frame { tileid: tag.whole("tileid")?, duration: tag.whole("duration")? })
                })?
            }
            _ => {}
        }
        Ok(())
    })?;
    Ok(tile)
}

fn terrain_set(xml: &mut Cursor, tag: &Tag) -> Read<TerrainSet> {
    let mut set = TerrainSet {
        name: tag.text("name"),
        class: tag.text("class"),
        kind: tag.text("type").parse().unwrap_or_default(),
        tile: tag.some_whole("tile")?.unwrap_or(-1),
        ..TerrainSet::default()
    };
    let (mut of_sides, mut of_corners) = (Vec::new(), Vec::new());
    set.properties = with_properties(xml, |xml, tag| {
        match tag.name {
            "wangcolor" => set.colors.push(terrain(xml, tag)?),
            "wangedgecolor" => of_sides.push(terrain(xml, tag)?),
            "wangcornercolor" => of_corners.push(terrain(xml, tag)?),
            "wangtile" => set.wangtiles.push(TerrainTile {
                tileid: tag.whole("tileid")?,
                wangid: tag.parsed("wangid", "eight terrains", marks)?.unwrap_or_default(),
            }),
            _ => {}
        }
        Ok(())
    })?;
    old_terrains::unite(&mut set, of_sides, of_corners);
    Ok(set)
}

fn marks(text: &str) -> Option<[u8; 8]> {
    if !text.contains(',') {
        return Some(old_terrains::marks(text).unwrap_or_default());
    }
    let marks = text.split(',').take(9).map(|mark| mark.trim().parse().ok());
    marks.collect::<Option<Vec<_>>>()?.try_into().ok()
}

fn terrain(xml: &mut Cursor, tag: &Tag) -> Read<Terrain> {
    let old = old_terrains::terrain(tag.text("name"), tag.some_whole("tile")?.unwrap_or(-1));
    Ok(Terrain {
        class: tag.text("class"),
        color: tag.get("color").map_or(old.color, String::from),
        probability: tag.number("probability")?.unwrap_or(old.probability),
        properties: with_properties(xml, |_, _| Ok(()))?,
        ..old
    })
}
