//! How long the passages of a plan of version 2 are, and what is given up to keep them short.

use byow::{Plan, Planner, Random, World};

use crate::{
    exact,
    few_doors::{plan_of, room, two_rings},
    sweep,
};

fn levels(plan: &Plan, seeds: u32) -> Vec<World> {
    let planner = Planner::new(plan).unwrap();
    let level = |seed: u32| {
        let level = planner.generate(seed.into()).unwrap();
        assert_eq!(exact::require_matches(plan, &level), Ok(()), "seed {seed}\n{level}");
        level
    };
    (0..seeds).map(level).collect()
}

/// The tiles of each passage, the fewest first.
fn lengths(levels: &[World]) -> Vec<usize> {
    let passages = levels.iter().flat_map(|level| level.passages());
    let mut lengths = Vec::from_iter(passages.map(|it| it.tiles.len()));
    lengths.sort_unstable();
    lengths
}

fn chain(rooms: usize) -> Vec<[usize; 2]> {
    (1..rooms).map(|room| [room - 1, room]).collect()
}

fn rooms_of(levels: &[World], template: &str) -> usize {
    let roles = levels.iter().flat_map(|it| (0..it.rooms().len()).map(|id| it.room_role(id)));
    roles.flatten().filter(|role| role.template == template).count()
}

#[test]
fn most_rooms_with_few_doors_share_a_wall_and_some_stand_apart() {
    let random = &mut Random::new(0);
    let graphs = 0..sweep::cases(8, 200);
    let lengths = lengths(&Vec::from_iter(graphs.flat_map(|_| levels(&two_rings(random), 5))));
    let [median, high, worst] = [50, 85, 100].map(|it| lengths[(lengths.len() - 1) * it / 100]);
    assert!(median == 2 && high >= 6 && worst <= 29, "{median}, {high} and {worst}");
}

#[test]
fn a_row_of_rooms_runs_the_way_that_the_doors_at_its_ends_face() {
    let mut templates = vec![
        room("west", [9, 9], [None, None, None, Some(3)]),
        room("east", [9, 9], [None, Some(3), None, None]),
        room("gallery", [19, 8], [None, Some(2), None, Some(4)]),
    ];
    (templates[0].weight, templates[1].weight) = (0, 0);
    let mut plan = plan_of(&chain(12), templates);
    plan.room("r0").templates = vec!["west".into()];
    plan.room("r11").templates = vec!["east".into()];
    assert!(lengths(&levels(&plan, 20)).iter().all(|&tiles| tiles <= 10));
}

#[test]
fn doors_that_cannot_face_each_other_are_joined_round_a_corner_or_two() {
    for (door, most) in [([Some(2), None, None, None], 14), ([None, None, None, Some(2)], 29)] {
        let first = room("first", [7, 7], [None, None, None, Some(3)]);
        let mut plan = plan_of(&chain(2), vec![first, room("second", [7, 7], door)]);
        plan.room("r0").templates = vec!["first".into()];
        plan.room("r1").templates = vec!["second".into()];
        let lengths = lengths(&levels(&plan, 20));
        assert!(lengths.iter().all(|&tiles| tiles <= most), "{lengths:?}");
    }
}

#[test]
fn weights_are_kept_to_unless_a_template_has_no_door_that_faces_its_neighbour() {
    let rare_among = |doors| {
        let mut common = room("common", [12, 12], [None, Some(4), None, Some(4)]);
        (common.weight, common.repeat) = (3, true);
        let mut rare = room("rare", [8, 8], doors);
        (rare.weight, rare.repeat) = (1, true);
        let mut plan = plan_of(&chain(11), vec![common, rare]);
        for id in (0..11).step_by(2) {
            plan.room(&format!("r{id}")).templates = vec!["common".into()];
        }
        rooms_of(&levels(&plan, 80), "rare")
    };
    // A quarter of 400 rooms.
    assert!((80..=120).contains(&rare_among([None, Some(3), None, Some(3)])));
    assert_eq!(rare_among([Some(3), None, Some(3), None]), 0);
}
