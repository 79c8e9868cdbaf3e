//! Goes through XML one element at a time, and gives each fault its line.

use std::{borrow::Cow, fmt::Display};

use quick_xml::{
    Reader, XmlVersion,
    escape::unescape,
    events::{BytesStart, Event},
};

use super::{not_a, part_count};
use crate::error::{ReadError, excerpt};

const DEEPEST: usize = 48;

pub(super) struct Cursor<'a> {
    file: &'a str,
    root: &'static str,
    reader: Reader<&'a [u8]>,
    depth: usize,
    /// Whether the last tag was empty, so that its element ends with no more being read.
    is_empty: bool,
}

/// An element's name and attributes.
pub(super) struct Tag<'a> {
    pub name: &'a str,
    attributes: Vec<(&'a str, Cow<'a, str>)>,
    file: &'a str,
    offset: u64,
}

type Read<T> = Result<T, ReadError>;

/// Reads a file that must be one element of the name `root`.
pub(super) fn file<T>(
    file: &str,
    root: &'static str,
    read: impl FnOnce(&mut Cursor, &Tag) -> Read<T>,
) -> Read<T> {
    let mut xml = Cursor { file, root, reader: Reader::from_str(file), depth: 0, is_empty: false };
    let first = xml.next(&mut String::new()).ok().flatten();
    let (start, offset) = first.filter(|it| it.0.name().into_inner() == root).ok_or(not_a(root))?;
    part_count::of_xml(file)?;
    let whole = read(&mut xml, &Tag::of(&start, file, offset)?)?;
    match xml.next(&mut String::new())? {
        Some((_, offset)) => {
            Err(fault(file, offset, format!("more follows the {root}; a file holds one")))
        }
        None => Ok(whole),
    }
}

fn fault(file: &str, offset: u64, problem: impl Display) -> ReadError {
    ReadError::at_offset(file, offset as usize, problem)
}

fn bad_xml(file: &str, offset: u64, error: impl Display) -> ReadError {
    let message: String =
        error.to_string().chars().take(200).filter(|it| !it.is_control()).collect();
    fault(file, offset, format!("bad XML: {message}"))
}

impl<'a> Cursor<'a> {
    /// Visits the children of the element whose tag came last, and gives its text. A child that `visit`
    /// does not go into is skipped.
    pub fn children(
        &mut self,
        mut visit: impl FnMut(&mut Cursor, &Tag) -> Read<()>,
    ) -> Read<String> {
        let (depth, mut text) = (self.depth, String::new());
        while let Some((start, offset)) = self.next(&mut text)? {
            visit(self, &Tag::of(&start, self.file, offset)?)?;
            while self.depth > depth {
                self.next(&mut String::new())?;
            }
        }
        Ok(text)
    }

    /// What `read` makes of each child of this name.
    pub fn list<T>(
        &mut self,
        name: &str,
        mut read: impl FnMut(&mut Cursor, &Tag) -> Read<T>,
    ) -> Read<Vec<T>> {
        let mut list = Vec::new();
        self.children(|xml, tag| {
            list.extend((tag.name == name).then(|| read(xml, tag)).transpose()?);
            Ok(())
        })?;
        Ok(list)
    }

    /// The next tag that opens, or `None` where an element or the file ends.
    fn next(&mut self, text: &mut String) -> Read<Option<(BytesStart<'a>, u64)>> {
        if std::mem::take(&mut self.is_empty) {
            self.depth -= 1;
            return Ok(None);
        }
        let file = self.file;
        loop {
            let offset = self.reader.buffer_position();
            let event = self.reader.read_event();
            let event =
                event.map_err(|error| bad_xml(file, self.reader.error_position(), error))?;
            self.is_empty = matches!(event, Event::Empty(_));
            match event {
                Event::Start(_) if self.depth == DEEPEST => {
                    return Err(fault(file, offset, "elements are nested too deeply"));
                }
                Event::Start(start) | Event::Empty(start) => {
                    self.depth += 1;
                    return Ok(Some((start, offset)));
                }
                Event::End(_) => {
                    self.depth -= 1;
                    return Ok(None);
                }
                Event::Eof if self.depth == 0 => return Ok(None),
                Event::Eof => {
                    let problem = format!("the file ends before its {} does", self.root);
                    return Err(fault(file, offset, problem));
                }
                Event::Text(more) => text.push_str(&more.xml10_content()),
                Event::CData(more) => text.push_str(&more.xml10_content()),
                Event::GeneralRef(name) => {
                    let reference = format!("&{};", &*name);
                    text.push_str(&unescape(&reference).map_err(|it| bad_xml(file, offset, it))?);
                }
                _ => {}
            }
        }
    }
}

impl<'a> Tag<'a> {
    fn of(start: &'a BytesStart, file: &'a str, offset: u64) -> Read<Tag<'a>> {
        const MOST_ATTRIBUTES: usize = 1000;
        let mut attributes = Vec::new();
        // The check for a repeated name takes time that is the square of their number.
        for found in start.attributes().with_checks(false) {
            let found = found.map_err(|error| bad_xml(file, offset, error))?;
            let value = found.normalized_value(XmlVersion::Explicit1_0);
            attributes
                .push((found.key.into_inner(), value.map_err(|it| bad_xml(file, offset, it))?));
            if attributes.len() > MOST_ATTRIBUTES {
                return Err(fault(file, offset, "this element has too many attributes"));
            }
        }
        Ok(Tag { name: start.name().into_inner(), attributes, file, offset })
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.attributes.iter().find(|(its, _)| *its == name).map(|(_, value)| &**value)
    }

    /// Empty if it is not there.
    pub fn text(&self, name: &str) -> String {
        self.get(name).unwrap_or_default().into()
    }

    pub fn flag(&self, name: &str) -> Option<bool> {
        self.get(name).map(|text| !["0", "false", ""].contains(&text.trim()))
    }

    /// `what` is what `parse` expects.
    pub fn parsed<T>(
        &self,
        name: &str,
        what: &str,
        parse: impl FnOnce(&str) -> Option<T>,
    ) -> Read<Option<T>> {
        let Some(text) = self.get(name) else { return Ok(None) };
        let problem = || format!("expected {what} as the {name}, not `{}`", excerpt(text));
        parse(text).map(Some).ok_or_else(|| fault(self.file, self.offset, problem()))
    }

    pub fn number(&self, name: &str) -> Read<Option<f64>> {
        self.parsed(name, "a number", finite)
    }

    /// 0 if it is not there.
    pub fn pixels(&self, name: &str) -> Read<f64> {
        self.number(name).map(Option::unwrap_or_default)
    }

    pub fn some_whole<T: TryFrom<i64>>(&self, name: &str) -> Read<Option<T>> {
        self.parsed(name, "a whole number", |text| {
            T::try_from(finite(text).filter(|it| it.fract() == 0.0)? as i64).ok()
        })
    }

    /// 0 if it is not there.
    pub fn whole<T: TryFrom<i64> + Default>(&self, name: &str) -> Read<T> {
        self.some_whole(name).map(Option::unwrap_or_default)
    }
}

pub(super) fn finite(text: &str) -> Option<f64> {
    text.trim().parse().ok().filter(|number: &f64| number.is_finite())
}
