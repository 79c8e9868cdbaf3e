//! Text maps as people save them.

use byow::Point;
use byow_formats::{Legend, Map, Place};

use crate::samples::{error, error_with_legend, generated, read, with_legend};

const CLEAN: &str = "  ####\n###.k#\n#@.###\n####  \n";

#[test]
fn the_way_that_it_was_saved_changes_nothing() {
    for saved in [
        CLEAN.replace('\n', "\r\n"),
        format!("\u{feff}{CLEAN}"),
        CLEAN.replace("  \n", "\n"),
        CLEAN.replace("k#", "k#    "),
        format!("\n \n{CLEAN}\n\n"),
        CLEAN.trim_end_matches('\n').into(),
        CLEAN.trim_end().into(),
        format!("```\n{CLEAN}```"),
        format!("\n~~~~ text\n{CLEAN}~~~~\n\n").replace('\n', "\r\n"),
    ] {
        assert_eq!(read(&saved).world.to_string(), CLEAN, "{saved:?}");
        assert_eq!(saved.parse::<Map>().unwrap().world.to_string(), CLEAN, "{saved:?}");
        let units =
            || "\u{feff}".encode_utf16().chain(saved.trim_start_matches('\u{feff}').encode_utf16());
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            assert_eq!(read(units().flat_map(order).collect::<Vec<_>>()).world.to_string(), CLEAN);
        }
    }
}

#[test]
fn an_exact_rectangle_keeps_its_margins() {
    assert_eq!(read("   \n # \n   \n").world.to_string(), "   \n # \n   \n");
    for text in generated().iter().map(|map| map.world.to_string()) {
        for (before, after) in [("", ""), ("", "\n"), ("\n", "\n \n\n"), ("```\n", "\n```\n")] {
            assert_eq!(read(format!("{before}{text}{after}")).world.to_string(), text);
        }
    }
}

#[test]
fn what_keeps_any_syntax_from_being_read_is_named() {
    for map in ["#@k+", "{\"rows\": [\"#@k+\"]}"] {
        let chatty = error(format!("Here it is:\n```\n{map}\n```\n"));
        assert!(chatty.contains("`Here it is:` is outside the code fence"), "{chatty}");
        let wide: Vec<u8> = map.encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert!(error(&wide).contains("UTF-16"), "{}", error(&wide));
    }
}

#[test]
fn an_odd_map_is_not_taken_for_a_title_a_fence_or_double_spacing() {
    for text in [" k\n#.#\n#@+\n", "MB \n###\n", "###\n   \n###\n", "@\n+\n"] {
        let map = read(text);
        assert_eq!(
            (map.world.size().height as usize, map.warnings().len()),
            (text.lines().count(), 0)
        );
    }
    let moat = with_legend("~~~\n~@~\n~~~\n", "~=pit");
    assert_eq!(moat.world.to_string(), "^^^\n^@^\n^^^\n");
    assert!(read("# # #\n# @ #\n# # #\n").warnings()[0].contains("double-spaced"));
}

#[test]
fn places_are_those_of_the_file() {
    let map = read(format!("\n\n{CLEAN}"));
    assert_eq!(map.place(Point::new(1, 2)), Place { line: 5, column: 2 });
    assert!(error("\r\n\r\n###\r\n#x#\r\n").starts_with("line 4, column 2: unknown glyph 'x'"));
}

#[test]
fn what_is_ambiguous_is_refused_with_its_cause_and_place() {
    let utf16: Vec<u8> = "\u{feff}###".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (bytes, place, cause) in [
        (&b"###\n#\t#\n"[..], "line 2, column 2", "a tab"),
        (b"My cellar\n###\n", "line 1, column 1", "title"),
        (b"# Cellar\n###\n", "line 1, column 3", "title"),
        (b"MAP 1\n######\n#@.k.+\n", "line 1, column 1", "`MAP 1` is outside the walls"),
        (b"## B2\n\n####\n#@.+\n", "line 1, column 4", "title"),
        (b"####\n#@.+\n####\n\n* * *\n", "line 5, column 1", "footer"),
        (b"####\n#@.+\n####\n----\n", "line 4, column 1", "footer"),
        (b"####\n#@.+\n####\nDrawn on Monday.\n", "line 4, column 1", "footer"),
        (b"####\n\n#@.+\n\n####\n\n", "line 2, column 1", "double-spaced"),
        (b"```\n###\n#x#\n```", "line 3, column 2", "unknown glyph"),
        (b"###\n#\xb7#\n", "line 2, column 2", "UTF-8"),
        (&utf16[2..], "line 1, column 2", "UTF-8"),
        (b"###\r#.#\r", "line 1, column 4", "carriage return"),
        ("#\u{a0}#\n".as_bytes(), "line 1, column 2", "looks like a space"),
        (b"#\x1b[31m#\n", "line 1, column 2", "escape sequence"),
    ] {
        let message = error(bytes);
        assert!(message.starts_with(place) && message.contains(cause), "{message}");
        assert!(!message.contains(char::is_control), "{message:?}");
    }
    assert_eq!(error(" \n\n"), "the map is empty");
}

#[test]
fn sides_stop_at_8192() {
    assert_eq!(read("#".repeat(8192)).world.size().width, 8192);
    assert!(
        error("#\n".to_owned() + &"#".repeat(8193))
            .starts_with("line 2, column 8193: the map is larger")
    );
    assert!(error("#\n".repeat(8193)).starts_with("line 8193, column 1: the map is larger"));
}

#[test]
fn a_legend_maps_any_character() {
    let through = |legend: &str, text: &str| with_legend(text, legend).world.to_string();
    assert_eq!(through("·=., █=wall", "█·█"), "#.#\n");
    assert_eq!(through(",=floor,==#, =.,<=nothing", "<,= "), " .#.\n");
    assert_eq!(through("#=.,.=#", "#."), ".#\n");
    assert_eq!(through("a=Minotaur,b=hound,c=$,d=teleporter-2,M=wall", "abcdM"), "MP$2#\n");
    for bad in ["x", "x=", "x=lava", "xy=#", "x=#,x=."] {
        assert!(bad.parse::<Legend>().is_err(), "{bad}");
    }
    let on_json = error_with_legend(r#"{"rows":["."]}"#, "x=#");
    assert!(on_json.starts_with("a legend applies only to text maps"));
}

#[test]
fn a_glyph_is_any_one_grapheme_however_a_keyboard_spells_it() {
    let (white, black) = ("⬜\u{fe0f}", "⬛\u{fe0f}");
    let map = format!("{white}{white}{white}{white}\n{white}{black}🧙🏽‍♀️{white}\n⬜⬜🇫🇷⬜\n");
    for legend in [format!("{white}=wall,{black}=floor"), "⬜=wall,⬛=floor".into()] {
        let legend = format!("{legend},🧙🏽‍♀️=avatar,🇫🇷=door");
        assert_eq!(with_legend(&map, &legend).world.to_string(), "####\n#.@#\n##+#\n");
    }
    assert_eq!(with_legend("e\u{301}e", "e\u{301}=wall,e=floor").world.to_string(), "#.\n");
    assert!(error(&map).contains("'⬜', '⬛', '🧙🏽‍♀', '🇫🇷';"), "{}", error(&map));
}

#[test]
fn all_unknown_glyphs_are_named_at_once() {
    // Mostly not ASCII, so that a new tile will not take them.
    let message = error("#####\n#.A≈#\n#λ,≡#\n#≈λ.#\n");
    assert!(
        message.starts_with("line 2, column 4: unknown glyphs '≈', 'λ', ',', '≡';"),
        "{message}"
    );
}

#[test]
fn what_fills_a_short_row_is_not_the_makers_space() {
    for text in ["####\n#  ###\n#@   #\n######\n", "#### \n#  ###\n#@   #  \n######"] {
        let world = with_legend(text, " =floor").world;
        assert_eq!(world.to_string(), "####  \n#..###\n#@...#\n######\n");
        assert_eq!(world.check(0, Default::default()).faults, 0);
    }
}

#[test]
fn a_moving_ai_map_needs_no_legend() {
    let file = "type octile\nheight 3\nwidth 5\nmap\n@@@@O\n@.GST\n@W@@@\n";
    for saved in
        [file.into(), file.replace('\n', "\r\n"), format!("\n{file}\n"), file.replace('\n', " \n")]
    {
        assert_eq!(read(saved).world.to_string(), "#####\n#...#\n#^###\n");
    }
    assert_eq!(read(file).place(Point::new(1, 1)), Place { line: 6, column: 2 });
    assert_eq!(with_legend(file, "T=door").world.to_string(), "#####\n#...+\n#^###\n");
    assert!(error(file.replace("height 3", "height 4")).contains("says 5x4, but the rows are 5x3"));
    assert!(error(file.replace("map\n", "")).contains("a Moving AI header is"));
    assert!(error(file.replace('G', "g")).starts_with("line 6, column 3: unknown glyph 'g'"));
}
