//! Downloads. The browser's tests run each command, and compare what it writes.

use std::ops::ControlFlow::Continue;

use byow_maker::{Output, Shelf};

use crate::bench::{command, dealt, drawn, exported, map_of, output, written};

#[test]
fn the_command_has_all_that_applies_to_the_format_and_nothing_else() {
    let chase = dealt("7", "chase", &[("size", "30x16")]);
    let all = |format| Output {
        route: true,
        paper: true,
        players: true,
        tile_size: " 8 ".into(),
        title: "Tom's cellar".into(),
        ..output(format)
    };
    for (format, rest) in [
        ("json", "-o chase-7-size-30x16.json"),
        ("png", "--route --paper --tile-size 8 -o chase-7-size-30x16-route-paper.png"),
        ("svg", r#"--players --title "Tom's cellar" -o chase-7-size-30x16-players.svg"#),
    ] {
        let expected = format!("byow generate 7 --chase --size 30x16 {rest}");
        assert_eq!(command(&chase, &all(format)), expected);
    }
}

#[test]
fn a_picture_that_would_be_too_large_gets_smaller_tiles_unless_a_size_is_given() {
    let world = dealt("1", "explore", &[("size", "3000x20")]);
    assert!(command(&world, &output("uvtt")).contains("--tile-size 5 "));
    for tile_size in ["64", "0", "big"] {
        let given = Output { tile_size: tile_size.into(), ..output("uvtt") };
        let problem = exported(&world, &given).unwrap_err();
        assert_eq!(problem.field.as_deref(), Some("tile_size"));
    }
}

#[test]
fn what_a_download_cannot_have_is_said() {
    let warnings = |row, output: &Output| {
        exported(&drawn(&["#####", row, "#####"], &[]), output).unwrap().warnings
    };
    assert!(warnings("#@.k+", &output("grid"))[0].contains("--rest 3"));
    assert_eq!(warnings("#@Pk+", &output("text")), [""; 0]);
    assert_eq!(warnings("#@.k+", &output("json")), [""; 0]);
    let routed = Output { route: true, ..output("png") };
    assert_eq!(warnings("#@#k+", &routed), ["It has no line that wins, so none is drawn."]);
}

#[test]
fn different_maps_have_different_names() {
    let pieces = [
        dealt("7", "explore", &[]),
        dealt("7", "explore", &[("gap", "2")]),
        dealt("7", "explore", &[("loops", "2")]),
        dealt("7", "chase", &[]),
        drawn(&["#@.k+"], &[]),
        drawn(&["#@k.+"], &[]),
    ];
    let name = |it| exported(it, &output("json")).unwrap().file;
    let names: std::collections::BTreeSet<_> = pieces.iter().map(name).collect();
    assert!(names.len() == pieces.len() && names.contains("world-7.json"));
}

#[test]
fn a_series_is_of_seeds_and_in_the_formats_that_hold_many() {
    let three = |format| Output { count: " 3".into(), paper: true, ..output(format) };
    let (world, drawing) = (dealt("7", "explore", &[]), drawn(&["#@.k+"], &[]));
    for (format, rest) in [
        ("json", "--count 3 -o world-7-count-3.jsonl"),
        ("png", "--count 3 -o world-7-count-3.png"),
        ("tmx", "-o world-7.tmx"),
    ] {
        assert_eq!(command(&world, &three(format)), format!("byow generate 7 {rest}"));
    }
    assert!(!command(&drawing, &three("png")).contains("count"));

    let mut told = Vec::new();
    let text = world.write(&three("text"), &Shelf::default(), &mut |it| {
        told.push(it.to_string());
        Continue(())
    });
    let each = ["7", "8", "9"].map(|seed| map_of(&dealt(seed, "explore", &[])).world.to_string());
    assert_eq!(str::from_utf8(&text.unwrap()[0].bytes).unwrap(), each.concat());
    assert_eq!(told.last().unwrap(), "Making map 3 of 3, from seed 7");
}

#[test]
fn a_series_of_texts_has_what_each_grid_lacks() {
    let chase = dealt("7", "chase", &[("size", "30x16"), ("rest", "3")]);
    let rests = ["text", "grid"].map(|format| {
        let two = Output { count: "2".into(), ..output(format) };
        written(&chase, &two).matches("\nrest: 3\n").count()
    });
    assert_eq!(rests, [2, 0]);
}

#[test]
fn a_series_that_is_too_long_is_refused_with_the_most_that_would_do() {
    for (seed, size, count, most) in [
        ("1", "80x30", "0", 10_000),
        ("1", "80x30", "many", 10_000),
        ("1", "80x30", "10001", 10_000),
        ("1", "512x512", "129", 128),
        ("9223372036854775806", "80x30", "3", 2),
    ] {
        let series = Output { count: count.into(), ..output("text") };
        let world = dealt(seed, "explore", &[("size", size)]);
        let problem = exported(&world, &series).unwrap_err();
        assert_eq!(problem.field.as_deref(), Some("count"));
        assert!(problem.message.starts_with(&format!("expected a number from 1 to {most};")));
    }
}
