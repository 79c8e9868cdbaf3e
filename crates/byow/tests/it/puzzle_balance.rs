//! How hard expeditions of puzzles are, and what their choices are worth, for players of three
//! strengths. `--nocapture` shows the figures.

use std::{cmp::Ordering, collections::BTreeMap};

use byow::{
    game::{Choice, Encounter},
    run_map::Node,
    *,
};

use crate::{
    bots::{begin, open_choices, run},
    sweep,
    thinker::{HORIZONS, Thinker},
};

const STAGES: [&str; 6] =
    ["combat 1-3", "combat 4-7", "combat 8-11", "elite 2-7", "elite 8-11", "warden"];

/// Its index in [`STAGES`].
pub fn stage(node: &Node) -> usize {
    match (node.kind, node.layer) {
        (NodeKind::Combat, ..=3) => 0,
        (NodeKind::Combat, 4..=7) => 1,
        (NodeKind::Combat, _) => 2,
        (NodeKind::Elite, ..=7) => 3,
        (NodeKind::Elite, _) => 4,
        _ => 5,
    }
}

/// How the floors of one stage have gone. A slip is a heart lost, an undo or a hint.
#[derive(Clone, Copy, Default)]
struct Floors {
    met: u32,
    clean: u32,
    slips: u32,
}

#[test]
fn stronger_players_win_more_and_the_run_climbs_to_the_warden() {
    // Fewer runs meet too few late elites: their slips swing across the warden's margin.
    let (runs, mut wins) = (sweep::cases(100, 1000), [0; 3]);
    let mut floors = [[Floors::default(); 3]; 6];
    for game in (0..runs).map(|seed| begin(seed, Rules::V2)) {
        for (player, horizon) in HORIZONS.into_iter().enumerate() {
            let game = Thinker::new(&game, horizon).finish().game;
            wins[player] += u32::from(game.status() == Status::Won);
            for record in run(&game).floor_records() {
                let floors = &mut floors[stage(&run(&game).map()[record.node])][player];
                floors.met += 1;
                floors.clean += u32::from(record.hearts_lost + record.helps == 0);
                floors.slips += record.hearts_lost + record.helps;
            }
        }
    }
    println!("Looking {HORIZONS:?} turns ahead, they win {wins:?} of {runs}");
    let slips = floors.map(|stage| stage.map(|it| 100 * it.slips / it.met));
    for ((name, stage), slips) in STAGES.iter().zip(floors).zip(slips) {
        let (met, clean) = (stage.map(|it| it.met), stage.map(|it| 100 * it.clean / it.met));
        println!("{name}: {met:?} met, {clean:?}% clean, {slips:?} slips in a hundred");
    }
    let [weak, middling, strong] = wins.map(|wins| 100 * wins / runs);
    assert!(weak + 20 <= middling && middling + 5 <= strong);
    let [early, middle, late, early_elite, late_elite, warden] =
        slips.map(|stage| stage.iter().sum::<u32>());
    assert!(early < middle && middle < late);
    assert!(2 * middle <= early_elite && 5 * late <= 4 * late_elite);
    assert!(5 * early_elite.max(late_elite) <= 4 * warden);
}

/// The farther run is the better, and then the one that scores more.
fn ending(bot: Thinker) -> (bool, usize, u32) {
    let game = bot.finish().game;
    (game.status() == Status::Won, run(&game).map().route().len(), run(&game).score())
}

/// Plays on from each open choice, and holds it against those that could be taken in its place: a
/// ware against leaving without it, and any other choice against each one of another name.
fn compare(bot: &Thinker, note: &mut impl FnMut(String, Ordering)) {
    let (choices, run) = (open_choices(&bot.game), run(&bot.game));
    let is_shop = run.encounter() == Some(Encounter::Shop);
    if choices.iter().all(|choice| choice.label == choices[0].label) {
        return;
    }
    let leave = choices.last().unwrap();
    let play_on = |choice: &Choice| {
        let mut bot = bot.clone();
        bot.act(Action::Choose(choice.number));
        if is_shop && choice != leave {
            bot.act(Action::Choose(leave.number));
        }
        ending(bot)
    };
    let endings: Vec<_> = choices.iter().map(|choice| (choice, play_on(choice))).collect();
    let place = if run.encounter().is_none() { "Route".into() } else { run.title() };
    for (choice, ending) in &endings {
        for (other, rival) in &endings {
            if other.label != choice.label && (!is_shop || *other == leave) {
                note(format!("{place}: {}", choice.label), ending.cmp(rival));
            }
        }
    }
}

/// Each choice of every run, by its name, with how it ended against a rival.
fn comparisons(seeds: impl Iterator<Item = u32>) -> Vec<(String, Ordering)> {
    let mut found = Vec::new();
    for game in seeds.map(|seed| begin(seed, Rules::V2)) {
        for horizon in HORIZONS {
            let (mut bot, mut last) = (Thinker::new(&game, horizon), None);
            while bot.game.status() == Status::Playing {
                let place = Some((run(&bot.game).map().current(), run(&bot.game).encounter()));
                if std::mem::replace(&mut last, place) != place {
                    compare(&bot, &mut |name, order| found.push((name, order)));
                }
                bot.advance();
            }
        }
    }
    found
}

#[test]
#[ignore = "plays thousands of runs; `cargo xtask sweeps` runs it"]
fn every_ware_answer_and_route_is_right_between_one_time_in_five_and_four() {
    const SEEDS: u32 = 300;
    let found = std::thread::scope(|scope| {
        let other = scope.spawn(|| comparisons(SEEDS / 2..SEEDS));
        [comparisons(0..SEEDS / 2), other.join().unwrap()].concat()
    });
    let mut results: BTreeMap<String, [u32; 3]> = BTreeMap::new();
    for (name, order) in found {
        results.entry(name).or_default()[(1 - order as i32) as usize] += 1;
    }
    let mut lopsided = Vec::new();
    for (name, &[better, same, worse]) in &results {
        let percent = 100 * better / (better + worse).max(1);
        println!("{name}: better {better}, same {same}, worse {worse}: {percent}%");
        lopsided.extend((better + worse < 30 || !(20..=80).contains(&percent)).then_some(name));
    }
    assert_eq!(lopsided, [""; 0]);
    // Twelve wares, seven rewards, nineteen answers and four kinds of route.
    assert_eq!(results.len(), 12 + 7 + 19 + 4);
}
