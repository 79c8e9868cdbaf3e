//! A game of any mode. It is its origin and its log, and changes only by actions.

mod check_value;
mod expedition;
mod keys;
#[cfg(feature = "unstable-parcel")]
mod parcel;
#[cfg(test)]
mod tests;

use std::{fmt::Write, ops::ControlFlow};

pub use expedition::{Choice, Encounter, Expedition, FloorRecord, Report, Tally};
pub use keys::{Action, Code, Command, KeyError, KeyFault, KeyReader, Opening, Prompt};

use crate::{
    floor::{Floor, FloorError, Move, Refusal, Status, Timeline},
    generate::{Chase, Deal, Dealer, Kind, Mode, OptionError, Options},
    progress::{Progress, Watch, unwatched},
    rules::Rules,
    seed::Seed,
    world::World,
};

/// Why a game cannot be started.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GameError {
    /// The code cannot be read.
    #[error(transparent)]
    Keys(#[from] KeyError),
    /// The options are impossible, or not of this mode.
    #[error(transparent)]
    Option(#[from] OptionError),
    /// The code begins with `L`, and so names no game.
    #[error("L continues a saved game; a game code starts with N, C, E, P or X")]
    NeedsSave,
}

/// A game of any mode: the same seed, options and keys always give the same one.
///
/// ```
/// use byow::{Action, Game, Move};
///
/// let mut game = Game::from_code("n12345s wwaad")?;
/// game.submit(Action::Move(Move::Wait))?;
/// assert_eq!(Game::from_code(&game.code())?.check(), game.check());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[cfg_attr(feature = "unstable-parcel", derive(serde::Serialize, serde::Deserialize))]
pub struct Game {
    mode: Mode,
    /// A game on a user's map has none.
    seed: Option<Seed>,
    options: Options,
    chase: Option<Chase>,
    play: Play,
    log: Vec<Action>,
    key_count: usize,
    assisted: bool,
    paths_shown: bool,
    lights_on: bool,
    /// Whether the lights have been on at any time from the first turn to the end.
    saw_light: bool,
    has_moved: bool,
}

#[derive(Clone, Debug)]
#[cfg_attr(feature = "unstable-parcel", derive(serde::Serialize, serde::Deserialize))]
enum Play {
    Floor(Box<Timeline>),
    Expedition(Box<Expedition>),
}

/// The game of what was dealt, before its first key.
impl From<Deal> for Game {
    fn from(deal: Deal) -> Game {
        let (mode, seed, chase) = (deal.mode, deal.seed(), deal.chase().cloned());
        let options = mode.canonical(deal.options());
        let play = Play::Floor(Timeline::new(deal.into_floor()).into());
        Game::begin(mode, Some(seed), options, chase, play)
    }
}

impl Game {
    /// The game of `N`, `C`, `E` or `P` with this seed. An option that the mode has no use for is an
    /// error; [`Mode::relevant`] drops them.
    pub fn new(mode: Mode, seed: Seed, options: &Options) -> Result<Game, OptionError> {
        Ok(Game::new_watched(mode, seed, options, &mut unwatched)?.expect("nothing stops it"))
    }

    /// As [`Game::new`], for a deal that may take long. `watch` is told of its progress now and
    /// then, and by breaking it stops the deal, which then gives `None`.
    pub fn new_watched(
        mode: Mode,
        seed: Seed,
        options: &Options,
        watch: Watch,
    ) -> Result<Option<Game>, OptionError> {
        let options = mode.canonical(options);
        mode.require_relevant(&options)?;
        if mode == Mode::Expedition {
            let play = Play::Expedition(Expedition::new(seed, options.rules).into());
            return Ok(Some(Game::begin(mode, Some(seed), options, None, play)));
        }
        Ok(Dealer::new(mode, &options)?.deal_watched(seed, watch)?.map(Game::from))
    }

    /// A chase on a user's map, under version 1 of the rules. It has no seed and no par, and its
    /// keys are moves alone.
    pub fn on_map(world: World, rest: u32) -> Result<Game, FloorError> {
        Game::on_map_with_rules(world, rest, Rules::V1)
    }

    /// As [`Game::on_map`], under any version of the rules.
    pub fn on_map_with_rules(world: World, rest: u32, rules: Rules) -> Result<Game, FloorError> {
        let play = Play::Floor(Timeline::new(Floor::with_rules(world, rest, rules)?).into());
        Ok(Game::begin(Mode::Chase, None, Options { rules, ..Options::default() }, None, play))
    }

    /// The game that a key string or game code leads to.
    pub fn from_code(text: &str) -> Result<Game, GameError> {
        let code: Code = text.parse()?;
        let Opening::New(mode, seed) = code.opening() else { return Err(GameError::NeedsSave) };
        let mut game = Game::new(mode, seed, code.options())?;
        game.apply(&code)?;
        Ok(game)
    }

    /// The same game before its first key. A floor is not dealt again.
    pub fn restarted(&self) -> Game {
        let play = match &self.play {
            Play::Floor(timeline) => Play::Floor(timeline.rewound().into()),
            Play::Expedition(run) => Play::Expedition(run.restarted().into()),
        };
        Game::begin(self.mode, self.seed, self.options.clone(), self.chase.clone(), play)
    }

    fn begin(
        mode: Mode,
        seed: Option<Seed>,
        options: Options,
        chase: Option<Chase>,
        play: Play,
    ) -> Game {
        let mut game = Game {
            mode,
            seed,
            options,
            chase,
            play,
            log: Vec::new(),
            key_count: 0,
            assisted: false,
            paths_shown: false,
            lights_on: true,
            saw_light: false,
            has_moved: false,
        };
        game.key_count = game.keys().len();
        game
    }

    /// Carries out an action and logs it. A refused action leaves no trace.
    pub fn submit(&mut self, action: Action) -> Result<(), Refusal> {
        if self.key_count + action.key_count() > Code::MAX_KEYS {
            return Err(Refusal::TooManyKeys);
        }
        let was_playing = self.status() == Status::Playing;
        let has_goal = self.kind().has_goal();
        match (action, &mut self.play) {
            (Action::TogglePaths, _) => self.paths_shown = !self.paths_shown,
            (Action::ToggleLights, _) => self.lights_on = !self.lights_on,
            (Action::Move(step), Play::Floor(timeline)) => timeline.step(step)?,
            (Action::Undo, Play::Floor(timeline)) => timeline.undo()?,
            (Action::Hint, _) if !was_playing => return Err(Refusal::Over),
            (Action::Hint, Play::Floor(_)) if has_goal => {}
            (Action::Move(step), Play::Expedition(run)) => run.step(step)?,
            (Action::Undo, Play::Expedition(run)) => run.undo()?,
            (Action::Hint, Play::Expedition(run)) => run.buy_hint()?,
            (Action::Choose(number), Play::Expedition(run)) => run.choose(number)?,
            (Action::UseItem(slot), Play::Expedition(run)) => run.use_item(slot)?,
            (_, Play::Floor(_)) => return Err(Refusal::NotHere),
        }
        self.assisted |= matches!(action, Action::Undo | Action::Hint);
        self.has_moved |= matches!(action, Action::Move(_));
        self.saw_light |= self.has_moved && was_playing && self.lights_on;
        self.key_count += action.key_count();
        self.log.push(action);
        Ok(())
    }

    /// Submits a code's actions, whatever its opening and options, skipping those that are refused.
    /// If it has a key that this mode lacks, or too many, nothing is submitted.
    pub fn apply(&mut self, code: &Code) -> Result<(), KeyError> {
        self.apply_watched(code, &mut unwatched).map(drop)
    }

    /// As [`Game::apply`], for keys that may take long. `watch` is called before each action, so it
    /// should be quick. By breaking it leaves the rest unplayed.
    pub fn apply_watched(
        &mut self,
        code: &Code,
        watch: Watch,
    ) -> Result<ControlFlow<()>, KeyError> {
        code.fits(self.mode, Code::MAX_KEYS - self.key_count)?;
        let of = code.actions().len();
        Ok(code.actions().iter().enumerate().try_for_each(|(keys, &action)| {
            watch(Progress::Replaying { keys, of })?;
            // As at the keyboard, a refused key just does nothing.
            let _ = self.submit(action);
            ControlFlow::Continue(())
        }))
    }

    /// What it is.
    pub fn kind(&self) -> Kind {
        match self.seed {
            Some(_) => Kind::of(self.mode, &self.options),
            None if self.floor().is_some_and(|it| it.world().room_role(0).is_some()) => {
                Kind::Planned
            }
            None => Kind::Map,
        }
    }

    /// The mode that it is played in, which on a maker's map or level is the chase's.
    pub fn mode(&self) -> Mode {
        self.mode
    }

    /// `None` on a user's map, which is then the [`Floor::world`] of [`Game::floor`].
    pub fn seed(&self) -> Option<Seed> {
        self.seed
    }

    /// The options that it was started with, less any that only repeats a default.
    pub fn options(&self) -> &Options {
        &self.options
    }

    /// The rules that it is dealt and played by.
    pub fn rules(&self) -> Rules {
        self.options.rules
    }

    /// Every action that took effect, in order.
    pub fn log(&self) -> &[Action] {
        &self.log
    }

    /// The key string that leads here, in capitals. On a user's map it is moves alone.
    pub fn keys(&self) -> String {
        let mut keys =
            self.seed.map_or(String::new(), |seed| format!("{}{seed}S", self.mode.key()));
        for action in &self.log {
            write!(keys, "{action}").expect("a string takes any text");
        }
        keys
    }

    /// The game code: its keys, then `@` and any options that are not at their default.
    pub fn code(&self) -> String {
        let options = self.options.to_string();
        if options.is_empty() { self.keys() } else { format!("{}@{options}", self.keys()) }
    }

    /// The shortest code that leads here, which is the one to show a player.
    pub fn short_code(&self) -> String {
        match (self.mode, self.rules()) {
            (Mode::Expedition, rules) if rules == Rules::V2 => {
                format!("{}{}", crate::game::keys::PUZZLE_RUN, &self.keys()[1..])
            }
            _ => self.code(),
        }
    }

    /// The floor in play. Only an expedition is ever without one.
    pub fn floor(&self) -> Option<&Floor> {
        match &self.play {
            Play::Floor(timeline) => Some(timeline.floor()),
            Play::Expedition(run) => run.floor(),
        }
    }

    /// The floor that undoing every move would lead back to, and the moves that lead from it to
    /// the floor in play. In an expedition a catch or an item starts them afresh, and while a
    /// [report](Expedition::report) has a floor they lead to that one.
    pub fn history(&self) -> Option<(Floor, &[Move])> {
        match &self.play {
            Play::Floor(timeline) => Some(timeline.history()),
            Play::Expedition(run) => run.timeline().map(Timeline::history),
        }
    }

    /// The run, in an expedition.
    pub fn expedition(&self) -> Option<&Expedition> {
        match &self.play {
            Play::Floor(_) => None,
            Play::Expedition(run) => Some(run),
        }
    }

    /// The floor as it was dealt, with its par and solution, in a puzzle or in a chase from a seed.
    pub fn chase(&self) -> Option<&Chase> {
        self.chase.as_ref()
    }

    /// Whether the whole game is won, lost or still going.
    pub fn status(&self) -> Status {
        match &self.play {
            Play::Floor(timeline) => timeline.floor().status(),
            Play::Expedition(run) => run.status(),
        }
    }

    /// The par of the floor in play, if it was dealt with one.
    pub fn par(&self) -> Option<u32> {
        self.chase().map(Chase::par).or_else(|| self.expedition()?.par())
    }

    /// Whether an undo or a hint has been used.
    pub fn assisted(&self) -> bool {
        self.assisted
    }

    /// Whether the pursuers' paths are shown.
    pub fn paths_shown(&self) -> bool {
        self.paths_shown
    }

    /// Whether the lights are on.
    pub fn lights_on(&self) -> bool {
        self.lights_on
    }

    /// Whether the lights went off before the first turn, and stayed off to the end or until now.
    pub fn played_in_dark(&self) -> bool {
        self.has_moved && !self.saw_light
    }
}
