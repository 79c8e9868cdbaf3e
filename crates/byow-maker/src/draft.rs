//! A map, and how the command would come by it.

use std::hash::{DefaultHasher, Hash, Hasher};

use byow::{Chase, Dealer, Mode, Planner};
use byow_formats::{Map, match_names};

/// What any source leads to.
pub(crate) struct Draft {
    pub map: Map,
    /// The arguments of `byow generate` that make it.
    pub arguments: Vec<String>,
    /// What the names of its files start with. No other map has it.
    pub stem: String,
    /// The plan's or the map's file among its arguments.
    pub source_file: Option<String>,
    /// Of a seed's world or floor.
    pub mode: Option<Mode>,
    /// The proof that a seed's floor was dealt with.
    pub chase: Option<Chase>,
    /// What would make the maps of the seeds after its own.
    pub maker: Option<Maker>,
    /// Whether it is no fault for floor to have no wall around it.
    pub has_open_edges: bool,
    pub warnings: Vec<String>,
}

pub(crate) enum Maker {
    Dealer(Box<Dealer>),
    Planner(Box<Planner>),
}

impl Draft {
    /// Its stem ends in a digest of the map, since a name does not tell one edit from the next.
    pub fn named(name: &str, map: Map) -> Draft {
        // As the command does when it reads the download, so that both give one verdict.
        let map = match_names(map);
        let (world, mut hasher) = (&map.world, DefaultHasher::new());
        (world.size().width, world.tiles().cells(), world.pieces(), map.rest).hash(&mut hasher);
        (Vec::from_iter(world.names()), Vec::from_iter(world.consumed())).hash(&mut hasher);
        world.markers().iter().for_each(|marker| (&marker.kind, marker.at).hash(&mut hasher));
        Draft::new(format!("{name}-{:06x}", hasher.finish() >> 40), map)
    }

    pub fn new(stem: String, map: Map) -> Draft {
        Draft {
            warnings: map.warnings().into(),
            map,
            arguments: Vec::new(),
            stem,
            source_file: None,
            mode: None,
            chase: None,
            maker: None,
            has_open_edges: false,
        }
    }

    /// Adds `--map` or `--plan`.
    pub fn read_from(&mut self, flag: &str, file: &str) {
        self.add_flag(flag, file);
        self.source_file = Some(file.into());
    }

    pub fn add_flag(&mut self, flag: &str, value: &str) {
        self.arguments.extend(flag_with(flag, value));
    }
}

/// A value that starts with a dash would be taken for a flag.
pub(crate) fn flag_with(flag: &str, value: &str) -> Vec<String> {
    match value.starts_with('-') {
        true => vec![format!("--{flag}={value}")],
        false => vec![format!("--{flag}"), value.into()],
    }
}
