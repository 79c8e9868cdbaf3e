//! Links to drawn floors. The maker's crate tests the writing of them.

use byow::{Action, Move, Point, Status};
use byow_formats::{Map, Save};

use crate::samples::{assert_has, link_of};

/// Never edited. It was packed by another zlib than ours.
const LINK: &str = include_str!("../fixtures/link-1.txt");

#[test]
fn a_link_is_a_map_and_a_game_however_it_was_passed_on() {
    let link = LINK.trim();
    let (start, end) = link.split_at(50);
    for text in [
        format!("{link}\n"),
        format!("https://example.org/byow/index.html#{link}"),
        format!("https://example.org/maker.html#{link})."),
        format!("```\n{start}\r\n  {end}\n```"),
    ] {
        let map = Map::read(text.as_bytes()).unwrap();
        assert_eq!(map.world.to_string(), "#######\n#@!.&.+\n#######\n");
        assert_eq!((map.rest, map.world.name(Point::new(4, 1))), (Some(3), "red"));
        let mut game = text.parse::<Save>().unwrap().restore().unwrap();
        assert_eq!((game.floor().unwrap().world(), game.floor().unwrap().rest()), (&map.world, 3));
        (0..5).for_each(|_| game.submit(Action::Move(Move::ALL[3])).unwrap());
        assert_eq!(game.status(), Status::Won);
    }
}

#[test]
fn a_link_that_is_cut_or_changed_is_never_another_map() {
    let (link, whole) = (LINK.trim(), LINK.parse::<Map>().unwrap().world);
    for at in "map=".len()..link.len() {
        let other = if &link[at..=at] == "x" { "y" } else { "x" };
        for text in [link[..at].into(), format!("{}{other}{}", &link[..at], &link[at + 1..])] {
            match text.parse::<Map>() {
                Ok(map) => assert_eq!(map.world, whole),
                Err(error) => assert_has(error, "cut short or damaged"),
            }
        }
    }
}

#[test]
fn a_link_that_cannot_be_played_says_why() {
    for (json, cause) in [
        (r##"{"rows":["#..#"]}"##.into(), "the link's floor cannot be played"),
        (r#"{"version":3}"#.into(), "needs a newer byow"),
        (" ".repeat(5 << 20), "more than the limit of 4 MiB"),
    ] {
        assert_has(link_of(&json).parse::<Save>().unwrap_err(), cause);
    }
}
