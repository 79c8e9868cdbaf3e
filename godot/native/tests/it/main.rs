//! The generator, with a folder in memory in place of Godot.

mod plans;
mod scenes;

use std::{collections::BTreeMap, ops::ControlFlow};

use byow_formats::addon::{Fields, Generator, Question, Variant};

const REQUEST: &str = r#"{"seed":"SEED","floor":1,"storey":0,"scenes":{},"margin":0.25}"#;

#[derive(Default)]
struct Folder(BTreeMap<String, Vec<u8>>);

struct Steps(Vec<Fields>);

impl Folder {
    fn with(mut self, path: &str, bytes: impl AsRef<[u8]>) -> Folder {
        self.0.insert(path.into(), bytes.as_ref().into());
        self
    }

    fn steps(&self, plan: &str, seed: u64) -> Result<Steps, String> {
        let mut ask = |question, path: &str| match question {
            Question::File | Question::Scene => {
                self.0.get(path).cloned().ok_or("it is missing".into())
            }
            Question::Folder => {
                let names = self.0.keys().filter_map(|it| it.strip_prefix(path)?.strip_prefix('/'));
                Ok(Vec::from_iter(names.filter(|it| !it.contains('/'))).join("\n").into())
            }
            Question::TiledProject => Ok(Vec::new()),
        };
        let mut generator = Generator::new(plan.into(), String::new(), String::new());
        let request = REQUEST.replace("SEED", &seed.to_string());
        let (mut all, mut watch) = (Vec::new(), |_| ControlFlow::Continue(()));
        generator.steps(&request, &mut ask, &mut watch, &mut |step| all.push(step))?;
        Ok(Steps(all))
    }
}

impl Steps {
    fn all(&self, kind: &str) -> impl Iterator<Item = &Fields> {
        self.0
            .iter()
            .filter(move |it| matches!(field(it, "step"), Variant::String(its) if its == kind))
    }

    fn json(&self) -> &[u8] {
        let Variant::PackedByteArray(json) = field(self.all("begin").next().unwrap(), "json")
        else {
            panic!()
        };
        json
    }
}

fn field<'a>(fields: &'a Fields, name: &str) -> &'a Variant {
    &fields.iter().find(|it| it.0 == name).expect(name).1
}

fn items<'a>(fields: &'a Fields, name: &str) -> &'a [Variant] {
    let Variant::Array(items) = field(fields, name) else { panic!("{name} is no array") };
    items
}
