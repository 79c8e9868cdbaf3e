//! What each monster does, and is about to do.

use byow::{
    Floor, Move, Piece, Status, Tile,
    floor::{Event, Monster},
    words::capitalized,
};

use super::board::{is_resting, target};
use crate::{
    scene::{Line, Panel, Span, Tone},
    words::move_name,
};

/// `step` is the avatar's move that the monsters' next moves answer.
pub(super) fn panel(floor: &Floor, step: Move, has_pit: bool) -> Panel {
    let title = match step {
        _ if floor.status() != Status::Playing => "Monsters".into(),
        Move::Wait => "Monsters, if you wait".into(),
        Move::Go(_) => format!("Monsters, if you go {}", move_name(step)),
    };
    let entry =
        |monster| [monster_line(floor, monster, step, has_pit), vec![Tone::Dim.of(monster.rule())]];
    let mut lines: Vec<Line> = floor.monsters().iter().flat_map(entry).collect();
    if lines.is_empty() {
        lines.push(vec![Tone::Dim.of("None is left.")]);
    }
    Panel { title, lines, buttons: Vec::new() }
}

fn monster_line(floor: &Floor, monster: &Monster, step: Move, has_pit: bool) -> Line {
    let mut name = format!(" {}", capitalized(monster.species().name()));
    if monster.shape() != monster.species() {
        name += &format!(" ({})", monster.shape().name());
    }
    let mut line =
        vec![Tone::Danger.sprite(Piece::Monster(monster.species())), Tone::Danger.of(name)];
    let (mut at, way) = (monster.at(), floor.intent(monster, step));
    let mut steps: Vec<&str> = Vec::new();
    for to in way {
        steps.extend(Move::ALL.into_iter().find(|&step| target(at, step) == to).map(move_name));
        at = to;
    }
    let mut plan = match steps[..] {
        _ if floor.status() != Status::Playing => return line,
        [] if monster.stunned() > 0 => format!("held for {}", monster.stunned()),
        [] if is_resting(floor, monster) => "rests".into(),
        [] => "stays".into(),
        [first, _, _, ..] => format!("{} {first}", steps.len()),
        _ => steps.join(", "),
    };
    if let Some(upshot) = upshot(floor, monster, step) {
        line.extend([format!(" {plan}; ").into(), upshot]);
        return line;
    }
    if let Some(turns) = floor.turns_until_rest().filter(|&turns| turns > 1 && monster.rests()) {
        plan += &format!("; rests in {turns}");
    }
    if let Some(facing) = monster.facing() {
        plan += &format!("; faces {}", move_name(Move::Go(facing)));
    }
    line.push(format!(" {plan}").into());
    if monster.is_reckless() && has_pit {
        line.extend(["; ".into(), Tone::Goal.of("can fall in "), Tone::Goal.sprite(Tile::Pit)]);
    }
    line
}

/// What comes of a monster's answer to a move, beyond where it ends up.
fn upshot(floor: &Floor, monster: &Monster, step: Move) -> Option<Span> {
    let mut next = floor.clone();
    next.step(step).ok()?;
    let aim = next.monsters().iter().find(|it| it.id() == monster.id()).and_then(Monster::facing);
    next.events().iter().rev().find_map(|event| match *event {
        Event::Caught { monster: id } if id == monster.id() => Some(Tone::Danger.of("catches you")),
        Event::Defeated { monster: id, .. } | Event::Transformed { monster: id, .. }
            if id == monster.id() =>
        {
            Some(Tone::Good.of("falls"))
        }
        Event::Alerted { monster: id } if id == monster.id() => Some(Tone::Goal.of(match aim {
            Some(way) => format!("aims {}", move_name(Move::Go(way))),
            None => "sees you".into(),
        })),
        _ => None,
    })
}
