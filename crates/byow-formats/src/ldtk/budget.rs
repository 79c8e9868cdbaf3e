//! A small project can ask for any number of cells, layers and objects.

use crate::error::ReadError;

/// The bytes that are left for all the levels that are read from one project.
pub(super) struct Budget(u64);

impl Budget {
    pub fn new() -> Budget {
        Budget(256 << 20)
    }

    /// Call it before making so many of `T`, each with about `text` bytes of text.
    pub fn spend<T>(&mut self, count: u64, text: usize) -> Result<(), ReadError> {
        let problem = "unpacked, its layers, entities and fields are past the limit of 256 MiB";
        let bytes = count.saturating_mul((size_of::<T>() + text) as u64);
        self.0 = self.0.checked_sub(bytes).ok_or_else(|| ReadError::new(problem))?;
        Ok(())
    }
}
