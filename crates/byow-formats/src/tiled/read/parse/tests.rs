//! What Tiled draws survives being read and written in either syntax.

use serde_json::{Value, json};

use super::map;

/// Whether all that `part` says is in `whole`.
fn has(whole: &Value, part: &Value) -> bool {
    match part {
        Value::Object(fields) => fields.iter().all(|(name, it)| has(&whole[name], it)),
        Value::Array(items) => items.iter().enumerate().all(|(index, it)| has(&whole[index], it)),
        _ => whole == part,
    }
}

#[test]
fn all_that_tiled_draws_is_kept() {
    let text = json!({
        "text": " a <b>\n& c ", "fontfamily": "Serif", "pixelsize": 9, "color": "#ff0000", "halign": "right",
        "valign": "center", "kerning": false, "wrap": true, "bold": true, "italic": true, "underline": true,
        "strikeout": true,
    });
    let tile = json!({
        "id": 3, "image": "a.png", "imagewidth": 9, "imageheight": 8, "x": 1, "y": 2, "width": 3, "height": 4,
        "animation": [{ "tileid": 3, "duration": 50 }],
    });
    let source = json!({
        "renderorder": "left-up",
        "tilesets": [{
            "firstgid": 1, "objectalignment": "top", "tilerendersize": "grid", "fillmode": "preserve-aspect-fit",
            "tileoffset": { "x": 1, "y": -2 }, "tiles": [tile],
        }],
        "layers": [{
            "type": "group", "class": "Roof", "tintcolor": "#80ff0000", "parallaxx": 0.5, "parallaxy": 0.25,
            "opacity": 0.75, "mode": "multiply", "offsetx": 1.5, "visible": false,
            "layers": [
                { "type": "imagelayer", "image": "sky.png", "transparentcolor": "#ff00ff", "repeatx": true, "repeaty": true },
                { "type": "imagelayer", "image": "" },
                { "type": "objectgroup", "color": "#00ff00", "draworder": "index",
                  "objects": [{ "text": text, "opacity": 0.5, "visible": false }] },
            ],
        }],
    });
    let tmx = String::from_utf8(map(&source.to_string()).unwrap().tmx().unwrap()).unwrap();
    let again: Value = serde_json::from_slice(&map(&tmx).unwrap().tmj().unwrap()).unwrap();
    assert!(has(&again, &source), "{again}");
    assert!(tmx.contains(r#"offsetx="1.5" offsety="0""#) && again["layers"][0]["offsety"] == 0);
}
