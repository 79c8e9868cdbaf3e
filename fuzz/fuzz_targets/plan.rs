//! Any bytes are refused, or give a plan whose level is exact and passes the check, and comes again from the plan
//! that its seed drew. What follows a NUL is a template. A plan that starts with `{` is JSON.

#![no_main]

#[path = "../../crates/byow/tests/it/exact.rs"]
#[expect(dead_code, reason = "only its checker is needed")]
mod exact;

use byow::{Planner, Seed, SolveOptions};
use byow_formats::{PlanFile, ReadError, plan_to_toml};

fn lay_out(bytes: &[u8]) -> Result<(), ReadError> {
    let mut parts = bytes.splitn(2, |&byte| byte == 0);
    let mut file = match parts.next().unwrap_or_default() {
        json @ [b'{', ..] => PlanFile::from_json(&String::from_utf8_lossy(json))?,
        toml => PlanFile::read(toml)?,
    };
    parts.try_for_each(|template| file.add_template("own", template).map(drop))?;
    let (planner, seed) = (file.planner()?, Seed::from(bytes.len() as u32));
    let planner = planner.on_floor(1 + bytes.len() as u32 % 3).unwrap_or(planner);
    let (level, drawn) = match planner.draw(seed) {
        // Version 1 keeps no spare level for a seed whose passages take all the goal's walls.
        Err(error) if planner.plan().version == 1 && error.to_string().contains("no wall left") => {
            return Ok(());
        }
        made => made.unwrap(),
    };
    exact::graph_of(&level).unwrap();
    let mut options = SolveOptions::default();
    options.max_states = 300;
    assert_eq!(level.check(0, options).faults, 0);

    let mut plan = file.plan()?;
    if plan.version > 1 && !drawn.is_spare() {
        let fixed = Planner::new(&drawn.plan()).unwrap().on_floor(planner.floor()).unwrap();
        assert_eq!(fixed.generate(seed).unwrap(), level);
    }
    plan.templates.clear();
    assert_eq!(plan_to_toml(&plan).parse::<PlanFile>().unwrap().plan(), Ok(plan));
    Ok(())
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Err(error) = lay_out(bytes) {
        assert!(!error.to_string().contains(char::is_control));
    }
});
