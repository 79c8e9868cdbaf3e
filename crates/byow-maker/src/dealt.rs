//! The world or the floor of a seed.

use byow::{Blueprint, Mode, Options, Seed, Size, Watch};
use byow_formats::{Source, plan_to_toml};
use serde::Deserialize;

use crate::{draft::Draft, problem::Problem};

/// A phone can still show a world of this side, at a pixel a tile.
const WORLD_SIDE: i32 = 4096;

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Recipe {
    pub seed: String,
    #[cfg_attr(feature = "typescript", tsify(type = "\"explore\" | \"chase\" | \"puzzle\""))]
    pub mode: String,
    /// Names and values, as in a game code.
    pub options: Vec<(String, String)>,
}

impl Recipe {
    pub(crate) fn deal(&self, watch: Watch) -> Result<Draft, Problem> {
        let seed: Seed = self.seed.trim().parse()?;
        let mode = Mode::ALL.iter().copied().find(|known| known.name() == self.mode);
        let mode = mode.ok_or_else(|| Problem::of_field("mode", "there is no such mode"))?;
        let options = self.options(mode)?;
        let source = Source::dealt(mode, &options)?;
        let level = source.level_watched(seed, watch)?;

        let changed = options.changed();
        let kind = if mode == Mode::Explore { "world" } else { mode.name() };
        let listed: String = changed.iter().map(|(name, it)| format!("-{name}-{it}")).collect();
        let mut draft = Draft::new(format!("{kind}-{seed}{listed}"), level);
        draft.arguments.push(seed.to_string());
        draft.arguments.extend((mode != Mode::Explore).then(|| format!("--{kind}")));
        changed.iter().for_each(|(name, value)| draft.add_flag(name, value));
        Ok(Draft { source: Some(source), ..draft })
    }

    /// The plan that its quest is laid out from.
    pub(crate) fn plan(&self) -> Result<String, Problem> {
        let plan = Blueprint::new(&self.options(Mode::Explore)?)?.plan(self.seed.trim().parse()?);
        Ok(plan_to_toml(&plan.ok_or_else(|| Problem::new("only a quest has a plan"))?))
    }

    fn options(&self, mode: Mode) -> Result<Options, Problem> {
        let mut options = Options::default();
        for (name, value) in &self.options {
            let set = options.set(name, value);
            // The engine's words give the command's limit, and a chase has a smaller one of its own.
            let is_shown = set.is_ok() && (mode == Mode::Chase || is_within_limit(options.size));
            if name == "size" && !is_shown {
                let limit = match mode {
                    Mode::Chase => String::new(),
                    _ => format!(", from 5x5 to {WORLD_SIDE}x{WORLD_SIDE}"),
                };
                let message = format!("expected a width and a height such as 80x30{limit}");
                return Err(Problem::of_field(name, message));
            }
            set?;
        }
        Ok(options)
    }
}

/// A long, thin world may have as many tiles as the largest square one.
fn is_within_limit(Size { width, height }: Size) -> bool {
    [width, height].iter().all(|side| (5..=Size::MAX_SIDE).contains(side))
        && width * height <= WORLD_SIDE * WORLD_SIDE
}
