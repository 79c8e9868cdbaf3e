//! The one way in: sources, levels, their proofs and their exports.

use std::ops::ControlFlow;

use byow::{generate::Kind, *};
use byow_formats::{Format, Level, LevelError, Map, PlanFile, Series, Source, WriteOptions};

const PLAN: &str = r#"
start = "gate"
goal = "tomb"
links = [
  { rooms = ["gate", "hall", "well", "vault", "hall"] },
  { rooms = ["well", "tomb"], lock = "red" },
]
rooms.vault.keys = ["red"]
"#;

fn dealt(mode: Mode, options: &str) -> Source {
    Source::dealt(mode, &options.parse().unwrap()).unwrap()
}

fn planned() -> Source {
    PLAN.parse::<PlanFile>().unwrap().source(None).unwrap()
}

fn drawn(text: &str) -> Level {
    Map::read(text.as_bytes()).unwrap().into()
}

fn every_kind() -> [(Kind, Source); 6] {
    [
        (Kind::World, dealt(Mode::Explore, "size=30x14")),
        (Kind::Quest, dealt(Mode::Explore, "generator=quest,rooms=6")),
        (Kind::Chase, dealt(Mode::Chase, "size=20x12,generator=split")),
        (Kind::Puzzle, dealt(Mode::Puzzle, "difficulty=easy")),
        (Kind::Planned, planned()),
        (Kind::Map, Map::read(b"#######\n#P.@.k+\n#######").unwrap().into()),
    ]
}

#[test]
fn every_kind_of_level_is_won_by_its_proof_and_reads_back_from_its_export() {
    for (kind, source) in every_kind() {
        let level = source.level(Seed::from(7)).unwrap();
        let mut game = level.play().unwrap();
        assert_eq!([source.kind(), level.kind(), game.kind()], [kind; 3]);
        assert_eq!(game.floor().unwrap().world(), level.world());
        assert_eq!(level.check(SolveOptions::default()).unwrap().faults, 0, "{kind:?}");
        assert_eq!(level.measures().get(Measure::Par), game.par().map(f64::from));
        if let Some(mode) = kind.mode() {
            let typed = Game::new(mode, Seed::from(7), &level.map().options).unwrap();
            assert_eq!((game.code(), game.check()), (typed.code(), typed.check()));
        }
        let json = level.export(Format::Json, &WriteOptions::default()).unwrap();
        let read = Level::from(Map::read(&json).unwrap());
        assert_eq!(read.world(), level.world());

        let proof = level.prove(SolveOptions::default());
        if kind == Kind::World {
            assert!(matches!(proof, Err(LevelError::NoGoal)));
            continue;
        }
        let Verdict::Winnable(line) = proof.unwrap().verdict else { panic!("{kind:?}") };
        line.moves().iter().for_each(|&step| game.submit(Action::Move(step)).unwrap());
        assert_eq!(game.status(), Status::Won, "{kind:?}");
        let again = read.prove(SolveOptions::default()).unwrap().verdict;
        assert!(matches!(again, Verdict::Winnable(it) if it.turns() == line.turns()), "{kind:?}");
    }
}

/// Runs some work to its end, and then stops it at each of its reports in turn.
fn stops_anywhere<T>(work: impl Fn(Watch) -> Result<T, LevelError>) -> (T, usize) {
    let mut reports = 0;
    let whole = work(&mut |_| {
        reports += 1;
        ControlFlow::Continue(())
    });
    for last in 1..=reports.min(40) {
        let mut heard = 0;
        let stopped = work(&mut |_| {
            heard += 1;
            if heard == last { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        assert!(matches!(stopped, Err(LevelError::Stopped)), "at report {last}");
        assert_eq!(heard, last);
    }
    (whole.unwrap(), reports)
}

#[test]
fn a_level_is_the_same_when_watched_and_can_be_stopped_at_any_report() {
    for (kind, source) in every_kind() {
        let (level, reports) = stops_anywhere(|watch| source.level_watched(Seed::from(7), watch));
        assert_eq!(level.world(), source.level(Seed::from(7)).unwrap().world());
        assert_eq!(reports == 0, matches!(kind, Kind::World | Kind::Map), "{kind:?}");
    }
}

#[test]
fn a_proof_that_runs_out_has_a_win_and_can_be_stopped_at_any_report() {
    let level = dealt(Mode::Chase, "size=20x12").level(Seed::from(7)).unwrap();
    let mut few = SolveOptions::default();
    few.max_states = 3;
    for level in [Level::from(level.map().clone()), level] {
        let (whole, reports) = stops_anywhere(|watch| level.prove_watched(few, watch));
        assert!(whole.verdict == Verdict::Unknown && reports > 0);
        assert!(matches!(level.with_route(&whole), Err(LevelError::NoPar)));
        let (findings, reports) = stops_anywhere(|watch| level.check_watched(few, watch));
        assert!(findings == level.check(few).unwrap() && reports > 0);
    }
    let quest = dealt(Mode::Explore, "generator=quest").level(Seed::from(7)).unwrap();
    few.max_states = 300;
    let proof = quest.prove(few).unwrap();
    let mut floor = quest.floor().unwrap();
    proof.best.unwrap().into_iter().for_each(|step| floor.step(step).unwrap());
    assert_eq!((proof.verdict, floor.status()), (Verdict::Unknown, Status::Won));
}

#[test]
fn a_plans_level_has_the_warnings_of_all_its_files() {
    let text = format!(
        "templates = 'rooms'{}",
        PLAN.replace(r#""well", "vault""#, r#""well", "Well", "vault""#)
    );
    let mut file: PlanFile = text.parse().unwrap();
    let room = r########"{"seed": "x", "rows": ["#######", "#.....#", "#.....#", "#.....#", "#######"]}"########;
    file.add_template("cell.json", room.as_bytes()).unwrap();
    let level = file.source(None).unwrap().level(Seed::from(7)).unwrap();
    let [twin, seed] = level.warnings() else { panic!("{:?}", level.warnings()) };
    assert!(
        twin.contains("`Well` is a room apart")
            && seed.starts_with("template `cell.json`: the seed")
    );
}

#[test]
fn a_proof_as_json_says_what_it_holds_for() {
    let level = drawn("@.+");
    assert_eq!(
        level.proof_to_json(&level.prove(SolveOptions::default()).unwrap()),
        "{\"verdict\":\"winnable\",\"par\":2,\"keys\":\"DD\",\"dig\":false,\"rest\":5,\"warnings\":[]}\n"
    );
}

#[test]
fn a_map_that_makes_no_game_is_refused_at_its_place_in_the_file() {
    let error = drawn("\n#####\n#@.@+\n#####").prove(SolveOptions::default()).unwrap_err();
    assert!(error.to_string().starts_with("line 3, column 4: a second avatar"), "{error}");
    let shut = drawn("@#+");
    let proof = shut.prove(SolveOptions::default()).unwrap();
    assert!(matches!(shut.with_route(&proof), Err(LevelError::Unwinnable)));
}

#[test]
fn a_map_that_was_read_in_part_is_exported_and_gets_no_verdict() {
    let no_file = |_: &str| Err(std::io::ErrorKind::NotFound.into());
    let level = Level::from(Map::read_in_part(b"@.+", &Default::default(), no_file).unwrap());
    assert_eq!(level.export(Format::Grid, &WriteOptions::default()).unwrap(), b"@.+\n");
    let usual = SolveOptions::default();
    for error in [level.prove(usual).err(), level.check(usual).err(), level.play().err()] {
        assert!(matches!(error, Some(LevelError::ReadInPart)), "{error:?}");
    }
}

#[test]
fn a_level_keeps_a_links_names_to_the_letter() {
    let json = r#"{"rows":["@!&+"],"rest":0,"pieces":[{"kind":"lock-key","at":[1,0],"name":"red"}],
        "locks":[{"at":[2,0],"name":"Red"}]}"#;
    let level = drawn(&crate::samples::link_of(json));
    assert_eq!(level.world().name(Point::new(2, 0)), "Red");
    assert_eq!(level.prove(SolveOptions::default()).unwrap().verdict, Verdict::Unwinnable);
}

#[test]
fn a_consumed_name_that_misses_its_key_leaves_no_verdict() {
    let proof = |name| {
        let mut builder = World::from_rows(&["@!&&+"]).unwrap().into_builder();
        (1..=3).for_each(|x| builder.set_name(Point::new(x, 0), "small").unwrap());
        Level::from(Map::new(builder.build()).consuming([name]).unwrap()).prove(Default::default())
    };
    assert_eq!(proof("Small").unwrap().verdict, Verdict::Unwinnable);
    assert!(matches!(proof("smal"), Err(LevelError::ReadInPart)));
}

#[test]
fn a_series_ends_with_the_seeds_and_its_sheet_can_be_stopped() {
    let source = planned();
    assert!(
        Series::new(&source, Seed::MAX, 1).is_ok() && Series::new(&source, Seed::MAX, 2).is_err()
    );
    let series = Series::new(&source, Seed::from(7), 2).unwrap();
    let (seeds, _) = stops_anywhere(|watch| {
        let mut seeds = Vec::new();
        series.contact_sheet(None, true, watch, |level| seeds.extend(level.map().seed))?;
        Ok(seeds)
    });
    assert_eq!(seeds, [7, 8].map(Seed::from));
}
