//! What is amiss with the legend that a map was given.

use byow::Tile;

use super::{
    flat_layers::FlatLayer,
    inventory::Inventory,
    name_hints::{is_near, is_slip},
    property_lookup::folded,
    verdict_risks::Risk,
    world::Reader,
};
use crate::{
    error::excerpt,
    legend::{Ours, Rule, Selector},
    names::Meaning,
};

fn is_barrier(rule: &Rule) -> bool {
    matches!(rule.ours, Ours::Thing(Meaning::Ground(Tile::Wall | Tile::Pit), _))
}

/// Whether a verdict may turn on what it picks.
fn is_at_stake(rule: &Rule) -> bool {
    matches!(rule.ours, Ours::Thing(meaning, _) if meaning != Meaning::Ground(Tile::Floor))
        || matches!(rule.ours, Ours::Opening(_))
}

impl Reader<'_, '_> {
    /// Flags the entries that seem meant to do more than they did, and warns of the others that did nothing.
    pub(super) fn check_legend(&mut self, flat_layers: &[FlatLayer]) -> Option<String> {
        self.flag_undone(flat_layers);
        let (rules, records) = (self.interpreter.rules, &self.interpreter.records);
        let is_open_to_slips = |rule: &Rule| {
            is_at_stake(rule) && matches!(rule.selector, Selector::Type(_) | Selector::Property(_))
        };
        let unsure = rules
            .iter()
            .zip(records)
            .filter(|(rule, it)| !it.has_matched || is_open_to_slips(rule));
        let unsure = Vec::from_iter(unsure);
        if unsure.is_empty() {
            return None;
        }
        let (inventory, mut absent) = (Inventory::of(flat_layers, &mut self.links), Vec::new());
        let has_walls = self.claims.has(Tile::Wall);
        let may_lack = self.interpreter.ignores_others || self.purpose.is_template();
        for (rule, record) in unsure {
            let (names, wanted) = inventory.alike(&rule.selector).unwrap_or_default();
            let is_taken = |name: &str| rules.iter().any(|it| it.selector.name() == Some(name));
            let untaken = |is_like: fn(&str, &str) -> bool| {
                names
                    .iter()
                    .find(|name| is_like(name, wanted) && !is_taken(name))
                    .map(|it| excerpt(it))
            };
            let entry = excerpt(&rule.written);
            // What a tileset says is the same for all its maps, so one that lacks it is no other case.
            let is_of_tileset =
                matches!(rule.selector, Selector::Property(_) | Selector::Terrain(_));
            let problem = if record.has_matched || names.iter().any(|name| name == wanted) {
                let Some(near) = untaken(is_near).filter(|_| is_open_to_slips(rule) && !may_lack)
                else {
                    continue;
                };
                format!(
                    "`{entry}` leaves out what has `{near}`; correct that name, or add `others=ignore` if it is meant"
                )
            } else if let Some(meant) = untaken(is_slip).filter(|_| rule.ours != Ours::Ignored) {
                format!("nothing on the map is `{entry}`, but it has `{meant}`; correct the entry")
            } else if is_barrier(rule) && (is_of_tileset || !has_walls) && !may_lack {
                format!(
                    "nothing on the map is `{entry}`; {}; correct the entry, or add `others=ignore` if this map has none",
                    inventory.listing()
                )
            } else {
                absent.push(format!("`{entry}`"));
                continue;
            };
            self.claims.risks.add(Risk::Entry, None, problem);
        }
        // One template may lack what another has.
        (!absent.is_empty() && !self.purpose.is_template()).then(|| {
            format!("nothing on the map is {}; {}", absent.join(" or "), inventory.listing())
        })
    }

    /// Flags the entries of which nothing is left.
    fn flag_undone(&mut self, flat_layers: &[FlatLayer]) {
        let (rules, records) = (self.interpreter.rules, &self.interpreter.records);
        for (index, (rule, record)) in rules.iter().zip(records).enumerate() {
            let is_floored = record.is_floored || self.claims.are_floored[index];
            let is_scenery = |name: &str| {
                flat_layers.iter().any(|it| it.is_scenery && it.labels[0].name == name)
            };
            let entry = excerpt(&rule.written);
            let problem = match &rule.selector {
                _ if is_barrier(rule) && is_floored && !self.claims.shows(index) => {
                    format!(
                        "later entries make floor of all that is `{entry}`; put the floor first"
                    )
                }
                _ if !is_at_stake(rule) || self.interpreter.ignores_others => continue,
                _ if record.has_matched && !record.is_heeded => format!(
                    "later entries ignore all that is `{entry}`; put them first, or add `others=ignore` if that is meant"
                ),
                Selector::Layer(name) if !record.has_matched && is_scenery(name) => format!(
                    "`{entry}` does nothing, since that layer has the property `scenery`; remove one of the two"
                ),
                _ => continue,
            };
            self.claims.risks.add(Risk::Entry, None, problem);
        }
    }
}

impl Inventory {
    /// The names that the map has of the kind that a selector asks for, in lower case, and that one's.
    fn alike<'a>(&self, selector: &'a Selector) -> Option<(Vec<String>, &'a str)> {
        let all = |names: &mut dyn Iterator<Item = &str>| names.map(folded).collect();
        Some(match selector {
            Selector::Layer(name) => (all(&mut self.all_layers.iter()), name),
            Selector::Type(name) => (all(&mut self.types.iter()), name),
            Selector::Name(name) => (all(&mut self.object_names.iter()), name),
            Selector::Terrain(name) => (all(&mut self.terrains.iter()), name),
            Selector::Property(name) => {
                (all(&mut self.properties.iter().chain(self.values.iter())), name)
            }
            _ => return None,
        })
    }
}
