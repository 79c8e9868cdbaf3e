//! The state of a game as JSON.

use byow::{
    Floor, Game, Mode, Status,
    game::{Encounter, Expedition},
};
use serde_json::{Value, json};

use super::position;

/// One line of JSON: the game's `status`, `code` and `rows`, and what stands where.
///
/// ```
/// let game = byow::Game::from_code("N12345S..")?;
/// assert!(byow_formats::game_to_json(&game).contains(r#""turn":2"#));
/// # Ok::<(), byow::game::GameError>(())
/// ```
pub fn game_to_json(game: &Game) -> String {
    let floor = game.floor();
    let text = floor.map(Floor::to_string).unwrap_or_default();
    let monsters = floor.map_or(&[][..], Floor::monsters);
    let mut state = json!({
        "mode": game.mode().name(),
        "seed": game.seed().map(|seed| seed.to_string()),
        "code": game.code(),
        "status": game.status().name(),
        "turn": floor.map_or(0, Floor::turn),
        "par": game.par(),
        "rest": floor.filter(|_| game.mode() != Mode::Explore).map(Floor::rest),
        "avatar": floor.map(|floor| position(floor.avatar())),
        "pursuers": monsters.iter().map(|monster| position(monster.at())).collect::<Value>(),
        "has_key": floor.is_some_and(Floor::has_key),
        "charges": floor.map_or(0, Floor::charges),
        "assisted": game.assisted(),
        "lights_on": game.lights_on(),
        "paths_shown": game.paths_shown(),
        "rows": text.lines().collect::<Value>(),
    });
    if let Some(floor) = floor.filter(|floor| floor.world().locks().next().is_some()) {
        state["keys_held"] = json!(floor.keys_held());
    }
    if let Some(run) = game.expedition() {
        state["expedition"] = expedition(run);
    }
    format!("{state}\n")
}

fn expedition(run: &Expedition) -> Value {
    let place = match run.encounter() {
        Some(Encounter::Floor) => "floor",
        Some(Encounter::Shop) => "shop",
        Some(Encounter::Event) => "event",
        Some(_) => "reward",
        None if run.status() == Status::Playing => "map",
        None => "end",
    };
    let choice = |choice: byow::game::Choice| {
        json!({
            "key": choice.number.to_string(),
            "label": choice.label,
            "detail": choice.detail,
            "enabled": choice.refusal.is_none(),
            "node": choice.node.map(|id| id.get()),
        })
    };
    json!({
        "place": place,
        "hearts": run.hearts(),
        "max_hearts": run.max_hearts(),
        "gold": run.gold(),
        "score": run.score(),
        "items": run.items().iter().map(|item| item.name()).collect::<Value>(),
        "relics": run.relics().iter().map(|relic| relic.name()).collect::<Value>(),
        "route": run.map().route().iter().map(|id| id.get()).collect::<Value>(),
        "choices": run.choices().into_iter().map(choice).collect::<Value>(),
    })
}
