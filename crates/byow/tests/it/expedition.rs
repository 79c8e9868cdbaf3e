//! Whole expeditions, through keys.

use byow::*;

use crate::{
    bots::{follow_the_solver, run},
    sweep,
};

#[test]
fn following_the_solver_wins_every_expedition() {
    let runs = sweep::cases(25, 1000);
    let (mut floors, mut turns) = (0, 0);
    for seed in 0..runs {
        let game = follow_the_solver(seed);
        let tally = run(&game).tally();
        assert_eq!((game.status(), tally.hearts_lost), (Status::Won, 0), "{}", game.code());
        assert_eq!(Game::from_code(&game.code()).unwrap().check(), game.check());
        (floors, turns) = (floors + tally.floors_cleared, turns + tally.turns);
    }
    println!("won {runs} of {runs}, with {floors} floors and {turns} turns in all");
}
