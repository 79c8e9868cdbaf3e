//! A small file can cover any number of cells, and copy any amount of text from its templates.

use byow::Size;

use crate::{error::ReadError, map::MAX_FILE_BYTES};

/// What is left of each.
pub(super) struct Budget {
    cells: u64,
    bytes: usize,
}

impl Budget {
    pub fn new() -> Budget {
        Budget { cells: 4 * (Size::MAX_SIDE as u64).pow(2), bytes: MAX_FILE_BYTES }
    }

    pub fn cover(&mut self, cells: u64) -> Result<(), ReadError> {
        let problem =
            "the layers and objects together cover more than the limit of four maps of 8192x8192";
        self.cells = self.cells.checked_sub(cells).ok_or_else(|| ReadError::new(problem))?;
        Ok(())
    }

    pub fn inherit(&mut self, bytes: usize) -> Result<(), ReadError> {
        let problem = "what templates, tiles and classes give the map's objects and tiles is more \
                       than the limit of 128 MiB";
        self.bytes = self.bytes.checked_sub(bytes).ok_or_else(|| ReadError::new(problem))?;
        Ok(())
    }
}
