//! Tiled's XML.

use std::{fmt::Display, io};

use quick_xml::{
    Writer,
    events::{BytesDecl, BytesStart, BytesText, Event},
};

use super::{VERSIONS, document::*};
use crate::{
    error::WriteError,
    output::{self, Capped, printable},
};

type Xml<'a> = Writer<&'a mut Capped>;

impl Document {
    pub fn tmx(&self) -> Result<Vec<u8>, WriteError> {
        output::capped(|file| {
            let mut xml = Writer::new_with_indent(file, ' ', 1);
            xml.write_event(Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None)))?;
            map(&mut xml, self)
        })
    }
}

struct Element(BytesStart<'static>);

impl Element {
    fn new(name: &'static str) -> Element {
        Element(BytesStart::new(name))
    }

    fn with(mut self, name: &str, value: impl Display) -> Element {
        self.0.push_attribute((name, printable(&value.to_string()).as_str()));
        self
    }

    fn with_some(self, name: &str, value: Option<impl Display>) -> Element {
        match value {
            Some(value) => self.with(name, value),
            None => self,
        }
    }

    /// Tiled takes what is left out as empty, or as 0.
    fn with_any<T: Display + Default + PartialEq>(self, name: &str, value: &T) -> Element {
        self.with_some(name, Some(value).filter(|&it| *it != T::default()))
    }

    fn with_flag(self, name: &str, is_set: bool) -> Element {
        self.with_any(name, &u8::from(is_set))
    }

    fn empty(self, xml: &mut Xml) -> io::Result<()> {
        xml.write_event(Event::Empty(self.0))
    }

    fn around(
        self,
        xml: &mut Xml,
        inside: impl FnOnce(&mut Xml) -> io::Result<()>,
    ) -> io::Result<()> {
        xml.write_event(Event::Start(self.0.borrow()))?;
        inside(xml)?;
        xml.write_event(Event::End(self.0.to_end()))
    }

    fn around_any(
        self,
        xml: &mut Xml,
        is_empty: bool,
        inside: impl FnOnce(&mut Xml) -> io::Result<()>,
    ) -> io::Result<()> {
        if is_empty { self.empty(xml) } else { self.around(xml, inside) }
    }
}

/// An element round a list, or nothing if the list is empty.
fn list<T>(
    xml: &mut Xml,
    name: &'static str,
    entries: impl IntoIterator<Item = T>,
    write: impl Fn(&mut Xml, T) -> io::Result<()>,
) -> io::Result<()> {
    let mut entries = entries.into_iter().peekable();
    if entries.peek().is_none() {
        return Ok(());
    }
    Element::new(name).around(xml, |xml| entries.try_for_each(|entry| write(xml, entry)))
}

fn map(xml: &mut Xml, map: &Document) -> io::Result<()> {
    let element = Element::new("map")
        .with("version", VERSIONS[0])
        .with("width", map.width)
        .with("height", map.height)
        .with_some("backgroundcolor", map.backgroundcolor.as_ref())
        .with_any("class", &map.class)
        .with("infinite", u8::from(map.infinite))
        .with("nextlayerid", map.nextlayerid)
        .with("nextobjectid", map.nextobjectid)
        .with_some("orientation", map.orientation.as_ref())
        .with_some("renderorder", map.renderorder.as_ref())
        .with("tiledversion", VERSIONS[1])
        .with("tileheight", map.tileheight)
        .with("tilewidth", map.tilewidth);
    element.around(xml, |xml| {
        properties(xml, &map.properties)?;
        map.tilesets.iter().try_for_each(|it| tileset(xml, it))?;
        map.layers.iter().try_for_each(|it| layer(xml, it))
    })
}

fn properties(xml: &mut Xml, all: &Properties) -> io::Result<()> {
    list(xml, "properties", all.iter(), |xml, (name, it)| {
        property(xml, Element::new("property").with("name", name), it)
    })
}

fn property(xml: &mut Xml, element: Element, it: &Property) -> io::Result<()> {
    let element = element
        .with_some("type", Some(it.value.kind()).filter(|&kind| kind != "string"))
        .with_any("propertytype", &it.propertytype);
    match &it.value {
        Value::Class(members) => {
            element.around_any(xml, members.is_empty(), |xml| properties(xml, members))
        }
        Value::List(items) => element.around_any(xml, items.is_empty(), |xml| {
            items.iter().try_for_each(|item| property(xml, Element::new("item"), item))
        }),
        Value::Float(number) => element.with("value", format_args!("{number:?}")).empty(xml),
        plain => element.with_some("value", plain.text()).empty(xml),
    }
}

fn image(xml: &mut Xml, image: &Image) -> io::Result<()> {
    Element::new("image")
        .with_any("width", &image.width)
        .with_any("height", &image.height)
        .with("source", &image.source)
        .with_some("trans", image.trans.map(Rgb::hex))
        .empty(xml)
}

fn tileset(xml: &mut Xml, set: &Tileset) -> io::Result<()> {
    let element = Element::new("tileset")
        .with("firstgid", set.firstgid)
        .with("name", &set.name)
        .with_any("backgroundcolor", &set.backgroundcolor)
        .with_any("class", &set.class)
        .with("columns", set.columns)
        .with_any("fillmode", &set.fillmode)
        .with("margin", set.margin)
        .with_any("objectalignment", &set.objectalignment)
        .with("spacing", set.spacing)
        .with("tilecount", set.tilecount)
        .with("tileheight", set.tileheight)
        .with_any("tilerendersize", &set.tilerendersize)
        .with("tilewidth", set.tilewidth);
    element.around(xml, |xml| {
        if set.tileoffset != Xy::default() {
            let Xy { x, y } = set.tileoffset;
            Element::new("tileoffset").with("x", x).with("y", y).empty(xml)?;
        }
        if set.transformations != Transformations::default() {
            let Transformations { hflip, vflip, rotate, preferuntransformed } = set.transformations;
            Element::new("transformations")
                .with("hflip", u8::from(hflip))
                .with("vflip", u8::from(vflip))
                .with("rotate", u8::from(rotate))
                .with("preferuntransformed", u8::from(preferuntransformed))
                .empty(xml)?;
        }
        set.image.iter().try_for_each(|it| image(xml, it))?;
        properties(xml, &set.properties)?;
        set.tiles.iter().try_for_each(|(&id, it)| tile(xml, id, it))?;
        list(xml, "wangsets", &set.wangsets, terrain_set)
    })
}

fn tile(xml: &mut Xml, id: u32, tile: &Tile) -> io::Result<()> {
    let mut element = Element::new("tile").with("id", id).with_any("type", &tile.kind);
    if let Some(Part { x, y, width, height }) = tile.part {
        element = element.with("x", x).with("y", y).with("width", width).with("height", height);
    }
    let is_empty = tile.properties.is_empty()
        && tile.image.is_none()
        && tile.objectgroup.is_none()
        && tile.animation.is_empty();
    element.with_some("probability", tile.probability).around_any(xml, is_empty, |xml| {
        tile.image.iter().try_for_each(|it| image(xml, it))?;
        properties(xml, &tile.properties)?;
        list(xml, "animation", &tile.animation, |xml, Frame { tileid, duration }| {
            Element::new("frame").with("duration", duration).with("tileid", tileid).empty(xml)
        })?;
        tile.objectgroup.iter().try_for_each(|shapes| layer(xml, shapes))
    })
}

fn terrain_set(xml: &mut Xml, set: &TerrainSet) -> io::Result<()> {
    let element = Element::new("wangset")
        .with("name", &set.name)
        .with("type", set.kind)
        .with_any("class", &set.class)
        .with("tile", set.tile);
    element.around(xml, |xml| {
        properties(xml, &set.properties)?;
        for terrain in &set.colors {
            Element::new("wangcolor")
                .with("name", &terrain.name)
                .with_any("class", &terrain.class)
                .with("color", &terrain.color)
                .with("probability", terrain.probability)
                .with("tile", terrain.tile)
                .around_any(xml, terrain.properties.is_empty(), |xml| {
                    properties(xml, &terrain.properties)
                })?;
        }
        set.wangtiles.iter().try_for_each(|TerrainTile { tileid, wangid }| {
            let marks = wangid.map(|mark| mark.to_string()).join(",");
            Element::new("wangtile").with("tileid", tileid).with("wangid", marks).empty(xml)
        })
    })
}

fn layer(xml: &mut Xml, it: &Layer) -> io::Result<()> {
    let element = |name| Element::new(name).with("id", it.id).with("name", &it.name);
    let element = match &it.content {
        Content::Tiles(tiles) => {
            element("layer").with_some("width", tiles.width).with_some("height", tiles.height)
        }
        Content::Objects { draworder, .. } => element("objectgroup").with("draworder", draworder),
        Content::Image(_) => element("imagelayer"),
        Content::Group { .. } => element("group"),
    };
    let is_offset = it.offsetx != 0.0 || it.offsety != 0.0;
    let element = element
        .with_any("class", &it.class)
        .with_some("offsetx", is_offset.then_some(it.offsetx))
        .with_some("offsety", is_offset.then_some(it.offsety))
        .with_some("opacity", Some(it.opacity).filter(|&opacity| opacity != 1.0))
        .with_some("visible", (!it.visible).then_some(0))
        .with_some("tintcolor", it.effects.tintcolor.as_ref())
        .with_some("parallaxx", it.effects.parallaxx)
        .with_some("parallaxy", it.effects.parallaxy)
        .with_some("mode", it.effects.mode.as_ref())
        .with_some("color", it.effects.color.as_ref())
        .with_flag("repeatx", it.effects.repeatx)
        .with_flag("repeaty", it.effects.repeaty);
    element.around(xml, |xml| {
        properties(xml, &it.properties)?;
        match &it.content {
            Content::Tiles(it) => tiles(xml, it),
            Content::Objects { objects, .. } => objects.iter().try_for_each(|it| object(xml, it)),
            Content::Image(it) if it.source.is_empty() => Ok(()),
            Content::Image(it) => image(xml, it),
            Content::Group { layers } => layers.iter().try_for_each(|it| layer(xml, it)),
        }
    })
}

/// As CSV, which every engine reads.
fn tiles(xml: &mut Xml, tiles: &Tiles) -> io::Result<()> {
    let (Some(Data::Ids(ids)), Some(width)) = (&tiles.data, tiles.width) else {
        return Err(io::Error::other("only a whole layer that is unpacked can be written"));
    };
    Element::new("data").with("encoding", "csv").around(xml, |xml| {
        let mut rows = ids.chunks(width as usize).peekable();
        let (mut row, mut digits) = (String::from("\n"), itoa::Buffer::new());
        while let Some(ids) = rows.next() {
            row.truncate(1);
            for &id in ids {
                // Most cells of most layers are empty.
                if id == 0 {
                    row.push_str("0,");
                } else {
                    row.push_str(digits.format(id));
                    row.push(',');
                }
            }
            if rows.peek().is_none() {
                row.replace_range(row.len() - 1.., "\n");
            }
            xml.write_event(Event::Text(BytesText::from_escaped(row.as_str())))?;
        }
        Ok(())
    })
}

fn object(xml: &mut Xml, it: &Object) -> io::Result<()> {
    let element = Element::new("object")
        .with("id", it.id)
        .with_any("name", &it.name)
        .with_any("type", &it.kind)
        .with("x", it.at.x)
        .with("y", it.at.y)
        .with("width", it.width)
        .with("height", it.height)
        .with_some("gid", it.gid)
        .with_any("rotation", &it.rotation.unwrap_or_default())
        .with_any("template", &it.template)
        .with_some("opacity", it.opacity)
        .with_some("visible", (it.visible == Some(false)).then_some(0));
    let shape = it.shape.name().map(Element::new);
    element.around_any(xml, it.properties.is_empty() && shape.is_none(), |xml| {
        properties(xml, &it.properties)?;
        let pairs = |points: &[Xy]| {
            Vec::from_iter(points.iter().map(|Xy { x, y }| format!("{x},{y}"))).join(" ")
        };
        match (shape, &it.shape) {
            (None, _) => Ok(()),
            (Some(element), Shape::Text(it)) => text(xml, element, it),
            (Some(element), shape) => {
                element.with_some("points", shape.points().map(pairs)).empty(xml)
            }
        }
    })
}

fn text(xml: &mut Xml, element: Element, it: &Text) -> io::Result<()> {
    element
        .with_some("fontfamily", it.fontfamily.as_ref())
        .with_some("pixelsize", it.pixelsize)
        .with_some("color", it.color.as_ref())
        .with_some("halign", it.halign.as_ref())
        .with_some("valign", it.valign.as_ref())
        .with_some("kerning", it.kerning.map(u8::from))
        .with_flag("wrap", it.wrap)
        .with_flag("bold", it.bold)
        .with_flag("italic", it.italic)
        .with_flag("underline", it.underline)
        .with_flag("strikeout", it.strikeout)
        .around(xml, |xml| xml.write_event(Event::Text(BytesText::new(&printable(&it.text)))))
}
