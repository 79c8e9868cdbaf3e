//! How hard a layout tries for short corridors, by the version of its plan.

use super::{Method, fit::fit};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Effort {
    /// What is tried before [growing](super::grow). As a value, it is left out of a program that has only quests.
    pub first_method: Method,
    /// The steps between two rooms, of which one is drawn for each link that is [grown](super::grow).
    pub liked_gaps: [i32; 8],
    /// What each step more or fewer than that costs.
    pub gap_price: i32,
}

impl Effort {
    pub const FIRST: Effort =
        Effort { first_method: |_, _, _| None, liked_gaps: [0, 0, 0, 0, 2, 3, 3, 4], gap_price: 2 };
    pub const SECOND: Effort =
        Effort { first_method: fit, liked_gaps: [0, 0, 0, 0, 0, 0, 2, 3], gap_price: 8 };
}
