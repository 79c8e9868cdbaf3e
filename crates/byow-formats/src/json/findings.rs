//! What a check found, as JSON.

use byow::{
    Point, Verdict,
    proof::{Finding, Findings},
};
use serde::Serialize;

use super::{Position, position};
use crate::level::Level;

#[derive(Serialize)]
struct Summary<'a> {
    file: Option<&'a str>,
    faults: usize,
    notes: usize,
    verdict: Option<&'static str>,
    par: Option<u32>,
    rest: u32,
    grade: Option<Marks<'a>>,
    locks: Option<Locks<'a>>,
    findings: Vec<Entry>,
    warnings: &'a [String],
}

#[derive(Serialize)]
struct Marks<'a> {
    keys: String,
    decisions: &'a [u32],
    traps: &'a [u32],
    tail: u32,
    idle_monsters: Vec<Position>,
}

#[derive(Serialize)]
struct Locks<'a> {
    reachable: Option<bool>,
    keys: Vec<Named<'a>>,
    softlock: Option<bool>,
    bypassed: Vec<Named<'a>>,
}

#[derive(Serialize)]
struct Named<'a> {
    name: &'a str,
    at: Position,
}

#[derive(Serialize)]
struct Entry {
    severity: &'static str,
    kind: &'static str,
    line: usize,
    column: usize,
    at: Position,
    message: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    trail: Vec<Position>,
}

pub(crate) fn findings_to_json(level: &Level, findings: &Findings, file: Option<&str>) -> String {
    let entry = |finding: &Finding| {
        let place = level.map().place(finding.at);
        Entry {
            severity: if finding.kind.is_fault() { "fault" } else { "note" },
            kind: finding.kind.name(),
            line: place.line,
            column: place.column,
            at: position(finding.at),
            message: finding.to_string(),
            trail: finding.trail().iter().copied().map(position).collect(),
        }
    };
    let (verdict, par) = match &findings.verdict {
        Some(Verdict::Winnable(solution)) => (Some("winnable"), Some(solution.turns())),
        Some(Verdict::Unwinnable) => (Some("unwinnable"), None),
        Some(Verdict::Unknown) if findings.is_winnable() => (Some("winnable"), None),
        Some(Verdict::Unknown) => (Some("unknown"), None),
        None => (None, None),
    };
    let grade = findings.grade.as_ref().map(|grade| Marks {
        keys: grade.keys(),
        decisions: grade.decisions(),
        traps: grade.traps(),
        tail: grade.tail(),
        idle_monsters: grade.idle_monsters().iter().copied().map(position).collect(),
    });
    let named = |&at: &Point| Named { name: level.world().name(at), at: position(at) };
    let locks = findings.locks.as_ref().map(|locks| Locks {
        reachable: locks.reachable,
        keys: locks.keys.iter().map(named).collect(),
        softlock: locks.softlock,
        bypassed: locks.bypassed.iter().map(named).collect(),
    });
    let (faults, notes) = (findings.faults, findings.notes);
    let findings = findings.listed.iter().map(entry).collect();
    let (rest, warnings) = (level.rest(), level.warnings());
    let summary =
        Summary { file, faults, notes, verdict, par, rest, grade, locks, findings, warnings };
    serde_json::to_string(&summary).expect("it holds only plain values") + "\n"
}
