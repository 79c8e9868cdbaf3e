//! `byow generate` and `byow run-map`, and the files that they write.

use std::fs;

use crate::home::Home;

#[test]
fn the_grid_is_what_the_game_starts_with() {
    let home = Home::new();
    assert_eq!(home.byow(0, "generate 12345").stdout, home.text("N12345S"));
    let floor = home.byow(0, "generate 42 --chase --difficulty easy --format grid");
    assert_eq!(floor.stdout, home.text("C42S@difficulty=easy"));
    assert!(floor.stderr.contains("--rest 3"));
    let text = home.byow(0, "generate 42 --chase --difficulty easy");
    assert_eq!((text.stdout, text.stderr), (floor.stdout + "\nrest: 3\n", String::new()));
    assert_eq!(home.byow(0, "generate 42 --chase").stderr, "");
}

#[test]
fn a_fresh_seed_is_named_on_standard_error() {
    let home = Home::new();
    for command in ["generate", "run-map"] {
        let fresh = home.byow(0, command);
        let seed = fresh.stderr.trim().strip_prefix("seed ").unwrap();
        assert_eq!(home.byow(0, &format!("{command} {seed}")).stdout, fresh.stdout);
    }
}

#[test]
fn a_count_gives_each_seed_in_turn() {
    let home = Home::new();
    let each = |flags: &str| [7, 8, 9].map(|seed| home.byow(0, &format!("generate {seed}{flags}")));
    for flags in ["", " --generator quest", " --generator quest --format grid"] {
        let series = home.byow(0, &format!("generate 7 --count 3{flags}"));
        assert_eq!(series.stdout, each(flags).map(|ran| ran.stdout).concat());
    }
    let lines = home.byow(0, "generate 7 --count 3 --format json").stdout;
    let values = lines.lines().map(|line| line.parse::<serde_json::Value>().unwrap());
    assert!(values.eq(each(" --format json").map(|ran| ran.json())));
    home.byow(0, "generate 7 --count 3 --chase --route -o sheet.png");
    assert!(fs::read(home.path("sheet.png")).unwrap().starts_with(b"\x89PNG"));
}

#[test]
fn conversion_through_every_readable_format_loses_nothing() {
    let home = Home::new();
    home.byow(0, "generate 42 --chase --difficulty hard -o first.json");
    home.byow(0, "generate --map first.json -o map.TMX");
    home.byow(0, "generate --map map.TMX -o map.tmj");
    home.byow(0, "generate --map map.tmj -o last.json");
    assert_eq!(home.read("last.json"), home.read("first.json"));
    assert_eq!(home.files(), ["byow-tiles.png", "first.json", "last.json", "map.TMX", "map.tmj"]);
    assert_eq!(home.byow(0, "generate --map map.tmj --rest 2 --format json").json()["rest"], 2);
}

#[test]
fn what_is_passed_over_or_left_out_is_named() {
    let home = Home::new();
    let mut map = home.byow(0, "generate 1 --format json").json();
    map["seed"] = "forest-3".into();
    map["markers"] = serde_json::json!([{ "kind": "chest", "at": map["pieces"][0]["at"] }]);
    home.write("map.json", map.to_string());
    let said = home.byow(0, "generate --map map.json").stderr;
    assert!(said.starts_with("warning: map.json: the seed `forest-3`"), "{said}");
    assert!(said.contains("text cannot carry markers"), "{said}");
    home.byow(0, "check map.json").says("forest-3");
    let series = home.byow(0, "generate 1 --chase --rest 3 --size 20x15 --count 3 --format grid");
    assert_eq!(series.stderr, "grid cannot carry `rest`: use this map with --rest 3\n");
}

#[test]
fn an_oversized_export_is_refused_before_a_seed_is_drawn() {
    for format in ["png", "uvtt", "tmx", "tmj"] {
        let home = Home::new();
        let said = home.byow(2, &format!("generate --size 8192x8192 -o big.{format}")).stderr;
        assert!(said.starts_with("error: ") && home.files().is_empty(), "{said}");
    }
}

#[test]
fn a_repainted_tileset_is_kept() {
    let home = Home::new();
    home.byow(0, "generate 1 -o a.tmx");
    assert_eq!(home.byow(0, "generate 2 -o b.tmx").stderr, "");
    home.write("byow-tiles.png", "repainted");
    home.byow(0, "generate 3 -o c.tmx").says("kept byow-tiles.png");
    assert_eq!(home.read("byow-tiles.png"), "repainted");
}

#[test]
fn too_few_rooms_or_loops_are_named_once() {
    let home = Home::new();
    for command in ["generate 0 --rooms 30", "run N0S --rooms 30-40", "run N0S@rooms=30"] {
        let said = home.byow(0, command).stderr;
        assert!(said.contains(" of the 30 rooms") && said.contains("--size"), "{command}: {said}");
    }
    assert!(home.byow(0, "generate 0 --rooms 30").stderr.starts_with("made 20 of the 30 rooms"));
    let count = |world: &serde_json::Value, list: &str| world[list].as_array().unwrap().len();
    for flags in ["", " --chase --generator rooms"] {
        let series = home.byow(0, &format!("generate 0 --rooms 30 --count 3 --format json{flags}"));
        let made: usize =
            series.stdout.lines().map(|it| count(&it.parse().unwrap(), "rooms")).sum();
        let summed = format!("made {made} of the 90 rooms asked for in 3 of 3 worlds;");
        assert!(series.stderr.starts_with(&summed) && series.stderr.lines().count() == 1);
    }
    for generator in ["rooms", "split", "caves"] {
        let world = format!("generate 1 --generator {generator} --format json");
        let tree = count(&home.byow(0, &format!("{world} --loops 0")).json(), "edges");
        let full = home.byow(0, &format!("{world} --loops 999"));
        let made = count(&full.json(), "edges") - tree;
        assert!(full.stderr.starts_with(&format!("made {made} of the 999 loops")), "{generator}");
    }
    assert_eq!(home.byow(0, "generate 0 --rooms 5-30 --loops 3").stderr, "");
}

#[test]
fn a_run_map_has_its_quotas_in_every_format() {
    let home = Home::new();
    let map = home.byow(0, "run-map 1 --nodes 7 --weights 60,30,10,0 --format json").json();
    let count =
        |kind| map["nodes"].as_array().unwrap().iter().filter(|node| node["kind"] == kind).count();
    assert_eq!(
        ["start", "combat", "event", "shop", "elite", "final"].map(count),
        [1, 4, 2, 1, 0, 1]
    );
    home.byow(0, "run-map 1 --weights 0,0,1,0").says("became combat");
    home.byow(0, "run-map 1 -o run.svg");
    assert!(home.read("run.svg").starts_with("<svg"));
}

#[cfg(unix)]
mod on_unix {
    use std::os::unix::fs::{PermissionsExt, symlink};

    use super::*;

    #[test]
    fn a_closed_pipe_is_a_quiet_success() {
        for command in
            ["generate 0 --count 99999999", "search --seeds 0..", "run-map 1 --nodes 99999"]
        {
            let ran = Home::new().sh(&format!(r#"("$0" {command}; echo $? >&2) | head -c 1"#));
            assert_eq!(ran.stderr, "0\n", "{command}");
        }
    }

    #[test]
    fn a_write_that_fails_midway_leaves_the_old_file_and_no_other() {
        for (name, flags) in [("old.tmx", ""), ("old.txt", "--count 99")] {
            let home = Home::new();
            home.write(name, "old");
            let ran = home.sh(&format!(r#"ulimit -f 8; "$0" generate 1 {flags} -o {name}"#));
            assert!(ran.status == 2 && ran.stderr.contains("cannot write"), "{}", ran.stderr);
            assert_eq!((home.read(name), home.files()), ("old".into(), vec![name.into()]));
        }
    }

    #[test]
    fn links_permissions_and_redirections_are_respected() {
        let home = Home::new();
        let mode = |name| fs::metadata(home.path(name)).unwrap().permissions().mode() & 0o777;
        let world = home.byow(0, "generate 1").stdout;
        symlink("target.txt", home.path("link.txt")).unwrap();
        home.sh(r#"umask 022; "$0" generate 1 -o link.txt"#);
        assert!(home.path("link.txt").is_symlink());
        assert_eq!((home.read("target.txt"), mode("target.txt")), (world.clone(), 0o644));
        home.sh(r#"chmod 600 target.txt; "$0" generate 2 -o link.txt"#);
        assert_eq!(mode("target.txt"), 0o600);
        home.sh(r#"echo first > log; "$0" generate 1 -o /dev/stdout >> log"#);
        assert_eq!(home.read("log"), format!("first\n{world}"));
    }

    #[cfg(target_os = "linux")]
    #[test]
    fn blank_lines_take_little_more_memory_than_their_bytes() {
        let home = Home::new();
        let map = "type octile\nheight 1\nwidth 1\nmap\n.".to_string();
        home.write("blank.map", map + &"\n".repeat(8_500_000));
        assert_eq!(home.sh(r#"ulimit -v 250000; "$0" generate --map blank.map"#).stdout, ".\n");
    }

    #[test]
    fn a_file_or_a_pipe_past_128_mib_is_refused() {
        let home = Home::new();
        fs::File::create(home.path("huge.txt")).unwrap().set_len((128 << 20) + 1).unwrap();
        home.byow(2, "check huge.txt").says("128 MiB");
        assert!(home.sh(r#"yes | "$0" check -"#).stderr.contains("128 MiB"));
    }
}
