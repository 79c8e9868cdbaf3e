//! What levels come from.

use std::sync::Arc;

use byow::{
    Dealer, Mode, Options, Planner, Seed, Size, Watch,
    generate::{Kind, OptionError},
};

use super::{Level, LevelError, unwatched};
use crate::{art::Art, map::Map};

/// What makes a [`Level`] of any seed: a mode with its options, a plan, or a map. It is checked once, and
/// can be shared between threads.
///
/// ```
/// use byow::{generate::Kind, Mode, Seed};
/// use byow_formats::{Map, PlanFile, Source};
///
/// let plan: PlanFile = "start = 'a'\ngoal = 'b'\nlinks = [{ rooms = ['a', 'b'] }]".parse()?;
/// let sources = [
///     Source::dealt(Mode::Chase, &"difficulty=easy".parse()?)?,
///     plan.source(None)?,
///     Source::from(Map::read(b"#@.k+")?),
/// ];
/// for (source, kind) in sources.iter().zip([Kind::Chase, Kind::Planned, Kind::Map]) {
///     assert_eq!(source.level(Seed::from(7))?.kind(), kind);
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Source {
    origin: Origin,
    warnings: Arc<[String]>,
}

#[derive(Clone, Debug)]
enum Origin {
    Dealer(Box<Dealer>),
    Plan(Box<Planner>, Option<Size>, Option<Arc<Art>>),
    Map(Level),
}

impl Source {
    /// Worlds, quests, chases or puzzles. It fails as [`Dealer::new`] does.
    pub fn dealt(mode: Mode, options: &Options) -> Result<Source, OptionError> {
        let origin = Origin::Dealer(Dealer::new(mode, options)?.into());
        Ok(Source { origin, warnings: Arc::default() })
    }

    /// The levels of a plan, on grids of this size or else on grids that just hold them. For a plan's
    /// file, [`PlanFile::source`](crate::PlanFile::source) also keeps its art and its warnings.
    pub fn planned(planner: Planner, size: Option<Size>) -> Source {
        Source::painted(planner, size, None)
    }

    pub(crate) fn painted(planner: Planner, size: Option<Size>, art: Option<Art>) -> Source {
        Source {
            origin: Origin::Plan(planner.into(), size, art.map(Arc::new)),
            warnings: Arc::default(),
        }
    }

    /// The same source with more warnings, such as those of a plan's files.
    #[must_use]
    pub fn with_warnings(self, more: Vec<String>) -> Source {
        Source { warnings: self.warnings.iter().cloned().chain(more).collect(), ..self }
    }

    /// What its files held that was passed over, each as a sentence.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// What its levels are.
    pub fn kind(&self) -> Kind {
        match &self.origin {
            Origin::Dealer(dealer) => Kind::of(dealer.mode(), dealer.options()),
            Origin::Plan(..) => Kind::Planned,
            Origin::Map(_) => Kind::Map,
        }
    }

    /// What makes its levels, if they are a plan's.
    pub fn planner(&self) -> Option<&Planner> {
        if let Origin::Plan(planner, ..) = &self.origin { Some(planner) } else { None }
    }

    /// The levels of another floor of its plan, as by [`Planner::on_floor`]. It fails if it has no plan.
    pub fn on_floor(&self, floor: u32) -> Result<Source, LevelError> {
        let Origin::Plan(planner, size, art) = &self.origin else { return Err(LevelError::NoPlan) };
        let origin = Origin::Plan(planner.on_floor(floor)?.into(), *size, art.clone());
        Ok(Source { origin, warnings: self.warnings.clone() })
    }

    /// A size that holds any of its levels, or `None` if each is as large as it needs to be.
    pub fn largest_size(&self) -> Option<Size> {
        match &self.origin {
            Origin::Dealer(dealer) => dealer.largest_size(),
            Origin::Plan(_, size, _) => *size,
            Origin::Map(level) => Some(level.world().size()),
        }
    }

    /// The level of a seed: the same on every machine and in every release. A map is the level of every
    /// seed. An error is about this seed alone.
    pub fn level(&self, seed: Seed) -> Result<Level, LevelError> {
        self.level_watched(seed, &mut unwatched)
    }

    /// As [`Source::level`], with progress. It is [stopped](LevelError::Stopped) if `watch` breaks.
    pub fn level_watched(&self, seed: Seed, watch: Watch) -> Result<Level, LevelError> {
        let (kind, warnings) = (self.kind(), self.warnings.clone());
        let (map, deal, drawn) = match &self.origin {
            Origin::Dealer(dealer) => {
                let deal = dealer.deal_watched(seed, watch)?.ok_or(LevelError::Stopped)?;
                let proven = kind.has_par().then(|| deal.clone().into());
                (Map::from(deal), proven, None)
            }
            Origin::Plan(planner, size, art) => {
                let (world, drawn) =
                    planner.draw_watched(seed, *size, watch)?.ok_or(LevelError::Stopped)?;
                (
                    Map { seed: Some(seed), art: art.clone(), ..Map::new(world) },
                    None,
                    Some(drawn.into()),
                )
            }
            Origin::Map(level) => return Ok(Level { warnings, ..level.clone() }),
        };
        Ok(Level { kind, map: map.into(), deal, drawn, warnings, is_a_storey: false })
    }
}

impl From<Map> for Source {
    fn from(map: Map) -> Source {
        let level = Level::from(map);
        Source { warnings: level.warnings.clone(), origin: Origin::Map(level) }
    }
}
