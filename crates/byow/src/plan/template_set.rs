//! Templates made ready to lay out, and the choice of one for a room.

use std::sync::{Arc, OnceLock};

use super::{
    Plan, Template, builtin, doors,
    drawing::Drawing,
    error::{PlanError, PlanPart, hint, quoted, require},
    graph::Node,
    layout::{Area, Brush, RoomShape},
};
use crate::{grid::Size, random::Random, world::Piece};

/// A room whose wall has this many tiles for each door can have its neighbours close.
const WALL_PER_DOOR: usize = 8;

/// A template in each way that it may lie.
#[derive(Debug)]
pub(super) struct ReadyTemplate {
    pub name: String,
    weight: u32,
    /// Its floor tiles that nothing stands on.
    space: usize,
    gold: usize,
    pub shapes: Vec<(Drawing, RoomShape)>,
}

#[derive(Clone, Debug)]
pub(super) struct TemplateSet {
    own: Vec<Arc<ReadyTemplate>>,
    built_in: &'static [Arc<ReadyTemplate>],
    pub brush: Brush,
    /// What stairs stand in.
    pub closet: Arc<ReadyTemplate>,
}

/// What a room asks of its template.
#[derive(Clone, Copy)]
pub(super) struct Needs {
    pub doors: usize,
    pub space: usize,
    pub bounds: Size,
}

impl ReadyTemplate {
    fn new(template: &Template, brush: Brush) -> Arc<ReadyTemplate> {
        let shape = |drawing: Drawing| {
            let shape = RoomShape::new(drawing.tiles.size(), doors::ports(&drawing), brush);
            (drawing, shape)
        };
        Arc::new(ReadyTemplate {
            name: template.name.clone(),
            weight: template.weight,
            space: template.drawing.clear_floor().places(|is_clear| is_clear).count(),
            gold: template.drawing.pieces.iter().filter(|it| it.1 == Piece::Gold).count(),
            shapes: template.drawings().into_iter().map(shape).collect(),
        })
    }

    /// The indices of its shapes that will do.
    pub fn shapes_for(&self, needs: Needs) -> impl Iterator<Item = usize> {
        (0..self.shapes.len()).filter(move |&shape| {
            let shape = &self.shapes[shape].1;
            let fits = Area::new(Default::default(), shape.size).fits(needs.bounds);
            fits && shape.spaced.len() >= needs.doors && self.space >= needs.space
        })
    }

    fn meets(&self, needs: Needs) -> bool {
        self.shapes_for(needs).next().is_some()
    }

    fn is_roomy(&self, doors: usize) -> bool {
        let Size { width, height } = self.shapes[0].1.size;
        doors <= 2 || 2 * (width + height) as usize >= WALL_PER_DOOR * (doors + 1)
    }
}

impl TemplateSet {
    pub fn new(plan: &Plan, brush: Brush) -> Result<TemplateSet, PlanError> {
        static BUILT_IN: [OnceLock<Vec<Arc<ReadyTemplate>>>; Plan::MAX_WIDTH as usize] =
            [const { OnceLock::new() }; _];
        for (index, Template { name, weight, .. }) in plan.templates.iter().enumerate() {
            let part = PlanPart::Template(name.clone(), None);
            let is_first = plan.templates[..index].iter().all(|other| other.name != *name);
            require(is_first, &part, || "another template has this name".into())?;
            require(*weight <= Template::MAX_WEIGHT, &part, || {
                format!("its weight is at most {}, not {weight}", Template::MAX_WEIGHT)
            })?;
        }
        let prepare = |templates: &[Template]| {
            templates.iter().map(|it| ReadyTemplate::new(it, brush)).collect()
        };
        let built_in =
            BUILT_IN[brush.0 as usize - 1].get_or_init(|| prepare(&Template::built_in()));
        Ok(TemplateSet {
            own: prepare(&plan.templates),
            built_in,
            brush,
            closet: ReadyTemplate::new(&builtin::closet(), brush),
        })
    }

    fn named(&self, name: &str) -> Option<&Arc<ReadyTemplate>> {
        self.own.iter().chain(self.built_in).find(|it| it.name == name)
    }

    fn offered(&self, node: &Node) -> Vec<&Arc<ReadyTemplate>> {
        let usual = if self.own.is_empty() { self.built_in } else { &self.own };
        match &node.plan.templates[..] {
            [] => usual.iter().filter(|it| it.weight > 0).collect(),
            names => names.iter().filter_map(|name| self.named(name)).collect(),
        }
    }

    /// The built-in set has a hall of any size.
    fn has_great_hall(&self, node: &Node) -> bool {
        self.own.is_empty() && node.plan.templates.is_empty()
    }

    /// The fewest heaps of gold that a room can be drawn with.
    pub fn least_gold(&self, node: &Node) -> usize {
        let least = self.offered(node).into_iter().map(|it| it.gold).min();
        least.filter(|_| !self.has_great_hall(node)).unwrap_or(0)
    }

    pub fn can_meet(&self, node: &Node, needs: Needs) -> bool {
        self.has_great_hall(node) || self.offered(node).iter().any(|it| it.meets(needs))
    }

    pub fn require_meets(&self, node: &Node, needs: Needs) -> Result<(), PlanError> {
        let (part, room) = (PlanPart::Room(node.name.clone()), quoted(&node.name));
        for name in &node.plan.templates {
            let reference = PlanPart::Reference(node.name.clone(), name.clone());
            require(self.named(name).is_some(), &reference, || {
                let known = self.own.iter().chain(self.built_in).map(|it| it.name.as_str());
                format!("there is no template {} for {room}{}", quoted(name), hint(name, known))
            })?;
        }
        let offered = self.offered(node);
        // Only a list that repeats its names can come to more than one draw reaches.
        let weight: u64 = offered.iter().map(|it| u64::from(it.weight.max(1))).sum();
        require(i32::try_from(weight).is_ok(), &part, || {
            format!("the templates of {room} weigh {weight} together; the limit is {}", i32::MAX)
        })?;
        if self.can_meet(node, needs) {
            return Ok(());
        }
        let doors =
            |it: &ReadyTemplate| it.shapes.iter().map(|(_, shape)| shape.spaced.len()).max();
        let problem = match offered.iter().max_by_key(|it| doors(it)) {
            None => format!("{room} names no template, and every template has a weight of 0"),
            Some(best) if doors(best) < Some(needs.doors) => format!(
                "too few doors: {room} needs {}, and the most that it is offered is {}, by the template {}; \
                 a door needs clear floor behind it, and to be {} tiles from the next, round a corner too",
                needs.doors,
                doors(best).unwrap_or(0),
                quoted(&best.name),
                self.brush.0 + 1,
            ),
            Some(_) => format!(
                "{room} needs {} clear floor tiles, and no template with doors enough has them",
                needs.space
            ),
        };
        Err(PlanError::new(part, problem).blaming([node.name.as_str()]))
    }

    /// `None` if none fits the bounds. With `is_tight`, it is the smallest that will do.
    pub fn choose(
        &self,
        node: &Node,
        needs: Needs,
        is_tight: bool,
        random: &mut Random,
    ) -> Option<Arc<ReadyTemplate>> {
        let mut offered = self.offered(node);
        offered.retain(|it| it.meets(needs));
        if is_tight {
            offered =
                Vec::from_iter(offered.into_iter().min_by_key(|it| it.shapes[0].1.size.area()));
        } else if self.has_great_hall(node) {
            // Only here: a maker's weights are kept to, however crowded a room then is.
            offered.retain(|it| it.is_roomy(needs.doors));
        }
        match random.weighted(offered.iter().map(|it| it.weight.max(1))) {
            Some(index) => Some(offered[index].clone()),
            None if self.has_great_hall(node) => {
                let side = ((needs.doors + 1) * WALL_PER_DOOR / 4)
                    .min(60 + needs.doors * (self.brush.0 as usize + 1) / 4);
                let hall = builtin::great_hall(side.max(needs.space.isqrt() * 5 / 4 + 4) as i32);
                Some(ReadyTemplate::new(&hall, self.brush)).filter(|it| it.meets(needs))
            }
            None => None,
        }
    }
}
