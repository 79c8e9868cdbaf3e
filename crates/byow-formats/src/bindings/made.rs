//! A level's proof, findings and game.

use std::sync::Arc;

use byow::{Code, FindingKind, Game, Opening, Options, Watch, game::GameError};

use super::{Fault, Given};
use crate::{Level, LevelError, ReadError};

/// A [`Level`], with the file that its errors name. A clone is cheap.
#[derive(Clone, Debug)]
pub struct Made {
    /// What it wraps.
    pub level: Level,
    pub(super) file: Option<Arc<str>>,
}

impl Made {
    pub(super) fn fault(&self, error: LevelError) -> Fault {
        let error = match error {
            LevelError::Unplayable { error, place: Some(place) } => ReadError::at(place, error),
            other => ReadError::new(other),
        };
        Fault::within(self.file.as_deref(), error)
    }

    /// As [`Level::storey`].
    pub fn storey(&self, number: i32) -> Result<Made, Fault> {
        let level = self.level.storey(number).map_err(|it| Fault::of_option("storey", it))?;
        Ok(Made { level, file: self.file.clone() })
    }

    /// The JSON of `byow solve`. It takes `dig` and `max-states`.
    pub fn solve(&self, mut given: Given, watch: Watch) -> Result<String, Fault> {
        let search = given.search()?;
        given.finish("the solver")?;
        let proof = self.level.prove_watched(search, watch).map_err(|it| self.fault(it))?;
        Ok(self.level.proof_to_json(&proof))
    }

    /// The JSON of `byow check`. It also takes `allow`.
    pub fn check(&self, mut given: Given, watch: Watch) -> Result<String, Fault> {
        let (search, allowed) = (given.search()?, given.list("allow"));
        given.finish("the check of a map")?;
        if !allowed.iter().all(|kind| FindingKind::NAMES.contains(&kind.as_str())) {
            let kinds = FindingKind::NAMES.join(", ");
            return Err(Fault::of_option("allow", format!("the kinds are {kinds}")));
        }
        let mut findings = self.level.check_watched(search, watch).map_err(|it| self.fault(it))?;
        allowed.iter().for_each(|kind| findings.allow(kind));
        Ok(self.level.findings_to_json(&findings, self.file.as_deref()))
    }

    /// As [`Level::play`].
    pub fn play(&self) -> Result<Game, Fault> {
        self.level.play().map_err(|error| self.fault(error))
    }
}

/// The game that a key string or a game code leads to. It takes the engine's options.
pub fn game_of(keys: &str, given: &Given, watch: Watch) -> Result<Game, Fault> {
    let code: Code = keys.parse()?;
    let Opening::New(mode, seed) = code.opening() else { return Err(GameError::NeedsSave.into()) };
    let game = Game::new_watched(mode, seed, &given.over(code.options().clone())?, watch)?;
    let mut game = game.ok_or(LevelError::Stopped)?;
    game.apply_watched(&code, watch)?.continue_value().ok_or(LevelError::Stopped)?;
    Ok(game)
}

/// Keys for a game that has begun.
pub fn moves_of(keys: &str) -> Result<Code, Fault> {
    let code = Code::parse_moves(keys)?;
    if *code.options() != Options::default() {
        return Err(Fault::new(
            "on a map or a plan's level, keys are moves alone, with no @options",
        ));
    }
    Ok(code)
}
