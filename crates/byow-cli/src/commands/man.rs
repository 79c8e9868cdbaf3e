//! `byow man`.

use std::{fs, io, path::PathBuf};

use anyhow::Context;
use clap_mangen::Man;

use crate::{draft, report::Outcome};

/// Print the manual page, or write one for every command
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  byow man | man -l -
  byow man -o ~/.local/share/man/man1")]
pub struct Args {
    /// Write byow.1, byow-play.1 and the rest into this folder
    #[arg(short, long, value_name = "FOLDER")]
    output: Option<PathBuf>,
}

pub fn run(args: Args, definition: clap::Command) -> anyhow::Result<Outcome> {
    let mut definition = definition.disable_help_subcommand(true);
    definition.build();
    let Some(folder) = args.output else {
        Man::new(definition).render(&mut io::stdout().lock())?;
        return Ok(Outcome::Done);
    };
    fs::create_dir_all(&folder).with_context(|| format!("cannot create {}", folder.display()))?;
    for command in definition.get_subcommands().chain([&definition]) {
        let (page, mut text) = (Man::new(command.clone()), Vec::new());
        page.render(&mut text)?;
        draft::write(&folder.join(page.get_filename()), &text)?;
    }
    Ok(Outcome::Done)
}
