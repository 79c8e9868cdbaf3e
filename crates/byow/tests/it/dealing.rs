//! Dealers, derived seeds, watched work and parcels.

use std::ops::ControlFlow;

use byow::{game::Expedition, *};

use crate::bots::follow_the_solver;

#[test]
fn a_dealer_deals_what_the_game_starts_on_and_names_an_option_that_it_cannot_use() {
    let (seed, options) = (Seed::from(5), "size=30x14".parse().unwrap());
    for mode in [Mode::Explore, Mode::Chase] {
        let deal = Dealer::new(mode, &options).unwrap().deal(seed).unwrap();
        let game = Game::new(mode, seed, &options).unwrap();
        assert_eq!(deal.world(), game.floor().unwrap().world());
        assert_eq!(deal.chase().map(Chase::par), game.par());
        assert_eq!(deal.chase().is_some(), mode == Mode::Chase);
    }
    let refusal = |mode, options: &str| Dealer::new(mode, &options.parse().unwrap()).unwrap_err();
    assert_eq!(refusal(Mode::Explore, "rest=2").option(), "rest");
    assert_eq!(refusal(Mode::Chase, "size=5x5").option(), "size");
    assert_eq!(refusal(Mode::Expedition, "").option(), "mode");
}

#[test]
fn derived_seeds_never_change_and_never_meet() {
    let derived =
        [(0, 0), (42, 1), (42, u64::MAX)].map(|(seed, index)| Seed::from(seed).derive(index));
    assert_eq!(
        derived.map(Seed::get),
        [6692299982524370209, 3318609738281189154, 3761044645537778799]
    );
    // The `rooms` generator sees only the low 48 bits.
    let levels =
        (0..100).flat_map(|seed| (0..100).map(move |level| Seed::from(seed).derive(level)));
    let distinct: std::collections::HashSet<_> = levels.map(|seed| seed.get() << 16).collect();
    assert_eq!(distinct.len(), 10_000);
}

#[test]
fn a_watcher_hears_of_each_attempt_and_key_and_can_stop_at_any() {
    let (mut heard, seed) = (Vec::new(), Seed::from(1));
    let options = "size=12x12,difficulty=hard".parse().unwrap();
    let mut listen = |progress| {
        heard.push(progress);
        ControlFlow::Continue(())
    };
    let mut game = Game::new_watched(Mode::Chase, seed, &options, &mut listen).unwrap().unwrap();
    assert_eq!(game.check(), Game::new(Mode::Chase, seed, &options).unwrap().check());
    assert!(
        (1..).zip(&heard).all(|(attempt, &it)| it == Progress::Dealing { attempt, most: 1000 })
    );

    let stop_at = |last| {
        move |it| if it == last { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    };
    let stopped =
        Game::new_watched(Mode::Chase, seed, &options, &mut stop_at(heard[heard.len() - 1]));
    assert!(stopped.unwrap().is_none());
    let keys = Code::parse_moves("PPPP").unwrap();
    let flow = game.apply_watched(&keys, &mut stop_at(Progress::Replaying { keys: 3, of: 4 }));
    assert_eq!((flow, game.log().len()), (Ok(ControlFlow::Break(())), 3));
}

#[test]
fn a_game_that_goes_through_a_parcel_at_every_key_plays_the_same() {
    let codes = ["N1SWWAUQ@size=20x12", "C42SDDHUUP.@difficulty=hard,size=30x14", "E7S1I1.U9"];
    let games = codes.map(|code| Game::from_code(code).unwrap());
    for played in
        games.into_iter().chain(Rules::ALL.iter().map(|&rules| follow_the_solver(8, rules)))
    {
        let (mut plain, mut posted) = (played.restarted(), played.restarted());
        for &action in played.log() {
            posted = Game::from_parcel(&posted.to_parcel()).unwrap();
            assert_eq!(
                posted.expedition().map(Expedition::choices),
                plain.expedition().map(Expedition::choices)
            );
            assert_eq!(posted.submit(action), plain.submit(action));
        }
        assert_eq!(
            (posted.check(), posted.code(), posted.par()),
            (played.check(), played.code(), played.par())
        );
    }
    assert!(Game::from_parcel(b"").is_none());
}
