//! Plans, their graphs and their faults.

use byow::{Point, Tile, World};
use byow_formats::{Map, maker::pack};
use byow_maker::{LinkedPlan, Opened, PlanText, Workpiece};
use serde_json::json;

use crate::bench::{dealt, facts, made, map_of, opened, plan_text, problem};

const PLAN: &str = r#"start = "gate"
goal = "tomb"
links = [
  { rooms = ["gate", "hall", "well", "gate"] },
  { rooms = ["hall", "tomb"], lock = "red" },
]
[rooms]
well = { keys = ["red"] }
"#;
const CELL: &str = "#######\n#.....#\n#.....#\n#.....#\n#######\n";

fn planned(plan: &str, folder: &[(&str, &str)]) -> Workpiece {
    made(json!({ "plan": { "text": plan_text(plan, folder), "seed": "7", "is_plain": false } }))
}

#[test]
fn a_plan_has_a_level_a_graph_and_an_order_of_keys() {
    let piece = planned(PLAN, &[]);
    let graph = piece.sight().graph.unwrap();
    let places = graph.nodes.iter().map(|node| (node.name.as_str(), node.column, node.row));
    let expected = [("gate", 0.5, 0), ("hall", 0.0, 1), ("well", 1.0, 1), ("tomb", 0.0, 2)];
    assert_eq!(places.collect::<Vec<_>>(), expected);
    assert_eq!(graph.edges.iter().filter(|edge| !edge.is_of_tree).count(), 1);
    let keys = &piece.proof().unwrap().marks[0];
    assert_eq!((keys.kind, keys.trail.len(), facts(&piece).labels.len()), ("key_order", 1, 4));
}

#[test]
fn a_plan_that_is_refused_has_its_line_and_a_graph_that_shows_the_rooms_at_fault() {
    let piece = planned(&PLAN.replace("well = {", "tomb = {"), &[]);
    let fault = problem(&piece);
    assert_eq!(fault.file.as_deref(), Some("a.toml"));
    assert!(fault.line.is_some() && fault.message.contains("behind its own lock"), "{fault:?}");
    let nodes = &piece.sight().graph.unwrap().nodes;
    assert!(nodes.iter().any(|node| node.is_at_fault && node.name == "tomb"));
    assert_eq!(problem(&planned(&PLAN.replace("goal = ", "goal "), &[])).line, Some(2));
}

#[test]
fn templates_count_only_if_the_plan_names_their_folder() {
    let with_folder = format!("templates = \"rooms\"\n{PLAN}");
    let level = map_of(&planned(&with_folder, &[("cell.txt", CELL)])).world;
    assert_eq!(level.room_role(0).unwrap().template, "cell");
    assert!(facts(&planned(PLAN, &[("cell.txt", CELL)])).warnings[0].contains("1 template"));
    let fault = problem(&planned(&with_folder, &[("cell.txt", &CELL.replace("\n#.", "\n#?"))]));
    assert_eq!((fault.file.as_deref(), fault.line), (Some("cell.txt"), Some(2)));
}

#[test]
fn of_a_whole_folder_only_the_plans_own_templates_count_and_a_link_has_no_more() {
    let folder = [("./notes.txt", "secret"), ("halls/hall.txt", CELL), ("rooms/cell.txt", CELL)];
    let in_folder = |name| planned(&format!("\ntemplates = \"{name}\"\n{PLAN}"), &folder);
    let piece = in_folder("halls");
    assert_eq!(map_of(&piece).world.room_role(0).unwrap().template, "hall");
    let Ok(Opened::Plan(linked)) = opened(json!({ "link": piece.sight().edit_link })) else {
        panic!()
    };
    assert_eq!(Vec::from_iter(linked.folder.iter().map(|it| &it.name)), ["halls/hall.txt"]);

    let fault = problem(&in_folder("hals"));
    assert!(fault.line == Some(2) && fault.message.ends_with("`.`, `halls`, `rooms`"), "{fault:?}");
    assert_eq!(facts(&planned(PLAN, &folder)).warnings, [""; 0]);
}

#[test]
fn the_name_of_a_bent_room_is_on_that_room() {
    let bent = "###\n#.#\n#.#\n#.#\n#.#######\n#.......#\n#.......#\n#########\n";
    let piece = planned(&format!("templates = \"rooms\"\n{PLAN}"), &[("bent.txt", bent)]);
    let (world, labels) = (map_of(&piece).world, facts(&piece).labels);
    let tiles = labels.iter().map(|&(_, [x, y])| world.tiles()[Point::new(x, y)]);
    assert_eq!(tiles.filter(|&tile| tile != Tile::Nothing).count(), 4);
}

#[test]
fn one_link_holds_the_plan_and_another_its_level() {
    let (broken, folder) = ("start = 🗝", [("cell.txt", CELL)]);
    let link = planned(broken, &folder).sight().edit_link.unwrap();
    let PlanText { plan, folder } = plan_text(broken, &folder);
    let whole = Opened::Plan(LinkedPlan { plan, folder, images: Vec::new() });
    assert_eq!(opened(json!({ "link": link })), Ok(whole));
    assert!(opened(json!({ "link": link[..40] })).unwrap_err().contains("cut short"));

    let piece = planned(PLAN, &[]);
    let (linked, level) =
        (facts(&piece).play_link.unwrap().parse::<Map>().unwrap().world, map_of(&piece).world);
    // A link is for the game, which has no use for outlines and placements.
    let markers = |world: &World| {
        let each = world.markers().iter();
        Vec::from_iter(each.map(|it| (it.kind.clone(), it.at, it.properties.clone())))
    };
    assert_eq!((linked.to_string(), markers(&linked)), (level.to_string(), markers(&level)));
    let mut role = level.room_role(2).unwrap().clone();
    role.placement = None;
    assert!(linked.names().eq(level.names()) && linked.room_role(2) == Some(&role));
}

#[test]
fn a_quests_plan_gives_that_quest() {
    let quest = json!({ "seed": "7", "mode": "explore", "options": [["generator", "quest"]] });
    let Ok(Opened::Plan(text)) = opened(json!({ "quest": quest })) else { panic!() };
    let level = map_of(&planned(&text.plan.text, &[])).world;
    assert_eq!(level, map_of(&dealt("7", "explore", &[("generator", "quest")])).world);
}

#[test]
fn a_link_whose_files_could_not_be_those_of_one_folder_is_refused() {
    let open = |plan: &str, folder: &[&str]| {
        let file = |name: &&str| json!({ "name": name, "text": "" });
        let text =
            json!({ "plan": file(&plan), "folder": Vec::from_iter(folder.iter().map(file)) });
        opened(json!({ "link": format!("plan={}", pack(&text.to_string()).unwrap()) }))
    };
    assert!(open("a.TOML", &["cell.txt", "art.tsx"]).is_ok());
    assert!(open("levels/a.toml", &["levels/rooms/cell.txt", "./art.tsx"]).is_ok());
    let many: Vec<String> = (0..2000).map(|number| format!("{number}.txt")).collect();
    for (plan, folder) in [
        ("a.bat", vec![]),
        ("a.toml", vec!["../cell.txt"]),
        ("a.toml", vec![r"..\cell.txt"]),
        ("a.toml", vec!["/rooms/cell.txt"]),
        ("a.toml", vec!["C:/cell.txt"]),
        ("../a.toml", vec![]),
        ("a.toml", vec!["cell.txt", "cell.txt"]),
        ("a.toml", many.iter().map(String::as_str).collect()),
    ] {
        assert!(open(plan, &folder).unwrap_err().contains("holds no plan"));
    }
}

#[test]
fn a_plan_whose_graph_would_fill_memory_has_only_its_fault() {
    let piece =
        planned(&PLAN.replace("lock = \"red", &format!("lock = \"{}", "x".repeat(65))), &[]);
    assert!(piece.sight().graph.is_none() && problem(&piece).message.contains("64"));
}

#[test]
fn the_graph_is_the_one_that_the_seed_drew_on_its_floor() {
    let plan = format!(
        "version = 2\nadd = [{{ room = 'nook', count = '1-3 + 3 per floor', secret = true }}]\n{PLAN}"
    );
    let on = |seed: u32, floor: &str| {
        let text = plan_text(&plan, &[]);
        made(
            json!({ "plan": { "text": text, "seed": seed.to_string(), "floor": floor, "is_plain": false } }),
        )
    };
    let nooks = |(seed, floor)| {
        let piece = on(seed, floor);
        let graph = piece.sight().graph.unwrap();
        assert_eq!(graph.nodes.len(), map_of(&piece).world.rooms().len());
        graph.edges.iter().filter(|it| it.is_secret).count()
    };
    for (floor, expected) in [("", [1, 2, 3]), (" 2", [4, 5, 6])] {
        let counts =
            std::collections::BTreeSet::from_iter((0..16).map(|seed| nooks((seed, floor))));
        assert_eq!(counts, expected.into());
    }
    assert!(
        crate::bench::command(&on(1, "2"), &crate::bench::output("json")).contains("--floor 2")
    );
    assert_eq!(problem(&on(1, "two")).message.to_lowercase(), "a floor is a whole number from 1");
}

#[test]
fn branches_share_columns_where_their_rows_allow() {
    let links = "links = [{ rooms = ['a', 'b', 'c'] }, { rooms = ['b', 'd'] }, { rooms = ['b', 'e'] }, { rooms = ['a', 'f'] }]";
    let piece = planned(&format!("start = 'a'\ngoal = 'c'\n{links}"), &[]);
    let columns = piece.sight().graph.unwrap().nodes.iter().map(|it| it.column);
    assert_eq!(Vec::from_iter(columns), [1.5, 1.0, 0.0, 1.0, 2.0, 2.0]);
}
