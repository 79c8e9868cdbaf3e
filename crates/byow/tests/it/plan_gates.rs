//! Secret links, links with several locks, and keys that are brought or are of a kind.

use byow::{
    plan::{PlanPart, Thickness},
    *,
};

use crate::{
    exact::{self, sparse_graph},
    plan_referee::judge,
    plan_variety::{assert_refused, levels, plan_of},
};

/// Each secret dead end shares a wall with its host, or has one back to back with it, besides any for its locks.
#[track_caller]
pub fn assert_secret_rooms_are_snug(level: &World) {
    let is_a_dead_end = |room| level.edges().filter(|it| it.contains(&room)).count() == 1;
    for passage in
        level.passages().iter().filter(|it| it.secret && !it.stairs && is_a_dead_end(it.rooms[1]))
    {
        let [near, far] = [0, 1].map(|end| &passage.doors[end].tiles);
        let gap =
            near.iter().flat_map(|a| far.iter().map(|b| a.manhattan(*b))).min().unwrap() as usize;
        let locks = passage.locks().count() + usize::from(passage.one_way);
        assert!(gap <= if locks < 2 { 1 } else { 2 * locks }, "{:?}\n{level}", passage.rooms);
    }
}

#[test]
fn the_referee_sees_a_key_in_a_secret_room_and_a_lock_with_a_gap_beside_it() {
    let mut plan = plan_of(&[&["gate", "tomb"], &["gate", "nook"]]);
    (plan.links[0].lock, plan.links[1].secret, plan.width) = (Some("red".into()), true, 2);
    plan.room("gate").keys.push("red".into());
    let level = levels(&plan, 1).remove(0);
    let key = level.pieces().iter().find(|it| it.1 == Piece::LockKey).unwrap().0;
    let (mut moved, nook) = (level.clone().into_builder(), level.room_role(2).unwrap().inside);
    moved.remove_piece(key);
    moved.place(nook, Piece::LockKey).and_then(|()| moved.set_name(nook, "red")).unwrap();
    assert!(judge(moved.world()).unwrap_err().contains("stuck"));
    let mut breached = level.clone().into_builder();
    breached.set_tile(level.locks().next().unwrap(), Tile::Floor).unwrap();
    assert!(judge(breached.world()).unwrap_err().contains("gates"));
}

#[test]
fn a_secret_room_shares_a_wall_with_its_host_and_its_link_keeps_its_properties() {
    let mut plan = plan_of(&[&["gate", "hall", "tomb"], &["hall", "nook"]]);
    plan.links[1].secret = true;
    plan.links[1].properties.insert("opens".into(), "bomb".into());
    for level in levels(&plan, 40) {
        let passage = &level.passages()[2];
        assert_eq!(
            Vec::from_iter(passage.tiles.iter().map(|&at| level.tile(at))),
            [Tile::SecretDoor],
            "{level}"
        );
        assert_eq!(passage.properties["opens"], "bomb".into());
    }
}

#[test]
fn secret_rooms_are_snug_in_a_level_of_any_size_and_between_thick_walls() {
    let mut plan = exact::plan_of(&sparse_graph(120, 4, 8, &mut Random::new(1)));
    plan.version = 2;
    let nooks = plan.add("nook");
    (nooks.count, nooks.link.secret) = ((8..=8).into(), true);
    let level = Planner::new(&plan).unwrap().generate(0.into()).unwrap();
    assert_eq!((exact::graph_of(&level).err(), level.rooms().len()), (None, 128));
    assert_secret_rooms_are_snug(&level);

    let mut plan = plan_of(&[&["gate", "hall", "tomb"], &["hall", "nook"]]);
    (plan.links[1].secret, plan.thickness) = (true, Some(Thickness { top: 3, side: 1, bottom: 1 }));
    assert!(levels(&plan, 20).iter().all(|level| level.passages()[2].tiles.len() <= 4));
}

#[test]
fn no_level_needs_a_secret_door() {
    let mut plan = plan_of(&[&["gate", "tomb"], &["gate", "nook"]]);
    (plan.links[0].lock, plan.links[1].secret) = (Some("red".into()), true);
    plan.room("nook").keys.push("red".into());
    assert_refused(
        &plan,
        PlanPart::Link(1),
        "without that between `gate` and `nook`, the goal `tomb` cannot be reached",
    );

    // Whoever finds the way in must not need to find the way out.
    let mut plan = plan_of(&[&["gate", "tomb"], &["gate", "pit"], &["pit", "tomb"]]);
    (plan.links[1].secret, plan.links[1].one_way, plan.links[2].secret) = (true, true, true);
    assert_refused(&plan, PlanPart::Link(2), "stuck for good");
    plan.links[2].secret = false;
    levels(&plan, 3);
}

#[test]
fn a_key_lies_in_a_secret_room_only_if_it_is_asked_to_and_is_not_needed() {
    let mut plan = plan_of(&[&["gate", "hall", "tomb"], &["hall", "nook"], &["hall", "vault"]]);
    (plan.links[1].secret, plan.links[2].lock) = (true, Some("red".into()));
    let holder = |level: &World| {
        let key = level.pieces().iter().find(|it| it.1 == Piece::LockKey).unwrap().0;
        level.room_role(level.room_at(key).unwrap()).unwrap().name.clone()
    };
    plan.keys.entry("red".into()).or_default();
    assert!(levels(&plan, 10).iter().all(|level| holder(level) == "hall"));
    plan.keys.entry("red".into()).or_default().pick.to.push("nook".into());
    assert!(levels(&plan, 3).iter().all(|level| holder(level) == "nook"));
}

#[test]
fn each_lock_of_a_link_bars_the_whole_way_and_takes_a_key_of_its_own() {
    for (width, is_secret, is_one_way) in
        [(1, false, false), (3, false, true), (2, true, false), (4, false, false)]
    {
        let mut plan = plan_of(&[&["gate", "tomb"], &["gate", "vault"], &["vault", "tomb"]]);
        plan.links[1].set_locks(["small", "small", "red", "small"].map(String::from));
        (plan.width, plan.links[1].secret, plan.links[1].one_way, plan.links[2].one_way) =
            (width, is_secret, is_one_way, true);
        plan.consumed.push("small".into());
        plan.keys.extend(["small", "red"].map(|it| (it.into(), Default::default())));
        for level in levels(&plan, 10) {
            let keys = level.pieces().iter().filter(|it| it.1 == Piece::LockKey);
            assert_eq!((keys.count(), level.whole_locks().count()), (4, 4), "{level}");
        }
        let planner = byow::Planner::new(&plan).unwrap();
        assert!((0..10).all(|seed| planner.draw(seed.into()).unwrap().1.redraws() == 0));
    }
    let mut plan = plan_of(&[&["gate", "tomb"]]);
    plan.links[0].set_locks(["a", "b", "c"].map(String::from));
    (plan.room("gate").keys, plan.room("tomb").level) =
        (["a", "b", "c"].map(String::from).into(), Some(2));
    assert_refused(&plan, PlanPart::Link(0), "put a room before them");
    plan.links[0].more_locks.pop();
    levels(&plan, 3);
}

#[test]
fn a_key_that_is_brought_is_in_hand_and_on_no_tile() {
    let mut plan = plan_of(&[&["gate", "hall", "tomb"]]);
    (plan.links[0].lock, plan.links[0].one_way) = (Some("hook".into()), true);
    plan.bring("hook");
    plan.keys.entry("hook".into()).or_default().kind.kind = Some("ability".into());
    let level = levels(&plan, 1).remove(0);
    assert_eq!(
        (level.pieces().len(), level.brought().len(), level.key_noun("hook")),
        (1, 1, "ability")
    );
    let findings = level.check(0, SolveOptions::default());
    assert!(findings.faults == 0 && findings.is_winnable(), "{:?}", findings.listed);

    plan.consumed.push("hook".into());
    plan.keys.clear();
    assert_refused(&plan, PlanPart::Field("goal"), "the keys run out");
}

#[test]
fn a_brought_key_that_is_used_up_opens_one_lock_in_play() {
    let par = |keys: usize| {
        let mut builder = World::from_rows(&["@&.&?+"]).unwrap().into_builder();
        builder.consume("").unwrap();
        (0..keys).for_each(|_| builder.bring("").unwrap());
        let reachable = builder.world().check(0, SolveOptions::default()).locks.unwrap().reachable;
        let floor = Floor::new(builder.build(), 0).unwrap();
        (
            floor.keys_held().get("").copied(),
            floor.solve(SolveOptions::default()).into_solution().map(|it| it.turns()),
            reachable,
        )
    };
    assert_eq!(
        [0, 1, 2].map(par),
        [(None, None, Some(false)), (Some(1), None, Some(false)), (Some(2), Some(5), Some(true))]
    );
}

#[test]
fn locks_are_proven_in_the_order_that_they_are_met_whichever_way_their_link_is_written() {
    for rooms in [["gate", "vault"], ["vault", "gate"]] {
        let mut plan = plan_of(&[&["gate", "hall"], &["hall", "tomb"], &rooms]);
        (plan.links[0].lock, plan.room("gate").keys) = (Some("small".into()), vec!["small".into()]);
        plan.consumed.push("small".into());
        plan.room("hall").keys = vec!["small".into(), "red".into()];
        // The red lock keeps the only small key from being wasted.
        plan.links[2].set_locks(["red", "small"].map(String::from));
        levels(&plan, 3);
        plan.links[2].set_locks(["small", "red"].map(String::from));
        assert_refused(&plan, PlanPart::Link(2), "softlock");
    }
}

#[test]
fn a_key_may_be_wasted_from_behind_a_secret_door_that_is_never_found() {
    let links: [&[&str]; 4] =
        [&["gate", "hall", "well"], &["gate", "tomb"], &["gate", "well"], &["well", "tomb"]];
    let mut plan = plan_of(&links);
    plan.goal = "tomb".into();
    plan.consumed.push("small".into());
    plan.room("gate").keys.push("small".into());
    (plan.links[1].lock, plan.links[3].lock) = (Some("small".into()), Some("small".into()));
    // Either lock leads to the goal.
    levels(&plan, 3);
    plan.links[3].secret = true;
    plan.links[3].rooms.reverse();
    assert_refused(&plan, PlanPart::Link(3), "no level may need a secret door");
}
