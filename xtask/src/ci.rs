//! Runs every check, several at a time.

use std::{env, path::Path, sync::Mutex, thread, time::Instant};

use anyhow::{Result, ensure};
use xshell::{Shell, cmd};

/// Lanes run side by side, and the steps of each in order. A step is its niceness and its command.
///
/// Both cores are busy throughout. Steps with time limits come first and are less nice. Those that
/// compile in the usual target folder share a lane, since cargo would make them take turns anyway.
const LANES: [&[(&str, &str)]; 2] = [
    &[("0", "xtask web"), ("15", "xtask tiled"), ("15", "xtask deny"), ("15", "xtask api")],
    &[
        ("5", "cargo test --workspace"),
        ("10", "xtask lint"),
        ("10", "xtask packages"),
        ("10", "xtask godot-check"),
        ("10", "xtask python"),
    ],
];
/// It needs what both lanes have built.
const LAST: &str = "xtask hosts";

pub fn run(sh: &Shell) -> Result<()> {
    // First, or a nice step could hold cargo's lock on a build that the others wait for.
    crate::build_byow(sh)?;

    let (xtask, start, failed) = (&env::current_exe()?, Instant::now(), &Mutex::new(Vec::new()));
    thread::scope(|scope| {
        for lane in LANES {
            let sh = sh.clone();
            scope.spawn(move || {
                for &(niceness, command) in lane {
                    println!("== {command}: starts at {} s", start.elapsed().as_secs());
                    if !passes(&sh, xtask, niceness, command) {
                        failed.lock().unwrap().push(command);
                    }
                }
            });
        }
    });
    let mut failed = failed.lock().unwrap();
    failed.extend((!passes(sh, xtask, "0", LAST)).then_some(LAST));
    ensure!(failed.is_empty(), "failed: {}", failed.join(", "));
    println!("== All passed in {} s", start.elapsed().as_secs());
    Ok(())
}

/// Runs a step, and then prints all of its output at once, and its times.
fn passes(sh: &Shell, xtask: &Path, niceness: &str, command: &str) -> bool {
    // A file can be watched, and unlike a pipe is not held open by a stray browser.
    let log = crate::target_dir(sh).join(format!("{}.log", command.replace(' ', "-")));
    // Not `cargo xtask`, which would wait for another lane's build.
    let script = format!(r#"exec &>"$1"; xtask() {{ "$0" "$@"; }}; time {command}"#);
    let passed = cmd!(sh, "nice -n {niceness} bash -c {script} {xtask} {log}")
        .env("TIMEFORMAT", format!("== {command}: took %0R s, and %0U + %0S s of CPU"))
        .quiet()
        .run()
        .is_ok();
    let text = sh.read_binary_file(log).unwrap_or_else(|error| error.to_string().into());
    let verdict = if passed { "passed" } else { "FAILED" };
    println!("\n== {command}: {verdict}\n{}", String::from_utf8_lossy(&text));
    passed
}
