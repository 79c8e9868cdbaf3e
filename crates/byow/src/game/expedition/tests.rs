//! An expedition's bookkeeping, on small maps, and what holds for all of its content.

use super::{
    fight::Fight,
    node_floor::{Forecast, NodeFloor, Recipe},
    *,
};
use crate::{
    floor::{Move, Refusal},
    proof::SolveOptions,
    rules::Offer,
    world::{Piece, World},
};

const TABLES: &RunTables = &Rules::V1.tables().run;
const LEFT: Move = Move::ALL[1];
const RIGHT: Move = Move::ALL[3];

/// A run on its first floor, which is replaced by this one.
fn on(row: &str, par: u32, relics: &[Relic]) -> Expedition {
    under(Rules::V1, &[row], par, relics)
}

fn under(rules: Rules, rows: &[&str], par: u32, relics: &[Relic]) -> Expedition {
    let mut run = Expedition::new(Seed::from(0), rules);
    let first = run.choices().into_iter().find(|choice| choice.label == "Combat").unwrap();
    run.choose(first.number).unwrap();
    run.pack.relics = relics.to_vec();
    let floor = Floor::with_rules(World::sketch(rows), 0, rules).unwrap();
    run.place = Place::Floor(Fight::new(NodeFloor { floor, par }, relics).into());
    run
}

fn floors(rules: Rules, seeds: u32) -> impl Iterator<Item = (Seed, Node)> {
    (0..seeds).map(Seed::from).flat_map(move |seed| {
        let nodes = Expedition::new(seed, rules).map.nodes().to_vec().into_iter();
        let has_floor = |kind| matches!(kind, NodeKind::Combat | NodeKind::Elite | NodeKind::Final);
        nodes.filter(move |node| has_floor(node.kind)).map(move |node| (seed, node))
    })
}

#[test]
fn loot_is_banked_at_the_door_with_the_floors_pay() {
    let mut run = on("M^.@$+", 2, &[]);
    run.step(RIGHT).unwrap();
    assert_eq!((run.gold(), run.loot()), (12, 6 + 3));
    run.step(RIGHT).unwrap();
    assert_eq!((run.gold(), run.encounter()), (12 + 9 + 5 + 5, None));
    assert_eq!(run.score(), 100 + 50 + 20 + run.gold());
    let mut with_horn = on("M^.@.+", 2, &[Relic::Horn]);
    with_horn.step(RIGHT).unwrap();
    assert_eq!(with_horn.loot(), 9);
}

#[test]
fn a_catch_costs_a_heart_and_the_loot_and_the_last_ends_the_run() {
    let mut run = on("P$@.+", 2, &[]);
    for hearts in (0..5).rev() {
        assert_eq!(run.floor().unwrap().to_string(), "P$@.+\n");
        run.step(LEFT).unwrap();
        assert_eq!((run.hearts(), run.gold(), run.loot()), (hearts, 12, 0));
        assert_eq!(run.report().unwrap().headline, "The hound caught you");
        assert!(run.undo().is_err());
    }
    assert_eq!(
        (run.status(), run.step(RIGHT), run.choose(1)),
        (Status::Caught, Err(Refusal::Over), Err(Refusal::Over))
    );
}

#[test]
fn giving_up_costs_a_heart_and_returns_no_item() {
    let mut run = on("P#@.+", 2, &[]);
    run.use_item(1).unwrap();
    assert_eq!(run.choose(1), Err(Refusal::NotHere));
    run.choose(9).unwrap();
    assert_eq!((run.hearts(), run.items()), (4, &[][..]));
    assert_eq!(run.floor().unwrap().monsters()[0].stunned(), 0);
}

#[test]
fn undos_and_hints_cost_gold_unless_the_thread_pays() {
    let mut run = on("@...+", 4, &[Relic::Thread]);
    assert_eq!(run.undo(), Err(Refusal::NothingToUndo));
    for gold in [12, 12, 12, 9, 6] {
        run.step(RIGHT).and_then(|()| run.undo()).unwrap();
        assert_eq!(run.gold(), gold);
    }
    run.buy_hint().unwrap();
    run.step(RIGHT).unwrap();
    assert_eq!(
        (run.gold(), run.undo(), run.buy_hint()),
        (1, Err(Refusal::CannotAfford), Err(Refusal::CannotAfford))
    );
}

#[test]
fn a_ware_is_sold_once_to_whoever_can_pay_and_carry_it() {
    let mut run = on("@+", 1, &[]);
    let stall = stall::shop(TABLES, Seed::from(0), run.node().unwrap());
    run.place = Place::Stall { stall, sold: Vec::new() };
    run.pack.gold = 0;
    assert_eq!(run.choose(1), Err(Refusal::CannotAfford));
    run.pack.gold = 500;
    run.pack.items.push(Item::Snare);
    let results = [1, 1, 2, 3, 4, 5, 6].map(|number| run.choose(number).err());
    use Refusal::{PackFull, SoldOut, Unhurt};
    assert_eq!(results, [None, Some(SoldOut), None, Some(PackFull), None, Some(Unhurt), None]);
    assert_eq!((run.items().len(), run.relics().len(), run.encounter()), (4, 1, None));
}

#[test]
fn the_tally_and_the_words_count_the_hearts_that_really_came_and_went() {
    use crate::rules::Change::{Hearts, MaxHearts};
    for (hearts, change, told, left, lost) in [
        (5, Hearts(-2), "-2 hearts.", 3, 2),
        (5, MaxHearts(-1), "-1 max heart.", 4, 1),
        (3, MaxHearts(-1), "-1 max heart.", 3, 0),
        (3, Hearts(2), "+2 hearts.", 5, 0),
        (4, Hearts(2), "+1 heart (all that you lack).", 5, 0),
    ] {
        let mut run = on("@+", 1, &[]);
        let stall =
            Stall { offers: vec![Offer::new("Do", &[change], "Done.")], ..Stall::default() };
        (run.place, run.pack.hearts) = (Place::Stall { stall, sold: Vec::new() }, hearts);
        assert_eq!(run.choices()[0].detail, told);
        run.choose(1).unwrap();
        assert_eq!(run.report().unwrap().lines[1], told);
        assert_eq!((run.hearts(), run.tally().hearts_lost_at_events), (left, lost));
    }
}

#[test]
fn every_scene_has_an_answer_for_the_poorest_and_the_richest_and_none_kills() {
    for (rules, count) in [(Rules::V1, 12), (Rules::V2, 8)] {
        let (tables, mut titles) = (&rules.tables().run, std::collections::BTreeSet::new());
        let pack = || pack::Pack::new(tables);
        let poor = pack::Pack { hearts: 1, max_hearts: 1, gold: 0, items: vec![], ..pack() };
        let relics = tables.relics.iter().map(|&(relic, _)| relic).collect();
        let items = vec![Item::Frost; tables.pack_slots];
        let rich = pack::Pack { gold: 999, items, relics, ..pack() };
        for seed in 0..20 {
            let map = Expedition::new(Seed::from(seed), rules).map;
            let events = map.nodes().iter().filter(|node| node.kind == NodeKind::Event);
            let scenes: Vec<Stall> = events.map(|node| stall::deal(tables, &map, node)).collect();
            for (index, scene) in scenes.iter().enumerate() {
                assert!(scenes[..index].iter().all(|other| other.title != scene.title));
                titles.insert(scene.title);
                for pack in [&poor, &rich] {
                    let open: Vec<_> =
                        scene.offers.iter().filter_map(|o| o.resolve(pack).ok()).collect();
                    assert!(!open.is_empty(), "{}", scene.title);
                    assert!(open.iter().all(|it| pack.after(&it.0).unwrap().hearts > 0));
                }
            }
        }
        assert_eq!(titles.len(), count);
    }
}

#[test]
fn a_walk_that_nothing_can_stop_is_taken_for_the_player_under_version_2() {
    let rows = ["M#@k...+"];
    let mut run = under(Rules::V2, &rows, 5, &[]);
    run.step(RIGHT).unwrap();
    assert_eq!(
        (run.encounter(), run.floor_records()[0].turns, run.tally().turns),
        (None, Some(5), 5)
    );
    assert_eq!(run.report().unwrap().lines[1], "Nothing could stop your last 4 steps.");
    assert_eq!(run.gold(), 10 + 3 + 4);

    let mut old = under(Rules::V1, &rows, 5, &[]);
    old.step(RIGHT).unwrap();
    assert_eq!(old.floor().unwrap().turn(), 1);
}

#[test]
fn no_walk_is_taken_that_a_monster_could_spoil_or_a_charge_could_shorten() {
    let turn_after_a_step = |rows: &[&str], relics: &[Relic]| {
        let mut run = under(Rules::V2, rows, 9, relics);
        run.step(RIGHT).unwrap();
        run.floor().map(Floor::turn)
    };
    // The way along the top is safe, and the one along the bottom passes the minotaur.
    assert_eq!(turn_after_a_step(&["@k...#", "#....+", "###M##"], &[]), Some(1));
    let bend = ["#######", "#@k#..+", "##...##", "#######"];
    assert_eq!(turn_after_a_step(&bend, &[]), None);
    assert_eq!(turn_after_a_step(&bend, &[Relic::Helm]), Some(1));
}

#[test]
fn a_lost_position_is_told_from_one_that_an_item_can_win() {
    let can_win = |rows: &[&str], items: &[Item], relics: &[Relic]| {
        let mut run = under(Rules::V2, rows, 9, relics);
        run.pack.items = items.to_vec();
        run.can_still_win().unwrap()
    };
    let (blocked, walled) = (["@..P.k+"], ["#####", "#@#k+", "#####"]);
    assert!(!can_win(&blocked, &[], &[]) && !can_win(&blocked, &[Item::Frost, Item::Snare], &[]));
    // It works only once the hound has come near, and the head start has to last.
    assert!(can_win(&blocked, &[Item::Mirror], &[]));
    assert!(!can_win(&walled, &[Item::Mirror], &[]));
    assert!(can_win(&walled, &[Item::Pickaxe], &[]) && can_win(&walled, &[], &[Relic::Helm]));
    let thick = ["######", "#@##k+", "######"];
    assert!(!can_win(&thick, &[Item::Pickaxe], &[]));
    assert!(can_win(&thick, &[Item::Pickaxe], &[Relic::Helm]));
}

#[test]
fn a_floors_record_counts_what_it_cost_over_all_tries() {
    let mut run = under(Rules::V2, &["P...@k+"], 2, &[Relic::Thread]);
    run.step(Move::Wait).and_then(|()| run.undo()).and_then(|()| run.buy_hint()).unwrap();
    run.choose(9).and_then(|()| run.step(RIGHT)).and_then(|()| run.step(RIGHT)).unwrap();
    let FloorRecord { turns, hearts_lost, helps, .. } = run.floor_records()[0];
    assert_eq!((turns, hearts_lost, helps, run.gold()), (Some(2), 1, 2, 10 - 4 + 3 + 4));
}

#[test]
fn no_one_piece_of_gear_turns_a_puzzle_into_a_walk_and_no_relic_spoils_its_par_line() {
    let tables = &Rules::V2.tables().run;
    for (seed, node) in floors(Rules::V2, 3) {
        let NodeFloor { floor, par } = NodeFloor::deal(Rules::V2, seed, &node);
        assert!(tables.items.iter().all(|it| !floor.can_be_run(Some(it.0))), "{floor}");
        let line = floor.solve(SolveOptions::default()).into_solution().unwrap();
        assert_eq!(line.turns(), par);
        for &(relic, _) in tables.relics {
            let mut floor = floor.clone();
            floor.equip(relic);
            assert!(!floor.can_be_run(None), "{floor}");
            line.moves().iter().for_each(|&step| floor.step(step).unwrap());
            assert_eq!(floor.status(), Status::Won);
        }
    }
}

#[test]
fn every_floor_fits_its_tier_keeps_gold_off_the_best_line_and_wins_with_any_relic() {
    for (seed, node) in floors(Rules::V1, 3) {
        let (forecast, NodeFloor { floor, par }) =
            (Forecast::of(Rules::V1, seed, &node), NodeFloor::deal(Rules::V1, seed, &node));
        let Recipe::OpenFloor(open_floor) = forecast.recipe else { panic!("it is version 1") };
        assert_eq!(floor.monsters().len(), open_floor.monsters.len());
        assert_eq!(floor.world().places_of(Piece::Gold).count(), open_floor.tier.heaps);
        assert!(open_floor.tier.slack.contains(&(par - floor.bare_distance().unwrap())));
        let line = floor.solve(SolveOptions::default()).into_solution().unwrap();
        assert_eq!(line.turns(), par);
        let all: Vec<Relic> = TABLES.relics.iter().map(|&(relic, _)| relic).collect();
        for relics in all.chunks(1).chain([&all[..], &[]]) {
            let mut floor = floor.clone();
            relics.iter().for_each(|&relic| floor.equip(relic));
            line.moves().iter().for_each(|&step| floor.step(step).unwrap());
            assert_eq!(floor.status(), Status::Won);
            assert!(floor.heaps_taken() == 0 || relics.contains(&Relic::Lodestone));
        }
    }
}

/// Everything about a seed's nodes that the rules fix, and none of the wording.
fn catalogue(rules: Rules, seed: Seed) -> String {
    let (map, tables) = (Expedition::new(seed, rules).map, &rules.tables().run);
    let floor = |node| {
        let NodeFloor { floor, par } = NodeFloor::deal(rules, seed, node);
        format!("par {par}, rest {}\n{floor}", floor.rest())
    };
    let offers = |stall: Stall| -> String {
        let line = |offer: &Offer| match &offer.gamble {
            Some(toss) => format!(
                "{:?}, then {:?} if {}, else {:?}\n",
                offer.changes, toss.win.0, toss.won, toss.lose.0
            ),
            None => format!("{:?}\n", offer.changes),
        };
        stall.offers.iter().map(line).collect()
    };
    let entry = |node: &Node| {
        let content = match node.kind {
            NodeKind::Shop | NodeKind::Event => offers(stall::deal(tables, &map, node)),
            NodeKind::Elite => floor(&map[node.id]) + &offers(stall::deal(tables, &map, node)),
            _ => floor(&map[node.id]),
        };
        format!("node {}, layer {}: {}\n{content}\n", node.id, node.layer, node.kind.name())
    };
    map.nodes()[1..].iter().map(entry).collect()
}

/// Neither the files nor the digests may ever change.
#[test]
fn nodes_are_as_catalogued() {
    for (rules, first, digest) in [
        (Rules::V1, include_str!("../../../tests/catalogue/expedition.txt"), 14875490899738864786),
        (Rules::V2, include_str!("../../../tests/catalogue/expedition-2.txt"), 1928674627776234824),
    ] {
        assert_eq!(catalogue(rules, Seed::from(1)), first);
        let more: String = (2..8).map(|seed| catalogue(rules, Seed::from(seed))).collect();
        let mix = |digest, byte| crate::random::mix(digest ^ u64::from(byte));
        assert_eq!(more.bytes().fold(0, mix), digest);
    }
}
