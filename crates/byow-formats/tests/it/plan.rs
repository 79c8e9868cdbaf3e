//! A plan's file, and the levels that are promised for good.

use std::{fs, path::Path};

use byow::{Blueprint, Seed, World};
use byow_formats::{PlanFile, plan_to_toml};
use sha2::{Digest, Sha256};

use crate::samples::assert_has;

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/plans-1");
const CRYPT: &str = r#"start = "gate"
goal = "tomb"
links = [
  { rooms = ["gate", "hall", "well", "library", "hall"] },
  { rooms = ["well", "tomb"], lock = "red" },
]

[rooms]
library = { keys = ["red"], template = "chapel", spawn = "undead" }
"#;

pub fn fixture(name: &str) -> PlanFile {
    let mut file = PlanFile::read(&fs::read(Path::new(FIXTURES).join(name)).unwrap()).unwrap();
    let Some(folder) = file.templates_folder() else { return file };
    for entry in fs::read_dir(Path::new(FIXTURES).join(folder)).unwrap().map(Result::unwrap) {
        let bytes = fs::read(entry.path()).unwrap();
        file.add_template(entry.file_name().to_str().unwrap(), &bytes).unwrap();
    }
    file
}

pub fn keep(seed: u32) -> World {
    fixture("keep.toml").planner().unwrap().generate(seed.into()).unwrap()
}

fn error(text: &str) -> String {
    text.parse::<PlanFile>().and_then(|file| file.planner()).unwrap_err().to_string()
}

/// Of its rows, and then a line for each marker.
fn digest(level: &World) -> String {
    let markers = level.markers().iter().map(|it| format!("{} {},{}\n", it.kind, it.at.x, it.at.y));
    let text = level.to_string() + &markers.collect::<String>();
    Sha256::digest(text).iter().map(|byte| format!("{byte:02x}")).collect()
}

#[test]
fn levels_are_as_catalogued() {
    let catalogue = include_str!("../fixtures/plans-1/levels.tsv");
    assert_eq!(catalogue.lines().count(), 29);
    for line in catalogue.lines() {
        let [plan, seed, expected] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let level = fixture(plan).planner().unwrap().generate(seed.parse().unwrap()).unwrap();
        assert_eq!(digest(&level), expected, "{line}");
    }
}

#[test]
fn a_plan_that_is_written_reads_back() {
    let quest = Blueprint::new(&"generator=quest".parse().unwrap()).unwrap();
    let own = ["crypt.toml", "keep.toml", "mine.toml"].map(|name| fixture(name).plan().unwrap());
    for mut plan in (0..20).map(|seed| quest.plan(Seed::from(seed)).unwrap()).chain(own) {
        plan.templates.clear();
        plan.room("a \"strange\" name.é").properties.insert("x y".into(), 0.5.into());
        plan.room("the \"king's\" hall").properties.insert("a\nb\u{7f}".into(), "c\nd".into());
        assert_eq!(plan_to_toml(&plan).parse::<PlanFile>().unwrap().plan(), Ok(plan));
    }
}

#[test]
fn a_plan_reads_the_same_however_an_editor_leaves_it() {
    let plan = |bytes: &[u8]| PlanFile::read(bytes).unwrap().plan().unwrap();
    let wide: Vec<u8> =
        format!("\u{feff}{CRYPT}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(plan(&wide), plan(CRYPT.as_bytes()));
    for variant in [
        format!("\u{feff}{}", CRYPT.replace('\n', "\r\n")),
        format!("```toml\n{CRYPT}```\n"),
        CRYPT.replace('"', "'").replace("['red']", "'red'"),
        CRYPT.replace(", lock", ",\n lock"),
    ] {
        assert_eq!(plan(variant.as_bytes()), plan(CRYPT.as_bytes()), "{variant}");
    }
}

#[test]
fn a_mistake_is_given_its_line() {
    for (right, wrong, line, cause) in [
        ("goal = \"tomb", "goal = \"tom", 2, "did you mean `tomb`?"),
        ("[\"well\", \"tomb", "[\"wel\", \"tomb", 5, "did you mean `well`?"),
        ("lock = \"red", "lock = \"rde", 5, "did you mean `red`?"),
        ("lock =", "locked =", 5, "unknown field `locked`"),
        ("library = {", "libary = {", 9, "did you mean `library`?"),
        ("\"chapel\"", "\"chapl\"", 9, "did you mean `chapel`?"),
        ("\"undead\"", "“undead”", 9, "plain quotes"),
        ("spawn = \"undead\"", "run = \"two\"", 9, "such as \"2-4\""),
        ("[rooms]", "[spawn.rooms]", 8, "[spawns.NAME]"),
        ("[rooms]", "[templates]", 8, "the table is [template]"),
        ("[rooms]", "[rooms]\nwidth = 2", 9, "above the first [table]"),
        ("links", "templates = \"rooms\\mine\"\nlinks", 3, "with / in place"),
        ("[rooms]", "[rooms.hall]\nrun = 1\ntemplate = 'chapl'\n[rooms]", 10, "`chapel`?"),
        ("[rooms]", "[rooms.hall]\ntemplate = 'chapel'\nspawn = 'unded'\n[rooms]", 10, "`undead`?"),
        ("library = {", "tomb = {", 5, "behind its own lock"),
    ] {
        let text = CRYPT.replace(right, wrong);
        for (text, line) in [(format!("```\n{text}```"), line + 1), (text, line)] {
            let message = error(&text);
            assert!(
                message.starts_with(&format!("line {line},")) && message.contains(cause),
                "{message}"
            );
        }
    }
    assert_has(error(""), "has no `start`");
    assert_has(error(&format!("templates = 'rooms'\n{CRYPT}")), "has no template");
    assert_has(error(&" ".repeat(PlanFile::MAX_BYTES + 1)), "4 MiB");
}

#[test]
fn the_built_in_templates_can_be_kept_from_turning() {
    let plan = format!("turn = false\n{CRYPT}").parse::<PlanFile>().unwrap().plan().unwrap();
    assert!(plan.templates.len() > 20 && plan.templates.iter().all(|it| !it.turn && it.mirror));
}

#[test]
fn a_template_is_the_same_in_every_format() {
    use byow_formats::{Format, Map};
    let cell = Map::read(b" ###\n##.##\n+.$.+\n#...#\n##+##\n").unwrap();
    let plan = |format: Format| {
        let mut file: PlanFile = CRYPT.parse().unwrap();
        let name = format!("cell.{}", format.extensions()[0].to_uppercase());
        file.add_template(&name, &cell.write(format).unwrap()).unwrap();
        assert_has(file.add_template("cell", b"...").unwrap_err(), "another template");
        file.plan().unwrap()
    };
    for format in [Format::Json, Format::Tmx, Format::Tmj] {
        assert_eq!(plan(format), plan(Format::Text));
    }
    let broken =
        CRYPT.parse::<PlanFile>().unwrap().add_template("two.txt", b"#####\n#..*#\n#####\n");
    assert!(broken.unwrap_err().to_string().starts_with("line 2, column 4"));
    assert!(!["._cell.txt", "byow-tiles.png", "plan.toml"].into_iter().any(PlanFile::is_template));
}
