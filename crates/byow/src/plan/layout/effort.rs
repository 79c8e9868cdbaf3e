//! How hard a layout tries for short corridors, by the version of its plan.

#[derive(Clone, Copy, Debug)]
pub(crate) struct Effort {}

impl Effort {
    pub const FIRST: Effort = Effort {};
    pub const SECOND: Effort = Effort {};
}
