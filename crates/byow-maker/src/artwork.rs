//! The maker's own art that a level is painted in.

use byow_formats::Art;

use crate::{
    places::{folder_of, resolved},
    shelf::{File, Shelf},
};

const MOST_NAMED: usize = 3;

pub(crate) struct Artwork {
    /// The width and height of a tile, in pixels.
    pub tile: [u32; 2],
    /// The plan's, which the level's paths are from.
    pub folder: String,
    /// Each is named by its path in a download.
    pub images: Vec<File>,
    /// The paths of those that are not at hand.
    pub missing: Vec<String>,
    /// Whether the maker has asked for byow's own tiles instead.
    pub is_plain: bool,
}

impl Artwork {
    /// `plan` is its name among the saved `files`.
    pub fn new(art: &Art, plan: &str, files: &Shelf, is_plain: bool) -> Artwork {
        let (folder, mut images, mut missing) = (folder_of(plan), Vec::new(), Vec::new());
        for link in art.images() {
            match resolved(folder, link).zip(files.find(plan, link)) {
                Some((path, file)) => images.push(File::new(path, file.bytes.clone())),
                None => missing.push(link.into()),
            }
        }
        let size = art.tile_size();
        let tile = [size.width, size.height].map(i32::unsigned_abs);
        Artwork { tile, folder: folder.into(), images, missing, is_plain }
    }

    /// Such as "the image `tiles.png` is not here".
    pub fn lack(&self) -> Option<String> {
        let named =
            Vec::from_iter(self.missing.iter().take(MOST_NAMED).map(|it| format!("`{it}`")));
        let named = named.join(", ");
        Some(match self.missing.len() {
            0 => return None,
            1 => format!("the image {named} is not here"),
            2..=MOST_NAMED => format!("the images {named} are not here"),
            count => format!("the images {named} and {} more are not here", count - MOST_NAMED),
        })
    }
}
