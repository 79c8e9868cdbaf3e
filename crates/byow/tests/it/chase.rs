//! Generated chase floors.

use byow::*;
use proptest::prelude::*;

use crate::{bots::type_keys, sweep};

/// Every promise about a generated floor but that a shortest route loses it.
fn assert_sound(seed: Seed, options: &Options) -> Chase {
    let mut game = Game::new(Mode::Chase, seed, options).unwrap();
    let chase = game.chase().unwrap().clone();
    let (world, context) = (chase.world(), format!("{}\n{}", game.code(), chase.world()));
    type_keys(&mut game, &chase.solution().keys());
    let ending = (game.status(), game.floor().unwrap().turn());
    assert_eq!(ending, (Status::Won, chase.par()), "{context}");
    assert!(chase.par() <= chase.bare_distance() + 20, "{context}");

    let text = world.to_string();
    let pursuers = if options.difficulty == Difficulty::Hard { 2 } else { 1 };
    let counts = ['@', 'k', '+', '*', '1', 'P'].map(|glyph| text.matches(glyph).count());
    assert_eq!(counts, [1, 1, 1, 1, 2, pursuers], "{context}");
    let door = world.size().points().find(|&at| world.tile(at) == Tile::Door).unwrap();
    assert_eq!(door.neighbours().iter().filter(|&&at| world.tile(at) == Tile::Floor).count(), 1);
    let floor = chase.floor();
    assert!(floor.monsters().iter().all(|m| m.at().manhattan(floor.avatar()) >= 3), "{context}");

    let without_pursuers = text.replace('P', ".");
    let bare = World::from_rows(&without_pursuers.lines().collect::<Vec<_>>()).unwrap();
    let bare = Floor::new(bare, 0).unwrap().solve(SolveOptions::default());
    assert!(matches!(bare, Verdict::Winnable(line) if line.turns() == chase.bare_distance()));
    chase
}

#[test]
fn every_solution_replays_to_a_win_at_par() {
    for &difficulty in Difficulty::ALL {
        let mut options = Options::default();
        options.difficulty = difficulty;
        let mut pars = Vec::new();
        for seed in 0..sweep::cases(100, 10_000) {
            let chase = assert_sound(seed.into(), &options);
            assert!(chase.par() > chase.bare_distance(), "seed {seed}");
            pars.push(chase.par());
        }
        pars.sort_unstable();
        let (count, median) = (pars.len(), pars[pars.len() / 2]);
        let (name, most) = (difficulty.name(), pars[count - 1]);
        println!("{name}: {count} won; par {} to {most}, median {median}", pars[0]);
        assert!(pars[0] >= 25, "every floor takes a journey");
    }
}

proptest! {
    #![proptest_config(crate::seeded(sweep::cases(150, 5000)))]

    #[test]
    fn any_generator_carries_a_chase_at_any_size(
        seed in 0..=i64::MAX as u64,
        (width, height) in (8..40, 8..24),
        generator in prop::sample::select(Generator::ALL),
        difficulty in prop::sample::select(Difficulty::ALL),
    ) {
        let mut options = Options::default();
        (options.size, options.generator, options.difficulty) =
            (Size::new(width, height), Some(generator), difficulty);
        assert_sound(Seed::new(seed).unwrap(), &options);
    }
}

#[test]
fn pursuers_that_never_move_still_give_a_floor() {
    assert_sound(Seed::from(1), &"rest=1,size=20x12".parse().unwrap());
}

#[test]
fn sizes_past_the_limits_are_refused() {
    for size in ["7x20", "20x7", "129x128", "2000000000x2000000000"] {
        let error =
            Chase::deal(Seed::from(1), &format!("size={size}").parse().unwrap()).unwrap_err();
        assert!(error.to_string().contains("at least 8x8 and has at most 16384 tiles"), "{error}");
    }
}

#[test]
fn options_that_leave_no_floor_are_named() {
    let options = "generator=rooms,room-height=3,room-width=3,rooms=1".parse().unwrap();
    let error = Chase::deal(Seed::from(1), &options).unwrap_err().to_string();
    assert!(error.contains("1000 attempts with generator=rooms,room-height=3-3"), "{error}");
}
