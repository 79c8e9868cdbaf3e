//! A plan or a map, with the files that it names.

use std::{fs, io::ErrorKind};

use byow_formats::{Disk, Files, Folder, Format, Map, Place, PlanFile, ReadOptions, STARTER};

const PLAN: &str = "version = 2\nstart = 'a'\ngoal = 'b'\nlinks = [{ rooms = ['a', 'b'] }]\n";
const CELL: &str = "#####\n#...#\n#...#\n#...#\n#####\n";

fn templates_of(plan: &PlanFile) -> Vec<String> {
    plan.plan().unwrap().templates.iter().map(|it| it.name().into()).collect()
}

#[test]
fn a_disk_and_a_folder_give_the_same_painted_level() {
    let home = tempfile::tempdir().unwrap();
    fs::create_dir(home.path().join("rooms")).unwrap();
    STARTER.iter().for_each(|(path, bytes)| fs::write(home.path().join(path), bytes).unwrap());
    let mut disk = Disk::new(home.path());
    let of_disk = PlanFile::open("dungeon.toml", &mut disk);
    let of_folder = PlanFile::open("dungeon.toml", &mut Folder::from_iter(STARTER.iter().copied()));
    let [ours, theirs] = [of_disk, of_folder].map(|plan| {
        plan.unwrap()
            .source(None)
            .unwrap()
            .level(7.into())
            .unwrap()
            .map()
            .write(Format::Png)
            .unwrap()
    });
    assert_eq!(ours, theirs);
    assert_eq!(disk.files().count(), STARTER.len());
    assert_eq!(Vec::from_iter(disk.folders()), [home.path().join("rooms")]);
}

#[test]
fn only_the_folders_that_a_plan_names_are_read_however_it_spells_them() {
    for (folder, spelled) in
        [("rooms", "rooms"), ("rooms", "./rooms/"), ("../art/rooms", "..\\art\\rooms"), (".", "")]
    {
        let paths = ["cell.txt", "boss/pit.txt", "old/cell.txt", ".hidden.txt", "hall.tscn"];
        let mut files = Folder::from_iter(paths.map(|it| (format!("{folder}/{it}"), CELL)));
        let text = format!("{PLAN}templates = '{spelled}'\nrooms.b.template = 'boss'");
        let plan = text.parse::<PlanFile>().unwrap().load(&mut files).unwrap();
        assert_eq!(templates_of(&plan), ["boss/pit", "cell"], "{spelled}");
        assert!(plan.warnings()[0].starts_with(&format!("{folder} has scenes")), "{spelled}");
    }
}

#[test]
fn an_error_says_which_file_it_is_in() {
    let place = |line, column| Some(Place { line, column });
    let origin_of = |plan: &str, cell: &str| {
        let mut files = Folder::from_iter([("plan.toml", plan), ("rooms/cell.txt", cell)]);
        let source = PlanFile::open("plan.toml", &mut files).and_then(|it| it.source(None));
        let error = source.unwrap_err().in_file("plan.toml");
        error.origin().map(|(file, place)| (file.to_owned(), place)).unwrap()
    };
    let plan = format!("{PLAN}templates = 'rooms'");
    assert_eq!(
        origin_of(&plan.replace("'rooms'", "'gone'"), CELL),
        ("plan.toml".into(), place(5, 13))
    );
    assert_eq!(origin_of(&plan, "#####\n#.~.#\n#####"), ("rooms/cell.txt".into(), place(2, 3)));
    assert_eq!(origin_of(&format!("{plan}\ncorridors = 'gone.tmx'"), CELL).1, place(6, 13));
}

#[test]
fn a_folders_tiled_project_is_the_nearest() {
    let project = |paths: &[&str]| {
        let read = Folder::from_iter(paths.iter().map(|&it| (it, it))).tiled_project("rooms/boss/");
        read.map(|it| String::from_utf8(it).unwrap()).map_err(|error| error.kind())
    };
    assert_eq!(
        project(&["a.tiled-project", "rooms/b.tiled-project"]).unwrap(),
        "rooms/b.tiled-project"
    );
    assert_eq!(project(&["../../a.tiled-project"]).unwrap(), "../../a.tiled-project");
    assert_eq!(project(&["a.tiled-project", "b.tiled-project"]), Err(ErrorKind::InvalidData));
    assert_eq!(project(&["other/a.tiled-project", "._a.tiled-project"]), Err(ErrorKind::NotFound));
}

#[test]
fn a_map_takes_what_its_maker_says_of_it() {
    let mut options = ReadOptions::default();
    (options.legend, options.rest) = ("s=key:small,S=lock:small".parse().unwrap(), Some(2));
    options.consumed.push("small".into());
    let map = Map::read_with(b"#@sS.+", &options, &mut Folder::default()).unwrap();
    assert_eq!((map.rest, map.world.is_consumed("small")), (Some(2), true));
}

#[test]
fn a_plan_as_json_is_the_plan_of_its_toml() {
    let json = r#"{"version": 2, "start": "a", "goal": "b", "width": null, "links": [{"rooms": ["a", "b"]}],
        "rooms": {"b": {"properties": {"odd \"name\".": "line\n```\n'''", "half": 0.5, "whole": 3}}}}"#;
    let toml = format!(
        r#"{PLAN}rooms.b.properties = {{ 'odd "name".' = "line\n```\n'''", half = 0.5, whole = 3 }}"#
    );
    assert_eq!(PlanFile::from_json(json).unwrap().plan(), toml.parse::<PlanFile>().unwrap().plan());
}

#[test]
fn an_error_in_a_plan_as_json_names_its_field() {
    let with = |more: &str| {
        format!(r#"{{"start": "a", "goal": "b", "links": [{{"rooms": ["a", "b"]}}{more}}}"#)
    };
    for (json, start) in [
        ("[]".into(), "a plan is an object"),
        (r#"{"links": [], "goal": "b"}"#.into(), "the plan has no `start`"),
        (with(", {}]"), "`links[1]`: missing field `rooms`"),
        (with(r#"], "rooms": {"b": {"keys": 3}}"#), "`rooms.b.keys`: expected a name"),
        (with(r#", {"rooms": ["b", "c"], "lock": "red"}]"#), "`links[1]`: "),
        (with(r#"], "colour": "red""#), "`colour`: unknown field"),
    ] {
        let error = PlanFile::from_json(&json).and_then(|it| it.source(None)).unwrap_err();
        assert!(error.to_string().starts_with(start) && error.place().is_none(), "{error}");
    }
}

#[test]
fn an_export_has_no_two_tilesets_of_one_name() {
    let renamed = |&(path, bytes): &(&'static str, &[u8])| match str::from_utf8(bytes) {
        Ok(text) => (
            path,
            text.replace(r#"name="tall""#, r#"name="byow""#)
                .replace(r#"name="large""#, r#"name="tiles""#)
                .into_bytes(),
        ),
        Err(_) => (path, bytes.into()),
    };
    let plan = PlanFile::open("dungeon.toml", &mut Folder::from_iter(STARTER.iter().map(renamed)));
    let level = plan.unwrap().source(None).unwrap().level(7.into()).unwrap();
    let tmj: serde_json::Value =
        serde_json::from_slice(&level.map().write(Format::Tmj).unwrap()).unwrap();
    let names = Vec::from_iter(tmj["tilesets"].as_array().unwrap().iter().map(|it| &it["name"]));
    assert_eq!(names, ["byow-1", "tiles", "tiles-295", "byow"]);
}
