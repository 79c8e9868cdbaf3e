//! Names that follow an edited grid, and names that are typed in two ways.

use byow::{Game, Point, Verdict, World};
use byow_formats::{Format, Map, ReadError, Save};

use crate::samples::{
    error, error_with_legend, in_part, link_of, read, text_of, verdict, with_legend,
};

const LEGEND: &str = "r=key:red,R=lock:red,b=key:blue,L=lock:blue,d=stairs-down:a,e=stairs-up:a";

fn names(map: &Map) -> String {
    map.world.names().map(|(_, name)| name).collect::<Vec<_>>().join(" ")
}

fn is_winnable(map: &Map) -> bool {
    matches!(verdict(&map.world, map.chase_rest()), Verdict::Winnable(_))
}

/// The row's text and its JSON, each read again with another row in its place.
fn edited(row: &str, edit: &str) -> [Result<Map, ReadError>; 2] {
    let map = with_legend(row, LEGEND);
    let grid = map.world.to_string();
    [Format::Text, Format::Json]
        .map(|it| text_of(&map, it).replacen(grid.trim_end(), edit, 1).parse())
}

#[test]
fn a_name_follows_an_edit_that_can_be_read_in_one_way() {
    for (row, edit, expected, wins) in [
        ("r.@.R.+", ".!@.&.+", "red red", true),
        ("r.@.L.b+", ".!@..&!+", "red blue blue", false),
        ("r.r@R.+", ".!.@&!+", "red red red", true),
        ("b.r@R.L+", "#!.!@&.&+", "blue red red blue", true),
        ("@d.#e.+", "@.>#.<+", "a a", true),
        ("r@R..+", "!@&!&+", "red red", true),
        ("r.!@R&+", "!!.@&&+", "red red", true),
    ] {
        for map in edited(row, edit) {
            let map = map.unwrap_or_else(|error| panic!("{edit}: {error}"));
            assert_eq!((&*names(&map), is_winnable(&map)), (expected, wins), "{edit}");
        }
    }
    for map in edited("r.@.R.+", ".!@.&.+") {
        let warning =
            "`red` is not where it is listed, and is taken to be the one in row 1, column 2";
        assert!(map.unwrap().warnings()[0].ends_with(warning));
    }
}

#[test]
fn any_other_edit_is_refused_with_its_place_and_its_mend() {
    for (row, edit, column, mends) in [
        ("r...b@RL+", ".!!..@&&+", 2, ["`key at row 1, column 2: NAME`", "[1,0]"]),
        ("rb.@RL+", ".!!@&&+", 3, ["`key at row 1, column 3: NAME`", "[2,0]"]),
        ("b.r@RL+", "#!.!@&&+", 7, ["`lock at row 1, column 7: NAME`", "[6,0]"]),
        ("r..@R+", ".!!@&+", 2, ["`key at row 1, column 2: NAME`", "in `pieces`"]),
        ("r.@R+", "!!@&+", 2, ["`key at row 1, column 2: NAME`", "in `pieces`"]),
        ("r@R.+", "!@&&+", 4, ["`lock at row 1, column 4: NAME`", "in `locks`"]),
        ("r@R+", "k@&+", 1, ["the key of a lock is !"; 2]),
    ] {
        for (map, mend) in edited(row, edit).into_iter().zip(mends) {
            let message = map.expect_err(edit).to_string();
            let place = format!("line 1, column {column} of the grid");
            assert!(message.starts_with(&place) && message.contains(mend), "{edit}: {message}");
        }
    }
    let twice = "!@+\nkey at row 1, column 1: red\nkey at row 1, column 1: blue";
    assert!(error(twice).contains("is named both"));
    let by_legend = error_with_legend("r@+\nkey at row 1, column 1: a", LEGEND);
    assert!(by_legend.contains("both `a` and `red`"));
}

#[test]
fn a_thing_that_is_listed_and_not_drawn_gets_no_verdict() {
    let mends = ["or delete the line that names it", "or delete its entry"];
    for (row, edit, lacks) in [
        ("b.r@RL+", "..!@&&+", ["key at row 1, column 1", "lock-key that `pieces` has at [0,0]"]),
        ("b.r@RL+", "!.!@&.+", ["lock at row 1, column 6", "lock that `locks` has at [5,0]"]),
        ("@d#e.+", "@>#..+", ["stairs-up at row 1, column 4", "stairs-up that `pieces` has"]),
    ] {
        for (map, (lack, mend)) in edited(row, edit).into_iter().zip(lacks.iter().zip(mends)) {
            let message = map.expect_err(edit).to_string();
            assert!(message.contains(lack) && message.ends_with(mend), "{edit}: {message}");
        }
    }
    let beside_legends = error_with_legend("r@R.+\nlock at row 1, column 4: blue", LEGEND);
    assert!(beside_legends.ends_with(mends[0]), "{beside_legends}");
    let converted = in_part("!@.+\nkey at row 1, column 1: a\nlock at row 1, column 3: a", "");
    assert!(matches!(converted.warnings(), [only] if only.ends_with(mends[0])));
    assert_eq!(names(&converted), "a");
}

const KEY: &str = r#""pieces":[{"kind":"lock-key","at":[0,0],"name":"small"}]"#;
const LOCKS: &str = r#""locks":[{"at":[2,0],"name":"small"},{"at":[3,0],"name":"small"}]"#;

fn two_locks(fields: &[&str]) -> String {
    format!(r#"{{"rows":["!@&&+"],{}}}"#, fields.join(","))
}

#[test]
fn what_is_consumed_is_read_as_people_type_it() {
    assert!(is_winnable(&read(two_locks(&[KEY, LOCKS]))));
    let capitals =
        LOCKS.replace("locks", "Locks").replace("name", "Name").replace("small", "SMALL");
    for fields in [
        &[KEY, LOCKS, r#""consumed":["Small"]"#][..],
        &[KEY, LOCKS, r#""Consumed":" small""#],
        &[KEY, LOCKS, r#""consume":["small"]"#],
        &[KEY, &capitals, r#""consumed":["small"]"#],
        &[&KEY.replace('}', r#","Consumed":"True"}"#).replace("lock-key", "key"), LOCKS],
        &[&KEY.replace('}', r#","properties":{"consumed":true}}"#), LOCKS],
        &[
            &KEY.replace(r#""name":"small""#, r#""properties":{"name":"small","consumed":true}"#),
            LOCKS,
        ],
    ] {
        let map = read(two_locks(fields));
        assert!(!is_winnable(&map) && map.world.consumed().eq(["small"]), "{fields:?}");
        assert_eq!((&*names(&map), map.warnings()), ("small small small", &[][..]));
    }
}

#[test]
fn what_is_malformed_among_names_is_refused() {
    for (fields, cause) in [
        (&[KEY, LOCKS, r#""consumed":true"#][..], "`consumed` is a list"),
        (&[KEY, LOCKS, r#""consumed":[{"name":"small"}]"#], "`consumed` is a list"),
        (&[KEY, LOCKS, r#""consumed":["a\nb"]"#], "a name is one line"),
        (&[KEY, &LOCKS.replacen("name", "key", 1)], "an entry of `locks` is"),
        (&[KEY, &LOCKS.replace("[3,0]", "3")], "an entry of `locks` is"),
        (&[&KEY.replace("\"at\"", "\"place\""), LOCKS], "an entry of `pieces` is"),
        (&[LOCKS], "this lock-key has no name"),
        (&[KEY, LOCKS, r#""keys":[{"name":"small","consumed":true}]"#], "`keys` is not read"),
    ] {
        let message = error(two_locks(fields));
        assert!(message.starts_with("line 1") && message.contains(cause), "{message}");
    }
    let as_option = two_locks(&[KEY, LOCKS, r#""options":"consumed=small""#]);
    assert!(error(as_option).starts_with("`consumed` is no option"));
}

#[test]
fn a_name_that_is_no_keys_gets_no_verdict_where_it_could_change_one() {
    let slip = error(two_locks(&[KEY, LOCKS, r#""consumed":["smal"]"#]));
    assert!(slip.contains("`smal`") && slip.contains("\"small\" has 2 locks"), "{slip}");
    let harmless = read("!@&+\nconsumed: smal");
    assert!(is_winnable(&harmless) && harmless.warnings()[0].contains("no key is named `smal`"));
    let either = error_with_legend("ab@c+", "a=key:red,b=key:Red,c=lock:RED");
    assert!(either.starts_with("line 1, column 4 of the grid"));
}

#[test]
fn a_lock_or_stairs_take_the_spelling_of_their_only_partner() {
    assert!(is_winnable(&with_legend("a@b+", "a=key:red,b=lock:Red")));
    assert!(is_winnable(&with_legend("@a#b.+", "a=stairs-down:Top floor,b=stairs-up:top_floor")));
    let apart = with_legend("a@cb+", "a=key:red,b=key:Red,c=lock:Red");
    assert_eq!((&*names(&apart), is_winnable(&apart)), ("red Red Red", false));
}

#[test]
fn a_save_and_a_link_keep_their_names_to_the_letter() {
    let mut builder = World::from_rows(&["!!@&+"]).unwrap().into_builder();
    builder.set_name(Point::new(0, 0), "red").unwrap();
    builder.set_name(Point::new(3, 0), "Red").unwrap();
    builder.consume("RED").unwrap();
    let world = builder.build();
    let json = r#"{"rows":["!!@&+"],"pieces":[{"at":[0,0],"kind":"lock-key","name":"red"}],
        "locks":[{"at":[3,0],"name":"Red"}],"consumed":["RED"]}"#;
    for text in [Save::of(&Game::on_map(world.clone(), 5).unwrap()).to_string(), link_of(json)] {
        let game = text.parse::<Save>().unwrap().restore().unwrap();
        assert_eq!(game.floor().unwrap().world(), &world);
    }
}
