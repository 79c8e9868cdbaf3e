//! Every chore of the project. A chore that is mostly a pipeline is a script in `.ci`.

mod api;
mod ci;
mod dist;
mod godot;
mod notices;
mod python;

use std::{
    env,
    ffi::OsString,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use clap::Parser;
use xshell::{Shell, cmd};

use crate::dist::WINDOWS;

/// byow's chores. `check` needs only Rust, and `setup` installs what `ci` needs.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Chore {
    /// The everyday check: rustfmt, clippy, the API's snapshot and the Rust tests
    Check,
    /// Everything that a change must pass: the Rust tests, lint, api, deny, web, tiled, packages, godot-check, python and hosts
    Ci,
    /// Install the programs that `ci` needs, on Debian with Rust and micromamba
    Setup,
    /// Lint all Rust, its documentation, the Python and the shell. `web` lints the TypeScript
    Lint,
    /// Compare the crates' public API with its snapshot in api/
    Api {
        /// Write the snapshot instead
        #[arg(long)]
        renew: bool,
    },
    /// Check the dependencies' licences, versions and sources
    Deny,
    /// Check the dependencies against RustSec's advisories, which are fetched from GitHub
    Advisories,
    /// Build and lint the site and the npm package, and test them in three browsers
    Web,
    /// Have Tiled, pytmx and pytiled-parser read our maps, and read Tiled's
    Tiled,
    /// Install the last commit as users would, and run the manual's programs against it
    Packages,
    /// Build the wheel, and install it in target/python
    Wheel,
    /// Build the wheel, check its types, and test it and its examples
    Python,
    /// Hold every host to the same levels. Run `web` and `python` first
    Hosts,
    /// Lint both halves of the add-on, and run the tests that need no Godot
    GodotCheck,
    /// Get Godot 4, and test the add-on, its demo and exported scenes in it. GODOT names another Godot
    GodotTest {
        /// Tiled tilesets to export with, besides ours
        tilesets: Vec<PathBuf>,
    },
    /// Time the add-on in Godot, and look for leaks
    GodotBench,
    /// Build the command with MinGW, and run its tests under Wine
    Windows,
    /// Run the engine's sweeps and balance tests at full size, which takes over an hour of one core
    Sweeps {
        /// Only the tests with one of these in their names
        words: Vec<String>,
    },
    /// Time byow beside its peers. It needs Linux, Java 17 and what `setup` installs
    Bench {
        /// Only the benchmarks with one of these in their names
        words: Vec<String>,
    },
    /// Fuzz a parser. It needs cargo-fuzz and a nightly Rust
    Fuzz {
        /// The name of a file in fuzz/fuzz_targets, such as `keys`
        target: String,
        /// How long to go on
        #[arg(long, default_value = "600")]
        seconds: u32,
    },
    /// Write the command's reference from its help
    Docs,
    /// Build the downloads in target/dist, with their licences and checksums. It needs Linux and what `setup` installs
    Dist {
        /// Only these
        downloads: Vec<dist::Download>,
    },
    /// Install each of the downloads outside the checkout, and run it. It needs Wine, and gets Godot
    DistTest,
    /// Record the npm package's types as the released ones
    Release,
}

fn main() -> Result<()> {
    let (chore, sh) = (Chore::parse(), &Shell::new()?);
    sh.change_dir(Path::new(env!("CARGO_MANIFEST_DIR")).parent().context("no workspace")?);
    sh.set_var("PATH", path_with(sh, &["python", "programs"])?);
    match chore {
        Chore::Check => {
            lint_workspace(sh)?;
            api::crates(sh, false)?;
            cmd!(sh, "cargo test --workspace --no-fail-fast").run()?;
        }
        Chore::Ci => ci::run(sh)?,
        Chore::Setup => cmd!(sh, ".ci/setup").run()?,
        Chore::Lint => lint(sh)?,
        Chore::Api { renew } => api::crates(sh, renew)?,
        Chore::Deny => deny(sh, &["licenses", "bans", "sources"])?,
        Chore::Advisories => deny(sh, &["advisories"])?,
        Chore::Web => web(sh)?,
        Chore::Tiled => cmd!(sh, ".ci/tiled").arg(build_byow(sh)?).run()?,
        Chore::Packages => cmd!(sh, ".ci/packages").arg(target_dir(sh)).run()?,
        Chore::Wheel => python::environment(sh)?,
        Chore::Python => python::check(sh)?,
        Chore::Hosts => python::hosts(sh)?,
        Chore::GodotCheck => godot::check(sh)?,
        Chore::GodotBench => cmd!(sh, ".ci/godot bench").arg(godot::for_linux(sh)?).run()?,
        Chore::GodotTest { tilesets } => {
            let tilesets: Vec<_> =
                tilesets.iter().map(std::path::absolute).collect::<Result<_, _>>()?;
            let (addon, byow) = (godot::for_linux(sh)?, build_byow(sh)?);
            cmd!(sh, ".ci/godot test {addon} {byow} {tilesets...}").run()?;
        }
        Chore::Windows => windows(sh)?,
        Chore::Sweeps { words } => {
            cmd!(sh, "cargo test -p byow --test it -- --include-ignored --nocapture {words...}")
                .env("BYOW_FULL_SWEEPS", "1")
                .run()?;
        }
        Chore::Bench { words } => {
            cmd!(sh, "cargo run --release --manifest-path bench/Cargo.toml -- {words...}").run()?;
        }
        Chore::Fuzz { target, seconds } => {
            let seconds = seconds.to_string();
            // libFuzzer adds its finds to the first folder, which git ignores.
            let folders = ["corpus", "seeds"].map(|folder| format!("fuzz/{folder}/{target}"));
            sh.create_dir(&folders[0])?;
            cmd!(sh, "cargo +nightly fuzz run -s none {target} {folders...} -- -max_len=4096 -max_total_time={seconds}").run()?;
        }
        Chore::Docs => cmd!(sh, "cargo test --workspace command_reference")
            .env("BYOW_UPDATE_DOCS", "1")
            .run()?,
        Chore::Dist { downloads } => dist::build(sh, &downloads)?,
        Chore::DistTest => cmd!(sh, ".ci/downloads").arg(dist::folder(sh)).run()?,
        Chore::Release => {
            npm_build(sh, "package")?;
            api::release_npm(sh)?;
        }
    }
    Ok(())
}

const NO_WARNINGS: [&str; 3] = ["--", "-D", "warnings"];
const WEB: &str = "crates/byow-web";
const WASM: &str = "wasm32-unknown-unknown";

fn lint_workspace(sh: &Shell) -> Result<()> {
    cmd!(sh, "cargo fmt --all --check").run()?;
    // Or `check` would need a Python.
    let _python = ["PYO3_NO_PYTHON", "PYO3_BUILD_EXTENSION_MODULE"].map(|it| sh.push_env(it, "1"));
    Ok(cmd!(sh, "cargo clippy --locked --workspace --all-targets --all-features {NO_WARNINGS...}")
        .run()?)
}

fn lint(sh: &Shell) -> Result<()> {
    lint_workspace(sh)?;
    cmd!(sh, "cargo clippy --locked -p byow-formats --no-default-features {NO_WARNINGS...}")
        .run()?;
    for project in ["bench", "fuzz"] {
        let manifest = format!("--manifest-path={project}/Cargo.toml");
        cmd!(sh, "cargo fmt {manifest} --check").run()?;
        // The workspace's target folder already has most of their dependencies.
        cmd!(
            sh,
            "cargo clippy {manifest} --locked --all-targets --no-default-features {NO_WARNINGS...}"
        )
        .env("CARGO_TARGET_DIR", target_dir(sh))
        .run()?;
    }
    cmd!(sh, "cargo doc --locked --no-deps --all-features -p byow -p byow-formats")
        .env("RUSTDOCFLAGS", "-D warnings")
        .run()?;

    cmd!(sh, "ruff check --no-cache").run()?;
    cmd!(sh, "ruff format --no-cache --check").run()?;
    cmd!(sh, "mypy --config-file .ci/readers/pyproject.toml .ci/readers")
        .env("MYPY_CACHE_DIR", target_dir(sh).join("mypy"))
        .run()?;
    let scripts = sh.read_dir(".ci")?.into_iter().filter(|path| path.is_file());
    Ok(cmd!(sh, "shellcheck {scripts...}").run()?)
}

fn deny(sh: &Shell, checks: &[&str]) -> Result<()> {
    for project in ["--workspace", godot::MANIFEST] {
        cmd!(sh, "cargo deny {project} check --config deny.toml {checks...}").run()?;
    }
    Ok(())
}

fn web(sh: &Shell) -> Result<()> {
    // The tests compare the pages with it.
    build_byow(sh)?;
    npm_build(sh, "package")?;
    api::npm(sh)?;
    npm_build(sh, "build")?;
    let _web = sh.push_dir(WEB);
    // After the builds, which write the bindings' types.
    cmd!(sh, "npm run lint").run()?;
    cmd!(sh, "node_modules/.bin/biome ci --error-on-warnings --config-path=. ../../api/npm.ts")
        .run()?;
    Ok(cmd!(sh, "timeout 25m npm test").run()?)
}

/// The tests that need a Unix terminal, signals or pipes are not among those that it runs.
fn windows(sh: &Shell) -> Result<()> {
    dist::add_windows_target(sh)?;
    Ok(cmd!(sh, ".ci/wine cargo test --locked -p byow-cli --target {WINDOWS}")
        .env("CARGO_TARGET_X86_64_PC_WINDOWS_GNU_RUNNER", "wine")
        .env("INSTA_WORKSPACE_ROOT", sh.current_dir())
        .run()?)
}

/// Runs one of the site's scripts that build, with a Rust that has the WebAssembly target.
fn npm_build(sh: &Shell, script: &str) -> Result<()> {
    let _path = sh.push_env("PATH", path_with(sh, &[WASM_RUST])?);
    let _web = sh.push_dir(WEB);
    cmd!(sh, "npm ci --ignore-scripts --no-audit --no-fund").run()?;
    Ok(cmd!(sh, "npm run {script}").run()?)
}

/// An editor that has the old file loaded would crash if that were written over.
fn copy(sh: &Shell, from: impl AsRef<Path>, to: &Path) -> Result<()> {
    sh.create_dir(to.parent().context("it is in a folder")?)?;
    sh.remove_path(to)?;
    Ok(sh.copy_file(from, to)?)
}

/// The command that the Rust tests run. `cargo build` would compile it anew, with other features.
fn build_byow(sh: &Shell) -> Result<PathBuf> {
    cmd!(sh, "cargo test --workspace --no-run --locked --quiet").run()?;
    Ok(target_dir(sh).join("debug/byow"))
}

fn target_dir(sh: &Shell) -> PathBuf {
    sh.current_dir().join(sh.var_os("CARGO_TARGET_DIR").unwrap_or("target".into()))
}

/// The Rust that `.ci/setup` installs where rustup cannot add the WebAssembly target.
const WASM_RUST: &str = "rust-1.96.0-wasm";

/// A `PATH` that prefers the programs that `.ci/setup` has installed in these folders of its cache.
fn path_with(sh: &Shell, folders: &[&str]) -> Result<OsString> {
    let cache = match sh.var_os("XDG_CACHE_HOME") {
        Some(cache) => PathBuf::from(cache),
        None => env::home_dir().context("no home folder")?.join(".cache"),
    };
    let ours = folders.iter().map(|folder| cache.join("byow").join(folder).join("bin"));
    let path = sh.var_os("PATH").context("no PATH")?;
    Ok(env::join_paths(ours.chain(env::split_paths(&path)))?)
}
