//! Rules that no release has reach every part of a game, and leave version 1 as it is.

use super::*;
use crate::{
    floor::Move,
    proof::{SolveOptions, Verdict},
    rules::{Item, TRIAL},
};

fn start(mode: Mode, rules: Rules) -> Game {
    Game::new(mode, Seed::from(7), &Options { rules, ..Options::default() }).unwrap()
}

#[test]
fn a_game_and_its_floor_know_their_rules_and_the_code_names_them() {
    for &mode in Mode::ALL {
        let mut game = start(mode, TRIAL).restarted();
        assert_eq!(game.code(), format!("{}7S@rules=999", mode.key()));
        if mode == Mode::Expedition {
            game.submit(Action::Choose(1)).unwrap();
        }
        assert_eq!((game.rules(), game.floor().unwrap().rules()), (TRIAL, TRIAL));
    }
}

#[test]
fn each_version_deals_and_plays_by_its_own_tables() {
    for (rules, pursuers, gold, row) in [(Rules::V1, 1, 12, "@.M..\n"), (TRIAL, 2, 50, "@..M.\n")] {
        assert_eq!(start(Mode::Chase, rules).floor().unwrap().monsters().len(), pursuers);
        assert_eq!(start(Mode::Expedition, rules).expedition().unwrap().gold(), gold);
        let world = World::from_rows(&["@...M"]).unwrap();
        let mut game = Game::on_map_with_rules(world, 0, rules).unwrap();
        game.submit(Action::Move(Move::Wait)).unwrap();
        assert_eq!(game.floor().unwrap().to_string(), row);
    }
}

#[test]
fn the_solver_remembers_what_does_not_fit_in_a_pose() {
    // The hound has to be led round the pillar, which it will not be for 20 turns.
    let world = World::from_rows(&["@...P+", ".#.###", "...###"]).unwrap();
    let mut blocked = Floor::with_rules(world, 0, TRIAL).unwrap();
    blocked.use_item(Item::Frost).unwrap();
    let Verdict::Winnable(line) = blocked.solve(SolveOptions::default()) else { panic!() };
    assert!(line.turns() > 20);
    line.moves().iter().for_each(|&step| blocked.step(step).unwrap());
    assert_eq!(blocked.status(), Status::Won);
}
