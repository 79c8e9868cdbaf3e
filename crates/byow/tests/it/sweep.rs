//! How much of a seeded sweep to run. A sweep tries thousands of seeds or random maps. The usual
//! tests run the start of each, and `cargo xtask sweeps` runs them whole.

/// `quick` cases, or the `full` number if `BYOW_FULL_SWEEPS` is set.
pub fn cases(quick: u32, full: u32) -> u32 {
    if std::env::var_os("BYOW_FULL_SWEEPS").is_some() { full } else { quick }
}
