use byow::Random;

use crate::home::Home;

#[test]
fn splitting_keys_by_saves_changes_nothing() {
    let mut random = Random::new(1);
    for (start, keys) in
        [("N999S", "WASD.QU"), ("C42S", "WASDWASD.PQUH"), ("E7S", "WASDWASD.UH1129")]
    {
        let (home, mut whole) = (Home::new(), start.to_string());
        home.text(&format!("{start}:Q"));
        for length in [3, 0, 1, 20, 7, 40] {
            let mut any =
                || char::from(keys.as_bytes()[random.next_int(keys.len() as i32) as usize]);
            let part: String = (0..length).map(|_| any()).collect();
            whole += &part;
            assert_eq!(home.json(&format!("L{part}:Q")), home.json(&whole));
        }
        assert_eq!(home.saves().len(), 1);
    }
}

#[test]
fn a_new_game_keeps_the_others_and_l_takes_the_latest() {
    let home = Home::new();
    for keys in ["N2S.", "N1S.", "N1S..", "C1S"] {
        home.text(&format!("{keys}:Q"));
        assert_eq!(home.code("L"), keys);
    }
    assert_eq!(
        home.saves(),
        ["chase-1.byow", "explore-1-2.byow", "explore-1.byow", "explore-2.byow"]
    );
}

#[test]
fn the_latest_is_right_after_the_clock_goes_back() {
    let home = Home::new();
    home.text("N1S:Q");
    let tomorrow = std::time::SystemTime::now() + std::time::Duration::from_secs(86_400);
    let file = std::fs::File::options().write(true).open(home.path("saves/explore-1.byow"));
    file.unwrap().set_modified(tomorrow).unwrap();
    home.text("N2S:Q");
    assert_eq!(home.code("L"), "N2S");
}

#[test]
fn a_save_carries_its_map_and_options() {
    let home = Home::new();
    home.write("map.txt", " #######\n #P..@k+\n #######\n");
    let expected = home.json(".. --map map.txt --rest 2");
    home.text(".:Q --map map.txt --rest 2");
    std::fs::remove_file(home.path("map.txt")).unwrap();
    assert_eq!(home.json("L."), expected);
    home.text("N5S:Q --size 30x12");
    assert_eq!(home.code("L"), "N5S@size=30x12");
}

#[test]
fn a_file_of_keys_loads_and_continues() {
    let home = Home::new();
    home.write("keys.txt", "\u{feff}n5s..@size=30x12\r\n");
    home.text("L.:Q --save keys.txt");
    assert_eq!(home.code("L --save keys.txt"), "N5S...@size=30x12");
    assert!(home.saves().is_empty() && !home.path("keys.txt.old").exists());
}

#[test]
fn a_new_game_in_a_named_file_sets_the_old_one_aside() {
    let home = Home::new();
    for keys in ["N1S", "N2S", "N3S"] {
        home.text(&format!("{keys}:Q --save game"));
    }
    let codes =
        ["game", "game.old", "game.old-2"].map(|file| home.code(&format!("L --save {file}")));
    assert_eq!(codes, ["N3S", "N1S", "N2S"]);
}

#[test]
fn a_file_that_does_not_load_is_named_for_what_it_is_and_left_alone() {
    let home = Home::new();
    assert!(home.error("L --save game").contains("missing"));
    home.text("N1S..:Q --save game");
    let save = home.read("game");
    for (text, cause) in [
        (save[..save.len() - 9].to_string(), "damaged"),
        (save.replace("save 1", "save 3"), "newer"),
        (save.replace("rules: 1", "rules: 99"), "newer"),
        ("Dear diary,\n".into(), "not a save"),
    ] {
        home.write("game", &text);
        assert!(home.error("L:Q --save game").contains(cause), "{text}");
        assert!(home.error("N2S:Q --save game").contains(cause), "{text}");
        assert_eq!(home.read("game"), text);
    }
    home.write("game", save.replace("S..", "S."));
    assert!(home.error("L:Q --save game").contains("check value differs"));
}

#[test]
fn only_games_count_among_the_saves() {
    let home = Home::new();
    home.text("N1S.:Q");
    let save = home.read("saves/explore-1.byow");
    let mut time = std::time::SystemTime::now();
    let mut add = |name: &str, contents: &[u8]| {
        let name = format!("saves/{name}");
        home.write(&name, contents);
        time += std::time::Duration::from_secs(60);
        let file = std::fs::File::options().write(true).open(home.path(&name));
        file.unwrap().set_modified(time).unwrap();
    };
    add("notes.txt", b"Remember to check: the milk\n");
    add("todo.txt", b"byow saves are kept in this folder\n");
    add("empty.txt", b"");
    add("latin.txt", b"caf\xe9");
    add("._explore-1.byow", b"\0\x05\x16\x07");
    assert_eq!(home.code("L"), "N1S.");
    add("FRIEND.BYOW", b"N2S..");
    assert_eq!(home.code("L"), "N2S..");
    add("code.TXT", b"N3S.@size=30x12\n");
    assert_eq!(home.code("L"), "N3S.@size=30x12");
    let wide = format!("\u{feff}```\n{save}```\n");
    add("wide.txt", &wide.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    assert_eq!(home.code("L"), "N1S.");
    for (name, contents) in [("cut.txt", &save.as_bytes()[..30]), ("bad.byow", b"\xff")] {
        add(name, contents);
        let error = home.error("L");
        assert!(error.contains(name) && error.contains("damaged"), "{error}");
    }
}
