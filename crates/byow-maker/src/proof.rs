//! What is proven of a map, ready to be drawn over it.

use byow::{
    FindingKind, Floor, Grade, Move, Piece, Point, SolveOptions, Verdict,
    floor::Event,
    proof::{Finding, Findings},
    words::{capitalized, counted},
};
use byow_formats::tileset;
use serde::Serialize;

use crate::draft::Draft;

/// More than can be seen at once.
const MOST_ACTORS: usize = 20;
/// A dealt floor of up to so many tiles is graded, as `check` would grade it.
const MOST_GRADED_TILES: usize = 1024;

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Proof {
    pub outlook: Outlook,
    pub headline: String,
    /// The start, and then each turn of a line that wins at par.
    pub line: Vec<Turn>,
    /// Faults come first.
    pub marks: Vec<Mark>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum Outlook {
    Good,
    Open,
    Bad,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Turn {
    /// The key of its move.
    pub key: Option<char>,
    /// Where the step leads, and where the avatar then is. They differ at a teleporter or stairs.
    pub way: [[i32; 2]; 2],
    /// The sprite and the place of the avatar and of each monster, after it.
    pub actors: Vec<(u32, [i32; 2])>,
    /// Where it took something, or opened a lock.
    pub cleared: Vec<[i32; 2]>,
    pub is_decision: bool,
    pub is_trap: bool,
}

/// A finding of `check`.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Mark {
    pub kind: &'static str,
    pub is_fault: bool,
    pub message: String,
    pub at: [i32; 2],
    /// The keys of a win, or the doors of a softlock, in order.
    pub trail: Vec<[i32; 2]>,
}

impl Proof {
    /// `None` of a seed's world, which is sound as it is made and has nothing to win.
    pub(crate) fn of(draft: &Draft) -> Option<Proof> {
        let (level, world, usual) = (&draft.level, draft.level.world(), SolveOptions::default());
        if !level.kind().has_goal() {
            return None;
        }
        let floor = level.floor();
        // It is sound as it is dealt, and has a par whatever that took.
        if level.kind().has_par()
            && let Verdict::Winnable(solution) = level.prove(usual).ok()?.verdict
        {
            let (floor, is_small) = (floor.ok()?, world.tiles().cells().len() <= MOST_GRADED_TILES);
            let grade = is_small.then(|| floor.grade(usual.max_states)).flatten();
            let moves = grade.as_ref().map_or(solution.moves(), Grade::line);
            let headline = winnable(moves.len(), grade.as_ref());
            let line = turns(floor, moves, grade.as_ref());
            return Some(Proof { outlook: Outlook::Good, headline, line, marks: Vec::new() });
        }
        let mut findings = level.check(usual).expect("the page reads maps whole");
        if draft.has_open_edges {
            ["gap", "floor_on_border"].into_iter().for_each(|kind| findings.allow(kind));
        }
        let grade = findings.grade.as_ref();
        let moves = match &findings.verdict {
            Some(Verdict::Winnable(line)) => Some(grade.map_or(line.moves(), Grade::line)),
            _ => None,
        };
        let has_power_up = world.pieces().iter().any(|it| it.1 == Piece::PowerUp);
        let (outlook, verdict) = match (moves, &findings.verdict) {
            (Some(moves), _) => (Outlook::Good, winnable(moves.len(), grade)),
            _ if findings.is_winnable() => {
                (Outlook::Good, "Winnable, but too large for a par".into())
            }
            (_, Some(Verdict::Unwinnable)) if has_power_up => {
                (Outlook::Bad, "It cannot be won with its walls unbroken".into())
            }
            (_, Some(Verdict::Unwinnable)) => (Outlook::Bad, "It cannot be won".into()),
            (_, Some(_)) => (Outlook::Open, "Unknown: it has too many positions to try".into()),
            _ if world.avatar().is_none() => (Outlook::Open, "It has no player to start".into()),
            _ if floor.is_ok() => (Outlook::Open, "It has no exit to reach".into()),
            _ => (Outlook::Bad, "It cannot be played".into()),
        };
        let line = floor.ok().zip(moves).map(|(floor, moves)| turns(floor, moves, grade));
        let is_unwinnable = |it: &&Finding| matches!(it.kind, FindingKind::Unwinnable { .. });
        let faults = findings.faults - findings.listed.iter().filter(is_unwinnable).count();
        let parts =
            [Some(verdict), locks(&findings), (faults > 0).then(|| counted(faults, "fault"))];
        // An order of keys takes no notice of monsters, so it may be that of no win.
        let is_true = |it: &&Finding| {
            findings.is_winnable() || !matches!(it.kind, FindingKind::KeyOrder { .. })
        };
        Some(Proof {
            outlook: match outlook {
                _ if faults > 0 => Outlook::Bad,
                Outlook::Good if findings.is_undecided() => Outlook::Open,
                _ => outlook,
            },
            headline: parts.into_iter().flatten().collect::<Vec<_>>().join(" · "),
            line: line.unwrap_or_default(),
            marks: findings.listed.iter().filter(is_true).filter_map(mark).collect(),
        })
    }
}

fn winnable(par: usize, grade: Option<&Grade>) -> String {
    let thought = grade.map_or(String::new(), |grade| {
        let (decisions, traps) = (grade.decisions().len(), grade.traps().len());
        format!(" · {} · {}", counted(decisions, "decision"), counted(traps, "trap"))
    });
    format!("Winnable, par {par}{thought}")
}

/// To get stuck is to lose a win, so nothing is said of it unless there is one.
fn locks(findings: &Findings) -> Option<String> {
    let locks = findings.locks.as_ref().filter(|_| findings.is_winnable())?;
    let words = match locks.softlock {
        Some(true) => "a player can get stuck",
        Some(false) => "no way to get stuck",
        None => "unknown whether a player can get stuck",
    };
    Some(words.into())
}

/// `None` of one that the headline or the line has told, or that is only a statistic.
fn mark(finding: &Finding) -> Option<Mark> {
    use FindingKind::*;
    let is_told = matches!(
        finding.kind,
        Winnable(_)
            | Unwinnable { .. }
            | Undecided
            | ParUnknown
            | NoAvatar
            | Graded(_)
            | Usage { .. }
            | DeadEnd
    );
    (!is_told).then(|| Mark {
        kind: finding.kind.name(),
        is_fault: finding.kind.is_fault(),
        message: capitalized(&finding.to_string()),
        at: position(finding.at),
        trail: finding.trail().iter().copied().map(position).collect(),
    })
}

fn turns(mut floor: Floor, moves: &[Move], grade: Option<&Grade>) -> Vec<Turn> {
    let turn = |floor: &Floor, key, stepped| {
        let monsters = floor.monsters().iter().map(|it| (Piece::Monster(it.species()), it.at()));
        let actors = [(Piece::Avatar, floor.avatar())].into_iter().chain(monsters);
        let actors = actors.map(|(piece, at)| (tileset::piece_sprite(piece), position(at)));
        let taken = floor.events().iter().filter_map(|event| match event {
            Event::Took { at, .. } | Event::Unlocked { at } => Some(*at),
            _ => None,
        });
        Turn {
            key,
            cleared: taken.map(position).collect(),
            way: [stepped, floor.avatar()].map(position),
            actors: actors.take(MOST_ACTORS).collect(),
            is_decision: grade.is_some_and(|it| it.decisions().contains(&floor.turn())),
            is_trap: grade.is_some_and(|it| it.traps().contains(&floor.turn())),
        }
    };
    let mut line = vec![turn(&floor, None, floor.avatar())];
    for &step in moves {
        let stepped = step.direction().map_or(floor.avatar(), |way| floor.avatar().step(way));
        floor.step(step).expect("it is a line that wins");
        line.push(turn(&floor, Some(step.key()), stepped));
    }
    line
}

fn position(at: Point) -> [i32; 2] {
    [at.x, at.y]
}
