//! Values to bytes and back.

mod save;
