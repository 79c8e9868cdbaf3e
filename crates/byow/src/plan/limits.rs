//! The limits on a plan and on what a maker attaches to it. Each room and marker gets a copy of that, so a small
//! plan could otherwise ask for gigabytes.

use super::error::{PlanError, PlanPart, require};
use crate::world::{Marker, Properties, Property};

/// In bytes: of one room's properties, and of all the markers of one template.
pub(super) const MOST_FOR_A_ROOM: usize = 64 << 10;
/// In bytes: of the properties of one link, or of one entry of a spawn table.
pub(super) const MOST_FOR_A_THING: usize = 4 << 10;
/// What a marker or a property counts for, beside its text.
const OVERHEAD: usize = 64;

pub(super) fn of_properties(properties: &Properties) -> usize {
    properties.iter().map(|(name, value)| name.len() + of_property(value)).sum()
}

fn of_property(property: &Property) -> usize {
    OVERHEAD
        + match property {
            Property::List(items) => items.iter().map(of_property).sum(),
            Property::Table(members) => of_properties(members),
            other => other.as_text().map_or(0, str::len),
        }
}

pub(super) fn of_markers(markers: &[Marker]) -> usize {
    markers.iter().map(|it| OVERHEAD + it.kind.len() + of_properties(&it.properties)).sum()
}

/// Fails unless a world can have them, and they come to at most so many bytes.
pub(super) fn require_properties(
    what: &str,
    properties: &Properties,
    most: usize,
    part: &PlanPart,
) -> Result<(), PlanError> {
    within(what, of_properties(properties), most, part)?;
    let storable = properties.iter().try_for_each(|(name, it)| it.require_storable(name));
    storable.map_err(|error| PlanError::new(part.clone(), error))
}

/// Fails if `bytes` of `what` are too many.
pub(super) fn within(
    what: &str,
    bytes: usize,
    most: usize,
    part: &PlanPart,
) -> Result<(), PlanError> {
    let (kib, limit) = (bytes.div_ceil(1024), most / 1024);
    require(bytes <= most, part, || format!("{what} come to {kib} KiB; the limit is {limit}"))
}

/// Fails if the plan has too many of `what`.
pub(super) fn at_most(count: usize, limit: usize, what: &str) -> Result<(), PlanError> {
    require(count <= limit, &PlanPart::Whole, || {
        format!("the plan has {count} {what}; the limit is {limit}")
    })
}
