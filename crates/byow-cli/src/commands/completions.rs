//! `byow completions`.

use std::io::{self, Write};

use crate::report::Outcome;

/// Print a script that makes a shell complete byow's commands and flags
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  byow completions bash > ~/.local/share/bash-completion/completions/byow
  byow completions fish > ~/.config/fish/completions/byow.fish")]
pub struct Args {
    /// The shell to complete for
    shell: clap_complete::Shell,
}

pub fn run(args: Args, mut definition: clap::Command) -> anyhow::Result<Outcome> {
    // Buffered, because the generator panics when it cannot write.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut definition, "byow", &mut script);
    io::stdout().write_all(&script)?;
    Ok(Outcome::Done)
}
