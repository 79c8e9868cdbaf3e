//! Levels in their rooms' own art.

use byow_formats::STARTER;
use byow_maker::{Opened, Shelf, Workpiece};
use serde_json::json;

use crate::bench::{command, downloaded, exported, facts, made_with, opened, output};

/// The starter, with each file changed or left out.
fn starter(
    is_plain: bool,
    changed: impl Fn(&str, &[u8]) -> Option<(String, Vec<u8>)>,
) -> Workpiece {
    let (mut images, mut texts) = (Shelf::default(), Vec::new());
    for (name, bytes) in STARTER.iter().filter_map(|(path, bytes)| changed(path, bytes)) {
        match String::from_utf8(bytes) {
            Ok(text) => texts.push(json!({ "name": name, "text": text })),
            Err(error) => images.add(&name, error.into_bytes()),
        }
    }
    let text = json!({ "plan": texts[0], "folder": texts[1..] });
    made_with(json!({ "plan": { "text": text, "seed": "7", "is_plain": is_plain } }), &images)
}

fn as_it_is(path: &str, bytes: &[u8]) -> Option<(String, Vec<u8>)> {
    Some((path.into(), bytes.into()))
}

fn names(piece: &Workpiece, format: &str) -> Vec<String> {
    downloaded(piece, &output(format)).into_iter().skip(1).map(|file| file.name).collect()
}

#[test]
fn a_level_is_shown_as_it_is_downloaded_and_is_plain_when_that_is_asked_for() {
    let [painted, plain] = [false, true].map(|is_plain| starter(is_plain, as_it_is));
    for (piece, is_plain) in [(&painted, false), (&plain, true)] {
        let (facts, png) = (facts(piece), output("png"));
        assert_eq!((facts.looks.has_art, facts.looks.is_painted), (true, !is_plain));
        assert_eq!(facts.warnings, [""; 0]);
        assert!(piece.picture().unwrap() == *downloaded(piece, &png)[0].bytes);
        assert_eq!(command(piece, &png).contains("--plain"), is_plain);
        assert!(!command(piece, &output("json")).contains("--plain"));
    }
    assert!(painted.picture() != plain.picture());
    assert_eq!(names(&plain, "tmx").len(), 1);
}

#[test]
fn loose_files_find_each_other_by_name() {
    let loose = starter(false, |path, bytes| as_it_is(path.rsplit('/').next()?, bytes));
    assert!(loose.picture() == starter(false, as_it_is).picture());
}

#[test]
fn a_download_has_each_image_at_the_path_that_it_names() {
    // The tilesets look for their images outside the plan's folder.
    let moved = |path: &str, bytes: &[u8]| match str::from_utf8(bytes) {
        Ok(text) => {
            let text = text.replace("<image source=\"", "<image source=\"../../art/");
            as_it_is(&format!("levels/{path}"), text.as_bytes())
        }
        Err(_) => as_it_is(&path.replace("rooms/", "art/"), bytes),
    };
    let plan_alone = |path: &str, bytes: &[u8]| {
        let (path, bytes) = moved(path, bytes)?;
        as_it_is(path.split_once('/')?.1, &bytes)
    };
    let pieces = [(starter(false, moved), "art"), (starter(false, plan_alone), "rooms/linked")];
    for (piece, folder) in pieces {
        assert!(names(&piece, "tmx").contains(&format!("{folder}/tiles.png")));
        for format in ["tmx", "tmj", "tscn"] {
            let files = downloaded(&piece, &output(format));
            let text = str::from_utf8(&files[0].bytes).unwrap();
            let named = Vec::from_iter(text.split('"').filter(|it| it.ends_with(".png")));
            assert!(named.contains(&format!("{folder}/tiles.png").as_str()), "{named:?}");
            assert!(named.iter().all(|path| files.iter().any(|it| it.name == *path)), "{named:?}");
        }
    }
}

#[test]
fn an_image_that_is_missing_or_bad_is_named_and_the_level_is_shown_plain() {
    let plain = starter(true, as_it_is).picture();
    for image in [None, Some(b"\xff no picture".to_vec())] {
        let piece = starter(false, |path, bytes| match path {
            "rooms/tiles.png" => Some((path.into(), image.clone()?)),
            _ => as_it_is(path, bytes),
        });
        let looks = facts(&piece).looks;
        assert!(looks.why_plain.unwrap().contains("rooms/tiles.png") && piece.picture() == plain);
        assert_eq!(looks.lacks_images, image.is_none());
        let refusal = exported(&piece, &output("tmx")).err();
        assert_eq!(
            refusal.is_some_and(|it| it.message.contains("rooms/tiles.png")),
            image.is_none()
        );
        assert!(exported(&piece, &output("json")).is_ok());
    }
}

#[test]
fn a_link_has_the_images_only_if_they_fit() {
    for (padding, count) in [(0, 3), (64_000, 0)] {
        let piece = starter(false, |path, bytes| match path {
            "rooms/tiles.png" => as_it_is(path, &[bytes, &vec![0; padding]].concat()),
            _ => as_it_is(path, bytes),
        });
        let sight = piece.sight();
        let Ok(Opened::Plan(linked)) = opened(json!({ "link": sight.edit_link })) else { panic!() };
        assert_eq!((linked.images.len(), sight.link_lacks_images), (count, count == 0));
        assert_eq!(linked.folder.len(), STARTER.len() - 4);
    }
}
