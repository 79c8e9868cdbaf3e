//! Which template each room gets, in version 2.

use std::collections::BTreeSet;

use byow::{plan::PlanPart, *};

use crate::{
    few_doors,
    plan::template,
    plan_variety::{assert_refused, levels, plan_of},
};

fn templates(level: &World) -> Vec<&str> {
    (0..level.rooms().len()).map(|id| level.room_role(id).unwrap().template.as_str()).collect()
}

fn has_twins_side_by_side(level: &World) -> bool {
    level.edges().any(|[a, b]| templates(level)[a] == templates(level)[b])
}

/// A row of so many rooms, in square templates of these names.
fn row(rooms: u32, names: &[&str]) -> Plan {
    let mut plan = plan_of(&[&["first", "hall", "last"]]);
    plan.room("hall").run = (rooms - 2..=rooms - 2).into();
    plan.templates = names.iter().map(|name| template(name, &["....."; 5])).collect();
    plan
}

#[test]
fn no_template_lies_next_to_itself_and_each_is_used_before_any_comes_again() {
    for (rooms, names) in
        [(12, &["a", "b"][..]), (12, &["a", "b", "c", "d", "e"]), (5, &["a", "b", "c", "d", "e"])]
    {
        let mut plan = row(rooms, names);
        plan.templates[0].weight = 9;
        for level in levels(&plan, 30) {
            assert!(!has_twins_side_by_side(&level), "{:?}", templates(&level));
            assert_eq!(BTreeSet::from_iter(templates(&level)).len(), names.len());
        }
    }
}

#[test]
fn a_loop_of_rooms_with_few_doors_may_cost_a_template_but_puts_none_beside_itself() {
    let mut random = Random::new(0);
    for plan in (0..6).map(|_| few_doors::two_rings(&mut random)) {
        for level in levels(&plan, 5) {
            assert!(!has_twins_side_by_side(&level), "{:?}", templates(&level));
            assert!(BTreeSet::from_iter(templates(&level)).len() + 1 >= plan.templates.len());
        }
    }
}

#[test]
fn a_room_gives_up_a_template_that_another_needs() {
    let mut plan = row(3, &["a", "b", "c"]);
    for (room, names) in [("first", ["a", "b"]), ("hall", ["b", "c"]), ("last", ["a", "b"])] {
        plan.room(room).templates = names.map(String::from).into();
    }
    assert!(
        levels(&plan, 30)
            .iter()
            .all(|level| templates(level)[1] == "c" && templates(level)[0] != templates(level)[2])
    );
}

#[test]
fn a_template_that_may_repeat_is_drawn_by_its_weight_alone() {
    let mut plan = row(12, &["a", "b", "corridor"]);
    (plan.templates[2].repeat, plan.templates[2].weight) = (true, 6);
    let levels = levels(&plan, 40);
    let corridors = levels.iter().flat_map(templates).filter(|&it| it == "corridor").count();
    assert!(
        (330..390).contains(&corridors) && levels.iter().all(has_twins_side_by_side),
        "{corridors} of 480"
    );
}

#[test]
fn a_template_keeps_to_its_max_or_the_plan_is_refused() {
    let mut plan = row(8, &["a", "b", "rare"]);
    (plan.templates[2].max, plan.templates[2].weight) = (Some(2), 50);
    assert!(
        levels(&plan, 20).iter().all(|level| templates(level)
            .iter()
            .filter(|&&it| it == "rare")
            .count()
            == 2)
    );
    plan.room("hall").templates.push("rare".into());
    assert_refused(&plan, PlanPart::Room("hall".into()), "other rooms use up the `max` of `rare`");
}

#[test]
fn a_folder_is_only_for_the_rooms_that_name_it() {
    let mut plan = row(4, &["a", "b", "boss/c", "boss/d", "boss/off"]);
    plan.templates[4].weight = 0;
    plan.room("last").templates.push("boss".into());
    let levels = levels(&plan, 20);
    let seen = |rooms: std::ops::Range<usize>| {
        BTreeSet::from_iter(levels.iter().flat_map(|it| templates(it)[rooms.clone()].to_vec()))
    };
    assert!(
        seen(0..3).into_iter().eq(["a", "b"]) && seen(3..4).into_iter().eq(["boss/c", "boss/d"])
    );
    plan.room("last").templates = vec!["bos".into()];
    assert_refused(&plan, PlanPart::Reference("last".into(), "bos".into()), "did you mean `boss`?");
}
