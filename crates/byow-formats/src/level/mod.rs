//! The one way in. A [`Source`] gives a [`Level`] for a seed, and a level gives its proof and its exports.

mod error;
mod series;
mod source;
mod storey;
mod survey;

use std::{ops::ControlFlow, sync::Arc};

use byow::{
    Floor, Game, Plan, Progress, Rules, SolveOptions, Verdict, Watch, World,
    floor::FloorError,
    generate::{Deal, Kind, Measures},
    plan::Drawn,
    proof::{Findings, Proof},
};
pub use error::LevelError;
pub use series::Series;
pub use source::Source;
pub use survey::{Share, Survey};

use crate::{
    art::Art,
    error::WriteError,
    format::{Format, WriteOptions},
    json,
    map::Map,
    omission::Omission,
};

/// What a [`Source`] gave for a seed: a world to prove, play, measure and export. A clone is cheap.
///
/// ```
/// use byow::{Mode, Options, Seed, SolveOptions, Verdict};
/// use byow_formats::{Format, Source, WriteOptions};
///
/// let level = Source::dealt(Mode::Puzzle, &Options::default())?.level(Seed::from(42))?;
/// let proof = level.prove(SolveOptions::default())?;
/// assert!(matches!(&proof.verdict, Verdict::Winnable(line) if line.turns() == 24));
/// let picture = level.with_route(&proof)?.export(Format::Png, &WriteOptions::default())?;
/// assert!(picture.starts_with(b"\x89PNG"));
/// # Ok::<(), byow_formats::LevelError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Level {
    kind: Kind,
    map: Arc<Map>,
    /// Of a chase or a puzzle, which is dealt with its proof.
    deal: Option<Arc<Deal>>,
    /// Of a plan's level.
    drawn: Option<Arc<Drawn>>,
    warnings: Arc<[String]>,
    is_a_storey: bool,
}

fn unwatched(_: Progress) -> ControlFlow<()> {
    ControlFlow::Continue(())
}

impl Level {
    /// What it is.
    pub fn kind(&self) -> Kind {
        self.kind
    }

    /// Its tiles, pieces, rooms and markers.
    pub fn world(&self) -> &World {
        &self.map.world
    }

    /// Its world, with its seed and its options.
    pub fn map(&self) -> &Map {
        &self.map
    }

    /// Its map, to keep or to edit.
    pub fn into_map(self) -> Map {
        Arc::unwrap_or_clone(self.map)
    }

    /// If it is a plan's level, [the fixed plan](Drawn::plan) that its seed drew.
    pub fn plan(&self) -> Option<Plan> {
        self.drawn.as_deref().map(Drawn::plan)
    }

    /// What it is exported in, if its plan's rooms are painted.
    pub fn art(&self) -> Option<&Art> {
        self.map.art.as_deref()
    }

    /// A sentence on the shapes of wall and floor that it has and its art lacks, if there are any. Show it with
    /// an export that [has the art](Format::shows_art).
    pub fn art_warning(&self) -> Option<String> {
        self.art()?.lacks(self.world())
    }

    /// As [`Source::warnings`].
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// How often its pursuers rest. A seed's world or quest has none, and gives 0.
    pub fn rest(&self) -> u32 {
        if matches!(self.kind, Kind::World | Kind::Quest) { 0 } else { self.map.chase_rest() }
    }

    /// The level before its first turn. It fails if a map was read in part, or its pieces make no game.
    pub fn floor(&self) -> Result<Floor, LevelError> {
        // The options that a file names only say where it came from.
        let rules = if self.kind == Kind::Map { Rules::V1 } else { self.map.options.rules };
        Floor::with_rules(self.whole_world()?.clone(), self.rest(), rules)
            .map_err(|it| self.unplayable(it))
    }

    /// A game of it, with undo, that can be saved. It fails as [`Level::floor`] does.
    pub fn play(&self) -> Result<Game, LevelError> {
        match (&self.deal, self.kind.mode().zip(self.map.seed)) {
            (Some(deal), _) => Ok(Game::from(Deal::clone(deal))),
            (None, Some((mode, seed))) => Ok(Game::new(mode, seed, &self.map.options)?),
            (None, None) => Game::on_map(self.whole_world()?.clone(), self.rest())
                .map_err(|it| self.unplayable(it)),
        }
    }

    fn whole_world(&self) -> Result<&World, LevelError> {
        match (self.is_a_storey, self.map.is_partial) {
            (true, _) => Err(LevelError::OneStorey),
            (_, true) => Err(LevelError::ReadInPart),
            _ => Ok(self.world()),
        }
    }

    fn unplayable(&self, error: FloorError) -> LevelError {
        LevelError::Unplayable { place: error.at().map(|at| self.map.place(at)), error }
    }

    /// Whether it can be won, and how. It fails if there is nothing to win, or as [`Level::floor`] does.
    pub fn prove(&self, options: SolveOptions) -> Result<Proof, LevelError> {
        self.prove_watched(options, &mut unwatched)
    }

    /// As [`Level::prove`], with progress. It is [stopped](LevelError::Stopped) if `watch` breaks.
    pub fn prove_watched(&self, options: SolveOptions, watch: Watch) -> Result<Proof, LevelError> {
        let proof = match self.deal.as_deref().and_then(Deal::chase) {
            Some(chase) => chase.prove_watched(options, watch),
            None if self.kind.has_goal() => self.floor()?.prove_watched(options, watch),
            None => return Err(LevelError::NoGoal),
        };
        proof.ok_or(LevelError::Stopped)
    }

    /// Its faults, and whether a player can get stuck, as [`World::check`] finds them. It fails if a map was
    /// read in part.
    pub fn check(&self, options: SolveOptions) -> Result<Findings, LevelError> {
        self.check_watched(options, &mut unwatched)
    }

    /// As [`Level::check`], with progress. It is [stopped](LevelError::Stopped) if `watch` breaks.
    pub fn check_watched(
        &self,
        options: SolveOptions,
        watch: Watch,
    ) -> Result<Findings, LevelError> {
        self.whole_world()?.check_watched(self.rest(), options, watch).ok_or(LevelError::Stopped)
    }

    /// Numbers that describe it, such as its rooms and its par.
    pub fn measures(&self) -> Measures<'_> {
        let chase = self.deal.as_deref().and_then(Deal::chase);
        chase.map_or_else(|| Measures::of_world(self.world()), Measures::of_chase)
    }

    /// The same level, whose pictures show the line that wins at par. It fails if the proof has none.
    pub fn with_route(&self, proof: &Proof) -> Result<Level, LevelError> {
        let line = match &proof.verdict {
            Verdict::Winnable(line) => line,
            Verdict::Unwinnable => return Err(LevelError::Unwinnable),
            Verdict::Unknown => return Err(LevelError::NoPar),
        };
        let mut level = self.clone();
        Arc::make_mut(&mut level.map).draw_route(&self.floor()?, line.moves());
        Ok(level)
    }

    /// The level as a file.
    pub fn export(&self, format: Format, options: &WriteOptions) -> Result<Vec<u8>, WriteError> {
        self.map.write_with(format, options)
    }

    /// What a format cannot carry of it, as [`Map::omissions`]. One that byow made has no need of its list of
    /// passages, since its doors say what they join, and a Tiled map of it has its kinds and properties for a game to read.
    pub fn omissions(&self, format: Format) -> Vec<Omission> {
        let is_whole = self.kind != Kind::Map && format.needs_tileset();
        if is_whole { Vec::new() } else { self.map.omissions(format) }
    }

    /// A proof of it as one line of JSON, with its warnings: what `byow solve --format json` prints.
    pub fn proof_to_json(&self, proof: &Proof) -> String {
        json::proof_to_json(proof, self.warnings())
    }

    /// Its findings as one line of JSON: what `byow check --format json` prints for a file of this name.
    pub fn findings_to_json(&self, findings: &Findings, file: Option<&str>) -> String {
        json::findings_to_json(self, findings, file)
    }
}

/// A maker's own map, which needs no seed.
impl From<Map> for Level {
    fn from(map: Map) -> Level {
        Level {
            kind: Kind::Map,
            warnings: map.warnings().into(),
            map: map.into(),
            deal: None,
            drawn: None,
            is_a_storey: false,
        }
    }
}
