//! Strokes, and what is proven after them.

use byow::{Point, SolveOptions};
use byow_formats::Map;
use byow_maker::{Opened, Outlook, Palette, Workpiece};
use proptest::{prelude::*, test_runner::RngSeed};
use serde_json::{Value, json};

use crate::bench::{dealt, drawn, facts, made, map_of, opened, problem};

const ROOM: [&str; 4] = ["#####", "#@.k+", "#...#", "#####"];

fn stroke(glyph: char, cells: &[[i32; 2]]) -> Value {
    json!({ "stroke": { "glyph": glyph, "name": "red", "cells": cells } })
}

fn drawn_on(opening: Value) -> Workpiece {
    let Opened::Drawing(text) = opened(opening).unwrap() else { panic!("it is a plan") };
    made(json!({ "drawing": [{ "start": text }] }))
}

fn rows(start: &[&str], edits: &[Value]) -> Vec<String> {
    facts(&drawn(start, edits)).glyphs
}

#[test]
fn a_blank_grid_can_be_won() {
    let piece = made(json!({ "drawing": [] }));
    assert_eq!(piece.proof().unwrap().headline, "Winnable, par 13");
}

#[test]
fn paint_replaces_what_is_there_and_moves_what_a_floor_has_one_of() {
    let edits = [stroke('#', &[[3, 1], [9, 9]]), stroke('@', &[[2, 2]]), stroke('M', &[[0, 1]])];
    assert_eq!(rows(&ROOM, &edits), ["#####", "M..#+", "#.@.#", "#####"]);
    assert_eq!(rows(&ROOM, &[stroke('k', &[[1, 2]])]), ["#####", "#@..+", "#k..#", "#####"]);
}

#[test]
fn floor_that_is_dug_outside_gets_walls() {
    let start = ["###  ", "#@#  ", "###  "];
    assert_eq!(rows(&start, &[stroke('.', &[[2, 1], [3, 1]])]), ["#####", "#@..#", "#####"]);
}

#[test]
fn teleporters_come_in_pairs() {
    let edits = [[1, 2], [2, 2], [3, 2]].map(|at| stroke('1', &[at]));
    assert_eq!(rows(&ROOM, &edits)[2], "#112#");
    assert_eq!(drawn(&ROOM, &edits).proof().unwrap().marks[0].at, [3, 2]);
}

#[test]
fn the_walls_stay_around_a_floor_that_is_resized() {
    let grown = ["#######", "#@.k..+", "#.....#", "#.....#", "#######"];
    assert_eq!(rows(&ROOM, &[json!({ "resize": [7, 5] })]), grown);
    assert_eq!(rows(&ROOM, &[json!({ "resize": [4, 3] })]), ["####", "#@.+", "####"]);
    let side_by_side = [json!({ "resize": [7, null] }), json!({ "resize": [null, 5] })];
    assert_eq!(rows(&ROOM, &side_by_side), grown);
    let there_and_back = [[3, 4], [4, 4], [5, 4]].map(|size| json!({ "resize": size }));
    assert_eq!(rows(&ROOM, &there_and_back), ROOM);
    let refused = problem(&drawn(&ROOM, &[json!({ "resize": [513, 5] })]));
    assert_eq!(refused.message, "a drawing is from 3x3 to 512x512, not 513x5");
}

#[test]
fn each_state_of_a_floor_has_its_verdict() {
    for (row, outlook, headline) in [
        ("#@..k+", Outlook::Good, "Winnable, par 4"),
        ("#@.Pk+", Outlook::Bad, "It cannot be won"),
        ("#@*Pk+", Outlook::Bad, "It cannot be won with its walls unbroken"),
        ("#@.#k+", Outlook::Bad, "It cannot be won · 1 fault"),
        ("#....+", Outlook::Open, "It has no player to start"),
        ("#@...#", Outlook::Open, "It has no exit to reach"),
        ("#@.1.+", Outlook::Bad, "It cannot be played · 1 fault"),
        ("#@!&.+", Outlook::Good, "Winnable, par 4 · no way to get stuck"),
    ] {
        let piece = drawn(&["######", row, "######"], &[]);
        let proof = piece.proof().unwrap();
        assert_eq!((proof.outlook, proof.headline.as_str()), (outlook, headline), "{row}");
    }
}

#[test]
fn a_floor_that_cannot_be_won_is_not_said_to_have_a_way_through_its_locks() {
    let piece = drawn(&["#######", "#@!&.P+", "#######"], &[]);
    let proof = piece.proof().unwrap();
    assert_eq!((proof.headline.as_str(), proof.marks.len()), ("It cannot be won", 0));
}

#[test]
fn open_edges_are_faults_unless_they_are_allowed() {
    let outlook =
        |is_open| drawn(&["@.+"], &[json!({ "open_edges": is_open })]).proof().unwrap().outlook;
    assert_eq!([false, true].map(outlook), [Outlook::Bad, Outlook::Good]);
}

#[test]
fn a_link_and_a_copy_keep_whether_the_edges_may_be_open() {
    for is_open in [false, true] {
        let drawing = json!({ "drawing": [{ "open_edges": is_open }] });
        let link = made(drawing.clone()).sight().edit_link;
        for opening in [json!({ "link": link }), json!({ "copy": drawing })] {
            assert_eq!(facts(&drawn_on(opening)).has_open_edges, is_open);
        }
    }
}

#[test]
fn edits_links_and_copies_keep_wide_locks() {
    let start = json!({ "start": "########\n#@!&&..+\n########\nconsumed: \"\"\nlocks: wide" });
    let drawing = json!({ "drawing": [start, stroke('$', &[[5, 1]]), { "resize": [9, 3] }] });
    let link = made(drawing.clone()).sight().edit_link;
    let packed = link.as_ref().unwrap().strip_prefix("map=").unwrap();
    assert!(byow_formats::maker::unpack(packed).unwrap().contains(r#""version":2"#));
    for opening in [json!({ "link": link }), json!({ "copy": drawing })] {
        assert!(drawn_on(opening).proof().unwrap().headline.starts_with("Winnable, par 7 "));
    }
}

#[test]
fn a_large_marker_is_cut_with_the_floor() {
    let marker = json!({ "kind": "table", "at": [1, 1], "corner": [1, 1], "size": [4, 1] });
    let start = json!({ "start": json!({ "rows": ROOM, "markers": [marker] }).to_string() });
    let piece = made(json!({ "drawing": [start, { "resize": [4, 4] }] }));
    assert_eq!(map_of(&piece).world.markers()[0].cells().count(), 3);
}

#[test]
fn a_key_that_is_used_up_can_strand_the_player_and_the_door_is_marked() {
    let start = ["########", "#..@...+", "#..#####", "########"];
    let mut edits = vec![stroke('!', &[[4, 1]]), stroke('&', &[[2, 1], [5, 1]])];
    edits.push(json!({ "consume": ["red", true] }));
    let piece = drawn(&start, &edits);
    let mark = &piece.proof().unwrap().marks[0];
    assert_eq!((mark.kind, &mark.trail[..]), ("softlock", &[[2, 1]][..]));
    edits.push(json!({ "consume": ["red", false] }));
    assert_eq!(drawn(&start, &edits).proof().unwrap().outlook, Outlook::Good);
}

#[test]
fn a_puzzle_that_is_drawn_on_keeps_its_par_and_its_decisions() {
    let puzzle = json!({ "seed": { "seed": "7", "mode": "puzzle", "options": [] } });
    let copy = drawn_on(json!({ "copy": puzzle }));
    let (proof, original) = (copy.proof().unwrap(), dealt("7", "puzzle", &[]));
    assert_eq!(proof.headline, original.proof().unwrap().headline);
    let grade = map_of(&copy).world.check(3, SolveOptions::default()).grade.unwrap();
    let decisions = (0..).zip(&proof.line).filter(|it| it.1.is_decision).map(|it| it.0);
    assert_eq!(decisions.collect::<Vec<u32>>(), grade.decisions());
}

#[test]
fn a_floor_that_is_too_long_for_a_link_says_so() {
    let mut random = byow::Random::new(1);
    let mut row =
        |_| (0..512).map(|_| random.pick(&['#', '.', '^', ' ']).unwrap()).collect::<String>();
    let noise: Vec<String> = (0..512).map(&mut row).collect();
    let piece = drawn(&Vec::from_iter(noise.iter().map(String::as_str)), &[stroke('@', &[[1, 1]])]);
    assert_eq!((piece.sight().edit_link, facts(&piece).play_link), (None, None));
    assert!(facts(&piece).why_no_link.unwrap().contains("too long for a link"));
}

fn any_edit() -> impl Strategy<Value = Value> {
    let glyphs: Vec<char> = Palette::new().brushes.iter().map(|brush| brush.glyph).collect();
    let cells = prop::collection::vec([-1..8, -1..8], 1..4);
    prop_oneof![
        8 => (prop::sample::select(glyphs), cells).prop_map(|(glyph, cells)| stroke(glyph, &cells)),
        1 => [3..8, 3..8].prop_map(|size| json!({ "resize": size })),
        1 => any::<bool>().prop_map(|is_on| json!({ "open_edges": is_on })),
        1 => (0..4).prop_map(|rest| json!({ "rest": rest })),
        1 => any::<bool>().prop_map(|is_on| json!({ "consume": ["red", is_on] })),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn any_drawing_has_a_verdict_and_a_link_that_holds_all_of_it(
        edits in prop::collection::vec(any_edit(), 0..12),
    ) {
        let piece = drawn(&ROOM, &edits);
        let (map, link) = (map_of(&piece), piece.sight().edit_link.unwrap());
        prop_assert!(link.ends_with('A'));
        let linked: Map = link.parse().unwrap();
        prop_assert_eq!((&linked.world, linked.rest), (&map.world, map.rest));
        if let Some(last) = piece.proof().unwrap().line.last() {
            let [x, y] = last.way[1];
            prop_assert_eq!(map.world.tile(Point::new(x, y)), byow::Tile::Door);
        }
    }
}
