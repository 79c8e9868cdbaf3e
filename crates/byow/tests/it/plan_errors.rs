//! A plan that gives no level says which rooms are at fault.

use byow::{
    plan::{PlanPart, Spawn, SpawnTable},
    world::Properties,
    *,
};

use crate::{exact::plan_of, plan::template};

#[track_caller]
fn refused(plan: &Plan, cause: &str) -> Vec<String> {
    let error = Planner::new(plan).unwrap_err();
    assert!(error.to_string().contains(cause), "{error}");
    error.rooms().into()
}

fn row() -> Plan {
    let mut plan = Plan::new("gate", "tomb");
    plan.link(["gate", "hall", "tomb"]);
    plan
}

#[test]
fn a_tangle_is_named_without_the_rooms_that_have_no_part_in_it() {
    let utilities = (0..3).flat_map(|house| (3..6).map(move |works| [house, works]));
    let plan = plan_of(&Vec::from_iter(utilities.chain([[0, 6], [6, 7], [7, 0], [5, 8]])));
    let mut rooms = refused(&plan, "not planar");
    rooms.sort();
    assert_eq!(rooms, ["r0", "r1", "r2", "r3", "r4", "r5"]);
}

#[test]
fn rooms_that_are_cut_off_are_named() {
    let mut plan = row();
    plan.link(["hal", "attic"]);
    assert_eq!(refused(&plan, "if `hal` is misspelt, did you mean `hall`?"), ["hal", "attic"]);
    let mut plan = row();
    plan.link(["attic", "hall"]).one_way = true;
    assert_eq!(refused(&plan, "a one-way link leads only away"), ["attic"]);
}

#[test]
fn a_room_with_too_few_doors_is_named() {
    let mut plan = row();
    plan.templates.push(template("cell", &["#####", "+...#", "#####"]));
    assert_eq!(refused(&plan, "too few doors: `hall` needs 2"), ["hall"]);
}

#[test]
fn keys_that_cannot_be_had_and_ways_to_get_stuck_are_named() {
    let mut plan = row();
    plan.link(["hall", "vault"]).lock = Some("red".into());
    plan.room("vault").keys.push("red".into());
    assert_eq!(refused(&plan, "the key `red` in `vault` is behind its own lock"), ["vault"]);

    let mut plan = row();
    plan.link(["hall", "pit"]).one_way = true;
    assert_eq!(refused(&plan, "goes one way from `hall` to `pit` is stuck"), ["hall", "pit"]);

    let mut plan = Plan::new("gate", "tomb");
    ["closet", "tomb"]
        .into_iter()
        .for_each(|room| plan.link(["gate", room]).lock = Some("small".into()));
    plan.room("gate").keys.push("small".into());
    assert!(Planner::new(&plan).is_ok());
    plan.consumed.push("small".into());
    assert_eq!(refused(&plan, "spends a key between `gate` and `closet`"), ["gate", "closet"]);
    plan.room("closet").keys.push("small".into());
    assert!(Planner::new(&plan).is_ok());
}

#[test]
fn each_mistake_has_its_words() {
    type Mistake = (fn(&mut Plan), &'static str);
    let mistakes: [Mistake; 10] = [
        (|plan| plan.goal = "tonb".into(), "`tonb` is in no link; did you mean `tomb`?"),
        (|plan| _ = plan.room("Hall"), "did you mean `hall`?"),
        (|plan| plan.room("hall").templates.push("chappel".into()), "did you mean `chapel`?"),
        (|plan| plan.spawn = vec!["undeed".into()], "did you mean `undead`?"),
        (|plan| plan.links[0].lock = Some("red".into()), "no room holds the key `red`"),
        (|plan| _ = plan.link(["hall", "hall"]), "linked to itself"),
        (|plan| plan.link(["hall", "gate"]).one_way = true, "linked twice"),
        (|plan| plan.room("gate").chance = 50, "it is the start"),
        (|plan| plan.room("hall").run = (2..=99).into(), "from 1 to 16 rooms"),
        (|plan| plan.width = 5, "from 1 to 4"),
    ];
    for (make, cause) in mistakes {
        let mut plan = row();
        make(&mut plan);
        refused(&plan, cause);
    }
}

#[test]
fn a_plan_past_a_limit_is_refused() {
    let path = |rooms| plan_of(&Vec::from_iter((1..rooms).map(|room| [room - 1, room])));
    assert!(Planner::new(&path(Plan::MAX_ROOMS)).is_ok());
    refused(&path(Plan::MAX_ROOMS + 1), "the limit is 1024");
    refused(&path(100_000), "the limit is 3072");
    refused(&plan_of(&Vec::from_iter((1..300).map(|room| [0, room]))), "`r0` has 299 links");

    let mut heavy = row();
    heavy.templates.push(template("cell", &["...", "...", "..."]));
    heavy.templates[0].weight = Template::MAX_WEIGHT;
    heavy.room("hall").templates = vec!["cell".into(); 2_148];
    refused(&heavy, "the templates of `hall` weigh more than the limit of 2147483647");
}

#[test]
fn a_template_says_which_tile_is_at_fault() {
    for (rows, at, cause) in [
        (["#####", "#..*#", "#####"], (3, 1), "holds only floor"),
        (["#####", "#.&.#", "#####"], (2, 1), "come from the plan"),
    ] {
        let error = Template::new("cell", &World::from_rows(&rows).unwrap()).unwrap_err();
        assert_eq!(*error.part(), PlanPart::Template("cell".into(), Some(Point::new(at.0, at.1))));
        assert!(error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn what_every_room_or_marker_would_get_a_copy_of_has_a_limit() {
    let text = |kib: usize| Properties::from([("story".into(), "a".repeat(kib << 10).into())]);
    let mut plan = row();
    plan.room("hall").properties = text(63);
    let mut rat = Spawn::new("rat", 1);
    rat.properties = text(4);
    assert!(Planner::new(&plan).is_ok());
    plan.spawns.insert("vermin".into(), SpawnTable::new(1..=1, vec![rat]));
    refused(&plan, "the properties of `rat` come to 5 KiB; the limit is 4");
    plan.room("hall").properties = text(64);
    refused(&plan, "the properties of `hall` come to 65 KiB; the limit is 64");

    let mut room = World::from_rows(&["...", "...", "..."]).unwrap().into_builder();
    (0..1000).for_each(|_| room.add_marker(Marker::new("rat", Point::new(0, 0))).unwrap());
    let error = Template::new("nest", room.world()).unwrap_err();
    assert_eq!(error.to_string(), "its markers come to 66 KiB; the limit is 64");
}

#[test]
fn the_empty_spawn_table_cannot_be_replaced() {
    let mut plan = row();
    plan.spawns.insert("none".into(), SpawnTable::new(1..=1, vec![Spawn::new("rat", 1)]));
    refused(&plan, "`none` is the table that is empty");
}

#[test]
fn templates_with_more_markers_than_a_world_holds_give_no_level() {
    let mut room = World::from_rows(&["....."; 5]).unwrap().into_builder();
    (0..900).for_each(|_| room.add_marker(Marker::new("rat", Point::new(2, 2))).unwrap());
    let mut plan = plan_of(&Vec::from_iter((0..120).map(|room| [room, room + 1])));
    plan.templates.push(Template::new("nest", room.world()).unwrap());
    let error = Planner::new(&plan).unwrap().generate(Seed::from(0)).unwrap_err();
    assert!(error.to_string().contains("100000 markers"), "{error}");
}
