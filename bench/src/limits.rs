//! The longest chains of rooms and of locks, and files that are past a limit.

use anyhow::{Context, Result, ensure};
use byow::{Plan, Planner, SolveOptions, Template, World};
use byow_formats::{Map, PlanFile};

use crate::{
    memory::{Cost, measure},
    race::timed,
    row::{Row, bytes, time},
};

const MB: f64 = 1e6;
const ROUNDS: usize = 5;
/// Just under the limit of a file.
const FULL: usize = 127 << 20;
const TMX: &str =
    r#"<map orientation="orthogonal" width="8192" height="8192" tilewidth="8" tileheight="8">"#;
const TMJ: &str =
    r#"{"orientation":"orthogonal","width":9,"height":9,"tilewidth":8,"tileheight":8,"#;
/// With nine properties, so that 110,000 are just under the limit of those.
const TMX_CHEST: &str = r#"<object type="chest"><properties><property name="a" value="v"/>
<property name="b" value="v"/><property name="c" value="v"/><property name="d" value="v"/>
<property name="e" value="v"/><property name="f" value="v"/><property name="g" value="v"/>
<property name="h" value="v"/><property name="i" value="v"/></properties></object>"#;
const TMJ_CHEST: &str = r#"{"type":"chest","properties":[{"name":"a","value":"v"},
{"name":"b","value":"v"},{"name":"c","value":"v"},{"name":"d","value":"v"},{"name":"e","value":"v"},
{"name":"f","value":"v"},{"name":"g","value":"v"},{"name":"h","value":"v"},{"name":"i","value":"v"}]},"#;

/// Each file is a start, a part that is repeated so many times or else until it is full, and an end.
const TOO_LARGE: &[(&[&str], &str, Option<usize>, &str)] = &[
    (&[], ".", None, ""),
    (&[], ".\n", None, ""),
    (&[], "🧱", None, ""),
    (&[r#"{"rows":["#], r#""........","#, None, r#""."]}"#),
    (&[r#"{"rows":["@!&+"],"pieces":["#], r#"{"kind":"gold","at":[0,0]},"#, None, "{}]}"),
    (&[r#"{"width":1,"rows":["#], r#"".","#, None, r#""."]}"#),
    (&[r#"{"pieces":["#], r#"{"at":[0,0],"kind":"gold"},"#, None, r#"{}],"rows":["@!&+"]}"#),
    (&[TMX], r#"<layer name="a"/>"#, None, "</map>"),
    (&[TMX], r#"<layer><data encoding="csv">1</data></layer>"#, Some(5), "</map>"),
    (&[TMX, "<objectgroup>"], "<object/>", None, "</objectgroup></map>"),
    (&[TMX, "<objectgroup>"], r#"<object type="chest"/>"#, Some(999_000), "</objectgroup></map>"),
    (&[TMX, "<objectgroup>"], TMX_CHEST, Some(110_000), "</objectgroup></map>"),
    (&[TMX, "<properties>"], r#"<property name="a"/>"#, None, "</properties></map>"),
    (
        &[TMX, r#"<objectgroup><object><polygon points=""#],
        "1,1 ",
        None,
        r#""/></object></objectgroup></map>"#,
    ),
    (&[TMJ, r#""layers":["#], "{},", None, "{}]}"),
    (&[TMJ, r#""layers":[{"objects":["#], r#"{"type":"gold"},"#, Some(999_000), "{}]}]}"),
    (&[TMJ, r#""layers":[{"objects":["#], TMJ_CHEST, Some(110_000), "{}]}]}"),
    (&["start='a'\ngoal='b'\nlinks=["], "{rooms=['a','b']},", Some(230_000), "]"),
];

pub fn limits() -> Result<Vec<Row>> {
    let (short, long) = (measure("chain:200")?, measure("chain:300")?);
    let mut refusals = vec![Cost { seconds: f64::INFINITY, bytes: 0.0 }; TOO_LARGE.len()];
    let mut locks = f64::INFINITY;
    // Each job has its turn in every round, so that one slow spell of the machine cannot take all its tries.
    for _ in 0..ROUNDS {
        locks = locks.min(check_locks()?);
        for (index, cost) in refusals.iter_mut().enumerate() {
            let Cost { seconds, bytes } = measure(&format!("refusal:{index}"))?;
            *cost = Cost { seconds: seconds.min(cost.seconds), bytes: bytes.max(cost.bytes) };
        }
    }
    let (seconds, memory) =
        refusals.iter().fold((0.0, 0.0), |(s, b), it| (it.seconds.max(s), it.bytes.max(b)));
    let worst = format!("Refusing a file past a limit, worst of {} kinds", refusals.len());
    Ok(vec![
        Row::within("A chain of 200 rooms of 64x64, peak memory", short.bytes, 200.0 * MB, bytes),
        Row::within("A chain of 300 such rooms", long.seconds, 3.0, time),
        Row::within("Checking a level that is a chain of 1,000 locks", locks, 2.0, time),
        Row::within(worst, seconds, 1.0, time),
        Row::within("The same, peak memory with the file", memory, 500.0 * MB, bytes),
    ])
}

fn names(rooms: usize) -> Vec<String> {
    (0..rooms).map(|room| format!("r{room}")).collect()
}

/// The seconds that it takes to lay out.
pub fn chain(rooms: usize) -> Result<f64> {
    let names = names(rooms);
    let mut plan = Plan::new(&names[0], &names[rooms - 1]);
    plan.link(names);
    plan.templates.push(Template::new("hall", &World::from_rows(&vec![".".repeat(62); 62])?)?);
    let (level, seconds) = timed(|| Planner::new(&plan)?.generate(1.into()));
    ensure!(level?.rooms().len() == rooms, "the chain has lost rooms");
    Ok(seconds)
}

fn check_locks() -> Result<f64> {
    let names = names(1_001);
    let mut plan = Plan::new(&names[0], &names[1_000]);
    for pair in names.windows(2) {
        plan.link(pair.to_vec()).lock = Some(pair[1].clone());
        plan.room(&pair[0]).keys.push(pair[1].clone());
    }
    let level = Planner::new(&plan)?.generate(1.into())?;
    let (findings, seconds) = timed(|| level.check(0, SolveOptions::default()));
    ensure!(findings.is_winnable() && !findings.is_undecided(), "the chain was not proven");
    Ok(seconds)
}

/// The seconds that it takes to refuse.
pub fn refusal(index: usize) -> Result<f64> {
    let (start, part, count, end) = TOO_LARGE[index];
    let mut file = part.repeat(count.unwrap_or(FULL / part.len()));
    file.insert_str(0, &start.concat());
    file += end;
    let (error, seconds) = timed(|| match file.starts_with("start") {
        true => PlanFile::read(file.as_bytes()).and_then(|plan| plan.planner()).err(),
        false => Map::read(file.as_bytes()).err(),
    });
    let error = error.with_context(|| format!("file {index} was read"))?;
    ensure!(error.to_string().contains("limit"), "file {index} is refused for no limit: {error}");
    Ok(seconds)
}
