//! Where a plan's files lie when it is saved.

use std::collections::BTreeMap;

use byow_maker::{File, Shelf};

use crate::bench::plan_text;

/// The text at each path.
fn saved(plan: &str, folder: &[(&str, &str)]) -> BTreeMap<String, String> {
    let text = |it: File| (it.name, String::from_utf8(it.bytes.to_vec()).unwrap());
    plan_text(plan, folder).saved(&Shelf::default()).unwrap().into_iter().map(text).collect()
}

#[test]
fn templates_are_in_the_folder_that_a_plan_means_whatever_its_typo() {
    for plan in [
        "start \"gate\"\ntemplates = \"my/halls\" # mine",
        "\u{feff}templates = 'my\\halls'\r\ngoal =",
        "templates = \"./my\\\\halls/\"",
        "\"templates\" = \"\"\"my/halls\"\"\"",
        "templates = \"my/halls\nstart = \"gate\"",
        "templates = my/halls # mine",
        "templates \"my/halls\"",
        "templates = “my/halls”",
        "# templates = \"old\"\ntempaltes: \"my/halls\"",
        "Template = [\"my/halls\"]",
        "[rooms.gate]\ntemplate = \"cell\"\ntemplates = \"my/halls\"",
    ] {
        let files = saved(plan, &[("cell.txt", "#")]);
        assert_eq!(Vec::from_iter(files.keys()), ["a.toml", "my/halls/cell.txt"], "{plan}");
        assert_eq!(files["a.toml"], plan);
    }
    let unnamed = saved("[rooms.gate]\ntemplate = \"cell\"", &[("cell.txt", "#")]);
    assert!(unnamed.contains_key("rooms/cell.txt"));
}

#[test]
fn a_folder_outside_the_plans_own_is_brought_inside() {
    for folder in ["../halls", "/halls", "C:\\\\halls", "a/../halls", ""] {
        let files = saved(&format!("templates = \"{folder}\" # mine"), &[("cell.txt", "#")]);
        assert_eq!(files["a.toml"], "templates = \"rooms\" # mine");
        assert!(files.contains_key("rooms/cell.txt"));
    }
}

#[test]
fn a_linked_file_is_where_its_link_leads() {
    let room = r#"<map><tileset source="../tiles/R&amp;D.tsx"/><object template = 'things/key.tx'"#;
    let key = r#"{ "tileset": { "source": "..\/..\/art\/keys.tsj" } }"#;
    let folder =
        [("cell.tmx", room), ("r&d.tsx", ""), ("key.tx", key), ("keys.tsj", ""), ("spare.tsx", "")];
    let files = saved("templates = \"rooms\"", &folder);
    let paths = [
        "a.toml",
        "art/keys.tsj",
        "rooms/cell.tmx",
        "rooms/spare.tsx",
        "rooms/things/key.tx",
        "tiles/R&D.tsx",
    ];
    assert_eq!(Vec::from_iter(files.keys()), paths);
    assert_eq!([&files["rooms/cell.tmx"], &files["rooms/things/key.tx"]], [room, key]);
}

#[test]
fn a_link_that_the_command_could_not_follow_is_changed() {
    let room =
        r#"<tileset source="../../a.tsx"/><tileset source="b.json"/><image source="/c.png"/>"#;
    let files = saved("", &[("cell.tmx", room), ("a.tsx", ""), ("b.json", "")]);
    let paths = ["a.toml", "rooms/cell.tmx", "rooms/linked/a.tsx", "rooms/linked/b.json"];
    assert_eq!(Vec::from_iter(files.keys()), paths);
    let changed = room.replace("../../", "linked/").replace("b.json", "linked/b.json");
    assert_eq!(files["rooms/cell.tmx"], changed);
}

#[test]
fn a_folder_is_saved_as_it_came_though_two_of_its_files_have_one_name() {
    let folder = [
        ("./game.tiled-project", "{}"),
        ("art/cave/tiles.tsx", "cave"),
        ("art/keep/tiles.tsx", "keep"),
        ("halls/hall.tmx", r#"<tileset source="../art/cave/tiles.tsx"/>"#),
        ("rooms/cell.tmx", r#"<tileset source="../art/keep/tiles.tsx"/>"#),
    ];
    let mut files = saved("templates = 'rooms'", &folder);
    files.remove("a.toml");
    let given = folder.map(|(name, text)| (name.trim_start_matches("./").into(), text.into()));
    assert_eq!(files, BTreeMap::from(given));
}

#[test]
fn a_loose_sample_of_corridors_is_where_the_plan_names_it_and_is_no_template() {
    let folder = [("cell.tmx", ""), ("sample.tmx", "")];
    let files = saved("corridors = 'art/sample.tmx'", &folder);
    assert_eq!(Vec::from_iter(files.keys()), ["a.toml", "art/sample.tmx", "rooms/cell.tmx"]);
    let files = saved("corridors = '../sample.tmx'\ntemplates = '../rooms'", &folder);
    assert_eq!(files["a.toml"], "corridors = 'linked/sample.tmx'\ntemplates = 'rooms'");
    assert!(files.contains_key("linked/sample.tmx"));
}

#[test]
fn only_the_project_that_the_page_uses_is_beside_the_templates() {
    let files = saved("", &[("old.tiled-project", ""), ("new.tiled-project", "")]);
    let paths = ["a.toml", "rooms/new.tiled-project", "rooms/unused/old.tiled-project"];
    assert_eq!(Vec::from_iter(files.keys()), paths);
}

#[test]
fn links_that_go_round_or_multiply_come_to_an_end() {
    let link = r#"<object template="more/a.tx"/>"#;
    assert_eq!(saved("", &[("cell.tmx", link), ("a.tx", link)]).len(), 5);
    let links = String::from_iter((0..200).map(|it| format!(r#"<tileset source="{it}/a.tsx"/>"#)));
    let plan = plan_text("", &[("cell.tmx", &links), ("a.tsx", &" ".repeat(1 << 20))]);
    assert!(plan.saved(&Shelf::default()).unwrap_err().message.contains("128 MiB"));
}
