//! A signal ends a command without waiting for its work, and leaves no draft.

use std::{
    os::unix::process::ExitStatusExt,
    process::{Child, Stdio},
    thread,
    time::Duration,
};

use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};

use crate::home::{BYOW, Home};

/// Starts `byow` in the place of a shell that has run `setup`, and waits for its draft.
fn start_writing(home: &Home, setup: &str, arguments: &str) -> Child {
    let script = format!(r#"{setup} exec "$0" {arguments}"#);
    let mut shell = home.command("sh");
    let mut child = shell.args(["-c", &script, BYOW]).stderr(Stdio::piped()).spawn().unwrap();
    while !home.files().iter().any(|name| name.starts_with(".byow-")) {
        assert!(child.try_wait().unwrap().is_none(), "{arguments} ended with no draft");
        thread::sleep(Duration::from_millis(1));
    }
    child
}

fn send(home: &Home, child: &Child, signal: i32) {
    assert_eq!(home.sh(&format!("kill -{signal} {}", child.id())).status, 0);
}

#[test]
fn the_old_file_stays_and_no_other() {
    for signal in [SIGINT, SIGTERM, SIGHUP] {
        for (arguments, ending) in [
            ("generate 0 --count 99999999 -o old.txt", (Some(130), None)),
            ("run-map 1 --nodes 1000000 --format svg -o old.txt", (None, Some(signal))),
        ] {
            let home = Home::new();
            home.write("old.txt", "old");
            let mut child = start_writing(&home, "", arguments);
            send(&home, &child, signal);
            let status = child.wait().unwrap();
            assert_eq!((status.code(), status.signal()), ending, "{arguments}");
            assert_eq!(home.read("old.txt"), "old");
            assert_eq!(home.files(), ["old.txt"]);
        }
    }
}

#[test]
fn search_keeps_what_it_found() {
    for signal in [SIGINT, SIGTERM, SIGHUP] {
        let home = Home::new();
        let child = start_writing(&home, "", "search --seeds 0.. -o found.txt");
        // With nothing found yet, it rightly keeps no file.
        while home.files().iter().all(|draft| home.read(draft).is_empty()) {
            thread::sleep(Duration::from_millis(1));
        }
        send(&home, &child, signal);
        let ended = child.wait_with_output().unwrap();
        let resume = format!("--seeds {}..", home.read("found.txt").lines().count());
        assert!(String::from_utf8(ended.stderr).unwrap().contains(&resume));
        assert_eq!((ended.status.code(), home.files()), (Some(130), vec!["found.txt".into()]));
    }
}

#[test]
fn a_second_signal_leaves_no_draft_either() {
    let home = Home::new();
    let mut child = start_writing(&home, "", "search --seeds 0.. -o found.txt");
    while child.try_wait().unwrap().is_none() {
        send(&home, &child, SIGINT);
    }
    assert!(home.files().iter().all(|name| name == "found.txt"));
}

#[test]
fn search_does_not_wait_for_the_seed_in_hand() {
    let home = Home::new();
    let slow = "search --seeds 0.. --threads 1 --size 8192x8192 --format json -o found.txt";
    let mut child = start_writing(&home, "", slow);
    home.write("found.txt", "an earlier result");
    send(&home, &child, SIGINT);
    assert_eq!(child.wait().unwrap().code(), Some(130));
    assert_eq!(home.read("found.txt"), "an earlier result");
}

#[test]
fn a_search_that_nobody_reads_still_ends() {
    let home = Home::new();
    let mut search = home.command(BYOW);
    search.args("search --seeds 0.. --size 9x9 --format json".split(' '));
    let mut child = search.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    std::io::Read::read_exact(child.stdout.as_mut().unwrap(), &mut [0]).unwrap();
    // Long enough to fill the pipe. If it is not, the search only ends sooner.
    thread::sleep(Duration::from_millis(500));
    send(&home, &child, SIGTERM);
    assert_eq!(child.wait().unwrap().code(), Some(130));
}

#[test]
fn a_hang_up_that_was_ignored_stays_ignored() {
    let home = Home::new();
    let mut child = start_writing(&home, "trap '' HUP;", "generate 0 --count 20000 -o all.txt");
    send(&home, &child, SIGHUP);
    assert!(child.wait().unwrap().success());
    assert_eq!(home.read("all.txt").lines().count(), 20_000 * 30);
}

#[test]
fn the_next_write_clears_a_killed_writers_draft_and_spares_a_live_ones() {
    let home = Home::new();
    let drafts = || home.files().iter().filter(|name| name.starts_with(".byow-")).count();
    let mut child = start_writing(&home, "", "search --seeds 0.. -o found.txt");
    home.byow(0, "generate 1 -o a.txt");
    assert_eq!(drafts(), 1);
    child.kill().unwrap();
    child.wait().unwrap();
    assert_eq!(drafts(), 1);
    home.byow(0, "generate 1 -o a.txt");
    assert_eq!(home.files(), ["a.txt"]);
}
