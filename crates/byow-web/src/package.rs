//! What the npm package calls. Each function gives the JSON of the command of the same name.
//!
//! `options` is the JSON of a list of names and values.

use std::str::FromStr;

use byow::{
    Blueprint, Code, Game, Mode, Opening, Options, PoolConfig, RunMap, SolveOptions,
    game::GameError, generate::OptionError,
};
use byow_formats::{Level, Map, PlanFile, Source, game_to_json, plan_to_toml};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn generate(seed: &str, mode: &str, options: &str) -> Result<String, JsError> {
    Ok(String::from_utf8(dealt(seed, mode, options)?.map().to_json_line()?)?)
}

/// `templates` is the JSON of a list of names and texts. It gives a list of the level and its warnings.
#[wasm_bindgen(js_name = generateLevel)]
pub fn generate_level(
    seed: &str,
    plan: &str,
    templates: &str,
    options: &str,
) -> Result<String, JsError> {
    let (seed, mut given) = (seed.trim().parse()?, pairs(options)?);
    let (floor, storey) = (take(&mut given, "floor")?, take(&mut given, "storey")?);
    let size = overlay(&given, Options::default())?.size;
    if let Some((name, _)) = given.iter().find(|(name, _)| name != "size") {
        return Err(JsError::new(&format!("option `{name}`: it has no effect on a plan")));
    }
    let mut file: PlanFile = plan.parse()?;
    let templates = pairs(templates)?;
    if file.templates_folder().is_some() && templates.is_empty() {
        return Err(JsError::new(
            "the plan has a folder of templates; give its files as the option `templates`",
        ));
    }
    for (name, text) in templates {
        let added = file.add_template(&name, text.as_bytes());
        added.map_err(|error| JsError::new(&format!("template `{name}`: {error}")))?;
    }
    let source = file.source((!given.is_empty()).then_some(size))?.on_floor(floor.unwrap_or(1))?;
    let level = source.level(seed)?;
    let level = storey.map_or(Ok(level.clone()), |storey| level.storey(storey))?;
    let (level, warnings) =
        (String::from_utf8(level.map().to_json_line()?)?, serde_json::to_string(level.warnings())?);
    Ok(format!("[{level},{warnings}]"))
}

#[wasm_bindgen(js_name = questPlan)]
pub fn quest_plan(seed: &str, options: &str) -> Result<String, JsError> {
    let options = overlay(&pairs(options)?, "generator=quest".parse()?)?;
    let plan = Blueprint::new(&options)?.plan(seed.trim().parse()?);
    Ok(plan_to_toml(&plan.ok_or_else(|| JsError::new("only a quest has a plan"))?))
}

#[wasm_bindgen(js_name = solveSeed)]
pub fn solve_seed(
    seed: &str,
    mode: &str,
    options: &str,
    dig: bool,
    max_states: Option<u64>,
) -> Result<String, JsError> {
    solve(&dealt(seed, mode, options)?, dig, max_states)
}

#[wasm_bindgen(js_name = solveMap)]
pub fn solve_map(
    map: &str,
    options: &str,
    dig: bool,
    max_states: Option<u64>,
) -> Result<String, JsError> {
    solve(&read(map, options)?, dig, max_states)
}

#[wasm_bindgen]
pub fn run(keys: &str, options: &str) -> Result<String, JsError> {
    let code: Code = keys.parse()?;
    let Opening::New(mode, seed) = code.opening() else { return Err(GameError::NeedsSave.into()) };
    let mut game = Game::new(mode, seed, &overlay(&pairs(options)?, code.options().clone())?)?;
    game.apply(&code)?;
    Ok(game_to_json(&game))
}

#[wasm_bindgen(js_name = runOnMap)]
pub fn run_on_map(moves: &str, map: &str, options: &str) -> Result<String, JsError> {
    let code = Code::parse_moves(moves)?;
    if *code.options() != Options::default() {
        return Err(JsError::new("on a map, keys are moves alone, with no @options"));
    }
    let mut game = read(map, options)?.play()?;
    game.apply(&code)?;
    Ok(game_to_json(&game))
}

#[wasm_bindgen(js_name = runMap)]
pub fn run_map(seed: &str, nodes: i64, weights: &[i64]) -> Result<String, JsError> {
    let four = |_| JsError::new("weights are four numbers: for combat, event, shop and elite");
    let config = PoolConfig::new(nodes, weights.try_into().map_err(four)?)?;
    let map = RunMap::generate(&config.with_seed(seed.trim().parse()?))?;
    let mut json = Vec::new();
    byow_formats::run_map::write_json(&map, &mut json)?;
    Ok(String::from_utf8(json)?)
}

fn pairs(options: &str) -> serde_json::Result<Vec<(String, String)>> {
    serde_json::from_str(options)
}

/// Takes an option that is a whole number out of those that are given.
fn take<Number: FromStr>(
    given: &mut Vec<(String, String)>,
    name: &str,
) -> Result<Option<Number>, JsError> {
    let value = given.extract_if(.., |it| it.0 == name).last().map(|it| it.1.parse());
    value
        .transpose()
        .map_err(|_| JsError::new(&format!("option `{name}`: expected a whole number")))
}

fn dealt(seed: &str, mode: &str, options: &str) -> Result<Level, JsError> {
    let seed = seed.trim().parse()?;
    let mode = Mode::ALL.iter().copied().find(|known| known.name() == mode);
    let options = overlay(&pairs(options)?, Options::default())?;
    Ok(Source::dealt(mode.expect("our own script names it"), &options)?.level(seed)?)
}

fn overlay(pairs: &[(String, String)], mut options: Options) -> Result<Options, OptionError> {
    pairs.iter().try_for_each(|(name, value)| options.set(name, value))?;
    Ok(options)
}

fn solve(level: &Level, dig: bool, max_states: Option<u64>) -> Result<String, JsError> {
    let mut search = SolveOptions::default();
    search.dig = dig;
    search.max_states = max_states.unwrap_or(search.max_states);
    Ok(level.proof_to_json(&level.prove(search)?))
}

/// Its `rest` is that of the options, or else of the map, or else the default.
fn read(text: &str, options: &str) -> Result<Level, JsError> {
    let pairs = pairs(options)?;
    let options = overlay(&pairs, Options::default())?;
    if let Some((name, _)) = pairs.iter().find(|(name, _)| name != "rest" && name != "difficulty") {
        return Err(JsError::new(&format!("option `{name}`: it has no effect on a map")));
    }
    let mut map: Map = text.parse()?;
    map.rest = (!pairs.is_empty()).then(|| options.chase_rest()).or(map.rest);
    Ok(map.into())
}
