//! The generator that writes its own plans.

use byow::{generate::OptionError, *};

use crate::{exact::require_matches, plan::assert_finishable, sweep::cases};

fn quest(options: &str) -> Result<Blueprint, OptionError> {
    Blueprint::new(&format!("generator=quest{options}").parse()?)
}

#[test]
fn every_quest_is_its_plan_and_needs_each_of_its_keys() {
    let blueprint = quest("").unwrap();
    for seed in (0..cases(300, 100_000)).map(Seed::from) {
        let (plan, level) = (blueprint.plan(seed).unwrap(), blueprint.generate(seed));
        assert_eq!(require_matches(&plan, &level), Ok(()), "{seed}");
        assert_finishable(&level);
        let locks = level.check(0, SolveOptions::default()).locks.unwrap();
        assert_eq!((locks.keys.len(), locks.bypassed.len()), (level.locks().count(), 0), "{seed}");
        assert!(locks.keys.len() >= 2 && level.passages().len() >= level.rooms().len(), "{seed}");
    }
}

#[test]
fn its_plan_gives_the_same_level_and_the_solvers_keys_win_it() {
    let blueprint = quest("").unwrap();
    for seed in (0..20).map(Seed::from) {
        let planner = Planner::new(&blueprint.plan(seed).unwrap()).unwrap();
        let level = planner.generate(seed).unwrap();
        assert_eq!(level, blueprint.generate(seed));
        let verdict = Floor::new(level, 0).unwrap().solve(SolveOptions::default());
        let line = verdict.into_solution().unwrap();
        let game = Game::from_code(&format!("N{seed}S{}@generator=quest", line.keys())).unwrap();
        assert_eq!(game.status(), Status::Won);
    }
}

#[test]
fn it_has_the_rooms_locks_and_loops_that_are_asked_for() {
    for (rooms, locks, loops) in [(1, 0, 0), (3, 1, 0), (12, 0, 2), (30, 5, 4), (100, 12, 10)] {
        let blueprint = quest(&format!(",rooms={rooms},locks={locks},loops={loops}")).unwrap();
        for level in (0..5).map(|seed| blueprint.generate(seed.into())) {
            assert_finishable(&level);
            let counts =
                (level.rooms().len(), level.locks().count(), level.passages().len() + 1 - rooms);
            assert_eq!(counts, (rooms, locks, loops));
        }
    }
}

#[test]
fn its_grid_fits_the_level_unless_a_size_is_given() {
    let size = |options| quest(options).unwrap().generate(Seed::from(7)).size();
    assert_ne!(size(""), Size::new(80, 30));
    assert_eq!(size(",size=80x30"), Size::new(80, 30));
    let code = "N7S@generator=quest,size=80x30";
    assert_eq!(Game::from_code(code).unwrap().code(), code);
}

#[test]
fn impossible_options_are_refused() {
    for options in [",rooms=1001", ",locks=101", ",rooms=4,locks=2", ",gap=2"] {
        assert!(quest(options).is_err(), "{options}");
    }
    assert!(Blueprint::new(&"locks=2".parse().unwrap()).is_err());
}
