//! The lines after a text's grid.

use byow::{Dealer, Mode, Point, World};
use byow_formats::{Format, Map};
use proptest::prelude::*;

use crate::{
    plan::fixture,
    samples::{error, in_part, read, text_of, verdict, with_legend},
};

const GRID: &str = "#########\n#!@P&.&!+\n#########\n";
const LINES: &str = "\
rest: 3
key at row 2, column 8: \"\"
lock at row 2, column 7: \"\"
key at row 2, column 2: Old iron
lock at row 2, column 5: Old iron
consumed: Old iron
";

fn text(map: &Map) -> String {
    text_of(map, Format::Text)
}

#[track_caller]
fn assert_reads_back(map: &Map) -> Map {
    let again = read(text(map));
    let (new, old) = (&again.world, &map.world);
    assert_eq!((new.tiles(), new.pieces()), (old.tiles(), old.pieces()));
    assert!(new.names().eq(old.names()) && new.consumed().eq(old.consumed()), "{}", text(map));
    again
}

#[test]
fn what_is_dealt_reads_back_with_its_verdict() {
    let mut maps = Vec::new();
    for (mode, options) in [
        (Mode::Puzzle, "difficulty=easy"),
        (Mode::Puzzle, ""),
        (Mode::Chase, "difficulty=hard,size=30x16"),
        (Mode::Explore, "generator=quest"),
    ] {
        let dealer = Dealer::new(mode, &options.parse().unwrap()).unwrap();
        maps.extend((20..32).map(|seed: u32| Map::from(dealer.deal(seed.into()).unwrap())));
    }
    for plan in ["keep.toml", "crypt.toml"] {
        let planner = fixture(plan).planner().unwrap();
        maps.extend((0..6).map(|seed: u32| Map::new(planner.generate(seed.into()).unwrap())));
    }
    for map in maps {
        let again = assert_reads_back(&map);
        let [new, old] = [&again, &map].map(|it| verdict(&it.world, it.chase_rest()));
        assert_eq!((new, again.warnings()), (old, &[][..]));
        assert_eq!(map.write(Format::Grid).unwrap(), map.world.to_string().as_bytes());
    }
}

#[test]
fn a_line_is_written_only_where_the_grid_would_be_another_map() {
    let whole = format!("{GRID}\n{LINES}");
    assert_eq!(text(&read(&whole)), whole);
    for (row, rest, lines) in
        [("@P+", 5, ""), ("@M+", 3, ""), ("@W+", 0, ""), ("@!&+", 0, ""), ("@A+", 0, "\nrest: 0\n")]
    {
        assert_eq!(text(&read(format!("{row}\nrest: {rest}"))), format!("{row}\n{lines}"));
    }
}

#[test]
fn the_lines_are_read_as_people_type_and_save_them() {
    let whole = format!("{GRID}\n{LINES}");
    for saved in [
        format!("{GRID}{}", LINES.trim_end()),
        format!("\u{feff}\n```text\n{whole}```\n").replace('\n', "\r\n"),
        format!("{GRID}{}", LINES.replace('\n', " \t\n\n  ")),
        whole
            .replace("rest: ", "REST :")
            .replace("key at row", "Key  ROW")
            .replace(", column ", " col"),
        whole.replace("key at", "lock_key in").replace(": Old iron", ":\u{a0}\"Old iron\""),
        whole
            .replace("5: Old iron", "5: old-iron")
            .replace("consumed: Old iron", "Consumed: OLD IRON,"),
    ] {
        let map = read(&saved);
        assert_eq!((text(&map), map.warnings()), (whole.clone(), &[][..]), "{saved}");
    }
    assert!(read("@!!+\nconsumed: a , \"b,c\",\"\"").world.consumed().eq(["", "a", "b,c"]));
}

#[test]
fn a_line_that_is_not_understood_is_refused_with_its_place() {
    for (lines, line, cause) in [
        ("rest: often", 4, "`rest` is a whole number"),
        ("rest = 3", 4, "lines such as `rest: 3`"),
        ("rest: 3\n\nrest: 4", 6, "given twice"),
        ("rest: 3\nconsumd: red", 5, "`consumd: red` is not understood"),
        ("key at 1,1: red", 4, "is not understood"),
        ("key at row 0, column 1: red", 4, "is not understood"),
        ("rest: 3\nwall at row 1, column 1: red", 5, "is not understood"),
        ("key at row 2, column 2:", 4, "a name is missing"),
        ("key at row 2, column 2: \"red\" one", 4, "not round a whole name"),
        ("consumed: \"\\u001b[2J\"", 4, "a name is one line"),
        (&format!("rest: 3\n{GRID}"), 5, "a file holds one grid"),
    ] {
        let message = error(format!("{GRID}{lines}"));
        assert!(message.starts_with(&format!("line {line}, ")), "{message}");
        assert!(message.contains(cause) && !message.contains(char::is_control), "{message}");
    }
}

#[test]
fn a_row_that_spells_a_line_under_its_legend_is_a_row() {
    let map = with_legend("#######\nrest: 3", "r=wall,e=floor,s=floor,t=floor,:=pit,3=gold");
    assert_eq!((map.world.to_string(), map.rest), ("#######\n#...^ $\n".into(), None));
    let map = with_legend("r:@P+\nrest: 3", "r=wall,:=floor");
    assert_eq!((map.world.to_string(), map.rest), ("#.@P+\n".into(), Some(3)));
}

#[test]
fn letter_spaced_text_is_converted_but_gets_no_verdict() {
    let spaced = "# # # #\n# @ . +\n# # # #\n";
    assert!(error(spaced).contains("delete the spaces"));
    assert_eq!(in_part(spaced, "").world.to_string(), spaced);
    assert_eq!(read("@  \n+  \n").world.to_string(), "@  \n+  \n");
}

proptest! {
    #[test]
    fn any_names_read_back(names in prop::array::uniform3("[ \"',:#`\\\\a-bAé\u{a0}\u{2028}]{0,5}")) {
        let mut builder = World::from_rows(&["!&!&><"]).unwrap().into_builder();
        for x in 0..6 {
            builder.set_name(Point::new(x, 0), &names[x as usize / 2]).unwrap();
        }
        builder.consume(&names[0]).unwrap();
        assert_reads_back(&Map::new(builder.build()));
    }
}
