//! What the npm package calls. Each function gives the JSON of the command of the same name.
//!
//! `options` is the JSON of a list of names and values.

use byow::{
    Blueprint, Code, Deal, Dealer, Floor, Game, GameError, Mode, Opening, OptionError, Options,
    PoolConfig, RunMap, SolveOptions, Verdict,
};
use byow_formats::{Map, PlanFile, answer_to_json, game_to_json, plan_to_toml};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn generate(seed: &str, mode: &str, options: &str) -> Result<String, JsError> {
    Ok(String::from_utf8(Map::from(deal(seed, mode, options)?).to_json_line()?)?)
}

/// `templates` is the JSON of a list of names and texts. It gives a list of the level and its warnings.
#[wasm_bindgen(js_name = generateLevel)]
pub fn generate_level(
    seed: &str,
    plan: &str,
    templates: &str,
    options: &str,
) -> Result<String, JsError> {
    let (seed, given) = (seed.trim().parse()?, pairs(options)?);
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
    let mut warnings = file.warnings();
    for (name, text) in templates {
        let added = file.add_template(&name, text.as_bytes());
        let added = added.map_err(|error| JsError::new(&format!("template `{name}`: {error}")))?;
        warnings.extend(added.iter().map(|warning| format!("template `{name}`: {warning}")));
    }
    let planner = file.planner()?;
    let level =
        if given.is_empty() { planner.generate(seed) } else { planner.generate_within(seed, size) };
    let mut map = Map::new(level?);
    map.seed = Some(seed);
    let (level, warnings) =
        (String::from_utf8(map.to_json_line()?)?, serde_json::to_string(&warnings)?);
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
    let (deal, search) = (deal(seed, mode, options)?, search(dig, max_states));
    let rest = deal.chase().map_or(0, |chase| chase.floor().rest());
    let verdict = deal.solve(search).expect("it has a door");
    let best = (verdict == Verdict::Unknown).then(|| deal.any_win(search)).flatten();
    Ok(answer_to_json(&verdict, best.as_deref(), search, rest, Some(&[])))
}

#[wasm_bindgen(js_name = solveMap)]
pub fn solve_map(
    map: &str,
    options: &str,
    dig: bool,
    max_states: Option<u64>,
) -> Result<String, JsError> {
    let ((floor, map), search) = (floor_of(map, options)?, search(dig, max_states));
    let verdict = floor.solve(search);
    let best = (verdict == Verdict::Unknown).then(|| floor.any_win(search)).flatten();
    Ok(answer_to_json(&verdict, best.as_deref(), search, floor.rest(), Some(map.warnings())))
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
    let (floor, _) = floor_of(map, options)?;
    let mut game = Game::on_map(floor.world().clone(), floor.rest())?;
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

fn deal(seed: &str, mode: &str, options: &str) -> Result<Deal, JsError> {
    let seed = seed.trim().parse()?;
    let mode = Mode::ALL.iter().copied().find(|known| known.name() == mode);
    let options = overlay(&pairs(options)?, Options::default())?;
    Ok(Dealer::new(mode.expect("our own script names it"), &options)?.deal(seed)?)
}

fn overlay(pairs: &[(String, String)], mut options: Options) -> Result<Options, OptionError> {
    pairs.iter().try_for_each(|(name, value)| options.set(name, value))?;
    Ok(options)
}

fn search(dig: bool, max_states: Option<u64>) -> SolveOptions {
    let mut search = SolveOptions::default();
    search.dig = dig;
    search.max_states = max_states.unwrap_or(search.max_states);
    search
}

/// Its `rest` is that of the options, or else of the map, or else the default.
fn floor_of(text: &str, options: &str) -> Result<(Floor, Map), JsError> {
    let pairs = pairs(options)?;
    let options = overlay(&pairs, Options::default())?;
    if let Some((name, _)) = pairs.iter().find(|(name, _)| name != "rest" && name != "difficulty") {
        return Err(JsError::new(&format!("option `{name}`: it has no effect on a map")));
    }
    let map: Map = text.parse()?;
    let rest = map.rest.filter(|_| pairs.is_empty()).unwrap_or(options.chase_rest());
    let floor = Floor::new(map.world.clone(), rest).map_err(|error| match error.at() {
        Some(at) => JsError::new(&format!("{}: {error}", map.place(at))),
        None => error.into(),
    })?;
    Ok((floor, map))
}
