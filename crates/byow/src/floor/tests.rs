//! The expedition's monsters and gear, on small maps. The chase's rules are tested from outside.

use super::*;
use crate::{
    game::{Action, Code},
    proof::SolveOptions,
    rules::{Item, Relic},
    world::Species,
};

fn floor(rows: &[&str]) -> Floor {
    Floor::new(World::sketch(rows), 0).unwrap()
}

fn with(relic: Relic, rows: &[&str]) -> Floor {
    let mut floor = floor(rows);
    floor.equip(relic);
    floor
}

impl Floor {
    #[track_caller]
    fn after(mut self, keys: &str) -> Floor {
        for action in Code::parse_moves(keys).unwrap().actions() {
            let Action::Move(step) = action else { panic!("{action} is not a move") };
            self.step(*step).unwrap();
        }
        self
    }

    #[track_caller]
    fn using(mut self, item: Item) -> Floor {
        self.use_item(item).unwrap();
        self
    }

    #[track_caller]
    fn shows(self, rows: &[&str]) -> Floor {
        assert_eq!(self.to_string().lines().collect::<Vec<_>>(), rows);
        self
    }
}

#[test]
fn a_hound_goes_round_a_pit_and_the_avatar_cannot_cross_one() {
    let mut floor = floor(&["@^P", "..."]).after("..").shows(&["@^.", ".P."]);
    assert_eq!(floor.step(Move::ALL[3]), Err(Refusal::Pit));
}

#[test]
fn an_ambusher_heads_for_where_the_avatar_is_going() {
    let start = floor(&["..@.....", ".######.", "..A....."]);
    start.clone().after("D").shows(&["...@....", ".######.", "...A...."]);
    start.after(".").shows(&["..@.....", ".######.", ".A......"]);
}

#[test]
fn an_ambusher_beside_the_avatar_pounces() {
    assert_eq!(floor(&["@.A....."]).after("D").status(), Status::Caught);
}

#[test]
fn a_sentry_paces_until_it_sees_the_avatar_ahead() {
    let pacing = floor(&[".S...", "@####"]).after("...").shows(&["....S", "@####"]);
    let turned = pacing.after(".").shows(&["....S", "@####"]);
    let hunting = turned.after("WS.").shows(&[".S...", "@####"]);
    assert_eq!(hunting.after("..").status(), Status::Caught);
    floor(&[".S...", "@####"]).after("W").shows(&["@.S..", ".####"]);
}

#[test]
fn a_minotaur_takes_two_steps_sideways_first_and_sticks_behind_walls() {
    floor(&["...M", "....", "@..."])
        .after(".")
        .shows(&[".M..", "....", "@..."])
        .after(".")
        .shows(&["....", "M...", "@..."]);
    floor(&["@#..M", "....."]).after("...").shows(&["@#M..", "....."]);
}

#[test]
fn a_boar_aims_and_then_charges_along_its_line() {
    let aiming = floor(&["B....", "...@."]).after("W");
    assert_eq!(aiming.monsters()[0].facing(), Some(crate::grid::Direction::Right));
    assert_eq!(aiming.clone().after("D").status(), Status::Caught);
    aiming.after("S").shows(&["....B", "...@."]);
}

#[test]
fn a_shade_steps_the_opposite_way() {
    floor(&["@....", "....H"]).after("DS.").shows(&["...H.", ".@..."]);
    assert_eq!(floor(&["@.H"]).after("D").status(), Status::Caught);
}

#[test]
fn the_reckless_fall_into_pits_and_the_next_monster_still_moves() {
    let floor = floor(&["M^.@...P"]).after(".").shows(&[".^.@..P."]);
    assert_eq!((floor.monsters_defeated(), floor.monsters()[0].id()), (1, 1));
}

#[test]
fn the_warden_changes_shape_with_each_fall_and_the_third_frees_the_key() {
    let mut floor = floor(&["W^^^......@+"]);
    assert!(!floor.has_key());
    for (keys, row, shape) in [
        ("..", ".W^^......@+", Species::Shade),
        ("..A", "..W^.....@.+", Species::Minotaur),
        ("...", "...W.....@.+", Species::Hound),
    ] {
        floor = floor.after(keys).shows(&[row]);
        assert_eq!(floor.monsters()[0].shape(), shape);
    }
    assert_eq!(floor.after("DD").status(), Status::Won);
}

#[test]
fn a_javelin_strikes_the_nearest_monster_in_range() {
    floor(&["P..@.P"]).using(Item::Javelin).shows(&["P..@.."]);
    assert_eq!(floor(&["@...P"]).use_item(Item::Javelin), Err(Refusal::NoEffect));
    assert_eq!(floor(&["@W"]).using(Item::Javelin).monsters()[0].lives(), 3);
}

#[test]
fn frost_holds_monsters_for_four_turns() {
    floor(&["@..P"]).using(Item::Frost).after("....").shows(&["@..P"]).after(".").shows(&["@.P."]);
}

#[test]
fn a_snare_takes_one_monster() {
    floor(&["...@PP"]).using(Item::Snare).after("A").shows(&["..@.P."]);
}

#[test]
fn a_mirror_swaps_and_dazes() {
    floor(&["@P..."]).using(Item::Mirror).after("..").shows(&["P@..."]);
}

#[test]
fn a_pickaxe_and_a_helm_give_charges() {
    assert_eq!(with(Relic::Helm, &["@"]).using(Item::Pickaxe).charges(), 5);
}

#[test]
fn a_lockpick_opens_any_door_but_the_wardens() {
    assert_eq!(floor(&["k@+"]).using(Item::Lockpick).after("D").status(), Status::Won);
    assert_eq!(floor(&["W@+"]).use_item(Item::Lockpick), Err(Refusal::NoEffect));
}

#[test]
fn boots_cross_pits_but_are_no_refuge() {
    with(Relic::Boots, &["@^.."]).after("DD").shows(&[".^@."]);
    assert_eq!(with(Relic::Boots, &["@^P"]).after("D").status(), Status::Caught);
}

#[test]
fn the_aegis_stops_one_catch() {
    let floor = with(Relic::Aegis, &["@P"]).after("...").shows(&["@P"]);
    assert_eq!(floor.after(".").status(), Status::Caught);
}

#[test]
fn the_gauntlet_shoves_once_and_even_into_a_pit() {
    let mut shoved = with(Relic::Gauntlet, &["@P.."]).after("D").shows(&[".@P."]);
    assert_eq!(shoved.step(Move::ALL[3]), Err(Refusal::Occupied));
    with(Relic::Gauntlet, &["@P^"]).after("D").shows(&[".@^"]);
}

#[test]
fn the_lodestone_draws_in_gold_and_the_key_and_the_solver_knows() {
    let start = with(Relic::Lodestone, &["@..+", ".$k#"]);
    assert_eq!(start.solve(SolveOptions::default()).into_solution().unwrap().keys(), "DDD");
    assert_eq!(start.after("D").shows(&[".@.+", "...#"]).heaps_taken(), 1);
}

/// Gear as version 2 of the rules has it.
mod light_gear {
    use super::*;
    use crate::rules::Rules;

    fn floor(rows: &[&str]) -> Floor {
        Floor::with_rules(World::sketch(rows), 0, Rules::V2).unwrap()
    }

    #[test]
    fn a_javelin_drives_the_nearest_monster_in_line_back_and_dazes_it() {
        let driven = floor(&["P..@.M...#."]).using(Item::Javelin).shows(&["P..@....M#."]);
        driven.after(".").shows(&[".P.@....M#."]);
        floor(&["@.M.^."]).using(Item::Javelin).shows(&["@...^."]);
        for rows in [&["@#M.."][..], &["@..", ".M."], &["@.M#"]] {
            assert_eq!(floor(rows).use_item(Item::Javelin), Err(Refusal::NoEffect));
        }
    }

    #[test]
    fn frost_costs_one_turn_and_a_snare_two() {
        floor(&["@...P"])
            .using(Item::Frost)
            .after(".")
            .shows(&["@...P"])
            .after(".")
            .shows(&["@..P."]);
        let held = floor(&["...@P"]).using(Item::Snare).after("AAA").shows(&["@..P."]);
        held.after(".").shows(&["@.P.."]);
    }

    #[test]
    fn a_mirror_reaches_two_tiles_through_anything() {
        floor(&["@#P"]).using(Item::Mirror).shows(&["P#@"]);
        assert_eq!(floor(&["@..P"]).use_item(Item::Mirror), Err(Refusal::NoEffect));
    }

    #[test]
    fn a_pickaxe_and_a_helm_break_one_wall_each() {
        let mut floor = floor(&["@."]).using(Item::Pickaxe);
        floor.equip(Relic::Helm);
        assert_eq!(floor.charges(), 2);
    }

    #[test]
    fn the_aegis_buys_only_the_turn_of_the_blow() {
        let mut floor = floor(&["@P"]);
        floor.equip(Relic::Aegis);
        let floor = floor.after(".");
        assert_eq!(floor.status(), Status::Playing);
        assert_eq!(floor.after(".").status(), Status::Caught);
    }
}
