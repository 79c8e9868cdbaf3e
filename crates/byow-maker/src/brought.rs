//! A maker's own map, and what they have said that it means.

use byow::Options;
use byow_formats::{Legend, Map, maker::terms};
use serde::Deserialize;

use crate::{
    choices::{Choices, guess},
    draft::Draft,
    places::{path_of, stem},
    problem::Problem,
    shelf::Shelf,
};

const GUESSED: &str = "these meanings are a guess from the names in the map; check each one";

#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Reading {
    /// Of the map, among the files on the shelf.
    pub name: String,
    /// Of an LDtk project. Unless it has one of this name, its first is read.
    #[serde(default)]
    pub level: String,
    /// What parts of the map mean, in the legend's order. Until the maker has picked any, byow may guess.
    pub picks: Option<Vec<(String, String)>>,
    /// More of the legend, as the command takes it.
    pub legend: String,
    pub rest: String,
    pub has_open_edges: bool,
}

impl Reading {
    /// The choices are set even if the map cannot be read by them.
    pub(crate) fn read(&self, shelf: &Shelf, choices: &mut Choices) -> Result<Draft, Problem> {
        let name = &self.name;
        let bytes = shelf.get(name).map_err(Problem::new)?;
        let levels = Map::level_names(bytes).ok().filter(|all| all.len() > 1).unwrap_or_default();
        let level = levels.iter().find(|it| **it == self.level).or(levels.first()).cloned();
        let only = level.as_ref().map(|level| Map::only_level(bytes, level)).transpose();
        let only = only.map_err(|error| Problem::in_file(name, &error))?;
        let bytes = only.as_deref().unwrap_or(bytes);
        let read = |legend: &str| {
            let legend: Legend = legend.parse().map_err(|it| Problem::of_field("legend", it))?;
            Map::read_linked(bytes, &legend, shelf.opener(name))
                .map_err(|error| Problem::in_file(name, &error))
        };
        // What keeps it from having terms keeps it from being read, and is said then.
        let (terms, layers) = terms(bytes, shelf.opener(name)).unwrap_or_default();
        *choices = Choices { levels, level: level.clone(), ..Choices::new(&terms, layers) };
        let mut legend =
            self.whole_legend(choices.entries(self.picks.as_deref().unwrap_or_default()));
        let mut map = read(&legend);
        if map.is_err() && self.picks.is_none() && self.legend.is_empty() {
            choices.guess = guess(&terms);
        }
        let is_guessed = !choices.guess.is_empty();
        if is_guessed {
            legend = self.whole_legend(choices.entries(&choices.guess));
            map = read(&legend);
        }

        let (mut map, mut given) = (map?, Options::default());
        if !self.rest.trim().is_empty() {
            given.set("rest", &self.rest)?;
        }
        map.rest = given.rest.or(map.rest);
        let mut draft = Draft::named(stem(name), map.into());
        draft.read_from("map", path_of(name));
        level.inspect(|level| draft.add_flag("level", level));
        if !legend.is_empty() {
            draft.add_flag("legend", &legend);
        }
        given.rest.inspect(|rest| draft.add_flag("rest", &rest.to_string()));
        draft.warnings.splice(..0, is_guessed.then(|| GUESSED.into()));
        Ok(Draft { has_open_edges: self.has_open_edges, ..draft })
    }

    fn whole_legend(&self, mut entries: Vec<String>) -> String {
        entries.extend(Some(self.legend.clone()).filter(|typed| !typed.trim().is_empty()));
        entries.join(",")
    }
}
