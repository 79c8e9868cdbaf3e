//! The add-on for Godot. Its native half is a project of its own, so that the workspace builds without it.

use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use serde_json::Value;
use xshell::{Shell, cmd};

use crate::{NO_WARNINGS, target_dir};

pub const MANIFEST: &str = "--manifest-path=godot/native/Cargo.toml";
const WINDOWS: &str = "x86_64-pc-windows-gnu";

fn builds(sh: &Shell) -> PathBuf {
    target_dir(sh).join("godot")
}

pub fn check(sh: &Shell) -> Result<()> {
    let _builds = sh.push_env("CARGO_TARGET_DIR", builds(sh));
    let scripts = cmd!(sh, "git ls-files --cached --others --exclude-standard *.gd").read()?;
    for tool in [&["gdformat", "--check"][..], &["gdlint"]] {
        sh.cmd(tool[0]).args(&tool[1..]).args(scripts.lines()).quiet().run()?;
    }
    cmd!(sh, "cargo fmt {MANIFEST} --check").run()?;
    cmd!(sh, "cargo clippy {MANIFEST} --locked --all-targets {NO_WARNINGS...}").run()?;
    // A test of its own does not link the library.
    cmd!(sh, "cargo build {MANIFEST} --locked").run()?;
    Ok(cmd!(sh, "cargo test {MANIFEST} --locked").run()?)
}

pub fn example(sh: &Shell, name: &str) -> Result<PathBuf> {
    let builds = builds(sh);
    cmd!(sh, "cargo build {MANIFEST} --locked --example {name} --target-dir {builds}").run()?;
    Ok(builds.join("debug/examples").join(name))
}

/// Builds it where it is worked on, and gives a folder that has it as `addons/byow`, with nothing that Godot has added.
pub fn for_linux(sh: &Shell) -> Result<PathBuf> {
    let (builds, library) = (builds(sh), "libbyow_godot.so");
    cmd!(sh, "cargo build {MANIFEST} --locked --release --target-dir {builds}").run()?;
    let (built, packed) = (builds.join("release").join(library), builds.join("packed"));
    sh.remove_path(&packed)?;
    let files =
        cmd!(sh, "git ls-files --cached --others --exclude-standard godot/addons").read()?;
    for file in files.lines().filter(|it| sh.path_exists(it)) {
        copy(sh, file, &packed.join(&file["godot/".len()..]))?;
    }
    for project in [Path::new("godot"), &packed] {
        copy(sh, &built, &project.join("addons/byow/bin").join(library))?;
    }
    Ok(packed)
}

/// An editor that has the old file loaded would crash if that were written over.
fn copy(sh: &Shell, from: impl AsRef<Path>, to: &Path) -> Result<()> {
    sh.create_dir(to.parent().context("it is in a folder")?)?;
    sh.remove_path(to)?;
    Ok(sh.copy_file(from, to)?)
}

pub fn zip(sh: &Shell) -> Result<()> {
    let linker = cmd!(sh, "x86_64-w64-mingw32-gcc --version").quiet().read();
    linker.context("the library for Windows needs MinGW, which `cargo xtask setup` installs")?;
    let (packed, builds) = (for_linux(sh)?, builds(sh));
    let addon = packed.join("addons/byow");
    cmd!(sh, "rustup target add {WINDOWS}").run()?;
    cmd!(sh, "cargo build {MANIFEST} --locked --release --target {WINDOWS} --target-dir {builds}")
        .run()?;
    sh.copy_file(builds.join(WINDOWS).join("release/byow_godot.dll"), addon.join("bin"))?;
    for licence in ["LICENSE-APACHE", "LICENSE-MIT"] {
        sh.copy_file(licence, &addon)?;
    }
    sh.write_file(addon.join("LICENSE-OTHERS"), notices(sh)?)?;
    let zip = target_dir(sh).join("byow-godot.zip");
    let _packed = sh.push_dir(packed);
    cmd!(sh, "python3 -m zipfile --create {zip} addons").run()?;
    println!("wrote {}", zip.display());
    Ok(())
}

/// The licences of the crates that are in the libraries, which a game must pass on with them.
fn notices(sh: &Shell) -> Result<String> {
    let edges = "--edges=normal,no-proc-macro";
    let format = "--format={p}";
    let linked =
        cmd!(sh, "cargo tree {MANIFEST} --locked --target=all {edges} --prefix=none {format}")
            .read()?;
    let metadata = cmd!(sh, "cargo metadata {MANIFEST} --locked --format-version=1").read()?;
    let metadata: Value = serde_json::from_str(&metadata)?;
    let (mut list, mut texts) = (String::new(), BTreeSet::new());
    for package in metadata["packages"].as_array().context("no packages")? {
        let [name, version, licence, manifest] = ["name", "version", "license", "manifest_path"]
            .map(|it| package[it].as_str().unwrap_or_default());
        if package["source"].is_null()
            || !linked.lines().any(|it| it.starts_with(&format!("{name} v{version}")))
        {
            continue;
        }
        list += &format!("{name} {version}: {licence}\n");
        for file in sh.read_dir(Path::new(manifest).with_file_name(""))? {
            let name = file.file_name().unwrap_or_default().to_string_lossy().to_uppercase();
            if file.is_file() && (name.starts_with("LICEN") || name.starts_with("COPYRIGHT")) {
                texts.insert(sh.read_file(file)?);
            }
        }
    }
    let intro = "The libraries in bin/ have these crates in them, unchanged. The source of each is on crates.io, and the\n\
                 MPL-2.0 is at https://mozilla.org/MPL/2.0/. The licences that they come with follow.";
    Ok(format!("{intro}\n\n{list}\n{}", Vec::from_iter(texts).join("\n----\n\n")))
}
