//! The name and the state of a game, in a few words.

use byow::{
    Floor, Game, Mode, Options, Seed, Status,
    floor::Monster,
    generate::Kind,
    words::{capitalized, counted},
    world::Species,
};

use super::level;
use crate::{
    daily::Day,
    scene::{Line, Stat, Tone},
};

pub(crate) fn name(mode: Mode, seed: Option<Seed>, options: &Options, is_level: bool) -> String {
    let Some(seed) = seed else { return if is_level { "Level" } else { "Chase on a map" }.into() };
    let usual = format!("{} {seed}", capitalized(mode.name()));
    match Kind::of(mode, options) {
        _ if let Some(day) = Day::of(mode, Some(seed), options) => day.name(),
        Kind::Quest => format!("Quest {seed}"),
        Kind::Chase | Kind::Puzzle => {
            let size = Some(options.size).filter(|&size| size != Options::default().size);
            let size = size.map(|size| format!(" {size}")).unwrap_or_default();
            format!("{usual} {}{size}", options.difficulty.name())
        }
        Kind::Expedition => format!("{usual} v{}", options.rules.version()),
        _ => usual,
    }
}

pub(super) fn heading(game: &Game, is_level: bool) -> Line {
    let mut heading =
        vec![Tone::Strong.of(name(game.mode(), game.seed(), game.options(), is_level))];
    if let Some(map) = game.expedition().map(|run| run.map()) {
        let (depth, layers) = (map.route().len() - 1, map.layers().len() - 1);
        heading.push(Tone::Dim.of(format!("  Depth {depth}/{layers}")));
    }
    let room = game.floor().filter(|_| is_level).and_then(level::room_name);
    heading.extend(room.map(|room| Tone::Dim.of(format!("  {room}"))));
    heading
}

pub(super) fn stats(
    game: &Game,
    floor: Option<&Floor>,
    par: Option<u32>,
    is_level: bool,
) -> Vec<Stat> {
    let mut stats = Vec::new();
    if let Some(run) = game.expedition() {
        let loot = if run.loot() > 0 { format!("+{}", run.loot()) } else { String::new() };
        let hearts = format!("{}/{}", run.hearts(), run.max_hearts());
        stats.push(Stat::new("Hearts", Tone::Danger.of(hearts)));
        stats.push(Stat::new("Gold", Tone::Goal.of(format!("{}{loot}", run.gold()))));
        if floor.is_none() {
            stats.push(Stat::new("Score", Tone::Strong.of(run.score())));
        }
    }
    let Some(floor) = floor else { return stats };
    let warden = floor.monsters().iter().find(|monster| monster.species() == Species::Warden);
    let falls =
        warden.map(|warden| warden.lives() - 1).filter(|&falls| falls > 0 && !floor.has_key());
    stats.push(Stat::new("Turn", Tone::Strong.of(floor.turn())));
    stats.extend(par.map(|par| Stat::new("Par", Tone::Strong.of(par))));
    if game.kind() == Kind::World {
        let at = floor.avatar();
        stats.push(Stat::new("At", Tone::Strong.of(format!("{}, {}", at.x, at.y))));
        return stats;
    }
    let key = match falls {
        Some(falls) => Tone::Danger.of(format!("in {}", counted(falls, "fall"))),
        None if floor.has_key() => Tone::Goal.of("yes"),
        None => "no".into(),
    };
    if is_level {
        stats.extend((!floor.has_key()).then(|| Stat::new("Door key", key)));
        stats.extend(level::stats(floor));
    } else {
        stats.push(Stat::new("Key", key));
    }
    if floor.charges() > 0 {
        stats.push(Stat::new("Charges", Tone::Power.of(floor.charges())));
    } else if game.kind() == Kind::Chase {
        stats.push(Stat::new("Charges", "0".into()));
    }
    if game.expedition().is_none() && floor.monsters().iter().any(Monster::rests) {
        stats.push(match floor.turns_until_rest() {
            Some(1) => Stat::new("Rests", Tone::Good.of("next")),
            Some(turns) => Stat::new("Rests", format!("in {turns}").into()),
            None => Stat::new("Rests", Tone::Danger.of("never")),
        });
    }
    if floor.status() != Status::Playing && game.expedition().is_none() {
        stats.truncate(if is_level { 1 } else { 2 });
        let tone = if floor.status() == Status::Won { Tone::Good } else { Tone::Danger };
        stats.push(Stat::new("", tone.of(capitalized(floor.status().name()))));
    }
    stats
}
