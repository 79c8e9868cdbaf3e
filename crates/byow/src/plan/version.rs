//! All that differs between the versions of a plan. Released levels depend on each value.

use super::{
    Plan,
    error::{PlanError, PlanPart},
    layout::Effort,
};

#[derive(Debug)]
pub(super) struct Version {
    /// A straight run of up to this many sockets is one door, unless the plan says. In a longer one, a door may be anywhere.
    pub widest_door: usize,
    /// Whether a door is laid out at its full width. Otherwise it is one tile, which is widened afterwards if
    /// it is plain and there is space.
    pub has_whole_doors: bool,
    /// Whether a template with no sockets has its doors in the gaps of its outer wall.
    pub gaps_are_doors: bool,
    /// Whether a marker takes up all its cells, or none if it is walkable. Otherwise it takes up its own.
    pub markers_have_size: bool,
    /// Whether turns of a template that have the same tiles and markers count as one.
    pub merges_like_turns: bool,
    /// Whether a room has the properties of its template.
    pub inherits_properties: bool,
    /// Whether the exit goes by the walk from the doors, and not first by where the sockets are.
    pub exit_is_far: bool,
    pub effort: Effort,
}

const VERSIONS: [&Version; Plan::LATEST_VERSION as usize] = [Version::FIRST, Version::SECOND];

impl Version {
    pub const FIRST: &Version = &Version {
        widest_door: 1,
        has_whole_doors: false,
        gaps_are_doors: false,
        markers_have_size: false,
        merges_like_turns: true,
        inherits_properties: false,
        exit_is_far: false,
        effort: Effort::FIRST,
    };
    const SECOND: &Version = &Version {
        widest_door: Plan::MAX_DOOR_WIDTH as usize,
        has_whole_doors: true,
        gaps_are_doors: true,
        markers_have_size: true,
        merges_like_turns: false,
        inherits_properties: true,
        exit_is_far: true,
        effort: Effort::SECOND,
    };

    /// Fails if there is none such, or if the plan uses what its version lacks.
    pub fn of(plan: &Plan) -> Result<&'static Version, PlanError> {
        let version = VERSIONS.get(plan.version.wrapping_sub(1) as usize).ok_or_else(|| {
            let (latest, asked) = (Plan::LATEST_VERSION, plan.version);
            let problem =
                format!("this byow knows the versions 1 to {latest} of a plan, not {asked}");
            PlanError::new(PlanPart::Field("version"), problem)
        })?;
        let typed = plan.links.iter().position(|link| link.socket.is_some());
        let newer = [
            plan.widest_door.map(|_| (PlanPart::Field("widest-door"), "`widest-door`")),
            plan.thickness.map(|_| (PlanPart::Field("thickness"), "`thickness`")),
            typed.map(|link| (PlanPart::Link(link), "a link's `socket`")),
        ];
        match newer.into_iter().flatten().next().filter(|_| !version.has_whole_doors) {
            Some((part, what)) => Err(PlanError::new(part, format!("{what} needs `version = 2`"))),
            None => Ok(version),
        }
    }
}
