//! Finding the next seed whose chase is lively.

use std::ops::ControlFlow;

use byow::{
    generate::{Measures, OptionError},
    *,
};

use crate::sweep;

/// As docs/reference/rules.md gives them.
const CONDITIONS: [&str; 6] = [
    "detour>=8",
    "decisions>=4",
    "bursts>=2",
    "tail_share<=40%",
    "idle_monsters=0",
    "dig_saving<=20%",
];

fn options(text: &str) -> Options {
    let mut options: Options = text.parse().unwrap();
    options.size = Chase::LIVELY_SIZE;
    options
}

/// How many of the conditions hold before one fails, by the measures of `search`.
fn conditions_met(seed: Seed, options: &Options) -> usize {
    let chase = Chase::deal(seed, options).unwrap();
    let measures = Measures::of_chase(&chase);
    let conditions = CONDITIONS.iter().map(|text| text.parse::<Condition>().unwrap());
    conditions.take_while(|it| it.holds(measures.get(it.measure()).unwrap())).count()
}

/// What is found, and in how many attempts.
fn find(from: Seed, options: &Options) -> (Result<Option<Seed>, OptionError>, u32) {
    let mut attempts = 0;
    let found = Chase::find_lively(from, options, &mut |progress| {
        attempts += 1;
        assert_eq!(progress, Progress::Dealing { attempt: attempts, most: 5000 });
        ControlFlow::Continue(())
    });
    (found, attempts)
}

#[test]
fn it_finds_each_seed_that_the_plain_measures_accept_and_no_other() {
    for text in ["difficulty=easy", "difficulty=normal", "difficulty=hard", "generator=rooms"] {
        let options = options(text);
        let is_lively = |&seed: &Seed| conditions_met(seed, &options) == CONDITIONS.len();
        let mut from = Seed::from(0);
        for seed in (0..).map(Seed::from).filter(is_lively).take(sweep::cases(3, 100) as usize) {
            assert_eq!(find(from, &options).0, Ok(Some(seed)), "{options}");
            from = Seed::new(seed.get() + 1).unwrap();
        }
    }
}

#[test]
fn a_lively_seed_finds_itself_and_zero_follows_the_largest() {
    let options = options("");
    let first = find(Seed::from(0), &options).0.unwrap().unwrap();
    assert_eq!(find(first, &options).0, Ok(Some(first)));
    assert_eq!(find(Seed::MAX, &options).0, Ok(Some(first)));
}

#[test]
fn its_watcher_can_stop_it() {
    let mut heard = 0;
    let found = Chase::find_lively(Seed::from(100), &options(""), &mut |_| {
        heard += 1;
        if heard < 3 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    assert_eq!((found, heard), (Ok(None), 3));
}

#[test]
fn with_no_lively_seed_it_settles_for_the_first_that_came_closest() {
    // Pursuers that never move seldom make a floor lively.
    let (first, options) = (10_000, options("rest=1"));
    let (found, attempts) = find(Seed::from(first), &options);
    assert_eq!(attempts, 5000);

    let (dealer, mut budget) = (Dealer::new(Mode::Chase, &options).unwrap(), 0..attempts);
    let is_reached = |&seed: &Seed| {
        let mut spend =
            |_| budget.next().map_or(ControlFlow::Break(()), |_| ControlFlow::Continue(()));
        dealer.deal_watched(seed, &mut spend).unwrap().is_some()
    };
    let tried = (first..).map(Seed::from).take_while(is_reached);
    let met: Vec<usize> = tried.map(|seed| conditions_met(seed, &options)).collect();
    let most = *met.iter().max().unwrap();
    assert!(met[0] < most && most < CONDITIONS.len(), "{} and {most}", met[0]);
    let closest = met.iter().position(|&it| it == most).unwrap();
    assert_eq!(found, Ok(Some(Seed::from(first + closest as u32))));
}

#[test]
fn options_that_leave_no_floor_are_an_error() {
    let error = |text| find(Seed::from(1), &options(text)).0.unwrap_err().to_string();
    assert!(error("locks=1").contains("no locks"));
    let cramped = "generator=rooms,room-height=3,room-width=3,rooms=1";
    assert!(error(cramped).contains("seed 1 has no winnable floor"));
}
