//! Whole expeditions, through keys.

use byow::{world::Species, *};

use crate::{
    bots::{any, begin, follow_the_solver, open_choices, run, type_keys},
    puzzle_balance::stage,
    referee, sweep,
};

#[test]
fn following_the_solver_wins_every_expedition() {
    for &rules in Rules::ALL {
        let runs = sweep::cases(25, 1000);
        let (mut floors, mut turns) = (0, 0);
        for seed in 0..runs {
            let game = follow_the_solver(seed, rules);
            let tally = run(&game).tally();
            assert_eq!((game.status(), tally.hearts_lost), (Status::Won, 0), "{}", game.code());
            assert_eq!(Game::from_code(&game.code()).unwrap().check(), game.check());
            (floors, turns) = (floors + tally.floors_cleared, turns + tally.turns);
        }
        println!("{rules:?}: won {runs} of {runs}, with {floors} floors and {turns} turns in all");
    }
}

/// Takes no relic, so that each floor is as it was dealt.
#[test]
fn every_floor_of_version_2_is_a_puzzle_that_its_place_calls_for() {
    let (mut turns, mut walked, mut decisions) = (0, 0, 0);
    for seed in 0..sweep::cases(12, 1000) {
        let (mut game, mut random) = (begin(seed, Rules::V2), Random::new(seed.into()));
        while game.status() == Status::Playing {
            let Some(floor) = game.floor().cloned() else {
                let mut choices = open_choices(&game);
                choices.retain(|it| it.node.is_some());
                let plain = open_choices(&game).pop().unwrap();
                let choice = if choices.is_empty() { plain } else { any(&choices, &mut random) };
                game.submit(Action::Choose(choice.number)).unwrap();
                continue;
            };
            let (code, node) = (game.code(), *run(&game).node().unwrap());
            let ruled = referee::rule(&floor).expect(&code);
            let par = ruled.keys.len() as u32;
            assert_eq!(game.par(), Some(par), "{code}");
            assert!(floor.size().width.max(floor.size().height) <= 11, "{code}");
            let wanted = &[2..=3, 3..=4, 4..=5, 5..=6, 6..=7, 12..=40][stage(&node)];
            assert!(
                wanted.contains(&ruled.decisions.len()) && !ruled.traps.is_empty(),
                "{code}\n{floor}{ruled:?}"
            );
            for monster in floor.monsters().iter().filter(|_| node.kind != NodeKind::Final) {
                assert_ne!(referee::par(&referee::without(&floor, monster)), Some(par), "{code}");
            }
            if node.kind == NodeKind::Final {
                assert_eq!(shapes_at_decisions(&floor, &ruled).len(), 4, "{code}");
            }
            let before = game.log().len();
            type_keys(&mut game, &ruled.keys);
            assert_eq!(run(&game).floor_records().last().unwrap().turns, Some(par), "{code}");
            walked += par as usize - (game.log().len() - before);
            (turns, decisions) = (turns + par, decisions + ruled.decisions.len());
        }
    }
    println!("of {turns} turns, {decisions} are decisions, and {walked} are walked for the player");
    assert!(walked > 0);
}

/// The warden's shapes on the turns that are decisions, each once.
fn shapes_at_decisions(floor: &Floor, ruled: &referee::Ruling) -> Vec<Species> {
    let (mut floor, mut shapes) = (floor.clone(), Vec::new());
    for (turn, key) in (1..).zip(ruled.keys.chars()) {
        shapes.extend(ruled.decisions.contains(&turn).then(|| floor.monsters()[0].shape()));
        floor.step(Move::ALL.into_iter().find(|it| it.key() == key).unwrap()).unwrap();
    }
    shapes.dedup();
    shapes
}

#[test]
fn only_the_expedition_differs_under_version_2() {
    for opening in ["N5S", "C5S", "P5S"] {
        let floor = |rules| Game::from_code(&format!("{opening}@rules={rules}")).unwrap();
        assert_eq!(floor(1).floor().unwrap().to_string(), floor(2).floor().unwrap().to_string());
    }
    assert_eq!(Game::from_code("E42S").unwrap().rules(), Rules::V1);
    assert_eq!(begin(42, Rules::V2).code(), "E42S@rules=2");
}
