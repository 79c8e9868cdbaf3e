//! The chase's rules, on small maps.

use byow::{
    floor::{Event, FloorError, Refusal},
    world::WorldError,
    *,
};
use serde_json::{Value, json};

fn floor(rows: &[&str], rest: u32) -> Floor {
    Floor::new(World::from_rows(rows).unwrap(), rest).unwrap()
}

fn played(rows: &[&str], rest: u32, keys: &str) -> Game {
    let mut game = Game::on_map(World::from_rows(rows).unwrap(), rest).unwrap();
    game.apply(&Code::parse_moves(keys).unwrap()).unwrap();
    game
}

#[test]
fn worked_cases_lead_to_their_states_and_pars() {
    let cases: Vec<Value> = serde_json::from_str(include_str!("../data/chase-cases.json")).unwrap();
    assert_eq!(cases.len(), 20);
    for case in cases {
        let rows: Vec<&str> =
            case["map"].as_array().unwrap().iter().map(|row| row.as_str().unwrap()).collect();
        let rest = case["rest"].as_u64().unwrap() as u32;
        let game = played(&rows, rest, case["keys"].as_str().unwrap());
        let after = game.floor().unwrap();
        let position = |at: Point| [at.x, at.y];
        let state = json!({
            "status": after.status().name(),
            "turn": after.turn(),
            "avatar": position(after.avatar()),
            "pursuers": after.monsters().iter().map(|m| position(m.at())).collect::<Vec<_>>(),
            "has_key": after.has_key(),
            "charges": after.charges(),
            "rows": after.to_string().lines().collect::<Vec<_>>(),
        });
        for (field, expected) in case["after"].as_object().unwrap() {
            assert_eq!(&state[field], expected, "{}: {field}", case["name"]);
        }
        let par = match floor(&rows, rest).solve(SolveOptions::default()) {
            Verdict::Winnable(solution) => json!(solution.turns()),
            Verdict::Unwinnable => Value::Null,
            Verdict::Unknown => panic!("{}: unknown", case["name"]),
        };
        assert_eq!(par, case["par"], "{}", case["name"]);
    }
}

#[test]
fn a_refusal_names_its_cause() {
    let mut floor = floor(&["+@P", "#1#", "k#1"], 1);
    let mut go = |direction| floor.step(Move::Go(direction));
    assert_eq!(go(Direction::Up), Err(Refusal::Wall));
    assert_eq!(go(Direction::Left), Err(Refusal::Locked));
    assert_eq!(go(Direction::Right), Err(Refusal::Occupied));
    assert_eq!(go(Direction::Down), Ok(()));
    let (start, entry, exit) = (Point::new(1, 0), Point::new(1, 1), Point::new(2, 2));
    let events =
        [Event::Moved { from: start, to: entry }, Event::Teleported { from: entry, to: exit }];
    assert_eq!(floor.events(), events);
}

#[test]
fn a_pursuer_follows_through_a_broken_wall() {
    let game = played(&["#######", "#P#*@.#", "#######"], 0, "AA");
    assert_eq!(game.floor().unwrap().to_string(), "#######\n#.P...#\n#######\n");
    assert_eq!(game.status(), Status::Caught);
}

#[test]
fn a_malformed_map_names_the_place() {
    let error = |rows: &[&str]| Floor::new(World::from_rows(rows).unwrap(), 0).unwrap_err();
    assert_eq!(error(&["..."]), FloorError::NoAvatar);
    assert_eq!(error(&["@..", ".@."]), FloorError::SecondAvatar(Point::new(1, 1)));
    assert_eq!(error(&["@.2"]), FloorError::UnpairedTeleporter(Point::new(2, 0), 2));
    assert_eq!(error(&["..2"]), FloorError::UnpairedTeleporter(Point::new(2, 0), 2));
    assert_eq!(error(&["@111"]), FloorError::ThirdTeleporter(Point::new(3, 0), 1));
    assert_eq!(error(&["@PPPPPPPPP"]), FloorError::TooManyPursuers(Point::new(9, 0)));
    assert_eq!(
        World::from_rows(&["@.", ".x"]),
        Err(WorldError::UnknownGlyph(Point::new(1, 1), 'x'))
    );
}

#[test]
fn danger_and_the_pursuers_way_are_foreseen() {
    let floor = floor(&["######", "#.@.P#", "######"], 2);
    assert_eq!(floor.preview(Move::Go(Direction::Right)), Ok(Status::Caught));
    assert_eq!(floor.preview(Move::Wait), Ok(Status::Playing));
    let pursuer = &floor.monsters()[0];
    assert_eq!(floor.intent(pursuer, Move::Wait), [Point::new(3, 1)]);
    assert_eq!(floor.pursuit(pursuer), [Point::new(3, 1), Point::new(2, 1)]);
    assert_eq!(floor.turns_until_rest(), Some(2));
}

#[test]
fn a_route_goes_round_a_teleporter_or_through_it() {
    let floor = floor(&["@1.#1.", "...#.+"], 0);
    let keys = |x, y| {
        let route = floor.route_to(Point::new(x, y))?;
        Some(route.into_iter().map(|way| Move::Go(way).key()).collect::<String>())
    };
    assert_eq!(keys(2, 0).as_deref(), Some("SDDW"));
    assert_eq!(keys(5, 0).as_deref(), Some("DD"));
    assert_eq!(keys(1, 0).as_deref(), Some("D"));
    assert_eq!(keys(3, 0), None);
}

#[test]
fn in_the_dark_walls_block_the_pools_of_light() {
    let lit: Vec<i32> = floor(&["@.#......P...."], 0).lit().iter().map(|at| at.x).collect();
    assert_eq!(lit, [0, 1, 2, 7, 8, 9, 10, 11]);
}

#[test]
fn undo_takes_back_a_catch_a_dig_and_any_number_of_turns() {
    let rows = ["########", "#@*#..P#", "########"];
    let wandering = "AD".repeat(50);
    let before = played(&rows, 0, &format!("D{wandering}"));
    let caught = played(&rows, 0, &format!("D{wandering}D.."));
    assert_eq!(caught.status(), Status::Caught);
    let undone = played(&rows, 0, &format!("D{wandering}D..UUU"));
    assert_eq!(undone.floor().unwrap().to_string(), before.floor().unwrap().to_string());
    assert_eq!(undone.floor().unwrap().charges(), 3);
    let at_start = played(&rows, 0, &format!("D{wandering}{}", "U".repeat(200)));
    assert_eq!(at_start.floor().unwrap().to_string().lines().collect::<Vec<_>>(), rows);
    assert_eq!(at_start.log().len(), 202, "an undo with nothing to undo is not logged");
}
