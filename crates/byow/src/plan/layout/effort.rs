//! How hard a layout tries for short corridors, by the version of its plan.

#[derive(Clone, Copy, Debug)]
pub(crate) struct Effort {
    /// The work that an attempt at [fitting](super::fit) may take, for each room.
    pub fitting_work: u64,
    /// How many more draws a room has, for templates that may stand in for its own.
    pub substitutes: usize,
    /// The steps between two rooms, of which one is drawn for each link that is [grown](super::grow).
    pub liked_gaps: [i32; 8],
    /// What each step more or fewer than that costs.
    pub gap_price: i32,
}

impl Effort {
    pub const FIRST: Effort = Effort {
        fitting_work: 0,
        substitutes: 0,
        liked_gaps: [0, 0, 0, 0, 2, 3, 3, 4],
        gap_price: 2,
    };
    pub const SECOND: Effort = Effort {
        fitting_work: 3_000,
        substitutes: 12,
        liked_gaps: [0, 0, 0, 0, 0, 0, 2, 3],
        gap_price: 8,
    };
}
