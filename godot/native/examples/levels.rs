//! The add-on's levels, for the test that holds every host to the same ones. It is in `.ci/hosts`.

use std::{error::Error, fs, io, ops::ControlFlow, path::Path};

use byow_formats::{
    Disk, Files,
    addon::{Fields, Generator, Question, Variant},
};
use serde_json::{Value, json};

fn main() -> Result<(), Box<dyn Error>> {
    for case in serde_json::from_reader::<_, Vec<Value>>(io::stdin())? {
        let text = |value: &Value| value.as_str().unwrap_or_default().to_owned();
        let plan = text(&case["plan"]);
        let (folder, name) = plan.rsplit_once('/').unwrap_or_default();
        let mut ask = |question, path: &str| {
            let answer = match question {
                Question::File | Question::Scene => fs::read(Path::new(folder).join(path)),
                Question::Folder => Disk::new(folder).list(path).map(|it| it.join("\n").into()),
                Question::TiledProject => Ok(Vec::new()),
            };
            answer.map_err(|error| error.to_string())
        };
        let options = case["options"].as_array().into_iter().flatten();
        let options =
            Vec::from_iter(options.map(|it| format!("{}={}", text(&it[0]), text(&it[1]))));
        let floor = case["floor"].as_u64().unwrap_or(1);
        let request = json!({ "seed": case["seed"], "floor": floor, "storey": 0, "scenes": {} });
        let mut print = |step: Fields| {
            if let Some((_, Variant::PackedByteArray(json))) = step.iter().find(|it| it.0 == "json")
            {
                println!("{}", serde_json::from_slice::<Value>(json).expect("it is JSON"));
            }
        };
        let mut generator = Generator::new(name.into(), text(&case["mode"]), options.join(","));
        generator.steps(
            &request.to_string(),
            &mut ask,
            &mut |_| ControlFlow::Continue(()),
            &mut print,
        )?;
    }
    Ok(())
}
