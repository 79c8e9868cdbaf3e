//! `byow replay`.

use anyhow::Result;
use byow::Options;

use super::play;
use crate::{opening::GameFlags, report::Outcome};

/// Play a game back, with pause, speed and seeking
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  byow replay                      The latest save
  byow replay --save best.byow     That save
  byow replay C42SWWDDD            A game code")]
pub struct Args {
    /// A key string or a game code; with --map, moves alone
    #[arg(default_value = "L")]
    keys: String,

    /// Draw with ASCII characters only
    #[arg(long)]
    ascii: bool,

    #[command(flatten)]
    game: GameFlags,
}

pub fn run(args: Args) -> Result<Outcome> {
    let mut store = args.game.store()?;
    let opened = args.game.open(&args.keys, &mut store, None)?;
    args.game.require_keyboard(&args.keys)?;
    let mut app = play::app(store, Options::default());
    app.watch(opened.game, opened.stored);
    play::hand_over(app, args.ascii)
}
