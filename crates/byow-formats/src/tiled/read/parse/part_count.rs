//! Counts the parts of a file before any is built, since a few bytes may take hundreds in memory.

use crate::error::ReadError;

#[derive(Default)]
struct PartCount {
    layers: usize,
    things: usize,
    properties: usize,
    parts: usize,
}

impl PartCount {
    /// `name` is that of its element, or of the list that it is in.
    fn count(&mut self, name: &[u8], parts: usize) -> Result<(), ReadError> {
        match name {
            b"layers" | b"layer" | b"objectgroup" | b"imagelayer" | b"group" | b"tilesets"
            | b"tileset" | b"wangsets" | b"wangset" => self.layers += 1,
            b"objects" | b"object" | b"tiles" | b"tile" | b"colors" | b"wangcolor"
            | b"terrains" | b"terrain" => self.things += 1,
            b"properties" | b"property" | b"value" | b"item" => self.properties += parts,
            _ => {}
        }
        self.parts += parts;
        let limit = match *self {
            PartCount { layers: 100_001.., .. } => "100,000 layers, tilesets and terrain sets",
            PartCount { things: 1_000_001.., .. } => "a million objects and described tiles",
            PartCount { properties: 1_000_001.., .. } => "a million properties",
            PartCount { parts: 4_000_001.., .. } => {
                "4 million layers, objects, points and properties"
            }
            _ => return Ok(()),
        };
        Err(ReadError::new(format!("it has more than the limit of {limit}")))
    }
}

pub(super) fn of_xml(text: &str) -> Result<(), ReadError> {
    let mut part_count = PartCount::default();
    text.split('<').try_for_each(|tag| {
        let end = tag.bytes().position(|byte| !byte.is_ascii_alphabetic()).unwrap_or(tag.len());
        match &tag.as_bytes()[..end] {
            // These end an element, or only hold others.
            b"" | b"properties" | b"wangsets" => Ok(()),
            // A cell of a layer takes no more memory than its text.
            b"tile" if tag.starts_with("tile/") || tag.starts_with("tile gid") => Ok(()),
            name @ (b"polygon" | b"polyline") => part_count.count(name, tag.matches(',').count()),
            name => part_count.count(name, 1),
        }
    })
}

pub(super) fn of_json(text: &str) -> Result<(), ReadError> {
    let (mut part_count, bytes, mut at) = (PartCount::default(), text.as_bytes(), 0);
    // For each list or object that is open: its field, and whether each entry in it is a part.
    let (mut open, mut field) = (Vec::<(&[u8], bool)>::new(), &bytes[..0]);
    while let Some(&byte) = bytes.get(at) {
        at += 1;
        let (outer, is_in_value) = open.last().copied().unwrap_or_default();
        match byte {
            b'"' => {
                let start = at;
                while let Some(&byte) = bytes.get(at).filter(|&&byte| byte != b'"') {
                    at += if byte == b'\\' { 2 } else { 1 };
                }
                field = bytes.get(start..at).unwrap_or_default();
                at += 1;
            }
            b'[' if field == b"data" && !is_in_value => {
                at = text.get(at..).and_then(|ids| ids.find(']')).map_or(at, |end| at + end + 1);
                field = &[];
            }
            // Deeper than this the parser refuses it.
            b'{' | b'[' if open.len() > 128 => break,
            b'{' | b'[' => {
                part_count.count(outer, usize::from(byte == b'{' || is_in_value))?;
                let is_value =
                    matches!((field, byte), (b"value" | b"values", _) | (b"properties", b'{'));
                open.push((std::mem::take(&mut field), is_in_value || is_value));
            }
            b'}' | b']' => (_, field) = (open.pop(), &[]),
            b',' if is_in_value => part_count.count(b"value", 1)?,
            _ => {}
        }
    }
    Ok(())
}
