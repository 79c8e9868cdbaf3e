//! `byow new`.

use std::{collections::BTreeMap, fs, path::Path};

use byow_formats::STARTER;

use crate::home::Home;

/// Every file under the folder, by its path from there.
fn files_in(folder: &Path) -> BTreeMap<String, Vec<u8>> {
    let mut files = BTreeMap::new();
    for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let name = entry.file_name().into_string().unwrap();
        if entry.path().is_dir() {
            let inner = files_in(&entry.path()).into_iter();
            files.extend(inner.map(|(path, bytes)| (format!("{name}/{path}"), bytes)));
        } else {
            files.insert(name, fs::read(entry.path()).unwrap());
        }
    }
    files
}

#[test]
fn a_new_folder_has_every_file_of_the_starter() {
    let home = Home::new();
    home.byow(0, "new").prints("  cd dungeon\n");
    home.byow(0, "new games/first/levels");
    let starter = files_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../byow-formats/starter"));
    for made in ["dungeon", "games/first/levels"].map(|name| files_in(&home.path(name))) {
        assert_eq!(Vec::from_iter(made.keys()), Vec::from_iter(starter.keys()));
        assert!(made == starter);
    }
}

#[test]
fn a_folder_that_is_in_use_keeps_its_own_files() {
    let home = Home::new();
    fs::create_dir(home.path("rooms")).unwrap();
    home.write("rooms/mine.txt", "mine");
    assert!(!home.byow(0, "new .").stdout.contains("cd "));
    assert_eq!(home.read("rooms/mine.txt"), "mine");
    assert_eq!(files_in(&home.path("")).len(), STARTER.len() + 1);
}

#[test]
fn nothing_is_written_if_any_one_file_is_there_already() {
    for (name, _) in STARTER {
        let home = Home::new();
        fs::create_dir(home.path("rooms")).unwrap();
        home.write(name, "mine");
        home.byow(2, "new .").says(&format!("{name} is there already"));
        assert_eq!(files_in(&home.path("")), [(name.to_string(), b"mine".into())].into());
    }
}

#[test]
fn a_file_in_the_place_of_a_folder_is_left_alone() {
    let home = Home::new();
    home.write("rooms", "mine");
    home.byow(2, "new .").says("cannot write");
    home.byow(2, "new rooms").says("cannot write");
    assert_eq!(home.files(), ["rooms"]);
    assert_eq!(home.read("rooms"), "mine");
}

#[cfg(unix)]
#[test]
fn nothing_is_written_through_a_link_to_a_missing_file() {
    let home = Home::new();
    std::os::unix::fs::symlink("elsewhere.toml", home.path("dungeon.toml")).unwrap();
    home.byow(2, "new .").says("dungeon.toml is there already");
    assert_eq!(home.files(), ["dungeon.toml"]);
}

#[cfg(unix)]
#[test]
fn a_failure_halfway_leaves_no_file_and_no_folder() {
    let home = Home::new();
    // The plan fits in eight blocks, and the rooms do not.
    let ran = home.sh(r#"ulimit -f 8; "$0" new games/first"#);
    ran.says("cannot write games/first/rooms/");
    assert_eq!((ran.status, home.files()), (2, vec![]));
}

#[cfg(unix)]
#[test]
fn the_printed_commands_work_in_a_shell_whatever_the_folder_is_called() {
    let home = Home::new();
    let advice = home.sh(r#""$0" new -- "-Jo's \$HOME; cave""#).stdout;
    let commands = advice.lines().filter(|it| it.starts_with("  ") && !it.contains("byow play"));
    let script = Vec::from_iter(commands).join("\n").replace("byow ", r#""$0" "#);
    let ran = home.sh(&format!("set -e\n{script}"));
    assert_eq!(ran.status, 0, "{}", ran.stderr);
    let files = files_in(&home.path("-Jo's $HOME; cave"));
    assert!(files.contains_key("level.png") && files.contains_key("level.tmx"));
}

#[test]
fn the_new_plan_gives_levels_with_no_warning() {
    let home = Home::new();
    home.byow(0, "new");
    for seed in 0..20 {
        let arguments = format!("generate {seed} --plan dungeon/dungeon.toml -o dungeon/level.tmx");
        assert_eq!(home.byow(0, &arguments).stderr, "", "seed {seed}");
        assert!(home.read("dungeon/level.tmx").contains(r#"name="shadows""#), "seed {seed}");
    }
}
