//! Files of another kind than the one that is asked for.

use byow_formats::PlanFile;

use crate::samples::{assert_has, error};

#[test]
fn another_programs_map_is_called_what_it_is() {
    for (file, name) in [
        (r#"{"version":"1.2","title":"Tomb","rects":[],"doors":[],"notes":[]}"#, "Watabou"),
        (r#"{"format":0.3,"resolution":{},"line_of_sight":[],"image":""}"#, "Universal VTT"),
    ] {
        assert_has(error(file), name);
    }
}

#[cfg(feature = "read-tiled")]
#[test]
fn a_compressed_file_is_called_what_it_is() {
    use std::io::Write;

    for (inside, name) in [(&b"\xff\xff\xff\xff\x01\0\0\0"[..], "REXPaint"), (b"########", "gzip")]
    {
        let mut file = flate2::write::GzEncoder::new(Vec::new(), Default::default());
        file.write_all(inside).unwrap();
        assert!(error(file.finish().unwrap()).contains(name));
    }
}

#[test]
fn nothing_is_quoted_from_a_file_that_is_no_template() {
    for (name, private) in [
        ("notes.txt", "pass: zqxj\n"),
        ("notes.txt", "zqxj"),
        ("notes.txt", "zqxj\n```\n###\n```\n"),
        ("notes.txt", "rest: zqxj\n"),
        ("notes.txt", "type zqxj\nheight 1\nwidth 1\nmap\n"),
        ("notes.txt", "\tzqxj\n\n2468 zqxj\n"),
        ("keys.json", r#"{"format":"zqxj","rows":["."]}"#),
        ("keys.json", r#"{"token":"zqxj"}"#),
        ("keys.json", r#"{"token": zqxj}"#),
        ("keys.json", r#"["zqxj"]"#),
        ("keys.json", r#""zqxj""#),
        ("keys.tmx", r#"<?xml version="1.0"?><zqxj token="zqxj"/>"#),
        ("keys.tmx", r#"<?xml version="1.0"?><a></zqxj>"#),
    ] {
        let mut plan: PlanFile =
            "start = 'a'\ngoal = 'b'\nlinks = []\ntemplates = '..'".parse().unwrap();
        let message = plan.add_template(name, private.as_bytes()).unwrap_err().to_string();
        let is_quoted = ["zq", "`z`", "'z'", "`q`", "'q'"].iter().any(|it| message.contains(it));
        assert!(!is_quoted, "{private}: {message}");
    }
}

#[cfg(feature = "read-tiled")]
#[test]
fn nothing_is_quoted_from_a_linked_file_of_another_kind() {
    let map = |link: &str| {
        format!(
            r#"<map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8">{link}</map>"#
        )
    };
    for link in [
        r#"<tileset firstgid="1" source="a"/>"#,
        r#"<objectgroup><object template="a"/></objectgroup>"#,
    ] {
        for private in [
            "zqxj",
            r#""zqxj""#,
            r#"{"name":"zqxj"}"#,
            r#"{"tiles":"zqxj"}"#,
            "<zqxj/>",
            "<a></zqxj>",
        ] {
            let open = |path: &str| {
                (path == "a").then(|| private.into()).ok_or(std::io::ErrorKind::NotFound.into())
            };
            let read =
                byow_formats::Map::read_linked(map(link).as_bytes(), &Default::default(), open);
            let message = read.expect_err(private).to_string();
            assert!(message.contains("`a`") && !message.contains("zq"), "{private}: {message}");
        }
    }
}
