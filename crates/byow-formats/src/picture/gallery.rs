//! The images that a picture is drawn from. Each is decoded when it is first needed.

use std::{borrow::Cow, collections::BTreeMap, fmt::Display, rc::Rc};

use super::sprite::Cutting;
use crate::{
    error::{WriteError, excerpt, excerpt_of_path},
    pixels::{Pixels, image_fault},
    tiled::{
        Look,
        document::{Image, Part, Rgb, Tileset},
    },
    tileset,
};

/// The path that byow's own tiles go by, which no file has.
pub(super) const OWN_SHEET: &str = "\0";
const MOST_PIXELS: u64 = 1 << 27;

type Shared<'a> = Rc<Cow<'a, Pixels>>;

pub(super) struct Gallery<'a> {
    look: Look<'a>,
    /// By path, and the colour that is not drawn.
    decoded: BTreeMap<(&'a str, Option<Rgb>), Shared<'a>>,
    pixels_left: u64,
}

impl<'a> Gallery<'a> {
    pub fn new(look: Look<'a>) -> Gallery<'a> {
        Gallery { look, decoded: BTreeMap::new(), pixels_left: MOST_PIXELS }
    }

    /// Counts pixels that are kept in memory, of the image with this path.
    pub fn keep(&mut self, pixels: u64, path: &str) -> Result<(), WriteError> {
        let problem =
            format_args!("with it the art is past the limit of {MOST_PIXELS} pixels in all");
        let left = self.pixels_left.checked_sub(pixels);
        self.pixels_left = left.ok_or_else(|| image_fault(path, problem))?;
        Ok(())
    }

    pub fn whole(&mut self, image: &'a Image) -> Result<Cutting<'a>, WriteError> {
        let key = (image.source.as_str(), image.trans);
        if !self.decoded.contains_key(&key) {
            let pixels = self.decode(image).map_err(|it| image_fault(&image.source, it))?;
            self.keep(pixels.pixels.len() as u64, &image.source)?;
            self.decoded.insert(key, pixels.into());
        }
        let pixels = self.decoded[&key].clone();
        let [width, height] = pixels.size();
        Ok(Cutting { path: &image.source, pixels, part: Part { x: 0, y: 0, width, height } })
    }

    /// `user` says where in the level it is.
    pub fn tile(
        &mut self,
        set: &'a Tileset,
        id: u32,
        user: &dyn Display,
    ) -> Result<Cutting<'a>, WriteError> {
        let name = || excerpt(&set.name);
        let unknown = || {
            let file =
                set.image.as_ref().map(|it| format!(" of `{}`", excerpt_of_path(&it.source)));
            let file = file.unwrap_or_default();
            WriteError::Art(format!("{user}: the tileset `{}`{file} has no tile {id}", name()))
        };
        let whole = self.whole(set.image_of(id).ok_or_else(unknown)?)?;
        let Part { width, height, .. } = whole.part;
        let part = set.part_in(id, [width, height]).ok_or_else(unknown)?;
        let fits =
            |start: u32, length: u32, limit| length > 0 && start.saturating_add(length) <= limit;
        if !fits(part.x, part.width, width) || !fits(part.y, part.height, height) {
            let problem = format_args!(
                "at {width}x{height} pixels it is too small for tile {id} of the tileset `{}` ({user})",
                name()
            );
            return Err(image_fault(whole.path, problem));
        }
        Ok(Cutting { part, ..whole })
    }

    fn decode(&self, image: &Image) -> Result<Cow<'a, Pixels>, String> {
        match self.look {
            Look::Skin(skin) if image.source != OWN_SHEET => Ok(Cow::Borrowed(&skin.image)),
            Look::Painted { painting, .. } if image.source != OWN_SHEET => {
                let file = painting.images.get(&image.source).ok_or("it was not opened")?;
                Pixels::decode(&file.clone()?, image.trans).map(Cow::Owned)
            }
            _ => Ok(Cow::Owned(Pixels {
                width: (tileset::COLUMNS * tileset::SPRITE_SIZE) as usize,
                pixels: tileset::rgba().as_chunks().0.to_vec(),
            })),
        }
    }
}
