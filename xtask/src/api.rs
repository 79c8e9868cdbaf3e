//! The public API: a snapshot of each library crate's, and the npm package's released types.

use anyhow::{Result, bail, ensure};
use xshell::{Shell, cmd};

const NPM_TODAY: &str = "crates/byow-web/package/dist";
const NPM_RELEASED: &str = "api/npm";

/// Lines that would double a snapshot and tell nothing: the methods of the usual traits, and the
/// auto traits that a type has. A lost `Send` still shows, as `impl !Send`.
const IMPLIED: &str = "::clone(&self)|::eq(&self,|::fmt(&self,|::hash<__H|::Freeze for|Unpin for\
    |::StructuralPartialEq for| core::marker::Send for| core::marker::Sync for| core::panic::";

/// Compares each crate with its snapshot, or renews that. Features named `unstable-…` are left out.
pub fn crates(sh: &Shell, renew: bool) -> Result<()> {
    // Rustdoc's JSON needs RUSTC_BOOTSTRAP, which would have the usual target folder rebuilt.
    let folder = crate::target_dir(sh).join("api");
    cmd!(sh, "cargo doc --locked --quiet --no-deps -p byow -p byow-formats -F byow/fresh-seeds")
        .env("RUSTC_BOOTSTRAP", "1")
        .env("RUSTDOCFLAGS", "-Zunstable-options --output-format=json")
        .env("CARGO_TARGET_DIR", &folder)
        .run()?;
    for name in ["byow", "byow-formats"] {
        let json = folder.join(format!("doc/{}.json", name.replace('-', "_")));
        let api = public_api::Builder::from_rustdoc_json(json).omit_blanket_impls(true).build()?;
        let today: String = (api.items().map(|item| format!("{item}\n")))
            .filter(|line| !IMPLIED.split('|').any(|part| line.contains(part)))
            .collect();
        let snapshot = format!("api/{name}.txt");
        if renew {
            sh.write_file(snapshot, today)?;
        } else if sh.read_file(&snapshot)? != today {
            cmd!(sh, "git --no-pager diff --no-index {snapshot} -")
                .stdin(today)
                .ignore_status()
                .run()?;
            bail!("{name}'s API has changed; if you meant that, run `cargo xtask api --renew`");
        }
    }
    Ok(())
}

/// Holds the built package to its released types.
pub fn npm(sh: &Shell) -> Result<()> {
    cmd!(sh, "crates/byow-web/node_modules/.bin/tsc --ignoreConfig --strict --noEmit --noErrorTruncation --module preserve api/npm.ts").run()?;
    // TypeScript cannot list the types that a module exports.
    let types = |folder: &str| sh.read_file(format!("{folder}/types.d.ts"));
    let (released, today) = (types(NPM_RELEASED)?, types(NPM_TODAY)?);
    for name in exports(&released) {
        ensure!(exports(&today).any(|kept| kept == name), "the npm package has lost `{name}`");
    }
    Ok(())
}

fn exports(declarations: &str) -> impl Iterator<Item = &str> {
    declarations.lines().filter_map(|line| line.strip_prefix("export ")?.split(' ').nth(1))
}

pub fn release_npm(sh: &Shell) -> Result<()> {
    for file in ["index.d.ts", "types.d.ts"] {
        sh.copy_file(format!("{NPM_TODAY}/{file}"), NPM_RELEASED)?;
    }
    Ok(())
}
