//! How hard version 1's expeditions are for a player who looks four turns ahead. `--nocapture` shows the figures.
//!
//! The bot heads for the key and then the door, takes gold that is in reach, and uses an item when it
//! is cornered or stuck. After a catch it avoids the tiles that led there. Off the floors it chooses
//! at random.

use std::collections::BTreeMap;

use byow::{
    game::{Choice, Encounter},
    *,
};

use crate::{
    bots::{ShortSighted, open_choices, run},
    sweep,
};

#[test]
fn early_floors_are_mostly_won_elites_less_and_some_runs() {
    let mut results: BTreeMap<&str, (u32, u32)> = BTreeMap::new();
    let mut count = |name, won: bool| {
        let (wins, tries) = results.entry(name).or_default();
        (*wins, *tries) = (*wins + u32::from(won), *tries + 1);
    };
    for seed in 0..sweep::cases(40, 1000) {
        let bot = ShortSighted::new(seed).finish();
        count("whole runs", bot.game.status() == Status::Won);
        for (node, won) in bot.first_tries {
            let name = match (node.kind, node.layer) {
                (NodeKind::Combat, ..=5) => "combat, layers 1-5",
                (NodeKind::Combat, 6..=9) => "combat, layers 6-9",
                (NodeKind::Combat, _) => "combat, layers 10-13",
                (kind, _) => kind.name(),
            };
            count(name, won);
        }
    }
    let percent = |name: &str| 100 * results[name].0 / results[name].1;
    for (name, (wins, tries)) in &results {
        println!("{name}: {wins} of {tries}, {}%", percent(name));
    }
    assert!(percent("combat, layers 1-5") >= 70);
    assert!(percent("elite") + 15 <= percent("combat, layers 1-5"));
    assert!((10..=50).contains(&percent("whole runs")));
}

/// At a run's first shop, each ware that it can afford is bought in one copy of the run and left
/// in another. The better ending is the farther one, then the one with more hearts.
#[test]
#[ignore = "plays thousands of runs; `cargo xtask sweeps` runs it"]
fn no_item_is_always_or_never_worth_buying() {
    let mut results: BTreeMap<String, [u32; 3]> = BTreeMap::new();
    for seed in 0..1000 {
        let mut bot = ShortSighted::new(seed);
        while bot.game.status() == Status::Playing
            && run(&bot.game).encounter() != Some(Encounter::Shop)
        {
            bot.advance();
        }
        let mut wares = open_choices(&bot.game);
        let Some(leave) = wares.pop() else { continue };
        let ending = |choices: &[&Choice]| {
            let mut bot = bot.clone();
            choices
                .iter()
                .for_each(|choice| bot.game.submit(Action::Choose(choice.number)).unwrap());
            let game = bot.finish().game;
            (run(&game).map().route().len(), run(&game).hearts())
        };
        let without = ending(&[&leave]);
        for ware in &wares {
            let order = ending(&[ware, &leave]).cmp(&without);
            results.entry(ware.label.to_lowercase()).or_default()[(1 - order as i32) as usize] += 1;
        }
    }
    for (ware, [better, same, worse]) in &results {
        println!("{ware}: better {better}, same {same}, worse {worse}");
    }
    for item in ["javelin", "frost", "snare", "mirror", "pickaxe", "lockpick"] {
        let [better, _, worse] = results[item];
        assert!(better.max(worse) <= 4 * better.min(worse), "{item}");
    }
}
