//! Saves under a kill, a full disk and a second copy. The long forms are
//! `cargo test -p byow-cli a_thousand -- --ignored --nocapture` and, with a 1 MiB tmpfs,
//! `BYOW_SMALL_DISK=/mnt/small cargo test -p byow-cli a_full_disk -- --ignored`.

use std::{
    fs::File,
    io::Write,
    process::{Child, Stdio},
    thread,
    time::Duration,
};

use byow_formats::Save;

use crate::home::{BYOW, Home};

fn start(home: &Home, arguments: &str) -> Child {
    let mut command = home.command(BYOW);
    command.arg("run").args(arguments.split(' '));
    command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap()
}

fn turns(text: &str) -> u32 {
    text.parse::<Save>().unwrap().restore().unwrap().floor().unwrap().turn()
}

/// Kills the game just after it opens a draft. Says whether the draft was still there.
fn kill_while_saving(home: &Home, delay: Duration) -> bool {
    let drafts =
        || home.saves().into_iter().filter(|name| name.ends_with(".tmp")).collect::<Vec<_>>();
    let (stale, before) = (drafts(), turns(&home.read("saves/explore-1.byow")));
    let has_draft = || drafts().iter().any(|draft| !stale.contains(draft));
    let mut game = start(home, "L.:Q");
    while !has_draft() && game.try_wait().unwrap().is_none() {}
    thread::sleep(delay);
    game.kill().unwrap();
    game.wait().unwrap();
    let after = turns(&home.read("saves/explore-1.byow"));
    assert!(after == before || after == before + 1);
    has_draft()
}

fn home_after_kills(mut enough: impl FnMut(bool) -> bool) {
    let home = Home::new();
    home.text(&format!("N1S{}:Q", ".".repeat(20_000)));
    let mut delays = (0..8).map(|step| Duration::from_micros(step * 100)).cycle();
    while !enough(kill_while_saving(&home, delays.next().unwrap())) {}
    home.text("L:Q");
    assert_eq!(home.saves(), ["explore-1.byow"]);
}

#[test]
fn a_kill_leaves_the_old_save_or_the_new() {
    let mut rounds = 0..10;
    home_after_kills(|_| rounds.next().is_none());
}

#[test]
#[ignore = "takes minutes"]
fn a_thousand_kills_during_saves() {
    let (mut rounds, mut midway) = (0, 0);
    home_after_kills(|was_midway| {
        (rounds, midway) = (rounds + 1, midway + u32::from(was_midway));
        midway == 1000
    });
    println!("{rounds} kills, {midway} of them between opening the draft and renaming it");
}

/// Two copies at once, for each round: both start a game, or both continue the latest.
fn race(rounds: usize, flags: &str, folder: &str) {
    for round in 0..rounds {
        let home = Home::new();
        home.text(&format!("N1S:Q{flags}"));
        let opening = ["N1S", "L"][round % 2];
        for mut copy in ["P", "Q"].map(|key| start(&home, &format!("{opening}{key}:Q{flags}"))) {
            assert!(copy.wait().unwrap().success());
        }
        let files = std::fs::read_dir(home.path(folder)).unwrap();
        let restore = |text: String| text.parse::<Save>().unwrap().restore().unwrap().code();
        let codes: String = files
            .map(|file| restore(std::fs::read_to_string(file.unwrap().path()).unwrap()))
            .collect();
        assert!(codes.contains('P') && codes.contains('Q'), "{codes}");
    }
}

#[test]
fn two_copies_lose_nothing() {
    race(6, "", "saves");
    race(6, " --save game", "");
}

#[test]
#[ignore = "takes a minute"]
fn a_thousand_races() {
    race(500, "", "saves");
    race(500, " --save game", "");
}

#[test]
fn a_write_that_fails_midway_keeps_the_old_save() {
    let home = Home::new();
    home.text("N1S.:Q");
    let script = format!("trap '' XFSZ; ulimit -f 1; exec \"$0\" run L{}:Q", ".".repeat(5000));
    assert_eq!(home.sh(&script).status, 2);
    assert_eq!((home.code("L"), home.saves().len()), ("N1S.".into(), 1));
}

#[test]
#[ignore = "fills the file system that BYOW_SMALL_DISK names"]
fn a_full_disk_keeps_the_old_save() {
    let disk = std::env::var_os("BYOW_SMALL_DISK").expect("BYOW_SMALL_DISK names a folder");
    let home = Home(tempfile::tempdir_in(disk).unwrap());
    home.text("N1S.:Q");
    let mut filler = File::create(home.path("filler")).unwrap();
    assert!((0..16_384).any(|_| filler.write_all(&[1; 4096]).is_err()), "the disk is over 64 MiB");
    for keys in ["L.:Q", "N2S:Q"] {
        assert!(home.error(keys).contains("No space left"));
    }
    assert_eq!((home.code("L"), home.saves().len()), ("N1S.".into(), 1));
    filler.set_len(0).unwrap();
    assert_eq!(home.code("L.:Q"), "N1S..");
}
